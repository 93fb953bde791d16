// The address of each view of the open game.

/** @param {string} view */
export function viewAddress(view) {
  return `${location.hash.replace(/&view=[^&]*/, "")}&view=${view}`;
}
