// How long Minesweeper keeps the main thread busy: script, style, layout and paint.
import { readFileSync } from "node:fs";
import { finishMinesweeper, multiplyResults } from "../../tests/browser/any-game";
import { test } from "../../tests/browser/fixtures";
import { gameId, openOwnGame } from "../../tests/browser/minesweeper-board";
import { rawvf } from "../../tests/browser/replay-files";
import { saved } from "../../tests/browser/saved";

const report = (label: string, millis: number) => console.log(`${label}: ${millis.toFixed(1)} ms`);

/** Chromium's count of the time that its main thread was busy during `work`, saving included. */
async function busy(page, work: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const total = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const before = await total();
  await work();
  return (await total()) - before;
}

/** Clicks cells by their index, panning to those out of sight, with a frame after each if `paced`. */
const click = (page, indices: number[], paced: boolean) =>
  page.evaluate(
    async ([indices, paced]) => {
      const grid = document.querySelector("[role=grid]");
      const width = Number(grid.ariaColCount);
      const size = grid.clientWidth / width;
      const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const find = (column: number, row: number) => {
        const cells =
          grid.children[row + 1 - Number(grid.firstElementChild.ariaRowIndex)]?.children;
        return cells?.[column + 1 - Number(cells[0].ariaColIndex)] as HTMLElement;
      };
      for (const index of indices) {
        const [column, row] = [index % width, Math.floor(index / width)];
        if (!find(column, row)) {
          grid.closest(".board-frame").scrollTo((column - (column % 30)) * size, row * size);
          await frame();
        }
        find(column, row).click();
        if (paced) await frame();
      }
    },
    [indices, paced],
  );

/** Waits without a locator, whose search through every cell would count as the page's work. */
const drawn = (page, rows: number) =>
  page.waitForFunction(
    (rows) => document.querySelector("[role=grid]")?.ariaRowCount === String(rows),
    rows,
  );

const pressKey = (page, key: string) =>
  page.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { key, bubbles: true });
    document.querySelector("[role=grid]").dispatchEvent(event);
  }, key);

/** Every safe cell touches a mine, so each click opens one cell. */
const isInLattice = (x: number, y: number) => x % 2 === 0 && y % 2 === 0;

async function open(
  page,
  width: number,
  height: number,
  isMine: (x: number, y: number) => boolean,
) {
  const row = (_, y) =>
    Array.from({ length: width }, (_, x) => (isMine(x, y) ? "*" : ".")).join("");
  const picture = Array.from({ length: height }, row).join("/");
  await page.goto(`#/minesweeper/${gameId(picture, "")}`);
  await drawn(page, height);
  return [...picture.replaceAll("/", "")].flatMap((symbol, index) =>
    symbol === "." ? [index] : [],
  );
}

for (const [width, height] of [
  [30, 16],
  [100, 100],
  [255, 255],
]) {
  const size = `${width}×${height}`;

  test(`moves on ${size}`, async ({ page }) => {
    const safe = await open(page, width, height, isInLattice);
    const move = async (cells: number[]) => (await busy(page, () => click(page, cells, true))) / 40;
    report(`Move on ${size}, early`, await move(safe.slice(0, 40)));
    await click(page, safe.slice(81, 5001), false);
    await saved(page);
    report(`Move on ${size}, late`, await move(safe.slice(40, 80)));
    await saved(page);
    const link = page.url();
    await page.goto("#/");
    const resume = () => page.goto(link).then(() => drawn(page, height));
    report(
      `Resuming ${Math.min(safe.length - 1, 5000)} moves on ${size}`,
      await busy(page, resume),
    );
  });

  if (width < 100) continue;

  test(`opening on ${size}`, async ({ page }) => {
    await open(page, width, height, (_, y) => y === Math.ceil(5000 / width));
    report(`Opening of 5,000 cells on ${size}`, await busy(page, () => click(page, [0], false)));
  });

  test(`new board of ${size}`, async ({ page }) => {
    await openOwnGame(page, {
      size: `${width}x${height}n${(width * height) / 5}`,
      mode: "Seminar",
    });
    await page.getByRole("button", { name: "Options" }).click();
    const classic = await page.getByRole("radio", { name: "Classic" }).elementHandle();
    const choose = () =>
      classic.evaluate((radio: HTMLElement) => radio.click()).then(() => drawn(page, height));
    report(`New board of ${size}`, await busy(page, choose));
  });
}

test("showing, zooming, panning and the odds on 255×255, on a slow CPU", async ({ page }) => {
  await openOwnGame(page, { size: "255x255n10000", mode: "Classic" });
  await click(page, [0], true);
  await saved(page);
  await page.goto("#/");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const steps = {
    Showing: () => page.goto("#/minesweeper").then(() => drawn(page, 255)),
    Zooming: () => pressKey(page, "-"),
    "Panning by a screen": () =>
      page.evaluate(() => document.querySelector(".board-frame").scrollBy(0, innerHeight)),
    "The odds": async () => {
      await pressKey(page, "o");
      await page.waitForFunction(() => document.querySelector("[data-note^=odds]"));
    },
  };
  for (const [name, step] of Object.entries(steps)) {
    report(`${name}, 255×255, slow CPU`, await busy(page, step));
  }
});

