// Loads the parts of the app that `src/site/parts.rs` split off. The build adds one export a part.
import { initSync } from "./app.js";

// Parts share modules, and running one twice would reset its statics.
/** @type {Map<string, Promise<unknown>>} */
const started = new Map();

/** @param {string} part */
async function load(part) {
  const response = await fetch(new URL(`${part}.part.wasm`, import.meta.url));
  const bundle = await WebAssembly.compile(await response.arrayBuffer());
  const code = WebAssembly.Module.customSections(bundle, "code");
  const imports = { __wasm_split: initSync() };
  const modules = WebAssembly.Module.customSections(bundle, "id").map((bytes, index) => {
    const id = new TextDecoder().decode(bytes);
    if (!started.has(id)) started.set(id, WebAssembly.instantiate(code[index], imports));
    return started.get(id);
  });
  await Promise.all(modules);
}

/**
 * The function through which Rust asks for a part, and is called back with whether it came.
 * @param {string} part
 */
export function loader(part) {
  return async (/** @type {number} */ callback, /** @type {number} */ data) => {
    const isLoaded = await load(part).then(
      () => true,
      () => false,
    );
    initSync().__indirect_function_table.get(callback)(data, isLoaded);
  };
}
