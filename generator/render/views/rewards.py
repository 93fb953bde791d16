"""Victory and reward lines in words, the same on the rule sheet and the worksheet."""

from dataclasses import dataclass

from generator.dice.tree import Constant, Formula, Name, Node, map_children
from generator.model.scoring import Reward
from generator.render.edition import Edition
from generator.render.markdown import typeset
from generator.render.views.in_play import live
from generator.render.views.passages import Body, Passages
from generator.render.words import signed
from generator.render.working import gain_label


@dataclass(frozen=True)
class ResultLine:
    entry: str
    outcome: str
    condition: str
    body: Body


@dataclass(frozen=True)
class RewardLine:
    key: str
    body: Body
    # For whom and when, as far as the text does not say so.
    condition: str
    # Empty for a plain instruction, and where a withheld house rule would feed it.
    amount: str
    # The dice of each roll that the amount reads.
    rolls: tuple[str, ...]
    on_the_spot: bool


@dataclass(frozen=True)
class RewardGroup:
    # None for instructions.
    gain: str | None
    title: str
    lines: tuple[RewardLine, ...]


def result_lines(passages: Passages) -> list[ResultLine]:
    edition = passages.edition
    return [
        ResultLine(
            f"victory.results.{index}",
            typeset(line.title) or edition.labels(f"result_{line.outcome}"),
            "" if line.text else edition.condition(line) or edition.labels("otherwise"),
            passages.body(line, line.text),
        )
        for index, line in enumerate(edition.scenario.victory.results)
        if edition.applies(line)
    ]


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
        record, step = scenario.record.get(name), scenario.setup.get(name)
        if (entry := record or step) and entry.house:
            return True
        # A box that can be entered directly still stands without its sum.
        if record and not record.values and rests_on_withheld(edition, record.formula):
            return True
    return False


def _line(passages: Passages, key: str, reward: Reward) -> RewardLine:
    edition = passages.edition
    body = passages.body(reward, (passages.short and reward.brief) or reward.text)
    formula = reward.amount or reward.each
    if body.withheld:
        return RewardLine(key, body, "", "", (), on_the_spot=False)
    blank = rests_on_withheld(edition, formula)
    amount, rolls = _amount(passages, reward, formula) if formula and not blank else ("", ())
    notes = [] if _text_says_it(edition, reward) else [edition.condition(reward)]
    if reward.per != "player" and not reward.brief:
        notes.insert(0, edition.labels("for_each", member=edition.words.member(reward.per)))
    condition = "; ".join(filter(None, notes))
    return RewardLine(key, body, condition, amount, rolls, reward.on_the_spot)


def _amount(passages: Passages, reward: Reward, formula: Formula) -> tuple[str, tuple[str, ...]]:
    """The worksheet names the box that a roll goes in; the rule sheet gives its dice in place."""
    words, record = passages.edition.words, passages.edition.scenario.record
    rolls = {
        name: roll.tree for name in formula.names if name in record and (roll := record[name].roll)
    }

    def with_dice(node: Node) -> Node:
        return rolls.get(node.id, node) if isinstance(node, Name) else map_children(node, with_dice)

    if not passages.short and (reward.worth or (reward.each and reward.brief)):
        return typeset(reward.worth), ()
    match words.simplified(formula.tree):
        case Constant(int(value)) if reward.gain:
            return signed(value), ()
    if not passages.short:
        return words.formula(with_dice(formula.tree)), ()
    dice = tuple(f"({words.formula(roll)})" for roll in rolls.values())
    return words.formula(formula.tree), dice


def _text_says_it(edition: Edition, reward: Reward) -> bool:
    if reward.condition is None or reward.brief:
        return True
    said = reward.when or edition.words.formula(reward.condition.tree)
    return typeset(said).casefold() in edition.plain(reward.text).casefold()
