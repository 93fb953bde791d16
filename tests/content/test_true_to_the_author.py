"""What is ours in the Necromunda scenarios is scarce and marked, and stored battles still score."""

import json
import re

import pytest
from markupsafe import Markup

from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from skirmishpress.render.maps.draw import draw_maps
from skirmishpress.render.parts import Handouts
from skirmishpress.render.print_options import PrintOptions
from skirmishpress.render.views.card import card
from skirmishpress.render.views.tracker import tracker
from tests.command import run
from tests.drafts import bundled
from tests.play.scoring.support import scored

SCENARIOS = [
    *("looting", "transport", "crucible", "boss-meet", "archeo-rush"),
    *("monty", "three-door-monty", "hostile-monty"),
]


def marks_on(sheet):
    """Each reason is listed once at the end, and its number stands wherever it is used."""
    numbers = re.findall(r"◆(\d+)", Markup(sheet).striptags())
    return sum(max(numbers.count(number) - 1, 1) for number in set(numbers))


def test_the_eight_rule_sheets_print_85_marks_at_most():
    sheets = (Handouts(Edition(bundled(name), {}), PrintOptions()).rules() for name in SCENARIOS)
    marks = [marks_on(sheet.body) for sheet in sheets]
    assert all(marks) and sum(marks) <= 85


def rolled(name, players=2, **pins):
    setup = roll_setup(bundled(name), "a", players, pins)
    return Edition(bundled(name), setup.values), setup


def maps(edition, setup):
    return draw_maps(edition, seed=setup.seed, outcomes=setup.outcomes)


@pytest.mark.parametrize(("edition", "rows"), [({}, 6), ({"caskets": 4}, 4)])
def test_the_tracker_has_a_row_for_each_casket_that_can_be_placed(edition, rows):
    (grid,) = tracker(Edition(bundled("looting"), edition)).grids
    assert len(grid.rows) == rows


def test_a_casket_that_a_card_created_still_scores(tmp_path):
    battle = "setup: {caskets: 1}\nthings: {casket: [{}, {claimed_by: A}]}\nplayers: [A, B]"
    assert scored(tmp_path, "looting", battle)[0]["points"] == 1


def test_the_card_and_the_map_have_the_traps_that_were_rolled():
    traps = {"frag_traps": "0", "gas_traps": "2", "melta_traps": "1"}
    edition, setup = rolled("archeo-rush", form="box", spice="traps", **traps)
    (spice,) = [
        block
        for panel in card(edition, setup).back
        for block in panel.blocks
        if block.entry == "tables.spice"
    ]
    assert spice.body.lead.striptags() == "no Frag Traps, 2 Gas Traps and 1 Melta Trap."
    legend = " ".join(item.text for item in maps(edition, setup)[0].legend)
    assert [kind in legend for kind in ("Gas Trap", "Melta Trap")] == [True, True]


@pytest.mark.parametrize(
    ("boxes", "points"),
    [
        ("round: 1", 0),
        ("round: 2, escalation_round: 3", 0),
        ("round: 4", 0),
        ("round: 3, escalation_round: 3", 2),
        ("round: 4, too_soon: no", 2),
    ],
)
def test_destroying_the_archeotech_scores_only_from_escalation_on(tmp_path, boxes, points):
    battle = f"record: {{destroyer: A, {boxes}}}\nplayers: [A, B]"
    assert scored(tmp_path, "archeo-rush", battle)[0]["points"] == points


def test_a_stored_battle_can_name_a_box_by_its_former_label(tmp_path):
    battle = """
things: {container: [{controller: A, monty: yes}, {controller: A}]}
players: [{name: A, record: {Budget roll: 150, Payout for one: 40}}, B]
"""
    gains = scored(tmp_path, "monty", battle)[0]["gains"]
    assert (gains["budget"], gains["credits"]) == (150, 40)


def test_the_last_round_is_still_known_by_its_former_label(tmp_path):
    assert scored(tmp_path, "looting", "record: {The last round is: 4}\nplayers: [A, B]")


def claims(*gangs):
    caskets = ", ".join(f"{{claimed_by: {gang}}}" for gang in gangs)
    return f"things: {{casket: [{caskets}]}}\nplayers: [A, B, C]"


def test_as_written_a_gang_below_two_tied_leaders_has_no_result(tmp_path):
    def results(*flags):
        return [one["result"] for one in scored(tmp_path, "looting", claims(*"AABB"), *flags)]

    assert results() == ["draw", "draw", "loss"]
    assert results("--as-written") == ["draw", "draw", None]


def test_as_written_three_vaults_pay_nothing_that_the_author_kept_for_four_gangs(tmp_path):
    battle = """
things: {vault: [{controller: A}, {controller: A}, {controller: A}]}
players: [{name: A, record: {three_others: 200, vp_pairs: 1}}, B]
"""
    assert scored(tmp_path, "three-door-monty", battle)[0]["gains"]["credits"] == 200
    first, _ = scored(tmp_path, "three-door-monty", battle, "--as-written")
    assert "three_others" in first["left_blank"] and "credits" not in first["gains"]


def test_as_written_the_traps_are_not_rolled_our_way():
    pins = ("--set", "form=box", "--set", "spice=traps")
    (setup,) = json.loads(run("setup", "archeo-rush", *pins, "--as-written", "--json").stdout)
    assert (setup["values"]["spice"], setup["values"]["frag_traps"]) == ("traps", None)
