// Bringing in a word list, and keeping it.
import { readFile } from "node:fs/promises";

import { expect, PHONE, test } from "./fixtures";
import { expectAccessible, expectNoSidewaysScroll, reload } from "./hangman-helpers";
import { madeUpRows, openLists, textFile, wordFile } from "./lists-teacher";

test("the preview shows what was understood, and each guess can be changed", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.choose(wordFile("three-sheets.xlsx"));
  await expect(teacher.status).toHaveText("3 words found. 2 rows skipped.");
  await teacher.expectRows(["der|Bär|brummt", "die|Möwe|fliegt am Meer", "das|Reh|ist scheu"]);
  await teacher.expectRows(
    ["1|Tiere im Wald|title", "3|Nr. · Artikel · Wort · Hinweis|header row"],
    "Skipped rows",
  );
  await expect(page.getByText("Not used:")).toContainText("sheet “Obst”");
  await page.getByLabel("Sheet").selectOption("Obst");
  await teacher.expectRows(["Apfel", "Birne"]);

  await teacher.button("Cancel").click();
  await teacher.textArea.fill("Hund;dog, hound\nKatze;cat\nhund;dog, hound\n12;twelve");
  await teacher.expectRows(["Hund|dog, hound", "Katze|cat"]);
  await teacher.expectRows(
    ["3|hund · dog, hound|duplicate", "4|12 · twelve|no letter to guess"],
    "Skipped rows",
  );
  await page.getByLabel("Header row").selectOption({ index: 1 });
  await teacher.expectRows(["Katze|cat", "hund|dog, hound"]);
  const words = page.getByLabel("Word column");
  await words.focus();
  await words.selectOption({ index: 1 });
  await teacher.expectRows(["cat|Katze", "dog|hund (hound)", "twelve|12"]);
  await expect(words).toBeFocused();
  await page.getByLabel("Clue column").selectOption("None");
  await teacher.expectRows(["cat|", "dog|hound", "twelve|"]);
  await page.getByLabel("Separator").selectOption("Comma");
  await expect.poll(async () => (await teacher.rows())[0]).toBe("Hund;dog|hound");
});

test("a Word file is read, and a runner-up turns it round", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.choose(wordFile("textbooks/table.docx"));
  await teacher.expectRows(["harbour|der Hafen", "lighthouse|der Leuchtturm", "seagull|die Möwe"]);
  await teacher.button("Take 3 words like “der Hafen” with the clue “harbour”").click();
  await teacher.expectRows(["der|Hafen|harbour", "der|Leuchtturm|lighthouse", "die|Möwe|seagull"]);
  await expect(teacher.button("Save and share")).toBeFocused();
});

test("a file that is not Unicode names its encoding and offers the others", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.choose(wordFile("textbooks/mac-roman.csv"));
  await expect(page.getByText("CSV UTF-8")).toContainText("Read as windows-1252, it has “KŠse”");
  await page.getByLabel("Encoding").selectOption("Käse (macintosh)");
  await teacher.expectRows(["Käse|cheese", "Tür|door", "Fuß|foot", "Bär|bear"]);
  await expectAccessible(page);
});

test("the preview and the editor show and change all that pupils see", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.textArea.fill("Wort;Hinweis;Gruppe\nHund;wohnt in der Hundehütte;Tiere");
  await teacher.expectRows(["Hund|wohnt in der …ehütte|Tiere"]);
  await page.getByLabel("Word column").selectOption({ index: 2 });
  await teacher.expectRows(["Tiere|wohnt in der Hundehütte"]);
  await teacher.save();
  await teacher.button("Edit").click();
  await page.getByLabel("Category, row 1").fill("Natur");
  await teacher.button("Save").click();
  await page.getByText("1 word").click();
  await teacher.expectRows(["Tiere|wohnt in der Hundehütte|Natur"]);
});

