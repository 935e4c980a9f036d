import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, cell, openOptions, openOwnGame, picture, says, shows } from "./minesweeper-board";
import { asEvf, drop, PAUSED_GAME } from "./replay-files";

const REPLAY = readFileSync("tests/minesweeper/won.rawvf", "utf8");
const MBF = Buffer.from([4, 4, 0, 2, 0, 2, 2, 2]);

async function pick(page, name: string, buffer: Buffer) {
  await button(page, /, Option/).click();
  await page.getByLabel("Open board or replay").setInputFiles({ name, buffer, mimeType: "" });
}

async function begunGame(page) {
  await openOwnGame(page, { size: "16x16n40" });
  await cell(page, 8, 8).click();
  await says(page, "cells opened");
  return picture(page);
}

test("a shared link is masked, opens at the start cell and spares the own game", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const own = await begunGame(page);
  await openOptions(page);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByText("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#\/minesweeper\/16x16:7,7,m[0-9a-f]{64}$/);
  await page.goto(link);
  await expect(page.getByRole("link", { name: "Back to my game" })).toBeVisible();
  await shows(page, own);
  await page.getByRole("gridcell", { name: "covered" }).first().click({ button: "right" });
  await shows(page, /F/);
  await page.getByRole("link", { name: "Back to my game" }).click();
  await shows(page, own);
});

test("a bad link or file names its cause and leaves the game alone", async ({ page }) => {
  const own = await begunGame(page);
  const alert = page.getByRole("alert");
  for (const [id, cause] of [
    ["4x4:0,0,u8000", "The start cell is a mine"],
    ["9x9n10#12345", "random seed"],
    ["9x9:r10,u,0123abcd", "Click a cell in that program first"],
  ]) {
    await page.goto(`#/minesweeper/${id}`);
    await expect(alert).toContainText(cause);
    await shows(page, own);
  }
  for (const [name, buffer, cause] of [
    ["cut.mbf", MBF.subarray(0, 6), "ends in the middle"],
    ["notes.txt", Buffer.from("milk"), "neither a board"],
  ] as const) {
    await pick(page, name, buffer);
    await expect(alert).toContainText(new RegExp(`“${name}”.*${cause}`));
  }
  await pick(page, "huge.rawvf", Buffer.alloc((20 << 20) + 1));
  await expect(alert).toContainText("larger than 20 MB");
  await shows(page, own);
});

test("an MBF board opens by drop and is saved as it came", async ({ page }) => {
  await openOwnGame(page);
  await drop(page, "Board.MBF", MBF);
  await shows(page, "..../..../..../....");
  await cell(page, 1, 1).click();
  await shows(page, "0000/1211/..../....");
  await button(page, /, Option/).click();
  const download = page.waitForEvent("download");
  await button(page, "Save as MBF").click();
  expect(readFileSync(await (await download).path())).toEqual(MBF);
});

test("a replay opens with its time and 3BV, also when saved as UTF-16", async ({ page }) => {
  await openOwnGame(page);
  await pick(page, "won.rawvf", Buffer.from(`\ufeff${REPLAY}`, "utf16le"));
  await expect(page.locator("main")).toContainText(/3\.25\ss 3BV 7/);
});

test.describe("binary replays", () => {
  test.use({ expectedErrors: /panicked|unreachable/ });

  test("a refused or crashing file is told by name, and the next one opens", async ({ page }) => {
    await page.goto("#/minesweeper/learn");
    const field = page.getByLabel("Open board or replay");
    const evf = asEvf(PAUSED_GAME);
    // A Beginner game whose first mine is far off the board, which the reader does not check.
    const crashing = Buffer.from([0, 0, 0, 0, 0, 3, ...Array(40).fill(200)]);
    for (const [name, buffer, cause] of [
      ["<b>cut.evf", evf.subarray(0, 30), "not a replay in the EVF format"],
      ["crash.avf", crashing, "The AVF reader broke down"],
    ] as const) {
      await field.setInputFiles({ name, buffer, mimeType: "" });
      await expect(page.getByRole("alert")).toContainText(new RegExp(`“${name}”.*${cause}`));
    }
    await drop(page, "My best.EVF", evf);
    await says(page, /at 11\.70\ss.*You won/);
    await page.getByRole("link", { name: "Learn" }).first().click();
    await expect(field).toBeAttached();
  });
});
