// What a long-kept app costs: memory after many games, and the records of very many.
import { finishEachGame, multiplyResults } from "../../tests/browser/any-game";
import { expect, test } from "../../tests/browser/fixtures";

async function memory(page) {
  const devtools = await page.context().newCDPSession(page);
  await page.goto("#/");
  await expect(page.locator(".card")).toHaveCount(3);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => wasmMemory.buffer.byteLength);
  return { script: usedSize, wasm, nodes };
}

test("memory over 200 games and page changes", async ({ page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      const instance = await instantiate(...values);
      window.wasmMemory ??= Object.values(instance.exports).find(
        (one) => one instanceof WebAssembly.Memory,
      );
      return instance;
    };
  });
  await page.goto("");
  // Playing from inside the page keeps the test runner's own objects out of the heap.
  const play = (games) =>
    page.evaluate(async (games) => {
      const find = async (selector) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return document.querySelector(selector);
      };
      const moves = {
        minesweeper: "[role=gridcell][aria-label*=covered]",
        simon: ".simon-controls .primary, [aria-label=Red]",
        hangman: ".keys button:not(.right, .wrong)",
      };
      for (let game = 0; game < games; game++) {
        const [name, move] = Object.entries(moves)[game % 3];
        location.hash = `#/${name}`;
        await find(`.page.${name} :is(${move}, .result)`);
        document.querySelector(".result .primary")?.click();
        while (document.querySelector(".result")) await new Promise(requestAnimationFrame);
        while (!document.querySelector(".result")) {
          const choices = document.querySelectorAll(move);
          choices[Math.floor(Math.random() * choices.length)]?.click();
          await new Promise(requestAnimationFrame);
        }
        await find(".result .primary");
      }
    }, games);
  await play(20);
  const early = await memory(page);
  await play(180);
  const late = await memory(page);
  const growth = (late.script + late.wasm) / (early.script + early.wasm) - 1;
  console.log(`Memory after 20 games: ${JSON.stringify(early)}; 200: ${JSON.stringify(late)}`);
  console.log(`Memory growth: ${(growth * 100).toFixed(1)} %`);
});

for (const count of [10_000, 100_000]) {
  test(`records of ${count} games`, async ({ page }) => {
    await finishEachGame(page);
    await page.goto("#/records");
    await expect(page.locator(".figures")).toHaveCount(3);
    await multiplyResults(page, count);
    const times = [];
    for (let run = 0; run < 5; run++) {
      await page.goto("#/");
      await page.reload();
      await expect(page.locator(".card")).toHaveCount(3);
      times.push(
        await page.evaluate(async () => {
          const start = performance.now();
          location.hash = "#/records";
          while (!document.querySelector(".history")) await new Promise(requestAnimationFrame);
          return performance.now() - start;
        }),
      );
    }
    console.log(
      `Records page with ${count} games: ${times.sort((a, b) => a - b)[2].toFixed(0)} ms`,
    );
  });
}
