"""The night pack: a cover with the results on its back, then each table's paper."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, zip_longest
from pathlib import Path

from markupsafe import Markup

from ..check.text.glyphs import club_glyphs
from ..model.findings import InputError, Place
from ..play.campaign.season import Season
from ..play.known import known_values
from ..play.night import Seated, roll_table
from ..play.seating.evening import Evening
from ..play.setup import Setup
from .edition import Edition
from .handouts import document
from .parts import Handouts, deck, page
from .pdf.document import Deck, Document, Part
from .print_options import PrintOptions
from .views.heading import dotted
from .views.night import night_view
from .views.prefilled import model_rows


def night_documents(
    seated: Sequence[Seated],
    evening: Evening,
    season: Season | None,
    out: Path,
    options: PrintOptions,
    *,
    rule_sheets: bool,
    whole: bool,
) -> list[Document]:
    """The pack for these tables, and then the referees' sheets if there are any.

    Unless it is the `whole` night, it has a name of its own, and no cover or results page.
    """
    file, rosters = evening.file, [roster for table in seated for roster in table.players]
    offered = file.scenarios.values()
    if unprintable := club_glyphs(file.night, file.places, offered, rosters, options.stylesheet):
        raise InputError(*unprintable)
    tables = [
        (one, roll_table(file, one, evening.seed, as_written=options.as_written)) for one in seated
    ]
    editions = [Edition(table.loaded, setup.values, options.as_written) for table, setup in tables]
    labels = editions[0].labels
    view = night_view([table for table, _ in tables], editions, evening, season)
    occasion = view.date or evening.file.night.title
    packs = [_table_pack(*table, options, occasion, rule_sheets=rule_sheets) for table in tables]
    parts = [part for pack in packs for part in pack]
    firsts = [0, *accumulate(map(len, packs))]

    def spans(starts: list[int]) -> list[tuple[int, int]]:
        """Each table's first and last sheet, counted from 1."""
        return [(starts[one] + 1, starts[after]) for one, after in pairwise(firsts) if starts]

    def cover(starts: list[int]) -> Part:
        total, sides = starts[-1] if starts else 0, options.cards.sides
        # A browser counts the sheets itself, of the parts from one place up to another.
        to_count = Markup('<span data-sheets-of="{} {}"></span>')
        counted = [[to_count.format(one + 1, after + 1)] for one, after in pairwise(firsts)]
        front = page(
            "night-cover",
            labels,
            options,
            night=view,
            sheets=spans(starts) or counted,
            total=total,
            sides=sides,
            is_halved=_shares_a_sheet(options),
        )
        back = page("night-results", labels, options, night=view)
        return Part(front + back, tighter=("tight",))

    def stamps(starts: list[int]) -> Part:
        owners = {
            sheet: labels("table_number", n=table.number)
            for (table, _), (first, last) in zip(tables, spans(starts), strict=True)
            for sheet in range(first, last + 1)
        }
        lines = [
            dotted(owners.get(sheet, ""), labels("sheet_number", n=sheet, total=starts[-1]))
            for sheet in range(1, starts[-1] + 1)
        ]
        return Part(page("night-stamps", labels, options, lines=lines))

    owners = [""] * whole + [
        labels("table_number", n=table.number)
        for (table, _), pack in zip(tables, packs, strict=True)
        for _ in pack
    ]
    scenarios = [table.loaded for table, _ in tables]
    source, numbers = evening.file.path, [str(table.number) for table, _ in tables]
    some = f"table{'s' * bool(numbers[1:])}-{'-'.join(numbers)}"
    stem = out / "nights" / (source.stem if whole else f"{source.stem}.{some}")
    made = document(
        scenarios, stem, view.heading.title, options, lambda: parts, (parts, view, firsts)
    )
    made = replace(
        made,
        source=Place(source),
        with_html=False,
        batch_size=len(parts),
        duplex=True,
        short_edge=options.cards.sides == "short-edge",
        cover=cover if whole else None,
        stamps=stamps,
        stamp_lines=tuple(dotted(owner, labels("sheet_number")) for owner in owners),
    )
    return [made, *_referees_documents(tables, made, options)]


def _referees_documents(
    tables: Sequence[tuple[Seated, Setup]], pack: Document, options: PrintOptions
) -> list[Document]:
    """The referees' sheets, if there are any, in a file apart from the pack that all can see."""
    parts = []
    for table, setup in tables:
        if setup.referee:
            first, *others = _rolled(table, setup, options).referee([setup])
            parts += [replace(first, fresh_sheet=True), *others]
    stem = pack.stem.with_name(f"{pack.stem.name}.referee")
    inputs = (*pack.inputs, parts)
    own = replace(pack, stem=stem, parts=lambda: parts, inputs=inputs, batch_size=len(parts))
    return [replace(own, cover=None, stamps=None)] if parts else []


def _rolled(table: Seated, setup: Setup, options: PrintOptions) -> Handouts:
    edition = Edition(table.loaded, setup.values, options.as_written)
    night = [edition.labels("night_number", n=table.night)] if table.night else []
    details = [*night, edition.labels("table_number", n=table.number)]
    return Handouts(edition, options, table.names, details, table)


def _shares_a_sheet(options: PrintOptions) -> bool:
    """Whether each player has one sheet, which is cut into a card and a slip."""
    return options.cards.size == "a5" and options.cards.sides != "fold" and not options.large_print


def _table_pack(
    table: Seated, setup: Setup, options: PrintOptions, occasion: str, *, rule_sheets: bool
) -> list[Part | Deck]:
    rolled = replace(_rolled(table, setup, options), occasion="" if table.night else occasion)
    # The rule sheet keeps every result, so that it can be used again another night.
    chosen = {"battlefield": setup.values["battlefield"]} if "battlefield" in setup.values else {}
    general = replace(rolled.edition, values=known_values(table.loaded, setup.players) | chosen)
    rules = replace(rolled, edition=general).rules() if rule_sheets else None
    cards = [rolled.card(setup, name) for name in table.names]
    models, slips = model_rows(table, rolled.edition), list[Part]()
    if _shares_a_sheet(options):
        pairs = zip_longest(cards, rolled.slip_cards(models))
        cards = [card for pair in pairs for card in pair if card]
    else:
        slips = rolled.slips(models)
    return [
        # The map and the tracker are both wanted face up, so neither has anything on its back.
        replace(rolled.setup(setup), own_sheet=True),
        *rolled.tracker(),
        *([replace(rules, fresh_sheet=True)] if rules else []),
        deck(cards, options),
        *slips,
    ]
