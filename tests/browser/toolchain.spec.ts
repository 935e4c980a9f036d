// scripts/toolchain.sh without micromamba, against stand-ins for rustup and the tools' releases.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { findProgram } from "./programs";

const PROJECT = join(import.meta.dirname, "../..");
const PROGRAMS = "awk bash curl dirname find grep gzip ln mkdir rm sha256sum shasum tar touch tr";
// Each release's archive for Linux on x86-64: the program in it, and where its checksum is published.
const RELEASES = [
  [/^\/trunk-rs\/trunk\/releases\/download\/v[\d.]+\/trunk-x86_64-unknown-linux-gnu/, "trunk"],
  [
    /^\/wasm-bindgen\/wasm-bindgen\/releases\/download\/([\d.]+)\/wasm-bindgen-\1-x86_64-unknown-linux-musl/,
    "wasm-bindgen",
    ".sha256sum",
  ],
  [
    /^\/WebAssembly\/binaryen\/releases\/download\/(version_\d+)\/binaryen-\1-x86_64-linux/,
    "wasm-opt",
    ".sha256",
  ],
];

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

function writeProgram(folder, name, command) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), `#!/bin/sh\n${command}\n`, { mode: 0o755 });
}

function archiveOf(folder, program, says) {
  writeProgram(join(folder, "release"), program, `echo ${says}`);
  return execFileSync("tar", ["-czf", "-", "-C", folder, `release/${program}`]);
}

// Returns a function that runs the three tools, and the mirror, whose `swapped` program is altered.
async function setUp(folder) {
  const archives = Object.fromEntries(
    RELEASES.map(([, program]) => [program, archiveOf(folder, program, program)]),
  );
  const server = createServer(({ url }, response) => {
    mirror.requests++;
    const [pattern, program, ending] = RELEASES.find(([pattern]) => pattern.test(url)) ?? [];
    const rest = url.replace(pattern, "");
    if (rest === `.tar.gz${ending}`) response.end(`${sha256(archives[program])}  some/name\n`);
    else if (rest !== ".tar.gz") response.writeHead(404).end();
    else if (program === mirror.swapped) response.end(archiveOf(folder, program, "altered"));
    else response.end(archives[program]);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const mirror = { requests: 0, swapped: null, stop: () => server.close() };

  const bin = join(folder, "bin");
  writeProgram(bin, "rustup", "true");
  writeProgram(bin, "uname", 'if [ "$1" = -s ]; then echo Linux; else echo x86_64; fi');
  for (const name of PROGRAMS.split(" ").filter(findProgram)) {
    symlinkSync(findProgram(name), join(bin, name));
  }
  // The script pins the real Trunk, and its copy the stand-in.
  const script = readFileSync(join(PROJECT, "scripts/toolchain.sh"), "utf8");
  const copy = join(folder, "scripts/toolchain.sh");
  mkdirSync(join(folder, "scripts"));
  writeFileSync(copy, script.replace(/(?<=trunk_sha256=)\w{64}/, sha256(archives.trunk)));
  cpSync(join(PROJECT, "Cargo.lock"), join(folder, "Cargo.lock"));
  const address = `http://127.0.0.1:${server.address().port}`;
  const env = { PATH: bin, HOME: folder, DENKPAUSE_RELEASES: address };
  const command = [copy, "bash", "-c", "trunk && wasm-bindgen && wasm-opt"];
  const run = async () => (await promisify(execFile)(join(bin, "bash"), command, { env })).stdout;
  return { run, mirror };
}

test("without micromamba the tools come from their releases, once", async () => {
  const { run, mirror } = await setUp(test.info().outputPath());
  expect(await run()).toBe("trunk\nwasm-bindgen\nwasm-opt\n");
  const { requests } = mirror;
  await run();
  expect(mirror.requests).toBe(requests);
  mirror.stop();
});

for (const [, program] of RELEASES) {
  test(`an altered ${program} is refused, and fetched again the next time`, async () => {
    const { run, mirror } = await setUp(test.info().outputPath());
    mirror.swapped = program;
    await expect(run()).rejects.toThrow(/has the checksum \w{64}, and should have \w{64}/);
    mirror.swapped = null;
    expect(await run()).toBe("trunk\nwasm-bindgen\nwasm-opt\n");
    mirror.stop();
  });
}
