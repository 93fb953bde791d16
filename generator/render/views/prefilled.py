"""Fills a slip in with what the rosters and the campaign know already."""

from dataclasses import replace

from ...play.campaign.known import opponent_boxes, own_boxes
from ...play.night import Seated
from ..edition import Edition
from .boxes import Box, BoxGrid
from .heading import dotted
from .slip import Slip

_NO_BOX = "–"


def model_rows(table: Seated, edition: Edition) -> list[list[str]]:
    """By seat."""
    say = edition.labels
    return [
        [f"{one.name} ({say(f'away_{one.away}')})" if one.away else one.name for one in own.models]
        for own in table.players
    ]


def with_known(slip: Slip, table: Seated, seat: int, edition: Edition) -> Slip:
    known = own_boxes(table, seat, as_written=edition.as_written)
    values = {f"record.{key}": str(number) for key, number in known.items()}
    ratings = edition.values.get("rating")
    if isinstance(ratings, tuple) and isinstance(ratings[seat], int):
        values["setup.rating"] = str(ratings[seat])

    def filled(boxes: list[Box]) -> list[Box]:
        return [replace(box, value=values.get(box.entry, "")) for box in boxes]

    rating = table.players[seat].rating
    return replace(
        slip,
        rating="" if rating is None else edition.labels("rating_of", n=rating),
        in_battle=filled(slip.in_battle),
        afterwards=filled(slip.afterwards),
        opponents=[_opponents(grid, table, seat, edition) for grid in slip.opponents],
    )


def _opponents(grid: BoxGrid, table: Seated, seat: int, edition: Edition) -> BoxGrid:
    rows, cells, say = [], {}, edition.labels
    others = [other for other in range(len(table.players)) if other != seat]
    for row, other in enumerate(others):
        known, have_met = opponent_boxes(table, seat, other), table.met.get((seat, other))
        note = "" if have_met is None else say("met_before" if have_met else "never_met")
        rows.append(dotted(table.names[other], note))
        for key, box in edition.scenario.record.items():
            if key in known:
                cells[row, f"record.{key}"] = say("known_yes") if known[key] else _NO_BOX
            elif box.condition and not any(known.values()) and known:
                empty = edition.knowing(dict.fromkeys(known))
                cells |= {} if empty.applies(box) else {(row, f"record.{key}"): _NO_BOX}
    return replace(grid, rows=tuple(rows), filled=cells)
