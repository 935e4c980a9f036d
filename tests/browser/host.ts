// A static host like those that people copy the site to: a sub-path, no rewrites.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const FOLDER = "/school/games/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".csv": "text/csv",
  ".txt": "text/plain",
  ".webmanifest": "application/manifest+json",
};

export const DIST = process.env.DIST ?? join(import.meta.dirname, "../../dist");

// `root` and `replaced` (path to content) may be changed while the host runs.
export async function startHost({ root = DIST, gzip = false, types = {}, headers = {} } = {}) {
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const path = pathname.slice(FOLDER.length) || "index.html";
    const file = join(host.root, path);
    let body = pathname.startsWith(FOLDER)
      ? (host.replaced[path] ?? (await readFile(file).catch(() => null)))
      : null;
    if (body === null) return response.writeHead(404).end();
    if (gzip) {
      if (!packed.has(file)) packed.set(file, gzipSync(body, { level: 9 }));
      body = packed.get(file);
      response.setHeader("content-encoding", "gzip");
    }
    const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...headers }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const host = {
    root,
    replaced: {},
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
  return host;
}
