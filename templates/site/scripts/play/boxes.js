// One box of the worksheet, as the control that suits what it holds.

import { numberField, stepper, toggle } from "../app/controls.js";
import { button, h, icon, menu, segments } from "../app/dom.js";
import { bodyView, houseMark } from "../app/entries.js";
import { redraw } from "../app/events.js";
import { attempt, openSheet, toast } from "../app/notices.js";
import { dict, upTo } from "../engine/collections.js";
import { Refusal } from "../engine/errors.js";
import { evaluate, isSettled, Unknown } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible.js";
import { isSecret, scenario } from "../engine/scenario.js";
import { throwFresh } from "../engine/seeds.js";
import { inSpans } from "../engine/tables.js";
import { label, numberWords, valueWords } from "../engine/words.js";
import { boxFor } from "./box-rules.js";
import { soFar } from "./game.js";
import { ALL_SECRETS, onShow, uncovered } from "./secrets.js";

/** @import { Stored } from "../app/storage.js" */
/** @import { Box, Spans } from "../compiled.js" */
/** @import { Standing } from "../engine/standing.js" */
/** @import { Value } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

const MOST_SEGMENTS = 5;

/**
 * @param {Game} game
 * @param {string} name
 * @param {Standing} scope
 */
export function boxView(game, name, scope) {
  const box = boxFor(name);
  const owner = scope.owners[box.per];
  const key = `${owner.key}:${name}`;
  const whose = [box.per !== "player" && scope.owners.player?.name, owner.name].filter(Boolean).join(", ");
  const title = whose ? `${whose}: ${box.title}` : box.title;
  const hasCover = isSecret(name) && !uncovered.has(ALL_SECRETS);
  const isCovered = hasCover && !uncovered.has(key);
  const cover = () => {
    if (!uncovered.delete(key)) uncovered.add(key);
    redraw();
  };
  const coverWords = label(isCovered ? "site_uncover" : "site_cover");
  const explain = () => openSheet(box.title, bodyView(box, game.open));
  const hasNote = box.text || box.rulings || (scenario.asWritten && box.house);
  return h(
    "div.box",
    { "data-key": key, "data-box": key },
    h(
      "span.box-title",
      {},
      box.title,
      houseMark(box.house),
      hasNote && button(".mark.info", "?", explain, { "aria-label": label("site_about", { name: title }) }),
      box.roll && h("small", {}, box.roll.words),
      isSecret(name) && h("small", {}, label("site_secret_note")),
    ),
    hasCover && button("", coverWords, cover, { "aria-label": `${coverWords}: ${title}` }),
    !isCovered && boxControl(game, name, scope, title),
    !isCovered && box.byRound && historyView(game, name, key),
  );
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Standing} scope
 * @param {string} title
 */
function boxControl(game, name, scope, title) {
  const box = boxFor(name);
  const held = scope.owners[box.per].boxes[name];
  const value = isSettled(held) ? held : null;
  const set = (/** @type {Stored | undefined} */ next) =>
    game.change(title, boxChanges(game, name, scope, next), box.holds === "text");
  if (box.holds === "yes/no" && box.required) {
    const answers = /** @type {[string, string][]} */ ([
      ["true", label("word_yes")],
      ["false", label("word_no")],
    ]);
    return segments(answers, String(value), title, (answer) => set(answer === "true"));
  }
  if (box.holds === "text") {
    return h("input", {
      "aria-label": title,
      maxlength: 200,
      autocomplete: "off",
      value: String(value ?? ""),
      oninput: (event) => set(event.target.value),
    });
  }
  if (box.holds === "choice" || box.holds === "player") {
    const isSeat = box.holds === "player";
    /** @type {[string, string][]} */
    const options = isSeat
      ? upTo(game.setup.recipe.players).map((seat) => [String(seat), game.seatName(seat)])
      : Object.entries(scenario.symbols[name]);
    if (isSeat || !box.required) options.push(["", label(isSeat ? "site_nobody" : "site_none")]);
    const chosen = held === undefined && box.required ? "?" : String(value ?? "");
    const choose = (/** @type {string} */ option) => set(option === "" ? null : isSeat ? Number(option) : option);
    if (options.length <= MOST_SEGMENTS) return segments(options, chosen, title, choose);
    return menu(
      box.required && value === null ? [[chosen, label("site_choose")], ...options] : options,
      chosen,
      title,
      choose,
    );
  }
  if (box.holds === "roll") return rollControl(box, scope, title, value, set);
  const worked = box.formula ? soFar(name, () => onShow(game, name, scope).value(name)) : null;
  if (box.holds === "formula")
    return h(
      "output.worked",
      { "aria-label": title, "aria-live": "off" },
      worked instanceof Unknown ? "?" : valueWords(name, worked ?? 0),
    );
  const shown =
    value ??
    (isSettled(worked)
      ? worked
      : box.required || worked instanceof Unknown || !inSpans(box.spans ?? [[0, 0]], 0)
        ? null
        : 0);
  const control =
    box.holds === "yes/no"
      ? toggle(title, Boolean(shown), set)
      : stepper(title, shown === null ? null : Number(shown), withEmpty(box), (n) =>
          set(inSpans(box.spans ?? [[n, n]], n) ? n : undefined),
        );
  const reset =
    box.formula &&
    value !== null &&
    button(".plain", label("site_work_out"), () => set(undefined), {
      "aria-label": `${label("site_work_out")}: ${title}`,
    });
  return [reset, control];
}

