from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmishpress.check.formulas.value_types import ValueTypes
from skirmishpress.check.quarantine import FaultyEntries
from skirmishpress.check.reasoning import never
from skirmishpress.load.scenario import load_scenario
from skirmishpress.model.box_owner import BoxOwner
from skirmishpress.play.budget import Budget
from skirmishpress.play.scoring.scope import BattleScope
from tests.dice.formulas import seeded
from tests.drafts import expect, report


def scenario(*lines, players="2-4", values="0+", rest=""):
    listed = "".join(f"    - {line}\n" for line in lines)
    return (
        f"players: {players}\n{rest}\n"
        f"record:\n  vp: {{per: player, values: {values}}}\n"
        "  fled: {per: player, values: yes/no}\n"
        f"victory:\n  points: vp\n  results:\n{listed}"
    )


MOST = "{if: points > highest_rival(points), is: win}"
TIED = "{if: points == highest(points), is: draw}"
LESS = "{if: points < highest(points), is: loss}"
TEAMS = "teams: {red: Red, blue: Blue}"


@pytest.mark.parametrize(
    "text",
    [
        scenario(MOST, TIED, LESS),
        scenario(MOST, TIED, LESS, players="1-12"),
        scenario("{if: points >= highest_rival(points) + 500, is: win}", MOST, "{is: loss}"),
        scenario("{if: fled, is: loss}", "{if: 2 x points > total(points), is: win}", "{is: draw}"),
        scenario('{if: "team_total(vp) > sum(rival, vp)", is: win}', "{is: loss}", rest=TEAMS),
    ],
)
def test_sound_lines_are_proved_over_open_ranges(tmp_path, text):
    checked = report(tmp_path, text)
    assert (checked.findings, checked.unproved) == ([], [])


def test_no_result_comes_with_a_battle(tmp_path):
    text = scenario(MOST, LESS).replace("results:", "results:  # <- no-result")
    (found,) = expect(tmp_path, text)
    assert found.message.endswith("players = 2; player 1: vp = 0; player 2: vp = 0.")


def test_a_fault_that_needs_a_third_player_is_found(tmp_path):
    lines = (MOST, TIED, "{if: points == lowest(points), is: loss}")
    expect(tmp_path, scenario(*lines, players="2"))
    text = scenario(*lines).replace("results:", "results:  # <- no-result")
    assert "player 3" in expect(tmp_path, text)[0].message


def test_two_winners_unless_they_may_share(tmp_path):
    line = "{if: points >= 40 and points == highest(points), is: win}"
    (found,) = expect(tmp_path, scenario(f"{line}  # <- two-winners", "{is: loss}"))
    assert "Two players win this battle: players = " in found.message
    expect(tmp_path, scenario(line, "{is: loss}") + "  shared: yes")


def test_a_line_that_is_shadowed_or_impossible(tmp_path):
    text = scenario(
        "{if: points >= highest_rival(points), is: draw}",
        f"{MOST}  # <- never-applies",
        "{if: points < 0, is: loss}  # <- never-applies",
        "{is: loss}",
        "{is: draw}  # <- never-applies",
    )
    shadowed, impossible, _ = expect(tmp_path, text)
    assert "line 9 does in this battle: players = 2; player 1: vp = " in shadowed.message
    assert "never holds" in impossible.message


def test_a_rare_line_is_never_called_dead(tmp_path):
    checked = report(
        tmp_path, scenario("{if: points x points == 7744 + 177, is: draw}", "{is: loss}")
    )
    assert checked.findings == []
    assert "applies in none of" in checked.unproved[0]


