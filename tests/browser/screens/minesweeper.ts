import { button, cell, followGuide, openBoard, PUZZLE, says } from "../minesweeper-board";
import { open, openOptions, press, shows } from "./steps";

const BOARD = "#/minesweeper/9x9:7,8,u24001100200082a008000";

export const PAGES = {
  "#/minesweeper": "[role=gridcell]",
  "#/minesweeper/daily": "[role=gridcell]",
  "#/minesweeper/guide": "[data-note=clue]",
  [BOARD]: "[role=gridcell]",
  [PUZZLE]: "[role=gridcell]",
};

export const JOURNEYS = {
  async minesweeper(page, look) {
    await open(page, BOARD, PAGES[BOARD]);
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
    await openBoard(page, "..../..../..../*...");
    await shows(page, ".result.won");
    await look("minesweeper won");
    await open(page, "#/minesweeper", ".aside");
    await openOptions(page);
    await page.getByText("More", { exact: true }).click();
    await look("minesweeper options");
    await page.getByRole("radio", { name: "Seminar" }).check();
    await press(page, "Close", ".typed input");
    await look("seminar");
  },

  async "minesweeper puzzles"(page, look) {
    await open(page, PUZZLE, PAGES[PUZZLE]);
    await cell(page, 7, 7).click();
    await shows(page, ".explanation");
    await look("slip");
    await button(page, "Got it").click();
    await press(page, "Pencil", ".aside");
    for (const column of [1, 2, 2]) await cell(page, column, 3).click();
    await says(page, "Supposed safe");
    await look("pencil");
    await page.goto("#/minesweeper/guide");
    await followGuide(page);
    await shows(page, ".result.won");
    await look("guide finished");
  },
};
