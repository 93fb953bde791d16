// The play page: opens the game that the link names, and draws one of its views.

import { finishTyping } from "../app/controls.js";
import { h, icon, render } from "../app/dom.js";
import { dealWith } from "../app/drawer.js";
import { openEntry } from "../app/entry-sheet.js";
import { clearMessages, errorView, linkNotices } from "../app/notices.js";
import { drawPlace, rememberScroll } from "../app/place.js";
import { keepRollsWith } from "../app/roller.js";
import { saveCopyButton, savedGamesView } from "../app/saved-games-view.js";
import { savedText } from "../app/storage.js";
import { rememberSetup } from "../common/browser-storage.js";
import { byId } from "../common/page.js";
import { dict } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { readLink, recipeText } from "../engine/link.js";
import { rollSetup } from "../engine/setup.js";
import { label } from "../engine/words.js";
import { viewAddress } from "../play/address.js";
import { exposeEngine } from "../play/expose-engine.js";
import { Game } from "../play/game.js";
import { keepRoll } from "../play/log.js";
import { lookupView } from "../play/lookup-view.js";
import { takeTableFromLink } from "../play/night-table.js";
import { dealerFor } from "../play/piles.js";
import { roundView } from "../play/round-view.js";
import { saveNotices } from "../play/save-notices.js";
import { scoreView } from "../play/score-view.js";
import { ALL_SECRETS, holdsSecret, uncovered } from "../play/secrets.js";
import { tableSetupView } from "../play/table-setup-view.js";
import { tallyView } from "../play/tally-view.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Setup } from "../engine/types.js" */

/** @type {Dict<(game: Game) => (Child | Child[])[]>} */
const VIEWS = dict({ setup: tableSetupView, round: roundView, tally: tallyView, lookup: lookupView, score: scoreView });

/** @type {Game | null} */
let currentGame = null;

function drawPlay() {
  currentGame = null;
  let recipe = "";
  try {
    if (location.hash.length > 1) {
      const link = readLink(location.hash);
      recipe = recipeText(link.recipe);
      currentGame = drawGame(rollSetup(link.recipe), link.check, link.view && link.view in VIEWS ? link.view : "round");
    } else {
      const start = h("a.button.primary", { href: "setup.html" }, label("site_new_setup"));
      render(byId("app"), h("section.panel", {}, h("p", {}, label("site_no_setup")), start), savedGamesView());
    }
  } catch (error) {
    // Whatever went wrong, the players can still take their game away.
    if (!(error instanceof InputError)) reportError(error);
    const rescue = recipe && savedText(recipe) !== null && saveCopyButton(recipe);
    render(
      byId("app"),
      errorView(error instanceof InputError ? error : new InputError(label("site_failed")), rescue),
      savedGamesView(),
    );
  }
  byId("views").hidden = byId("undo").hidden = !currentGame;
}

/**
 * @param {Setup} setup
 * @param {string | null} check
 * @param {string} view
 */
function drawGame(setup, check, view) {
  let game = new Game(setup);
  if (view === "score" && game.covered.size && !holdsSecret(game)) {
    // No secret has been entered, so Score has nothing to give away.
    uncovered.add(ALL_SECRETS);
    game = new Game(setup);
  }
  drawPlace(`${game.recipe} ${view}`, () => {
    const content = h("div.view", { "data-key": view }, ...VIEWS[view](game));
    render(byId("app"), linkNotices(setup, check), saveNotices(game), content);
  });
  rememberSetup(location.hash);
  drawBars(game, view);
  return game;
}

/**
 * @param {Game} game
 * @param {string} current
 */
function drawBars(game, current) {
  const links = Object.keys(VIEWS).map((view) => {
    const words = view === "round" ? label("site_round_n", { n: game.round }) : label(`site_view_${view}`);
    return h("a", { href: viewAddress(view), "aria-current": view === current ? "page" : null }, icon(view), words);
  });
  render(byId("views"), links);
  byId("undo").setAttribute("aria-disabled", String(!game.lastStep));
}

/** Keeps what is half typed, and covers every secret. */
function putAway() {
  finishTyping();
  uncovered.clear();
  clearMessages();
  drawPlay();
}

// A browser keeps the page as it was left, to show on Back and in its list of tabs.
addEventListener("pagehide", () => {
  rememberScroll();
  putAway();
});
document.addEventListener("visibilitychange", () => document.hidden && (uncovered.size ? putAway() : finishTyping()));
takeTableFromLink();
addEventListener("hashchange", takeTableFromLink);
addEventListener("hashchange", putAway);
history.scrollRestoration = "manual";
// Another tab has changed the game, or did so while this one was away.
addEventListener("storage", drawPlay);
addEventListener("pageshow", (event) => event.persisted && drawPlay());
document.addEventListener("open-entry", ({ detail }) => openEntry(detail.section, detail.key, detail.scope));
document.addEventListener("redraw", drawPlay);
keepRollsWith((made) => {
  const before = currentGame && keepRoll(currentGame, made);
  return () => before && currentGame?.change(label("site_take_back"), before);
});
dealWith(dealerFor(() => /** @type {Game} */ (currentGame)));
exposeEngine();
byId("undo").onclick = () => currentGame?.undo();
drawPlay();
