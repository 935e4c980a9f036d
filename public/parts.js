// Loads the parts of the app that `src/site/parts.rs` split off. The build adds one export a part.
import { initSync } from "./app.js";

// Parts share modules, and running one twice would reset its statics.
/** @type {Map<string, Promise<unknown>>} */
const started = new Map();

/** @param {string} part */
async function load(part) {
  const response = await fetch(new URL(`${part}.part.wasm`, import.meta.url));
  const bundle = await WebAssembly.compile(await response.arrayBuffer());
  const sections = (/** @type {string} */ name) => WebAssembly.Module.customSections(bundle, name);
  const text = new TextDecoder();
  const code = sections("code");
  const imports = { __wasm_split: initSync() };
  const modules = sections("id").map((bytes, index) => {
    const id = text.decode(bytes);
    if (!started.has(id)) started.set(id, WebAssembly.instantiate(code[index], imports));
    return started.get(id);
  });
  const styles = new CSSStyleSheet();
  styles.replaceSync(text.decode(sections("style")[0]));
  document.adoptedStyleSheets.push(styles);
  await Promise.all(modules);
}

/** @type {Map<string, Promise<boolean> | undefined>} */
const parts = new Map();

/**
 * Tells whether the part came. One that did not is fetched again the next time.
 * @param {string} part
 */
function provide(part) {
  const outcome =
    parts.get(part) ??
    load(part).then(
      () => true,
      () => {
        parts.set(part, undefined);
        return false;
      },
    );
  parts.set(part, outcome);
  return outcome;
}

// What a game shows only later, such as its options and results, loads at the first touch.
function provideExtras() {
  const extras = `${location.hash.split("/")[1]}_extras`;
  if (parts.has(extras)) provide(extras);
}
for (const input of ["pointerdown", "keydown", "click"])
  addEventListener(input, provideExtras, true);

/**
 * The function through which Rust asks for a part, and is called back with whether it came.
 * @param {string} part
 */
export function loader(part) {
  parts.set(part, undefined);
  return async (/** @type {number} */ callback, /** @type {number} */ data) => {
    const isLoaded = await provide(part);
    initSync().__indirect_function_table.get(callback)(data, isLoaded);
  };
}
