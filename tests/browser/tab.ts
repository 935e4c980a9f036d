// A player's view of one tab, from the few commands that the drivers of all three engines have.
import { expect } from "@playwright/test";
import { saved } from "./saved";

const OFTEN = { intervals: [20, 50, 100] };

// Runs in the page. Like a screen reader, it sends a lone click.
function clickNamed(name) {
  // The button in the bar ends in ", Options", after the game and its level.
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim();
  const isIt = (control) =>
    (nameOf(control) === name || nameOf(control).endsWith(`, ${name}`)) &&
    control.checkVisibility();
  const control = [...document.querySelectorAll("button, a, label, summary")].find(isIt);
  control?.click();
  return control !== undefined;
}

// Runs in the page. Rows are joined by `/`, with `.` for a covered cell and `F` for a flag.
function readBoard() {
  const symbols = { empty: "0", covered: ".", flagged: "F" };
  const symbol = (cell) => cell.ariaLabel.replace(/.*: (.*)/, (_, name) => symbols[name] ?? name);
  const rows = [...document.querySelectorAll("[role=row]")];
  return rows.map((row) => [...row.children].map(symbol).join("")).join("/");
}

// Runs in the page. A field gives its value, and a menu its chosen option.
function readTexts(selector) {
  const text = (one) =>
    one.matches("input") ? one.value : (one.selectedOptions?.[0] ?? one).textContent;
  const texts = [...document.querySelectorAll(selector)].map(text);
  return texts.join(" | ").replace(/\s+/g, " ").trim();
}

export async function openTab(engine, url) {
  const page = await engine.newPage();
  await page.bringToFront();
  await page.goto(url);
  // A player can only act in the tab that is in front, and browsers slow the others down.
  const inFront =
    (action) =>
    async (...values) => {
      if (engine.front !== page) await page.bringToFront();
      engine.front = page;
      return action(...values);
    };
  engine.front = page;
  const evaluate = inFront((action, value) => page.evaluate(action, value));
  const expectNoErrors = async () => expect.soft(await evaluate(() => window.errors)).toEqual([]);
  const until = (action, value) => expect.poll(() => evaluate(action, value), OFTEN);
  const tab = {
    evaluate,
    until,
    // With the real mouse and keyboard.
    click: inFront((selector) => page.click(selector)),
    type: inFront((keys) => page.keyboard.type(keys)),
    press: (name) => until(clickNamed, name).toBe(true),
    text: (selector) => evaluate(readTexts, selector),
    shows: (selector, pattern) => until(readTexts, selector).toMatch(pattern),
    says: (pattern) => tab.shows("[role=status]", pattern),
    board: () => evaluate(readBoard),
    showsBoard: (pattern) => until(readBoard).toMatch(pattern),
    // Returns when the app has heard of the new address.
    go: (route) =>
      evaluate((route) => {
        if (location.hash === route) return;
        location.hash = route;
        return new Promise((done) => addEventListener("hashchange", () => setTimeout(done)));
      }, route),
    // Waits for the writes so far, none of which may have failed.
    async expectSaved() {
      await saved(tab);
      expect(await tab.text("[role=alert]")).toMatch(/^[ |]*$/);
    },
    async reload() {
      await expectNoErrors();
      await page.reload();
    },
    async close() {
      await expectNoErrors();
      await page.close();
    },
  };
  return tab;
}
