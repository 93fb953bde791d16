"""The setup page, used by taps on a 360 px screen."""

import json
import shlex

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

from skirmishpress.play.setup import roll_setup
from skirmishpress.render.links import setup_url
from tests.command import run
from tests.paper import text
from tests.site.support import (
    choose,
    glance,
    loaded,
    tap,
    type_in,
    watched_phone,
)

CLIPBOARD = ["clipboard-read", "clipboard-write"]
VALUES = """() => {
  const {readLink, rollSetup} = skirmishpress;
  return JSON.parse(JSON.stringify(rollSetup(readLink(location.hash).recipe).values));
}"""


def test_the_qr_code_on_a_setup_sheet_opens_the_same_setup(phone, site, tmp_path):
    options = ["archeo-rush", "--players", 3, "--seed", "Club Night #7 é", "--quick"]
    options += ["--set", "challenge=spiders"]
    run("setup", *options, "--url", site, "--out", tmp_path)
    sheet = tmp_path / "setups" / "archeo-rush.pdf"
    with pypdfium2.PdfDocument(sheet) as document:
        (code,) = zxingcpp.read_barcodes(document[0].render(scale=3).to_pil())
    phone.goto(code.text)
    expect(phone.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(phone.locator(".notice")).to_have_count(0)
    (printed,) = json.loads(run("setup", *options, "--json").stdout)
    values = phone.evaluate(VALUES)
    assert {name: values[name] for name in printed["values"]} == printed["values"]
    shown = glance(phone)
    assert all(shown[name] in text(sheet) for name in ("form", "challenge", "spice"))


def test_one_result_is_pinned_or_rolled_again_and_the_link_remakes_it(browser, site_folder):
    with watched_phone(browser, permissions=CLIPBOARD) as page:
        page.goto((site_folder / "archeo-rush" / "setup.html").as_uri())
        type_in(page, "Seed", " Table One ")
        assert "#seed=table+one&players=2" in page.url
        first = glance(page)
        seen = set()
        while len(seen) < 2:
            tap(page, "Re-roll: Challenge")
            seen.add(glance(page)["challenge"])
            assert glance(page) | {"challenge": ""} == first | {"challenge": ""}
        tap(page, "Pin: Form")
        kept = glance(page)
        tap(page, "Roll again")
        assert "table+one" not in page.url
        assert [glance(page)[name] for name in ("form", "challenge")] == [
            kept["form"],
            kept["challenge"],
        ]
        page.go_back()
        expect(page.get_by_role("textbox", name="Seed")).to_have_value("table one")
        expect(page.locator("figure.map")).to_contain_text("24″")
        choose(page, "Gangs", "4")
        expect(page.locator("figure.map")).to_contain_text("48″")
        kept = glance(page)
        tap(page, "Copy link")
        expect(page.locator("#toast")).to_have_text("Copied.")
        page.goto(page.evaluate("navigator.clipboard.readText()"))
        assert page.url.startswith("file:") and "play.html" in page.url
        assert glance(page) == kept


def test_without_a_clipboard_as_on_plain_http_the_text_is_there_to_copy(phone, site):
    phone.add_init_script("delete Navigator.prototype.clipboard; delete Crypto.prototype.subtle")
    phone.goto(f"{site}monty/setup.html#seed=a&players=2")
    tap(phone, "Copy link")
    setup = roll_setup(loaded("monty"), "a", 2)
    link = setup_url(site, "monty", setup, as_written=False)
    expect(phone.get_by_role("dialog").get_by_role("textbox")).to_have_value(link)


def test_a_pin_that_a_change_rules_out_is_dropped_and_named(phone, site):
    phone.goto(f"{site}awkward/setup.html#seed=a&set.ground=mud&set.depth=12&players=2")
    phone.get_by_role("combobox", name="Set Ground").select_option("sand")
    expect(phone.locator("#toast")).to_contain_text("no longer pinned: Depth")
    assert "set.ground=sand&players=2" in phone.url


def test_setting_one_place_of_an_order_or_a_pick_keeps_the_list_whole(phone, site):
    phone.goto(
        f"{site}awkward/setup.html#seed=a&set.sides=host,guest,guest&set.turn=1,2,3&players=3"
    )
    for step, menu, option in (
        ("turn", "Turn: Place 1", "3"),
        ("sides", "Sides: Player 1", "guest"),
    ):
        phone.locator(f"[data-step={step}] summary").tap()
        phone.get_by_role("combobox", name=menu).select_option(option)
    assert "set.sides=guest,host,guest&set.turn=3,2,1&" in phone.url


def test_a_result_that_looks_pinned_keeps_its_numbers_and_its_line_remakes_it(phone, site):
    phone.goto(f"{site}archeo-rush/setup.html#seed=a&set.form=box&quick=1&players=2")
    spice = phone.locator("[data-step=spice]")
    while "Traps" not in glance(phone)["spice"] or "set.spice" not in phone.url:
        tap(phone, "Re-roll: Spice")
    expect(spice.locator(".die")).to_have_text("2")
    phone.get_by_role("combobox", name="Set Challenge").select_option("spiders")
    expect(phone.locator("[data-step=challenge] .die")).to_have_count(0)
    rows = phone.locator("[data-step=spice] .result, [data-step=challenge] .result")
    kept = rows.all_inner_texts()
    for _ in range(3):
        tap(phone, "Roll again")
        assert rows.all_inner_texts() == kept
    expect(spice.get_by_role("button", name="Unpin: Spice")).to_be_visible()

    line = phone.locator(".recipe").inner_text()
    assert "Challenge: Spider Things" in line and "dice suggest" in line and "=" not in line
    _, *command = shlex.split(phone.locator(".remake code").text_content())
    (printed,) = json.loads(run(*command, "--json").stdout)
    tap(phone, "Play this setup", "link")
    expect(phone.locator(".view")).to_be_attached()
    values = phone.evaluate(VALUES)
    assert {name: values[name] for name in printed["values"]} == printed["values"]
    assert "battlefield" in printed["values"]


def test_a_further_tables_result_can_be_set(phone, site):
    phone.goto(f"{site}drowned-fair/setup.html#seed=a&set.night=company&players=2")
    phone.get_by_role("combobox", name="Set visitor").select_option("3")
    expect(phone.locator("[data-step=night]")).to_contain_text("Marsh lights")
    assert "set.lights=" in phone.url and "set.visitor=3" in phone.url


def test_a_change_to_the_setup_of_a_game_under_way_is_warned_of(phone, site):
    phone.goto(f"{site}monty/play.html#seed=a&players=2")
    tap(phone, "Next round")
    tap(phone, "Set up", "link")
    expect(phone.locator(".notice")).to_contain_text("A game is under way")
    phone.once("dialog", lambda asked: asked.dismiss())
    choose(phone, "Battlefield", "Hybrid")
    assert "hybrid" not in phone.url
    phone.once("dialog", lambda asked: asked.accept())
    choose(phone, "Battlefield", "Hybrid")
    tap(phone, "Play this setup", "link")
    tap(phone, "Go to that game", "link")
    expect(phone.get_by_role("heading", name="Round 2")).to_be_visible()
