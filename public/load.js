// Fetches and starts the app, if boot.js found nothing against it, and then its service worker.
const page = document.documentElement.dataset;

// A panic ends in a trap, and after a trap the app's memory cannot be trusted.
/** @param {unknown} error */
function noteCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) page.state = "crashed";
}

// Everything that the first page needs is asked for at once, and not one round trip after another.
async function start() {
  // Compiling while it downloads needs the right type, which not every host sends.
  const headers = { "content-type": "application/wasm" };
  const code = WebAssembly.compileStreaming(
    fetch(`${page.build}/app_bg.wasm`).then(({ body }) => new Response(body, { headers })),
  );
  const app = import(`./${page.build}/app.js`);
  const part = location.hash.split("/")[1] || "home";
  if (page.parts?.includes(`,${part},`)) {
    const bundle = fetch(`${page.build}/${part}.part.wasm`);
    app.then(({ prepare }) => prepare(part, bundle));
  }
  if (location.hash === "#/hangman") {
    const href = `words/${page.words}.csv`;
    const link = { rel: "preload", as: "fetch", crossOrigin: "", href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  const [{ default: run }, module] = await Promise.all([app, code, parsed]);
  await run({ module_or_path: module });
}

// The app hears `denkpause-update-ready`, and answers `denkpause-update` when the player agrees.
async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  const offer = () => {
    if (registration.waiting && registration.active) {
      dispatchEvent(new Event("denkpause-update-ready"));
    }
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  addEventListener("denkpause-update", () => {
    // Nothing is waiting if another tab has taken the update already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
  // An installed app stays open for weeks, and browsers only look for updates on a page load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

if (page.state === "loading") {
  // Following the empty link would drop the route, and with it a class's word list.
  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".boot a"))) return;
    event.preventDefault();
    location.reload();
  });
  addEventListener("error", (event) => noteCrash(event.error));
  addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
  start().then(
    // The first page gets the line to itself. Over plain HTTP there is no service worker.
    () => setTimeout(() => keepOffline().catch(() => {}), 1000),
    (error) => {
      page.state = "unreachable";
      throw error;
    },
  );
}
