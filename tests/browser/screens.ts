// Every page, dialog and end state, each with the way to reach it from a clean profile.
import { finishEachGame, finishHangman, finishSimon } from "./any-game";
import { expect } from "./fixtures";
import { openLists } from "./lists-teacher";
import { button, cell, openBoard } from "./minesweeper-board";

const BOARD = "#/minesweeper/9x9:7,8,u24001100200082a008000";

// Each page that has an address, and something that shows once it is ready.
export const PAGES = {
  "#/": ".daily",
  "#/records": ".nothing-yet",
  "#/minesweeper": "[role=gridcell]",
  "#/minesweeper/daily": "[role=gridcell]",
  "#/minesweeper/practice": "[role=gridcell]",
  "#/minesweeper/analyse": "[role=gridcell]",
  [BOARD]: "[role=gridcell]",
  "#/simon": ".simon-controls .primary",
  "#/simon/daily": ".simon-controls .primary",
  "#/hangman": ".guess input",
  "#/hangman/daily": ".guess input",
  "#/hangman/two-players": ".entry input",
  "#/hangman/lists": "textarea",
};

const shows = (page, selector) => expect(page.locator(selector).first()).toBeVisible();

async function open(page, route) {
  await page.goto(route);
  await shows(page, PAGES[route]);
}

async function press(page, name, thenShows) {
  await button(page, name).first().click();
  await shows(page, thenShows);
}

const options = (route) => async (page) => {
  await open(page, route);
  await press(page, /, Option/, "dialog[open] .choice");
};

// A journey calls `look(name)` at each screen on its way.
export const JOURNEYS = {
  async pages(page, look) {
    for (const route of Object.keys(PAGES)) {
      await open(page, route);
      await look(route);
    }
  },
  async dialogs(page, look) {
    for (const game of ["minesweeper", "simon", "hangman"]) {
      await options(`#/${game}`)(page);
      await look(`${game} options`);
    }
    await page.goto("#/nowhere");
    await shows(page, ".daily");
    await look("alert");
  },
  async minesweeper(page, look) {
    await open(page, BOARD);
    await press(page, "Hint", ".explanation");
    await press(page, "Explain", ".explanation");
    await look("hint");
    await button(page, "Make the move").click();
    await press(page, "Pause", ".over-board");
    await look("pause");
    await openBoard(page);
    await cell(page, 1, 3).click();
    await shows(page, ".result");
    await look("minesweeper lost");
    await press(page, "Could I have known?", ".explanation");
    await look("review");
    await openBoard(page, "..../..../..../*...");
    await shows(page, ".result.won");
    await look("minesweeper won");
    await options("#/minesweeper")(page);
    await page.getByRole("radio", { name: "Seminar" }).check();
    await press(page, "Close", ".typed input");
    await look("seminar");
  },
  async endings(page, look) {
    await finishSimon(page);
    await shows(page, ".result");
    await look("simon over");
    await finishHangman(page);
    await look("hangman over");
  },
  async records(page, look) {
    await finishEachGame(page);
    await page.goto("#/records");
    await expect(page.locator(".figures")).toHaveCount(3);
    await look("records");
  },
  async classroom(page, look) {
    const teacher = await openLists(page);
    await teacher.textArea.fill("der Fuß - unten am Bein\ndie Hand - hat fünf Finger\n1234");
    await shows(page, "table");
    await look("preview");
    await teacher.save();
    await look("list");
    await press(page, "Show QR code", "dialog[open] [role=img]");
    await look("QR code");
    await button(page, "Close").click();
    await page.locator('a[href^="#/hangman/list/"]').click();
    await shows(page, ".guess input");
    await look("lesson");
    await page.keyboard.type("qzxjvkwybg");
    await press(page, "Next word", ".guess input");
    await page.keyboard.type("qzxjvkwybg");
    await press(page, "See the summary", ".result li");
    await look("summary");
  },
};
