// Puts bytecode in place of each module that the engine loads, or every visit would compile them all.
// Only Pyodide's own Python can make it. Takes the folders of the packages and of Python's library.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Without the columns for tracebacks, bytecode is much smaller.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/packages", process.argv[2]);
python.mountNodeFS("/library", process.argv[3]);
python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
