// The Score view: what is still to be filled in, then each player's result and working.

import { stepper, titledBox } from "../app/controls.js";
import { button, download, h, icon } from "../app/dom.js";
import { applies, houseMark } from "../app/entries.js";
import { redraw } from "../app/events.js";
import { copyText, notice } from "../app/notices.js";
import { valueControls } from "../app/step-controls.js";
import { nameIn, perOf } from "../engine/battle-scope.js";
import { rollOf } from "../engine/boxes.js";
import { dict } from "../engine/collections.js";
import { isSettled } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { scenario } from "../engine/scenario.js";
import { label, signedWords } from "../engine/words.js";
import { battleFile } from "../scoring/battle-file.js";
import { scoreBattle } from "../scoring/score.js";
import { workingOf, workingText } from "../scoring/working.js";
import { viewAddress } from "./address.js";
import { rollNow } from "./box-controls.js";
import { boxFor, isFilledAfterBattle, roundBox } from "./box-rules.js";
import { boxChanges, boxView } from "./box-view.js";
import { roundSpans } from "./game.js";
import { ownersView } from "./owners.js";
import { ruleItemView, setRound } from "./round-view.js";
import { ALL_SECRETS, holdsSecret, isSecret, uncovered } from "./secrets.js";
import { tableEditor } from "./table-setup-view.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { PlayerScore } from "../scoring/types.js" */
/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function scoreView(game) {
  const heading = h("h2.unseen", {}, label("site_view_score"));
  if (holdsSecret(game)) {
    const reveal = () => {
      uncovered.add(ALL_SECRETS);
      redraw();
    };
    return [
      heading,
      h(
        "section.panel",
        {},
        h("p", {}, label("site_score_secret")),
        button(".primary.wide", label("site_reveal"), reveal),
      ),
    ];
  }
  const { scores, needs: byPart, faults } = scoreBattle(game.shown);
  const keys = [...new Set([...byPart.result, ...byPart.rewards])];
  const needs = keys.map((key) => {
    const name = nameIn(key);
    return { name, scope: game.shown.present(perOf(name)).find((one) => one.keyOf(name) === key) ?? game.shown };
  });
  const isNeeded = (/** @type {string} */ name, /** @type {BattleScope} */ scope) => keys.includes(scope.keyOf(name));
  // A box stays on show once it is filled in, so that a roll can be checked and corrected.
  const wanted = (/** @type {string} */ name, /** @type {BattleScope} */ scope) => {
    const box = boxFor(name);
    const isFilled = isSettled(scope.owners[box.per].boxes[name]);
    if (box.needsFilling || isNeeded(name, scope)) return isFilled || isNeeded(name, scope);
    return isSecret(name) || (isFilledAfterBattle(name) && box.per !== "model");
  };
  const boxes = [setupValuesView(game, needs), ...ownersView(game, wanted, false)].filter(Boolean);
  const rolls = needs.filter(({ name }) => name in scenario.record && rollOf(scenario.record[name]));
  const rollAll = () =>
    game.change(label("site_roll_all"), dict(...rolls.map(({ name, scope }) => rolledIfReady(game, name, scope))));
  const missing = [...new Set(needs.map(({ name }) => scenario.names[name]))].join(", ");
  const afterwards = Object.entries(scenario.rules).filter(
    ([, rule]) =>
      ["victory", "rewards"].includes(rule.section) && (rule.card || rule.table) && applies(rule, game.shown),
  );
  const isWhole = !needs.length && !faults.length;
  return [
    heading,
    roundCheckView(game),
    afterwards.length > 0 &&
      h(
        "section.panel",
        { "data-key": "rules" },
        h(
          "ol.due",
          {},
          afterwards.map(([key, rule]) => ruleItemView(game, key, rule, 0)),
        ),
      ),
    boxes.length > 0 && h("div.panels", { "data-key": "boxes" }, boxes),
    ...faults.map((fault) => notice(fault)),
    needs.length > 0 &&
      notice(
        label("site_fill_first", { names: missing }),
        rolls.length > 1 && button("", [icon("die"), label("site_roll_all")], rollAll),
      ),
    isWhole &&
      h(
        "section",
        { "data-key": "results" },
        h("h2", {}, label("results")),
        h(
          "div.panels",
          {},
          scores.map((score, index) => resultView(game, score, index)),
        ),
      ),
    isWhole &&
      h(
        "div.actions",
        { "data-key": "export" },
        button(".primary", label("site_copy_results"), () => copyText(label("results"), workingText(scores))),
        button("", label("site_save_battle"), () => download(`${scenario.id}-battle.yaml`, battleFile(game.shown))),
      ),
  ];
}

