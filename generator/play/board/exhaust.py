"""Settles whether a placement exists on a grid, by halving each piece's region in turn.

A point that is too near all of one piece's region, or too far from it, is struck from the regions
of the others. That rules out whole families of placements at once.
"""

from .grid import extent_of, lowest_bit, near
from .puzzle import Item, Puzzle
from .shapes import Blob


class GaveUpError(Exception):
    """The search ran out of patience."""


def exhaust(puzzle: Puzzle, patience: int) -> list[Blob] | None:
    """None means that there is no placement on the grid. Not for stretches of edge."""
    narrower = _Narrower(puzzle, patience)
    branches = [(list(puzzle.open_points), set(range(len(puzzle.items))))]
    while branches:
        regions, changed = branches.pop()
        if not narrower.narrow(regions, changed):
            continue
        boxes = [extent_of(puzzle.grid, region) for region in regions]
        if not any(box.half_width or box.half_depth for box in boxes):
            return [puzzle.at(index, lowest_bit(region)) for index, region in enumerate(regions)]
        index = max(range(len(boxes)), key=lambda n: max(boxes[n][2:4]))
        half = near(puzzle.grid, Blob(0, 0), _first_half(boxes[index]), 0)
        for part in (regions[index] & ~half, regions[index] & half):
            branches.append(([*regions[:index], part, *regions[index + 1 :]], {index}))
    return None


def _first_half(box: Blob) -> Blob:
    if box.half_width > box.half_depth:
        return box.moved_to(box.x - box.half_width, box.y)
    return box.moved_to(box.x, box.y - box.half_depth)


class _Narrower:
    def __init__(self, puzzle: Puzzle, patience: int) -> None:
        self.puzzle, self.patience, self.items = puzzle, patience, puzzle.items
        self.alike = {n for n in range(len(self.items) - 1) if _can_swap(self.items, n)}

    def narrow(self, regions: list[int], changed: set[int]) -> bool:
        """Shrinks the regions in place; False once one is empty."""
        while changed and all(regions):
            self.patience -= 1
            if self.patience < 0:
                raise GaveUpError
            index = min(changed)
            changed.remove(index)
            for other, left in enumerate(self._left_by(index, regions)):
                if regions[other] & ~left:
                    regions[other] &= left
                    changed.add(other)
        return all(regions)

    def _left_by(self, index: int, regions: list[int]) -> list[int]:
        puzzle, slack = self.puzzle, 2 * self.puzzle.slack
        box, own = extent_of(puzzle.grid, regions[index]), self.items[index].footprint
        corners = {
            own.moved_to(box.x + across, box.y + down)
            for across in (-box.half_width, box.half_width)
            for down in (-box.half_depth, box.half_depth)
        }
        left = []
        for other, item in enumerate(self.items):
            if other == index:
                left.append(self._within_reach(other, regions))
                continue
            # Too near each corner of the box is too near all of it, as the shapes are convex.
            too_near, least = -1, puzzle.clearance(index, other) - slack
            for corner in corners:
                too_near &= near(puzzle.grid, item.footprint, corner, least, True)
            tied = any(bound.most is not None and index in bound.items for bound in item.bounds)
            left.append(~too_near & (self._within_reach(other, regions) if tied else -1))
        # Of two pieces that are alike, the first takes the earlier point.
        if index in self.alike:
            left[index + 1] &= -1 << lowest_bit(regions[index])
        if index - 1 in self.alike:
            left[index - 1] &= (1 << regions[index].bit_length()) - 1
        return left

    def _within_reach(self, index: int, regions: list[int]) -> int:
        grid, item, points = self.puzzle.grid, self.items[index], -1
        for bound in item.bounds:
            if bound.most is not None and bound.items:
                reach, anywhere = bound.most + 2 * self.puzzle.slack, 0
                for shape in (*bound.shapes, *(self._swept(n, regions[n]) for n in bound.items)):
                    anywhere |= near(grid, item.footprint, shape, reach)
                points &= anywhere
        return points

    def _swept(self, index: int, region: int) -> Blob:
        """All that the piece could cover."""
        box, own = extent_of(self.puzzle.grid, region), self.items[index].footprint
        return Blob(*box[:2], box[2] + own.half_width, box[3] + own.half_depth, own.radius)


def _can_swap(items: tuple[Item, ...], index: int) -> bool:
    """Whether this item and the next are alike, so that only one order of them need be tried."""
    pair, (first, second) = {index, index + 1}, items[index : index + 2]
    later = [bound for item in items[index + 2 :] for bound in item.bounds]
    if any(len(pair.intersection(bound.items)) == 1 for bound in later):
        return False
    if any(bound.most is not None and index in bound.items for bound in second.bounds):
        return False
    without = [b._replace(items=tuple(n for n in b.items if n != index)) for b in second.bounds]
    return first == second._replace(bounds=tuple(b for b in without if b.shapes or b.items))
