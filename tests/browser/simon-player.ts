// Plays Simon as a person does: by watching the lamp and reading the status.
import { expect } from "./fixtures";

const COLOURS = ["Red", "Yellow", "Green", "Blue", "Orange", "Purple", "Cyan", "Pink"];
export const HARD = { Difficulty: "Hard" };

// Runs in the page. Notes each change of the lamp and the status, and each tone, with its time.
function observe() {
  Object.assign(window, { flashes: [], statuses: [], tones: [] });
  let lamp = { name: "off" };
  new MutationObserver(() => {
    const at = performance.now();
    const label = document.querySelector(".lamp")?.ariaLabel.split(": ")[1] ?? "off";
    if (label !== lamp.name) {
      lamp.off = at;
      lamp = { name: label, on: at };
      if (label !== "off") flashes.push(lamp);
    }
    const text = document.querySelector("[role=status]")?.textContent;
    if (text !== statuses.at(-1)?.text) statuses.push({ text, at });
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  const { start, stop } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function () {
    this.heard = { hertz: this.frequency.value, at: performance.now(), stopped: false };
    tones.push(this.heard);
    start.call(this);
  };
  OscillatorNode.prototype.stop = function (when) {
    this.heard.stopped = true;
    stop.call(this, when);
  };
}

// The page's clock stands still unless `wait` moves it, or `realTime` is set.
export async function openSimon(
  page,
  { options = {}, route = "#/simon", time = "2027-01-01T12:00:00Z", realTime = false } = {},
) {
  if (!realTime) {
    await page.clock.install({ time: Date.parse(time) - 3_600_000 });
    await page.clock.pauseAt(time);
  }
  await page.addInitScript(observe);
  await page.goto(route);
  const simon = {
    status: page.getByRole("status"),
    lamp: page.getByRole("img", { name: /^Lamp: / }),
    result: page.getByRole("region", { name: "Result" }),
    button: (name) => page.getByRole("button", { name: new RegExp(`^${name}$`, "i") }),
    wait: (ms) => page.clock.runFor(ms),
    // What was seen or heard since the last call.
    flashes: () => page.evaluate(() => flashes.splice(0)),
    tones: () => page.evaluate(() => tones.splice(0)),
    async openOptions() {
      await simon.button(".*, Options").click();
      await page.getByRole("dialog").getByText("More", { exact: true }).click();
    },
    async choose(choices) {
      await simon.openOptions();
      for (const [label, value] of Object.entries(choices)) {
        const menu = page.getByRole("combobox", { name: label });
        if (await menu.count()) await menu.selectOption(value);
        else await page.getByRole("group", { name: label }).getByLabel(value).check();
      }
      await simon.button("Close").click();
    },
    // The flashes up to the player's turn.
    async watchTimes() {
      await simon.flashes();
      const isTurn = () => statuses.at(-1).text.startsWith("Your turn");
      if (realTime) await page.waitForFunction(isTurn, null, { polling: 100 });
      while (!(await page.evaluate(isTurn))) await simon.wait(900);
      return simon.flashes();
    },
    watch: async () => (await simon.watchTimes()).map((flash) => flash.name),
    async start() {
      await simon.button("Start").click();
      return simon.watch();
    },
    async click(steps) {
      for (const step of steps) await simon.button(step).click();
    },
    async type(steps) {
      for (const step of steps) await page.keyboard.press(keyOf(step));
    },
    // Starts and plays until a sequence of `length` has been shown.
    async reach(length) {
      let steps = await simon.start();
      while (steps.length < length) {
        await simon.type(steps);
        steps = await simon.watch();
      }
      return steps;
    },
  };
  await expect(simon.button("Start")).toBeVisible();
  if (Object.keys(options).length) await simon.choose(options);
  return simon;
}

export const keyOf = (colour) => `${COLOURS.findIndex((c) => c.toLowerCase() === colour) + 1}`;
export const otherThan = (colour) => (colour === "red" ? "blue" : "red");

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}
