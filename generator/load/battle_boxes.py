"""Reads the boxes of a battle file: by id or by label, each typed by the scenario's `record`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import assert_never

from ..codes import Code
from ..dice.evaluate import Value
from ..dice.parse import fold_name
from ..dice.tree import TRUTHS
from ..model.base import read_flag, read_whole
from ..model.battle import Boxes, Typed
from ..model.box_kinds import (
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from ..model.box_owner import BoxOwner, round_key
from ..model.entry import title_of
from ..model.findings import Finding, did_you_mean
from ..model.game import Game
from ..model.loaded import LoadedScenario, Places
from ..model.paths import KeyPath
from ..model.scoring import MAX_ROUNDS, RESULTS, Record
from .labels import Labels, in_every_language


@dataclass
class BoxReader:
    loaded: LoadedScenario
    places: Places
    # In seat order.
    names: list[str]
    findings: list[Finding] = field(default_factory=list)
    last_round: int = MAX_ROUNDS
    # By `per`: the spellings of its boxes, and of its totals.
    _spelt: dict[str, tuple[dict[str, str], dict[str, str]]] = field(default_factory=dict)

    def fault(self, path: KeyPath, message: str, hint: str = "", code: Code = "value") -> None:
        self.findings.append(Finding(self.places.at(path), code, message, hint))

    def owner(self, name: str, given: Boxes, per: str, path: KeyPath) -> BoxOwner:
        records = self.loaded.scenario.record
        own = {key: record for key, record in records.items() if record.per == per}
        if given and per not in self._spelt:
            self._spelt[per] = _spellings(self._labels(own, per)), _spellings(self._totals(per))
        boxes, totals = self._spelt.get(per, ({}, {}))
        filled, copied, keys = dict[str, Value](), dict[str, Value](), dict[str, str]()
        for key, written in given.items():
            box, total = boxes.get(_plain(key)), totals.get(_plain(key))
            if box is None and total is None:
                elsewhere = records.get(fold_name(key))
                hint = elsewhere and f"It is recorded for each {elsewhere.per}."
                message = f"'{fold_name(key)}' is not a box that can go here."
                self.fault(
                    (*path, key), message, hint or did_you_mean(fold_name(key), own), "unknown-key"
                )
            elif keys.setdefault(read := box or str(total), key) != key:
                self.fault((*path, key), f"This is the same box as '{read}'.", "Remove one.")
            elif written:
                try:
                    if box is None:
                        copied[read] = self._total(read, one_value(written), (*path, key))
                    elif box not in own:
                        filled[box] = self.setup_value(box, written, (*path, key))
                    elif own[box].rounds:
                        filled |= self._by_round(box, own[box], written, (*path, key))
                    elif own[box].by_round and not isinstance(written, str):
                        raise ValueError("Give only what this box holds in the last round played.")
                    else:
                        filled[box] = self._box(own[box], one_value(written), (*path, key))
                except ValueError as error:
                    self.fault((*path, key), str(error))
        return BoxOwner(name, filled, {}, path, copied, keys)

    def one_of(self, written: str, options: Mapping[str, str], path: KeyPath) -> str | None:
        """By its id or its label."""
        spellings = _spellings(options.items())
        if _plain(written) not in spellings:
            hint = did_you_mean(fold_name(written), options)
            self.fault(path, f"'{written}' is not one of the options here.", hint)
        return spellings.get(_plain(written))

    def setup_value(self, name: str, written: Typed, path: KeyPath) -> Value:
        scenario = self.loaded.scenario
        symbols, step = scenario.symbols(name), scenario.setup.get(name)
        # As `setup --json` gives a value that is not in this battle.
        if isinstance(written, str) and fold_name(written) in {"none", "null"} - symbols.keys():
            return None
        if step and step.deck:
            cards = written if isinstance(written, list) else re.split("[,+]", one_value(written))
            read = (lambda card: self.one_of(card, symbols, path)) if symbols else read_whole
            return tuple(read(one_value(card).strip()) for card in cards)
        text = one_value(written)
        if text[0] not in "+-−0123456789" and symbols:
            return self.one_of(text, symbols, path)
        if fold_name(text) in TRUTHS:
            return TRUTHS[fold_name(text)]
        total = read_whole(text)
        if step and step.values and total not in step.values:
            raise ValueError(f"{total} is outside the range of '{name}', {step.values.written}.")
        if not (table := step.table if step else name if name in scenario.then_values else None):
            return total
        if (row := scenario.tables[table].row_for(total)) is None:
            raise ValueError(f"The table for '{name}' has no row for {total}.")
        return row.id or total

    def _by_round(
        self, name: str, record: Record, written: Typed, path: KeyPath
    ) -> dict[str, Value]:
        assert record.rounds
        rounds = [number for number in range(1, self.last_round + 1) if number in record.rounds]
        if isinstance(written, list) and rounds == list(range(1, len(rounds) + 1)):
            written = {str(number): one for number, one in enumerate(written, 1)}
        if not isinstance(written, dict):
            raise ValueError(f"Give this box round by round, as {{{min(rounds, default=1)}: …}}.")
        filled = {}
        for key, one in written.items():
            try:
                if (number := read_whole(key)) not in rounds:
                    listed = ", ".join(map(str, rounds)) or "none"
                    raise ValueError(
                        f"'{name}' has no box in round {number}."
                        f" In this battle its rounds are {listed}."
                    )
                if one:
                    filled[round_key(name, number)] = self._box(
                        record, one_value(one), (*path, key)
                    )
            except ValueError as error:
                self.fault((*path, key), str(error))
        return filled

    def _labels(self, own: Mapping[str, Record], per: str) -> list[tuple[str, str]]:
        seat_values = self.loaded.scenario.seat_values if per == "player" else ()
        labels = [(key, said) for key, one in own.items() for said in (one.label, one.former_label)]
        return [*labels, *((key, "") for key in seat_values)]

    def _totals(self, per: str) -> list[tuple[str, str]]:
        """The boxes that a slip has besides the `record`, with each label that they go by."""
        scenario, game, say = self.loaded.scenario, self.loaded.game, Labels(self.loaded.game)
        totals = [(key, say(f"name_{key}")) for key in ("points", "result") if per == "player"]
        for gain in dict.fromkeys(reward.gain for reward in scenario.rewards.values()):
            if gain and per in ("player", "model"):
                label = title_of(gain, game.gains.get(gain, ""))
                said = (label, say("total_of", gain=label), Labels(Game())("total_of", gain=label))
                totals += [(gain, words) for words in said]
        return totals

    def _total(self, name: str, written: str, path: KeyPath) -> Value:
        if name != "result":
            return read_whole(written)
        say, lines = Labels(self.loaded.game), self.loaded.scenario.victory.results
        titles = {_plain(line.title): line.outcome for line in lines if line.title}
        results = {result: say(f"result_{result}") for result in RESULTS}
        return titles.get(_plain(written)) or self.one_of(written, results, path)

    def _box(self, record: Record, written: str, path: KeyPath) -> Value:
        match kind := record.kind:
            case ChoiceBox(choices):
                return self.one_of(written, choices, path)
            case YesNoBox():
                return read_flag(written)
            case TextBox():
                return written
            case PlayerBox():
                return self._seat(record, written, path)
            case FormulaBox():
                return (
                    self._seat(record, written, path)
                    if written in self.names
                    else _worked_out(written)
                )
            case RollBox():
                return read_whole(written)
            case NumberBox(values):
                if (number := read_whole(written)) not in values:
                    raise ValueError(f"{number} is outside this box's range, {values.written}.")
                return number
        assert_never(kind)

    def _seat(self, record: Record, written: str, path: KeyPath) -> int | None:
        seats = [fold_name(name) for name in self.names]
        if fold_name(written) in seats:
            return seats.index(fold_name(written)) + 1
        if fold_name(written) not in ("none", *in_every_language("word_nobody")):
            hint = did_you_mean(written, [*self.names, *["nobody"] * (not record.required)])
            self.fault(path, f"'{written}' is not one of the options here.", hint)
        elif record.required:
            # The scorer refuses it if the box applies.
            return 0
        return None


def one_value(written: Typed) -> str:
    if not isinstance(written, str) or not written:
        raise ValueError("This should be one value, on one line.")
    return written


def _worked_out(written: str) -> Value:
    """A number, yes or no, or an id."""
    if re.match(r"[-+−]?[0-9]", written):
        return read_whole(written)
    return TRUTHS.get(fold_name(written), fold_name(written))


def _plain(label: str) -> str:
    return fold_name(label).replace("’", "'")


def _spellings(labelled: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each id by itself, and by any label that it alone has."""
    pairs = list(dict.fromkeys((key, _plain(label)) for key, label in labelled))
    uses = Counter(label for _, label in pairs)
    return {label: key for key, label in pairs if label and uses[label] == 1} | {
        key: key for key, _ in pairs
    }
