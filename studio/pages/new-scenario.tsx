// The ways to start a scenario: a recipe, a variant of a bundled one, or the author's notes.

import { useState } from "preact/hooks";
import { contents } from "../contents";
import type { Finding } from "../engine/actions";
import { ask, type Reply } from "../engine/client";
import { DropZone, Field, FileButton, Masthead, Select } from "../parts/controls";
import { Findings, inNotes } from "../parts/findings";
import { useDraft } from "../parts/hooks";
import { go } from "../parts/route";
import { type Files, isClub, isPicture, isYaml, Refusal, read, scenarioFile } from "../work/files";
import { freeName, projects } from "../work/store";
import { openWork, ProjectCards } from "./files";
import { importNotes } from "./import-notes";

export function NewScenario() {
  const names = [...projects.use()].filter(([, one]) => !isClub(one.files)).map(([name]) => name);
  const [typed, setTitle] = useState("");
  const [base, setBase] = useState(contents.scenarios[0].file);
  const [pasted, setPasted] = useDraft("notes", "");
  const [findings, setFindings] = useState<Finding[]>([]);
  const [isStarting, setStarting] = useState(false);

  async function start(
    fallback: string,
    make: (project: string, file: string, title: string) => Promise<Reply<string>>,
  ) {
    const title = typed.trim() || fallback;
    const project = freeName(title);
    setStarting(true);
    const reply = await make(project, scenarioFile(title), title);
    setStarting(false);
    if (reply.answer) go("write", { project });
    else setFindings(reply.findings);
    return reply;
  }
  async function fromNotes(files: Files) {
    const paths = [...files.keys()];
    const [notes = paths[0], other] = paths.filter((path) => !isPicture(path));
    if (other) throw new Refusal("Give one file of notes at a time, with any pictures.");
    const heading = notes.replace(/^notes\/|\.[^.]*$/g, "");
    const { answer } = await start(heading, async (project, file) => {
      const reply = await ask("from_notes", project, { file, notes }, files);
      importNotes.set({ project, findings: reply.findings });
      return reply;
    });
    return answer;
  }
  const fromDropped = async (dropped: File[]) =>
    dropped.some(({ name }) => isYaml(name) || /\.zip$/i.test(name))
      ? openWork(dropped)
      : fromNotes(await read(dropped, "notes/"));
  const fromPasted = async () =>
    (await fromNotes(new Map([["notes/My notes.md", new TextEncoder().encode(pasted)]]))) && setPasted("");

  return (
    <>
      <Masthead kicker="For authors" title="Write a scenario" />
      <ProjectCards title="Carry on with" names={names} />
      <fieldset disabled={isStarting}>
        <h2>Start a new one</h2>
        <Field label="Its title" hint="You can change it later.">
          <input value={typed} maxLength={80} onInput={(event) => setTitle(event.currentTarget.value)} />
        </Field>
        <div class="columns">
          <section class="panel">
            <h3>From your notes</h3>
            <DropZone onFiles={fromDropped}>
              <p>Drop a Word, Markdown, text or CSV file here, with any pictures.</p>
              <FileButton onFiles={fromDropped}>Choose notes</FileButton>
            </DropZone>
            <Field label="Or paste them">
              <textarea rows={3} value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
            </Field>
            {pasted.trim() && (
              <button type="button" onClick={fromPasted}>
                Start from this text
              </button>
            )}
            <Findings findings={findings} placeOf={(one) => one.file && inNotes(one)} />
          </section>
          <section class="panel">
            <h3>As a variant</h3>
            <p>Say only what differs from one of the bundled scenarios.</p>
            <div class="row">
              <Select
                label="Its base"
                options={contents.scenarios.map((one) => [one.file, one.title])}
                value={base}
                onChange={setBase}
              />
              <button
                type="button"
                onClick={() =>
                  start("My variant", (project, file, title) => ask("from_base", project, { file, title, base }))
                }
              >
                Start a variant
              </button>
            </div>
          </section>
        </div>
        <h3>From a recipe</h3>
        <ul class="cards">
          {contents.recipes.map(({ id: recipe, title: name, about }) => (
            <li key={recipe}>
              <h4>
                <button
                  type="button"
                  onClick={() =>
                    start(name, (project, file, title) => ask("from_recipe", project, { file, title, recipe }))
                  }
                >
                  {name}
                </button>
              </h4>
              <p>{about}</p>
            </li>
          ))}
        </ul>
      </fieldset>
    </>
  );
}
