// The site as hosts get it: this build, the next one, and their zips.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { DIST } from "./host";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target");

export const ZIP = join(DIST, "../denkpause.zip");
export const ONE_FILE = join(DIST, "denkpause.html");
// As long as the real ones, so that no file's length gives the update away.
export const NEXT_BUILD = "build-000000000002";
export const NEXT_VERSION = "000000000002";

export const thisBuild = () => fs.readdirSync(DIST).find((name) => name.startsWith("build-"));
export const buildOf = (page) => page.locator("html").getAttribute("data-build");

// The same site as the next build would leave it: another folder of code, another version.
export function nextBuild(root) {
  fs.cpSync(DIST, root, { recursive: true });
  fs.renameSync(join(root, thisBuild()), join(root, NEXT_BUILD));
  for (const file of ["index.html", "sw.js"].map((name) => join(root, name))) {
    const text = fs.readFileSync(file, "utf8").replaceAll(thisBuild(), NEXT_BUILD);
    fs.writeFileSync(file, text.replace(/(?<=VERSION = ")\w+/, NEXT_VERSION));
  }
  return root;
}

export function nextZip(folder) {
  const zip = join(folder, "next.zip");
  execFileSync(join(TARGET, "debug/site"), ["package", nextBuild(join(folder, "next")), zip]);
  return zip;
}

// Like `unzip`, this gives the files their dates from the zip, here made older by `days`.
export function unpack(zip, root, days = 0) {
  const bytes = fs.readFileSync(zip);
  for (const [name, content] of Object.entries(unzipSync(bytes))) {
    // A name's last mention is in the zip's directory, 34 bytes after its time and date.
    const at = bytes.lastIndexOf(name) - 34;
    const [time, date] = [bytes.readUInt16LE(at), bytes.readUInt16LE(at + 2)];
    const day = [1980 + (date >> 9), ((date >> 5) & 15) - 1, (date & 31) - days];
    const modified = new Date(Date.UTC(...day, time >> 11, (time >> 5) & 63, (time & 31) * 2));
    const file = join(root, name);
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    fs.utimesSync(file, modified, modified);
  }
  return root;
}

export function writeWords(root, words) {
  fs.mkdirSync(join(root, "words"), { recursive: true });
  fs.writeFileSync(join(root, "words/en.csv"), words);
}

// Visits the site, and waits until it is kept for offline use.
export async function install(page, { url }) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}
