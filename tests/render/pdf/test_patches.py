import sys

import pytest
from weasyprint import CSS, HTML
from weasyprint.layout import page
from weasyprint.svg import TAGS
from weasyprint.text.fonts import FontConfiguration

from skirmishpress.render.pdf.paper import SHEETS
from skirmishpress.render.pdf.weasy import layout, patches
from tests.paper import pages
from tests.render.pdf.support import assert_same_pixels, document, printed, run, texts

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


def assert_prints_as_weasyprints_public_interface(folder, body, css):
    run(made := document(folder, [body], css=css))
    fonts = FontConfiguration()
    sheets = [CSS(path, font_config=fonts) for path in made.stylesheets]
    sheets.append(CSS(string=f"@page {{ size: {SHEETS['a4'].css} }}"))
    html = HTML(string=f'<!DOCTYPE html><html lang="en-GB">{body}')
    plain = html.write_pdf(stylesheets=sheets, font_config=fonts)
    assert len(pages(plain)) > 1
    assert_same_pixels(made.pdf.read_bytes(), plain)


def test_mixed_layouts_look_as_weasyprint_prints_them(tmp_path):
    body = f'<div class="columns">{SECTION * 4}</div>{SECTION}<p id="end">End</p>'
    assert_prints_as_weasyprints_public_interface(tmp_path, body, RULES)


PAGE = "target-counter(attr(href), page)"


@pytest.mark.parametrize(
    "reference",
    [
        f'content: " p. " {PAGE}',
        f'content: " (0" {PAGE} " of 10)"; white-space: pre',
        f'content: " p. " {PAGE}; font-family: "Handout Display"',
        f'content: " p. " {PAGE}; text-transform: uppercase',
        f'content: {PAGE} leader(".") "end"',
        f'content: leader(".") {PAGE}',
        f'content: " {"far " * 40}" {PAGE}',
        'content: " " target-counter(attr(href), page, upper-roman)',
    ],
)
def test_page_references_of_any_shape_look_as_weasyprint_prints_them(tmp_path, reference):
    links = "".join(f'<p><a href="#p{n}">See</a> there</p>' for n in (1, 3, 8, 11))
    body = "".join(f'<div class="break" id="p{n}">{links}</div>' for n in range(1, 13))
    assert_prints_as_weasyprints_public_interface(tmp_path, body, f"a::after {{ {reference} }}")


def test_page_references_do_not_have_a_short_part_laid_out_twice(tmp_path, monkeypatch):
    made, make_page = [], page.make_page
    monkeypatch.setattr(page, "make_page", lambda *given: made.append(1) or make_page(*given))
    body = '<a id="top" href="#end">Down</a><p class="break"><a id="end" href="#top">Up</a>'
    pdf = printed(tmp_path, [body], css=f'a::after {{ content: "." {PAGE} }}')
    assert texts(pdf) == ["Down.2 1/2", "Up.1 2/2"]
    assert len(made) == 2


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
