"""The boxes, victory lines and rewards of a compiled scenario."""

from typing import assert_never

from ...dice.tree import Across, Formula, Name, walk
from ...model.as_written import scoring_as_written
from ...model.box_kinds import (
    BoxKind,
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from ...model.entry import title_of
from ...model.groups import owners_of_must
from ...model.paths import find_all
from ...model.scoring import Must, Record, Result, Reward, Thing
from ..edition import Edition
from ..markdown import typeset
from ..working import gain_label
from .compile_entry import Data, compact, entry, formula


def scoring(edition: Edition) -> Data:
    scenario = scoring_as_written(edition.scenario) if edition.as_written else edition.scenario
    victory = scenario.victory
    sections = (scenario.things, scenario.record, scenario.must, victory, scenario.rewards)
    read = {name for _, found in find_all(Formula, sections) for name in found.names}
    gains = [reward.gain for reward in scenario.rewards.values() if reward.gain]
    return {
        "things": {key: _thing(edition, key, thing) for key, thing in scenario.things.items()},
        "record": {name: _box(edition, name, box) for name, box in scenario.record.items()},
        "must": [_must(edition, must) for must in scenario.must.values()],
        "victory": entry(edition, victory, "")
        | compact(points=formula(edition, victory.points), shared=victory.shared)
        | {"results": [_victory_line(edition, line) for line in victory.results]},
        "rewards": {key: _reward(edition, reward) for key, reward in scenario.rewards.items()},
        "gains": {gain: gain_label(edition, gain) for gain in gains},
        "scoringReads": [name for name in scenario.setup_names if name in read],
    }


def _thing(edition: Edition, key: str, thing: Thing) -> Data:
    label = title_of(key, thing.label)
    return {"label": label, "count": formula(edition, thing.count), "per": thing.per} | compact(
        isRound=label.casefold() == edition.words.name("round").casefold(),
        onBoard=formula(edition, edition.scenario.count_on_board(key)),
    )


def _box(edition: Edition, name: str, record: Record) -> Data:
    return (
        entry(edition, record, edition.words.name(name))
        | {"per": record.per}
        | _box_kind(edition, record.kind)
        | compact(
            formula=formula(edition, record.formula),
            timing=record.timing,
            ticks=record.ticks,
            byRound=record.by_round,
            required=record.required,
            needsFilling=record.needs_filling,
            unique=record.unique,
        )
    )


def _box_kind(edition: Edition, kind: BoxKind) -> Data:
    match kind:
        case NumberBox(values):
            return {"kind": "number", "spans": values.spans}
        case YesNoBox():
            return {"kind": "yes/no"}
        case PlayerBox():
            return {"kind": "player"}
        case TextBox():
            return {"kind": "text"}
        case ChoiceBox():
            return {"kind": "choice"}
        case RollBox(roll):
            return {"kind": "roll", "roll": formula(edition, roll)}
        case FormulaBox():
            return {"kind": "formula"}
    assert_never(kind)


def _must(edition: Edition, must: Must) -> Data:
    owners = owners_of_must(edition.scenario, must)
    data = {"holds": formula(edition, must.holds), "text": typeset(must.text), "owners": owners}
    return data | compact(house=typeset(must.house))


def _victory_line(edition: Edition, line: Result) -> Data:
    data = compact(outcome=line.outcome, condition=formula(edition, line.condition))
    if edition.withheld(line) or edition.withheld(edition.scenario.victory):
        return data
    title = line.title or edition.labels(f"result_{line.outcome}")
    return data | compact(title=title, house=typeset(line.house), plain=edition.plain(line.text))


def _reward(edition: Edition, reward: Reward) -> Data:
    return {
        "plain": "" if edition.withheld(reward) else edition.plain(reward.text),
        "brief": reward.house or edition.plain(reward.brief or reward.text),
        "inputs": [formula(edition, one) for one in _inputs(reward.amount)],
    } | compact(
        house=reward.house,
        condition=formula(edition, reward.condition),
        per=reward.per,
        gain=reward.gain,
        amount=formula(edition, reward.amount or reward.each),
        onTheSpot=reward.on_the_spot,
    )


def _inputs(amount: Formula | None) -> list[Formula]:
    """The names and counts within an amount, whose values the working shows."""
    nodes = list(walk(amount.tree, into_groups=False))[1:] if amount else []
    read = (node for node in nodes if isinstance(node, Name | Across) and node != Name("me"))
    return [Formula("", node) for node in dict.fromkeys(read)]
