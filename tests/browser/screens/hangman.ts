import { finishHangman } from "../any-game";
import { pupilAt } from "../lists-pupil";
import { openLists } from "../lists-teacher";
import { open, openOptions, press, shows } from "./steps";

export const PAGES = {
  "#/hangman": ".guess input",
  "#/hangman/daily": ".guess input",
  "#/hangman/two-players": ".entry input",
  "#/hangman/lists": "textarea",
};

const WORDS = { "unten am Bein": "Fuß", "damit wird der Rasen im Garten gekürzt": "Rasenmäher" };

export const JOURNEYS = {
  async hangman(page, look) {
    await open(page, "#/hangman", PAGES["#/hangman"]);
    await openOptions(page);
    await look("hangman options");
    await page.keyboard.press("Escape");
    await finishHangman(page);
    await look("hangman over");
    await finishHangman(page, "", "#/hangman/daily");
    await look("hangman daily over");
    await open(page, "#/hangman/two-players", ".entry input");
    await page.getByLabel("Secret word").fill("Donaudampfschifffahrt auf der schönen Donau");
    await press(page, "Play on this device", ".keys");
    await look("two players");
  },
  async teacher(page, look) {
    const teacher = await openLists(page);
    await teacher.textArea.fill("der Fuß - unten am Bein\ndie Hand - hat fünf Finger\n1234");
    await shows(page, "table");
    await look("preview");
    await teacher.save();
    await look("list");
    await press(page, "Show QR code", "dialog[open] [role=img]");
    await look("QR code");
    await press(page, "Close", "main");
    await press(page, "Edit", ".editor");
    await look("editor");
  },
  async pupil(page, look) {
    const pupil = pupilAt(page, WORDS);
    const rows = Object.entries(WORDS).map(([clue, word]) => `der ${word};${clue}`);
    await (await openLists(page)).add("Unit 3", rows.join("\n"));
    await page.locator('a[href^="#/hangman/list/"]').click();
    const word = await pupil.word();
    await pupil.write(word.toLowerCase());
    await shows(page, ".near-miss .off");
    await look("practice");
    await press(page, "Show me", ".spelling");
    await look("studying");
    await page.reload();
    await shows(page, ".meter");
    await look("coming back");
    await press(page, "Continue", ".spelling");
    await press(page, "Stop", ".marks");
    await look("round over");
    const link = await pupil.handIn("Anna");
    await look("hand-in");
    await open(page, link, ".pupils");
    await look("results");
  },
};
