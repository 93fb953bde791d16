"""The boxes, victory lines and rewards of a compiled scenario."""

from typing import assert_never

from ...dice.tree import Formula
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
from ...model.paths import find_all
from ...model.scoring import Record, Result, Reward
from ..edition import Edition
from ..working import gain_label
from .compile_entry import WITHHELD, Data, compact, entry, formula


def scoring(edition: Edition) -> Data:
    scenario, victory = edition.scenario, edition.scenario.victory
    points = formula(edition, victory.points)
    sections = (scenario.things, scenario.record, victory, scenario.rewards)
    read = {name for _, found in find_all(Formula, sections) for name in found.names}
    gains = [reward.gain for reward in scenario.rewards.values() if reward.gain]
    return {
        "things": {
            key: {
                "label": title_of(key, thing.label),
                "count": formula(edition, thing.count),
                "per": thing.per,
            }
            for key, thing in scenario.things.items()
        },
        "record": {name: _box(edition, name, box) for name, box in scenario.record.items()},
        "victory": entry(edition, victory, "")
        | compact(points=WITHHELD if points and edition.withheld(victory) else points)
        | {"results": [_victory_line(edition, line) for line in victory.results]},
        "rewards": {key: _reward(edition, reward) for key, reward in scenario.rewards.items()},
        "gains": {gain: gain_label(edition, gain) for gain in gains},
        "scoringReads": [name for name in scenario.setup_names if name in read],
    }


def _box(edition: Edition, name: str, record: Record) -> Data:
    data = entry(edition, record, edition.words.name(name)) | {"per": record.per}
    if edition.withheld(record):
        return data | {"kind": "formula", "formula": WITHHELD}
    return (
        data
        | _box_kind(edition, record.kind)
        | compact(
            formula=formula(edition, record.formula),
            timing=record.timing,
            byRound=record.by_round,
            required=record.required,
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


def _victory_line(edition: Edition, line: Result) -> Data:
    outcome: Data = {"outcome": line.outcome}
    if edition.withheld(line) or edition.withheld(edition.scenario.victory):
        return outcome | {"title": "", "condition": WITHHELD}
    title = line.title or edition.labels(f"result_{line.outcome}")
    return entry(edition, line, title) | outcome | compact(plain=edition.plain(line.text))


def _reward(edition: Edition, reward: Reward) -> Data:
    if edition.withheld(reward):
        return {"per": "player", "plain": reward.house, "condition": WITHHELD}
    return compact(
        house=reward.house,
        condition=formula(edition, reward.condition),
        per=reward.per,
        gain=reward.gain,
        amount=formula(edition, reward.amount or reward.each),
        onTheSpot=reward.on_the_spot,
    ) | {"plain": edition.plain(reward.text)}
