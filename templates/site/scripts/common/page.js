// Finds an element of the page, and loads a script into it.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A script tag, as a page opened from a folder may not use fetch.
 * @param {string} address
 */
export function loadScript(address) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror }));
  });
}
