"""Each job of an organiser and an author, done through the screens and held against the command.

They are in one file so that the studio is built once, and each browser starts its engine seldom.
"""

import json
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
import yaml
from PIL import Image

from tests.command import invoke, run
from tests.drafts import write
from tests.exchange.test_import_word import paragraph, word_file
from tests.site.support import AXE, ROOT, Host
from tests.studio import browsers
from tests.studio.browsers import SHEETS

GANGS = ["Reds", "Blues <b>", "Greens", "Golds", "Whites"]
IN_CHROMIUM = pytest.mark.parametrize("studio", ["chromium"], indirect=True)
AUDIT = """axe.run({resultTypes: ["violations"], preload: false, iframes: false})
  .then(({violations}) => violations.map((fault) => `${fault.id}: ${fault.nodes[0].html}`))"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("host") / "our club"
    command = [sys.executable, "-m", "skirmishpress.studio.packing.build", "--out", out]
    subprocess.run(command, check=True, cwd=ROOT)
    return out


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def studio(request, built, tmp_path_factory):
    """One visit, after which the host is gone: all that follows is done offline."""
    host = Host(built.parent)
    with getattr(browsers, request.param)(tmp_path_factory.mktemp(request.param)) as screen:
        screen.address = f"{host.url}our%20club/studio/"
        screen.open(screen.address)
        screen.expect("#offline", "ready to use offline")
        screen.value("navigator.serviceWorker.controller?.state === 'activated'")
        host.stop()
        yield screen


def taken_out(studio, project, folder):
    studio.go("Files")
    shutil.unpack_archive(studio.download("Download", f"{project}.zip", project), folder)
    return folder / project


def opened(studio, *files):
    studio.go("Files")
    studio.give("Open files", *files)
    studio.value("!!document.querySelector('.cm-content')")


def seated(studio):
    studio.idle()
    names = "[...one.querySelectorAll('.name')].map((name) => name.textContent)"
    return studio.run(f"[...document.querySelectorAll('section.table')].map((one) => {names})")


def seated_by_the_command(folder, *options):
    lines = run("next", folder, *options).stdout.splitlines()
    return [line.split(": ")[1].split(", ") for line in lines if line.startswith("Table")]


def test_a_scenario_is_picked_rolled_and_printed(studio):
    studio.go("Print")
    studio.click("The Looting")
    studio.sheets("Rule sheet")
    assert studio.print() > 1
    studio.choose("Players", "3 players")
    studio.click("Roll a fresh setup")
    shown = studio.sheets("Setup sheet")
    seed = studio.run("document.querySelector('.more input').value")
    [rolled] = json.loads(run("setup", "looting", "--players=3", "--seed", seed, "--json").stdout)
    order = " → ".join(f"Gang {seat}" for seat in rolled["values"]["priority"])
    assert seed in shown
    assert order in " ".join(shown.split())
    assert re.search(rf"(?i)caskets\s+{rolled['values']['caskets']}\b", shown)
    assert studio.print() == 1
    studio.click("Map")
    studio.sheets("Measure in from")
    studio.click("Odds")
    studio.expect(".odds", "with players")
    printed = re.findall(r"[\d.]+%", run("odds", "looting", "--players=3").stdout)
    assert [cell for cell in studio.texts(".bars td") if "%" in cell] == printed


def test_an_organiser_runs_two_nights(studio, tmp_path):
    roster = write(tmp_path, "Gang;Fighter\nGreys;Ada Quill\nGreys;Bo\n", "greys.csv")
    studio.go("Club")
    studio.fill("The club or campaign's name", "Sump")
    studio.fill("Names", ", ".join(GANGS))
    studio.give("Choose rosters", roster)
    studio.click("The Transport")
    studio.expect("form", "greys.csv")
    studio.click("Start the club")
    studio.expect("main", "Who is coming on night 1")
    expected = seated_by_the_command(taken_out(studio, "Sump", tmp_path / "start"))
    studio.click("Sump")
    studio.click("Seat everyone")
    studio.expect("main", "Table 3")
    assert seated(studio) == expected

    studio.click("Print the night")
    pack = studio.sheets("Who plays what")
    assert all(name in pack for name in (*GANGS, "Ada Quill"))
    assert studio.print("//dialog") > 3 * 6
    studio.click("Close")

    (a, b), (c, d), (e, f) = expected
    studio.click(f"Move {a}")
    studio.click(f"Swap with {c}")
    studio.expect("#notice", f"{a}: table 2")
    studio.until(lambda: studio.value("document.activeElement.ariaLabel") == f"Move {a}")
    studio.click("Undo")
    studio.until(lambda: seated(studio) == expected)
    studio.click(f"Move {f}")
    studio.click("Mark as absent")
    studio.expect("#notice", f"{e}: no game")
    studio.fill("Someone new", "Blacks")
    studio.click("Seat them")
    studio.expect("#notice", "Blacks: table 3")
    assert seated(studio)[:2] == [[a, b], [c, d]]
    studio.click("Print what changed: table 3")
    assert a not in studio.sheets("Blacks")
    studio.click("Close")

    studio.click("Win", f"Result of {a}")
    studio.click("Win", f"Result of {b}")
    studio.expect("section.table", "cannot both win")
    studio.click("Loss", f"Result of {b}")
    studio.expect("#notice", "Table 1 has its results")
    battle = (ROOT / "tests/content/battles/transport-decoy-shot.yaml").read_text("utf-8")
    battle = battle.replace(": Attacker", f": {d}").replace(": Defender", f": {c}")
    studio.give("Choose battle files", write(tmp_path, f"{battle}night: 1\ntable: 2\n", "b.yaml"))
    studio.expect("#notice", "b.yaml is counted")

    studio.click("Standings", "The club")
    studio.expect("main", "After night 1")
    rows = list(zip(studio.texts("tbody th"), studio.texts("tbody td:nth-child(3)"), strict=True))
    site = ZipFile(studio.download("Download the site", "Sump site.zip"))
    assert "Blues &lt;b&gt;" in site.read("index.html").decode()
    assert {"transport/play.html", "assets/fonts/text.woff"} <= set(site.namelist())
    folder = taken_out(studio, "Sump", tmp_path / "after")
    standings = json.loads(run("standings", folder, "--json").stdout)
    assert rows == [(row["name"], str(row["score"])) for row in standings]
    assert {name for name, score in rows if score == "3"} == {a, d}

    studio.click("Sump")
    studio.click("Next night")
    studio.click(b)
    studio.click("Seat everyone")
    studio.expect("#notice", "Night 2 is seated")
    studio.expect("nav.tabs", "Night 2")
    assert seated(studio) == seated_by_the_command(folder, "--absent", b)


def test_an_author_writes_from_a_recipe_with_help_and_findings(studio, tmp_path):
    studio.go("Write")
    studio.fill("Its title", "Ambush")
    studio.click("Most markers")
    studio.sheets("Ambush")
    studio.type_at_end("tagl")
    studio.expect(".cm-tooltip-autocomplete", "tagline")
    studio.value("!!document.querySelector('.cm-completionInfo')")
    # CodeMirror takes no key in the first moment that its list is open.
    for _ in range(3):
        studio.pause()
    studio.key("Enter")
    studio.type_at_end("Hold the line.")
    studio.sheets("Hold the line.")
    studio.type_at_end("\npitch: Box #2\nrond_limit: 3")
    studio.expect(".report", "round_limit")
    studio.idle()
    shown = list(zip(studio.texts(".report a"), studio.texts(".report .message"), strict=True))
    assert len(shown) == 2
    # The editor's marks follow the report by a frame.
    studio.until(lambda: len(studio.texts(".cm-lint-marker")) == 2)
    assert "Hold the line." in studio.sheets("Ambush")
    file = taken_out(studio, "Ambush", tmp_path) / "ambush.yaml"
    found = json.loads(invoke("check", file, "--json").stdout)
    assert shown == [(f"ambush.yaml, line {one['line']}", one["message"]) for one in found]


def test_an_author_starts_from_notes_or_a_base_and_adds_a_picture(studio, tmp_path):
    studio.go("Write")
    studio.fill("Its title", "Dusty")
    studio.choose("Its base", "The Transport")
    studio.click("Start a variant")
    assert "Nothing can be seen beyond 18" in studio.sheets("Dusty")

    (notes := tmp_path / "Mill.docx").write_bytes(word_file(paragraph("It is barred.")))
    studio.go("Write")
    studio.give("Choose notes", notes)
    studio.sheets("It is barred.")
    exif = Image.Exif()
    exif.update({0x013B: "Sam at home", 0x0112: 6})
    Image.new("RGB", (60, 20), "red").save(photo := tmp_path / "My Door.jpg", exif=exif)
    studio.type_at_end("")
    studio.key("Backspace")
    studio.give("Add a picture", photo)
    size = f"{SHEETS}?.contentDocument.querySelector('img')"
    assert studio.value(f"{size} && [{size}.naturalWidth, {size}.naturalHeight]") == [20, 60]
    folder = taken_out(studio, "Mill", tmp_path)
    assert sorted(file.name for file in folder.iterdir()) == ["mill.yaml", "my-door.jpg"]
    assert b"Sam" not in (folder / "my-door.jpg").read_bytes()
    run("check", folder, "--strict")


def test_a_strangers_scenario_runs_no_script(studio, tmp_path):
    mark = "top.document.body.dataset.ran = 1"
    attack = f"</script></style><script>{mark}</script><img src=x onerror='{mark}'>"
    scenario = {"title": attack, "game": "game.yaml", "rules": {"one": f"{attack} ![a](a.svg)"}}
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="{mark}"/>'
    files = {
        "theirs/raid.yaml": yaml.dump(scenario),
        "theirs/game.yaml": "style: {stylesheet: a.css}",
        "theirs/a.css": f'h1::after {{content: "{attack}"}}',
        "theirs/a.svg": drawing,
        "../outside.yaml": "title: Outside",
    }
    with ZipFile(archive := tmp_path / "gift.zip", "w") as gift:
        for name, text in files.items():
            gift.writestr(name, text)
    opened(studio, archive)
    assert "onerror=" in studio.sheets("<script>")
    assert studio.texts(".writing option") == ["a.css", "a.svg", "game.yaml", "raid.yaml"]
    # Even if text did reach the page as markup, the frame would refuse it.
    body = f"{SHEETS}.contentDocument.body"
    studio.run(
        f"{body}.insertAdjacentHTML('beforeend', {attack.replace('src=x', 'id=x src=data:,')!r})"
    )
    studio.value(f"{body}.querySelector('#x').complete")
    studio.pause()
    assert studio.run("document.body.dataset.ran") is None


def test_work_survives_a_second_tab_and_a_reload(studio, tmp_path):
    opened(studio, write(tmp_path, "title: Kept\nrules:\n  one: First", "kept.yaml"))
    unsaved = "document.querySelector('.undownloaded')?.textContent ?? ''"
    before = studio.run(unsaved)
    studio.type_at_end(" second")
    studio.until(lambda: studio.run(unsaved) != before)
    with studio.second_tab(studio.run("location.href")):
        studio.expect(".cm-content", "First second")
        studio.type_at_end(" third")
        studio.expect("#saved", "Saved in")
    studio.expect(".cm-content", "First second third")
    studio.type_at_end(" fourth")
    studio.expect("#saved", "Saved in")
    studio.reload()
    studio.sheets("First second third fourth")
    assert studio.texts(".writing option") == []


@IN_CHROMIUM
def test_every_screen_suits_a_phone_and_a_screen_reader(studio):
    page = studio.page
    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate(AXE.read_text(encoding="utf-8"))
    studio.go("Club")
    studio.fill("The club or campaign's name", "Phone")
    studio.fill("Names", "Reds, Blues")
    studio.click("The Transport")
    studio.click("Start the club")
    studio.click("Seat everyone")
    studio.expect("main", "Table 1")
    club = (f"club&project=Phone&tab={tab}" for tab in ("1", "standings", "next", "settings"))
    for number, screen in enumerate(
        ("home", "print", "print&file=transport", "club", *club, "files")
    ):
        page.emulate_media(color_scheme="dark" if number % 2 else "light")
        page.evaluate(f"location.hash = 'page={screen}'")
        studio.pause()
        studio.idle()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, screen
        assert page.evaluate(AUDIT) == [], screen
    page.set_viewport_size({"width": 1280, "height": 720})


@IN_CHROMIUM
def test_a_game_stays_with_its_scenarios_and_full_storage_loses_nothing(studio, tmp_path):
    with ZipFile(archive := tmp_path / "Ours.zip", "w") as ours:
        ours.writestr("cafe\u0301/game.yaml", "title: Marsh")
        text = "\ufeffgame: ../café\r\ntitle: Weir\r\nrules:\r\n  one: First"
        ours.writestr("scenarios/weir.yaml", text.encode("utf-16-be"))
    opened(studio, archive)
    studio.sheets("First")
    put = "IDBObjectStore.prototype.put"
    studio.run(f"void (window.put = {put}, {put} = () => {{ throw new DOMException() }})")
    studio.type_at_end(" second")
    studio.expect("#saved", "Not saved")
    studio.run(f"void ({put} = window.put)")
    studio.type_at_end(" third")
    studio.expect("#saved", "Saved in")
    assert studio.texts(".writing option") == ["café/game.yaml", "scenarios/weir.yaml"]


@IN_CHROMIUM
def test_work_survives_a_crash(studio, tmp_path):
    opened(studio, write(tmp_path, "title: Crash\nrules:\n  one: First", "crash.yaml"))
    studio.type_at_end(" second")
    studio.expect("#saved", "Saved in")
    address, crashing = studio.page.url, studio.page
    with crashing.expect_event("crash"), pytest.raises(Exception, match=r"ERR_ABORTED|crash"):
        crashing.goto("chrome://crash")
    studio.page = studio.context.new_page()
    studio.open(address)
    studio.expect(".cm-content", "First second")
