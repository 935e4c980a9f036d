import { gzipSync } from "node:zlib";
import { keysUnder } from "./any-game";
import { expect, test } from "./fixtures";
import {
  button,
  cell,
  openBoard,
  openOwnGame,
  picture,
  START,
  says,
  shows,
} from "./minesweeper-board";
import { saved } from "./saved";

const COVERED = /^[./]+$/;

async function typeMove(page, column, row, action = "") {
  await page.getByRole("textbox", { name: "Column" }).fill(String(column));
  await page.getByRole("textbox", { name: "Row" }).fill(String(row));
  await page.getByRole("textbox", { name: "Action" }).fill(action);
  await page.keyboard.press("Enter");
}

test("a first visit shows 9×9 without the worker, and waits for it with a way out", async ({
  page,
  context,
}) => {
  let release: (value?: unknown) => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/solver.*", (route) => held.then(() => route.continue()).catch(() => {}));
  await openOwnGame(page);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await cell(page, 5, 5).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await cell(page, 1, 1).click({ button: "right" });
  await button(page, "Cancel").click();
  await says(page, "stopped");
  await shows(page, COVERED);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  release();
  await cell(page, 2, 2).click();
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/empty/);
});

test("a game survives a reload, and a new one offers the way back", async ({ page }) => {
  await openOwnGame(page, { size: "30x16n99" });
  await cell(page, 30, 16).click({ button: "right" });
  await cell(page, 5, 5).click();
  await says(page, /\d+ cells opened/);
  const played = await picture(page);
  expect(played).toMatch(/F$/);
  await saved(page);
  await page.reload();
  await shows(page, played);
  await expect(page.getByText("Mines left: 98")).toBeVisible();
  await button(page, "New game").click();
  await shows(page, COVERED);
  await button(page, "Back to that game").click();
  await shows(page, played);
});

test("a loss shows why, can be undone, and the win then shows its figures", async ({ page }) => {
  await openBoard(page);
  await cell(page, 2, 3).click({ button: "right" });
  await cell(page, 1, 3).click();
  await says(page, "Game over. You opened a mine in column 1, row 3.");
  await shows(page, "0000/1211/!X*./....");
  await button(page, "Undo").click();
  await cell(page, 2, 3).click({ button: "right" });
  for (const [column, row] of [
    [2, 3],
    [4, 3],
    [1, 4],
    [2, 4],
    [3, 4],
    [4, 4],
  ]) {
    await cell(page, column, row).click();
  }
  await says(page, "You won");
  const card = page.getByRole("region", { name: "Result" });
  await expect(card).toContainText(/Time [\d.]+\ss 3BV 7 3BV\/s [\d.]+ Clicks 10 Efficiency 70%/);
  await button(page, "Again").click();
  await shows(page, START);
});

test("custom sizes are checked, and a known board stays assisted", async ({ page }) => {
  await openOwnGame(page);
  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Classic" }).check();
  await page.getByRole("radio", { name: "Custom" }).check();
  for (const [field, value, message] of [
    ["Width", "256", "width must be a whole number from 4 to 255"],
    ["Width", "4", ""],
    ["Height", "4", "mines must be a whole number from 1 to 7"],
    ["Mines", "7", ""],
  ]) {
    await page.getByRole("textbox", { name: field }).fill(value);
    if (message) {
      await button(page, "Start").click();
      await expect(page.getByRole("dialog").getByRole("alert")).toContainText(message);
    }
  }
  await button(page, "Start").click();
  await cell(page, 2, 2).click();
  await says(page, "You won");
  const card = page.getByRole("region", { name: "Result" });
  await expect(card).toContainText(/4×4, 7 mines · Classic$/);
  await button(page, "Same board again").click();
  await expect(card).toContainText("Assisted");
  await saved(page);
  expect(await keysUnder(page, "result/")).toHaveLength(1);
  await page.reload();
  await expect(card).toContainText("Assisted");
});

test("when no board is found, the page offers fewer mines or Classic", async ({
  page,
  context,
}) => {
  // A real search takes seconds to give up. These bytes are `Err(TooDense)`.
  const answer = "() => postMessage(new Uint8Array([1, 1]))";
  // A worker's first message is its wasm.
  const body = gzipSync(`onmessage = () => { onmessage = ${answer} }`);
  await context.route("**/solver.js.bin", (route) => route.fulfill({ body }));
  await openOwnGame(page);
  await cell(page, 1, 1).click();
  await says(page, "No board with this many mines");
  await button(page, "Fewer mines (8)").click();
  await cell(page, 1, 1).click();
  await button(page, "Play Classic").click();
  await expect(page.getByText("Mines left: 8")).toBeVisible();
  await cell(page, 1, 1).click();
  await shows(page, /^0/);
});

