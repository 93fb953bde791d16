"""The boxes, victory lines and rewards of a compiled scenario."""

from typing import assert_never

from ...dice.parse import fold_name
from ...dice.tree import Across, Formula, Name, terms_of, walk
from ...load.labels import upper_first
from ...model.as_written import WITHHELD, scoring_as_written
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
from ...model.rule import Rounds
from ...model.scenario import Scenario
from ...model.scoring import RESULT_ID, Must, Record, Result, Reward, Thing
from ..edition import Edition
from ..markdown import typeset
from ..views.rewards import points_in_words
from ..working import gain_label, result_title
from .compile_entry import Data, compact, entry, formula, tree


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
        | compact(pointsInWords=points_in_words(edition))
        | {"parts": _parts(edition, victory.points)}
        | {"results": [_victory_line(edition, line) for line in victory.results]},
        "rewards": {key: _reward(edition, reward) for key, reward in scenario.rewards.items()},
        "gains": {gain: gain_label(edition, gain) for gain in gains},
        "moved": _moved(scenario),
        "scoringReads": [name for name in scenario.setup_names if name in read],
    }


def rounds(due: Rounds | None) -> Data | None:
    return {"spans": due.span.spans, "every": due.every} if due else None


def _parts(edition: Edition, points: Formula | None) -> list[Data]:
    """What is added up to give the points, each as the working says it."""
    terms = dict.fromkeys(terms_of(points.tree) if points else ())
    return [{"tree": tree(one), "words": upper_first(edition.words.sentence(one))} for one in terms]


def _moved(scenario: Scenario) -> dict[str, str]:
    """For each `thing.box` that is now a box of each round, its key in a saved game."""
    return {
        fold_name(old): f"{side if side == 'battle' else f'team.{side}'}:{name}"
        for name, box in scenario.record.items()
        for side, olds in box.formerly.items()
        for old in olds
        if fold_name(old).partition(".")[0] not in scenario.things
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
            ticks=bool(record.ticks),
            byRound=record.by_round and not record.rounds,
            rounds=rounds(record.rounds),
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
    data = compact(outcome=line.outcome, id=line.id, condition=formula(edition, line.condition))
    if edition.withheld(line) or edition.withheld(edition.scenario.victory):
        return data
    return data | compact(
        title=result_title(edition, line),
        when=_when(edition, line),
        house=typeset(line.house),
        plain=edition.plain(line.text),
    )


def _when(edition: Edition, line: Result) -> str:
    """For a line that has no text to say when it holds."""
    if line.text or (line.condition and WITHHELD in line.condition.names):
        return ""
    return edition.condition(line) or edition.labels("otherwise")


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
    unsaid = (Name("me"), Name(RESULT_ID))
    read = (node for node in nodes if isinstance(node, Name | Across) and node not in unsaid)
    return [Formula("", node) for node in dict.fromkeys(read)]
