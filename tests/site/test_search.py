"""Search and Look up find what people say, and pictures show wherever their entry does."""

import pytest
from playwright.sync_api import expect

from tests.drafts import write
from tests.site.support import (
    FILES,
    build,
    go_to_view,
    loaded,
    pressed,
    scenario_of,
    tap,
    unfold,
)

SHOWN = "(cards) => cards.map((card) => card.dataset.id)"


def search(page, site, words):
    if not page.url.startswith(f"{site}index.html"):
        page.goto(f"{site}index.html")
    page.get_by_role("searchbox").fill(words)
    page.wait_for_function(
        "(words) => new URLSearchParams(location.hash.slice(1)).get('words') === words", arg=words
    )
    return page.locator(".card:visible")


@pytest.mark.parametrize(
    ("words", "marked"),
    [
        ("re-roll", "reroll"),
        ("rerolls", "reroll"),
        ("bottling", "bottle"),
        ("scatter dice", "scatter"),
        ("line-of-sight", "line"),
        ("XP", "xp"),
        ("reinforceme", "reinforcement"),
        ("old grudges", None),
    ],
)
def test_an_ordinary_form_of_a_word_is_found(page, site, words, marked):
    best = search(page, site, words).first.locator(".hits li").first
    if marked:
        assert marked in " ".join(best.locator("mark, a").all_inner_texts()).lower()
    else:
        expect(best).to_contain_text("Duck an enemy Reeve")


def test_a_heading_is_found_in_every_scenario_that_has_it(page, site):
    staged = {
        name
        for name in FILES
        if any(step.stage == "Deployment" for step in loaded(name).scenario.setup.values())
    }
    cards = search(page, site, "deployment")
    assert len(staged) == 8 and staged <= set(cards.evaluate_all(SHOWN))
    tap(cards.first, "Deployment", "link")
    expect(page.get_by_role("heading", name="Deployment")).to_be_in_viewport()


def test_the_best_match_comes_first(page, site):
    assert search(page, site, "cargo casket").evaluate_all(SHOWN)[0] == "transport"
    expect(search(page, site, "explosions").first.locator(".hits a").first).to_have_text(
        "Explosion"
    )


@pytest.mark.parametrize(
    ("name", "words", "found"),
    [
        ("archeo-rush", "spice", "Spice: Too Hot"),
        ("archeo-rush", "sealed crates", "Form: Big Sealed Crate"),
        ("archeo-rush", "bottling", "Bottle Tests"),
        ("drowned-fair", "keepsake", "Errands"),
    ],
)
def test_look_up_has_this_battles_results_and_cut_outs(page, site, name, words, found):
    pins = {
        "archeo-rush": "set.form=ensnarled&set.spice=too_hot&"
        if words == "spice"
        else "set.form=crate&"
    }
    page.goto(f"{site}{name}/play.html#seed=a&{pins.get(name, '')}players=2&view=lookup")
    page.get_by_role("searchbox").fill(words)
    expect(page.locator(".lookup summary").first).to_contain_text(found)


def test_the_indexs_choices_go_on_to_the_setup_and_are_there_on_back(phone, site):
    search(phone, site, "casket")
    phone.get_by_role("radio", name="3", exact=True).check()
    phone.get_by_role("radio", name="Hybrid").check()
    tap(phone, "Rules: The Looting", "link")
    tap(phone, "Roll a new setup", "link")
    expect(pressed(phone, "Gangs")).to_have_text("3")
    expect(pressed(phone, "Battlefield")).to_have_text("Hybrid")
    phone.evaluate("history.go(-2)")
    phone.wait_for_function("location.hash.includes('casket')")
    phone.reload()
    expect(phone.get_by_role("searchbox")).to_have_value("casket")
    expect(phone.get_by_role("radio", name="Hybrid")).to_be_checked()
    expect(phone.locator(".hits mark").first).to_be_visible()


def test_a_picture_shows_wherever_its_entry_does_on_a_white_ground(phone, host, tmp_path):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">'
    drawing += '<path d="M0 0H90V{}z"/></svg>'
    write(tmp_path, drawing.format(30), "ford.svg")
    write(tmp_path, drawing.format(10), "ours.svg")
    text = """
        title: Raid
        setup:
          river: {text: Lay the river., image: {file: ford.svg, caption: The ford}}
        rules:
          wade: {text: Wade., card: Wade., phase: move, image: ford.svg}
          swim: {text: Swim., house: Ours., image: ours.svg}
    """
    folder = build(tmp_path / "site", [scenario_of(tmp_path, text)], as_written=True)
    assert len(list(folder.glob("raid/pictures/*"))) == 1
    phone.emulate_media(color_scheme="dark")

    def check():
        picture = phone.locator(".picture img:visible").first
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_css("background-color", "rgb(255, 255, 255)")
        assert picture.evaluate("async (image) => (await image.decode(), image.naturalWidth)") > 0

    for address in ("index.html", "setup.html", "play.html#seed=a&written=1&players=2"):
        phone.goto(f"{host.url}site/raid/{address}")
        check()
    go_to_view(phone, "lookup")
    unfold(phone, "Wade")
    check()
