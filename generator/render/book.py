"""Several scenarios as one volume, with a cover, contents and one glossary."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from markupsafe import Markup

from ..model.loaded import LoadedScenario
from ..play.known import known_values
from .edition import Edition
from .handouts import document
from .parts import Handouts, page
from .pdf.document import Document, Part
from .print_options import PrintOptions
from .views.heading import Heading, dotted, heading, shortened, volume_heading
from .views.in_play import terms_by_kind
from .views.marks import Marks
from .views.passages import Passage, Passages
from .views.picture import picture
from .views.rule_sheet import players_line


@dataclass
class _GlossaryTerm:
    passage: Passage
    # One for each scenario that uses it in these very words.
    anchors: list[str]
    # Each of those scenarios' title, and its condition for the term.
    uses: list[tuple[str, str]]


@dataclass(frozen=True)
class _ContentsLine:
    anchor: str
    heading: Heading
    players: str
    win: str

    @classmethod
    def of(cls, edition: Edition) -> Self:
        anchor, win = edition.anchor("section", "top"), edition.plain(edition.scenario.summary.win)
        return cls(anchor, heading(edition, ""), players_line(edition), win)


def book_document(
    scenarios: Sequence[LoadedScenario],
    out: Path,
    options: PrintOptions,
    *,
    title: str,
    booklet: bool,
    opening: str = "",
) -> Document:
    """`opening` is the markup of a campaign's pages, which come before the scenarios."""
    editions = [
        Edition(loaded, known_values(loaded, None), options.as_written, prefix=f"s{number}-")
        for number, loaded in enumerate(scenarios, 1)
    ]
    labels = editions[0].labels
    games = list(dict.fromkeys(loaded.game.title for loaded in scenarios))
    title = title or labels("book_title", game="" if games[2:] else labels.listed(games)).strip()

    def parts() -> list[Part]:
        marks = Marks(options.as_written, "glossary-")
        body = page(
            "book",
            labels,
            options,
            heading=volume_heading(editions, title, labels("book")),
            picture=next(filter(None, (picture(one.scenario.image) for one in editions)), None),
            contents=[_ContentsLine.of(edition) for edition in editions],
            opening=opening,
            credits=_credits(editions),
            chapters=[
                Markup(Handouts(one, options).rules(glossary=False, half_size=booklet).body)
                for one in editions
            ],
            glossary=_glossary(editions, marks),
            notes=marks.notes,
        )
        # One part, so that its pages are numbered through and references can give them.
        return [Part(body, tighter_chapter="close")]

    stem = out / ("booklet" if booklet else "book")
    made = document(scenarios, stem, title, options, parts, (title, booklet, opening))
    owners = tuple(loaded.files[0] for loaded in scenarios)
    return replace(made, owners=owners, booklet=booklet, with_html=not booklet)


def _credits(editions: Sequence[Edition]) -> list[str]:
    """As many as the back has room for. Each scenario's first page has its own."""
    titles: dict[str, list[str]] = {}
    for edition in editions:
        titles.setdefault(heading(edition, "").byline, []).append(edition.scenario.title)
    # With several, each says what it covers, or its licence would seem to be the whole book's.
    bylines = [
        f"{byline} ({', '.join(own)})" if byline and len(titles) > 1 else byline
        for byline, own in titles.items()
    ]
    notices = dict.fromkeys(edition.game.notice for edition in editions)
    return [shortened(line, 200) for line in (*bylines[:3], *[*notices][:2]) if line]


def _wording(passage: Passage) -> str:
    """A term but for its condition. Its links lead into its own chapter, so they may differ."""
    bodies = (passage.body, *passage.body.rulings)
    said = (f"{(body.lead + body.rest).striptags()}{body.mark}" for body in bodies)
    return " ".join([*said, passage.tag, str(passage.picture)])


def _glossary(editions: Sequence[Edition], marks: Marks) -> dict[str, list[_GlossaryTerm]]:
    by_kind: dict[str, dict[tuple[str, str], _GlossaryTerm]] = {}
    is_mixed = len({edition.game.title for edition in editions}) > 1
    for edition in editions:
        for name, keys in terms_by_kind(edition):
            kind = dotted(edition.game.title if is_mixed else "", name)
            for key in keys:
                passage = Passages(edition, marks).passage("terms", key)
                wording = passage.title.casefold(), _wording(passage)
                unseen = _GlossaryTerm(replace(passage, anchor=""), [], [])
                term = by_kind.setdefault(kind, {}).setdefault(wording, unseen)
                term.anchors.append(passage.anchor)
                term.uses.append((edition.scenario.title, passage.condition))
    say = editions[0].labels
    for terms in by_kind.values():
        titles = [title for title, _ in terms]
        for (title, _), term in terms.items():
            if titles.count(title) > 1 or len({when for _, when in term.uses}) > 1:
                where = ", ".join(
                    say("map_aside", text=name, aside=when) if when else name
                    for name, when in term.uses
                )
                term.passage = replace(term.passage, condition=where)
    return {kind: [terms[key] for key in sorted(terms)] for kind, terms in by_kind.items()}
