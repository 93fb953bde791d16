"""The most that two rivals can have between them, which proves that only one passes half."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..dice.bounds import End
from ..dice.tree import Across, Constant, Name, Node, Operation, walk
from ..model.scenario import Scenario
from .formulas.value_types import ValueTypes


@dataclass
class Shares:
    scenario: Scenario
    types: ValueTypes
    # The same bound, for a formula with no sum across a group in it.
    by_cases: Callable[[Node], End]
    _found: dict[Node, End] = field(default_factory=dict)

    def most_for_two(self, node: Node) -> End:
        if node not in self._found:
            self._found[node] = 2 * self.types.of(node).bounds.high
            if (tighter := self._by_its_parts(node)) is not None:
                self._found[node] = min(self._found[node], tighter)
        return self._found[node]

    def _by_its_parts(self, node: Node) -> End | None:
        scenario = self.scenario
        match node:
            case Name("points") if scenario.victory.points:
                return self.most_for_two(scenario.victory.points.tree)
            case Name(name) if box := scenario.record.get(name):
                if box.formula and not (box.values or box.condition or box.rounds):
                    return self.most_for_two(box.formula.tree)
            case Operation("+", operands):
                return sum(map(self.most_for_two, operands))
            case Operation("*", (Constant(int(times)), other) | (other, Constant(int(times)))):
                return times * self.most_for_two(other) if times > 0 else None
            case Across("count" | "sum" | "last" as function, group, body):
                thing = scenario.things.get(group)
                is_shared = thing.per == "battle" if thing else group == "round"
                count = 1 if function == "last" else self.types.most_members(group)
                each = Operation("!=", (body, Constant(0))) if function == "count" else body
                if is_shared and count > 0:
                    return max(self.most_for_two(each), 0) * count
            case Operation() if not any(isinstance(part, Across) for part in walk(node)):
                return self.by_cases(node)
        return None
