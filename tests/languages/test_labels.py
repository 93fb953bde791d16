"""Each translation is whole, and fits any game's nouns."""

import re

import pytest
import yaml

from skirmishpress.folders import TEMPLATES
from skirmishpress.load.labels import TRANSLATIONS, Labels, default_labels
from skirmishpress.model.game import Game
from skirmishpress.render.markdown import typeset
from tests.drafts import expect, sound

FOLDER = TEMPLATES / "labels"
# These can go in any label, and be left out of any.
NOUN = r"(?i:players?|models?|points?)"
GENDERED = {
    "de": r"der|die|das|de[mns]|(?:k?ein|jed|dies)e?[mnrs]?|dein(?:e[mnrs])?",
    "es": r"el|l[ao]s?|del|al|un[ao]?s?|tod[ao]s|est[aeo]s?|primera?",
    "fr": r"l[ae]|du|de|au|une?|tou(?:te)?s?|ce(?:tte)?|premi(?:er|ère)",
}


def read(file):
    return yaml.load(file.read_bytes(), Loader=yaml.BaseLoader) if file.exists() else {}


def slots(text):
    """Those of each form. A singular may spell its {n} out."""
    forms = [set(re.findall(rf"\{{(?!{NOUN}\}})(\w+)\}}", form)) for form in text.split("|")]
    assert forms[0] | {"n"} == forms[-1] | {"n"}, text
    return forms[-1]


def test_every_folder_is_a_language_that_is_offered():
    assert sorted(one.name for one in FOLDER.iterdir() if one.is_dir()) == sorted(TRANSLATIONS)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_language_has_the_same_keys_and_slots_as_english(language):
    names = {file.name for folder in (FOLDER, FOLDER / language) for file in folder.glob("*.yaml")}
    for name in names:
        english, translated = read(FOLDER / name), read(FOLDER / language / name)
        assert translated.keys() == english.keys(), name
        for key, text in translated.items():
            assert slots(text) == slots(english[key]), key
            # Only there is a label given the number that chooses its form.
            assert "|" not in text or "|" in english[key] or "n" in slots(text), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_word_has_to_agree_with_a_games_noun(language):
    agreeing = rf"(?i)\b(?:{GENDERED[language]}) \{{(?:{NOUN}|piece|member|thing|role|zone)\}}"
    assert [text for text in default_labels(language).values() if re.search(agreeing, text)] == []


@pytest.mark.parametrize(
    ("language", "none", "many", "listed"),
    [
        ("en", "0 points", "−12,345", "Ana, Eva and Inés"),
        ("de-AT", "0 Punkte", "−12.345", "Ana, Eva und Inés"),
        ("ES", "0 puntos", "−12\u00a0345", "Ana, Eva e Inés"),
        ("fr", "0 point", "−12\u00a0345", "Ana, Eva et Inés"),
        ("it", "0 points", "−12,345", "Ana, Eva and Inés"),
    ],
)
def test_plurals_numbers_and_lists(language, none, many, listed):
    say = Labels(Game(language=language))
    assert (say("points_scored", n=0), say.number(-12345)) == (none, many)
    assert say.listed(["Ana", "Eva", "Inés"]) == listed


@pytest.mark.parametrize(
    ("last", "joint", "said"),
    [("8", "or", "u"), ("Oro", "or", "u"), ("110", "or", "o"), ("Hierro", "and", "y")],
)
def test_a_spanish_joint_goes_by_the_next_sound(last, joint, said):
    assert Labels(Game(language="es")).listed(["7", last], joint) == f"7 {said} {last}"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('„Ladung 7“ liegt 6" weit, „Stufe 2" auch', "„Ladung 7“ liegt 6″ weit, „Stufe 2“ auch"),
        ('„Geh 6" weit“', "„Geh 6″ weit“"),
        ("Il dit : « Halte ! »", "Il dit\u00a0: «\u00a0Halte\u00a0!\u00a0»"),
    ],
)
def test_a_languages_own_quotes_and_spaces_are_kept(typed, printed):
    assert typeset(typed) == printed


def test_a_games_own_nouns_and_labels_stand_and_the_rest_is_translated(tmp_path):
    game = """
        language: de
        nouns: {player: {one: Bande, many: Banden}, model: model}
        labels: {victory: Triumph, map_letter_north: N}  # <- unknown-key
    """
    expect(tmp_path, "game: mine\nrules: {los: Los.}", {"mine/game.yaml": game})
    say = Labels(sound(tmp_path, "game: mine\nrules: {los: Los.}").game)
    said = say("player_count", n=2), say("model_heading"), say("victory"), say("rewards")
    assert said == ("2 Banden", "Modell", "Triumph", "Belohnungen")


@pytest.mark.parametrize(
    ("games", "own", "victory"),
    [("de", "fr", "Victoire"), ("de", "de-CH", "Triumph"), ("", "de", "Triumph")],
)
def test_a_scenarios_language_comes_before_its_games(tmp_path, games, own, victory):
    game = "labels: {victory: Triumph}" + f"\nlanguage: {games}" * bool(games)
    scenario = f"game: mine\nlanguage: {own}\nrules: {{los: Los.}}"
    say = Labels(sound(tmp_path, scenario, {"mine/game.yaml": game}).game)
    assert (say.language, say("victory")) == (own, victory)


def test_a_language_is_a_tag(tmp_path):
    expect(tmp_path, "language: Deutsch  # <- value\nrules: {los: Los.}")
