import { expect, PHONE, test } from "./fixtures";
import { chooseAsAnotherTab } from "./menu";
import {
  button,
  cell,
  centre,
  openBoard,
  openOwnGame,
  START,
  says,
  shows,
} from "./minesweeper-board";

const RIGHT = { button: "right" } as const;

test("the left button previews, follows the pointer and opens on release", async ({ page }) => {
  await openBoard(page);
  await cell(page, 1, 3).hover();
  await page.mouse.down();
  await expect(cell(page, 1, 3)).toHaveAttribute("data-pressed");
  await page.mouse.move(2, 20);
  await expect(page.locator("[data-pressed]")).toHaveCount(0);
  await page.mouse.up();
  await cell(page, 1, 3).hover();
  await page.mouse.down();
  await cell(page, 2, 3).hover();
  await expect(cell(page, 2, 3)).toHaveAttribute("data-pressed");
  await shows(page, START);
  await page.mouse.up();
  await shows(page, "0000/1211/.2../....");
});

test("the right button flags on press, and there are three ways to chord", async ({ page }) => {
  await openBoard(page);
  await cell(page, 1, 2).click();
  await shows(page, START);
  await cell(page, 1, 3).hover();
  await page.mouse.down(RIGHT);
  await shows(page, "0000/1211/F.../....");
  await cell(page, 1, 2).hover();
  await page.mouse.down();
  await expect(cell(page, 2, 3)).toHaveAttribute("data-pressed");
  await page.mouse.up();
  await page.mouse.up(RIGHT);
  await shows(page, "0000/1211/F2../....");
  await cell(page, 3, 3).click(RIGHT);
  await cell(page, 4, 2).click({ button: "middle" });
  await shows(page, "0000/1211/F2F1/....");
  await cell(page, 2, 3).click();
  await shows(page, "0000/1211/F2F1/121.");
});

test("a lone click acts, a real one acts once, and question marks are optional", async ({
  page,
}) => {
  await openBoard(page);
  await cell(page, 2, 3).dispatchEvent("click");
  await button(page, /, Option/).click();
  await page.getByLabel("Question marks").check();
  await button(page, "Close").click();
  await button(page, "Flag mode").dispatchEvent("click");
  await cell(page, 1, 3).click();
  await shows(page, "0000/1211/F2../....");
  await cell(page, 1, 3).dispatchEvent("click");
  await shows(page, "0000/1211/?2../....");
});

test("a game is won by keyboard and accessible names alone", async ({ page }) => {
  await openBoard(page);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const focused = page.locator(":focus");
  await button(page, "Menu").focus();
  while ((await focused.getAttribute("role")) !== "gridcell") await press("Tab");
  await expect(page.locator("[role=grid] [tabindex]")).toHaveCount(1);
  await press("ArrowDown n");
  await expect(page.getByText("Right: 2. Below: covered. Below right: covered.")).toBeAttached();
  await press("ArrowDown f");
  await expect(focused).toHaveAccessibleName("Column 1, row 3: flagged");
  await press("ArrowUp c");
  await says(page, "1 cell opened. 5 to go.");
  await press("u");
  await shows(page, "0000/1211/F.../....");
  await press("p");
  await expect(focused).toHaveAccessibleName("Resume");
  await press("p");
  await expect(focused).toHaveAccessibleName("Column 1, row 2: 1");
  await press("Enter End ArrowDown Space ArrowLeft F ArrowLeft Enter");
  await says(page, "3 cells opened");
  await press("Control+End Enter");
  await says(page, "You won");
  await press("r");
  await shows(page, START);
  await expect(focused).toHaveAccessibleName("Column 1, row 1: empty");
});

test("the cursor stays on the first click, and is back after a paused game", async ({ page }) => {
  await openOwnGame(page, { size: "30x16n99" });
  await cell(page, 1, 1).press("f");
  for (const key of ["Control+End", "Enter"]) await page.keyboard.press(key);
  await says(page, "cells opened");
  await expect(cell(page, 30, 16)).toBeFocused();
  await page.keyboard.press("p");
  await expect(page.locator(":focus")).toHaveAccessibleName("Resume");
  await page.keyboard.press("r");
  await expect(cell(page, 30, 16)).toBeFocused();
});

test("a right button that is released off the board opens no menu", async ({ page }) => {
  await openBoard(page);
  // Windows asks for the menu after the release.
  const opensMenu = () =>
    page.locator("h1").evaluate((title) => {
      const init = { button: 2, bubbles: true, cancelable: true };
      title.dispatchEvent(new MouseEvent("mouseup", init));
      return title.dispatchEvent(new MouseEvent("contextmenu", init));
    });
  await cell(page, 1, 3).hover();
  await page.mouse.down(RIGHT);
  expect([await opensMenu(), await opensMenu()]).toEqual([false, true]);
});

