"""Any entry of a scenario as a passage to print, in full or in its short form."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from markupsafe import Markup

from ...dice.evaluate import Known, Unknown, Value
from ...dice.ranges import Totals
from ...model.base import Prose
from ...model.deck import CardDeck
from ...model.entry import Entry, Marked, title_of
from ...model.references import resolve, targets_in
from ...model.rule import Profile, Rounds, Rule, Term
from ...model.step import Step
from ...model.step_kinds import DrawStep
from ...model.table import Row, Table
from ...play.odds.dice_tests import chance_to_pass
from ...play.steps.walk import Throw
from ..edition import Edition
from ..markdown import typeset
from .heading import dotted
from .in_play import phases
from .marks import Mark, Marks
from .picture import Picture, picture
from .stats import StatTable, stat_tables

# In HTML, whatever starts a new line.
LINE_BREAK = re.compile("<(?:p|li|tr|br|h[4-6])>")
# The letters in a line of a rule sheet's column, and of a table's cell there.
_COLUMN_LETTERS, _CELL_LETTERS = 52, 40
# Under a third of a column.
_MOST_LINES_KEPT_WHOLE, _MOST_LINES_IN_A_ROW = 20, 18


@dataclass(frozen=True)
class Body:
    """Text whose first paragraph runs on from its heading."""

    lead: Markup = field(default_factory=Markup)
    rest: Markup = field(default_factory=Markup)
    mark: Mark | None = None
    rulings: tuple[Body, ...] = ()

    @property
    def withheld(self) -> bool:
        return bool(self.mark and self.mark.withheld)

    @cached_property
    def length(self) -> int:
        text = len(self.lead.striptags()) + len(self.rest.striptags())
        return text + sum(ruling.length for ruling in self.rulings)

    def lines(self, width: int) -> int:
        """Roughly how many it takes, at so many characters to a line."""
        return 1 + self.length // width + len(LINE_BREAK.findall(self.rest))

    @property
    def is_tall(self) -> bool:
        """Too deep to keep in one piece without leaving a large gap before it."""
        return self.lines(_CELL_LETTERS) > _MOST_LINES_IN_A_ROW


@dataclass(frozen=True)
class RowView:
    totals: str
    title: str
    body: Body
    chance: str = ""


@dataclass(frozen=True)
class TableView:
    entry: str
    anchor: str
    title: str
    roll: str
    condition: str
    body: Body
    rows: tuple[RowView, ...]
    picture: Picture | None = None
    page_break: bool = False

    @property
    def lines(self) -> int:
        """Roughly how many lines of a column it takes."""
        titles = sum(len(row.title) for row in self.rows) // _CELL_LETTERS
        bodies = self.body, *(row.body for row in self.rows)
        return 1 + titles + sum(body.lines(_CELL_LETTERS) for body in bodies)


@dataclass(frozen=True)
class Passage:
    entry: str
    anchor: str
    title: str
    body: Body
    condition: str = ""
    tag: str = ""
    number: int | None = None
    rounds: str = ""
    timing: str = ""
    stats: tuple[Mapping[str, str], ...] = ()
    tables: tuple[TableView, ...] = ()
    # The totals that pick the edge to the left of, facing and to the right of a player.
    edge_diagram: tuple[str, ...] = ()
    picture: Picture | None = None
    page_break: bool = False

    @property
    def kind(self) -> str:
        return self.entry.partition(".")[0]

    @property
    def stays_whole(self) -> bool:
        """A rule is not parted from its table or split in its list, if the gap would be small."""
        lines = self.body.lines(_COLUMN_LETTERS) + sum(table.lines for table in self.tables)
        return bool(self.tables or "<li>" in self.body.rest) and lines <= _MOST_LINES_KEPT_WHOLE

    @property
    def stat_tables(self) -> list[StatTable]:
        return list(stat_tables(self.stats))


@dataclass
class Passages:
    """Makes the passages of one handout, printing each table once."""

    edition: Edition
    marks: Marks
    # Use the `card` forms.
    short: bool = False
    links: bool = True
    # By table and row. Without them, no dice test gives its chance either.
    chances: Mapping[str, Mapping[Totals, Fraction]] | None = None
    printed_tables: set[str] = field(default_factory=set)

    @classmethod
    def unlinked(cls, edition: Edition) -> Passages:
        """For a handout that lacks the entries that its text refers to."""
        return cls(edition, Marks(edition.as_written), links=False)

    def body(self, entry: Marked, text: str, edition: Edition | None = None) -> Body:
        edition = edition or self.edition
        mark = self.marks.mark(entry.house)
        if mark and mark.withheld:
            return Body(mark=mark)
        rulings = tuple(
            self.body(Marked.model_construct(house=ruling.house), words, edition)
            for ruling in entry.rulings.values()
            if (words := ruling.card if self.short else ruling.text) and edition.applies(ruling)
            # The rule sheet has the write-in box for a ruling; a card has no room for it.
            if not (self.short and edition.as_written)
        )
        html = edition.block(text, links=self.links)
        if not html.startswith("<p>"):
            return Body(Markup(), html, mark, rulings)
        lead, _, rest = str(html).removeprefix("<p>").partition("</p>")
        return Body(Markup(lead), Markup(rest), mark, rulings)

    def passage(self, section: str, key: str, number: int | None = None) -> Passage:
        entry: Entry = getattr(self.edition.scenario, section)[key]
        text = getattr(entry, "card", "") if self.short else entry.text
        rule = entry if isinstance(entry, Rule) else Rule()
        table = entry.table_id if isinstance(entry, Step) else rule.table
        if table in self.printed_tables:
            text = self._leading_to(table, text, "see_table")
        body = self.body(entry, text)
        deck = entry.deck if isinstance(entry, Step | Rule) else None
        tables = () if body.withheld else (*self.tables(table), *self.deck(deck))
        stats = entry.stats if isinstance(entry, Profile) and not body.withheld else ()
        drawn = rule.diagram and tables and not tables[0].body.withheld
        return Passage(
            entry=f"{section}.{key}",
            anchor=self.edition.anchor(section, key),
            title=self.edition.title(section, key),
            body=body,
            condition=self.edition.condition(entry),
            tag="" if body.withheld or self._says_its_dice(key, entry, text) else self._tag(entry),
            number=number,
            rounds="" if body.withheld else self._due(rule),
            timing=getattr(entry, "timing", None) or "",
            stats=tuple({typeset(k): typeset(v) for k, v in line.items()} for line in stats),
            tables=tables,
            edge_diagram=tuple(row.totals for row in tables[0].rows) if drawn else (),
            picture=None if self.short or body.withheld else picture(entry.image),
            page_break=entry.page_break or any(one.page_break for one in tables),
        )

    def in_order(self, keys: list[str]) -> list[Passage]:
        """A phase's rules, numbered unless there is one or each has a round of its own."""
        due = [self.edition.scenario.rules[key].rounds for key in keys]
        dated = all(rounds and rounds.span.lowest == rounds.span.highest for rounds in due)
        plain = len(keys) == 1 or (dated and len(set(due)) == len(due))
        return [self.passage("rules", key, None if plain else n) for n, key in enumerate(keys, 1)]

    def tables(self, first: str | None) -> tuple[TableView, ...]:
        scenario = self.edition.scenario
        fresh = [
            key
            for key in scenario.tables_from(first)
            if key not in self.printed_tables
            and self.edition.applies(scenario.tables[key])
            and not (self.short and scenario.tables[key].on_card is False)
        ]
        self.printed_tables.update(fresh)
        return tuple(map(self.table, fresh))

    def deck(self, key: str | None) -> tuple[TableView, ...]:
        """As a table of its cards, the first time."""
        edition, deck = self.edition, self.edition.scenario.decks.get(key or "")
        if (
            not key
            or deck is None
            or not edition.applies(deck)
            or f"decks.{key}" in self.printed_tables
        ):
            return ()
        self.printed_tables.add(f"decks.{key}")
        rows = (
            RowView(f"×{card.copies}", *self.drawn(key, name)) for name, card in deck.cards.items()
        )
        size = edition.labels("deck_size", n=len(deck.pile))
        return (self._table_view("decks", key, size, rows),)

    def drawn(self, deck: str, card: Value) -> tuple[str, Body]:
        """A card's title and text, or the name of a thing."""
        if not isinstance(card, str):
            return f"{self.edition.words.member(deck)} {card}", Body()
        entry = self.edition.scenario.decks[deck].cards[card]
        body = self.body(entry, (self.short and entry.card) or entry.text)
        return "" if body.withheld else typeset(title_of(card, entry.title)), body

    def row(self, row: Row, edition: Edition | None = None) -> tuple[str, Body]:
        """A row's title and text. A row that has neither is called by its id."""
        text: str = (self.short and row.card) or row.text
        if row.then:
            text = self._leading_to(row.then, text, "then_roll")
        if (row.stop or row.choose) and not text:
            text = self.edition.labels("stop_rolling" if row.stop else "choose_a_row")
        body = self.body(row, text, edition)
        title = row.title or ("" if text or not row.id else self.edition.words.value("", row.id))
        return "" if body.withheld else typeset(title), body

    def thrown(self, throw: Throw) -> tuple[str, Body]:
        """The row that came up. Away from its table, it carries the table's mark."""
        if throw.row is None or throw.table is None:
            return "", Body()
        mark = self.marks.mark(self.edition.scenario.tables[throw.table].house)
        if mark and mark.withheld:
            return "", Body(mark=mark)
        title, body = self.row(throw.row, self.edition.knowing(throw.lets))
        return title, replace(body, mark=body.mark or mark)

    def rounds(self, rounds: Rounds) -> str:
        span, labels = rounds.span, self.edition.labels
        if rounds.every == 1:
            single = 1 if span.lowest == span.highest else 2
            return labels("rounds", n=single, rounds=self.edition.words.totals(span))
        due = [str(number) for number in range(1, (span.highest or 99) + 1) if number in rounds]
        listed = ", ".join(due if span.highest else [*due[:3], "…"])
        return labels("rounds", n=len(due), rounds=listed)

    def _due(self, rule: Rule) -> str:
        """A rule that is not printed under its phase names it."""
        phase = phases(self.edition)[rule.phase] if rule.phase and rule.section != "battle" else ""
        return dotted(phase, self.rounds(rule.rounds) if rule.rounds else "")

    def _says_its_dice(self, key: str, entry: Entry, text: str) -> bool:
        """A step's own value, until it is rolled, prints in its text as the formula."""
        is_one_roll = isinstance(entry, Step) and entry.roll and not entry.is_per_player
        is_open = isinstance(self.edition.values.get(key, Unknown()), Unknown)
        return bool(is_one_roll and is_open and re.search(rf"(?i)\${re.escape(key)}\b", text))

    def _tag(self, entry: Entry) -> str:
        is_each = isinstance(entry, Step) and entry.is_per_player and entry.text
        dice = self._dice(entry)
        return f"{dice} {self.edition.labels('tag_each')}" if dice and is_each else dice

    def _dice(self, entry: Entry) -> str:
        if isinstance(entry, Step) and entry.roll:
            # A sum with no dice is better told by the author's text.
            is_told = entry.text and not entry.roll.has_dice
            return "" if is_told else self.edition.words.formula(entry.roll.tree)
        if isinstance(entry, Step) and isinstance(kind := entry.kind, DrawStep) and entry.text:
            return self.edition.labels(
                "tag_draw", count=self.edition.words.formula(kind.count.tree)
            )
        if isinstance(entry, Step) and entry.values and entry.text:
            return self.edition.words.totals(entry.values)
        tags = [typeset(entry.tag)] if isinstance(entry, Term) else []
        if isinstance(entry, Step | Rule | Term) and entry.test:
            known = Known(self.edition.values)
            chance = None if self.chances is None else chance_to_pass(entry.test, known)
            tags += [self.edition.words.test(entry.test), _percent(chance)]
        return ", ".join(filter(None, tags))

    def _leading_to(self, table: str, text: str, label: str) -> str:
        """The text and a pointer to the table, unless it has one."""
        targets = (resolve(self.edition.scenario, target) for target in targets_in(text))
        if ("tables", table) in targets:
            return text
        pointer = self.edition.labels(label, table=f"[[tables.{table}]]")
        return Prose.beside(text, ("\n\n" if "\n" in text else " ").join([text, pointer]).strip())

    def _unrolled(self, row: Row) -> tuple[str, Body]:
        """With the dice of any value that the row's text does not give."""
        words = self.edition.words
        title, body = self.row(row)
        dice = [
            f"{words.name(name)}: {words.formula(formula.tree)}"
            for name, formula in row.let.items()
            if formula.has_dice and f"${name}" not in row.text.casefold() and not body.withheld
        ]
        return title, replace(body, lead=body.lead + f" ({'; '.join(dice)})") if dice else body

    def table(self, key: str) -> TableView:
        words, table = self.edition.words, self.edition.scenario.tables[key]
        chances = (self.chances or {}).get(key, {})
        rows = (
            RowView(words.totals(at), *self._unrolled(row), _percent(chances.get(at)))
            for at, row in table.rows.items()
        )
        return self._table_view("tables", key, words.formula(table.roll.tree), rows)

    def _table_view(self, section: str, key: str, roll: str, rows: Iterable[RowView]) -> TableView:
        """The `rows` must be lazy, as the table's own mark is numbered before theirs."""
        entry: Table | CardDeck = getattr(self.edition.scenario, section)[key]
        body = self.body(entry, entry.text)
        return TableView(
            entry=f"{section}.{key}",
            anchor=self.edition.anchor(section, key),
            title=self.edition.title(section, key),
            roll="" if body.withheld else roll,
            condition=self.edition.condition(entry),
            body=body,
            rows=() if body.withheld else tuple(rows),
            picture=None if self.short or body.withheld else picture(entry.image),
            page_break=entry.page_break,
        )


def _percent(chance: Fraction | None) -> str:
    if chance is None:
        return ""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    return ">99%" if Fraction(99, 100) < chance < 1 else f"{round(chance * 100)}%"
