// Simon's buttons under real hands, and its sound.
import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "./fixtures";
import { keyOf, openSimon, otherThan, setHidden } from "./simon-player";
import { mockVoices } from "./voices";

const DAILY = { route: "#/simon/daily" };

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectNoPress(simon) {
  await expect(simon.lamp).toHaveAccessibleName("Lamp: off");
  await expect(simon.status).toHaveText("Your turn");
}

test("a mouse press counts once, on release over its button, in the turn", async ({ page }) => {
  const simon = await openSimon(page);
  await simon.button("Start").click();
  await simon.click(["red", "blue"]);
  await simon.button("Red").hover();
  await page.mouse.down();
  const [step] = await simon.watch();
  await page.mouse.up();
  await expectNoPress(simon);

  await simon.button(step).click({ button: "right" });
  await page
    .getByRole("application", { name: "Playing field" })
    .click({ position: { x: 200, y: 9 } });
  for (const elsewhere of [simon.lamp, simon.button(otherThan(step))]) {
    await simon.button(step).hover();
    await page.mouse.down();
    await expect(simon.lamp).toHaveAccessibleName(`Lamp: ${step}`);
    await expect(simon.status).toHaveText("Your turn");
    await elsewhere.hover();
    await page.mouse.up();
    await expectNoPress(simon);
  }

  const rim = await simon.button(step).boundingBox();
  await page.mouse.move(rim.x + rim.width / 2, rim.y + 2);
  await page.mouse.down();
  await expect(simon.lamp).toHaveAccessibleName(`Lamp: ${step}`);
  await page.mouse.up();
  await expect(simon.status).toHaveText("Sequence confirmed");
  const steps = await simon.watch();
  await simon.click([steps[0]]);
  await expectNoPress(simon);
  await simon.button(steps[1]).dispatchEvent("click");
  await expect(simon.status).toHaveText("Sequence confirmed");
  await expect(simon.lamp).toHaveAccessibleName(`Lamp: ${steps[1]}`);
  await simon.wait(200);
  await expect(simon.lamp).toHaveAccessibleName("Lamp: off");
});

// The daily puzzle of this date begins red, blue, yellow, blue.
test("keys may be held, overlap or lose the window", async ({ page }) => {
  const simon = await openSimon(page, DAILY);
  const { keyboard } = page;
  await keyboard.press("Enter");
  await keyboard.down("1");
  await simon.watch();
  await keyboard.down("1");
  await keyboard.up("1");
  await keyboard.press("Control+2");
  await keyboard.down("2");
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await expectNoPress(simon);
  await keyboard.up("2");
  await keyboard.press("q");

  await simon.watch();
  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down("1");
  await keyboard.down("4");
  await keyboard.up("1");
  await keyboard.up("4");
  await expect(simon.status).toHaveText("Sequence confirmed");

  for (const [index, step] of (await simon.watch()).entries()) {
    await simon.button(step).press(index % 2 ? "Enter" : "Space");
  }
  await expect(simon.status).toHaveText("Sequence confirmed");
  await keyboard.press("p");
  await expect(simon.status).toContainText("Paused");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("cancelled, sliding and doubled touches never count wrongly", async ({ page, context }) => {
    const simon = await openSimon(page, DAILY);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const red = { id: 1, ...(await centre(simon.button("Red"))) };
    const blue = { id: 2, ...(await centre(simon.button("Blue"))) };
    await simon.start();

    await touch("touchStart", blue);
    await expect(simon.lamp).toHaveAccessibleName("Lamp: blue");
    await touch("touchCancel");
    await expectNoPress(simon);
    await touch("touchStart", blue);
    await touch("touchMove", { id: 2, ...(await centre(simon.lamp)) });
    await touch("touchEnd");
    await expectNoPress(simon);
    await simon.button("Red").tap();

    await simon.watch();
    await touch("touchStart", red, blue);
    await touch("touchEnd");
    await expectNoPress(simon);
    await simon.button("Blue").dispatchEvent("click");
    await expect(simon.status).toHaveText("Sequence confirmed");

    await simon.watch();
    await touch("touchStart", red);
    await expect(simon.lamp).toHaveAccessibleName("Lamp: red");
    await simon.wait(10);
    await touch("touchStart", red, blue);
    await expect(simon.lamp).toHaveAccessibleName("Lamp: blue");
    await touch("touchEnd");
    await expectNoPress(simon);
    await simon.button("Yellow").tap();
    await expect(simon.status).toHaveText("Sequence confirmed");

    // The same quick second finger is a slip where it is not the next step.
    await simon.watch();
    await simon.type(["red"]);
    await touch("touchStart", blue);
    await expect(simon.lamp).toHaveAccessibleName("Lamp: blue");
    await simon.wait(10);
    await touch("touchStart", blue, red);
    await touch("touchEnd");
    await expectNoPress(simon);
    await simon.type(["yellow", "blue"]);
    await expect(simon.status).toHaveText("Sequence confirmed");
  });
});

