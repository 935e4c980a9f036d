import { finishSimon } from "../any-game";
import { open, openOptions, shows } from "./steps";

export const PAGES = {
  "#/simon": ".simon-controls .primary",
  "#/simon/daily": ".simon-controls .primary",
};

export const JOURNEYS = {
  async simon(page, look) {
    await open(page, "#/simon", PAGES["#/simon"]);
    await openOptions(page);
    await look("simon options");
    await page.keyboard.press("Escape");
    await finishSimon(page);
    await shows(page, ".result");
    await look("simon over");
  },
};
