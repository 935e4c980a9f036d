// What a release stored must open in every later one. Never regenerate a released fixture.

import { join } from "node:path";
import { expect, test } from "./fixtures";
import { expectTheme } from "./menu";
import { button, FIELD, openBoard, says, shows } from "./minesweeper-board";

test("everything stored in format 1 opens whole", async ({ page }) => {
  const visit = async (route) => {
    await expect(page.getByRole("alert")).toBeEmpty();
    await page.goto(route);
  };
  const main = page.getByRole("main");
  await page.clock.setFixedTime("2027-01-02T12:00");
  await page.goto("#/records");
  await page
    .getByLabel("Import a backup")
    .setInputFiles(join(import.meta.dirname, "format-1.backup"));
  await expectTheme(page, "light");
  await expect(page.locator(".figures")).toHaveText([
    "Games 1 Win rate 100% Best time 1.29 s Best 3BV/s 51.28",
    "Games 1 Best 0 Average 0.00",
    "Games 3 Win rate 0%",
  ]);
  await expect(main).toContainText(/magnet.*microphone.*borrow/);

  const minesweeper = page.locator(".panel.minesweeper");
  await minesweeper.locator("summary").click();
  await minesweeper.getByLabel("Beginner · No guessing", { exact: true }).check();
  await expect(minesweeper.locator(".figures")).toContainText("Games 11 Win rate 64%");
  await expect(minesweeper.locator("figure h3")).toHaveText([
    "Time to win",
    "Win rate",
    "3BV/s",
    "Needless guesses per game",
  ]);
  await minesweeper.getByRole("link", { name: "Replay" }).first().click();
  await expect(page.getByRole("slider")).toBeVisible();

  await visit("#/");
  await expect(page.locator(".card .go")).toHaveText(["Continue", "Continue", "Continue"]);
  await expect(page.locator(".daily span")).toHaveText([
    "Done, with a star · Streak: 1 day",
    "Done · Streak: 1 day",
    "Done · Streak: 1 day",
  ]);
  await visit("#/minesweeper");
  await shows(page, /^F\.{8}\/\.{9}\/\.{3}1111\.\.\/\.{3}1002\.\.\/\.{3}1012\.\.\/\.{3}211\.{3}\//);
  await visit("#/minesweeper/daily");
  await says(page, "You won");
  await openBoard(page, FIELD);
  await shows(page, "0000/1211/F.../....");
  await visit("#/simon");
  await says(page, "Your game is waiting");
  await visit("#/simon/daily");
  await expect(button(page, "Start")).toBeVisible();
  await visit("#/hangman");
  await says(page, "there is no Q. 8 lives left");
  await visit("#/hangman/daily");
  await says(page, "Game over. The word was “magnet”");
  await visit("#/hangman/lists/1a2d5c9f093ec755");
  await expect(main).toContainText(/Körper.*Fuß.*unten am Bein.*Hand/s);
  await visit("#/hangman/list/1a2d5c9f093ec755");
  await button(page, "Continue").click();
  await says(page, "9 lives left");
  await visit("#/");
});
