import { beginMinesweeper } from "./any-game";
import { expect, test } from "./fixtures";
import { chooseAsAnotherTab, chooseInMenu } from "./menu";

const title = (page) => page.getByRole("heading", { level: 1 });
const card = (page, game) => page.locator(`main a[href="#/${game}"]`);

test("cards lead to the games, and Back and reload work", async ({ page }) => {
  await page.goto("");
  for (const game of ["Minesweeper", "Simon", "Hangman"]) {
    await card(page, game.toLowerCase()).click();
    await expect(title(page)).toContainText(game);
    await expect(page).toHaveTitle(`${game} – Denkpause`);
    await expect(page.getByRole("main")).toBeFocused();
    await page.reload();
    await expect(title(page)).toContainText(game);
    await expect(page.getByRole("status")).toHaveCount(1);
    await expect(page.getByRole("alert")).toBeEmpty();
    await page.goBack();
  }
});

test("a card says Continue only where a game is waiting", async ({ page }) => {
  await beginMinesweeper(page);
  await page.goto("#/");
  await expect(card(page, "minesweeper")).toContainText("Continue");
  await page.reload();
  await expect(card(page, "minesweeper")).toContainText("Continue");
  await expect(card(page, "simon")).toContainText("Play");
});

test("a small phone shows the games and today's puzzles without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("");
  for (const language of ["de", "en"]) {
    await chooseAsAnotherTab(page, "language", language);
    await expect(page.locator("a.daily span").last()).not.toBeEmpty();
    await expect(page.locator("a.daily").last()).toBeInViewport({ ratio: 1 });
  }
});

test("Hangman's card shows the drawing that will open", async ({ page }) => {
  await page.goto("");
  const petals = card(page, "hangman").locator("[fill='#f2a7b3']");
  await expect(card(page, "hangman").locator("svg")).toBeVisible();
  await expect(petals).toHaveCount(0);
  await chooseAsAnotherTab(page, "hangman.drawing", "Flower");
  await page.reload();
  await expect(petals).toHaveCount(1);
});

test("an unknown address shows the start page and says so", async ({ page }) => {
  await page.goto("#/chess");
  await expect(page.getByRole("alert")).toContainText("no page at this address");
  await card(page, "simon").click();
  await expect(page.getByRole("alert")).toBeEmpty();
});

for (const [locale, lang] of [
  ["de-AT", "de"],
  ["fr-FR", "en"],
]) {
  test(`a browser in ${locale} gets ${lang}`, async ({ browser }) => {
    const page = await browser.newPage({ locale });
    await page.goto("");
    await expect(title(page)).toContainText(lang === "de" ? "Zeit für" : "Take a break");
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await page.close();
  });
}

test("the language can be switched and is remembered", async ({ page }) => {
  await page.goto("#/hangman");
  await chooseInMenu(page, "Deutsch");
  await expect(title(page)).toContainText("Galgenmännchen");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.reload();
  await expect(title(page)).toContainText("Galgenmännchen");
});

test("the theme follows the system until one is chosen", async ({ page }) => {
  const expectPaper = (colour) =>
    expect(page.locator("html")).toHaveCSS("background-color", colour);
  await page.goto("");
  await expectPaper("rgb(246, 241, 231)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectPaper("rgb(28, 26, 24)");
  await chooseInMenu(page, "Light");
  await expectPaper("rgb(246, 241, 231)");
  await chooseInMenu(page, "Console");
  await page.reload();
  await expectPaper("rgb(0, 0, 0)");
});

test("a dialog closes from its backdrop, not its scroll bar, and returns the focus", async ({
  page,
}) => {
  await page.goto("");
  const [opener, dialog] = [page.getByRole("button", { name: "Menu" }), page.getByRole("dialog")];
  await opener.click();
  const { x, y, width, height } = await dialog.boundingBox();
  // Scroll bars are hidden here, but the border beside them is the dialog itself too.
  await page.mouse.click(x + width - 1, y + height / 2);
  await expect(dialog).toBeVisible();
  await page.mouse.click(x - 20, y + height / 2);
  await expect(dialog).toBeHidden();
  await expect(opener).toBeFocused();
});

test("an offer stays while it has the focus, and then hands it on", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await page.clock.install();
  await beginMinesweeper(page);
  await page.getByRole("button", { name: "New game" }).click();
  const back = page.getByRole("button", { name: "Back to that game" });
  await back.evaluate((button) => button.focus({ preventScroll: true }));
  await page.clock.runFor(30_000);
  const scrolled = await page.evaluate(() => scrollY);
  await back.press("Enter");
  await expect(back).toBeHidden();
  await expect(page.locator("main:focus-within")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});
