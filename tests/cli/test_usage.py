"""The verbs take their options, and refuse what is wrong, in the same words."""

from collections import defaultdict

import click
import pytest

from skirmishpress.cli.main import VERBS, main
from tests.command import run

# Each verb that takes a file or a scenario, with what else it needs.
READING = {verb: ["--to", "csv"] * (verb == "export") for verb in VERBS if verb != "new"}
READING["battle"] = ["1"]


def test_an_option_means_the_same_in_every_verb():
    meanings = defaultdict(set)
    # `new --template` copies a template, where the printing verbs use one.
    for verb in READING:
        for option in main.get_command(click.Context(main), verb).params:
            if isinstance(option, click.Option):
                meanings[option.opts[0]].add((option.metavar, option.help))
    assert {flag: said for flag, said in meanings.items() if len(said) > 1} == {}


@pytest.mark.parametrize("verb", READING)
def test_a_file_that_is_not_there_is_faulty_input(verb, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(verb, "lost.yaml", *READING[verb], status=1).output.startswith(
        "lost.yaml:1:1: error["
    )
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["biuld"], "Did you mean 'build'?"),
        (["odds", "looting", "--players", "two"], "Give a whole number from 1 up, not 'two'."),
        (["odds", "looting", "--players", "0"], "Give a whole number from 1 up, not '0'."),
        (["serve", "--port", "65536"], "from 0 to 65,535"),
    ],
)
def test_faulty_usage_is_explained(words, message):
    assert message in run(*words, status=2).stderr
