// The service worker's store. Files are kept under their checksums, so an update fetches only what has changed.
// biome-ignore-all lint/correctness/noUnusedVariables: service-worker.js shares this scope.

/**
 * @typedef {object} Listing The edition.json that a build writes.
 * @property {string} edition
 * @property {Record<string, [string, "core" | "more" | "extra", string?]>} files Each with its checksum, its group, and
 *   the language that needs it unless all do. One visit stores the core; "more" is stored on request, or once the engine has been used; an extra is stored when it is opened.
 * @property {Record<string, { title: string, text: string, link: string, folder: string }>} [languages] The root's
 *   first, each with its words for a page that is not stored.
 * @property {string} [language] Added here: the language, or the languages with a space between, that are stored.
 */
/** @typedef {{ saved: boolean, problem?: "network" | "room" | "host" }} Kept */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `fieldmanual ${SCOPE} store`;
const ENGINE = "assets/engine/";
/** In place of an id: the last edition to have been stored whole, and the one before it. */
const [WHOLE, PREVIOUS] = ["whole", "previous"];
const [AT_ONCE, LONGEST_WAIT_MS] = [6, 20_000];

const listingKey = (/** @type {string} */ name) => `${SCOPE}edition.json?${name}`;
/** @type {(listing: Listing, path: string) => string} */
const fileKey = (listing, path) => `${SCOPE}${path}?${listing.files[path][0]}`;
const editionOf = (/** @type {string} */ page) => page.match(/\?edition=([0-9a-f]{7})\b/)?.[1];
/** A browser refuses a redirected response for a page. */
const plain = (/** @type {Response} */ response) => new Response(response.body, response);
/** Opening the cache would make it, which only storing should. */
const match = (/** @type {string} */ key) =>
  caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
/** @type {(key: string, response: Response) => Promise<void>} */
const put = async (key, response) => (await caches.open(CACHE)).put(key, response);
/** @type {(listing: Listing, path: string) => Promise<Response | undefined>} */
const storedFile = (listing, path) => match(fileKey(listing, path));
/** @type {(name: string) => Promise<Listing | undefined>} */
const storedListing = async (name) => (await match(listingKey(name)))?.json();
/** @type {(name: string, listing: Listing) => Promise<void>} */
const storeListing = (name, listing) => put(listingKey(name), new Response(JSON.stringify(listing)));

/** Whether the host has failed or declined to answer, which says nothing about the site. @param {Response} response */
const isRefusal = ({ status }) => status >= 400 && status !== 404 && status !== 410;

/** Throws if the host cannot be asked. @param {string} hoped An id, to get past any cache. @returns {Promise<Listing | "gone">} */
async function hostListing(hoped) {
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  const response = await fetch(`${SCOPE}edition.json?edition=${hoped}`, {
    cache: "no-cache",
    redirect: "manual",
    signal,
  });
  if (isRefusal(response)) throw new Error("The host is refusing.");
  const text = await response.text();
  try {
    const listing = JSON.parse(text);
    return listing.edition && listing.files ? listing : "gone";
  } catch {
    // One that was cut short is still being uploaded.
    if (text.startsWith('{"edition"')) throw new Error("It is cut short.");
    return "gone";
  }
}

/** @type {Map<string, Promise<Listing | "gone" | "other">>} A page asks for many files at once. */
const asking = new Map();

/** "other" if the host has another edition. @param {string} edition */
function listingOf(edition) {
  const ask = async () => {
    const stored = await storedListing(edition);
    if (stored) return stored;
    const listing = await hostListing(edition);
    if (listing === "gone") return listing;
    await storeListing(listing.edition, listing).catch(() => {});
    return listing.edition === edition ? listing : "other";
  };
  const answer = asking.get(edition) ?? ask().finally(() => asking.delete(edition));
  asking.set(edition, answer);
  return answer;
}

