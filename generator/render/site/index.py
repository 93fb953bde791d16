"""The index page's cards and filters."""

from collections.abc import Sequence

from ...load.labels import Labels
from ...model.game import Game
from ..edition import Edition
from ..views.rule_sheet import RuleSheet


def index_context(
    editions: Sequence[Edition], sheets: Sequence[RuleSheet], game: Game
) -> dict[str, object]:
    """`game` is the one that all the scenarios share, or else a nameless one."""
    labels = Labels(game)
    counts = sorted({n for one in editions for n in one.scenario.player_counts})
    battlefields = {k: v for one in editions for k, v in one.scenario.battlefields.items()}
    return {
        "title": labels("site_title_game", game=game.title) if game.title else labels("site_title"),
        "description": labels("site_intro"),
        "credits": dict.fromkeys(edition.game.notice for edition in editions),
        "styles": ["index"],
        "cards": list(zip(editions, sheets, strict=True)),
        "names_games": not game.title,
        "counts": [(n, n) for n in counts],
        "battlefields": list(battlefields.items()),
    }
