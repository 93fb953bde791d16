"""The file of a campaign's next night: its tables spelt out, and a place for each result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..load.night import NightFile
from ..model.battle import Typed
from ..model.names import name_key
from ..model.night import Attendee, Offer
from ..play.seating.plan import NightPlan
from .yaml_text import flow, scalar

_OPENING = """\
# Afterwards, write win, draw or loss beside each name, or what the slip's stub holds, such as
# {result: win, points: 3}. A table whose battle file is in the folder `battles` needs neither.
date:
notice:

# At the door, name whoever has dropped out or come late, and run `night` with --changed.
"""


@dataclass(frozen=True)
class TableLines:
    number: int
    # Its scenario first.
    keys: dict[str, object]
    names: list[str]


def night_text(file: NightFile, plan: NightPlan, absent: Sequence[str] = ()) -> str:
    night = file.night
    lines = [f"absent: {flow(list(absent))}" if absent else "absent:", "late:", "", "tables:"]
    tables = [TableLines(t.number, offer_keys(t.offer, t.board), t.names) for t in plan.tables]
    lines += tables_text(tables, {})
    lines += _lines({"byes": [roster.name for roster in plan.byes]})
    offers = list(map(short_offer, night.scenarios))
    # Or else a later change to the campaign could move someone who was seated at the door.
    lines += ["", "# What a change at the door can use."]
    lines += _lines({"scenarios": offers, "most_tables": night.most_tables, "boards": night.boards})
    return _OPENING + "\n".join(lines) + "\n"


def tables_text(tables: Sequence[TableLines], results: Mapping[str, Typed]) -> Iterator[str]:
    """The lines under `tables`. `results` are by `name_key`."""
    expected = 1
    for table in tables:
        number = table.number if table.number != expected else None
        first, *others = _lines(table.keys | {"number": number, "players": table.names})
        yield f"  - {first}  # Table {table.number}"
        yield from (f"    {line}" for line in (*others, "results:"))
        for name in table.names:
            result = results.get(name_key(name))
            yield f"      {scalar(name)}:{f' {flow(result)}' if result else ''}"
        expected = table.number + 1


def attendee_keys(one: Attendee) -> object:
    """Their name alone, if that is all there is to say."""
    keys = one.model_dump(exclude_defaults=True)
    return keys if keys.keys() - {"name"} else one.name


def short_offer(offer: Offer) -> object:
    keys = offer_keys(offer)
    return keys if keys.keys() - {"scenario"} else offer.scenario


def offer_keys(offer: Offer, board: str = "") -> dict[str, object]:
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
