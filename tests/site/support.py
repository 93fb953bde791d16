"""Builds sites, serves them on this machine, and watches a browser for faults."""

import json
import posixpath
import re
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from skirmishpress.folders import TEMPLATES
from skirmishpress.load.battle import BattleFile, filled_boxes
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.load.validate import read_model
from skirmishpress.model.battle import Battle
from skirmishpress.play.scoring.score import score
from skirmishpress.render.edition import Edition
from skirmishpress.render.ownership import save_folder
from skirmishpress.render.site.pages import data_script, site_files
from skirmishpress.render.working import working
from tests.drafts import write

AWKWARD = Path(__file__).with_name("awkward.yaml")
FILES = bundled_scenarios() | {"awkward": AWKWARD, "dealt": AWKWARD.with_name("dealt.yaml")}
# These are not on the site that the tests share: `swap_in` opens them.
RECIPES = {file.stem: file for file in sorted((TEMPLATES / "recipes").glob("*.yaml"))}
ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
VIEWS = ("setup", "round", "tally", "lookup", "score")
# Generous, as a failure is rare and a shared machine is slow.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@cache
def loaded(name):
    return load_scenario((FILES | RECIPES)[name])


def scenario_of(folder, text, name="raid"):
    return load_scenario(write(folder, text, f"{name}.yaml"))


def build(folder, scenarios, **options):
    save_folder(folder, site_files(scenarios, **options), ["site"])
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        # As GitHub Pages does, so that a stale copy would show.
        if not self.path.endswith(".html"):
            self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def do_GET(self):
        # Files are rewritten within a second here, which dates cannot tell apart.
        del self.headers["If-Modified-Since"]
        path = urlsplit(self.path).path
        self.server.asked.append(path)
        match self.server.mishaps.get(path):
            case None:
                super().do_GET()
            case "hang":
                self.server.mended.wait()
            case "drop":
                pass
            case "404":
                self.send_error(404)
            case bytes(other):
                self.send_response(200)
                self.end_headers()
                self.wfile.write(other)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser that leaves a page drops its connections."""


class Host:
    """Serves a folder until it is stopped. `mishaps` are by path: hang, drop, 404, other bytes."""

    def __init__(self, root):
        self.server = _Server(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.server.asked = self.asked = []
        self.server.mishaps = self.mishaps = {}
        self.server.mended = threading.Event()
        self.url = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.server.mended.set()
        self.server.shutdown()
        self.server.server_close()


@contextmanager
def watched_phone(browser, **options):
    """A 360 px touch screen. Fails on a console error, or a request that leaves this machine."""
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    context = browser.new_context(**phone | {"reduced_motion": "reduce"} | options)
    context.set_default_timeout(PATIENCE_MS)
    faults = []
    local = ("http://127.0.0.1:", "file:", "data:", "blob:")
    context.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
    context.on("console", lambda said: said.type == "error" and faults.append(said.text))
    context.on("weberror", lambda thrown: faults.append(thrown.error.stack))
    page = context.new_page()
    page.faults = faults
    try:
        yield page
        assert faults == []
    finally:
        context.close()


def swap_in(page, site, scenario, *, as_written=False):
    """The address of a play page that has this scenario's data, with no site to build for it."""
    script = data_script(scenario, as_written=as_written)
    page.unroute("**/awkward/data.js*")
    page.route("**/awkward/data.js*", lambda route: route.fulfill(body=script))
    return f"{site}awkward/play.html"


def tap(within, name, role="button"):
    within.get_by_role(role, name=name, exact=True).tap()


def choose(page, group, option):
    tap(page.get_by_role("group", name=group, exact=True), option)


def go_to_view(page, view):
    page.locator(f"#views a[href$='view={view}']").tap()
    expect(page.locator(f".view[data-key={view}]")).to_be_attached()


def type_in(page, name, text):
    field = page.get_by_role("textbox", name=name, exact=True)
    field.fill(text)
    field.press("Enter")


def count_as_none(page):
    tap(page, "Count these as 0, no or nobody")


def unfold(page, title):
    page.locator("details:not([open]) > summary", has_text=title).first.tap()


def pressed(page, group):
    return page.get_by_role("group", name=group, exact=True).get_by_role("button", pressed=True)


def glance(page):
    return dict(
        page.locator("[data-glance]").evaluate_all(
            "(all) => all.map((one) => [one.dataset.glance, one.lastChild.firstChild.textContent])"
        )
    )


def save_key(page):
    """Of the game that the page has open, by the format in docs/site-internals.md."""
    address = urlsplit(page.url)
    fields = re.sub(r"&(check|view)=[^&]*", "", address.fragment)
    return f"skirmishpress:{posixpath.dirname(address.path)}/#{fields}"


def saved_entries(page):
    text = page.evaluate("(key) => localStorage.getItem(key)", save_key(page))
    return json.loads(text)["entries"]


def wait_until_kept(page):
    expect(page.locator("#offline")).to_contain_text("ready to use offline")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def downloaded(page, button, folder):
    with page.expect_download() as download:
        tap(page, button)
    file = folder / download.value.suggested_filename
    download.value.save_as(file)
    return file


def scored_text(scenario, file, *, as_written=False):
    """What `score` prints, without loading and checking the scenario again."""
    battle, places, _ = read_model(Battle, file)
    boxes = filled_boxes(BattleFile(scenario, battle, places))
    return working(Edition(scenario, {}), score(scenario, boxes, places, as_written=as_written))


def entries_for(battle):
    """A battle file's boxes as a saved game's entries, by the format in docs/site-internals.md."""
    players = battle.groups["player"]
    seats = {player.name: seat for seat, player in enumerate(players, 1)}
    entries = {}

    def add(key, owner, *, named=False):
        entries.update({f"{key}:{name}": value for name, value in owner.boxes.items()})
        if named:
            entries[f"{key}:#name"] = owner.name
        for group, members in owner.groups.items():
            for number, member in enumerate(members, 1):
                place = seats[member.name] if group == "opponent" else number
                under = "player" if group == "player" else f"{key}.{group}"
                add(f"{under}.{place}", member, named=group in ("player", "model"))

    add("battle", battle)
    return entries
