"""Ways in which a true map could still be read wrongly."""

import re
from functools import partial
from itertools import combinations

import pytest

from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from skirmishpress.render.jinja import render
from skirmishpress.render.maps.draw import draw_maps
from skirmishpress.render.maps.icons import GLYPHS
from skirmishpress.render.maps.svg import Rect
from skirmishpress.render.maps.view import MapRoom
from tests.drafts import bundled, sound
from tests.render.maps.test_draw import (
    assert_legible,
    border_of,
    inked,
    rule_map,
    setup_map,
    words_on,
)

HOME = """
players: 2-4
setup: {edges: {pick: edges}}
board:
  sizes: {usual: 40}
  zones: {home: {shape: band, edge: own, depth: 6}}
"""
SPARE = "An edge that nobody picks has no zone."


@pytest.fixture
def written(tmp_path):
    return partial(sound, tmp_path)


def edges_on(view):
    return sorted(words for words in words_on(view) if re.match("NORTH|SOUTH|EAST|WEST", words))


def outlined_zones(view):
    return re.search(r'd="([^"]*)"[^>]*"0.22"', view.svg)[1].count("M")


def box_of(view, words):
    return Rect(*dict(inked(view))[words])


def test_three_who_have_not_picked_get_four_zones_and_the_reason(written):
    for view in (rule_map(written(HOME), 3), setup_map(written(HOME), 3)):
        assert [words.partition(" · ")[2] for words in edges_on(view)] == ["if picked"] * 4
        assert outlined_zones(view) == 4 and words_on(view).count("Home") == 4
        assert SPARE in view.caption


def test_three_who_have_picked_leave_the_fourth_edge_bare(written):
    view = setup_map(written(HOME), 3, pins={"edges": "north,south,west"})
    assert "EAST" in edges_on(view) and outlined_zones(view) == 3
    assert SPARE not in view.caption


def test_where_pieces_need_owners_the_fourth_edge_says_why_it_is_shaded(written):
    view = setup_map(written(HOME + "  pieces: {flag: {per: player, keep: {home: inside}}}"), 3)
    assert {"SOUTH · Player 1", "EAST · if picked"} <= set(edges_on(view))
    assert SPARE in view.caption and "The edges shown are an example." in view.caption


@pytest.mark.parametrize("players", [2, 4])
def test_no_edge_is_yours_on_a_sheet_that_all_share(written, players):
    view = setup_map(written(HOME), players)
    assert edges_on(view) == ["EAST", "NORTH", "SOUTH", "WEST"]
    assert ("are an example" in view.caption) == (players == 2)


def test_a_regions_length_does_not_run_across_a_zone(written):
    loaded = written(HOME + "  pieces: {hut: {keep: {edge: 10+}}}")
    view = rule_map(loaded, 2)
    (left, top, right), box = border_of(view), box_of(view, "10″")
    assert 10 < (box.middle[1] - top) * 40 / (right - left) < 30
    view = rule_map(loaded, 4)
    assert "10″" not in words_on(view) and "10″" in view.legend[0].text


@pytest.mark.parametrize("name", ["boss-meet", "transport", "drowned-fair", "monty"])
def test_names_and_lengths_keep_apart(name):
    for seed in "abc":
        view = setup_map(bundled(name), 2, seed, rooms=[MapRoom(110, 160)])
        left, top, right = border_of(view)
        board = Rect(left, top, right, top + right - left)
        texts = [(words, Rect(*box)) for words, box in inked(view) if len(words) > 3]
        texts = [(words, box) for words, box in texts if board.holds(*box.middle)]
        for (one, a), (other, b) in combinations(texts, 2):
            is_one_name = f"{one} {other}" in view.description or other == "area"
            assert is_one_name or a.gap_to(b) > 1.8, (one, other)


def test_a_name_keeps_off_a_ring_and_is_lighter_than_a_zones():
    view = setup_map(bundled("boss-meet"), 2, rooms=[MapRoom(110, 160)])
    left, top, right = border_of(view)
    x, y, inch = (left + right) / 2, top + (right - left) / 2, (right - left) / 24
    assert box_of(view, "Meeting spot").gap_to(Rect(x, y, x, y)) > 2 * inch + 0.5
    assert '"normal">Meeting spot<' in view.svg and '"normal">No obst' not in view.svg


def test_ground_around_a_hole_is_named_away_from_the_hole(written):
    view = rule_map(written("board: {sizes: {a: 24}, pieces: {scout: {keep: {centre: 6+}}}}"), 2)
    left, top, _ = border_of(view)
    assert box_of(view, "Scout area").gap_to(Rect(left, top, left, top)) < 4


def test_an_enlargement_goes_under_the_board_if_both_gain():
    pins = {"form": "box", "challenge": "5", "spice": "containers"}
    low, high = (
        setup_map(bundled("archeo-rush"), 4, pins=pins, rooms=[MapRoom(84, height)])
        for height in (80, 130)
    )
    for view, is_under in ((low, False), (high, True)):
        left, _, right = border_of(view)
        (title,) = (words for words in words_on(view) if words.endswith("Enlarged"))
        assert (box_of(view, title).right < box_of(view, "SOUTH").left) == is_under
        assert f"{title} {'↓' if is_under else '→'}" in words_on(view)
        assert right - left > (42 if is_under else 35)
        # No piece is drawn again as a speck, and a square has one length.
        assert 'r="0.' not in view.svg
        assert words_on(view).count("6″") <= 1
        assert_legible(view)


