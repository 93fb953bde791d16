// Completion and help. They go by indents and braces, as a file that is being typed seldom parses.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Text } from "@codemirror/state";
import type { Tooltip } from "@codemirror/view";
import { holdsKeys, meaningAt, type Schema, schemasAt } from "./schema";

const LEAD = /^ *(?:- +)*/;
const KEY = /^([^\s:#{[][^:#{]*):(?: |$)/;

/** The keys that lead to a place, and whether it is in the last one's value on the same line. */
export function placeAt(doc: Text, at: number) {
  const line = doc.lineAt(at);
  const before = line.text.slice(0, at - line.from);
  const keys: string[] = [];
  let depth = LEAD.exec(before)?.[0].length ?? 0;
  for (let number = line.number - 1; number > 0 && depth > 0; number--) {
    const { text } = doc.line(number);
    const indent = LEAD.exec(text)?.[0].length ?? 0;
    const key = KEY.exec(text.slice(indent))?.[1];
    if (key && indent < depth) {
      keys.unshift(key);
      depth = indent;
    }
  }
  // The key so far, if any, of the line itself and of each brace that is open on it.
  const open: (string | undefined)[] = [undefined];
  for (const [sign, key] of before.replace(LEAD, "").matchAll(/([\w.+-]+): |[{},]/g)) {
    if (key) open[open.length - 1] ??= key;
    else if (sign === "{") open.push(undefined);
    else if (open.length > 1) open.splice(-1, 1, ...(sign === "," ? [undefined] : []));
  }
  return { keys: [...keys, ...open.filter((key) => key !== undefined)], isValue: open.at(-1) !== undefined };
}

export function completions(context: CompletionContext, root: Schema): CompletionResult | null {
  const word = context.matchBefore(/(?:^ *(?:- +)*|[{,:] +|\{)\w*/);
  const typed = /\w*$/.exec(word?.text ?? "")?.[0] ?? "";
  if (!word || !(typed || context.explicit)) return null;
  const { keys, isValue } = placeAt(context.state.doc, context.pos);
  const here = schemasAt(root, keys);
  // On a line of its own, a key that holds others is followed by a fresh line for the first of them.
  const lead = word.from === context.state.doc.lineAt(word.from).from && word.text.length - typed.length;
  const ofKey = (key: string): Completion => ({
    label: key,
    apply: lead !== false && holdsKeys(root, [...keys, key]) ? `${key}:\n${" ".repeat(lead + 2)}` : `${key}: `,
    info: meaningAt(root, [...keys, key]),
  });
  const options = isValue
    ? [...new Set(here.flatMap((one) => one.enum ?? one.examples ?? []))]
        .filter((one) => one !== null)
        .map((one) => ({ label: String(one) }))
    : [...new Set(here.flatMap((one) => Object.keys(one.properties ?? {})))].map(ofKey);
  return { from: context.pos - typed.length, options, validFor: /^\w*$/ };
}

export function helpAt(doc: Text, at: number, root: Schema): Tooltip | null {
  const line = doc.lineAt(at);
  const found = [...line.text.matchAll(/\w+(?=:(?: |$))/g)].find(
    ({ index, 0: key }) => index <= at - line.from && at - line.from <= index + key.length,
  );
  if (!found) return null;
  const pos = line.from + found.index;
  const textContent = meaningAt(root, [...placeAt(doc, pos).keys, found[0]]);
  if (!textContent) return null;
  const dom = Object.assign(document.createElement("p"), { className: "key-help", textContent });
  return { pos, end: pos + found[0].length, above: true, create: () => ({ dom }) };
}
