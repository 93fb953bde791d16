"""What each handout holds, read from its HTML so that no layout is needed."""

from pathlib import Path

import pytest
from markupsafe import Markup

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.edition import Edition
from skirmishpress.render.handouts import HANDOUTS, handout_documents
from skirmishpress.render.parts import Handouts
from skirmishpress.render.pdf.document import Deck
from skirmishpress.render.print_options import PrintOptions
from tests.drafts import bundled, sound, write

SCENARIO = """
    title: Pumps
    players: 2-3
    credit: A. Author
    battlefields: {tunnels: Tunnels, gantries: Gantries}
    tables:
      water:
        roll: D3
        on_card: yes
        rows: {1: Bone dry., 2: Knee deep., 3: {text: Place $rafts rafts., let: {rafts: D3}}}
      luck: {roll: D6, house: The luck table is lost., rows: {1-6: Find a coin.}}
      trap: {roll: D6, rows: {1-6: The floor gives way.}}
    setup:
      water: {timing: ahead, table: water}
      luck: {timing: ahead, table: luck}
      doors: {if: battlefield == tunnels, text: "Place doors to [[force]]."}
      hidden_trap: {timing: secret, table: trap}
    rules:
      objective:
        text: Carry valves off.
        card: Valves off.
        rulings: {shared: {text: Nobody moves a shared one., card: Shared stays., house: Unclear.}}
    terms: {force: Roll against Strength.}
    record:
      bonus: {label: Style marks, per: player, values: 0-3, house: No bonus is listed.}
      carried: {label: Valves carried, per: player, values: 0-6}
      price: {label: Price, timing: after, roll: 2D3 x 5}
    rewards:
      sale: {text: Sell them, gain: credits, amount: carried x price}
      flair: {text: For flair, gain: fame, amount: bonus x 7}
"""


def words(loaded, handout, options=None, **choices):
    document = handout_documents(loaded, Path(), options or PrintOptions(), **choices)[handout]
    bodies = [
        part.cards[0].front + part.cards[0].back if isinstance(part, Deck) else part.body
        for part in document.parts()
    ]
    return Markup("".join(bodies).replace("</", " </")).striptags()


@pytest.fixture
def pumps(tmp_path):
    return load_scenario(write(tmp_path, SCENARIO))


def test_additions_are_marked_and_their_reasons_stand_together(pumps):
    rules = words(pumps, "rules")
    assert "◆2 Nobody moves a shared one." in rules
    assert "◆1 The luck table is lost. ◆2 Unclear. ◆3 No bonus is listed. (Worksheet)" in rules
    assert "◆ Shared stays." in words(pumps, "cards")
    assert "◆ Find a coin." in words(pumps, "setup")


@pytest.mark.parametrize("handout", HANDOUTS)
def test_as_written_prints_no_addition(pumps, handout):
    printed = words(pumps, handout, PrintOptions(as_written=True))
    for ours in ("Find a coin", "Nobody moves", "Shared stays", "Style marks", "× 7"):
        assert ours not in printed
    reasons = {"rules": "Unclear.", "setup": "table is lost", "worksheet": "No bonus is listed"}
    assert reasons.get(handout, "Valves off.") in printed


def test_a_chosen_battlefield_drops_the_others_steps_and_terms(pumps):
    assert "Roll against Strength" in words(pumps, "rules", battlefield="tunnels")
    rules = words(pumps, "rules", battlefield="gantries")
    assert not any(gone in rules for gone in ("Place doors", "Roll against Strength", "Tunnels"))
    assert "If Battlefield is Tunnels" in words(pumps, "rules")


def test_cards_hold_every_result_unless_a_seed_is_given(pumps):
    results = ("Bone dry", "Knee deep", " rafts")
    assert all(result in words(pumps, "cards") for result in results)
    for seed in "abcdef":
        rolled = [result for result in results if result in words(pumps, "setup", seed=seed)]
        assert len(rolled) == 1
        assert [
            result for result in results if result in words(pumps, "cards", seed=seed)
        ] == rolled


def test_a_setup_sheet_lists_later_rolls_without_their_results(pumps):
    sheet = words(pumps, "setup", players=3, seed="Rust Water")
    assert "The floor gives way" not in sheet
    assert "not rolled Secret Hidden trap. After the battle Rolls for scoring" in sheet
    assert "--players 3 --seed 'rust water'" in sheet


def test_the_worksheet_is_made_from_the_record_and_rewards(pumps):
    worksheet = words(pumps, "worksheet")
    assert "Price = 2D3 × 5" in worksheet
    assert worksheet.count("Sell them\u00a0· Valves carried × Price (see tracker)") == 3
    assert words(pumps, "worksheet", players=2).count("Sell them") == 2