test("a list's name and settings reach a colleague in its file", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.add("Tiere", "Hund");
  await page.getByLabel("Words in a round").selectOption("5");
  await teacher.setLives("7");
  await expect(page.getByLabel("Lives").locator(":checked")).toHaveText("7");
  const downloading = page.waitForEvent("download");
  await teacher.button("Download CSV").click();
  const file = await readFile(await (await downloading).path());
  await teacher.allLists();
  await teacher.add("attachment", file);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tiere");
  await expect(page.getByLabel("Words in a round").locator(":checked")).toHaveText("5");
  await expect(page.getByLabel("Lives").locator(":checked")).toHaveText("7");
});

test("a file can be dropped, and a long text pasted", async ({ page }) => {
  const teacher = await openLists(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["Sonne, Mond, Stern"], "Himmel.txt"));
    return data;
  });
  await teacher.textArea.dispatchEvent("drop", { dataTransfer });
  await teacher.expectRows(["Sonne", "Mond", "Stern"]);

  await teacher.button("Cancel").click();
  const rows = madeUpRows(2000);
  await teacher.textArea.evaluate((area, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, rows.join("\n"));
  await expect(teacher.status).toHaveText("2000 words found.");
  await teacher.button("Next page").click();
  await expect(page.getByText("51–100 of 2000")).toBeVisible();
  await teacher.expectRows(rows.slice(50, 100).map((row) => row.replace(/ (\S+);/, "|$1|")));
});

test("a refused file says why and changes nothing", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.choose(wordFile("dash-pairs.txt"));
  await expect(teacher.status).toHaveText("3 words found.");
  for (const [file, cause] of [
    [wordFile("picture.csv"), "not a word list"],
    [wordFile("empty.csv"), "no words"],
    [wordFile("far-corner.xls"), "100 MB"],
    [wordFile("damaged.xls"), "This file is damaged"],
    [textFile("words.rtf", "{\\rtf1 Hund}"), "copy the words and paste them"],
    [textFile("large.txt", "a".repeat(11 << 20)), "10 MB"],
  ]) {
    await teacher.choose(file);
    await expect(teacher.alert).toContainText(cause);
    await teacher.expectRows(["Baum|tree", "Blume|flower", "U-Bahn|underground"]);
  }
  await teacher.choose(wordFile("cyrillic.txt"));
  await expect(teacher.alert).toBeEmpty();
});

test("a list is named, edited, exported and read back", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.textArea.fill("der Fuß;=1+1\n<img src=x>;<b>fett</b>\nMaus;piepst");
  await page.getByLabel("Name of the list").fill("<i>Test</i>");
  await teacher.save();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Test</i>");

  await teacher.button("Edit").click();
  await page.getByLabel("Name of the list").fill("Woche 3");
  await teacher.button("Remove, row 3").click();
  await teacher.button("Add a word").click();
  await expect(page.getByLabel("Word, row 3")).toBeFocused();
  await page.keyboard.type("2024");
  await teacher.button("Save").click();
  await expect(teacher.alert).toContainText("row 3 (“2024”): no letter to guess");
  await page.getByLabel("Word, row 3").fill("die Tür");
  await teacher.button("Save").click();

  const downloading = page.waitForEvent("download");
  await teacher.button("Download CSV").click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("Woche 3.csv");
  expect(await readFile(await download.path(), "utf8")).toBe(
    "\ufeffword,article,category,clue\r\nFuß,der,,'=1+1\r\n<img src=x>,,,<b>fett</b>\r\nTür,die,,\r\n" +
      ",,Woche 3,Denkpause: lives=Ten drawing=Flower spelling=AsWritten keys=German" +
      " round=10 strict=true both=false case=false voice=\r\n",
  );

  const rows = ["der|Fuß|=1+1", "|<img src=x>|<b>fett</b>", "die|Tür|"];
  await page.reload();
  await page.getByText("3 words").click();
  await teacher.expectRows(rows);
  await teacher.allLists();
  await expect(page.getByRole("listitem")).toHaveText(["Woche 3 3 words"]);
  await teacher.choose(await download.path());
  await teacher.expectRows(rows);
});

