"""Moves a finding from a base to its variant, where the base is sound without the variant."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ..load.scenario import PartialScenario
from ..model.findings import Finding


def on_the_variant(
    partial: PartialScenario, findings: list[Finding], of_base: Iterable[Finding]
) -> list[Finding]:
    own = {(finding.place, finding.code) for finding in of_base}
    return sorted(
        _moved(partial, one)
        if one.place.file in partial.bases and (one.place, one.code) not in own
        else one
        for one in findings
    )


def _moved(partial: PartialScenario, finding: Finding) -> Finding:
    """To the change that the message names, or else to `extends`."""
    words = set(re.findall(r"\w+", finding.message.lower()))
    named = (place for target, place in partial.changes.items() if target[:2][-1] in words)
    where = f"line {finding.place.line} of {finding.place.file.name}"
    return replace(
        finding,
        place=next(named, partial.changes[("extends",)]),
        message=f"In this variant, {where} has a fault. {finding.message}",
    )
