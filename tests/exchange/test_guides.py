"""Follows the authors' guides step by step, as a reader would."""

import re
import shlex
import subprocess
from pathlib import Path
from shutil import copy
from urllib.request import ProxyHandler, build_opener

from pypdf import PdfReader

from skirmishpress.folders import TEMPLATES
from tests.command import COMMAND
from tests.paper import text as printed

DOCS = Path(__file__).parents[2] / "docs"
_BLOCK = re.compile(r"(.*?)^```(\w+)\n(.*?)^```\n", re.S | re.M)


def follow(guide, run):
    """Runs `sh` blocks, applies `diff` blocks, and saves what the guide says to save."""
    blocks = _BLOCK.findall((DOCS / guide).read_text(encoding="utf-8"))
    file = output = None
    for (prose, kind, text), (_, _, after) in zip(blocks, [*blocks[1:], ("",) * 3], strict=True):
        said = " ".join(prose.split())
        file = Path(
            [file, *re.findall(r"`([\w/-]+\.(?:yaml|md|csv|css|svg|html.j2))`", said)][-1] or ""
        )
        if kind == "sh":
            for line in text.splitlines():
                output = command(run, line, status=int(after.startswith("error[")))
        elif kind == "text":
            assert text.strip() in output
        elif kind == "diff":
            patch(file, text.splitlines(keepends=True))
        elif re.search(r"[Ss]ave this as|Add this to the end of", said):
            with file.open("a", encoding="utf-8") as stream:
                stream.write(text)


def command(run, line, status):
    _, *words = shlex.split(line)
    if words[0] == "serve":
        assert "<h1" in previewed(words)
        return ""
    result = run(*words)
    assert result.exit_code == status, f"{line}\n{result.output}"
    return result.output


def previewed(words):
    with subprocess.Popen([*COMMAND, *words, "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().split()[2].decode()
            with build_opener(ProxyHandler({})).open(address) as page:
                return page.read().decode()
        finally:
            server.kill()


def patch(file, lines):
    old, new = ("\n" + "".join(x[1:] for x in lines if x[0] != sign) for sign in "+-")
    text = file.read_text(encoding="utf-8")
    assert text.count(old) == 1, old
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_the_tutorial_ends_in_print(run):
    follow("tutorial.md", run)
    for name in ("rules", "cards", "setup", "worksheet"):
        assert "Ambush at the Ford" in printed(f"build/handouts/ambush/{name}.pdf")
    assert "Roll for the river." in printed("build/handouts/ambush/cards.pdf")
    assert "only a suggestion" in printed("build/setups/ambush.pdf")
    assert "Pay 1 coin, or stop." in printed("build/handouts/bridge/rules.pdf")


def test_a_game_of_ones_own_has_its_words_look_font_and_template(run):
    follow("games.md", run)
    rules = "build/handouts/nachtwache/rules.pdf"
    for words in (
        "Szenarioregeln",
        "Banden",
        "Rückzug",
        "turns it face up",
        "give up the battle",
    ):
        assert words in printed(rules)
    assert "Spielkreis Laterne" in printed("build/handouts/nachtwache/cards.pdf")
    assert "data:image/svg+xml" in Path(rules).with_suffix(".html").read_text(encoding="utf-8")

    copy(TEMPLATES / "fonts" / "Oswald-Medium.ttf", "lanterns/my-headings.ttf")
    font = re.search(r"^@font-face.*\n.*", (DOCS / "games.md").read_text(encoding="utf-8"), re.M)
    Path("lanterns/look.css").write_text(font[0])
    assert run("build", "nachtwache.yaml").exit_code == 0
    reader = PdfReader(rules)
    fonts = reader.pages[0]["/Resources"]["/Font"].values()
    assert any("My-Headings" in one["/BaseFont"] for one in fonts)
    assert reader.root_object["/Lang"] == "de"


def test_the_guide_to_import_and_export(run):
    follow("import-export.md", run)
    made = {path.name for path in Path("build/exports").glob("*/*")}
    assert made >= {"looting.md", "map.svg", "weather.csv", "weather.json"}


def test_the_guide_to_writing(run):
    follow("authoring.md", run)
    assert Path("raid.yaml").exists()


def test_the_guide_to_a_game_night(run):
    follow("night.md", run)
    assert "Ada Brick Cole" in printed("build/nights/tuesday.pdf")
    assert "7 gangs at 3 tables" in printed("build/nights/open.pdf")


def test_the_guides_to_commands_and_printing(run):
    follow("commands.md", run)
    follow("printing.md", run)
    assert "Bad Air" in printed("build/setups/archeo-rush.pdf")
    assert "CLUB SCENARIOS" in printed("build/book.pdf")
