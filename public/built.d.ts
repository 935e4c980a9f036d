// What the build adds to sw.js.
declare const VERSION: string;
declare const BUILD: string;
declare const HASHES: Record<string, string>;
declare const WORD_LISTS: string[];

// What a worker's script from wasm-bindgen defines.
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  answer(request: Uint8Array): Uint8Array<ArrayBuffer>;
};
