// Slips do no harm: double taps, keys after a menu, and the browser's page translation.
import { beginMinesweeper, board, covered, flag } from "./any-game";
import { doubleTap } from "./double-tap";
import { expect, PHONE, test } from "./fixtures";
import { chooseInMenu } from "./menu";
import { JOURNEYS } from "./screens";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test.describe("on a phone", () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

  for (const [name, journey] of Object.entries(JOURNEYS)) {
    if (name.endsWith("pages")) continue;
    test(`${name}: nothing that a button uncovers takes its second tap`, async ({ page }) => {
      const locators = Object.getPrototypeOf(page.locator("html"));
      const { click } = locators;
      await page.addInitScript(() => {
        window.strays = [];
        for (const type of ["pointerdown", "touchend", "mousedown", "click"]) {
          const note = ({ target }) =>
            window.isSecond && strays.push(`${type} on ${target.className}`);
          document.addEventListener(type, note, true);
        }
      });
      locators.click = async function (options) {
        const control = !options && (await this.elementHandle());
        if (!control || !(await control.evaluate((one) => one.matches("button, a")))) {
          return click.call(this, options);
        }
        // A button that stays where it is may well be meant twice.
        await doubleTap(this, async () => {
          await page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
          );
          return control.evaluate((one) => {
            window.isSecond =
              !one.checkVisibility() ||
              !!document.querySelector("dialog[open]") !== !!one.closest("dialog");
            return isSecond;
          });
        });
        await page.evaluate(() => new Promise((done) => setTimeout(done, 50)));
        expect(await page.evaluate(() => strays.splice(0)), String(this)).toEqual([]);
        await page.evaluate(() => Object.assign(window, { isSecond: false }).length);
      };
      try {
        await journey(page, async () => {});
      } finally {
        locators.click = click;
      }
    });
  }

  test("a double tap on Pause leaves Simon paused", async ({ page }) => {
    await page.goto("#/simon");
    await button(page, "Start").click();
    await expect(page.getByRole("status")).toContainText("Your turn");
    await doubleTap(button(page, "Pause"), () => expect(button(page, "Resume")).toBeVisible());
    await expect(page.getByRole("status")).toContainText("Paused");
  });

  test("at one and a half times the text size, the bar breaks no word", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto("#/simon");
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "150%"));
    const name = page.locator(".mode > span").first();
    await name.evaluate((name) => name.replaceChildren("Training"));
    expect((await name.boundingBox()).height).toBeLessThan(2 * 24);
  });

  test("a double tap on Resume opens no cell, and fast play loses no press", async ({ page }) => {
    await beginMinesweeper(page);
    const labels = await board(page);
    await button(page, "Pause").click();
    const resume = page.locator(".surface").getByRole("button", { name: "Resume" });
    await doubleTap(resume, () => expect(resume).toBeHidden());
    expect(await board(page)).toEqual(labels);
    await page.getByRole("button", { name: /^Flag/ }).click();
    const cell = page.getByRole("gridcell").nth(labels.findIndex((label) => /covered/.test(label)));
    await doubleTap(cell, () => expect(cell).toHaveAccessibleName(/flagged/));
    await expect(cell).toHaveAccessibleName(/covered/);
  });
});

test("a menu pauses a timed game, and the keys then go back to it", async ({ page }) => {
  await page.goto("#/simon");
  await button(page, "Start").click();
  await chooseInMenu(page, "Dark");
  await expect(page.getByRole("status")).toContainText("Paused");
  await expect(page.locator(".simon-field")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Your turn");

  await page.goto("#/hangman");
  await chooseInMenu(page, "Light");
  await button(page, "New word").click();
  await expect(page.locator(".word")).toBeFocused();
  await page.keyboard.type("d");
  await expect(page.getByRole("button", { name: /^D, / })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /^D, / })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("shortcuts work on a Cyrillic layout", async ({ page }) => {
  await beginMinesweeper(page);
  await page.locator(":focus").dispatchEvent("keydown", { key: "з", code: "KeyP", bubbles: true });
  await expect(page.getByRole("status")).toContainText("Paused");
});

// As Chrome's translator does it.
const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && text.parentElement.translate)) {
      text.replaceWith(
        Object.assign(document.createElement("font"), { textContent: `~${text.data}` }),
      );
    }
  });

test("live text goes on under page translation, which leaves the letters alone", async ({
  page,
}) => {
  const status = page.getByRole("status");
  await beginMinesweeper(page);
  await translate(page);
  await expect(status).toContainText("~");
  await expect(page.getByRole("grid")).not.toContainText("~");
  await flag(page);
  await expect(status).toHaveText(/^[^~]*[Ff]lag/);
  await expect(page.locator(".counter")).toContainText("9");
  await expect(covered(page).first()).toBeVisible();

  await page.goto("#/simon");
  await expect(button(page, "Start")).toBeVisible();
  await expect(status).toContainText("Repeat");
  await translate(page);
  await page.keyboard.press("Enter");
  await expect(status).toHaveText(/^Your turn/);

  await page.goto("#/hangman");
  await expect(status).toContainText("10 lives");
  await translate(page);
  await expect(page.getByRole("group", { name: "Letters" })).not.toContainText("~");
  await page.keyboard.type("qzxj");
  await expect(page.locator(".lives")).toHaveText(/^[6-9] lives/);
});
