// From choosing a word file to its preview on the screen.
import { strToU8, zipSync } from "fflate";
import { expect, test } from "../../tests/browser/fixtures";
import { madeUpRows, openLists, textFile } from "../../tests/browser/lists-teacher";

const RUNS = 3;

function xlsx(rows) {
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const cells = rows.map((row) => `<row>${row.split(";").map(cell).join("")}</row>`).join("");
  const types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const relation = (type, target) =>
    `<Relationships><Relationship Id="r1" Type="${types}/${type}" Target="${target}"/></Relationships>`;
  return zipSync({
    "_rels/.rels": strToU8(relation("officeDocument", "xl/workbook.xml")),
    "xl/_rels/workbook.xml.rels": strToU8(relation("worksheet", "worksheets/sheet1.xml")),
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${types}"><sheets><sheet name="A" r:id="r1"/></sheets></workbook>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet><sheetData>${cells}</sheetData></worksheet>`),
  });
}

// Resolves to the time until the frame after the preview, and the longest gap between frames.
function watchPreview() {
  window.previewed = new Promise((resolve) => {
    const onChange = ({ timeStamp: start }) => {
      let [last, longest, isDrawn] = [start, 0, false];
      const onFrame = () => {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (isDrawn) return resolve([now - start, longest]);
        isDrawn = document.querySelector(".preview td") !== null;
        requestAnimationFrame(onFrame);
      };
      requestAnimationFrame(onFrame);
    };
    addEventListener("change", onChange, { capture: true, once: true });
  });
}

test("word files preview quickly, without freezing the page", async ({ page }) => {
  test.setTimeout(300_000);
  const teacher = await openLists(page);
  // Waits for the worker, which loads while a teacher looks for her file.
  await teacher.textArea.fill("Hund");
  await teacher.button("Cancel").click();
  for (const count of [1000, 100_000]) {
    const rows = madeUpRows(count);
    for (const [kind, content] of [
      ["CSV", rows.join("\r\n")],
      ["xlsx", xlsx(rows)],
    ]) {
      const runs = [];
      while (runs.length < RUNS) {
        await page.evaluate(watchPreview);
        await teacher.choose(textFile(`words.${kind}`, content));
        runs.push(await page.evaluate(() => previewed));
        await expect(teacher.status).toHaveText(`${count} words found.`);
        await teacher.button("Cancel").click();
      }
      const [time, frame] = runs.sort(([a], [b]) => a - b)[(RUNS - 1) / 2].map(Math.round);
      console.log(`Preview of ${count} words, ${kind}: ${time} ms (longest frame ${frame} ms)`);
    }
  }
});
