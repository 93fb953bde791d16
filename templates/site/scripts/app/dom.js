// Builds elements, and patches the page to match them.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[] | Child[][]} Content */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onsubmit"]);

/**
 * `h("p.note", {id: "x"}, text)`. A string is never read as markup.
 * @param {string} selector A tag, and classes after dots.
 * @param {Dict<string | number | boolean | null | undefined | ((event: any) => void)>} [attributes]
 * @param {...Content} content
 */
export function h(selector, attributes = {}, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, String(value));
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const piece of content.flat(2)) {
    if (piece || piece === 0) element.append(piece instanceof Node ? piece : String(piece));
  }
  return element;
}

/**
 * @param {string} selector
 * @param {Content} content
 * @param {() => void} onclick
 * @param {Dict<string | boolean | undefined>} [attributes]
 */
export function button(selector, content, onclick, attributes = {}) {
  return h(`button${selector}`, { type: "button", onclick, ...attributes }, content);
}

/**
 * @param {[string, string][]} options Each value with its words.
 * @param {string} chosen
 * @param {string} name
 * @param {(value: string) => void} choose
 */
export function menu(options, chosen, name, choose) {
  return h(
    "select",
    { "aria-label": name, "data-chosen": chosen, onchange: (event) => choose(event.target.value) },
    options.map(([value, words]) => h("option", { value, selected: value === chosen }, words)),
  );
}

/**
 * A row of buttons, of which one is pressed.
 * @param {[string, string][]} options Each value with its words.
 * @param {string} chosen
 * @param {string} name
 * @param {(value: string) => void} choose
 */
export function segments(options, chosen, name, choose) {
  return h(
    "div.segments",
    { role: "group", "aria-label": name },
    options.map(([value, words]) => button("", words, () => choose(value), { "aria-pressed": value === chosen })),
  );
}

/** @param {string} name */
export function icon(name) {
  return h(`span.icon.icon-${name}`, { "aria-hidden": true });
}

/**
 * Makes `content` the parent's children. It reuses elements, so that focus, scrolling and a tap under way survive.
 * @param {Element} parent
 * @param {...Content} content
 */
export function render(parent, ...content) {
  patchChildren(parent, h("div", {}, ...content));
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const keyOf = (/** @type {Node} */ node) =>
    `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;
  const spare = [...old.childNodes];
  const kept = wanted.map((node) => {
    const index = spare.findIndex((other) => keyOf(other) === keyOf(node));
    return index < 0 ? null : spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, index) => {
    const twin = kept[index];
    if (twin instanceof Element && node instanceof Element) patch(twin, node);
    else if (twin && twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
    if (old.childNodes[index] !== twin) old.insertBefore(twin ?? node, old.childNodes[index] ?? null);
  });
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patch(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // A <details> stays open or closed as the reader left it.
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const handler of HANDLERS) Object.assign(old, { [handler]: fresh[handler] });
  }
  patchChildren(old, fresh);
  if (old instanceof HTMLSelectElement) old.value = old.dataset.chosen ?? "";
  const isBeingTyped = old === document.activeElement && fresh instanceof HTMLElement && fresh.oninput;
  if (old instanceof HTMLInputElement && !isBeingTyped) old.value = old.defaultValue;
}
