"""A board that cannot be drawn, or pieces that cannot be placed, in some setup that can come up."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from generator.check.board_names import name_findings
from generator.check.board_placing import in_words, placing_findings
from generator.dice.tree import FormulaError
from generator.model.findings import Finding, InputError
from generator.model.loaded import Loaded
from generator.model.zone import Zone
from generator.play.board.cases import MAX_CASES, cases
from generator.play.board.inputs import names_read
from generator.play.board.shapes import extent
from generator.play.board.sizes import UndecidedError, size_for
from generator.play.board.survey import Survey
from generator.play.known import blaming


def findings(loaded: Loaded) -> Iterable[Finding]:
    if loaded.scenario.board is None:
        return []
    try:
        # Each stage takes for granted what the one before it has checked.
        return (
            list(name_findings(loaded))
            or list(_limit_findings(loaded))
            or list(_size_and_zone_findings(loaded))
            or list(placing_findings(loaded))
        )
    except InputError as error:
        return error.findings


def _limit_findings(loaded: Loaded) -> Iterator[Finding]:
    """Every map and list of sizes goes through all the setups that the size depends on."""
    assert loaded.scenario.board
    setups = cases(loaded, {}, names_read(loaded.scenario.board.sizes))
    if any(islice(setups, MAX_CASES, None)):
        message = f"The board's size can depend on at most {MAX_CASES:,} different setups."
        place = loaded.places.at(("board", "sizes"), key=True)
        yield Finding(place, "limit", message, "Let it read fewer or smaller rolls.")


def _size_and_zone_findings(loaded: Loaded) -> Iterator[Finding]:
    board = loaded.scenario.board
    assert board
    unchecked, names = dict(board.zones), names_read(board.sizes, board.zones)
    for values in islice(cases(loaded, {}, names), MAX_CASES):
        sized = size_for(loaded, values)
        if sized is None:
            message = f"No size applies with {in_words(loaded, values, names_read(board.sizes))}."
            hint = "Leave the 'if' off the last size."
            yield Finding(loaded.places.at(("board", "sizes"), key=True), "board", message, hint)
            return
        survey = Survey(loaded, values, sized.outline)
        for key, zone in list(unchecked.items()):
            try:
                with suppress(UndecidedError), blaming(loaded, "board", "zones", key):
                    _try_zone(survey, key, zone)
            except InputError as error:
                del unchecked[key]
                (found,) = error.findings
                message = f"With {in_words(loaded, values, names)}: {found.message}"
                yield Finding(found.place, found.code, message, found.hint)


def _try_zone(survey: Survey, key: str, zone: Zone) -> None:
    if not survey.holds(zone):
        return
    if zone.piece:
        if survey.length(zone.inner) >= survey.length(zone.radius):
            raise FormulaError("board", "These lengths leave the zone with no area.")
    elif not zone.radius:
        # A circle is cut off at the edge, but a straight-sided zone is meant to fit.
        for left, top, right, bottom in map(extent, survey.zone(key)):
            if min(left, top) < 0 or right > survey.outline.width or bottom > survey.outline.depth:
                raise FormulaError("board", "This zone sticks out over the edge of the board.")
    else:
        survey.zone(key)
