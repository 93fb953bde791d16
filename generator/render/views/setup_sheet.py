"""The setup sheet: what was rolled, what is left to settle, and what is left for later."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import segno
from markupsafe import Markup

from generator.dice.evaluate import Unknown
from generator.model.step import Step
from generator.play.pins import write_pin
from generator.play.setup import Outcome, Setup, Throw
from generator.render.edition import Edition
from generator.render.links import setup_url
from generator.render.markdown import typeset
from generator.render.views.heading import Heading, heading
from generator.render.views.in_play import live, numbered_steps
from generator.render.views.marks import Marks
from generator.render.views.passages import Body, Passages
from generator.render.views.props import PropView, props
from generator.render.views.rule_sheet import players_line, standard_text

_LATER = ("secret", "triggered", "after")
_SHORT_LINES = 32


@dataclass(frozen=True)
class Rolled:
    die: str
    total: str
    title: str
    body: Body
    # The row's own rolls, such as "nests: D3 = 2".
    extras: tuple[str, ...]


@dataclass(frozen=True)
class StepLine:
    entry: str
    number: int
    title: str
    timing: str
    stage: str
    body: Body
    condition: str = ""
    # "Suggestion" or "Set", where the result did not simply come from a roll.
    source: str = ""
    result: str = ""
    rolls: tuple[Rolled, ...] = ()
    turns: str = ""
    options: tuple[str, ...] = ()
    fallback: str = ""
    blanks: tuple[str, ...] = ()


@dataclass(frozen=True)
class SetupSheet:
    heading: Heading
    # Each seat's label, name and role; what is not known is empty.
    seats: list[tuple[str, str, str]]
    seed: str
    remake: str
    qr_code: Markup
    address: str
    props: list[PropView]
    steps: list[StepLine]
    # By timing, the titles of the rolls that are left for later.
    not_rolled: dict[str, list[str]]
    has_marks: bool

    @property
    def is_short(self) -> bool:
        """Whether it is likely to fit in larger type, by a rough count of its lines."""
        bodies = [
            body for step in self.steps for body in (step.body, *(r.body for r in step.rolls))
        ]
        extras = sum(
            bool(step.turns) + len(step.blanks) + bool(step.fallback) for step in self.steps
        )
        return extras + sum(1 + (15 + body.length) // 55 for body in bodies) <= _SHORT_LINES


def setup_sheet(
    edition: Edition,
    setup: Setup,
    *,
    names: Sequence[str] = (),
    url: str | None = None,
    details: Sequence[str] = (),
) -> SetupSheet:
    """The edition must know the setup's values."""
    labels, marks = edition.labels, Marks(edition.as_written)
    numbered = [labels("seat", n=seat) for seat in range(1, setup.players + 1)]
    lines = _Lines(Passages(edition, marks, links=False), setup, list(names) or numbered)
    steps = [lines.line(*step) for step in numbered_steps(edition)]
    address = setup_url(url, edition.loaded.id, setup, as_written=edition.as_written) if url else ""
    return SetupSheet(
        heading=heading(edition, labels("setup_sheet"), *details, players_line(edition)),
        seats=list(zip(numbered, names or [""] * setup.players, roles(edition), strict=False)),
        seed=setup.seed,
        remake=_remake(edition, setup),
        qr_code=_qr_code(address, labels("qr_code")) if address else Markup(),
        address=address,
        props=props(edition),
        steps=steps,
        not_rolled=_not_rolled(edition),
        has_marks=bool(marks.notes),
    )


def roles(edition: Edition) -> list[str]:
    """Each seat's role and team, as far as they are settled."""
    dealt = [
        [edition.words.value(key, pick) for pick in picks]
        for key, step in edition.scenario.setup.items()
        if step.pick in ("roles", "teams") and isinstance(picks := edition.values.get(key), tuple)
    ]
    seats = range(max(edition.scenario.player_counts))
    return [", ".join(picks[seat] for picks in dealt if picks[seat:]) for seat in seats]


def _remake(edition: Edition, setup: Setup) -> str:
    words = ["--players", str(setup.players), "--seed", setup.seed]
    for name, pin in setup.pins.items():
        words += ["--set", f"{name}={write_pin(pin)}"]
    return shlex.join(words + ["--quick"] * setup.quick + ["--as-written"] * edition.as_written)


def _qr_code(address: str, title: str) -> Markup:
    code = segno.make(address, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=0, title=title, svgclass="qr"))


def _not_rolled(edition: Edition) -> dict[str, list[str]]:
    scenario, later = edition.scenario, dict[str, list[str]]()
    for section in ("setup", "rules", "record"):
        for key in live(edition, section):
            entry = getattr(scenario, section)[key]
            has_dice = getattr(entry, "roll", None) or getattr(entry, "table", None)
            if edition.withheld(entry):
                continue
            if entry.timing in _LATER and (has_dice or entry.timing == "secret"):
                title = (
                    edition.words.name(key) if section == "record" else edition.title(section, key)
                )
                later.setdefault(entry.timing, []).append(title + " ◆" * bool(entry.house))
    return {timing: list(dict.fromkeys(later[timing])) for timing in _LATER if timing in later}


