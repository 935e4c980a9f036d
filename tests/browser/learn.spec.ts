// Hints and odds in a game.

import { violations } from "./axe";
import { expect, PHONE, test } from "./fixtures";
import { chooseAsAnotherTab, chooseInMenu } from "./menu";
import {
  button,
  cell,
  followHints,
  openBoard,
  openOptions,
  openOwnGame,
  says,
  shows,
} from "./minesweeper-board";
import { saved } from "./saved";

const lesson = (page) => page.getByRole("region", { name: /^(Explanation|Erklärung)$/ });
const heard = (page) => page.locator(".notices > [aria-live].visually-hidden");

test("hints alone clear a no-guess Expert board", async ({ page }) => {
  await openOwnGame(page, { size: "30x16n99" });
  await button(page, "Hint").click();
  await expect(lesson(page)).toContainText("The first one is always safe");
  await cell(page, 15, 8).click();
  await says(page, "cells opened");
  const slides = await followHints(page);
  await says(page, "You won");
  expect(slides).toContain("already touches");
  expect(slides).not.toContain("guess");
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("a hint takes three steps by keyboard, and is read out with its places", async ({ page }) => {
  await openBoard(page);
  await cell(page, 1, 1).focus();
  await page.keyboard.press("h");
  await expect(lesson(page)).toContainText(/Look at the circled\s\d and the boxed\s\d together/);
  await expect(heard(page)).toContainText(/circled: column \d, row 2. boxed: column \d, row 2/);
  await expect(page.getByRole("gridcell", { name: "circled" })).toBeFocused();
  await expect(page.getByRole("gridcell", { name: "certainly" })).toHaveCount(0);

  await page.keyboard.press("h");
  await expect(lesson(page)).toContainText("must lie in the striped cells");
  await expect(heard(page)).toContainText("certainly safe: column 2, row 3");
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/covered, certainly safe/);
  await chooseInMenu(page, "Deutsch");
  await expect(lesson(page)).toContainText("Die 1 im Kreis braucht eine Mine");
  await chooseInMenu(page, "English");

  await button(page, "Make the move").press("Enter");
  await shows(page, "0000/1211/.2../....");
  await expect(lesson(page)).toBeHidden();
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("a hint shows an unflagged mine first, and goes when the board changes", async ({ page }) => {
  await openBoard(page, ".../.../*.*");
  await button(page, "Hint").click();
  await expect(lesson(page)).toContainText("A mine needs its flag first.");
  await cell(page, 1, 3).click({ button: "right" });
  await expect(lesson(page)).toBeHidden();
  await shows(page, "000/121/F..");
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await expect(lesson(page)).toContainText("The 1 already touches its mine");
  await page.keyboard.press("Escape");
  await shows(page, "000/121/F..");
});

test("a hint points out a wrong flag and takes it off", async ({ page }) => {
  await openBoard(page);
  await cell(page, 2, 3).click({ button: "right" });
  await button(page, "Hint").click();
  await expect(lesson(page)).toContainText("flag cannot be right");
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/crossed out/);
  await button(page, "Explain").click();
  await button(page, "Remove the flag").click();
  await shows(page, "0000/1211/..../....");
});

test("a wrong flag's hint first proves the mine that it rests on", async ({ page }) => {
  await openBoard(page, ".../.../*.*");
  await cell(page, 2, 3).click({ button: "right" });
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await expect(lesson(page)).toContainText(/missing mine lies.*Step 1 of 2/);
  await button(page, "Next step").click();
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/flagged, certainly safe/);
  await button(page, "Remove the flag").click();
  await shows(page, "000/121/...");
});

test("where nothing is certain, a hint offers a guess with its odds", async ({ page }) => {
  await openBoard(page, "../../*.");
  await button(page, "Hint").click();
  await expect(lesson(page)).toContainText(/have to guess.*50%/);
  await button(page, "Take the risk").click();
  await says(page, /You won|Game over/);
});

test("the odds follow the game and end with it", async ({ page }) => {
  await openOwnGame(page, { size: "30x16n99" });
  await cell(page, 15, 8).click();
  await says(page, "cells opened");
  await openOptions(page);
  await page.getByLabel("Show the odds").check();
  await page.keyboard.press("Escape");
  const safe = page.locator("[role=gridcell][aria-label$='certainly safe']");
  const place = (await safe.first().getAttribute("aria-label")).split(":")[0];
  await safe.first().click();
  await expect(page.locator(`[aria-label^='${place}:']`)).toHaveAccessibleName(/: (\d|empty)$/);
  await expect(page.locator("[aria-label*='risk']").first()).toHaveText(/\d/);

  await button(page, "New game").click();
  await cell(page, 15, 8).click();
  await says(page, "cells opened");
  await openOptions(page);
  await expect(page.getByLabel("Show the odds")).not.toBeChecked();
});

test("the odds mark a game as assisted for good", async ({ page }) => {
  await openBoard(page, ".../.../*.*");
  await page.keyboard.press("o");
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/certainly safe/);
  await saved(page);
  await page.reload();
  await cell(page, 2, 3).click();
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("no figure of the odds is cut, however small the cells", async ({ page }) => {
  await openBoard(page);
  await cell(page, 1, 1).press("o");
  await expect(cell(page, 1, 3)).toHaveText("100");
  for (const theme of ["light", "console"]) {
    await chooseAsAnotherTab(page, "theme", theme);
    await cell(page, 1, 1).press("0");
    for (let step = 0; step < 12; step++) {
      const isCut = (cell) =>
        cell.scrollWidth > cell.offsetWidth || cell.scrollHeight > cell.offsetHeight;
      expect(await cell(page, 1, 3).evaluate(isCut), `${theme} ${step}`).toBe(false);
      await page.keyboard.press("-");
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hint follows the turned board, and its card hides none of it", async ({ page }) => {
    const rows = Array.from({ length: 16 }, (_, row) => ".".repeat(29) + ".*."[row % 3]);
    await openBoard(page, rows.join("/"));
    await button(page, "Hint").tap();
    await button(page, "Explain").tap();
    await expect(heard(page)).toContainText(/circled: column \d+, row 29.*certainly.*row 30/);
    const marked = page.getByRole("gridcell", { name: "certainly" }).first();
    await expect(marked).toBeInViewport({ ratio: 1 });
    const [mark, card] = [await marked.boundingBox(), await lesson(page).boundingBox()];
    expect(mark.y + mark.height).toBeLessThanOrEqual(card.y);
    expect(card.y + card.height).toBeLessThanOrEqual(PHONE.viewport.height);
  });

  test("axe finds nothing in a hint with the odds on", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openBoard(page);
    await page.keyboard.press("o");
    await button(page, "Hint").tap();
    await button(page, "Explain").tap();
    expect(await violations(page)).toEqual([]);
  });
});
