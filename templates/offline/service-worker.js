// The build puts VERSION and FILES above this line: each file of the edition with its checksum, in three groups.
// "core" is kept at once; "engine" once it has been used or asked for; "extras" one by one, as they are opened.

/** @typedef {"core" | "engine" | "extras"} Group */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `fieldmanual ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const CHECKSUMS = new Map(Object.values(FILES).flatMap((group) => Object.entries(group)));

/**
 * The checksum makes a file of any other edition fail to load, so editions never mix.
 * @param {string} path
 */
async function keep(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(SCOPE + path);
  if (kept) return { response: kept, stored: Promise.resolve() };
  const fetched = await fetch(SCOPE + path, { integrity: CHECKSUMS.get(path), cache: "no-cache" });
  if (!fetched.ok) throw new Error(`${path}: ${fetched.status}`);
  // Some hosts redirect page.html to page, and a browser refuses a redirected response for a page.
  const response = new Response(fetched.body, { headers: fetched.headers });
  return { response, stored: cache.put(SCOPE + path, response.clone()) };
}

/** @param {Group} group */
function keepAll(group) {
  return Promise.all(Object.keys(FILES[group]).map(async (path) => (await keep(path)).stored));
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function install() {
  await keepAll("core");
  // Whoever had the engine offline must not lose it to an update.
  for (const name of await olderCaches()) {
    const kept = await (await caches.open(name)).keys();
    if (kept.some(({ url }) => url.endsWith("/fieldmanual.pack"))) await keepAll("engine");
  }
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path @param {FetchEvent} event */
async function answer(path, event) {
  try {
    const { response, stored } = await keep(path);
    // A full disk must not stop the file from being used.
    event.waitUntil(stored.catch(() => {}));
    return response;
  } catch {
    event.waitUntil(worker.registration.update().catch(() => {}));
    // A PDF or a picture stands alone, so a newer one does no harm.
    return path in FILES.extras ? fetch(event.request) : Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const asked = address.slice(SCOPE.length) || "index.html";
  const path = [asked, `${asked}.html`].find((name) => CHECKSUMS.has(name));
  if (path) event.respondWith(answer(path, event));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "keep-engine") {
    const reply = (/** @type {boolean} */ kept) => event.ports[0]?.postMessage(kept);
    event.waitUntil(
      keepAll("engine").then(
        () => reply(true),
        () => reply(false),
      ),
    );
  }
});
