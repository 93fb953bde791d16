"""What stands at the head and foot of every handout."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..edition import Edition
from ..markdown import typeset
from .picture import data_uri


@dataclass(frozen=True)
class Heading:
    title: str
    tagline: str
    # The game, and what the handout is.
    kicker: str
    byline: str
    footer: str
    notice: str
    logo: str
    # Its title, by which a stylesheet can tell the pages of one game from another's.
    game: str


def heading(edition: Edition, handout: str, *details: str) -> Heading:
    scenario, game, labels = edition.scenario, edition.game, edition.labels
    title, credit = typeset(scenario.title), scenario.credit
    byline = labels("byline", author=credit.author) if credit.author else ""
    kicker = [game.title, handout, *details, labels("as_written") if edition.as_written else ""]
    return Heading(
        title=title,
        tagline=typeset(scenario.tagline),
        kicker=dotted(*kicker),
        byline=dotted(byline, credit.source, credit.licence),
        footer=dotted(shortened(title, 60), shortened(byline, 70)),
        notice=shortened(game.notice, 140),
        logo=data_uri(game.style.logo) if game.style.logo else "",
        game=game.title,
    )


def volume_heading(editions: Sequence[Edition], title: str, volume: str) -> Heading:
    """For several scenarios together, crediting them all."""
    labels, games = editions[0].labels, [edition.game for edition in editions]
    authors = _distinct(edition.scenario.credit.author for edition in editions)
    byline = labels("byline_many", author=labels.listed(authors)) if authors else ""
    # A title may already say what the byline starts with.
    credit = labels.listed(authors) if byline.partition(" ")[0] in title.split() else byline
    return replace(
        heading(editions[0], volume),
        title=title,
        tagline="",
        game=games[0].title if len({game.title for game in games}) == 1 else "",
        kicker=dotted(*_distinct(game.title for game in games), volume),
        byline=byline,
        footer=dotted(shortened(title, 60), shortened(credit, 70)),
        notice=shortened(" ".join(_distinct(game.notice for game in games)), 140),
    )


def _distinct(texts: Iterable[str]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text]


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def shortened(text: str, most: int) -> str:
    """For a footer, which has a fixed depth; the page itself has the text in full."""
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
