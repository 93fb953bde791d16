// The user's projects, in memory and in the browser's database, kept in step with any other tab.

import { type DBSchema, openDB } from "idb";
import { notify } from "../parts/notices";
import { observable } from "../parts/observable";
import { type Bytes, type Changes, type Files, isSame, Refusal, safeName } from "./files";

interface Facts {
  /** Whether the last download holds all of it. */
  isDownloaded: boolean;
  /** By night and table, what was on its paper when it was last printed. */
  printed: Record<string, string>;
}

export interface Project extends Facts {
  files: Files;
}

type Edit = Record<"before" | "after", Bytes | undefined>;
type Update = { edits: Map<string, Edit>; facts: Partial<Facts> };

interface Schema extends DBSchema {
  projects: { key: string; value: Facts };
  files: { key: [project: string, path: string]; value: Bytes };
}

// Several studios can share one host, and so one storage.
const NAME = `skirmishpress studio ${new URL(".", location.href).pathname}`;
const NEW: Project = { files: new Map(), isDownloaded: false, printed: {} };

export const projects = observable(new Map<string, Project>());
export const storage = observable({ isWriting: false, hasFailed: false, isKept: false });

const unwritten = new Map<string, Update>();
const otherTabs = new BroadcastChannel(NAME);
const database = (async () =>
  openDB<Schema>(NAME, 1, {
    upgrade(opened) {
      opened.createObjectStore("projects");
      opened.createObjectStore("files");
    },
  }))();

function report(news: Partial<typeof storage.value>) {
  storage.set({ ...storage.value, ...news });
}

function show(name: string, project: Project | undefined) {
  const all = new Map(projects.value);
  if (project?.files.size) all.set(name, project);
  else all.delete(name);
  projects.set(all);
}

const allOf = (name: string) => IDBKeyRange.bound([name], [name, []]);

async function load(name: string): Promise<void> {
  const reading = (await database).transaction(["projects", "files"]);
  const stored = reading.objectStore("files");
  const [facts, keys, values] = await Promise.all([
    reading.objectStore("projects").get(name),
    stored.getAllKeys(allOf(name)),
    stored.getAll(allOf(name)),
  ]);
  // What was typed here in the meantime is newer than what was read.
  if (storage.value.isWriting) return load(name);
  if (!unwritten.has(name))
    show(name, { ...NEW, ...facts, files: new Map(keys.map(([, path], at) => [path, values[at]])) });
}

export async function openStore() {
  otherTabs.onmessage = ({ data }) => load(data);
  addEventListener("beforeunload", (event) => {
    if (storage.value.isWriting || (storage.value.hasFailed && projects.value.size)) event.preventDefault();
  });
  try {
    await Promise.all((await (await database).getAllKeys("projects")).map(load));
    navigator.storage?.persisted().then((isKept) => report({ isKept }));
  } catch {
    report({ hasFailed: true });
  }
}

export function filesOf(name: string): Files {
  return projects.value.get(name)?.files ?? NEW.files;
}

export function freeName(wanted: string) {
  const stem = safeName(wanted) || "Untitled";
  const taken = [...projects.value.keys()].map((name) => name.toLowerCase());
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem} ${number}` : stem;
    if (!taken.includes(name.toLowerCase())) return name;
  }
}

/** Gives a function that undoes the changes. */
export function save(name: string, changes: Changes, facts: Partial<Facts> = { isDownloaded: false }) {
  const base = filesOf(name);
  const files = changes.size ? new Map(base) : base;
  for (const [path, content] of changes) {
    if (content) files.set(path, content);
    else files.delete(path);
  }
  show(name, { ...NEW, ...projects.value.get(name), ...facts, files });
  const edits = new Map([...changes].map(([path, after]) => [path, { before: base.get(path), after }]));
  unwritten.set(name, joined(unwritten.get(name), { edits, facts }));
  if (!storage.value.isWriting) writeAll();
  askToKeep();
  return () => {
    if ([...changes].some(([path, content]) => !isSame(content, filesOf(name).get(path))))
      throw new Refusal("That cannot be undone, as there has been another change since.");
    save(name, new Map([...changes.keys()].map((path) => [path, base.get(path)])));
  };
}

function joined(first: Update | undefined, second: Update | undefined): Update {
  const edits = new Map(first?.edits);
  for (const [path, edit] of second?.edits ?? []) edits.set(path, { ...edit, ...edits.get(path), after: edit.after });
  return { edits, facts: { ...first?.facts, ...second?.facts } };
}

export function note(name: string, facts: Partial<Facts>) {
  save(name, new Map(), facts);
}

/** Whatever is typed during one write goes into the next, so that saving never falls behind. */
async function writeAll() {
  report({ isWriting: true });
  const failed = new Map<string, Update>();
  for (const [name, next] of unwritten) {
    const update = joined(failed.get(name), next);
    for (const waiting of [unwritten, failed]) waiting.delete(name);
    await write(name, update).catch(() => failed.set(name, update));
  }
  // These go with the next change, so that what is stored is never a later change without an earlier.
  for (const [name, update] of failed) unwritten.set(name, update);
  report({ isWriting: false, hasFailed: failed.size > 0 });
}

/** If a file is no longer what the change was made to, what it held is kept beside it. */
async function write(name: string, { edits, facts }: Update) {
  const writing = (await database).transaction(["projects", "files"], "readwrite");
  const [known, stored, spared] = [writing.objectStore("projects"), writing.objectStore("files"), <string[]>[]];
  const change = async ([path, { before, after }]: [string, Edit]) => {
    const found = await stored.get([name, path]);
    if (found && !isSame(found, before) && !isSame(found, after)) {
      const copy = `other-versions/${Date.now()}/${path}`;
      spared.push(copy);
      await stored.put(found, [name, copy]);
    }
    await (after ? stored.put(after, [name, path]) : stored.delete([name, path]));
  };
  const record = async () => {
    await Promise.all([...edits].map(change));
    const { isDownloaded, printed } = { ...NEW, ...(await known.get(name)), ...facts };
    await ((await stored.count(allOf(name))) ? known.put({ isDownloaded, printed }, name) : known.delete(name));
  };
  // A request that throws would not by itself take back the others.
  await Promise.all([record().catch(() => writing.abort()), writing.done]);
  otherTabs.postMessage(name);
  if (spared.length) {
    notify(`A file was changed in two places at once. The other version is kept as ${spared.join(" and ")}.`);
    load(name);
  }
}

let hasAsked = false;

/** Once in a visit, as some browsers put the question to the user. */
function askToKeep() {
  if (!hasAsked) navigator.storage?.persist().then((isKept) => report({ isKept }));
  hasAsked = true;
}
