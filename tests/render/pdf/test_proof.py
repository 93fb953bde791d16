import base64
from io import BytesIO
from urllib.parse import quote

import pytest
import weasyprint.draw
from PIL import Image

from skirmishpress.model.findings import InputError
from skirmishpress.render.pdf.document import CardLayout, Deck, Part
from skirmishpress.render.pdf.job import CHUNK
from tests.render.pdf.support import FLOOD, SOURCE, card, document, printed, run, sides, texts

LINES = "".join(f"<p>Line {number}</p>" for number in range(90))


def entry(body, style=""):
    return f'<p>Before</p><div class="break" data-entry="rules.flood" style="{style}">{body}</div>'


def svg(text, x=5, size=14):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="40">'
        f'<text x="{x}" y="20" font-family="Handout Text" font-size="{size}">{text}</text></svg>'
    )


def refusal(folder, parts, **options):
    with pytest.raises(InputError) as raised:
        printed(folder, parts, **options)
    return raised.value.findings


FAULTS = {
    "fixed height": (entry(LINES, "height: 20mm"), "lost-text", "is missing"),
    "ellipsis": (
        entry("Flood " * 90, "white-space: nowrap; overflow: hidden; text-overflow: ellipsis"),
        "lost-text",
        "“Flood Flood",
    ),
    "clipped": (
        entry("Flood waters rise", "width: 12mm; white-space: nowrap; overflow: hidden"),
        "lost-text",
        "“Flood waters rise” is cut off",
    ),
    "label off its map": (entry(svg("North edge", x=70)), "lost-text", "“North edge” is cut off"),
    "long word": (entry("W" * 70), "margin", "“WWW"),
    "just past the margin": (entry("Flood", "margin-left: -4mm"), "margin", "“Flood”"),
    "off the sheet": (entry("Flood", "position: relative; left: 400mm"), "margin", "“Flood”"),
    "over the next column": (
        entry(f'<div style="float: left; width: 20mm">{"W" * 20}</div>Next column'),
        "overlap",
        "“WWW",
    ),
    "under a picture": (
        entry(f'Flood<div style="margin-top: -20px">{svg("")}</div>'),
        "overlap",
        "“Flood” and a picture",
    ),
    "small": (entry("Flood", "font-size: 6.9pt"), "small-text", "“Flood” is 6.9 pt"),
    "scaled down": (entry("Flood", "transform: scale(0.5)"), "small-text", "is 5 pt"),
    "small and faint": (entry("Flood", "font-size: 5pt; opacity: 0.5"), "small-text", "is 5 pt"),
    "small label": (entry(svg("North", size=8)), "small-text", "“North” is 6 pt"),
    "glyph in no font": (entry("Flood \U00010b00"), "missing-glyph", "avestan letter a"),
    "glyph in a system font": (entry("Flood א"), "missing-glyph", "'א' (hebrew letter alef)"),
    "glyph in a picture file": (
        entry(f'<img alt="Map" src="data:image/svg+xml,{quote(svg(chr(0x10B00)))}">'),
        "missing-glyph",
        "avestan letter a), in text in a picture",
    ),
    "system font": (entry("Flood", "font-family: serif"), "system-font", "“Flood” is set in"),
    "picture that fails half way": (
        entry('Flood <svg width="50" height="50"><path d="M0 0A5 5 x"/></svg>'),
        "lost-picture",
        "picture",
    ),
    "broken picture": (
        entry('Flood <img alt="Map" src="data:image/png;base64,AAAA">'),
        "lost-picture",
        "picture",
    ),
}


