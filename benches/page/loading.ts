// First and return visits on a slow phone, and Lighthouse.
import { execFile } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { cells, flag } from "../../tests/browser/any-game";
import { PHONE, test } from "../../tests/browser/fixtures";
import { startHost } from "../../tests/browser/host";
import { CHROMIUM } from "../../tests/browser/programs";
import { saved } from "../../tests/browser/saved";

const VISITS = 9;
// Until then, starting a tab and closing the last one take the cores from the page.
const TAB_START_MS = 500;
const UNDISTURBED_MS = 1500;
const BYTES_A_SECOND = 1_600_000 / 8;

async function openAndFlag(page) {
  await cells(page).nth(40).click();
  await page.getByText("cells opened").waitFor();
  await flag(page);
}

// `play` ends the first visit, so that the return visits resume a game.
const MINESWEEPER = { route: "#/minesweeper", board: "[role=gridcell]", play: openAndFlag };
const GAMES = {
  Minesweeper: MINESWEEPER,
  "Minesweeper on Expert": {
    ...MINESWEEPER,
    async play(page) {
      await page.evaluate(() => localStorage.setItem("denkpause.1.minesweeper.size", "30x16n99"));
      await page.getByRole("button", { name: "New game" }).click();
      await openAndFlag(page);
    },
  },
  Simon: {
    route: "#/simon",
    board: "[aria-label^=Lamp]",
    async play(page) {
      await page.getByRole("button", { name: "Start", exact: true }).click();
      await page.getByText("Your turn").waitFor();
    },
  },
  Hangman: { route: "#/hangman", board: ".guess input", play: (page) => page.keyboard.type("eq") },
};

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function openTab(context, board) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND / 2,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript((board) => {
    window.boardReady = new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(board)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  }, board);
  // Browsers stop a service worker that has been idle for half a minute.
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  return page;
}

// Milliseconds to the first paint with content, and to the frame after the board is there.
async function visit(context, url, board, restMs, play?) {
  const page = await openTab(context, board);
  await pause(restMs);
  const timed = async (navigation) => {
    await navigation;
    // Any question to the page would run Playwright's own script on the slowed thread.
    await pause(UNDISTURBED_MS);
    return page.evaluate(() => window.boardReady);
  };
  const ready = await timed(page.goto(url, { waitUntil: "commit" }));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const paint = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
  );
  const reloaded = await timed(page.reload({ waitUntil: "commit" }));
  await play?.(page);
  await saved(page);
  await page.close();
  return { paint, ready, reloaded };
}

for (const [name, { route, board, play }] of Object.entries(GAMES)) {
  test(`slow phone, ${name}`, async ({ browser }) => {
    const host = await startHost({ gzip: true, headers: { "cache-control": "max-age=600" } });
    const [first, again, hurried] = [[], [], []];
    for (let run = 0; run < VISITS; run++) {
      const context = await browser.newContext({ ...PHONE, serviceWorkers: "allow" });
      first.push(await visit(context, host.url + route, board, TAB_START_MS, play));
      again.push(await visit(context, host.url + route, board, TAB_START_MS));
      hurried.push(await visit(context, host.url + route, board, 0));
      await context.close();
    }
    await host.stop();
    const of = (visits, moment) => `${median(visits.map((one) => one[moment])).toFixed(0)} ms`;
    console.log(`First visit to ${name}: paint ${of(first, "paint")}, board ${of(first, "ready")}`);
    console.log(`Return visit to ${name}: board ${of(again, "ready")}`);
    console.log(`The same while the tab is still starting: board ${of(hurried, "ready")}`);
    console.log(`Reloading ${name}: board ${of(again, "reloaded")}`);
  });
}

for (const route of new Set(["#/", ...Object.values(GAMES).map(({ route }) => route)])) {
  test(`Lighthouse, ${route}`, async () => {
    const host = await startHost({ gzip: true });
    const flags = process.getuid?.() === 0 ? "--headless --no-sandbox" : "--headless";
    const { stdout } = await promisify(execFile)(
      "npx",
      ["--yes", "lighthouse@12.8.2", host.url + route, "--quiet", "--output=json"].concat(
        "--no-enable-error-reporting",
        `--chrome-flags=${flags}`,
      ),
      {
        env: { ...process.env, CHROME_PATH: CHROMIUM ?? chromium.executablePath() },
        maxBuffer: 1e8,
      },
    );
    await host.stop();
    const categories = Object.values(JSON.parse(stdout).categories);
    const scores = categories.map(({ title, score }) => `${title} ${Math.round(score * 100)}`);
    console.log(`Lighthouse, ${route}: ${scores.join(", ")}`);
  });
}
