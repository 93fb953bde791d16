// A step that gives each player an edge, a corner, a role or a team. Its value lists them, seat by seat.

import { dict, upTo } from "../collections.js";
import { Unknown } from "../evaluate.js";
import { scenario, stepForSide, symbolsOf } from "../scenario.js";
import { dealSides, miscounted } from "../sides.js";
import { StillOpenError } from "./step-roller.js";

/** @import { PickStep } from "../../compiled.js" */
/** @import { List, Scope } from "../types.js" */
/** @import { StepBehaviour } from "./types.js" */

const OPPOSITES = [
  ["north", "south"],
  ["east", "west"],
  ["north_west", "south_east"],
  ["north_east", "south_west"],
];
/** @type {Dict<string>} */
const FACING = dict(...OPPOSITES.map(([one, other]) => ({ [one]: other, [other]: one })));

/**
 * @param {string} name
 * @returns {StepBehaviour}
 */
export function pickStep(name) {
  return {
    valueShape: "list",
    canRoll: true,
    readPin(written, players) {
      const parts = written.split(",");
      return parts.length === players && parts.every((part) => symbolsOf(name).includes(part)) ? parts : undefined;
    },
    roll(roller) {
      const { pin } = roller;
      const picking = pickingFor(name, roller.earlier);
      if (!picking) throw new StillOpenError();
      if (Array.isArray(pin) && !picking.allows(pin.map(String))) throw roller.pinError();
      return { value: pin ?? picking.deal((items) => roller.draw(items)), throws: [] };
    },
  };
}

/**
 * The ways in which one step can share out its options.
 * @typedef {object} Picking
 * @property {List} sides For each seat, something that is equal for those who share a pick.
 * @property {string[]} options
 * @property {(shuffle?: (items: string[]) => string[]) => string[]} deal
 * @property {(picked: string[]) => boolean} allows
 */

/**
 * Null while it waits for the teams.
 * @param {string} name
 * @param {Scope} scope
 * @returns {Picking | null}
 */
export function pickingFor(name, scope) {
  const { what, per } = /** @type {PickStep} */ (scenario.setup[name]);
  const seats = upTo(Number(scope.value("players")));
  if (what === "roles" || what === "teams") return sidePicking(what === "roles" ? "role" : "team", seats);
  if (per !== "team") return placePicking(symbolsOf(name), seats);
  const teams = scope.value(stepForSide("team") ?? "");
  if (teams instanceof Unknown) return null;
  return placePicking(symbolsOf(name), Array.isArray(teams) ? teams : dealSides("team", seats.length));
}

/**
 * @param {string} side
 * @param {number[]} seats
 * @returns {Picking}
 */
function sidePicking(side, seats) {
  const dealt = dealSides(side, seats.length);
  return {
    sides: seats,
    options: symbolsOf(side),
    deal: (shuffle = (items) => items) => shuffle(dealt),
    allows: (picked) => new Set(picked).size === new Set(dealt).size && !miscounted(side, picked),
  };
}

/**
 * Two sides face each other, if any of the places allow it.
 * @param {string[]} places
 * @param {List} sides
 * @returns {Picking}
 */
function placePicking(places, sides) {
  const order = [...new Set(sides)];
  const facing = order.length === 2 ? places.filter((place) => places.includes(FACING[place])) : [];
  const options = facing.length ? facing : places;
  return {
    sides,
    options,
    deal(shuffle = (items) => items) {
      const mixed = shuffle(options);
      const given = facing.length ? [mixed[0], FACING[mixed[0]]] : mixed;
      return sides.map((side) => given[order.indexOf(side) % given.length]);
    },
    allows(picked) {
      const bySide = order.map((side) => picked[sides.indexOf(side)]);
      return (
        sides.every((side, seat) => picked[seat] === bySide[order.indexOf(side)]) &&
        new Set(picked).size === Math.min(order.length, options.length) &&
        (!facing.length || bySide[1] === FACING[bySide[0]])
      );
    },
  };
}

/**
 * Gives `option` to the side of the player at `seat`. One other side changes too, if that is what makes it valid.
 * @param {Picking} picking
 * @param {string[]} current
 * @param {number} seat From 0.
 * @param {string} option
 */
export function redealt({ sides, allows }, current, seat, option) {
  const given = current.map((one, at) => (sides[at] === sides[seat] ? option : one));
  const displaced = sides[current.indexOf(option)];
  const swapped = given.map((one, at) => (sides[at] === displaced ? current[seat] : one));
  const faced = given.map((one, at) => (sides[at] === sides[seat] ? one : FACING[option]));
  return [given, swapped, faced].find((picked) => picked.every(Boolean) && allows(picked)) ?? given;
}
