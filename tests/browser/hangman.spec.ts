// Playing a word: the rules on the page, the ways to guess, and the looks.

import { keysUnder } from "./any-game";
import { expect, PHONE } from "./fixtures";
import {
  button,
  choose,
  expectAccessible,
  expectNoSidewaysScroll,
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

const BANANA = ["banana,,Fruit,Long and yellow"];
const strokes = (page) => page.locator(".drawing :is(.wood, .rope, .figure)");

test("a word is won by mouse and keyboard, and survives a reload", async ({ page, hostWords }) => {
  hostWords(BANANA);
  await open(page);
  await expect(status(page)).toHaveText("Welcome! You have 10 lives and 6 letters to find.");
  await expect(page.locator("main")).not.toContainText(/banana|yellow/i);
  await press(page, "A");
  await expect(status(page)).toHaveText("Right, A occurs 3 times. 10 lives left. Next letter?");
  await page.keyboard.press("x");
  await expect(status(page)).toHaveText("Wrong, there is no X. 9 lives left. Next letter?");
  await button(page, "Clue").click();

  await reload(page);
  await expect(spoken(page)).toHaveText("Word: blank, A, blank, A, blank, A");
  await expect(page.getByText("Long and yellow")).toBeVisible();
  const used = page.getByRole("list", { name: "Used letters" }).getByRole("listitem");
  await expect(used).toHaveText(["A, right", "X, wrong"]);
  await expect(key(page, "X")).toHaveAccessibleName("X, wrong");
  await expectAccessible(page);

  await page.keyboard.press("Shift+N");
  await key(page, "B").dispatchEvent("click");
  await expect(status(page)).toHaveText("You won! The word is “banana”.");
  await expect(button(page, "Again")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Welcome!");
  expect(await keysUnder(page, "result/hangman/")).toHaveLength(1);
});

test("each of ten misses draws one stroke, and the last loses", async ({ page, hostWords }) => {
  hostWords(BANANA);
  await open(page);
  for (const [misses, letter] of [..."cdefghijkl"].entries()) {
    await expect(strokes(page)).toHaveCount(misses);
    await page.keyboard.press(letter);
  }
  await expect(strokes(page)).toHaveCount(10);
  await expect(status(page)).toHaveText("Game over. The word was “banana”.");
  await expect(page.locator(".places")).toHaveText("BANANA");
  await expect(button(page, "Again")).toBeFocused();
});

test("bad guesses get their own messages, and shortcuts none", async ({ page, hostWords }) => {
  hostWords(BANANA);
  await open(page);
  await page.keyboard.press("x");
  const field = page.getByLabel("Guess a letter");
  for (const [typed, message] of [
    ["7", "7 is a digit"],
    ["?", "“?” is a symbol"],
    ["ж", "Ж is not in this game’s alphabet."],
    ["ä", "Ä is not in this game’s alphabet, but A is."],
    ["X", "You have already tried X."],
    ["quiz", "One letter at a time"],
  ]) {
    await field.fill(typed);
    await expect(status(page)).toContainText(message);
  }
  await field.blur();
  for (const shortcut of ["Control+c", "Meta+c", "Alt+c"]) await page.keyboard.press(shortcut);
  await choose(page, () => page.keyboard.press("c"));
  await page.keyboard.press("b");
  await expect(status(page)).toHaveText("Right, B occurs once. 9 lives left. Next letter?");
});

test("dead keys and phone keyboards guess once", async ({ page, context, hostWords }) => {
  hostWords(["café"]);
  await open(page);
  const browser = await context.newCDPSession(page);
  const compose = (text) =>
    browser.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
  await expect(page.getByLabel("Guess a letter")).toBeFocused();
  await compose("´");
  await expect(status(page)).toContainText("Welcome!");
  await page.keyboard.insertText("é");
  await expect(status(page)).toContainText("Right, E occurs once.");
  for (const letter of "cxa") await compose(letter);
  await expect(status(page)).toContainText("Right, A occurs once. 9 lives left.");
  await expect(spoken(page)).toHaveText("Word: C, A, blank, É");
});

test("the flower loses one of 6 to 12 petals a miss", async ({ page, hostWords }) => {
  hostWords(BANANA);
  await open(page);
  await page.keyboard.press("x");
  await choose(page, (options) => options.getByLabel("Flower").check());
  await expect(page.locator(".petal")).toHaveCount(9);
  for (const lives of [12, 6]) {
    await choose(page, (options) => options.getByLabel("Lives").selectOption(`${lives}`));
    await expect(page.locator(".petal")).toHaveCount(lives);
  }
  await page.keyboard.type("cdefg");
  await expect(page.getByRole("img", { name: "Flower: 1 of 6 petals left" })).toBeVisible();
  await page.keyboard.press("h");
  await expect(status(page)).toContainText("Game over");
});

test("the Console theme types its drawing and converts its pictures", async ({
  page,
  hostWords,
}) => {
  hostWords(BANANA);
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page);
  await chooseInMenu(page, "Console");
  const expectArt = async (name) => {
    await expect(page.getByRole("img", { name })).toContainText(/(\S\s*){150}/);
    await expectNoSidewaysScroll(page);
  };
  await expectArt("A question mark");
  await page.keyboard.type("ax");
  await expect(page.locator(".places")).toHaveText("_A_A_A");
  await expect(page.getByRole("img", { name: "Gallows: 1 of 10" })).toContainText("=====");
  await page.keyboard.type("bn");
  await expectArt("A trophy");
  await expectAccessible(page);
  await button(page, "Again").click();
  await expect(keys(page)).toBeVisible();
  await page.keyboard.type("cdefghijkl");
  await expectArt("A sad face");
});

test("forced colours tell right, wrong and unused keys apart", async ({ page, hostWords }) => {
  hostWords(["banana"]);
  await page.emulateMedia({ forcedColors: "active" });
  await open(page);
  await press(page, "AE");
  const fill = (letter) =>
    key(page, letter).evaluate((button) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(button);
      return backgroundColor + backgroundImage;
    });
  expect(new Set(await Promise.all([..."AEZ"].map(fill))).size).toBe(3);
});

