"""The manual's links lead somewhere, and its commands are ones that the product takes."""

import re
import shlex
from pathlib import Path

import click
import pytest

from skirmishpress.cli.main import VERBS, main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", read(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", read(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in read(PAGES[0])] == []


def test_every_command_shown_has_a_real_verb_and_options():
    blocks = [block for page in PAGES for block in re.findall(r"(?s)```sh\n(.*?)```", read(page))]
    lines = re.findall(r"(?m)^skirmishpress .*", "".join(blocks))
    assert len(lines) > 20
    for line in lines:
        _, verb, *words = shlex.split(line, comments=True)
        command = main.get_command(click.Context(main), verb)
        known = {flag for option in command.params for flag in option.opts}
        assert {word for word in words if word.startswith("--")} <= known, line


@pytest.mark.parametrize("verb", VERBS)
def test_every_option_is_in_the_manual(verb):
    manual = "".join(map(read, PAGES))
    options = main.get_command(click.Context(main), verb).params
    flags = [option.opts[0] for option in options if isinstance(option, click.Option)]
    assert [flag for flag in flags if flag not in manual] == []
