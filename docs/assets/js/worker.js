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
let loadRenderer;
/** @type {Promise<void> | undefined} */
let renderer;

/** @param {unknown} error */
function lastLine(error) {
  return String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .at(-1);
}

/** Its message is the file's address. */
class NotFetched extends Error {}

/** @template Content @param {string} address @param {(response: Response) => Promise<Content>} read */
async function whole(address, read) {
  try {
    return await read(await plainFetch(address));
  } catch {
    throw new NotFetched(address);
  }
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
  let underWay = 0;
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
    underWay -= 1;
    if (!underWay) postMessage({ progress: 1 });
  }
  /** @param {string} address */
  async function download(address) {
    underWay += 1;
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(String(response.status));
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

/** @param {{ bytes: number, touchPoints: number, words: string }} config `words` is the folder of the page's catalogues, if it has any. */
async function start({ bytes, touchPoints, words }) {
  if (typeof WebAssembly === "undefined") throw new Error("no-webassembly");
  if (typeof DecompressionStream === "undefined") throw new Error("too-old");
  const catalogue = (/** @type {string} */ part) => `${words}messages-${part}.json${location.search}`;
  const engineWords =
    words && whole(catalogue("engine"), (response) => response.json()).catch(lose(catalogue("engine")));
  // Pyodide knows an iPad by this, which a worker lacks, and then avoids a crash in Safari: pyodide/pyodide#5670.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  watchDownloads(bytes);
  const ours = fetch(`${FOLDER}fieldmanual.pack`).then((response) => response.arrayBuffer());
  // Pyodide would fetch these one after another.
  fetchEarly("pyodide.asm.wasm", "python_stdlib.pack", "pyodide-lock.json");
  const scripts = ["mjs", "asm.js"].map((part) => own(`${FOLDER}pyodide.${part}`));
  const [{ loadPyodide }] = await Promise.all(scripts.map((script) => import(script).catch(lose(script))));
  // With a fixed hash seed, even a set is in the same order at every start, so a saved game replays as it was played.
  const env = { PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ indexURL: FOLDER, stdLibURL: `${FOLDER}python_stdlib.pack`, env });
  pyodide.FS.writeFile("/fieldmanual.zip", new Uint8Array(await ours));
  const handler = pyodide.runPython(`
import gc, sys
sys.path.insert(0, "/fieldmanual.zip")
from fieldmanual.play.requests import RequestHandler
gc.freeze()
gc.enable()
RequestHandler()`);
  if (engineWords) handler.learn(JSON.stringify(await engineWords));
  handle = (request) => handler.handle(request);
  loadRenderer = async () => {
    const unpacked = (/** @type {Response} */ { body }) =>
      new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const [pack, rendererWords] = await Promise.all([
      whole(own(`${FOLDER}renderer.pack`), unpacked),
      words && whole(catalogue("renderer"), (response) => response.json()),
    ]);
    if (rendererWords) handler.learn(JSON.stringify(rendererWords));
    pyodide.FS.writeFile("/renderer.zip", new Uint8Array(pack));
    pyodide.runPython(`
import zipfile
# Some packages have modules in both zips, so the two are joined in one folder.
for pack in ("/fieldmanual.zip", "/renderer.zip"):
    zipfile.ZipFile(pack).extractall("/renderer")
sys.path.append("/renderer")
for name, module in list(sys.modules.items()):
    if isinstance(getattr(module, "__path__", None), list):
        module.__path__.insert(0, "/renderer/" + name.replace(".", "/"))
import fieldmanual.site.renderer`);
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
    if (data.request.op.startsWith("render")) {
      renderer ??= loadRenderer();
      await renderer.catch((error) => {
        renderer = undefined;
        throw error;
      });
    }
    postMessage({ id: data.id, ...JSON.parse(handle(JSON.stringify(data.request))) });
  } catch (error) {
    postMessage({
      id: data.id,
      ...(error instanceof NotFetched ? { lost: error.message } : { fault: lastLine(error) }),
    });
  }
});
