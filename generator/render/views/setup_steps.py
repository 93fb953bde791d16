"""A setup sheet's steps: each with its result, or with what is needed to settle it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from ...dice.evaluate import BySeat, Unknown, Value
from ...load.labels import upper_first
from ...model.step import Step
from ...play.setup import Outcome, Setup
from ...play.steps.walk import Throw
from ..edition import Edition
from ..markdown import typeset
from .in_play import numbered_steps
from .passages import Body, Passages
from .rule_sheet import standard_text

LATER = ("secret", "triggered", "after")


@dataclass(frozen=True)
class RollLine:
    die: str
    total: str
    title: str
    body: Body
    # The row's own rolls, such as "nests: D3 = 2".
    extras: tuple[str, ...] = ()
    # Whose it is, in a step that each player settles.
    who: str = ""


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
    rolls: tuple[RollLine, ...] = ()
    turns: str = ""
    options: tuple[str, ...] = ()
    fallback: str = ""
    blanks: tuple[str, ...] = ()
    # Its result is at the head of the sheet: among the outcomes, or beside each player's name.
    is_settled: bool = False

    @property
    def names_players(self) -> bool:
        return bool(self.turns or self.blanks)

    @property
    def is_one_roll(self) -> bool:
        """Its title can then run on into the roll's own line."""
        return len(self.rolls) == 1 and not self.result