test("Seminar rules: typed moves are checked, and each end is reached", async ({ page }) => {
  await openOwnGame(page, { mode: "Seminar" });
  await typeMove(page, 8, 1);
  await says(page, "The column must be a whole number from 1 to 7");
  await expect(page.getByRole("textbox", { name: "Row" })).toHaveValue("");
  await expect(page.getByRole("textbox", { name: "Column" })).toBeFocused();
  await typeMove(page, 1, 1, "q");
  await says(page, "The action must be");
  await shows(page, COVERED);
  await typeMove(page, "", "X");
  await says(page, "Game over. You gave up.");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  await expect(button(page, "Share")).toHaveCount(0);
  const places = (symbol: string, board: string) =>
    [...board].flatMap((seen, at) => (seen === symbol ? [[(at % 8) + 1, (at >> 3) + 1]] : []));
  const revealed = await picture(page);
  const [mines, safe] = [places("*", revealed), places(".", revealed)];
  expect(mines).toHaveLength(5);

  await button(page, "Same board again").click();
  await typeMove(page, safe[0][0], safe[0][1], "b");
  await says(page, /Game over. You marked/);
  await button(page, "Same board again").click();
  await typeMove(page, mines[0][0], mines[0][1]);
  await says(page, /Game over. You opened a mine/);
  await button(page, "Same board again").click();
  await typeMove(page, mines[0][0], mines[0][1], "B");
  await cell(page, mines[0][0], mines[0][1]).click();
  await says(page, /Game over. You opened a mine/);
  await button(page, "Undo").click();
  await shows(page, /M/);
  for (const [column, row] of safe) await cell(page, column, row).dispatchEvent("click");
  await says(page, "You won");
});

test("a typed mark takes a flag off again", async ({ page }) => {
  await openOwnGame(page, { typing: "true" });
  await typeMove(page, 1, 1, "b");
  await shows(page, /^F/);
  await typeMove(page, 1, 1, "b");
  await shows(page, COVERED);
});

test("a new game from the options ends a review, and flag mode", async ({ page }) => {
  await openOwnGame(page, { mode: "Seminar" });
  await typeMove(page, "x", "");
  await button(page, "Flag mode").click();
  await button(page, "Again").click();
  await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "false");
  await typeMove(page, "x", "");
  await button(page, "Review").click();
  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Classic" }).check();
  await button(page, "Close").click();
  await says(page, "The first one is safe");
});

test("in forced colours the Console theme's mines and numbers take the text colour", async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.addInitScript(() => localStorage.setItem("denkpause.1.theme", "console"));
  await openBoard(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "console");
  await cell(page, 1, 3).click();
  const ink = await page.getByRole("status").evaluate((line) => getComputedStyle(line).color);
  for (const shown of [cell(page, 3, 3), cell(page, 1, 2)]) {
    await expect(shown).toHaveCSS("color", ink);
  }
});

test("a pause covers the board, and neither it nor a hidden tab counts", async ({ page }) => {
  await page.clock.install();
  await openBoard(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  const timer = page.getByRole("timer");
  await cell(page, 2, 3).click();
  await page.clock.runFor(3100);
  await expect(timer).toHaveText("0:03");
  await button(page, "Pause").click();
  await expect(cell(page, 1, 1)).toBeHidden();
  await page.clock.runFor(5000);
  await button(page, "Resume").last().click();
  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await page.clock.runFor(2000);
  }
  await expect(timer).toHaveText("0:05");
  await saved(page);
  await page.reload();
  await expect(timer).toHaveText("0:05");
});

test("the daily board is the same for everyone, and its win starts a streak", async ({ page }) => {
  const mines = BigInt("0x0010400848100281004000004430911404140032008110500180c10141000210");
  const layout = mines.toString(2).padStart(256, "0");
  await page.clock.setFixedTime("2027-01-01T12:00:00");
  await page.goto("#/minesweeper/daily");
  await expect(cell(page, 1, 11)).toHaveAccessibleName(/empty/);
  await page.getByRole("gridcell").evaluateAll((cells: HTMLElement[], layout) => {
    for (const [index, cell] of cells.entries()) if (layout[index] === "0") cell.click();
  }, layout);
  await says(page, "You won");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  const won = await picture(page);
  await saved(page);
  const [result] = await keysUnder(page, "result/");

  await page.clock.setFixedTime("2027-01-02T00:00:01");
  await page.reload();
  await says(page, "Open every cell");
  await page.goto(`#/minesweeper/replay/${result.split("/")[2]}`);
  await expect(page.getByRole("gridcell")).toHaveCount(won.replaceAll("/", "").length);
});
