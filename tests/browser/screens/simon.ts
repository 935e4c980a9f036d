import { failSimon, finishSimon } from "../any-game";
import { open, openOptions, press, shows } from "./steps";

export const PAGES = {
  "#/simon": ".simon-controls .primary",
  "#/simon/daily": ".simon-controls .primary",
};

export const JOURNEYS = {
  async simon(page, look) {
    await open(page, "#/simon", PAGES["#/simon"]);
    await press(page, "How to play", "dialog[open] p");
    await look("simon help");
    await page.keyboard.press("Escape");
    await finishSimon(page);
    await shows(page, ".result");
    await look("simon over");
    await openOptions(page);
    await page.getByRole("radio", { name: "Training" }).check();
    await page.getByRole("dialog").getByText("More", { exact: true }).click();
    await look("simon options");
    await page.keyboard.press("Escape");
    await look("simon training");
    await press(page, "Start", ".beads");
    await page.keyboard.press("p");
    await look("simon paused");
  },
  async "simon daily"(page, look) {
    await finishSimon(page);
    await open(page, "#/simon/daily", PAGES["#/simon/daily"]);
    await press(page, "Start", ".beads");
    await failSimon(page);
    await shows(page, ".result [href*=hangman]");
    await look("simon daily over");
    await open(page, "#/daily", ".day .primary");
    await look("a day with a puzzle played");
    await open(page, "#/records/simon", ".variants");
    await page.locator(".variants summary").click();
    await look("variants");
  },
};