def test_rewards_that_nobody_can_earn(tmp_path):
    text = """
    things: {crate: {count: 3}}
    record:
      holder: {per: crate, values: player}
      blood: {per: player, values: yes/no, unique: yes}
      played: {per: model, values: yes/no}
      held: {per: player, formula: "count(crate, holder == me)"}
    victory:
      results: [{if: held >= 2, is: win}, {is: loss}]
    rewards:
      a: {text: A., if: result == draw}  # <- never-applies
      b: {text: B., if: held > 3}  # <- never-applies
      c: {text: C., if: held == 3 and result == win}
      d: {text: D., if: held == 2 and highest_rival(held) == 2}  # <- never-applies
      e: {text: E., if: total(blood) == 2}  # <- never-applies
      f: {text: F., per: model, if: played and not played}  # <- never-applies
      g: {text: G., if: "count(model, played) >= 10"}
      h: {text: H., gain: xp, amount: held / 2}  # <- not-whole
      i: {text: I., gain: xp, amount: held / 2, if: held == 2}
    """
    expect(tmp_path, text)


def test_an_unticked_choice_is_a_battle_too(tmp_path):
    text = """
    record:
      cargo: {choices: {gold: Gold, lead: Lead}}
    victory:
      results: [{if: cargo == gold, is: draw}, {if: cargo == lead, is: loss}]  # <- no-result
    """
    assert "required: yes" in expect(tmp_path, text)[0].hint
    expect(
        tmp_path, text.replace("Lead}}", "Lead}, required: yes}").replace("  # <- no-result", "")
    )


TERMS = st.sampled_from(
    [
        *("points", "highest(points)", "highest_rival(points)", "lowest(points)", "total(vp)"),
        *("points + 1", "2 x points", "round_down(points / 2)", "team_total(vp)", "players", "me"),
        *("count(rival, fled)", "sum(rival, vp)", "max(vp, 1)", "vp x vp", "0", "1", "2"),
    ]
)
TESTS = st.builds("{} {} {}".format, TERMS, st.sampled_from(["==", "!=", ">", ">=", "<"]), TERMS)
TESTS |= st.builds("({}) {} ({})".format, TESTS, st.sampled_from(["and", "or not"]), TESTS)
LINES = st.lists(st.tuples(TESTS, st.sampled_from(["win", "draw"])), min_size=1, max_size=3)


def by_brute_force(loaded, teams):
    """The codes due and the lines used, from scoring every battle there is."""
    results, codes, used = loaded.scenario.victory.results, set(), set()
    sheets = list(product(range(3), (False, True), teams))
    for count in loaded.scenario.player_counts:
        for seats in product(sheets, repeat=count):
            if len({team for *_, team in seats}) < min(count, len(teams)):
                continue
            players = [
                BoxOwner("", {"vp": vp, "fled": fled, "team": team}) for vp, fled, team in seats
            ]
            battle = BoxOwner("", {"players": count}, {"player": players})
            standing = BattleScope(loaded, {"battle": battle}, {})
            lines = [seat.deciding_line() for seat in standing.present("player")]
            used.update(lines)
            sides = {
                team or seat
                for seat, (line, (*_, team)) in enumerate(zip(lines, seats, strict=True))
                if line is not None and results[line].outcome == "win"
            }
            codes.update(["two-winners"] * (len(sides) > 1), ["no-result"] * (None in lines))
    return sorted([*codes, *["never-applies"] * len(set(range(len(results))) - used)]), used


@seeded(40)
@given(LINES, st.sampled_from([("1-3", ""), ("2", ""), ("3", ""), ("2", TEAMS)]))
def test_findings_equal_scoring_every_battle(tmp_path_factory, lines, table):
    folder, (players, rest) = tmp_path_factory.mktemp("victory"), table
    written = (f'{{if: "{test}", is: {result}}}' for test, result in lines)
    checked = report(folder, scenario(*written, players=players, values="0-2", rest=rest))
    loaded = load_scenario(folder / "scenario.yaml")
    due, used = by_brute_force(loaded, ["red", "blue"] if rest else [None])
    assert sorted(found.code for found in checked.findings) == due
    # A small space is walked before any proof is tried, so the proofs are held to it here.
    kinds = ValueTypes(loaded.scenario, FaultyEntries(), ["points"])
    for line in used:
        assert not never(loaded.scenario, kinds, Budget(), lambda case, n=line: case.line(0) == n)
