"""Maps as they are drawn: their lettering, their words, and what they mark as ours."""

import re
from collections import Counter
from functools import cache, partial
from itertools import combinations
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageFont

from skirmishpress.folders import TEMPLATES
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.model.piece import Icon
from skirmishpress.play.board.inputs import map_inputs
from skirmishpress.play.known import known_values
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from skirmishpress.render.maps.draw import draw_maps
from skirmishpress.render.maps.icons import GLYPHS
from skirmishpress.render.maps.sizes import board_sizes, size_alternatives
from skirmishpress.render.maps.view import MapRoom
from tests.drafts import bundled, sound

SVG = "{http://www.w3.org/2000/svg}"
NAMES = ["Žižka's <b>Own</b> & Co", "W" * 60, "Ash Widows", "Rust Saints"]
FULLEST = {"challenge": "spiders", "adults": "3", "spice": "traps"}
FULLEST |= {"frag_traps": "2", "gas_traps": "2", "melta_traps": "2"}


def rule_map(loaded, players=None, *, as_written=False, **values):
    (view,) = draw_maps(Edition(loaded, known_values(loaded, players) | values, as_written))
    return view


def setup_map(loaded, players, seed="a", pins=None, *, quick=False, as_written=False, **options):
    setup = roll_setup(loaded, seed, players, pins, quick=quick, as_written=as_written)
    edition = Edition(loaded, setup.values, as_written)
    (view,) = draw_maps(edition, seed=seed, outcomes=setup.outcomes, **options)
    return view


@pytest.fixture
def written(tmp_path):
    return partial(sound, tmp_path)


@cache
def font():
    return ImageFont.truetype(TEMPLATES / "fonts" / "SourceSans3-Bold.ttf", 1000)


def inked(view):
    """Each text, and the box that its glyphs cover by the font's own outlines."""
    for text in ElementTree.fromstring(view.svg).iter(f"{SVG}text"):
        scale, x, y = (
            float(text.get("font-size")) / 1000,
            float(text.get("x")),
            float(text.get("y")),
        )
        box = font().getbbox(text.text, anchor="ms")
        left, top, right, bottom = (side * scale for side in box)
        corners = [(x + left, y + top), (x + right, y + bottom)]
        if turn := re.match(r"rotate\((\S+) (\S+) (\S+)\)", text.get("transform", "")):
            about, way = complex(*map(float, turn.group(2, 3))), 1j ** (float(turn[1]) / 90)
            turned = (about + (complex(*corner) - about) * way for corner in corners)
            corners = [(corner.real, corner.imag) for corner in turned]
        xs, ys = zip(*corners, strict=True)
        yield text.text, (min(xs), min(ys), max(xs), max(ys))


def words_on(view):
    return [words for words, _ in inked(view)]


def border_of(view):
    """The board's left, top and right on the paper."""
    found = re.search(r'd="M([\d.]+) ([\d.]+)H([\d.]+)V[\d.]+H[\d.]+Z"[^>]*"0.5"', view.svg)
    return map(float, found.groups())


def assert_legible(view):
    _, _, width, height = map(float, ElementTree.fromstring(view.svg).get("viewBox").split())
    texts = list(inked(view))
    for words, (left, top, right, bottom) in texts:
        assert 0 <= left < right <= width, words
        assert 0 <= top < bottom <= height, words
    for (one, a), (other, b) in combinations(texts, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)
    numbers = Counter(re.findall(r"(?m)^[A-Z]?\d+\b", "\n".join(m.name for m in view.measurements)))
    assert numbers <= Counter(words_on(view))


@pytest.mark.parametrize("name", bundled_scenarios())
def test_labels_never_collide_and_none_is_missing(name):
    loaded = bundled(name)
    for players in loaded.scenario.player_counts:
        assert_legible(rule_map(loaded, players))
        for number in range(12):
            options = {"quick": number % 2, "names": NAMES}
            options["rooms"] = [MapRoom((92, 186, 64)[number % 3], 100)]
            assert_legible(setup_map(loaded, players, f"s{number}", **options))


@pytest.mark.parametrize("width", [186, 92, 72])
def test_the_fullest_area_is_enlarged_and_legible(width):
    view = setup_map(bundled("archeo-rush"), 4, pins=FULLEST, rooms=[MapRoom.upright(width)])
    assert len(view.measurements) == 18
    assert "Enlarged" in view.svg
    assert_legible(view)


