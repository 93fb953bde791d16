"""The live preview, through its own server."""

import re
import signal
import subprocess
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from skirmishpress.cli.preview.output import PreviewMaker
from skirmishpress.cli.preview.pages import Preview
from skirmishpress.cli.preview.server import PreviewServer
from skirmishpress.render.print_options import PrintOptions
from tests.chromium import launch_chromium
from tests.command import COMMAND, run

RULES = "/handouts/raid/rules.html"
RAID = "title: Raid\nrules:\n  win: Hold the hill.\n"
PATIENCE = 20


class Visitor:
    def __init__(self, server):
        self.server = server

    def ask(self, path, **headers):
        with closing(HTTPConnection(*self.server.server_address, timeout=PATIENCE)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read()

    def page(self, path=RULES):
        status, body = self.ask(path)
        assert status == 200
        return body.decode()

    def after(self, change, path=RULES):
        """The page, once the preview has announced that something was saved."""
        shown = re.search(r'data-version="(\d+)"', self.page(path))[1]
        change()
        assert self.server.preview.version_after(shown, PATIENCE) != shown
        return self.page(path)


def save(name, content):
    """As editors do it: written aside, then moved into place."""

    def change():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        draft = Path(name).with_name(".draft")
        draft.write_bytes(content if isinstance(content, bytes) else content.encode())
        draft.replace(name)

    return change


def picture(colour):
    Image.new("RGB", (900, 300), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("raid.yaml", RAID)()
    with ExitStack() as running:

        def start(name="raid.yaml", **options):
            preview = Preview([name], PreviewMaker(Path("build"), PrintOptions(**options)))
            running.callback(preview.close)
            server = running.enter_context(PreviewServer(preview, 0))
            Thread(target=server.serve_forever, args=(0.01,)).start()
            running.callback(server.shutdown)
            return Visitor(server)

        yield start


def test_a_fault_is_shown_with_its_line_over_the_last_good_version(serve):
    visitor = serve()
    page = visitor.after(save("raid.yaml", RAID.replace("hill", "ford") + "  lose: '[[<b>]]'\n"))
    assert "raid.yaml:4:" in page
    assert ("Hold the hill." in page, "ford" in page, "[[<b>" in page) == (True, False, False)
    assert "Hold the hill." in visitor.page("/handouts/raid/cards.html")
    page = visitor.after(save("raid.yaml", RAID.replace("hill", "ford")))
    assert ("Hold the ford." in page, "raid.yaml:" in page) == (True, False)


def test_the_last_good_version_need_never_have_been_looked_at(serve, capsys):
    visitor = serve()
    shown = visitor.server.preview.version_after("", 0)
    save("raid.yaml", "title: [")()
    visitor.server.preview.version_after(shown, PATIENCE)
    assert "raid.yaml:" in capsys.readouterr().err
    assert "Hold the hill." in visitor.page()


def test_a_scenario_can_start_faulty_and_can_vanish(serve):
    save("raid.yaml", "title: [")()
    visitor = serve()
    assert "error[yaml]" in visitor.page()
    assert "Hold the hill." in visitor.after(save("raid.yaml", RAID))
    page = visitor.after(Path("raid.yaml").unlink)
    assert ("Hold the hill." in page, "error[file]" in page) == (True, True)


def test_the_library_pictures_and_stylesheets_are_watched(serve):
    save("mine/game.yaml", "style: {stylesheet: look.css}")()
    save("mine/look.css", "@import 'parts/inks.css';")()
    save("mine/parts/inks.css", "h1 { color: #123456 }")()
    save("mine/library/all.yaml", "terms: {dash: Move twice.}")()
    Path("art").mkdir()
    save("raid.yaml", "title: Raid\ngame: mine\nimage: art/map.png\nrules: {win: '[[dash]]'}")()
    visitor = serve()
    assert "raid.yaml:3:" in visitor.page()
    red = visitor.after(save("art/map.png", picture("red")))
    blue = visitor.after(save("art/map.png", picture("blue")))
    assert len({re.search(r"data:image/png[^\"]+", page)[0] for page in (red, blue)}) == 2
    assert "Fly." in visitor.after(save("mine/library/all.yaml", "terms: {dash: Fly.}"))
    assert "#654321" in visitor.after(save("mine/parts/inks.css", "h1 { color: #654321 }"))


def test_a_template_is_watched_and_a_broken_one_keeps_the_page(serve):
    save("own/rules.html", "<p>First</p>")()
    visitor = serve(templates=(("print/rules.html.j2", Path("own/rules.html").resolve()),))
    assert "<p>Raid!</p>" in visitor.after(
        save("own/rules.html", "<p>{{ sheet.heading.title }}!</p>")
    )
    page = visitor.after(save("own/rules.html", "\n{% if %}"))
    assert ("<p>Raid!</p>" in page, "rules.html:2:1: error[template]" in page) == (True, True)


def test_a_folder_gains_new_scenarios(serve):
    save("siege.yaml", "title: Siege\nrules: {win: Wait.}")()
    visitor = serve(".")
    index = visitor.after(save("sally.yaml", "title: Sally\nrules: {win: Go.}"), "/")
    assert re.findall(r'rules.html">(\w+)', index) == ["Raid", "Sally", "Siege"]


def test_the_site_follows_a_save_and_all_that_pages_load_is_there(serve):
    visitor = serve()
    assert "ford" in visitor.after(save("raid.yaml", RAID.replace("hill", "ford")), "/site/raid/")
    for page in ("/site/raid/play.html", "/site/index.html", RULES):
        html, folder = visitor.page(page), page.rpartition("/")[0]
        addresses = re.findall(r'(?:src="|url\("|stylesheet" href=")(?!data:)([^"]+)', html)
        paths = [
            re.sub(r"[^/]+/\.\./", "", a if a[0] == "/" else f"{folder}/{a}") for a in addresses
        ]
        assert {visitor.ask(path)[0] for path in paths} == {200}


def test_the_setup_page_gets_its_maps_after_the_rules_did_without(serve):
    save("raid.yaml", RAID + "board: {sizes: {usual: 36}}")()
    visitor = serve()
    assert "<svg" in visitor.page("/site/raid/")
    assert "maps.js" in visitor.page("/site/raid/setup.html")
    assert "MAPS" in visitor.page("/site/raid/maps.js")


def test_only_a_pdf_is_ever_written_and_only_on_request(serve):
    visitor = serve(paper="letter")
    visitor.page()
    assert not Path("build").exists()
    (page,) = PdfReader(BytesIO(visitor.ask("/site/raid/rules.pdf")[1])).pages
    assert ("Hold the hill." in page.extract_text(), page.mediabox.width) == (True, 612)


def test_only_its_own_output_is_served_and_only_under_its_own_name(serve):
    visitor = serve()
    assert visitor.server.server_address[0] == "127.0.0.1"
    others = ["/raid.yaml", "/../raid.yaml", "/assets/../raid.yaml", "/site/%2e%2e/raid.yaml"]
    others += ["/preview/bar.html.j2", "/handouts/other/rules.html", "/site/raid/none.html"]
    assert {visitor.ask(path)[0] for path in others} == {404}
    assert visitor.ask(RULES, Host="preview.invalid")[0] == 403
    assert visitor.ask(RULES, Host=f"localhost:{visitor.server.server_port}")[0] == 200


def test_a_taken_port_or_an_unknown_scenario_is_explained(serve):
    taken = str(serve().server.server_port)
    for words, message in ((["raid.yaml", "--port", taken], "--port"), (["nil"], "no scenario")):
        assert message in run("serve", *words, status=1).stderr


def test_the_page_of_a_renamed_scenario_leads_to_the_new_one_and_still_reloads(serve):
    visitor = serve(".")
    visitor.after(lambda: Path("raid.yaml").rename("ambush.yaml"), "/site/index.html")
    status, body = visitor.ask(RULES)
    assert status == 404
    assert b"/preview/reload.js" in body and b"/handouts/ambush/rules.html" in body


def test_findings_leave_the_play_pages_tabs_free(serve):
    visitor = serve()
    visitor.after(save("raid.yaml", "title: ["))
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        page.goto(f"{visitor.server.url}site/raid/play.html#seed=a&players=2")
        findings, tabs = (
            page.locator(one).bounding_box() for one in (".preview-findings", "#views")
        )
    assert findings["y"] + findings["height"] <= tabs["y"]


def test_a_browser_shows_each_save_and_ctrl_c_ends_the_command(serve):
    command = [*COMMAND, "serve", "raid.yaml", "--port", "0"]
    # Tests that run in the background would hand down their deafness to Ctrl-C.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=hear) as process:
        try:
            url = re.search(r"http://127.0.0.1:\d+/", process.stdout.readline())[0]
            with sync_playwright() as playwright:
                page = launch_chromium(playwright).new_page()
                page.goto(url)
                expect(page.get_by_text("Hold the hill.")).to_be_visible()
                save("raid.yaml", RAID.replace("hill", "ford"))()
                expect(page.get_by_text("Hold the ford.")).to_be_visible(timeout=PATIENCE * 1000)
                process.send_signal(signal.SIGINT)
                assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
