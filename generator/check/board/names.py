"""Names on a board that lead nowhere, and formulas that a map could not be drawn from."""

import re
from collections.abc import Iterator

from ...dice.tree import Across, Constant, Formula, Name, Operation, walk
from ...model.board import Board
from ...model.findings import Finding, did_you_mean
from ...model.lengths import unit_of
from ...model.loaded import LoadedScenario
from ...model.paths import KeyPath, find_all
from ...model.piece import LANDMARKS, Distance, Piece, targets_of
from ...model.scenario import Scenario
from ...model.step import EDGES
from ...model.step_kinds import Pickable
from ...model.zone import CORNERS

# Where, what is wrong, and what to try.
_Fault = tuple[KeyPath, str, str]


def name_findings(loaded: LoadedScenario, board: Board) -> Iterator[Finding]:
    scenario = loaded.scenario
    faults = [*_formulas(loaded, board), *_ids(board), *_zones(scenario, board)]
    for key, piece in board.pieces.items():
        faults += _piece(scenario, board, key, piece)
    for path, message, hint in faults:
        yield Finding(loaded.places.at(("board", *path)), "board", message, hint)


def _formulas(loaded: LoadedScenario, board: Board) -> Iterator[_Fault]:
    scenario = loaded.scenario
    readable = ["players", *scenario.let]
    for name, step in scenario.setup.items():
        if step.has_value and step.is_public and not step.is_by_seat:
            readable += [name] if step.repeat else [name, *scenario.further_values(step.table_id)]
    for path, formula in find_all(Formula, board):
        if formula.has_dice:
            yield path, "A board cannot roll dice.", "Roll in a setup step, and name that here."
        if any(isinstance(one, Across) and one.group != "player" for one in walk(formula.tree)):
            yield path, "A board can count and compare only across all the players.", ""
        for name in scenario.seat_values.intersection(formula.own_names):
            message = f"Each player has their own '{name}'."
            yield path, message, f"Try highest({name}) or total({name})."
        for name in formula.names:
            if name in scenario.names and name not in readable:
                hint = "A board can read players, let values, and steps settled before the battle."
                yield path, f"'{name}' is not one value that is known when the map is drawn.", hint
            elif name not in readable:
                symbols = [symbol for each in readable for symbol in scenario.symbols(each)]
                yield path, f"Nothing is called '{name}'.", did_you_mean(name, readable + symbols)
        yield from _comparisons(loaded, path, formula)
        if unit := unit_of(formula):
            factor, own = loaded.game.unit.factor_for(unit), loaded.game.unit.plural
            if factor is None:
                hint = "Convert it, or give game.yaml's unit a size, as in {one: hex, size: 30mm}."
                yield path, f"'{formula.written}' cannot be put into this game's unit, {own}.", hint
            elif factor != 1 and re.search(r"[-+−]|\bif\b", formula.written):
                message = f"It is unclear how much of '{formula.written}' is in {unit}."
                yield path, message, f"Give it in {own}."


def _comparisons(loaded: LoadedScenario, path: KeyPath, formula: Formula) -> Iterator[_Fault]:
    for node in walk(formula.tree):
        match node:
            case Operation(
                "==" | "!=",
                (Name(name), Constant(str(symbol))) | (Constant(str(symbol)), Name(name)),
            ):
                options = loaded.scenario.symbols(name)
                if symbol not in options and symbol not in loaded.dropped:
                    yield path, f"'{name}' can never be '{symbol}'.", did_you_mean(symbol, options)


def _ids(board: Board) -> Iterator[_Fault]:
    """A distance names what it is measured from, so no two such things can share a name."""
    targets = {name for piece in board.pieces.values() for name in piece.targets}
    for section, entries, taken in (
        ("zones", board.zones, LANDMARKS),
        ("pieces", board.pieces, (*LANDMARKS, *board.zones)),
    ):
        for key in entries:
            if key in taken and key in targets:
                message = f"A distance is measured from '{key}', but two things have that name."
                yield (section, key), message, "Give this one another id."


