// Ways in which a game, a result or a streak was once lost. Those that depend on the engine are in
// journeys.spec.ts, and those with word lists or backups in the two files named like this one.
import { cells, covered, finishMinesweeper, flag } from "./any-game";
import { closeConnections, expectFigures, watchConnections } from "./device";
import { expect } from "./fixtures";
import { open, test } from "./hangman-helpers";
import {
  button,
  cell,
  FIELD,
  gameId,
  openBoard,
  openOwnGame,
  picture,
  says,
  shows,
} from "./minesweeper-board";
import { saved } from "./saved";
import { openSimon, otherThan } from "./simon-player";

const daily = (page, game) => page.locator(`a.daily.${game}`);

async function chooseLevel(page, name) {
  await button(page, /, Option/).click();
  await page.getByRole("radio", { name }).check();
  await button(page, "Close").click();
}

async function openCell(page) {
  await cell(page, 5, 5).click();
  await says(page, "cells opened");
}

test("a closed connection is opened again without a word", async ({ page, hostWords }) => {
  hostWords(["banana"]);
  await watchConnections(page);
  await open(page, "#/hangman/daily");
  await page.keyboard.type("ba");
  await closeConnections(page);
  await page.keyboard.type("n");
  await says(page, "You won");
  await expect(page.getByRole("main")).toContainText("Streak: 1 day");
  await expect(page.getByRole("alert")).toBeEmpty();
  await saved(page);
  await page.reload();
  await expectFigures(page, "hangman", "Games 1 Win rate 100%");
});

test("each shared board has its own save", async ({ page }) => {
  await openBoard(page, FIELD);
  await cell(page, 1, 3).click({ button: "right" });
  await shows(page, "0000/1211/F.../....");
  await page.goto(`#/minesweeper/${gameId("...../...../*.*.*/.....")}`);
  await shows(page, "00000/12121/...../.....");
  await cell(page, 5, 3).click({ button: "right" });
  await page.goBack();
  await shows(page, "0000/1211/F.../....");
  await expect(button(page, "Back to that game")).toBeHidden();
  await page.goForward();
  await shows(page, "00000/12121/....F/.....");
});

test("a daily under way cannot be restarted, so its win counts", async ({ page }) => {
  const mines = BigInt("0x0010400848100281004000004430911404140032008110500180c10141000210");
  const layout = mines.toString(2).padStart(256, "0");
  const restart = button(page, /^(New game|Start over|Again)$/);
  await page.clock.setFixedTime("2027-01-01T12:00");
  await page.goto("#/minesweeper/daily");
  await cells(page).nth(layout.indexOf("1")).click({ button: "right" });
  await shows(page, /F/);
  await page.keyboard.press("r");
  await shows(page, /F/);
  await expect(restart).toBeHidden();
  await cells(page).evaluateAll((all, layout) => {
    for (const [index, one] of all.entries()) if (layout[index] === "0") one.click();
  }, layout);
  await says(page, "You won");
  await expect(page.getByRole("main")).toContainText("Streak: 1 day");

  await page.goto("#/simon/daily");
  await button(page, "Start").click();
  await expect(button(page, "Pause")).toBeVisible();
  await expect(restart).toBeHidden();
});

test("a daily outlasts a time zone in which its day has not begun", async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  const reopen = async (timezoneId, time, route) => {
    await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(time);
    await page.goto("about:blank");
    await page.goto(route);
  };
  await reopen("Europe/Berlin", "2027-01-02T00:30+01:00", "#/minesweeper/daily");
  await expect(covered(page).first()).toBeVisible();
  await flag(page);
  const attempt = await picture(page);
  await saved(page);
  await reopen("America/New_York", "2027-01-01T21:00-05:00", "#/minesweeper/daily");
  await expect(covered(page).first()).toBeVisible();
  await saved(page);

  await reopen("America/New_York", "2027-01-02T08:00-05:00", "#/");
  await expect(daily(page, "minesweeper")).toContainText("Under way");
  await daily(page, "minesweeper").click();
  await shows(page, attempt);
});

