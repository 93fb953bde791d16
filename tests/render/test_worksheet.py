"""What goes on the tracker, the slips and the cut-outs."""

import re
from dataclasses import replace

import pytest
from markupsafe import Markup

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.render.edition import Edition
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.parts import Handouts
from skirmishpress.render.pdf.publish import publish
from skirmishpress.render.pdf.weasy.layout import Typesetter
from skirmishpress.render.print_options import PrintOptions
from skirmishpress.render.views.slip import slip
from skirmishpress.render.views.tracker import tracker
from tests.command import run
from tests.drafts import bundled, report, sound, write
from tests.paper import pages


def handouts(loaded, *, as_written=False):
    return Handouts(Edition(loaded, {}, as_written), PrintOptions())


def test_a_secret_box_is_cut_off_the_tracker(tmp_path):
    text = """
    things: {hut: {count: 4}}
    record:
      spy: {label: The spy, values: player, timing: secret}
      cache: {label: Holds a cache, per: hut, values: yes/no, timing: secret}
      searched: {label: Searched, per: hut, values: yes/no}
    """
    (page,) = handouts(sound(tmp_path, text)).tracker()
    shared, apart = page.body.split('class="cut-off"')
    labels = ["The spy", "Holds a cache", "Searched"]
    assert [label in shared for label in labels] == [False, False, True]
    assert [label in apart for label in labels] == [True, True, False]


def test_a_rule_is_marked_in_each_round_that_it_is_due(tmp_path):
    text = """
    round_limit: 4
    rules:
      score: {rounds: 1-3, text: Score.}
      quake: {rounds: {in: 2+, every: 2}, text: Quake.}
    """
    rounds = tracker(Edition(sound(tmp_path, text), {})).by_round.rounds
    assert [one.due for one in rounds] == [["Score"], ["Score", "Quake"], ["Score"], ["Quake"]]


def test_a_slip_gives_the_points_in_the_authors_words(tmp_path):
    text = """
    things: {turn: {count: 5}}
    record: {mill: {per: turn, values: player}}
    victory: {text: 1 a round for the mill., points: "sum(turn, mill == me)"}
    """
    slip = handouts(sound(tmp_path, text)).slips()[0].body
    assert "1 a round for the mill." in slip and "added up" not in slip


def test_as_written_does_not_say_how_often_a_ruled_reward_is_given():
    assert "given in play" in handouts(bundled("looting")).slips()[0].body
    assert "given in play" not in handouts(bundled("looting"), as_written=True).slips()[0].body


def slip_of(tmp_path, text, **options):
    return slip(Edition(sound(tmp_path, text), {}), **options)


def test_a_sum_that_divides_is_a_table_to_look_up(tmp_path):
    text = """
    record: {haul: {label: Haul, timing: after, roll: 2D3 x 25}, kills: {per: player, values: 0+}}
    rewards:
      shame: {text: Shame, gain: fame, amount: -round_up(haul / 50)}
      pairs: {text: Pairs, gain: fame, amount: round_down(kills / 2)}
      plain: {text: Plain, gain: fame, amount: 3 x kills}
    """
    shame, pairs, plain = slip_of(tmp_path, text).rewards[0].lines
    assert shame.values.columns == [("50", "−1"), ("75–100", "−2"), ("125–150", "−3")]
    assert shame.values.label == "Haul (see tracker)"
    # No table could hold every number of kills.
    assert pairs.values is None and plain.values is None
    pairs = slip_of(tmp_path, text.replace("0+", "0-5")).rewards[0].lines[1]
    assert pairs.values.columns == [("0–1", "0"), ("2–3", "+1"), ("4–5", "+2")]


def test_a_slip_has_rows_for_the_roster_and_only_the_results_that_can_be(tmp_path):
    text = """
    record: {kills: {per: model, values: 0+}}
    victory:
      points: sum(model, kills)
      results: [{if: lead > 3, is: win, title: Decisive}, {if: lead > 0, is: win}, {is: loss}]
    """
    made = slip_of(tmp_path, text, names=["Us", "Them"], models=["Ada", "Bo"], details=["Table 3"])
    assert made.models[0].rows == ("Ada", "Bo", "", "")
    assert made.stub[-1].choices == ("Decisive", "Win", "Loss")
    assert (made.where, made.rivals) == (["Table 3"], ("Them",))


def test_a_players_own_setup_value_has_a_box_if_scoring_reads_it(tmp_path):
    text = """
    setup:
      rating: {per: player, values: 100+}
      scouts: {timing: ahead, per: player, roll: D3}
    rewards: {bonus: {text: Bonus, gain: xp, amount: 1, if: rating < highest(rating)}}
    """
    assert [box.label for box in slip_of(tmp_path, text).in_battle] == ["Rating"]


