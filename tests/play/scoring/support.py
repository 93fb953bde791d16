"""Scores a small scenario and battle that are written inside a test."""

import json

from tests.command import invoke
from tests.drafts import titled, write


def attempt(folder, scenario, battle, *flags):
    """`scenario` is a bundled id, or else its text."""
    if ":" in scenario:
        write(folder, titled(scenario))
        scenario = "scenario.yaml"
    return invoke("score", write(folder, f"scenario: {scenario}\n{battle}", "battle.yaml"), *flags)


def scored(folder, scenario, battle, *flags):
    result = attempt(folder, scenario, battle, "--json", *flags)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["players"]


def refusal(folder, scenario, battle, *flags):
    result = attempt(folder, scenario, battle, *flags)
    assert result.exit_code == 1, result.output
    return result.stderr
