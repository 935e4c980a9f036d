// The course and Analyse.
import { expect, PHONE, test } from "./fixtures";
import { button, cell, openOwnGame, says, shows } from "./minesweeper-board";
import { answer, answerAndGoOn } from "./minesweeper-course";

const lesson = (page) => page.getByRole("region", { name: "Explanation" });
const link = (page, name: string | RegExp) => page.getByRole("link", { name }).first();

async function analyse(page, text: string, mines = "") {
  if (!(await page.getByRole("dialog").isVisible())) await button(page, "Position").click();
  await page.getByLabel("Position as text").fill(text);
  await page.getByLabel("Mines in all").fill(mines);
  await button(page, "Analyse").click();
}

test("a step of the course shows its pattern, drills it, and stays done", async ({ page }) => {
  await page.goto("#/minesweeper/practice");
  await expect(page.locator("main")).toContainText("0 of 9 steps done");
  await link(page, "Start: One number").click();
  await expect(cell(page, 3, 3)).toHaveAccessibleName(/certainly a mine/);
  await button(page, "Why?").click();
  await lesson(page).getByRole("button", { name: "Try it" }).click();
  await answerAndGoOn(page, true);
  await answerAndGoOn(page, false);
  await page.reload();
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("1 of 3");
  await button(page, "Try it").click();
  await answerAndGoOn(page, true);
  await answerAndGoOn(page, true);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("1 of 9 steps done");
  await expect(link(page, "Next: 1-1")).toBeFocused();
  await page.keyboard.press("Enter");
  await says(page, "The 1 at the edge");
  await link(page, "Learn").click();
  await expect(link(page, "One number Done")).toBeVisible();
});

test("the steps pose positions of their kind", async ({ page }) => {
  for (const [topic, explained] of [
    ["one-one", "1-1"],
    ["reduced", "subtracted"],
    ["mine-count", "Mine count"],
    ["guess", "lowest risk"],
  ]) {
    await page.goto(`#/minesweeper/learn/${topic}`);
    await button(page, "Try it").click();
    await says(page, "Find a");
    await button(page, "Show me").click();
    await expect(lesson(page)).toContainText(explained);
  }
});

test("a long pause leads to a drill, whose time is kept", async ({ page }) => {
  await page.clock.install();
  await openOwnGame(page, { size: "30x16n99" });
  await cell(page, 15, 8).click();
  await says(page, "cells opened");
  for (const pause of [1000, 1000, 1000, 60_000]) {
    await page.clock.fastForward(pause);
    await page.getByRole("gridcell", { name: "covered" }).first().click({ button: "right" });
  }
  await button(page, "New game").click();
  await page.evaluate(() => location.assign("#/minesweeper/learn"));
  await expect(page.locator(".costs li").first()).toContainText(/(5[5-9]|6\d)\.\d\d\ss lost/);
  await link(page, "Against the clock").click();
  await says(page, "Solve 10 positions");

  await page.goto("#/minesweeper/learn/one-number/timed");
  await button(page, "Start").click();
  await answerAndGoOn(page, false);
  await expect(page.getByRole("timer")).not.toHaveText(/0:0[0-4]/);
  for (let right = 1; right <= 10; right++) {
    await answer(page, true);
    await expect(page.getByRole("progressbar")).toHaveAccessibleName(`${right} of 10`);
  }
  const time = await page.getByRole("region", { name: "Result" }).getByRole("heading").innerText();
  await link(page, "To the course").click();
  await expect(link(page, `One number Best time ${time}`)).toBeVisible();
});

test("a pasted position gets hints and odds, and outlives a reload", async ({ page }) => {
  await page.goto("#/minesweeper/analyse");
  await analyse(page, "1 2 1\r\n# # #", "2");
  await shows(page, "121/...");
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await button(page, "Make the move").click();
  await shows(page, "121/F..");
  await page.reload();
  await shows(page, "121/F..");
  await button(page, "Odds").click();
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/certainly safe/);
  await expect(cell(page, 3, 2)).toHaveAccessibleName(/certainly a mine/);
});

test("a cell to open in the other game stays marked until it has its number", async ({ page }) => {
  await page.goto("#/minesweeper/analyse");
  await analyse(page, "1\t1\t1\nF\t\t", "2");
  await shows(page, "111/F..");
  await analyse(page, "3x2n1 1F./...");
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await button(page, "Make the move").click();
  await says(page, "Open each framed cell");
  const awaited = page.getByRole("gridcell", { name: "waiting for its number" });
  await expect(awaited.first()).toBeVisible();
  const count = await awaited.count();
  await awaited.first().click();
  await expect(awaited).toHaveCount(count - 1);
});

test("the odds never round to 0 or 100", async ({ page }) => {
  await page.goto("#/minesweeper/analyse");
  await button(page, "Odds").click();
  const covered = Array(15).fill(".".repeat(15)).join("\n");
  await analyse(page, covered, "1");
  await expect(cell(page, 1, 1)).toHaveText("<1");
  await analyse(page, covered, "224");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/risk over 99%/);
});

test("impossible positions and bad text are told with their cause", async ({ page }) => {
  await page.goto("#/minesweeper/analyse");
  await analyse(page, "3x2n1 121/...");
  await says(page, "impossible: its numbers do not fit the number of mines");
  await button(page, "Hint").click();
  await expect(lesson(page)).toContainText("impossible");
  await button(page, "Got it").click();
  await analyse(page, "2x2n1 12/..");
  await says(page, "impossible: its numbers contradict each other");
  for (const [text, mines, cause] of [
    ["1.\n..", "", "number of mines"],
    ["1.\n.<", "1", "“<” in row 2, column 2"],
    ["1.\n...", "1", "Row 2 has a length of 3"],
  ]) {
    await analyse(page, text, mines);
    await expect(page.getByRole("alert")).toContainText(cause);
    await shows(page, "12/..");
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a position is entered by taps and keys, and is never turned", async ({ page }) => {
    await page.goto("#/minesweeper/analyse");
    await button(page, "Position").tap();
    await page.getByText("Size and mines").tap();
    await page.getByLabel("Width").fill("3");
    await page.getByLabel("Height").fill("2");
    await page.getByLabel("Mines", { exact: true }).fill("2");
    await button(page, "Apply").tap();
    await shows(page, ".../...");
    await cell(page, 1, 1).tap();
    await page.getByRole("radio", { name: "2" }).tap();
    await cell(page, 2, 1).tap();
    await cell(page, 2, 1).press("ArrowRight");
    await page.keyboard.press("1");
    await shows(page, "121/...");
    await button(page, "Position").tap();
    await page.getByText("Size and mines").tap();
    await button(page, "Cover all cells").tap();
    await shows(page, ".../...");
    await button(page, "Bring it back").tap();
    await shows(page, "121/...");
  });
});

test("a proof by contradiction letters the cells that it supposes", async ({ page }) => {
  await page.goto("#/minesweeper/analyse");
  const rows = "1FFF3F.../12323F5../111012F21/1F1001110/221000011/F2221001F/12FF20011/134F20000";
  await analyse(page, `9x9n16 ${rows}/F2F210000`);
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await expect(lesson(page)).toContainText(
    /two mines left. Suppose A were a mine.*B\ssafe, then C and D mines.*too many mines, so A is safe/,
  );
  await expect(page.getByRole("gridcell").filter({ hasText: /[A-H]/ })).toHaveCount(4);
  await expect(page.getByRole("gridcell", { name: "covered, B" })).toHaveText("B");
});
