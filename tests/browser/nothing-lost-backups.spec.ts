// Ways in which importing a backup once lost, hid or doubled something.
import { covered } from "./any-game";
import { expectFigures, exportBackup, importBackup } from "./device";
import { expect } from "./fixtures";
import { test as base, button, open, press, spoken } from "./hangman-helpers";
import { openLists } from "./lists-teacher";
import { cell, picture, says, shows } from "./minesweeper-board";

const test = base.extend({
  // A page in another profile.
  elsewhere: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(page);
    await page.close();
  },
});

test.beforeEach(({ hostWords }) => hostWords(["banana"]));

async function guess(page, letters, route = "#/hangman") {
  await open(page, route);
  await press(page, letters);
}

async function win(page) {
  await guess(page, "BN");
  await says(page, "You won");
}

test("a win outranks the same game given up on another device", async ({ page, elsewhere }) => {
  await guess(page, "A");
  await importBackup(elsewhere, await exportBackup(page));
  await win(elsewhere);
  await open(page);
  await button(page, "New word").click();
  await says(page, "Welcome!");
  const [givenUp, won] = [await exportBackup(page), await exportBackup(elsewhere)];
  await importBackup(page, won);
  await importBackup(elsewhere, givenUp);
  for (const device of [page, elsewhere]) {
    await expectFigures(device, "hangman", "Games 1 Win rate 100%");
  }
});

test("games without a move do not hide those of a backup", async ({ page, elsewhere }) => {
  await guess(page, "A");
  await guess(page, "N", "#/hangman/daily");
  await page.goto("#/minesweeper");
  await button(page, /, Option/).click();
  await page.getByRole("radio", { name: "Intermediate" }).check();
  await button(page, "Close").click();
  await cell(page, 5, 5).click();
  await says(page, "cells opened");
  const board = await picture(page);
  const backup = await exportBackup(page);

  await open(elsewhere);
  await elsewhere.goto("#/minesweeper");
  await expect(covered(elsewhere)).toHaveCount(81);
  await open(elsewhere, "#/hangman/daily");
  await importBackup(elsewhere, backup);
  await open(elsewhere);
  await expect(spoken(elsewhere)).toHaveText("Word: blank, A, blank, A, blank, A");
  await elsewhere.goto("#/minesweeper");
  await shows(elsewhere, board);
  await open(elsewhere, "#/hangman/daily");
  await expect(spoken(elsewhere)).toHaveText("Word: blank, blank, N, blank, N, blank");
});

test("an older backup does not bring back a game that has ended", async ({ page }) => {
  await guess(page, "A");
  const backup = await exportBackup(page);
  await win(page);
  await button(page, "Again").click();
  await says(page, "Welcome!");
  await importBackup(page, backup);
  await expectFigures(page, "hangman", "Games 1 Win rate 100%");
  await open(page);
  await says(page, "Welcome!");
  await button(page, /, Option/).click();
  await expect(page.getByRole("dialog").getByText("More", { exact: true })).toBeVisible();
  await expect(button(page, "Back to the unfinished game")).toBeHidden();
});

test("an older backup does not double a list that has been edited", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.add("Tiere", "Hund");
  const address = page.url();
  const backup = await exportBackup(page);
  await page.goto(address);
  await teacher.button("Edit").click();
  await page.getByLabel("Name of the list").fill("Hunde");
  await teacher.button("Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hunde");
  await importBackup(page, backup);
  await openLists(page);
  await expect(page.getByRole("listitem")).toHaveText(["Hunde 1 word"]);
});
