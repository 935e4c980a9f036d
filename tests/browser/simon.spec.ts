// Simon's rounds, modes, pauses and daily puzzle.
import { expect, test } from "./fixtures";
import { saved } from "./saved";
import { HARD, keyOf, openSimon, otherThan, setHidden } from "./simon-player";

test("rounds grow until a mistake, which is explained and can be played back", async ({ page }) => {
  const simon = await openSimon(page);
  const [lamp, pad] = [await simon.lamp.boundingBox(), await simon.button("Red").boundingBox()];
  expect(lamp.width).toBeCloseTo(2 * pad.width, 0);
  await expect(simon.lamp).toHaveCSS("background-color", "rgb(255, 255, 255)");

  let steps = await simon.start();
  for (const length of [2, 3]) {
    await simon.click(steps);
    await simon.wait(799);
    await expect(simon.status).toHaveText("Sequence confirmed");
    const flashes = await simon.watchTimes();
    expect(flashes.map(({ on, off }) => [on - flashes[0].on, off - on])).toEqual(
      Array.from({ length }, (_, step) => [step * 800, 600]),
    );
    expect(flashes.slice(0, -1).map(({ name }) => name)).toEqual(steps);
    steps = flashes.map(({ name }) => name);
  }
  expect(await page.evaluate(() => statuses.slice(-2).map(({ text }) => text))).toEqual([
    "Showing sequence with length 3",
    "Your turn",
  ]);

  const wrong = otherThan(steps[1]);
  await simon.click([steps[0], wrong]);
  await expect(simon.status).toHaveText("Sequence failed. Game over");
  await expect(simon.result).toContainText("Length 2 · your longest so far");
  await expect(simon.result).toContainText(`You pressed ${wrong} Correct button ${steps[1]}`, {
    ignoreCase: true,
  });
  await simon.flashes();
  await simon.click([steps[1]]);
  await simon.lamp.click();
  expect(await simon.flashes()).toEqual([]);
  await simon.result.getByText("More").click();
  for (const [label, length] of Object.entries({
    "Play this sequence": 3,
    "Play the longest": 2,
  })) {
    await simon.button(label).click();
    await simon.wait(4000);
    expect((await simon.flashes()).map(({ name }) => name)).toEqual(steps.slice(0, length));
  }

  await simon.button("Again").click();
  await simon.type((await simon.watch()).map(otherThan));
  await expect(simon.result).toContainText("Length 0 · your best is 2");
  await page.reload();
  await expect(page.getByText("Best 2")).toBeVisible();
  await simon.choose({ Buttons: "6" });
  await expect(page.getByText("Best 2")).toBeHidden();
});

test("the lamp steps through the levels, and each press has its own countdown", async ({
  page,
}) => {
  const simon = await openSimon(page);
  for (const level of ["Normal", "Hard", "Easy", "Normal"]) {
    await simon.lamp.click();
    await expect(simon.button(`Simon ${level} ?, Options`)).toBeVisible();
  }
  const steps = await simon.reach(2);
  await simon.lamp.click();
  await simon.wait(3000);
  await expect(page.getByRole("timer")).toHaveText("2 s");
  await simon.type([steps[0]]);
  await expect(page.getByRole("timer")).toHaveText("5 s");
  await simon.wait(4900);
  await page.keyboard.down(keyOf(steps[1]));
  await simon.wait(300);
  await page.keyboard.up(keyOf(steps[1]));
  await expect(simon.status).toHaveText("Sequence confirmed");
  await simon.watch();
  await simon.wait(5000);
  await expect(simon.status).toHaveText("Time is up. Sequence failed. Game over");
});

test("a fresh sequence each round is won at the goal", async ({ page }) => {
  const options = { ...HARD, Mode: "Always fresh", Goal: "8" };
  const simon = await openSimon(page, { options });
  const rounds = [await simon.start()];
  while (rounds.length < 8) {
    await simon.type(rounds.at(-1));
    rounds.push(await simon.watch());
  }
  expect(rounds.every((steps) => rounds[7].join().startsWith(steps.join()))).toBe(false);
  await simon.type(rounds[7]);
  await expect(simon.status).toContainText("You won");
  await expect(simon.result).toContainText("Goal reached!");
  await expect(simon.lamp).toHaveText("8");
  await simon.flashes();
  await simon.wait(3000);
  expect(await simon.flashes()).toEqual([]);
});

