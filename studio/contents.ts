// What generator/studio/packing/build.py puts in the page, so that the first screens need no engine.

import type { ScenarioSummary } from "./engine/actions";
import type { Addresses } from "./engine/messages";

interface Contents {
  worker: string;
  addresses: Addresses;
  schemas: string;
  scenarios: ScenarioSummary[];
  recipes: { id: string; title: string; about: string }[];
  rosterSuffixes: string[];
}

export const contents: Contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
