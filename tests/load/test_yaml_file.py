import codecs

import pytest

from skirmishpress.check.run import check_file
from skirmishpress.load.scenario import load_scenario
from skirmishpress.load.yaml_file import read_yaml
from skirmishpress.model.findings import InputError
from tests.drafts import report, sound

CLEAN = "title: Žižka's run\nrules:\n  one: |\n    First.\n    Second.\n  two: Third.\n"


def read(tmp_path, data):
    file = tmp_path / "file.yaml"
    file.write_bytes(data if isinstance(data, bytes) else data.encode())
    findings = []
    try:
        return read_yaml(file, findings), findings
    except InputError as error:
        return None, list(error.findings)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        f"---\n{CLEAN}...\n".encode(),
        CLEAN.replace("'s run", "'s\u2028run").encode(),
    ],
    ids=["crlf", "cr", "bom", "utf-16", "utf-16-be", "markers", "line separator"],
)
def test_however_it_was_saved(tmp_path, data):
    root, findings = read(tmp_path, data)
    assert (root, findings) == read(tmp_path, CLEAN)
    assert root["rules"]["two"].place.line == 6 + data.startswith(b"---")


def test_scalars_are_what_the_author_sees(tmp_path):
    assert read(tmp_path, "a: [1-2, 010, no, 1:30, ~, 1e3]")[0]["a"] == [
        "1-2",
        "010",
        "no",
        "1:30",
        "~",
        "1e3",
    ]


def test_keys_keywords_and_ids_in_any_case_and_dialect(tmp_path):
    clean = """
    title: Test
    credit: {licence: CC0}
    tables: {spot: {roll: D2, rows: {1: {id: centre}, 2: {id: far_edge}}}}
    setup: {spot: {timing: ahead, table: spot}}
    rules: {middle: {if: spot == centre, page_break: yes, text: Go.}}
    """
    typed = """
    TITLE: Test
    Credit: {License: CC0}
    Tables: {Spot: {Roll: D2, ROWS: {1: {ID: Center}, 2: {id: Far Edge}}}}
    Setup: {SPOT: {Timing: Ahead, Table: Spot}}
    Rules: {Middle: {If: spot == centre, Page-break: Yes, Text: Go.}}
    """
    assert sound(tmp_path, typed).scenario == sound(tmp_path, clean).scenario


def test_accents_and_spaces_in_paths_and_yml(tmp_path):
    folder = tmp_path / "Mes scénarios"
    folder.mkdir()
    (folder / "Žižka base.YML").write_text(CLEAN, encoding="utf-8")
    (folder / "été.yml").write_text("title: Été\nextends: žižka base\n", encoding="utf-8")
    loaded = load_scenario(folder / "été.yml")
    assert (loaded.id, list(loaded.scenario.rules)) == ("été", ["one", "two"])


