// Work in and out: files, folders and zips.

import { unzipSync, zipSync } from "fflate";
import { type Bytes, type Files, isYaml, mainFile, Refusal, read, withinLimits } from "./files";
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
    save(name, files, undefined, { isDownloaded: true });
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
    return new Map(Object.entries(unzipSync(content, { filter }))) as Files;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${name} is damaged, or is not a zip.`);
  }
}

/** One project if there is YAML at the top, and otherwise whatever each folder holds. */
function projectsIn(given: Files, name: string): [string, Files][] {
  const parts = (path: string) => path.split(/[\\/]/).filter((part) => part && part !== ".");
  // Hidden files are a system's own, and ".." would lead out of the project.
  const isOwn = (path: string) => !parts(path).some((part) => /^(\.|__MACOSX$)/.test(part));
  const files: Files = new Map(
    [...given].filter(([path]) => isOwn(path)).map(([path, one]) => [parts(path).join("/"), one]),
  );
  const paths = [...files.keys()];
  if (paths.some((path) => isYaml(path) && !path.includes("/"))) {
    return [[name || mainFile(files).replace(/\.[^.]*$/, ""), files]];
  }
  const folders = new Set(paths.filter(isYaml).map((path) => path.split("/")[0]));
  return [...folders].flatMap((folder) => {
    const inside = [...files].filter(([path]) => path.startsWith(`${folder}/`));
    const own: Files = new Map(inside.map(([path, one]) => [path.slice(folder.length + 1), one]));
    return folders.size > 1 && !name ? projectsIn(own, folder) : [[folder, own] as [string, Files]];
  });
}
