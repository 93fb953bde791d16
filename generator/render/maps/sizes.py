"""The board's size in words, for each player count and battlefield that is still possible."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.dice.evaluate import Unknown
from generator.dice.ranges import parse_totals
from generator.play.board.inputs import names_read
from generator.play.board.shapes import UNIT
from generator.play.board.sizes import Sized, possible_sizes
from generator.render.edition import Edition
from generator.render.maps.phrases import tape
from generator.render.markdown import typeset


@dataclass(frozen=True)
class SizeLine:
    # Empty where the size is the same in every battle.
    condition: str
    text: str
    house: bool = False


def board_sizes(edition: Edition) -> list[SizeLine]:
    by_count: dict[int, list[Sized]] = {}
    for sized in possible_sizes(edition.loaded, edition.values, as_written=edition.as_written):
        players = sized.values["players"]
        assert isinstance(players, int)
        by_count.setdefault(players, []).append(sized)
    alike: dict[tuple[str, bool], list[int]] = {}
    for players, options in by_count.items():
        house = any(option.size.house for option in options)
        alike.setdefault((_either(edition, options), house), []).append(players)
    return [
        SizeLine(_counts(edition, counts) if len(alike) > 1 else "", text, house)
        for (text, house), counts in alike.items()
    ]


def measured(edition: Edition, options: Sequence[Sized]) -> str:
    """The sizes in numbers, tiles last."""
    ordered = sorted(options, key=lambda option: option.size.tiles)
    texts = dict.fromkeys(_in_numbers(edition, option) for option in ordered)
    return edition.labels.listed(list(texts), "or")


def assumed(edition: Edition, sized: Sized) -> str:
    """What has to be decided for the board to have this size."""
    if sized.size.when:
        return typeset(sized.size.when)
    assert edition.scenario.board
    read, words = names_read(edition.scenario.board.sizes), edition.words
    parts = []
    for name in edition.scenario.setup:
        if name in read and isinstance(edition.values.get(name, Unknown()), Unknown):
            value = words.value(name, sized.values[name])
            named = isinstance(sized.values[name], str)
            parts.append(value if named else f"{words.name(name)} {value}")
    return ", ".join(parts)


def _either(edition: Edition, options: Sequence[Sized]) -> str:
    in_words = any(option.size.text for option in options)
    if not in_words and len({option.outline for option in options}) == 1:
        return measured(edition, options)
    by_text: dict[str, list[str]] = {}
    for option in options:
        own = edition.knowing(option.values).plain(option.size.text)
        reasons = by_text.setdefault(own or _in_numbers(edition, option), [])
        reasons.append(assumed(edition, option))
    if len(by_text) == 1:
        return next(iter(by_text))
    say = edition.labels
    return "; ".join(
        say("map_aside", text=text, aside=say.listed(list(dict.fromkeys(reasons)), "or"))
        for text, reasons in by_text.items()
    )


def _in_numbers(edition: Edition, sized: Sized) -> str:
    if sized.size.tiles:
        width, depth = (side // (edition.game.tile * UNIT) for side in sized.outline)
        return edition.labels("map_size_tiles", width=width, depth=depth, n=width * depth)
    across, down = (tape(edition, side) for side in sized.outline)
    return edition.labels("map_size", width=across, depth=down)


def _counts(edition: Edition, counts: list[int]) -> str:
    if len(counts) == 1:
        return edition.labels("map_players", n=counts[0])
    totals = parse_totals(",".join(map(str, counts)))
    return edition.labels("map_players_range", counts=edition.words.totals(totals))
