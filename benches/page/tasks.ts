// Each step of what players and teachers do, once, with usual data and with far more.
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { finishEachGame, multiplyResults } from "../../tests/browser/any-game";
import { exportBackup } from "../../tests/browser/device";
import { test } from "../../tests/browser/fixtures";
import { madeUpRows, openLists, textFile } from "../../tests/browser/lists-teacher";
import { button, cell, gameId, openOwnGame } from "../../tests/browser/minesweeper-board";
import { saved } from "../../tests/browser/saved";
import { DOWNLOAD, time } from "../stopwatch";

const BOARD = "[role=gridcell]";

function stepsOf(page, size = "") {
  const step = (label, action, outcome) => time(page, label + size, action, outcome);
  const setRoute = (route) => location.assign(route);
  return {
    step,
    press: (label, name, outcome) => step(label, () => button(page, name).first().click(), outcome),
    open: (label, route, outcome) => step(label, () => page.evaluate(setRoute, route), outcome),
  };
}

// Whatever is opened next has to be read from the database, and its code loaded.
async function comeBack(page) {
  await saved(page);
  await page.goto("#/");
  await page.reload();
  await page.locator(".daily").first().waitFor();
}

function docx(rows: string[]) {
  const cell = (text) => `<w:tc><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:tc>`;
  const table = rows.map((row) => `<w:tr>${row.split(";").map(cell).join("")}</w:tr>`).join("");
  const xml = `<w:document><w:body><w:tbl>${table}</w:tbl></w:body></w:document>`;
  return zipSync({ "word/document.xml": strToU8(xml) });
}

test("opening each page for the first time", async ({ page }) => {
  const { open } = stepsOf(page);
  const large = Array(255).fill("*..".repeat(85)).join("/");
  for (const [label, route, outcome] of [
    ["The guided board", "#/minesweeper/guide", "[data-note=clue]"],
    ["Learn", "#/minesweeper/learn", ".steps"],
    ["A step of the course", "#/minesweeper/learn/reduced", BOARD],
    ["A drill", "#/minesweeper/learn/guess/timed", BOARD],
    ["Analyse", "#/minesweeper/analyse", BOARD],
    ["A shared board of 255×255", `#/minesweeper/${gameId(large, "")}`, BOARD],
    ["The daily word", "#/hangman/daily", ".keys"],
    ["The daily Simon", "#/simon/daily", ".simon-controls .primary"],
    ["The calendar", "#/daily", ".calendar"],
  ]) {
    await page.goto("#/");
    await comeBack(page);
    await open(label, route, outcome);
  }
});

for (const [weekday, date] of [
  ["Thursday", "2027-01-07"],
  ["Sunday", "2027-01-10"],
]) {
  test(`the daily board of a ${weekday}`, async ({ page }) => {
    await page.clock.setFixedTime(`${date}T12:00`);
    await page.goto("#/");
    await comeBack(page);
    await stepsOf(page).open(`The daily board of a ${weekday}`, "#/minesweeper/daily", BOARD);
  });
}

// In a corner the first click opens fewer cells, and so the search is a longer one.
for (const [size, place] of [
  ["4x4n7", 2],
  ["255x255n65016", 2],
  ["255x255n65016", 1],
  ["255x255n1", 1],
]) {
  const label = `Refusing an advanced ${size} from column and row ${place}`;
  test(label, async ({ page }) => {
    await openOwnGame(page, { size, logic: "Advanced" });
    await time(page, label, () => cell(page, place, place).click(), ["[role=status]", /^No board/]);
  });
}

for (const count of [1000, 100_000]) {
  test(`records of ${count} games`, async ({ page, browser, baseURL }) => {
    const { open, press } = stepsOf(page, `, ${count} games`);
    await finishEachGame(page);
    await multiplyResults(page, count);
    await comeBack(page);
    await open("Minesweeper", "#/minesweeper", BOARD);
    await open("Learn", "#/minesweeper/learn", ".steps");
    await open("The start page", "#/", ".daily");
    await open("The records", "#/records", ".history");
    await press("Sorting the history", "Misses", ".hangman [aria-sort=ascending]");
    await press("The history as CSV", "Save all as CSV", DOWNLOAD);
    await press("Making a backup", "Export everything", DOWNLOAD);
    await comeBack(page);
    const file = textFile("all.backup", await exportBackup(page));

    const other = await browser.newPage({ baseURL });
    await other.goto("#/records");
    const choose = () => other.getByLabel("Import a backup").setInputFiles(file);
    await other.locator(".nothing-yet").waitFor();
    await time(other, `Importing a backup, ${count} games`, choose, ".history");
    await other.close();
  });
}

test("a backup of format 1", async ({ page }) => {
  await page.goto("#/records");
  await page.locator(".nothing-yet").waitFor();
  const file = join(import.meta.dirname, "../../tests/browser/format-1.backup");
  const choose = () => page.getByLabel("Import a backup").setInputFiles(file);
  await time(page, "Importing a backup of format 1", choose, ".history");
});

for (const count of [100, 10_000, 100_000]) {
  test(`a list of ${count} words`, async ({ page }) => {
    const { open, press, step } = stepsOf(page, `, ${count} words`);
    const teacher = await openLists(page);
    const file = textFile("Unit.docx", docx(madeUpRows(count)));
    await teacher.textArea.waitFor();
    await step("Reading a Word file", () => teacher.choose(file), ".preview td");
    await press("Saving the list", "Save and share", ".sharing");
    const list = new URL(page.url()).hash;
    await comeBack(page);
    await open("All lists", "#/hangman/lists", ".saved-lists a");
    await open("The list's page", list, ".sharing");
    await press("The list as CSV", "Download CSV", DOWNLOAD);
    await press("The SCORM package", "Save for Moodle (SCORM)", DOWNLOAD);
    await press("The editor", "Edit", ".editor input");
    const word = page.locator(".editor .main").first();
    await step("A key in the editor", () => word.press("a"), ".editor");
    await press("Saving the edits", "Save", ".sharing");
    const practice = list.replace("/lists/", "/list/");
    await comeBack(page);
    await open("Practice", practice, ".keys");
    await press("An answer in practice", "Show me", ".spelling");
    await press("Stopping", "Stop", ".marks");
    await button(page, "Hand in").click();
    await page.getByLabel("Your name or nickname").fill("Anna");
    await press("Handing in", "Make my link", ".hand-in");
  });
}

test("many lists", async ({ page }) => {
  const { open, step } = stepsOf(page, ", 100 lists of 1,000 words");
  const teacher = await openLists(page);
  const rows = madeUpRows(100_000);
  for (let list = 0; list < 100; list++) {
    await page.goto("#/hangman/lists");
    await teacher.add(`Unit ${list}`, rows.splice(0, 1000).join("\n"));
  }
  const list = new URL(page.url()).hash;
  await comeBack(page);
  await open("The list's page", list, ".sharing");
  await open("All lists", "#/hangman/lists", ".saved-lists a");
  const remove = () => page.getByRole("button", { name: "Delete “Unit 7”" }).click();
  await step("Deleting a list", remove, ".deleted-lists li");
});
