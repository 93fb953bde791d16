"""The board's size in words, for each player count and battlefield that is still possible."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...dice.evaluate import Unknown
from ...dice.ranges import parse_totals
from ...play.board.inputs import names_read
from ...play.board.shapes import UNIT
from ...play.board.sizes import Sized, possible_sizes
from ..edition import Edition
from ..markdown import typeset
from .phrases import by, tape, typed_lengths


@dataclass(frozen=True)
class SizeLine:
    # Empty where the size is the same in every battle.
    condition: str
    text: str
    house: bool = False


def board_sizes(edition: Edition) -> list[SizeLine]:
    """A line for each player count, and one for a battlefield whose size never changes."""
    options = list(possible_sizes(edition.loaded, edition.values, as_written=edition.as_written))
    apart: list[SizeLine] = []
    if not all(map(_one_shape, _by_count(options).values())):
        by_reason: dict[str, list[Sized]] = {}
        for option in options:
            by_reason.setdefault(assumed(edition, option), []).append(option)
        for reason, own in by_reason.items():
            lines = {SizeLine(reason, _in_words(edition, one), bool(one.size.house)) for one in own}
            if reason and len(lines) == 1 and len(own) == len(_by_count(options)) > 1:
                apart += lines
        settled = {line.condition for line in apart}
        options = [option for option in options if assumed(edition, option) not in settled]
    alike: dict[tuple[str, bool], list[int]] = {}
    for players, own in _by_count(options).items():
        house = any(option.size.house for option in own)
        alike.setdefault(("; ".join(_alternatives(edition, own)), house), []).append(players)
    named = len(alike) > 1 or apart
    by_count = (
        SizeLine(_counts(edition, counts) if named else "", text, house)
        for (text, house), counts in alike.items()
    )
    return [*by_count, *apart]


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


def _by_count(options: Sequence[Sized]) -> dict[int, list[Sized]]:
    grouped: dict[int, list[Sized]] = {}
    for option in options:
        players = option.values["players"]
        assert isinstance(players, int)
        grouped.setdefault(players, []).append(option)
    return grouped


def _one_shape(options: Sequence[Sized]) -> bool:
    in_words = any(option.size.text for option in options)
    return not in_words and len({option.outline for option in options}) == 1


def size_alternatives(edition: Edition) -> list[str]:
    """For a battle whose player count is known: a line for each size that it may yet have."""
    options = list(possible_sizes(edition.loaded, edition.values, as_written=edition.as_written))
    return _alternatives(edition, options) if options else []


def _alternatives(edition: Edition, options: Sequence[Sized]) -> list[str]:
    if _one_shape(options):
        return [measured(edition, options)]
    say, by_text = edition.labels, dict[str, list[str]]()
    for option in options:
        by_text.setdefault(_in_words(edition, option), []).append(assumed(edition, option))
    # Where one is in tiles and the other is not, it is plain which is which.
    if len(by_text) == 1 or len(options) == len({option.size.tiles for option in options}):
        return [say.listed(list(by_text), "or")]
    return [
        say("map_aside", text=text, aside=say.listed(list(dict.fromkeys(reasons)), "or"))
        for text, reasons in by_text.items()
    ]


def _in_words(edition: Edition, sized: Sized) -> str:
    return edition.knowing(sized.values).plain(sized.size.text) or _in_numbers(edition, sized)


def _in_numbers(edition: Edition, sized: Sized) -> str:
    if sized.size.tiles:
        width, depth = (side // (edition.game.tile * UNIT) for side in sized.outline)
        return edition.labels("map_size_tiles", width=width, depth=depth, n=width * depth)
    typed = typed_lengths(edition)
    return by(edition, *(typed.get(side) or tape(edition, side) for side in sized.outline))


def _counts(edition: Edition, counts: list[int]) -> str:
    if len(counts) == 1:
        return edition.labels("player_count", n=counts[0])
    totals = parse_totals(",".join(map(str, counts)))
    return edition.labels("map_players_range", counts=edition.words.totals(totals))
