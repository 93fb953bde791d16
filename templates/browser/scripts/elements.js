/** @param {string} className @param {Node[]} children */
export function div(className, ...children) {
  const made = document.createElement("div");
  made.className = className;
  made.append(...children);
  return made;
}

/** @template {Node} T @param {T} node @returns {T} */
export function copyOf(node, deep = true) {
  return /** @type {T} */ (node.cloneNode(deep));
}

/** @param {Element} parent @param {string} selector */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}
