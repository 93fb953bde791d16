import pytest
from pypdf import PdfReader, PdfWriter

from skirmishpress.render.pdf.document import CardLayout, Deck, Part
from skirmishpress.render.pdf.job import CHUNK
from tests.render.pdf.support import card, printed, sides, texts

BOTH_WAYS = pytest.mark.parametrize("tagged", [True, False], ids=["in one piece", "in chunks"])
PARTS = CHUNK + 2


def link_targets(reader, page):
    targets = []
    for annotation in reader.pages[page].annotations:
        destination = annotation.get_object()["/Dest"]
        if isinstance(destination, str):
            targets.append(
                reader.get_destination_page_number(reader.named_destinations[destination])
            )
        else:
            targets.append(reader.get_page_number(destination[0].get_object()))
    return targets


def tags(element):
    element = element.get_object()
    if isinstance(element, dict):
        yield element.get("/S")
        for kid in element.get("/K", ()):
            yield from tags(kid)


@BOTH_WAYS
def test_title_author_language_and_bookmarks(tmp_path, tagged):
    step = 1 if tagged else 2
    parts = [Part(f"<h1>Part {n}</h1><h2>Setup</h2>", fresh_sheet=True) for n in range(PARTS)]
    reader = PdfReader(printed(tmp_path, parts, tagged=tagged, duplex=not tagged), strict=True)
    assert (reader.metadata.title, reader.metadata.author) == ("Žižka & <Co>", "Ann Author")
    assert reader.root_object["/Lang"] == "en-GB"
    assert reader.viewer_preferences.print_scaling == "/None"
    marks = [(each.title, reader.get_destination_page_number(each)) for each in reader.outline[::2]]
    assert marks == [(f"Part {n}", step * n) for n in range(PARTS)]
    assert [nested[0].title for nested in reader.outline[1::2]] == ["Setup"] * PARTS


@BOTH_WAYS
def test_a_link_prefers_its_own_part_and_can_reach_another(tmp_path, tagged):
    part = '<a href="#rule">Rule</a> <a href="#glossary">Term</a><p class="break" id="rule">Here'
    parts = [*[part] * PARTS, '<p id="glossary">Glossary']
    reader = PdfReader(printed(tmp_path, parts, tagged=tagged))
    for page in range(0, 2 * PARTS, 2):
        assert link_targets(reader, page) == [page + 1, 2 * PARTS]


def test_a_reference_can_give_its_page(tmp_path):
    css = "a::after { content: ' p. ' target-counter(attr(href), page) }"
    pdf = printed(
        tmp_path, ['<a href="#end">See</a>' + sides("Two", '<b id="end">End</b>')], css=css
    )
    assert texts(pdf)[0] == "See p. 3 1/3"


def test_a_reference_follows_a_target_that_its_own_number_pushes_onto_the_next_page(tmp_path):
    # Two lines fill a page, and a number of two digits takes the first onto a second line.
    css = """p { margin: 0; line-height: 120mm } .narrow { width: 3ch }
        a::after { content: '0 ' target-counter(attr(href), page) }"""
    last = '<p class="break narrow"><a href="#end"></a></p><p id="end">End</p>'
    pdf = printed(tmp_path, [sides(*"abcdefghij") + last], css=css)
    assert texts(pdf)[10:] == ["0 12 11/12", "End 12/12"]


@BOTH_WAYS
def test_every_box_is_a_field_of_its_own(tmp_path, tagged):
    slip = 'Name <input type="text" name="name" title="Name"> <input type="checkbox" name="won">'
    deck = Deck((card('Round <input type="checkbox">', "Back"),) * 2)
    pdf = printed(tmp_path, [*[slip] * PARTS, deck], tagged=tagged)
    fields = PdfReader(pdf).get_fields()
    kinds = [field["/FT"] for field in fields.values()]
    assert (kinds.count("/Tx"), kinds.count("/Btn")) == (PARTS, PARTS + 2)
    assert pdf.stat().st_size < 60_000, "a whole font has been embedded"

    last = [name for name, field in fields.items() if field["/FT"] == "/Tx"][-1]
    writer = PdfWriter(clone_from=pdf)
    writer.update_page_form_field_values(None, {last: "Filled in"}, flatten=True)
    writer.write(tmp_path / "filled.pdf")
    filled = [side for side, text in enumerate(texts(tmp_path / "filled.pdf")) if "Filled" in text]
    assert filled == [PARTS - 1]


@BOTH_WAYS
def test_a_viewer_is_told_to_draw_a_field_that_comes_filled_in(tmp_path, tagged):
    pdf = printed(tmp_path, ["Cover", 'Name <input type="text" value="Ann">'], tagged=tagged)
    form = PdfReader(pdf).root_object["/AcroForm"]
    assert form["/NeedAppearances"].value
    assert "/Helv" in form["/DR"]["/Font"]


def test_parts_and_cards_are_tagged_and_a_copy_is_read_once(tmp_path):
    deck = Deck((card("<h2>Front</h2>", "<p>Back</p>"),) * 3, CardLayout("a6", "short-edge"))
    parts = ["<h1>One</h1><table><tr><th>Roll<td>1</table>", "<h1>Two</h1>", deck]
    reader = PdfReader(printed(tmp_path, parts))
    found = list(tags(reader.root_object["/StructTreeRoot"]))
    assert [found.count(tag) for tag in ("/H1", "/Table", "/H2", "/P")] == [2, 1, 1, 1]
    assert [each.title for each in reader.outline if isinstance(each, dict)] == ["One", "Two"]


def test_text_copies_with_ordinary_spaces_and_hyphens(tmp_path):
    pdf = printed(tmp_path, ["4\u00a0tiles non\u2011stop, in a well-known place"])
    assert "in a well-known place" in PdfReader(pdf).pages[0].extract_text()


def test_one_of_several_is_a_radio_group_and_a_paragraph_takes_lines(tmp_path):
    options = "".join(f'<input type="checkbox" data-option="{n}">' for n in (0, 1, 2, 0, 1))
    pdf = printed(tmp_path, [Part(f'<p>Pick {options}<input type="text" data-multiline></p>')])
    fields = [one.get_object() for one in PdfReader(pdf).root_object["/AcroForm"]["/Fields"]]
    assert [(one["/Ff"], len(one.get("/Kids", ()))) for one in fields] == [
        *[(1 << 15, 3), (1 << 15, 2)],
        (1 << 12, 0),
    ]
    states = [set(kid.get_object()["/AP"]["/N"]) - {"/Off"} for kid in fields[0]["/Kids"]]
    assert len(set().union(*states)) == 3


def test_a_link_is_described_by_its_words(tmp_path):
    pdf = printed(
        tmp_path, [Part('<p><a href="#casket">Loot casket</a></p><p id="casket">It.</p>')]
    )
    (link,) = PdfReader(pdf).pages[0]["/Annots"]
    assert link.get_object()["/Contents"] == "Loot casket"
