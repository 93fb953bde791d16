"""The row-by-row point sets, against measuring each point the slow way."""

import random
from fractions import Fraction

import pytest

from skirmishpress.play.board.grid import Grid, inside, near, nth_bit
from skirmishpress.play.board.polygon import turned_box
from skirmishpress.play.board.shapes import Blob, Ring, Triangle

GRID = Grid(step=2, columns=21, rows=16)
WIDTH, DEPTH = 40, 30


def points_of(bits):
    return {GRID.point(bit) for bit in range(GRID.columns * GRID.rows) if bits >> bit & 1}


def where(test):
    return {point for point in points_of(-1) if test(*point)}


def corners(blob):
    return [
        (blob.x + across, blob.y + down)
        for across in (-blob.half_width, blob.half_width)
        for down in (-blob.half_depth, blob.half_depth)
    ]


def between_cores(one, other):
    across = max(0, abs(one.x - other.x) - one.half_width - other.half_width)
    down = max(0, abs(one.y - other.y) - one.half_depth - other.half_depth)
    return across**2 + down**2


def to_segment(point, start, end):
    run, rise = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * run + (point[1] - start[1]) * rise
    share = min(1, max(0, Fraction(along, run * run + rise * rise)))
    return (point[0] - start[0] - share * run) ** 2 + (point[1] - start[1] - share * rise) ** 2


def any_blob(dice, x=0, y=0):
    if dice.random() < 0.5:
        return Blob(x, y, radius=dice.randint(0, 5))
    return Blob(x, y, dice.randint(0, 5), dice.randint(0, 5))


@pytest.mark.parametrize("seed", range(40))
def test_distances_between_boxes_and_circles(seed):
    dice = random.Random(seed)
    footprint, shape = any_blob(dice), any_blob(dice, dice.randint(0, 40), dice.randint(0, 30))
    reach = dice.randint(1, 15)
    limit = (reach + footprint.radius + shape.radius) ** 2

    def squared(x, y):
        return between_cores(footprint.moved_to(x, y), shape)

    assert points_of(near(GRID, footprint, shape, reach)) == where(
        lambda *at: squared(*at) <= limit
    )
    closer = near(GRID, footprint, shape, reach, True)
    assert points_of(closer) == where(lambda *at: squared(*at) < limit)


@pytest.mark.parametrize("seed", range(20))
def test_inside_and_near_a_ring(seed):
    dice = random.Random(seed)
    footprint, middle, reach = any_blob(dice), Blob(19, 14), dice.randint(1, 2)
    ring, rim = Ring(middle.grown(18), middle.grown(8)), footprint.radius

    def spans(x, y):
        moved = footprint.moved_to(x, y)
        far = max((a - 19) ** 2 + (b - 14) ** 2 for a, b in corners(moved))
        return between_cores(moved, middle), far

    def wholly(x, y):
        nearest, farthest = spans(x, y)
        return nearest >= (8 + rim) ** 2 and farthest <= (18 - rim) ** 2

    def close(x, y):
        nearest, farthest = spans(x, y)
        return nearest <= (18 + reach + rim) ** 2 and farthest >= (8 - reach - rim) ** 2

    assert points_of(inside(GRID, footprint, ring)) == where(wholly)
    assert points_of(near(GRID, footprint, ring, reach)) == where(close)


@pytest.mark.parametrize("corner", [(0, 0), (WIDTH, 0), (0, DEPTH), (WIDTH, DEPTH)])
@pytest.mark.parametrize("footprint", [Blob(0, 0), Blob(0, 0, radius=2), Blob(0, 0, 2, 1)])
def test_inside_and_near_a_triangle(corner, footprint):
    x, y = corner
    shape = Triangle(x, y, -24 if x else 24, -18 if y else 18)
    ends = (x + shape.across, y), (x, y + shape.down)
    board = Blob(WIDTH // 2, DEPTH // 2, WIDTH // 2, DEPTH // 2)
    on_board = inside(GRID, footprint, board)

    def room(point):
        # The long side is 30, so this is the distance in from it.
        return Fraction(24 * 18 - 18 * abs(point[0] - x) - 24 * abs(point[1] - y), 30)

    def wholly(*at):
        return all(room(point) >= footprint.radius for point in corners(footprint.moved_to(*at)))

    def close(*at):
        own = corners(footprint.moved_to(*at))
        limit = (5 + footprint.radius) ** 2
        return any(room(point) >= 0 or to_segment(point, *ends) <= limit for point in own)

    allowed = points_of(on_board)
    assert points_of(inside(GRID, footprint, shape) & on_board) == where(wholly) & allowed
    assert points_of(near(GRID, footprint, shape, 5) & on_board) == where(close) & allowed


def test_boxes_that_touch_do_not_overlap():
    overlapping = points_of(near(GRID, Blob(0, 0, 2, 2), Blob(10, 10, 2, 2), 0, True))
    assert overlapping == {(x, y) for x in (8, 10, 12) for y in (8, 10, 12)}


def test_two_points_cannot_share_a_place():
    assert points_of(near(GRID, Blob(0, 0), Blob(10, 10), 0, True)) == {(10, 10)}


def test_each_set_bit_can_be_picked():
    positions = [3, 4, 64, 65, 700, 9000]
    bits = sum(1 << position for position in positions)
    assert [nth_bit(bits, n) for n in range(6)] == positions


def sides_of(points):
    return list(zip(points, [*points[1:], points[0]], strict=True))


def is_within(point, outline):
    return all(
        (end[0] - start[0]) * (point[1] - start[1]) >= (end[1] - start[1]) * (point[0] - start[0])
        for start, end in sides_of(outline)
    )


@pytest.mark.parametrize("seed", range(12))
def test_inside_and_near_a_turned_box(seed):
    dice = random.Random(seed)
    footprint, reach = any_blob(dice), dice.randint(1, 6)
    shape = turned_box((20.3, 14.1), 31, 19, dice.randint(1, 179))
    # Exact, so that the slow way has no rounding of its own.
    outline = [(Fraction(x), Fraction(y)) for x, y in shape.corners]

    def box_at(x, y):
        first, second, third, fourth = corners(footprint.moved_to(x, y))
        return [first, third, fourth, second]

    def to_outline(points, other):
        sides = [side for side in sides_of(other) if side[0] != side[1]]
        return min((to_segment(one, *side) for one in points for side in sides), default=1e9)

    def is_inside(*at):
        box = box_at(*at)
        return all(is_within(one, outline) for one in box) and (
            to_outline(box, outline) >= footprint.radius**2
        )

    def is_near(*at):
        box = box_at(*at)
        gap = min(to_outline(box, outline), to_outline(outline, box))
        touches = any(is_within(one, outline) for one in box)
        touches |= any(between_cores(footprint.moved_to(*at), Blob(*one)) == 0 for one in outline)
        return touches or gap <= (reach + footprint.radius) ** 2

    assert points_of(inside(GRID, footprint, shape)) == where(is_inside)
    assert points_of(near(GRID, footprint, shape, reach)) == where(is_near)
