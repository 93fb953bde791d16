"""The rule sheet: a first page at a glance, then everything in play order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import assert_never

from markupsafe import Markup

from ...dice.evaluate import Value
from ...dice.ranges import Totals
from ...model.step_kinds import (
    ChoiceStep,
    DiceTestStep,
    DrawStep,
    InstructionStep,
    NumberStep,
    OrderStep,
    PickStep,
    RepeatStep,
    RollStep,
    TableStep,
)
from ..edition import Edition
from ..maps.view import MapView
from .added_rules import added_rules
from .cutouts import cutouts
from .heading import Heading, heading
from .in_play import (
    additions,
    live,
    loose_decks,
    loose_tables,
    numbered_steps,
    phases,
    terms_by_kind,
)
from .marks import Mark, Marks
from .passages import Body, Passage, Passages, TableView
from .picture import Picture, picture
from .props import PropView, props
from .rewards import (
    ResultLine,
    RewardGroup,
    points_in_words,
    result_lines,
    reward_groups,
    sums_behind_points,
)

# Of the summary beside the map: the depth of a line, and the letters in one.
_LINE_MM, _LINE_LETTERS = 4, 46


@dataclass(frozen=True)
class Title:
    text: str
    # 2 for a section, 3 for a stage within one.
    level: int
    anchor: str = ""


@dataclass(frozen=True)
class Results:
    # A heading of its own, where rules part it from its section's.
    title: str
    body: Body
    # The points in words, where the author has not put them in words.
    points: str
    lines: list[ResultLine]


Block = Title | Passage | TableView | Results | RewardGroup


@dataclass(frozen=True)
class RuleSheet:
    heading: Heading
    pitch: Markup
    picture: Picture | None
    # "2–4 players", and "2–4".
    players: str
    player_counts: str
    battlefields: str
    round_limit: int | None
    props: list[PropView]
    # "2/3/4", where the numbers to bring differ by player count.
    prop_counts: str
    # Each cut-out's anchor and title.
    cutouts: list[tuple[str, str]]
    win: Markup
    end: Markup
    differs: list[Markup]
    blocks: list[Block]
    notes: list[Mark]

    @property
    def prop_columns(self) -> int:
        """Three, unless that would make most of the lines wrap."""
        letters = sum(len(prop.label) + len(prop.condition) for prop in self.props)
        return 3 if letters <= 26 * len(self.props) else 2

    def brings_beside(self, maps: Sequence[MapView]) -> bool:
        """Whether what to bring takes less of the page in the room beside the map than below it."""
        texts = (self.pitch, self.win, self.end, *self.differs)
        lines = 7 + sum(1.2 + len(text.striptags()) // _LINE_LETTERS for text in texts)
        longer = len(self.props) * (1 - 1 / self.prop_columns)
        return len(maps) == 1 and (lines + longer) * _LINE_MM < maps[0].depth_mm


def rule_sheet(
    edition: Edition,
    *,
    chances: Mapping[str, Mapping[Totals, Fraction]] | None = None,
    glossary: bool = True,
    details: Sequence[str] = (),
) -> RuleSheet:
    """Without `glossary` the terms are left for the caller to print."""
    scenario, labels = edition.scenario, edition.labels
    marks = Marks(edition.as_written, edition.prefix)
    passages = Passages(edition, marks, chances=chances)
    blocks = [*_play_order(passages), *(_glossary(passages) if glossary else ())]
    # The map and the worksheet mark their additions too, and only this sheet has the reasons.
    for path, entry in additions(edition):
        if path[0] in ("board", "props", "things", "record", "cutouts") and (
            not edition.for_referee or getattr(entry, "audience", "") == "referee"
        ):
            is_here = path[0] in ("board", "props") or edition.for_referee
            marks.mark(entry.house, "" if is_here else labels("file_worksheet"))
    chosen = edition.values.get("battlefield")
    battlefields = [
        text
        for key, text in scenario.battlefields.items()
        if key == chosen or not isinstance(chosen, str)
    ]
    to_bring = props(edition)
    varies = any("/" in prop.amount for prop in to_bring)
    return RuleSheet(
        heading=heading(
            edition, labels("referee" if edition.for_referee else "rule_sheet"), *details
        ),
        pitch=edition.block(scenario.pitch),
        picture=picture(scenario.image),
        players=players_line(edition),
        player_counts=str(_player_counts(edition)),
        battlefields=labels.listed(battlefields, "or"),
        round_limit=scenario.round_limit,
        props=to_bring,
        prop_counts="/".join(map(str, scenario.player_counts)) if varies else "",
        cutouts=[
            # A deck has its anchor where its cards are listed.
            (edition.anchor("cutouts", key) if section == "cutouts" else "", one.title)
            for one in cutouts(edition)
            for section, key in [one.entry.split(".")]
        ],
        win=edition.block(scenario.summary.win),
        end=edition.block(scenario.summary.end),
        differs=[*map(edition.inline, scenario.summary.differs), *added_rules(edition)],
        blocks=blocks,
        notes=marks.notes,
    )


def players_line(edition: Edition) -> str:
    return edition.labels("player_count", n=_player_counts(edition))


def _player_counts(edition: Edition) -> Value:
    counts = edition.words.totals(edition.scenario.players).split(", ")
    return edition.values.get("players") or edition.labels.listed(counts, "or")


def _glossary(passages: Passages) -> Iterator[Block]:
    for index, (title, keys) in enumerate(terms_by_kind(passages.edition)):
        entries = (passages.passage("terms", key) for key in keys)
        yield from _section(passages.edition, f"terms-{index}", title, entries)


def _play_order(passages: Passages) -> Iterator[Block]:
    edition, labels = passages.edition, passages.edition.labels

    def rules(section: str, phase: str | None = None) -> list[Passage]:
        keys = [
            key
            for key in live(edition, "rules")
            if (rule := edition.scenario.rules[key]).section == section
            and (section != "battle" or rule.phase == phase)
        ]
        return passages.in_order(keys) if phase else [passages.passage("rules", k) for k in keys]

    yield from _section(edition, "setup", labels("setting_up"), _steps(passages))
    profiles = (passages.passage("profiles", key) for key in live(edition, "profiles"))
    yield from _section(edition, "profiles", labels("profiles"), profiles)
    special: list[Block] = list(rules("battle"))
    special += [table for key in loose_tables(edition) for table in passages.tables(key)]
    special += [deck for key in loose_decks(edition) for deck in passages.deck(key)]
    yield from _section(edition, "rules", labels("special_rules"), special)
    for phase, title in phases(edition).items():
        yield from _section(edition, f"phase-{phase}", title, rules("battle", phase))
    yield from _section(edition, "ending", labels("ending"), rules("ending"))
    victory: list[Block] = [*rules("victory")]
    victory += _results(passages, labels("who_wins") if victory else "")
    yield from _section(edition, "victory", labels("victory"), victory)
    rewards: list[Block] = [*rules("rewards"), *reward_groups(passages)]
    yield from _section(edition, "rewards", labels("rewards"), rewards)


def _section(edition: Edition, key: str, title: str, blocks: Iterable[Block]) -> list[Block]:
    # A rule that is named like its section needs no heading of its own.
    held = [
        replace(block, title="")
        if isinstance(block, Passage) and block.title.casefold() == title.casefold()
        else block
        for block in blocks
    ]
    return [Title(title, 2, edition.anchor("section", key)), *held] if held else []


def _steps(passages: Passages) -> Iterator[Block]:
    edition = passages.edition
    for key, position, stage in numbered_steps(edition):
        step = edition.scenario.setup[key]
        if stage:
            yield Title(stage, 3)
        if isinstance(value := edition.values.get(key), str) and len(step.choices) > 1:
            chosen = Markup.escape(edition.words.value(key, value) + ".")
            anchor, title = edition.anchor("setup", key), edition.title("setup", key)
            yield Passage(f"setup.{key}", anchor, title, Body(chosen), number=position)
            continue
        passage = passages.passage("setup", key, position)
        body = passage.body
        if not step.text and not body.withheld:
            # With no table under it, a step's lead says where the table is.
            how = "" if body.lead else standard_text(edition, key)
            lead = (edition.inline(step.brief) or how, body.lead)
            body = replace(body, lead=Markup(" ").join(filter(None, lead)))
        yield replace(passage, body=body)


def standard_text(edition: Edition, key: str) -> str:
    """What to do in a step whose author gave it no text."""
    step, labels, said = edition.scenario.setup[key], edition.labels, []
    if step.by:
        label = "step_backwards" if step.lowest_first else "step_in_turn"
        said.append(labels(label, order=edition.title("setup", step.by)))
    match kind := step.kind:
        case OrderStep():
            said.append(labels("step_order"))
        case TableStep() if not step.choices:
            said.append(labels("step_choose_or_roll" if step.timing == "decide" else "step_roll"))
        case TableStep() | ChoiceStep() | PickStep():
            options = [edition.words.value(key, one) for one in edition.scenario.symbols(key)]
            if step.timing == "ahead":
                said.append(labels("step_deal", options=labels.listed(options)))
            else:
                said.append(labels("step_choose", options=labels.listed(options, "or")))
        case RepeatStep(_, start, limit):
            said.append(labels("step_repeat", start=labels.number(start)))
            said += [labels("step_limit", n=limit)] * bool(limit)
        case DrawStep(deck, count, keep):
            cards = edition.scenario.decks.get(deck)
            how = "things" if not cards else "own" if cards.per == "player" else "deck"
            how = "more" if edition.scenario.earlier_draws(key) else how
            thing = "" if cards else edition.words.member(deck)
            many = edition.words.formula(count.tree)
            said.append(labels(f"step_draw_{how}", count=many, thing=thing))
            said += [labels("step_keep", count=keep)] * bool(keep)
            said += [labels("step_unseen")] * (step.timing == "secret")
        case NumberStep(values):
            said.append(labels("step_number", values=edition.words.totals(values)))
        case DiceTestStep():
            said.append(labels("step_test"))
        case RollStep() | InstructionStep():
            pass
        case _:
            assert_never(kind)
    said.append(labels("step_each") * step.is_per_player)
    said.append(labels("step_each_team") * (step.per == "team"))
    return " ".join(filter(None, said))


def _results(passages: Passages, title: str) -> Iterator[Results]:
    edition, victory = passages.edition, passages.edition.scenario.victory
    if (victory.text or victory.results or victory.points) and not edition.for_referee:
        body = passages.body(victory, victory.text)
        points = " ".join([points_in_words(edition) + ".", *sums_behind_points(edition)])[:-1]
        lines = [] if body.withheld else result_lines(passages)
        yield Results(title if victory.text else "", body, points, lines)
