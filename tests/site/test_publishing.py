"""The `site` command, its folder and its addresses. No browser is needed here."""

import filecmp
import re
import subprocess
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from skirmishpress.folders import TEMPLATES
from skirmishpress.load.labels import default_labels
from skirmishpress.load.scenario import load_scenario
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from skirmishpress.render.links import setup_url, site_address
from skirmishpress.render.site.compile import compile_scenario
from skirmishpress.render.site.fonts import font_files
from skirmishpress.render.site.maps import map_data
from tests.command import run
from tests.drafts import write
from tests.paper import text
from tests.site.support import ROOT, loaded

TINY = "title: {}\nrules:\n  aim: Be the last one standing.\n"


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_command_writes_a_site_with_pdfs_and_takes_a_removed_scenario_out(tmp_path):
    kept = write(tmp_path, TINY.format("Kept"), "kept #1.yaml")
    gone = write(tmp_path, TINY.format("Gone"), "gone.yaml")
    out = tmp_path / "out"
    site, night = out / "site", write(out / "nights", "Ash Widows", "friday.pdf")
    options = ["--out", out, "--paper", "letter", "--url", "https://example.org/club"]
    run("site", kept, gone, *options)
    page = (site / "kept #1" / "index.html").read_text(encoding="utf-8")
    pdfs = re.findall(r'href="(\w+\.pdf)"', page)
    assert pdfs == ["rules.pdf", "cards.pdf", "setup.pdf", "worksheet.pdf"]
    assert all("Kept" in text(site / "kept #1" / name) for name in pdfs)
    assert "SCAN TO PLAY" in text(site / "kept #1" / "setup.pdf")
    assert 'href="kept%20%231/index.html"' in (site / "index.html").read_text(encoding="utf-8")

    before = contents(site)
    assert "up to date" in run("site", kept, gone, *options).stdout
    assert contents(site) == before

    own = write(site, "club.example.org", "CNAME")
    run("site", kept, *options)
    assert not (site / "gone").exists()
    assert own.exists() and night.exists()
    assert not any(b"Gone" in one or b"Widows" in one for one in contents(site).values())


def test_a_scenario_cannot_take_the_name_of_one_of_the_sites_files(tmp_path):
    file = write(tmp_path, TINY.format("Clash"), "search.js.yaml")
    assert "Rename the file" in run("site", file, "--out", tmp_path, status=1).stderr


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTP://example.org:81/our club/index.html ", "http://example.org:81/our%20club/"),
        ("https://example.org/our%20club//", "https://example.org/our%20club/"),
    ],
)
def test_an_address_is_that_of_a_folder(typed, address):
    assert site_address(typed) == site_address(address) == address


@pytest.mark.parametrize(
    "typed",
    [
        *("", "example.org/club", "javascript:alert(1)", "file:///site", "https://", "https://a:b"),
        *("https://me:secret@example.org", "https://example.org/?page=1", "https://example.org/#a"),
        *("https://exa mple.org", "https://example.org/a\nb", f"https://example.org/{'a' * 300}"),
    ],
    ids=lambda typed: typed[:30],
)
def test_any_other_address_is_refused(typed):
    with pytest.raises(ValueError, match="address"):
        site_address(typed)


def test_a_setups_address_keeps_its_form():
    """Printed sheets hold these for good."""
    setup = roll_setup(
        loaded("awkward"), " A&B ", 2, {"turn": "2, 1", "Ground": "Rock"}, quick=True
    )
    assert re.fullmatch(
        r"https://example\.org/x%20y/play\.html#seed=a%26b&set\.ground=rock&set\.turn=2,1"
        r"&quick=1&written=1&players=2&check=[0-9a-f]{4}",
        setup_url("https://example.org", "x y", setup, as_written=True),
    )


def test_a_map_that_reads_a_roll_with_too_many_ways_to_fall_is_drawn_without_it(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("skirmishpress.play.board.cases.MAX_TOTAL_EFFORT", 50)
    deep = """
        title: Deep
        setup:
          shallow: {timing: ahead, roll: D2}
          deep: {timing: ahead, roll: D100}
        board:
          sizes: {open: {width: 300}}
          zones: {home: {shape: band, edge: north, depth: shallow + deep}}
    """
    maps = map_data(Edition(load_scenario(write(tmp_path, deep)), {}))
    assert {name for case, _ in maps["cases"] for name in case} == {"players", "shallow"}


def test_subset_fonts_give_up_their_reserved_names_and_keep_their_licences():
    files = font_files("Łódź", "woff2")
    assert {"Oswald-OFL.txt", "SourceSans3-OFL.txt"} < files.keys()
    font = TTFont(BytesIO(files["text.woff2"]))
    assert ord("Ł") in font.getBestCmap()
    assert font["name"].getDebugName(0)
    assert not [r for r in font["name"].names if "Source" in str(r) and r.nameID not in (0, 13)]


def test_the_scripts_get_every_label_that_they_name_and_no_label_is_idle():
    sources = [*(TEMPLATES / "site").glob("*.j2"), *ROOT.glob("generator/**/*.py")]
    code = code_of_scripts() + "".join(file.read_text(encoding="utf-8") for file in sources)
    named = set(re.findall(r'\blabel\((?:[^()"]*\? )?"(\w+)"', code_of_scripts()))
    assert len(named) > 50
    assert named - compile_scenario(loaded("awkward"))["labels"].keys() == set()
    built_up = ("site_state_", "site_timing_", "site_view_", "site_page_")
    own = [key for key in default_labels() if key.startswith("site_")]
    assert [key for key in own if f'"{key}"' not in code and not key.startswith(built_up)] == []


def test_the_committed_bundles_are_what_the_modules_make(tmp_path):
    bundle = ["npm", "run", "--silent", "bundle", "--", f"--outdir={tmp_path}"]
    subprocess.run(bundle, cwd=ROOT, check=True)
    committed = TEMPLATES / "site" / "bundles"
    names = {file.name for folder in (committed, tmp_path) for file in folder.glob("*.js")}
    same, changed, unpaired = filecmp.cmpfiles(committed, tmp_path, names, shallow=False)
    assert changed + unpaired == [], "Run: npm run bundle (and delete a removed page's bundle)"
    assert "play.js" in same


def code_of_scripts():
    files = (TEMPLATES / "site" / "scripts").rglob("*.js")
    return "\n".join(file.read_text(encoding="utf-8") for file in files)