test("backwards, and with only the newest step shown", async ({ page }) => {
  const simon = await openSimon(page, { options: { ...HARD, Mode: "Backwards" } });
  let steps = await simon.start();
  while (steps.length < 4) {
    await expect(simon.status).toHaveText("Your turn: backwards");
    await simon.type(steps.reverse());
    await expect(simon.status).toHaveText("Sequence confirmed");
    steps = await simon.watch();
  }
  await simon.choose({ Mode: "Newest step" });
  steps = await simon.start();
  for (const length of [1, 2, 3]) {
    expect(steps).toHaveLength(length);
    await simon.type(steps);
    await expect(simon.status).toHaveText("Sequence confirmed");
    steps.push(...(await simon.watch()));
    await expect(simon.status).toHaveText("Your turn: from the first step");
  }

  // A pause is no way to peek, and a game that shows all steps scores as a growing one.
  await simon.button("Pause").click();
  await simon.button("Show the round again").click();
  expect(await simon.watch()).toEqual(steps.slice(-1));
  await simon.button("Pause").click();
  await simon.button("Show all steps from now on").click();
  expect(await simon.watch()).toEqual(steps);
  await simon.button("New game").click();
  await expect(simon.status).toContainText("You play all steps from the first");
  await expect(page.getByText("Best 3")).toBeHidden();
  await simon.choose({ Mode: "Classic" });
  await expect(page.getByText("Best 3")).toBeVisible();
});

test("a training follows the player, ends at the third miss, and starts nearer next time", async ({
  page,
}) => {
  const simon = await openSimon(page, { options: { ...HARD, Goal: "8", Mode: "Training" } });
  const miss = (steps) => simon.type([otherThan(steps[0])]);
  let steps = await simon.start();
  for (const length of [3, 4, 5, 6, 7, 8]) {
    expect(steps).toHaveLength(length);
    await simon.type(steps);
    steps = await simon.watch();
  }
  await miss(steps);
  await expect(simon.status).toHaveText("Miss 1 of 3");
  await expect(simon.button(steps[0])).toHaveClass(/right/);
  await saved(page);
  await page.reload();
  await simon.button("Show the round again").click();
  expect(await simon.watch()).toHaveLength(8);
  await simon.wait(3000);
  await expect(simon.status).toHaveText("Miss 2 of 3");
  await miss(await simon.watch());
  await expect(simon.status).toContainText("Game over");
  await expect(simon.result).toContainText("Span 8");
  await simon.button("Again").click();
  expect(await simon.watch()).toHaveLength(6);
});

test("the button lights with the lamp on request, except with tones only", async ({ page }) => {
  const simon = await openSimon(page);
  const litDuringFirstStep = async () => {
    await simon.button("Start").click();
    await simon.wait(600);
    await expect(simon.lamp).not.toHaveAccessibleName("Lamp: off");
    return page.locator(".pad.shown").evaluateAll((all) => all.map((pad) => pad.ariaLabel));
  };
  expect(await litDuringFirstStep()).toEqual([]);
  await simon.openOptions();
  await page.getByLabel("Light the button too").check();
  await simon.button("Close").click();
  await simon.button("New game").click();
  const [lit] = await litDuringFirstStep();
  await expect(simon.lamp).toHaveAccessibleName(`Lamp: ${lit.toLowerCase()}`);
  await simon.choose({ Signals: "Tones only" });
  expect(await litDuringFirstStep()).toEqual([]);
});

test("the options set the difficulty, or speed and time limit apart", async ({ page }) => {
  const simon = await openSimon(page, { options: HARD });
  const chosen = (name) => page.getByRole("group", { name }).locator("label:has(:checked)");
  await simon.openOptions();
  await expect(chosen("Speed")).toHaveText("Fast");
  await expect(chosen("Time limit")).toHaveText("3 s");
  await page.getByLabel("No limit").check();
  await expect(chosen("Difficulty")).toHaveCount(0);
  await page.getByLabel("Slow").check();
  await expect(chosen("Difficulty")).toHaveText("Easy");
});

test("three pass and play, each adding a step", async ({ page }) => {
  const simon = await openSimon(page, {
    options: { ...HARD, Mode: "Pass and play", Players: "3" },
  });
  const steps = await simon.start();
  for (const next of [2, 3, 1, 2]) {
    await simon.type(steps);
    await expect(simon.status).toHaveText("Sequence confirmed. Now add a step");
    await simon.type(["green"]);
    steps.push("green");
    await expect(simon.status).toHaveText(`Pass to player ${next}`);
    expect(await simon.watch()).toEqual(steps);
    await expect(simon.status).toHaveText(`Your turn, player ${next}`);
  }
  await simon.type([otherThan(steps[0])]);
  await expect(simon.result).toContainText("Player 2 slipped");
});

