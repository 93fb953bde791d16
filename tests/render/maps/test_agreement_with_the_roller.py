"""What a map draws and what `check` tries are what can be rolled."""

from skirmishpress.play.board.shapes import UNIT
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from skirmishpress.render.maps.draw import draw_maps
from skirmishpress.render.maps.scene import as_drawn, scenes_of
from tests.drafts import expect, report, sound

EDGES = "setup: {edges: {pick: edges, timing: ahead}}\n"


def scene(loaded, seed=None):
    values = roll_setup(loaded, seed, 2).values if seed else {}
    (only,) = scenes_of(as_drawn(Edition(loaded, values), seed), seed)
    return only


def test_a_players_piece_goes_in_their_own_zone(tmp_path):
    board = "board:\n  sizes: {usual: 48}\n  zones: {home: {shape: band, edge: own, depth: 12}}\n"
    board += "  pieces: {flag: {per: player, size: 1, keep: {home: inside}}}"
    loaded = sound(tmp_path, EDGES + board)
    for seed in "abcdefgh":
        drawn = scene(loaded, seed)
        assert len(drawn.marks) == 2
        for mark in drawn.marks:
            x, y = mark.blob.x / UNIT, mark.blob.y / UNIT
            depth = {"north": y, "south": 48 - y, "west": x, "east": 48 - x}
            assert depth[drawn.geometry.picked_edges[mark.seat - 1]] <= 11.5


def test_ground_away_from_your_own_edge_is_drawn_for_one_player(tmp_path):
    board = "board: {sizes: {usual: 48}, pieces: {token: {per: player, keep: {own_edge: 24+}}}}"
    loaded = sound(tmp_path, EDGES + board)
    ((shapes, reach, outside),) = scene(loaded).areas[0].layers
    assert ([edge.y for edge in shapes], reach, outside) == ([48 * UNIT], 24 * UNIT, True)
    assert "for the South player" in draw_maps(Edition(loaded, {}))[0].description


def test_rows_that_share_an_id_are_each_followed(tmp_path):
    text = """
    tables:
      junk: {roll: D6, rows: {1-3: {id: junk}, 4-6: {id: junk, then: more}}}
      more: {roll: D2, rows: {1-2: {let: {n: 30}}}}
    setup:
      kind: {timing: ahead, table: junk}
    board:
      sizes: {usual: 12}
      pieces:
        crate: {count: n, size: 1, keep: {crate: 6+}}  # <- placement-impossible
    """
    expect(tmp_path, text)


FIXED = """
setup:
  a: {timing: ahead, roll: D20}
  b: {timing: ahead, roll: D20}
board:
  sizes: {usual: %d}
  pieces:
    hermit: {size: 1, at: {from: west, east: a}}
    chest: {size: 1, at: {from: east, west: b}}
"""


def test_fixed_pieces_are_tried_in_every_setup(tmp_path):
    assert report(tmp_path, FIXED % 48).findings == []
    (found,) = report(tmp_path, FIXED % 36).findings
    assert found.severity == "error" and "a = 16, b = 20" in found.message


def test_a_piece_left_to_the_players_has_a_region_and_no_position(tmp_path):
    text = """
    board:
      sizes: {usual: 24}
      pieces:
        captain: {per: player, size: 1, suggest: no, keep: {centre: within 4}}
        guard: {per: player, size: 1, keep: {captain: within 3}}
        chest: {size: 1, keep: {centre: 6+}}
    """
    drawn = scene(sound(tmp_path, text), "a")
    assert [mark.key for mark in drawn.marks] == ["chest"]
    assert [area.key for area in drawn.areas] == ["captain", "chest"]
    assert drawn.unplaced == ()


def test_a_map_is_never_blank(tmp_path):
    board = "board: {sizes: {usual: 48}, pieces: {hut: {count: %s, size: 2}}}"
    assert len(scene(sound(tmp_path, board % 6)).marks) == 6
    rolled = sound(tmp_path, "setup: {n: {timing: ahead, roll: D3}}\n" + board % "n")
    assert draw_maps(Edition(rolled, {})) == []
