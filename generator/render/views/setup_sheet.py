"""The setup sheet: what was rolled, what is left to settle, and what is left for later."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass

import segno
from markupsafe import Markup

from ...play.known import fault
from ...play.night import Seated
from ...play.setup import Setup
from ...play.steps.pins import write_pin
from ..edition import Edition
from ..links import setup_url, table_fields
from ..pdf.document import Paper
from .added_rules import added_rules
from .cutouts import cutouts
from .heading import Heading, heading
from .in_play import live
from .passages import Passages
from .props import props
from .rule_sheet import players_line
from .setup_layout import Seat, SetupLayout
from .setup_steps import LATER, StepLines

# A longer one makes squares too small for a phone to read.
_LONGEST_ADDRESS = 600
# A longer address gets a larger code, as finer squares than these blur in a photocopy.
_QR_MODULE_MM, _LEAST_QR_MM = 0.38, 21
# In letters, of a name that the narrowest column can hold on one line.
_LONGEST_UNBROKEN = 20


@dataclass(frozen=True)
class SetupSheet(SetupLayout):
    heading: Heading
    seed: str
    remake: str
    qr_code: Markup
    address: str
    has_marks: bool


def setup_sheet(
    edition: Edition,
    setup: Setup,
    *,
    paper: Paper,
    large_print: bool = False,
    names: Sequence[str] = (),
    url: str | None = None,
    details: Sequence[str] = (),
    table: Seated | None = None,
) -> SetupSheet:
    """The edition must know the setup's values."""
    labels, passages = edition.labels, Passages.unlinked(edition)
    numbered = [labels("seat", n=seat) for seat in range(1, setup.players + 1)]
    unbroken = [
        name.replace(" ", "\u00a0") if len(name) <= _LONGEST_UNBROKEN else name
        for name in names or numbered
    ]
    lines = StepLines(passages, setup, unbroken)
    steps = lines.all()
    url = None if edition.for_referee else url
    address = _address(url, edition, setup, table) if url else ""
    qr_code, qr_mm = _qr_code(edition, address) if address else (Markup(), 0)
    to_bring = props(edition)
    to_cut = (
        [] if edition.for_referee else [one.title for one in cutouts(edition) if one.is_cut_out]
    )
    added = added_rules(edition, elsewhere=labels("see_rule_sheet"))
    return SetupSheet(
        heading=heading(
            edition,
            labels("referee" if edition.for_referee else "setup_sheet"),
            *details,
            players_line(edition),
        ),
        seats=[
            Seat(label, names[seat] if names else "", list(lines.facts(seat)))
            for seat, label in enumerate(numbered)
        ],
        outcomes=[step for step in steps if step.result or step.rolls],
        added=added,
        paper=paper,
        large_print=large_print,
        seed=setup.seed,
        remake=_remake(edition, setup),
        qr_code=qr_code,
        qr_mm=qr_mm,
        address=address,
        props=to_bring,
        cutouts=to_cut,
        steps=steps,
        not_rolled=_not_rolled(edition),
        has_marks=bool(passages.marks.notes)
        or any(prop.house for prop in to_bring)
        or "◆" in "".join(added),
        is_referees=edition.for_referee,
    )


def roles(edition: Edition) -> list[str]:
    """Each seat's role and team, as far as they are settled."""
    dealt = [
        [edition.words.value(key, pick) for pick in picks]
        for key, step in edition.scenario.setup.items()
        if step.pick in ("roles", "teams") and isinstance(picks := edition.values.get(key), tuple)
    ]
    seats = range(max(edition.scenario.player_counts))
    return [", ".join(picks[seat] for picks in dealt if picks[seat:]) for seat in seats]


def _remake(edition: Edition, setup: Setup) -> str:
    words = ["--players", str(setup.players), "--seed", setup.seed]
    for name, pin in setup.pins.items():
        words += ["--set", f"{name}={write_pin(pin)}"]
    return shlex.join(words + ["--quick"] * setup.quick + ["--as-written"] * edition.as_written)


def _address(url: str, edition: Edition, setup: Setup, table: Seated | None) -> str:
    """Names that are too long for a QR code are left to be typed."""
    as_written = edition.as_written
    known = table_fields(table, with_rosters=True, as_written=as_written) if table else {}
    where = {key: value for key, value in known.items() if key in ("night", "table")}
    for fields in (known, dict[str, str](where), {}):
        address = setup_url(url, edition.loaded.id, setup, as_written=as_written, table=fields)
        if len(address) <= _LONGEST_ADDRESS:
            break
    return address


def _qr_code(edition: Edition, address: str) -> tuple[Markup, int]:
    if len(address) > _LONGEST_ADDRESS:
        message = "The site's address, seed and pins together are too long for a QR code."
        raise fault(edition.loaded, (), "value", message, "Use a shorter seed.")
    title = edition.labels("qr_code")
    code = segno.make(address, error="m", micro=False)
    svg = code.svg_inline(omitsize=True, border=0, title=title, svgclass="qr")
    side = max(round(code.symbol_size(border=0)[0] * _QR_MODULE_MM), _LEAST_QR_MM)
    sized = f'<svg style="min-width: {side}mm; min-height: {side}mm"'
    return Markup(svg.replace("<svg", sized, 1)), side


def _not_rolled(edition: Edition) -> dict[str, list[str]]:
    scenario, later = edition.scenario, dict[str, list[str]]()
    for section in ("setup", "rules", "record"):
        for key in live(edition, section):
            entry = getattr(scenario, section)[key]
            has_dice = any(
                getattr(entry, way, None) for way in ("roll", "table", "repeat", "deck", "test")
            )
            if edition.withheld(entry):
                continue
            timing = entry.timing or ("triggered" if section == "rules" else "after")
            if timing in LATER and (has_dice or (timing == "secret" and section != "record")):
                later.setdefault(timing, []).append(_later_title(edition, section, key))
    return {timing: list(dict.fromkeys(later[timing])) for timing in LATER if timing in later}


def _later_title(edition: Edition, section: str, key: str) -> str:
    """A box's label belongs beside its box, so the boxes go by one name."""
    entry = getattr(edition.scenario, section)[key]
    if section == "record":
        return edition.labels("secret_boxes" if entry.timing == "secret" else "rolls_for_scoring")
    return edition.title(section, key) + " ◆" * bool(entry.house)
