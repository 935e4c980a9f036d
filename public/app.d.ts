// What parts.js uses of the script that wasm-bindgen writes.
declare function initSync(): WebAssembly.ModuleImports & {
  __indirect_function_table: WebAssembly.Table;
};

// What database.js gives to load.js and the app.
declare var denkpauseDatabase: {
  connect(): Promise<IDBDatabase>;
  forget(): void;
  /** For each range the names and then the bytes of its rows. Those of format 1 come last. */
  read(starts: string[], withOld: boolean): Promise<unknown[]>;
  /** Whether each of `checks` starts the name of a row. */
  write(
    deletions: string[],
    names: string[],
    values: Uint8Array[],
    checks: string[],
  ): Promise<boolean>;
  clearOld(): Promise<unknown>;
};
