// Online, the host decides what a page is; the stored copy answers when the network fails or is too slow.
// A page asks for its files with ?edition=ID, and gets that edition's or none. This script is the same in every edition.
// The build puts offline-store.js before it, in one file: a script that it imported could come from another release.

const PATIENCE_MS = 3000;
/** Some hosts say 403 for a site that has been taken down. It counts as gone after so many days of only that. */
const MOST_DAYS_FORBIDDEN = 7;
const FORBIDDEN_ON = listingKey("forbidden");

/** What a visitor opens stands alone, and its link may be a bookmark from any edition. A PDF's viewer asks again by itself. */
const isOpened = (/** @type {Request} */ { mode, url }) => mode === "navigate" || /\.(pdf|zip)(\?|$)/.test(url);
/** The browser's cache may hold what is opened from an earlier edition. @param {Request} request */
const askHost = (request) => fetch(isOpened(request) ? new Request(request, { cache: "no-cache" }) : request);
const outdated = () => new Response("", { status: 409 });

/** With no listing, there are no words in any other language. */
const NOTHING_STORED = {
  title: "Not saved on this device",
  text: "This is not stored here, and the network did not answer. Try again online.",
  link: "Go to the home page",
  folder: "",
};
const escaped = (/** @type {string} */ text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {Request} request */
async function unsaved(request) {
  if (request.mode !== "navigate") return Response.error();
  const listing = await storedListing(WHOLE);
  const code = languagesOf(listing).at(-1) ?? "en";
  const words = listing?.languages?.[code] ?? NOTHING_STORED;
  const [title, text, link, folder] = [words.title, words.text, words.link, words.folder].map(escaped);
  const page = `<!doctype html><html lang="${code}"><meta charset="utf-8"><title>${title}</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <main style="max-width: 30em; margin: 3em auto; padding: 1em; font: 1.1em/1.5 system-ui">
    <h1>${title}</h1><p>${text}</p><p><a href="${SCOPE}${folder}index.html">${link}</a></p></main>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}

/** From the last edition that arrived whole. Some hosts drop ".html" from an address. @param {string} path */
async function fallback(path) {
  const listing = await storedListing(WHOLE);
  const name = [path, `${path}.html`, `${path}index.html`].find((each) => listing?.files[each]);
  return listing && name ? storedFile(listing, name) : undefined;
}

/** A host that no longer has the site gets its address back. */
async function leave() {
  await worker.registration.unregister();
  await deleteStore();
}

/**
 * Something was opened that is not a stored page: a file to keep, such as a PDF, or a sign that the site has gone.
 * @param {string} path @param {Response} response
 */
async function noteOpened(path, response) {
  try {
    const listing = await hostListing("");
    if (listing === "gone") await leave();
    else if (response.ok && listing.files[path]) await judged(listing, path, response);
  } catch {
    // The host cannot be asked, so nothing changes.
  }
}

/** Counts the days on which the host has forbidden a page, since it last gave one. @param {Response} response */
async function countForbidden({ ok, status }) {
  /** @type {string[] | undefined} */
  const before = await (await match(FORBIDDEN_ON))?.json();
  if (ok && before) await (await caches.open(CACHE)).delete(FORBIDDEN_ON);
  if (status !== 401 && status !== 403) return;
  const days = [...new Set([...(before ?? []), new Date().toDateString()])];
  await (days.length < MOST_DAYS_FORBIDDEN ? put(FORBIDDEN_ON, new Response(JSON.stringify(days))) : leave());
}

/** Null if the stored copy should answer instead. @param {string} path @param {FetchEvent} event */
async function fromHost(path, event) {
  const standsAlone = isOpened(event.request);
  const response = await askHost(event.request);
  if (standsAlone) event.waitUntil(countForbidden(response).catch(() => {}));
  if (isRefusal(response)) return null;
  // Read to the end, since a network may also stall half-way.
  const edition = editionOf(await response.clone().text());
  if (!standsAlone) return response;
  if (!edition) event.waitUntil(noteOpened(path, response.clone()));
  // A page whose edition is still being uploaded could load nothing.
  return edition && (await listingOf(edition)) === "other" ? null : response;
}

/** @param {string} path @param {FetchEvent} event */
async function withNoCopy(path, event) {
  const { request } = event;
  const response = await askHost(request).catch(() => unsaved(request));
  if (response.ok && isOpened(request)) event.waitUntil(noteOpened(path, response.clone()));
  return response;
}

/** @param {string} path @param {FetchEvent} event */
async function networkFirst(path, event) {
  const stored = await fallback(path);
  if (!stored) return withNoCopy(path, event);
  const tooSlow = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, null));
  return (
    /** @type {Response | null} */ (await Promise.race([fromHost(path, event).catch(() => null), tooSlow])) ?? stored
  );
}

/** @param {string} edition @param {string} path @param {FetchEvent} event */
async function ofEdition(edition, path, event) {
  const { request } = event;
  try {
    const listing = await listingOf(edition);
    if (listing === "other") return outdated();
    if (listing === "gone" || !listing.files[path]) return await fetch(request);
    const stored = await storedFile(listing, path);
    if (stored) return stored;
    const response = await fetch(request.url);
    if (!response.ok) return plain(response);
    // The engine takes long enough to need its progress shown, so it is checked as it passes.
    const verdict = judged(listing, path, response.clone());
    event.waitUntil(verdict.catch(() => {}));
    if (path.startsWith(ENGINE)) return heldBack(response, verdict);
    return (await verdict) === "foreign" ? outdated() : plain(response);
  } catch {
    return Response.error();
  }
}

/** The body ends only once it is known to be of the right edition. @param {Response} response @param {Promise<string>} verdict */
function heldBack(response, verdict) {
  const flush = async () => {
    if ((await verdict) === "foreign") throw new Error("It is of another edition.");
  };
  return new Response(response.body?.pipeThrough(new TransformStream({ flush })), response);
}

/** The first release kept each edition in a cache of its own. Whoever had its engine must not lose that. */
async function install() {
  const earlier = await caches.match(`${SCOPE}${ENGINE}fieldmanual.pack`);
  if ((await earlierCaches()).length) await keep({ edition: "", everything: Boolean(earlier) });
  await worker.skipWaiting();
}

async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`fieldmanual ${SCOPE} `) && name !== CACHE);
}

async function activate() {
  await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(SCOPE)) return;
  const [path, edition] = [(origin + pathname).slice(SCOPE.length), searchParams.get("edition")];
  const isPartOfPage = edition && !isOpened(event.request);
  event.respondWith(isPartOfPage ? ofEdition(edition, path, event) : networkFirst(path, event));
});

worker.addEventListener("message", (event) => {
  if (event.data?.keep) event.waitUntil(keep(event.data.keep).then((state) => event.ports[0]?.postMessage(state)));
});
