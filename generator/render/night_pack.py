"""The night pack: a cover, each table's paper on fresh sheets, and a page for the results."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path

from ..model.findings import Place
from ..play.campaign.season import Season
from ..play.known import known_values
from ..play.night import Seated
from ..play.seating.evening import Evening
from ..play.setup import Setup
from .edition import Edition
from .handouts import document
from .parts import Handouts, deck, page
from .pdf.document import Deck, Document, Part
from .print_options import PrintOptions
from .views.known import model_rows
from .views.night import night_view

# Sure to fit on two sides.
_COVER_LINES = 96


def night_document(
    tables: Sequence[tuple[Seated, Setup]],
    evening: Evening,
    season: Season | None,
    out: Path,
    options: PrintOptions,
    *,
    rule_sheets: bool,
    whole: bool,
) -> Document:
    """Unless it is the `whole` night, it has a name of its own, and no cover or results page."""
    editions = [Edition(table.loaded, setup.values, options.as_written) for table, setup in tables]
    labels = editions[0].labels
    view = night_view([table for table, _ in tables], editions, evening, season)
    packs = [_table_pack(*table, options, rule_sheets=rule_sheets) for table in tables]
    parts = [part for pack in packs for part in pack]
    firsts = [0, *accumulate(map(len, packs))]
    # The cover is sheet 1, unless it may take more: then the count starts after it.
    counted = view.most_lines <= _COVER_LINES // (2 if options.large_print else 1)

    def cover(starts: list[int]) -> Part:
        spans = [starts[first] + 1 + counted for first in firsts] if starts else []
        sheets = [(first, after - 1) for first, after in pairwise(spans)]
        total = starts[-1] + counted if starts else 0
        body = page(
            "night-cover",
            labels,
            options,
            night=view,
            sheets=sheets,
            total=total,
            counted=counted,
            sides=options.cards.sides,
        )
        return Part(body, one_side=True, tighter=("tight",), own_sheet=True)

    if whole:
        parts.append(Part(page("night-results", labels, options, night=view), fresh_sheet=True))
    scenarios = [table.loaded for table, _ in tables]
    source, numbers = evening.file.path, [str(table.number) for table, _ in tables]
    some = f"table{'s' * bool(numbers[1:])}-{'-'.join(numbers)}"
    stem = out / "nights" / (source.stem if whole else f"{source.stem}.{some}")
    made = document(scenarios, stem, "", options, lambda: parts, (parts, view, firsts))
    return replace(
        made,
        title=view.heading.title,
        source=Place(source),
        with_html=False,
        batch_size=len(parts),
        duplex=True,
        short_edge=options.cards.sides == "short-edge",
        cover=cover if whole else None,
    )


def referees_document(
    tables: Sequence[tuple[Seated, Setup]], pack: Document, options: PrintOptions
) -> list[Document]:
    """The referees' sheets, if there are any, in a file apart from the pack that all can see."""
    parts = []
    for table, setup in tables:
        if setup.referee:
            first, *others = _rolled(table, setup, options).referee([setup])
            parts += [replace(first, fresh_sheet=True), *others]
    stem = pack.stem.with_name(f"{pack.stem.name}.referee")
    return [replace(pack, stem=stem, parts=lambda: parts, cover=None)] if parts else []


def _rolled(table: Seated, setup: Setup, options: PrintOptions) -> Handouts:
    edition = Edition(table.loaded, setup.values, options.as_written)
    night = [edition.labels("night_number", n=table.night)] if table.night else []
    details = [*night, edition.labels("table_number", n=table.number)]
    return Handouts(edition, options, table.names, details, table)


def _table_pack(
    table: Seated, setup: Setup, options: PrintOptions, *, rule_sheets: bool
) -> list[Part | Deck]:
    rolled = _rolled(table, setup, options)
    # The rule sheet keeps every result, so that it can be used again another night.
    chosen = {"battlefield": setup.values["battlefield"]} if "battlefield" in setup.values else {}
    general = replace(rolled.edition, values=known_values(table.loaded, setup.players) | chosen)
    rules = replace(rolled, edition=general).rules() if rule_sheets else None
    return [
        replace(rolled.setup(setup), fresh_sheet=True),
        rolled.tracker(),
        *([replace(rules, fresh_sheet=True)] if rules else []),
        deck([rolled.card(setup, name) for name in table.names], options),
        *rolled.slips(model_rows(table, rolled.edition)),
        *rolled.cutouts(),
    ]
