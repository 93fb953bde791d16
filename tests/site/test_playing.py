"""The play page and its saved game, used by taps on a 360 px screen."""

import json

import pytest
from playwright.sync_api import expect

from skirmishpress.play.setup import roll_setup
from tests.command import run
from tests.site.support import (
    AWKWARD,
    Host,
    build,
    choose,
    count_as_none,
    downloaded,
    glance,
    go_to_view,
    loaded,
    save_key,
    saved_entries,
    tap,
    type_in,
    unfold,
    wait_until_kept,
    watched_phone,
)

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_a_whole_game_is_played_by_taps_reloaded_midway_and_finished_offline(browser, tmp_path):
    build(tmp_path / "club" / "site", [loaded("monty")])
    host = Host(tmp_path)
    with watched_phone(browser, permissions=CLIPBOARD) as page:
        page.goto(f"{host.url}club/site/")
        wait_until_kept(page)
        tap(page, "Set up: The Monty", "link")
        choose(page, "Gangs", "3")
        choose(page, "Battlefield", "Zone Mortalis")
        tap(page, "Play this setup", "link")

        go_to_view(page, "tally")
        for seat, name in enumerate(["Ash Widows", "Blue", "Łowcy"], 1):
            type_in(page, f"Name: Gang {seat}", name)
        tap(page, "Add fighter: Ash Widows")
        for box in ("Leader", "Took part", "Controlling at end"):
            tap(page, f"Ash Widows, Fighter 1: {box}", "switch")

        go_to_view(page, "round")
        end_phase = [key for key, r in loaded("monty").scenario.rules.items() if r.phase == "end"]
        assert end_phase.pop() == "lots"
        listed = page.locator("#phase-end [data-rule]")
        assert listed.evaluate_all("(all) => all.map((one) => one.dataset.rule)") == end_phase
        lots = page.locator("[data-rule=lots]")
        tap(page, "Roll: Edge for a draw of 3")
        choose(page, "Or give your own D3", "2")
        expect(page.locator("#sheet .result")).to_contain_text("facing edge")
        tap(page, "Close")
        tap(page, "Done: Reinforcements", "checkbox")
        choose(page, "Container 1: Controlled by", "Blue")
        tap(page, "Start round 2")
        expect(page.get_by_role("checkbox", name="Done: Reinforcements")).not_to_be_checked()
        choose(page, "Container 1: Controlled by", "Ash Widows")
        choose(page, "Container 2: Controlled by", "Łowcy")

        page.reload()
        expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
        tap(page, "Undo")
        second = page.get_by_role("group", name="Container 2: Controlled by")
        expect(second.get_by_role("button", pressed=True)).to_have_text("Nobody")
        choose(page, "Container 2: Controlled by", "Ash Widows")

        host.stop()
        page.reload()
        tap(page, "Start round 3")
        expect(lots.locator(".badge")).to_have_text("Now")
        choose(page, "Container 3: Controlled by", "Blue")
        tap(page, "Rules", "link")
        expect(page.locator("#rules-lots")).to_be_attached()
        tap(page, "Play", "link")
        tap(page, "Start round 4")
        go_to_view(page, "tally")
        for _ in range(3):
            tap(page, "More: Container 3: Wounds lost")
        tap(page, "Blue: Bottled out", "switch")
        expect(page.locator(".scoreboard strong")).to_have_text(["2", "0", "0"])

        go_to_view(page, "score")
        tap(page, "Container 3: The Monty", "switch")
        tap(page, "Container 2: The Monty", "switch")
        count_as_none(page)
        type_in(page, "Ash Widows: Value of the Monty", "7")
        expect(page.locator("#toast")).to_have_text("7 cannot come up on D6 × 50.")
        type_in(page, "Ash Widows: Value of the Monty", "200")
        expect(page.locator(".notice")).to_contain_text("Credits for one container")
        tap(page, "Roll: Ash Widows: Credits for one container")
        payout = int(page.get_by_role("textbox", name="Credits for one container").input_value())
        count_as_none(page)
        expect(page.locator(".headline")).to_have_text(["Win, 3 VP", "Loss, 0 VP", "Loss, 0 VP"])
        tap(page, "Copy as text")
        expect(page.locator("#toast")).to_have_text("Copied.")
        copied = page.evaluate("navigator.clipboard.readText()")
        battle = downloaded(page, "Save battle file", tmp_path)
        assert "Widows" not in page.url

    assert run("score", battle).stdout == f"{copied}\n"
    widows, blue, _ = json.loads(run("score", battle, "--json").stdout)["players"]
    assert widows["gains"] == {"budget": 200, "credits": payout, "reputation": 1}
    assert payout in range(10, 61, 10)
    assert blue["gains"] == {"reputation": -1}
    assert widows["models"][0]["gains"]["xp"] >= 2


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("seed=abc&pla", "cut short or garbled"),
        ("seed=abc&set.battlefield=zone_mortalis", "cut short or garbled"),
        ("seed=%E9&players=2", "cut short or garbled"),
        ("seed=a&seed=b&players=2", "cut short or garbled"),
        (f"seed={'a' * 5000}&players=2", "cut short or garbled"),
        ("seed=a&players=9", "for 9 gangs"),
        ("seed=a&players=2&set.battlefield=<b>moon</b>", "cannot be “<b>moon</b>”"),
        ("seed=a&players=2&set.priority=1,1", "cannot be “1,1”"),
        ("seed=a&players=2&set.__proto__=1", "nothing called “__proto__”"),
    ],
    ids=lambda given: given[:40],
)
def test_a_garbled_link_gets_a_clear_message(page, site, fragment, message):
    page.goto(f"{site}monty/play.html#{fragment}")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(message)


