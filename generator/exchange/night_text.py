"""The file of a campaign's next night: its tables spelt out, and a place for each result."""

from collections.abc import Iterator, Sequence

from ..load.night import NightFile
from ..model.night import Offer
from ..play.seating.plan import NightPlan
from .yaml_text import flow, scalar

_OPENING = """\
# Afterwards, write win, draw or loss beside each name, or what the slip's stub holds, such as
# {result: win, points: 3}. A table whose battle file is in the folder `battles` needs neither.
date:
notice:

# At the door, name whoever has dropped out or come late, and run `night` with --changed.
"""


def night_text(file: NightFile, plan: NightPlan, absent: Sequence[str] = ()) -> str:
    night = file.night
    lines = [f"absent: {flow(list(absent))}" if absent else "absent:", "late:", "", "tables:"]
    for table in plan.tables:
        first, *others = _lines(_offer(table.offer, table.board) | {"players": table.names})
        lines += [f"  - {first}  # Table {table.number}", *(f"    {line}" for line in others)]
        lines += ["    results:", *(f"      {scalar(name)}:" for name in table.names)]
    lines += _lines({"byes": [roster.name for roster in plan.byes]})
    offers = [
        one if one.keys() - {"scenario"} else one["scenario"]
        for one in map(_offer, night.scenarios)
    ]
    # Or else a later change to the campaign could move someone who was seated at the door.
    lines += ["", "# What a change at the door can use."]
    lines += _lines({"scenarios": offers, "most_tables": night.most_tables, "boards": night.boards})
    return _OPENING + "\n".join(lines) + "\n"


def _offer(offer: Offer, board: str = "") -> dict[str, object]:
    battlefield = "" if "battlefield" in offer.set else offer.battlefield or board
    quick = "" if offer.quick is None else offer.quick
    keys = {
        "scenario": offer.scenario,
        "battlefield": battlefield,
        "quick": quick,
        "set": offer.set,
    }
    return {key: value for key, value in keys.items() if value or value is False}


def _lines(keys: dict[str, object]) -> Iterator[str]:
    return (f"{key}: {flow(value)}" for key, value in keys.items() if value or value is False)
