"""The HTML page, printed by Chromium and by Firefox, and read back from their PDFs."""

import re
from dataclasses import replace

import pypdfium2
import pytest

from skirmishpress.folders import TEMPLATES
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.book import book_document
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.pdf.document import CardLayout, Deck, Part
from skirmishpress.render.pdf.webpage import SCRIPT, page_parts
from skirmishpress.render.print_options import PrintOptions
from tests.campaign.support import CAMPAIGN, FIRST, club
from tests.command import run
from tests.drafts import write
from tests.paper import pages
from tests.render.pdf import browsers
from tests.render.pdf.browsers import IS_READY, letters, lost_words
from tests.render.pdf.support import card, document, find, sides
from tests.render.test_referee import with_a_referee

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (216, 279)}
# Firefox is slower, and prints only the first, whose cards are the fullest.
SCENARIOS = sorted(bundled_scenarios(), key=lambda name: name != "archeo-rush")
MANUAL = (TEMPLATES.parent / "docs" / "night.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request, tmp_path_factory):
    with getattr(browsers, request.param)(tmp_path_factory.mktemp(request.param)) as launched:
        yield launched


def unspaced(pdf):
    """Each side's text. A browser places letters one by one, so a reader guesses at the spaces."""
    return [text.replace(" ", "") for text in pages(pdf)]


def sizes(pdf):
    """In millimetres."""
    with pypdfium2.PdfDocument(pdf) as opened:
        return {tuple(round(length / MM) for length in page.get_size()) for page in opened}


def whole(browser, made):
    """Each side's text, once it is known that no word is lost and that no side is a stray."""
    pdf = browser.print(made)
    texts = pages(pdf)
    assert len(texts) == browser.value("document.querySelectorAll('.printed-side').length")
    setups = "[...document.querySelectorAll('.setup-sheet:not([data-continued])')]"
    assert (
        lost_words(made, browser.value(f"{setups}.map((s) => s.parentNode.className)"), texts) == []
    )
    assert {tuple(sorted(size)) for size in sizes(pdf)} == {PAPERS[made.paper]}
    return texts


def documents_of(monkeypatch, verb, *arguments):
    """Those that a verb would have made PDFs of."""
    made = []
    monkeypatch.setattr(
        f"skirmishpress.cli.{verb}_verb.print_documents", lambda given, _out: made.extend(given)
    )
    run(verb, *arguments)
    return made


def test_the_bundled_handouts_keep_their_words_their_sides_and_their_credit(browser, tmp_path):
    names = SCENARIOS[:1] if isinstance(browser, browsers.Firefox) else SCENARIOS
    for number, name in enumerate(names):
        loaded = load_scenario(bundled_scenarios()[name])
        options = PrintOptions(paper=("a4", "letter")[number % 2])
        made = handout_documents(loaded, tmp_path, options)
        printed = {handout: whole(browser, one) for handout, one in made.items()}
        counts = loaded.scenario.player_counts
        assert len(printed["rules"]) <= (6 if name == "archeo-rush" else 4), name
        assert len(printed["setup"]) == len(counts), name
        assert len(printed["cards"]) == counts[-1], name
        assert len(printed["worksheet"]) <= counts[-1] + 3, name
        for text in (text for texts in printed.values() for text in texts):
            assert letters(loaded.scenario.credit.author) in letters(text), name
            assert letters(loaded.game.notice) in letters(text), name


def test_each_table_of_the_manuals_night_starts_the_sheet_that_the_cover_gives(
    browser, tmp_path, monkeypatch
):
    night = write(tmp_path, re.search(r"(?s)```yaml\n(.*?)```", MANUAL)[1], "night.yaml")
    (pack,) = documents_of(monkeypatch, "night", night, "--out", tmp_path)
    texts = whole(browser, pack)
    starts = [side for side, text in enumerate(texts) if "To make this sheet again" in text]
    spans = re.findall(r"(\d+)–(\d+)", texts[0])
    sheets = (len(texts) + 1) // 2
    assert starts == [2 * (int(first) - 1) for first, _ in spans]
    assert [int(last) for _, last in spans] == [starts[1] // 2, starts[2] // 2, sheets]
    # Only the map and the tracker have nothing behind them, and a rule sheet of odd length.
    blank = {side for side, text in enumerate(texts) if not text}
    assert {side + step for side in starts for step in (1, 3)} <= blank
    assert all(side % 2 for side in blank) and len(blank) <= 3 * len(starts)
    for sheet, front in enumerate(texts[::2]):
        table = sum(2 * sheet >= start for start in starts)
        assert f"Table {table} · " * bool(table) + f"Sheet {sheet + 1} of {sheets}" in front
    fronts = [side for side, text in enumerate(texts) if "front11" in letters(text)]
    assert len(fronts) == 7
    assert all(side % 2 == 0 and "back11" in letters(texts[side + 1]) for side in fronts)


def test_the_referees_sheets_the_standings_and_a_book_print_whole(browser, tmp_path, monkeypatch):
    loaded = load_scenario(write(tmp_path, with_a_referee(), "barrow.yaml"))
    referee = handout_documents(loaded, tmp_path, PrintOptions(), referee=True)["referee"]
    assert "xwakes" in " ".join(whole(browser, referee))
    folder = club(tmp_path / "club", CAMPAIGN, FIRST)
    (standings,) = documents_of(monkeypatch, "standings", folder, "--out", tmp_path)
    assert len(whole(browser, standings)) == 1
    scenarios = [loaded, load_scenario(folder / "raid.yaml")]
    book = whole(
        browser, book_document(scenarios, tmp_path, PrintOptions(), title="", booklet=False)
    )
    assert "Take the loot" in book[int(re.search(r"Raid\s*p(\d)", book[0])[1]) - 1]


def test_long_things_run_on_inside_the_margins_with_each_word_once(browser, tmp_path):
    numbers = iter(range(9999))

    def words(count):
        return " ".join(f"w{next(numbers):04}" for _ in range(count))

    rows = "".join(f"<tr><td>cell<td>{words(3)}" for _ in range(70))
    items = "".join(f"<li>{words(40)}" for _ in range(40))
    body = (
        f"<p>{words(300)} <b><i>{words(900)}</i></b></p>"
        f"<table><thead><tr><th>Roll<th>Result</thead>{rows}</table>"
        f"<div style='columns: 2'><ol>{items}</ol></div>"
        f"<table><tr><td>{words(700)}<td>{words(600)}</table>"
        f"<div style='break-inside: avoid'>{words(1300)}</div>"
    )
    pdf = browser.print(document(tmp_path, [body]))
    texts = unspaced(pdf)
    assert sorted(re.findall(r"w\d{4}", " ".join(texts))) == sorted(re.findall(r"w\d{4}", body))
    assert sorted(
        map(int, re.findall(r"(\d+)\.", re.sub(r"w\d{4}", " ", " ".join(texts))))
    ) == list(range(1, 41))
    assert all(text.count("RollResult") == ("cell" in text) for text in texts)
    assert sum("cell" in text for text in texts) > 1
    with pypdfium2.PdfDocument(pdf) as opened:
        for number, page in enumerate(opened, 1):
            inside = page.get_textpage().get_text_bounded(14 * MM, 16 * MM, 196 * MM, 283 * MM)
            foot = page.get_textpage().get_text_bounded(0, 0, 210 * MM, 14.9 * MM)
            assert inside.count("w") == texts[number - 1].count("w") > 0
            assert "".join(foot.split()) == f"{number}/{len(texts)}"


def test_a_picture_that_is_taller_than_the_page_takes_no_words_with_it(browser, tmp_path):
    tall = '<svg style="display: block; height: 1500mm"></svg>'
    body = f'{tall}<p>One</p><div style="columns: 2">{tall}<p>Two</p>{tall}<p>Three</p></div>'
    printed = "".join(unspaced(browser.print(document(tmp_path, [body]))))
    assert re.findall("One|Two|Three", printed) == ["One", "Two", "Three"]


def test_a_heading_stays_with_its_text_and_a_reference_gives_its_page(browser, tmp_path):
    css = """h2 { break-after: avoid } p, h2 { margin: 0; font-size: 10pt; line-height: 10mm }
        a::after { content: " p" target-counter(attr(href), page) }"""
    # A page has room for 26 lines, and the heading would be the last.
    links = '<p><a href="#far">Far</a> <a href="#near">Near</a> <a href="#gone">Gone</a> end</p>'
    body = f'{links}{"<p>line</p>" * 24}<h2 id="near">Heading</h2><p>Text</p>'
    body += sides(*"abcdefgh") + '<p class="break" id="far">Target</p>'
    first, second, *_, last = unspaced(browser.print(document(tmp_path, [body], css=css)))
    assert first.startswith("Farp11Nearp2Goneend")
    assert (second, last) == ("HeadingText2/11", "Target11/11")


def test_spare_room_is_ruled_and_no_reference_cites_its_own_page(browser, tmp_path):
    rules = (
        f"a: 'See [[b]] or [[c]]. {'Word. ' * 850}', b: Near., c: {{text: Far., page_break: yes}}"
    )
    loaded = load_scenario(write(tmp_path, f"title: Room\nrules: {{{rules}}}"))
    first, last = unspaced(
        browser.print(handout_documents(loaded, tmp_path, PrintOptions())["rules"])
    )
    assert "SeeBorCp2." in first
    assert ("NOTES" in first, "NOTES" in last) == (False, True)


def test_a_part_takes_the_first_style_that_fits_as_it_is_on_paper(browser, tmp_path):
    css = """p { margin: 0 } @media print { p { line-height: 10mm } }
        .tight p { line-height: 9.5mm } .tighter p { line-height: 8mm } .last p { display: none }"""
    part = Part(f"<p>A .{'<p>.' * 28}<p>. Z .", one_side=True, tighter=("tight", "tighter", "last"))
    pdf = browser.print(document(tmp_path, [part], css=css))
    ((_, _, top, _),), ((_, _, bottom, _),) = find(pdf, "A"), find(pdf, "Z")
    assert (len(pages(pdf)), round((bottom - top) * 297 / 29)) == (1, 8)


@pytest.mark.parametrize(
    ("layout", "alone", "front", "back"),
    [
        (CardLayout("a5", "fold"), True, (0, "left", "top"), (0, "right", "top")),
        (CardLayout("a6", "long-edge"), True, (0, "left", "top"), (1, "right", "top")),
        (CardLayout("a6", "short-edge"), True, (0, "left", "top"), (1, "left", "bottom")),
        # Turned to lie on an upright sheet, whose back is its mirror image from left to right.
        (CardLayout("a5", "long-edge"), False, (0, "left", "bottom"), (1, "right", "bottom")),
    ],
)
def test_a_cards_back_lies_behind_its_front(browser, tmp_path, layout, alone, front, back):
    deck = Deck((card("F", "B"),), layout)
    pdf = browser.print(document(tmp_path, [deck, *["Upright"] * (not alone)]))
    assert sizes(pdf) == {(297, 210) if layout.sides == "fold" else (210, 297)}
    ((*at_front, _),), ((*at_back, _),) = find(pdf, "F"), find(pdf, "B")
    for (side, x, y), expected in ((at_front, front), (at_back, back)):
        assert (side, "left" if x < 0.5 else "right", "top" if y < 0.5 else "bottom") == expected


def test_without_script_the_page_still_prints_whole(browser, tmp_path):
    loaded = load_scenario(bundled_scenarios()["transport"])
    made = handout_documents(loaded, tmp_path, PrintOptions())
    parts = [*made["rules"].parts(), *made["cards"].parts()]
    both = replace(made["rules"], parts=lambda: parts)
    texts = pages(browser.print(both, script=""))
    assert lost_words(both, [], texts) == []
    assert letters(loaded.game.notice) in letters(texts[-1])


def test_the_script_can_run_again_on_a_new_body(browser, tmp_path):
    first = document(tmp_path, ["First"])
    browser.print(first)
    body = page_parts(first, [Part(sides("Second", "Third"))])
    script = SCRIPT.read_text(encoding="utf-8")
    assert not browser.value(
        f"(() => {{ document.body.innerHTML = `{body}`; {script}; return {IS_READY} }})()"
    )
    browser.wait_until_ready()
    assert unspaced(browser.pdf()) == ["Second1/2", "Third2/2"]
