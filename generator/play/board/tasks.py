"""The sets of pieces that must be placed to show that every setup can be."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from ...model.board import Board
from ...model.loaded import LoadedScenario
from ...model.piece import Piece
from ...model.step_kinds import Pickable
from ..budget import TooManyError
from ..steps.repeat import rows_of
from .cases import MAX_CASES, Values, cases, steps_behind
from .geometry import BoardGeometry
from .inputs import names_read
from .piece_sets import PieceSet, piece_set, repeat_of
from .shapes import Outline
from .sizes import possible_sizes, size_for

MAX_TASKS = 200


class Task(NamedTuple):
    outline: Outline
    kinds: tuple[PieceSet, ...]
    # The first setup that gives these pieces.
    values: Values


def distinct_tasks(loaded: LoadedScenario, board: Board) -> tuple[list[Task], bool]:
    """Also says whether every setup was followed."""
    reads = {key: sorted(_reads(loaded, board, piece)) for key, piece in board.pieces.items()}
    every_setup = _setups(loaded, board, {name for names in reads.values() for name in names})
    try:
        setups = list(islice(every_setup, MAX_CASES + 1))
    except TooManyError:
        # Each roll of a repeat multiplies the rows that its pieces can come from.
        if not any(map(repeat_of, board.pieces.values())):
            raise
        return [], False
    # Kinds are slow to compare, so each different one gets a number.
    numbered: dict[PieceSet | None, int] = {}
    by_inputs: dict[object, int] = {}
    firsts: dict[tuple[Outline, tuple[int, ...]], Values] = {}
    for outline, values in setups[:MAX_CASES]:
        numbers = []
        for key, names in reads.items():
            inputs = (key, outline, *map(values.get, names))
            if (number := by_inputs.get(inputs)) is None:
                found = piece_set(BoardGeometry(loaded, values, outline), key)
                number = by_inputs[inputs] = numbered.setdefault(found, len(numbered))
            numbers.append(number)
        firsts.setdefault((outline, tuple(numbers)), values)
    listed = list(numbered)
    tasks = [
        Task(outline, tuple(filter(None, (listed[number] for number in numbers))), values)
        for (outline, numbers), values in firsts.items()
    ]
    return tasks, len(setups) <= MAX_CASES


def _setups(
    loaded: LoadedScenario, board: Board, names: set[str]
) -> Iterator[tuple[Outline, Values]]:
    sized_by = names_read(board.sizes)
    if steps_behind(loaded.scenario, sized_by).keys() & steps_behind(loaded.scenario, names):
        for values in cases(loaded, {}, sized_by | names):
            if sized := size_for(loaded, values):
                yield sized.outline, values
        return
    # Battlefields of one shape need be followed only once.
    starts: dict[tuple[Outline, object], Values] = {}
    for sized in islice(possible_sizes(loaded, {}), MAX_CASES):
        starts.setdefault((sized.outline, sized.values["players"]), sized.values)
    for (outline, _), start in starts.items():
        yield from ((outline, values) for values in cases(loaded, start, names))


def _reads(loaded: LoadedScenario, board: Board, piece: Piece) -> set[str]:
    zones = tuple(zone for key, zone in board.zones.items() if key in piece.targets)
    names = {"players", *names_read(piece, zones)}
    if repeat := repeat_of(piece):
        names.add(rows_of(repeat))
    sides = {side for zone in zones for side in zone.sides}
    by_edge = "own_edge" in piece.targets or piece.edge == "own"
    needed: dict[Pickable, object] = {
        "edges": by_edge or any(zone.sides and zone.edge for zone in zones),
        "corners": any(zone.sides and zone.corner for zone in zones),
        "roles": ((by_edge or sides) and piece.role) or sides & loaded.scenario.roles.keys(),
        "teams": any(board.pieces[key].per == "team" for key in piece.targets & board.pieces.keys())
        or piece.per == "team"
        or sides - {"own"},
    }
    steps = [what for what, is_needed in needed.items() if is_needed]
    names.update(map(loaded.scenario.picking_step, steps))
    return names


def hardest(tasks: Collection[Task]) -> list[Task]:
    """Leaves out each that is another with some pieces taken away. Stops past MAX_TASKS."""
    kept: dict[object, list[Task]] = {}
    for task in sorted(tasks, key=lambda task: -sum(len(one.members) for one in task.kinds)):
        if sum(map(len, kept.values())) > MAX_TASKS:
            break
        others = kept.setdefault((task.outline, task.values["players"]), [])
        if not any(_is_part_of(task, other) for other in others):
            others.append(task)
    chosen = {id(task) for others in kept.values() for task in others}
    return [task for task in tasks if id(task) in chosen]


def _is_part_of(task: Task, other: Task) -> bool:
    larger = {one.key: one for one in other.kinds}
    for one in task.kinds:
        twin = larger.get(one.key)
        size = len(one.members)
        if not twin or one[1:] != (twin.footprint, twin.members[:size], twin.spots[:size]):
            return False
    sizes = {one.key: len(one.members) for one in task.kinds}
    # With fewer pieces to be near to, a piece can be harder to place.
    return all(
        sizes.get(target, 0) == len(larger[target].members)
        for one in task.kinds
        for member in one.members
        for limit in member.limits
        for target in limit.kinds
        if limit.most is not None and target != one.key and target in larger
    )
