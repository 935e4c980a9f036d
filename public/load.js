// Fetches and starts the app, if boot.js found nothing against it.
const page = document.documentElement.dataset;

// A panic ends in a trap, and after a trap the app's memory cannot be trusted.
/** @param {unknown} error */
const noteCrash = (error) => {
  if (error instanceof WebAssembly.RuntimeError) page.state = "crashed";
};

if (page.state === "loading") {
  addEventListener("error", (event) => noteCrash(event.error));
  addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
  const code = fetch(`${page.build}/app_bg.wasm`);
  Promise.all([import(`./${page.build}/app.js`), code])
    .then(([app, response]) => app.default({ module_or_path: response }))
    .catch((error) => {
      page.state = "unreachable";
      throw error;
    });
}