def test_a_swatch_has_its_token_beside_its_region():
    (item,) = setup_map(bundled("drowned-fair"), 2).legend[1:]
    x, radius = re.search(r'cx="([\d.]+)"[^>]* r="([\d.]+)"', item.swatch).groups()
    assert float(x) + float(radius) < float(re.search(r'd="M([\d.]+)', item.swatch)[1])


@pytest.mark.parametrize(("size", "has_icon"), [(4, True), (0.1, False)])
def test_a_swatch_has_an_icon_only_if_the_map_has(written, size, has_icon):
    spots = (
        f"[{{west: {size}}}, {{east: {size}}}, {{west: 20, north: 20}}, {{east: 20, south: 20}}]"
    )
    board = f"board: {{sizes: {{a: 48}}, pieces: {{crate: {{size: {size}, at: {spots}}}}}}}"
    view = rule_map(written(board), 2)
    assert (GLYPHS["crate"] in view.legend[-1].swatch) == (GLYPHS["crate"] in view.svg) == has_icon


def test_what_is_not_drawn_says_so_and_a_house_rule_is_said_once():
    loaded = bundled("crucible")
    view = setup_map(loaded, 3)
    html = render("site/maps.html.j2", maps=[view], t=Edition(loaded, {}).labels)
    assert "(1 per gang, not drawn)" in html
    assert "(house rule)" in html and "◆" not in html


def test_a_zone_does_not_share_a_grey_with_a_side():
    tints = re.findall(r'Z" fill="(#\w+)"/>', setup_map(bundled("eel-weirs"), 2).svg)
    assert len(set(tints)) == len(tints) == 3


@pytest.mark.parametrize(("edges", "greys"), [("north,south", 2), ("north,east,south,west", 1)])
def test_more_than_two_sides_share_one_grey(written, edges, greys):
    view = setup_map(written(HOME), edges.count(",") + 1, pins={"edges": edges})
    assert len(set(re.findall(r'Z" fill="(#\w{6})"/>', view.svg))) == greys


def test_a_token_stays_inside_the_line_that_its_piece_keeps_within(written):
    zones = "{yard: {shape: rectangle, width: 8}}"
    pieces = "{skull: {count: 4, size: 1, spread: yes, keep: {yard: inside}}}"
    loaded = written(f"board: {{sizes: {{a: 24}}, zones: {zones}, pieces: {pieces}}}")
    for seed in "abc":
        view = setup_map(loaded, 2, seed, rooms=[MapRoom(100, 160)])
        left, top, right = border_of(view)
        half = (right - left) / 2
        tokens = re.findall(r'cx="(\S+)" cy="(\S+)" r="(\S+)"', view.svg)
        assert len(tokens) == 4
        for x, y, radius in (map(float, token) for token in tokens):
            assert max(abs(x - left - half), abs(y - top - half)) + radius < half / 3 + 0.1


def test_a_name_keeps_away_from_another_zones_length():
    view = rule_map(bundled("marsh-wifes-larder"))
    assert box_of(view, "The Black Pool").gap_to(box_of(view, "6\u00a0cm")) > 5


def test_what_cannot_be_drawn_plainly_is_in_the_legend():
    weirs, monty = (setup_map(bundled(name), 4) for name in ("eel-weirs", "monty"))
    assert "54\u00a0cm" not in words_on(weirs) and "54 × 36" in weirs.legend[0].text
    assert "9″" not in words_on(monty) and monty.legend[0].text.endswith("its nearest part")
    # A number in the disc would be read with the icon.
    assert not re.search('<text[^>]*"#fff"', weirs.svg)


def test_a_zone_under_a_pieces_region_is_in_the_legend():
    texts = [item.text for item in setup_map(bundled("boss-meet"), 2).legend]
    assert "No obstacles at first: within 6″ of the centre" in texts


def test_a_pieces_condition_stands_apart_from_its_size():
    (view,) = draw_maps(Edition(bundled("archeo-rush"), {}))
    assert "(unless in Multiple Containers; 1″ across)" in view.description


def test_two_stretches_do_not_share_a_swatch():
    legend = setup_map(bundled("transport"), 2).legend
    assert [bool(item.swatch) for item in legend] == [True, False, False]


def test_text_goes_aside_where_the_board_is_no_smaller_for_it():
    view = setup_map(bundled("crucible"), 2, rooms=[MapRoom(100, 160, (80, 120))])
    assert view.blocks_aside == 1


def test_no_distances_are_spoken_of_where_there_are_none():
    view = rule_map(bundled("hostile-monty"))
    assert "The board can also be 18″ × 18″." in view.caption
    assert view.legend[0].text == "Container 1–2 (assumed 4″ × 2″)"


def test_only_the_referees_map_marks_what_was_drawn():
    loaded = bundled("marsh-wifes-larder")
    setup = roll_setup(loaded, "a", 2)
    players, values = Edition(loaded, setup.values), setup.referee.values
    (view,) = draw_maps(Edition(loaded.referee, values), seed="a", players_edition=players)
    marked = {f"{n} · Hidden cache" for n in values["caches"]} | {f"{values['snare'][0]} · Snare"}
    assert {words for words in words_on(view) if " · " in words} == marked
    (view,) = draw_maps(Edition(loaded, values), seed="a")
    assert not re.search("cache|snare", view.svg + view.description)
