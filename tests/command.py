"""Runs the command as a user would."""

import sys

from click.testing import CliRunner

from generator.cli.main import main

# For a test that needs a process of its own.
COMMAND = [sys.executable, "-c", "from generator.cli.main import main; main()"]


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def run(*arguments, status=0):
    result = invoke(*arguments)
    assert result.exit_code == status, result.output
    return result
