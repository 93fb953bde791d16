// The Round view: what is due in this round, in order, and what is written down in it.

import { button, h, segments } from "../app/dom.js";
import { drawButton } from "../app/drawer.js";
import { applies } from "../app/entries.js";
import { glanceView, recipeLine } from "../app/glance.js";
import { notice } from "../app/notices.js";
import { fold, ignoreSecondTap } from "../app/place.js";
import { rollButton } from "../app/roller.js";
import { rollsOf } from "../app/rolls.js";
import { seatsOf, Unknown, unknownOnError } from "../engine/evaluate.js";
import { canBePinned } from "../engine/pins.js";
import { scenario } from "../engine/scenario.js";
import { isWorkedOut } from "../engine/steps/roll.js";
import { inRounds } from "../engine/tables.js";
import { label } from "../engine/words.js";
import { breaches } from "../scoring/contradictions.js";
import { viewAddress } from "./address.js";
import { fitsBox, roundMarkers } from "./box-rules.js";
import { boxView, isInUse } from "./box-view.js";
import { boxChanges } from "./changes.js";
import { logView, recentRollsView } from "./log-view.js";
import { ownersView } from "./owners.js";
import { withKeptCards } from "./piles.js";
import { nextRound, roundCounter, setRound } from "./round-counter.js";
import { ruleLink, ruleView } from "./rule-view.js";

/** @import { Rule } from "../compiled.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function roundView(game) {
  // A round that has not been named yet has not come.
  const scope = roundMarkers().reduce((sofar, name) => sofar.assuming(sofar.keyOf(name), 0), game.now);
  const rulesWhere = (/** @type {(rule: Rule) => unknown} */ test) =>
    Object.keys(scenario.rules).filter(
      (key) => test(scenario.rules[key]) && applies(scenario.rules[key], game.setupScope),
    );
  const isDue = (/** @type {string} */ key) =>
    inRounds(scenario.rules[key].rounds, game.round) && applies(scenario.rules[key], scope);
  const parts = [
    {
      id: "due",
      title: label("site_due_now"),
      keys: rulesWhere((rule) => rule.section === "battle" && !rule.phase && rule.rounds),
    },
    ...Object.entries(scenario.phases).map(([id, title]) => ({
      id: `phase-${id}`,
      title,
      keys: rulesWhere((rule) => rule.section === "battle" && rule.phase === id),
    })),
  ];
  const panels = parts.flatMap(({ id, title, keys }) => {
    const items = keys.flatMap((key, index) =>
      isDue(key) ? ruleView(game, key, scope, id === "due" ? undefined : index + 1) : [],
    );
    return items.length
      ? h("section.panel.phase", { id, "data-key": id }, h("h2", {}, title), h("ol.due", {}, items))
      : [];
  });
  const timed = parts.flatMap(({ keys }) => keys);
  const untimed = rulesWhere((rule) => rule.section === "battle" && !rule.phase && !rule.rounds).filter(isDue);
  const endings = rulesWhere((rule) => rule.section === "ending").filter(isDue);
  const record = recordView(game);
  const later = timed.filter((key) => !isDue(key));
  return [
    roundCounter(game),
    stillOpenView(game),
    h("div.panels", { "data-key": "parts" }, panels, anyTimeView(game, untimed, timed)),
    !timed.length && !record && h("p.quiet", {}, label("site_nothing_due")),
    record,
    endings.length > 0 &&
      fold(
        ".panel",
        "ending",
        endings.some((key) => scenario.rules[key].test),
        h("strong", {}, label("ending")),
        h(
          "ol.due",
          {},
          endings.map((key) => ruleView(game, key, scope)),
        ),
      ),
    onwardView(game),
    logView(game, "round", false),
    later.length > 0 &&
      fold(
        ".panel",
        "later",
        false,
        h("strong", {}, label("site_not_now")),
        h(
          "ul",
          {},
          later.map((key) => h("li", {}, ruleLink(game, key))),
        ),
      ),
    fold(
      ".panel",
      "summary",
      true,
      [h("strong", {}, label("this_battle")), h("span.quiet", {}, recipeLine(game.printed))],
      glanceView(withKeptCards(game), (seat) => game.seatName(seat), true),
    ),
  ];
}

/**
 * Points to what the setup leaves open: all of it in the first round, and later only the sides.
 * @param {Game} game
 */
function stillOpenView(game) {
  const open = Object.keys(scenario.setup).filter(
    (name) =>
      canBePinned(name) &&
      !scenario.keptInPlay.includes(name) &&
      !isWorkedOut(scenario.setup[name]) &&
      seatsOf(game.setup.values[name]).some((value) => value instanceof Unknown) &&
      (game.round === 1 || game.sideKeys(name).length),
  );
  const words = label("site_still_open", { names: open.map((name) => scenario.names[name]).join(", ") });
  return open.length > 0 && h("p.still-open", {}, h("a", { href: viewAddress("setup") }, words));
}

/**
 * The rolls and draws that no phase calls for: those of the other rules, and of tables and decks that no rule or step names.
 * @param {Game} game
 * @param {string[]} untimed
 * @param {string[]} timed
 */
