// A pupil's thousand words, and a teacher's table of 300 pupils.
import { inflateSync } from "node:zlib";
import { expect, test } from "../../tests/browser/fixtures";
import { classLink, packed } from "../../tests/browser/lists-pupil";
import { madeUpRows, openLists } from "../../tests/browser/lists-teacher";

// Runs in the page. Answers `count` words.
async function practise({ words, count }) {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next));
    return document.querySelector(selector);
  };
  for (let word = 0; word < count; word++) {
    const next = await until(".keys, .result .primary");
    if (next.matches("button")) next.click();
    await until(".keys");
    document.querySelector(".answer input").value = words[(await until(".hint")).textContent];
    document.querySelector(".answer button").click();
    (await until(".onward button")).click();
  }
}

test("a pupil's memory and time per word stay flat", async ({ page, context }) => {
  test.setTimeout(600_000);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      const instance = await instantiate(...values);
      window.memory ??= Object.values(instance.exports).find((one) => one.buffer);
      return instance;
    };
  });
  const rows = madeUpRows(1000).map((row) => row.slice(4).split(";"));
  const words = Object.fromEntries(rows.map(([word, clue]) => [clue, word]));
  await page.goto(
    classLink(
      "Long",
      rows.map(([word, clue]) => `${word}\t\t\t${clue}`),
    ),
  );
  const browser = await context.newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  let cpuBefore = 0;
  for (let done = 200; done <= 1000; done += 200) {
    await page.evaluate(practise, { words, count: 200 });
    await browser.send("HeapProfiler.collectGarbage");
    const { metrics } = await browser.send("Performance.getMetrics");
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    const wasm = await page.evaluate(() => memory.buffer.byteLength);
    const cpu = ((metric("TaskDuration") - cpuBefore) * 1000) / 200;
    cpuBefore = metric("TaskDuration");
    const [wasmKb, scriptKb] = [wasm, metric("JSHeapUsedSize")].map((all) => Math.round(all / 1e3));
    console.log(
      `${done} words: ${cpu.toFixed(1)} ms CPU a word, wasm ${wasmKb} kB, JS ${scriptKb} kB`,
    );
  }
});

test("the results of 300 pupils for 500 words open quickly", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.add("Long", madeUpRows(500).join("\n"));
  const address = new URL(page.url()).hash;
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await teacher.button("Stop").click();
  await teacher.button("Hand in").click();
  await page.getByLabel("Your name or nickname").fill("Anna");
  await teacher.button("Make my link").click();
  const code = (await page.getByRole("textbox", { name: "Link" }).inputValue()).split("/1").at(-1);

  // A hand-in starts with its course, as a varint. The rest is made up.
  const value = (digit) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(digit);
  const bits = [...code].map((digit) => value(digit).toString(2).padStart(5, "0")).join("");
  const plain = inflateSync(
    Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2))),
  );
  const course = plain.subarray(0, plain.findIndex((byte) => byte < 128) + 1);
  const link = (_, pupil) => {
    const name = Buffer.from(`Pupil ${pupil}`);
    const standings = Array.from({ length: 250 }, (_, pair) => (pair * pupil * 37 + pair) % 256);
    const id = [128 + (pupil % 128), 1 + (pupil >> 7)];
    const rest = [...id, 1, 1, name.length, ...name, 0, 250, 1, ...standings];
    return `#/hangman/results/${packed(Buffer.from([...course, ...rest]))}`;
  };
  await page.goto(address);
  await page.getByLabel("or a whole chat").fill(Array.from({ length: 300 }, link).join("\n"));
  await expect(teacher.status).toHaveText("Links for this list: 300.");
  const times = [];
  while (times.length < 5) {
    await teacher.allLists();
    await expect(teacher.textArea).toBeVisible();
    const open = async (address) => {
      const start = performance.now();
      location.hash = address;
      while (!document.querySelector(".pupils td")) await new Promise(requestAnimationFrame);
      await new Promise((drawn) => setTimeout(drawn));
      return performance.now() - start;
    };
    times.push(await page.evaluate(open, address));
  }
  console.log(`Results of 300 pupils: ${Math.round(times.sort((a, b) => a - b)[2])} ms`);
});
