"""What one map shows, in the board's own measures, before any of it is put on paper."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from math import prod

from ...dice.evaluate import Unknown
from ...model.piece import Piece
from ...model.step import EDGES
from ...play.board.geometry import BoardGeometry
from ...play.board.inputs import map_inputs, names_read
from ...play.board.piece_sets import count, on_spots
from ...play.board.sizes import Sized, UndecidedError, possible_sizes
from ...play.board.suggest import Placed, Suggestion, suggest, suggest_around, with_rows
from ...play.known import known_values
from ...play.setup import Outcome
from ..edition import Edition
from .areas import Area, areas_of
from .marks import Marker, markers

_MOST_MAPS = 4
_EXAMPLE_SEED = "example"


@dataclass(frozen=True)
class Scene:
    geometry: BoardGeometry
    # The ways of coming to a board of this shape.
    sizes: tuple[Sized, ...]
    areas: tuple[Area, ...]
    marks: tuple[Marker, ...]
    # The kinds of piece that a seed should have placed, and could not.
    unplaced: tuple[str, ...]
    # The kinds of piece of which none were rolled.
    absent: tuple[str, ...]
    # The other sizes that the board may have, and whether the measurements hold there too.
    other_sizes: tuple[Sized, ...]
    carries_over: bool
    is_seeded: bool

    @property
    def keeps_its_size(self) -> bool:
        """The board is this size in every battle that the map is for."""
        sizes = self.geometry.board.sizes
        varies = not self.is_seeded and (len(sizes) > 1 or names_read(sizes))
        return not (varies or self.other_sizes or any(sized.size.text for sized in self.sizes))

    def is_taped(self, mark: Marker) -> bool:
        """Not an example on a rule sheet, a whole edge, or a lone piece on a landmark."""
        if not mark.piece.stays_on_its_spots:
            return self.is_seeded and mark.blob not in map(self.geometry.outline.edge, EDGES)
        first, *others = mark.piece.at or mark.piece.example
        is_plain = not (others or any(getattr(first, edge) for edge in EDGES))
        return not is_plain and (self.is_seeded or bool(mark.piece.at and self.keeps_its_size))


def as_drawn(
    edition: Edition, seed: str | None, outcomes: Mapping[str, Outcome] | None = None
) -> Edition:
    """With a player count and, if there is no seed, with nothing but the map's inputs and picks."""
    scenario, players = edition.scenario, edition.values.get("players")
    if seed is None:
        values = {name: edition.values.get(name, Unknown((name,))) for name in map_inputs(scenario)}
        picks = (name for name, step in scenario.setup.items() if step.pick)
        values |= {name: edition.values[name] for name in picks if name in edition.values}
    else:
        values = with_rows(edition.values, outcomes or {})
    fewest = scenario.player_counts[0]
    values |= known_values(edition.loaded, players if isinstance(players, int) else fewest)
    return Edition(edition.loaded, values, edition.as_written, edition.prefix)


def _shapes(edition: Edition) -> list[list[Sized]]:
    """The sizes that are still possible, with those of one shape together."""
    shapes: dict[object, list[Sized]] = {}
    for sized in possible_sizes(edition.loaded, edition.values, as_written=edition.as_written):
        shapes.setdefault(sized.outline, []).append(sized)
    return list(shapes.values())


def scenes_of(edition: Edition, seed: str | None, players: Sequence[Scene] = ()) -> list[Scene]:
    """One, unless what decides the board's shape also changes what is on it.

    For the referee, `players` are the scenes on the players' own sheet.
    """
    shapes, board = _shapes(edition), edition.scenario.board
    if not board or not shapes:
        return []
    open_names = {name for name in names_read(board.sizes) if _varies(name, chain(*shapes))}
    if open_names & names_read(board.zones, board.pieces):
        return [_scene(edition, [sizes], seed, players) for sizes in shapes[:_MOST_MAPS]]
    if seed is not None:
        # What fits the smallest board is the likeliest to fit the others.
        shapes.sort(key=lambda sizes: prod(sizes[0].outline))
    scene = _scene(edition, shapes, seed, players)
    if board.pieces and not scene.areas and not scene.marks:
        # With no zone or region to show, a map is worth its room only for an example placement.
        scene = _scene(edition, shapes, seed or _EXAMPLE_SEED, players)
        scene = replace(scene, is_seeded=seed is not None)
    return [scene] if scene.areas or scene.marks or not board.pieces else []


def _varies(name: str, sizes: Iterable[Sized]) -> bool:
    return len({sized.values.get(name) for sized in sizes}) > 1


def _scene(
    edition: Edition, shapes: list[list[Sized]], seed: str | None, players: Sequence[Scene]
) -> Scene:
    """Drawn on the first of the shapes."""
    sizes, others = shapes[0], tuple(chain(*shapes[1:]))
    agreed = {name: value for name, value in sizes[0].values.items() if not _varies(name, sizes)}
    values = {**edition.values, **agreed}
    geometry = BoardGeometry(edition.loaded, values, sizes[0].outline, edition.as_written)
    shown = {key: piece for key, piece in geometry.board.pieces.items() if geometry.shows(piece)}
    if seed is None:
        suggestion, absent = Suggestion(tuple(_on_given_spots(geometry, shown))), tuple[str, ...]()
    else:
        alike = (one for one in players if one.geometry.outline == geometry.outline)
        if kept := [Placed(mark.key, mark.seat, mark.blob) for one in alike for mark in one.marks]:
            suggestion = suggest_around(geometry, seed, kept)
        else:
            suggestion = suggest(geometry, seed, [other[0].outline for other in shapes[1:]])
        absent = tuple(key for key, piece in shown.items() if count(geometry, piece) == 0)
    left = geometry.board.left_to_players
    placed = [one for one in suggestion.pieces if one.key not in left]
    present = (key for key in shown if key not in absent)
    drawn = {key: tuple(one.blob for one in placed if one.key == key) for key in present}
    unplaced = tuple(key for key in suggestion.unplaced if key in shown.keys() - left)
    return Scene(
        geometry,
        tuple(sizes),
        tuple(areas_of(geometry, drawn)),
        tuple(markers(placed, shown, edition)),
        unplaced,
        absent,
        others,
        suggestion.carries_over,
        seed is not None,
    )


def _on_given_spots(geometry: BoardGeometry, pieces: Mapping[str, Piece]) -> Iterator[Placed]:
    for key, piece in pieces.items():
        if piece.at or (piece.example and not isinstance(geometry.holds(piece), Unknown)):
            with suppress(UndecidedError):
                blobs = on_spots(geometry, key)[: count(geometry, piece)]
                yield from (Placed(key, None, blob) for blob in blobs)
