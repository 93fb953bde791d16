"""Maps as they are drawn: their lettering, their words, and what they mark as ours."""

import re
from functools import cache, partial
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageFont

from skirmishpress.folders import TEMPLATES
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.play.board.inputs import map_inputs
from skirmishpress.play.known import known_values
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from skirmishpress.render.maps.draw import draw_maps
from skirmishpress.render.maps.sizes import board_sizes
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
def font(weight):
    style = "Bold" if weight else "Regular"
    return ImageFont.truetype(TEMPLATES / "fonts" / f"SourceSans3-{style}.ttf", 1000)


def inked(view):
    """Each text, and the box that its glyphs cover by the font's own outlines."""
    for text in ElementTree.fromstring(view.svg).iter(f"{SVG}text"):
        scale, x, y = (
            float(text.get("font-size")) / 1000,
            float(text.get("x")),
            float(text.get("y")),
        )
        box = font(text.get("font-weight")).getbbox(text.text, anchor="ms")
        left, top, right, bottom = (side * scale for side in box)
        corners = [(x + left, y + top), (x + right, y + bottom)]
        if turn := re.match(r"rotate\((\S+) (\S+) (\S+)\)", text.get("transform", "")):
            way, about_x, about_y = float(turn[1]) / 90, float(turn[2]), float(turn[3])
            corners = [
                (about_x - way * (down - about_y), about_y + way * (across - about_x))
                for across, down in corners
            ]
        xs, ys = zip(*corners, strict=True)
        yield text.text, (min(xs), min(ys), max(xs), max(ys))


def border_of(view):
    """The board's left, top and right on the paper."""
    found = re.search(r'd="M([\d.]+) ([\d.]+)H([\d.]+)V[\d.]+H[\d.]+Z"[^>]*"0.45"', view.svg)
    return map(float, found.groups())


def assert_legible(view):
    _, _, width, height = map(float, ElementTree.fromstring(view.svg).get("viewBox").split())
    texts = list(inked(view))
    for words, (left, top, right, bottom) in texts:
        assert 0 <= left < right <= width, words
        assert 0 <= top < bottom <= height, words
    for (one, a), (other, b) in combinations(texts, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)
    shown = " ".join(words for words, _ in texts).replace("(", " ").replace(")", " ").split()
    for line in view.measurements:
        assert re.match(r"\d+", line)[0] in shown
    for item in view.legend:
        if letter := ElementTree.fromstring(item.swatch or "<a/>").get("aria-label"):
            assert letter in shown


@pytest.mark.parametrize("name", bundled_scenarios())
def test_labels_never_collide_and_none_is_missing(name):
    loaded = bundled(name)
    for players in loaded.scenario.player_counts:
        assert_legible(rule_map(loaded, players))
        for number in range(12):
            options = {"quick": number % 2, "width_mm": (88, 72, 56)[number % 3], "names": NAMES}
            assert_legible(setup_map(loaded, players, f"s{number}", **options))


@pytest.mark.parametrize("width", [88, 72, 56])
def test_the_fullest_area_is_enlarged_and_legible(width):
    view = setup_map(bundled("archeo-rush"), 4, pins=FULLEST, width_mm=width)
    assert len(view.measurements) == 18
    assert "ENLARGED" in view.svg
    assert_legible(view)


@pytest.mark.parametrize("players", [2, 3])
def test_the_letters_of_nested_bands_stand_on_their_own_hatching(players):
    view = rule_map(bundled("looting"), players)
    left, top, right = border_of(view)
    inch = (right - left) / (12 * players)
    bands = {"A": (4, 6), "B": (2, 4), "C": (0, 2)}
    for words, box in inked(view):
        if words in bands:
            x, y = (box[0] + box[2]) / 2 - left, (box[1] + box[3]) / 2 - top
            depth = min(x, y, right - left - x, right - left - y) / inch
            assert bands[words][0] < depth < bands[words][1]


def test_the_same_seed_gives_the_same_map():
    loaded = bundled("monty")
    assert setup_map(loaded, 3, "Kelp") == setup_map(loaded, 3, " kelp ")
    assert setup_map(loaded, 3, "kelp").measurements != setup_map(loaded, 3, "weed").measurements


