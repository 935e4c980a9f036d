// Every page, dialog and end state, each with the way to reach it from a clean profile.
import * as hangman from "./hangman";
import * as learn from "./learn";
import * as minesweeper from "./minesweeper";
import * as shell from "./shell";
import * as simon from "./simon";
import { open } from "./steps";

const AREAS = { shell, minesweeper, learn, simon, hangman };

// Each page that has an address, and something that shows once it is ready.
export const PAGES = Object.assign({}, ...Object.values(AREAS).map((area) => area.PAGES));

const visitAll = (pages) => async (page, look) => {
  for (const [route, thenShows] of Object.entries(pages)) {
    await open(page, route, thenShows);
    await look(route);
  }
};

// A journey calls `look(name)` at each screen on its way.
export const JOURNEYS = Object.assign(
  {},
  ...Object.entries(AREAS).map(([name, area]) => ({
    [`${name} pages`]: visitAll(area.PAGES),
    ...area.JOURNEYS,
  })),
);
