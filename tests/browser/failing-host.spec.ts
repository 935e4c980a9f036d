// A host that fails or hangs on a worker, a part or the words: every page says so, and tries again.
import { covered } from "./any-game";
import { test as base, expect } from "./fixtures";
import { startHost } from "./host";
import { textFile } from "./lists-teacher";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },
});

test.use({ expectedErrors: /Failed to load/ });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const letters = (page) => page.getByRole("group", { name: "Letters" });
const opened = (page) => page.locator('[role=gridcell]:not([aria-label*="covered"])').first();

// What the host does not give, what the player does then, and what shows once it has come.
const NEEDS = {
  "a game": { file: /simon\.part/, route: "#/simon", shows: (page) => button(page, "Start") },
  "a page within a game": {
    file: /hangman_lists/,
    route: "#/hangman/lists",
    shows: (page) => page.getByLabel("Or paste or type your words"),
  },
  "the words": { file: /words\//, route: "#/hangman", shows: letters },
  "the daily word": { file: /words\//, route: "#/hangman/daily", shows: letters },
  "the daily board": { file: /solver/, route: "#/minesweeper/daily", shows: opened },
  "a shared board": {
    file: /solver/,
    route: "#/minesweeper/9x9:7,8,u24001100200082a008000",
    shows: opened,
  },
  "a first click": {
    file: /solver/,
    route: "#/minesweeper",
    act: (page) => covered(page).first().click(),
    shows: opened,
  },
  "a position to practise": {
    file: /solver/,
    route: "#/minesweeper/learn/one-number",
    shows: opened,
  },
  "a word file": {
    file: /reader/,
    route: "#/hangman/lists",
    act: (page) => page.getByLabel("Choose a file").setInputFiles(textFile("a.txt", "Zebra\n")),
    shows: (page) => button(page, "Save and share"),
  },
};

for (const [name, { file, route, act, shows }] of Object.entries(NEEDS)) {
  for (const trouble of ["failing", "hanging"]) {
    test(`a host that is ${trouble} on ${name}`, async ({ page, host }) => {
      host[trouble] = file;
      await page.clock.install();
      const asked = page.waitForRequest(file);
      await page.goto(host.url + route);
      await act?.(page);
      await asked;
      if (trouble === "hanging") {
        await expect(page.getByRole("main")).toContainText(/Loading|Fetching|Reading|Looking/);
        await page.waitForLoadState("load");
        await page.clock.fastForward(16_000);
      }
      await expect(page.locator(".setback, .notice")).toContainText("could not be loaded");
      await expect(shows(page)).toBeHidden();

      host[trouble] = null;
      await button(page, "Try again").click();
      await expect(shows(page)).toBeVisible();
      await expect(button(page, "Try again")).toBeHidden();
    });
  }
}