def test_a_prop_that_waits_for_a_roll_is_counted_at_its_most(tmp_path):
    props = "    props: {rafts: {label: Rafts, count: rafts}}"
    loaded = load_scenario(write(tmp_path, SCENARIO + props))
    assert "Rafts ×3 at most" in words(loaded, "rules").replace("\xa0", " ")


def test_a_profile_that_a_roll_brings_is_on_the_card_once_it_is_rolled(tmp_path):
    profile = "    profiles: {eel: {if: water >= 1, stats: {T: 3}, card: It bites.}}"
    loaded = load_scenario(write(tmp_path, SCENARIO + profile))
    assert "It bites" not in words(loaded, "cards")
    assert "It bites" in words(loaded, "cards", seed="any")


def test_a_count_can_be_a_row_of_tick_boxes(tmp_path):
    ticked = SCENARIO.replace("values: 0-6}", "values: 0-6, ticks: 6}")
    loaded = load_scenario(write(tmp_path, ticked))
    _, slips = handout_documents(loaded, Path(), PrintOptions(), players=2)["worksheet"].parts()
    assert slips.body.count('type="checkbox" title="Valves carried') == 2 * 6


def test_odds_are_printed_on_request(pumps):
    assert "33%" not in words(pumps, "rules")
    assert "Bone dry. 33%" in words(pumps, "rules", PrintOptions(odds=True))


@pytest.mark.parametrize("name", bundled_scenarios())
def test_as_written_no_bundled_handout_carries_a_house_mark(name):
    loaded = load_scenario(bundled_scenarios()[name])
    for handout in HANDOUTS:
        assert "◆" not in words(loaded, handout, PrintOptions(as_written=True))


@pytest.mark.parametrize(
    ("prop", "said"),
    [
        ("count: 'min(a + b + c + d, 5)'", "Pegs Setting up"),
        ("if: few > 0, count: 6 / few", "Pegs ×6 at most"),
        ("if: players < 3, count: 6 / (3 - players)", "Pegs ×6/0"),
    ],
)
def test_a_count_that_cannot_always_be_worked_out_still_prints(tmp_path, prop, said):
    hundreds = ", ".join(f"{name}: {{roll: D100}}" for name in "abcd")
    scenario = f"""
        title: Counts
        players: 2-3
        setup: {{few: {{roll: D3 - 1}}, {hundreds}}}
        props: {{pegs: {{label: Pegs, {prop}}}}}
    """
    assert said in " ".join(words(load_scenario(write(tmp_path, scenario)), "rules").split())


def test_a_setup_sheet_leads_with_this_battle(tmp_path):
    text = """
    battlefields: {cave: Cave, moor: Moor}
    tables: {mood: {roll: D2, rows: {1-2: The wind howls.}}}
    setup:
      dig: {if: battlefield == cave, text: Lay out the tunnels.}
      edges: {timing: ahead, pick: edges, among: [north, south]}
      mood: {timing: ahead, table: mood}
      deploy: Place your models.
    """
    loaded = sound(tmp_path, text)
    sheet = words(loaded, "setup", seed="a")
    assert sheet.index("North edge") < sheet.index("The wind howls.") < sheet.index("Setting up")
    assert "Place your models." in sheet
    assert "tunnels" not in sheet
    assert "tunnels" in words(loaded, "setup", seed="a", battlefield="cave")


def test_a_step_gives_its_dice_once(tmp_path):
    text = """
    setup:
      flags: {timing: ahead, roll: D3 + 2, text: Place $flags flags.}
      pits: {timing: ahead, roll: D6 + 1, text: Dig that many.}
    """
    said = " ".join(words(sound(tmp_path, text), "rules").split())
    assert (said.count("D3 + 2"), said.count("D6 + 1")) == (1, 1)


def test_a_setup_sheet_names_the_sides_to_write_and_what_to_cut_out(tmp_path):
    text = """
    players: 2
    teams: {red: Reds, blue: Blues}
    props: {dice: {label: Dice}}
    decks: {omens: {cards: {hush: Hush., mist: Mist.}}}
    setup: {sides: {pick: teams, text: Take sides.}}
    rules: {omen: {deck: omens, text: Draw one.}}
    record: {spy: {values: yes/no, timing: secret}}
    """
    said = words(sound(tmp_path, text), "setup")
    assert "Write Reds or Blues" in said and "With the tracker: Omens." in said
    assert "Secret" not in said
    assert "With the tracker: Omens" in words(sound(tmp_path, text), "rules")


@pytest.mark.parametrize("form", ["box", "ensnarled"])
def test_the_archeotech_can_be_generated_whatever_its_form(form):
    rules = Handouts(Edition(bundled("archeo-rush"), {"form": form}), PrintOptions()).rules()
    assert rules.body.count("Bionics.") == 1
