// Words that someone else has chosen: a second player, or a teacher.

import { deflateSync } from "node:zlib";
import { keysUnder } from "./any-game";
import { expect } from "./fixtures";
import {
  button,
  expectAccessible,
  keys,
  open,
  press,
  reload,
  spoken,
  status,
  test,
} from "./hangman-helpers";

// Written from the format's description, so that links already handed out keep working.
function classLink(name, rows) {
  const classListSixLivesFlowerGerman = Buffer.from([0, 0, 1, 0, 0]);
  const plain = Buffer.concat([
    classListSixLivesFlowerGerman,
    Buffer.from([name, ...rows].join("\n")),
  ]);
  const bits = [...deflateSync(plain)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const groups = bits.padEnd(Math.ceil(bits.length / 40) * 40, "0").match(/.{5}/g);
  const digits = groups.map(
    (group) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[Number.parseInt(group, 2)],
  );
  return `#/hangman/1${digits.join("")}`;
}

const LINK = classLink("<b>Klasse 3</b>", ["Ei\tdas", "Fuß\tder\t\t<i>Im Schuh</i>", "Bär-7\tder"]);

// Each word has its own article and blanks, which is all that a pupil sees.
async function playWord(page, missed = "") {
  await expect(keys(page)).toBeVisible();
  const seen = await spoken(page).textContent();
  const letters = seen.includes("das") ? "EI" : seen.includes("7") ? "BÄR" : "FUẞ";
  await press(page, letters === missed ? "CDGHJK" : letters);
  await button(page, /^(Next word|See the summary)$/).click();
  return letters;
}

test("two players share a device, and the word stays hidden", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Two players" }).click();
  const secret = page.getByLabel("Secret word");
  await expect(secret).toHaveAttribute("type", "password");
  for (const [word, message] of [
    ["2024", "at least one letter"],
    ["a".repeat(61), "up to 60"],
  ]) {
    await secret.fill(word);
    await button(page, "Play on this device").click();
    await expect(status(page)).toContainText(message);
  }
  await expectAccessible(page);
  await secret.fill("To be");
  await secret.press("Enter");
  await expect(spoken(page)).toHaveText("Word: blank, blank, space, blank, blank");
  await page.keyboard.type("to");
  await reload(page);
  await press(page, "BE");
  await expect(status(page)).toHaveText("You won! The word is “To be”.");
  await button(page, "Again").click();
  await expect(secret).toHaveValue("");
  expect(await keysUnder(page, "highlight/")).toEqual([]);
});

test("a secret word travels as a link", async ({ page, browser }) => {
  await page.goto("#/hangman/two-players");
  await page.getByLabel("Secret word").fill("γάτα");
  await page.getByLabel("Clue").fill("It purrs");
  await button(page, "Send a link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(decodeURI(link)).not.toMatch(/γάτα|purrs/i);

  const friend = await browser.newPage();
  await open(friend, link);
  await button(friend, "Clue").click();
  await expect(friend.getByText("It purrs")).toBeVisible();
  await press(friend, "ΓΑΤ");
  await expect(status(friend)).toHaveText("You won! The word is “γάτα”.");
  await friend.close();
});

test("a pupil plays a class link to its summary and practises", async ({ page }) => {
  await open(page, LINK);
  await expect(page.getByText("<b>Klasse 3</b>")).toBeVisible();
  await expect(page.getByRole("img", { name: "Flower: 6 of 6 petals left" })).toBeVisible();
  await expectAccessible(page);
  const played = [];
  for (const number of [1, 2, 3]) {
    await expect(page.getByText(`Word ${number} of 3`)).toBeVisible();
    played.push(await playWord(page, "FUẞ"));
  }
  expect(played.sort()).toEqual(["BÄR", "EI", "FUẞ"]);
  await expect(status(page)).toHaveText("Words found: 2 of 3.");
  await expect(page.getByRole("listitem").first()).toHaveText("der Fuß missed<i>Im Schuh</i>");
  await expectAccessible(page);

  await button(page, "Practise the ones I missed").click();
  expect(await playWord(page)).toBe("FUẞ");
  await expect(status(page)).toHaveText("Words found: 1 of 1.");
  await expect(button(page, "Practise the ones I missed")).toBeHidden();
  await button(page, "Next pupil").click();
  await expect(page.getByText("Word 1 of 3")).toBeVisible();

  const own = (await keysUnder(page, "")).filter((key) => !/hangman\/shared\/|^result\//.test(key));
  expect([own, await page.evaluate(() => localStorage.length)]).toEqual([[], 0]);
});

test("a reopened link offers to continue, whatever was played between", async ({ page }) => {
  await open(page, LINK);
  await playWord(page);
  await page.goto(classLink("Klasse 4", ["Uhu"]));
  await expect(page.getByText("Word 1 of 1")).toBeVisible();
  await press(page, "U");
  await page.goto(LINK);
  await button(page, "Continue").click();
  await expect(page.getByText("Word 2 of 3")).toBeVisible();
  await button(page, /, Option/).click();
  await button(page, "Stop and see the summary").click();
  await expect(status(page)).toHaveText("Words found: 1 of 1.");

  await reload(page);
  await button(page, "Start afresh").click();
  await expect(page.getByText("Word 1 of 3")).toBeVisible();
});

test("a short phone shows the word and every key, and nothing stays over them", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, LINK);
  await expect(page.locator(".places")).toBeInViewport({ ratio: 1 });
  await expect(keys(page)).toBeInViewport({ ratio: 1 });
  await press(page, "C");
  await button(page, /, Option/).click();
  await button(page, "Start afresh").click();
  await expect(button(page, "Back to that game")).toBeVisible();
  await press(page, "C");
  await expect(button(page, "Back to that game")).toBeHidden();
});

test("a link that is cut short or garbled says so", async ({ page }) => {
  for (const [link, message] of [
    [LINK.slice(0, -20), "incomplete"],
    ["#/hangman/nonsense", "damaged"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(keys(page)).toBeHidden();
  }
});

test("a class link can be kept as an own list, which plays like it", async ({ page }) => {
  await open(page, LINK);
  await button(page, /, Option/).click();
  await button(page, "Save as my own list").click();
  await expect(page.getByRole("heading", { name: "<b>Klasse 3</b>" })).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  for (let word = 0; word < 3; word++) await playWord(page);
  await expect(status(page)).toHaveText("Words found: 3 of 3.");
});
