// The editor, with its findings under it and the handouts beside it.

import { useEffect, useRef, useState } from "preact/hooks";
import { PrintDialog } from "../club/print-dialog";
import type { Editor } from "../editor/editor";
import { ask } from "../engine/client";
import { DropZone, FileButton, Masthead, Select } from "../parts/controls";
import { Findings, inNotes } from "../parts/findings";
import { Handouts, usePreview } from "../parts/handouts";
import { notify } from "../parts/notices";
import { go, link, route } from "../parts/route";
import { Saved } from "../parts/status";
import {
  type Bytes,
  isClub,
  isGameFile,
  isPicture,
  isText,
  isYaml,
  mainFile,
  read,
  scenarioFile,
  slug,
} from "../work/files";
import { filesOf, projects, save } from "../work/store";
import { downloadProjects } from "../work/transfer";
import { importNotes } from "./import-notes";

/** A game's own files and a stylesheet are checked through the scenario that uses them. */
function fileToCheck(project: string, file: string) {
  return isYaml(file) && !isGameFile(file) ? file : (mainFile(filesOf(project)) ?? file);
}

export function Write({ project, file }: { project: string; file: string }) {
  const files = projects.use().get(project)?.files ?? filesOf(project);
  const [checked, editor] = [fileToCheck(project, file), useRef<Editor>(undefined)];
  const preview = usePreview(project, checked);
  const { findings = [], answer } = preview.reply ?? {};
  const imported = importNotes.use();
  const [isPrinting, setPrinting] = useState(false);

  const game = isClub(files) ? undefined : [...files.keys()].find((path) => /(^|\/)game\.ya?ml$/i.test(path));

  async function addScenario() {
    const title = prompt("The new scenario's title")?.trim();
    if (!title) return;
    let name = scenarioFile(title);
    for (let number = 2; filesOf(project).has(name); number++) name = scenarioFile(`${number} ${title}`);
    const reply = await ask("from_recipe", project, { file: name, title, recipe: "", game });
    if (reply.answer) go("write", { project, file: name });
  }

  async function addPictures(dropped: File[]) {
    const named = (one: File) => one.name.replace(/^(.*?)(\.\w+)?$/s, (_, stem, suffix = "") => slug(stem) + suffix);
    for (const [path, content] of await read(dropped, "dropped/", named)) {
      const reply = await ask("add_picture", project, { dropped: path, beside: file }, new Map([[path, content]]));
      if (!reply.answer) return notify(`${reply.findings[0].message} ${reply.findings[0].hint}`);
      const isPlaced = editor.current?.insertInText(reply.answer);
      notify(
        isPlaced
          ? "The picture is added, without its metadata."
          : `The picture is added. To show it, write this in any text: ${reply.answer}`,
      );
    }
  }

  return (
    <div class="workspace">
      <Masthead kicker={isClub(files) ? "A club's own files" : (answer?.kind ?? "Scenario")} title={project} />
      <div class="desk">
        <DropZone class="writing" onFiles={addPictures}>
          <div class="choices">
            {files.size > 1 && (
              <Select
                label="File"
                options={[...files.keys()].sort().map((path) => [path, path])}
                value={file}
                onChange={(path) => go("write", { project, file: path })}
              />
            )}
            {isClub(files) ? (
              <a class="button" href={link("club", { project })}>
                Back to the club
              </a>
            ) : (
              <FileButton accept="image/*" onFiles={addPictures}>
                Add a picture
              </FileButton>
            )}
            {game && (
              <button type="button" onClick={addScenario}>
                Add a scenario
              </button>
            )}
            <button type="button" onClick={() => downloadProjects(project, [project])}>
              Download
            </button>
            <a class="button" href="manual/tutorial.html" target="_blank" rel="noopener">
              Manual
            </a>
            <Saved />
          </div>
          <FileView key={file} project={project} file={file} editor={editor} preview={preview} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <section class="report" aria-label="Findings" aria-busy={preview.isStale} tabIndex={0}>
            {answer?.kind === "game" && <p>A game is checked through a scenario that uses it. Add one.</p>}
            {answer && answer.kind !== "game" && !findings.length && (
              <p class="sound">
                {answer.unproved.length ? "No faults were found, but this is not proved:" : "No faults."}
              </p>
            )}
            <Findings
              findings={findings}
              linkTo={(one) =>
                files.has(one.file) ? link("write", { project, file: one.file, line: one.line }) : undefined
              }
            />
            {answer?.unproved.map((line) => (
              <p key={line} class="quiet">
                Not proved: {line}
              </p>
            ))}
            {imported.project === project && imported.findings.length > 0 && (
              <details open>
                <summary>What was guessed or skipped in your notes</summary>
                <Findings findings={imported.findings} placeOf={inNotes} />
              </details>
            )}
            <small>
              Ctrl+Space lists what can be written here. Point at a key for its meaning. Esc and then Tab leaves the
              editor.
            </small>
          </section>
        </DropZone>
        {(!answer || answer.kind === "scenario") && <Handouts {...preview} />}
        {answer?.kind === "night" && (
          <p class="empty">
            <button type="button" class="primary" onClick={() => setPrinting(true)}>
              Print the night
            </button>
          </p>
        )}
      </div>
      {isPrinting && (
        <PrintDialog
          title="Print the night"
          project={project}
          night={{ file: checked, tables: [] }}
          onClose={() => setPrinting(false)}
        />
      )}
    </div>
  );
}

interface FileProps {
  project: string;
  file: string;
  editor: { current: Editor | undefined };
  preview: ReturnType<typeof usePreview>;
}

/** Not one that could be decoded only with loss, which saving would make lasting. */
function textOf(content: Bytes | undefined) {
  try {
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[content?.[0] ?? 0] ?? "utf-8";
    return content && new TextDecoder(encoding, { fatal: true }).decode(content);
  } catch {
    return undefined;
  }
}

function FileView({ project, file, editor, preview: { reply, isStale } }: FileProps) {
  const text = isText(file) ? textOf(filesOf(project).get(file)) : undefined;
  const [holder, address] = [useRef<HTMLDivElement>(null), route.use()];
  const [opened, setOpened] = useState<Editor>();
  useEffect(() => {
    if (text === undefined) return;
    const keep = (typed: string) => save(project, new Map([[file, new TextEncoder().encode(typed)]]));
    const opening = import("../editor/editor").then(({ openEditor }) => {
      editor.current = openEditor(holder.current as HTMLElement, file, text, keep);
      setOpened(editor.current);
      return editor.current;
    });
    return () => void opening.then((one) => one.close());
  }, [text === undefined]);
  // From the store as it is now, as more may have been typed since this was drawn.
  useEffect(() => opened?.showText(textOf(filesOf(project).get(file))), [opened, text]);
  useEffect(() => {
    if (reply && !isStale)
      opened?.showFindings(
        reply.findings.filter((one) => one.file === file),
        reply.answer?.kind,
      );
  }, [opened, reply]);
  useEffect(() => void (address.has("line") && opened?.goToLine(Number(address.get("line")))), [opened, address]);
  return text === undefined ? (
    <p class="empty">
      {isPicture(file)
        ? `To show this picture, write ![What it shows](${file.replace(/.*\//, "").replaceAll(" ", "%20")}) in a text of a file beside it.`
        : "This file cannot be edited here, as it is not UTF-8 text."}
    </p>
  ) : (
    <div class="editor" ref={holder} />
  );
}