test("games played with the clock a year ahead leave room for new replays", async ({ page }) => {
  const abandonGame = async () => {
    await cell(page, 5, 5).dispatchEvent("click");
    await shows(page, /0/);
    await button(page, "New game").dispatchEvent("click");
    await shows(page, /^[./]+$/);
  };
  await page.clock.setFixedTime("2028-01-01T12:00");
  await openOwnGame(page, { mode: "Classic", size: "9x9n30" });
  for (let game = 0; game < 20; game++) await abandonGame();
  await page.clock.setFixedTime("2027-01-01T12:00");
  await chooseLevel(page, "Intermediate");
  await abandonGame();

  await page.goto("#/records");
  await page.locator(".variants summary").click();
  await page.getByLabel("Intermediate · Classic").check();
  const game = page.getByRole("row").filter({ hasText: "Jan 1, 2027" });
  await expect(game).toContainText("Replay");
  await game.getByRole("link").click();
  await expect(page.getByRole("slider")).toBeVisible();
  await expect(cells(page)).toHaveCount(256);
});

test("Simon's best is the best of all tabs", async ({ page, context }) => {
  const score = async (simon, length) => {
    const steps = await simon.reach(length + 1);
    await simon.type([otherThan(steps[0])]);
    await expect(simon.result).toContainText(`Length ${length}`);
  };
  const first = await openSimon(page);
  await score(first, 1);
  await saved(page);
  await page.reload();
  const second = await openSimon(await context.newPage(), { time: "2027-01-01T15:00:00Z" });
  await score(first, 3);
  await saved(page);
  await score(second, 2);
  await expect(second.result).toContainText("best 3");
  await expect(second.result).not.toContainText("A new best");
});

test("going back to a Simon game brings back its options", async ({ page }) => {
  const simon = await openSimon(page);
  await simon.start();
  await simon.choose({ Buttons: "8" });
  await expect(simon.button("Pink")).toBeVisible();
  await simon.button("Back to that game").click();
  await simon.button("Show the round again").click();
  await simon.type((await simon.watch()).map(otherThan));
  await simon.button("Again").click();
  await expect(simon.status).toContainText("Showing sequence");
  await expect(simon.button("Pink")).toBeHidden();
  await simon.openOptions();
  await expect(page.getByRole("group", { name: "Buttons" }).getByLabel("4")).toBeChecked();
});

test("going back to a Minesweeper game brings back its level", async ({ page }) => {
  await openOwnGame(page, { size: "16x16n40" });
  await openCell(page);
  await chooseLevel(page, "Expert");
  await expect(cells(page)).toHaveCount(480);
  await button(page, "Back to that game").click();
  await expect(cells(page)).toHaveCount(256);
  await finishMinesweeper(page);
  await button(page, "Again").click();
  await shows(page, /^[./]+$/);
  await expect(cells(page)).toHaveCount(256);
  await button(page, /, Option/).click();
  await expect(page.getByRole("radio", { name: "Intermediate" })).toBeChecked();
});

test("a reload after leaving a replay shows the game", async ({ page }) => {
  await openOwnGame(page, { size: "16x16n40" });
  await openCell(page);
  await button(page, "New game").click();
  await page.goto("#/records");
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("slider")).toBeVisible();
  await page.getByRole("link", { name: "Back to my game" }).click();
  await expect(page.getByRole("slider")).toBeHidden();
  await openCell(page);
  await flag(page);
  const game = await picture(page);
  await saved(page);
  await page.reload();
  await shows(page, game);
  await expect(page).toHaveURL(/#\/minesweeper$/);
});

test("a review has an address, and Back returns to its game", async ({ page }) => {
  await openOwnGame(page, { size: "16x16n40" });
  await openCell(page);
  await finishMinesweeper(page);
  const game = await picture(page);
  await button(page, "Review").click();
  await expect(page.getByRole("slider")).toBeVisible();
  await expect(page).toHaveURL(/#\/minesweeper\/replay\/\w+$/);
  await page.goBack();
  await says(page, /You won|Game over/);
  await shows(page, game);
});
