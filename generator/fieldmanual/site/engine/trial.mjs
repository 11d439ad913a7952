// Run by trial.py in a folder that holds two of the site's packs, and the trials. Its result is their verdicts.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: process.argv[2],
  stdLibURL: resolve("python_stdlib.zip"),
  // Not the first trial's, so that an engine which relies on the order of a set is found out.
  env: { PYTHONHASHSEED: "1" },
});
pyodide.FS.writeFile("/fieldmanual.zip", readFileSync("fieldmanual.zip"));
pyodide.runPython(`import gc, sys; gc.enable(); sys.path.insert(0, "/fieldmanual.zip")`);
pyodide.runPython(readFileSync("replay.py", "utf8"));
/** @type {unknown[]} */
const trials = JSON.parse(readFileSync("trials.json", "utf8"));
writeFileSync("result", `[${trials.map((trial) => pyodide.globals.get("verdict")(JSON.stringify(trial)))}]`);
