"""No English is left in what a translated scenario prints or exports."""

import re
from html import unescape
from pathlib import Path
from shutil import copy

import pytest
from pypdf import PdfReader

from skirmishpress.load.labels import TRANSLATIONS
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.book import book_document
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.pdf.document import Deck
from skirmishpress.render.print_options import PrintOptions
from tests.command import run
from tests.drafts import write
from tests.languages.support import SAMPLES, leaks, own_words, words_in
from tests.paper import text
from tests.render.test_every_key import SIEGE

NIGHT = "tables: [{scenario: de, players: [Rot, Blau], results: {Rot: Sieg, Blau: Niederlage}}]"


def shown(html):
    """With what only a screen reader, a footer or a form field's tip shows."""
    html = re.sub(r"(?s)<(style|script)\b.*?</\1>", " ", html)
    named = "title|alt|aria-label|placeholder|data-(?:footer|key|outline|page|side|remake)"
    attributes = re.findall(rf' (?:{named})="([^"]*)"', html)
    return unescape(" ".join([re.sub("<[^>]*>", " ", html), *attributes]))


def on_paper(loaded, **options):
    documents = handout_documents(loaded, Path(), PrintOptions(**options), seed="7").values()
    return " ".join(
        shown(part.cards[0].front + part.cards[0].back if isinstance(part, Deck) else part.body)
        for document in documents
        for part in document.parts()
    )


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_handouts_have_no_english(language):
    printed = on_paper(load_scenario(SAMPLES[language]))
    assert leaks(printed, language, own_words(language)) == set()
    assert len(words_in(printed)) > 150


@pytest.mark.parametrize("base", [SIEGE, bundled_scenarios()["marsh-wifes-larder"]])
def test_a_scenario_with_every_key_has_only_its_authors_english(tmp_path, base):
    loaded = load_scenario(write(tmp_path, f"extends: {base}\nlanguage: es"))
    source = " ".join(file.read_text(encoding="utf-8") for file in loaded.files)
    typed = words_in(source.replace("\\n", " "))
    assert leaks(on_paper(loaded) + on_paper(loaded, as_written=True), "es", typed) == set()


def test_a_leak_is_noticed(tmp_path):
    english = load_scenario(write(tmp_path, f"extends: {SAMPLES['de']}\nlanguage: en"))
    assert leaks(on_paper(english), "de", own_words("de")) > {"north", "round", "win", "player"}


def test_a_campaigns_pages_are_in_its_scenarios_language(tmp_path):
    copy(SAMPLES["de"], tmp_path)
    campaign = "title: Uferkrieg\nseed: '7'\nplayers: [Rot, Blau, Grün]\nscenarios: [de]"
    write(tmp_path, campaign + "\nhouse_rules: {schluss: Feierabend.}", "campaign.yaml")
    write(tmp_path, f"{NIGHT}\nbyes: Grün", "nights/1.yaml")
    night = write(tmp_path, "tables: [{scenario: de, players: [Rot, Grün]}]", "nights/2.yaml")
    out = tmp_path / "out"
    for verb, source in (("standings", tmp_path), ("night", night), ("site", tmp_path)):
        run(verb, source, "--out", out)
    pages = [file.read_text(encoding="utf-8") for file in out.rglob("*.html")]
    assert len(pages) >= 10
    assert all(re.search('<html[^>]* lang="de"', page) for page in pages)
    own = own_words("de") | words_in("Uferkrieg Rot Blau Grün Schluss Feierabend")
    assert leaks(" ".join(map(shown, pages)), "de", own) == set()

    pack = out / "nights/2.pdf"
    assert PdfReader(pack).root_object["/Lang"] == "de"
    printed = text(out / "site/de/rules.pdf")
    for words in ("2W6", "W3 + 2 Kisten", "4 oder weniger", "4,6″", "+12.000", "geborgen von dir"):
        assert words in printed
    assert re.search("[a-zäöü]{4}- ?[a-zäöü]{4}", printed), "no word is hyphenated"


def test_each_scenario_of_a_book_keeps_its_language(tmp_path):
    scenarios = [load_scenario(SAMPLES[one]) for one in ("fr", "de")]
    book = book_document(scenarios, tmp_path, PrintOptions(), title="", booklet=False)
    body = "".join(part.body for part in book.parts())
    assert re.findall('class="sheet rules[^>]* lang="(..)"', body) == ["fr", "de"]


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_an_export_has_no_english_and_imports_again(tmp_path, language):
    sample, own = load_scenario(SAMPLES[language]).scenario, own_words(language)
    for kind in ("markdown", "csv", "foundry"):
        run("export", SAMPLES[language], "--to", kind, "--out", tmp_path)
    (post,) = tmp_path.rglob(f"{language}.md")
    said = re.sub(r"\]\(.*?\)|<br>", " ", post.read_text(encoding="utf-8"))
    assert leaks(said, language, own) == set()

    for key, table in sample.tables.items():
        for file in (*tmp_path.rglob(f"{key}.csv"), *tmp_path.rglob(f"{key}.json"), post):
            again = load_scenario(write(tmp_path, run("import", file).stdout)).scenario
            assert again.credit == sample.credit
            rows = [(totals.spans, row.title, row.house) for totals, row in table.rows.items()]
            assert (table.roll.tree, rows) in [
                (one.roll.tree, [(k.spans, row.title, row.house) for k, row in one.rows.items()])
                for one in again.tables.values()
            ], file


def test_a_slip_is_copied_in_its_own_words(tmp_path):
    copy(SAMPLES["fr"], tmp_path)
    battle = """
        scenario: fr
        record: {Trésor emporté par: personne}
        players:
          - {name: Aude, role: Défenseur, record: {Reliques: 2, Total Écus: 15}}
          - {name: Bruno, role: Assaillant, record: {Reliques: 0, Résultat: Défaite}}
    """
    said = run("score", write(tmp_path, battle, "battle.yaml")).stdout
    assert "Aude: Victoire, 2 points" in said
    assert "Bruno: Défaite, 0 point\n" in said


def test_a_battle_that_was_copied_from_an_english_slip_still_opens(tmp_path):
    write(tmp_path, "language: de", "mine/game.yaml")
    scenario = """
        title: Lauf
        game: mine
        record: {ziel: {per: player, values: yes/no}}
        rewards: {ziel: {text: Ziel, gain: ruhm, amount: 2, if: ziel}}
    """
    write(tmp_path, scenario, "lauf.yaml")
    battle = """
        scenario: lauf
        players:
          - {name: A, record: {ziel: ja, Total Ruhm: 2}}
          - {name: B, record: {ziel: no, Ruhm gesamt: 0}}
    """
    assert "A\n  Ruhm +2" in run("score", write(tmp_path, battle, "battle.yaml")).stdout
