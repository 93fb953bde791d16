import json
import re
import subprocess
import sys
from itertools import accumulate

import pytest
from PIL import Image
from pypdf import PdfReader

from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.book import book_document
from skirmishpress.render.print_options import PrintOptions
from tests.command import COMMAND, run
from tests.drafts import write
from tests.paper import pages, text

SMALLEST = "title: Last one standing\nrules: {objective: The last player left wins.}"
ROLLED = """
    title: Rolled
    players: 2-3
    setup:
      depth: {timing: ahead, roll: D6}
      leaks: {timing: ahead, roll: D3 + depth}
      bomb: {timing: secret, roll: D6}
"""


def files(out):
    return {file.name: file.read_bytes() for file in (out / "handouts/scenario").iterdir()}


def test_a_title_and_one_rule_builds_to_the_same_bytes_every_time(tmp_path):
    scenario = write(tmp_path, SMALLEST)
    run("build", scenario, "--out", tmp_path / "one")
    again = [*COMMAND, "build", scenario, "--out", tmp_path / "two"]
    subprocess.run(again, check=True, capture_output=True)
    assert len(files(tmp_path / "one")) == 8
    assert files(tmp_path / "one") == files(tmp_path / "two")
    for handout in ("rules", "cards"):
        assert "The last player left wins." in text(
            tmp_path / f"one/handouts/scenario/{handout}.pdf"
        )


def test_a_faulty_file_leaves_earlier_output_whole(tmp_path):
    run("build", write(tmp_path, SMALLEST), "--out", tmp_path)
    before = files(tmp_path)
    refusal = run("build", write(tmp_path, f"{SMALLEST}\ntitel: x"), "--out", tmp_path, status=1)
    assert "scenario.yaml:3:1: error[unknown-key]" in refusal.stderr
    assert files(tmp_path) == before


def test_a_change_to_any_input_is_never_skipped(tmp_path):
    sources = {
        "scenario.yaml": "extends: base.yaml\ntitle: First",
        "base.yaml": "title: B\ngame: game\nimage: {file: a.png, caption: A plan}\n"
        "rules: {a: 'First [[term]]'}",
        "game/game.yaml": "title: First\nstyle: {stylesheet: own.css}",
        "game/library/terms.yaml": "terms: {term: First}",
        "game/own.css": "h1::after { content: 'First' }",
    }
    for name, source in sources.items():
        write(tmp_path, source, name)
    Image.new("RGB", (9, 9), "red").save(tmp_path / "a.png")

    def rules(*flags):
        result = run("build", tmp_path / "scenario.yaml", "--out", tmp_path, *flags)
        return result.stdout, files(tmp_path)["rules.pdf"]

    seen = [rules()[1]]
    assert "4 already up to date" in rules()[0]
    for name, source in sources.items():
        write(tmp_path, source.replace("First", "Second"), name)
        seen.append(rules()[1])
    Image.new("RGB", (9, 9), "blue").save(tmp_path / "a.png")
    seen += [rules()[1], rules("--theme", "colour")[1]]
    for words in ("First", "Second"):
        template = write(tmp_path, f"<h1>{words} {{{{ sheet.heading.title }}}}</h1>", "rules.j2")
        seen.append(rules("--template", f"rules={template}")[1])
    assert len(set(seen)) == len(seen)


def test_a_faulty_template_is_named_with_its_line(tmp_path):
    template = write(tmp_path, "<p>\n{{ sheet.missing }}</p>", "mine.j2")
    flags = "--template", f"rules={template}", "--out", tmp_path
    assert "mine.j2:2:1" in run("build", write(tmp_path, SMALLEST), *flags, status=1).stderr


def setups(tmp_path, *flags):
    return json.loads(run("setup", write(tmp_path, ROLLED), "--json", *flags).stdout)


def test_each_sheet_of_a_batch_can_be_made_again_from_its_own_seed(tmp_path):
    batch = setups(tmp_path, "--seed", " Rust ", "--count", "3")
    assert [sheet["seed"] for sheet in batch] == ["rust", "rust-2", "rust-3"]
    assert setups(tmp_path, "--seed", "rust-3") == batch[2:]
    assert all(sheet["values"]["bomb"] is None for sheet in batch)


def test_a_made_up_seed_suits_the_pins(tmp_path):
    (sheet,) = setups(tmp_path, "--set", "leaks=9")
    assert sheet["values"] == {"depth": 6, "leaks": 9, "bomb": None}