function anyTimeView(game, untimed, timed) {
  const tablesOf = (/** @type {{tables?: string[]}[]} */ entries) => entries.flatMap((entry) => entry.tables ?? []);
  const { rules, setup, tables } = scenario;
  const rows = Object.values(tables).flatMap((table) => table.rows);
  const named = [...tablesOf([...Object.values(rules), ...Object.values(setup)]), ...rows.map((row) => row.leadsTo)];
  const inPhases = tablesOf(timed.map((key) => rules[key]));
  const entries = [
    // Dice in a rule that nothing triggers are a mention, and not a call to roll.
    ...untimed.map((key) => (rules[key].timing ? rules[key] : { ...rules[key], dice: [] })),
    { tables: Object.keys(tables).filter((key) => !named.includes(key)) },
  ];
  const subjects = entries
    .flatMap((entry) => rollsOf(entry, game.now))
    .filter(
      ({ table }, at, all) =>
        !table || (!inPhases.includes(table) && all.findIndex((one) => one.table === table) === at),
    );
  const items = subjects.map((subject) =>
    h(
      "li",
      { "data-key": subject.title },
      h("div", {}, rollButton(subject, game.now, "", true), recentRollsView(game, [subject])),
    ),
  );
  for (const deck of Object.keys(scenario.decks)) {
    const drawers = Object.keys(rules).filter((key) => rules[key].deck === deck);
    const draw = (!drawers.length || drawers.some((key) => untimed.includes(key))) && drawButton(deck, game.now);
    if (draw)
      items.push(h("li", { "data-key": `deck ${deck}` }, h("div", {}, draw, recentRollsView(game, [{ deck }]))));
  }
  return (
    items.length > 0 &&
    h(
      "section.panel.phase.any-time",
      { "data-key": "any" },
      h("h2", {}, label("site_any_time")),
      h("ul.due", {}, items),
    )
  );
}

/**
 * The boxes that are filled in each round, or that name one.
 * @param {Game} game
 */
function recordView(game) {
  const names = Object.keys(scenario.record).filter((name) => {
    const { byRound, rounds, per } = scenario.record[name];
    return byRound || rounds || scenario.things[per]?.isRound;
  });
  const wanted = (/** @type {string} */ name, /** @type {BattleScope} */ scope) => {
    const { per } = scenario.record[name];
    return !scenario.things[per]?.isRound || scope.owners[per].key.endsWith(`.${game.round}`);
  };
  const markers = roundMarkers().flatMap((name) => (isInUse(game, name, game.shown) ? markerView(game, name) : []));
  const panels = [
    ...ownersView({ game, id: "round", names, rounds: [game.round], wanted }),
    markers.length > 0 && h("section.panel", { "data-key": "markers" }, markers),
  ].filter(Boolean);
  return (
    panels.length > 0 &&
    h(
      "section.record",
      { "data-key": "record" },
      h("h2", {}, label("site_this_round")),
      h("div.panels", {}, panels),
      brokenLimits(game),
    )
  );
}

/**
 * A limit of each round is best mended while that round is fresh.
 * @param {Game} game
 */
function brokenLimits(game) {
  const musts = scenario.must.filter((must) => game.now.round && must.owners.includes("round"));
  const broken = musts.flatMap((must) => {
    const inThisRound = { ...must, owners: must.owners.filter((group) => group !== "round") };
    const found = unknownOnError("", () => breaches(game.now, inThisRound));
    return Array.isArray(found) ? found.map(String) : [];
  });
  return (
    broken.length > 0 &&
    h(
      "div.faults",
      {},
      [...new Set(broken)].map((fault) => notice(fault)),
    )
  );
}

/**
 * A box that names a round is mostly filled in as that round comes, so while it is empty it offers the nearest.
 * @param {Game} game
 * @param {string} name
 */
function markerView(game, name) {
  const [box, key] = [scenario.record[name], game.shown.keyOf(name)];
  /** @type {[string, string][]} */
  const offered = [game.round, game.round + 1]
    .filter((round) => fitsBox(name, box, round, 0))
    .map((round) => [String(round), label("site_round_n", { n: round })]);
  if (game.shown.owners.battle.boxes[name] || box.formula || !offered.length) return boxView(game, name, game.shown);
  const choose = (/** @type {string} */ round) => {
    ignoreSecondTap();
    game.change(box.title, boxChanges(game, name, game.shown, Number(round)));
  };
  return h(
    "div.box.marker",
    { "data-key": `empty ${key}` },
    h("span.box-title", {}, box.title),
    segments(offered, "", box.title, choose),
  );
}

/** @param {Game} game */
function onwardView(game) {
  const next = nextRound(game);
  const start = (/** @type {number} */ round) => {
    setRound(game, round);
    scrollTo(0, 0);
    ignoreSecondTap();
  };
  return h(
    "div.actions.next",
    { "data-key": "onward" },
    next !== null && button(".primary", label("site_start_round", { n: next }), () => start(next)),
    h(next === null ? "a.button.primary" : "a.button", { href: viewAddress("score") }, label("site_battle_over")),
  );
}
