// The play page: opens the game that the link names, and draws one of its views.

import { button, h, icon, render } from "../app/dom.js";
import { openEntry } from "../app/entry-sheet.js";
import { clearMessages, errorView, linkNotices, notice } from "../app/notices.js";
import { saveCopyButton, savedGamesView } from "../app/saved-games-view.js";
import { savedText, unsaved } from "../app/storage.js";
import { rememberSetup } from "../common/browser-storage.js";
import { byId } from "../common/page.js";
import { dict } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { checksumOf, readLink, recipeText } from "../engine/link.js";
import { scenario } from "../engine/scenario.js";
import { rollSetup } from "../engine/setup.js";
import { label } from "../engine/words.js";
import { viewAddress } from "../play/address.js";
import { exposeEngine } from "../play/expose-engine.js";
import { Game } from "../play/game.js";
import { lookupView } from "../play/lookup-view.js";
import { roundView } from "../play/round-view.js";
import { scoreView } from "../play/score-view.js";
import { ALL_SECRETS, holdsSecret, uncovered } from "../play/secrets.js";
import { tableSetupView } from "../play/table-setup-view.js";
import { tallyView } from "../play/tally-view.js";

/** @import { Child } from "../app/dom.js" */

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
      const view = link.view && link.view in VIEWS ? link.view : "round";
      let game = new Game(rollSetup(link.recipe));
      if (view === "score" && game.covered.size && !holdsSecret(game)) {
        // No secret has been entered, so Score has nothing to give away.
        uncovered.add(ALL_SECRETS);
        game = new Game(game.printed);
      }
      render(
        byId("app"),
        linkNotices(game.printed, link.check),
        saveNotices(game),
        h("div.view", { "data-key": view }, ...VIEWS[view](game)),
      );
      currentGame = game;
      rememberSetup(location.hash);
      drawBars(game, view);
    } else {
      const start = h("a.button.primary", { href: "setup.html" }, label("site_new_setup"));
      render(byId("app"), h("section.panel", {}, h("p", {}, label("site_no_setup")), start), savedGamesView());
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const rescue = recipe && savedText(recipe) !== null && saveCopyButton(recipe);
    render(byId("app"), errorView(error, rescue), savedGamesView());
  }
  byId("views").hidden = byId("undo").hidden = !currentGame;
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

/**
 * Warns that the game is not being saved, that its setup has changed, or that entries no longer fit.
 * @param {Game} game
 */
function saveNotices(game) {
  const misfits = [...game.misfits].map((key) =>
    h("li", {}, `${key} = ${game.covered.size ? "•••" : game.saved.entries[key]}`),
  );
  const discard = () =>
    game.change(label("site_discard"), Object.fromEntries([...game.misfits].map((key) => [key, undefined])));
  const accept = () => {
    game.saved.check = checksumOf(game.printed);
    game.store();
  };
  return [
    unsaved.has(game.recipe) && notice(label("site_not_saved"), saveCopyButton(game.recipe)),
    game.saved.check !== checksumOf(game.printed) &&
      notice(label("site_setup_changed"), button("", label("site_understood"), accept)),
    misfits.length > 0 &&
      notice(
        label("site_misfits", { n: misfits.length }),
        h("details", {}, h("summary", {}, label("site_show_them")), h("ul", {}, misfits)),
        h("div.actions", {}, saveCopyButton(game.recipe), button("", label("site_discard"), discard)),
      ),
  ];
}

function coverSecrets() {
  uncovered.clear();
  clearMessages();
  drawPlay();
}

// A browser keeps the page as it was left, to show on Back and in its list of tabs.
addEventListener("pagehide", coverSecrets);
document.addEventListener("visibilitychange", () => document.hidden && uncovered.size && coverSecrets());
addEventListener("hashchange", () => {
  coverSecrets();
  scrollTo(0, 0);
});
// Another tab has changed the game, or did so while this one was away.
addEventListener("storage", drawPlay);
addEventListener("pageshow", (event) => event.persisted && drawPlay());
document.addEventListener("open-entry", ({ detail }) => openEntry(detail.section, detail.key, detail.scope));
document.addEventListener("redraw", drawPlay);
document.addEventListener("rolled", ({ detail: { key, total } }) => {
  currentGame?.change(scenario.tables[key].title ?? "", { [`rolled.${currentGame.round}:${key}`]: total });
});
exposeEngine();
byId("undo").onclick = () => currentGame?.undo();
drawPlay();
