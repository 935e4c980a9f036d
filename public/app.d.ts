// What parts.js uses of the script that wasm-bindgen writes.
declare function initSync(): WebAssembly.ModuleImports & {
  __indirect_function_table: WebAssembly.Table;
};
