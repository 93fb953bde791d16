"""A limit on tables that many steps and rules share, as each use is checked and printed anew."""

from ..context import CheckContext, StopCheckingError

MAX_ROWS_IN_USE = 20_000


def check(context: CheckContext) -> None:
    scenario, rows = context.scenario, 0
    uses = [(("setup", name), step.table_id) for name, step in scenario.setup.items()]
    uses += [(("rules", name), rule.table) for name, rule in scenario.rules.items()]
    for path, table in uses:
        rows += sum(1 + len(row.let) for row in scenario.rows_from(table))
        if rows > MAX_ROWS_IN_USE:
            message = f"Steps and rules can roll on at most {MAX_ROWS_IN_USE:,} rows between them."
            context.error(path, "limit", message, "Name a long table once, and use [[id]] for it.")
            raise StopCheckingError
