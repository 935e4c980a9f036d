import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browser/programs";

// On Linux, every browser that the tests start sees the same fonts.
process.env.FONTCONFIG_FILE = join(import.meta.dirname, "tests/browser/fonts.conf");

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
      executablePath: CHROMIUM,
      // Browsers trust 127.0.0.1 as they do HTTPS, so the plain HTTP test needs another name for it.
      args: ["--host-resolver-rules=MAP school.test 127.0.0.1"],
    },
  },
});
