"""Where each suggested piece is, as a tape would measure it from the two nearest edges."""

from collections.abc import Sequence

from ...play.board.puzzle import edge_under
from ...play.board.shapes import Outline
from ..edition import Edition
from .marks import Marker
from .phrases import tape
from .scene import Scene

_LONGEST_NAME = 24


def measurements(edition: Edition, scene: Scene, names: Sequence[str]) -> list[str]:
    say, lines = edition.labels, []
    first_of: dict[int, str] = {}
    for mark in (mark for mark in scene.marks if not mark.fixed):
        head = mark.number
        is_teams = scene.geometry.board.pieces[mark.key].per == "team"
        if mark.seat in first_of and not is_teams:
            head = say("map_aside", text=head, aside=say("map_with", n=first_of[mark.seat]))
        elif mark.seat:
            first_of |= {} if is_teams else {mark.seat: mark.number}
            *named, by_seat = callings(edition, scene, names, mark.seat, by_team=is_teams)
            owner = next((name for name in named if len(name) <= _LONGEST_NAME), by_seat)
            head = say("map_aside", text=head, aside=owner)
        lines.append(
            say("map_measurement", head=head, text=_where(edition, scene.geometry.outline, mark))
        )
    return lines


def callings(
    edition: Edition, scene: Scene, names: Sequence[str], seat: int, *, by_team: bool
) -> list[str]:
    """A player's name, and their seat for where the name is too long; or their team."""
    if by_team:
        team = scene.geometry.seating.teams[seat - 1]
        return [edition.words.value("team", team)] if isinstance(team, str) else []
    return [*filter(None, names[seat - 1 : seat]), edition.labels("seat", n=seat)]


def _where(edition: Edition, outline: Outline, mark: Marker) -> str:
    say, blob = edition.labels, mark.blob
    across = ("west", blob.x) if 2 * blob.x <= outline.width else ("east", outline.width - blob.x)
    down = ("north", blob.y) if 2 * blob.y <= outline.depth else ("south", outline.depth - blob.y)
    if mark.stretch:
        (side, far), half = across if blob.half_width else down, blob.half_width + blob.half_depth
        return say(
            "map_tape_stretch",
            edge=say(f"edge_{edge_under(outline, blob)}"),
            start=tape(edition, far - half),
            end=tape(edition, far + half),
            side=say(f"map_letter_{side}"),
        )
    return ", ".join(
        say("map_tape", letter=say(f"map_letter_{side}"), length=tape(edition, far))
        for side, far in (across, down)
    )
