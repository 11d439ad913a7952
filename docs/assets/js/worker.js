// Runs the package's own Python in Pyodide, off the page's thread.

const FOLDER = new URL("../engine/", import.meta.url).href;
const REPORT_MS = 250;
const plainFetch = fetch;

/** @type {(request: string) => string} */
let handle;

/** @param {unknown} error */
function lastLine(error) {
  return String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .at(-1);
}

/**
 * Pyodide reports no progress, and hangs when a download fails, so its downloads are watched from here.
 * A .pack is a gzipped zip, and is unpacked on the way.
 * @param {number} expected Bytes.
 */
function watchDownloads(expected) {
  let arrived = 0;
  let reported = 0;
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      arrived += part.value.length;
      // Each report repaints the page, which slows the start.
      if (performance.now() - reported < REPORT_MS) continue;
      reported = performance.now();
      postMessage({ progress: Math.min(arrived / expected, 0.95) });
    }
  }
  globalThis.fetch = async (address, options) => {
    const name = String(address).split("/").at(-1);
    const lost = () => postMessage({ failure: `${name} did not arrive. Are you offline?` });
    const response = await plainFetch(address, options).catch((error) => {
      lost();
      throw error;
    });
    if (response.ok) count(response.clone()).catch(lost);
    else postMessage({ failure: `the server answered ${response.status} for ${name}.` });
    if (!response.ok || !name?.endsWith(".pack")) return response;
    return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  };
}

/** Starts downloads now, and hands them over when they are asked for. @param {string[]} names */
function fetchEarly(...names) {
  const later = fetch;
  const started = new Map(names.map((name) => [FOLDER + name, later(FOLDER + name)]));
  globalThis.fetch = (address, options) => started.get(String(address)) ?? later(address, options);
}

/** @param {{ cdn: string, bytes: number }} config */
async function start({ cdn, bytes }) {
  if (typeof WebAssembly === "undefined") throw new Error("this browser has WebAssembly switched off.");
  watchDownloads(bytes);
  const ours = fetch(`${FOLDER}fieldmanual.pack`).then((response) => response.arrayBuffer());
  // Pyodide would fetch these one after another.
  if (!cdn) fetchEarly("pyodide.asm.wasm", "python_stdlib.pack", "pyodide-lock.json");
  const [{ loadPyodide }] = await Promise.all(
    ["mjs", "asm.js"].map((part) => import(`${cdn || FOLDER}pyodide.${part}`)),
  );
  const pyodide = await loadPyodide(
    cdn ? { indexURL: cdn } : { indexURL: FOLDER, stdLibURL: `${FOLDER}python_stdlib.pack` },
  );
  pyodide.FS.writeFile("/fieldmanual.zip", new Uint8Array(await ours));
  handle = pyodide.runPython(`
import gc, sys
sys.path.insert(0, "/fieldmanual.zip")
from fieldmanual.api.browser import Desk
gc.freeze()
gc.enable()
Desk().handle`);
  postMessage({ ready: true });
}

addEventListener("message", ({ data }) => {
  if (data.start) {
    start(data.start).catch((error) => postMessage({ failure: lastLine(error) }));
    return;
  }
  try {
    postMessage({ id: data.id, ...JSON.parse(handle(JSON.stringify(data.request))) });
  } catch (error) {
    postMessage({ id: data.id, error: `The engine could not do that (${lastLine(error)}).` });
  }
});
