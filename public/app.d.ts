// What parts.js uses of the script that wasm-bindgen writes.
export function initSync(): WebAssembly.ModuleImports & {
  __indirect_function_table: WebAssembly.Table;
};
