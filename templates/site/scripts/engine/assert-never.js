// The last line of a switch that must cover every kind.

/**
 * tsc reports the call if a kind has no case.
 * @param {never} unmatched
 * @returns {never}
 */
export function assertNever(unmatched) {
  throw new Error(`No case for ${JSON.stringify(unmatched)}`);
}