def test_a_map_is_sized_titled_and_lettered_in_seven_points():
    root = ElementTree.fromstring(setup_map(bundled("looting"), 4, width_mm=60).svg)
    assert (root.get("width"), root.get("role")) == ("60mm", "img")
    assert root.get("viewBox").startswith("0 0 60 ")
    assert root.find(f"{SVG}title").text == "Map for The Looting"
    for text in root.iter(f"{SVG}text"):
        assert text.get("font-family").startswith("Handout Text,")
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


def test_names_stay_text_and_a_long_one_gives_way_to_the_seat():
    view = setup_map(bundled("looting"), 2, pins={"edges": "north,south"}, names=NAMES)
    texts = [words for words, _ in inked(view)]
    assert "NORTH: Žižka's <b>Own</b> & Co" in texts
    assert "SOUTH: Gang 2" in texts


def test_a_rule_sheet_has_no_suggestion_and_says_what_it_is_drawn_for():
    view = rule_map(bundled("looting"))
    assert view.measurements == []
    assert view.caption.startswith("Drawn for 2 gangs: 24″ × 24″ or 2 × 2 tiles.")
    assert "suggestion" not in view.caption
    assert "A, Infiltrators: up to 6″ from your own edge." in view.description
    assert "suggestion" in setup_map(bundled("looting"), 2).caption


def test_a_chain_is_not_guessed_without_its_rolls():
    loaded = bundled("looting")
    (view,) = draw_maps(Edition(loaded, roll_setup(loaded, "a", 2).values), seed="a")
    assert view.measurements == []
    assert "No position is suggested for: loot casket." in view.caption


def test_a_ruling_is_marked_and_left_out_as_written():
    loaded = bundled("crucible")
    assert not any(item.house for item in setup_map(loaded, 2).legend)
    (ours,) = [item.text for item in setup_map(loaded, 3).legend if item.house]
    assert ours.endswith("within 9″ of an earlier one (house rule)")
    plain = setup_map(loaded, 3, as_written=True)
    assert not any(item.house for item in plain.legend)
    assert plain.measurements == []
    assert len(setup_map(loaded, 2, as_written=True).measurements) == 2


def test_a_size_of_ours_is_marked_and_left_out_as_written():
    loaded = bundled("boss-meet")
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
        ("Hybrid", "as agreed"),
    ]
    assert said("monty", players=3)[0][1].startswith("at least 5 tiles (Zone Mortalis); at least")
    assert said("crucible")[0] == ("Zone Mortalis", "4 to 6 tiles")


def test_one_map_covers_both_battlefields_and_says_so():
    caption = setup_map(bundled("monty"), 2).caption
    assert caption.startswith("Drawn for 2 gangs: 18″ × 18″.")
    assert "The same measurements work on 2 × 2 tiles." in caption
    caption = setup_map(bundled("boss-meet"), 5).caption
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
    assert [item.text for item in yard.legend] == ["Well: within 3″ of the centre"]


def test_no_board_no_map(written):
    loaded = written("title: Trial\nrules: {objective: Win.}")
    assert draw_maps(Edition(loaded, {})) == board_sizes(Edition(loaded, {})) == []
    assert map_inputs(loaded.scenario) == ()


def test_a_map_without_a_seed_depends_on_its_inputs_alone():
    loaded = bundled("archeo-rush")
    inputs = map_inputs(loaded.scenario)
    assert inputs == ("players", "battlefield", "challenge", "spice")
    for seed in "abcdef":
        values = roll_setup(loaded, seed, 3, quick=True).values
        few = {name: values[name] for name in inputs}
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


def test_each_shape_is_hatched_where_it_should_be_in_print(written):
    from weasyprint import HTML

    views = []
    for shape, words, _, _ in SHAPES:
        board = f"{{sizes: {{a: {{width: 40, depth: 20}}}}, zones: {{a: {{shape: {shape}}}}}}}"
        loaded = written(f"title: Trial\nboard: {board}")
        views += draw_maps(Edition(loaded, {}, prefix=f"m{len(views)}"), width_mm=160)
        assert words in views[-1].legend[0].text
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
            assert (patch.getextrema()[0] < 200) == ((x, y) in covered), (shape, x, y)
