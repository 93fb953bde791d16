"""Every page of a site of every scenario, as a phone shows it."""

import gzip
import posixpath
import re
from functools import cache
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.paper import text
from tests.site.support import AXE, FILES, VIEWS, build, loaded, scenario_of, tap, watched_phone

AUDIT = """async () => {
  const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
  return violations.map((fault) => `${fault.id}: ${fault.nodes[0].html.slice(0, 200)}`);
}"""
# A cell that is squeezed to a letter or two causes no scrolling, and axe does not mind it.
SQUEEZED = """[...document.querySelectorAll("td, .prose, .box-title")]
  .filter((cell) => cell.innerText.length > 20 && cell.offsetWidth && cell.offsetWidth < 70)
  .map((cell) => cell.textContent)"""
CUT_MENUS = """(menus) => menus.filter((menu) => {
  const width = menu.offsetWidth;
  menu.style = "width: auto; max-width: none; flex: none";
  return menu.offsetWidth > width;
}).map((menu) => menu.ariaLabel)"""
OUT_OF_REACH = """(all) => all.filter((one) => {
  const {left, right, top, bottom} = one.getBoundingClientRect();
  const at = (x) => document.elementFromPoint(x, (top + bottom) / 2);
  return !one.contains(at(left + 2)) || !one.contains(at(right - 2));
}).map((one) => one.outerHTML)"""
# The audit is slow. These have each game's look, in each scheme.
AUDITED = {
    "archeo-rush": "light",
    "transport": "dark",
    "drowned-fair": "light",
    "eel-weirs": "dark",
    "awkward": "dark",
}
LINKS = "[...document.querySelectorAll('a[href]')].map((link) => link.href)"


@pytest.fixture(scope="module")
def auditor(browser):
    with watched_phone(browser, service_workers="block") as page:
        yield page


@cache
def ids_in(file):
    return set(map(unescape, re.findall(r' id="([^"]*)"', file.read_text(encoding="utf-8"))))


def broken_links(addresses, site, site_folder):
    """A fragment with a setup in it is the scripts' to read; any other must be an id."""
    for address in addresses:
        if address.startswith(site):
            parts = urlsplit(address.removeprefix(site))
            file, anchor = site_folder / unquote(parts.path), unquote(parts.fragment)
            if not file.is_file() or (anchor and "=" not in anchor and anchor not in ids_in(file)):
                yield address


def audit(page, site, site_folder, *, with_axe=True):
    if with_axe and not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # A phone widens its viewport to fit what overflows, so the width itself is the test.
    assert page.evaluate("document.documentElement.scrollWidth") == 360, page.url
    assert page.evaluate(SQUEEZED) == [], page.url
    if with_axe:
        assert page.evaluate(AUDIT) == [], page.url
    assert list(broken_links(page.evaluate(LINKS), site, site_folder)) == []
    assert page.evaluate("window.injected") is None
    faults, page.faults[:] = [*page.faults], []
    assert faults == []


# A variant has the pages of its base.
@pytest.mark.parametrize(
    "name", [name for name in FILES if "\nextends:" not in FILES[name].read_text(encoding="utf-8")]
)
def test_every_page_and_view_is_sound(auditor, site, site_folder, name):
    page, scenario = auditor, loaded(name).scenario
    page.emulate_media(color_scheme=AUDITED.get(name, "light"))
    page.goto(f"{site}{name}/index.html")
    audit(page, site, site_folder, with_axe=name in AUDITED)
    link = f"#seed=audit&players={scenario.player_counts[-1]}"
    page.goto(f"{site}{name}/setup.html{link}")
    expect(page.locator("figure.map")).to_have_count(1 if scenario.board else 0)
    audit(page, site, site_folder, with_axe=name in AUDITED)
    for view in VIEWS:
        page.goto(f"{site}{name}/play.html{link}&view={view}")
        expect(page.locator(f".view[data-key={view}]")).to_be_attached()
        audit(page, site, site_folder, with_axe=name in AUDITED)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_index_and_what_opens_over_a_page_are_sound(auditor, site, site_folder, scheme):
    page = auditor
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{site}index.html")
    page.get_by_role("searchbox").fill("round")
    expect(page.locator(".hits mark").first).to_be_visible()
    audit(page, site, site_folder)
    page.goto(f"{site}awkward/play.html#seed={scheme}&players=2&view=lookup")
    page.get_by_role("button", name="Roll: Omen").first.tap()
    tap(page, "Roll")
    audit(page, site, site_folder)
    page.goto(f"{site}awkward/play.html#seed=%")
    expect(page.get_by_role("alert")).to_be_visible()
    audit(page, site, site_folder)


def test_an_as_written_site_is_sound_and_has_no_house_text(auditor, host, tmp_path):
    folder = build(tmp_path, [loaded("monty")], as_written=True)
    ruling = loaded("monty").scenario.rules["control"].rulings["afresh"]
    texts = [file.read_text(encoding="utf-8") for file in folder.rglob("*.[hj][ts]*")]
    assert not any(ruling.text in one for one in texts)
    auditor.goto(f"{host.url}monty/index.html")
    expect(auditor.locator("#rules-control")).to_contain_text(ruling.house)
    audit(auditor, host.url, folder)


