// The setup in the play view: as printed, with what it leaves open to be settled at the table.

import { titledBox } from "../app/controls.js";
import { button, h } from "../app/dom.js";
import { propsView, recipeLine } from "../app/glance.js";
import { mapView } from "../app/map.js";
import { shareSetup, withErrorToast } from "../app/notices.js";
import { fold } from "../app/place.js";
import { rollButtons } from "../app/roller.js";
import { rollsOf } from "../app/rolls.js";
import { savedGamesView } from "../app/saved-games-view.js";
import { stepsView } from "../app/steps.js";
import { perOf } from "../engine/battle-scope.js";
import { drawsFrom } from "../engine/decks.js";
import { isOffer, seatsOf, Unknown } from "../engine/evaluate.js";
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
  const { table } = behaviourOf(name);
  const entry = canBePinned(name) ? {} : { ...step, tables: table ? [table] : step.tables };
  // A secret step's own box has its title.
  const boxes = Object.keys(scenario.record).filter(
    (one) => step.timing === "secret" && isSecret(one) && scenario.record[one].title === step.title,
  );
  const fields = [
    ...enteredViews(game, name),
    ...boxes.flatMap((one) =>
      game.now
        .present(perOf(one))
        .flatMap((scope) =>
          isInUse(game, one, scope) ? boxView(game, one, scope, { heading: fullTitle(one, scope) }) : [],
        ),
    ),
  ];
  const content = [
    rollButtons(entry, game.now),
    recentRollsView(game, rollsOf(entry, game.shown)),
    ...fields,
    noteView(game, name),
  ];
  return content.some(Boolean) && h("div.later", {}, content);
}

/**
 * The boxes for a step's values that are entered in play, and not pinned.
 * @param {Game} game
 * @param {string} step
 */
function enteredViews(game, step) {
  const isLeftToPlay = scenario.keptInPlay.includes(step) && behaviourOf(step).valueShape !== "list";
  return [step, ...rowValuesOf(step)].flatMap((name) => {
    const isAsked = isLeftToPlay && (name === step || scenario.scoringReads.includes(name));
    const rolled = seatsOf(game.setup.values[name]);
    return game.shown.present(perOf(name)).flatMap((scope, index) => {
      const [key, own] = [scope.keyOf(name), rolled[index] ?? rolled[0]];
      const isShown =
        (isAsked && scope.value(name) !== null) ||
        isOffer(name, own) ||
        (!game.isCovered(key) && game.isAnswered(key) && own instanceof Unknown);
      const heading = name === step && scope.owners.player ? scope.owners.player.name : fullTitle(name, scope);
      return isShown && isInUse(game, name, scope) ? boxView(game, name, scope, { heading }) : [];
    });
  });
}

/**
 * The cards that are dealt or kept at the table, for a view other than Setup.
 * @param {Game} game
 */
export function heldCardsView(game) {
  return drawsFrom().flatMap(([name, { title }]) => {
    const views = enteredViews(game, name);
    return views.length ? fold(".panel", `cards ${name}`, false, h("strong", {}, title), views) : [];
  });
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
