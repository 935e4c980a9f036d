// The review of a finished game.
import { expect, test } from "./fixtures";
import { button, cell, openBoard, openOwnGame, picture, says, shows } from "./minesweeper-board";

const lesson = (page) => page.getByRole("region", { name: "Explanation" });

test("the scrubber shows each move with its verdict", async ({ page }) => {
  await openBoard(page, "..../..../*.*./..../*...");
  await cell(page, 1, 4).click();
  await cell(page, 2, 3).click();
  await cell(page, 1, 3).click();
  await says(page, "Game over");
  const end = await picture(page);
  await button(page, "Review").click();
  await expect(page.locator("main")).toContainText("Proved 1 Forced guesses 0 Needless guesses 2");
  await says(page, /Move 4 of 4.*column 1, row 3: a needless guess. Game over/);

  const scrubber = page.getByRole("slider", { name: "Move" });
  await expect(scrubber).toBeFocused();
  await scrubber.press("ArrowLeft");
  await says(page, /Move 3 of 4.*proved/);
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/2, proved/);
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/a needless guess/);
  await scrubber.press("Home");
  await shows(page, "..../..../..../..../....");
  await button(page, "Next move").click();
  await says(page, "first click");

  await button(page, "Next guess").click();
  await says(page, "Move 2 of 4");
  await button(page, "Play back").click();
  await says(page, "Move 4 of 4");
  await button(page, "Back to my game").click();
  await shows(page, end);
});

test("one tap after a loss shows the deduction that was there", async ({ page }) => {
  await openBoard(page, ".../.../*.*");
  await cell(page, 1, 3).click();
  await button(page, "Could I have known?").click();
  await expect(lesson(page)).toContainText("Yes, that had to be a mine. The circled 2 needs two");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/covered, certainly a mine/);
  await button(page, "Got it").click();
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/exploded/);
});

test("a gamble beside a safe cell is told apart from bad luck", async ({ page }) => {
  await openBoard(page, "..../..../*.*./..../*...");
  await cell(page, 1, 5).click();
  await button(page, "Could I have known?").click();
  await expect(lesson(page)).toContainText("your cell was a gamble, but another one was safe");

  await openBoard(page, "../../*.");
  await shows(page, "00/11/..");
  await cell(page, 1, 3).click();
  await button(page, "Could I have known?").click();
  await expect(lesson(page)).toContainText(/that was bad luck.*50%/);
  await says(page, "a forced guess");
});

test("an opened replay is reviewed, and the player's game waits", async ({ page }) => {
  await openOwnGame(page);
  await cell(page, 5, 5).click();
  await says(page, /opened|You won/);
  const own = await picture(page);
  await button(page, /, Option/).click();
  await page.getByLabel("Open board or replay").setInputFiles("tests/minesweeper/won.rawvf");
  await says(page, /: (proved|a \w+ guess). You won/);
  await expect(page.locator("main")).toContainText(/Proved \d/);
  await button(page, "Back to my game").click();
  await shows(page, own);
});

test("the needless guesses of the player's own games reach the records", async ({ page }) => {
  await openOwnGame(page, { size: "30x16n99" });
  for (let game = 0; game < 2; game++) {
    await cell(page, 15, 8).click();
    await says(page, "cells opened");
    await page.getByRole("gridcell").evaluateAll((cells: HTMLElement[]) => {
      for (const cell of cells) cell.click();
    });
    await button(page, "Again").click();
  }
  await page.evaluate(() => location.assign("#/records"));
  const chart = page.getByRole("figure").filter({ hasText: "Needless guesses per game" });
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
    await expect(chart).toContainText(/[1-9]/, { timeout: 2000 });
  }).toPass();
});
