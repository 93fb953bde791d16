"""Victory and reward lines in words, the same on the rule sheet and the worksheet."""

import re
from dataclasses import dataclass, replace

from ...dice.tree import Constant, Formula, Name, Node, map_children
from ...model.scoring import Result, Reward
from ..edition import BLANK, Edition
from ..markdown import typeset
from ..working import gain_label
from .in_play import live
from .passages import Body, Passages
from .value_tables import ValueTable, value_table


@dataclass(frozen=True)
class ResultLine:
    entry: str
    outcome: str
    condition: str
    body: Body
    # Win, draw or loss, where the outcome has a title of its own.
    counts_as: str = ""


@dataclass(frozen=True)
class RewardLine:
    key: str
    body: Body
    # For whom and when, as far as the text does not say so.
    condition: str
    # Empty for a plain instruction, and where a withheld house rule would feed it.
    amount: str
    on_the_spot: bool = False
    # It goes to single models, and so into their own totals.
    per_model: bool = False
    # On a slip, in place of the amount, where that is plainer.
    values: ValueTable | None = None
    # The amount reads a box of the whole table's.
    from_tracker: bool = False


@dataclass(frozen=True)
class RewardGroup:
    # None for instructions.
    gain: str | None
    title: str
    lines: tuple[RewardLine, ...]


def result_lines(passages: Passages) -> list[ResultLine]:
    edition = passages.edition
    return [
        _result_line(passages, f"victory.results.{index}", line)
        for index, line in enumerate(edition.scenario.victory.results)
        if edition.applies(line)
    ]


def points_in_words(edition: Edition) -> str:
    """Nothing if the author has said it, or if it rests on an addition that is left out."""
    victory = edition.scenario.victory
    is_blank = edition.withheld(victory) or rests_on_withheld(edition, victory.points)
    return (
        edition.words.sentence(victory.points.tree)
        if victory.points and not (victory.text or is_blank)
        else ""
    )


def sums_behind_points(edition: Edition) -> list[str]:
    """Each worked-out box that the generated words for the points name."""
    scenario, points, said = edition.scenario, edition.scenario.victory.points, []
    names = list(points.names) if points and points_in_words(edition) else []
    for name in names:
        if (box := scenario.record.get(name)) and box.formula:
            names += [one for one in box.formula.names if one not in names]
            own_words = edition.plain(box.text).rstrip(".")
            formula = own_words or edition.words.sentence(box.formula.tree)
            said.append(edition.labels("box_is", name=edition.words.name(name), formula=formula))
    return said


def reward_groups(passages: Passages) -> list[RewardGroup]:
    edition = passages.edition
    rewards = {key: edition.scenario.rewards[key] for key in live(edition, "rewards")}
    gains = dict.fromkeys(
        [*edition.game.gains, *(r.gain for r in rewards.values() if r.gain), None]
    )
    groups = [
        RewardGroup(
            gain,
            gain_label(edition, gain) if gain else edition.labels("instructions"),
            tuple(_line(passages, key, r) for key, r in rewards.items() if r.gain == gain),
        )
        for gain in gains
    ]
    return [group for group in groups if group.lines]


def rests_on_withheld(edition: Edition, formula: Formula | None) -> bool:
    """Whether a sum reads a house rule that this edition leaves out."""
    scenario = edition.scenario
    for name in formula.names if formula and edition.as_written else ():
        record = scenario.record.get(name)
        if name in edition.withheld_names:
            return True
        # A box that can be entered directly still stands without its sum.
        if record and not record.values and rests_on_withheld(edition, record.formula):
            return True
    return False


def _result_line(passages: Passages, entry: str, line: Result) -> ResultLine:
    edition, body = passages.edition, passages.body(line, line.text)
    if body.withheld:
        return ResultLine(entry, BLANK, "", body)
    result = edition.labels(f"result_{line.outcome}")
    title = typeset(line.title) or result
    condition = edition.condition(line) if line.when or not line.text else ""
    if not line.text:
        condition = condition or edition.labels("otherwise")
    counts_as = "" if _has_words(title, result) else result
    return ResultLine(entry, title, condition, body, counts_as)


def _line(passages: Passages, key: str, reward: Reward) -> RewardLine:
    edition = passages.edition
    body = passages.body(reward, (passages.short and reward.brief) or reward.text)
    formula = reward.amount or reward.each
    if body.withheld:
        return RewardLine(key, body, "", "")
    is_ruled = edition.as_written and any(
        ruling.decides and edition.work_out(ruling.decides) is True
        for ruling in reward.rulings.values()
    )
    blank = is_ruled or rests_on_withheld(edition, formula)
    amount = _amount(passages, reward, formula) if formula and not blank else ""
    notes = [] if _text_says_it(edition, reward, body) else [edition.condition(reward)]
    if reward.per != "player" and not reward.brief:
        notes.insert(0, edition.labels("for_each", member=edition.words.member(reward.per)))
    record = edition.scenario.record
    read = [record[name] for name in formula.names if name in record] if formula else []
    from_tracker = any(box.per == "battle" for box in read)
    condition = "; ".join(filter(None, notes))
    per_model = reward.per == "model" and bool(reward.gain)
    values = None
    if formula and amount and passages.short and not reward.rate:
        values = value_table(edition, formula, is_gain=True)
    if values and from_tracker:
        values = replace(values, label=f"{values.label} {edition.labels('from_tracker')}")
    on_the_spot = reward.on_the_spot and not is_ruled
    return RewardLine(key, body, condition, amount, on_the_spot, per_model, values, from_tracker)


def _amount(passages: Passages, reward: Reward, formula: Formula) -> str:
    """The worksheet names the box that a roll goes in; the rule sheet gives its dice in place."""
    words, record = passages.edition.words, passages.edition.scenario.record
    rolls = {
        name: roll.tree for name in formula.names if name in record and (roll := record[name].roll)
    }

    def with_dice(node: Node) -> Node:
        return rolls.get(node.id, node) if isinstance(node, Name) else map_children(node, with_dice)

    said = reward.rate if passages.short else reward.worth
    if said or (reward.each and reward.brief):
        return typeset(said)
    match words.simplified(formula.tree):
        case Constant(int(value)) if reward.gain:
            return passages.edition.labels.signed(value)
    return words.formula(formula.tree if passages.short else with_dice(formula.tree))


def _text_says_it(edition: Edition, reward: Reward, body: Body) -> bool:
    if reward.condition is None or (reward.brief and not reward.when):
        return True
    said = typeset(reward.when or edition.words.formula(reward.condition.tree))
    return _has_words((body.lead + body.rest).striptags(), said)


def _has_words(text: str, words: str) -> bool:
    return bool(re.search(rf"(?i)(?<!\w){re.escape(words)}(?!\w)", text))