/** @param {ArrayBuffer} body */
async function checksum(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest.slice(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Stores a file if it is the listed one. Hosts rewrite pages, so a page need only name the edition.
 * @param {Listing} listing @param {string} path @param {Response} response
 * @returns {Promise<"stored" | "room" | "altered" | "foreign">} The last for a file of another edition.
 */
async function judged(listing, path, response) {
  const body = await response.arrayBuffer();
  const [found, wanted] = [await checksum(body), listing.files[path][0]];
  if (path.endsWith(".html") ? editionOf(new TextDecoder().decode(body)) === listing.edition : found === wanted) {
    const headers = { "Content-Type": typeOf(path) ?? response.headers.get("Content-Type") ?? "" };
    return put(fileKey(listing, path), new Response(body, { headers })).then(
      () => "stored",
      () => "room",
    );
  }
  const known = await Promise.all([WHOLE, PREVIOUS].map(storedListing));
  if (known.some((earlier) => earlier?.files[path]?.[0] === found)) return "foreign";
  const now = await hostListing(listing.edition);
  return now !== "gone" && now.edition === listing.edition ? "altered" : "foreign";
}

/** What a host once got wrong must not be kept for good. @param {string} path */
const typeOf = (path) => (/\.m?js$/.test(path) ? "text/javascript" : path.endsWith(".css") ? "text/css" : undefined);

/** @param {Listing | undefined} listing */
const languagesOf = (listing) => listing?.language?.split(" ") ?? [];
/** @type {(listing: Listing, path: string) => boolean} */
const isInUse = (listing, path) => !listing.files[path][2] || languagesOf(listing).includes(listing.files[path][2]);

/** In those of these languages that it has, or else its first. @param {Listing} listing @param {(string | undefined)[]} wanted @returns {Listing} */
function inLanguages(listing, wanted) {
  const codes = Object.keys(listing.languages ?? {});
  const kept = [...new Set(wanted)].filter((code) => code && codes.includes(code));
  return { ...listing, language: kept.join(" ") || codes[0] };
}

/** What an earlier edition had because it was opened is wanted in this one too. @param {Listing} listing @param {boolean} everything */
async function missing(listing, everything) {
  const held = new Set(
    (await caches.has(CACHE)) ? (await (await caches.open(CACHE)).keys()).map(({ url }) => url) : [],
  );
  const opened = new Set([...held].map((url) => url.slice(SCOPE.length).split("?")[0]));
  /** @type {(entry: [string, Listing["files"][string]]) => boolean} */
  const isWanted = ([path, [, group]]) =>
    ((group === "extra" || path.endsWith(".pdf")) && opened.has(path)) ||
    (isInUse(listing, path) && (group === "core" || (everything && group === "more")));
  const wanted = Object.entries(listing.files).filter(isWanted);
  return wanted.map(([path]) => path).filter((path) => !held.has(fileKey(listing, path)));
}

/** @param {Listing} listing @param {string} path @returns {Promise<Kept["problem"]>} */
async function fetchAndStore(listing, path) {
  const address = `${SCOPE}${path}?edition=${listing.edition}`;
  /** @type {(() => Promise<Response | undefined>)[]} The first release's cache, the browser's, and the host. */
  const sources = [() => caches.match(SCOPE + path), () => fetch(address), () => fetch(address, { cache: "reload" })];
  for (const source of sources) {
    const response = await source();
    const verdict = response?.ok && (await judged(listing, path, response));
    if (verdict === "stored") return undefined;
    if (verdict === "room") return verdict;
  }
  return "host";
}

/** Keeps the edition before too, for any page of it that is still open. @param {Listing} listing */
async function adopt(listing) {
  const before = await storedListing(WHOLE);
  if (before && before.edition !== listing.edition) await storeListing(PREVIOUS, before);
  await Promise.all([WHOLE, listing.edition].map((name) => storeListing(name, listing)));
  const editions = [listing, await storedListing(PREVIOUS)].flatMap((each) => each ?? []);
  const wanted = new Set([
    ...[WHOLE, PREVIOUS, ...editions.map(({ edition }) => edition)].map(listingKey),
    ...editions.flatMap((each) => Object.keys(each.files).map((path) => fileKey(each, path))),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
}

/** Brings the store up to the host's edition, which takes over only once it is whole. @param {boolean} everything @param {Parameters<typeof inLanguages>[1]} languages */
async function update(everything, languages) {
  const found = await hostListing("");
  if (found === "gone") return "host";
  const listing = inLanguages(found, languages);
  const left = await missing(listing, everything);
  /** @type {Kept["problem"]} */
  let problem;
  const fetchSome = async () => {
    for (let path = left.pop(); path && !problem; path = left.pop()) {
      const failed = await fetchAndStore(listing, path).catch(() => /** @type {const} */ ("network"));
      problem ??= failed;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
  if (!problem) await adopt(listing);
  return problem;
}

/** @type {(listing: Listing | undefined, everything: boolean) => Promise<boolean>} */
const holds = async (listing, everything) => Boolean(listing && !(await missing(listing, everything)).length);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * `saved` is found by looking, each time. A stored language stays. Another joins it only if the player has `chosen` it.
 * @param {{ edition: string, everything: boolean, language?: string, chosen?: string }} asked
 * @returns {Promise<Kept>}
 */
function keep({ edition, everything, language, chosen }) {
  const work = async () => {
    const before = await storedListing(WHOLE);
    const all = everything || (await holds(before, true));
    // A copy from before there were languages is in English.
    const languages = before ? [...(before.language ?? "en").split(" "), chosen] : [chosen ?? language];
    const isSame = before?.edition === edition && before.language === inLanguages(before, languages).language;
    const current = isSame && (await holds(before, all));
    const failed = (/** @type {Error} */ error) => (error.name === "QuotaExceededError" ? "room" : "network");
    const problem = current ? undefined : await update(all, languages).catch(failed);
    const after = await storedListing(WHOLE);
    const servesThePage = !language || languagesOf(after).includes(language);
    return { saved: servesThePage && (await holds(after, true)), problem };
  };
  const done = queue.then(work).catch(() => /** @type {Kept} */ ({ saved: false, problem: "room" }));
  queue = done;
  return done;
}

/** In its turn, since a `keep` that is under way would make the cache again. */
function deleteStore() {
  queue = queue.then(() => caches.delete(CACHE)).catch(() => {});
  return queue;
}
