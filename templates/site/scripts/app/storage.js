// Saved games, one for each setup, in this browser alone. docs/site.md gives the format.

const SAVE_FORMAT = 1;
const SAVE_PREFIX = savePrefix(location.href);

/** What could not be written, kept until the page is closed. */
const unsaved = new Map();

/** @param {string} recipe */
function savedText(recipe) {
  try {
    return unsaved.get(recipe) ?? localStorage.getItem(SAVE_PREFIX + recipe);
  } catch {
    return null;
  }
}

/**
 * Refuses a game that it cannot read, so that nothing is ever written over one.
 * @param {string} recipe
 * @returns {SavedGame | null}
 */
function readSaved(recipe) {
  const text = savedText(recipe);
  if (text === null) return null;
  let saved;
  try {
    saved = parseData(text);
  } catch {
    throw new Refusal(label("site_save_damaged"));
  }
  if (saved?.format > SAVE_FORMAT) throw new Refusal(label("site_save_newer"));
  const isWhole =
    saved?.format === SAVE_FORMAT && saved.entries && typeof saved.entries === "object" && Array.isArray(saved.undo);
  if (!isWhole) throw new Refusal(label("site_save_damaged"));
  return saved;
}

/**
 * @param {string} recipe
 * @param {SavedGame} saved
 */
function writeSaved(recipe, saved) {
  const text = JSON.stringify(saved);
  try {
    localStorage.setItem(SAVE_PREFIX + recipe, text);
    unsaved.delete(recipe);
  } catch {
    unsaved.set(recipe, text);
  }
}

/** @param {string} recipe */
function deleteSaved(recipe) {
  if (!confirm(label("site_delete_sure"))) return;
  unsaved.delete(recipe);
  localStorage.removeItem(SAVE_PREFIX + recipe);
  location.reload();
}

/** @param {string} recipe */
function saveCopyButton(recipe) {
  return button("", label("site_save_copy"), () => download(`${scenario.id}-game.json`, savedText(recipe) ?? ""));
}

/** The latest first. */
function savedGames() {
  const keys = storedKeys().filter((key) => key.startsWith(SAVE_PREFIX));
  const games = keys.map((key) => {
    const recipe = key.slice(SAVE_PREFIX.length);
    try {
      return { recipe, changed: String(readSaved(recipe)?.changed) };
    } catch {
      return { recipe, changed: "" };
    }
  });
  return games.sort((a, b) => b.changed.localeCompare(a.changed));
}

function savedGamesView() {
  const games = savedGames().map(({ recipe, changed }) => {
    const fields = new URLSearchParams(recipe);
    const when = changed && new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const title = label("site_seed_is", { seed: fields.get("seed") ?? "" });
    const about = [label("player_count", { n: Number(fields.get("players")) }), when].filter(Boolean).join(" · ");
    return h(
      "li",
      {},
      h("a", { href: `play.html#${recipe}` }, h("strong", {}, title), h("span.quiet", {}, about)),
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
