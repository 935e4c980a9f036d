import { pressTwice } from "./double-tap";
import { expect, test } from "./fixtures";
import { openLists } from "./lists-teacher";
import { saved } from "./saved";
import { PAGES } from "./screens";

const RUNS = 4;
const ACTIONS_PER_RUN = 350;
const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Home End Enter Space Escape Tab Backspace"
  .split(" ")
  .concat([..."abcefhinprsuxz1234"]);
const CONTROLS = "button, a[href^='#'], input, select, textarea, summary, [role=gridcell]";

// Mulberry32.
function generator(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

// Runs in the page. A board has far more cells than the page has buttons, so each gets half.
function aim([selector, draw, mayBeCell]) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...scope.querySelectorAll(selector)].filter(
    (control) => (mayBeCell || control.role !== "gridcell") && control.checkVisibility(),
  );
  const control = controls[Math.floor(draw * controls.length)];
  if (control?.tagName === "SELECT") {
    control.selectedIndex = Math.floor(draw * 1e6) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control) {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }
}

// What the tab knows of its own games must be what a new visit finds.
async function expectReloadToKeepGames(page) {
  const route = await page.evaluate(() => location.hash);
  const look = async () => {
    await expect(page.locator(".card")).toHaveCount(3);
    await saved(page);
    await saved(page);
    return page.locator(".card .go").allTextContents();
  };
  await page.evaluate(() => location.assign("#/"));
  const before = await look();
  await page.reload();
  await expect(page.locator(".card .go")).toHaveText(before);
  await page.evaluate((route) => location.assign(route || "#/"), route);
}

for (let seed = 1; seed <= RUNS; seed++) {
  test(`a monkey causes no error and loses nothing, seed ${seed}`, async ({ page }) => {
    test.slow();
    const random = generator(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    await page.addInitScript(`{
      const random = (${generator})(${seed} + 1000 * (sessionStorage.loads = -~sessionStorage.loads));
      crypto.getRandomValues = (array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        bytes.set(bytes.map(() => random() * 256));
        return array;
      };
    }`);
    page.on("filechooser", () => {});
    await page.setViewportSize(
      seed % 2 ? { width: 360, height: 740 } : { width: 1280, height: 800 },
    );
    await (await openLists(page)).add("Tiere", "Hund");
    const list = page.url();
    await page.goto("");
    for (let action = 0; action < ACTIONS_PER_RUN; action++) {
      const kind = random();
      if (kind < 0.015) {
        await expectReloadToKeepGames(page);
      } else if (kind < 0.07) {
        await page.evaluate((route) => location.assign(route), pick(Object.keys(PAGES)));
      } else if (kind < 0.35) {
        await page.keyboard.press(pick(KEYS));
      } else {
        const point = await page.evaluate(aim, [CONTROLS, random(), random() < 0.5]);
        const [x, y] = point ?? [0, 0];
        if (kind < 0.5) await pressTwice(page, { x, y });
        else await page.mouse.click(x, y, { button: random() < 0.1 ? "right" : "left" });
      }
    }
    // The list may have been changed, or deleted in a way that can be undone.
    await page.goto("#/");
    await page.goto(list);
    await expect(page.locator(".sharing, .editor, .lists .panel .primary").first()).toBeVisible();
    await page.goto("#/");
    await expect(page.locator(".card")).toHaveCount(3);
    await expect(page.locator("html")).toHaveAttribute("data-state", "ready");
  });
}