def test_a_link_from_another_edition_says_that_the_paper_may_differ(phone, site):
    phone.goto(f"{site}monty/play.html#seed=a&players=2&check=zzzz")
    expect(phone.locator(".notice")).to_contain_text("may differ from your sheet")


def test_rolls_in_play_ask_for_the_modifier_and_do_not_come_from_the_seed(phone, site):
    phone.goto(f"{site}awkward/play.html#seed=a&players=2")
    expect(phone.locator("[data-rule=omens]")).to_have_count(0)
    tap(phone, "Next round")
    tap(phone, "Roll: Omen")
    tap(phone, "Less: Courage")
    tap(phone, "More: Other modifier")
    tap(phone, "More: Other modifier")
    choose(phone, "Or give your own D6", "3")
    result = phone.locator("#sheet .result")
    expect(result.locator(".die")).to_have_text("6")
    expect(result).to_contain_text("D3 crows land")
    tap(result, "Roll: Echo")
    type_in(phone, "Or give your own D100", "101")
    expect(phone.locator(".problem")).to_have_text("101 cannot come up on D100.")

    def rolls():
        phone.reload()
        go_to_view(phone, "lookup")
        tap(phone, "Roll: Echo")
        return [(tap(phone, "Roll"), result.locator(".die").inner_text()) for _ in range(4)]

    assert rolls() != rolls()


def test_text_stays_text_and_a_secret_stays_covered_until_scoring(phone, site, tmp_path):
    name = '<img src=x onerror=window.injected=1>: "#1"'
    link = f"{site}awkward/play.html#seed=%3Cb%3E&set.crates=2&players=2"
    phone.goto(f"{link}&view=tally")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("<img src=x onerror=")
    type_in(phone, "Name: Player 1", name)
    type_in(phone, "Name: Player 2", name)
    other = f"{name} (2)"
    type_in(phone, "<b>Note</b>", "a: [b] # c")
    choose(phone, "<i>Crate</i> 1: Holder", name)
    tap(phone, f"Less: {name}: Courage")
    for owner in (name, other):
        tap(phone, f"Add model: {owner}")
        tap(phone, f"More: {owner}, Model 1: Wounds")
    tap(phone, f"Show: {other}: Stake")
    type_in(phone, f"{other}: Stake", "87")
    phone.reload()
    expect(phone.locator(".scoreboard strong")).to_have_text(["0", "0"])
    expect(phone.locator("[data-box='player.2:stake'] input")).to_have_count(0)
    assert phone.url == f"{link}&view=tally"

    go_to_view(phone, "setup")
    phone.get_by_role("combobox", name="Set Ground").select_option("mud")
    phone.get_by_role("combobox", name="Set Depth").select_option("9")
    tap(phone, "Show: Plot")
    choose(phone, "Plot", "Treason")
    go_to_view(phone, "score")
    expect(phone.locator("#app")).not_to_contain_text("87")
    tap(phone, "Reveal and score")
    choose(phone, f"{name}: Role", "<i>Host</i>")
    count_as_none(phone)
    type_in(phone, "Price", "10")
    tap(phone, "More: Round")
    count_as_none(phone)
    expect(phone.locator(".headline")).to_have_text(
        ["Loss, 0 points", "<b>Triumph</b>, win, 87 points"]
    )
    assert phone.evaluate("window.injected") is None
    assert phone.url == f"{link}&view=score"

    (tmp_path / AWKWARD.name).write_bytes(AWKWARD.read_bytes())
    scored = json.loads(
        run("score", downloaded(phone, "Save battle file", tmp_path), "--json").stdout
    )
    # Half of -1 rounds down to -1; both models' wounds count for each; the host turned traitor.
    assert [(one["name"], one["gains"]) for one in scored["players"]] == [
        (name, {"coins": -10 + (2 + 9) + 7}),
        (other, {"coins": 2 + 9}),
    ]
    expect(phone.locator(".gain h4").first).to_have_text("Coins+8")


