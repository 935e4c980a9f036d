// How exactly Simon keeps time, on the real clock.
import { expect, test } from "../../tests/browser/fixtures";
import { keyOf, openSimon } from "../../tests/browser/simon-player";

const STEP_MS = 340;
const FRAME_MS = 1000 / 60;

test("Simon's steps keep their deadlines, and a press shows within a frame", async ({ page }) => {
  test.setTimeout(180_000);
  // Shows one step a round on the way to 31, and then all of them.
  const options = { Speed: "Fast", Mode: "Newest step" };
  const simon = await openSimon(page, { options, realTime: true });
  const steps = await simon.start();
  while (steps.length < 31) {
    await simon.type(steps);
    steps.push(...(await simon.watch()));
  }
  await simon.button("Pause").click();
  await simon.button("Show all steps from now on").click();
  const flashes = await simon.watchTimes();
  expect(flashes.map(({ name }) => name)).toEqual(steps);
  const errors = flashes.map(({ on }, step) => on - flashes[0].on - step * STEP_MS);
  // The spread, since the first step may itself be late.
  const worst = Math.max(...errors) - Math.min(...errors);
  console.log(`Simon, worst step of 31 from its deadline: ${worst.toFixed(1)} ms`);

  await simon.tones();
  await page.evaluate(() => {
    window.presses = [];
    addEventListener("keydown", (event) => presses.push(event.timeStamp));
  });
  for (const step of steps) await page.keyboard.press(keyOf(step), { delay: 30 });
  const presses = await page.evaluate(() => window.presses);
  const slowest = (times) => Math.max(...presses.map((at, index) => times[index] - at));
  const light = slowest((await simon.flashes()).map(({ on }) => on));
  const tone = slowest((await simon.tones()).map(({ at }) => at));
  console.log(`Simon, slowest of 31 presses to the lamp's change: ${light.toFixed(1)} ms`);
  console.log(`Simon, slowest of 31 presses to the tone's start: ${tone.toFixed(1)} ms`);
  expect(worst).toBeLessThanOrEqual(20);
  expect(Math.max(light, tone)).toBeLessThan(FRAME_MS);
});
