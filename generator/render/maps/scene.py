"""What one map shows, in the board's own measures, before any of it is put on paper."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from generator.dice.evaluate import Unknown
from generator.model.entry import title_of
from generator.play.board.inputs import map_inputs
from generator.play.board.kinds import count, on_spots
from generator.play.board.sizes import Sized, UndecidedError, possible_sizes
from generator.play.board.suggest import Placed, suggest, with_rows
from generator.play.board.survey import Survey
from generator.play.known import known_values
from generator.play.setup import Outcome
from generator.render.edition import Edition
from generator.render.maps.areas import Area, areas_of
from generator.render.maps.marks import Mark
from generator.render.markdown import typeset


@dataclass(frozen=True)
class Scene:
    survey: Survey
    # The ways of coming to a board of this shape.
    sizes: tuple[Sized, ...]
    areas: tuple[Area, ...]
    marks: tuple[Mark, ...]
    # The kinds of piece that a seed should have placed, and could not.
    unplaced: tuple[str, ...]
    # The kinds of piece of which none were rolled.
    absent: tuple[str, ...]


def as_drawn(
    edition: Edition, seed: str | None, outcomes: Mapping[str, Outcome] | None = None
) -> Edition:
    """With a player count and, if there is no seed, with nothing but the map's inputs."""
    scenario, players = edition.scenario, edition.values.get("players")
    if seed is None:
        values = {name: edition.values.get(name, Unknown((name,))) for name in map_inputs(scenario)}
    else:
        values = with_rows(edition.values, outcomes or {})
    fewest = scenario.player_counts[0]
    values |= known_values(edition.loaded, players if isinstance(players, int) else fewest)
    return Edition(edition.loaded, values, edition.as_written, edition.prefix)


def shapes_of(edition: Edition) -> list[list[Sized]]:
    """The sizes that are still possible, with those of one shape together."""
    shapes: dict[object, list[Sized]] = {}
    for sized in possible_sizes(edition.loaded, edition.values, as_written=edition.as_written):
        shapes.setdefault(sized.outline, []).append(sized)
    return list(shapes.values())


def scene_of(edition: Edition, sizes: list[Sized], seed: str | None) -> Scene:
    agreed = {
        name: value
        for name, value in sizes[0].values.items()
        if all(other.values.get(name) == value for other in sizes[1:])
    }
    values = {**edition.values, **agreed}
    survey = Survey(edition.loaded, values, sizes[0].outline, edition.as_written)
    pieces, absent = survey.board.pieces, list[str]()
    if seed is None:
        placed, unplaced = _on_given_spots(survey), list[str]()
    else:
        suggestion = suggest(survey, seed)
        placed = list(suggestion.pieces)
        unplaced = [key for key in suggestion.unplaced if survey.shows(pieces[key])]
        shown = [key for key, piece in pieces.items() if survey.shows(piece)]
        absent = [key for key in shown if count(survey, pieces[key]) == 0]
    drawn = {key: tuple(one.blob for one in placed if one.key == key) for key in pieces}
    marks = []
    for number, (key, seat, blob) in enumerate(placed, 1):
        piece = pieces[key]
        named = piece.is_stretch and len(drawn[key]) == 1
        name = typeset(title_of(key, piece.label)) if named else ""
        marks.append(Mark(key, number, seat, blob, bool(piece.at), piece.is_stretch, name))
    areas = [
        one for one in areas_of(survey, drawn) if one.section == "zones" or one.key not in absent
    ]
    return Scene(survey, tuple(sizes), tuple(areas), tuple(marks), tuple(unplaced), tuple(absent))


def _on_given_spots(survey: Survey) -> list[Placed]:
    placed = []
    for key, piece in survey.board.pieces.items():
        with suppress(UndecidedError):
            if survey.shows(piece):
                placed += [Placed(key, None, blob) for blob in on_spots(survey, key)]
    return placed
