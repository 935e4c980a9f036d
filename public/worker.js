// Runs a worker binary: first its wasm comes, and then requests. Bytes in, bytes out, in order.
// The build puts the script that wasm-bindgen writes above this line.
self.onmessage = ({ data: code }) => {
  const ready = wasm_bindgen({ module_or_path: code });
  // If it cannot start, the first request reports that.
  ready.catch(() => {});
  self.onmessage = ({ data: request }) => {
    ready
      .then(() => {
        const reply = wasm_bindgen.answer(request);
        self.postMessage(reply, { transfer: [reply.buffer] });
      })
      // Unlike a rejected promise, this reaches the page as the worker's `error` event.
      .catch(reportError);
  };
};
