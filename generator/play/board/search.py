"""Finds positions that keep every distance: at random from a seed, or by trying them all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count
from math import prod

from generator.dice.seeds import die
from generator.play.board.grid import nth_bit
from generator.play.board.puzzle import Item, Puzzle, grid_over
from generator.play.board.shapes import UNIT, Blob, Outline

ATTEMPTS = 40
# Positions tried before an exhaustive search gives up.
PATIENCE = 4000
# `check` searches with this seed, so that a placement which it found can always be found again.
SPARE_SEED = "spare"
_NATURAL = 2
_SAMPLES = 4
_MAX_COLUMNS = 250


class GaveUpError(Exception):
    """An exhaustive search ran out of patience."""


def tape_step(outline: Outline, unit: str) -> int:
    step = UNIT // 2 if unit == "in" else UNIT
    while max(outline) > step * _MAX_COLUMNS:
        step *= 2
    return step


def find_positions(
    outline: Outline, items: tuple[Item, ...], step: int, seed: str = SPARE_SEED
) -> list[Blob] | None:
    for finer in (step, step // 2):
        puzzle = Puzzle(outline, items, grid_over(outline, finer))
        if not all(puzzle.open_points):
            continue
        for tried in dict.fromkeys((seed, SPARE_SEED)):
            for attempt in range(ATTEMPTS):
                if (placed := _attempt(puzzle, tried, attempt)) is not None:
                    return placed
        try:
            if (placed := try_all(puzzle)) is not None:
                return placed
        except GaveUpError:
            continue
    return None


def try_all(puzzle: Puzzle) -> list[Blob] | None:
    """None means that no placement exists on the puzzle's grid."""
    tried = count()

    def extend(points: list[int], placed: list[Blob]) -> list[Blob] | None:
        if not points:
            return placed
        index = len(placed)
        for bit in _bits(points[0]):
            if next(tried) > PATIENCE:
                raise GaveUpError
            later = points[1:]
            if later and _can_swap(puzzle.items, index):
                later[0] &= -1 << bit
            further = [*placed, puzzle.at(index, bit)]
            left = puzzle.after(later, further)
            if left is not None and (found := extend(left, further)) is not None:
                return found
        return None

    return extend(puzzle.open_points, [])


def _can_swap(items: tuple[Item, ...], index: int) -> bool:
    """Whether this item and the next are alike, so that only one order of them need be tried."""
    pair = {index, index + 1}
    if any(item.facing in pair for item in items):
        return False
    bounds = [bound for item in items[index + 2 :] for bound in item.bounds]
    if any(len(pair.intersection(bound.items)) == 1 for bound in bounds):
        return False
    first, second = items[index : index + 2]
    if any(bound.most is not None and index in bound.items for bound in second.bounds):
        return False
    without = [b._replace(items=tuple(n for n in b.items if n != index)) for b in second.bounds]
    return first == second._replace(bounds=tuple(b for b in without if b.shapes or b.items))


def _bits(points: int) -> Iterator[int]:
    while points:
        yield (points & -points).bit_length() - 1
        points &= points - 1


def _attempt(puzzle: Puzzle, seed: str, attempt: int) -> list[Blob] | None:
    """The first attempts aim to look natural, and later ones to leave room for what follows."""
    rolls = count()

    def roll(sides: int) -> int:
        return die(seed, f"board.{attempt}", next(rolls), sides) - 1

    points, placed = puzzle.open_points, list[Blob]()
    for index, item in enumerate(puzzle.items):
        liked = points[0] & puzzle.clearly_within(index) if attempt < ATTEMPTS // 2 else 0
        free = liked or points[0]
        packing = attempt >= _NATURAL and puzzle.keeps_others_off(index)
        bits = _samples(free, roll, _SAMPLES * 2 if item.spread and not packing else _SAMPLES)
        if packing:
            # The ends of a region are where a piece rules least of it out.
            bits = chain(bits, (next(_bits(free)), free.bit_length() - 1))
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
