"""A scenario as the browser's data; templates/site/scripts/compiled.d.ts is its shape."""

from typing import assert_never

from ...dice.tree import Formula
from ...load.locate import bundled_scenarios
from ...model.base import Prose
from ...model.deck import CardDeck
from ...model.entry import title_of
from ...model.groups import number_name
from ...model.kit import Cutout
from ...model.loaded import LoadedScenario
from ...model.paths import find_all
from ...model.references import values_in
from ...model.rule import Profile, Rule
from ...model.scenario import Scenario
from ...model.scoring import RESULT_ID
from ...model.step import MAX_REPEATS, Step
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
    StepKind,
    TableStep,
)
from ...model.table import Row, Table
from ..edition import Edition
from ..jinja import render
from ..markdown import typeset
from ..views.in_play import loose_decks, loose_tables, phases, terms_by_kind
from ..views.rule_sheet import standard_text
from .compile_entry import Data, compact, dice_test, entry, formula, prose
from .compile_scoring import rounds, scoring

# The handouts' labels that the scripts use beside their own.
_SHARED_LABELS = (
    *("word_yes", "word_no", "word_none", "word_counted_none", "points_scored", "already_given"),
    *("house_rule", "seat", "player_count", "players_heading", "seed", "bring_heading"),
    *("this_battle", "profiles", "tables", "ending", "results", "instructions"),
    *("word_nobody", "left_blank", "your_own", "as_written", "test_passed", "test_failed"),
    *("deck_size", "choose_a_row", "points_are", "die_letter", "thousands_mark"),
)


def compile_scenario(loaded: LoadedScenario, *, as_written: bool = False) -> Data:
    edition = Edition(loaded, {}, as_written)
    scenario, words, labels = loaded.scenario, edition.words, edition.labels
    is_bundled = bundled_scenarios().get(loaded.id) == loaded.files[0].resolve()
    battlefields = list(scenario.battlefields)
    names = (*scenario.names, RESULT_ID, *map(number_name, scenario.things))
    return {
        "id": loaded.id,
        "title": scenario.title,
        "reference": loaded.id if is_bundled else loaded.files[0].name,
        "asWritten": as_written,
        "playerCounts": scenario.player_counts,
        "roundLimit": scenario.round_limit,
        "onlyBattlefield": battlefields[0] if len(battlefields) == 1 else None,
        "let": {name: formula(edition, let) for name, let in scenario.let.items()},
        "rowValues": scenario.row_values,
        "keptInPlay": _kept_in_play(scenario),
        "thenValues": scenario.then_values,
        "seatValues": sorted(scenario.seat_values),
        "sideCounts": {
            name: {key: side.count for key, side in sides.items() if side.count}
            for name, sides in (("role", scenario.roles), ("team", scenario.teams))
        },
        "names": {name: words.name(name) for name in names},
        "symbols": {
            name: {symbol: words.value(name, symbol) for symbol in symbols}
            for name in names
            if (symbols := scenario.symbols(name))
        },
        "phases": phases(edition),
        "props": _props(edition),
        "setup": {key: _step(edition, key, step) for key, step in scenario.setup.items()},
        "tables": _tables(edition),
        "decks": {key: _deck(edition, key, deck) for key, deck in scenario.decks.items()},
        "rules": {key: _rule(edition, key, rule) for key, rule in scenario.rules.items()},
        "terms": _terms(edition),
        "profiles": {key: _profile(edition, key, one) for key, one in scenario.profiles.items()},
        "cutouts": {key: _cutout(edition, key, one) for key, one in scenario.cutouts.items()},
        **scoring(edition),
        "labels": {
            k: text
            for k, text in labels.texts.items()
            if k.startswith("site_") or k in _SHARED_LABELS
        },
        "nouns": labels.nouns,
        "singularCounts": labels.singular_counts,
    }


def _kept_in_play(scenario: Scenario) -> list[str]:
    """The steps whose value is worth a box: secrets, draws, and those that something reads."""
    read = {name for _, found in find_all(Formula, scenario) for name in found.names}
    read |= {name for _, text in find_all(Prose, scenario) for name in values_in(text)}
    return [
        key
        for key, step in scenario.setup.items()
        # What is left after an unseen draw is not known to the seed.
        if not all(scenario.setup[one].is_public for one in (key, *scenario.earlier_draws(key)))
        and (
            step.timing == "secret"
            or step.deck
            or read & {key, *scenario.further_values(step.table_id)}
        )
    ]


def _props(edition: Edition) -> list[Data]:
    return [
        entry(edition, prop, typeset(prop.label))
        | compact(count=formula(edition, prop.count), atLeast=prop.at_least)
        for prop in edition.scenario.props.values()
        if not edition.withheld(prop)
    ]


def _step(edition: Edition, key: str, step: Step) -> Data:
    data = entry(edition, step, edition.title("setup", key)) | _step_kind(edition, step.kind)
    return data | compact(
        timing=step.timing,
        per=step.per if step.is_per_player or step.per == "team" else None,
        howTo="" if step.text or edition.withheld(step) else standard_text(edition, key),
        stage=typeset(step.stage),
        brief=None if edition.withheld(step) else prose(edition, step.brief),
        blank=typeset(step.blank),
        by=step.by,
        lowestFirst=step.lowest_first,
    )


