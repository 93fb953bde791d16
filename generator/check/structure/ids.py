"""Keys that name a table, step, phase, group or the like must name one that is there."""

from collections.abc import Collection

from ...model.findings import did_you_mean
from ...model.paths import KeyPath
from ...model.scoring import PLAYER_GROUPS
from ..context import CheckContext


def check(context: CheckContext) -> None:
    scenario, game = context.scenario, context.loaded.game

    def expect(path: KeyPath, given: str | None, what: str, known: Collection[str]) -> None:
        if given is not None and given not in known:
            hint = did_you_mean(given, known) or f"Add the {what}, or leave '{path[-1]}' out."
            message = f"There is no {what} called '{given}'."
            context.missing(path, given, "unknown-id", message, hint)

    def expect_of_game(path: KeyPath, given: str | None, what: str, known: Collection[str]) -> None:
        # A game that lists none leaves them to each scenario.
        if known:
            expect(path, given, what, known)

    for name, step in scenario.setup.items():
        key = ("repeat", "table") if step.repeat else ("table",)
        expect(("setup", name, *key), step.table_id, "table", scenario.tables)
        expect(("setup", name, "deck"), step.deck, "deck", [*scenario.decks, *scenario.things])
    for path, row in scenario.every_row():
        expect((*path, "then"), row.then, "table", scenario.tables)
    for name, rule in scenario.rules.items():
        expect(("rules", name, "table"), rule.table, "table", scenario.tables)
        expect(("rules", name, "deck"), rule.deck, "deck", scenario.decks)
        expect_of_game(("rules", name, "phase"), rule.phase, "phase", game.phases)
    for name, term in scenario.terms.items():
        expect_of_game(("terms", name, "kind"), term.kind, "kind of term", game.terms)
    groups = ["player", *PLAYER_GROUPS, *scenario.things, "round"]
    groups += ["team"] * bool(scenario.teams or context.is_faulty("teams"))
    for name, record in scenario.record.items():
        for side in record.formerly:
            expect(("record", name, "formerly", side), side, "team", ["battle", *scenario.teams])
        expect(("record", name, "per"), record.per, "group", ["battle", *groups])
    for name, must in scenario.must.items():
        expect(("must", name, "per"), must.per, "group", ["battle", *groups])
    for name, reward in scenario.rewards.items():
        expect(("rewards", name, "per"), reward.per, "group", groups)
        expect_of_game(("rewards", name, "gain"), reward.gain, "gain", game.gains)
