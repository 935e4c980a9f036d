import { button, cell, openBoard } from "../minesweeper-board";
import { open, openOptions, press, shows } from "./steps";

const BOARD = "#/minesweeper/9x9:7,8,u24001100200082a008000";

export const PAGES = {
  "#/minesweeper": "[role=gridcell]",
  "#/minesweeper/daily": "[role=gridcell]",
  [BOARD]: "[role=gridcell]",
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
    await press(page, "Could I have known?", ".explanation");
    await look("review");
    await openBoard(page, "..../..../..../*...");
    await shows(page, ".result.won");
    await look("minesweeper won");
    await open(page, "#/minesweeper", PAGES["#/minesweeper"]);
    await openOptions(page);
    await look("minesweeper options");
    await page.getByRole("radio", { name: "Seminar" }).check();
    await press(page, "Close", ".typed input");
    await look("seminar");
  },
};
