"""Goes through the board: its names, then its sizes and zones, then its pieces."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from ...dice.tree import FormulaError
from ...model.board import Board
from ...model.findings import Finding, InputError
from ...model.loaded import LoadedScenario
from ...model.zone import Zone
from ...play.board.cases import MAX_CASES, cases
from ...play.board.geometry import BoardGeometry
from ...play.board.inputs import names_read
from ...play.board.shapes import extent
from ...play.board.sizes import UndecidedError, size_for
from ...play.budget import TooManyError
from ...play.known import blaming
from ..context import CheckContext
from .names import name_findings
from .placing import in_words, placing_findings


def check(context: CheckContext) -> None:
    if board := context.scenario.board:
        context.add(*_findings(context.loaded, board))


def _findings(loaded: LoadedScenario, board: Board) -> Iterable[Finding]:
    try:
        # Each stage takes for granted what the one before it has checked.
        return (
            list(name_findings(loaded, board))
            or list(_limit_findings(loaded, board))
            or list(_size_and_zone_findings(loaded, board))
            or list(placing_findings(loaded, board))
        )
    except InputError as error:
        return error.findings
    except TooManyError:
        message = "A roll that the board depends on can fall in too many ways to follow."
        place = loaded.places.at(("board",), key=True)
        return [Finding(place, "limit", message, "Use fewer or smaller dice.")]


def _limit_findings(loaded: LoadedScenario, board: Board) -> Iterator[Finding]:
    """Every map and list of sizes goes through all the setups that the size depends on."""
    setups = cases(loaded, {}, names_read(board.sizes))
    if any(islice(setups, MAX_CASES, None)):
        message = f"The board's size can depend on at most {MAX_CASES:,} different setups."
        place = loaded.places.at(("board", "sizes"), key=True)
        yield Finding(place, "limit", message, "Let it read fewer or smaller rolls.")


def _size_and_zone_findings(loaded: LoadedScenario, board: Board) -> Iterator[Finding]:
    unchecked, names = dict(board.zones), names_read(board.sizes, board.zones)
    for values in islice(cases(loaded, {}, names), MAX_CASES):
        sized = size_for(loaded, values)
        if sized is None:
            message = f"No size applies with {in_words(loaded, values, names_read(board.sizes))}."
            hint = "Leave the 'if' off the last size."
            yield Finding(loaded.places.at(("board", "sizes"), key=True), "board", message, hint)
            return
        geometry = BoardGeometry(loaded, values, sized.outline)
        for key, zone in list(unchecked.items()):
            try:
                with suppress(UndecidedError), blaming(loaded, "board", "zones", key):
                    _try_zone(geometry, key, zone)
            except InputError as error:
                del unchecked[key]
                (found,) = error.findings
                message = f"With {in_words(loaded, values, names)}: {found.message}"
                yield Finding(found.place, found.code, message, found.hint)


def _try_zone(geometry: BoardGeometry, key: str, zone: Zone) -> None:
    if not geometry.holds(zone):
        return
    if zone.piece:
        if geometry.length(zone.inner) >= geometry.length(zone.radius):
            raise FormulaError("board", "These lengths leave the zone with no area.")
        return
    width, depth = geometry.outline
    for left, top, right, bottom in map(extent, geometry.zone(key)):
        # A circle is cut off at the edge, but a straight-sided zone is meant to fit.
        if not zone.radius and (min(left, top) < 0 or right > width or bottom > depth):
            raise FormulaError("board", "This zone sticks out over the edge of the board.")
