"""`--as-written` works nothing out by a house rule or a ruling."""

import json

from tests.command import run
from tests.play.scoring.support import refusal, scored

RUSH = "record: {round: 4, holder: A}\nplayers: [{name: A, record: {%s}}, {name: B, record: {%s}}]"


def test_a_stand_in_is_not_used_and_its_box_is_asked_for(tmp_path):
    assert scored(tmp_path, "archeo-rush", RUSH % ("", ""))[0]["points"] == 4
    assert "'earned' is needed for A" in refusal(
        tmp_path, "archeo-rush", RUSH % ("", ""), "--as-written"
    )
    first, _ = scored(tmp_path, "archeo-rush", RUSH % ("earned: 6", "earned: 2"), "--as-written")
    assert (first["points"], first["result"], first["gains"]) == (6, "win", {"reputation": 4})


def test_a_ruling_is_asked_for_only_where_it_decides(tmp_path):
    odd = RUSH % ("earned: 5", "earned: 2")
    message = refusal(tmp_path, "archeo-rush", odd, "--as-written")
    assert "'vp_pairs' is needed for A" in message and "for B" not in message
    ruled = RUSH % ("earned: 5, vp_pairs: 3", "earned: 2")
    assert scored(tmp_path, "archeo-rush", ruled, "--as-written")[0]["gains"] == {"reputation": 4}


def test_a_result_that_only_a_ruling_gives_is_left_blank(tmp_path):
    gangs = ", ".join(f"{{name: {name}, record: {{earned: 2}}}}" for name in "ABC")
    battle = f"record: {{round: 4}}\nplayers: [{gangs}]"
    assert scored(tmp_path, "archeo-rush", battle)[0]["result"] == "draw"
    first, *_ = scored(tmp_path, "archeo-rush", battle, "--as-written")
    assert (first["points"], first["result"], first["left_blank"][0]) == (2, None, "result")


def test_dice_that_follow_a_ruling_are_not_rolled_or_counted():
    (setup,) = json.loads(run("setup", "looting", "--as-written", "--json").stdout)
    assert setup["values"]["caskets"] is None
    odds = json.loads(run("odds", "looting", "--as-written", "--json").stdout)
    assert odds["values"]["caskets"] == {"null": "1"}
    assert "trap_check" in odds["tables"] and not {"loot", "trap_trigger"} & odds["tables"].keys()
