// From the press until the frame that shows a hint, the odds or a review, worker included.
import { readFileSync } from "node:fs";
import { test } from "../../tests/browser/fixtures";
import { openOwnGame } from "../../tests/browser/minesweeper-board";
import { asEvf } from "../../tests/browser/replay-files";

function report(label: string, times: number[]) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(1));
  console.log(`${label}, median and worst of ${times.length}: ${median} ms, ${worst} ms`);
}

/** Follows up to `hints` hints from a click in the middle, and reviews the game if that ends it. */
const measure = (page, hints: number) =>
  page.evaluate(async (hints) => {
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    const pause = () => new Promise((done) => setTimeout(done));
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const timed = async (press: () => void, isShown: () => unknown) => {
      await painted();
      const start = performance.now();
      await new Promise((done) => {
        const observer = new MutationObserver(() => isShown() && done(observer.disconnect()));
        const changes = { subtree: true, childList: true, attributes: true, characterData: true };
        observer.observe(find("main"), changes);
        press();
      });
      await painted();
      return performance.now() - start;
    };
    const buttons = (where: string) => [
      ...document.querySelectorAll<HTMLElement>(`${where} button`),
    ];
    const hint = () =>
      buttons(".thumb")
        .find((button) => button.textContent === "Hint")
        .click();
    const odds = () =>
      find("[role=grid]").dispatchEvent(new KeyboardEvent("keydown", { key: "o", bubbles: true }));
    const rows = find("[role=grid]").children;
    const middle = rows[rows.length >> 1].children;
    const first = middle[middle.length >> 1] as HTMLElement;
    await timed(
      () => first.click(),
      () => find(".n0"),
    );

    const times = { hint: [], odds: [], review: [] };
    for (let count = 0; count < hints && !find(".result"); count++) {
      if (count % 20 === 0) {
        times.odds.push(await timed(odds, () => find("[data-note^=odds]")));
        odds();
      }
      times.hint.push(await timed(hint, () => find(".explanation")));
      hint();
      hint();
      await pause();
    }
    const review = buttons(".result").find((button) => button.textContent === "Review");
    if (review) {
      const isJudged = () => /\d/.test(find(".verdicts")?.textContent ?? "");
      times.review.push(await timed(() => review.click(), isJudged));
    }
    return times;
  }, hints);

test("hints, odds and review on Expert", async ({ page }) => {
  await openOwnGame(page, { size: "30x16n99", logic: "Advanced" });
  const games = [];
  for (let game = 0; game < 3; game++) {
    games.push(await measure(page, Number.POSITIVE_INFINITY));
    await page.goBack();
    await page.getByRole("button", { name: "Again", exact: true }).click();
  }
  const all = (what: string) => games.flatMap((times) => times[what]);
  report("Hint on Expert", all("hint"));
  report("Odds overlay on Expert", all("odds"));
  report("Review of a whole Expert game", all("review"));
});

/** From the drop until the frame that shows the verdicts and the pauses. */
const timeReview = (page, evf: Buffer): Promise<number> =>
  page.evaluate(
    async (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "expert.evf"));
      const start = performance.now();
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
      while (!document.querySelector(".pauses")) await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done));
      return performance.now() - start;
    },
    [...evf],
  );

test("the review of an Expert replay", async ({ page }) => {
  await openOwnGame(page, { size: "30x16n99", logic: "Advanced" });
  await measure(page, Number.POSITIVE_INFINITY);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as RAWVF" }).click();
  // Most of a real replay is mouse movements.
  const evf = asEvf(readFileSync(await (await download).path(), "utf8"), 10);
  const times = [];
  for (let run = 0; run < 6; run++) {
    await page.getByRole("link", { name: "Learn" }).first().click();
    await page.locator(".steps").waitFor();
    times.push(await timeReview(page, evf));
  }
  // The first run also fetches the worker.
  report("Review of an Expert replay in EVF", times.slice(1));
});

test("hints and odds on 100×100", async ({ page }) => {
  await openOwnGame(page, { size: "100x100n2000" });
  const { hint, odds } = await measure(page, 200);
  report("Hint on 100×100", hint);
  report("Odds overlay on 100×100", odds);
});
