"""The quick-reference card: what is looked up in the middle of a battle, and nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...model.rule import Rule
from ...play.setup import Setup
from ..edition import Edition
from .heading import Heading, heading
from .in_play import live, loose_tables, phases, terms_by_kind
from .passages import Passage, Passages, TableView

# Roughly: the characters in a line, and the lines that a half-sheet card has room for.
_LINE = 85
ROOM = 42
# A face with more lines than the first needs smaller type; than the second, smaller again.
_TOO_MANY = (38, ROOM)


@dataclass(frozen=True)
class Panel:
    title: str
    blocks: Sequence[Passage | TableView]


@dataclass(frozen=True)
class CardView:
    heading: Heading
    front: list[Panel]
    back: list[Panel]
    has_marks: bool

    @property
    def least_steps(self) -> int:
        return sum(max(_lines(self.front), _lines(self.back)) > most for most in _TOO_MANY)


def card(edition: Edition, setup: Setup | None = None, *, room: int = ROOM) -> CardView:
    """With a `setup`, a table that it rolled on shows only what came up."""
    labels, passages = edition.labels, Passages.unlinked(edition)
    # With no short forms, the prose still makes a useful card.
    passages.short = any(rule.card for rule in edition.scenario.rules.values())
    rules = {
        key: rule
        for key in live(edition, "rules")
        if (rule := edition.scenario.rules[key]).card or not passages.short
    }
    front = {key: rule for key, rule in rules.items() if _is_on_front(rule)}
    back = {key: rule for key, rule in rules.items() if key not in front}
    front_panels = list(_front(passages, front))
    back_panels = [
        Panel(labels("special_rules"), [passages.passage("rules", key) for key in back]),
        Panel(labels("profiles"), list(_profiles(passages))),
        Panel(labels("this_battle" if setup else "tables"), list(_tables(passages, setup))),
        *_terms(passages),
    ]
    sides = [[panel for panel in side if panel.blocks] for side in (front_panels, back_panels)]
    if not sides[0]:
        sides = [sides[1][:1], sides[1][1:]]
    # Rather than start a second card, an overfull side hands panels to the other.
    for full, other, end in ((sides[0], sides[1], -1), (sides[1], sides[0], 0)):
        while full[1:] and _lines(full) > room >= _lines([*other, full[end]]):
            other.insert(0 if end else len(other), full.pop(end))
    top = heading(edition, labels("card"))
    return CardView(top, sides[0], sides[1], bool(passages.marks.notes))


def _lines(panels: Sequence[Panel]) -> int:
    def of(block: Passage | TableView) -> int:
        if isinstance(block, TableView):
            return 1 + sum(1 + row.body.length // _LINE for row in block.rows)
        words = 1 + (len(block.title) + block.body.length) // _LINE + len(block.body.rulings)
        return words + 2 * len(block.stats) + sum(map(of, block.tables))

    return sum(2 + sum(map(of, panel.blocks)) for panel in panels)


def _is_on_front(rule: Rule) -> bool:
    timed = rule.phase or rule.rounds or rule.section in ("ending", "victory")
    return rule.side == "front" if rule.side else bool(timed)


def _front(passages: Passages, rules: dict[str, Rule]) -> Iterator[Panel]:
    edition, labels = passages.edition, passages.edition.labels
    battle = {key: rule for key, rule in rules.items() if rule.section == "battle"}

    def panel(title: str, keys: list[str]) -> Panel:
        return Panel(title, [passages.passage("rules", key) for key in keys])

    yield panel(labels("timeline"), [k for k, r in battle.items() if r.rounds and not r.phase])
    for phase, title in phases(edition).items():
        yield Panel(title, passages.in_order([key for key in battle if battle[key].phase == phase]))
    summary = edition.scenario.summary
    win = summary.win or edition.scenario.victory.text
    for section, gist in (("ending", summary.end), ("victory", win), ("rewards", "")):
        keys = [key for key in rules if rules[key].section == section]
        if keys or not gist:
            yield panel(labels(section), keys)
        else:
            yield Panel(labels(section), [Passage("summary", "", "", passages.body(Rule(), gist))])
    yield panel(labels("remember"), [k for k, r in battle.items() if not r.rounds and not r.phase])


def _profiles(passages: Passages) -> Iterator[Passage]:
    edition, scenario = passages.edition, passages.edition.scenario
    pre_rolled = {key for key, step in scenario.setup.items() if step.timing == "ahead"}
    for key in live(edition, "profiles"):
        profile = scenario.profiles[key]
        reads = profile.condition.names if profile.condition else ()
        # Every profile that a roll might bring would crowd out the rules, so each waits for it.
        waits = edition.condition(profile) and pre_rolled.intersection(reads)
        if (profile.card and not waits) or not passages.short:
            yield _shortest(passages, "profiles", key)


def _terms(passages: Passages) -> Iterator[Panel]:
    for title, keys in terms_by_kind(passages.edition):
        keys = [
            key for key in keys if passages.edition.scenario.terms[key].card or not passages.short
        ]
        yield Panel(title, [_shortest(passages, "terms", key) for key in keys])


def _shortest(passages: Passages, section: str, key: str) -> Passage:
    """A short form is used even where the rules have none."""
    entry = getattr(passages.edition.scenario, section)[key]
    return replace(passages, short=bool(entry.card)).passage(section, key)


def _tables(passages: Passages, setup: Setup | None) -> Iterator[Passage | TableView]:
    edition, scenario = passages.edition, passages.edition.scenario
    outcomes = setup.outcomes if setup else {}
    throws = [throw for outcome in outcomes.values() for throw in outcome.throws]
    settled = {
        table
        for key, step in scenario.setup.items()
        if not edition.applies(step)
        or (
            key in outcomes
            and outcomes[key].throws
            and not step.is_per_player
            and not any(made.row and made.row.choose for made in outcomes[key].throws)
        )
        for table in scenario.tables_from(step.table_id)
    }
    for key, step in scenario.setup.items():
        hand = setup.values[key] if setup and step.deck and not step.is_per_player else None
        for drawn in hand if isinstance(hand, tuple) else ():
            title, body = passages.drawn(step.deck or "", drawn)
            yield Passage(f"setup.{key}", "", f"{edition.title('setup', key)}: {title}", body)
    loose = [] if passages.short else loose_tables(edition)
    for key in live(edition, "tables"):
        table = scenario.tables[key]
        if not table.on_card and not (key in loose and table.on_card is None):
            continue
        if key not in settled:
            yield from passages.tables(key)
        for throw in throws:
            if throw.table == key and throw.row and not throw.seat:
                title, body = passages.thrown(throw)
                name = edition.title("tables", key)
                yield Passage(f"tables.{key}", "", f"{name}: {title}" if title else name, body)
