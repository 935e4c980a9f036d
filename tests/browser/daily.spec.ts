// Which day a daily puzzle counts for, in each game.

import { covered, database, failSimon, finishHangman, finishMinesweeper, flag } from "./any-game";
import { expect, test } from "./fixtures";
import { chooseInMenu } from "./menu";
import { saved } from "./saved";

const GAMES = {
  minesweeper: {
    async begin(page) {
      await expect(covered(page).first()).toBeVisible();
      await flag(page);
    },
    finish: (page) => finishMinesweeper(page, page.url()),
  },
  simon: {
    begin: (page) => page.getByRole("button", { name: "Start", exact: true }).click(),
    resume: (page) => page.getByRole("button", { name: "Show the round again" }).click(),
    finish: failSimon,
  },
  hangman: {
    begin: (page) => page.getByRole("button", { name: /^Q\b/ }).click(),
    finish: (page) => finishHangman(page, "", page.url()),
  },
};

for (const [game, { begin, resume, finish }] of Object.entries(GAMES)) {
  test(`the daily ${game} keeps its day across midnight, clocks and time zones`, async ({
    page,
    context,
  }) => {
    const devtools = await context.newCDPSession(page);
    const travel = (timezoneId) => devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    const link = page.locator(`a.daily.${game}`);
    const played = /Done/;
    const expectDay = async (date, progress) => {
      await page.goto("#/");
      await expect(link).toContainText(progress);
      await link.click();
      await expect(page.getByRole("main")).toContainText(date);
    };
    const attempts = async () =>
      Object.entries(await database(page)).filter(([key]) => key.startsWith("daily/"));

    await travel("Europe/Berlin");
    await page.clock.setFixedTime("2027-01-01T23:59:00+01:00");
    await expectDay("Jan 1, 2027", "Not played yet");
    await begin(page);
    await saved(page);
    await page.clock.setFixedTime("2027-01-02T00:01:00+01:00");
    await page.reload();
    await expect(page.getByRole("main")).toContainText("Jan 1, 2027");
    await resume?.(page);
    await finish(page);
    await expect(page.getByRole("main")).toContainText("Jan 1, 2027");
    await expect.poll(attempts).toHaveLength(1);
    const first = await attempts();
    await expectDay("Jan 2, 2027", "Not played yet");

    await travel("America/New_York");
    await expectDay("Jan 1, 2027", played);
    await travel("Asia/Tokyo");
    await expectDay("Jan 2, 2027", "Not played yet");
    await page.clock.setFixedTime("2027-01-01T12:00:00+09:00");
    await expectDay("Jan 1, 2027", played);
    expect(await attempts()).toEqual(first);

    // The start page is left open overnight.
    await page.goto("#/");
    await expect(link).toContainText(played);
    await page.clock.setFixedTime("2027-01-02T08:00:00+09:00");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(link).toContainText("Not played yet");
  });

  test(`a daily ${game} waits for a day, and then gives way`, async ({ page }) => {
    const main = page.getByRole("main");
    await page.clock.setFixedTime(new Date(2027, 0, 1, 8));
    await page.goto(`#/${game}/daily`);
    await begin(page);
    await saved(page);
    await page.clock.setFixedTime(new Date(2027, 0, 2, 23, 30));
    await page.reload();
    await expect(main).toContainText("Jan 1, 2027");
    await page.getByRole("link", { name: "Today’s puzzle", exact: true }).click();
    await expect(main).toContainText("Jan 2, 2027 · One attempt");
    await page.clock.setFixedTime(new Date(2027, 0, 3, 0, 1));
    await page.goto(`#/${game}/daily`);
    await expect(main).toContainText("Jan 3, 2027");
  });
}

test("the start page turns at midnight", async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 0, 1, 23, 50) });
  await finishHangman(page, "", "#/hangman/daily");
  await page.goto("#/");
  await expect(page.locator("a.daily.hangman")).toContainText("Done");
  await page.clock.runFor("11:00");
  await expect(page.locator("a.daily.hangman")).toContainText("Not played yet · Streak: 1 day");
});

test("the interface language does not swap the daily word in mid-game", async ({ page }) => {
  await page.goto("#/hangman/daily");
  await GAMES.hangman.begin(page);
  await chooseInMenu(page, "Deutsch");
  await saved(page);
  await page.reload();
  await expect(page.locator(".word-board [lang=en]").first()).toBeAttached();
  await page.goto("#/");
  await expect(page.locator("a.daily.hangman")).toContainText("Angefangen");
});

test("each daily leads to the next, and the third to the day, which is shared", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2027, 1, 1, 12));
  const follow = (name) => page.getByRole("link", { name }).click();
  await page.goto("#/simon/daily");
  await GAMES.simon.begin(page);
  await failSimon(page);
  await follow("Next: Hangman");
  await GAMES.hangman.finish(page);
  await follow("Next: Minesweeper");
  await GAMES.minesweeper.finish(page);
  await follow("See your day");
  await page.getByRole("button", { name: "Share this day" }).click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared.split("\n")).toEqual([
    "Denkpause, Feb 1, 2027",
    "Minesweeper: Lost",
    expect.stringMatching(/^Simon: \d of 14 steps$/),
    "Hangman: Lost",
    page.url(),
  ]);
});

test("the calendar shows played days, and opens past puzzles for practice", async ({ page }) => {
  const link = (name) => page.getByRole("link", { name });
  await page.clock.setFixedTime(new Date(2027, 0, 31, 12));
  await finishHangman(page, "", "#/hangman/daily");
  await saved(page);
  await page.clock.setFixedTime(new Date(2027, 1, 2, 12));
  await page.goto("#/");
  await link("Calendar").click();
  await expect(page.locator(".weeks a")).toHaveText(["1", "2"]);
  await expect(page.getByRole("button", { name: "Next month" })).toBeDisabled();
  await page.getByRole("button", { name: "Previous month" }).click();
  await expect(link("Jan 31, 2027: 1 of 3 played")).toHaveCSS("grid-column-start", "7");
  await link("Jan 31, 2027").click();
  await link("Simon Not played").click();
  await expect(page.getByRole("main")).toContainText("Jan 31, 2027 · For practice");
  await GAMES.simon.begin(page);
  await failSimon(page);
  await page.goBack();
  await expect(link("Jan 31, 2027: 1 of 3 played")).toBeVisible();
});
