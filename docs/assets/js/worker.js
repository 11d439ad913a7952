// Runs the package's own Python in Pyodide, off the page's thread.

const FOLDER = new URL("../engine/", import.meta.url).href;
const REPORT_MS = 250;
const WASM = "application/wasm";
const plainFetch = fetch;
/** Of the same edition as this script. */
const own = (/** @type {string} */ address) => (address.startsWith(FOLDER) ? address + location.search : address);
let lost = false;

/** @type {(request: string) => string} */
let handle;
/** @type {() => Promise<void>} Adds what writes out a table's own rules, which few devices need. */
let loadPress;
/** @type {Promise<void> | undefined} */
let press;

/** @param {unknown} error */
function lastLine(error) {
  return String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .at(-1);
}

/** The page finds out why, and says so. @param {string} address @returns {(error: unknown) => never} */
const lose = (address) => (error) => {
  lost = true;
  postMessage({ lost: address });
  throw error;
};

/**
 * Pyodide reports no progress, and hangs when a download fails or is damaged, so its downloads are watched from here.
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
  /** @param {string} address */
  async function download(address) {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`The host answered ${response.status}.`);
    count(response.clone()).catch(() => postMessage({ lost: address }));
    if (address.includes(".pack")) {
      return new Response(await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).blob());
    }
    // Many hosts give WebAssembly the wrong type.
    const mistyped = address.includes(".wasm") && response.headers.get("Content-Type") !== WASM;
    return mistyped ? new Response(response.body, { headers: { "Content-Type": WASM } }) : response;
  }
  globalThis.fetch = (address) => download(own(String(address))).catch(lose(own(String(address))));
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiateStreaming(...given).catch(lose(own(`${FOLDER}pyodide.asm.wasm`)));
}

/** Starts downloads now, and hands them over when they are asked for. @param {string[]} names */
function fetchEarly(...names) {
  const later = fetch;
  const started = new Map(names.map((name) => [FOLDER + name, later(FOLDER + name)]));
  globalThis.fetch = (address, options) => started.get(String(address)) ?? later(address, options);
}

/** @param {{ cdn: string, bytes: number, touchPoints: number }} config */
async function start({ cdn, bytes, touchPoints }) {
  if (typeof WebAssembly === "undefined") throw new Error("this browser has WebAssembly switched off.");
  if (typeof DecompressionStream === "undefined") throw new Error("this browser is too old for it.");
  // Pyodide knows an iPad by this, which a worker lacks, and then avoids a crash in Safari: pyodide/pyodide#5670.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  watchDownloads(bytes);
  const ours = fetch(`${FOLDER}fieldmanual.pack`).then((response) => response.arrayBuffer());
  // Pyodide would fetch these one after another.
  if (!cdn) fetchEarly("pyodide.asm.wasm", "python_stdlib.pack", "pyodide-lock.json");
  const scripts = ["mjs", "asm.js"].map((part) => own(`${cdn || FOLDER}pyodide.${part}`));
  const [{ loadPyodide }] = await Promise.all(scripts.map((script) => import(script).catch(lose(script))));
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
  loadPress = async () => {
    const response = await plainFetch(own(`${FOLDER}press.pack`)).catch(() => {
      throw new Error("press.pack did not arrive. Are you offline?");
    });
    if (!response.ok) throw new Error(`the host answered ${response.status} for press.pack`);
    const unpacked = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
    pyodide.FS.writeFile("/press.zip", new Uint8Array(await unpacked.arrayBuffer()));
    pyodide.runPython(`
import zipfile
zipfile.ZipFile("/press.zip").extractall("/press")
sys.path.append("/press")
# Some of its modules belong to packages that are already open.
for name, module in list(sys.modules.items()):
    if isinstance(getattr(module, "__path__", None), list):
        module.__path__.append("/press/" + name.replace(".", "/"))
import fieldmanual.publish.press`);
  };
  postMessage({ ready: true });
}

// Downloads that were started early fail too, with nobody left to hear.
addEventListener("unhandledrejection", (event) => lost && event.preventDefault());

addEventListener("message", async ({ data }) => {
  if (data.start) {
    start(data.start).catch((error) => lost || postMessage({ failure: lastLine(error) }));
    return;
  }
  try {
    if (data.request.op === "tell") {
      press ??= loadPress();
      await press.catch((error) => {
        press = undefined;
        throw error;
      });
    }
    postMessage({ id: data.id, ...JSON.parse(handle(JSON.stringify(data.request))) });
  } catch (error) {
    postMessage({ id: data.id, error: `The engine could not do that (${lastLine(error)}).` });
  }
});
