"""The handouts' fixed words, which a game can replace with its own."""

import re
from functools import cache

import yaml

from ..folders import TEMPLATES
from ..model.game import Game


@cache
def default_labels() -> dict[str, str]:
    files = sorted((TEMPLATES / "labels").glob("*.yaml"))
    loaded = (yaml.load(file.read_bytes(), Loader=yaml.CBaseLoader) for file in files)
    return {key: text for labels in loaded for key, text in labels.items()}


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


class Labels:
    """`labels("page", n=2)`. The game's nouns fill {player}, {players}, {Player} and so on."""

    def __init__(self, game: Game) -> None:
        self.texts = default_labels() | game.labels
        self.nouns: dict[str, str] = {}
        for key, noun in game.nouns:
            for name, word in ((key, noun.one), (f"{key}s", noun.plural)):
                self.nouns |= {name: word, name.capitalize(): upper_first(word)}

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text. A label written `one|many` is chosen by the value `n`."""
        one, _, many = self.texts[key].partition("|")
        text = many if many and values.get("n") != 1 else one
        fillers = self.nouns | values
        return re.sub(r"\{(\w+)\}", lambda slot: str(fillers.get(slot[1], slot[0])), text)

    def listed(self, items: list[str], joint: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self(f"list_{joint}", items=", ".join(items[:-1]), last=items[-1])
