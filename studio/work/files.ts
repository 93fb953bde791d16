// A project's files, and their names.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Map<string, Bytes>;
/** By path. A file that is gone has no content. */
export type Changes = Map<string, Bytes | undefined>;

const MAX_BYTES = 50_000_000;
const MAX_FILES = 2000;

/** The user's mistake, in words for them. */
export class Refusal extends Error {}

export function withinLimits(count: number, bytes: number) {
  if (count > MAX_FILES || bytes > MAX_BYTES) {
    throw new Refusal(`That is too much to open at once: at most ${MAX_FILES} files and ${MAX_BYTES / 1e6} MB.`);
  }
}

export function isSame(one: Bytes | undefined, other: Bytes | undefined) {
  return one === other || (one?.length === other?.length && !!one?.every((byte, at) => byte === other?.[at]));
}

export function isYaml(path: string) {
  return /\.ya?ml$/i.test(path);
}

export function isText(path: string) {
  return isYaml(path) || /\.(css|csv|tsv|md|txt|json)$/i.test(path);
}

export function isPicture(path: string) {
  return /\.(png|jpe?g|svg|webp|gif)$/i.test(path);
}

export function isClub(files: Files) {
  return [...files.keys()].some((path) => /^campaign\.ya?ml$/i.test(path));
}

export function isGameFile(path: string) {
  return /(^|\/)(game\.ya?ml$|library\/)/i.test(path);
}

/** The file to open first: the nearest to the top that is not a game's. */
export function mainFile(files: Files) {
  const rank = (path: string) => path.split("/").length + (isGameFile(path) ? 10 : 0);
  return [...files.keys()].filter(isYaml).sort((one, other) => rank(one) - rank(other) || one.localeCompare(other))[0];
}

/** Fit to be a file or a folder on any computer. */
export function safeName(name: string) {
  return name
    .replace(/[\\/:*?"<>|\p{Cc}]/gu, " ")
    .replace(/^[\s.]+|[\s.]+$/g, "")
    .slice(0, 80);
}

export function slug(title: string) {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 50) ?? "untitled"
  );
}

/** Not one of the names that mean something to the engine. */
export function scenarioFile(title: string) {
  return `${slug(title).replace(/^(game|campaign)$/, "$1-1")}.yaml`;
}

/** Each under `folder`, by its own name. */
export async function read(dropped: File[], folder = "", name = (file: File) => file.name): Promise<Files> {
  withinLimits(
    dropped.length,
    dropped.reduce((sum, file) => sum + file.size, 0),
  );
  const entry = async (file: File) => {
    const content = await file.arrayBuffer().catch(() => {
      throw new Refusal(`${file.name} could not be read. If it is a folder, drop the files that are in it, or a zip.`);
    });
    return [folder + name(file).normalize(), new Uint8Array(content)] as const;
  };
  return new Map(await Promise.all(dropped.map(entry)));
}
