// The guided board, puzzles and the strict rule.
import { expect, PHONE, test } from "./fixtures";
import {
  button,
  cell,
  followGuide,
  followHints,
  openOptions,
  openOwnGame,
  openPuzzle,
  picture,
  says,
  shows,
} from "./minesweeper-board";
import { saved } from "./saved";

const result = (page) => page.getByRole("region", { name: "Result" });

test("a first visit offers a guided board, which teaches number, flag and chord", async ({
  page,
}) => {
  await openOwnGame(page);
  await page.getByRole("link", { name: "Show me" }).click();
  const said = await followGuide(page);
  expect(said).toMatch(/A number counts the mines.*are safe.*A shortcut/s);
  await result(page).getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(page.getByRole("link", { name: "Show me" })).toBeHidden();
});

test("the offer of the guide can be dismissed by keys", async ({ page }) => {
  await openOwnGame(page);
  await button(page, "Dismiss").press("Enter");
  await expect(page.getByRole("link", { name: "Show me" })).toBeHidden();
  await expect(cell(page, 1, 1)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("plain taps on what the guide marks win its board", async ({ page }) => {
    await page.goto("#/minesweeper/guide");
    await says(page, "A number counts");
    const status = page.getByRole("status");
    for (let said = ""; !said.includes("You won"); said = await status.innerText()) {
      expect(said).not.toContain("Game over");
      const isFramed = (await page.getByRole("gridcell", { name: "framed" }).count()) > 0;
      const before = await picture(page);
      await page.getByRole("gridcell", { name: isFramed ? "framed" : "circled" }).tap();
      await expect.poll(() => picture(page)).not.toBe(before);
    }
  });
});

for (const grade of ["Tricky", "Hard", "Fiendish"]) {
  test(`hints alone solve a ${grade} puzzle, and the next is there`, async ({ page }) => {
    await openOwnGame(page, { mode: "Puzzle", grade });
    await expect(page.getByRole("heading", { level: 1 })).toContainText(grade);
    const solve = async () => {
      expect(await followHints(page)).not.toContain("guess");
      await says(page, "You won");
      return picture(page);
    };
    const first = await solve();
    await button(page, "Again").click();
    await says(page, "open only what you can prove");
    await expect(page.getByText("This sitting: 1 of 1 won")).toBeVisible();
    // Different puzzles often begin alike.
    expect(await solve()).not.toBe(first);
  });
}

test("a puzzle refuses a lucky click with a layout, and loses no quick press", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, 1, 4).press("s");
  await expect(page.locator(".notices > p[aria-live]")).toHaveText("Pencil on");
  await cell(page, 1, 4).click();
  await page.keyboard.press("s");
  await cell(page, 7, 7).dblclick();
  await expect(cell(page, 7, 7)).toHaveAccessibleName(/covered, your choice, a mine/);
  await expect(page.getByRole("gridcell", { name: "a mine in this layout" })).toHaveCount(15);
  await expect(page.getByRole("gridcell", { name: "supposed" })).toHaveCount(0);
  await expect(page.getByText("Slips: 1")).toBeVisible();
  await page.getByRole("gridcell").evaluateAll((cells: HTMLElement[]) => {
    for (const index of [15, 17, 19]) cells[index].click();
  });
  await shows(page, /^0000000\/1212121\/\.2\.2\.2\.\/covered, supposed a mine[./]+$/);
  await expect(page.getByText("Slips: 1")).toBeVisible();
});

test("the pencil and its marks survive a reload, and erasing can be undone", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Pencil").click();
  for (const column of [1, 2, 2]) await cell(page, column, 3).click();
  await button(page, "Erase all").click();
  await expect(page.getByRole("gridcell", { name: "supposed" })).toHaveCount(0);
  await button(page, "Undo").click();
  await saved(page);
  await page.reload();
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/covered, supposed a mine/);
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/covered, supposed safe/);
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Start over").click();
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "false");
});

test("a puzzle is shared as a puzzle", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openOwnGame(page, { mode: "Puzzle" });
  const own = await picture(page);
  await openOptions(page);
  await button(page, "Share").click();
  await expect(page.getByText("Copied")).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByRole("link", { name: "Back to my game" })).toBeVisible();
  await says(page, "open only what you can prove");
  await shows(page, own);
});

test("single numbers clear a newcomer's board, with a record of its own", async ({ page }) => {
  await openOwnGame(page, { "single-steps": "true" });
  await cell(page, 5, 5).click();
  await says(page, "You won");
  await expect(result(page)).toContainText(/A new best time.*Single numbers done/);
});

test("under the strict rule an unproved click loses", async ({ page }) => {
  await openOwnGame(page, { size: "30x16n99", strict: "true" });
  await cell(page, 1, 1).click();
  await says(page, "opened");
  await cell(page, 30, 16).click();
  await says(page, "Game over");
  await expect(result(page)).toContainText(/3BV solved \d+ Estimated time/);
});

test("the daily board is a puzzle at the weekend", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-09T12:00");
  await page.goto("#/minesweeper/daily");
  await says(page, "open only what you can prove");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("a puzzle that could not be made is forgotten with its rules", async ({ page }) => {
    await page.route(/solver/, (route) => route.abort());
    await openOwnGame(page, { mode: "Classic" });
    await openOptions(page);
    await page.getByRole("radio", { name: "Puzzles" }).check();
    await expect(page.locator(".stranded")).toBeVisible();
    await page.getByRole("radio", { name: "Classic" }).check();
    await page.keyboard.press("Escape");
    await cell(page, 5, 5).click();
    await says(page, /cells opened|You won/);
    await expect(page.locator(".loading, .setback")).toHaveCount(0);
  });
});
