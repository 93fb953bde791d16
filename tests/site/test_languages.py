"""A translated site has no English, and is searched in its own language's ways."""

import pytest
from playwright.sync_api import expect

from skirmishpress.load.scenario import load_scenario
from tests.languages.support import SAMPLES, leaks, own_words
from tests.site.support import Host, build, go_to_view, tap
from tests.site.test_random_taps import TAPPER
from tests.site.test_search import search

# All that is ever put on the page, with what only a screen reader is told.
LISTENER = """
window.heard = new Set();
new MutationObserver(() => {
  for (const one of document.querySelectorAll("title, body *")) {
    if (!one.matches("style, noscript")) one.childNodes.forEach((node) => heard.add(node.data));
    for (const name of ["aria-label", "title", "alt", "placeholder"])
      heard.add(one.getAttribute(name));
  }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    host = Host(build(tmp_path_factory.mktemp("site"), list(map(load_scenario, SAMPLES.values()))))
    yield host.url
    host.stop()


@pytest.mark.parametrize("language", SAMPLES)
def test_no_screen_has_english(phone, translated, language):
    def heard():
        assert phone.evaluate("document.documentElement.lang") == language
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360
        assert phone.locator(".bar").bounding_box()["height"] < 60
        return phone.evaluate("[...heard].join(' ')")

    phone.add_init_script(f"const SEED = 7;{TAPPER};{LISTENER}")
    phone.goto(f"{translated}{language}/index.html")
    shown = [heard()]
    phone.goto(f"{translated}{language}/setup.html#seed=7&players=2")
    expect(phone.locator("#app svg").first).to_be_attached()
    shown.append(heard())
    phone.goto(f"{translated}{language}/play.html#seed=7&players=2&view=round")
    phone.evaluate("tapAtRandom(60)")
    for view in ("setup", "round", "tally", "lookup", "score"):
        go_to_view(phone, view)
        shown.append(heard())
    # The tapper's own names, and a saved game's month, which is in the phone's language.
    months = "jan feb mar apr may jun jul aug sep oct nov dec am pm"
    typed = {"ilsa", "no", "null", "łowcy", *months.split()}
    assert leaks(" ".join(shown), language, own_words(language) | typed) == set()


def test_look_up_knows_the_languages_forms(phone, translated):
    phone.goto(f"{translated}es/play.html#seed=7&players=2&view=lookup")
    phone.get_by_role("searchbox").fill("retrocedieron")
    expect(phone.locator("mark").first).to_have_text("retroceden")


def test_the_phone_rolls_german_dice(phone, translated):
    phone.goto(f"{translated}de/play.html#seed=7&players=2&view=round")
    tap(phone.locator(".view"), "Würfeln: Fund")
    expect(phone.locator("#sheet")).to_contain_text("Oder eigenen Wurf mit W6 eingeben")


@pytest.mark.parametrize(
    ("words", "language", "marked"),
    [
        ("Sprengfalle halbiere", "de", "sprengfallen"),
        ("verteidigungswuerfe", "de", "verteidigungswürfe"),
        ("Reichweiten", "de", "bewegungsreichweite"),
        ("anschliessend", "de", "anschließend"),
        ("retroceder", "es", "retroceden"),
        ("espias", "es", "espía"),
        ("enceinte", "fr", "l’enceinte"),
        ("capturer", "fr", "capturées"),
        ("capturee figurine", "fr", "capturées"),
    ],
)
def test_a_word_is_found_in_its_languages_forms(page, translated, words, language, marked):
    card = search(page, translated, words)
    expect(card).to_have_attribute("data-id", language)
    assert marked in " ".join(card.locator("mark").all_inner_texts()).lower()
