// The setup generator. All of its state is in the address, so any setup can be shared or printed.

import { titledBox, toggle } from "../app/controls.js";
import { button, h, icon, render, segments } from "../app/dom.js";
import { openEntry } from "../app/entry-sheet.js";
import { glanceView, propsView, recipeCommand, recipeLine } from "../app/glance.js";
import { mapView } from "../app/map.js";
import { errorView, linkNotices, notice, shareSetup, toast, withErrorToast } from "../app/notices.js";
import { savedGamesView } from "../app/saved-games-view.js";
import { stepsView } from "../app/steps.js";
import { isUnderWay } from "../app/storage.js";
import { rememberSetup } from "../common/browser-storage.js";
import { byId } from "../common/page.js";
import { dict } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { isSettled, seatsOf } from "../engine/evaluate.js";
import { fragmentOf, readLink, recipeText } from "../engine/link.js";
import { canBePinned } from "../engine/pins.js";
import { pinsToKeep, rollDroppingPins, rowValuesOf, withoutPins, withPins } from "../engine/repin.js";
import { scenario } from "../engine/scenario.js";
import { makeUpSeed, normaliseSeed } from "../engine/seeds.js";
import { rollSetup } from "../engine/setup.js";
import { behaviourOf } from "../engine/steps/behaviour.js";
import { isWorkedOut } from "../engine/steps/roll.js";
import { label } from "../engine/words.js";

/** @import { SetupEditor } from "../app/steps.js" */
/** @import { Recipe, Setup } from "../engine/types.js" */

function drawSetup() {
  try {
    if (location.hash.length <= 1) history.replaceState(null, "", location.pathname + fragmentOf(firstSetup()));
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
      gameNotice(setup),
      h("div.panels", { "data-key": "top" }, recipeForm(setup), rolledPanel(setup)),
      h("div.setup-layout", { "data-key": "layout" }, steps, side),
      savedGamesView() || gamesLink(),
      bottomBar(setup),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    render(byId("app"), errorView(error), savedGamesView());
  }
}

/** With the player count and battlefield that were chosen on the index, where the scenario has them. */
function firstSetup() {
  const wished = new URLSearchParams(location.search);
  const battlefield = wished.get("battlefield");
  const recipe = {
    seed: makeUpSeed(),
    players: scenario.playerCounts.find((count) => String(count) === wished.get("players")) ?? scenario.playerCounts[0],
    pins: dict(battlefield && !scenario.onlyBattlefield ? { battlefield } : {}),
    quick: false,
    asWritten: scenario.asWritten,
  };
  return rollDroppingPins(recipe).setup;
}

/** @param {Setup} setup */
function gameNotice(setup) {
  const link = h("a.button", { href: `play.html${fragmentOf(setup)}&view=setup` }, label("site_go_to_game"));
  return isUnderWay(recipeText(setup.recipe)) && notice(label("site_game_under_way"), link);
}

/** In a site opened from a folder, Firefox keeps each page's storage apart, so only the play page can list games. */
function gamesLink() {
  return location.protocol === "file:" && h("p.games", {}, h("a", { href: "play.html" }, label("site_find_games")));
}

/**
 * Each change is a step in the browser's history, so Back undoes it.
 * @param {Recipe} recipe
 * @param {string} [pinned] The value that has just been set.
 */
function goToRecipe(recipe, pinned) {
  const holds = withErrorToast(() => {
    if (isUnderWay(recipeText(readLink(location.hash).recipe)) && !confirm(label("site_start_afresh"))) return;
    const { setup: rolled, dropped } = rollDroppingPins(recipe, pinned);
    // A result that looks pinned must keep the numbers in its row too.
    const isPinned = pinned !== undefined && pinned in recipe.pins;
    const setup = isPinned ? rollSetup(withPins(rolled.recipe, pinsToKeep(rolled, pinned))) : rolled;
    history.pushState(null, "", fragmentOf(setup));
    if (dropped.length)
      toast(label("site_pins_dropped", { names: dropped.map((name) => scenario.names[name]).join(", ") }));
  });
  drawSetup();
  return holds;
}

/**
 * @param {Setup} setup
 * @returns {SetupEditor}
 */
function linkEditor(setup) {
  const { recipe, values, outcomes } = setup;
  const freed = (/** @type {string} */ name) => withoutPins(recipe, [name, ...rowValuesOf(name)]);
  return {
    canChange: () => true,
    seatName: (seat) => label("seat", { n: seat }),
    pin: (name, pins) => goToRecipe(withPins(freed(name), pins), name),
    extra: (name) => {
      const isPinned = name in recipe.pins;
      if (!seatsOf(values[name]).every(isSettled) || outcomes[name].state === "fixed") return null;
      if (isWorkedOut(scenario.setup[name]) && !isPinned) return null;
      const flip = () => goToRecipe(isPinned ? freed(name) : withPins(recipe, pinsToKeep(setup, name)), name);
      const words = label(isPinned ? "site_unpin" : "site_pin");
      return button(isPinned ? ".pin.is-on" : ".pin", [icon("pin"), words], flip, {
        "aria-label": `${words}: ${scenario.names[name]}`,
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
  const choose = (/** @type {string} */ id) => linkEditor(setup).pin("battlefield", id ? { battlefield: id } : {});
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
    h("p.recipe", {}, recipeLine(setup)),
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
    h("details.remake", {}, h("summary", {}, label("site_remake")), h("code", {}, recipeCommand(setup.recipe))),
    h("code.print-only", {}, recipeCommand(setup.recipe)),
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
addEventListener("pageshow", (event) => event.persisted && drawSetup());
document.addEventListener("open-entry", ({ detail }) => openEntry(detail.section, detail.key, detail.scope));
document.addEventListener("redraw", drawSetup);
drawSetup();
