// What the Hangman tests share: a host with known words, and a player's view of the page.

import { violations } from "./axe";
import { test as base, expect } from "./fixtures";
import { saved } from "./saved";

export const test = base.extend({
  // Replaces a built-in list as a host would, with rows of word, article, category and clue.
  hostWords: async ({ site }, use) => {
    await use((rows, language = "en") => {
      site.replaced[`words/${language}.csv`] = ["word,article,category,clue", ...rows].join("\n");
    });
    site.replaced = {};
  },
});

export const status = (page) => page.getByRole("status");
export const spoken = (page) => page.locator("#spelled-word");
export const keys = (page) => page.getByRole("group", { name: /^(Letters|Buchstaben)$/ });
export const key = (page, letter) => keys(page).getByRole("button", { name: RegExp(`^${letter}`) });
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function open(page, route = "#/hangman") {
  await page.goto(route);
  await expect(keys(page)).toBeVisible();
}

export async function press(page, letters) {
  for (const letter of letters) await key(page, letter).click();
}

export async function choose(page, change) {
  await button(page, /, Option/).click();
  await page
    .getByRole("dialog")
    .getByText(/^(More|Mehr)$/)
    .click();
  await change(page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

// Waits for the writes under way, as a player's slower hand would.
export async function reload(page) {
  await saved(page);
  await page.reload();
}

export async function expectAccessible(page) {
  expect(await violations(page)).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize().width);
}
