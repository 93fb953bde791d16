"""Decks, tests, values for each player, and boxes of each round and team, through the controls."""

import pytest
from playwright.sync_api import expect

from skirmishpress.play.setup import roll_setup
from tests.site.support import (
    build,
    choose,
    count_as_none,
    downloaded,
    glance,
    go_to_view,
    loaded,
    saved_entries,
    scenario_of,
    scored_text,
    swap_in,
    tap,
    type_in,
    unfold,
)

CAMPS = """
    title: Camps
    players: 2
    teams: {red: Red, blue: Blue}
    decks: {sky: {cards: {fog: Fog., sun: Sun., rain: Rain.}}}
    setup:
      teams: {timing: ahead, pick: teams}
      edges: {timing: ahead, pick: edges, per: team}
      sky: {timing: ahead, deck: sky, draw: 2}
    board:
      sizes: {usual: {width: 36}}
      zones:
        camp: {shape: band, edge: red, depth: 6}
        murk: {shape: circle, radius: 6, if: "has(sky, fog)"}
"""


def play(phone, site, recipe, fields="players=2"):
    phone.goto(f"{swap_in(phone, site, loaded(recipe))}#seed=a&{fields}")


def test_secret_hands_come_from_one_deck_and_are_shown_one_at_a_time(phone, site, tmp_path):
    phone.goto(f"{site}drowned-fair/play.html#seed=a&players=4&view=setup")
    cards = phone.locator(".hand .card")
    for seat in range(1, 5):
        tap(phone, f"Show: Player {seat}: Deal the errands")
        expect(cards).to_have_count(0)
        tap(phone, f"Deal 2 cards: Player {seat}: Deal the errands")
        cards.last.get_by_role("button").tap()
        expect(cards).to_have_count(1)
    entries = saved_entries(phone)
    dealt = [entries[f"player.{seat}:errands@dealt"].split("+") for seat in range(1, 5)]
    deck = loaded("drowned-fair").scenario.decks["errands"]
    assert sorted(card for hand in dealt for card in hand) == sorted(deck.pile)
    go_to_view(phone, "score")
    expect(cards).to_have_count(0)
    tap(phone, "Reveal and score")
    expect(cards.locator("strong")).to_have_text([deck.cards[kept].title for _, kept in dealt])
    count_as_none(phone)
    file = downloaded(phone, "Save battle file", tmp_path)
    assert all(f"- {kept}" in file.read_text() for _, kept in dealt)
    assert "Player 4: Loss" in scored_text(loaded("drowned-fair"), file)


def test_a_secret_hand_does_not_follow_from_the_seed(phone, site):
    phone.goto(f"{site}drowned-fair/play.html#seed=a&players=2&view=setup")
    tap(phone, "Show: Player 1: Deal the errands")
    hands = phone.evaluate("""() => Array.from({length: 12}, () => {
      document.querySelector(".hand button").click();
      const hand = document.querySelector(".hand").textContent;
      undo.click();
      return hand;
    })""")
    assert len(set(hands)) > 3


def test_real_cards_are_asked_for_and_must_fit_the_deck(phone, site):
    play(phone, site, "secret-missions", "players=2&view=score")
    for seat in (1, 2):
        tap(phone, f"Player {seat}: Mission done", "switch")
    for seat in (1, 2):
        unfold(phone, "Or give your own cards")
        phone.get_by_label(f"Player {seat}: Missions, Card 1").select_option("assassin")
    expect(phone.locator(".faults")).to_contain_text("not that many of “Assassin”")
    phone.get_by_label("Player 2: Missions, Card 1").select_option("summit")
    expect(phone.locator(".headline")).to_have_text(["Win, 5 points", "Loss, 3 points"])


def test_a_rules_deck_runs_out_and_is_shuffled_back(phone, site):
    play(phone, site, "event-deck")
    tap(phone, "Draw: Events")
    for _ in range(5):
        tap(phone, "Draw")
    expect(phone.get_by_role("button", name="Draw", exact=True)).to_be_disabled()
    phone.reload()
    drawn = phone.locator("[data-rule=event] .log strong")
    expect(drawn).to_have_count(5)
    assert sorted(drawn.all_text_contents()) == ["Courage", "Lull", "Lull", "Lull", "Stampede"]
    tap(phone, "Undo")
    tap(phone, "Draw: Events")
    expect(phone.locator(".formula")).to_have_text("1 card left")
    tap(phone, "Shuffle the drawn cards back in")
    expect(phone.locator(".formula")).to_have_text("5 cards left")
    expect(drawn).to_have_count(4)


def test_a_draw_in_play_leaves_out_the_cards_of_the_setup_and_of_hands(phone, site):
    phone.goto(f"{site}dealt/play.html#seed=a&players=3&view=setup")
    tap(phone, "Show: Player 1: Stash")
    tap(phone, "Deal 1 card: Player 1: Stash")
    go_to_view(phone, "round")
    tap(phone, "Draw: Loot")
    expect(phone.locator(".formula")).to_have_text(f"{23 - 2 - 3 * 2 - 1} cards left")


def test_a_test_reads_the_round_and_is_logged(phone, site):
    play(phone, site, "sudden-end")
    for _ in range(2):
        tap(phone, "Next round")
    tap(
        phone.locator("[data-rule=nightfall]"), "Test: the round’s number or less on D6 (Nightfall)"
    )
    for face in "34":
        choose(phone, "Or give your own D6", face)
    expect(phone.locator("#sheet .outcome")).to_have_text("Failed")
    expect(phone.locator("[data-rule=nightfall] .log strong")).to_have_text(["Passed", "Failed"])