BANDS = """
setup: {edges: {pick: edges, timing: ahead}}
board:
  sizes: {usual: 24}
  zones:
    near: {label: Rearguard, shape: band, edge: own, depth: 2}
    far: {label: Scouts, shape: band, edge: own, depth: 6}
    middle: {label: Main body, shape: band, edge: own, depth: 4}
"""


def test_nested_bands_have_their_names_and_depths_on_their_own_ground(written):
    view = setup_map(written(BANDS), 2, pins={"edges": "west,east"})
    left, _, right = border_of(view)
    deepest = {"Scouts: within 6″": 6, "Main body: within 4″": 4, "Rearguard: within 2″": 2}
    for words, box in inked(view):
        for x in box[::2] if words in deepest else ():
            assert 0 < deepest[words] - min(x - left, right - x) * 24 / (right - left) < 2
    assert [words_on(view).count(words) for words in deepest] == [2, 2, 2]
    # Each band has a line on its inner side alone, and none has an arrow.
    assert re.fullmatch(r"(M[\d. ]+V[\d.]+){6}", re.search(r'd="([^"]*)"[^>]*"0.22"', view.svg)[1])
    assert "6″" not in words_on(view)
    assert view.legend == []
    assert "Scouts: up to 6″ from your own edge" in re.search("<desc>(.*)</desc>", view.svg)[1]


def test_thin_nested_bands_are_named_once_on_open_ground(written):
    view = setup_map(written("players: 4" + BANDS.replace("24", "48")), 4)
    left, top, right = border_of(view)
    named = [box for words, box in inked(view) if ": within" in words]
    assert len(named) == 3 and view.legend == []
    assert all(box[1] > top + (right - left) * 6 / 48 for box in named)


def test_a_zone_gets_a_letter_only_if_its_name_cannot_fit(written):
    name = " and ".join(["A long and winding name"] * 6)
    view = rule_map(written(BANDS.replace("Rearguard", name)), 2)
    (item,) = view.legend
    assert item.head == name and ">A</text>" in item.swatch
    assert words_on(view).count("A") == 2 and "B" not in words_on(view)


def test_sides_have_their_own_colours_and_a_plain_map_has_none(written):
    loaded = written(BANDS)

    def paints(**options):
        drawn = setup_map(loaded, 2, pins={"edges": "north,south"}, **options).svg
        edges = re.findall(r'fill="(#\w+)">(?:NORTH|SOUTH)', drawn)
        return edges, [bytes.fromhex(one) for one in re.findall(r'path[^>]*fill="#(\w{6})"', drawn)]

    edges, tints = paints(in_colour=True)
    assert len(set(edges)) == 2
    assert sorted(red > blue for red, _, blue in set(tints)) == [False] * 3 + [True] * 3
    edges, tints = paints()
    assert len(set(edges)) == 1
    assert len(set(tints)) == 3 and all(len(set(tint)) == 1 for tint in tints)


@pytest.mark.parametrize(
    ("sides", "edge", "south", "north"),
    [
        ("setup: {e: {pick: edges}}", "own", "yours", "a rival’s"),
        (
            "roles: {host: Host, guest: Guest}\nsetup: {r: {pick: roles}, e: {pick: edges}}",
            "host",
            "Host",
            "Guest",
        ),
        (
            "teams: {sun: Sun, moon: Moon}\nsetup: {t: {pick: teams}, e: {pick: edges, per: team}}",
            "own",
            "Sun",
            "Moon",
        ),
    ],
)
def test_edges_that_are_not_picked_yet_say_whose_they_stand_for(written, sides, edge, south, north):
    zones = f"{{home: {{shape: band, edge: {edge}, depth: 6}}}}"
    view = rule_map(written(f"{sides}\nboard: {{sizes: {{usual: 24}}, zones: {zones}}}"), 2)
    assert {f"SOUTH · {south}", f"NORTH · {north}"} <= set(words_on(view))
    assert "The edges shown are an example." in view.caption


