// The only globals: the data that Python writes as separate scripts, and a few types.

import type { Section } from "./app/entries.js";
import type { Scope, Value } from "./engine/types.js";

declare global {
  type Dict<T> = Record<string, T>;

  /** The JSON that data.js carries. */
  const SCENARIO_JSON: string;

  /** From maps.js, once it is loaded: the values of each case, and the index of its figure. Cases tell only
   * the `cards` apart. */
  const MAPS: { cases: [Dict<Value>, number][]; figures: number[][]; pieces: string[]; cards: string[] };

  type Passage = [anchor: string, title: string, heading: string, text: string];
  /** From search.js, once it is loaded: each scenario's id with its passages. */
  const SEARCH_INDEX: [string, Passage[]][];

  /** By language, from the stemmers that the site has. */
  var STEMMERS: Dict<(word: string) => string> | undefined;

  /** See app/events.js. */
  interface DocumentEventMap {
    redraw: Event;
    "open-entry": CustomEvent<{ section: Section; key: string; scope: Scope }>;
  }
}
