// A static host like those that people copy the site to: a sub-path, no rewrites.
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const FOLDER = "/school/games/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".csv": "text/csv",
  ".txt": "text/plain",
  ".webmanifest": "application/manifest+json",
};

export const DIST = process.env.DIST ?? join(import.meta.dirname, "../../dist");

const IS_COMPRESSED = /\.(bin|png)$/;

// A file with validators as nginx makes them, from its date and length.
async function fromDisk(file) {
  const [{ mtime, size }, body] = await Promise.all([stat(file), readFile(file)]);
  const etag = `"${Math.floor(mtime / 1000)}-${size}"`;
  return { body, validators: { etag, "last-modified": mtime.toUTCString() } };
}

async function find(host, path) {
  const body = host.replaced[path];
  if (body === undefined) return fromDisk(join(host.root, path)).catch(() => null);
  if (body === null) return null;
  return { body, validators: { etag: `"${createHash("md5").update(body).digest("hex")}"` } };
}

// These may be changed while the host runs:
// - `root`, the folder that it serves
// - `replaced`, from a path to other content, or to null for a missing file
// - `failing` and `hanging`, patterns for the paths that get status 503 or no answer
// With `fallback` it answers for a missing file with its index page. `sent` logs paths and lengths.
export async function startHost({
  root = DIST,
  gzip = false,
  types = {},
  headers = {},
  fallback = false,
  directoryIndex = true,
} = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    if (!pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    if (pathname === FOLDER && !directoryIndex) return response.writeHead(403).end();
    let path = pathname.slice(FOLDER.length) || "index.html";
    if (host.hanging?.test(path)) return;
    if (host.failing?.test(path)) return response.writeHead(503).end();
    if (fallback && !(await find(host, path))) path = "index.html";
    const file = await find(host, path);
    if (!file) return response.writeHead(404).end();

    const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
    const head = { "content-type": type, ...file.validators, ...headers };
    if (request.headers["if-none-match"] === head.etag) return response.writeHead(304, head).end();
    const compresses = gzip && !IS_COMPRESSED.test(path);
    if (compresses) head["content-encoding"] = "gzip";
    const body = compresses ? gzipSync(file.body) : Buffer.from(file.body);
    host.sent.push({ path, length: body.length });
    response.writeHead(200, head).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const host = {
    root,
    replaced: {},
    failing: null,
    hanging: null,
    sent: [],
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
  return host;
}