def test_each_setup_has_its_own_game_and_two_tabs_share_one(phone, site):
    first, second = (f"{site}monty/play.html#seed={seed}&players=2" for seed in "ab")
    phone.goto(first)
    other = phone.context.new_page()
    other.goto(first.replace("seed=a", "seed=A"))
    tap(phone, "Next round")
    expect(other.get_by_role("heading", name="Round 2")).to_be_visible()
    choose(other, "Container 1: Controlled by", "Gang 2")
    expect(phone.locator(".history")).to_have_text("Round 2: Gang 2")
    assert saved_entries(phone) == {"battle:round": 2, "battle.container.1:controller@2": 2}
    phone.goto(second)
    expect(phone.get_by_role("heading", name="Round 1")).to_be_visible()
    phone.goto(f"{site}index.html")
    tap(phone, "Resume your game", "link")
    phone.get_by_role("link", name="Seed a").tap()
    expect(phone.get_by_role("heading", name="Round 2")).to_be_visible()


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ('{"format": 1, "entries": {}, "undo": [7]}', "damaged"),
        ('{"format": 2}', "newer edition"),
        ('{"format": 1, "en', "damaged"),
    ],
)
def test_a_game_that_cannot_be_read_is_left_as_it_is(phone, site, tmp_path, saved, message):
    phone.goto(f"{site}monty/play.html#seed=a&players=2")
    phone.evaluate("([key, text]) => localStorage.setItem(key, text)", [save_key(phone), saved])
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text(message)
    assert downloaded(phone, "Save a copy", tmp_path).read_text() == saved


def test_a_game_that_no_longer_fits_or_whose_scenario_has_gone_can_be_saved(phone, site, tmp_path):
    phone.goto(f"{site}monty/play.html#seed=a&set.moon=full&players=9")
    key, saved = save_key(phone), '{"format": 1, "entries": {"battle:round": 3}, "undo": []}'
    for one in (key, key.replace("/monty/", "/retired/")):
        phone.evaluate("([key, text]) => localStorage.setItem(key, text)", [one, saved])
    phone.reload()
    expect(phone.get_by_role("alert")).to_be_visible()
    assert downloaded(phone, "Save a copy: Seed a", tmp_path).read_text() == saved
    phone.goto(f"{site}index.html")
    unfold(phone, "Games on this phone")
    with phone.expect_download() as download:
        tap(phone.locator("#games li", has_text="retired"), "Save a copy")
    assert download.value.path().read_text() == saved


def test_what_is_half_typed_or_written_in_is_kept(phone, site):
    phone.goto(f"{site}archeo-rush/play.html#seed=a&players=2&view=setup")
    phone.get_by_role("textbox", name="Underdog").fill("The Widows")
    go_to_view(phone, "tally")
    phone.get_by_role("textbox", name="Gang 1: Crew Rating").fill("1250")
    phone.reload()
    phone.get_by_role("textbox", name="Gang 2: Crew Rating").fill("12,000")
    phone.go_back()
    expect(phone.get_by_role("textbox", name="Underdog")).to_have_value("The Widows")
    ratings = {"player.1:crew_rating": 1250, "player.2:crew_rating": 12000}
    assert saved_entries(phone) == {"note:crews": "The Widows", **ratings}


def test_undo_after_naming_a_model_takes_back_only_the_name(phone, site):
    phone.goto(f"{site}monty/play.html#seed=a&players=2&view=tally")
    tap(phone, "Add fighter: Gang 1")
    phone.get_by_role("textbox", name="Name: Gang 1, Fighter 1").press_sequentially("Ilsa")
    tap(phone, "Undo")
    assert saved_entries(phone) == {"player.1.model.1:#name": ""}


def test_with_storage_full_play_goes_on_and_says_so(phone, site):
    phone.goto(f"{site}monty/play.html#seed=a&players=2")
    phone.evaluate("""() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.setItem(size, "x".repeat(size)); } catch {}
      }
    }""")
    tap(phone, "Next round")
    tap(phone, "Next round")
    expect(phone.get_by_role("heading", name="Round 3")).to_be_visible()
    expect(phone.locator(".notice")).to_contain_text("not saving your game")


def test_as_written_leaves_house_rolls_and_sums_to_the_players(phone, host, tmp_path):
    build(tmp_path, [loaded("awkward")], as_written=True)
    phone.goto(f"{host.url}awkward/index.html")
    phone.locator("#setup-crates").get_by_role("textbox").fill("Always two.")
    phone.reload()
    expect(phone.locator("#setup-crates").get_by_role("textbox")).to_have_value("Always two.")
    phone.goto(f"{host.url}awkward/setup.html")
    expect(phone.locator("[data-step=crates]")).to_contain_text("We count crates.")
    expect(phone.locator("[data-step=crates]").get_by_role("textbox")).to_have_value("Always two.")
    assert "crates" not in glance(phone)
    pins = {"crates": "1", "ground": "rock", "sides": "host,guest"}
    depth = roll_setup(loaded("awkward"), "a", 2, pins, as_written=True).values["depth"]
    link = "&".join(f"set.{name}={pin}" for name, pin in pins.items())
    phone.goto(f"{host.url}awkward/play.html#seed=a&{link}&written=1&players=2&view=score")
    tap(phone, "Reveal and score")
    count_as_none(phone)
    choose(phone, "Plot", "Loyalty")
    tap(phone, "More: Round")
    first = phone.locator(".scored").first
    expect(first).to_contain_text(f"Coins+{depth}")
    expect(first).to_contain_text("settle it yourselves: Extra")
