"""Every scenario is played by seeded random taps, and the phone agrees with `score` on its file."""

from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.site.support import FILES, downloaded, go_to_view, loaded, saved_entries, scored_text

TAPPER = Path(__file__).with_name("tapper.js").read_text(encoding="utf-8")
TAPS = 30
SHOWN = """[...document.querySelectorAll(".scored :is(h3, .headline, .gain h4 span)")]
  .map((one) => one.firstChild.textContent)"""


@pytest.mark.parametrize("name", FILES)
def test_the_phone_agrees_with_score(phone, site, tmp_path, name):
    luck, scenario = Random(name), loaded(name)
    phone.add_init_script(f"const SEED = {luck.randrange(1, 2**31)};{TAPPER}")
    players = luck.choice(scenario.scenario.player_counts)
    phone.goto(f"{site}{name}/play.html#seed={luck.random()}&players={players}&view=round")
    go_to_view(phone, "tally")
    phone.evaluate(f"tapAtRandom({TAPS})")
    entries = saved_entries(phone)
    phone.reload()
    phone.go_back()
    expect(phone.locator(".view")).to_be_attached()
    assert saved_entries(phone) == entries
    phone.evaluate(f"tapAtRandom({TAPS})")
    assert phone.evaluate("finishBattle()"), phone.locator("#app").inner_text()
    text = scored_text(scenario, downloaded(phone, "Save battle file", tmp_path))
    assert phone.evaluate("copied") == text
    assert all(words in text for words in phone.evaluate(SHOWN) if words != "Also")
