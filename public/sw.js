// Keeps one version of the site for offline use. The build puts its constants above this line.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `denkpause ${scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";
const DOWNLOAD_PATIENCE_MS = 120_000;
const WORD_LIST_PATIENCE_MS = 700;

/**
 * @param {string} file
 * @param {RequestInit} options
 */
function ask(file, options) {
  return fetch(file, { ...options, signal: AbortSignal.timeout(DOWNLOAD_PATIENCE_MS) });
}

// The page has no hash, because hosts add to pages. It must be whole, and of this build.
async function fetchPage() {
  const response = await ask(PAGE, { cache: "no-cache" });
  const html = await response.clone().text();
  if (!html.includes(BUILD) || !html.includes("</html>")) {
    throw new Error("The page and the service worker are of different versions");
  }
  // Some hosts redirect `index.html`, and a browser refuses to show a cached response that came by
  // a redirect. A copy does not have that mark.
  return new Response(response.body, response);
}

/** @param {string} file */
function fetchVerified(file) {
  const integrity = HASHES[file];
  // The browser may have kept an older file, or what the host sent in its place during an upload.
  return ask(file, { integrity }).catch(() => ask(file, { integrity, cache: "reload" }));
}

/**
 * That the host has no list of its own is an answer too, and is kept like a list.
 * @param {string} file
 */
async function fetchWordList(file) {
  const response = await ask(file, { cache: "no-cache", redirect: "manual" });
  if (response.status >= 500) throw new Error(response.statusText);
  return response.status === 200 ? response : new Response(null, { status: 204 });
}

/** Fetches what is not kept yet, and returns what the host could not give. */
async function fillGaps() {
  const cache = await caches.open(CACHE);
  /** @type {string[]} */
  const gaps = [];
  const keep = async (/** @type {string} */ file) => {
    if (await cache.match(file, { ignoreVary: true })) return;
    await cache.put(file, await (file in HASHES ? fetchVerified(file) : fetchWordList(file)));
  };
  const files = [...Object.keys(HASHES), ...WORD_LISTS];
  await Promise.all(files.map((file) => keep(file).catch(() => gaps.push(file))));
  return gaps;
}

async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function install() {
  const html = await fetchPage();
  await (await caches.open(CACHE)).put(PAGE, html);
  const gaps = (await fillGaps()).filter((file) => file.startsWith(BUILD));
  // A first install may have gaps, since most of a site is better than none. An update must not
  // lack a file that an older version has, as it would while the upload to the host is half done.
  for (const version of await otherVersions()) {
    const before = await (await caches.open(version)).keys();
    const lost = gaps.find((gap) =>
      before.some(({ url }) => url.endsWith(gap.slice(BUILD.length))),
    );
    if (lost) throw new Error(`The new version lacks ${lost}`);
  }
}

async function takeOver() {
  // A tab that has not taken the update still needs its own version's files.
  if ((await worker.clients.matchAll()).length <= 1) {
    await Promise.all((await otherVersions()).map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/**
 * A host may replace a word list at any time, so the network comes first, but only for a moment.
 * @param {FetchEvent} event
 * @param {string} file
 */
async function wordList(event, file) {
  const cache = await caches.open(CACHE);
  const fresh = fetchWordList(file).then(async (response) => {
    await cache.put(file, response.clone()).catch(() => {});
    return response;
  });
  event.waitUntil(fresh.catch(() => {}));
  const kept = await cache.match(file, { ignoreVary: true });
  if (!kept) return fresh.catch(() => new Response(null, { status: 204 }));
  const patience = new Promise((done) => setTimeout(done, WORD_LIST_PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), patience]);
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function kept(request, file) {
  // A build's folder is named after its content, so any version's cache may answer for it.
  const cacheName = file.startsWith("build-") ? undefined : CACHE;
  return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : fillGaps());
});
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const file = url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (WORD_LISTS.includes(file)) {
    event.respondWith(wordList(event, file));
  } else if (file === PAGE || Object.hasOwn(HASHES, file) || file.startsWith("build-")) {
    event.respondWith(kept(event.request, file));
  }
});
