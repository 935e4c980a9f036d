import { button } from "../minesweeper-board";
import { answer, answerAndGoOn } from "../minesweeper-course";
import { drop, PAUSED_GAME } from "../replay-files";
import { open, press, shows } from "./steps";

export const PAGES = {
  "#/minesweeper/learn": ".steps",
  "#/minesweeper/learn/reduced": "[role=gridcell]",
  "#/minesweeper/learn/guess/timed": "[role=gridcell]",
  "#/minesweeper/analyse": "[role=gridcell]",
};

export const JOURNEYS = {
  async course(page, look) {
    await open(page, "#/minesweeper/learn/one-number", "[role=gridcell]");
    await button(page, "Try it").click();
    await answerAndGoOn(page, true);
    await answerAndGoOn(page, true);
    await answer(page, false);
    await shows(page, ".explanation");
    await look("course solution");
    await button(page, "Next position").click();
    await answerAndGoOn(page, true);
    await shows(page, ".result");
    await look("course step done");
  },

  async "review and analyse"(page, look) {
    await open(page, "#/minesweeper/learn", ".steps");
    await drop(page, "paused.rawvf", PAUSED_GAME);
    await shows(page, ".pauses");
    await look("review of a replay");
    await press(page, /^6\.00/, ".explanation");
    await look("review of a pause");
    await open(page, "#/minesweeper/analyse", "[role=gridcell]");
    await press(page, "Position", "dialog[open] textarea");
    await look("analyse position");
    await page.getByLabel("Position as text").fill("5x3n2 ...../11211/00000");
    await button(page, "Analyse").click();
    await press(page, "Hint", ".explanation");
    await press(page, "Explain", ".explanation");
    await look("analyse hint");
  },
};
