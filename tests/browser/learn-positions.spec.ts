// Practice and Analyse.
import { expect, PHONE, test } from "./fixtures";
import { button, cell, openOwnGame, picture, says, shows } from "./minesweeper-board";

const lesson = (page) => page.getByRole("region", { name: "Explanation" });

async function analyse(page, text: string, mines = "") {
  await page.getByLabel("Position as text").fill(text);
  await page.getByLabel("Mines in all").fill(mines);
  await button(page, "Analyse").click();
}

test("practice poses each kind, explains it, and leaves the game alone", async ({ page }) => {
  await openOwnGame(page);
  await cell(page, 5, 5).click();
  await says(page, /opened|You won/);
  const own = await picture(page);
  await button(page, /, Option/).click();
  await page.getByRole("link", { name: "Practice" }).click();
  for (const kind of ["1-2-2-1", "Several numbers", "Mine count", "One number"]) {
    await page.getByRole("radio", { name: kind }).check();
    await says(page, "Find a");
    await button(page, "Show me").click();
    await expect(lesson(page)).toContainText(kind);
    await expect(page.getByRole("gridcell", { name: "certainly" }).first()).toBeVisible();
  }
  await button(page, "Next position").click();
  await says(page, "Find a");
  await page.getByRole("link", { name: "Back to my game" }).click();
  await shows(page, own);
});

test("practice judges answers as Analyse does", async ({ page, context }) => {
  const helper = await context.newPage();
  await helper.goto("#/minesweeper/analyse");
  await button(helper, "Show the odds").click();
  await page.goto("#/minesweeper/practice");
  for (const [index, right] of [true, false].entries()) {
    await says(page, "Find a");
    const wanted = (await page.getByRole("status").textContent()).includes("safe")
      ? "safe"
      : "mine";
    const position = await picture(page);
    await analyse(helper, position, "13");
    await expect
      .poll(async () => (await picture(helper)).replace(/covered[^./F]*?(%|safe|mine)/g, "."))
      .toBe(position);
    await button(helper, "Show the odds").dblclick();
    const is = `[aria-label$="${wanted}"]`;
    const isNot = `[aria-label*="covered,"]:not(${is})`;
    const name = await helper
      .locator(right ? is : isNot)
      .first()
      .getAttribute("aria-label");
    await page.locator(`[aria-label^="${name.split(":")[0]}:"]`).click();
    await says(page, right ? "Right!" : "Not quite.");
    await expect(page.getByText(`1 of ${index + 1} right`)).toBeVisible();
    while (await button(page, "Next step").isVisible()) await button(page, "Next step").click();
    await button(page, "Next position").click();
  }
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
  await button(page, "Show the odds").click();
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/certainly safe/);
  await expect(cell(page, 3, 2)).toHaveAccessibleName(/certainly a mine/);
});

test("the odds never round to 0 or 100", async ({ page }) => {
  await page.goto("#/minesweeper/analyse");
  await button(page, "Show the odds").click();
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
