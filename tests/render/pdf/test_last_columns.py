import pytest
from weasyprint.layout import page

from skirmishpress.render.pdf.document import Part
from tests.render.pdf.support import assert_same_pixels, find, printed, texts

# A column holds 26 lines.
CSS = """div { columns: 2; column-fill: auto }
    p, h2 { margin: 0; font-size: 10pt; line-height: 10mm }
    h2 { break-after: avoid } .whole { break-inside: avoid }"""


def block(lines, kind=""):
    return f'<p class="{kind}">{"Line<br>" * lines}</p>'


def lines_by_column(pdf):
    places = [(side, x > 0.5) for side, x, _, _ in find(pdf, "Line")]
    return [places.count(place) for place in dict.fromkeys(places)]


@pytest.mark.parametrize(
    ("body", "columns"),
    [
        (block(1) * 10, [5, 5]),
        (block(1) * 72, [26, 26, 10, 10]),
        (block(1) * 50, [25, 25]),
        (block(1) * 20 + block(12), [16, 16]),
        (block(4) + block(7, "whole") + block(3) + block(4), [11, 7]),
        (block(4) + "<h2>Line</h2>" + block(1) * 5, [6, 4]),
        (block(20), [10, 10]),
        (block(6, "whole"), [6]),
    ],
)
def test_the_last_columns_come_out_about_level(tmp_path, body, columns):
    assert lines_by_column(printed(tmp_path, [f"<div>{body}</div>"], css=CSS)) == columns


def test_each_chapters_columns_are_levelled(tmp_path):
    chapter = f'<div class="break">{block(2) * 6}</div>'
    assert lines_by_column(printed(tmp_path, [chapter * 2], css=CSS)) == [6, 6, 6, 6]


def test_a_last_page_is_thin_by_what_it_holds_and_not_by_its_deeper_column(tmp_path):
    part = Part(f"<div>{block(1) * 52}{block(5, 'whole')}</div>", tighter=("close",))
    pdf = printed(tmp_path, [part], css=CSS + ".close p { line-height: 8mm }")
    assert len(texts(pdf)) == 1


@pytest.mark.parametrize(("blocks", "broken_before"), [(10, 5), (40, 20)])
def test_levelling_takes_no_second_layout_and_looks_like_one(
    tmp_path, monkeypatch, blocks, broken_before
):
    made, make_page = [], page.make_page
    monkeypatch.setattr(page, "make_page", lambda *given: made.append(1) or make_page(*given))
    css = CSS + "td { padding: 0; line-height: 9mm; background: #ccc } table { border-spacing: 0 }"
    rows = [f"<table id=t{n}><tr><td>Row {n}</table>" for n in range(blocks)]
    moved = printed(tmp_path, [f"<div>{''.join(rows)}</div>"], css=css).read_bytes()
    assert len(made) == 1
    css += f"#t{broken_before} {{ break-before: column }}"
    broken = printed(tmp_path, [f"<div>{''.join(rows)}</div>"], css=css).read_bytes()
    assert_same_pixels(moved, broken)


def test_only_a_chapter_that_barely_runs_over_is_closed_up(tmp_path):
    body = "".join(f'<div class="break">{block(1) * lines}</div>' for lines in (54, 80))
    css = CSS + ".close p { line-height: 9mm }"
    pdf = printed(tmp_path, [Part(body, tighter_chapter="close")], css=css)
    assert lines_by_column(pdf) == [27, 27, 26, 26, 14, 14]
