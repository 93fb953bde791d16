// What the play page says of the saved game itself.

import { button, h } from "../app/dom.js";
import { notice } from "../app/notices.js";
import { saveCopyButton } from "../app/saved-games-view.js";
import { isUnderWay, savedGames, unsaved } from "../app/storage.js";
import { checksumOf } from "../engine/link.js";
import { nameIn, scenario } from "../engine/scenario.js";
import { label, upperFirst, valueWords } from "../engine/words.js";

/** @import { Game } from "./game.js" */

/**
 * Warns that the game is not being saved, that its setup has changed, or that entries no longer fit.
 * @param {Game} game
 */
export function saveNotices(game) {
  const accept = () => {
    game.saved.check = checksumOf(game.printed);
    game.store();
  };
  return [
    unsaved.has(game.recipe) && notice(label("site_not_saved"), saveCopyButton(game.recipe)),
    game.saved.check !== checksumOf(game.printed) &&
      notice(label("site_setup_changed"), button("", label("site_understood"), accept)),
    sameSeedNotice(game),
    misfitsNotice(game),
  ];
}

/**
 * A change on the setup page makes another game, which the players may not have meant.
 * @param {Game} game
 */
function sameSeedNotice({ recipe, saved, printed }) {
  if (Object.keys(saved.entries).length) return null;
  const other = savedGames().find(
    (one) =>
      one.recipe !== recipe &&
      new URLSearchParams(one.recipe).get("seed") === printed.recipe.seed &&
      isUnderWay(one.recipe),
  );
  return (
    other && notice(label("site_same_seed"), h("a.button", { href: `#${other.recipe}` }, label("site_go_to_game")))
  );
}

/** @param {Game} game */
function misfitsNotice(game) {
  const keys = [...game.misfits].filter((key) => !game.isCovered(key));
  const items = keys.map((key) => {
    const name = nameIn(key).replace("#", "");
    const seat = /^player\.(\d+)/.exec(key)?.[1];
    const whose = seat && Number(seat) <= game.setup.recipe.players ? `${game.seatName(Number(seat))}, ` : "";
    // Any of them may once have been a secret.
    const value = game.covered.size ? "•••" : valueWords(name, game.saved.entries[key]);
    return h("li", {}, `${whose}${upperFirst(scenario.names[name] ?? name.replaceAll("_", " "))}: ${value}`);
  });
  const discard = () => game.change(label("site_discard"), Object.fromEntries(keys.map((key) => [key, undefined])));
  return (
    keys.length > 0 &&
    notice(
      label("site_misfits", { n: keys.length }),
      h("details", {}, h("summary", {}, label("site_show_them")), h("ul", {}, items)),
      h("div.actions", {}, saveCopyButton(game.recipe), button("", label("site_discard"), discard)),
    )
  );
}
