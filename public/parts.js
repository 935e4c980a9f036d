// Loads the parts of the app that `src/site/parts.rs` split off, which also describes their files.

/** @typedef {{ style: string, modules: Map<number, WebAssembly.Module> }} Part */

/** @type {Map<string, Promise<Part>>} */
const preparedParts = new Map();
/**
 * Parts share modules, and to start one again would set its variables back.
 * @type {Map<number, Promise<unknown>>}
 */
const startedModules = new Map();
const startedParts = new Set();

/**
 * @param {string} name
 * @returns {Promise<Part>}
 */
async function compilePart(name) {
  const file = new Uint8Array(await builtFile(`${name}.part`));
  let end = file.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {{ style: string, lengths: [module: number, length: number][] }} */
  const { style, lengths } = JSON.parse(new TextDecoder().decode(file.subarray(0, end)));
  const compiled = lengths.map(async ([module, length]) => {
    end += length;
    const code = await WebAssembly.compile(file.subarray(end - length, end));
    return /** @type {const} */ ([module, code]);
  });
  return { style, modules: new Map(await Promise.all(compiled)) };
}

/**
 * Downloads and compiles a part, which needs nothing of the app. After a failure it tries afresh.
 * @param {string} name
 */
function preparePart(name) {
  const part = preparedParts.get(name) ?? compilePart(name);
  preparedParts.set(name, part);
  part.catch(() => preparedParts.delete(name));
  return part;
}

/**
 * @param {string} name
 * @param {WebAssembly.Exports} app
 */
async function startPart(name, app) {
  const part = preparePart(name);
  const parent = PARTS[name];
  if (parent) await startPart(parent, app);
  const { style, modules } = await part;
  for (const [module, code] of modules) {
    if (startedModules.has(module)) continue;
    startedModules.set(module, WebAssembly.instantiate(code, { __wasm_split: app }));
  }
  await Promise.all([...modules.keys()].map((module) => startedModules.get(module)));
  if (startedParts.has(name)) return;
  startedParts.add(name);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  document.adoptedStyleSheets.push(sheet);
}

/**
 * The function through which Rust asks for a part, and is called back with whether it came.
 * @param {string} name
 * @param {() => WebAssembly.Exports} app
 */
function partLoader(name, app) {
  return async (/** @type {number} */ callback, /** @type {number} */ data) => {
    const [{ status }] = await Promise.allSettled([startPart(name, app())]);
    const functions = /** @type {WebAssembly.Table} */ (app().__indirect_function_table);
    functions.get(callback)(data, status === "fulfilled");
  };
}

/** Prepares the part that is named after the current page, with `ending`, if there is one. */
async function preparePagePart(ending = "") {
  const isWordLink = /^#\/hangman\/\d/.test(location.hash);
  const name = (isWordLink ? "wordlink" : location.hash.split("/")[1] || "home") + ending;
  // If this fails, the app tries again.
  if (Object.hasOwn(PARTS, name)) await preparePart(name).catch(() => {});
}
