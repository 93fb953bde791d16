// The players' roles and teams, as Tally and Score offer them.

import { h } from "../app/dom.js";
import { fold } from "../app/place.js";
import { isSettled, Unknown } from "../engine/evaluate.js";
import { SIDES, scenario } from "../engine/scenario.js";
import { label, valueWords } from "../engine/words.js";
import { boxView } from "./box-view.js";

/** @import { Game } from "./game.js" */

/**
 * Each is unfolded, and says so, until it is settled.
 * @param {Game} game
 */
export function sidesView(game) {
  const seats = game.shown.present("player");
  return SIDES.map((side) => {
    const isOpen = seats.some((seat) => seat.value(side) instanceof Unknown && !game.isCovered(seat.keyOf(side)));
    const settled = seats.filter((seat) => isSettled(seat.value(side)));
    const brief = settled.map((seat) => `${seat.owners.player.name}: ${valueWords(side, seat.value(side))}`);
    const state = isOpen ? h("span.badge.now", {}, label("site_settle_first")) : h("span.quiet", {}, brief.join(" · "));
    const boxes = seats.map((seat) => boxView(game, side, seat, { heading: seat.owners.player.name }));
    return fold(
      ".panel",
      side,
      settled.length < seats.length,
      [h("strong", {}, scenario.names[side]), " ", state],
      boxes,
    );
  });
}
