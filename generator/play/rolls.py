"""Everything that sets a table rolling: steps, rules, and tables that stand by themselves."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..dice.ranges import Totals
from ..model.groups import owners_of, per_of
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
    def played(section: str, key: str, table: str, rounds: Totals | None = None) -> Roll:
        condition = getattr(scenario, section)[key].condition
        step = Step.model_construct(timing="triggered", table=table, condition=condition)
        return Roll(section, key, step, rounds)

    rolls = [Roll("setup", name, step) for name, step in scenario.setup.items()]
    rolls += [
        played("rules", key, rule.table, rule.rounds.span if rule.rounds else None)
        for key, rule in scenario.rules.items()
        if rule.table
    ]
    led_to = {row.then for table in scenario.tables.values() for row in table.rows.values()}
    reached = {key for roll in rolls for key in scenario.tables_from(roll.step.table_id)}
    # Those that no row leads to come first; any that are still left lie on a loop.
    for key in sorted(scenario.tables, key=lambda key: key in led_to):
        if key not in reached:
            rolls.append(played("tables", key, key))
            reached.update(scenario.tables_from(key))
    return rolls


def groups_read(scenario: Scenario, step: Step) -> Iterable[str]:
    """A roll in play is made for some player, model or thing: the ones whose boxes it reads."""
    formulas = list(scenario.formulas_of(step))
    pers = [per_of(scenario, name) for formula in formulas for name in formula.own_names]
    if any(formula.has_groups for formula in formulas):
        pers.append("player")
    return dict.fromkeys(owner for per in pers for owner in owners_of(scenario, per))
