// Reading and setting up a Minesweeper board the way a player can.
import { expect } from "./fixtures";

/** Rows joined by `/`, with `*` for a mine. Opened in the top left corner it shows `START`. */
export const FIELD = "..../..../*.*./....";
export const START = "0000/1211/..../....";

export function gameId(picture: string, start = "0,0,") {
  const rows = picture.split("/");
  const bits = [...rows.join("")].map((symbol) => Number(symbol === "*")).join("");
  const hex = bits.match(/.{1,4}/g).map((four) => Number(`0b${four.padEnd(4, "0")}`).toString(16));
  return `${rows[0].length}x${rows.length}:${start}u${hex.join("")}`;
}

export async function openBoard(page, picture = FIELD, start?: string) {
  await page.goto(`#/minesweeper/${gameId(picture, start)}`);
  await expect(cell(page, 1, 1)).toBeVisible();
}

/** Its start proves the third row, and nothing below that. */
export const PUZZLE = `#/minesweeper/puzzle/${gameId("......./......./*.*.*.*/......./*****../******./.......")}`;

export async function openPuzzle(page) {
  await page.goto(PUZZLE);
  await expect(cell(page, 1, 1)).toBeVisible();
}

/** With all that is under "More". */
export async function openOptions(page) {
  await button(page, /, Options/).click();
  await page.getByLabel("Question marks").waitFor({ state: "attached" });
  for (const more of await page.getByText("More", { exact: true }).all()) await more.click();
}

export async function openOwnGame(page, settings: Record<string, string> = {}) {
  await page.addInitScript((settings) => {
    for (const [name, value] of Object.entries(settings)) {
      localStorage[`denkpause.1.minesweeper.${name}`] ??= value;
    }
  }, settings);
  await page.goto("#/minesweeper");
  await expect(cell(page, 1, 1)).toBeVisible();
}

/** Counted from 1, as shown. */
export const cell = (page, column: number, row: number) =>
  page.locator(`[role=gridcell][aria-label^="Column ${column}, row ${row}:"]`);

export const button = (page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export async function centre(page, column: number, row: number) {
  const box = await cell(page, column, row).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const SYMBOLS = {
  empty: "0",
  covered: ".",
  flagged: "F",
  "covered, question mark": "?",
  "flagged mine": "M",
  mine: "*",
  "exploded mine": "!",
  "wrong flag": "X",
};

/** The board by its accessible names, rows joined by `/`. */
export async function picture(page) {
  const rows: string[][] = await page
    .locator("[role=row]")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.ariaLabel.split(": ")[1])),
    );
  return rows.map((row) => row.map((name) => SYMBOLS[name] ?? name).join("")).join("/");
}

export const shows = (page, expected: string | RegExp) => {
  const seen = expect.poll(() => picture(page), { intervals: [20, 50, 100] });
  return typeof expected === "string" ? seen.toBe(expected) : seen.toMatch(expected);
};

export const says = (page, text: string | RegExp) =>
  expect(page.getByRole("status")).toContainText(text);

/** Plays to the end and returns all that the hints said. One call for each press would be too slow. */
export const followHints = (page) =>
  button(page, "Hint").evaluate(async (hint: HTMLElement) => {
    const slides = new Set<string>();
    while (!document.querySelector("[role=status]").textContent.match(/You won|Game over/)) {
      hint.click();
      await new Promise((done) => setTimeout(done));
      slides.add(document.querySelector("[aria-label=Explanation]")?.textContent ?? "");
    }
    return [...slides].join("\n");
  });

/** Does what the guide says until the board is won, and returns all that it said. */
export async function followGuide(page) {
  await says(page, "A number counts");
  const status = page.getByRole("status");
  let all = "";
  for (;;) {
    const said = await status.innerText();
    if (said.includes("You won")) return all;
    all += said;
    const target = page.getByRole("gridcell", {
      name: said.includes("framed") ? "framed" : "circled",
    });
    await target.click({ button: said.includes("Flag it") ? "right" : "left" });
  }
}
