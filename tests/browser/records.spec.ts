import { readFile } from "node:fs/promises";
import {
  beginMinesweeper,
  board,
  database,
  finishEachGame,
  finishHangman,
  finishMinesweeper,
  keysUnder,
  multiplyResults,
} from "./any-game";
import { exportBackup } from "./device";
import { expect, test } from "./fixtures";
import { chooseInMenu, expectTheme } from "./menu";
import { saved } from "./saved";
import { openSimon, otherThan } from "./simon-player";

const panel = (page, game) => page.locator(`.panel.${game}`);
const figure = (page, game, name) =>
  panel(page, game).locator("dl div", { hasText: name }).locator("dd");

async function importFile(page, buffer) {
  await page.goto("#/records");
  const file = { name: "a.backup", mimeType: "application/octet-stream", buffer };
  await page.getByLabel("Import a backup").setInputFiles(file);
}

test("with nothing played the page invites to a game", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Records and backup" }).click();
  await expect(page.getByRole("main")).toContainText("No backup yet");
  await page.getByRole("link", { name: "Pick a game" }).click();
  await expect(page.locator(".card")).toHaveCount(3);
});

test("an abandoned game counts as lost, and has a replay", async ({ page }) => {
  await beginMinesweeper(page);
  await page.getByRole("button", { name: "New game" }).click();
  await page.goto("#/records");
  const latest = panel(page, "minesweeper").locator("tbody tr").first();
  await expect(latest).toContainText("Lost");
  await latest.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("slider")).toBeVisible();
});

test("a game's bar leads to its own records first, and back", async ({ page }) => {
  await finishMinesweeper(page);
  await finishHangman(page);
  for (const [game, order] of [
    ["hangman", ["Hangman", "Minesweeper"]],
    ["simon", ["Simon", "Minesweeper", "Hangman"]],
  ]) {
    await page.goto(`#/records/${game}`);
    await expect(page.locator(".records-head h2")).toHaveText(order);
    await expect(page.locator(".bar a").first()).toHaveAttribute("href", `#/${game}`);
  }
  await expect(page.getByRole("figure")).toHaveCount(0);
});

test("the span is charted by date, and the history is sorted and saved", async ({ page }) => {
  const simon = await openSimon(page, { options: { Difficulty: "Hard", Mode: "Training" } });
  for (const [day, rounds] of [
    ["2027-01-01", 1],
    ["2027-01-20", 5],
    ["2027-02-10", 0],
  ]) {
    await page.clock.setSystemTime(new Date(`${day}T12:00`));
    await simon.button("Start|Again").click();
    for (let round = 0; round < rounds; round++) await simon.type(await simon.watch());
    for (let miss = 0; miss < 3; miss++) await simon.type([otherThan((await simon.watch())[0])]);
  }
  await expect(simon.result).toContainText("No sequence was right this time");
  await page.getByRole("link", { name: "Your span over time" }).click();
  await expect(page.getByRole("figure")).toContainText(
    /^Span.*Jan 1, 2027 Feb 10, 2027Mean by week: at first 3.00, lately 0.00/,
  );
  // Sorting and saving wait for a painted frame, which the paused clock would hold back.
  await page.clock.resume();
  const lengths = page.locator("tbody td:nth-child(2)");
  await expect(lengths).toHaveText(["0", "5", "3"]);
  for (const order of ["035", "530"]) {
    await simon.button("Length").click();
    await expect(lengths).toHaveText([...order]);
  }
  const download = page.waitForEvent("download");
  await simon.button("Save all as CSV").click();
  expect(await readFile(await (await download).path(), "utf8")).toMatch(
    /^\ufeffDate,Variant,Length,Time \(s\)\r\n2027-01-01 12:00,Training · Hard,3,\d+\r\n(.+\r\n){2}$/,
  );
});

test("a long history shows a few games at a time, and a word stays text in its file", async ({
  page,
}) => {
  await page.route("**/words/en.csv", (route) =>
    route.fulfill({ body: "word,article,category,clue\n-ism" }),
  );
  await finishHangman(page);
  await multiplyResults(page, 60);
  await page.goto("#/records");
  for (const count of [5, 55]) {
    await expect(page.locator("tbody tr")).toHaveCount(count);
    await page.getByRole("button", { name: "Show more" }).click();
  }
  await expect(page.getByText("61 of 61 games")).toBeVisible();
  await chooseInMenu(page, "Deutsch");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Alles als CSV" }).click();
  const file = await readFile(await (await download).path(), "utf8");
  expect(file.match(/;'-ism;Verloren;10\r\n/g)).toHaveLength(61);
});

test("two tabs keep each other's results", async ({ page, context }) => {
  const other = await context.newPage();
  await finishHangman(page);
  await other.goto("#/hangman");
  for (const tab of [page, other]) await tab.getByRole("button", { name: "Again" }).click();
  for (const tab of [page, other]) await finishHangman(tab);
  await saved(other);
  await page.goto("#/records");
  await expect(figure(page, "hangman", "Games")).toHaveText("3");
});

test("a backup takes everything to another device, once", async ({ page, browser }) => {
  await finishEachGame(page);
  await page.goto("#/minesweeper");
  await page.getByRole("button", { name: "Again", exact: true }).click();
  await beginMinesweeper(page);
  const labels = await board(page);
  await chooseInMenu(page, "Dark");
  const backup = await exportBackup(page);
  await expect(page.getByRole("main")).toContainText("Last backup:");

  const device = await browser.newPage();
  await finishHangman(device);
  await importFile(device, backup);
  await expect(figure(device, "hangman", "Games")).toHaveText("2");
  await expect(figure(device, "simon", "Games")).toHaveText("1");
  await expectTheme(device, "dark");
  const merged = await database(device);
  await importFile(device, backup);
  await expect(device.getByText("is here already")).toBeVisible();
  expect(await database(device)).toEqual(merged);
  await device.goto("#/minesweeper");
  await expect.poll(() => board(device)).toEqual(labels);
  await device.close();
});

test("a bad backup is refused and changes nothing", async ({ page }) => {
  await finishHangman(page);
  const backup = await exportBackup(page);
  const before = await database(page);
  await importFile(page, backup.subarray(0, -1));
  await expect(page.getByRole("alert")).toContainText("damaged or incomplete");
  await importFile(page, Buffer.from("word,clue"));
  await expect(page.getByRole("alert")).toContainText("not a Denkpause backup");
  expect(await database(page)).toEqual(before);
});

test("a damaged result is set aside, and the others show", async ({ page }) => {
  await finishHangman(page);
  await database(page, { "result/hangman/0000000000000001/0000000000000001": [2, 255] });
  await page.goto("#/records");
  await expect(page.getByRole("alert")).toContainText("set aside");
  await expect(figure(page, "hangman", "Games")).toHaveText("1");
  expect(await keysUnder(page, "damaged/")).toHaveLength(1);
});

test("persistent storage is asked for once there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto("#/hangman");
  await expect(page.getByRole("status")).toContainText("10 lives");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await finishHangman(page);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test("Safari is told how to take its data into the installed app", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.standalone = false;
  });
  await page.goto("");
  await expect(page.getByRole("main")).toContainText("home-screen app starts empty");
});