test.describe("in German on a phone", () => {
  test.use({ ...PHONE, locale: "de-DE", colorScheme: "dark" });

  test("ß has its own key, or is spelled SS", async ({ page, hostWords }) => {
    hostWords(["Füße,die,Körper,Stecken in Schuhen"], "de");
    await open(page);
    await expect(spoken(page)).toHaveText("Wort: die, Lücke, Lücke, Lücke, Lücke");
    for (const letter of "FUÜẞ") await key(page, letter).tap();
    await expect(page.locator(".places")).toHaveText("dieFÜẞ");
    await expectAccessible(page);
    await key(page, "E").tap();
    await expect(status(page)).toHaveText("Gewonnen! Das Wort ist „die Füße“.");

    await choose(page, (options) => options.getByLabel("AE OE UE SS").check());
    await expect(keys(page).getByRole("button")).toHaveCount(26);
    await press(page, "FUES");
    await expect(page.locator(".places")).toHaveText("dieFUESSE");
    await expect(status(page)).toContainText("„die Füße“");
  });

  test("the longest word fits 320 px, also with doubled text", async ({ page, hostWords }) => {
    hostWords([`${"W".repeat(59)}ß,das`], "de");
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page);
    await press(page, "W");
    await expectNoSidewaysScroll(page);
    expect((await key(page, "A").boundingBox()).width).toBeGreaterThanOrEqual(24);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await expectNoSidewaysScroll(page);
    await press(page, "ẞ");
    await expect(status(page)).toContainText("Gewonnen");
    await expectNoSidewaysScroll(page);
  });
});
