// The setup generator. All of its state is in the address, so any setup can be shared or printed.

import { titledBox, toggle } from "../app/controls.js";
import { button, h, icon, render, segments } from "../app/dom.js";
import { openEntry } from "../app/entry-sheet.js";
import { glanceView, propsView, recipeLine } from "../app/glance.js";
import { mapView } from "../app/map.js";
import { errorView, linkNotices, shareSetup, toast, withErrorToast } from "../app/notices.js";
import { savedGamesView } from "../app/saved-games-view.js";
import { stepsView } from "../app/steps.js";
import { rememberSetup } from "../common/browser-storage.js";
import { byId } from "../common/page.js";
import { dict } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { isSettled } from "../engine/evaluate.js";
import { fragmentOf, readLink } from "../engine/link.js";
import { canBePinned, writePin } from "../engine/pins.js";
import { rollDroppingPins, rowValuesOf, withoutPins, withPins } from "../engine/repin.js";
import { scenario } from "../engine/scenario.js";
import { makeUpSeed, normaliseSeed } from "../engine/seeds.js";
import { rollSetup } from "../engine/setup.js";
import { behaviourOf } from "../engine/steps/behaviour.js";
import { label } from "../engine/words.js";

/** @import { SetupEditor } from "../app/steps.js" */
/** @import { Recipe, Setup } from "../engine/types.js" */

function drawSetup() {
  try {
    if (location.hash.length <= 1) {
      const recipe = {
        seed: makeUpSeed(),
        players: scenario.playerCounts[0],
        pins: dict(),
        quick: false,
        asWritten: scenario.asWritten,
      };
      history.replaceState(null, "", fragmentOf(rollSetup(recipe)));
    }
    const { recipe, check } = readLink(location.hash);
    const setup = rollSetup(recipe);
    rememberSetup(fragmentOf(setup));
    const side = h("div.setup-side", { "data-key": "side" }, mapView(setup), propsView(setup));
    const steps = h(
      "section",
      { "data-key": "steps" },
      h("h2.unseen", {}, label("site_view_setup")),
      stepsView(setup, linkEditor(setup)),
    );
    render(
      byId("app"),
      linkNotices(setup, check),
      h("div.panels", { "data-key": "top" }, recipeForm(setup), rolledPanel(setup)),
      h("div.setup-layout", { "data-key": "layout" }, steps, side),
      savedGamesView(),
      bottomBar(setup),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    render(byId("app"), errorView(error));
  }
}

/**
 * Each change is a step in the browser's history, so Back undoes it.
 * @param {Recipe} recipe
 * @param {string} [pinned] The value that has just been set.
 */
function goToRecipe(recipe, pinned) {
  withErrorToast(() => {
    const { setup, dropped } = rollDroppingPins(recipe, pinned);
    history.pushState(null, "", fragmentOf(setup));
    if (dropped.length)
      toast(label("site_pins_dropped", { names: dropped.map((name) => scenario.names[name]).join(", ") }));
  });
  drawSetup();
}

/**
 * @param {Setup} setup
 * @returns {SetupEditor}
 */
function linkEditor({ recipe, values, outcomes }) {
  const freed = (/** @type {string} */ name) => withoutPins(recipe, [name, ...rowValuesOf(name)]);
  return {
    canChange: () => true,
    seatName: (seat) => label("seat", { n: seat }),
    pin: (name, pin) => goToRecipe(pin === null ? freed(name) : withPins(freed(name), { [name]: pin }), name),
    extra: (name) => {
      if (!isSettled(values[name]) || outcomes[name].state === "fixed") return null;
      const isPinned = name in recipe.pins;
      const lets = behaviourOf(name).pinnedWith?.(outcomes[name].throws) ?? [];
      const held = [name, ...lets].filter((one) => isSettled(values[one]));
      const pins = Object.fromEntries(held.map((one) => [one, writePin(values[one])]));
      const flip = () => goToRecipe(isPinned ? freed(name) : withPins(recipe, pins), name);
      return button(".pin", [icon("pin"), label("site_pin")], flip, {
        "aria-pressed": isPinned,
        "aria-label": `${label("site_pin")}: ${scenario.names[name]}`,
      });
    },
  };
}

/** @param {Setup} setup */
function recipeForm(setup) {
  const { recipe } = setup;
  const counts = scenario.playerCounts.map((count) => /** @type {[string, string]} */ ([String(count), String(count)]));
  const hasBattlefields = canBePinned("battlefield") && !scenario.onlyBattlefield && scenario.symbols.battlefield;
  const battlefields = /** @type {[string, string][]} */ ([
    ...Object.entries(hasBattlefields || {}),
    ["", label("site_undecided")],
  ]);
  const chosen = "battlefield" in recipe.pins ? String(setup.values.battlefield) : "";
  const choose = (/** @type {string} */ id) => linkEditor(setup).pin("battlefield", id || null);
  const seed = h("input", {
    "aria-label": label("seed"),
    value: recipe.seed,
    maxlength: 200,
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    onchange: (event) => goToRecipe({ ...recipe, seed: normaliseSeed(event.target.value) || makeUpSeed() }),
  });
  const canSuggest = Object.entries(scenario.setup).some(
    ([name, step]) => step.timing === "decide" && behaviourOf(name).canRoll,
  );
  return h(
    "section.panel.recipe-form",
    { "data-key": "recipe" },
    counts.length > 1 &&
      titledBox(
        label("players_heading"),
        segments(counts, String(recipe.players), label("players_heading"), (count) =>
          goToRecipe({ ...recipe, players: Number(count) }),
        ),
      ),
    hasBattlefields &&
      titledBox(scenario.names.battlefield, segments(battlefields, chosen, scenario.names.battlefield, choose)),
    titledBox(label("seed"), seed),
    canSuggest &&
      titledBox(
        label("site_quick"),
        toggle(label("site_quick"), recipe.quick, (quick) => goToRecipe({ ...recipe, quick })),
      ),
  );
}

/** @param {Setup} setup */
function rolledPanel(setup) {
  return h(
    "section.panel.rolled",
    { "data-key": "rolled" },
    h("h2", {}, label("this_battle")),
    h("p.recipe", {}, recipeLine(setup.recipe)),
    h(
      "div.screen-only",
      { "aria-live": "polite" },
      glanceView(setup, (seat) => label("seat", { n: seat }), false),
    ),
    h(
      "div.actions",
      {},
      button("", label("site_copy_link"), () => shareSetup(setup)),
      button("", label("site_print"), () => print()),
    ),
  );
}

/** @param {Setup} setup */
function bottomBar(setup) {
  const again = () => goToRecipe({ ...setup.recipe, seed: makeUpSeed() });
  return h(
    "div.onward",
    { "data-key": "onward" },
    button("", [icon("die"), label("site_roll_again")], again),
    h("a.button.primary", { href: `play.html${fragmentOf(setup)}` }, label("site_play_this")),
  );
}

addEventListener("hashchange", drawSetup);
document.addEventListener("open-entry", ({ detail }) => openEntry(detail.section, detail.key, detail.scope));
document.addEventListener("redraw", drawSetup);
drawSetup();
