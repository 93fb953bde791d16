"""Runs every family of checks over a scenario."""

from generator.model.findings import Finding, InputError
from generator.model.loaded import Loaded


def check(loaded: Loaded) -> list[Finding]:
    return sorted(loaded.warnings)


def require_sound(loaded: Loaded) -> list[Finding]:
    """Raises InputError if there is any error; otherwise returns the warnings."""
    findings = check(loaded)
    if any(finding.severity == "error" for finding in findings):
        raise InputError(*findings)
    return findings
