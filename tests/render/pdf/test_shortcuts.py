from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops
from weasyprint import HTML
from weasyprint.css import StyleFor

from skirmishpress.folders import CONTENT
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.pdf import layout, patches, workers
from skirmishpress.render.pdf.publish import publish
from skirmishpress.render.print_options import PrintOptions
from tests.render.pdf.support import document, printed, texts

WORDS = "Fighters <b>within 3″</b> of the <i>rising flood water</i> must test or be swept off. "
CSS = """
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


def mixed_layouts(folder):
    columns = f'<div class="columns">{SECTION * 2}</div><p id="end">End</p>'
    return [document(folder, [columns, SECTION + '<p id="end">End</p>'], css=CSS)]


def real_handouts(folder):
    loaded = load_scenario(next(CONTENT.glob("*/scenarios/looting.yaml")))
    return list(handout_documents(loaded, folder / "out", PrintOptions(), players=3).values())


def pictures(documents, out):
    only_pdfs = [replace(each, with_html=False) for each in documents]
    for path in publish(only_pdfs, out, lambda done, total: None).written:
        with pypdfium2.PdfDocument(path) as opened:
            yield from (page.render(1).to_pil().convert("RGB") for page in opened)


@pytest.mark.parametrize("make", [mixed_layouts, real_handouts])
def test_the_pages_look_the_same_without_the_shortcuts(tmp_path, monkeypatch, make):
    def printed_in(name):
        (tmp_path / name).mkdir()
        return list(pictures(make(tmp_path / name), tmp_path / name / "out"))

    monkeypatch.setattr(workers, "usable_cores", lambda: 1)
    quick = printed_in("quick")
    monkeypatch.setattr(patches, "SHORTCUTS", ())
    monkeypatch.setattr(
        layout,
        "RememberingStyleFor",
        lambda html, sheets, fonts, targets, _: StyleFor(html, sheets, False, fonts, targets),
    )
    plain = printed_in("plain")
    assert len(quick) == len(plain) > 1
    for one, other in zip(quick, plain, strict=True):
        assert ImageChops.difference(one, other).getbbox() is None


def test_weasyprint_is_itself_again_after_a_job(tmp_path):
    printed(tmp_path, ['<input type="text">'])
    assert texts(HTML(string="Plain").write_pdf(pdf_forms=True)) == ["Plain"]