def test_a_ruling_that_is_only_a_card_is_on_the_slip_and_not_the_rule_sheet(tmp_path):
    text = """
    rewards:
      pay: {text: Pay., gain: gold, amount: 1, rulings: {once: {card: Just once., house: Unsaid.}}}
    """
    made = handouts(sound(tmp_path, text))
    assert "Just once." in made.slips()[0].body and "Just once." not in made.rules().body
    (silent,) = report(tmp_path, text.replace("card: Just once., ", "")).findings
    assert "Say what the ruling is" in silent.message


def test_a_folded_box_gives_its_worth_and_not_its_name(tmp_path):
    text = """
    record: {left: {label: Outlasted, text: Once more., per: player, timing: after, values: 0+}}
    rewards: {left: {text: Rivals., brief: Each rival gone, gain: fame, amount: left, worth: +1}}
    """
    (line,) = slip_of(tmp_path, text).rewards[0].lines
    assert (line.amount, line.condition) == ("+1", "")


def test_a_box_that_is_one_rewards_amount_is_on_the_slip_once(tmp_path):
    text = """
    record:
      purse: {label: Purse, per: player, timing: after, roll: D6 x 10}
      luck: {label: Luck, per: player, timing: after, roll: D3}
    rewards:
      purse: {text: Your purse, gain: gold, amount: purse}
      luck: {text: Luck, gain: gold, amount: luck}
      fame: {text: Fame, gain: fame, amount: 2 x luck}
    """
    made = slip_of(tmp_path, text)
    assert [box.label for box in made.afterwards] == ["Luck"]
    assert made.rewards[0].lines[0].amount == "D6 × 10"


def test_the_tracker_has_a_victory_heading_only_over_something(tmp_path):
    assert "<h2>Victory" not in handouts(sound(tmp_path, "rules: {go: Go.}")).tracker()[0].body
    assert "<h2>Victory" in handouts(sound(tmp_path, "victory: {text: Survive.}")).tracker()[0].body


def test_as_written_a_slip_keeps_the_rate_whose_rounding_is_left_open():
    assert "1 for every 2 VP" in handouts(bundled("looting"), as_written=True).slips()[0].body


def words(part):
    return Markup(part.body).striptags()


def test_a_label_its_condition_and_its_note_are_set_apart(tmp_path):
    text = """
    things: {hut: {count: 2}}
    record:
      fled: {values: yes/no}
      toll: {label: Toll, text: Pay at once., roll: D3, if: fled, when: If anyone fled}
      owner: {label: Owner, text: Write a name., per: hut, values: player}
    """
    said = words(handouts(sound(tmp_path, text)).tracker()[0])
    assert "Toll = D3 · If anyone fled · Pay at once." in said.replace("\u00a0", " ")
    assert "Owner · Write a name." in said.replace("\u00a0", " ")


def test_a_reward_says_where_its_amount_is_and_what_its_total_includes(tmp_path):
    text = """
    record: {huts: {label: Huts, values: 0+}}
    rewards:
      rent: {text: Rent, gain: gold, amount: huts x 4}
      tip: {text: Tip, gain: gold, amount: 1, on_the_spot: yes}
      burn: {text: Burn one, each: huts}
    """
    made = handouts(sound(tmp_path, text)).slips()[0]
    said = words(made).replace("\u00a0", " ")
    assert "Huts × 4 Rent (see tracker)" in said and "Tip · already given in play" in said
    assert "Total Gold · including what was given in play" in said
    assert "Burn one · As many times as Huts (see tracker)" in said


def test_a_slip_gives_a_rate_in_place_of_a_formula_and_a_brief_in_place_of_a_count(tmp_path):
    text = """
    record: {huts: {per: player, values: 0-6}}
    rewards:
      rent: {text: Rent., brief: Every 2 huts, rate: +1, gain: gold, amount: round_down(huts / 2)}
      burn: {text: Burn them., brief: Burn each hut, each: huts}
    """
    lines = [line for group in slip_of(tmp_path, text).rewards for line in group.lines]
    assert [(line.amount, line.values) for line in lines] == [("+1", None), ("", None)]


@pytest.mark.parametrize("name", bundled_scenarios())
def test_no_bundled_slip_multiplies_or_divides_a_box(name):
    for group in slip(Edition(bundled(name), {})).rewards:
        sums = [line.amount for line in group.lines if not line.values]
        assert not [one for one in sums if re.search(r"[a-z] [×÷]|[×÷] [A-Z]|at most", one)]