def test_a_row_that_the_player_chooses_is_chosen_in_the_roller(phone, site):
    play(phone, site, "champion", "players=2&view=lookup")
    phone.get_by_role("button", name="Roll: Prizes").first.tap()
    choose(phone, "Or give your own D6", "6")
    tap(phone, "A fine blade")
    tap(phone, "Close")
    go_to_view(phone, "score")
    expect(phone.locator(".battle-log .row-text")).to_have_text(
        ["Choose any other result.", "A fine bladeYour champion keeps it."]
    )


def test_entered_numbers_count_once_every_player_has_one(phone, site):
    play(phone, site, "underdog", "players=2&view=score")
    type_in(phone, "Rating: Player 1", "900")
    type_in(phone, "Rating: Player 2", "499")
    expect(phone.locator("#toast")).to_contain_text("outside the range")
    type_in(phone, "Rating: Player 2", "640")
    expect(phone.locator(".gain h4")).to_have_text("Gold+20")
    go_to_view(phone, "setup")
    expect(phone.locator("[data-step=mercenaries] .outcome")).to_have_text(
        "Player 1: 0 · Player 2: 2"
    )


def test_hands_that_are_set_on_the_setup_page_are_pins_for_the_command(phone, site):
    phone.goto(f"{site}dealt/setup.html#seed=a&set.first=dust,dust&players=3")
    tap(phone, "Draw again: Shares")
    phone.locator("[data-step=shares] summary").tap()
    phone.get_by_label("Shares: Player 3, Card 2").select_option("dust")
    command = phone.locator(".remake code").text_content()
    pins = dict(word.split("=") for word in command.split() if "=" in word)
    assert pins["shares"].endswith("+dust")
    hands = roll_setup(loaded("dealt"), "a", 3, pins).values["shares"]
    words = loaded("dealt").scenario.symbols("shares")
    assert glance(phone)["shares"] == " · ".join(
        f"Player {seat}: {', '.join(words[card] or card.title() for card in hand)}"
        for seat, hand in enumerate(hands, 1)
    )


def test_a_team_keeps_its_edge_when_players_change_sides(phone, site):
    pins = "set.edges=north,south&set.teams=red,blue"
    play(phone, site, "doubles", f"{pins}&players=2&view=tally")
    unfold(phone, "Team")
    choose(phone, "Player 1: Team", "Blue")
    go_to_view(phone, "setup")
    expect(phone.locator(".outcome")).to_have_text(
        ["Player 1: Blue · Player 2: Red", "Blue: South · Red: North"]
    )
    expect(phone.locator(".notice")).to_have_count(0)


def test_the_map_follows_the_teams_edges_and_the_cards(phone, host, tmp_path):
    build(tmp_path, [scenario_of(tmp_path, CAMPS, "camps")])
    for edges, sky, red in (("east,west", "sun,fog", "WEST"), ("south,north", "rain,sun", "NORTH")):
        pins = f"set.edges={edges}&set.sky={sky}&set.teams=blue,red"
        phone.goto(f"{host.url}camps/setup.html#seed=a&{pins}&players=2")
        drawing = phone.locator("svg.map")
        expect(drawing).to_contain_text(f"{red} · Player 2")
        assert ("Murk" in drawing.text_content()) == ("fog" in sky)


def test_a_round_has_its_own_boxes_and_says_when_it_breaks_a_limit(phone, site):
    phone.goto(f"{site}eel-weirs/play.html#seed=a&players=2")
    for team in ("Upfen", "Shore"):
        type_in(phone, f"{team}, Round 1: Weirs held", "2")
    expect(phone.locator(".faults")).to_have_text("There are only three weirs to hold.")
    tap(phone, "Next round")
    expect(phone.locator(".faults")).to_have_count(0)
    choose(phone, "Round 2: Coin held by", "Shore")
    go_to_view(phone, "tally")
    merit = phone.locator("[data-grid='team.shore:catch'] .cell span")
    expect(merit).to_have_text(["2", "2", "–", "–", "–"])
    go_to_view(phone, "score")
    expect(phone.locator(".faults")).to_have_text("Round 1: There are only three weirs to hold.")


def test_rounds_played_follow_the_counter_but_keep_a_round_with_entries(phone, site):
    play(phone, site, "hold-objectives")
    tap(phone, "Next round")
    type_in(phone, "Player 1, Round 2: Objectives held", "1")
    go_to_view(phone, "tally")
    points = phone.locator(".scoreboard strong")
    expect(points).to_have_text(["3", "0"])
    tap(phone, "Player 2, Round 4: Objectives held: –")
    tap(phone, "More: Player 2, Round 4: Objectives held")
    expect(points).to_have_text(["1", "3"])
    go_to_view(phone, "score")
    count_as_none(phone)
    tap(phone, "Less: Rounds played")
    expect(phone.locator("#toast")).to_have_text("Round 4 has entries. Empty them first.")
    tap(phone, "Player 2, Round 4: Objectives held: 1")
    tap(phone, "Less: Player 2, Round 4: Objectives held")
    for _ in range(2):
        tap(phone, "Less: Rounds played")
    expect(phone.locator(".headline")).to_have_text(["Win, 3 points", "Loss, 0 points"])


@pytest.mark.parametrize(("recipe", "is_asked"), [("hold-objectives", True), ("hold-more", False)])
def test_a_forgotten_counter_is_asked_for_only_if_it_matters(phone, site, recipe, is_asked):
    play(phone, site, recipe, "players=2&view=tally")
    tap(phone, "Player 1, Round 3: Objectives held: –")
    tap(phone, "More: Player 1, Round 3: Objectives held")
    go_to_view(phone, "score")
    expect(phone.locator(".notice")).to_contain_text(
        "fill in: Round" if is_asked else "Still empty"
    )
