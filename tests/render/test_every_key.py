"""Whatever an author writes is printed, means the same, and is marked if it is an addition."""

import re
from pathlib import Path

import pytest
from markupsafe import Markup

from skirmishpress.load.scenario import load_scenario
from skirmishpress.model.base import Prose
from skirmishpress.model.paths import find_all
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.book import book_document
from skirmishpress.render.edition import Edition
from skirmishpress.render.handouts import HANDOUTS
from skirmishpress.render.parts import Handouts
from skirmishpress.render.print_options import PrintOptions
from skirmishpress.render.site.compile import compile_scenario
from skirmishpress.render.site.pages import site_files
from tests.command import run
from tests.drafts import sound, write
from tests.paper import pages, text
from tests.render.test_handouts import words

SIEGE = Path(__file__).parent / "every_key/siege.yaml"
WORDED = ("title", "tagline", "label", "caption", "when", "blank", "stage", "tag", "house")
WORDED += ("worth", "rate")
LABELLED = ("choices", "roles", "teams", "battlefields")


def letters(text):
    return re.sub(r"[\W_]", "", text).casefold()


@pytest.fixture(scope="module")
def siege():
    return load_scenario(SIEGE)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("siege")
    run("build", SIEGE, "--paper", "letter", "--out", out)
    return out / "handouts/siege"


@pytest.fixture(scope="module")
def read(siege):
    return {name: " ".join(words(siege, name).split()) for name in HANDOUTS}


def written_by(siege):
    return [
        (path, piece)
        for path, said in find_all(str, siege.scenario)
        if isinstance(said, Prose) or path[-1] in WORDED or path[-2:][0] in LABELLED
        for piece in re.split(r"\[\[.*?\]\]|\$\w+(?:\{.*?\})?|\]\(.*?\)|\n|\|", said)
    ]


def test_every_word_of_the_authors_is_printed(siege, built):
    printed, written = letters("".join(map(text, built.glob("*.pdf")))), written_by(siege)
    assert len(written) > 150
    assert [path for path, piece in written if letters(piece) not in printed] == []
    assert "example.org/forum" in text(built / "rules.pdf")


def test_a_wide_table_in_a_row_keeps_its_words_whole(built):
    assert "Hull Draught Speed Crew Guns Cost" in text(built / "rules.pdf")


def test_a_tables_page_break_is_obeyed_and_the_first_page_is_used(built):
    first, second, *_ = pages(built / "rules.pdf")
    assert "SETTING UP" in first
    assert second.startswith("5 Tide")


def test_twelve_players_fit_one_side_and_long_battles_the_track(built):
    assert len(pages(built / "setup.pdf")) == 2
    assert " 20 " in pages(built / "worksheet.pdf")[0].split("TALLY")[0]


@pytest.mark.parametrize(
    ("handout", "said"),
    [
        ("rules", "Do not tempt fate. Then roll on Fate"),
        ("rules", "Spy again See Spy"),
        ("rules", "Ram . See Luck"),
        ("rules", "Count from 1. Roll on this table until it says to stop"),
        ("rules", "Roll 4 times at most."),
        ("rules", "6+ Stop rolling."),
        ("rules", "(sharks: 2D6)"),
        ("rules", "Take turns, in the reverse order of the step Order."),
        ("rules", "Dusk Sailing · Rounds 20+"),
        ("rules", "Triumph Win If"),
        ("rules", "Rout Loss Otherwise"),
        ("cards", "Add one if you prayed."),
        ("setup", "Fleets Choose Flotte rouge or Flotte bleue."),
        ("worksheet", "Longboat ◆"),
        ("worksheet", "Calibre◆"),
        ("worksheet", "Quays held × Prize − 20 (see tracker)"),
        ("worksheet", "Sinkings"),
    ],
)
def test_what_the_keys_alone_say_is_put_into_words(read, handout, said):
    assert said in read[handout]


@pytest.mark.parametrize(
    ("formula", "said"),
    [
        ("count(rival, result == win)", "1 for each rival where Result is Win"),
        (
            "result == win or held > 2 and afloat",
            "you win or (Quays held is more than 2 and Afloat)",
        ),
        ("(players > 4) + held", "1 + Quays held"),
        ("3 x count(rival, held > 0)", "3 for each rival where Quays held is more than 0"),
        ("held > highest_rival(held)", "you have more Quays held than any rival"),
        ("held >= highest_rival(held) + 2", "you lead by 2 or more Quays held"),
        ("held - highest_rival(held) < -2", "you trail by 3 or more Quays held"),
        ("sum(round, min(held, 3))", "Quays held in each round, at most 3 a round"),
        ("2 x (held > 4)", "2 × (1 if Quays held is more than 4)"),
    ],
)
def test_a_formulas_words_can_be_read_only_one_way(tmp_path, formula, said):
    boxes = "held: {label: Quays held, per: player, values: 0-9}, afloat: {values: yes/no}"
    scenario = f"""
        title: Words
        record: {{{boxes}}}
        victory: {{shared: yes, results: [{{if: afloat, is: win}}, {{is: loss}}]}}
        rewards: {{sum: {{text: Sum, gain: gold, amount: "{formula}"}}}}
    """
    loaded = load_scenario(write(tmp_path, scenario))
    amount = loaded.scenario.rewards["sum"].amount
    assert Edition(loaded, {"players": 12}).words.formula(amount.tree) == said


