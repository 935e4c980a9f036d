// What the build adds to sw.js.
declare const VERSION: string;
declare const FILES: string[];

// What a worker's script from wasm-bindgen defines.
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(request: Uint8Array): Uint8Array<ArrayBuffer>;
};
