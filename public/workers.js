// The page's end of the workers, for `src/app/browser/worker.rs`. `worker.js` is the other end.

/**
 * @typedef {object} Running
 * @property {Promise<Worker>} worker
 * @property {{ resolve(reply?: Uint8Array): void, reject(error: unknown): void }[]} waiting
 *   A worker answers in order.
 */

/** @type {Map<string, Running>} */
const runningWorkers = new Map();

/** @param {string} name */
async function launchWorker(name) {
  const [script, code] = await Promise.all([builtScript(`${name}.js`), builtFile(`${name}.wasm`)]);
  // A page on a disk may start only a classic worker, and that can fetch nothing itself.
  const worker = new Worker(script, { name });
  worker.postMessage(code, [code]);
  return worker;
}

/** @param {string} name */
function startWorker(name) {
  const running = runningWorkers.get(name) ?? { worker: launchWorker(name), waiting: [] };
  runningWorkers.set(name, running);
  /** @param {unknown} error */
  const fail = (error) => {
    for (const { reject } of running.waiting.splice(0)) reject(error);
    if (runningWorkers.get(name) === running) stopWorker(name);
  };
  running.worker.then((worker) => {
    worker.onmessage = ({ data }) => running.waiting.shift()?.resolve(data);
    worker.onerror = (event) => {
      // Without this the error would reach the window, and count as a crash of the page.
      event.preventDefault();
      fail(event);
    };
  }, fail);
  return running;
}

/**
 * Rejects if the worker cannot be loaded.
 * @param {string} name
 */
function loadWorker(name) {
  return startWorker(name).worker;
}

function workersLoaded() {
  return Promise.allSettled(Array.from(runningWorkers.values(), ({ worker }) => worker));
}

/**
 * Open requests get no reply, and the next one starts a new worker.
 * @param {string} name
 */
function stopWorker(name) {
  const running = runningWorkers.get(name);
  runningWorkers.delete(name);
  for (const { resolve } of running?.waiting.splice(0) ?? []) resolve();
  running?.worker.then((worker) => worker.terminate()).catch(() => {});
}

/**
 * Rejects if the worker dies.
 * @param {string} name
 * @param {Uint8Array} request
 * @returns {Promise<Uint8Array | undefined>}
 */
function askWorker(name, request) {
  const { worker, waiting } = startWorker(name);
  worker.then((worker) => worker.postMessage(request)).catch(() => {});
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}
