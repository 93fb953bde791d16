// What passes between the page and its worker.

import type { Changes, Files } from "../work/files";

export interface Addresses {
  /** The folder of Pyodide's own files. */
  python: string;
  library: string;
  engine: string;
}

export interface PixelJob {
  key: string;
  content: Uint8Array<ArrayBuffer>;
  type: string;
  longestSide: number;
  mostPixels: number;
}

export type Pixels = { content: Uint8Array; format: string; width: number; height: number } | "large" | "unreadable";

export type ToWorker =
  | { kind: "start"; addresses: Addresses }
  | { kind: "run"; project: string; action: string; text: string; files: Files; added: Files }
  | { kind: "pixels"; key: string; pixels: Pixels };

export type FromWorker =
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  | { kind: "reply"; text: string; changes: Changes; attachments: Files }
  | { kind: "decode"; job: PixelJob }
  | { kind: "failure"; cause: string };
