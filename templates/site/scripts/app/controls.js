// Big controls for thumbs: a stepper, a switch and a field for a number.

import { inSpans } from "../engine/tables.js";
import { label, numberWords } from "../engine/words.js";
import { button, h } from "./dom.js";
import { toast } from "./notices.js";

/** @import { Spans } from "../compiled.js" */
/** @import { Content } from "./dom.js" */

/**
 * The next total that the spans allow, going up or down; null at the end.
 * @param {Spans} spans
 * @param {number} from
 * @param {1 | -1} way
 */
export function nextIn(spans, from, way) {
  const ends = spans.flat().filter((end) => end !== null);
  const allowed = [from + way, ...ends].filter((total) => (total - from) * way > 0 && inSpans(spans, total));
  return allowed.length ? allowed.sort((a, b) => (a - b) * way)[0] : null;
}

/**
 * @param {string} title
 * @param {number | null} value
 * @param {Spans} spans
 * @param {(value: number) => void} set
 * @param {(value: number) => string} [words]
 */
export function stepper(title, value, spans, set, words = numberWords) {
  const step = (/** @type {1 | -1} */ way, /** @type {string} */ sign, /** @type {string} */ key) => {
    const next = value === null && way < 0 && spans[0][0] === 0 ? 0 : nextIn(spans, value ?? 0, way);
    return button("", sign, () => next !== null && set(next), {
      "aria-label": label(key, { name: title }),
      "aria-disabled": next === null,
    });
  };
  const typed = (/** @type {number | null} */ total) => {
    if (inSpans(spans, total ?? 0)) return set(total ?? 0);
    toast(label("site_out_of_range", { name: title }));
  };
  return h(
    "div.stepper",
    {},
    step(-1, "−", "site_less"),
    numberField(title, value, typed, words),
    step(1, "+", "site_more"),
  );
}

/**
 * @param {string} title
 * @param {number | null | undefined} value
 * @param {(value: number | null) => void} set Given null when the field is emptied.
 * @param {(value: number) => string} [words]
 */
export function numberField(title, value, set, words = numberWords) {
  return h("input.number", {
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "done",
    "aria-label": title,
    placeholder: "–",
    value: typeof value === "number" ? words(value) : "",
    onclick: (event) => event.target.select(),
    onchange: ({ target }) => {
      const typed = target.value
        .normalize("NFKC")
        .replace("−", "-")
        .replace(/,(?=[0-9]{3}\b)/g, "")
        .trim();
      // Put the old value back. If the new one is accepted, the redraw shows it.
      target.value = target.defaultValue;
      if (/^([-+]?[0-9]{1,9})?$/.test(typed)) set(typed ? Number(typed) : null);
      else toast(label("site_not_number", { value: typed }));
    },
  });
}

/** A field hands over its value when it is left, which a reload or a switch of app does not wait for. */
export function finishTyping() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.value !== field.defaultValue) field.dispatchEvent(new Event("change"));
}

/**
 * @param {string} title
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
export function toggle(title, on, set) {
  return button(".switch", "", () => set(!on), { role: "switch", "aria-checked": on, "aria-label": title });
}

/**
 * @param {string} title
 * @param {Content} control
 */
export function titledBox(title, control) {
  return h("div.box", { "data-key": title }, h("span.box-title", {}, title), control);
}
