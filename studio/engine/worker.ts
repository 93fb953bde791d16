// Runs the Python engine away from the page, so that no file can freeze it.

import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Addresses, FromWorker, ToWorker } from "./messages";

const PACKAGES = "/packages";

let python: PyodideAPI;
let running: Extract<ToWorker, { kind: "run" }>;

function send(message: FromWorker) {
  postMessage(message);
}

async function unpacked(address: string) {
  // The host is asked afresh, as the browser may have kept its refusal of the last try.
  const { body, ok, status } = await fetch(address, { cache: "no-cache" });
  if (!ok || !body) throw new Error(`${address} gave ${status}.`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start(addresses: Addresses) {
  let share = 0;
  const step = async <T>(work: Promise<T>, weight: number) => {
    const result = await work;
    share += weight;
    send({ kind: "progress", share });
    return result;
  };
  const loader: { loadPyodide: typeof loadPyodide } = await step(import(`${addresses.python}pyodide.mjs`), 0.1);
  const library = step(unpacked(addresses.library), 0.15);
  const stdLibURL = library.then((zip) => URL.createObjectURL(new Blob([zip])));
  const [loaded, archive] = await Promise.all([
    step(
      stdLibURL.then((url) => loader.loadPyodide({ indexURL: addresses.python, stdLibURL: url })),
      0.25,
    ),
    step(unpacked(addresses.engine), 0.25),
  ]);
  python = loaded;
  for (const [path, content] of Object.entries(unzipSync(new Uint8Array(archive)))) {
    python.FS.mkdirTree(`${PACKAGES}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${PACKAGES}/${path}`, content);
  }
  send({ kind: "progress", share: 0.85 });
  python.runPython(
    `import sys; sys.path.append("${PACKAGES}")\nfrom skirmishpress.studio.browser import start; start()`,
  );
  send({ kind: "ready" });
}

function bridge(name: string, ...values: unknown[]) {
  const module = python.pyimport("skirmishpress.studio.bridge");
  try {
    return module[name](...values);
  } finally {
    module.destroy();
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "start") return await start(data.addresses);
    if (data.kind === "run") running = data;
    else bridge("take_pixels", data);
    send(bridge("run", running));
  } catch (error) {
    send({ kind: "failure", cause: String(error) });
  }
});
