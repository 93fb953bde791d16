// Turns a handout's page into the sheets that will be printed, and then marks <html data-ready>.
// It can be run again, once the body has been replaced with that of another such page.

import { all, div } from "./elements.js";
import { bench } from "./pages.js";
import { sidesOf } from "./sides.js";

const root = document.documentElement;

async function showSheets() {
  // A frame that is hidden has no sizes to measure.
  while (!root.offsetWidth) await new Promise((resolve) => setTimeout(resolve, 50));
  // Loading every font takes less time than a layout to find out which are used.
  await Promise.allSettled([
    ...[...document.fonts].map((font) => font.load()),
    ...[...document.images].map((image) => image.decode()),
  ]);
  fitWindow();
  window.onresize = fitWindow;
  const sources = all(root, ".printed-item");
  const items = sources.map((item) => ({ plan: JSON.parse(item.dataset.plan ?? ""), parts: [...item.children] }));
  const stack = div("printed-stack");
  sources[0]?.before(stack, bench);
  for (const source of sources) source.remove();
  try {
    const sides = await sidesOf(items);
    if (sides.length) setPaper(sides, items[0].plan.paper);
    stack.append(...sides);
  } catch (error) {
    stack.append(...sources);
    throw error;
  } finally {
    bench.remove();
  }
}

function fitWindow() {
  root.style.setProperty("--window", String(root.clientWidth));
}

/**
 * A print dialog takes one orientation, so among upright sides the others are turned to match.
 * @param {HTMLElement[]} sides @param {import("./plan.js").Size} paper
 */
function setPaper(sides, [width, height]) {
  const wide = sides.filter((side) => side.matches(".landscape"));
  const allWide = wide.length === sides.length;
  for (const side of wide) side.classList.toggle("turned", !allWide);
  const size = allWide ? `${height}px ${width}px` : `${width}px ${height}px`;
  // A change to the page's own stylesheet would have its fonts loaded again.
  const styles = new CSSStyleSheet();
  styles.replaceSync(`@page { size: ${size}; margin: 0 !important }`);
  document.adoptedStyleSheets = [styles];
}

root.toggleAttribute("data-ready", false);
root.toggleAttribute("data-waiting", true);
showSheets().finally(() => {
  root.toggleAttribute("data-waiting", false);
  root.toggleAttribute("data-ready", true);
});
