// The Tally view: the worksheet's boxes, with the score so far.

import { button, h } from "../app/dom.js";
import { byId } from "../common/page.js";
import { rollOf } from "../engine/boxes.js";
import { Unknown, unknownOnError } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label, valueWords } from "../engine/words.js";
import { allRounds, boxFor, isFilledAfterBattle, roundBox } from "./box-rules.js";
import { readBattle } from "./owner-reader.js";
import { ownersView } from "./owners.js";
import { sidesView } from "./sides-view.js";
import { heldCardsView } from "./table-setup-view.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function tallyView(game) {
  const isInPlay = (/** @type {string} */ name) =>
    !isFilledAfterBattle(name) || (boxFor(name).per === "model" && !rollOf(boxFor(name)));
  const names = Object.keys(scenario.record).filter((name) => isInPlay(name) && scenario.record[name] !== roundBox());
  const rounds = allRounds().filter((round) => scenario.roundLimit || round <= Number(game.shown.value("round")));
  const note = scenario.victory.points && game.covered.size > 0 && h("p.quiet", {}, label("site_without_secrets"));
  return [
    h("h2.unseen", {}, label("site_view_tally")),
    scoreboard(game),
    note,
    sidesView(game),
    heldCardsView(game),
    h("div.panels", {}, ownersView({ game, id: "tally", names, rounds, isWhole: true, hasNames: true })),
  ];
}

/** @param {Game} game */
function scoreboard(game) {
  const seats = readBattle(game, "empty")
    .present("player")
    .map((seat, index) => {
      const { key, name } = seat.owners.player;
      const points = scenario.victory.points && unknownOnError("points", () => seat.value("points"));
      const scored =
        points !== undefined && h("strong", {}, points instanceof Unknown ? "?" : valueWords("points", Number(points)));
      return button(`.seat-${index + 1}`, [h("span", {}, name), scored], () => byId(key).scrollIntoView());
    });
  return h(
    "div.scoreboard",
    {
      role: "group",
      "aria-label": scenario.victory.points ? scenario.names.points : label("players_heading"),
      "data-key": "scoreboard",
    },
    seats,
  );
}
