"""A game's own wording must replace labels that exist, using only the slots that they have."""

import re

from ...load.labels import default_labels
from ...model.findings import Finding, did_you_mean
from ...model.game import Nouns
from ..context import CheckContext

_SLOT = re.compile(r"\{(\w+)\}")


def check(context: CheckContext) -> None:
    nouns = {noun + ending for noun in Nouns.model_fields for ending in ("", "s")}
    nouns |= {noun.capitalize() for noun in nouns}
    for key, text in context.loaded.game.labels.items():
        defaults, places = default_labels(), context.loaded.game_places
        if key not in defaults:
            place, message = places.at(("labels", key), key=True), f"No label is called '{key}'."
            # Only a warning, as it may be a label that an earlier release had.
            context.warn(place, "unknown-key", message, did_you_mean(key, defaults))
            continue
        slots = sorted({*_SLOT.findall(defaults[key]), *nouns, *["n"] * ("|" in defaults[key])})
        for slot in _SLOT.findall(text):
            if slot not in slots:
                message = f"Nothing fills {{{slot}}} in this label, which was '{defaults[key]}'."
                place = places.at(("labels", key), word=slot)
                context.add(Finding(place, "unknown-name", message, did_you_mean(slot, slots)))
