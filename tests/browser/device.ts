// What befalls a device's storage, and how its owner looks at it and carries it elsewhere.
import { readFile } from "node:fs/promises";
import { expect } from "./fixtures";
import { saved } from "./saved";

// Call it before the page loads, to be able to close its connections later.
export function watchConnections(page) {
  return page.addInitScript(() => {
    window.openings = [];
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...database) {
      openings.push(open.apply(this, database));
      return openings.at(-1);
    };
  });
}

// As iOS does to a page in the background: without a `close` event.
export async function closeConnections(page) {
  await saved(page);
  await page.evaluate(() => {
    for (const opening of openings.splice(0)) opening.result.close();
  });
}

// Until the next reload. Deleting still works, as it does on a full disk.
export async function fillStorage(page) {
  await saved(page);
  await page.evaluate(() => {
    for (const method of ["add", "put"]) {
      IDBObjectStore.prototype[method] = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    }
  });
}

export async function expectFigures(page, game, figures) {
  await page.goto("#/records");
  await expect(page.locator(`.panel.${game} .figures`)).toContainText(figures);
}

export async function exportBackup(page) {
  await page.goto("#/records");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export everything" }).click();
  expect((await download).suggestedFilename()).toMatch(/^denkpause-\d{4}-\d\d-\d\d\.backup$/);
  return readFile(await (await download).path());
}

export async function importBackup(page, buffer) {
  await page.goto("#/records");
  await page
    .getByLabel("Import a backup")
    .setInputFiles({ name: "a.backup", mimeType: "", buffer });
  await expect(page.getByText(/has been added|is here already/).first()).toBeVisible();
}
