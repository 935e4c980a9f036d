// Just enough of each game for tests about what all three share.
import { expect } from "./fixtures";

export const cells = (page) => page.getByRole("gridcell");
export const covered = (page) => page.locator('[role=gridcell][aria-label*="covered"]');
export const board = (page) => cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel));

// Leaves an unfinished game with cells to flag: a first click may clear nearly everything.
export async function beginMinesweeper(page, site = "") {
  await page.goto(`${site}#/minesweeper`);
  await expect(covered(page)).toHaveCount(81);
  await cells(page).nth(40).click();
  await expect(covered(page)).not.toHaveCount(81);
  if ((await covered(page).count()) > 10) return;
  await page.getByRole("button", { name: "Again", exact: true }).click();
  await beginMinesweeper(page, site);
}

export async function flag(page, nth = 0) {
  const before = await covered(page).count();
  await covered(page).nth(nth).click({ button: "right" });
  await expect(covered(page)).toHaveCount(before - 1);
}

export async function finishHangman(page, site = "", route = "#/hangman") {
  await page.goto(site + route);
  await expect(page.getByRole("button", { name: /^Z\b/ })).toBeVisible();
  await page.keyboard.type("qzxjvkwybfgpmhdculnsrtoiae");
  await expect(page.getByRole("status")).toContainText(/You won|Game over/);
}

export async function makeAMoveInEachGame(page, site = "") {
  await beginMinesweeper(page, site);
  await finishHangman(page, site);
  await page.goto(`${site}#/simon`);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.getByRole("status")).toContainText("Your turn");
}

export async function finishMinesweeper(page, route = "#/minesweeper") {
  await page.goto(route);
  await expect(async () => {
    await page.evaluate(() => document.querySelector('[aria-label*="covered"]')?.click());
    expect(await page.getByRole("status").innerText()).toMatch(/You won|Game over/);
  }).toPass({ intervals: [10] });
}

// Simon never shows one colour three times in a row, so always pressing red soon fails.
export async function finishSimon(page) {
  await page.goto("#/simon");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await failSimon(page);
}

export async function failSimon(page) {
  await expect(async () => {
    await page.getByRole("button", { name: "Red", exact: true }).dispatchEvent("click");
    expect(await page.getByRole("status").innerText()).toContain("Game over");
  }).toPass({ intervals: [100] });
}

export async function finishEachGame(page) {
  await finishMinesweeper(page);
  await finishSimon(page);
  await finishHangman(page);
}

// The database as docs/storage.md describes it, with values as arrays of bytes.
// `changes` are written first; `null` deletes. Its transaction waits for the page's earlier ones.
export function database(page, changes = {}) {
  return page.evaluate(async (changes) => {
    const result = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const opening = indexedDB.open("denkpause");
    const connection = await result(opening);
    const transaction = connection.transaction("kept", "readwrite");
    const table = transaction.objectStore("kept");
    for (const [key, bytes] of Object.entries(changes)) {
      if (bytes) table.put(new Uint8Array(bytes), key);
      else table.delete(key);
    }
    const [keys, values] = [table.getAllKeys(), table.getAll()];
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    connection.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, [...values.result[index]]]));
  }, changes);
}

export async function keysUnder(page, folder) {
  return Object.keys(await database(page)).filter((key) => key.startsWith(folder));
}

// Fills the records with copies of the results that are there, each under an ID of its own.
export async function multiplyResults(page, count) {
  const results = Object.entries(await database(page)).filter(([name]) =>
    name.startsWith("result/"),
  );
  const copy = (_, game) => {
    const [name, bytes] = results[game % results.length];
    return [name.split("/").with(2, game.toString(16).padStart(16, "0")).join("/"), bytes];
  };
  await database(page, Object.fromEntries(Array.from({ length: count }, copy)));
}
