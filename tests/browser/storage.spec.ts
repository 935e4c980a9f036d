import {
  beginMinesweeper,
  board,
  covered,
  database,
  finishHangman,
  finishMinesweeper,
  flag,
  keysUnder,
} from "./any-game";
import { expect, test } from "./fixtures";
import { openSimon, otherThan } from "./simon-player";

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

test("a move adds one small piece to the log and rewrites none", async ({ page }) => {
  await beginMinesweeper(page);
  const labels = await board(page);
  await page.reload();
  await expectBoard(page, labels);
  const logs = async () =>
    Object.entries(await database(page)).filter(([key]) => key.startsWith("log/"));
  const before = await logs();
  await flag(page);
  await expect.poll(async () => (await logs()).length).toBe(before.length + 1);
  const after = await logs();
  expect(after.slice(0, -1)).toEqual(before);
  expect(after.at(-1)[1].length).toBeLessThan(12);
});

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
  await database(page);
  await page.reload();
  await expect(covered(page)).toHaveCount(81);
  await goBack(page);
  await expectBoard(page, labels);
});

test("two tabs that play on in one game each keep their course", async ({ page, context }) => {
  await beginMinesweeper(page);
  await database(page);
  const other = await openAgain(context, await board(page));
  await flag(page, 0);
  await database(page);
  await flag(other, 1);
  await flag(other, 2);
  await expect.poll(() => keysUnder(page, "game/minesweeper/")).toHaveLength(2);
  await database(other);
  const third = await openAgain(context, await board(other));
  await goBack(third);
  await expectBoard(third, await board(page));
  await expect(third.getByRole("alert")).toBeEmpty();
});

test("a tab that lags behind overwrites no result", async ({ page, context }) => {
  const results = async () =>
    Object.entries(await database(page)).filter(([key]) => key.startsWith("result/"));
  const simon = await openSimon(page);
  const first = await simon.start();
  await database(page);
  const other = await context.newPage();
  await other.goto("#/simon");
  await expect(other.getByRole("status")).toContainText("Paused");
  await simon.type(first);
  await simon.type([otherThan((await simon.watch())[0])]);
  await expect.poll(results).toHaveLength(1);
  const before = await results();
  await other.getByRole("button", { name: "New game" }).click();
  await expect(other.getByRole("status")).toContainText("Press Start");
  await database(other);
  expect(await results()).toEqual(before);
});

test("two tabs that end one game each keep their result", async ({ page, context }) => {
  await beginMinesweeper(page);
  await database(page);
  const other = await openAgain(context, await board(page));
  await finishMinesweeper(page);
  await expect.poll(() => keysUnder(page, "result/")).not.toHaveLength(0);
  const before = await keysUnder(page, "result/");
  // All in one go, so that the game ends before the database has said anything.
  await covered(other).evaluateAll((cells) => {
    for (const cell of cells) cell.click();
  });
  await expect.poll(() => keysUnder(page, "result/")).toHaveLength(before.length + 1);
});

test("unfinished games beyond the way back, as from a backup, are kept", async ({ page }) => {
  await beginMinesweeper(page);
  const pieces = Object.entries(await database(page)).filter(([key]) => key.startsWith("log/"));
  const imported = {};
  for (const id of [1, 2, 3]) {
    const name = `minesweeper/000000000000000${id}`;
    imported[`game/${name}`] = [1, id, id, 1];
    imported[`log/${name}/0000000000000000`] = pieces.flatMap(([, bytes]) => bytes);
  }
  await database(page, imported);
  await page.reload();
  await expect(covered(page).first()).toBeVisible();
  await expect(covered(page)).not.toHaveCount(81);
  await flag(page);
  expect(await database(page)).toMatchObject(imported);
});

test("a game that another tab has dropped is saved again whole", async ({ page, context }) => {
  await beginMinesweeper(page);
  const keys = Object.keys(await database(page));
  await database(page, Object.fromEntries(keys.map((key) => [key, null])));
  await flag(page);
  await expect
    .poll(async () => (await keysUnder(page, "log/")).map((key) => Number(`0x${key.slice(-16)}`)))
    .toEqual([0]);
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

test("with storage full, play goes on, and saving catches up later", async ({ page, context }) => {
  await beginMinesweeper(page);
  await page.evaluate(() => {
    window.realAdd = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await flag(page);
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = window.realAdd;
  });
  const pieces = await keysUnder(page, "log/");
  await flag(page);
  await expect.poll(() => keysUnder(page, "log/")).toHaveLength(pieces.length + 1);
  await openAgain(context, await board(page));
});

test("a damaged game is set aside and reported", async ({ page }) => {
  await beginMinesweeper(page);
  const [first] = await keysUnder(page, "log/");
  await database(page, { [first]: [1, 255, 255] });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(covered(page)).toHaveCount(81);
  await expect.poll(() => keysUnder(page, "damaged/")).toHaveLength(1);
  await expect.poll(() => keysUnder(page, first)).toHaveLength(0);
});

test("a newer version's game is left as it is", async ({ page }) => {
  await page.goto("");
  const newer = {
    "game/minesweeper/0000000000000001": [2, 1, 1, 1],
    "log/minesweeper/0000000000000001/0000000000000000": [2, 9, 9],
    "game/minesweeper/0000000000000002": [1, 2, 1, 0],
    "log/minesweeper/0000000000000002/0000000000000000": [2, 9, 9],
  };
  await database(page, newer);
  await page.goto("#/minesweeper");
  await expect(page.getByRole("alert")).toContainText("newer version");
  for (let visit = 0; visit < 2; visit++) {
    await beginMinesweeper(page);
    await page.getByRole("button", { name: "New game" }).click();
    await database(page);
    await page.reload();
  }
  expect(await database(page)).toMatchObject(newer);
});

test("a newer version's value is not replaced by this version's", async ({ page }) => {
  await page.goto("");
  const newer = { "deck/hangman/en": [2, 9, 9] };
  await database(page, newer);
  await finishHangman(page);
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await database(page)).toMatchObject(newer);
});
