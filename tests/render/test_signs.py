"""Signs and emoji, on paper and on the site."""

import json
import os
import subprocess
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont

from skirmishpress.load.fonts import BUNDLED_FONTS
from skirmishpress.render.site.fonts import font_files
from tests.command import COMMAND, run
from tests.drafts import write
from tests.paper import text

NIGHT = """\
seed: s
rule_sheets: no
tables:
  - scenario: 橋.yaml
    players:
      - Ada
      - Rust Saints {}
"""


def test_signs_and_emoji_print_in_every_face(tmp_path):
    write(tmp_path, "title: Duel ⚔\nrules: {a: ★ ☠ ✔️ **⚀ 🎲** *🗡 ①*}", "橋.yaml")
    night = write(tmp_path, NIGHT.format("💀"), "night.yaml")
    run("night", night, "--out", tmp_path / "out")
    (pack,) = (tmp_path / "out").rglob("*.pdf")
    printed = text(pack)
    assert [sign for sign in "⚔★☠✔⚀🎲🗡①💀" if sign not in printed] == []


def test_the_computers_own_emoji_font_is_not_used(tmp_path):
    font = TTFont(BUNDLED_FONTS[-1])
    font["name"].setName("Noto Color Emoji", 1, 3, 1, 0x409)
    font["name"].removeNames(nameID=16)
    font.save(tmp_path / "installed.ttf")
    settings = f"<fontconfig><include>/etc/fonts/fonts.conf</include><dir>{tmp_path}</dir>"
    settings += f"<cachedir>{tmp_path}/cache</cachedir></fontconfig>"
    write(tmp_path, "title: Duel 💀\nrules: {a: 1️⃣ ™️ ℹ️ 👍🏽 👨‍👩‍👧 🇩🇪}")
    environment = os.environ | {"FONTCONFIG_FILE": str(write(tmp_path, settings, "fonts.conf"))}
    command = [*COMMAND, "book", "scenario.yaml"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "💀" in text(tmp_path / "build/book.pdf")


def test_a_name_that_cannot_be_printed_is_refused_at_its_line(tmp_path):
    write(tmp_path, "title: Duel", "橋.yaml")
    night = write(tmp_path, NIGHT.format("力"), "night.yaml")
    output = run("night", night, "--out", tmp_path / "out", status=1).output
    assert ("night.yaml:7:21: error[glyph]" in output, output.count("error[")) == (True, 1)


def test_check_names_the_line_in_each_kind_of_file(tmp_path):
    files = {
        "duel.yaml": "title: Duel\nrules: {aim: Win.}",
        "campaign.yaml": "title: War\nseed: a\nplayers: [A, B]\nscenarios: [duel]\nrosters: A.csv\n"
        "house_rules:\n  late: Stop 止.",
        "A.csv": "Name\nBob\n龍",
        "nights/1.yaml": "tables: [{scenario: duel, players: [A, B]}]\nnotice: 夜",
        "alone/fight.yaml": "scenario: ../duel.yaml\nplayers:\n  - A\n  - name: 橋",
    }
    for name, content in files.items():
        write(tmp_path, content, name)
    found = json.loads(
        run("check", tmp_path, tmp_path / "alone/fight.yaml", "--json", status=1).stdout
    )
    assert {one["code"] for one in found} == {"glyph"}
    assert sorted((Path(one["file"]).name, one["line"], one["severity"]) for one in found) == [
        ("1.yaml", 2, "error"),
        ("A.csv", 3, "error"),
        ("campaign.yaml", 7, "error"),
        ("fight.yaml", 4, "warning"),
    ]


def test_the_site_carries_only_the_signs_that_it_uses():
    assert {"signs.woff2", "emoji.woff2"}.isdisjoint(font_files("Łódź → 6″", "woff2"))
    files = font_files("⚅ and 💀", "woff2")
    fonts = (TTFont(BytesIO(files[f"{name}.woff2"])) for name in ("signs", "emoji"))
    assert [set(map(chr, font.getBestCmap())) for font in fonts] == [{"⚅"}, {"💀"}]
