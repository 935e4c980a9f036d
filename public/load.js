// Fetches and starts the app, if boot.js found nothing against it, and then looks for updates.
const visits = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const isFromServiceWorker = visits.some((visit) => visit.workerStart > 0);

// A panic ends in a trap, and after a trap the app's memory cannot be trusted.
/** @param {unknown} error */
function noteCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) page.state = "crashed";
}

// Copies of the site on one origin share its storage. The first to be opened here has no name.
function laterCopy() {
  const key = "denkpause.1.device.first-copy";
  const name = isOneFile ? "one file" : new URL(".", location.href).pathname;
  try {
    if (!localStorage.getItem(key)) localStorage.setItem(key, name);
    return localStorage.getItem(key) === name ? undefined : name;
  } catch {
    return undefined;
  }
}

// Everything that the first page needs is asked for at once, and not one round trip after another.
async function start() {
  const code = builtFile("app.wasm").then(WebAssembly.compile);
  const script = builtScript("app.js").then((address) => import(address));
  const part = preparePagePart();
  if (location.hash === "#/hangman" && page.words) prepareWords(page.words);
  const [module, { instantiate }] = await Promise.all([code, script, parsed]);
  // Where it is about to come, waiting for it spares the layout of a page without content.
  if (isFromServiceWorker) await part;
  /** @type {WebAssembly.Exports} */
  const app = await instantiate(module, (/** @type {string} */ name) =>
    partLoader(name, () => app),
  );
  /** @type {() => void} */ (app.__wbindgen_start)();
}

// From the service worker the games come so soon that a word about loading would only flash up.
function holdBackMessage() {
  page.state = "resuming";
  setTimeout(() => {
    if (page.state === "resuming") page.state = "loading";
  }, 1000);
}

if (page.state === "loading") {
  if (page.list && !location.hash) history.replaceState(null, "", "#/hangman/inside");
  // Following the empty link would drop the route, and with it a class's word list.
  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".boot a"))) return;
    event.preventDefault();
    location.reload();
  });
  addEventListener("error", (event) => noteCrash(event.error));
  addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
  // What a game shows only later, such as its options and results, loads at the first touch. A
  // worker that is on its way comes first, since that touch may be waiting for it.
  for (const input of ["pointerdown", "keydown", "click"]) {
    addEventListener(input, () => workersLoaded().then(() => preparePagePart("_extras")), true);
  }
  window.denkpauseSite = {
    isOneFile,
    laterCopy,
    builtFile,
    oneFile,
    words,
    loadWorker,
    stopWorker,
    askWorker,
  };
  start().then(
    // The first page gets the line to itself.
    () => setTimeout(() => watchForUpdates().catch(() => {}), 1000),
    (error) => {
      page.state = "unreachable";
      throw error;
    },
  );
  denkpauseDatabase.connect().catch(denkpauseDatabase.forget);
  if (isFromServiceWorker) holdBackMessage();
}