@pytest.mark.parametrize(("body", "code", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_refused_with_its_page_and_entry(tmp_path, warnings_expected, body, code, words):
    findings = [each for each in refusal(tmp_path, [body]) if each.code == f"proof-{code}"]
    assert [finding.place for finding in findings] == [FLOOD]
    assert findings[0].message.startswith("Page 2 of handouts/demo.pdf, in rules.flood: ")
    assert words in findings[0].message
    assert not (tmp_path / "out" / "handouts").exists()


def test_a_blank_page_is_refused_although_it_has_a_footer(tmp_path):
    (finding,) = refusal(tmp_path, [sides("One", "", "Three")])
    assert (finding.code, finding.place) == ("proof-blank-page", SOURCE)
    assert finding.message.startswith("Page 2 of")


def test_a_document_of_nothing_is_refused(tmp_path):
    assert "nothing to print" in refusal(tmp_path, [Deck(())])[0].message


def test_a_footer_that_a_printer_cannot_reach_is_refused(tmp_path):
    (finding,) = refusal(tmp_path, ["Text"], css="@page { margin: 8mm }")
    assert "“1/1” is within 5 mm of the edge" in finding.message


@pytest.mark.parametrize("layout", [CardLayout("a5", "fold"), CardLayout("a6", "short-edge")])
def test_a_card_needs_nine_points_but_its_footer_only_seven(tmp_path, layout):
    def deck(points):
        back = f'<p data-entry="rules.flood" style="font-size: {points}pt">Back</p>'
        return [Deck((card("Front", back),) * 2, layout)]

    assert printed(tmp_path, deck(9)).exists()
    (finding,) = refusal(tmp_path, deck(8.5))
    assert finding.place == FLOOD
    assert "“Back” is 8.5 pt, and the least allowed is 9 pt" in finding.message


def test_text_that_runs_onto_the_next_card_is_refused(tmp_path):
    front = f'<p data-entry="rules.flood">{"W" * 32}</p>'
    (finding,) = refusal(tmp_path, [Deck((card(front, "Back"),), CardLayout("a6"))])
    assert (finding.code, finding.place) == ("proof-margin", FLOOD)


def test_a_fault_in_a_later_chunk_has_its_page_in_the_joined_file(tmp_path):
    parts = [Part("Fine", fresh_sheet=True)] * (CHUNK + 1)
    parts.append(Part(entry("Flood", "font-size: 5pt"), fresh_sheet=True))
    (finding,) = refusal(tmp_path, parts, tagged=False, duplex=True)
    assert finding.message.startswith(f"Page {2 * (CHUNK + 1) + 2} of")


def test_a_refusal_keeps_the_good_files_and_does_not_hold_up_others(tmp_path):
    pdf = printed(tmp_path, ["Good"])
    before = pdf.read_bytes(), pdf.with_suffix(".html").read_bytes()
    with pytest.raises(InputError):
        run(document(tmp_path, ["W" * 90]), document(tmp_path, ["Other"], name="other"))
    assert (pdf.read_bytes(), pdf.with_suffix(".html").read_bytes()) == before
    assert texts(pdf.with_name("other.pdf")) == ["Other 1/1"]


def test_sound_pages_pass(tmp_path):
    picture = BytesIO()
    Image.new("L", (4, 4)).save(picture, "PNG")
    address = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
    rows = "".join(f"<tr><td>{n}<td>Row {'with more words ' * (n % 9)}" for n in range(70))
    unusual = "Žižka Ő ñ ″ ½ ≥ → office fjord Straße ıi e\u0301 6\u00a0″ non\u2011stop soft\u00adly"
    halo = svg("Halo").replace("</svg>", svg("Halo").partition(">")[2])
    body = f"""
        <h1 style="text-transform: uppercase">{unusual}</h1><!-- a comment -->
        <p>{unusual} <b>{unusual}</b><i>{unusual}</i><br>{"well-known " * 60}
        <p style="overflow-wrap: break-word">{"W" * 200}
        <p style="display: none">Hidden <b>on purpose</b></p><p hidden>Also hidden</p>
        <p style="visibility: hidden">Holds a place</p>
        <p style="font-variant: small-caps; letter-spacing: 1pt; opacity: 0.6">Small Caps
        <p style="font: 50pt/1 'Handout Display'; margin: 0">8<p style="margin: 0">Under a big one
        <ol><li>One<ul><li>Two</ul></ol>{svg("North")}{halo}
        <div style="columns: 2">{LINES}</div>
        <table><thead><tr><th>Roll<th>Result<tbody>{rows}</table>
        <div class="break"><img alt="Only a picture" src="{address}"></div>
        <div class="break"><input type="text"></div>"""
    assert "Row with" in " ".join(texts(printed(tmp_path, [body])))


def test_text_that_was_laid_out_but_never_drawn_is_refused(tmp_path, monkeypatch):
    draw_text = weasyprint.draw.draw_text

    def forgetful(stream, box, *rest):
        if "Flood" not in box.text:
            draw_text(stream, box, *rest)

    monkeypatch.setattr(weasyprint.draw, "draw_text", forgetful)
    (finding,) = refusal(tmp_path, [entry("<p>Floor of a door<p>Flood")])
    assert finding.place == FLOOD
    assert "“Flood” is missing" in finding.message
