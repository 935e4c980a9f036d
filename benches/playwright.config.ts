import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// One at a time, so that no measurement shares the machine with another.
export default defineConfig(tests, {
  testDir: "page",
  testMatch: "*.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  reporter: "list",
});
