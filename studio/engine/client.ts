// Asks the engine for one thing at a time, and saves the files that it changes.

import { contents } from "../contents";
import { observable } from "../parts/observable";
import type { Files } from "../work/files";
import { filesOf, save } from "../work/store";
import type { Actions, Finding } from "./actions";
import type { FromWorker, ToWorker } from "./messages";
import { decode } from "./pixels";

export interface Reply<T> {
  /** Null if the engine refused. */
  answer: T | null;
  findings: Finding[];
  attachments: Files;
  /** The project's, as this left them. */
  files: Files;
  /** Puts back the files that this changed. */
  undo?: () => void;
}

type Outcome = Extract<FromWorker, { kind: "reply" | "failure" }>;

export const engineState = observable({ loaded: 0, isBusy: false, failure: "" });

const waiting: (() => void)[] = [];
let worker: Worker;
let finish: ((outcome: Outcome) => void) | undefined;
let queue: Promise<unknown> = Promise.resolve();

function report(news: Partial<typeof engineState.value>) {
  engineState.set({ ...engineState.value, ...news });
}

function send(message: ToWorker) {
  worker.postMessage(message);
}

export function startEngine() {
  worker?.terminate();
  report({ loaded: 0.03, failure: "" });
  const absolute = (path: string) => new URL(path, location.href).href;
  const { python, library, engine } = contents.addresses;
  worker = new Worker(contents.worker, { type: "module" });
  const started = worker;
  worker.onerror = ({ message }) =>
    finish ? finish({ kind: "failure", cause: `${message}` }) : report({ failure: "Its files could not be fetched." });
  worker.onmessage = async ({ data }: MessageEvent<FromWorker>) => {
    if (data.kind === "progress") report({ loaded: data.share });
    else if (data.kind === "ready") {
      report({ loaded: 1 });
      for (const carryOn of waiting.splice(0)) carryOn();
    } else if (data.kind === "decode") {
      const pixels = await decode(data.job);
      if (worker === started) send({ kind: "pixels", key: data.job.key, pixels });
    } else if (finish) finish(data);
    else if (data.kind === "failure") report({ failure: data.cause });
  };
  send({
    kind: "start",
    addresses: { python: absolute(python), library: absolute(library), engine: absolute(engine) },
  });
}

export async function engineStarted() {
  if (engineState.value.loaded < 1) await new Promise<void>((resolve) => waiting.push(resolve));
}

/** Gives up on what the engine is doing. */
export function stopEngine() {
  finish?.({ kind: "failure", cause: "" });
}

/** The engine sees this one project, and no other. `added` files are kept only if it succeeds. */
export function ask<K extends keyof Actions>(
  action: K,
  project: string,
  values: Actions[K][0],
  added: Files = new Map(),
): Promise<Reply<Actions[K][1]>> {
  const run = async (): Promise<Reply<Actions[K][1]>> => {
    await engineStarted();
    report({ isBusy: true });
    const files = filesOf(project);
    const outcome = await new Promise<Outcome>((resolve) => {
      finish = resolve;
      send({ kind: "run", project: project || "none", action, text: JSON.stringify(values), files, added });
    });
    finish = undefined;
    report({ isBusy: false });
    if (outcome.kind === "failure") return failed(outcome.cause);
    // Typing, Undo or another tab came between, and this must not be saved over it.
    if (filesOf(project) !== files && outcome.changes.size) return run();
    const undo = outcome.changes.size ? save(project, outcome.changes) : undefined;
    return {
      ...JSON.parse(outcome.text),
      attachments: outcome.attachments,
      files: undo ? filesOf(project) : files,
      undo,
    };
  };
  const reply = queue.then(run);
  queue = reply.catch(() => {});
  return reply;
}

/** Python may be in any state by now, so it starts afresh. */
function failed(cause: string): Reply<never> {
  if (cause) console.error(cause);
  startEngine();
  const message = cause ? "The studio has a fault of its own, and could not do this." : "This was stopped.";
  const hint = ["Your files are as they were.", cause.trim().split("\n").at(-1)].join(" ");
  const finding = { file: "", line: 0, column: 0, severity: "error" as const, code: "studio", message, hint };
  return { answer: null, findings: [finding], attachments: new Map(), files: new Map() };
}
