// Loads the parts of the app that `src/site/parts.rs` split off. The build appends this to the
// script that wasm-bindgen writes, with one more export a part.

/**
 * @typedef {{ styles: string, modules: [string, ArrayBuffer][] }} Part
 * @type {Map<string, Promise<Part> | undefined>}
 */
const parts = new Map();
// Parts share modules, and running one twice would reset its statics.
/** @type {Map<string, Promise<unknown>>} */
const started = new Map();

/** @param {Promise<Response>} download */
async function unpack(download) {
  const bundle = await WebAssembly.compile(await (await download).arrayBuffer());
  const sections = (/** @type {string} */ name) => WebAssembly.Module.customSections(bundle, name);
  const text = new TextDecoder();
  const modules = sections("code");
  return /** @type {Part} */ ({
    styles: text.decode(sections("style")[0]),
    modules: sections("id").map((id, index) => [text.decode(id), modules[index]]),
  });
}

/**
 * Downloads and unpacks a part, which needs nothing of the app. After a failure it tries afresh.
 * @param {string} name
 * @param {Promise<Response>} [download] One that is already under way.
 */
export function prepare(name, download) {
  let part = parts.get(name);
  if (!part) {
    part = unpack(download ?? fetch(new URL(`${name}.part.wasm`, import.meta.url)));
    parts.set(name, part);
    part.catch(() => parts.set(name, undefined));
  }
  return part;
}

/** @param {string} name */
async function start(name) {
  const { styles, modules } = await prepare(name);
  if (!started.has(name)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets.push(sheet);
    const imports = { __wasm_split: initSync() };
    for (const [id, module] of modules) {
      if (!started.has(id)) started.set(id, WebAssembly.instantiate(module, imports));
    }
    started.set(name, Promise.all(modules.map(([id]) => started.get(id))));
  }
  await started.get(name);
}

// What a game shows only later, such as its options and results, loads at the first touch.
function prepareExtras() {
  const extras = `${location.hash.split("/")[1]}_extras`;
  if (parts.has(extras)) prepare(extras);
}
for (const input of ["pointerdown", "keydown", "click"]) {
  addEventListener(input, prepareExtras, true);
}

/**
 * The function through which Rust asks for a part, and is called back with whether it came.
 * @param {string} name
 */
export function loader(name) {
  parts.set(name, undefined);
  return async (/** @type {number} */ callback, /** @type {number} */ data) => {
    const [{ status }] = await Promise.allSettled([start(name)]);
    initSync().__indirect_function_table.get(callback)(data, status === "fulfilled");
  };
}
