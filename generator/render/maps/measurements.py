"""Where each piece on a map is, as a tape would measure it from the two nearest edges."""

from generator.play.board.puzzle import edge_under
from generator.play.board.shapes import Outline
from generator.render.edition import Edition
from generator.render.maps.marks import Mark
from generator.render.maps.phrases import tape


def measurement(edition: Edition, outline: Outline, mark: Mark, asides: list[str]) -> str:
    say, blob = edition.labels, mark.blob
    across = ("west", blob.x) if 2 * blob.x <= outline.width else ("east", outline.width - blob.x)
    down = ("north", blob.y) if 2 * blob.y <= outline.depth else ("south", outline.depth - blob.y)
    if mark.stretch:
        (side, far), half = across if blob.half_width else down, blob.half_width + blob.half_depth
        text = say(
            "map_tape_stretch",
            edge=say(f"edge_{edge_under(outline, blob)}"),
            start=tape(edition, far - half),
            end=tape(edition, far + half),
            side=say(f"map_letter_{side}"),
        )
    else:
        text = ", ".join(
            say("map_tape", letter=say(f"map_letter_{side}"), length=tape(edition, far))
            for side, far in (across, down)
        )
    number = str(mark.number)
    head = say("map_aside", text=number, aside=", ".join(asides)) if asides else number
    return say("map_headed", head=head, text=text)
