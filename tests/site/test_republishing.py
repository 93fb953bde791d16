"""What a phone keeps, and what becomes of it when the site is published again."""

import json

import pytest
from playwright.sync_api import expect

from skirmishpress.render.ownership import save_folder
from skirmishpress.render.site.pages import site_files
from tests.site.support import (
    Host,
    build,
    go_to_view,
    saved_entries,
    scenario_of,
    tap,
    wait_until_kept,
    watched_phone,
)

RAID = """
    title: Raid
    setup:
      crates: {timing: ahead, roll: D6}
    rules:
      aim: Carry off the crates.
    record:
      carried: {per: player, values: 0-6}
      fled: {per: player, values: yes/no}
    victory: {points: carried}
"""
EDITED = RAID.replace("Carry off", "Burn").replace("D6", "D6 + 6").replace("fled:", "routed:")
KEPT = """async () => {
  const requests = async (name) => (await caches.open(name)).keys();
  const all = await Promise.all((await caches.keys()).map(requests));
  return all.flat().map((request) => request.url).join(" ");
}"""


def wait_for_cache(page, holds):
    for _ in range(600):
        if holds(page.evaluate(KEPT)):
            return
        page.wait_for_timeout(50)
    raise AssertionError(page.evaluate(KEPT))


def reload_until(page, words):
    """On a slow machine, the new edition may come too late for the first load."""
    page.reload()
    if not page.evaluate("(words) => SCENARIO_JSON.includes(words)", words):
        with page.expect_navigation():
            tap(page, "Reload")


def publish(folder, text, pdf=b"%PDF stand-in", patience_ms=None):
    handouts = {"raid": {"rules": pdf, "cards": b"%PDF unchanged"}}
    files = site_files([scenario_of(folder, text)], handouts=handouts)
    if patience_ms:
        files["offline.js"] = files["offline.js"].replace(b"= 2500", b"= %d" % patience_ms)
    save_folder(folder / "site", files, ["site"])
    return files


def test_a_republished_site_replaces_the_kept_one_and_loses_no_entry(browser, tmp_path):
    folder, host = tmp_path / "site", Host(tmp_path)
    build(folder, [scenario_of(tmp_path, RAID), scenario_of(tmp_path, RAID, "retired")])
    link = f"{host.url}site/raid/play.html#seed=a&players=2"
    with watched_phone(browser) as page:
        page.goto(f"{link}&view=tally")
        wait_until_kept(page)
        tap(page, "More: Player 1: Carried")
        tap(page, "Player 2: Fled", "switch")

        build(folder, [scenario_of(tmp_path, EDITED)])
        reload_until(page, "Burn")
        expect(page.locator(".notice")).to_contain_text(["setup is no longer", "1 saved entry"])
        expect(page.locator(".scoreboard strong")).to_have_text(["1", "0"])
        tap(page, "More: Player 1: Carried")
        assert saved_entries(page) == {"player.1:carried": 2, "player.2:fled": True}
        wait_for_cache(page, lambda kept: "retired" not in kept)

        host.stop()
        page.reload()
        go_to_view(page, "lookup")
        expect(page.locator(".view")).to_contain_text("Burn the crates.")
        tap(page, "Understood")
        tap(page, "Discard")
        expect(page.locator(".notice")).to_have_count(0)
        tap(page, "Undo")
        assert saved_entries(page)["player.2:fled"] is True
        page.goto(f"{host.url}site/raid")
        assert page.url.endswith("/raid/")
        expect(page.locator("#rules-aim")).to_contain_text("Burn the crates.")


def test_one_visit_keeps_the_site_and_that_scenarios_pdfs_beside_another_site(browser, tmp_path):
    scenarios = [scenario_of(tmp_path, RAID), scenario_of(tmp_path, RAID, "other")]
    pdfs = {one.id: {"rules": b"%PDF stand-in"} for one in scenarios}
    save_folder(tmp_path / "ours", site_files(scenarios, handouts=pdfs), ["site"])
    build(tmp_path / "theirs", [scenario_of(tmp_path, EDITED)])
    host = Host(tmp_path)
    with watched_phone(browser) as page:
        page.goto(f"{host.url}ours/raid/index.html")
        wait_for_cache(page, lambda kept: "raid/rules.pdf" in kept)
        assert "other/rules.pdf" not in page.evaluate(KEPT)
        page.goto(f"{host.url}theirs/")
        wait_until_kept(page)

        host.stop()
        page.goto(f"{host.url}ours/")
        page.get_by_role("searchbox").fill("carry")
        expect(page.get_by_role("link", name="Aim")).to_have_count(2)
        page.goto(f"{host.url}ours/other/setup.html")
        expect(page.locator("[data-glance=crates]")).to_be_visible()
        fetched = page.evaluate("async () => (await fetch('../raid/rules.pdf')).text()")
        assert fetched == "%PDF stand-in"


