import { finishEachGame, multiplyResults } from "../any-game";
import { expect } from "../fixtures";
import { open, press } from "./steps";

export const PAGES = {
  "#/": ".daily",
  "#/daily": ".calendar",
  "#/records": ".nothing-yet",
};

export const JOURNEYS = {
  async shell(page, look) {
    await open(page, "#/nowhere", ".daily");
    await look("alert");
    await press(page, "Menu", "dialog[open] .choice");
    await look("menu");
  },
  async records(page, look) {
    await finishEachGame(page);
    await multiplyResults(page, 60);
    await page.goto("#/records");
    await expect(page.locator(".figures")).toHaveCount(3);
    await look("records");
  },
};
