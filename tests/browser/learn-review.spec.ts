// The review of a finished game.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, cell, openBoard, openOwnGame, picture, says, shows } from "./minesweeper-board";
import { drop, PAUSED_GAME, rawvf } from "./replay-files";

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
  await page.getByRole("link", { name: "Back to my game" }).click();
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
  await page.getByRole("link", { name: "Back to my game" }).click();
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

test("planted pauses are listed and shown, and lead to a drill", async ({ page }) => {
  await openOwnGame(page);
  await drop(page, "paused.rawvf", PAUSED_GAME);
  const pauses = page.locator(".pauses button");
  await expect(pauses).toHaveCount(5);
  await expect(pauses.nth(0)).toHaveText(/6\.00\ss 1-\S+ after move 1/);
  await expect(pauses.nth(1)).toHaveText(/3\.00\ss One number after move 4/);
  await expect(page.locator("main")).toContainText("Wasted clicks 1 Idle flags 1");

  await pauses.first().click();
  await says(page, /A pause of 6\.00\ss after move 1/);
  await expect(lesson(page)).toContainText(/1-\S+ pattern/);
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/your last click/);
  await expect(cell(page, 3, 2)).toHaveAccessibleName(/covered/);
  await button(page, "Next pause").click();
  await says(page, /A pause of 3\.00\ss/);
  await page.keyboard.press("Escape");
  await says(page, "Move 4 of");
  await button(page, "Show the idle flags").click();
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/an idle flag/);
  await button(page, "Got it").click();

  await page.getByRole("link", { name: /Against the clock: 1-/ }).click();
  await says(page, "as fast as you can");
});

test("a review is saved as RAWVF, and opens again as the same game", async ({ page }) => {
  await openBoard(page);
  await cell(page, 3, 3).click({ button: "right" });
  await cell(page, 1, 3).click();
  await button(page, "Review").click();
  await says(page, /Move 3 of 3.*needless/);
  const [end, said] = [await picture(page), await page.getByRole("status").textContent()];
  const download = page.waitForEvent("download");
  await button(page, "Save as RAWVF").click();
  const file = await download;
  expect(file.suggestedFilename()).toBe("minesweeper-4x4n2.rawvf");
  await page.goBack();
  await expect(button(page, "Review")).toBeVisible();
  await drop(page, file.suggestedFilename(), readFileSync(await file.path()));
  await says(page, said);
  await shows(page, end);
});

test("a step on the largest board touches only the cells that it changes", async ({ page }) => {
  const rows = Array.from({ length: 255 }, (_, row) => (row % 2 ? "." : "*").repeat(255));
  const clicks = Array.from({ length: 5000 }, (_, move): [number, "r", number, number] => [
    move,
    "r",
    1 + (move % 250),
    1 + 2 * Math.floor(move / 250),
  ]);
  await openOwnGame(page);
  await drop(page, "huge.rawvf", rawvf(rows.join("/"), [[0, "l", 1, 2], ...clicks]));
  await expect(page.locator("main")).toContainText("Proved 0");
  await expect(button(page, "Show pace and pauses")).toBeAttached();
  await expect(cell(page, 250, 39)).toBeInViewport();
  const touched = await page.getByRole("grid").evaluateHandle((grid) => {
    const touched = new Set();
    const note = (changes) => changes.map((change) => touched.add(change.target));
    new MutationObserver(note).observe(grid, { subtree: true, childList: true, attributes: true });
    return touched;
  });
  await button(page, "Previous move").click();
  await expect(cell(page, 250, 39)).toHaveAccessibleName(/covered/);
  expect(await touched.evaluate((touched) => touched.size)).toBe(2);
});
