// Words that someone else has chosen: a second player, here or by link.

import { keysUnder } from "./any-game";
import { expect } from "./fixtures";
import {
  button,
  expectAccessible,
  open,
  press,
  reload,
  spoken,
  status,
  test,
} from "./hangman-helpers";

test("two players share a device, and the word stays hidden", async ({ page }) => {
  await open(page);
  await button(page, /, Options/).click();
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
  await button(page, "New word").click();
  await button(page, "Back to that game").click();
  await expect(spoken(page)).toHaveText("Word: T, O, space, blank, blank");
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
  await button(friend, "Again").click();
  await expect(spoken(friend)).toHaveText("Word: blank, blank, blank, blank");
  await friend.close();
});