@pytest.mark.parametrize(
    ("width", "height", "is_beside"), [(186, 100, True), (120, 140, False), (90, 200, False)]
)
def test_a_map_fills_its_room_and_its_text_takes_what_is_left(written, width, height, is_beside):
    view = setup_map(written(BANDS), 2, rooms=[MapRoom(width, height)])
    assert f'viewBox="0 0 {min(width, height)} {min(width, height)}"' in view.svg
    assert bool(view.beside_mm) == is_beside


PIECES = """
board:
  sizes: {usual: {width: 40, depth: 20}}
  pieces:
    hut: {width: 6, depth: 5, at: [{west: 13, north: 4}, {east: 9, south: 5.5}]}
    gas_trap: {count: 2, size: 1, spread: yes}
    net_trap: {count: 2, size: 1, spread: yes}
    chest: {count: 3, size: 1, icon: crate, spread: yes}
"""


def test_a_team_that_is_called_after_a_colour_has_it(written):
    text = BANDS.replace(
        "edges: {pick: edges,", "t: {pick: teams, timing: ahead}, edges: {per: team, pick: edges,"
    )
    (drawn,) = draw_maps(Edition(written(f"teams: {{a: Blue, b: Red}}{text}"), {}), in_colour=True)
    red, _, blue = bytes.fromhex(re.search(r'#(\w+)">SOUTH · Blue', drawn.svg)[1])
    assert blue > red


def test_lone_pieces_that_look_alike_are_named_even_in_a_crowd():
    pins = FULLEST | dict.fromkeys(("frag_traps", "gas_traps", "melta_traps"), "1")
    for seed in "abc":
        view = setup_map(bundled("archeo-rush"), 4, seed, pins, rooms=[MapRoom.upright(94)])
        assert {"Frag Trap", "Gas Trap", "Melta Trap"} <= set(words_on(view))
        assert_legible(view)