# Each page, with each script and PDF, as the phone now gives them.
EDITION = """async (paths) => {
  const text = async (address) => (await fetch(address)).text();
  const held = {};
  for (const path of paths) {
    const address = new URL(`../${path}`, location.href);
    held[path] = await text(address);
    const links = held[path].matchAll(/src="([^"]*)"/g);
    for (const [, link] of links) {
      if (!(await fetch(new URL(link, address))).ok) throw new Error(link);
    }
  }
  return held;
}"""


CHANGING = ["edition.json", "index.html", "search.js", "raid/data.js", "raid/rules.pdf"]
CHANGING += [f"raid/{name}.html" for name in ("index", "setup", "play")]


@pytest.mark.parametrize(
    ("mishap", "paths"),
    [
        ("hang", CHANGING),
        ("drop", CHANGING),
        ("404", ["edition.json", "raid/play.html"]),
        ("stale", ["raid/data.js", "raid/play.html"]),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_an_edition_is_swapped_whole_or_not_at_all(browser, host, tmp_path, mishap, paths):
    old = publish(tmp_path, RAID, patience_ms=300)
    with watched_phone(browser) as page:
        page.goto(f"{host.url}site/raid/play.html#seed=a&players=2&view=lookup")
        wait_until_kept(page)
        wait_for_cache(page, lambda kept: kept.count(".pdf") == 2)
        # Each file in turn is the only one of its edition that does not arrive.
        pages = CHANGING[1:]
        for number, path in enumerate(paths):
            text = EDITED.replace("Raid", f"Raid {number}")
            new = publish(tmp_path, text, b"%%PDF %d" % number, patience_ms=300)
            assert {one for one in new if new[one] != old[one]} == set(CHANGING)
            host.mishaps.clear()
            host.mishaps[f"/site/{path}"] = old[path] if mishap == "stale" else mishap
            host.asked.clear()
            page.reload()
            expect(page.locator(".view")).to_contain_text("Carry off the crates.")
            while f"/site/{path}" not in host.asked:
                page.wait_for_timeout(20)
            assert page.evaluate(EDITION, pages) == {one: old[one].decode() for one in pages}

        host.mishaps.clear()
        reload_until(page, "Burn")
        assert not [path for path in host.asked if "assets" in path or "cards" in path]
        host.stop()
        page.reload()
        assert page.evaluate(EDITION, pages) == {one: new[one].decode() for one in pages}
        assert page.evaluate("async () => (await fetch('cards.pdf')).text()") == "%PDF unchanged"


def test_the_site_installs_asks_to_keep_its_storage_and_says_when_it_is_ready(
    browser, host, tmp_path
):
    publish(tmp_path, RAID)
    host.mishaps["/site/search.js"] = "drop"
    with watched_phone(browser) as page:
        page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
        page.goto(f"{host.url}site/raid/play.html")
        page.wait_for_function("async () => !(await navigator.serviceWorker.getRegistration())")
        expect(page.locator("#offline")).to_have_text("Not yet stored for use offline.")
        host.mishaps.clear()
        while "ready" not in page.locator("#offline").inner_text():
            page.reload()
            page.wait_for_timeout(1000)
        assert page.evaluate("window.asked")
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        manifest = json.loads(found["data"])
        assert (found["errors"], manifest["display"]) == ([], "standalone")
        host.stop()
        size = "async (at) => (await createImageBitmap(await (await fetch(at)).blob())).width"
        assert [page.evaluate(size, f"../{icon['src']}") for icon in manifest["icons"]] == [
            192,
            512,
        ]
        page.goto(found["manifest"]["startUrl"])
        expect(page.locator(".card")).to_be_visible()
