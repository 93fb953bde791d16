// The setup in the play view: as printed, with what it leaves open to be settled at the table.

import { button, h } from "../app/dom.js";
import { propsView, recipeLine } from "../app/glance.js";
import { mapView } from "../app/map.js";
import { shareSetup, withErrorToast } from "../app/notices.js";
import { savedGamesView } from "../app/saved-games-view.js";
import { stepsView } from "../app/steps.js";
import { rollButton } from "../app/table-roller.js";
import { fragmentOf } from "../engine/link.js";
import { canBePinned } from "../engine/pins.js";
import { rollDroppingPins, withoutPins, withPins } from "../engine/repin.js";
import { scenario } from "../engine/scenario.js";
import { behaviourOf } from "../engine/steps/behaviour.js";
import { label } from "../engine/words.js";
import { boxView, isInUse } from "./box-view.js";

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
    pin: (name, pin) =>
      withErrorToast(() => {
        const recipe = withoutPins(game.setup.recipe, [name]);
        const { dropped } = rollDroppingPins(pin === null ? recipe : withPins(recipe, { [name]: pin }), name);
        const voided = Object.fromEntries(dropped.map((other) => [`setup:${other}`, undefined]));
        game.change(scenario.names[name], { ...voided, [`setup:${name}`]: pin ?? undefined });
      }),
    extra: (name) => {
      const { valueShape, table } = behaviourOf(name);
      if (canBePinned(name) || valueShape !== "single" || !isInUse(game, name, game.shown)) return null;
      return h("div.later", {}, table && rollButton(table, game.shown), boxView(game, name, game.shown));
    },
  };
}

/** @param {Game} game */
export function tableSetupView(game) {
  return [
    h("h2.unseen", {}, label("site_view_setup")),
    h(
      "section.panel",
      { "data-key": "recipe" },
      h("p.recipe", {}, recipeLine(game.printed.recipe)),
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
