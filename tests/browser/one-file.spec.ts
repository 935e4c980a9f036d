// denkpause.html, opened from a disk.
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  beginMinesweeper,
  board,
  finishHangman,
  finishMinesweeper,
  makeAMoveInEachGame,
} from "./any-game";
import { launchFirefox } from "./firefox";
import { test as base, expect } from "./fixtures";
import { FIREFOX } from "./programs";
import { ONE_FILE } from "./releases";
import { saved } from "./saved";

const WORKBOOK = join(import.meta.dirname, "../word_lists/files/lesson.xlsx");
const POINTED_AT = '[role=gridcell][aria-label*="circled"]';

const test = base.extend({
  // The address of a copy that lies alone, under the kind of name that a download gets.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  file: async ({}, use, testInfo) => {
    const copy = testInfo.outputPath("Spiele für 5b (1).html");
    copyFileSync(ONE_FILE, copy);
    await use(pathToFileURL(copy).href);
  },
});

test.use({ offline: true });

test("it has at most 3 MB", () => {
  const { size } = statSync(ONE_FILE);
  console.log(`denkpause.html: ${(size / 1e6).toFixed(2)} MB`);
  expect(size).toBeLessThanOrEqual(3e6);
});

test("it plays each game and keeps it, and asks for nothing else", async ({ page, file }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await makeAMoveInEachGame(page, file);
  await page.goto(`${file}#/minesweeper`);
  await expect.poll(() => board(page)).toHaveLength(81);
  const before = await board(page);
  expect(before.some((label) => !label.includes("covered"))).toBe(true);
  await saved(page);
  await page.reload();
  await expect.poll(() => board(page)).toEqual(before);
  expect(requested.filter((url) => !url.startsWith(file) && !/^(blob|data):/.test(url))).toEqual(
    [],
  );
});

test("it gives hints and reads word files", async ({ page, file }) => {
  await beginMinesweeper(page, file);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(POINTED_AT).first()).toBeVisible();
  await page.goto(`${file}#/hangman/lists`);
  await page.locator("input[type=file]").setInputFiles(WORKBOOK);
  await expect(page.getByRole("button", { name: "Save and share" })).toBeVisible();
});

test("it offers no link that other devices could not open", async ({ page, file }) => {
  const linking = page.getByRole("button", { name: /^Share|link|QR/i });
  await finishMinesweeper(page, `${file}#/minesweeper`);
  await expect(page.getByRole("button", { name: "Again", exact: true })).toBeVisible();
  await expect(linking).toHaveCount(0);
  await page.goto(`${file}#/hangman/two-players`);
  await expect(page.getByLabel("Secret word")).toBeVisible();
  await expect(linking).toHaveCount(0);
  await page.goto(`${file}#/hangman/lists`);
  await page.locator("input[type=file]").setInputFiles(WORKBOOK);
  await page.getByRole("button", { name: "Save and share" }).click();
  await expect(page.getByText("cannot make links")).toBeVisible();
  await expect(linking).toHaveCount(0);

  await finishHangman(page, file, "#/hangman/daily");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject();
  });
  await linking.click();
  const shared = page.getByRole("dialog").getByRole("textbox");
  await expect(shared).toHaveValue(/^Denkpause/);
  await expect(shared).not.toHaveValue(/file:|#\//);
});

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await file.path(), "utf8");
}

test("it carries its licences", async ({ page, file }) => {
  await page.goto(file);
  const notices = await download(page, page.getByRole("button", { name: "Licences" }));
  expect(notices).toMatch(/leptos .*Permission is hereby granted/s);
});

test("the hosted site offers it", async ({ page, context }) => {
  await context.setOffline(false);
  await page.goto("");
  const file = await download(page, page.getByRole("link", { name: "as one file" }));
  expect(file === readFileSync(ONE_FILE, "utf8")).toBe(true);
});

test.describe("its policy", () => {
  test.use({ expectedErrors: /Content Security Policy/, offline: false });

  test("stops foreign scripts, and all requests", async ({ page, file, site }) => {
    await page.goto(file);
    const outcomes = await page.evaluate(async (address) => {
      const script = document.createElement("script");
      script.textContent = "window.intruder = true";
      document.body.append(script);
      const [{ status }] = await Promise.allSettled([fetch(address, { mode: "no-cors" })]);
      return ["intruder" in window, status];
    }, site.url);
    expect(outcomes).toEqual([false, "rejected"]);
  });
});

test("it does all that in Firefox too", async ({ file }) => {
  test.skip(!FIREFOX, "Firefox is not installed");
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const open = (route) => page.evaluate((route) => location.assign(route), route);
    const status = () => page.$eval("[role=status]", (line) => line.textContent);
    const covered = async () => (await page.$$('[role=gridcell][aria-label*="covered"]')).length;

    await page.goto(`${file}#/minesweeper`);
    await expect.poll(covered).toBe(81);
    await page.click("[role=gridcell]");
    await expect.poll(covered).toBeLessThan(81);
    const left = await covered();
    await page.keyboard.press("h");
    await page.waitForSelector(POINTED_AT);
    await open("#/hangman");
    await page.waitForSelector("::-p-text(10 lives)");
    await page.keyboard.type("qzxjvkwybfgpmhdculnsrtoiae");
    await expect.poll(status).toMatch(/You won|Game over/);
    await open("#/simon");
    await page.locator("button::-p-text(Start)").click();
    await expect.poll(status).toContain("Your turn");
    await open("#/hangman/lists");
    await (await page.waitForSelector("input[type=file]")).uploadFile(WORKBOOK);
    await page.waitForSelector("::-p-text(Save and share)");
    await open("#/minesweeper");
    await page.reload();
    await expect.poll(covered).toBe(left);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
