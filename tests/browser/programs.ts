import { spawnSync } from "node:child_process";

// The path of a program on PATH, or undefined.
export function findProgram(name) {
  const found = spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" });
  return found.stdout.trim() || undefined;
}

// Without a path, Playwright takes the Chromium that it downloaded.
export const CHROMIUM = process.env.CHROMIUM || findProgram("chromium");
// Tests skip these two where they are undefined.
export const FIREFOX = process.env.FIREFOX || findProgram("firefox-esr") || findProgram("firefox");
export const WEBKIT = findProgram("Xvfb") && findProgram("WebKitWebDriver");
