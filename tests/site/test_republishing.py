"""What a phone keeps, and what becomes of it when the site is published again."""

from playwright.sync_api import expect

from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.site.folder import write_site
from skirmishpress.render.site.pages import site_files
from tests.drafts import write
from tests.site.support import (
    Host,
    build,
    go_to_view,
    saved_entries,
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


def scenario(folder, text, name="raid"):
    return load_scenario(write(folder, text, f"{name}.yaml"))


def wait_for_cache(page, holds):
    for _ in range(600):
        if holds(page.evaluate(KEPT)):
            return
        page.wait_for_timeout(50)
    raise AssertionError(page.evaluate(KEPT))


def test_a_republished_site_replaces_the_kept_one_and_loses_no_entry(browser, tmp_path):
    folder, host = tmp_path / "site", Host(tmp_path)
    build(folder, [scenario(tmp_path, RAID), scenario(tmp_path, RAID, "retired")])
    link = f"{host.url}site/raid/play.html#seed=a&players=2"
    with watched_phone(browser) as page:
        page.goto(f"{link}&view=tally")
        wait_until_kept(page)
        tap(page, "More: Player 1: Carried")
        tap(page, "Player 2: Fled", "switch")

        build(folder, [scenario(tmp_path, EDITED)])
        page.reload()
        expect(page.locator(".notice")).to_contain_text(["setup is no longer", "1 saved entry"])
        expect(page.locator(".scoreboard strong")).to_have_text(["1", "0"])
        tap(page, "More: Player 1: Carried")
        assert saved_entries(page) == {"player.1:carried": 2, "player.2:fled": True}
        wait_for_cache(page, lambda kept: "retired" not in kept)

        host.stop()
        page.reload()
        go_to_view(page, "lookup")
        expect(page.locator(".lookup")).to_contain_text("Burn the crates.")
        tap(page, "Understood")
        tap(page, "Discard")
        expect(page.locator(".notice")).to_have_count(0)
        tap(page, "Undo")
        assert saved_entries(page)["player.2:fled"] is True
        page.goto(f"{host.url}site/raid/")
        expect(page.locator("#rules-aim")).to_contain_text("Burn the crates.")


def test_one_visit_keeps_the_site_and_that_scenarios_pdfs_beside_another_site(browser, tmp_path):
    scenarios = [scenario(tmp_path, RAID), scenario(tmp_path, RAID, "other")]
    pdfs = {one.id: {"rules": b"%PDF stand-in"} for one in scenarios}
    write_site(site_files(scenarios, handouts=pdfs), tmp_path / "ours")
    build(tmp_path / "theirs", [scenario(tmp_path, EDITED)])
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
        expect(page.locator(".hits a")).to_have_count(2)
        page.goto(f"{host.url}ours/other/setup.html")
        expect(page.locator("[data-glance=crates]")).to_be_visible()
        fetched = page.evaluate("async () => (await fetch('../raid/rules.pdf')).text()")
        assert fetched == "%PDF stand-in"
