// Gets the files that `src/site/pack.rs` packed: from the build's folder, or out of the page itself.
const page = document.documentElement.dataset;
const isOneFile = page.build === "inside";
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
/** How long a host may send nothing. A slow line may take as long as it needs. */
const PATIENCE_MS = 15_000;

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function download(address, options) {
  const stalled = new AbortController();
  let timer = 0;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), PATIENCE_MS);
  };
  waitAfresh();
  const response = await fetch(address, { ...options, signal: stalled.signal });
  const watched = new TransformStream({
    transform(chunk, output) {
      waitAfresh();
      output.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });
  return { status: response.status, body: response.body?.pipeThrough(watched) };
}

/**
 * Fails unless the file is whole, since gzip ends in a checksum.
 * @param {string} address
 * @param {RequestCache} cache
 */
async function unpack(address, cache) {
  const { status, body } = await download(address, { cache });
  if (status !== 200) throw new Error(`Failed to fetch ${address}: status ${status}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} name */
async function builtFile(name) {
  if (isOneFile) {
    await parsed;
    return unpack(`data:;base64,${document.getElementById(name)?.textContent}`, "default");
  }
  const address = `${page.build}/${name}.bin`;
  return unpack(address, "default").catch((error) => {
    if (error.name === "AbortError") throw error;
    // The browser may have kept what the host sent in the file's place during an upload.
    return unpack(address, "reload");
  });
}

/**
 * An address from which the browser runs a built script.
 * @param {string} name
 */
async function builtScript(name) {
  return URL.createObjectURL(new Blob([await builtFile(name)], { type: "text/javascript" }));
}
