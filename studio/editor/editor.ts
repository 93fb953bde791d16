// CodeMirror, set up for our YAML. It is loaded only when a file is opened.

import { acceptCompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { yaml, yamlLanguage } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { contents } from "../contents";
import type { Finding } from "../engine/actions";
import { isYaml } from "../work/files";
import { completions, helpAt, placeAt } from "./hints";
import type { Schema } from "./schema";

export type Editor = ReturnType<typeof openEditor>;

const schemas: Promise<Record<string, Schema>> = fetch(contents.schemas).then((response) => response.json());
const fromElsewhere = Annotation.define<boolean>();
const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--heading)", fontWeight: "bold" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: [tags.punctuation, tags.labelName, tags.meta], color: "var(--accent)" },
]);

export function openEditor(parent: HTMLElement, file: string, doc: string, onEdit: (text: string) => void) {
  const ownKind = /(^|\/)game\.ya?ml$/i.test(file) ? "game" : /(^|\/)library\//i.test(file) ? "library" : "";
  let kind = ownKind || "scenario";
  const schema = async () => (await schemas)[kind];
  const ofYaml = [
    yaml(),
    yamlLanguage.data.of({ autocomplete: async (context: never) => completions(context, await schema()) }),
    hoverTooltip(async (view, at) => helpAt(view.state.doc, at, await schema())),
  ];
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      basicSetup,
      syntaxHighlighting(colours),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": file, tabindex: "0" }),
      // A dropped picture is the page's to take.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((one) => one.annotation(fromElsewhere))) onEdit(state.doc.toString());
      }),
      isYaml(file) ? ofYaml : [],
    ],
  });
  return {
    close: () => view.destroy(),
    /** For a change that was made in another tab, or undone. */
    showText(text: string | undefined) {
      if (text === undefined || view.state.toText(text).eq(view.state.doc)) return;
      const changes = view.state.changes({ from: 0, to: view.state.doc.length, insert: text });
      const selection = { anchor: Math.min(view.state.selection.main.head, changes.newLength) };
      view.dispatch({ changes, selection, annotations: fromElsewhere.of(true) });
    },
    showFindings(findings: Finding[], kindOfFile = kind) {
      kind = ownKind || kindOfFile;
      view.dispatch(
        setDiagnostics(
          view.state,
          findings.map((one) => diagnostic(view.state.doc, one)),
        ),
      );
    },
    goToLine(number: number) {
      const { to } = view.state.doc.line(Math.min(Math.max(number || 1, 1), view.state.doc.lines));
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
      view.focus();
    },
    /** Only where the cursor is in an entry's text, outside quotes and braces, as elsewhere it could break the file. */
    insertInText(words: string) {
      const { head } = view.state.selection.main;
      const { keys, isValue } = placeAt(view.state.doc, head);
      const before = view.state.sliceDoc(view.state.doc.lineAt(head).from, head);
      const isInText =
        ["text", "pitch"].includes(keys.at(-1) ?? "") &&
        !/(^\s*(- +)*|: +)[{"']|:\s*[>|]?[-+]?\s*$/.test(before) &&
        (isValue || /^\s/.test(before));
      if (isInText) view.dispatch({ changes: { from: head, insert: ` ${words}` } });
      return isInText;
    },
  };
}

function diagnostic(doc: Text, { line, column, severity, message, hint }: Finding): Diagnostic {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  // The engine counts characters, and JavaScript the halves of some.
  const start = Math.min(from + [...text].slice(0, column - 1).join("").length, to);
  const word = /^[^\s,:}\]]+/.exec(doc.sliceString(start, to))?.[0].length ?? 0;
  return { from: start, to: word ? start + word : to, severity, message: `${message} ${hint}`.trim() };
}