def test_a_drawing_leaves_room_for_its_measurements(written):
    def height(count):
        board = f"board: {{sizes: {{usual: 48}}, pieces: {{hut: {{count: {count}, size: 3}}}}}}"
        view = setup_map(written(board), 2, rooms=[MapRoom(110, 110)])
        return float(re.search(r'height="([\d.]+)mm"', view.svg)[1]), view.table.columns

    (few, columns), (many, _) = height(2), height(14)
    assert few < 110 and few - many >= 2.5 * (14 // columns - 1)


def test_each_kind_of_piece_has_its_icon_and_counts_from_one(written):
    view = setup_map(written(PIECES), 2)
    assert " ".join(row.name for row in view.measurements) == "G1 G2 N1 N2 1 2 1 2 3"
    assert (view.svg.count(GLYPHS["trap"]), view.svg.count(GLYPHS["crate"])) == (4, 3)
    assert view.legend[-1].text == "Chest 1–3 (assumed 1″ across)"
    assert set(GLYPHS) == set(get_args(Icon))
    assert_legible(view)


def test_fixed_pieces_are_measured_from_the_edges_unless_the_board_may_differ(written):
    view = rule_map(written(PIECES), 2)
    assert [row.tapes for row in view.measurements] == [
        ("West 7″", "North 6″"),
        ("East 11″", "South 4½″"),
    ]
    assert view.legend[0].text == "Hut 1–2 (6″ × 5″)"
    assert view.legend[-1].text == "Chest (3 in all, assumed 1″ across, not drawn)"
    growing = rule_map(written(PIECES.replace("width: 40", "width: players x 20")), 2)
    assert growing.measurements == []
    assert "at a point 4″ north and 13″ west of the centre" in growing.legend[0].text


def test_a_referees_hidden_pieces_are_no_suggestion(written):
    loaded = written(
        "board: {sizes: {usual: 24}, pieces: {pit: {for: referee, count: 2, size: 1}}}"
    )
    view = setup_map(loaded.referee, 2)
    assert len(view.measurements) == 2 and "suggestion" not in view.caption
    assert "hidden from the players" in view.legend[0].text


def test_a_rolled_distance_is_given_in_dice(written):
    text = """
    setup: {a: {timing: ahead, roll: D6}}
    board:
      sizes: {usual: 24}
      zones: {well: {shape: circle, radius: 2}}
      pieces: {hermit: {at: [{from: west, east: a}, {from: east, west: a + 2}]}}
    """
    said = rule_map(written(text), 2).description
    assert "a point D6″ east of" in said and "a point (D6 + 2)″ west of" in said


def test_a_games_own_unit_is_said_once_and_kept_whole(written, tmp_path):
    (tmp_path / "mechs").mkdir()
    (tmp_path / "mechs" / "game.yaml").write_text("title: Mechs\nunit: {one: hex, many: hexes}")
    text = """
    game: mechs
    board:
      sizes: {usual: {width: 32, depth: 17}}
      pieces: {truck: {count: 6, size: 1}, exit: {edge: east, width: 17}}
    """
    view = setup_map(written(text), 2)
    assert "32 × 17\u00a0hexes" in view.caption
    assert len(view.measurements) == 6 and "½" not in view.description


def test_the_same_seed_gives_the_same_map():
    loaded = bundled("monty")
    assert setup_map(loaded, 3, "Kelp") == setup_map(loaded, 3, " kelp ")
    assert setup_map(loaded, 3, "kelp").measurements != setup_map(loaded, 3, "weed").measurements


def test_a_map_is_sized_titled_and_lettered_in_seven_points():
    root = ElementTree.fromstring(setup_map(bundled("looting"), 4, rooms=[MapRoom(60, 160)]).svg)
    assert (root.get("width"), root.get("role")) == ("60mm", "img")
    assert root.get("viewBox").startswith("0 0 60 ")
    assert root.find(f"{SVG}title").text == "Map for The Looting"
    assert root.get("font-family").startswith("Handout Text,")
    for text in root.iter(f"{SVG}text"):
        assert float(text.get("font-size")) * 72 / 25.4 >= 7


def test_ids_differ_between_maps_on_one_page():
    loaded = bundled("monty")
    views = [
        rule_map(loaded, 2),
        rule_map(loaded, 3),
        setup_map(loaded, 2, 'a "b'),
        setup_map(loaded, 2),
    ]
    views += draw_maps(Edition(loaded, known_values(loaded, 2), prefix="other-"))
    page = "".join("".join([view.svg, *(item.swatch for item in view.legend)]) for view in views)
    ids = re.findall(r' id="([^"]*)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r"url\(#([^)]*)\)", page)) <= set(ids)


def test_names_stay_text_and_an_owner_is_always_called_by_name(written):
    loaded = written(BANDS + "  pieces: {flag: {per: player, count: 2, size: 1}}")
    view = setup_map(loaded, 2, pins={"edges": "north,south"}, names=NAMES)
    assert "NORTH · Žižka's <b>Own</b> & Co" in words_on(view)
    assert any(re.fullmatch("SOUTH · W{9,}…", words) for words in words_on(view))
    assert [row.name.split(" · ")[1] for row in view.measurements] == NAMES[:2] * 2


def test_a_rule_sheet_has_no_suggestion_and_says_what_it_is_drawn_for():
    view = rule_map(bundled("looting"))
    assert view.measurements == []
    assert view.caption.startswith("Drawn for 2 gangs: 24″ × 24″ or 2 × 2 tiles.")
    assert "suggestion" not in view.caption
    assert "Infiltrators: up to 6″ from your own edge." in view.description
    assert "suggestion" in setup_map(bundled("looting"), 2).caption


def test_a_chain_is_not_guessed_without_its_rolls():
    loaded = bundled("looting")
    (view,) = draw_maps(Edition(loaded, roll_setup(loaded, "a", 2).values), seed="a")
    assert view.measurements == []
    assert "No position is suggested for: loot casket." in view.caption


def test_a_ruling_is_marked_and_left_out_as_written(written):
    loaded = written("extends: crucible\nreplace: {board.pieces.fighter.suggest: yes}")
    assert not any(item.house for item in setup_map(loaded, 2).legend)
    (ours,) = [item.text for item in setup_map(loaded, 3).legend if item.house]
    assert ours.endswith("within 9″ of an earlier one (house rule)")
    plain = setup_map(loaded, 3, as_written=True)
    assert not any(item.house for item in plain.legend)
    assert plain.measurements == []
    assert len(setup_map(loaded, 2, as_written=True).measurements) == 2


CROWDED = """
extends: boss-meet
replace: {board.pieces.boss.suggest: yes}
add:
  board.sizes.most_tiles:
    before: tiles
    if: players > 4 and battlefield == zone_mortalis
    width: 3
    depth: 2
    tiles: yes
    house: Ours.
  board.sizes.largest: {before: tiles, if: players > 4, width: 36, house: Ours.}
"""


def test_a_size_of_ours_is_marked_and_left_out_as_written(written):
    loaded = written(CROWDED)
    lines = board_sizes(Edition(loaded, {}))
    assert [(line.condition, line.house) for line in lines] == [
        ("2–4 gangs", False),
        ("5–6 gangs", True),
    ]
    plain = board_sizes(Edition(loaded, {}, as_written=True))
    assert plain == board_sizes(Edition(bundled("crucible"), {}))
    assert any(item.house for item in rule_map(loaded, 6).legend)


def test_sizes_in_words():
    def said(name, **values):
        lines = board_sizes(Edition(bundled(name), values))
        return [(line.condition, line.text) for line in lines]

    assert said("looting")[::2] == [
        ("2 gangs", "24″ × 24″ or 2 × 2 tiles"),
        ("4 gangs", "48″ × 48″ or 4 × 4 tiles"),
    ]
    assert said("looting", players=3, battlefield="zone_mortalis") == [("", "3 × 3 tiles")]
    assert said("monty")[2:] == [
        ("4 gangs", "at least 6 tiles or at least 36″ a side"),
        ("Hybrid", "no set size"),
    ]
    assert said("monty", players=3)[0][1].startswith("at least 5 tiles (Zone Mortalis); at least")
    assert said("crucible")[0] == ("Zone Mortalis", "4 to 6 tiles")


def test_one_map_covers_both_battlefields_and_says_so(written):
    caption = setup_map(bundled("monty"), 2).caption
    assert caption.startswith("Drawn for 2 gangs: 18″ × 18″.")
    assert "The same measurements work on 2 × 2 tiles." in caption
    caption = setup_map(written(CROWDED), 5).caption
    assert "3 × 2 tiles (Zone Mortalis)" in caption
    assert "On 36″ × 36″, measure afresh." in caption


def test_a_battlefield_that_changes_shape_and_zones_gets_a_map_each(written):
    loaded = written("""
        title: Trial
        battlefields: {hall: Hall, yard: Yard}
        board:
          sizes: {hall: {if: battlefield == hall, width: 12, depth: 24}, yard: 36}
          zones: {well: {if: battlefield == yard, shape: circle, radius: 3}}
    """)
    hall, yard = draw_maps(Edition(loaded, {}))
    assert (hall.caption, hall.legend) == ("12″ × 24″ (Hall).", [])
    assert {"Well", "3″"} <= set(words_on(yard))


def test_no_board_no_map(written):
    loaded = written("title: Trial\nrules: {objective: Win.}")
    assert draw_maps(Edition(loaded, {})) == board_sizes(Edition(loaded, {})) == []
    assert map_inputs(loaded.scenario) == ()


def test_a_map_without_a_seed_depends_on_its_inputs_and_the_picked_ground_alone():
    loaded = bundled("archeo-rush")
    inputs = map_inputs(loaded.scenario)
    assert inputs == ("players", "battlefield", "challenge", "spice")
    for seed in "abcdef":
        values = roll_setup(loaded, seed, 3, quick=True).values
        few = {name: values[name] for name in (*inputs, "edges")}
        assert draw_maps(Edition(loaded, values)) == draw_maps(Edition(loaded, few))


def test_the_examples_in_the_manual_draw(written):
    manual = (Path(__file__).parents[3] / "docs" / "boards.md").read_text(encoding="utf-8")
    whole, sizes, zones, pieces = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert setup_map(written(whole), 3).measurements
    head = "title: Trial\nbattlefields: {indoors: In, outdoors: Out}\n"
    head += "setup: {priority: {timing: ahead, order: players}}\nboard:\n"
    view = setup_map(written(head + re.sub(r"(?m)^(?=.)", "  ", sizes + zones + pieces)), 2)
    assert len(view.measurements) == 6
    assert_legible(view)


# A zone on a 40 by 20 board, its words, points that it covers, and points that it does not.
SHAPES = [
    ("band, edge: east, depth: 4", "up to 4″ from the East edge", [(38, 3)], [(34, 3), (2, 3)]),
    ("band, edge: north, depth: 4, width: 10", "the middle 10″", [(17, 2)], [(13, 2), (17, 6)]),
    ("half, edge: south, gap: 2.5", "2½″ short of the middle", [(4, 15)], [(4, 11), (4, 4)]),
    ("rectangle, width: 8, depth: 4, at: {west: 10}", "10″ west of", [(8, 11)], [(4, 10)]),
    ("ring, inner: 4, radius: 9", "4″ to 9″ from the centre", [(26, 8)], [(18, 9), (9, 9)]),
    ("arc, corner: every, inner: 4, radius: 8", "from a corner", [(35, 16)], [(38, 18), (30, 9)]),
    ("quarter, corner: south west", "the south-west corner", [(16, 17)], [(24, 17), (4, 4)]),
    ("triangle, corner: north-east", "to the diagonal", [(37, 15), (10, 2)], [(5, 6), (30, 18)]),
    ("triangle, corner: south_west, gap: 5", "5″ short of", [(3, 11)], [(3, 4), (33, 18.5)]),
    ("line, from: south_west, to: north_east, width: 4", "4″ wide", [(8, 16), (32, 4)], [(8, 8)]),
    ("rectangle, width: 18, depth: 4, rotate: 45", "turned 45°", [(25, 15)], [(25, 5), (28, 10)]),
    ("band, edge: west, depth: 1'", "up to 1′ from", [(10, 3)], [(14, 3)]),
]


def test_each_shape_is_tinted_where_it_should_be_in_print(written):
    from weasyprint import HTML

    views = []
    for shape, words, _, _ in SHAPES:
        board = f"{{sizes: {{a: {{width: 40, depth: 20}}}}, zones: {{a: {{shape: {shape}}}}}}}"
        loaded = written(f"title: Trial\nboard: {board}")
        views += draw_maps(
            Edition(loaded, {}, prefix=f"m{len(views)}"), rooms=[MapRoom.upright(160)]
        )
        assert words in views[-1].description
        assert_legible(views[-1])
    style = "@page {size: 160mm 100mm; margin: 0} body {margin: 0} svg {display: block}"
    pages = "".join(f'<div style="break-before: page">{view.svg}</div>' for view in views)
    pdf = pypdfium2.PdfDocument(HTML(string=f"<style>{style}</style>{pages}").write_pdf())
    for view, page, (shape, _, covered, bare) in zip(views, pdf, SHAPES, strict=True):
        picture = page.render(scale=3).to_pil().convert("L")
        dots = picture.width / 160
        left, top, right = border_of(view)
        inch = (right - left) / 40
        for x, y in covered + bare:
            middle = (left + x * inch) * dots, (top + y * inch) * dots
            patch = picture.crop(
                [round(middle[n % 2] + (dots if n > 1 else -dots)) for n in range(4)]
            )
            assert (patch.getextrema()[1] < 245) == ((x, y) in covered), (shape, x, y)


@pytest.mark.parametrize(("depth", "is_aside"), [(80, True), (5, False)])
def test_a_maps_text_goes_aside_if_there_is_room_and_the_drawing_gains(depth, is_aside):
    edition = Edition(bundled("transport"), {})
    (view,) = draw_maps(edition, rooms=[MapRoom(118, 100, (61, depth))])
    assert (view.blocks_aside, 'height="100mm"' in view.svg) == (is_aside, is_aside)


def test_a_map_takes_the_first_room_unless_another_makes_it_plainly_larger():
    edition, first = Edition(bundled("transport"), {}), MapRoom(84, 200)
    for second, is_taken in (
        (MapRoom(86, 200), False),
        (MapRoom(118, 60), False),
        (MapRoom(99, 200), True),
    ):
        (view,) = draw_maps(edition, rooms=[first, second])
        assert view.room == (second if is_taken else first)


def test_a_long_name_does_not_widen_the_other_measurements(written):
    text = PIECES + "    the_old_toll_house: {size: 2}"
    table = setup_map(written(text), 2, rooms=[MapRoom.upright(84)]).table
    assert [[cell.span for cell in line] for line in table.lines[:3]] == [[1, 1], [1, 1], [2]]


def test_a_nights_cover_has_a_line_for_each_size_that_a_board_may_have():
    assert size_alternatives(Edition(bundled("monty"), {"players": 3})) == [
        "at least 5 tiles (Zone Mortalis)",
        "at least 27″ a side (Sector Mechanicus)",
        "no set size (Hybrid)",
    ]
