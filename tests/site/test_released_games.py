"""Games that 0.1.0 saved open whole. The file has each one's link, text and results there."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.support import count_as_none, go_to_view, save_key, saved_entries, tap

GAMES = json.loads(Path(__file__).with_name("released_games.json").read_text(encoding="utf-8"))


def open_game(page, site, name):
    page.goto(f"{site}{name}/play.html#{GAMES[name]['link']}")
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [save_key(page), GAMES[name]["saved"]]
    )
    page.reload()


@pytest.mark.parametrize("name", GAMES)
def test_it_gives_the_same_results_and_can_be_undone_to_its_start(page, site, name):
    open_game(page, site, name)
    go_to_view(page, "score")
    expect(page.locator("#app > .notice")).to_have_count(0)
    assert saved_entries(page) == json.loads(GAMES[name]["saved"])["entries"]
    if page.get_by_role("button", name="Reveal and score").count():
        tap(page, "Reveal and score")
    while page.get_by_text("Still empty").count():
        count_as_none(page)
    expect(page.locator(".scored").first).to_be_attached()
    # A result that has a title now says too whether it is a win.
    shown = page.locator(".headline, .gain h4").all_text_contents()
    assert [re.sub(", (win|draw|loss),", ",", one) for one in shown] == GAMES[name]["shown"]
    page.evaluate("() => { while (undo.ariaDisabled === 'false') undo.click() }")
    assert saved_entries(page) == {}


def test_its_last_roll_on_a_table_is_in_the_log(page, site):
    open_game(page, site, "looting")
    expect(page.locator(".any-time .log")).to_contain_text("any Trading Post item")


def test_roles_that_it_swapped_in_tally_are_the_setups_too(page, site):
    open_game(page, site, "transport")
    assert saved_entries(page)["setup:roles"] == "defender,attacker"
    go_to_view(page, "setup")
    expect(page.locator("[data-step=roles] .outcome")).to_have_text(
        "Gang 1: Attacker · Gang 2: Defender"
    )
