"""What each formula reads must exist, by then, and for the one that it is worked out for."""

from ...codes import Code
from ...dice.tree import Across, Constant, Dice, Name, Node, Operation
from ...model.findings import did_you_mean
from ...model.groups import (
    PLAYER_VALUES,
    is_built_in,
    is_by_team,
    number_name,
    owners_of,
    owners_of_value,
)
from ...model.scoring import PLAYER_GROUPS, RESULT_ID, SEAT_GROUPS, TEAM_GROUPS
from ..context import CheckContext
from .uses import Use

MAX_GROUPS_DEEP = 2
_SETTLED = {"secret": "a secret", "triggered": "rolled during play", "after": "rolled afterwards"}


def check(context: CheckContext) -> None:
    reader = _NameChecker(context)
    for use in context.analysis.uses:
        reader.visit(use, use.formula.tree, use.owners, 0)


class _NameChecker:
    def __init__(self, context: CheckContext) -> None:
        scenario = self.scenario = context.scenario
        self.context = context
        self.names = {*scenario.names, RESULT_ID, *map(number_name, scenario.things)}
        self.setup_names = {*scenario.setup_names, *scenario.let} - set(PLAYER_VALUES)
        self.looping = {link for loop in context.analysis.ordering.loops for link in loop.links}
        self.position = {name: at for at, name in enumerate((*scenario.let, *scenario.setup))}

    def visit(self, use: Use, node: Node, owners: tuple[str, ...], depth: int) -> None:
        match node:
            case Dice() if depth or not use.may_roll:
                hint = "Give the dice a step or a record entry with roll:, and use its name here."
                self._fault(use, "", "no-dice", "Nothing is rolled here, so it has no dice.", hint)
            case Name(name) if name not in self.names:
                message = f"There is no value called '{name}'."
                hint = f"To count them, write count({name})." if name in self._groups else ""
                hint = hint or did_you_mean(name, self.scenario.names)
                self.context.missing(use.path, name, "unknown-name", message, hint)
            case Name(name):
                self._name(use, name, owners)
            case Across():
                self._across(use, node, owners, depth)
            case Operation(operator, operands):
                if operator not in ("==", "!=", "has") or not self._has_stray_symbol(use, operands):
                    for operand in operands:
                        self.visit(use, operand, owners, depth)

    @property
    def _groups(self) -> tuple[str, ...]:
        teams = TEAM_GROUPS if self.scenario.teams else ()
        return (*SEAT_GROUPS, *PLAYER_GROUPS, *self.scenario.things, "round", *teams)

    def _fault(self, use: Use, word: str, code: Code, message: str, hint: str) -> None:
        # A value on a loop is bound to be read too early, and the loop is reported already.
        if code == "too-early" and use.path in self.looping:
            return
        self.context.error(use.path, code, message, hint, word=word)

    def _has_stray_symbol(self, use: Use, sides: tuple[Node, ...]) -> bool:
        for one, other in (sides, sides[::-1]):
            if not isinstance(one, Name) or not (symbols := self.scenario.symbols(one.id)):
                continue
            if isinstance(other, Name) and other.id not in self.names:
                word = other.id
            elif isinstance(other, Constant) and isinstance(other.value, str):
                word = other.value
            else:
                continue
            if word not in symbols and word not in self.context.loaded.dropped:
                message = f"'{one.id}' can never be '{word}'."
                hint = did_you_mean(word, symbols)
                self.context.missing(use.path, word, "never-equal", message, hint)
                return True
        return False

    def _across(self, use: Use, node: Across, owners: tuple[str, ...], depth: int) -> None:
        group = node.group
        if group not in self._groups:
            message = f"There is no group called '{group}'."
            hint = did_you_mean(group, [one for one in self._groups if " " not in one])
            self.context.missing(use.path, group, "unknown-id", message, hint)
        elif use.moment not in ("play", "score", "print") and not self._is_known_early(use, group):
            message = "This cannot be counted or compared until the battle starts."
            self._fault(use, "", "too-early", message, "Use players, or a setup value.")
        elif TEAM_GROUPS.get(group, group) in ("rival", "ally") and not (
            "player" in owners or any(is_by_team(self.scenario, one) for one in owners)
        ):
            message = "This is not worked out for a player, so there are no rivals or team here."
            self._fault(use, "", "wrong-scope", message, "Try highest( ) or total( ).")
        elif depth >= MAX_GROUPS_DEEP:
            message = f"Sums across groups can be at most {MAX_GROUPS_DEEP} inside one another."
            self._fault(use, "", "limit", message, "Give the inner one a record entry.")
        elif group in SEAT_GROUPS or is_by_team(self.scenario, group):
            shared = (one for one in owners if "player" not in owners_of(self.scenario, one))
            member = "player" if group in SEAT_GROUPS else "team"
            self.visit(use, node.body, (*shared, member), depth + 1)
        else:
            if self.context.is_faulty("things", group):
                self.context.mark_faulty(use.path)
            self.visit(use, node.body, (*owners, *owners_of(self.scenario, group)), depth + 1)

    def _is_known_early(self, use: Use, group: str) -> bool:
        """The players are; who is whose rival is only if there are no teams."""
        has_rivals = use.moment == "setup" and not self.scenario.teams
        return use.moment != "count" and (group == "player" or (group == "rival" and has_rivals))

    def _has(self, owners: tuple[str, ...], group: str) -> bool:
        """A player brings their team."""
        return group in owners or ("player" in owners and is_by_team(self.scenario, group))

    def _is_in_scope(self, use: Use, name: str, owners: tuple[str, ...]) -> bool:
        is_teams = name == "team" and is_built_in(self.scenario, name)
        for per in ["team"] if is_teams else owners_of_value(self.scenario, name)[::-1]:
            if not self._has(owners, per) and not self.context.is_faulty("record", name):
                message = f"'{name}' belongs to each {per}, so it has no single value here."
                hint = f"Try sum({per}, …) or count({per}, …)."
                self._fault(use, name, "wrong-scope", message, hint)
                return False
        return True

    def _name(self, use: Use, name: str, owners: tuple[str, ...]) -> None:
        scenario = self.scenario
        if name == "players" or name in use.earlier:
            return
        if name in scenario.record or name not in self.setup_names:
            self._box(use, name, owners)
        elif use.moment == "count":
            if name not in scenario.let or self.position[name] > self.position[str(use.path[1])]:
                message = f"'{name}' is not known yet: a let reads players and the lets above it."
                self._fault(use, name, "too-early", message, "Move it, or make this a step.")
        elif name in scenario.step_of:
            if self._is_in_scope(use, name, owners):
                self._setup_value(use, name, scenario.step_of[name])
        elif name not in scenario.let and not self._may_have_lost_its_step():
            message = f"'{name}' is rolled by a table in play, so it has no value here."
            self._fault(use, name, "never-known", message, "Give it a record entry, and read that.")

    def _may_have_lost_its_step(self) -> bool:
        return any(path[0] in ("setup", "tables") for path in self.context.analysis.faulty.paths)

    def _box(self, use: Use, name: str, owners: tuple[str, ...]) -> None:
        victory = self.scenario.victory
        needs: dict[str, object] = {"points": victory.points, "result": victory.results}
        needs |= {"role": self.scenario.roles, "team": self.scenario.teams}
        if use.moment not in ("play", "score", "print"):
            message = f"'{name}' has no value until the battle is played."
            hint = "Use a setup value or, for a step, give it timing: triggered or after."
            self._fault(use, name, "too-early", message, hint)
        elif self._is_in_scope(use, name, owners) and not needs.get(name, True):
            key = {"points": "victory.points", "result": "victory.results"}.get(name, f"{name}s")
            if not self.context.is_faulty(key.partition(".")[0]):
                message = f"'{name}' has no value, as the scenario has no {key}."
                self._fault(use, name, "never-known", message, f"Add {key}.")

    def _setup_value(self, use: Use, name: str, maker: str) -> None:
        step, roll = self.scenario.setup[maker], use.roll
        is_ahead = roll is not None and roll.step.timing == "ahead"
        if not step.has_value and not self.context.is_faulty("setup", maker):
            message = f"The step '{name}' has no value: it is only an instruction."
            self._fault(use, name, "never-known", message, "Give it choices, a table or a roll.")
        elif roll and roll.name == maker:
            message = f"'{name}' is read here before it is rolled."
            hint = "A row's let reads those above it; only a repeat reads its own count."
            self._fault(use, name, "too-early", message, hint)
        elif step.timing in _SETTLED and (is_ahead or use.moment == "kit"):
            reader = f"the step '{roll.name}' is rolled ahead" if roll else "this is needed first"
            message = f"'{name}' is {_SETTLED[step.timing]}, but {reader}."
            hint = f"Read an ahead or decide value, or change the timing of '{maker}'."
            self._fault(use, name, "timing", message, hint)
        elif roll and roll.name and self.position[maker] > self.position[roll.name]:
            message = f"'{name}' is settled after the step '{roll.name}', which reads it."
            self._fault(use, name, "too-early", message, f"Move '{maker}' above '{roll.name}'.")
