"""How many of something to print or bring, when the number may not be known yet."""

from contextlib import suppress

from ...dice.evaluate import Known, Unknown, evaluate
from ...dice.tree import Formula, FormulaError
from ...play.budget import TooManyError
from ...play.known import known_values
from ...play.odds.joint import JointOdds
from ..edition import Edition


def by_player_count(edition: Edition) -> list[Edition]:
    if "players" in edition.values:
        return [edition]
    counts = edition.scenario.player_counts
    return [edition.knowing(known_values(edition.loaded, count)) for count in counts]


def seat_count(edition: Edition) -> int:
    """Enough for the largest battle that this edition serves."""
    players = by_player_count(edition)[-1].values["players"]
    assert isinstance(players, int)
    return players


def greatest(edition: Edition, formula: Formula) -> int | None:
    """The most that a formula can come to, in any setup that agrees with what is known."""
    if not isinstance(value := edition.work_out(formula), Unknown):
        return value if isinstance(value, int) else 0
    joint = JointOdds(edition.loaded, edition.scenario.player_counts, settling="all")
    names = [name for name in ("players", *formula.names) if name in joint]
    known = {
        (name, edition.values[name])
        for name in names
        if name in edition.values and not isinstance(edition.values[name], Unknown)
    }
    try:
        setups = [Known(dict(values)) for values in joint.of(names) if known <= values]
    except TooManyError:
        return None
    results = []
    for setup in setups:
        # In a checked scenario, a sum fails only where its entry does not apply.
        with suppress(FormulaError):
            results.append(evaluate(formula.tree, setup) or 0)
    numbers = [result for result in results if isinstance(result, int)]
    return max(numbers) if numbers and numbers == results else None