def _zones(scenario: Scenario, board: Board) -> Iterator[_Fault]:
    for key, zone in board.zones.items():
        if zone.piece and zone.piece not in board.pieces:
            message = f"There is no piece called '{zone.piece}'."
            yield ("zones", key, "piece"), message, did_you_mean(zone.piece, board.pieces)
        path = ("zones", key, "edge" if zone.edge else "corner")
        what: Pickable = "edges" if zone.edge else "corners"
        places = EDGES if zone.edge else CORNERS
        known = [*places, "every", "own", "rival", *scenario.roles, *scenario.teams]
        for name in (name for name in (*zone.edge, *zone.corner) if name not in known):
            yield path, f"'{name}' is none of the {what}, and no side.", did_you_mean(name, known)
        if set(zone.sides).intersection(known):
            yield from _own_edge(scenario, path, what)


def _own_edge(scenario: Scenario, path: KeyPath, what: Pickable = "edges") -> Iterator[_Fault]:
    if not scenario.picking_step(what):
        yield path, f"No step gives the players their own {what}.", f"Add one with pick: {what}."


def _piece(scenario: Scenario, board: Board, key: str, piece: Piece) -> Iterator[_Fault]:
    path, earlier = ("pieces", key), list(board.pieces)[: list(board.pieces).index(key)]
    orders = [name for name, step in scenario.setup.items() if step.order]
    stretches = [name for name in earlier if board.pieces[name].is_stretch]
    for field, named, known, what in (
        ("by", piece.by, orders, "step with order: players"),
        ("role", piece.role, [*scenario.roles, *scenario.teams], "role or team"),
        ("facing", piece.facing, stretches, "earlier stretch of edge"),
    ):
        if named and named not in known:
            message = f"There is no {what} called '{named}'."
            yield (*path, field), message, did_you_mean(named, known)
    if piece.per == "team" and not scenario.teams:
        yield (*path, "per"), "The scenario has no teams.", "Add teams: {id: label}."
    if piece.edge == "own":
        yield from _own_edge(scenario, (*path, "edge"))
    for name, distance in piece.keep.items():
        for target in targets_of(name, distance):
            yield from _target(scenario, board, key, target, distance, (*path, "keep", name))
        if distance.row:
            yield from _row(scenario, piece, distance.row, (*path, "keep", name, "row"))


def _target(
    scenario: Scenario, board: Board, key: str, target: str, distance: Distance, path: KeyPath
) -> Iterator[_Fault]:
    order, zone = list(board.pieces), board.zones.get(target)
    known = [*LANDMARKS, *board.zones, *order]
    if target not in known:
        message = f"There is nothing called '{target}' to measure from."
        yield path, message, did_you_mean(target, known)
    elif target in order[order.index(key) + 1 :]:
        yield path, f"'{target}' is placed later.", f"Give this distance to '{target}' instead."
    elif zone and zone.piece:
        yield path, f"'{target}' moves with a piece.", f"Measure from '{zone.piece}' instead."
    elif distance.inside and not zone:
        yield path, f"'{target}' is not a zone, so nothing can be inside it.", "Try within 3."
    elif distance.whose != "any" and not all(
        piece and (piece.per != "battle" or piece.role)
        for piece in (board.pieces[key], board.pieces.get(target))
    ):
        yield path, "'whose' needs both pieces to belong to players.", "Give each per: player."
    elif target == "own_edge":
        yield from _own_edge(scenario, path)


def _row(scenario: Scenario, piece: Piece, row: str, path: KeyPath) -> Iterator[_Fault]:
    counted = piece.count.written.strip().lower() if piece.count else ""
    step = scenario.setup.get(counted)
    if not step or not step.repeat or piece.per != "battle":
        yield path, "'row' needs the piece's count to be a repeat step, and nothing more.", ""
        return
    ids = [each.id for each in scenario.tables[step.repeat.table].rows.values() if each.id]
    if row not in ids:
        yield path, f"The table '{step.repeat.table}' has no row '{row}'.", did_you_mean(row, ids)
