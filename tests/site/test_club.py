"""A campaign's site, and the way from a night's QR code back to the standings."""

import re

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.campaign.support import CAMPAIGN, FIRST, RAID, club, edit, standings
from tests.command import run
from tests.site.support import AXE, Host, count_as_none, downloaded, go_to_view, tap, type_in

ODD = "<b>Žižka</b> & Co"
SECOND = f"""\
notice: The door code is 4711.
tables: [{{scenario: raid, players: [Reds, Blues, "{ODD}"]}}]
"""
REFEREE = "rules: {aim: Take the loot., twist: {for: referee, text: The loot is cursed.}}"


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    host = Host(folder / "out" / "site")
    campaign = (
        CAMPAIGN.replace("Greys", f'Greys, "{ODD}"') + f"url: {host.url}\nrosters: Reds.csv\n"
    )
    files = {
        "Reds.csv": "Name,Cost\nMethuselah,8765",
        "raid.yaml": RAID.replace("rules: {aim: Take the loot.}", REFEREE),
    }
    club(folder, campaign + "house_rules: {late: Stop at ten.}", FIRST, SECOND, **files)
    run("site", folder, "--out", folder / "out")
    yield folder, host.url
    host.stop()


def test_the_site_has_no_roster_notice_or_referees_entry(published):
    files = (file for file in (published[0] / "out/site").rglob("*") if file.is_file())
    whole = b"".join(file.read_bytes() for file in files if file.suffix in (".html", ".js"))
    assert b"Stop at ten." in whole
    assert re.findall(rb"Methuselah|\b8765\b|door code|cursed", whole) == []


def test_the_pages_lead_from_the_standings_to_a_player_and_a_game(published, phone):
    def is_accessible(address):
        phone.wait_for_url(published[1] + address)
        phone.add_script_tag(path=AXE)
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360
        assert [one["id"] for one in phone.evaluate("axe.run()")["violations"]] == []

    phone.goto(published[1])
    expect(phone.get_by_role("heading", level=1)).to_have_text("The Long War")
    names = phone.locator(".league th[scope=row]")
    expect(names).to_have_text(["Reds", "Greys", "Golds", "Greens", "Blues", ODD])
    is_accessible("")
    tap(names, "Blues", "link")
    expect(phone.get_by_role("img", name="Rank after each night: 5")).to_be_visible()
    expect(phone.locator(".outcome")).to_have_text(["Win, 4 points", "Loss, 1 point"])
    is_accessible("player-blues.html")
    tap(phone, "Night 2", "link")
    is_accessible("night-2.html")
    tap(phone, "Play: Night 2, Table 1", "link")
    go_to_view(phone, "tally")
    expect(phone.locator("#app")).to_contain_text(ODD)
    expect(phone.locator(".notice")).to_have_count(0)


def test_a_battle_saved_after_scanning_the_code_drops_into_the_campaign(published, phone):
    folder, night = published[0], published[0] / "nights/2.yaml"

    def scan(name, *flags):
        run("night", night, "--out", folder / "out", "--no-rules", *flags)
        with pypdfium2.PdfDocument(folder / "out/nights" / name) as document:
            sheet = next(one for one in document if "SCAN" in one.get_textpage().get_text_range())
            (code,) = zxingcpp.read_barcodes(sheet.render(scale=2).to_pil())
        phone.goto(code.text)

    scan("2.pdf")
    edit(night, "tables:", "absent: Blues\nlate: Golds\ntables:")
    scan("2.table-1.pdf", "--changed")
    go_to_view(phone, "score")
    type_in(phone, "Golds: Loot", "3")
    count_as_none(phone)
    file = downloaded(phone, "Save battle file", folder / "battles")
    assert "rating: 8765" in file.read_text(encoding="utf-8")
    rows = standings(folder)
    # Each is new to both of the others.
    assert (rows["Golds"]["won"], rows["Golds"]["gains"]) == (1, {"fame": 4})
    assert (rows[ODD]["lost"], rows["Blues"]["played"]) == (1, 1)
