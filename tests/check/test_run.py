import json
from dataclasses import replace

from skirmishpress.check import run as run_module
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.render.edition import Edition
from tests.command import run
from tests.drafts import expect, report, sound, titled, write


def test_faults_of_every_stage_come_in_one_run_with_no_echoes(tmp_path):
    text = """
    titel: Test  # <- unknown-key
    title: Test
    players: 2-3
    tables:
      gappy:
        colour: red  # <- unknown-key
        roll: D6
        rows: {1-5: Fine.}  # <- table-gap
      ranged:
        roll: D6
        rows:
          3-: {id: low, let: {nests: D3}}  # <- range
          4-6: {id: high}
      rollless:  # <- missing-key
        rows: {1: {id: only}}
      misspelt:
        rol: D6  # <- unknown-key
        rows: {1-4: Fine.}  # <- table-gap
      reader: {roll: nests + (1 if kind == low else 0), rows: {0-4: Fine.}}
    setup:
      kind: {timing: ahead, table: ranged}
      other: {timing: ahead, tabel: rollless}  # <- unknown-key
      when: {timing: soon, roll: D6}  # <- value
      read: {timing: ahead, table: reader, if: other == only and when > 1}
    rules:
      one: "Box $nests, see [[rollless]] and [[nothing]]."  # <- broken-reference
      two: Box #2  # <- lost-words
    record:
      vp: {per: player, values: lots}  # <- range
      fled: {per: player, values: yes/no}
    victory:
      points: vp
      results: [{if: points > 1, is: win}]
    rewards:
      half: {text: Half., gain: xp, amount: "min(vp, 3) / 2"}
      never: {text: No., if: fled and not fled}  # <- never-applies
    """
    expect(tmp_path, text)


def test_a_missing_title_does_not_hide_the_rest(tmp_path):
    file = write(tmp_path, "rules: {a: '[[b]]'}")
    found = json.loads(run("check", file, "--json", status=1).stdout)
    assert [one["code"] for one in found] == ["missing-key", "broken-reference"]


def test_findings_stop_at_a_hundred_and_then_fail(tmp_path):
    rules = "".join(f"  r{n}: {{text: Go., card: Go 6.}}\n" for n in range(150))
    checked = report(tmp_path, "rules:\n" + rules)
    assert (len(checked.findings), checked.findings[-1].code, checked.loaded) == (
        101,
        "limit",
        None,
    )


def test_formulas_past_their_total_length_are_refused_where_it_is_reached(tmp_path):
    lets = "".join(f"  n{n}: {'1 +':<99}1\n" for n in range(600))
    (found,) = report(tmp_path, "let:\n" + lets).findings
    assert (found.code, found.place.line) == ("limit", 502)


def test_checking_gives_up_with_an_error_when_too_much_is_hard_to_prove(tmp_path, monkeypatch):
    monkeypatch.setattr("skirmishpress.play.budget.MAX_TOTAL_EFFORT", 20_000)
    boxes = "record: {a: {values: 0+}, b: {values: 0+}}\nrewards:\n"
    hard = [f"  r{n}: {{text: Go., if: a x a == {4 * n + 2} + 4 x b}}\n" for n in range(50)]
    few = report(tmp_path, boxes + hard[0])
    assert (few.findings, len(few.unproved)) == ([], 1)
    many = report(tmp_path, boxes + "".join(hard))
    assert ([found.code for found in many.findings], many.loaded) == (["limit"], None)


WARNED = titled("tables:\n  t: {roll: D2, rows: {1-2: Fine., 3: Never.}}")


def test_warnings_fail_only_strict(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, WARNED)
    assert run("check", "scenario.yaml").stdout.splitlines() == [
        "scenario.yaml:2:36: warning[dead-row] The row '3' can never come up on D2.",
        "  hint: It gives 1-2. Remove the row, or change the roll.",
        "Checked 1 scenario: no errors and 1 warning.",
    ]
    (found,) = json.loads(run("check", "scenario.yaml", "--strict", "--json", status=1).stdout)
    assert list(found.values())[:5] == ["scenario.yaml", 2, 36, "warning", "dead-row"]
    assert list(found)[:6] == ["file", "line", "column", "severity", "code", "message"]


def test_an_error_stops_other_verbs(tmp_path):
    file = write(tmp_path, WARNED.replace("1-2", "1"))
    assert "error[table-gap]" in run("build", file, "--out", tmp_path / "out", status=1).stderr
    assert not (tmp_path / "out").exists()


def test_one_missing_file_does_not_hide_the_others(tmp_path):
    found = json.loads(run("check", "nowhere", write(tmp_path, WARNED), "--json", status=1).stdout)
    assert sorted(one["code"] for one in found) == ["dead-row", "unknown-scenario"]


def test_what_is_not_proved_is_said_but_passes_strict(tmp_path):
    text = "record: {n: {values: 1+}}\ntables: {t: {roll: 2 x n, rows: {2: A., 3: B., 4+: C.}}}"
    result = run("check", write(tmp_path, titled(text)), "--strict", "--json")
    assert json.loads(result.stdout) == []
    assert "not proved" in result.stderr


def test_the_bundled_scenarios_are_proved():
    checked = run("check", "--strict").stdout
    assert checked == f"Checked {len(bundled_scenarios())} scenarios: no faults.\n"


def test_a_guarded_division_that_passes_can_be_printed(tmp_path):
    roll = "D2 + round_up(6 / (players - 2)) if players > 2 else D2"
    text = f"players: 2-3\ntables: {{t: {{roll: {roll}, rows: {{1+: Any.}}}}}}"
    loaded = sound(tmp_path, text)
    assert (
        Edition(loaded, {"players": 2}).words.formula(loaded.scenario.tables["t"].roll.tree) == "D2"
    )


def test_the_checks_of_a_stage_find_the_same_in_any_order(tmp_path, monkeypatch):
    text = """
    image: nowhere.png
    tables:
      loot: {roll: D6, rows: {1-4: "See [[nothing]].", 6: {then: lute}}}
      wide: {roll: D6, rows: {1-4: Little., 4-6: Much.}}
      short: {roll: D6, rows: {1-5: Little.}}
    setup:
      points: {table: lost, pick_me: yes}
      turn: {by: points, lowest_first: yes, text: Go with $nobody.}
    record:
      a: {per: model, formula: b + 1}
      b: {per: models, formula: a / 2}
      c: {per: player, values: 0-3}
    rewards:
      half: {text: Half., gain: xp, amount: c / 2}
    victory:
      results: [{if: c > 1, is: win}]
    """
    forwards = report(tmp_path, text).findings
    backwards = [replace(stage, checks=stage.checks[::-1]) for stage in run_module.STAGES]
    monkeypatch.setattr(run_module, "STAGES", backwards)
    assert report(tmp_path, text).findings == forwards
    assert len({finding.code for finding in forwards}) >= 10
