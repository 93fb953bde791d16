"""Tries to place the pieces in every setup that can come up, and says why where it cannot."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from ...codes import Code
from ...model.board import Board
from ...model.findings import Finding
from ...model.loaded import LoadedScenario
from ...model.piece import MAX_PIECES
from ...play.board.cases import Values
from ...play.board.geometry import BoardGeometry
from ...play.board.impossible import impossible
from ...play.board.inputs import names_read
from ...play.board.piece_sets import PieceSet, on_spots, piece_sets
from ...play.board.puzzle import Item, first_breach, items_of
from ...play.board.search import any_positions, tape_step
from ...play.board.shapes import UNIT, Blob, Outline
from ...play.board.tasks import MAX_TASKS, Task, distinct_tasks, hardest
from ...play.wording import value_in_words

# A search that fails takes a moment, so each player count stops after this many.
_MOST_FAILURES = 2


def placing_findings(loaded: LoadedScenario, board: Board) -> Iterator[Finding]:
    every_task, complete = distinct_tasks(loaded, board)
    # Pieces that the rules fix need no search, so they are tried in every setup.
    clashing = (task for task in every_task if _clash(task.outline, task.kinds))
    if first := next(clashing, None):
        yield from filter(None, [_try(loaded, first)])
        return
    tasks = hardest([task for task in every_task if not all(one.spots for one in task.kinds)])
    if not complete or len(tasks) > MAX_TASKS:
        message = "The pieces can turn out in too many ways to try them all; some were not tried."
        place = loaded.places.at(("board", "pieces"), key=True)
        yield Finding(place, "placement-not-found", message, severity="warning")
    failures: Counter[object] = Counter()
    reported: set[object] = set()
    for task in tasks[:MAX_TASKS]:
        players = task.values["players"]
        if failures[players] < _MOST_FAILURES and (found := _try(loaded, task)):
            failures[players] += 1
            if (subject := (found.place, found.code, players)) not in reported:
                reported.add(subject)
                yield found


def in_words(loaded: LoadedScenario, values: Values, names: Collection[str]) -> str:
    """One setup, as far as these names go."""
    scenario, noun = loaded.scenario, loaded.game.nouns.player
    parts = [f"{values['players']} {noun.one if values['players'] == 1 else noun.plural}"]
    parts += [
        f"{name} = {value_in_words(values[name])}"
        for name in scenario.setup_names
        if name in names and values.get(name)
    ]
    return ", ".join(parts)


def _try(loaded: LoadedScenario, task: Task) -> Finding | None:
    geometry = BoardGeometry(loaded, task.values, task.outline)
    board, outline, sets = geometry.board, task.outline, task.kinds

    def finding(key: str, code: Code, problem: str, hint: str, *involved: str) -> Finding:
        names = names_read(board.sizes, tuple(board.pieces[one] for one in (key, *involved)))
        width, depth = (f"{side / UNIT:g}" for side in outline)
        where = f"{in_words(loaded, geometry.values, names)} and a {width} x {depth} board"
        place = loaded.places.at(("board", "pieces", key), key=True)
        return Finding(place, code, f"With {where}, {problem}.", hint)

    if sum(len(one.members) for one in sets) > MAX_PIECES:
        problem = f"there are more than {MAX_PIECES} pieces"
        return finding(sets[-1].key, "limit", problem, "Leave some off the map.")
    items = items_of(board, outline, sets)
    if key := _bad_spots(geometry, sets):
        problem = f"a spot for '{key}' is off the board, on another piece or breaks a distance"
        fixed = (one.key for one in sets if one.spots)
        return finding(key, "board", problem, "Move the spot.", *fixed)
    step = tape_step(outline, loaded.game.unit)
    if any_positions(outline, items, step) is not None:
        return None
    if group := impossible(outline, items, step):
        problem = f"it is impossible to place {_counted(items, group)}"
        hint = "Loosen a distance, place fewer pieces or use a larger board."
        return finding(group[-1], "placement-impossible", problem, hint, *group)
    keys = list(dict.fromkeys(item.key for item in items))
    problem = f"no way was found to place {_counted(items, keys)}, though one may exist"
    hint = "Such a setup gets no suggested positions. Loosen a distance to be sure."
    found = finding(keys[-1], "placement-not-found", problem, hint, *keys)
    return replace(found, severity="warning")


def _clash(outline: Outline, sets: tuple[PieceSet, ...]) -> str | None:
    """A kind whose spot is off the board or on another."""
    fixed = [(one.key, spot) for one in sets for spot in one.spots]
    loose = tuple(Item(key, spot.moved_to(0, 0), ()) for key, spot in fixed)
    breach = first_breach(outline, loose, [spot for _, spot in fixed])
    return None if breach is None else fixed[breach][0]


def _bad_spots(geometry: BoardGeometry, sets: tuple[PieceSet, ...]) -> str | None:
    """A kind whose spots, as the file gives them, do not keep the rules."""
    if key := _clash(geometry.outline, sets):
        return key
    if not any(geometry.board.pieces[one.key].example and not one.spots for one in sets):
        return None
    # The other examples are drawn only on maps that show no picked edges.
    edges = geometry.loaded.scenario.picking_step("edges")
    unpicked, _ = piece_sets(replace(geometry, values={**geometry.values, edges: None}))
    items, examples = items_of(geometry.board, geometry.outline, unpicked), list[Blob]()
    for one in (one for one in unpicked if not one.spots):
        spots = on_spots(geometry, one.key)[: len(one.members)]
        examples += spots
        if len(spots) < len(one.members):
            break
    breach = first_breach(geometry.outline, items, examples)
    return None if breach is None else items[breach].key


def _counted(items: tuple[Item, ...], keys: Collection[str]) -> str:
    return " and ".join(f"{sum(item.key == key for item in items)} of '{key}'" for key in keys)
