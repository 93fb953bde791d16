"""Finds positions that keep every distance, at random from a seed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count
from math import prod

from ...dice.seeds import die
from ...model.units import Unit
from .exhaust import GaveUpError, exhaust
from .grid import lowest_bit, nth_bit
from .puzzle import Item, Puzzle, grid_over
from .shapes import UNIT, Blob, Outline

_ATTEMPTS = 30
_NATURAL = 2
_SAMPLES = 4
_PATIENCE = 600
_MAX_COLUMNS = 250


def tape_step(outline: Outline, unit: Unit) -> int:
    step = {"in": UNIT // 2, "ft": UNIT // 4}.get(unit.name, UNIT)
    while max(outline) > step * _MAX_COLUMNS:
        step *= 2
    return step


def find_positions(
    outline: Outline, items: tuple[Item, ...], step: int, seed: str
) -> Sequence[Blob] | None:
    puzzle = Puzzle(outline, items, grid_over(outline, step))
    if (placed := _at_random(puzzle, seed, range(_NATURAL))) is not None:
        return placed
    # This is remembered, so a batch of sheets does not struggle with the same pieces each time.
    spare = any_positions(outline, items, step)
    return spare and (_at_random(puzzle, seed, range(_NATURAL, _ATTEMPTS)) or spare)


@lru_cache(maxsize=256)
def any_positions(outline: Outline, items: tuple[Item, ...], step: int) -> Sequence[Blob] | None:
    """Tries harder, on a finer grid too. It takes no seed, so what `check` finds stays found."""
    for spacing in (step, step // 2):
        puzzle = Puzzle(outline, items, grid_over(outline, spacing))
        placed = _at_random(puzzle, "", range(_ATTEMPTS))
        if placed is None and not any(item.edges for item in items):
            with suppress(GaveUpError):
                placed = exhaust(puzzle, _PATIENCE)
        if placed is not None:
            return tuple(placed)
    return None


def _at_random(puzzle: Puzzle, seed: str, attempts: range) -> list[Blob] | None:
    tried = (_attempt(puzzle, seed, n) for n in attempts if all(puzzle.open_points))
    return next((placed for placed in tried if placed is not None), None)


def _attempt(puzzle: Puzzle, seed: str, attempt: int) -> list[Blob] | None:
    """The first attempts aim to look natural, and later ones to leave room for what follows."""
    rolls = count()

    def roll(sides: int) -> int:
        return die(seed, f"board.{attempt}", next(rolls), sides) - 1

    points, placed = puzzle.open_points, list[Blob]()
    for index, item in enumerate(puzzle.items):
        liked = points[0] & puzzle.clearly_within(index) if attempt < _ATTEMPTS // 2 else 0
        free = liked or points[0]
        packing = attempt >= _NATURAL and puzzle.keeps_others_off(index)
        bits = _samples(free, roll, _SAMPLES * 2 if item.spread and not packing else _SAMPLES)
        if packing:
            # The ends of a region are where a piece rules least of it out.
            bits = chain(bits, (lowest_bit(free), free.bit_length() - 1))
        options: Iterable[Blob] = (puzzle.at(index, bit) for bit in bits)
        if item.spread and not packing:
            others = [*placed, *puzzle.obstacles(index)]
            options = sorted(options, key=lambda blob: -_loneliness(blob, others))
        leaving = ((blob, puzzle.after(points[1:], [*placed, blob])) for blob in options)
        possible = ((blob, left) for blob, left in leaving if left is not None)
        if packing:
            best = max(possible, key=lambda one: prod(map(int.bit_count, one[1])), default=None)
        else:
            best = next(possible, None)
        if best is None:
            return None
        placed.append(best[0])
        points = best[1]
    return placed


def _samples(points: int, roll: Callable[[int], int], wanted: int) -> Iterator[int]:
    for _ in range(min(wanted, points.bit_count())):
        bit = nth_bit(points, roll(points.bit_count()))
        points ^= 1 << bit
        yield bit


def _loneliness(blob: Blob, others: Sequence[Blob]) -> int:
    return min(((blob.x - one.x) ** 2 + (blob.y - one.y) ** 2 for one in others), default=0)
