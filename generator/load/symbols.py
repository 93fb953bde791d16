"""Tells symbols from names in formulas, once, so that nothing later has to."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from generator.dice.tree import Constant, Formula, Name, Node, Operation, map_children
from generator.model.scenario import Scenario


def with_symbols(scenario: Scenario) -> Scenario:
    names = set(scenario.names)
    by_name = {name: scenario.symbols(name) for name in names}
    symbols = {symbol for options in by_name.values() for symbol in options}

    def bind(node: Node) -> Node:
        match node:
            # The id of a row may also be the name of a value, as in `vermin == rats`.
            case Operation("==" | "!=" as test, (Name(left), Name(right))):
                if right in by_name.get(left, ()):
                    return Operation(test, (Name(left), Constant(right)))
                if left in by_name.get(right, ()):
                    return Operation(test, (Constant(left), Name(right)))
            case Name(word) if word not in names and word in symbols:
                return Constant(word)
        return map_children(node, bind)

    def rebuilt(value: Any) -> Any:
        if isinstance(value, Formula):
            return replace(value, tree=bind(value.tree))
        if isinstance(value, BaseModel):
            fields = {name: rebuilt(getattr(value, name)) for name in type(value).model_fields}
            return value.model_construct(value.model_fields_set, **fields)
        if isinstance(value, dict):
            return {key: rebuilt(item) for key, item in value.items()}
        return tuple(map(rebuilt, value)) if isinstance(value, tuple) else value

    bound: Scenario = rebuilt(scenario)
    return bound
