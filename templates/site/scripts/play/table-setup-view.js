// The setup in the play view: as printed, with what it leaves open to be settled at the table.

import { titledBox } from "../app/controls.js";
import { button, h } from "../app/dom.js";
import { propsView, recipeLine } from "../app/glance.js";
import { mapView } from "../app/map.js";
import { shareSetup, withErrorToast } from "../app/notices.js";
import { rollButtons } from "../app/roller.js";
import { rollsOf } from "../app/rolls.js";
import { savedGamesView } from "../app/saved-games-view.js";
import { stepsView } from "../app/steps.js";
import { perOf } from "../engine/battle-scope.js";
import { Unknown } from "../engine/evaluate.js";
import { fragmentOf } from "../engine/link.js";
import { canBePinned } from "../engine/pins.js";
import { rowValuesOf } from "../engine/repin.js";
import { scenario } from "../engine/scenario.js";
import { behaviourOf } from "../engine/steps/behaviour.js";
import { label } from "../engine/words.js";
import { boxView, fullTitle, isInUse } from "./box-view.js";
import { pinChanges } from "./changes.js";
import { recentRollsView } from "./log-view.js";
import { isSecret } from "./secrets.js";

/** @import { SetupEditor } from "../app/steps.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @returns {SetupEditor}
 */
export function tableEditor(game) {
  return {
    canChange: (name) => game.isOpen(name),
    seatName: (seat) => game.seatName(seat),
    pin: (name, pins) => withErrorToast(() => game.change(scenario.names[name], pinChanges(game, name, pins))),
    extra: (name) => inPlayView(game, name),
  };
}

/**
 * What the players do for a step at the table: its rolls, the values that they enter, and its line to write on.
 * @param {Game} game
 * @param {string} name
 */
function inPlayView(game, name) {
  const step = scenario.setup[name];
  const { valueShape, table } = behaviourOf(name);
  const isLeftToPlay = scenario.keptInPlay.includes(name) && valueShape === "single";
  const entry = canBePinned(name) ? {} : { ...step, tables: table ? [table] : step.tables };
  const entered = [name, ...rowValuesOf(name)].filter((one) => {
    const isAsked = one === name ? isLeftToPlay : isLeftToPlay && scenario.scoringReads.includes(one);
    return (
      (isAsked && game.shown.value(one) !== null) ||
      (!game.isCovered(`battle:${one}`) &&
        game.isAnswered(`battle:${one}`) &&
        game.setup.values[one] instanceof Unknown)
    );
  });
  // A secret step's own box has its title.
  const boxes = Object.keys(scenario.record).filter(
    (one) => step.timing === "secret" && isSecret(one) && scenario.record[one].title === step.title,
  );
  const fields = [...entered, ...boxes].flatMap((one) =>
    game.shown
      .present(perOf(one))
      .flatMap((scope) =>
        isInUse(game, one, scope) ? boxView(game, one, scope, { heading: fullTitle(one, scope) }) : [],
      ),
  );
  const content = [
    rollButtons(entry, game.shown),
    recentRollsView(game, rollsOf(entry, game.shown)),
    ...fields,
    noteView(game, name),
  ];
  return content.some(Boolean) && h("div.later", {}, content);
}

/**
 * @param {Game} game
 * @param {string} name
 */
function noteView(game, name) {
  const [{ blank, timing }, key] = [scenario.setup[name], `note:${name}`];
  if (!blank || timing === "secret") return null;
  const field = h("input", {
    "aria-label": blank,
    maxlength: 200,
    autocomplete: "off",
    value: String(game.saved.entries[key] ?? ""),
    oninput: (event) => game.change(blank, { [key]: event.target.value }, true),
  });
  return titledBox(blank, field);
}

/** @param {Game} game */
export function tableSetupView(game) {
  return [
    h("h2.unseen", {}, label("site_view_setup")),
    h(
      "section.panel",
      { "data-key": "recipe" },
      h("p.recipe", {}, recipeLine(game.printed)),
      h(
        "div.actions",
        {},
        button("", label("site_copy_link"), () => shareSetup(game.printed)),
        h("a.button", { href: `setup.html${fragmentOf(game.printed)}` }, label("site_change_setup")),
      ),
    ),
    h(
      "div.setup-layout",
      { "data-key": "layout" },
      stepsView(game.setup, tableEditor(game)),
      h("div.setup-side", { "data-key": "side" }, mapView(game.setup), propsView(game.setup)),
    ),
    savedGamesView(),
  ];
}
