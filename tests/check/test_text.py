"""What `check` says of characters, dashes and pictures."""

import subprocess
import sys

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from skirmishpress.load.fonts import BUNDLED_FONTS, code_points, is_ordinary
from tests.drafts import expect, report


def test_a_character_that_no_font_has_is_named_at_its_line(tmp_path):
    text = """
    title: Duel at the 橋  # <- glyph
    rules:
      signs: ★ ⚔ ☠ ✔️ 💀 👨‍👩‍👧 🇩🇪 ① ⚅ Łódź Nguyễn Дом Ωμέγα
      long: |
        First line.
        Then a橋b.  # <- glyph
      coded: "&#x6a4b;"  # <- glyph
    profiles:
      rat:
        stats:
          - 力: 3  # <- glyph
    """
    assert "'橋' (cjk unified ideograph-6a4b)" in expect(tmp_path, text)[0].message


def test_a_games_own_fonts_count(tmp_path):
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([".notdef", "bridge"])
    font.setupCharacterMap({ord("橋"): "bridge"})
    font.setupGlyf(dict.fromkeys((".notdef", "bridge"), TTGlyphPen(None).glyph()))
    font.setupHorizontalMetrics(dict.fromkeys((".notdef", "bridge"), (1000, 0)))
    font.setupHorizontalHeader()
    font.setupPost()
    (tmp_path / "game").mkdir()
    font.save(tmp_path / "game/my font.ttf")
    files = {
        "game/game.yaml": "style: {stylesheet: look.css}\nnotice: 橋 力  # <- glyph",
        "game/look.css": '@import "fonts.css"; @import "look.css";',
        "game/fonts.css": '@font-face { font-family: Mine; src: url("my%20font.ttf") }',
    }
    assert "'力'" in expect(tmp_path, "game: game\ntitle: 橋", files)[0].message


def test_a_whole_scenario_in_another_script_still_loads(tmp_path):
    checked = report(tmp_path, "rules:\n" + "".join(f"  r{n}: 橋\n" for n in range(200)))
    assert (bool(checked.loaded), len(checked.findings)) == (True, 10)


def test_what_is_taken_on_trust_is_in_every_face_of_the_text():
    ordinary = {point for point in range(32, 0x3000) if is_ordinary(chr(point))}
    assert len(ordinary) > 300
    assert [ordinary - code_points(font) for font in BUNDLED_FONTS[:4]] == [set()] * 4


def test_the_bundled_scenarios_are_checked_without_a_font_or_picture_library():
    command = [sys.executable, "-X", "importtime", "-m", "skirmishpress", "check", "looting"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "check.text.glyphs" in imports
    assert [name for name in ("fontTools", "PIL", "resvg", "tinycss2") if name in imports] == []


def test_dashes_that_could_be_minuses_are_named(tmp_path):
    text = """
    rules:
      unsure: |
        In fog:
        - 1 to hit  # <- dash
        - D3 to Move
      signs: "- 1 to hit\\n+ 1 Move"
      bullets: "- 1 rope\\n- a lamp"
      stars: "* 1 rope\\n* 2 lamps"
    """
    expect(tmp_path, text)


def drawing(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">{inside}</svg>'


def test_pictures(tmp_path, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)
    monkeypatch.setattr("skirmishpress.load.pictures.pixels.MAX_PIXELS", 10_000)
    for name, side in (
        ("map.png", 9),
        ("map.JPG", 99),
        ("map.webp", 9),
        ("a.bmp", 9),
        ("huge.png", 101),
    ):
        Image.effect_noise((side, side), 50).save(tmp_path / name)
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "map.JPG").read_bytes()[:-900])
    text = """
    rules:
      a: {image: map.png, text: "![A map](map.webp) `![code](none.png)`"}
      b: {image: {file: map.JPG}}
      c: {image: hidden.svg}
      d: {image: Map.png}  # <- missing-file
      e: "![Lost](no/such.png)"  # <- missing-file
      f: {image: a.bmp}  # <- picture
      g: {image: cut.jpg}  # <- picture
      i: {image: broken.svg}  # <- picture
      j: {image: huge.png}  # <- limit
      k: {image: ../outside.png}  # <- value
      l: "![Out](../outside.png)"  # <- value
    """
    flowed = "<flowRoot><flowPara>Red</flowPara></flowRoot>"
    files = {"hidden.svg": drawing(f'<g display="none">{flowed}</g>'), "broken.svg": "<svg"}
    assert expect(tmp_path, text, files)[0].hint == "Did you mean 'map.png'?"


def test_a_drawing_that_would_lose_something_names_the_cause(tmp_path):
    Image.new("L", (9, 9)).save(tmp_path / "private.png")
    causes = {
        "<flowRoot><flowPara>Red</flowPara></flowRoot>": "flowed text, 'Red'",
        '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Red</p></foreignObject>': "'Red'",
        '<image href="gone.png"/>': "'gone.png', which is not there",
        '<image href="../private.png"/>': "outside its folder",
        f'<image href="{tmp_path}/private.png"/>': "outside its folder",
        '<use href="other.svg#a"/>': "another file",
        "<text>橋</text>": "no bundled font",
        "<g>" * 300 + "</g>" * 300: "nested more than",
    }
    for inside, cause in causes.items():
        files = {"a.svg": drawing(inside)}
        assert (
            cause
            in expect(
                tmp_path / "s",
                "image: a.svg  # <- " + ("limit" if "nest" in cause else "picture"),
                files,
            )[0].message
        )
