import { spawnSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const installed = spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    locale: "en-GB",
    // The offline tests allow it; elsewhere it would only download the site once more per test.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM || installed.stdout.trim() || undefined,
    },
  },
});
