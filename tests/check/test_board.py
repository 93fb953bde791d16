"""What `check` says about boards."""

from textwrap import dedent, indent

import pytest

from skirmishpress.play.known import known_values
from skirmishpress.render.edition import Edition
from skirmishpress.render.maps.sizes import board_sizes
from tests.drafts import expect, report, sound

SETUP = """\
title: Trial
players: 2-4
battlefields: {indoors: Indoors, outdoors: Outdoors}
tables:
  more:
    roll: D6 + chain
    rows:
      2-3: {id: close, text: Close.}
      4-5: {id: far, text: Far.}
      6+: {text: Stop., stop: yes}
setup:
  order: {timing: ahead, order: players}
  crates: {timing: ahead, roll: D6}
  chain: {timing: ahead, repeat: {table: more, from: 1}}
  plan: {timing: secret, choices: {bold: Bold, shy: Shy}}
board:
"""


@pytest.fixture
def findings(tmp_path):
    def run(board, sizes="{usual: 24}"):
        text = SETUP + indent(f"sizes: {sizes}\n" + dedent(board).strip("\n"), "  ") + "\n"
        return report(tmp_path, text).findings

    return run


def test_a_sound_board_has_no_findings(findings):
    assert findings("pieces: {crate: {count: crates, size: 1, keep: {crate: 6+}}}") == []


def test_it_names_the_player_count_at_which_pieces_do_not_fit(findings):
    (found,) = findings(
        """
        pieces:
          flag: {count: players, keep: {centre: within 3, flag: 5+}}
        """
    )
    assert (found.code, found.severity, found.place.line) == ("placement-impossible", "error", 19)
    assert "With 4 players and a 24 x 24 board, it is impossible to place 4 of" in found.message


def test_it_tries_the_highest_count_that_can_be_rolled(findings):
    board = "pieces: {crate: {count: crates, keep: {crate: 17+}}}"
    found = findings(board)
    assert {one.code for one in found} == {"placement-impossible"}
    assert all("crates = 6" in one.message for one in found)
    assert findings(board.replace("crates", '"min(crates, 4)"')) == []


def test_it_tries_every_battlefield(findings):
    sizes = "{small: {if: battlefield == outdoors, width: 12}, large: 36}"
    found = findings("pieces: {crate: {keep: {edge: 7+}}}", sizes)
    assert found
    assert all("battlefield = outdoors and a 12 x 12 board" in one.message for one in found)


def test_it_tries_each_row_of_a_repeat(findings):
    board = """
        pieces:
          link:
            count: chain
            keep:
              a: {from: link, most: 2, row: close}
              b: {from: link, least: 40, row: far}
        """
    assert {found.code for found in findings(board)} == {"placement-impossible"}
    assert findings(board.replace("40", "4")) == []


def test_kinds_that_each_fit_but_not_together(findings):
    found = findings(
        """
        pieces:
          cat: {keep: {centre: within 2}}
          dog: {keep: {centre: within 2, cat: 6+}}
        """
    )
    assert "impossible to place 1 of 'cat' and 1 of 'dog'" in found[0].message


def test_a_placement_that_exists_only_off_the_grid_is_not_called_impossible(findings):
    found = findings("pieces: {coin: {count: 2, size: 0.73, keep: {coin: touching}}}")
    assert {(one.code, one.severity) for one in found} == {("placement-not-found", "warning")}
    assert "though one may exist" in found[0].message


def test_it_says_when_there_are_too_many_setups_to_try(findings):
    (found,) = findings(
        """
        pieces:
          a: {count: players, keep: {centre: {most: crates}, north: {least: chain}}}
          b: {count: chain, keep: {b: {most: 2, row: close}}}
        """,
        "{small: {if: battlefield == outdoors, width: 20}, large: 24}",
    )
    assert (found.severity, found.code) == ("warning", "placement-not-found")
    assert "some were not tried" in found.message


def test_fewer_pieces_to_be_near_can_be_the_hard_case(findings):
    found = findings(
        """
        pieces:
          post: {count: "min(crates, 2)", example: [{west: 11}, centre]}
          guard: {keep: {post: within 1, centre: within 1}}
        """
    )
    assert found
    assert all(one.code == "placement-not-found" for one in found)