test("shortcuts work wherever the focus is, and on a Russian keyboard", async ({ page }) => {
  await openBoard(page);
  const press = (key, code) =>
    page.locator(":focus").dispatchEvent("keydown", { key, code, bubbles: true });
  await cell(page, 1, 3).click({ button: "right" });
  await press("а", "KeyF");
  await shows(page, START);
  await button(page, "Menu").focus();
  await press("з", "KeyP");
  await says(page, "Paused");
});

const signs = (page) => page.locator(".board-signs i:visible");

test("the usual boards show whole, and one that pans shows where it goes on", async ({ page }) => {
  await openOwnGame(page);
  for (const [level, width, height, sides] of [
    ["Intermediate", 360, 640, 0],
    ["Intermediate", 667, 375, 0],
    ["Expert", 820, 1180, 0],
    ["Expert", 1180, 820, 0],
    ["Expert", 360, 640, 1],
  ] as const) {
    await page.setViewportSize({ width, height });
    await button(page, /, Options/).click();
    await page.getByRole("radio", { name: level }).check();
    await button(page, "Close").click();
    await expect(signs(page)).toHaveCount(sides);
    const last = expect(page.getByRole("gridcell").last());
    await (sides ? last.not : last).toBeInViewport({ ratio: 0.9 });
  }
  await page.locator(".board-frame").evaluate((frame) => frame.scrollBy(0, 50));
  await expect(signs(page)).toHaveCount(2);
});

test("the zoom is remembered until it is reset", async ({ page }) => {
  await openOwnGame(page, { size: "16x16n40" });
  const size = async () => (await cell(page, 1, 1).boundingBox()).width;
  const fitted = await size();
  await cell(page, 1, 1).press("+");
  const zoomed = await size();
  expect(zoomed).toBeGreaterThan(fitted);
  await page.reload();
  await expect.poll(size).toBe(zoomed);
  await cell(page, 1, 1).press("0");
  await expect.poll(size).toBe(fitted);
});

test("a large board has only the cells in sight, and is whole to keys and readers", async ({
  page,
}) => {
  await openOwnGame(page, { size: "255x255n9000", mode: "Classic" });
  const grid = page.getByRole("grid");
  await expect(grid).toHaveAttribute("aria-rowcount", "255");
  await expect(grid).toHaveAttribute("aria-colcount", "255");
  await cell(page, 1, 1).press("f");
  await page.keyboard.press("Control+End");
  await expect(cell(page, 255, 255)).toBeFocused();
  await expect(cell(page, 255, 255)).toHaveAttribute("aria-colindex", "255");
  await expect(cell(page, 255, 255).locator("..")).toHaveAttribute("aria-rowindex", "255");
  expect(await page.locator("[role=gridcell]").count()).toBeLessThan(2500);

  await page.locator(".board-frame").evaluate((frame) => frame.scrollTo(24 * 100, 24 * 100));
  await expect(signs(page)).toHaveCount(4);
  await expect(grid).toBeFocused();
  await page.keyboard.press("Control+Home");
  await expect(cell(page, 1, 1)).toBeFocused();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/flagged/);
  await page.locator(".board-frame").evaluate((frame) => frame.scrollTo(24 * 100, 24 * 100));
  await cell(page, 110, 110).click();
  await expect(cell(page, 110, 110)).toHaveAccessibleName(/empty/);
});