test("tones alone are enough, and the lamp gives nothing away", async ({ page }) => {
  const simon = await openSimon(page, { options: { Signals: "Tones only" } });
  const [colours, looks] = [{}, new Set()];
  for (const colour of ["green", "red", "yellow", "blue"]) {
    await page.keyboard.down(keyOf(colour));
    looks.add(await simon.lamp.evaluate((lamp) => lamp.outerHTML));
    await page.keyboard.up(keyOf(colour));
    colours[(await simon.tones())[0].hertz] = colour;
  }
  expect(colours).toEqual({ 415: "green", 310: "red", 252: "yellow", 209: "blue" });
  expect(looks.size).toBe(1);

  const hear = async () => (await simon.tones()).map(({ hertz }) => colours[hertz]);
  expect(await simon.start()).toEqual(["on"]);
  await simon.type(await hear());
  await simon.tones();
  expect(await simon.watch()).toEqual(["on", "on"]);
  const steps = await hear();
  await simon.type([steps[0], otherThan(steps[1])]);
  await simon.wait(1000);
  expect((await simon.tones()).at(-1)).toMatchObject({ hertz: 84, stopped: true });
  await expect(simon.result).toContainText("Length 1");
});

test("a tone fades in and out, and has overtones for small speakers", async ({ page }) => {
  await page.addInitScript(() => {
    // Rendered offline, so that every sample can be looked at.
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 24_000, 48_000);
        window.rendering = this;
      }
      async resume() {}
    };
  });
  const simon = await openSimon(page);
  await simon.type(["blue"]);
  const samples = await page.evaluate(async () => [
    ...(await rendering.startRendering()).getChannelData(0),
  ]);
  const peak = (part) => Math.max(...part.map(Math.abs));
  const end = samples.findLastIndex((sample) => sample !== 0);
  expect(peak(samples)).toBeGreaterThan(0.15);
  expect(peak(samples.slice(0, 10))).toBeLessThan(0.02);
  expect(peak(samples.slice(end - 500))).toBeLessThan(0.001);
  const strength = (hertz) => {
    const along = (wave) =>
      samples.reduce(
        (sum, sample, i) => sum + sample * wave((2 * Math.PI * hertz * i) / 48_000),
        0,
      );
    return Math.hypot(along(Math.sin), along(Math.cos));
  };
  expect(strength(5 * 209)).toBeGreaterThan(strength(209) / 6);
});

test("sound starts afresh after the page was hidden, and tones only pass the silent switch", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { contexts: [] });
    navigator.audioSession = { type: "auto" };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
  });
  const sound = () =>
    page.evaluate(() => [
      navigator.audioSession.type,
      ...contexts.map((c) => c.state === "closed"),
    ]);
  const simon = await openSimon(page);
  await simon.type(["red", "blue"]);
  expect(await sound()).toEqual(["auto", false]);
  await setHidden(page, true);
  await setHidden(page, false);
  await simon.choose({ Signals: "Tones only" });
  await simon.type(["red"]);
  await expect.poll(sound).toEqual(["playback", true, false]);
  await page.goto("#/");
  await expect.poll(sound).toEqual(["auto", true, true]);
});

test("mute is remembered, and rules out tones only", async ({ page }) => {
  const simon = await openSimon(page);
  await page.keyboard.press("m");
  await expect(page.locator(".notices > p[aria-live]")).toHaveText("Sound off");
  await page.reload();
  await simon.reach(2);
  expect(await simon.tones()).toEqual([]);
  await simon.choose({ Signals: "Tones only" });
  await expect(simon.status).toContainText("cannot work while muted");
  await expect(simon.button("Start")).toBeDisabled();
  await simon.openOptions();
  await simon.button("Turn sound on").click();
  await simon.wait(1);
  await expect(page.getByLabel("Tones only")).toBeFocused();
  await simon.button("Close").click();
  await simon.start();
  await simon.button("Mute").click();
  await expect(simon.button("Show the round again")).toBeDisabled();
});

const ONLINE_VOICE = { name: "online", lang: "en-GB", localService: false, default: true };
const OWN_VOICE = { name: "own", lang: "en-US", localService: true };

for (const [narration, voices, speaker] of [
  ["Announce steps", [OWN_VOICE], "screen reader"],
  ["Speak steps", [ONLINE_VOICE, OWN_VOICE], "own"],
  ["Speak steps", [ONLINE_VOICE], "screen reader"],
]) {
  test(`"${narration}" by the ${speaker} voice leaves time to hear it all`, async ({ page }) => {
    await mockVoices(page, voices);
    await page.addInitScript(() => {
      const live = () => document.querySelector(".visually-hidden[aria-live]");
      new MutationObserver((changes) => {
        const text =
          changes.some(({ target }) => live()?.contains(target)) && live().textContent.trim();
        if (text) said.push({ text, voice: "screen reader", at: performance.now() });
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
    const simon = await openSimon(page, { options: { Speed: "Fast", "Play by ear": narration } });
    const steps = await simon.reach(2);
    const heard = await page.evaluate(() =>
      [...statuses, ...said].sort((a, b) => a.at - b.at).slice(-5),
    );
    expect(heard.map(({ text }) => text.toLowerCase())).toEqual([
      "sequence confirmed",
      "showing sequence with length 2",
      ...steps,
      "your turn",
    ]);
    expect(heard.slice(1).map(({ at }, i) => at - heard[i].at)).toEqual([2500, 2500, 1200, 1200]);
    expect(heard.slice(2, 4).map(({ voice }) => voice)).toEqual([speaker, speaker]);
  });
}

test("plays without Web Audio, and axe finds nothing on the result", async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  const simon = await openSimon(page, { options: { Buttons: "8", Signals: "Digits" } });
  const [step] = await simon.start();
  await simon.click([step === "1" ? "2" : "1"]);
  await expect(simon.result).toBeVisible();
  await page.clock.resume();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
