// The site inside another page, and beside another copy of itself.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { finishHangman } from "./any-game";
import { expect, PHONE, test } from "./fixtures";
import { DIST, startHost } from "./host";
import { writeWords } from "./releases";
import { saved } from "./saved";

test.describe("in a frame", () => {
  // The page around it has another origin, as a learning platform has.
  async function embed(page, site, route, permissions) {
    const platform = await startHost();
    const sandbox = `allow-scripts allow-same-origin ${permissions}`;
    platform.replaced["course.html"] = `<!doctype html><link rel="icon" href="data:,">
      <iframe src="${site.url}${route}" sandbox="${sandbox}" width="340" height="700"></iframe>`;
    await page.goto(`${platform.url}course.html`);
    await platform.stop();
    return page.frameLocator("iframe");
  }

  test.use({ expectedErrors: /Download is disallowed|[Pp]ermissions policy|Blocked autofocus/ });

  test("a blocked download does not count as a backup", async ({ page, site }) => {
    const frame = await embed(page, site, "#/records", "");
    await frame.getByRole("button", { name: "Export everything" }).click();
    await expect(frame.getByText("may block downloads")).toBeVisible();
    await expect(frame.getByText("No backup yet")).toBeVisible();
  });

  test("a download counts once the player confirms it", async ({ page, site }) => {
    const frame = await embed(page, site, "#/records", "allow-downloads");
    const download = page.waitForEvent("download");
    await frame.getByRole("button", { name: "Export everything" }).click();
    await download;
    await frame.getByRole("button", { name: "Yes, it has" }).click();
    await expect(frame.getByText("Last backup")).toBeVisible();
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("a refused share sheet gives way to copying, and a closed one does not", async ({
      page,
      site,
    }) => {
      // Chromium on Linux has no share sheet. These are its two answers elsewhere.
      await page.addInitScript(() => {
        const errors = ["AbortError", "NotAllowedError"];
        navigator.share = () => Promise.reject(new DOMException("", errors.shift()));
      });
      const frame = await embed(page, site, "#/hangman/two-players", "");
      await frame.getByLabel("Secret word").fill("zebra");
      await frame.getByRole("button", { name: /link/ }).click();
      const share = frame.getByRole("button", { name: "Share", exact: true });
      await share.click();
      // With a dialog open, this press would not get through.
      await share.click();
      await expect(frame.getByRole("dialog").getByRole("textbox")).toHaveValue(/#\/hangman\/./);
    });
  });
});

for (const route of ["#/hangman", "#/hangman/daily"]) {
  test(`two copies on one origin each keep their own word at ${route}`, async ({ page }) => {
    const root = test.info().outputPath();
    const copies = { first: "zebra", second: "tiger" };
    for (const [folder, word] of Object.entries(copies)) {
      cpSync(DIST, join(root, folder), { recursive: true });
      writeWords(join(root, folder), word);
    }
    const host = await startHost({ root });
    const address = (folder) => `${host.url}${folder}/index.html`;
    for (const folder in copies) {
      await page.goto(address(folder) + route);
      await expect(page.getByText("10 lives").first()).toBeVisible();
      await page.keyboard.type("q");
      await saved(page);
    }
    for (const [folder, word] of Object.entries(copies)) {
      await page.goto(address(folder) + route);
      await expect(page.getByText("9 lives").first()).toBeVisible();
      await finishHangman(page, address(folder), route);
      await expect(page.getByRole("status")).toContainText(word);
      await saved(page);
    }
    await host.stop();
  });
}