def _step_kind(edition: Edition, kind: StepKind) -> Data:
    match kind:
        case InstructionStep():
            return {"kind": "instruction"}
        case ChoiceStep(choices):
            return {"kind": "choice", "choices": list(choices)}
        case TableStep(table, choices):
            return {"kind": "table", "table": table, "choices": list(choices)}
        case RollStep(roll):
            return {"kind": "roll", "roll": formula(edition, roll)}
        case RepeatStep(table, start, limit):
            return {"kind": "repeat", "table": table, "start": start, "limit": limit or MAX_REPEATS}
        case OrderStep():
            return {"kind": "order"}
        case PickStep(what):
            return {"kind": "pick", "what": what}
        case DrawStep(deck, count, keep):
            drawn = {"kind": "draw", "deck": deck, "count": formula(edition, count)}
            return drawn | compact(keep=keep)
        case NumberStep(values):
            return {"kind": "number", "spans": values.spans}
        case DiceTestStep(test):
            return {"kind": "test", "test": dice_test(edition, test)}
    assert_never(kind)


def _tables(edition: Edition) -> Data:
    scenario = edition.scenario
    named = [(step.table_id, step.timing) for step in scenario.setup.values() if not step.is_public]
    named += [(rule.table, rule.timing or "triggered") for rule in scenario.rules.values()]
    named += [(table, "triggered") for table in loose_tables(edition)]
    uses = {(key, timing) for table, timing in named for key in scenario.tables_from(table)}
    return {
        key: _table(edition, key, table)
        | compact(inPlay=any(key == used for used, _ in uses), secret=(key, "secret") in uses)
        for key, table in scenario.tables.items()
    }


def _table(edition: Edition, key: str, table: Table) -> Data:
    rows = [
        ({} if edition.withheld(table) else _row_words(edition, row))
        | compact(house=row.house, followsRuling=row.follows_a_ruling)
        | compact(id=row.id, leadsTo=row.then, stop=row.stop, choose=row.choose)
        | {"spans": totals.spans, "totals": edition.words.totals(totals)}
        | {"let": {name: formula(edition, let) for name, let in row.let.items()}}
        for totals, row in table.rows.items()
    ]
    heading = entry(edition, table, edition.title("tables", key))
    return heading | {"roll": formula(edition, table.roll), "rows": rows}


def _row_words(edition: Edition, row: Row) -> Data:
    title = row.title or (title_of(row.id) if row.id and not row.text else "")
    return entry(edition, row, "" if edition.withheld(row) else typeset(title))


def _deck(edition: Edition, key: str, deck: CardDeck) -> Data:
    def card(name: str) -> Data:
        one = deck.cards[name]
        title = "" if edition.withheld(one) else typeset(title_of(name, one.title))
        words = {} if edition.withheld(deck) else entry(edition, one, title)
        return words | {"copies": one.copies}

    cards = {name: card(name) for name in deck.cards}
    timings = [rule.timing for rule in edition.scenario.rules.values() if rule.deck == key]
    is_drawn = (timings or key in loose_decks(edition)) and not edition.withheld(deck)
    return (
        entry(edition, deck, edition.title("decks", key))
        | {"cards": cards, "per": deck.per}
        | compact(inPlay=bool(is_drawn), secret="secret" in timings)
    )


def _rule(edition: Edition, key: str, rule: Rule) -> Data:
    return entry(edition, rule, edition.title("rules", key)) | compact(
        section=rule.section,
        phase=rule.phase,
        rounds=rounds(rule.rounds),
        table=None if edition.withheld(rule) else rule.table,
        deck=None if edition.withheld(rule) else rule.deck,
        timing=rule.timing,
        diagram=_diagram(edition, rule),
    )


def _diagram(edition: Edition, rule: Rule) -> Data | None:
    table = edition.scenario.tables[rule.table] if rule.diagram and rule.table else None
    if table is None or edition.withheld(rule) or edition.withheld(table):
        return None
    totals = list(map(edition.words.totals, table.rows))
    return {"html": render("site/diagram.html.j2", totals=totals, t=edition.labels).strip()}


def _cutout(edition: Edition, key: str, cutout: Cutout) -> Data:
    items = {} if edition.withheld(cutout) else cutout.items
    compiled = [
        entry(edition, one, typeset(title_of(name, one.title))) for name, one in items.items()
    ]
    return entry(edition, cutout, edition.title("cutouts", key)) | {"items": compiled}


def _terms(edition: Edition) -> Data:
    terms: Data = {}
    for heading, keys in terms_by_kind(edition):
        for key in keys:
            term = edition.scenario.terms[key]
            title = edition.title("terms", key) + (f" ({typeset(term.tag)})" if term.tag else "")
            terms[key] = entry(edition, term, title) | {"kind": heading}
    return terms


def _profile(edition: Edition, key: str, profile: Profile) -> Data:
    lines = () if edition.withheld(profile) else profile.stats
    stats = [[(typeset(name), typeset(value)) for name, value in line.items()] for line in lines]
    return entry(edition, profile, edition.title("profiles", key)) | {"stats": stats}
