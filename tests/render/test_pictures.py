"""Pictures print as Chromium shows their files, and take nothing else from those files."""

import re
import struct
from base64 import b64decode
from io import BytesIO
from urllib.parse import unquote

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageFilter, ImageStat, PngImagePlugin

from skirmishpress.load.fonts import BUNDLED_FONTS
from skirmishpress.load.pictures.prepare import prepare
from tests.command import run
from tests.drafts import write
from tests.site.conftest import browser  # noqa: F401

SIZE = (240, 120)
PRIVATE = "Ada Private"


def scene(mode="RGB"):
    image = Image.new("RGB", SIZE, (200, 120, 60))
    ImageDraw.Draw(image).ellipse((20, 20, 90, 90), (30, 60, 140))
    return image.convert(mode)


def swapped_profile():
    """sRGB with its red and blue exchanged, so that ignoring it is plain to see."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")


def svg(inside, more=""):
    fonts = "".join(
        f'@font-face {{ font-family: F; font-weight: {weight}; src: url("{file.as_uri()}") }}'
        for weight, file in zip(("normal", "bold"), BUNDLED_FONTS, strict=False)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="240px" height="120px" {more}>'
        f"<style>{fonts}</style>{inside}</svg>"
    )


def label(text, box, align):
    """As draw.io writes one."""
    return (
        '<switch><foreignObject width="100%" height="100%" style="overflow: visible" '
        'requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility">'
        f'<div xmlns="http://www.w3.org/1999/xhtml" style="display: flex; height: 1px; {box}">'
        f'<div style="font-size: 0; text-align: {align}; color: #000000;">'
        '<div style="display: inline-block; font-size: 18px; font-family: F; line-height: 1.2; '
        f'color: light-dark(#000000, #ffffff); white-space: normal;">{text}</div></div></div>'
        '</foreignObject><text x="9" y="30">Cut...</text></switch>'
    )


DRAWINGS = {
    "text.svg": svg(
        '<text x="9" y="60" style="font: 30px F; font-family: F, sans-serif">Red deploys</text>'
    ),
    "colours.svg": svg(
        '<style>:root { --a: #0a0 } .b { fill: var(--a) }</style><circle class="b" r="50"/>'
        '<rect x="99" width="90" height="90" stroke="#000" '
        'style="fill: light-dark(#fcc, var(--d, #111))"/>'
    ),
    "labels.svg": svg(
        label(
            "Red <b>deploys</b> here and waits<br/>now",
            "align-items: unsafe center; justify-content: unsafe center; width: 118px; "
            "padding-top: 60px; margin-left: 1px;",
            "center",
        )
        + label(
            "<div>North</div><div>gate</div>",
            "align-items: unsafe flex-start; justify-content: unsafe flex-start; width: 80px; "
            "padding-top: 7px; margin-left: 150px;",
            "left",
        )
        + '<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/>'
        '<text y="110">Text is not SVG - cannot display</text></switch>'
    ),
    "linked.svg": svg('<image href="lossy.webp" width="240" height="120"/>'),
    "effects.svg": svg(
        '<filter id="f"><feGaussianBlur stdDeviation="4"/></filter><mask id="m"><circle cx="60" '
        'cy="60" r="50" fill="#fff"/></mask><rect width="240" height="90" '
        'fill="red" mask="url(#m)"/>'
        '<rect x="150" y="30" width="60" height="60" filter="url(#f)"/>'
    ),
    "private.svg": svg(
        f"<!-- {PRIVATE} --><metadata>{PRIVATE}</metadata><title>{PRIVATE}</title>"
        f'<g style="display:none"><text y="50">{PRIVATE}</text></g><circle r="80"/>',
        f'xmlns:i="urn:editor" i:export-filename="/home/{PRIVATE}/map.png"',
    ),
}
PHOTOS = (
    "turned.jpg",
    "profiled.png",
    "grey16.png",
    "gamma.png",
    "cmyk.jpg",
    "lossy.webp",
    "clear.gif",
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    exif, text, gamma = Image.Exif(), PngImagePlugin.PngInfo(), PngImagePlugin.PngInfo()
    exif.update({0x0112: 6, 0x013B: PRIVATE})
    text.add_text("Author", PRIVATE)
    gamma.add(b"gAMA", struct.pack(">I", 100_000))
    private = {"xmp": PRIVATE.encode(), "comment": PRIVATE.encode()}
    scene().rotate(90, expand=True).save(folder / "turned.jpg", exif=exif, **private)
    scene().save(folder / "profiled.png", icc_profile=swapped_profile(), pnginfo=text)
    scene("I").point(lambda level: level * 257).convert("I;16").save(folder / "grey16.png")
    scene().save(folder / "gamma.png", pnginfo=gamma)
    scene("CMYK").save(folder / "cmyk.jpg")
    scene().save(folder / "lossy.webp", **private)
    scene("P").save(folder / "clear.gif", transparency=scene("P").getpixel((50, 50)), **private)
    for name, content in DRAWINGS.items():
        write(folder, content, name)
    return folder


def on_white(image):
    ground = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB")


def worst_difference(one, other):
    """Out of 255, once the two ways of smoothing an edge are blurred away."""
    blurred = (
        on_white(it).resize(SIZE, Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(4))
        for it in (one, other)
    )
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


@pytest.fixture(scope="module")
def in_chromium(browser, folder):  # noqa: F811
    page = browser.new_page(viewport={"width": SIZE[0], "height": SIZE[1]})
    shots = {}
    for name in (*PHOTOS, *DRAWINGS):
        holder = write(folder, f'<body style="margin: 0"><img src="{name}">', "show.html")
        page.goto((folder / name if name in DRAWINGS else holder).as_uri())
        page.evaluate("document.fonts.ready")
        shots[name] = Image.open(BytesIO(page.screenshot()))
    return shots


@pytest.mark.parametrize("name", [*PHOTOS, *DRAWINGS])
def test_a_picture_looks_as_it_does_in_chromium(folder, in_chromium, name):
    ours = Image.open(BytesIO(prepare(folder / name).content))
    assert ours.width == 2 * ours.height
    assert min(ImageStat.Stat(in_chromium[name].convert("L")).stddev) > 10
    assert worst_difference(ours, in_chromium[name]) < 24


@pytest.fixture(scope="module")
def published(folder):
    write(folder, "style: {logo: logo.svg, stylesheet: look.css}", "game/game.yaml")
    write(folder, DRAWINGS["private.svg"], "game/logo.svg")
    write(folder, "h2 { background: url(paper.jpg) }", "game/look.css")
    (folder / "game/paper.jpg").write_bytes((folder / "turned.jpg").read_bytes())
    text = """
    title: Pictures
    game: game
    image: turned.jpg
    rules:
      a: {image: profiled.png, text: "See ![The *yard*](labels.svg) ![](private.svg)"}
    tables:
      t: {roll: D2, image: clear.gif, rows: {1-2: "![A rat](lossy.webp)"}}
    """
    file, out = write(folder, text), folder / "out"
    run("build", file, "--out", out)
    run("site", file, "--out", out)
    for kind in ("markdown", "csv", "foundry"):
        run("export", file, "--to", kind, "--out", out)
    return out


def test_nothing_that_is_published_holds_a_pictures_metadata(published):
    found = 0
    for file in (one for one in published.rglob("*") if one.is_file()):
        content = file.read_bytes()
        encoded = re.findall(r"base64,([\w+/=]+)", unquote(content.decode("latin-1")))
        for part in (content, *map(b64decode, encoded)):
            assert PRIVATE.encode() not in part, file
            if part.startswith((b"\x89PNG", b"\xff\xd8")):
                assert all(key.startswith("jfif") for key in Image.open(BytesIO(part)).info), file
                found += 1
    assert found > 20


def test_a_drawing_in_text_is_on_the_paper_at_its_own_size(published, in_chromium):
    page = pypdfium2.PdfDocument(published / "handouts/scenario/rules.pdf")[0]
    assert "The yard" in page.get_textpage().get_text_range()
    boxes = [one.get_bounds() for one in page.get_objects(max_depth=1) if one.type in (3, 5)]
    paper, height = page.render(scale=4).to_pil(), page.get_height()
    cuts = [
        paper.crop([4 * side for side in (left, height - top, right, height - bottom)])
        for left, bottom, right, top in boxes
        # 240 CSS pixels, in points.
        if abs(right - left - 180) < 1
    ]
    assert min(worst_difference(cut, in_chromium["labels.svg"]) for cut in cuts) < 24
    assert min(worst_difference(cut, in_chromium["turned.jpg"]) for cut in cuts) < 24


@pytest.mark.parametrize("text", ["![](map.png)", "![](frame.svg)"])
def test_a_picture_that_is_saved_again_is_printed_again(tmp_path, text):
    write(tmp_path, svg('<image href="map.png" width="99" height="99"/>'), "frame.svg")
    file, pages = write(tmp_path, f"title: T\nrules: {{a: '{text}'}}"), set()
    for colour in ("red", "blue"):
        Image.new("RGB", (4, 4), colour).save(tmp_path / "map.png")
        run("build", file, "--out", tmp_path / "out")
        pages.add((tmp_path / "out/handouts/scenario/rules.pdf").read_bytes())
    assert len(pages) == 2


def test_a_picture_is_found_beside_the_file_that_names_it(tmp_path):
    write(tmp_path, "title: Base\nrules: {a: '![](map.png)'}", "base/base.yaml")
    Image.new("RGB", (4, 4), "red").save(tmp_path / "base/map.png")
    Image.new("RGB", (4, 4), "blue").save(tmp_path / "map.png")
    file = write(tmp_path, "title: V\nextends: base/base.yaml\nadd: {rules.b: '![](map.png)'}")
    run("export", file, "--to", "markdown", "--out", tmp_path)
    saved = sorted((tmp_path / "exports/scenario").glob("*.png"))
    assert [Image.open(one).getpixel((0, 0)) for one in saved] == [(255, 0, 0), (0, 0, 255)]
