import { beginMinesweeper, board, finishHangman, flag, makeAMoveInEachGame } from "./any-game";
import { expect, test } from "./fixtures";
import { startHost } from "./host";
import { loadNewVersion } from "./menu";
import { buildOf, install, NEXT_BUILD, NEXT_VERSION, nextBuild } from "./releases";

// The headers of GitHub Pages, which would keep an old page for ten minutes.
const headers = { "cache-control": "max-age=600" };

test.use({ serviceWorkers: "allow" });

test("after one visit to the start page everything plays offline", async ({ page }) => {
  const host = await startHost();
  await install(page, host);
  await host.stop();
  await page.reload();
  await makeAMoveInEachGame(page, host.url);
  await page.goto(`${host.url}index.html?from=a-link#/hangman/lists`);
  const file = { name: "words.txt", mimeType: "text/plain", buffer: Buffer.from("Offline\n") };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("main")).toContainText(/offline/i);
  expect(host.sent.map(({ path }) => path)).not.toContain("denkpause.html");
});

test.describe("a return visit", () => {
  test.use({ expectedErrors: /out of memory/ });

  for (const [outcome, compile, message] of [
    ["is slow", "() => new Promise(() => {})", "are loading"],
    ["fails", '() => Promise.reject(new Error("out of memory"))', "could not be loaded"],
  ]) {
    test(`that ${outcome} says so`, async ({ page, site }) => {
      await install(page, site);
      await page.addInitScript(`WebAssembly.compile = ${compile}`);
      await page.reload();
      await expect(page.getByText(message)).toBeVisible();
    });
  }
});

test("an update is offered, waits for the player and keeps the game", async ({
  page,
  context,
}, testInfo) => {
  const host = await startHost({ headers });
  await install(page, host);
  await page.evaluate(() => caches.open("another site"));
  await beginMinesweeper(page, host.url);
  const oldBuild = await buildOf(page);
  const otherTab = await context.newPage();
  await otherTab.goto(host.url);

  host.root = nextBuild(testInfo.outputPath("next"));
  await page.reload();
  await expect(page.getByText("A new version is ready")).toBeVisible();
  await flag(page);
  expect(await buildOf(page)).toBe(oldBuild);

  const labels = await board(page);
  await loadNewVersion(page);
  await expect(page.locator("html")).toHaveAttribute("data-build", NEXT_BUILD);
  await expect.poll(() => board(page)).toEqual(labels);

  // The host no longer has the files that this tab's version has yet to load.
  await finishHangman(otherTab, host.url);
  expect(await buildOf(otherTab)).toBe(oldBuild);
  expect(await page.evaluate(() => caches.has("another site"))).toBe(true);
  await host.stop();
});

test("an update with no other tab open clears the old version", async ({ page }, testInfo) => {
  const host = await startHost({ headers });
  await install(page, host);
  await page.evaluate(() => caches.open("another site"));
  host.root = nextBuild(testInfo.outputPath("next"));
  await page.reload();
  await page.getByRole("button", { name: "Update", exact: true }).click();
  await expect(page.locator("html")).toHaveAttribute("data-build", NEXT_BUILD);
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual(["another site", `denkpause ${host.url} ${NEXT_VERSION}`]);
  await host.stop();
});

test("a word list that the host replaces reaches a returning visitor", async ({ page }) => {
  const host = await startHost({ headers });
  await install(page, host);
  host.replaced["words/en.csv"] = Buffer.from("zebra\n");
  // On a slow line the list that was kept serves once more, while the new one is fetched.
  await expect
    .poll(() => page.evaluate(() => fetch("words/en.csv").then((list) => list.text())))
    .toBe("zebra\n");
  await host.stop();
  await page.reload();
  await finishHangman(page, host.url);
  await expect(page.getByRole("main")).toContainText("zebra");
});

test("the browser finds the site installable", async ({ page, context }) => {
  await page.goto("");
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const icon of icons) await expect(await page.request.get(icon.src)).toBeOK();
});
