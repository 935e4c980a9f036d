import { pathToFileURL } from "node:url";
import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";
import { ONE_FILE } from "../tests/browser/releases";

// One at a time, so that no measurement shares the machine with another.
export default defineConfig(tests, {
  testDir: "page",
  testMatch: "*.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  reporter: "list",
  projects: [
    { name: "site" },
    {
      name: "single file",
      use: { baseURL: pathToFileURL(ONE_FILE).href },
      testIgnore: "loading.ts",
    },
  ],
});
