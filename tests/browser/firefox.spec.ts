import puppeteer from "puppeteer-core";
import { expect, test } from "./fixtures";
import { findProgram } from "./programs";

const firefox = process.env.FIREFOX || findProgram("firefox-esr") || findProgram("firefox");

// Playwright drives only its own build of Firefox; Puppeteer drives the one that people have.
test("the three games play in Firefox", async ({ site }) => {
  test.skip(!firefox, "Firefox is not installed");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const status = () => page.$eval("[role=status]", (line) => line.textContent);
    const covered = async () => (await page.$$('[role=gridcell][aria-label*="covered"]')).length;

    await page.goto(`${site.url}#/minesweeper`);
    await expect.poll(covered).toBe(81);
    await page.click("[role=gridcell]");
    await expect.poll(covered).toBeLessThan(81);
    const left = await covered();
    await page.goto(`${site.url}#/hangman`);
    await page.waitForSelector("::-p-text(10 lives)");
    await page.keyboard.type("qzxjvkwybfgpmhdculnsrtoiae");
    await expect.poll(status).toMatch(/You won|Game over/);
    await page.goto(`${site.url}#/simon`);
    await page.locator("button::-p-text(Start)").click();
    await expect.poll(status).toContain("Your turn");
    await page.goto(`${site.url}index.html#/minesweeper`);
    await expect.poll(covered).toBe(left);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
