"""Adds a club's house rules to a scenario, each marked and titled as the club's own."""

from ..dice.parse import fold_name
from ..model.entry import title_of
from ..model.game import Game
from ..model.night import HouseRule
from ..model.references import SECTIONS
from .labels import Labels
from .library import LibraryEntries, in_full
from .nodes import Keyed, Node, Scalar

# The club's rules go on the card unasked, as a night may be printed without rule sheets.
_FITS_A_CARD = 300


def with_house_rules(
    root: Keyed, scenario_id: str, house_rules: Keyed, game: Game, shelves: LibraryEntries
) -> Keyed:
    """The house rules must have passed as `HouseRule`s."""
    say, own = Labels(game), root.find("rules") or Keyed(root.place)
    taken = {key for section in SECTIONS for key in root.ids_in(section)}
    added: list[tuple[Scalar, Node]] = []
    for key, written in house_rules.items():
        rule, entry = HouseRule.model_validate(written), in_full("rules", written)
        applies = not rule.scenarios or is_among(scenario_id, rule.scenarios)
        if not applies or not isinstance(entry, Keyed):
            continue
        words = {
            "title": say("club_rule", title=title_of(fold_name(key), rule.title)),
            "house": rule.house or say("club_rule_reason"),
        }
        pairs: list[tuple[Scalar, Node]] = [
            (Scalar.at(key.place, name), Scalar.at(key.place, text)) for name, text in words.items()
        ]
        text = entry.find("text")
        if text and not rule.card and len(text) <= _FITS_A_CARD and "\n" not in rule.text:
            pairs.append((Scalar.at(key.place, "card"), text))
        # It must neither replace an entry of the author's nor capture references to one.
        name = fold_name(key)
        while name in taken or name in shelves["terms"]:
            name = f"club_{name}"
        taken.add(name)
        entry = entry.without("scenarios").overlaid(*pairs)
        added.append((Scalar.at(key.place, name), entry))
    if not isinstance(own, Keyed):
        return root
    section = root.key("rules") or Scalar.at(root.place, "rules")
    return root.overlaid((section, own.overlaid(*added)))


def is_among(scenario_id: str, names: tuple[str, ...]) -> bool:
    """By its id, or by the path of its file."""
    return fold_name(scenario_id) in map(scenario_id_in, names)


def scenario_id_in(name: str) -> str:
    file = fold_name(name).replace("\\", "/").rpartition("/")[2]
    return file.removesuffix(".yaml").removesuffix(".yml")