def test_a_scenario_page_is_under_250_kb_with_all_its_fonts(site_folder):
    fonts = sum(file.stat().st_size for file in site_folder.rglob("*.woff2"))
    for name in FILES:
        html = (site_folder / name / "index.html").read_text(encoding="utf-8")
        paths = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"?]+)', html)
        files = [site_folder / posixpath.normpath(f"{name}/{path}") for path in paths]
        assert len(files) > 5
        assert len(html.encode()) + fonts + sum(file.stat().st_size for file in files) < 250_000


def test_the_play_page_is_under_170_kb_with_gzip_and_its_map(site_folder):
    fonts = list(site_folder.glob("assets/fonts/*.woff2"))
    for name in FILES:
        page = site_folder / name / "play.html"
        paths = re.findall(
            r'(?:<link[^>]* href|<script[^>]* src|data-maps)="([^"?]+)',
            page.read_text(encoding="utf-8"),
        )
        files = [
            page,
            *fonts,
            *(site_folder / posixpath.normpath(f"{name}/{path}") for path in paths),
        ]
        for look in [file for file in files if file.parent.name == "looks"]:
            named = re.findall(r'url\("(.+?)"', look.read_text(encoding="utf-8"))
            files += [look.with_name(asset) for asset in set(named)]
        assert len(files) > 20
        assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 170_000


def test_targets_menus_bars_and_wide_tables_fit_a_thumb_and_large_text(phone, site, host, tmp_path):
    def sizes(selector):
        script = "(all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight))"
        return phone.locator(f"{selector}:visible").evaluate_all(script)

    phone.goto(f"{site}archeo-rush/index.html")
    assert min(sizes("a.mark")) >= 44
    phone.goto(f"{site}archeo-rush/setup.html#seed=a&set.battlefield=sector_mechanicus&players=2")
    assert min(sizes("button.mark")) >= 44
    assert phone.locator("select:visible").evaluate_all(CUT_MENUS) == []
    phone.goto(f"{site}archeo-rush/play.html#seed=a&players=2")
    for size in ("130%", "200%"):
        phone.evaluate("(size) => document.documentElement.style.fontSize = size", size)
        assert phone.locator(".bar :is(a:not(.skip), button)").evaluate_all(OUT_OF_REACH) == []

    row = "|".join(["", *(f"Heading{n}" for n in range(9)), ""])
    table = "\\n".join([row, "|-" * 9 + "|", row])
    build(
        tmp_path,
        [scenario_of(tmp_path, f'title: Raid\nrules:\n  wide: {{phase: move, text: "{table}"}}')],
    )
    for address in ("index.html", "play.html#seed=a&players=2"):
        phone.goto(f"{host.url}raid/{address}")
        assert phone.get_by_role("columnheader").first.bounding_box()["height"] < 50
        assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_the_index_filters_and_searches(phone, site):
    phone.goto(f"{site}index.html")
    shown = phone.locator(".card:visible")
    expect(shown).to_have_count(len(FILES))
    phone.get_by_role("radio", name="3", exact=True).check()
    phone.get_by_role("radio", name="Hybrid").check()
    scenarios = {name: loaded(name).scenario for name in FILES}
    assert shown.evaluate_all("(cards) => cards.map((card) => card.dataset.id)") == [
        name for name, one in scenarios.items() if 3 in one.players and "hybrid" in one.battlefields
    ]
    phone.get_by_role("searchbox").fill("no such words")
    expect(phone.get_by_role("status")).to_have_text("No scenario matches.")
    phone.get_by_role("searchbox").fill("FIST hide")
    tap(phone.locator(".card[data-id=monty]"), "Lots", "link")
    expect(phone.locator("#rules-lots")).to_be_in_viewport()


def test_a_term_and_a_house_mark_open_in_place(phone, site):
    scenario = loaded("monty").scenario
    phone.goto(f"{site}monty/index.html")
    phone.locator("#profiles-container a.ref-terms").tap()
    expect(phone.get_by_role("dialog", name="Demolition")).to_contain_text("wound")
    tap(phone, "Close")
    phone.locator("#rules-control a.mark").tap()
    expect(phone.get_by_role("dialog")).to_contain_text(
        scenario.rules["control"].rulings["afresh"].house
    )
    assert phone.url.endswith("index.html")


def test_rules_read_without_javascript_and_print_whole(browser, site_folder, tmp_path):
    with watched_phone(browser, java_script_enabled=False) as page:
        page.goto((site_folder / "index.html").as_uri())
        tap(page, "Rules: The Monty", "link")
        expect(page.locator("figure.map > svg")).to_be_visible()
        expect(page.get_by_role("contentinfo")).to_contain_text("Killer Shrike")
        page.pdf(path=tmp_path / "printed.pdf", format="A4")
    printed = text(tmp_path / "printed.pdf")
    assert all(rule.title in printed for rule in loaded("monty").scenario.rules.values())
    assert "Roll a new setup" not in printed


def test_the_theme_can_be_chosen_and_is_remembered(phone, site):
    def paper():
        return phone.evaluate("getComputedStyle(document.body).backgroundColor")

    phone.goto(f"{site}looting/index.html")
    light = paper()
    tap(phone, "Dark theme")
    phone.goto(f"{site}monty/index.html")
    assert paper() != light
    tap(phone, "Dark theme")
    assert paper() == light
