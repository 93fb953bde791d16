"""Round and Tally follow the battle in hand, and the log keeps its rolls."""

import pytest
from playwright.sync_api import expect

from skirmishpress.load.locate import bundled_scenarios
from tests.site.support import (
    choose,
    count_as_none,
    downloaded,
    go_to_view,
    loaded,
    saved_entries,
    tap,
    type_in,
    unfold,
)

SCREEN = 740


def due(page):
    return page.locator(".phase [data-rule]").evaluate_all(
        "(all) => all.map((one) => one.dataset.rule)"
    )


def test_each_players_roll_is_logged_with_its_round_and_can_be_undone(phone, site):
    phone.goto(f"{site}crucible/play.html#seed=a&players=4")
    tap(phone, "Next round")
    rule = phone.locator("[data-rule=reinforcements]")
    tap(rule, "Roll: Reinforcements table")
    for seat, face in enumerate("1356", 1):
        choose(phone, "Who rolls", f"Gang {seat}")
        choose(phone, "Or give your own D6", face)
    choose(phone, "Or give your own D6", "1")
    tap(phone, "Take this roll back")
    tap(phone, "Close")
    tap(rule, "Roll: Which edge?")
    choose(phone, "Or give your own D6", "4")
    phone.reload()
    lines = ["3Gang 1None.", "5Gang 21 fighter.", "7Gang 32 fighters.", "8Gang 42 fighters."]
    expect(rule.locator(".log li")).to_have_text([*lines, "4West."])
    tap(phone, "Undo")
    expect(rule.locator(".log li")).to_have_text(lines)
    tap(phone, "Next round")
    expect(rule.locator(".log li")).to_have_count(0)
    unfold(phone, "Battle log")
    expect(phone.locator(".battle-log h3")).to_have_text("Round 2")
    tap(phone, "Remove Reinforcements table (5)")
    expect(phone.locator(".battle-log .die")).to_have_text(["3", "7", "8"])


def test_loot_is_carried_to_score_and_into_the_battle_file(phone, site, tmp_path):
    phone.goto(f"{site}looting/play.html#seed=a&players=2")
    tap(phone, "Roll: Casket contents")
    choose(phone, "Who rolls", "Gang 2")
    choose(phone, "Or give your own D6", "2")
    tap(phone, "Roll: D6 × 5 (Casket contents)")
    choose(phone, "Or give your own D6", "4")
    tap(phone, "Close")
    go_to_view(phone, "score")
    expect(phone.locator(".battle-log h3")).to_have_text("Gang 2")
    expect(phone.locator(".battle-log .die")).to_have_text(["2", "20"])
    count_as_none(phone)
    count_as_none(phone)
    assert downloaded(phone, "Save battle file", tmp_path).read_text().splitlines()[:2] == [
        "# Round 1, Gang 2, Casket contents: 2 (D6 × 5 credits.)",
        "# Round 1, Gang 2, Casket contents: 20 (D6 × 5)",
    ]


def test_a_rule_is_due_only_in_its_round_and_the_last_round_is_the_last(phone, site):
    phone.goto(f"{site}archeo-rush/play.html#seed=a&set.challenge=turrets&players=2")
    tap(phone, "Start round 2")
    assert due(phone) == ["underdog", "scouting", "bottle_tests"]
    choose(phone, "Escalation Round", "Round 3")
    tap(phone, "Start round 3")
    assert due(phone) == ["escalation", "underdog", "bottle_tests", "reinforcements"]
    choose(phone, "Last round", "Round 4")
    tap(phone, "Start round 4")
    assert due(phone) == ["underdog", "bottle_tests", "reinforcements"]
    expect(phone.get_by_role("button", name="Roll: D3 (Reinforcements)")).to_be_visible()
    expect(phone.get_by_role("button", name="Start round")).to_have_count(0)
    expect(phone.get_by_role("button", name="Next round")).to_be_disabled()
    go_to_view(phone, "lookup")
    expect(phone.locator("summary", has_text="Escalation Round")).to_be_visible()


def test_ticking_a_rule_counts_the_round_for_those_who_earn_it(phone, site):
    phone.goto(f"{site}crucible/play.html#seed=a&players=2&view=tally")
    for number in (1, 2, 3):
        tap(phone, "Add fighter: Gang 1")
        if number < 3:
            tap(phone, f"Gang 1, Fighter {number}: Starting crew", "switch")
    go_to_view(phone, "round")
    for number in (1, 2, 3):
        tap(phone, "Done: Survival", "checkbox")
        if number == 2:
            tap(phone, "Gang 1, Fighter 2: End Phases")
        tap(phone, "Next round")
    go_to_view(phone, "score")
    count_as_none(phone)
    count_as_none(phone)
    expect(phone.locator(".models li")).to_have_text(["Fighter 1: +3 XP", "Fighter 2: +1 XP"])


def test_tally_has_only_the_things_on_this_board_and_any_that_are_added(phone, site):
    phone.goto(f"{site}looting/play.html#seed=a&set.caskets=2&players=2&view=tally")
    things = phone.locator(".things summary strong")
    expect(things).to_have_text(["Casket 1", "Casket 2"])
    assert phone.locator(".player").first.bounding_box()["y"] < 2 * SCREEN
    tap(phone, "Add Casket 3")
    choose(phone, "Casket 3: Claimed by", "Gang 2")
    expect(phone.locator(".scoreboard strong")).to_have_text(["0", "1"])
    expect(phone.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_usual_round_ends_within_two_screens(page, site, name):
    page.goto(f"{site}{name}/play.html#seed=a&players={loaded(name).scenario.player_counts[0]}")
    tap(page, "Next round")
    assert page.locator(".next").bounding_box()["y"] < 2 * SCREEN


def test_each_view_keeps_its_place_and_its_folds(phone, site):
    phone.goto(f"{site}looting/play.html#seed=a&set.caskets=5&players=2&view=tally")
    unfold(phone, "Casket 4")
    type_in(phone, "Gang 2: Crew Rating", "900")
    place = phone.evaluate("scrollY")
    assert place > SCREEN
    go_to_view(phone, "lookup")
    assert phone.evaluate("scrollY") == 0
    phone.get_by_role("searchbox").fill("gas")
    go_to_view(phone, "tally")
    assert phone.evaluate("scrollY") == place
    phone.reload()
    phone.wait_for_function(f"Math.abs(scrollY - {place}) < 60")
    expect(phone.get_by_role("switch", name="Casket 4: Trapped")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_role("searchbox")).to_have_value("gas")


def test_the_second_tap_of_a_double_tap_on_start_round_lands_on_nothing(phone, site):
    phone.goto(f"{site}crucible/play.html#seed=a&players=2")
    # In one go, so that a slow machine cannot stretch the time between the taps.
    under_second_tap = phone.evaluate("""() => {
      document.querySelector(".next button").click();
      const {x, y} = document.querySelector(".tick").getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20).closest("button");
    }""")
    assert under_second_tap is None
    tap(phone, "Done: Escape", "checkbox")
    assert saved_entries(phone) == {"battle:round": 2, "done.2:escape": True}
