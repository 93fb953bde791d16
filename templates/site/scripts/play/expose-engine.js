// Lets tests/site call the engine in the very bundle that is published. No page reads this.

import { writeSaved } from "../app/storage.js";
import { dict, parseData } from "../engine/collections.js";
import { PinRefusal, Refusal } from "../engine/errors.js";
import { evaluate, knowing, Unknown } from "../engine/evaluate.js";
import { checkOf, fragmentOf, readLink, recipeText } from "../engine/link.js";
import { possibleTotals } from "../engine/possible.js";
import { normaliseSeed } from "../engine/seeds.js";
import { rollSetup } from "../engine/setup.js";
import { sha256 } from "../engine/sha256.js";
import { battleFile } from "../scoring/battle-file.js";
import { scoreBattle } from "../scoring/score.js";
import { workingText } from "../scoring/working.js";
import { Game } from "./game.js";

export function exposeEngine() {
  const setups = { rollSetup, readLink, recipeText, fragmentOf, checkOf, normaliseSeed, sha256, PinRefusal };
  const formulas = { evaluate, possibleTotals, knowing, Unknown, Refusal, dict, parseData };
  const scoring = { Game, writeSaved, scoreBattle, workingText, battleFile };
  Object.assign(globalThis, { skirmishpress: { ...setups, ...formulas, ...scoring } });
}
