"""A night's results, from a word for each player, a slip's stub or a battle file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from pathlib import Path

from ...dice.parse import fold_name
from ...load.battle import BattleFile, filled_boxes
from ...load.campaign import WrittenBattle, battle_path
from ...load.house_rules import scenario_id_in
from ...load.labels import Labels
from ...load.night import NightFile
from ...model.base import read_whole
from ...model.battle import Battle, Typed
from ...model.box_owner import BoxOwner
from ...model.findings import Finding, InputError, Place, did_you_mean
from ...model.names import name_key
from ...model.paths import KeyPath, find_all
from ...model.scoring import RESULTS
from ..night import Seated
from ..scoring.score import score
from ..seating.plan import NightPlan
from .known import known_as

_BLANK: tuple[Typed, ...] = ("", "null", "~", {})
_OTHER_WORDS = {
    **dict.fromkeys(("w", "won"), "win"),
    **dict.fromkeys(("d", "drew", "drawn", "tie"), "draw"),
    **dict.fromkeys(("l", "lost", "lose"), "loss"),
}


@dataclass(frozen=True)
class PlayerResult:
    outcome: str
    place: Place
    points: int | None = None
    gains: Mapping[str, int] = field(default_factory=dict)
    # The title of a graded result, and the player's team, where those are known.
    title: str = ""
    team: str | None = None


@dataclass(frozen=True)
class TableResult:
    # By seat.
    players: tuple[PlayerResult, ...]
    # Worked out from a battle file, and so known to be possible.
    is_scored: bool = False

    def rivals(self) -> Iterator[tuple[int, int]]:
        """Seats from 0, either way round."""
        for (one, ours), (other, theirs) in permutations(enumerate(self.players), 2):
            if ours.team is None or ours.team != theirs.team:
                yield one, other


def night_results(
    file: NightFile,
    plan: NightPlan,
    battles: Mapping[Path, WrittenBattle],
    findings: list[Finding],
) -> dict[int, TableResult]:
    """By number, for the tables that have been played. Faults are added to `findings`."""
    reader = _ResultReader(file, {table.number: table for table in plan.tables}, findings)
    typed, fought = reader.typed(plan), reader.battles(plan, battles)
    results = {}
    for number, table in reader.tables.items():
        try:
            if number in fought and number in typed:
                path, name = next(iter(typed[number].values()))[0], _file_of(fought[number]).name
                message = f"Table {number} has its results in {name} too."
                raise _fault(file.places.at(path), message, "Keep one or the other.")
            if number in fought:
                results[number] = _scored(table, fought[number])
            elif number in typed and number not in reader.misnamed:
                results[number] = reader.from_words(table, typed[number])
        except InputError as error:
            findings += error.findings
    return results


def _fault(place: Place, message: str, hint: str = "") -> InputError:
    return InputError(Finding(place, "result", message, hint))


def _file_of(written: WrittenBattle) -> Path:
    return written.places.at(()).file


@dataclass
class _ResultReader:
    file: NightFile
    tables: Mapping[int, Seated]
    findings: list[Finding]
    # The tables with a name that could not be placed, which need no further fault.
    misnamed: set[int | None] = field(default_factory=set)

    def typed(self, plan: NightPlan) -> dict[int, dict[str, tuple[KeyPath, Typed]]]:
        """By table and by player."""
        night, typed = self.file.night, dict[int, dict[str, tuple[KeyPath, Typed]]]()
        seats = {name_key(name): n for n, table in self.tables.items() for name in table.names}
        lists: list[tuple[int | None, KeyPath, Mapping[str, Typed]]] = [
            (table.number, (*table.path, "results"), own.results)
            for table, own in zip(plan.before, night.tables, strict=False)
        ]
        for under, path, given in [*lists, (None, ("results",), night.results)]:
            for name, value in given.items():
                key, place = name_key(name), self.file.places.at((*path, name), key=True)
                if value in _BLANK:
                    continue
                if key not in seats or under not in (None, seats[key]):
                    self.misnamed |= {under, seats.get(key)}
                    self.findings.append(self._misplaced(place, name, under, seats.get(key)))
                elif key in typed.setdefault(seats[key], {}):
                    self.findings.append(Finding(place, "result", f"{name} has a result already."))
                else:
                    typed[seats[key]][key] = (*path, name), value
        return typed

    def battles(
        self, plan: NightPlan, battles: Mapping[Path, WrittenBattle]
    ) -> dict[int, WrittenBattle]:
        """By table: those that the night file names, and those that name this night."""
        claims: dict[tuple[int | None, Path], WrittenBattle] = {}
        for table, own in zip(plan.before, self.file.night.tables, strict=False):
            if own.battle and (path := battle_path(self.file, own.battle)) in battles:
                claims[table.number, path] = battles[path]
        for path, one in battles.items():
            if self.file.number is not None and one.battle.night == self.file.number:
                is_named = any(path == other for _, other in claims)
                claims |= {} if is_named else {(one.battle.table, path): one}
        fought: dict[int, WrittenBattle] = {}
        for (number, _), one in claims.items():
            try:
                table = self._table_of(one, number)
                if _is_untouched(table, one.battle):
                    continue
                _belongs_at(table, one)
                if (first := fought.setdefault(table.number, one)) is not one:
                    message = f"{_file_of(first).name} is the battle of table {number} too."
                    raise _fault(one.places.at(("table",)), message, "Remove one of them.")
            except InputError as error:
                self.findings += error.findings
        return fought

    def from_words(self, table: Seated, typed: Mapping[str, tuple[KeyPath, Typed]]) -> TableResult:
        if missing := [name for name in table.names if name_key(name) not in typed]:
            place = self.file.places.at(next(iter(typed.values()))[0][:-1])
            message = f"Table {table.number} has no result for {' or '.join(missing)}."
            raise _fault(place, message, "Give each player's, or leave all of them empty.")
        stubs = [self._stub(table, *typed[name_key(name)]) for name in table.names]
        return TableResult(_with_teams(table, stubs))

    def _table_of(self, written: WrittenBattle, number: int | None) -> Seated:
        battle, night = written.battle, self.file.number
        if number is None or number not in self.tables:
            hint = f"The tables are {', '.join(map(str, self.tables))}."
            message = f"There is no table {number}." if number else "This does not name its table."
            raise _fault(written.places.at(("table",)), message, hint)
        for key, given, right in (("night", battle.night, night), ("table", battle.table, number)):
            if None not in (given, right) and given != right:
                message = f"{self.file.path.name} has this battle for {key} {right}, not {given}."
                raise _fault(written.places.at((key,)), message)
        return self.tables[number]

    def _misplaced(self, place: Place, name: str, under: int | None, seat: int | None) -> Finding:
        if seat is not None:
            message = f"{name} plays at table {seat}, not at table {under}."
            hint = f"Put it under table {seat}, or under a 'results' at the left margin."
            return Finding(place, "result", message, hint)
        tables = [self.tables[under]] if under and under in self.tables else self.tables.values()
        hint = did_you_mean(name, [one for table in tables for one in table.names])
        where = f"at table {under}" if under else "tonight"
        return Finding(place, "result", f"'{name}' does not play {where}.", hint)

    def _stub(self, table: Seated, path: KeyPath, value: Typed) -> PlayerResult:
        at, keys = self.file.places.at, _stub_keys(table)
        if isinstance(value, list):
            raise _fault(at(path), "This should be win, draw or loss, or {result: win, points: 3}.")
        word, numbers = "", dict[str, int]()
        for key, given in ({"result": value} if isinstance(value, str) else value).items():
            if (name := keys.get(fold_name(key))) is None:
                message = f"{table.loaded.scenario.title} gives no '{key}'."
                hint = did_you_mean(fold_name(key), dict.fromkeys(keys.values()))
                raise _fault(at((*path, key), key=True), message, hint)
            try:
                if name == "result":
                    word = str(given)
                elif name in numbers:
                    raise ValueError(f"'{name}' is here twice.")
                elif given not in _BLANK:
                    numbers[name] = read_whole(str(given))
            except ValueError as error:
                raise _fault(at((*path, key)), str(error)) from None
        outcome, title = _outcome(table, word, at((*path, "result") if value != word else path))
        return PlayerResult(outcome, at(path), numbers.pop("points", None), numbers, title)


def _with_teams(table: Seated, stubs: list[PlayerResult]) -> tuple[PlayerResult, ...]:
    """Rivals cannot both win. If the winners fill one of two even teams, the rest are the other."""
    scenario = table.loaded.scenario
    if not scenario.teams or scenario.victory.shared:
        return tuple(stubs)
    is_even = len(scenario.teams) == 2 and not any(one.count for one in scenario.teams.values())
    is_whole = is_even and 2 * sum(one.outcome == "win" for one in stubs) >= len(stubs)
    others = "others" if is_whole else None
    return tuple(replace(one, team="winners" if one.outcome == "win" else others) for one in stubs)


def _stub_keys(table: Seated) -> dict[str, str]:
    """By id, or by the label on the stub."""
    scenario, game = table.loaded.scenario, table.loaded.game
    labels = {
        one.gain: game.gains.get(one.gain, "") for one in scenario.rewards.values() if one.gain
    }
    say = Labels(game)
    labels |= {"points": say("name_points")} if scenario.victory.points else {}
    labels = {"result": say("name_result")} | labels
    return {fold_name(label): key for key, label in labels.items()} | {key: key for key in labels}


def _outcome(table: Seated, word: str, place: Place) -> tuple[str, str]:
    """And the title of its line, if it is given by that."""
    say, lines = Labels(table.loaded.game), table.loaded.scenario.victory.results
    words = {key: (outcome, "") for key, outcome in _OTHER_WORDS.items()}
    for line in lines:
        names = filter(None, (line.id, line.title))
        words |= {fold_name(name): (line.outcome, line.title) for name in names}
    for outcome in RESULTS:
        words |= dict.fromkeys((outcome, fold_name(say(f"result_{outcome}"))), (outcome, ""))
    if fold_name(word) not in words:
        message = f"'{word}' is not a result." if word else "This has no 'result'."
        titles = (line.title for line in lines if line.title)
        raise _fault(place, message, did_you_mean(word, [*RESULTS, *titles]))
    return words[fold_name(word)]


def _is_untouched(table: Seated, battle: Battle) -> bool:
    """A starter has empty boxes, and none filled in but those that the night knows."""
    known = known_as(table.loaded.scenario)
    boxes = [
        (key, value)
        for path, given in find_all(dict, battle)
        if path[-1] == "record" or isinstance(path[-1], int)
        for key, value in given.items()
    ]
    return any(value == "" for _, value in boxes) and all(
        _is_blank(value) or key in known for key, value in boxes
    )


def _is_blank(value: Typed) -> bool:
    return all(map(_is_blank, value.values())) if isinstance(value, dict) else value == ""


def _belongs_at(table: Seated, written: WrittenBattle) -> None:
    battle, at = written.battle, written.places.at
    if scenario_id_in(battle.scenario) != scenario_id_in(table.loaded.id):
        message = f"Table {table.number} plays {table.loaded.id}, not {battle.scenario}."
        raise _fault(at(("scenario",)), message)
    names = [player.name for player in battle.players]
    for seat, name in enumerate(names):
        if name_key(name) not in map(name_key, table.names):
            message = f"'{name}' does not play at table {table.number}."
            raise _fault(at(("players", seat, "name")), message, did_you_mean(name, table.names))
    if missing := [name for name in table.names if name_key(name) not in map(name_key, names)]:
        message = f"{' and '.join(missing)} of table {table.number} must be here too."
        raise _fault(at(("players",)), message)


def _scored(table: Seated, written: WrittenBattle) -> TableResult:
    boxes = filled_boxes(BattleFile(table.loaded, written.battle, written.places))
    _refuse_false_first_meetings(table, boxes.groups["player"], written)
    results = {}
    for one in score(table.loaded, boxes, written.places):
        if one.line is None:
            message = f"{table.loaded.scenario.title} has no victory lines to give a result."
            raise _fault(written.places.at(("scenario",)), message, "Give the 'results' instead.")
        place, team = written.places.at(one.player.path), one.player.boxes.get("team")
        results[name_key(one.player.name)] = PlayerResult(
            one.line.outcome,
            place,
            one.points,
            one.totals,
            one.line.title,
            str(team) if team else None,
        )
    return TableResult(tuple(results[name_key(name)] for name in table.names), is_scored=True)


def _refuse_false_first_meetings(
    table: Seated, players: Sequence[BoxOwner], written: WrittenBattle
) -> None:
    seats = {name_key(name): seat for seat, name in enumerate(table.names)}
    keys = [key for key, fact in known_as(table.loaded.scenario).items() if fact == "first_meeting"]
    for player in players:
        for rival in player.groups["opponent"]:
            have_met = table.met.get((seats[name_key(player.name)], seats[name_key(rival.name)]))
            if have_met and (claimed := [key for key in keys if rival.boxes.get(key)]):
                message = f"{player.name} and {rival.name} have met before."
                place = written.places.at((*rival.path, claimed[0]))
                raise _fault(place, message, f"Remove '{claimed[0]}'.")
