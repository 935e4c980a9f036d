// Every test gets the built site as its base URL, and fails on any error that a page logs.
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host";

export const test = base.extend({
  // A pattern for the errors that a test provokes on purpose.
  expectedErrors: [null, { option: true }],
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const host = await startHost();
      await use(host);
      await host.stop();
    },
    { scope: "worker" },
  ],
  // A test's clicks come faster than a hand's. Coming from elsewhere, none is half of a double click.
  page: async ({ page }, use) => {
    const locators = Object.getPrototypeOf(page.locator("html"));
    locators.clickAtOnce ??= locators.click;
    locators.click = async function (options) {
      await this.page().mouse.move(0, 0);
      return this.clickAtOnce(options);
    };
    await use(page);
  },
  baseURL: ({ site, baseURL }, use) => use(baseURL ?? site.url),
  context: async ({ context, expectedErrors }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(context);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
