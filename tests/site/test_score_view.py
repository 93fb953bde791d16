"""Score asks for all that the result and the rewards rest on, and only then gives them."""

import json

from playwright.sync_api import expect

from tests.command import run
from tests.site.support import (
    build,
    choose,
    count_as_none,
    downloaded,
    go_to_view,
    pressed,
    save_key,
    saved_entries,
    scenario_of,
    tap,
    type_in,
    unfold,
)

TRANSPORT = "transport/play.html#seed=a&players=2&view=score"


def test_an_exploded_decoy_has_no_result_until_the_wounds_are_answered(phone, site, tmp_path):
    phone.goto(site + TRANSPORT)
    choose(phone, "Gang 1: Role", "Attacker")
    choose(phone, "Cargo", "Deadly Decoy")
    choose(phone, "The casket", "Destroyed or exploded")
    expect(phone.locator(".notice")).to_contain_text("Still empty: Wounds lost to the blast.")
    expect(phone.locator(".outcomes, .headline")).to_have_count(0)
    type_in(phone, "Gang 1: Wounds lost to the blast", "3")
    type_in(phone, "Gang 2: Wounds lost to the blast", "1")
    expect(phone.locator(".outcomes strong")).to_have_text(["Loss", "Win"])
    expect(phone.locator(".notice")).to_contain_text("Who destroyed it")
    type_in(phone, "Attackers wounded", "4")
    expect(phone.locator(".faults")).to_have_text(
        "Gang 1: Each attacker who was wounded lost at least 1 Wound to the blast."
    )
    expect(phone.locator(".outcomes, .headline")).to_have_count(0)
    type_in(phone, "Attackers wounded", "2")
    count_as_none(phone)
    scored = json.loads(
        run("score", downloaded(phone, "Save battle file", tmp_path), "--json").stdout
    )
    assert [(one["result"], one["gains"]) for one in scored["players"]] == [
        ("loss", {"reputation": -2}),
        ("win", {"reputation": 2}),
    ]


def test_what_is_carried_off_is_carried_by_somebody(phone, site):
    phone.goto(site + TRANSPORT)
    entries = {
        "setup:roles": "attacker,defender",
        "battle:fate": "carried_off",
        "battle:holder": None,
    }
    saved = json.dumps({"format": 1, "entries": entries, "undo": []})
    phone.evaluate("([key, text]) => localStorage.setItem(key, text)", [save_key(phone), saved])
    phone.reload()
    expect(phone.locator(".faults")).to_contain_text("must be one of the gangs, not nobody")
    holder = phone.get_by_role("group", name="Who has the casket")
    expect(holder.get_by_role("button")).to_have_text(["Gang 1", "Gang 2"])


def test_roles_are_the_same_in_every_view_wherever_they_are_set(phone, site):
    phone.goto(f"{site}transport/play.html#seed=a&set.roles=attacker,defender&players=2&view=tally")
    unfold(phone, "Role")
    choose(phone, "Gang 1: Role", "Defender")
    go_to_view(phone, "setup")
    roles = phone.locator("[data-step=roles]")
    expect(roles.locator(".outcome")).to_have_text("Gang 1: Defender · Gang 2: Attacker")
    roles.locator("summary").tap()
    phone.get_by_role("combobox", name="Roles: Gang 2").select_option("defender")
    go_to_view(phone, "tally")
    expect(pressed(phone, "Gang 1: Role")).to_have_text("Attacker")
    assert saved_entries(phone) == {"setup:roles": "attacker,defender"}


def test_a_teams_points_wait_for_the_teams(phone, site):
    phone.goto(f"{site}eel-weirs/play.html#seed=a&players=2")
    type_in(phone, "Upfen, Round 1: Enemies ducked", "4")
    tap(phone, "Start round 2")
    type_in(phone, "Shore, Round 2: Weirs held", "1")
    expect(phone.get_by_role("link", name="Still to settle: Teams")).to_be_visible()
    go_to_view(phone, "tally")
    expect(phone.locator(".scoreboard strong")).to_have_text(["?", "?"])
    expect(phone.get_by_text("Settle this first")).to_be_in_viewport()
    choose(phone, "Player 1: Team", "Upfen")
    expect(phone.locator(".scoreboard strong")).to_have_text(["4", "1"])


def test_a_worked_out_box_that_is_set_back_follows_its_formula_again(phone, site):
    phone.goto(f"{site}archeo-rush/play.html#seed=a&players=2&view=score")
    expect(phone.locator(".notice")).to_have_text("Still to fill in: Round.")
    type_in(phone, "Round", "3")
    expect(phone.locator(".notice")).to_contain_text("Who controls the Archeotech")
    tap(phone, "More: Gang 1: VP earned")
    expect(phone.locator(".by-hand")).to_contain_text("Worked out, it is 0.")
    tap(phone, "Less: Gang 1: VP earned")
    choose(phone, "Who controls the Archeotech", "Gang 1")
    count_as_none(phone)
    expect(phone.locator(".outcomes strong")).to_have_text(["Win, 4 VP", "Loss, 0 VP"])


def test_nobody_is_the_underdog_until_every_rating_is_in(phone, site):
    phone.goto(f"{site}looting/play.html#seed=a&players=2&view=tally")
    type_in(phone, "Gang 1: Crew Rating", "1000")
    underdog = phone.get_by_role("switch", name="Gang 2: Underdog")
    expect(underdog).not_to_be_checked()
    type_in(phone, "Gang 2: Crew Rating", "900")
    expect(underdog).to_be_checked()


def test_setup_values_are_asked_for_in_order_and_rival_winners_are_refused(phone, host, tmp_path):
    text = """
        title: Raid
        setup:
          ground: {choices: {mud: Mud, rock: Rock}}
          depth: {timing: decide, roll: "D3 + 3 if ground == mud else D3"}
        record:
          dug: {per: player, values: 0-9}
        victory:
          results: [{if: dug >= depth, is: win}, {is: loss}]
    """
    build(tmp_path, [scenario_of(tmp_path, text)])
    phone.goto(f"{host.url}raid/play.html#seed=a&players=2&view=score")
    expect(phone.locator(".notice")).to_have_text("Still to fill in: Ground.")
    phone.get_by_role("combobox", name="Set Ground").select_option("mud")
    phone.get_by_role("combobox", name="Set Depth").select_option("5")
    for player in ("Player 1", "Player 2"):
        type_in(phone, f"{player}: Dug", "5")
    expect(phone.locator(".faults")).to_contain_text("both Player 1 and Player 2 win")
    tap(phone, "Less: Player 2: Dug")
    expect(phone.locator(".headline")).to_have_text(["Win", "Loss"])
    phone.get_by_role("combobox", name="Set Ground").select_option("rock")
    expect(phone.locator(".notice")).to_have_text("Still to fill in: Depth.")
