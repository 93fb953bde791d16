"""The index page's cards and filters."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...load.labels import Labels
from ...model.game import Game
from ..edition import Edition
from ..views.heading import dotted
from ..views.rule_sheet import RuleSheet


@dataclass(frozen=True)
class IndexCard:
    id: str
    language: str
    kicker: str
    title: str
    tagline: str
    win: str
    details: str
    counts: list[int]
    battlefields: list[str]


def index_context(
    editions: Sequence[Edition], sheets: Sequence[RuleSheet], game: Game
) -> dict[str, object]:
    """`game` is the one that all the scenarios share, or else a nameless one."""
    labels = Labels(game)
    cards = [
        IndexCard(
            id=edition.loaded.id,
            language=edition.game.language,
            kicker=dotted(sheet.players, "" if game.title else edition.game.title),
            title=sheet.heading.title,
            tagline=sheet.heading.tagline,
            win=sheet.win.striptags(),
            details=sheet.battlefields,
            counts=edition.scenario.player_counts,
            battlefields=list(edition.scenario.battlefields),
        )
        for edition, sheet in zip(editions, sheets, strict=True)
    ]
    battlefields = {k: v for one in editions for k, v in one.scenario.battlefields.items()}
    return {
        "title": labels("site_title_game", game=game.title) if game.title else labels("site_title"),
        "description": labels("site_intro"),
        "credits": dict.fromkeys(edition.game.notice for edition in editions),
        "styles": ["index"],
        "cards": cards,
        "counts": [(n, n) for n in sorted({n for card in cards for n in card.counts})],
        "battlefields": list(battlefields.items()),
    }
