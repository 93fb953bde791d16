// The list of this browser's saved games, and the button that saves one as a file.

import { download } from "../common/page.js";
import { scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { button, h } from "./dom.js";
import { deleteSaved, savedGames, savedText } from "./storage.js";

/** @param {string} recipe */
function saveCopy(recipe) {
  download(`${scenario.id}-game.json`, savedText(recipe) ?? "");
}

/** @param {string} recipe */
export function saveCopyButton(recipe) {
  return button("", label("site_save_copy"), () => saveCopy(recipe));
}

export function savedGamesView() {
  const games = savedGames().map(({ recipe, changed }) => {
    const fields = new URLSearchParams(recipe);
    const when = changed && new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const title = label("site_seed_is", { seed: fields.get("seed") ?? "" });
    const about = [label("player_count", { n: Number(fields.get("players")) }), when].filter(Boolean).join(" · ");
    return h(
      "li",
      {},
      h("a", { href: `play.html#${recipe}` }, h("strong", {}, title), h("span.quiet", {}, about)),
      button(".plain", label("site_save_copy"), () => saveCopy(recipe), {
        "aria-label": `${label("site_save_copy")}: ${title}`,
      }),
      button(".plain", label("site_delete"), () => deleteSaved(recipe), {
        "aria-label": `${label("site_delete")}: ${title}`,
      }),
    );
  });
  return (
    games.length > 0 &&
    h("section.panel.games", { "data-key": "games" }, h("h2", {}, label("site_saved_games")), h("ul", {}, games))
  );
}
