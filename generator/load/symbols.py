"""Tells symbols from names in formulas, once, so that nothing later has to."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from ..dice.tree import Constant, Formula, Name, Node, Operation, map_children
from ..model.scenario import Scenario


def with_symbols(scenario: Scenario, dropped: set[str]) -> Scenario:
    by_name = {name: scenario.symbols(name) for name in scenario.names}
    symbols = {symbol for options in by_name.values() for symbol in options} | dropped

    def bind(node: Node) -> Node:
        match node:
            # The id of a row may also be the name of a value, as in `vermin == rats`.
            case Operation("==" | "!=" as test, (Name(left), Name(right))):
                if right in by_name.get(left, ()):
                    return Operation(test, (Name(left), Constant(right)))
                if left in by_name.get(right, ()):
                    return Operation(test, (Constant(left), Name(right)))
            # A table's id gives way to a row's, except in a comparison with its own rows.
            case Name(word) if word in symbols and (
                word not in by_name or word in scenario.then_values
            ):
                return Constant(word)
        return map_children(node, bind)

    def rebuilt(value: Any) -> Any:
        """The same object, unless a formula in it has a symbol."""
        if isinstance(value, Formula):
            tree = bind(value.tree)
            return value if tree == value.tree else replace(value, tree=tree)
        if isinstance(value, BaseModel):
            fields = {name: getattr(value, name) for name in type(value).model_fields}
            if (changed := rebuilt(fields)) is not fields:
                return value.model_construct(value.model_fields_set, **changed)
        elif isinstance(value, dict | tuple):
            old = list(value.values() if isinstance(value, dict) else value)
            new = [item and rebuilt(item) for item in old]
            if any(one is not other for one, other in zip(old, new, strict=True)):
                return dict(zip(value, new, strict=True)) if isinstance(value, dict) else tuple(new)
        return value

    bound: Scenario = rebuilt(scenario)
    return bound