for (const [Signals, Buttons, name] of [
  ["Colours", "8", /^[a-z]+$/],
  ["Digits", "6", /^[1-6]$/],
  ["Pictures", "8", /^(apple|sun|tree|fish|cat|umbrella|boat|house)$/],
]) {
  test(`${Signals} on ${Buttons} buttons can be told apart without colour`, async ({ page }) => {
    const simon = await openSimon(page, { options: { Signals, Buttons } });
    const faces = new Set();
    for (const pad of await page.locator(".pad").all()) {
      await page.keyboard.down(await pad.getAttribute("aria-keyshortcuts"));
      const face = await pad.locator(".glyph").innerHTML();
      expect(await simon.lamp.locator(".glyph").innerHTML()).toBe(face);
      await page.keyboard.up(await pad.getAttribute("aria-keyshortcuts"));
      faces.add(face);
    }
    expect(faces.size).toBe(Number(Buttons));
    await simon.click(await simon.start());
    const steps = await simon.watch();
    expect(steps).toEqual([expect.stringMatching(name), expect.stringMatching(name)]);
    await simon.click(steps);
    await expect(simon.status).toHaveText("Sequence confirmed");
  });
}

test("hiding the tab, reloading and starting anew never cost the game", async ({ page }) => {
  const simon = await openSimon(page, { options: HARD });
  const steps = await simon.reach(3);
  const hide = async () => {
    await setHidden(page, true);
    await simon.wait(60_000);
    await setHidden(page, false);
  };
  const replace = async () => {
    await simon.button("New game").click();
    await simon.button("Back to that game").click();
  };
  const reload = async () => {
    await page.getByRole("link", { name: "All games" }).click();
    await expect(page.getByRole("link", { name: /Simon.*Continue/ })).toBeVisible();
    await page.goBack();
    await expect(simon.status).toContainText("Paused");
    await page.reload();
  };
  for (const interrupt of [hide, replace, reload]) {
    await simon.type([steps[0]]);
    await interrupt();
    await expect(simon.status).toContainText("Paused");
    await simon.button("Show the round again").click();
    expect(await simon.watch()).toEqual(steps);
  }
  await simon.type(steps);
  await expect(simon.status).toHaveText("Sequence confirmed");
});

test("restarting or leaving in mid-sequence leaves no timer or tone behind", async ({ page }) => {
  const simon = await openSimon(page);
  const home = page.getByRole("link", { name: "All games" });
  for (const exit of [simon.button("New game"), home]) {
    await simon.type(await simon.start());
    await simon.wait(1000);
    await exit.click();
    await expect(page.locator(".beads")).toBeHidden();
    expect((await simon.tones()).at(-1).stopped).toBe(true);
    await simon.flashes();
    await simon.wait(10_000);
    expect([await simon.flashes(), await simon.tones()]).toEqual([[], []]);
  }
});

test.describe("the daily puzzle", () => {
  test.use({ timezoneId: "Europe/Berlin", permissions: ["clipboard-read", "clipboard-write"] });
  const route = "#/simon/daily";

  test("is won across midnight, shared, and gives way to the next day's", async ({ page }) => {
    const simon = await openSimon(page, { route, time: "2027-01-01T23:59:50+01:00" });
    const steps = await simon.reach(14);
    expect(steps.map(keyOf).join("")).toBe("14243431433431");
    await simon.type(steps);
    await expect(simon.status).toContainText("You won");
    await expect(simon.result).toContainText("Streak: 1 day");
    await simon.button("Share").click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/Jan 1, 2027\nSimon: 14 of 14 steps\nhttp.*#\/simon\/daily$/);
    await page.reload();
    expect((await simon.reach(4)).map(keyOf).join("")).toBe("3214");
  });

  test("has its own rules and save, and only the first attempt counts", async ({ page }) => {
    const simon = await openSimon(page, { options: { Buttons: "8" } });
    const own = await simon.start();
    await page.goto(route);
    await expect(simon.button("Pink")).toBeHidden();
    await simon.type((await simon.reach(2)).slice(0, 1).map(otherThan));
    await simon.button("Again").click();
    for (let round = 0; round < 2; round++) await simon.type(await simon.watch());
    await simon.type((await simon.watch()).slice(0, 1).map(otherThan));
    await expect(simon.result).toContainText("2 of 14 steps");
    await expect(simon.result).toContainText("Your first attempt: 1 of 14");
    await page.goto("#/simon");
    await simon.button("Show the round again").click();
    expect(await simon.watch()).toEqual(own);
  });
});

test("the way back goes once play begins", async ({ page }) => {
  const simon = await openSimon(page);
  await simon.start();
  await simon.button("New game").click();
  await expect(simon.button("Back to that game")).toBeVisible();
  await simon.button("Start").click();
  await expect(simon.button("Back to that game")).toBeHidden();
});
