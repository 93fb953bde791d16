"""How many of something to print or bring, when the number may not be known yet."""

from generator.dice.tree import Formula
from generator.play.known import known_values
from generator.render.edition import Edition


def by_player_count(edition: Edition) -> list[Edition]:
    if "players" in edition.values:
        return [edition]
    counts = edition.scenario.player_counts
    return [edition.knowing(known_values(edition.loaded, count)) for count in counts]


def greatest(edition: Edition, formula: Formula) -> int | None:
    """The most that a formula can come to, given what is known."""
    values = [one.work_out(formula) or 0 for one in by_player_count(edition)]
    numbers = [value for value in values if isinstance(value, int)]
    return max(numbers) if numbers == values else None
