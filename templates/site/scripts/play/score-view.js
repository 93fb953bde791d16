// The Score view: the questions that settle the result, then those for the rewards, and then both with their working.

import { stepper, titledBox } from "../app/controls.js";
import { button, h, icon } from "../app/dom.js";
import { applies } from "../app/entries.js";
import { redraw } from "../app/events.js";
import { copyText, notice } from "../app/notices.js";
import { ignoreSecondTap } from "../app/place.js";
import { valueControls } from "../app/step-controls.js";
import { download } from "../common/page.js";
import { ownersOf, perOf } from "../engine/battle-scope.js";
import { rollOf } from "../engine/boxes.js";
import { dict } from "../engine/collections.js";
import { isOffer, seatsOf } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { nameIn, scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { battleFile } from "../scoring/battle-file.js";
import { scoreBattle } from "../scoring/score.js";
import { workingText } from "../scoring/working.js";
import { viewAddress } from "./address.js";
import { boxFor, emptyAnswer, roundSpans } from "./box-rules.js";
import { boxView, fullTitle, rollChanges } from "./box-view.js";
import { boxChanges } from "./changes.js";
import { ROUND_KEY } from "./game.js";
import { logLines, logView } from "./log-view.js";
import { whereItIsPlayed } from "./night-table.js";
import { ownersView } from "./owners.js";
import { isEntered, questionsFor } from "./questions.js";
import { outcomesView, resultView } from "./result-view.js";
import { setRoundsPlayed } from "./round-counter.js";
import { ruleView } from "./rule-view.js";
import { ALL_SECRETS, holdsSecret, uncovered } from "./secrets.js";
import { sidesView } from "./sides-view.js";
import { tableEditor } from "./table-setup-view.js";

/** @import { PlayerScore } from "../scoring/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Questions } from "./questions.js" */

/** @param {Game} game */
export function scoreView(game) {
  if (holdsSecret(game)) return [h("h2.unseen", {}, label("site_view_score")), revealView()];
  const { scores, needs, faults } = scoreBattle(game.shown);
  const [result, rewards] = questionsFor(game, needs);
  const isAnswered = (/** @type {Questions} */ part) => !part.needs.length && !part.empty.length;
  const hasResult = isAnswered(result) && !faults.length;
  const rewardsPart =
    (isAnswered(result) || faults.length > 0) && partView(game, rewards, label("site_rewards"), "rewards");
  return [
    partView(game, result, label("site_for_result"), "victory"),
    hasResult && rewardsPart && outcomesView(scores),
    rewardsPart,
    logView(game, "player", true),
    faults.length > 0 &&
      h(
        "div.faults",
        { "data-key": "faults" },
        [...new Set(faults)].map((fault) => notice(fault)),
      ),
    hasResult && isAnswered(rewards) && resultsView(game, scores),
  ];
}

function revealView() {
  const reveal = () => {
    uncovered.add(ALL_SECRETS);
    redraw();
    ignoreSecondTap();
  };
  return h(
    "section.panel",
    {},
    h("p", {}, label("site_score_secret")),
    button(".primary.wide", label("site_reveal"), reveal),
  );
}

/**
 * @param {Game} game
 * @param {Questions} questions
 * @param {string} title
 * @param {string} section The rules that go with them.
 */
function partView(game, questions, title, section) {
  const rules = Object.entries(scenario.rules).flatMap(([key, rule]) => {
    const isShown =
      rule.section === section &&
      (rule.card || rule.tables || rule.dice || rule.test || rule.deck) &&
      applies(rule, game.shown);
    return isShown ? ruleView(game, key, game.shown) : [];
  });
  const basics = [
    ...questions.setupValues.flatMap((name) => setupValueView(game, name)),
    questions.hasRound && roundBoxView(game, questions),
  ].filter(Boolean);
  const panels = [
    rules.length > 0 && h("section.panel", { "data-key": "rules" }, h("ol.due", {}, rules)),
    ...(questions.part === "result" ? sidesView(game) : []),
    basics.length > 0 && h("section.panel", { "data-key": "basics" }, basics),
    ...ownersView(questions.boxes),
  ].filter(Boolean);
  return (
    panels.length > 0 &&
    h(
      "section",
      { "data-key": questions.part },
      h("h2", {}, title),
      h("div.panels", {}, panels),
      promptView(game, questions),
    )
  );
}

/**
 * @param {Game} game
 * @param {Questions} questions
 */
function roundBoxView(game, { needs }) {
  const title = Object.values(scenario.record).some((box) => box.rounds)
    ? label("site_rounds_played")
    : scenario.names.round;
  const played = Number(game.shown.value("round"));
  // While it is asked for, the first step up is to the last round that has an entry.
  const set = (/** @type {number} */ next) =>
    setRoundsPlayed(game, needs.includes(ROUND_KEY) ? Math.max(next, played) : next);
  return titledBox(title, stepper(title, needs.includes(ROUND_KEY) ? null : played, roundSpans(), set));
}

/**
 * @param {Game} game
 * @param {string} name
 */
function setupValueView(game, name) {
  const pinning = valueControls(game.setup, name, tableEditor(game)).filter(Boolean);
  const isKept =
    scenario.keptInPlay.includes(name) || seatsOf(game.setup.values[name]).some((own) => isOffer(name, own));
  if (!pinning.length || isKept || isEntered(game, name)) {
    return game.shown
      .present(perOf(name))
      .map((scope) => boxView(game, name, scope, { heading: fullTitle(name, scope) }));
  }
  return h("div.box", { "data-key": name }, h("span.box-title", {}, boxFor(name).title), pinning);
}

/**
 * Names what has to be filled in and, once nothing does, what may stay empty if the players say so.
 * @param {Game} game
 * @param {Questions} questions
 */
function promptView(game, { needs, empty }) {
  if (needs.length) return neededView(game, needs);
  if (!empty.length) return null;
  const words = label("site_count_as_none");
  const confirm = () => {
    game.change(
      words,
      dict(...empty.map(({ name, scope }) => boxChanges(game, name, scope, emptyAnswer(boxFor(name))))),
    );
    ignoreSecondTap();
  };
  const names = [...new Set(empty.map(({ name }) => scenario.names[name]))].join(" · ");
  return notice(label("site_left_empty", { names }), button(".primary.wide", words, confirm));
}

/**
 * @param {Game} game
 * @param {string[]} needs
 */
function neededView(game, needs) {
  const boxes = needs.map((need) => {
    const name = nameIn(need);
    return { name, scope: game.shown.each(ownersOf(name)).find((one) => one.keyOf(name) === need) };
  });
  // A roll that reads another which is still to be made waits for the next tap.
  const rolls = boxes.flatMap(({ name, scope }) => {
    const roll = name in scenario.record && rollOf(scenario.record[name]);
    return roll && scope && possibleTotals(roll, scope) ? { name, scope } : [];
  });
  const rollAll = () => {
    game.change(label("site_roll_all"), dict(...rolls.map(({ name, scope }) => rollChanges(game, name, scope))));
    ignoreSecondTap();
  };
  return notice(
    label("site_fill_first", {
      names: boxes.map(({ name, scope }) => (scope ? fullTitle(name, scope) : boxFor(name).title)).join(" · "),
    }),
    rolls.length > 1 && button("", [icon("die"), label("site_roll_all")], rollAll),
  );
}

/**
 * @param {Game} game
 * @param {PlayerScore[]} scores
 */
function resultsView(game, scores) {
  const where = whereItIsPlayed(game.saved);
  const lines = where.map(([key, number]) => `${key}: ${number}\n`).join("");
  const name = `${[...where.flat(), scenario.id].join("-")}-battle.yaml`;
  const save = () => download(name, battleFile(game.battle, logLines(game)) + lines);
  return h(
    "section",
    { "data-key": "results" },
    h("h2", {}, label("results")),
    h("div.panels", {}, scores.map(resultView)),
    h(
      "div.actions",
      {},
      button(".primary", label("site_copy_results"), () => copyText(label("results"), workingText(scores))),
      button("", label("site_save_battle"), save),
    ),
    h("p", {}, h("a", { href: viewAddress("tally") }, label("site_check_tally"))),
  );
}
