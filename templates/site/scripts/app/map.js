// The map for a setup. Python draws one for each case; they are fetched when first wanted.

import { byId, loadScript } from "../common/page.js";
import { BySeat, Unknown } from "../engine/evaluate.js";
import { writeValue } from "../engine/pins.js";
import { scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { h } from "./dom.js";
import { redraw } from "./events.js";

/** @import { Setup, Value } from "../engine/types.js" */
/** @import { Content } from "./dom.js" */

/** @type {"unasked" | "loading" | "failed"} */
let mapState = "unasked";

/** @param {Setup} setup */
export function mapView(setup) {
  const address = byId("app").dataset.maps;
  if (!address) return null;
  const panel = (/** @type {Content} */ content) =>
    h("section.panel", { "data-key": "map" }, h("h2", {}, label("site_map")), content);
  const elsewhere = h("p", {}, h("a", { href: "index.html#section-map" }, label("site_map_missing")));
  if (typeof MAPS === "undefined") {
    if (mapState === "unasked")
      loadScript(address)
        .catch(() => (mapState = "failed"))
        .then(redraw);
    if (mapState === "failed") return panel(elsewhere);
    mapState = "loading";
    return panel(h("p.quiet", {}, label("site_map_loading")));
  }
  // Of the cases that match this setup, the one that fixes the most values.
  const holds = (/** @type {Dict<Value>} */ given) =>
    Object.entries(given).every(([name, value]) => asCase(name, setup.values[name]) === asCase(name, value));
  const [best] = MAPS.cases
    .filter(([given]) => holds(given))
    .sort(([a], [b]) => Object.keys(b).length - Object.keys(a).length);
  if (!best) return panel(elsewhere);
  const figure = h("div", { "data-key": best[1] });
  figure.innerHTML = MAPS.figures[best[1]].map((index) => MAPS.pieces[index]).join("");
  return panel([figure, h("p.quiet.screen-only", {}, label("site_map_note"))]);
}

/**
 * The same text for values that give the same map.
 * @param {string} name
 * @param {Value} value
 * @returns {string}
 */
function asCase(name, value) {
  const items = value instanceof BySeat ? value.seats : value;
  if (!Array.isArray(items)) return value instanceof Unknown ? "?" : writeValue(value);
  const isHand = scenario.setup[name]?.kind === "draw" && !items.some(Array.isArray);
  if (isHand) return String(items.filter((card) => MAPS.cards.includes(String(card))).sort());
  return items.map((item) => asCase(name, item)).join(";");
}