@pytest.mark.parametrize("handout", HANDOUTS)
def test_no_addition_survives_as_written(siege, handout):
    printed = words(siege, handout, PrintOptions(as_written=True))
    for _, reason in find_all(str, siege.scenario):
        printed = printed.replace(reason, "") if reason.endswith(" ours.") else printed
    ours = "◆ 3D4 Panache Longboat Afloat Mutiny Abstain Calibre Buoys Corks Contested Crews wakes"
    assert [word for word in [*ours.split(), "Round 5"] if word in printed] == []


def test_a_suggested_result_is_given_in_full_with_its_mark(siege):
    setup = roll_setup(siege, "a", 4, quick=True)
    body = Handouts(Edition(siege, {}), PrintOptions()).setup(setup).body
    step = body.split('data-entry="setup.mood"')[1].split("data-entry")[0]
    assert "◆" in step
    assert " long." in step
    assert "A shanty." in step or "A dirge." in step


def test_a_sheet_with_no_rules_keeps_its_picture_and_reasons(tmp_path):
    scenario = """
        image: {file: sign.svg, caption: A tower}
        props: {pen: {label: Pencil, house: Pens smudge.}}
        board: {sizes: {usual: {width: 24}}, zones: {home: {shape: half, edge: south}}}
    """
    picture = {"sign.svg": (SIEGE.parent / "sign.svg").read_text()}
    rules = words(sound(tmp_path, scenario, picture), "rules")
    assert "A tower" in rules
    assert "Pens smudge." in rules


def test_a_terms_short_form_is_used_where_no_rule_has_one(tmp_path):
    scenario = 'rules: {go: "Now [[sneak]]."}\nterms: {sneak: {text: Move quietly., card: Hush.}}'
    assert "Hush." in words(sound(tmp_path, scenario), "cards")


def test_a_glossary_keeps_apart_terms_that_differ_only_in_a_ruling(tmp_path):
    ruling = ", rulings: {far: {text: Never past a guard., house: Unclear.}}"
    scenarios = [
        sound(tmp_path / name, f"terms: {{sneak: {{text: Move quietly.{more}}}}}")
        for name, more in (("one", ""), ("two", ruling))
    ]
    (part,) = book_document(scenarios, tmp_path, PrintOptions(), title="", booklet=False).parts()
    assert "Never past a guard." in part.body


def test_a_glossary_gives_a_term_once_with_each_scenarios_condition(tmp_path):
    text = "title: %s\nplayers: 2-3\nterms: {sneak: {text: Move quietly.%s}}"
    scenarios = [
        sound(tmp_path / name, text % (name, more))
        for name, more in (("One", ""), ("Two", ", if: players == 3, when: Crowded"))
    ]
    (part,) = book_document(scenarios, tmp_path, PrintOptions(), title="", booklet=False).parts()
    assert part.body.count("Move quietly.") == 1 and "One, Two (Crowded)" in part.body


def on_the_site(loaded, **options):
    files = site_files([loaded], setup_maps=False, **options)
    return Markup(files[f"{loaded.id}/index.html"].decode()).striptags()


def test_every_word_of_the_authors_is_on_the_site(siege):
    page, phone = letters(on_the_site(siege)), letters(str(compile_scenario(siege)))

    def is_only_for_play(path):
        """Short forms, and the names of what is filled in."""
        is_box = path[0] == "record" and path[-1] != "text"
        is_blank = path[0] == "setup" and (path[-1] == "blank" or "choices" in path)
        return is_box or is_blank or path[-1] in ("card", "brief")

    missing = [
        path
        for path, piece in written_by(siege)
        if letters(piece) not in (page + phone if is_only_for_play(path) else page)
        # The phone works the sum out.
        if path[-1] != "rate"
    ]
    assert missing == []


def test_the_site_has_bare_items_and_rulings_unless_they_are_ours(tmp_path):
    scenario = """
        rules: {go: {text: Go., card: Go., rulings: {far: {card: Never far., house: Unclear.}}}}
        things: {hut: {count: 2, rulings: {fire: {text: Ashes count., house: Open.}}}}
        cutouts:
          vote: {kind: slip, items: {aye: {title: Charge}, nay: {title: Abstain, house: Lost.}}}
    """
    loaded, ours = sound(tmp_path, scenario), ["Never far.", "Ashes count.", "Abstain"]
    page, as_written = on_the_site(loaded), on_the_site(loaded, as_written=True)
    assert [words for words in ["Charge", *ours] if words not in page] == []
    assert [words for words in ["Charge", *ours] if words in as_written] == ["Charge"]
    assert "Never far." in str(compile_scenario(loaded)["rules"])
    assert "Never far." not in str(compile_scenario(loaded, as_written=True))
