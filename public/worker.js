// Runs the worker binary that the page named: bytes in, bytes out, in order.
importScripts(`./${self.name}.js`);
const ready = wasm_bindgen({ module_or_path: `./${self.name}_bg.wasm` });

self.onmessage = (request) => {
  ready
    .then(() => {
      const reply = wasm_bindgen.answer(request.data);
      self.postMessage(reply, { transfer: [reply.buffer] });
    })
    // Unlike a rejected promise, this reaches the page as the worker's `error` event.
    .catch(reportError);
};