test("unsaved typing and edits outlast leaving the page", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.textArea.fill("Hund\nKatze");
  await page.reload();
  await teacher.expectRows(["Hund", "Katze"]);
  await teacher.save();

  await teacher.button("Edit").click();
  await page.getByLabel("Clue, row 1").fill("bellt");
  await teacher.allLists();
  await expect(teacher.textArea).toHaveValue("");
  await page.goBack();
  await expect(page.getByLabel("Clue, row 1")).toHaveValue("bellt");
  await teacher.button("Remove, row 2").click();
  await reload(page);
  await expect(page.getByText("Your unsaved changes are still here.")).toBeVisible();
  await teacher.button("Save").click();
  await expect(teacher.button("Edit")).toBeFocused();

  await teacher.button("Edit").click();
  await page.getByLabel("Word, row 1").fill("Maus");
  await teacher.button("Cancel").click();
  await reload(page);
  await page.getByText("1 word").click();
  await teacher.expectRows(["Hund|bellt"]);
});

test("a removed row, cancelled edits and a cancelled import can be undone", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.textArea.fill("Hund\nKatze\nMaus");
  await teacher.button("Cancel").click();
  await teacher.button("Undo").click();
  await expect(teacher.textArea).toHaveValue("Hund\nKatze\nMaus");
  await teacher.save();
  await teacher.button("Edit").click();
  await page.getByLabel("Clue, row 1").fill("bellt");
  await teacher.button("Remove, row 1").dblclick();
  await expect(page.getByLabel("Word, row 1")).toHaveValue("Katze");
  await teacher.button("Undo").click();
  await teacher.button("Cancel").click();
  await teacher.button("Undo").click();
  await teacher.button("Save").click();
  await page.getByText("3 words").click();
  await teacher.expectRows(["Hund|bellt", "Katze|", "Maus|"]);
});

test("a deleted list can be brought back", async ({ page }) => {
  const teacher = await openLists(page);
  for (const name of ["Tiere", "Obst"]) {
    await teacher.add(name, "Kiwi");
    await teacher.allLists();
  }
  const lists = page.getByRole("listitem");
  await teacher.button("Delete “Obst”").dblclick();
  await expect(lists).toHaveText(["Tiere 1 word"]);
  await teacher.button("Undo").click();
  await expect(lists).toHaveText(["Obst 1 word", "Tiere 1 word"]);
  await teacher.button("Delete “Tiere”").click();
  await expect(lists).toHaveText(["Obst 1 word"]);
  await reload(page);
  await expect(lists).toHaveText(["Obst 1 word"]);
});

test("two tabs that change one list both keep their change", async ({ page, context }) => {
  const teacher = await openLists(page);
  await teacher.add("Tiere", "Hund");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Edit" }).click();
  await teacher.button("Edit").click();
  for (const [tab, name] of [
    [other, "Katzen"],
    [page, "Hunde"],
  ]) {
    await tab.getByLabel("Name of the list").fill(name);
    await tab.getByRole("button", { name: "Save" }).click();
    await expect(tab.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  await teacher.allLists();
  await expect(page.getByRole("listitem")).toHaveText([/^Hunde 1 word/, /^Katzen 1 word/]);
});

test("with storage blocked a list can still be shared", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  const teacher = await openLists(page);
  await teacher.add("Tiere", "Hund");
  await expect(teacher.alert).toContainText("save");
  await teacher.button("Show QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test("every step fits and is accessible", async ({ page }) => {
    const check = async () => {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };
    const teacher = await openLists(page);
    await teacher.textArea.fill(`${"W".repeat(60)}:\nder Hund;bellt\n${"M".repeat(60)};lang`);
    await expect(teacher.status).toHaveText("2 words found. 1 row skipped.");
    await check();
    await teacher.save();
    await page.getByText("2 words").click();
    await check();
    await teacher.button("Show QR code").click();
    await check();
    await teacher.button("Close").click();
    await teacher.button("Edit").click();
    await check();
  });
});
