import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { beginMinesweeper, board, makeAMoveInEachGame } from "./any-game";
import { expect, test } from "./fixtures";
import { DIST, startHost } from "./host";

const shown = (page) => expect.poll(() => page.locator("body").innerText());

test("the games play over plain HTTP with the wrong type for their files", async ({ page }) => {
  const host = await startHost({ types: { ".bin": "text/plain" } });
  await makeAMoveInEachGame(page, host.url.replace("127.0.0.1", "school.test"));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await host.stop();
});

test("nothing is requested from outside the site's folder", async ({ page, context, site }) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  await makeAMoveInEachGame(page);
  expect(requested.length).toBeGreaterThan(5);
  expect(requested.filter((url) => !url.startsWith(site.url) && !url.startsWith("blob:"))).toEqual(
    [],
  );
});

test("the site carries the licences of what it bundles", async ({ page }) => {
  await page.goto("");
  const address = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
  expect(await (await page.request.get(address)).text()).toMatch(
    /calamine .*leptos .*Permission is hereby granted/s,
  );
});

test.describe("no blank page", () => {
  test.use({ expectedErrors: /Failed to|panicked|unreachable|Content Security Policy/ });

  test("while loading", async ({ page }) => {
    await page.route("**/*.bin", () => {});
    await page.goto("", { waitUntil: "commit" });
    await shown(page).toContain("are loading");
  });

  test("when the download fails", async ({ page }) => {
    await page.route("**/app.wasm.bin", (route) => route.abort());
    await page.goto("");
    await shown(page).toContain("could not be loaded");
  });

  test("without JavaScript, in both languages", async ({ browser }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto("");
    await shown(page).toMatch(/need JavaScript.*brauchen JavaScript/s);
    await page.close();
  });

  test("in a browser without WebAssembly", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("");
    await shown(page).toMatch(/too old.*Chrome or Edge \d+/);
    // The script that says so must not trip an old browser itself.
    expect(await page.locator("script").first().textContent()).not.toMatch(/`|=>|\?\.|\blet\b/);
  });

  test("from a disk, where it points to the one file", async ({ page }) => {
    await page.goto(pathToFileURL(join(DIST, "index.html")).href);
    await shown(page).toContain("web server");
    await page.getByRole("link", { name: "denkpause.html" }).click();
    await expect(page.getByRole("link", { name: /Minesweeper/ }).first()).toBeVisible();
  });

  test("after a panic, with the game kept", async ({ page }) => {
    await beginMinesweeper(page);
    const before = await board(page);
    await page.evaluate(() => {
      crypto.getRandomValues = null;
    });
    await page.getByRole("button", { name: "New game" }).click();
    await shown(page).toContain("something went wrong");
    await page.getByRole("link", { name: "reload the page" }).click();
    await expect.poll(() => board(page)).toEqual(before);
  });

  test("the policy stops a script that gets into the page", async ({ page }) => {
    await page.goto("");
    const hasRun = await page.evaluate(() => {
      const script = document.createElement("script");
      script.textContent = "window.intruder = true";
      document.body.append(script);
      return "intruder" in window;
    });
    expect(hasRun).toBe(false);
  });

  test("a worker that dies is reported and restarted", async ({ page, context }) => {
    await context.route("**/solver.wasm.bin", (route) =>
      route.fulfill({ body: gzipSync("no wasm") }),
    );
    await page.goto("#/minesweeper");
    await page.getByRole("gridcell").first().click();
    await expect(page.getByRole("alert")).toContainText("background task stopped");
    await context.unrouteAll();
    await beginMinesweeper(page);
  });
});