test("a large board keeps its place and its odds, and pans to what is explained", async ({
  page,
}) => {
  // The small board, with columns of mines beside it and below.
  const rows = ["....*", "....*", "*.*.*", ...Array(57).fill("")];
  await openBoard(page, rows.map((row) => row + "*.".repeat(30).slice(row.length)).join("/"));
  const panAway = () =>
    page.locator(".board-frame").evaluate((frame) => frame.scrollTo(2000, 2000));
  await cell(page, 1, 1).press("o");
  await expect(page.locator("[data-note^=odds]").first()).toBeVisible();
  await panAway();
  await expect(cell(page, 59, 60)).toHaveAttribute("data-note", /^odds/);
  await page.keyboard.press("o");
  await expect(page.locator("[data-note]")).toHaveCount(0);
  await chooseAsAnotherTab(page, "language", "de");
  await expect(page.getByRole("gridcell", { name: "Spalte 59, Zeile 60" })).toBeInViewport();
  await chooseAsAnotherTab(page, "language", "en");

  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await expect(cell(page, 2, 2)).toBeInViewport();
  while (await button(page, "Next step").isVisible()) await button(page, "Next step").click();
  await panAway();
  await button(page, "Make the move").click();
  await expect(cell(page, 3, 2)).toBeInViewport();

  await panAway();
  await cell(page, 59, 60).click();
  await button(page, "Could I have known?").click();
  await expect(page.getByRole("gridcell", { name: "circled" }).first()).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function fingers(page) {
    const session = await page.context().newCDPSession(page);
    return (type: string, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type: `touch${type}`,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
  }

  test("a tap opens, a long press flags once, and the switch makes taps flag", async ({ page }) => {
    await openBoard(page);
    const touch = await fingers(page);
    await touch("Start", await centre(page, 1, 3));
    await shows(page, "0000/1211/F.../....");
    await cell(page, 1, 3).dispatchEvent("contextmenu");
    await page.waitForTimeout(700);
    await touch("End");
    await cell(page, 1, 2).tap();
    await cell(page, 4, 4).tap();
    await button(page, "Flag mode").tap();
    await cell(page, 3, 3).tap();
    await shows(page, "0000/1211/F2F./...1");
  });

  test("the length of a long press is adjustable, and its feedback clears the finger", async ({
    page,
  }) => {
    await page.clock.install();
    await openOwnGame(page, { "long-press": "800" });
    await page.clock.pauseAt(Date.now() + 600_000);
    const [touch, finger] = [await fingers(page), await centre(page, 5, 5)];
    await touch("Start", finger);
    await expect(cell(page, 5, 5)).toHaveAttribute("data-pressed");
    await page.clock.runFor(700);
    await expect(cell(page, 5, 5)).toHaveAccessibleName(/covered/);
    await page.clock.runFor(200);
    await expect(cell(page, 5, 5)).toHaveAccessibleName(/flagged/);
    const echo = await page.locator(".echo").boundingBox();
    expect(echo.y + echo.height).toBeLessThan(finger.y - 30);
  });

  test("Expert turns, pans and zooms, and none of that opens or flags", async ({ page }) => {
    await page.clock.install();
    await openOwnGame(page, { size: "30x16n99", mode: "Classic" });
    await page.clock.pauseAt(Date.now() + 600_000);
    await expect(page.getByRole("row")).toHaveCount(30);
    const size = async () => (await cell(page, 1, 1).boundingBox()).width;
    expect(await size()).toBe(21);
    const touch = await fingers(page);
    const at = (x: number, y: number) => ({ x, y });

    await touch("Start", at(150, 400));
    await touch("Start", at(150, 400), at(150, 20));
    await page.clock.runFor(1000);
    await touch("End");

    await touch("Start", at(150, 300), at(200, 300));
    for (const gap of [10, 20, 25]) await touch("Move", at(150 - gap, 300), at(200 + gap, 300));
    await page.clock.runFor(1000);
    await touch("End");
    await expect.poll(size).toBe(42);

    const top = async () => (await cell(page, 1, 1).boundingBox()).y;
    const before = await top();
    await touch("Start", at(150, 400));
    for (const y of [370, 340, 300]) await touch("Move", at(150, y));
    await page.clock.runFor(1000);
    await touch("End");
    await expect.poll(top).toBeLessThan(before - 50);
    await shows(page, /^[./]+$/);
  });

  test("under Seminar rules a long press on an open cell loses", async ({ page }) => {
    await openOwnGame(page, { mode: "Seminar", "seminar-typing": "false" });
    await expect(async () => {
      await page.keyboard.press("r");
      await cell(page, 1, 1).tap();
      expect(await page.getByRole("status").innerText()).toContain("opened.");
    }).toPass();
    await (await fingers(page))("Start", await centre(page, 1, 1));
    await says(page, "Game over. You marked column 1, row 1");
  });

  test("a long press that changes nothing gives no feedback", async ({ page }) => {
    await page.clock.install();
    await openBoard(page);
    await cell(page, 1, 3).tap();
    await expect(button(page, "Again")).toBeInViewport({ ratio: 1 });
    await page.clock.pauseAt(Date.now() + 600_000);
    await (await fingers(page))("Start", await centre(page, 4, 4));
    await page.clock.runFor(400);
    expect(await page.locator(".echo").count()).toBe(0);
  });

  test("a large linked board opens with its start cell in sight", async ({ page }) => {
    const empty = Array(39).fill(".".repeat(40));
    await openBoard(page, [...empty, `${".".repeat(38)}*.`].join("/"), "39,39,");
    await expect(cell(page, 40, 40)).toBeInViewport();
  });

  test("keys follow a turned board and keep the cursor in view", async ({ page }) => {
    await openOwnGame(page, { size: "30x16n99" });
    await cell(page, 1, 1).focus();
    for (const key of ["Control+End", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(cell(page, 15, 30)).toBeFocused();
    await expect(cell(page, 15, 30)).toBeInViewport({ ratio: 0.9 });
    await page.setViewportSize({ width: 740, height: 360 });
    await expect(cell(page, 30, 15)).toBeFocused();
  });
});
