"""Rewords a club's findings for an organiser, who has screens in place of files."""

import re
from dataclasses import replace

from ..model.findings import Finding

_BY_HAND = "Give this table's results by hand instead."

# A message's opening, what to say in its place (if anything), and the hint to go with it.
_WORDINGS = [
    (r".*'scenarios'.* on offer\.", "No scenario is on offer.", "Tick one under Settings."),
    (r"There is no table for ", "", "Tick a scenario under Settings."),
    (r"A list of (\d+) cannot all be seated", r"With \1 to seat, no game can be made", ""),
    (r"This can have at most (\d+) items\.", r"A list can have at most \1 names.", ""),
    (r"This can have at most (\d+) characters\.", r"A name can have at most \1 letters.", ""),
    (r"'.*' is not there\.", "", ""),
    (r"'.*' has no roster, but ", "", "Spell the name as the roster does, or add both names."),
    (r".* is a roster for .* too\.", "", "Keep only the newer one."),
    (r"(Table \d+) has its results in .*", r"\1 has results already.", "Clear them first."),
    (r"'.*' does not play at table |.* of table \d+ must be here", "", _BY_HAND),
    (r".* has no victory lines .*", "This scenario does not work out its own result.", _BY_HAND),
    (r".* have met before\.", "", "Correct that on the phone, and save the battle again."),
    (r"The campaign has no night (\d+) .*", r"Night \1 has not been seated.", ""),
    (r"No font of the handouts ", "", "Under Settings, change the name or the rule that has it."),
    (r"There is no entry called '(.*)'\.", r"[[\1]] refers to no rule.", "Leave out the brackets."),
]


def for_organiser(finding: Finding) -> Finding:
    if finding.code == "player-count":
        return replace(finding, hint="")
    for pattern, message, hint in _WORDINGS:
        if re.match(pattern, finding.message):
            reworded = re.sub(pattern, message, finding.message) if message else finding.message
            return replace(finding, message=reworded, hint=hint)
    return finding