/**
 * An empty box is 0, so 0 can be stepped to even where it cannot be written.
 * @param {Box} box
 * @returns {Spans}
 */
function withEmpty(box) {
  const spans = box.spans ?? [[null, null]];
  return box.required ? spans : [...spans, [0, 0]];
}

/**
 * @param {Box} box
 * @param {Standing} scope
 * @param {string} title
 * @param {Value} value
 * @param {(value: number | undefined) => void} set
 */
function rollControl(box, scope, title, value, set) {
  const typed = (/** @type {number | null} */ total) => {
    const isWrong = total !== null && box.roll && possibleTotals(box.roll, scope)?.includes(total) === false;
    if (isWrong) toast(label("site_cannot_come_up", { value: numberWords(total), roll: box.roll?.words ?? "" }));
    else set(total ?? undefined);
  };
  const roll = () => attempt(() => set(rollBox(box, scope)));
  const rollIt = button("", [icon("die"), label("site_roll")], roll, {
    "aria-label": `${label("site_roll")}: ${title}`,
  });
  return h("div.pair", {}, numberField(title, typeof value === "number" ? value : null, typed), rollIt);
}

/**
 * @param {Box} box
 * @param {Standing} scope
 */
export function rollBox(box, scope) {
  const total = evaluate(box.roll, scope, throwFresh);
  if (!(total instanceof Unknown)) return Number(total);
  throw new Refusal(
    label("site_fill_first", { names: total.needs.map((name) => scenario.names[name] ?? name).join(", ") }),
  );
}

/**
 * Filling in a `unique` box empties the others.
 * @param {Game} game
 * @param {string} name
 * @param {Standing} scope
 * @param {Stored | undefined} value
 */
export function boxChanges(game, name, scope, value) {
  const box = boxFor(name);
  const keyOf = (/** @type {Standing} */ one) =>
    `${one.owners[box.per].key}:${name}${box.byRound ? `@${game.round}` : ""}`;
  const empty = box.byRound ? null : undefined;
  const others =
    box.unique && value ? game.battle.members(box.per).filter((other) => other.owners[box.per].boxes[name]) : [];
  return dict(Object.fromEntries(others.map((other) => [keyOf(other), empty])), {
    [keyOf(scope)]: value === undefined ? empty : value,
  });
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {string} key
 */
function historyView(game, name, key) {
  const entries = upTo(game.round).flatMap((round) => {
    const value = game.saved.entries[`${key}@${round}`];
    if (value === undefined || game.misfits.has(`${key}@${round}`)) return [];
    const isSeat = scenario.record[name].holds === "player";
    const words = !isSeat ? valueWords(name, value) : value ? game.seatName(Number(value)) : label("site_nobody");
    return `${label("site_round_n", { n: round })}: ${words}`;
  });
  return entries.length > 0 && h("p.history", {}, entries.join(" · "));
}
