// Lets tests/site call the engine in the very bundle that is published. No page reads this.

import { writeSaved } from "../app/storage.js";
import { ownersOf } from "../engine/battle-scope.js";
import { dict, parseData } from "../engine/collections.js";
import { InputError, PinError } from "../engine/errors.js";
import { BySeat, evaluate, scopeOf, Unknown } from "../engine/evaluate.js";
import { checksumOf, fragmentOf, readLink, recipeText } from "../engine/link.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { normaliseSeed } from "../engine/seeds.js";
import { rollSetup } from "../engine/setup.js";
import { sha256 } from "../engine/sha256.js";
import { battleFile } from "../scoring/battle-file.js";
import { scoreBattle } from "../scoring/score.js";
import { workingText } from "../scoring/working.js";
import { Game } from "./game.js";

export function exposeEngine() {
  const setups = { rollSetup, readLink, recipeText, fragmentOf, checksumOf, normaliseSeed, sha256, PinError };
  const formulas = { evaluate, possibleTotals, scopeOf, BySeat, Unknown, InputError, dict, parseData };
  const scoring = { Game, ownersOf, writeSaved, scoreBattle, workingText, battleFile };
  Object.assign(globalThis, { skirmishpress: { ...setups, ...formulas, ...scoring } });
}
