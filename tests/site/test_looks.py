"""A game's own look on the site."""

import pytest

from skirmishpress.model.findings import InputError
from tests.drafts import report, write
from tests.site.support import build, loaded, scenario_of, wait_until_kept, watched_phone

RAID = "title: Raid\ngame: game.yaml\nrules: {run: Run away.}\n"
COLOURS = ":root { --paper: #ffeedd; --dark-paper: #112233 }"
PAPER = "getComputedStyle(document.body).backgroundColor"
FONTS = "document.fonts.ready.then((all) => [...all].map((one) => `${one.family} ${one.status}`))"
ORNAMENT = """() => {
  const layers = getComputedStyle(document.querySelector(".masthead")).backgroundImage;
  const sources = [...layers.matchAll(/url\\("(.*?)"\\)/g)].map((found) => found[1]);
  return Promise.all(sources.map((src) => Object.assign(new Image(), {src}).decode()));
}"""


def raid_with(folder, css):
    write(folder, "title: Lanterns\nstyle: {site: look.css}\n", "game.yaml")
    write(folder, css, "look.css")
    return scenario_of(folder, RAID)


def test_a_look_colours_its_own_games_pages_in_light_and_dark_but_not_in_print(phone, tmp_path):
    raid = raid_with(tmp_path, COLOURS)
    alone = build(tmp_path / "alone", [raid])
    mixed = build(tmp_path / "mixed", [raid, loaded("awkward")])
    own = [alone / "index.html", *(mixed / "raid").glob("*.html")]
    assert len(own) == 4
    for page in (*own, mixed / "index.html", mixed / "awkward" / "index.html"):
        phone.goto(page.as_uri())
        for scheme, colour in (("light", "rgb(255, 238, 221)"), ("dark", "rgb(17, 34, 51)")):
            phone.emulate_media(color_scheme=scheme)
            assert (phone.evaluate(PAPER) == colour) == (page in own)
    phone.goto(own[0].as_uri())
    phone.emulate_media(media="print")
    assert phone.evaluate(PAPER) == "rgb(255, 255, 255)"


def test_a_looks_font_and_ornament_work_from_a_folder_and_offline(browser, host, tmp_path):
    build(tmp_path / "site", [loaded("eel-weirs")])
    assert list(tmp_path.glob("site/assets/looks/*-OFL.txt"))
    with watched_phone(browser) as page:
        page.goto(f"{host.url}site/")
        wait_until_kept(page)
        host.stop()
        for site in (f"{host.url}site", (tmp_path / "site").as_uri()):
            page.goto(f"{site}/eel-weirs/play.html#seed=a&players=2")
            assert "Fenlight Display loaded" in [
                one.replace('"', "") for one in page.evaluate(FONTS)
            ]
            assert len(page.evaluate(ORNAMENT)) == 2


def test_a_look_publishes_no_file_from_outside_its_games_folder(tmp_path):
    write(tmp_path, "private", "notes.ttf")
    raid = raid_with(tmp_path / "game", "\n@font-face { src: url(../notes.ttf) }")
    with pytest.raises(InputError) as refusal:
        build(tmp_path / "site", [raid])
    (finding,) = refusal.value.findings
    assert (finding.code, finding.place.file.name, finding.place.line) == (
        "stylesheet",
        "look.css",
        2,
    )


@pytest.mark.parametrize("key", ["stylesheet", "colour", "site"])
def test_check_names_a_stylesheet_that_is_not_there(tmp_path, key):
    findings = report(tmp_path, RAID, {"game.yaml": f"style: {{{key}: look.css}}\n"}).findings
    assert [one.message for one in findings if one.code == "missing-file"] == [
        "'look.css' is not there."
    ]
