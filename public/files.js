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

/** The single file as it was built: from the host, or else out of this very page. */
async function oneFileText() {
  if (!isOneFile) {
    const { body } = await download("denkpause.html", { cache: "no-cache" });
    return new Response(body).text();
  }
  const built = document.querySelectorAll("body > :is(.boot, script[type='text/plain'])");
  const body = Array.from(built, (element) => element.outerHTML).join("");
  const start = "<!doctype html><html lang=en data-state=scriptless data-build=inside>";
  return `${start}${document.head.outerHTML}<body>${body}`;
}

/**
 * The single file, made to open with a word list.
 * @param {string} list A packed link, which has only capitals and digits.
 */
async function oneFile(list) {
  const html = await oneFileText();
  if (!/^.{0,200}data-build="?inside/s.test(html)) throw new Error("The host has no single file");
  return new Blob([html.replace("<html", `<html data-list=${list}`)]).arrayBuffer();
}
