// The two whole ways from a teacher's words to a class's results.
import { copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, PHONE, test } from "./fixtures";
import { reload } from "./hangman-helpers";
import { pupilAt } from "./lists-pupil";
import { openLists, scan, wordFile } from "./lists-teacher";
import { ONE_FILE } from "./releases";

const WORDS = { "der Hafen": "harbour", "der Leuchtturm": "lighthouse", "die Möwe": "seagull" };
const SCORM_AGAIN = dirname(createRequire(import.meta.url).resolve("scorm-again"));

test.use({ viewport: { width: 1024, height: 768 } });

async function download(page, name) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFileSync(await (await downloading).path());
}

test("from a Word file, by link and three hand-ins, to the hardest words", async ({
  page,
  browser,
}) => {
  test.slow();
  const teacher = await openLists(page);
  await teacher.choose(wordFile("textbooks/table.docx"));
  await teacher.save();
  await teacher.button("Show QR code").click();
  const link = await scan(page);
  await teacher.button("Close").click();

  const tablet = await (await browser.newContext(PHONE)).newPage();
  const pupil = pupilAt(tablet, WORDS);
  const practise = async (name, unknown) => {
    await pupil.finishRound(unknown);
    const handedIn = await pupil.handIn(name);
    expect(await scan(tablet)).toBe(handedIn);
    await pupil.button("Close").click();
    return handedIn;
  };
  await tablet.goto(link);
  const first = await practise("Anna", ["lighthouse"]);
  await pupil.button("Next pupil").click();
  const second = await practise("=<b>Ben</b>", ["lighthouse", "seagull"]);
  await pupil.button("Next pupil").click();
  const third = await practise("Anna", ["lighthouse"]);
  await pupil.button("Next round").click();
  const thirdAgain = await practise("Anna", []);
  await tablet.goto(first);
  await expect(pupil.status).toContainText("a list that is not on this device");
  await tablet.context().close();

  // The teacher mends a word meanwhile.
  await teacher.button("Edit").click();
  await page.getByLabel("Word, row 1").fill("harbor");
  await teacher.button("Save").click();
  await expect(teacher.button("Edit")).toBeVisible();
  await page.goto(first);
  await expect(teacher.status).toHaveText("1 pupil has handed in.");
  await page
    .getByLabel("or a whole chat")
    .fill(`[8:01] Anna: ${thirdAgain}.\nBen: (${second}) ${third}\nCem: ${first.slice(0, -30)}`);
  await expect(teacher.status).toHaveText("Links for this list: 3. Cut short or damaged: 1.");
  await reload(page);
  const known = async () =>
    (await teacher.rows("Pupils"))
      .map((row) => row.replace(/ \(2\)/, "").replace(/\sof\s3.*/, ""))
      .sort();
  await expect.poll(known).toEqual(["=<b>Ben</b>|1", "Anna|2", "Anna|3"]);
  await expect(page.getByRole("cell", { name: "Anna (2)", exact: true })).toBeVisible();
  await teacher.expectRows(
    ["3\u00a0of\u00a03|lighthouse|der Leuchtturm|2", "1\u00a0of\u00a03|seagull|die Möwe|1"],
    "Hardest words",
  );
  const csv = (await download(page, "Export results")).toString();
  expect(csv).toMatch(/Tried,harbor,lighthouse,seagull\r\n'=<b>Ben<\/b>,".*",1,1,3,1,0,0\r\n/);

  await teacher.button("Delete “=<b>Ben</b>”").dblclick();
  await expect.poll(known).toEqual(["Anna|2", "Anna|3"]);
  await teacher.button("Undo").click();
  await teacher.button("Make a list of these words").click();
  await page.getByText("2 words").click();
  await teacher.expectRows(["lighthouse|der Leuchtturm", "seagull|die Möwe"]);
});

// Runs in the platform's page.
function launch({ address, student, data }) {
  window.refused = [];
  const runtime = new Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON({ core: { student_id: student }, suspend_data: data });
  const watched = (name) => {
    const call = (...values) => {
      const reply = runtime[name](...values);
      if (runtime.LMSGetLastError() !== "0") refused.push([name, ...values]);
      if (name === "LMSCommit") window.committed = JSON.parse(JSON.stringify(runtime.cmi));
      if (name === "LMSFinish") window.finished = true;
      return reply;
    };
    return [name, call];
  };
  const names = ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"];
  window.API = Object.fromEntries(names.map(watched));
  document.body.innerHTML = `<iframe src="${address}" width="900" height="700"></iframe>`;
}

test("from the single file on a disk to a score on a learning platform", async ({
  page,
  site,
}, testInfo) => {
  test.slow();
  const file = testInfo.outputPath("denkpause.html");
  copyFileSync(ONE_FILE, file);
  const teacher = await openLists(page, pathToFileURL(file).href);
  await teacher.choose(wordFile("textbooks/table.docx"));
  await teacher.save();
  const files = unzipSync(await download(page, "SCORM"));
  const start = /<resource [^>]*href="(.*?)"/.exec(strFromU8(files["imsmanifest.xml"]))[1];
  site.replaced = {
    [`course/${start}`]: files[start],
    "platform.html": "<!doctype html><link rel=icon href=data:,><body>",
  };

  const pupil = pupilAt(page.frameLocator("iframe"), WORDS);
  const visit = async (student, data, work) => {
    await page.goto("platform.html");
    await page.addScriptTag({ path: join(SCORM_AGAIN, "scorm12.js") });
    await page.evaluate(launch, { address: `course/${start}`, student, data });
    await work(page.frameLocator("iframe").getByRole("main"));
    await page.evaluate(() => document.querySelector("iframe").remove());
    expect(await page.evaluate(() => [refused, window.finished])).toEqual([[], true]);
    return page.evaluate(() => committed);
  };
  const anna = await visit("anna", "", () => pupil.finishRound(["seagull"]));
  expect(anna.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  expect(anna.core.score.raw).toBe("66");
  const outcomes = Object.values(anna.interactions).map(({ id, result }) => `${id} ${result}`);
  expect([...new Set(outcomes)].sort()).toEqual([
    "word-0-HARBOUR correct",
    "word-1-LIGHTHOUSE correct",
    "word-2-SEAGULL wrong",
  ]);
  const ben = await visit("ben", "", async (main) => {
    await expect(main).toContainText("0 of 3 known");
    await pupil.answer();
  });
  expect(ben.core.score.raw).toBe("33");
  const later = await visit("anna", anna.suspend_data, async (main) => {
    await expect(main).toContainText("2 of 3 known");
    await pupil.finishRound();
  });
  expect([later.core.score.raw, later.core.lesson_status]).toEqual(["100", "completed"]);
  site.replaced = {};
});

test("a list saved as a web page plays from a disk, and its results come back", async ({
  page,
  context,
}, testInfo) => {
  const teacher = await openLists(page);
  await teacher.choose(wordFile("textbooks/table.docx"));
  await teacher.save();
  const file = testInfo.outputPath("Unit 3.html");
  const downloading = page.waitForEvent("download");
  await teacher.button("Save as a web page").click();
  await (await downloading).saveAs(file);

  const home = await context.newPage();
  await home.goto(pathToFileURL(file).href);
  const pupil = pupilAt(home, WORDS);
  await pupil.finishRound();
  const handedIn = await pupil.handIn("Dana");
  expect(handedIn).not.toContain("file:");
  await page.getByLabel("or a whole chat").fill(handedIn);
  await expect(page.getByRole("row", { name: /^Dana 3\sof\s3/ })).toBeVisible();
});