/**
 * Offers the round for correction, as rewards can depend on it and players forget the counter.
 * @param {Game} game
 */
function roundCheckView(game) {
  const title = scenario.names.round;
  const round =
    roundBox() &&
    titledBox(
      title,
      stepper(title, game.round, roundSpans(), (next) => setRound(game, next)),
    );
  return h(
    "section.panel",
    { "data-key": "basis" },
    round,
    h("a", { href: viewAddress("tally") }, label("site_check_tally")),
  );
}

/**
 * A roll that reads another which is still to be made waits for the next tap.
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 */
function rolledIfReady(game, name, scope) {
  const roll = rollOf(boxFor(name));
  return roll && possibleTotals(roll, scope) ? boxChanges(game, name, scope, rollNow(roll, scope)) : {};
}

/**
 * The setup values that scoring reads and that the sheet left open.
 * @param {Game} game
 * @param {{name: string}[]} needs
 */
function setupValuesView(game, needs) {
  const isGiven = (/** @type {string} */ name) =>
    `setup:${name}` in game.saved.entries || `battle:${name}` in game.saved.entries;
  const names = scenario.scoringReads.filter((name) => isGiven(name) || needs.some((need) => need.name === name));
  const controls = names.map((name) => {
    const pinning = valueControls(game.setup, name, tableEditor(game)).filter(Boolean);
    if (!pinning.length || `battle:${name}` in game.saved.entries) return boxView(game, name, game.shown);
    return h("div.box", { "data-key": name }, h("span.box-title", {}, scenario.names[name]), pinning);
  });
  return (
    names.length > 0 && h("section.panel", { "data-key": "setup" }, h("h3", {}, label("site_view_setup")), controls)
  );
}

/**
 * @param {Game} game
 * @param {PlayerScore} score
 * @param {number} index
 */
function resultView(game, score, index) {
  const { name, headline, reason, groups, models, leftBlank, house } = workingOf(
    score,
    game.battle.owners.battle.groups.player.map((player) => player.name),
  );
  const lines = groups.map(({ gain, total, rewards }) => {
    const items = rewards.map(({ reward, total: amount, notes }) =>
      h(
        "li",
        {},
        h("span.amount", {}, gain ? signedWords(amount) : `${amount}×`),
        h("span", {}, reward.plain, houseMark(reward.house), notes && h("small", {}, notes)),
      ),
    );
    return h(
      "div.gain",
      {},
      h("h4", {}, h("span", {}, gain ?? label("instructions")), gain && h("span", {}, signedWords(total))),
      h("ul", {}, items),
    );
  });
  return h(
    `section.panel.player.scored.seat-${index + 1}`,
    { "data-key": score.player.key },
    h("h3", {}, name),
    headline && h(`p.headline.is-${score.line?.outcome ?? "open"}`, {}, headline, houseMark(house)),
    reason && h("p.quiet", {}, reason),
    lines,
    models.length > 0 &&
      h(
        "ul.models",
        {},
        models.map((line) => h("li", {}, line)),
      ),
    leftBlank.map((what) => h("p.withheld", {}, label("site_left_blank", { what }))),
  );
}
