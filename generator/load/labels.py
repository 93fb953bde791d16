"""The fixed words of the handouts and the site, in a game's language and with its own wording."""

import re
from functools import cache

import yaml

from ..folders import TEMPLATES
from ..model.entry import title_of
from ..model.game import Game, Noun, Nouns
from ..model.rebuild import with_fields
from ..model.scenario import Scenario

# Each is a folder of templates/labels/. English is in that folder itself.
TRANSLATIONS = ("de", "es", "fr")
# French puts a space inside these signs, and no line may break there.
SPACE_BEFORE_SIGN = re.compile(r"(?<=[\w)}″»]) (?=[:;!?](?![^\s.,|]))| (?=»(?!\w))|(?<!\w«)(?<=«) ")
# "y" and "o" change before their own sound: "Ana e Inés", "7 u 8".
_SPANISH_JOINTS = (("y", "e", "h?[ií](?![aeo])"), ("o", "u", r"h?[oó]|8|11\b"))


@cache
def default_labels(language: str = "en") -> dict[str, str]:
    """In English, for a language that has no translation."""
    is_translated = language in TRANSLATIONS
    files = sorted((TEMPLATES / "labels" / (language * is_translated)).glob("*.yaml"))
    loaded = (yaml.load(file.read_bytes(), Loader=yaml.CBaseLoader) for file in files)
    texts = {
        key: SPACE_BEFORE_SIGN.sub("\u00a0", text) for one in loaded for key, text in one.items()
    }
    return default_labels() | texts if is_translated else texts


def in_every_language(key: str) -> list[str]:
    return [default_labels(language)[key] for language in ("en", *TRANSLATIONS)]


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


class Labels:
    """`labels("page", n=2)`. The game's nouns fill {player}, {players}, {Player} and so on."""

    def __init__(self, game: Game) -> None:
        self.language, self._base = game.language, game.base_language
        self.texts = default_labels(self._base) | game.labels
        self.nouns: dict[str, str] = {}
        for key, noun in game.nouns:
            if noun == Nouns.model_fields[key].default:
                one, _, many = self.texts[f"noun_{key}"].partition("|")
                noun = Noun(one=one, many=many)
            for name, word in ((key, noun.one), (f"{key}s", noun.plural)):
                self.nouns |= {name: word, name.capitalize(): upper_first(word)}

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text. A label written `one|many` is chosen by the value `n`."""
        one, _, many = self.texts[key].partition("|")
        text = many if many and values.get("n") not in self.singular_counts else one
        fillers = self.nouns | values
        return re.sub(r"\{(\w+)\}", lambda slot: str(fillers.get(slot[1], slot[0])), text)

    @property
    def singular_counts(self) -> tuple[int, ...]:
        return (-1, 0, 1) if self._base == "fr" else (1,)

    def listed(self, items: list[str], joint: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        joined = self(f"list_{joint}", items=", ".join(items[:-1]), last=items[-1])
        head = joined.removesuffix(items[-1])
        if self._base == "es" and head != joined:
            for usual, other, sound in _SPANISH_JOINTS:
                if head.endswith(f" {usual} ") and re.match(sound, items[-1].lower()):
                    return f"{head[:-2]}{other} {items[-1]}"
        return joined

    def noun_in_sentence(self, key: str) -> str:
        """A label without its capital, except in German, whose nouns keep theirs."""
        return self(key) if self._base == "de" else self(key).lower()

    def number(self, value: int) -> str:
        digits = f"{value:,}" if abs(value) >= 10_000 else str(value)
        return digits.replace("-", "−").replace(",", self("thousands_mark"))

    def signed(self, value: int) -> str:
        return "+" * (value >= 0) + self.number(value)


def with_built_in_titles(scenario: Scenario, labels: Labels) -> Scenario:
    """These ids are ours, so a title that is made from one would be in English."""
    for section, key, field in (("record", "round", "label"), ("setup", "battlefield", "title")):
        entries, title = getattr(scenario, section), labels(f"name_{key}")
        if key in entries and not getattr(entries[key], field) and title != title_of(key):
            titled = with_fields(entries[key], **{field: title})
            scenario = with_fields(scenario, **{section: entries | {key: titled}})
    return scenario