def rule(text):
    return f"title: Test\nrules:\n  one:\n    {text}\n  two: Fine.\n"


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        (rule("text: Container #1 is it"), 4, "lost-words", "'#1 is it' would be lost"),
        (rule("text: Container  #1 is it"), 4, "lost-words", "'#1 is it' would be lost"),
        (rule("text: #1 is it"), 4, "lost-words", "'#1 is it' would be lost"),
        (rule("text: #1 is\n      the one"), 4, "lost-words", "'#1 is' would be lost"),
        (rule("text: Use the #hash tag"), 4, "lost-words", "'#hash tag'"),
        (rule("text: Count the # of models"), 4, "lost-words", "'# of models'"),
        (rule('text: "Container" #1 is it'), 4, "lost-words", "'#1 is it'"),
        (rule("text: Take container\n      #1 away"), 5, "lost-words", "'#1 away'"),
        (rule("text: Count the\n      # of models"), 5, "lost-words", "'# of models'"),
        (rule("text: Take container\n      #1 to the\n      edge"), 5, "lost-words", "'#1 to the'"),
        (rule("text: Take container #1 to\n      the edge"), 4, "lost-words", "'#1 to'"),
        ("title: Test\nrules:\n  one: Box #2 is it\n", 3, "lost-words", "'#2 is it'"),
        ("title: Test\nsummary:\n  differs:\n    - Box #2\n", 4, "lost-words", "'#2'"),
        (
            "title: Test\nrules:\n  one: {text: Box #2}\n  two: Fine.",
            3,
            "yaml",
            "hides the closing",
        ),
        ("title: T\nlet: {most: min(players, 3)}\n", 2, "lost-words", "'3)' is left by itself"),
        ("title: T\nrules:\n  one: {text: Stop, then go}\n", 3, "lost-words", "'then go'"),
        ("title: T\nsummary: {differs: [No tests, ever.]}\n", 2, "lost-words", "'ever.'"),
        ("title: T\nrules:\n  one: {text: Go, title:Stop}\n", 3, "yaml", "space after its colon"),
        (rule("text: &c. and so on"), 4, "yaml", "cannot start with &"),
        (rule("text: &more to come"), 4, "lost-words", "'&more' would be lost"),
        (rule("text: !Danger ahead"), 4, "lost-words", "loses its first word"),
        (rule("text: [[two]] applies"), 4, "yaml", "starts with [["),
        (rule("text: [[two]]"), 4, "yaml", "starts with [["),
        (rule("text: [Optional] Go"), 4, "yaml", "starts with ["),
        (rule("text: **Bold** start"), 4, "yaml", "starts with *"),
        (rule("text: *Slanted start*"), 4, "yaml", "starts with *"),
        (rule('text: "Run," he said'), 4, "yaml", "ends the text too soon"),
        (rule('text: "Move 6" away"'), 4, "yaml", "ends the text too soon"),
        (rule("text: 'The gang's turn'"), 4, "yaml", "ends the text too soon"),
        (rule('text: "Never closed'), 4, "yaml", "never closed"),
        (rule('text: "Never closed\n    card: "Closed"'), 4, "yaml", "never closed"),
        (rule("text: Note: go"), 4, "yaml", "A colon and a space"),
        (rule("text: Do these:"), 4, "yaml", "A colon and a space"),
        (rule("text: Go on and\n      note: stop"), 5, "yaml", "a colon cannot stand"),
        (rule("text:\n      Note: go"), 4, "yaml", "colon after 'Note'"),
        (rule("Please note: go"), 4, "unknown-key", "its colon has made it a key"),
        (rule("text: “Note: go”"), 4, "yaml", "Curly quotes"),
        (rule("if: “players > 1”"), 4, "formula", "curly quotes"),
        (rule("text: - 1 to hit"), 4, "yaml", "read as a list"),
        (rule("text: > Go on"), 4, "yaml", "next line"),
        (rule("text: @ the edge"), 4, "yaml", "cannot start with @"),
        (rule('text: "C:\\maps"'), 4, "yaml", "backslash"),
        (rule('text: "a\\board"'), 4, "lost-words", "backslash"),
        (rule("text:Go\n    card: Go"), 4, "yaml", "space after"),
        (rule("text: Go\n    card:Go"), 5, "yaml", "space after"),
        (rule("text: Go on\n    and on"), 5, "indent", "indented as part of the text"),
        (rule("text: Go\n   card: Go"), 5, "indent", "line up"),
        ("title: T\nrules:\n  one: {text: See [[two]]}\n", 3, "yaml", "cannot hold '[['"),
        ("title: T\nrules:\n  one: {text: Go\n  two: Stop\n", 3, "yaml", "not closed"),
        ("title: T\nrules:\n\tone: Go\n", 3, "indent", "tab"),
        ("title: T\nrules:\n\u00a0\u00a0one: Go\n", 3, "indent", "no-break"),
        ("title:\u00a0T\n", 1, "indent", "no-break"),
        ("```yaml\ntitle: T\n```\n", 1, "yaml", "backticks"),
        ("title: T\n---\ntitle: U\n", 3, "yaml", "second document"),
        ("title: T\nTitle: U\n", 2, "duplicate-key", "line 1"),
        ("title: T\nbogus:\n", 2, "unknown-key", "'bogus'"),
        ("title: T\npitch: Two\x0blines\n", 2, "encoding", "U+000B"),
        ("title: One\u2028two\x85three\npitch: Box #1\n", 2, "lost-words", "'#1'"),
    ],
)
def test_a_trap_is_named_on_its_line(tmp_path, text, line, code, words):
    (found,) = report(tmp_path, text).findings
    assert (found.place.line, found.code) == (line, code), found
    assert words in f"{found.message} {found.hint}"


def test_only_what_could_be_a_comment_is_a_mere_warning(tmp_path):
    assert report(tmp_path, rule("text: Go # later")).loaded
    assert not report(tmp_path, rule("text: Go #2")).loaded


def test_real_comments_and_protected_text_pass(tmp_path):
    text = """
    # About this file
    title: Test  # set apart by two spaces
                 # and running on
    players: 2-4 # a range is not prose
    let:
      side: players x 12 #nor is a formula
    rules: # the rules
      # The first
      one: &same Same text.
      #two: Switched off.
      three: *same
      four: "Box #1, and: more" # quoted
      five: |
        #1 is it
        \u00a0indented
      six: Room#1
    """
    checked = report(tmp_path, text)
    assert checked.findings == []
    assert checked.loaded.scenario.rules["five"].text == "#1 is it\n\u00a0indented"


def test_a_control_character_in_utf_16_is_found_on_its_line(tmp_path):
    (tmp_path / "saved.yaml").write_text("title: T\ntagline: U\npitch: A\vB\n", encoding="utf-16")
    (found,) = check_file(tmp_path / "saved.yaml").findings
    assert (found.code, found.place.line, found.place.column) == ("encoding", 3, 9)


def test_text_in_another_encoding_is_refused_on_its_line(tmp_path):
    (found,) = read(tmp_path, "title: T\npitch: café\n".encode("cp1252"))[1]
    assert (found.code, found.place.line, found.hint) == ("encoding", 2, "Save it as UTF-8 text.")


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: " + "x" * 1_000_000, "1,000,000 bytes"),
        ("a: " + "[" * 100_000, "30 deep"),
        ("".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}' * bool(n)}]\n" for n in range(40)), "30 deep"),
        (BOMB, "50,000 items"),
        (f"a: &a {'x' * 500_000}\nb: [*a, *a, *a, *a]", "2,000,000 characters"),
        ("a: [" + "x," * 2001 + "]", "2,000 entries"),
    ],
    ids=["size", "nesting", "nesting by alias", "alias bomb", "alias text", "entries"],
)
def test_limits(tmp_path, text, words):
    (found,) = read(tmp_path, text)[1]
    assert found.code == "limit"
    assert words in found.message
