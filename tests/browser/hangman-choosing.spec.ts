// Where the words come from: the built-in lists, Sly mode and the day.

import { keysUnder } from "./any-game";
import { expect } from "./fixtures";
import {
  button,
  choose,
  expectAccessible,
  key,
  keys,
  open,
  press,
  reload,
  spoken,
  status,
  test,
} from "./hangman-helpers";
import { chooseInMenu } from "./menu";

// Tries letters until the game ends, and returns the word that the result shows.
async function playOut(page) {
  await expect(keys(page)).toBeVisible();
  await page.keyboard.type("abcdefghijklmnopqrstuvwxyz");
  return page.locator(".solution").textContent();
}

test("the word language is chosen apart from the interface", async ({ page }) => {
  await open(page);
  await choose(page, async (options) => {
    await options.getByLabel("German").check();
    await options.getByLabel("Category").selectOption("Tiere");
    await options.getByLabel("Difficulty").selectOption("Hard");
    await expectAccessible(page);
  });
  await expect(page.getByText("Category: Tiere")).toBeVisible();
  await expect(key(page, "Ä")).toBeVisible();
  await expect(spoken(page)).toHaveText(/^Word: (der|die|das), blank/);
});

test("leaving the page with a menu open does no harm", async ({ page }) => {
  await open(page);
  await button(page, /, Option/).click();
  await page.getByRole("dialog").getByText("More", { exact: true }).click();
  await page.getByLabel("Category").click();
  await page.keyboard.press("ArrowDown");
  await page.evaluate(() => location.assign("#/"));
  await expect(page.locator(".card")).toHaveCount(3);
  await expect(page.locator("html")).toHaveAttribute("data-state", "ready");
});

test("switching the interface language keeps a begun word", async ({ page, hostWords }) => {
  hostWords(["banana"]);
  hostWords(["Hut,der"], "de");
  await open(page);
  await chooseInMenu(page, "Deutsch");
  await expect(status(page)).toContainText("3 Buchstaben");
  await press(page, "U");
  await chooseInMenu(page, "English");
  await press(page, "HT");
  await expect(status(page)).toHaveText("You won! The word is “der Hut”.");
});

test("no word repeats until its category is used up, reloads or not", async ({
  page,
  hostWords,
}) => {
  hostWords(["cat,,Pets", "dog,,Pets", "hen,,Pets", "rat,,Pets", "fig,,Fruit"]);
  await page.addInitScript(() => localStorage.setItem("denkpause.1.hangman.category.en", "Pets"));
  await open(page);
  const words = [];
  for (let round = 0; round < 4; round++) {
    words.push(await playOut(page));
    await reload(page);
    await button(page, "Again").click();
  }
  expect(words.sort()).toEqual(["cat", "dog", "hen", "rat"]);
});

test("a new word never asks, counts the old as lost, and offers it back", async ({
  page,
  hostWords,
}) => {
  hostWords(["banana"]);
  await open(page);
  await press(page, "A");
  await button(page, "New word").click();
  await expect(status(page)).toContainText("Welcome!");
  expect(await keysUnder(page, "result/hangman/")).toHaveLength(1);
  await button(page, "Back to that game").click();
  await press(page, "BN");
  await expect(status(page)).toContainText("You won");
  expect(await keysUnder(page, "result/hangman/")).toHaveLength(1);
});

test("a host's plain list plays, and an empty one is reported", async ({
  page,
  site,
  hostWords,
}) => {
  hostWords([]);
  await page.goto("#/hangman");
  await expect(page.getByRole("main")).toContainText("has no words");
  site.replaced["words/en.csv"] = "\ufeffёж-1\r\n";
  await button(page, "New word").click();
  await expect(spoken(page)).toHaveText("Word: blank, blank, hyphen, 1");
  await expect(keys(page).getByRole("button")).toHaveCount(33);
  await press(page, "ЁЖ");
  await expect(status(page)).toContainText("You won");
});

test("Sly mode dodges, gives no hints, and tells how", async ({ page, hostWords }) => {
  hostWords(["cat,the,Pets,Purrs", "dog,the,Pets,Barks", "fog,the,Weather,Grey"]);
  await open(page);
  await choose(page, (options) => options.getByLabel("Sly mode").check());
  await expect(spoken(page)).toHaveText("Word: blank, blank, blank");
  await expect(button(page, "Clue")).toBeHidden();
  await press(page, "AD");
  await reload(page);
  await press(page, "FOG");
  await expect(status(page)).toHaveText("You won! The word is “the fog”.");
  const story = page.locator(".dodges li");
  await expect(story).toHaveCount(5);
  await expect(story.nth(0)).toHaveText(/^A, wrong: .*\(2 left\)$/);
  await expect(story.nth(1)).toHaveText(/^D, wrong: .*“fog” \(1 left\)$/);
  await expectAccessible(page);
});

test.describe("the daily word", () => {
  test.use({ timezoneId: "Europe/Berlin", permissions: ["clipboard-read", "clipboard-write"] });
  // The list and the days that the native test pins: day 9000 is 23 August 1994.
  const WORDS = "tree,street,letter,rest,tent,nest,test,jazz,jukebox".split(",");

  test("is pinned, lasts through midnight, and builds a streak", async ({ page, hostWords }) => {
    hostWords(WORDS.map((word) => `${word},,,A clue`));
    await page.clock.setFixedTime("1994-08-23T23:59:00+02:00");
    await open(page);
    await choose(page, (options) => options.getByLabel("Lives").selectOption("6"));
    await expect(status(page)).toContainText("6 lives");
    await press(page, "Q");

    await open(page, "#/hangman/daily");
    await expect(status(page)).toContainText("10 lives and 6 letters");
    await expect(button(page, "Clue")).toBeHidden();
    await press(page, "SX");
    await page.clock.setFixedTime("1994-08-24T00:01:00+02:00");
    await press(page, "TRE");
    await expect(status(page)).toHaveText("You won! The word is “street”.");
    await expect(page.getByText("Streak: 1 day")).toBeVisible();

    await reload(page);
    await press(page, "REST");
    await expect(page.getByText("Streak: 2 days")).toBeVisible();
    await button(page, "Share").click();
    const shared = () => page.evaluate(() => navigator.clipboard.readText());
    await expect
      .poll(shared)
      .toContain("Hangman, English word: found, no wrong letter\nStreak: 2 days");
    expect(await shared()).not.toContain("rest");

    await page.getByRole("link", { name: "Play other words" }).click();
    await expect(status(page)).toContainText("there is no Q. 5 lives left.");
  });
});

test("a new word does not wait for the whole list", async ({ page }) => {
  // As in the zip, which has no `words/`. The whole list never comes.
  await page.route(/words\/en\.csv/, (route) => route.fulfill({ status: 204 }));
  await page.route(/\/en\.csv\.bin/, () => {});
  await open(page);
  await press(page, "Q");
  await expect(key(page, "Q, ")).toBeVisible();
  await button(page, "New word").click();
  await expect(key(page, "Q$")).toBeVisible();
});