def test_a_batch_is_one_side_for_each_sheet(tmp_path):
    run("setup", write(tmp_path, ROLLED), "--seed", "s", "--count", "12", "--out", tmp_path)
    sides = pages(tmp_path / "setups/scenario.pdf")
    assert len(sides) == 12
    assert "--seed s-12" in sides[-1]


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--set", "depth=7"], 1, "scenario.yaml:5:3: error[pin]"),
        (["--players", "4"], 1, "for 2-3 players, not 4"),
        (["--set", "depth"], 2, "NAME=VALUE"),
        (["--count", "1000000"], 2, "from 1 to 5,000"),
    ],
)
def test_setup_refuses_what_cannot_be(tmp_path, flags, status, cause):
    scenario = write(tmp_path, ROLLED)
    assert cause in run("setup", scenario, *flags, "--out", tmp_path, status=status).stderr
    assert not (tmp_path / "setups").exists()


@pytest.mark.parametrize("flags", [[], ["--booklet"]])
def test_a_book_has_contents_and_one_glossary(tmp_path, flags):
    for name in ("Alpha", "Beta"):
        source = f"title: {name}\nrules: {{a: 'Use [[haul]].'}}\nterms: {{haul: Drag it along.}}"
        write(tmp_path / "in", source, f"{name}.yaml")
    run("book", tmp_path / "in", "--title", "Two tales", "--out", tmp_path, *flags)
    (pdf,) = tmp_path.glob("*.pdf")
    assert len(pages(pdf)) == (4 if flags else 5)
    assert text(pdf).count("Drag it along.") == 1
    assert text(pdf).replace(" ", "").count("Haulp4") == 2
    assert "Alphap2·Betap3·Glossaryp4" in "".join(text(pdf).split())
    assert PdfReader(pdf).metadata.title == "Two tales"


def test_only_handouts_that_are_cut_up_ask_to_be_printed_on_one_side(tmp_path):
    run(
        "build",
        write(tmp_path, "title: A\nrules: {a: Go.}\nrecord: {b: {values: 0-3}}"),
        "--out",
        tmp_path,
    )
    asked = {
        pdf.stem: PdfReader(pdf).root_object["/ViewerPreferences"].get("/Duplex")
        for pdf in tmp_path.glob("handouts/*/*.pdf")
    }
    assert asked == {"rules": None, "cards": None, "setup": None, "worksheet": "/Simplex"}


def test_a_book_of_two_games_names_the_game_of_each_term(tmp_path):
    run("book", "monty", "eel-weirs", "--out", tmp_path)
    glossary = " ".join(pages(tmp_path / "book.pdf")[-2].split())
    assert "NECROMUNDA · WEAPON TRAITS Demolition" in glossary
    assert "FENLIGHT · ACTIONS Shove" in glossary
    assert "Necromunda and Fenlight Scenarios · Killer Shrike and" in glossary
    back = " ".join(pages(tmp_path / "book.pdf")[-1].split())
    assert "killershrike.com (The Monty)" in back
    assert "CC0-1.0 (The Eel Weirs)" in back
    assert "printed apart from this book" in back


def test_verbs_that_print_nothing_never_import_weasyprint(tmp_path):
    scenario = write(tmp_path, ROLLED)
    battle = write(tmp_path, "scenario: scenario.yaml\nplayers: [A, B]", "battle.yaml")
    verbs = [["--help"], *([verb, str(scenario)] for verb in ("list", "check", "odds"))]
    script = f"""
import sys
from skirmishpress.cli.main import main
for arguments in {[*verbs, ["score", str(battle)]]!r}:
    main(arguments, standalone_mode=False)
assert "skirmishpress.play.scoring.score" in sys.modules and "weasyprint" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_a_term_that_many_scenarios_share_does_not_deepen_the_book(tmp_path):
    source = "title: Tale\nrules: {a: 'Use [[haul]].'}\nterms: {haul: Drag it along.}"
    scenarios = [load_scenario(write(tmp_path, source))] * 100
    (part,) = book_document(scenarios, tmp_path, PrintOptions(), title="", booklet=False).parts()
    depths = accumulate(-1 if end else 1 for end in re.findall(r"<(/?)div", part.body))
    assert max(depths) < 10
