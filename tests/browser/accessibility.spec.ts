import { violations } from "./axe";
import { expect, test } from "./fixtures";
import { chooseAsAnotherTab } from "./menu";
import { cell, openBoard } from "./minesweeper-board";
import { JOURNEYS } from "./screens";

test.use({ viewport: { width: 320, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

const sidewaysOverflow = (page, fontSize) =>
  page.locator("html").evaluate((html, fontSize) => {
    html.style.fontSize = fontSize;
    const boxes = [html, ...document.querySelectorAll("main, .side, dialog[open], .dialog-body")];
    const overflow = Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
    html.style.fontSize = "";
    return overflow;
  }, fontSize);

for (const [name, journey] of Object.entries(JOURNEYS)) {
  test(`${name}: each screen passes axe in each theme, stands still and fits`, async ({ page }) => {
    test.slow();
    await journey(page, async (screen) => {
      for (const theme of ["console", "dark", "light"]) {
        await chooseAsAnotherTab(page, "theme", theme);
        await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
        await expect(page.locator(".loading")).toHaveCount(0);
        expect.soft(await violations(page), `${screen}, ${theme}`).toEqual([]);
        expect.soft(await sidewaysOverflow(page, ""), `${screen}, ${theme}`).toBe(0);
      }
      expect.soft(await sidewaysOverflow(page, "200%"), `${screen}, doubled text`).toBe(0);
      expect.soft(await page.evaluate(() => document.getAnimations().length), screen).toBe(0);
    });
  });
}

test("a dialog takes the focus and gives it to the game", async ({ page }) => {
  for (const game of ["minesweeper", "simon", "hangman"]) {
    await page.goto(`#/${game}`);
    const options = page.locator(`.page.${game}`).getByRole("button", { name: "Options" });
    await options.press("Enter");
    await expect(page.locator("dialog[open] :focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(page.locator(".surface :focus")).toHaveCount(1);
  }
});

test("under forced colours, states that differ still look different", async ({ page }) => {
  // Each picture leaves out the edge, where a neighbour or a fraction of a pixel could differ.
  const look = async (element) => {
    await element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await element.boundingBox();
    const clip = { x: x + 6, y: y + 6, width: width - 12, height: height - 12 };
    return (await page.screenshot({ clip })).toString("base64");
  };
  const expectChange = async (element, action) => {
    const before = await look(element);
    await action();
    await expect.poll(() => look(element)).not.toBe(before);
  };
  await page.emulateMedia({ forcedColors: "active" });
  await openBoard(page, "..../..../*.../*.*.", "");
  await expectChange(cell(page, 3, 1), () => cell(page, 1, 1).dispatchEvent("click"));
  await page.getByRole("button", { name: "Flag mode" }).dispatchEvent("click");
  await expectChange(cell(page, 1, 3), () => cell(page, 1, 3).dispatchEvent("click"));
  await page.goto("#/hangman");
  await expectChange(page.getByRole("button", { name: /^Q\b/ }), () => page.keyboard.press("q"));
  await page.goto("#/simon");
  const pad = (name) => look(page.getByRole("button", { name, exact: true }));
  expect(await pad("Red")).not.toBe(await pad("Green"));
});
