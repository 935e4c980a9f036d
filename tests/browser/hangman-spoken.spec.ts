// What a player with a keyboard and a screen reader hears in Hangman, and where the focus goes.

import { expect } from "./fixtures";
import { button, choose, open, press, status, test } from "./hangman-helpers";
import { madeUpRows, openLists, textFile } from "./lists-teacher";

const announced = (page) => page.locator(".notices > p[aria-live]");
const enter = (page, name) => button(page, name).press("Enter");

async function expectSaidAgain(region, action) {
  const before = await region.textContent();
  await action();
  await expect.poll(() => region.textContent()).not.toBe(before);
  await expect(region).toHaveText(before.trim());
}

test("each new word gets the focus and so is read out, also one dealt behind the options", async ({
  page,
  hostWords,
}) => {
  hostWords(["cat", "dog"]);
  hostWords(["Hund,der,Tiere,Er bellt"], "de");
  await open(page);
  await enter(page, "New word");
  await expect(page.locator(".word:focus")).toHaveText("Word: blank, blank, blank");
  await choose(page, async (options) => {
    await options.getByRole("radio", { name: /German|Deutsch/ }).press("Space");
    await expect(page.locator(".hint")).toContainText("Tiere");
  });
  await expect(page.locator(".word:focus")).toContainText("Word: der, blank, blank, blank, blank");
});

test("built-in words name their language, and the clue repeats no verdict", async ({
  page,
  hostWords,
}) => {
  hostWords(["Hund,der,Tiere,Er bellt"], "de");
  await page.addInitScript(() => localStorage.setItem("denkpause.1.hangman.language", "German"));
  await open(page);
  await expect(page.locator("main [lang=de]")).toHaveText("Tiere");
  await page.keyboard.type("x1");
  await enter(page, "Clue");
  await expect(page.locator("main [lang=de]")).toHaveText("Er bellt");
  await expect(status(page)).toContainText("1 is a digit");
  await press(page, "HUND");
  await expect(page.locator(".solution[lang=de]")).toHaveText("der Hund");
});

test("a secret word's refusal is repeated, and its link gets the focus", async ({ page }) => {
  await page.goto("#/hangman/two-players");
  await page.getByLabel("Secret word").press("Enter");
  await expect(status(page)).toContainText("letter");
  await page.keyboard.press("Enter");
  await expect(announced(page)).toHaveText(await status(page).innerText());
  await page.keyboard.type("otter");
  await enter(page, "Send a link");
  await expect(page.getByRole("textbox", { name: "Link" })).toBeFocused();
});

test("the editor keeps the player's place and says what it did", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.choose(textFile("empty.txt", ""));
  await expect(teacher.alert).not.toBeEmpty();
  await expectSaidAgain(teacher.alert, () => teacher.choose(textFile("empty.txt", "")));
  await teacher.add("Long", madeUpRows(52).join("\n"));
  await enter(page, "Edit");
  await expect(page.getByLabel("Name of the list")).toBeFocused();
  await enter(page, "Remove, row 45");
  await expect(page.locator("[aria-live] .notice")).toContainText("Row 45 removed");
  await expect(button(page, "Remove, row 45")).toBeFocused();
  await enter(page, "Next page");
  await enter(page, "Remove, row 51");
  await expect(button(page, "Remove, row 50")).toBeFocused();

  await page.getByLabel("Word, row 7", { exact: true }).fill("456");
  await enter(page, "Save");
  await expect(page.getByLabel("Word, row 7", { exact: true })).toBeFocused();
  await page.keyboard.type("er");
  await enter(page, "Save");
  await expect(announced(page)).toHaveText("Changes saved.");

  await teacher.allLists();
  await enter(page, /^Delete/);
  await expect(page.getByRole("main")).toBeFocused();
  await enter(page, "Undo");
  await expect(page.getByRole("link", { name: /^Long/ })).toBeFocused();
});