// The second case shows how much of the first is the test runner's own work in the page.
for (const [label, drops] of [
  ["Opening a replay", true],
  ["Only handing over a replay", false],
]) {
  test(`${label} of 5,000 moves on 255×255, on a slow CPU`, async ({ page }) => {
    const places = Array.from({ length: 255 * 255 }, (_, at) => [at % 255, Math.floor(at / 255)]);
    const cells = places.map(([x, y]) => (isInLattice(x, y) ? "*" : ".")).join("");
    const safe = places.filter(([x, y]) => !isInLattice(x, y)).slice(0, 5000);
    const clicks = safe.map(([x, y], move) => [move / 5, "l", x + 1, y + 1]);
    const file = rawvf(cells.match(/.{255}/g).join("/"), clicks);
    await openOwnGame(page);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const opening = async () => {
      await page.evaluate(
        ([file, drops]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([file], "large.rawvf"));
          if (drops) dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        [file, drops],
      );
      await drawn(page, drops ? 255 : 9);
    };
    report(`${label}, 255×255, slow CPU`, await busy(page, opening));
  });
}

// For ten seconds after loading, Chromium keeps the attributes of every element that it has parsed.
// The moves here take less than that, and a player's would take hours.
for (const { label, rest, collects } of [
  { label: "at once, after a collection", rest: 0, collects: true },
  { label: "after a rest, with no collection", rest: 11_000, collects: false },
]) {
  test(`memory over 30,000 moves, ${label}`, async ({ page }) => {
    test.slow();
    const safe = await open(page, 255, 255, isInLattice);
    await page.waitForTimeout(rest);
    // Down one strip after the other, as a player would go, so that the board seldom pans.
    const strip = (index: number) => Math.floor((index % 255) / 30);
    safe.sort((one, other) => strip(one) - strip(other));
    const session = await page.context().newCDPSession(page);
    const browser = await page.context().browser().newBrowserCDPSession();
    const memory = async () => {
      await saved(page);
      if (collects) await session.send("HeapProfiler.collectGarbage");
      const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
      const renderers = processInfo.filter(({ type }) => type === "renderer");
      const kilobytes = ({ id }) =>
        Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);
      return Math.round(Math.max(...renderers.map(kilobytes)) / 1024);
    };
    const sizes = [await memory()];
    for (let done = 0; done < 30_000; done += 10_000) {
      await click(page, safe.slice(done, done + 10_000), false);
      sizes.push(await memory());
    }
    console.log(
      `Renderer after 0, 10,000, 20,000 and 30,000 moves, ${label}: ${sizes.join(", ")} MB`,
    );
  });
}

for (const grade of ["Tricky", "Hard", "Fiendish"]) {
  test(`making ${grade} puzzles`, async ({ page }) => {
    // While no move is made, the page asks its worker for nothing but puzzles.
    await page.addInitScript(() => {
      const times: number[] = [];
      Object.assign(window, { times });
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message, transfer?) {
        const start = performance.now();
        const note = () => times.push(performance.now() - start);
        // The first message is the worker's code, which gets no answer.
        if (!transfer) this.addEventListener("message", note, { once: true });
        post.call(this, message, transfer);
      };
    });
    await openOwnGame(page, { mode: "Puzzle", grade });
    for (let made = 2; made <= 101; made++) {
      await page.waitForFunction((made) => Reflect.get(window, "times").length >= made, made);
      await pressKey(page, "r");
    }
    // The first includes the worker's start.
    const times = (
      await page.evaluate<number[]>(() => Reflect.get(window, "times").slice(1, 101))
    ).sort((a, b) => a - b);
    report(`${grade} puzzle in the worker, median of 100`, times[49]);
    report(`${grade} puzzle in the worker, 95th percentile`, times[94]);
  });
}

test("moves beside many results", async ({ page }) => {
  await finishMinesweeper(page);
  await multiplyResults(page, 10_000);
  const safe = await open(page, 30, 16, isInLattice);
  const total = await busy(page, () => click(page, safe.slice(0, 40), true));
  report("Move on 30×16, with 10,000 results stored", total / 40);
});

for (const [size, logic] of [
  ["30x16n99", "Any"],
  ["30x20n130", "Any"],
  ["30x20n130", "Simple"],
]) {
  test(`first click on ${size}, ${logic}`, async ({ page }) => {
    await openOwnGame(page, { size, logic });
    const times = await page.evaluate(async () => {
      const times = [];
      for (let game = 0; game < 200; game++) {
        const grid = document.querySelector("[role=grid]");
        const cells = grid.querySelectorAll<HTMLElement>("[role=gridcell]");
        const opened = new Promise((done) => {
          const observer = new MutationObserver(() => done(observer.disconnect()));
          observer.observe(grid.parentElement, { subtree: true, attributeFilter: ["aria-label"] });
        });
        const start = performance.now();
        cells[(game * 37) % cells.length].click();
        await opened;
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
        grid.dispatchEvent(new KeyboardEvent("keydown", { key: "r", bubbles: true }));
        await new Promise((done) => setTimeout(done, 50));
      }
      return times;
    });
    const quick = times.filter((time) => time <= 16).length / 2;
    const label = `First click to open board on ${size}, ${logic}`;
    console.log(`${label}, within 16 ms: ${quick} %`);
    report(`${label}, median`, times.sort((a, b) => a - b)[100]);
  });
}
