"""Runs the command as a user would."""

import sys

from click.testing import CliRunner

from skirmishpress.cli.main import main

# For a test that needs a process of its own.
COMMAND = [sys.executable, "-m", "skirmishpress"]


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def run(*arguments, status=0):
    result = invoke(*arguments)
    assert result.exit_code == status, result.output
    return result