@dataclass
class StepLines:
    passages: Passages
    setup: Setup
    names: list[str]

    @property
    def edition(self) -> Edition:
        return self.passages.edition

    def all(self) -> list[StepLine]:
        lines, last_turns = list[StepLine](), ""
        for step in numbered_steps(self.edition):
            line = self._line(*step)
            if self._waits_for_the_battlefield(self.edition.scenario.setup[step[0]]):
                # Only one battlefield's steps will be followed, so none is printed in full.
                pointer = Markup.escape(self.edition.labels("see_rule_sheet"))
                line = replace(line, body=Body(pointer), turns="")
            # An order is given once, and stands until another is.
            is_new = line.turns and (line.turns != last_turns or not line.body.length)
            last_turns = line.turns or last_turns
            turns = f"{self.edition.labels('turn_order')} {line.turns}" if is_new else ""
            lines.append(replace(line, turns=turns))
        return lines

    def _waits_for_the_battlefield(self, step: Step) -> bool:
        is_plain = not (step.has_value or step.blank or step.house or step.timing == "secret")
        holds = self.edition.work_out(step.condition) if is_plain and step.condition else True
        return holds == Unknown(("battlefield",))

    def _line(self, key: str, number: int, stage: str) -> StepLine:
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
            turns=" → ".join(self._order(step)) if is_open and not step.pick else "",
            blanks=(typeset(step.blank),) if step.blank else (),
        )
        if line.body.withheld:
            return replace(line, blanks=(), turns="")
        if is_open:
            return self._to_settle(line, key, step) if step.timing not in LATER else line
        source = {"suggested": "suggestion", "pinned": "set_beforehand"}.get(outcome.state)
        line = replace(line, is_settled=True, source=edition.labels(source) if source else "")
        # A fallback roll whose rows only name the options needs no more than its result.
        rows = [throw.row for throw in outcome.throws if throw.row]
        in_full = any(row.text or row.then or row.let or not row.id for row in rows)
        rolls = outcome.throws if step.timing == "ahead" or in_full else ()
        if step.deck:
            holders = self.names if step.is_per_player else [""]
            blanks = [f"{edition.labels('kept')} {who}".strip() for who in holders if step.keep]
            return replace(line, rolls=self._drawn(key, step), blanks=(*line.blanks, *blanks))
        if (step.is_per_player and not step.table) or (step.roll and not step.roll.has_dice):
            rolls = ()
        result = "" if rolls and not step.repeat and not step.test else self._result(key, step)
        if any(row.choose for row in rows) and outcome.state != "pinned":
            line, rolls, result = replace(line, blanks=("", *line.blanks)), outcome.throws, ""
        if outcome.state == "suggested" and step.table and not rolls:
            result += self._mark_of(step.table)
        return replace(line, result=result, rolls=tuple(map(self._rolled, rolls)))

    def _body(self, key: str, step: Step, outcome: Outcome) -> Body:
        if outcome.state == "rolled" or (outcome.state == "pinned" and step.timing == "ahead"):
            return self.passages.body(step, step.brief or ("" if step.order else step.text))
        # The rule sheet has the rulings, and how to settle what is now settled.
        is_to_do = outcome.state == "open" or step.is_by_seat
        text = (step.brief or step.text) if is_to_do else ""
        body = replace(self.passages, short=True).body(step, text)
        if (step.is_by_seat or step.deck) and outcome.state == "open" and not text:
            return replace(body, lead=Markup.escape(standard_text(self.edition, key)))
        return body

    def _result(self, key: str, step: Step) -> str:
        value = self.setup.values[key]
        if isinstance(value, tuple) and step.order:
            return " → ".join(self._named(value))
        return "" if isinstance(value, tuple) else self._said(key, value)

    def _said(self, key: str, value: Value) -> str:
        if self.edition.scenario.setup[key].test:
            return self.edition.labels("test_passed" if value else "test_failed")
        return self.edition.words.value(key, value)

    def facts(self, seat: int) -> Iterator[str]:
        """What is settled for one player, counting from 0: their side, ground and own rolls."""
        for key, step in self.edition.scenario.setup.items():
            value = self.setup.values[key]
            is_short = step.pick or (step.is_per_player and not (step.deck or step.table))
            if is_short and isinstance(value, tuple) and self.edition.prints(step):
                said, labels = self._said(key, value[seat]), self.edition.labels
                if step.pick in ("edges", "corners"):
                    said = labels(f"seat_{step.pick}", place=said)
                elif not step.pick:
                    said = f"{self.edition.title('setup', key)}: {said}"
                is_suggested = self.setup.outcomes[key].state == "suggested"
                yield f"{said} ({labels.noun_in_sentence('suggestion')})" if is_suggested else said

    def _named(self, seats: tuple[Value, ...]) -> list[str]:
        return [self.names[seat - 1] for seat in seats if isinstance(seat, int)]

    def _sides(self, step: Step) -> list[str]:
        """For each seat, who gets its value."""
        teams = self.setup.values.get(self.edition.scenario.picking_step("teams"))
        if step.per != "team":
            return self.names
        teams = teams if isinstance(teams, tuple) else tuple(self.edition.scenario.teams)
        return [self.edition.words.value("team", team) for team in teams]

    def _drawn(self, key: str, step: Step) -> tuple[RollLine, ...]:
        value, deck = self.setup.values[key], step.deck or ""
        hands = zip(self.names, value, strict=True) if isinstance(value, BySeat) else [("", value)]
        own = self.edition.scenario.decks.get(deck)
        mark = self.passages.marks.mark(own.house if own else "")
        cards = [
            (who, self.passages.drawn(deck, card))
            for who, hand in hands
            if isinstance(hand, tuple)
            for card in hand
        ]
        return tuple(
            RollLine("", "", title, replace(body, mark=body.mark or mark), who=who)
            for who, (title, body) in cards
        )

    def _rolled(self, throw: Throw) -> RollLine:
        edition, row = self.edition, throw.row
        words, total = edition.words, edition.words.value("", throw.total)
        die = edition.knowing(throw.read).words.formula(throw.formula.tree)
        title, body = self.passages.thrown(throw)
        extras = tuple(
            f"{words.name(name)}: {words.formula(formula.tree)} = {words.value(name, value)}"
            for name, formula in (row.let if row and not body.withheld else {}).items()
            if formula.has_dice and not isinstance(value := throw.lets[name], Unknown)
        )
        who = self.names[throw.seat - 1] if throw.seat else ""
        return RollLine(die, "" if throw.total is None else total, title, body, extras, who)

    def _mark_of(self, key: str) -> str:
        """For a table that is only summed up, if any of it is an addition."""
        table = self.edition.scenario.tables[key]
        marked = any(self.passages.marks.mark(one.house) for one in (table, *table.rows.values()))
        return " ◆" * (marked and not self.edition.as_written)

    def _order(self, step: Step) -> list[str]:
        """Empty until it is settled."""
        seats = self.setup.values.get(step.by or "")
        if not isinstance(seats, tuple):
            return []
        return self._named(seats[:: -1 if step.lowest_first else 1])

    def _to_settle(self, line: StepLine, key: str, step: Step) -> StepLine:
        edition, labels = self.edition, self.edition.labels
        if step.per == "team" or step.is_per_player:
            hint = self._one_of(key, step.choices)
            blanks = (*dict.fromkeys(self._sides(step)), *line.blanks)
            return replace(line, fallback=hint or self._fallback(key, step), blanks=blanks)
        if step.pick:
            order = self._order(step)
            first, *others = order or self.names
            first = labels("picks_first", name=first) if order else first
            sides = {"roles": edition.scenario.roles, "teams": edition.scenario.teams}
            hint = self._one_of(key, sides.get(step.pick, ()))
            return replace(line, fallback=hint, blanks=(first, *others, *line.blanks))
        if step.table_id and edition.withheld(edition.scenario.tables[step.table_id]):
            table = edition.scenario.tables[step.table_id]
            return replace(line, body=replace(line.body, rulings=(self.passages.body(table, ""),)))
        options = tuple(typeset(edition.words.value(key, one)) for one in step.choices)
        blanks = line.blanks or (("",) if step.has_value and not options else ())
        return replace(line, options=options, fallback=self._fallback(key, step), blanks=blanks)

    def _one_of(self, key: str, options: Collection[str]) -> str:
        labels, named = self.edition.labels, [self.edition.words.value(key, one) for one in options]
        return labels("write_one_of", options=labels.listed(named, "or")) if options else ""

    def _fallback(self, key: str, step: Step) -> str:
        edition, words = self.edition, self.edition.words
        if step.roll and not step.roll.has_dice:
            return "" if step.text else upper_first(words.formula(step.roll.tree))
        if step.roll:
            return edition.labels("roll_dice", dice=words.formula(step.roll.tree))
        if step.test:
            return words.test(step.test)
        if not step.table_id:
            return ""
        table = edition.scenario.tables[step.table_id]
        dice, mark = words.formula(table.roll.tree), self._mark_of(step.table_id)
        names = [words.value(key, row.id) if row.id else row.title for row in table.rows.values()]
        if (
            step.timing == "ahead"
            or not all(names)
            or len(names) > 6
            or any(map(edition.withheld, table.rows.values()))
        ):
            title = edition.title("tables", step.table_id)
            return edition.labels("roll_on_table", dice=dice, table=title) + mark
        rows = (f"{words.totals(at)} {name}" for at, name in zip(table.rows, names, strict=True))
        return edition.labels("or_roll", dice=dice, rows="; ".join(rows)) + mark
