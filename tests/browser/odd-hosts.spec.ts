// Hosts that lack files, or answer for them with something else.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beginMinesweeper, finishHangman, makeAMoveInEachGame } from "./any-game";
import { expect, test } from "./fixtures";
import { DIST, startHost } from "./host";
import { loadNewVersion } from "./menu";
import { install, NEXT_BUILD, nextBuild, thisBuild, unpack, ZIP } from "./releases";

const headers = { "cache-control": "max-age=600" };

test.use({ serviceWorkers: "allow", expectedErrors: /Failed to|integrity|compressed data/ });

async function expectBuiltInWord(page, host) {
  await finishHangman(page, host.url);
  const said = (await page.getByRole("status").innerText()).toLowerCase();
  const word = /“(.+)”/.exec(said)?.[1];
  expect(readFileSync(join(DIST, "words/en.csv"), "utf8").toLowerCase()).toContain(`\n${word},`);
}

const keptFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url.split("/").pop());
  });

test("the zip plays with its built-in words, also offline", async ({ page }) => {
  const host = await startHost({ root: unpack(ZIP, test.info().outputPath()) });
  await install(page, host);
  await host.stop();
  await page.reload();
  await expectBuiltInWord(page, host);
  await beginMinesweeper(page, host.url);
});

test.describe("a host that answers for a missing file with its index page", () => {
  test("does not break the site for one who came during the upload", async ({ page }) => {
    const host = await startHost({ fallback: true, headers });
    for (const file of readdirSync(join(DIST, thisBuild()))) {
      host.replaced[`${thisBuild()}/${file}`] = null;
    }
    await page.goto(host.url);
    await expect(page.getByText("could not be loaded")).toBeVisible();
    host.replaced = {};
    await page.getByRole("link", { name: "reload the page" }).click();
    await makeAMoveInEachGame(page, host.url);
    await host.stop();
  });

  test("does not get that page kept as code, and the gap is filled later", async ({ page }) => {
    const host = await startHost({ fallback: true, headers });
    host.replaced[`${thisBuild()}/simon.part.bin`] = null;
    await install(page, host);
    expect(await keptFiles(page)).not.toContain("simon.part.bin");
    host.replaced = {};
    await page.reload();
    await expect.poll(() => keptFiles(page)).toContain("simon.part.bin");
    await host.stop();
    await makeAMoveInEachGame(page, host.url);
  });

  test("does not get its lines dealt as words", async ({ page }) => {
    const host = await startHost({ fallback: true });
    host.replaced["words/en.csv"] = null;
    await expectBuiltInWord(page, host);
    await host.stop();
  });

  test("offers an update only once it is all there", async ({ page }) => {
    const host = await startHost({ fallback: true, headers });
    await install(page, host);
    host.root = nextBuild(test.info().outputPath("next"));
    host.replaced[`${NEXT_BUILD}/simon.part.bin`] = null;
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    });
    expect(outcome).toBe("redundant");
    host.replaced = {};
    await page.reload();
    await loadNewVersion(page);
    await expect(page.locator("html")).toHaveAttribute("data-build", NEXT_BUILD);
    await host.stop();
    await makeAMoveInEachGame(page, host.url);
  });
});

test("a host that lacks some files works offline with the others", async ({ page }) => {
  const host = await startHost();
  for (const file of ["words/de.csv", "icon-512.png", `${thisBuild()}/reader.wasm.bin`]) {
    host.replaced[file] = null;
  }
  await install(page, host);
  await host.stop();
  await page.reload();
  await makeAMoveInEachGame(page, host.url);
});

test("a host without a directory index works from index.html, also offline", async ({ page }) => {
  const host = await startHost({ directoryIndex: false });
  const url = `${host.url}index.html`;
  await install(page, { url });
  const manifest = await (await page.request.get(`${host.url}manifest.webmanifest`)).json();
  await expect(await page.request.get(host.url + manifest.start_url)).toBeOK();
  await host.stop();
  await page.reload();
  await makeAMoveInEachGame(page, url);
});