def test_ticks_can_follow_the_battle(tmp_path):
    text = "players: 2-4\nrecord: {won: {per: player, values: 0+, ticks: players}}"
    loaded = sound(tmp_path, text)
    known = ({"players": 3}, {})
    assert [slip(Edition(loaded, one)).in_battle[0].ticks for one in known] == [3, 4]
    (many,) = report(tmp_path, text.replace("players}", "players x 3}")).findings
    assert "from 0 to 10" in many.message


def test_an_ending_that_can_come_in_several_rounds_is_a_question(tmp_path):
    text = """
    round_limit: 3
    rules:
      rout: {section: ending, rounds: 2+, text: Stop if one side has fled.}
      dawn: {section: ending, rounds: 3, text: Stop.}
    """
    rounds = tracker(Edition(sound(tmp_path, text), {})).by_round.rounds
    assert [one.due for one in rounds] == [[], ["Rout?"], ["Rout?", "Dawn"]]


def test_every_box_of_a_round_is_in_that_rounds_column_of_the_track(tmp_path):
    text = """
    players: 2
    round_limit: 3
    things: {hut: {count: 1}}
    record:
      kills: {per: [player, round], rounds: 2+, values: 0+}
      owner: {per: hut, values: player, by_round: yes}
      wind: {per: round, values: 0-3}
    victory: {points: "sum(round, kills)"}
    """
    (made,) = handouts(sound(tmp_path, text)).tracker()
    rows = re.findall(r"<tr.*?</tr>", made.body.split("</table>")[0], re.DOTALL)
    cells = [re.findall(r'<td class="unused">|title="(.*?)"', row) for row in rows]
    assert [row for row in cells if row] == [
        ["Round 1", "Round 2", "Round 3"],
        ["Wind, Round 1", "Wind, Round 2", "Wind, Round 3", ""],
        *(
            ["", *(f"Kills, Player {n}, {at}" for at in ("Round 2", "Round 3", "Total"))]
            for n in "12"
        ),
        [*(f"Owner, Hut 1, Round {n}" for n in "123"), ""],
    ]


@pytest.mark.parametrize(("players", "pages"), [(2, [2]), (3, [3]), (4, [2, 2]), (5, [3, 2])])
def test_short_slips_share_their_pages_evenly(players, pages):
    made = Handouts(Edition(bundled("drowned-fair"), {}), PrintOptions())
    assert [part.body.count("<article") for part in made.slips([()] * players)] == pages


def test_cutouts_share_the_trackers_page_only_if_they_fit(tmp_path):
    text = "cutouts: {lots: {kind: numbers, count: 50, copies: 1}}"
    (both,) = handouts(sound(tmp_path, text)).tracker()
    assert "Lots" in both.body
    alone, apart = handouts(sound(tmp_path, text.replace("1}", "4}"))).tracker()
    assert "Lots" not in alone.body and apart.is_cut_up


@pytest.mark.parametrize("name", bundled_scenarios())
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_depths_foretell_a_page_that_is_nearly_full(tmp_path, monkeypatch, name, paper):
    layouts, layout_of = [], Typesetter.layout_of

    def noting(self, body, *given, **named):
        lay_out = layout_of(self, body, *given, **named)
        return lambda classes: layouts.append((body, lay_out(classes))) or layouts[-1][1]

    monkeypatch.setattr(Typesetter, "layout_of", noting)
    documents = handout_documents(bundled(name), tmp_path, PrintOptions(paper=paper))
    publish([replace(documents["worksheet"], with_html=False)], tmp_path, lambda *_: None)
    # On Letter, the longest slips need their tighter style.
    first_time = [flow for body, flow in layouts if paper == "a4" or "worksheet slip" not in body]
    assert first_time
    assert all(len(flow.pages) == 1 and flow.last_page_fill > 0.85 for flow in first_time)


def test_what_holds_for_a_deck_is_on_each_card_that_is_cut_out(tmp_path):
    deck = "decks: {omens: {text: It lasts a round., cards: {owl: An owl., fog: Fog.}}}"
    source = f"title: Omens\n{deck}\nrules: {{draw: {{text: Draw one., deck: omens}}}}"
    run("build", write(tmp_path, source), "--out", tmp_path)
    printed = " ".join(pages(tmp_path / "handouts/scenario/worksheet.pdf"))
    assert "An owl. It lasts a round." in printed
    assert "Fog. It lasts a round." in printed


def test_a_minus_sign_on_a_card_stays_with_its_neighbours(tmp_path):
    text = "rules: {blast: {text: Roll D3 − 1 at AP -1.}}"
    card = handouts(sound(tmp_path, text)).card()
    assert "D3\u00a0−\u00a01 at AP\u00a0−1" in card.front
