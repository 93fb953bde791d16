"""What goes on the tracker, the slips and the cut-outs."""

from skirmishpress.render.edition import Edition
from skirmishpress.render.parts import Handouts
from skirmishpress.render.print_options import PrintOptions
from skirmishpress.render.views.tracker import tracker
from tests.drafts import bundled, sound


def handouts(loaded, *, as_written=False):
    return Handouts(Edition(loaded, {}, as_written), PrintOptions())


def test_a_secret_box_is_on_no_shared_sheet(tmp_path):
    text = """
    things: {hut: {count: 4}}
    record:
      spy: {label: The spy, values: player, timing: secret}
      cache: {label: Holds a cache, per: hut, values: yes/no, timing: secret}
      searched: {label: Searched, per: hut, values: yes/no}
    """
    made = handouts(sound(tmp_path, text))
    shared, (apart,) = made.tracker().body, made.cutouts()
    labels = ["The spy", "Holds a cache", "Searched"]
    assert [label in shared for label in labels] == [False, False, True]
    assert [label in apart.body for label in labels] == [True, True, False]


def test_a_rule_is_marked_in_each_round_that_it_is_due(tmp_path):
    text = """
    round_limit: 4
    rules:
      score: {rounds: 1-3, text: Score.}
      quake: {rounds: {in: 2+, every: 2}, text: Quake.}
    """
    rounds = tracker(Edition(sound(tmp_path, text), {})).rounds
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
    assert "Given in play" in handouts(bundled("looting")).slips()[0].body
    assert "Given in play" not in handouts(bundled("looting"), as_written=True).slips()[0].body
