// From a teacher's file to a class that plays.
import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures";
import { madeUpRows, openLists, scan, wordFile } from "./lists-teacher";

test.use({
  viewport: { width: 1024, height: 768 },
  permissions: ["clipboard-read", "clipboard-write"],
});

test("forty real words with clues, and denser codes, decode from a screenshot", async ({
  page,
}) => {
  const [header, ...rows] = (await readFile("words/de.csv", "utf8")).trim().split("\n");
  const teacher = await openLists(page);
  for (const count of [40, 56]) {
    const some = rows.filter((_, index) => index % 20 === 0).slice(0, count);
    await teacher.add("Wörter", [header, ...some].join("\n"));
    await teacher.button("Show QR code").click();
    await expect(page.getByRole("dialog")).toContainText("Other devices cannot open this link");
    const link = await scan(page);
    await teacher.button("Close").click();
    await teacher.button("Copy link").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    await page.goto(link);
    await expect(page.getByText(`0 of ${count} known`)).toBeVisible();
    await expect(page.locator(".hint")).not.toBeEmpty();
    await page.goto("#/hangman/lists");
  }
});

test("a list that does not fit a QR code is offered in other ways", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.add("Viele", madeUpRows(1000).join("\n"));
  await expect(page.getByText("does not fit a QR code. Share the link or the file")).toBeVisible();
  await expect(teacher.button("Show QR code")).toBeDisabled();
  await expect(teacher.button("Copy link")).toBeEnabled();

  await teacher.allLists();
  await teacher.add("Einige", madeUpRows(150).join("\n"));
  await expect(page.getByText("With its clues this list does not fit")).toBeVisible();
  await teacher.button("Show QR code without clues").click();
  await page.goto(await scan(page));
  await expect(page.getByText("0 of 150 known")).toBeVisible();
  await expect(page.locator(".hint")).toBeEmpty();
});

test.describe("in Germany", () => {
  test.use({ locale: "de-DE" });

  test("the export has the semicolons that Excel expects", async ({ page }) => {
    await page.goto("#/hangman/lists");
    await page.getByLabel("Datei auswählen").setInputFiles(wordFile("german-excel.csv"));
    await page.getByRole("button", { name: "Speichern und teilen" }).click();
    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "CSV herunterladen" }).click();
    const text = await readFile(await (await downloading).path(), "utf8");
    expect(text).toContain("word;article;category;clue\r\nBär;;;brummt, frisst Honig\r\n");
  });
});
