"""Addresses on the website. templates/site/scripts/engine/link.js reads and writes the same."""

from collections.abc import Mapping
from hashlib import sha256
from urllib.parse import quote, urlencode, urlsplit

from ..dice.evaluate import Unknown, Value
from ..dice.seeds import public_seed
from ..model.findings import Finding, InputError
from ..model.loaded import Places
from ..model.night import Club
from ..play.campaign.known import opponent_boxes, own_boxes
from ..play.night import Seated
from ..play.setup import Setup
from ..play.steps.pins import write_pin

MAX_ADDRESS = 300


def site_address(text: str) -> str:
    """The address of the site's folder, ending in a slash. Raises ValueError, worded for users."""
    written = text.strip()
    if len(written) > MAX_ADDRESS:
        raise ValueError(f"A site's address can have at most {MAX_ADDRESS} characters.")
    example = "such as https://example.org/club/"
    try:
        parts = urlsplit(written)
        host, _ = parts.hostname, parts.port
    except ValueError:
        host = None
    if not host or parts.scheme not in ("http", "https") or not written.isprintable():
        raise ValueError(f"'{written}' is not a web address. Give the whole of it, {example}")
    if "@" in parts.netloc:
        raise ValueError("Leave the user name and password out of the address: it gets printed.")
    if parts.query or parts.fragment or set(parts.netloc) & set(' \\<>"'):
        raise ValueError(f"Give the address of the site's folder alone, {example}")
    folder = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%:@+,=")
    return f"{parts.scheme}://{parts.netloc}{folder}/"


def club_address(club: Club, places: Places) -> str | None:
    try:
        return site_address(club.url) if club.url else None
    except ValueError as error:
        raise InputError(Finding(places.at(("url",)), "value", str(error))) from None


def setup_url(
    base: str, scenario_id: str, setup: Setup, *, as_written: bool, table: Mapping[str, str] = {}
) -> str:
    return site_address(base) + play_link(scenario_id, setup, table, as_written=as_written)


def play_link(scenario_id: str, setup: Setup, table: Mapping[str, str], *, as_written: bool) -> str:
    """Opens the play view, from the site's root. The part after # is never sent to the host."""
    fields = {"seed": public_seed(setup.seed)}
    fields |= {f"set.{name}": write_pin(setup.pins[name]) for name in sorted(setup.pins)}
    fields |= {flag: "1" for flag, on in (("quick", setup.quick), ("written", as_written)) if on}
    # The count is required and comes late, so that a link cut short is not a different setup.
    fields |= {**table, "players": str(setup.players), "check": _check(setup)}
    return f"{quote(scenario_id, safe='')}/play.html#{urlencode(fields, safe=',')}"


def table_fields(table: Seated, *, with_rosters: bool, as_written: bool = False) -> dict[str, str]:
    """What a night tells the phone: where this is, who sits there, and the boxes that it knows."""
    fields = {"night": str(table.night)} if table.night else {}
    fields |= {"table": str(table.number)}
    fields |= {f"p{seat}": name for seat, name in enumerate(table.names, 1)}
    seats, marks = range(len(table.players)), {True: "y", False: "n", None: "-"}
    own = [own_boxes(table, seat, as_written=as_written) if with_rosters else {} for seat in seats]
    for key in dict.fromkeys(key for boxes in own for key in boxes):
        fields[f"own.{key}"] = ",".join(str(boxes.get(key, "")) for boxes in own)
    rows = [[opponent_boxes(table, seat, other) for other in seats] for seat in seats]
    for key in dict.fromkeys(key for row in rows for boxes in row for key in boxes):
        fields[f"vs.{key}"] = ",".join("".join(marks[one.get(key)] for one in row) for row in rows)
    return fields


def _check(setup: Setup) -> str:
    """Lets the phone tell when its edition of the scenario rolls otherwise than the paper did."""
    lines = [
        f"{name}={_written(value)}"
        for name, value in setup.values.items()
        if value is not None and not isinstance(value, Unknown) and name not in setup.further_tables
    ]
    lines += [
        f"{name}:{_written(made.total)}"
        for name, outcome in setup.outcomes.items()
        for made in outcome.throws
    ]
    return sha256("\n".join(sorted(lines)).encode()).hexdigest()[:4]


def _written(value: Value) -> str:
    if isinstance(value, tuple):
        return write_pin(value)
    return str(int(value) if isinstance(value, bool) else value)
