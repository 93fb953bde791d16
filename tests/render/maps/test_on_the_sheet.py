"""The bundled maps at the sizes that their sheets give them."""

import re
from io import BytesIO
from itertools import combinations
from types import SimpleNamespace

import pytest
import resvg_py
from PIL import Image

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from skirmishpress.render.maps.svg import Rect
from skirmishpress.render.parts import Handouts
from skirmishpress.render.print_options import PrintOptions
from tests.command import run
from tests.drafts import bundled
from tests.render.maps.test_draw import assert_legible, border_of, inked, rule_map

DOTS_PER_MM = 6


def on_sheet(name, players, seed, paper="a4"):
    loaded = bundled(name)
    handouts = Handouts(Edition(loaded, {}), PrintOptions(paper=paper))
    body = handouts.setup(roll_setup(loaded, seed, players)).body
    svg = re.search(r'<svg[^>]*class="map".*?</svg>', body)[0]
    return SimpleNamespace(svg=svg, measurements=[])


def every_map(name):
    for players in bundled(name).scenario.player_counts:
        yield rule_map(bundled(name), players)
        for seed, paper in ((name, "a4"), ("a", "a4"), ("c", "letter")):
            yield on_sheet(name, players, seed, paper)


def lines_of(view):
    """A picture of its lines and tokens, without its words and tints."""
    bare = re.sub(r'<text.*?</text>|<path d="[^"]*" fill="#\w{6}"/>', "", view.svg)
    width = float(re.search(r'width="([\d.]+)mm"', bare)[1])
    bare = re.sub(r' width="[\d.]+mm" height="[\d.]+mm"', "", bare, count=1)
    png = resvg_py.svg_to_bytes(
        svg_string=bare, width=round(width * DOTS_PER_MM), background="#fff"
    )
    return Image.open(BytesIO(bytes(png))).convert("L")


@pytest.mark.parametrize("name", bundled_scenarios())
def test_no_line_touches_a_label(name):
    for view in every_map(name):
        assert_legible(view)
        picture = lines_of(view)
        for tag, (words, box) in zip(re.findall("<text[^>]*>", view.svg), inked(view), strict=True):
            # A slanting name has no upright box, and a white number lies on its token.
            if not re.search(r"#fff|rotate\((?!-?90 )", tag):
                under = picture.crop([round(side * DOTS_PER_MM) for side in Rect(*box).grown(0.1)])
                assert under.getextrema()[0] > 200, words


def ruled(view):
    """The arrows' shafts and the leaders: the open strokes of each panel's black path."""
    for path in re.findall(r'd="([^"]*)" fill="#000" stroke="#000"', view.svg):
        for found in re.finditer(r"M([\d.]+) ([\d.]+)([HVL])([\d. ]+)(?=M|$)", path):
            x, y, *end = map(float, (found[1], found[2], *found[4].split()))
            yield complex(x, y), complex(*{"H": (end[0], y), "V": (x, end[0]), "L": end}[found[3]])


def parts(line, other):
    """Whether the other's ends lie well to either side of the line."""
    along = (line[1] - line[0]) / abs(line[1] - line[0])
    sides = sorted(((end - line[0]) / along).imag for end in other)
    return sides[0] < -0.3 and sides[1] > 0.3


@pytest.mark.parametrize("name", bundled_scenarios())
def test_no_arrow_crosses_another(name):
    for view in every_map(name):
        arrows = [line for line in ruled(view) if abs(line[1] - line[0]) > 8]
        for one, other in combinations(arrows, 2):
            assert not (parts(one, other) and parts(other, one))


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_built_sheets_board_is_seven_centimetres_wide(name):
    for players in bundled(name).scenario.player_counts:
        left, _, right = border_of(on_sheet(name, players, name))
        assert right - left >= 70


def test_touching_caskets_are_enlarged():
    assert "Enlarged" in on_sheet("looting", 4, "looting").svg


def test_a_radius_and_every_quadrant_find_a_place():
    assert ">6″<" in on_sheet("boss-meet", 2, "a").svg
    for seed in ("transport", *"abcde"):
        assert len(re.findall(">(?:I+|IV)<", on_sheet("transport", 2, seed).svg)) == 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["archeo-rush", "looting", "transport", "eel-weirs"])
def test_the_room_is_reckoned_so_that_no_sheet_is_set_tighter(name, paper, tmp_path):
    players = bundled(name).scenario.player_counts[-1]
    run("setup", name, "--players", players, "--seed", name, "--paper", paper, "--out", tmp_path)
    html = (tmp_path / "setups" / f"{name}.html").read_text(encoding="utf-8")
    assert 'class="printed-part"' in html
