import { finishHangman } from "../any-game";
import { openLists } from "../lists-teacher";
import { button } from "../minesweeper-board";
import { open, openOptions, press, shows } from "./steps";

export const PAGES = {
  "#/hangman": ".guess input",
  "#/hangman/daily": ".guess input",
  "#/hangman/two-players": ".entry input",
  "#/hangman/lists": "textarea",
};

export const JOURNEYS = {
  async hangman(page, look) {
    await open(page, "#/hangman", PAGES["#/hangman"]);
    await openOptions(page);
    await look("hangman options");
    await page.keyboard.press("Escape");
    await finishHangman(page);
    await look("hangman over");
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
