from dataclasses import replace

import pypdfium2
import pytest

from skirmishpress.render.pdf.document import Card, CardLayout, Deck, Part
from skirmishpress.render.pdf.job import CHUNK
from skirmishpress.render.pdf.weasy.layout import Typesetter
from tests.render.pdf.support import card, find, first_words, printed, sides, texts


def numbered(count):
    return tuple(card(f"Front{number}", f"Back{number}") for number in range(count))


def sheet_size(pdf):
    with pypdfium2.PdfDocument(pdf) as opened:
        return tuple(round(points * 25.4 / 72) for points in opened[0].get_size())


@pytest.mark.parametrize("count", [1, 3, 6, 10])
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("size", "paper"), [("a5", "a4"), ("a6", "letter")])
def test_each_duplex_card_has_its_own_back(tmp_path, count, flip, size, paper):
    pdf = printed(tmp_path, [Deck(numbered(count), CardLayout(size, flip))], paper=paper)
    width, height = sheet_size(pdf)
    rows = 1 if size == "a5" else 2
    assert len(texts(pdf)) == 2 * -(-count // (2 * rows))
    hinge_is_upright = (height > width) == (flip == "long-edge")
    for number in range(count):
        ((front_side, front_x, front_y, front_turned),) = find(pdf, f"Front{number}")
        ((back_side, x, y, back_turned),) = find(pdf, f"Back{number}")
        assert (front_side % 2, back_side) == (0, front_side + 1)
        # Where the back's ink lies when the sheet is held to the light, seen from the front.
        x, y = (1 - x, y) if hinge_is_upright else (x, 1 - y)
        assert (int(2 * x), int(rows * y)) == (int(2 * front_x), int(rows * front_y))
        assert y == pytest.approx(front_y, abs=0.005)
        assert (front_turned, back_turned) == (False, not hinge_is_upright)


@pytest.mark.parametrize(
    ("size", "paper", "sheet", "sheets"),
    [("a5", "a4", (297, 210), 3), ("a6", "a4", (210, 297), 2), ("a5", "letter", (279, 216), 3)],
)
def test_a_fold_over_card_has_its_back_beside_its_front(tmp_path, size, paper, sheet, sheets):
    pdf = printed(tmp_path, [Deck(numbered(3), CardLayout(size))], paper=paper)
    assert (sheet_size(pdf), len(texts(pdf))) == (sheet, sheets)
    for number in range(3):
        (front,), (back,) = find(pdf, f"Front{number}"), find(pdf, f"Back{number}")
        assert back == pytest.approx((front[0], front[1] + 0.5, front[2], False), abs=0.005)


def test_cuts_and_folds_are_marked(tmp_path):
    def inked(layout):
        pdf = printed(tmp_path, [Deck(numbered(1), layout)])
        with pypdfium2.PdfDocument(pdf) as opened:
            image = opened[0].render(2, grayscale=True).to_pil()
        x, y = image.width // 2, image.height // 2
        areas = {
            "top": (x - 2, 20, x + 2, 50),
            "left": (20, y - 2, 50, y + 2),
            "between": (x - 2, 200, x + 2, 300),
        }
        return {name for name, area in areas.items() if image.crop(area).getextrema()[0] < 200}

    assert inked(CardLayout("a5", "fold")) == {"top", "between"}
    assert inked(CardLayout("a6", "fold")) == {"top", "between", "left"}
    assert inked(CardLayout("a5", "long-edge")) == {"top"}
    assert inked(CardLayout("a6", "long-edge")) == {"top", "left"}


def test_a_long_side_continues_on_a_further_card(tmp_path):
    words = [f"word{number}" for number in range(400)]
    pdf = printed(tmp_path, [Deck((card(" ".join(words), "Back"),), CardLayout("a6"))])
    assert set(words) <= set(" ".join(texts(pdf)).split())
    (first,), (back,), (last,) = find(pdf, "word0"), find(pdf, "Back"), find(pdf, "word399")
    cards = [2 * side + int(2 * y) for side, _, y, _ in (first, back, last)]
    assert cards[0] == cards[1] == 0 < cards[2]


def test_a_card_may_have_no_back(tmp_path):
    deck = Deck((Card('<div class="card">Front</div>', ""),), CardLayout("a6", "long-edge"))
    assert first_words(printed(tmp_path, [deck])) == ["Front", ""]


def test_identical_faces_are_laid_out_once(tmp_path, monkeypatch):
    bodies, layouts = [], Typesetter.layout_of

    def counting(self, body, *rest, **options):
        bodies.append(body)
        return layouts(self, body, *rest, **options)

    monkeypatch.setattr(Typesetter, "layout_of", counting)
    pdf = printed(tmp_path, [Deck(numbered(1) * 5, CardLayout("a6", "short-edge"))])
    assert len(bodies) == 2
    assert [side for side, *_ in find(pdf, "Front0")] == [0, 0, 0, 0, 2]
    assert [(side, turned) for side, *_, turned in find(pdf, "Back0")][3:] == [(1, True), (3, True)]


def test_duplex_keeps_sheets_apart_and_tells_the_cover(tmp_path):
    table = [
        Part("Setup", fresh_sheet=True),
        Part(sides("Rules", "More")),
        Part("Slip", own_sheet=True),
        Part("Notes"),
        Deck(numbered(2)),
    ]
    expected = ["Setup", "Rules", "More", "", "Slip", "", "Notes", "", "Front0", "", "Front1", ""]
    assert len(table) * 3 > CHUNK

    def cover(sheets):
        return Part("Cover " + ",".join(map(str, sheets)))

    pdf = printed(tmp_path, table * 3, duplex=True, tagged=False, cover=cover)
    assert first_words(pdf) == ["Cover", "", *expected * 3]
    listed = "Cover 1,1,3,4,5,7,7,9,10,11,13,13,15,16,17,19"
    assert texts(pdf)[0] == f"{listed} 1/1"
    assert listed in pdf.with_suffix(".html").read_text(encoding="utf-8")


def test_what_is_cut_up_has_nothing_on_its_back(tmp_path):
    parts = [Part(sides("Cards", "More"), is_cut_up=True), Part("Next")]
    pdf = printed(tmp_path, parts, duplex=True, tagged=False)
    assert first_words(pdf) == ["Cards", "", "More", "", "Next"]


def test_one_sided_printing_has_no_blank_sides(tmp_path):
    parts = [Part("One", own_sheet=True), Part(sides("Two", "Three"), fresh_sheet=True)]
    pdf = printed(tmp_path, parts, tagged=False, cover=lambda sheets: Part(str(sheets)))
    assert texts(pdf) == ["[1, 2, 4] 1/1", "One 1/1", "Two 1/2", "Three 2/2"]


def test_a_booklet_reads_in_order_once_folded(tmp_path):
    pdf = printed(tmp_path, [sides(*(f"P{n}" for n in range(1, 7)))], booklet=True)
    assert sheet_size(pdf) == (297, 210)
    places = [(side, x > 0.5) for n in range(1, 7) for side, x, *_ in find(pdf, f"P{n}")]
    # The two blank pages come before the last, which is the back cover.
    assert places == [(0, True), (1, False), (2, True), (3, False), (3, True), (0, False)]


@pytest.mark.parametrize(("lines", "pages", "classes"), [(56, 2, " close"), (70, 3, "")])
def test_a_nearly_empty_last_page_is_saved(tmp_path, lines, pages, classes):
    css = """@page { margin: 13mm } p { margin: 0; line-height: 10mm }
        .close p { line-height: 7mm }"""
    pdf = printed(tmp_path, [Part("<p>Line</p>" * lines, tighter=("close",))], css=css)
    assert len(texts(pdf)) == pages
    assert f'class="printed-part{classes}"' in pdf.with_suffix(".html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("blocks", "pages", "classes"),
    [(2, 1, ""), (3, 1, " tight"), (5, 1, " tighter"), (6, 2, " tight")],
)
def test_a_one_side_part_is_tightened_no_more_than_helps(tmp_path, blocks, pages, classes):
    css = """p { margin: 0; line-height: 100mm }
        .tight p { line-height: 70mm } .tighter p { line-height: 45mm }"""
    part = Part("<p>Block</p>" * blocks, one_side=True, tighter=("tight", "tighter"))
    pdf = printed(tmp_path, [part], css=css)
    assert len(texts(pdf)) == pages
    assert f'class="printed-part{classes}"' in pdf.with_suffix(".html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("lines", "sheets", "classes"), [(2, 1, ""), (3, 1, " tight"), (6, 2, " tighter")]
)
def test_both_sides_of_a_card_are_tightened_together(tmp_path, lines, sheets, classes):
    css = """p { margin: 0; line-height: 80mm }
        .tight p { line-height: 55mm } .tighter p { line-height: 40mm }"""
    deck = Deck((card("<p>Front", "<p>Back" * lines),), tighter=("tight", "tighter"))
    pdf = printed(tmp_path, [deck], css=css)
    assert len(texts(pdf)) == sheets
    assert find(pdf, "Front")[0][2] == pytest.approx(find(pdf, "Back")[0][2])
    html = pdf.with_suffix(".html").read_text(encoding="utf-8")
    assert html.count(f'class="printed-part card-a5{classes}"') == 2


def test_a_card_that_is_known_to_be_long_skips_the_larger_styles(tmp_path):
    deck = Deck((replace(card("<p>Front", "<p>Back"), least_steps=1),), tighter=("tight", "last"))
    html = printed(tmp_path, [deck]).with_suffix(".html").read_text(encoding="utf-8")
    assert html.count('class="printed-part card-a5 tight"') == 2
