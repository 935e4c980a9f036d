// How long Minesweeper keeps the main thread busy: script, style, layout and paint.
import { finishMinesweeper, multiplyResults } from "../../tests/browser/any-game";
import { test } from "../../tests/browser/fixtures";
import { gameId, openOwnGame } from "../../tests/browser/minesweeper-board";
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

/** Clicks cells by their index, with a frame after each if `paced`. */
const click = (page, indices: number[], paced: boolean) =>
  page.evaluate(
    async ([indices, paced]) => {
      const rows = document.querySelector("[role=grid]").children;
      const width = rows[0].children.length;
      for (const index of indices) {
        (rows[Math.floor(index / width)].children[index % width] as HTMLElement).click();
        if (paced) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      }
    },
    [indices, paced],
  );

/** Waits without a locator, whose search through every cell would count as the page's work. */
const drawn = (page, rows: number) =>
  page.waitForFunction(
    (rows) => document.querySelector("[role=grid]")?.children.length === rows,
    rows,
  );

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
    // Every safe cell touches a mine, so each click opens one cell.
    const safe = await open(page, width, height, (x, y) => x % 2 === 0 && y % 2 === 0);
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

test("moves beside many results", async ({ page }) => {
  await finishMinesweeper(page);
  await multiplyResults(page, 10_000);
  const safe = await open(page, 30, 16, (x, y) => x % 2 === 0 && y % 2 === 0);
  const total = await busy(page, () => click(page, safe.slice(0, 40), true));
  report("Move on 30×16, with 10,000 results stored", total / 40);
});

for (const size of ["30x16n99", "30x20n130"]) {
  test(`first click on ${size}`, async ({ page }) => {
    await openOwnGame(page, { size });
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
        document.querySelector<HTMLElement>("[aria-label='New game']").click();
        await new Promise((done) => setTimeout(done, 50));
      }
      return times;
    });
    const quick = times.filter((time) => time <= 16).length / 2;
    console.log(`First click to open board on ${size}, within 16 ms: ${quick} %`);
  });
}
