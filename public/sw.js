// Keeps one version of the site for offline use. The build puts VERSION and FILES above this line.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `denkpause ${scope} `;
const CACHE = PREFIX + VERSION;
const WORD_LIST_PATIENCE_MS = 700;

async function download() {
  // `no-cache` asks the host whether a file has changed, where the HTTP cache would just answer.
  const requests = FILES.map((file) => {
    const isImmutable = file.startsWith("build-");
    const address = file === "index.html" ? "./" : file;
    return new Request(address, { cache: isImmutable ? "default" : "no-cache" });
  });
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // A host in the middle of an upload may still have the page of another version.
  const html = await (await cache.match("./"))?.text();
  const build = FILES.find((file) => file.startsWith("build-"))?.split("/")[0];
  if (!build || !html?.includes(build)) {
    await caches.delete(CACHE);
    throw new Error("The page and the service worker are of different versions");
  }
}

async function takeOver() {
  // A tab that has not taken the update still needs its own version's files.
  if ((await worker.clients.matchAll()).length <= 1) {
    const names = await caches.keys();
    const outdated = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(outdated.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/**
 * A host may replace a word list at any time, so the network comes first, but only for a moment.
 * @param {FetchEvent} event
 */
async function wordList(event) {
  const cache = await caches.open(CACHE);
  const fresh = fetch(event.request.url, { cache: "no-cache" }).then(async (response) => {
    if (!response.ok) throw new Error(response.statusText);
    await cache.put(event.request.url, response.clone()).catch(() => {});
    return response;
  });
  event.waitUntil(fresh.catch(() => {}));
  const kept = await cache.match(event.request.url);
  if (!kept) return fresh;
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
  return (await caches.match(scope + file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const [file] = url.slice(scope.length).split(/[?#]/);
  if (file === "" || file === "index.html") {
    event.respondWith(kept(event.request, ""));
  } else if (FILES.includes(file) && file.startsWith("words/")) {
    event.respondWith(wordList(event));
  } else if (FILES.includes(file) || file.startsWith("build-")) {
    event.respondWith(kept(event.request, file));
  }
});