@dataclass
class _Lines:
    passages: Passages
    setup: Setup
    names: list[str]
    edition: Edition = field(init=False)

    def __post_init__(self) -> None:
        self.edition = self.passages.edition

    def line(self, key: str, number: int, stage: str) -> StepLine:
        edition, step = self.edition, self.edition.scenario.setup[key]
        outcome = self.setup.outcomes[key]
        is_open = outcome.state == "open"
        line = StepLine(
            entry=f"setup.{key}",
            number=number,
            title=edition.title("setup", key),
            timing=step.timing,
            stage=stage,
            body=self._body(key, step, outcome),
            condition=edition.condition(step),
            turns=self._turns(step) if is_open and not step.pick else "",
            blanks=(typeset(step.blank),) if step.blank else (),
        )
        if line.body.withheld:
            return replace(line, blanks=(), turns="")
        if is_open:
            return self._to_settle(line, key, step) if step.timing not in _LATER else line
        source = {"suggested": "suggestion", "pinned": "set_beforehand"}.get(outcome.state)
        return replace(
            line,
            source=edition.labels(source) if source else "",
            result=self._result(key, step, outcome),
            rolls=tuple(map(self._rolled, outcome.throws)) if step.timing == "ahead" else (),
        )

    def _body(self, key: str, step: Step, outcome: Outcome) -> Body:
        if outcome.state == "rolled" or (outcome.state == "pinned" and step.timing == "ahead"):
            return self.passages.body(step, step.brief or ("" if step.order else step.text))
        # The rule sheet has the rulings, and how to settle what is now settled.
        text = (step.brief or step.text) if outcome.state == "open" else ""
        body = replace(self.passages, short=True).body(step, text)
        if step.order and outcome.state == "open" and not text:
            return replace(body, lead=Markup.escape(standard_text(self.edition, key)))
        return body

    def _result(self, key: str, step: Step, outcome: Outcome) -> str:
        value, words = self.setup.values[key], self.edition.words
        if isinstance(value, tuple) and step.order:
            return " → ".join(self.names[int(seat) - 1] for seat in value)
        if isinstance(value, tuple):
            picks = zip(self.names, map(str, value), strict=True)
            return "; ".join(f"{name}: {words.value(key, pick)}" for name, pick in picks)
        if step.timing == "ahead" and outcome.throws and not step.repeat:
            return ""
        row = outcome.throws[0].row if outcome.throws and not step.repeat else None
        if row and not step.choices:
            made = self._rolled(outcome.throws[0])
            return f"{made.title}. {made.body.lead.striptags()}".strip(". ")
        return words.value(key, value)

    def _rolled(self, throw: Throw) -> Rolled:
        edition, row = self.edition, throw.row
        words, total = edition.words, edition.words.value("", throw.total)
        die = edition.knowing(throw.read).words.formula(throw.formula.tree)
        if row is None or throw.table is None:
            return Rolled(die, total, "", Body(), ())
        title, body = self.passages.row(row, edition.knowing(throw.lets))
        table_mark = self.passages.marks.mark(edition.scenario.tables[throw.table].house)
        extras = tuple(
            f"{words.name(name)}: {words.formula(formula.tree)} = {words.value(name, value)}"
            for name, formula in row.let.items()
            if formula.has_dice and not isinstance(value := throw.lets[name], Unknown)
        )
        return Rolled(die, total, title, replace(body, mark=body.mark or table_mark), extras)

    def _order(self, step: Step) -> list[str] | None:
        seats = self.setup.values.get(step.by or "")
        if not isinstance(seats, tuple):
            return None
        return [self.names[int(seat) - 1] for seat in seats[:: -1 if step.lowest_first else 1]]

    def _turns(self, step: Step) -> str:
        return " → ".join(self._order(step) or ())

    def _to_settle(self, line: StepLine, key: str, step: Step) -> StepLine:
        edition, labels = self.edition, self.edition.labels
        if step.pick:
            order = self._order(step)
            first, *others = order or self.names
            first = labels("picks_first", name=first) if order else first
            return replace(line, blanks=(first, *others, *line.blanks))
        if step.table_id and edition.withheld(edition.scenario.tables[step.table_id]):
            table = edition.scenario.tables[step.table_id]
            return replace(line, body=replace(line.body, rulings=(self.passages.body(table, ""),)))
        options = tuple(typeset(label) for label in step.choices.values())
        blanks = line.blanks or (("",) if step.has_value and not options else ())
        return replace(line, options=options, fallback=self._fallback(key, step), blanks=blanks)

    def _fallback(self, key: str, step: Step) -> str:
        edition, words = self.edition, self.edition.words
        if step.roll:
            return edition.labels("roll_dice", dice=words.formula(step.roll.tree))
        if not step.table_id:
            return ""
        table = edition.scenario.tables[step.table_id]
        marked = any(self.passages.marks.mark(one.house) for one in (table, *table.rows.values()))
        dice, mark = words.formula(table.roll.tree), " ◆" * (marked and not edition.as_written)
        names = [words.value(key, row.id) if row.id else row.title for row in table.rows.values()]
        if (
            step.timing == "ahead"
            or not all(names)
            or len(names) > 6
            or (edition.as_written and marked)
        ):
            title = edition.title("tables", step.table_id)
            return edition.labels("roll_on_table", dice=dice, table=title) + mark
        rows = (f"{words.totals(at)} {name}" for at, name in zip(table.rows, names, strict=True))
        return edition.labels("or_roll", dice=dice, rows="; ".join(rows)) + mark
