import {
  beginMinesweeper,
  board,
  covered,
  database,
  finishHangman,
  flag,
  keysUnder,
} from "./any-game";
import { expect, test } from "./fixtures";
import { saved } from "./saved";

const expectBoard = (page, labels) => expect.poll(() => board(page)).toEqual(labels);

async function openAgain(context, labels) {
  const tab = await context.newPage();
  await tab.goto("#/minesweeper");
  await expectBoard(tab, labels);
  return tab;
}

async function goBack(page) {
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("button", { name: "Back to the unfinished game" }).click();
}

test("a replaced game is offered back, at once and after a reload", async ({ page }) => {
  await beginMinesweeper(page);
  const labels = await board(page);
  const newGame = page.getByRole("button", { name: "New game" });
  await newGame.click();
  await expect(covered(page)).toHaveCount(81);
  await page.getByRole("button", { name: "Back to that game" }).click();
  await expectBoard(page, labels);
  await newGame.click();
  await newGame.click();
  await saved(page);
  await page.reload();
  await expect(covered(page)).toHaveCount(81);
  await goBack(page);
  await expectBoard(page, labels);
});

test("a game that another tab has dropped is saved again whole", async ({ page, context }) => {
  await beginMinesweeper(page);
  const keys = Object.keys(await database(page));
  await database(page, Object.fromEntries(keys.map((key) => [key, null])));
  await flag(page);
  await expect.poll(async () => (await keysUnder(page, "log/")).length).toBeGreaterThan(2);
  await openAgain(context, await board(page));
});

test("with storage blocked, play goes on and the page says so", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await beginMinesweeper(page);
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await flag(page);
  const labels = await board(page);
  await page.goto("#/");
  await page.getByRole("link", { name: /Continue/ }).click();
  await expectBoard(page, labels);
});

// Makes a method of the database's table throw, until the returned function is called.
async function breaking(page, method) {
  const code = `{
    const real = IDBObjectStore.prototype.${method};
    IDBObjectStore.prototype.${method} = function (...values) {
      if (sessionStorage.mended) return real.apply(this, values);
      throw new DOMException("broken", "UnknownError");
    };
  }`;
  await page.addInitScript(code);
  await page.evaluate(code);
  return () => page.evaluate(() => sessionStorage.setItem("mended", "yes"));
}

test("with storage full, play goes on, and saving catches up unasked", async ({
  page,
  context,
}) => {
  await beginMinesweeper(page);
  const mend = await breaking(page, "put");
  await flag(page);
  await expect(page.getByRole("alert")).toContainText("cannot save");
  const before = await keysUnder(page, "log/");
  await mend();
  await expect.poll(() => keysUnder(page, "log/")).toHaveLength(before.length + 1);
  await openAgain(context, await board(page));
});

test("a failed read is not taken for an empty store", async ({ page }) => {
  await finishHangman(page);
  await beginMinesweeper(page);
  const labels = await board(page);
  const mend = await breaking(page, "getAll");
  await page.goto("#/records");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("cannot be read just now");
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await page.goto("#/minesweeper");
  await expect(page.getByRole("alert")).toContainText("cannot be read just now");
  await expect(covered(page)).toHaveCount(81);
  await mend();
  await expectBoard(page, labels);
});

test("a pause survives a reload", async ({ page }) => {
  await beginMinesweeper(page);
  await page.getByRole("button", { name: "Pause" }).click();
  await saved(page);
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Paused");
});

test("a damaged game is set aside and reported", async ({ page }) => {
  await beginMinesweeper(page);
  await page.goto("#/records");
  await page.reload();
  const rows = await keysUnder(page, "log/");
  await database(page, Object.fromEntries(rows.map((name) => [name, [2, 255, 255]])));
  await page.goto("#/minesweeper");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(covered(page)).toHaveCount(81);
  await expect.poll(() => keysUnder(page, "damaged/")).toHaveLength(rows.length);
});

test("what a newer version stored is reported and left as it is", async ({ page }) => {
  await beginMinesweeper(page);
  const newer = { "log/minesweeper/own/0000000000000000/later": [3, 9, 9] };
  await database(page, newer);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("newer version");
  await page.getByRole("button", { name: "New game" }).click();
  await beginMinesweeper(page);
  expect(await database(page)).toMatchObject(newer);
});
