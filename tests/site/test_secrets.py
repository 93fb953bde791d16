"""With any two values of a secret, everything on show is the same."""

import pytest
from playwright.sync_api import expect

from tests.site.support import (
    VIEWS,
    build,
    choose,
    go_to_view,
    scenario_of,
    tap,
    type_in,
    watched_phone,
)

ON_SHOW = """() => [
  document.title, location.href,
  ...document.body.innerHTML.replace(/\\d+:\\d\\d/g, "time").split("<"),
  [...document.querySelectorAll("input, select")].map((field) => field.value),
]"""
SPIES = """
    title: Spies
    tables:
      bribe: {roll: D6, rows: {1-3: {id: small}, 4-6: {id: large, let: {purses: D3}}}}
    setup:
      plot: {timing: secret, choices: {theft: Theft, arson: Arson}}
      offer: {timing: secret, table: bribe, if: plot == theft}
    rules:
      fire: {text: It burns., phase: end, if: plot == arson}
    things:
      purse: {count: purses}
    record:
      taken: {per: purse, values: yes/no}
      mole: {per: model, timing: secret, values: yes/no}
      pay: {per: model, values: 0-9, if: mole}
      bonus: {per: model, values: 0-9, if: pay > 0}
      moles: {per: player, values: 0+, formula: "count(model, mole)"}
      fuel: {values: 0-9, if: plot == arson}
    victory: {points: "moles + sum(model, pay + bonus) + fuel + count(purse, taken)"}
"""


def on_show(page):
    """In each view, after a reload, and after each tap on Undo until nothing is left to undo."""
    seen = [page.evaluate(ON_SHOW)]
    page.reload()
    for view in VIEWS:
        go_to_view(page, view)
        expect(page.get_by_text("Fetching the map")).to_have_count(0)
        seen.append(page.evaluate(ON_SHOW))
    go_to_view(page, "tally")
    while page.locator("#undo").get_attribute("aria-disabled") == "false":
        tap(page, "Undo")
        seen.append(page.evaluate(ON_SHOW))
    return seen


def assert_alike(browser, address, play, values):
    seen = []
    for value in values:
        with watched_phone(browser, service_workers="block") as page:
            page.goto(address)
            play(page, value)
            seen.append(on_show(page))
    for one, other in zip(*seen, strict=True):
        assert one == other
    assert len(seen[0]) > 1 + len(VIEWS)


def test_a_box_that_only_one_value_has_is_covered_with_it(browser, site):
    def play(page, cargo):
        choose(page, "The casket", "Destroyed or exploded")
        tap(page, "Show: Cargo")
        choose(page, "Cargo", cargo)
        if cargo == "Stash Stuff":
            type_in(page, "Market price of the items", "60")
            type_in(page, "Market price of the items", "3")
        else:
            tap(page, "More: Gang 1: Wounds lost to the blast")
        tap(page, "Hide: Cargo")

    address = f"{site}transport/play.html#seed=a&set.roles=attacker,defender&players=2&view=tally"
    assert_alike(browser, address, play, ["Stash Stuff", "Deadly Decoy"])


def test_a_secret_that_is_left_empty_looks_like_one_that_is_ticked(browser, site):
    def play(page, is_done):
        tap(page, "More: Player 1: Trinkets stowed")
        if is_done:
            tap(page, "Show: Player 1: Errand done")
            tap(page, "Player 1: Errand done", "switch")
            tap(page, "Hide: Player 1: Errand done")

    address = f"{site}drowned-fair/play.html#seed=a&players=2&view=tally"
    assert_alike(browser, address, play, [True, False])


def test_a_dealt_hand_looks_the_same_whichever_card_is_kept(browser, site):
    def play(page, place):
        tap(page, "Show: Player 1: Stash")
        tap(page, "Deal 1 card: Player 1: Stash")
        tap(page, "Show: Player 2: Trick")
        tap(page, "Deal 2 cards: Player 2: Trick")
        page.locator("[data-step=trick] .card button").nth(place).tap()
        go_to_view(page, "tally")
        tap(page, "Player 1, Round 3: Plan: •••")
        tap(page, "Show: Player 1, Round 3: Plan")
        if place:
            tap(page, "Player 1, Round 3: Plan", "switch")
        tap(page, "More: Red: Flags")
        tap(page, "Hide: Player 1, Round 3: Plan")

    address = f"{site}dealt/play.html#seed=a&quick=1&players=3&view=setup"
    assert_alike(browser, address, play, [0, 1])


def test_steps_things_rules_and_totals_that_read_a_secret_are_covered(browser, host, tmp_path):
    build(tmp_path, [scenario_of(tmp_path, SPIES, "spies")])

    def play(page, plot):
        tap(page, "Show: Plot")
        choose(page, "Plot", plot)
        if plot == "Theft":
            tap(page, "Roll: Bribe")
            choose(page, "Or give your own D6", "5")
            tap(page, "Close")
            tap(page, "Show: Offer")
            expect(page.get_by_role("button", name="Large", pressed=True)).to_be_visible()
        go_to_view(page, "tally")
        tap(page, "Add model: Player 1")
        tap(page, "Show: Player 1, Model 1: Mole")
        if plot == "Theft":
            tap(page, "Player 1, Model 1: Mole", "switch")
            tap(page, "More: Player 1, Model 1: Pay")
            tap(page, "More: Player 1, Model 1: Bonus")
            tap(page, "More: Player 1: Moles")
        tap(page, "Hide: Player 1, Model 1: Mole")

    address = f"{host.url}spies/play.html#seed=a&players=2&view=setup"
    assert_alike(browser, address, play, ["Theft", "Arson"])


def test_a_secret_is_entered_at_its_step_and_shows_whether_it_has_been(phone, site):
    phone.goto(f"{site}transport/play.html#seed=a&players=2&view=setup")
    step = phone.locator("[data-step=cargo_note]")
    expect(step.locator(".box .badge")).to_have_text("Empty")
    tap(step, "Show: Cargo")
    choose(phone, "Cargo", "Credits Cache")
    go_to_view(phone, "tally")
    expect(phone.locator("[data-box='battle:cargo'] .badge")).to_have_text("Entered")


@pytest.mark.parametrize("view", ["tally", "score"])
def test_back_to_a_page_that_the_browser_kept_alive_finds_it_covered(phone, site, view):
    phone.goto(f"{site}transport/play.html#seed=a&players=2&view=tally")
    tap(phone, "Show: Cargo")
    choose(phone, "Cargo", "Deadly Decoy")
    if view == "score":
        go_to_view(phone, "score")
        tap(phone, "Reveal and score")
    expect(phone.locator("#app")).to_contain_text("Deadly Decoy")
    phone.evaluate("addEventListener('pagehide', () => window.left = app.innerHTML)")
    tap(phone, "Rules", "link")
    phone.wait_for_url("**/index.html")
    phone.evaluate("history.back()")
    # Only a page from the back/forward cache still has this.
    left = phone.wait_for_function("window.left").json_value()
    assert 'aria-pressed="true">Deadly Decoy' not in left
    assert phone.evaluate("app.innerHTML") == left
