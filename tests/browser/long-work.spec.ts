// Long work says that it is going on, and a second press does not start it again.
import { finishHangman, multiplyResults } from "./any-game";
import { exportBackup } from "./device";
import { expect, test } from "./fixtures";
import { button, expectAccessible, reload } from "./hangman-helpers";
import { madeUpRows, openLists, textFile } from "./lists-teacher";
import { openBoard } from "./minesweeper-board";
import { drop, PAUSED_GAME } from "./replay-files";

const READER = /reader/;

const banner = (page) => page.locator(".busy");
const announced = (page) => page.locator(".notices > p[aria-live]");

// Keeps the page waiting for `files` until the returned function is called.
async function holdBack(page, files) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

async function expectBusy(page, text) {
  await expect(banner(page)).toHaveText(text);
  await expect(banner(page)).toHaveCSS("opacity", "1");
  await expect(banner(page)).toBeInViewport({ ratio: 1 });
  await expect(announced(page)).toHaveText(text);
}

// For work that cannot be held back: `text` must be shown and announced in a frame of its own.
async function expectPainted(page, text, action) {
  await expect(banner(page)).toHaveCount(0);
  await page.evaluate((text) => {
    window.wasPainted = false;
    const says = (selector) => document.querySelector(selector)?.textContent.trim() === text;
    const look = () => {
      if (says(".busy") && says(".notices > p[aria-live]")) window.wasPainted = true;
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, text);
  await action();
  await expect.poll(() => page.evaluate(() => wasPainted), { message: text }).toBe(true);
  await expect(banner(page)).toHaveCount(0);
}

const pressTwice = (locator) =>
  locator.evaluate((button) => {
    button.click();
    button.click();
  });

// Counts as the page starts them, since Playwright hears of a download only later.
async function countDownloads(page) {
  await page.evaluate(() => {
    window.downloads = 0;
    const { click } = HTMLAnchorElement.prototype;
    HTMLAnchorElement.prototype.click = function () {
      downloads++;
      click.call(this);
    };
  });
  return () => page.evaluate(() => downloads);
}

test("a word file says that it is read, and is saved once", async ({ page }) => {
  const release = await holdBack(page, READER);
  const teacher = await openLists(page);
  await teacher.choose(textFile("Viele.txt", madeUpRows(5000).join("\n")));
  await expectBusy(page, "Reading …");
  release();
  await expect(teacher.status).toHaveText("5000 words found.");
  await expectPainted(page, "Saving the list …", () => pressTwice(button(page, "Save and share")));
  await expect(button(page, "Download CSV")).toBeVisible();
  await teacher.allLists();
  await expect(page.getByRole("listitem")).toHaveText(["Viele 5000 words"]);
});

test("a list's page tells of its link, its files, a chat and edits", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.add("Tiere", "Hund");
  await expect(button(page, "Copy link")).toBeEnabled();
  const releaseReader = await holdBack(page, READER);
  await reload(page);
  await expectBusy(page, "Making the link …");
  releaseReader();
  await expect(button(page, "Copy link")).toBeEnabled();

  const downloads = await countDownloads(page);
  await expectPainted(page, "Making the file …", () => pressTwice(button(page, "Download CSV")));
  expect(await downloads()).toBe(1);

  const releaseOneFile = await holdBack(page, /denkpause\.html/);
  await button(page, "Save for Moodle (SCORM)").click();
  await expectBusy(page, "Making the file …");
  await button(page, "Save as a web page").click();
  const download = page.waitForEvent("download");
  releaseOneFile();
  expect((await download).suggestedFilename()).toBe("Tiere (SCORM).zip");
  await expect(banner(page)).toHaveCount(0);
  expect(await downloads()).toBe(2);

  const chat = page.getByLabel("or a whole chat");
  await expectPainted(page, "Reading the links …", () => chat.fill("Hallo!"));
  await expect(teacher.status).toHaveText("Links for this list: 0.");

  await button(page, "Edit").click();
  await expectPainted(page, "Saving the list …", () => button(page, "Save").click());
  await expect(button(page, "Edit")).toBeVisible();
});

test("a secret word's link is awaited until the word changes", async ({ page }) => {
  const release = await holdBack(page, READER);
  await page.goto("#/hangman/two-players");
  await page.getByLabel("Secret word").fill("otter");
  await button(page, "Send a link").click();
  await expectBusy(page, "Making the link …");
  await page.getByLabel("Secret word").fill("badger");
  await expect(banner(page)).toHaveCount(0);
  await button(page, "Send a link").click();
  release();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
  await expect(banner(page)).toHaveCount(0);
});

test("a long history tells of sorting, its file and its backup", async ({ page }) => {
  await finishHangman(page);
  await multiplyResults(page, 2000);
  const buffer = await exportBackup(page);
  await expect(page.getByText("5 of 2001 games")).toBeVisible();
  await expectPainted(page, "Sorting …", () => button(page, "Misses").click());

  const downloads = await countDownloads(page);
  const exportAll = () => pressTwice(button(page, "Export everything"));
  await expectPainted(page, "Making the backup …", exportAll);
  expect(await downloads()).toBe(1);

  const release = await holdBack(page, READER);
  await button(page, "Save all as CSV").click();
  await expectBusy(page, "Making the file …");
  await button(page, "Save all as CSV").click();
  release();
  await expect(banner(page)).toHaveCount(0);
  expect(await downloads()).toBe(2);

  const file = { name: "a.backup", mimeType: "", buffer };
  const importAll = () => page.getByLabel("Import a backup").setInputFiles(file);
  await expectPainted(page, "Importing the backup …", importAll);
});

test("Minesweeper says that a file is opened, and that the solver is thinking", async ({
  page,
}) => {
  await openBoard(page);
  // A worker that takes long: its requests are passed on only when the test lets them.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => post.apply(this, message));
    };
  });
  const answer = () => page.evaluate(() => held.shift()());
  await button(page, "Hint").click();
  await expectBusy(page, "Thinking …");
  await answer();
  await expect(page.getByRole("region", { name: "Explanation" })).toBeVisible();
  await expect(banner(page)).toHaveCount(0);

  await drop(page, "game.rawvf", PAUSED_GAME);
  await expectBusy(page, "Opening the file …");
  await answer();
  await expect(page.getByRole("slider")).toBeVisible();
  await expectBusy(page, "Thinking …");
  await page.goBack();
  await expect(banner(page)).toHaveCount(0);
});

test("the records say that they are read", async ({ page }) => {
  await finishHangman(page);
  // As another tab's long write would, this transaction keeps the page's reads waiting.
  await page.evaluate(async () => {
    const opening = indexedDB.open("denkpause");
    await new Promise((done) => Object.assign(opening, { onsuccess: done }));
    const table = opening.result.transaction("kept", "readwrite").objectStore("kept");
    window.isHeld = true;
    const hold = () => isHeld && Object.assign(table.count(), { onsuccess: hold });
    hold();
  });
  await page.goto("#/records");
  await expectBusy(page, "Reading your games …");
  await expectAccessible(page);
  await page.evaluate(() => {
    window.isHeld = false;
  });
  await expect(page.locator(".panel.hangman")).toBeVisible();
  await expect(banner(page)).toHaveCount(0);
});
