import { expect, test } from "./fixtures";
import { startHost } from "./host";
import { classLink } from "./lists-pupil";
import { unpack, ZIP } from "./releases";

// kB until the page shows, workers aside.
const BUDGET = { gzipping: 190, plain: 240 };
const PAGES = [
  { route: "#/", shows: ".card" },
  { route: "#/minesweeper", shows: "[role=gridcell]" },
  { route: "#/simon", shows: "[role=img]" },
  { route: "#/hangman", shows: "text=10 lives" },
  { route: classLink("Unit 3", ["fenêtre\tla\t\tdas Fenster"]), shows: ".answer input" },
];
const WORKER_FILE = /(?<!\/app)\.(js|wasm)\.bin$/;

// The zip has no `words/`, where Hangman looks for the host's own list.
test.use({ expectedErrors: /404/ });

for (const { route, shows } of PAGES) {
  for (const [kind, limit] of Object.entries(BUDGET)) {
    test(`the first load of ${route} from a ${kind} host stays within ${limit} kB`, async ({
      page,
    }) => {
      const root = unpack(ZIP, test.info().outputPath());
      const host = await startHost({ root, gzip: kind === "gzipping" });
      // The German word list is the larger one.
      await page.addInitScript(() =>
        localStorage.setItem("denkpause.1.hangman.language", "German"),
      );
      await page.goto(host.url + route);
      await expect(page.locator(shows).first()).toBeVisible();
      const files = host.sent.filter(({ path }) => !WORKER_FILE.test(path));
      const kilobytes = files.reduce((sum, { length }) => sum + length, 0) / 1000;
      console.log(`First load of ${route} from a ${kind} host: ${kilobytes.toFixed(1)} kB`);
      expect(kilobytes).toBeLessThanOrEqual(limit);
      await page.close();
      await host.stop();
    });
  }
}
