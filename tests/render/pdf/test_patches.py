import sys
from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops
from weasyprint import CSS, HTML
from weasyprint.css import StyleFor
from weasyprint.svg import TAGS
from weasyprint.text.fonts import FontConfiguration

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.pdf.paper import SHEETS
from skirmishpress.render.pdf.publish import publish
from skirmishpress.render.pdf.weasy import layout, patches
from skirmishpress.render.print_options import PrintOptions
from tests.render.pdf.support import document, printed, run

WORDS = "Fighters <b>within 3″</b> of the <i>rising flood water</i> must test or be swept off. "
RULES = """
@layer first { p { color: red !important; margin: 9pt } }
p { margin: 2pt 0 } p:nth-child(3n) { text-align: justify } p + ul { margin-left: 10% }
h2::before { content: counter(part) ". " } h2 { counter-increment: part; letter-spacing: 1pt }
a::after { content: " p. " target-counter(attr(href), page) }
.columns { columns: 2 } .drop::first-letter { font-size: 2em } .lead::first-line { color: blue }
.side { float: right; width: 30%; border: 1pt solid } .flex { display: flex } .flex p { flex: 1 }
.badge { display: inline-block; padding: 0 5%; background: #ccc; position: relative; top: 1pt }
table { border-collapse: collapse; margin: 4pt } td { border: 0.5pt solid; padding: 2pt }
"""
SECTION = f"""<h2>Flood</h2><p class="side">{WORDS}</p><p class="drop">{WORDS * 3}</p>
<p class="lead" lang="de" style="text-indent: 1em">{WORDS * 2}<a href="#end">End</a></p>
<p>{WORDS}<span class="badge">Round 2</span> {WORDS * 4}</p><ul><li>{WORDS}<ol><li>{WORDS}</ol></ul>
<table><tr><td>1–2<td>{WORDS}<tr><td>3<td>{WORDS}</table><div class="flex"><p>{WORDS}<p>Two</div>"""


def pictures(pdf):
    with pypdfium2.PdfDocument(pdf) as opened:
        return [page.render(1.5).to_pil().convert("RGB") for page in opened]


def assert_same_pixels(ours, plain):
    assert len(ours) == len(plain) > 1
    for number, (one, other) in enumerate(zip(ours, plain, strict=True), 1):
        assert ImageChops.difference(one, other).getbbox() is None, f"page {number}"


@pytest.mark.parametrize("name", bundled_scenarios())
def test_every_handout_looks_the_same_without_the_caches(tmp_path, monkeypatch, name):
    loaded = load_scenario(bundled_scenarios()[name])

    def printed_in(out):
        handouts = handout_documents(loaded, out, PrintOptions()).values()
        only_pdfs = [replace(each, with_html=False) for each in handouts]
        pdfs = publish(only_pdfs, out, lambda done, total: None).written
        return [page for pdf in pdfs for page in pictures(pdf)]

    ours = printed_in(tmp_path / "ours")
    monkeypatch.setattr(patches, "CACHES", ())
    monkeypatch.setattr(
        layout,
        "CachingStyleFor",
        lambda html, sheets, fonts, targets, _: StyleFor(html, sheets, False, fonts, targets),
    )
    assert_same_pixels(ours, printed_in(tmp_path / "plain"))


def test_mixed_layouts_look_as_weasyprints_public_interface_prints_them(tmp_path):
    body = f'<div class="columns">{SECTION * 4}</div>{SECTION}<p id="end">End</p>'
    run(made := document(tmp_path, [body], css=RULES))
    fonts = FontConfiguration()
    sheets = [CSS(path, font_config=fonts) for path in made.stylesheets]
    sheets.append(CSS(string=f"@page {{ size: {SHEETS['a4'].css} }}"))
    html = HTML(string=f'<!DOCTYPE html><html lang="en-GB">{body}')
    plain = html.write_pdf(stylesheets=sheets, font_config=fonts)
    assert_same_pixels(pictures(made.pdf), pictures(plain))


@pytest.mark.parametrize("is_interrupted", [False, True])
def test_the_libraries_hold_nothing_of_ours_after_a_job(tmp_path, monkeypatch, is_interrupted):
    def ours_in_them():
        names = [name for name in sys.modules if name.startswith(("weasyprint", "tinyhtml5"))]
        tables = [TAGS, *(vars(sys.modules[name]) for name in names)]
        values = [value for table in tables for value in table.values()]
        ours = [value for _, _, value in (*patches.REPAIRS, *patches.CACHES)]
        return [
            value
            for value in values
            if any(value is each for each in ours)
            or str(getattr(value, "__module__", "")).startswith("skirmishpress")
        ]

    def interrupt(*_, **__):
        assert ours_in_them()
        raise KeyboardInterrupt

    if is_interrupted:
        monkeypatch.setattr(layout.Typesetter, "layout_of", interrupt)
        with pytest.raises(KeyboardInterrupt):
            printed(tmp_path, ["Text"])
    else:
        printed(tmp_path, ['<input type="text">'])
    assert ours_in_them() == []
