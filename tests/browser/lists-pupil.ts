// What a pupil does with a class's list. `words` gives the word for each clue.
import { deflateSync } from "node:zlib";
import { expect } from "./fixtures";

// Version 1, written from the format's description, so that links already handed out keep working.
export function classLink(name, rows) {
  const classListSixLivesFlowerGerman = Buffer.from([0, 0, 1, 0, 0]);
  const lines = Buffer.from([name, ...rows].join("\n"));
  return `#/hangman/${packed(Buffer.concat([classListSixLivesFlowerGerman, lines]))}`;
}

export function packed(plain) {
  const bits = [...deflateSync(plain)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const groups = bits.padEnd(Math.ceil(bits.length / 40) * 40, "0").match(/.{5}/g);
  const digit = (group) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[Number.parseInt(group, 2)];
  return `1${groups.map(digit).join("")}`;
}

// `page` may be a frame.
export function pupilAt(page, words) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const pupil = {
    button,
    status: page.getByRole("status"),
    field: page.getByLabel("Whole word"),
    async word() {
      await expect(page.getByRole("group", { name: "Letters" })).toBeVisible();
      return words[await page.locator(".hint").textContent()];
    },
    async write(answer) {
      await pupil.field.fill(answer);
      await pupil.field.press("Enter");
    },
    // One asking. A word in `unknown` is looked up and copied.
    async answer(unknown = []) {
      const word = await pupil.word();
      if (unknown.includes(word)) await button("Show me").press("Enter");
      await pupil.write(word);
      await button("Next word").press("Enter");
      return word;
    },
    async finishRound(unknown = []) {
      const isOver = async () => {
        await expect(button("Next round").or(button("Show me"))).toBeVisible();
        return button("Next round").isVisible();
      };
      while (!(await isOver())) await pupil.answer(unknown);
    },
    async handIn(name) {
      await button("Hand in").click();
      await page.getByLabel("Your name or nickname").fill(name);
      await button("Make my link").click();
      return page.getByRole("textbox", { name: "Link" }).inputValue();
    },
  };
  return pupil;
}
