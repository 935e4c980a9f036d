// What a teacher does on the word list pages.
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect } from "./fixtures";

export const wordFile = (name) => join(import.meta.dirname, "../word_lists/files", name);

export const textFile = (name, text) => ({ name, mimeType: "", buffer: Buffer.from(text) });

// Different made-up words with articles and clues, the same on every run.
export function madeUpRows(count) {
  let state = 1;
  const pick = (options) => {
    state = (state * 48271) % 2147483647;
    return options[state % options.length];
  };
  const syllable = () => pick("bdfgklmnprstwz") + pick("aeiouäöü");
  const word = (syllables) => Array.from({ length: syllables }, syllable).join("");
  const nouns = new Set();
  while (nouns.size < count) nouns.add(pick("BDFGKLMNPRSTWZ") + word(4).slice(1));
  const clue = () => [word(2), word(3), word(3)].join(" ");
  return [...nouns].map((noun) => `${pick(["der", "die", "das"])} ${noun};${clue()}`);
}

export async function openLists(page, site = "") {
  await page.goto(`${site}#/hangman/lists`);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const teacher = {
    button,
    status: page.getByRole("status"),
    alert: page.getByRole("alert"),
    textArea: page.getByLabel("Or paste or type your words"),
    choose: (file) => page.getByLabel("Choose a file").setInputFiles(file),
    // Each row of a table as its cells, joined by bars.
    rows: (name = "Words") =>
      page
        .getByRole("table", { name, exact: true })
        .locator("tbody tr")
        .evaluateAll((rows) =>
          rows.map((row) => [...row.cells].map((c) => c.textContent).join("|")),
        ),
    expectRows: (rows, name = "Words") => expect.poll(() => teacher.rows(name)).toEqual(rows),
    async save() {
      await button("Save and share").click();
      await expect(button("Download CSV")).toBeVisible();
    },
    async add(name, text) {
      await teacher.choose(textFile(`${name}.txt`, text));
      await teacher.save();
    },
    async setLives(lives, tab = page) {
      await tab.getByText("More", { exact: true }).click();
      await tab.getByLabel("Lives").selectOption(lives);
    },
    allLists: () => page.getByRole("link", { name: "All lists" }).click(),
  };
  return teacher;
}

// Reads the QR code from the pixels on the screen, as a camera would.
export async function scan(page) {
  await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  const screenshot = await page.screenshot();
  const camera = await page.context().newPage();
  await camera.addScriptTag({ path: createRequire(import.meta.url).resolve("jsqr") });
  const text = await camera.evaluate(async (png) => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return jsQR(data, width, height)?.data;
  }, screenshot.toString("base64"));
  await camera.close();
  expect(text, "the code decodes").toBeTruthy();
  return text;
}
