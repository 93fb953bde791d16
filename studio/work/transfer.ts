// Work in and out: files, folders and zips.

import { unzipSync, zipSync } from "fflate";
import { type Bytes, type Files, isClub, isGameFile, isYaml, mainFile, Refusal, read, withinLimits } from "./files";
import { filesOf, freeName, note, save } from "./store";

export function download(name: string, content: Bytes) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadZip(name: string, files: Iterable<[string, Bytes]>) {
  download(`${name}.zip`, zipSync(Object.fromEntries(files)) as Bytes);
}

/** Each as a folder that the command can read. */
export function downloadProjects(zipName: string, names: string[]) {
  const entries = (name: string) =>
    [...filesOf(name)].map(([path, bytes]): [string, Bytes] => [`${name}/${path}`, bytes]);
  downloadZip(zipName, names.flatMap(entries));
  for (const name of names) note(name, { isDownloaded: true });
}

/** Gives the new projects' names. Nothing that is here already is replaced. */
export async function openDropped(dropped: File[]): Promise<string[]> {
  const zips = dropped.filter((file) => /\.zip$/i.test(file.name) && !file.webkitRelativePath);
  const loose = await read(
    dropped.filter((file) => !zips.includes(file)),
    "",
    (file) => file.webkitRelativePath || file.name,
  );
  const found = loose.size ? projectsIn(loose, "") : [];
  for (const [name, content] of await read(zips)) found.push(...projectsIn(unzipped(name, content), name.slice(0, -4)));
  if (!found.length) throw new Refusal("There is no YAML file in that. To start from notes, go to Write.");
  return found.map(([wanted, files]) => {
    const name = freeName(wanted);
    save(name, files, { isDownloaded: true });
    return name;
  });
}

function unzipped(name: string, content: Bytes): Files {
  let [count, bytes] = [0, 0];
  const filter = (entry: { name: string; originalSize: number }) => {
    bytes += entry.originalSize;
    withinLimits(++count, bytes);
    return !entry.name.endsWith("/");
  };
  try {
    const entries = Object.entries(unzipSync(content, { filter }));
    return new Map(entries.map(([path, one]) => [asMeant(path), one])) as Files;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${name} is damaged, or is not a zip.`);
  }
}

// The start of the upper half of the code page that Windows zips with.
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ";

/** A name that its zip does not mark as UTF-8 comes a character to a byte. A Mac's is UTF-8 all the same. */
function asMeant(path: string) {
  if (/[\u0100-\uffff]/.test(path)) return path;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(path, (one) => one.charCodeAt(0)));
  } catch {
    return path.replace(/[\x80-\x9f]/g, (one) => DOS_LETTERS[one.charCodeAt(0) - 0x80]);
  }
}

function projectsIn(given: Files, name: string): [string, Files][] {
  // A Mac writes an accent apart from its letter, and finds the file by either spelling.
  const parts = (path: string) =>
    path
      .normalize()
      .split(/[\\/]/)
      .filter((part) => part && part !== ".");
  // Hidden files are a system's own, and ".." would lead out of the project.
  const isOwn = (path: string) => !parts(path).some((part) => /^(\.|__MACOSX$)/.test(part));
  const files: Files = new Map(
    [...given].filter(([path]) => isOwn(path)).map(([path, one]) => [parts(path).join("/"), one]),
  );
  const paths = [...files.keys()];
  if (!paths.some(isYaml)) return [];
  const whole: [string, Files][] = [[name || mainFile(files).replace(/.*\/|\.[^.]*$/g, ""), files]];
  if (paths.some((path) => isYaml(path) && !path.includes("/"))) return whole;
  const inside = (folder: string): Files =>
    new Map([...files].flatMap(([path, one]) => (path.startsWith(folder) ? [[path.slice(folder.length), one]] : [])));
  const tops = new Set(paths.map((path) => path.split("/")[0]));
  const folders = [...tops].map((top): [string, Files] => [top, inside(`${top}/`)]);
  if (folders.length === 1) return projectsIn(folders[0][1], folders[0][0]);
  // A folder of a game or of pictures is there for a scenario in another, so they stay together.
  const standsAlone = (own: Files) => [...own.keys()].some((path) => isYaml(path) && !isGameFile(path));
  const used = folders.filter(([, own]) => own.size);
  return used.every(([, own]) => standsAlone(own)) || used.some(([, own]) => isClub(own)) ? used : whole;
}