@pytest.mark.parametrize(
    ("board", "said"),
    [
        ("pieces: {a: {count: crats}}", "Did you mean 'crates'?"),
        ("pieces: {a: {count: D3}}", "cannot roll dice"),
        ("pieces: {a: {count: order}}", "not one value that is known"),
        ("pieces: {a: {if: plan == bold}}", "not one value that is known"),
        ("pieces: {a: {if: battlefield == bold}}", "can never be 'bold'"),
        ("pieces: {a: {count: 'sum(model, 1)'}}", "only across all the players"),
        ("pieces: {a: {count: crates - 2}}", "no number of pieces"),
        ("pieces: {a: {count: crates x 20}}", "at most 60 pieces"),
        ("pieces: {a: {count: 40}, b: {count: 40}}", "more than 60 pieces"),
        ("pieces: {a: {size: 3 hexes}}", "cannot be put into this game's unit"),
        ("pieces: {a: {size: 1 / 3}}", "a tape cannot measure"),
        ("pieces: {a: {size: 0.125}}", "two decimals"),
        ("pieces: {a: {size: battlefield}}", "is not a length"),
        ("pieces: {a: {keep: {center: 3}}}", "does not say how near or far"),
        ("pieces: {a: {keep: {centre: 9-6}}}", "impossible to place"),
        ("pieces: {a: {edge: any, width: 30}}", "impossible to place"),
        ("pieces: {a: {edge: any, width: 4, keep: {centre: within 9}}}", "impossible to place"),
        ("pieces: {a: {keep: {cornr: 3+}}}", "Did you mean 'corner'?"),
        ("pieces: {a: {keep: {b: 3+}}, b: B}", "placed later"),
        ("pieces: {a: {keep: {centre: inside}}}", "not a zone"),
        ("pieces: {a: {keep: {own_edge: 3+}}}", "pick: edges"),
        ("pieces: {a: {keep: {a: {least: 1, whose: own}}}}", "belong to players"),
        ("pieces: {a: {count: crates, keep: {a: {least: 1, row: far}}}}", "repeat step"),
        ("pieces: {a: {count: chain, keep: {a: {least: 1, row: fat}}}}", "Did you mean 'far'?"),
        ("pieces: {a: {per: player, by: crates}}", "order: players"),
        ("pieces: {a: A, b: {facing: a, width: 4}}", "earlier stretch"),
        ("pieces: {a: {size: 1, width: 2}}", "a round piece"),
        ("pieces: {a: {at: {north: 13}}}", "off the board"),
        ("pieces: {a: {size: 2, at: [centre, {east: 1}]}}", "on another piece"),
        ("pieces: {a: {example: centre, keep: {centre: 3+}}}", "breaks a distance"),
        ("pieces: {a: {count: crates, example: centre}}", "too few spots"),
        ("pieces: {centre: C, a: {keep: {centre: 1+}}}", "two things have that name"),
        ("zones: {a: {shape: band, edge: north}}", "needs edge and depth"),
        ("zones: {a: {shape: circle, radius: 3, edge: north}}", "has no 'edge'"),
        ("zones: {a: {shape: band, edge: own, depth: 3}}", "pick: edges"),
        ("zones: {a: {shape: band, edge: north, depth: players x 7}}", "With 4 players: This zone"),
        ("zones: {a: {shape: ring, inner: 6, radius: 3}}", "no area"),
        ("zones: {a: {shape: triangle, corner: northwest, gap: 17}}", "no area"),
        ("zones: {a: {shape: around, piece: b, radius: 3}}", "no piece called 'b'"),
    ],
)
def test_a_fault_is_an_error_on_its_line(findings, board, said):
    found = findings(board)[0]
    assert said in f"{found.message} {found.hint}"
    assert (found.severity, found.place.line) == ("error", 18)


@pytest.mark.parametrize(
    ("sizes", "said"),
    [
        ("{a: {if: players < 4, width: 24}}", "No size applies with 4 players"),
        ("{a: {width: 1.5, tiles: yes}}", "whole number of tiles"),
        ("{a: {width: 99, tiles: yes}}", "1 to 500"),
        ("{a: 0}", "1 to 500"),
        ("{a: 100000}", "0 to 500"),
    ],
)
def test_a_size_that_cannot_be(findings, sizes, said):
    (found,) = findings("", sizes)
    assert said in found.message
    assert found.place.line == 17


def test_a_size_that_depends_on_too_many_rolls_is_refused(tmp_path):
    text = """
    setup: {a: {roll: D100}, b: {roll: D100}, c: {roll: D100}}
    board:
      sizes: {usual: {width: "min(a + b + c + 20, 24)"}}  # <- limit
    """
    expect(tmp_path, text)


def test_a_variant_can_drop_a_battlefield_that_the_board_names(tmp_path):
    base = SETUP + "  sizes: {small: {if: battlefield == indoors, width: 24}, usual: 36}\n"
    variant = "extends: base.yaml\nbattlefields: {outdoors: Outdoors}"
    loaded = sound(tmp_path, variant, {"base.yaml": base})
    assert [line.text for line in board_sizes(Edition(loaded, known_values(loaded, 2)))] == [
        "36″ × 36″"
    ]
