"""The setup sheet: what was rolled, what is left to settle, and what is left for later."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass

import segno
from markupsafe import Markup

from ...play.known import fault
from ...play.setup import Setup
from ...play.steps.pins import write_pin
from ..edition import Edition
from ..links import setup_url
from .heading import Heading, heading
from .in_play import live, numbered_steps
from .marks import Marks
from .passages import Passages
from .props import PropView, props
from .rule_sheet import players_line
from .setup_steps import LATER, StepLine, StepLines

_SHORT_LINES = 32
# A longer one makes squares too small for a phone to read.
_LONGEST_ADDRESS = 600


@dataclass(frozen=True)
class SetupSheet:
    heading: Heading
    # Each seat's label, name and role; what is not known is empty.
    seats: list[tuple[str, str, str]]
    seed: str
    remake: str
    qr_code: Markup
    address: str
    props: list[PropView]
    steps: list[StepLine]
    # By timing, the titles of the rolls that are left for later.
    not_rolled: dict[str, list[str]]
    has_marks: bool
    is_referees: bool

    @property
    def is_short(self) -> bool:
        """Whether it is likely to fit in larger type, by a rough count of its lines."""
        bodies = [
            body for step in self.steps for body in (step.body, *(r.body for r in step.rolls))
        ]
        extras = sum(
            bool(step.turns) + len(step.blanks) + bool(step.fallback) for step in self.steps
        )
        return extras + sum(1 + (15 + body.length) // 55 for body in bodies) <= _SHORT_LINES


def setup_sheet(
    edition: Edition,
    setup: Setup,
    *,
    names: Sequence[str] = (),
    url: str | None = None,
    details: Sequence[str] = (),
) -> SetupSheet:
    """The edition must know the setup's values."""
    labels, marks = edition.labels, Marks(edition.as_written)
    numbered = [labels("seat", n=seat) for seat in range(1, setup.players + 1)]
    unbroken = [seat.replace(" ", "\u00a0") for seat in numbered]
    lines = StepLines(Passages(edition, marks, links=False), setup, list(names) or unbroken)
    steps = [lines.line(*step) for step in numbered_steps(edition)]
    url = None if edition.for_referee else url
    address = setup_url(url, edition.loaded.id, setup, as_written=edition.as_written) if url else ""
    to_bring = props(edition)
    return SetupSheet(
        heading=heading(
            edition,
            labels("referee" if edition.for_referee else "setup_sheet"),
            *details,
            players_line(edition),
        ),
        seats=list(zip(numbered, names or [""] * setup.players, roles(edition), strict=False)),
        seed=setup.seed,
        remake=_remake(edition, setup),
        qr_code=_qr_code(edition, address) if address else Markup(),
        address=address,
        props=to_bring,
        steps=steps,
        not_rolled=_not_rolled(edition),
        has_marks=bool(marks.notes) or any(prop.house for prop in to_bring),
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


def _qr_code(edition: Edition, address: str) -> Markup:
    if len(address) > _LONGEST_ADDRESS:
        message = "The site's address, seed and pins together are too long for a QR code."
        raise fault(edition.loaded, (), "value", message, "Use a shorter seed.")
    title = edition.labels("qr_code")
    code = segno.make(address, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=0, title=title, svgclass="qr"))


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
            if entry.timing in LATER and (has_dice or entry.timing == "secret"):
                title = (
                    edition.words.name(key) if section == "record" else edition.title(section, key)
                )
                later.setdefault(entry.timing, []).append(title + " ◆" * bool(entry.house))
    return {timing: list(dict.fromkeys(later[timing])) for timing in LATER if timing in later}
