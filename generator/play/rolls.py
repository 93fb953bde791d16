"""Everything that sets a table rolling: steps, rules, and tables that stand by themselves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..dice.ranges import Totals
from ..model.groups import distinct_owners, owners_of_value
from ..model.scenario import Scenario
from ..model.step import Step


@dataclass(frozen=True)
class Roll:
    """A step, or a rule or lone table in the shape of one."""

    section: str
    key: str
    step: Step
    # The rounds in which a rule rolls.
    rounds: Totals | None = None

    @property
    def name(self) -> str:
        """Only a real step has a value that formulas can name."""
        return self.key if self.section == "setup" else ""

    @property
    def in_play(self) -> bool:
        return self.step.timing in ("triggered", "after")


def rolls_of(scenario: Scenario) -> list[Roll]:
    def played(section: str, key: str, rounds: Totals | None = None, **way: Any) -> Roll:
        condition = getattr(scenario, section)[key].condition
        step = Step.model_construct(timing="triggered", condition=condition, **way)
        return Roll(section, key, step, rounds)

    rolls = [Roll("setup", name, step) for name, step in scenario.setup.items()]
    for key, rule in scenario.rules.items():
        rounds = rule.rounds.span if rule.rounds else None
        rolls += [played("rules", key, rounds, table=rule.table)] if rule.table else []
        rolls += [played("rules", key, rounds, test=rule.test)] if rule.test else []
    rolls += [
        played("terms", key, test=one.test) for key, one in scenario.terms.items() if one.test
    ]
    led_to = {row.then for _, row in scenario.every_row()}
    reached = {key for roll in rolls for key in scenario.tables_from(roll.step.table_id)}
    # Those that no row leads to come first; any that are still left lie on a loop.
    for key in sorted(scenario.tables, key=lambda key: key in led_to):
        if key not in reached:
            rolls.append(played("tables", key, table=key))
            reached.update(scenario.tables_from(key))
    return rolls


def groups_read(scenario: Scenario, step: Step) -> Iterable[str]:
    """A roll in play is made for some player, model or thing: the ones whose boxes it reads."""
    formulas = list(scenario.formulas_of(step))
    owners = [
        one
        for formula in formulas
        for name in formula.own_names
        for one in owners_of_value(scenario, name)
    ]
    if step.is_per_player or any(formula.has_groups for formula in formulas):
        owners = ["battle", "player", *owners]
    return distinct_owners(scenario, owners)
