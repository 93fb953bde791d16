"""Awkward content prints whole. A build that succeeds has passed the proof."""

import re
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.markdown import typeset
from skirmishpress.render.pdf.document import Deck
from skirmishpress.render.pdf.publish import publish
from skirmishpress.render.print_options import PrintOptions
from tests.drafts import write
from tests.paper import pages, text
from tests.render.pdf.support import find

# In points: the column's width, and the depth of the footer.
HALF, FOOTER = 298, 49


def printed(tmp_path, scenario, handout="rules", **options):
    loaded = load_scenario(write(tmp_path, scenario))
    document = handout_documents(loaded, tmp_path, PrintOptions(**options))[handout]
    publish([document], tmp_path, lambda done, total: None)
    return Path(f"{document.stem}.pdf")


def prose(count, word="word"):
    return " ".join(f"{word}{number}" for number in range(count))


def columns(pdf):
    """The lines of each column in reading order, and how far down the page its text reaches."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            layer, (width, height) = page.get_textpage(), page.get_size()
            boxes = [layer.get_rect(index) for index in range(layer.count_rects())]
            for left, right in ((0, HALF), (HALF, width)):
                lines = layer.get_text_bounded(left, FOOTER, right, height).splitlines()
                feet = [box[1] for box in boxes if left <= box[0] < right and box[1] > FOOTER]
                yield [line.strip() for line in lines], 1 - min(feet, default=height) / height


def sweep_scenario(rows, words):
    listed = ", ".join(f"{number}: Result r{number}z" for number in range(1, rows + 1))
    return f"""
        title: Sweep
        rules:
          before: {{text: "{prose(words)}"}}
          roll: {{section: ending, text: Roll for it., table: fate}}
          after: {{section: victory, text: "{prose(40, "last")}"}}
        tables:
          fate: {{title: Fate table, roll: D{rows}, rows: {{{listed}}}}}
    """


def assert_sound_sweep(tmp_path, rows, words):
    pdf = printed(tmp_path, sweep_scenario(rows, words))
    assert all(f"r{number}z" in text(pdf) for number in range(1, rows + 1))
    found = list(columns(pdf))
    for lines, _ in found:
        assert any("Fate table" in line for line in lines) == any(
            "Result r" in line for line in lines
        )
        assert lines[-1:] not in (["SPECIAL RULES"], ["ENDING THE BATTLE"], ["VICTORY"])
    assert all(depth > 0.5 for _, depth in found[:-2])


@pytest.mark.parametrize("rows", [1, 2, 6, 18, 19, 20, 36, 66, 100])
def test_a_table_of_any_length_keeps_its_header_after_any_amount_of_text(tmp_path, rows):
    assert_sound_sweep(tmp_path, rows, words=rows * 137 % 1100)


@pytest.mark.parametrize("words", range(350, 800, 90))
def test_chained_tables_do_not_push_the_columns_off_the_first_page(tmp_path, words):
    rows = ", ".join(f'{n}: "{prose(9)}"' for n in range(2, 8))
    scenario = f"""
        title: Chain
        pitch: "{prose(words)}"
        tables:
          one: {{roll: D7, rows: {{1: {{then: two}}, {rows}}}}}
          two: {{roll: D7, rows: {{1: None., {rows}}}}}
        setup: {{first: Begin., second: {{table: one}}}}
        rules: {{after: "{prose(300)}"}}
    """
    left, _, *_ = columns(printed(tmp_path, scenario))
    assert left[1] > 0.5


def test_a_row_taller_than_a_page_prints_whole(tmp_path):
    table = f'{{roll: D2, rows: {{1: "{prose(1500)}", 2: Short.}}}}'
    assert "word1499" in text(printed(tmp_path, f"title: Tall\ntables: {{fate: {table}}}"))


def test_a_wide_table_prints_whole(tmp_path):
    cells = [[f"{word}{column}" for column in range(12)] for word in ("head", "cell")]
    table = "\\n".join(f"|{'|'.join(row)}|" for row in (cells[0], ["-"] * 12, cells[1]))
    pdf = printed(tmp_path, f'title: Wide\nrules: {{a: Before., b: "{table}", c: After.}}')
    assert all(cell in text(pdf) for row in cells for cell in row)


@pytest.mark.parametrize("handout", ["rules", "cards", "setup", "worksheet"])
def test_long_titles_and_words_and_rare_letters_print_whole(tmp_path, handout):
    rare, word = "Žižka Ő ñ ″ ½ ≥", "W" * 80
    scenario = f"""
        title: {rare} {prose(30, "title")} {word}
        credit: {word}
        tables: {{fate: {{title: {word}, roll: D2, rows: {{1: {word}, 2: {rare}}}}}}}
        setup: {{fate: {{stage: {rare}, title: {word}, timing: ahead, table: fate}}}}
        profiles: {{box: {{title: {word}, stats: {{{word}: {word}}}}}}}
        rules: {{odd: {{title: {rare}, text: {rare} {word}}}}}
        record: {{kills: {{label: {word}, per: model, values: 0+}}}}
        rewards: {{kills: {{text: {word}, per: model, gain: xp, amount: kills}}}}
    """
    read = text(printed(tmp_path, scenario, handout)).replace(" ", "")
    assert "TITLE29" in read
    assert word in read
    assert "ŽIŽKAŐÑ″½≥" in read


@pytest.mark.parametrize("words", [400, 1200])
def test_a_long_card_continues_on_another(tmp_path, words):
    scenario = f'title: Long\nrules: {{long: {{text: "{prose(words)}", card: "{prose(words)}"}}}}'
    sheets = pages(printed(tmp_path, scenario, "cards"))
    assert " ".join(sheets).count(f"word{words - 1} ") == 2
    assert (len(sheets) > 2) == (words > 400)


def test_an_author_can_ask_for_a_new_page(tmp_path):
    rules = "{first: One., second: {section: ending, text: Two., page_break: yes}}"
    first, second = pages(printed(tmp_path, f"title: Break\nrules: {rules}"))
    assert "One." in first
    assert second.startswith("ENDING THE BATTLE Second Two.")


def test_a_setup_sheet_stays_on_one_side(tmp_path):
    steps = ", ".join(f's{n}: {{text: "{prose(90)}"}}' for n in range(30))
    scenario = f"title: Full\nsetup: {{{steps}, last: {{timing: ahead, roll: D6}}}}"
    (side,) = pages(printed(tmp_path, scenario, "setup"))
    assert "S29" in side
    assert "Last" in side


def test_many_wide_columns_make_several_grids(tmp_path):
    kinds = ["values: text", "choices: {left: To the left, right: To the right}", "values: 0+"] * 4
    boxes = ", ".join(f"box{n}: {{per: model, {kind}}}" for n, kind in enumerate(kinds))
    read = text(printed(tmp_path, f"title: Wide\nplayers: 1\nrecord: {{{boxes}}}", "worksheet"))
    assert all(f"Box{number} " in read for number in range(12))


def test_a_hundred_tokens_start_under_their_heading(tmp_path):
    scenario = "title: Many\ncutouts: {lots: {kind: numbers, count: 100, copies: 3}}"
    assert "LOTS 1 2 3" in pages(printed(tmp_path, scenario, "worksheet"))[1]


def test_lines_of_statistics_share_their_headings_and_keep_their_words_whole(tmp_path):
    line = "{Weapon: %s, Range: E, S: 4, AP: 1, D: 2, Traits: Unwieldy}"
    stats = f"[{line % 'Chainsword'}, {line % 'Knife'}]"
    read = text(printed(tmp_path, f"title: Arms\nprofiles: {{guard: {{stats: {stats}}}}}"))
    assert "Traits Chainsword E 4 1 2 Unwieldy Knife E" in read


def test_a_tall_reward_leaves_no_column_empty(tmp_path):
    scenario = f'title: Tall\nrewards: {{few: {{text: Few.}}, many: {{text: "{prose(900)}"}}}}'
    assert all(depth > 0.5 for _, depth in list(columns(printed(tmp_path, scenario)))[:2])


def test_large_print_enlarges_the_maps_lettering_and_keeps_the_steps_in_order(tmp_path):
    steps = ", ".join(f"s{n}: {{title: Step{n}z, text: {prose(30)}}}" for n in range(12))
    scenario = f"title: Large\nplayers: 2\nboard: {{sizes: {{usual: 36}}}}\nsetup: {{{steps}}}"

    def north_depth(pdf):
        with pypdfium2.PdfDocument(pdf) as document:
            layer = document[0].get_textpage()
            _, bottom, _, top = layer.get_charbox(layer.search("NORTH").get_next()[0])
            return top - bottom

    usual = north_depth(printed(tmp_path, scenario))
    assert north_depth(printed(tmp_path, scenario, large_print=True)) > 1.3 * usual
    setup = printed(tmp_path, scenario, "setup", large_print=True)
    assert len(pages(setup)) > 1
    assert re.findall(r"Step(\d+)z", text(setup)) == list(map(str, range(12)))


@pytest.mark.parametrize("handout", ["rules", "cards"])
def test_spare_room_is_ruled_for_notes_from_the_text_to_the_foot(tmp_path, handout):
    pdf = printed(tmp_path, f'title: Short\nrules: {{a: "{prose(60)}"}}', handout)
    (*_, (_, _, last_word, _)), ((_, _, heading, _), *_) = find(pdf, "word59"), find(pdf, "NOTES")
    assert 0 < heading - last_word < 0.1
    with pypdfium2.PdfDocument(pdf) as document:
        feet = {round(one.get_bounds()[1]) for one in document[0].get_objects()}
        room = (1 - heading) * document[0].get_height()
    ruled = sorted(foot for foot in feet if 44 < foot < room - 15)
    assert ruled[0] < FOOTER + 23
    assert len(ruled) >= (room - FOOTER) // 23 - 1


def test_a_full_page_has_no_notes(tmp_path):
    pdf = printed(tmp_path, f'title: Full\nrules: {{a: "{prose(620)}"}}')
    assert len(pages(pdf)) == 1
    assert "NOTES" not in text(pdf)


@pytest.mark.parametrize(("rows", "pieces"), [(9, 1), (70, 3)])
def test_rewards_stay_whole_or_else_repeat_their_heading(tmp_path, rows, pieces):
    lines = ", ".join(f"r{n}: {{text: Prize {n}.}}" for n in range(rows))
    scenario = f'title: Pay\nrules: {{a: "{prose(290)}"}}\nrewards: {{{lines}}}'
    held = [lines for lines, _ in columns(printed(tmp_path, scenario)) if "Prize" in str(lines)]
    assert 1 <= len(held) <= pieces
    assert all("Also" in lines for lines in held)


def test_a_reference_gives_a_page_only_if_it_is_another(tmp_path):
    scenario = """
        title: Pages
        rules:
          a: See [[near]], then [[far]].
          near: Here.
          far: {text: There., page_break: yes}
    """
    pdf = printed(tmp_path, scenario)
    assert "SeeNear,thenFarp2." in "".join(text(pdf).split())
    # The line closes up where the number was.
    assert "See Near, then" in text(pdf)


def test_results_that_follow_a_rule_have_a_heading_of_their_own(tmp_path):
    scenario = "title: Win\nvictory: {text: Most gold wins.}\n"
    assert "Who wins" not in text(printed(tmp_path, scenario))
    scenario += "rules: {a: {section: victory, text: Count the gold.}}"
    assert "Who wins Most gold wins." in text(printed(tmp_path, scenario))


def test_a_minus_stays_on_the_line_of_what_it_is_taken_from():
    assert typeset("AP -1, or D3 − 1 hits") == "AP\u00a0−1, or D3\u00a0−\u00a01 hits"


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["archeo-rush", "looting"])
def test_a_long_card_skips_only_sizes_that_it_cannot_fit(tmp_path, name, paper):
    loaded = load_scenario(bundled_scenarios()[name])
    document = handout_documents(loaded, tmp_path, PrintOptions(paper=paper))["cards"]
    (deck,) = document.parts()
    steps = deck.cards[0].least_steps
    assert steps
    skipped = Deck((replace(deck.cards[0], least_steps=0),), tighter=deck.tighter[: steps - 1])
    publish([replace(document, parts=lambda: [skipped])], tmp_path, lambda done, total: None)
    assert len(pages(document.pdf)) > 1
