// A pupil practises a list.
import { keysUnder } from "./any-game";
import { expect, test } from "./fixtures";
import { button, keys, open, press, reload, status } from "./hangman-helpers";
import { classLink, pupilAt } from "./lists-pupil";
import { openLists } from "./lists-teacher";
import { saved } from "./saved";
import { mockVoices } from "./voices";

const WORDS = { "<i>Im Schuh</i>": "Fuß", brummt: "Bär", "vom Huhn": "Ei" };
const LINK = classLink(
  "<b>Klasse 3</b>",
  Object.entries(WORDS).map(([clue, word]) => `${word}\t\t\t${clue}`),
);
const WINDOW = classLink("Unit 3", ["fenêtre\tla\t\tdas Fenster"]);
const main = (page) => page.getByRole("main");

test("a word found by letters is shown, hidden and written, and is not known", async ({ page }) => {
  const pupil = pupilAt(page, {});
  await open(page, WINDOW);
  await expect(page.getByRole("img", { name: "Flower: 6 of 6 petals left" })).toBeVisible();
  await expect(page.locator(".hint")).toHaveText("das Fenster");
  await press(page, "FENTR");
  await expect(page.locator(".spelling")).toHaveText("la fenêtre");
  await expect(pupil.field).toBeFocused();
  await page.keyboard.type("f");
  await expect(main(page)).not.toContainText("fenêtre");
  await reload(page);
  await button(page, "Continue").click();
  await expect(status(page)).toHaveText("Write the word from memory.");
  await pupil.write("fenetre");
  await expect(status(page)).toContainText("Almost! Letter 4: check the accent. Look again");
  await pupil.write("fenêtre");
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Known in this round: 0 of 1.");
  await expect(button(page, "Next round")).toBeFocused();
});

test("a near miss costs one life and is mended with a special letter", async ({ page }) => {
  const pupil = pupilAt(page, {});
  await open(page, WINDOW);
  await expect(pupil.field).toBeFocused();
  await page.keyboard.type("fentre\n\n");
  await expect(status(page)).toHaveText("Almost! Letter 4: missing. 5 lives left.");
  await expect(page.locator(".near-miss")).toHaveText("fen_tre");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
  await button(page, "ê").click();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("You won! You know “la fenêtre”.");
  await expect(main(page)).toContainText("1 of 1 known");
});

test("a list waits on the start page, and pupils who share a device stay apart", async ({
  page,
}) => {
  const pupil = pupilAt(page, WORDS);
  await open(page, LINK);
  await pupil.answer();
  await open(page, WINDOW);
  await page.goto("#/");
  await page.getByRole("link", { name: "<b>Klasse 3</b> · 1 of 3 known" }).click();
  await expect(button(page, "Continue")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Word 2 of 3")).toBeVisible();
  await pupil.finishRound();
  await expect(main(page)).toContainText("You know them all!");

  await button(page, "Next pupil").click();
  await expect(main(page)).toContainText("0 of 3 known");
  await button(page, "Undo").click();
  await expect(main(page)).toContainText("3 of 3 known");
  await button(page, "Next pupil").click();
  await pupil.answer();
  await reload(page);
  await expect(main(page)).toContainText("1 of 3 known");
  await expect(button(page, "Back to: 3 of 3 known")).toBeVisible();
  await button(page, /, Options/).click();
  await button(page.getByRole("dialog"), "Back to: 3 of 3 known").click();
  await expect(main(page)).toContainText("You know them all!");
  expect(await keysUnder(page, "result/")).toEqual([]);
});

test("an older tab takes up what the pupil has done in a newer one", async ({ page, context }) => {
  await open(page, LINK);
  await pupilAt(page, WORDS).answer();
  await saved(page);
  const newer = await context.newPage();
  await newer.goto(LINK);
  await button(newer, "Continue").click();
  await pupilAt(newer, WORDS).finishRound();
  await pupilAt(newer, WORDS).handIn("Mia");
  await saved(newer);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(main(page)).toContainText("3 of 3 known");
  await button(page, "Hand in").click();
  await expect(page.getByLabel("Your name or nickname")).toHaveValue("Mia");
});

test("a class link can be kept as an own list", async ({ page }) => {
  await open(page, LINK);
  await button(page, /, Options/).click();
  await page.getByRole("dialog").getByText("More").click();
  await button(page, "Save as my own list").click();
  await expect(button(page, "Download CSV")).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(status(page)).toContainText("You have 6 lives");
});

test("a link that is cut short or garbled says so", async ({ page }) => {
  for (const [link, message] of [
    [LINK.slice(0, -20), "incomplete"],
    ["#/hangman/nonsense", "damaged"],
    ["#/hangman/results/1ABC", "incomplete"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(keys(page)).toBeHidden();
  }
});

test("the teacher's options reach the pupil, and only a device's own voice reads", async ({
  page,
}) => {
  await mockVoices(page, [
    { name: "remote", lang: "fr-FR", localService: false, default: true },
    { name: "remote", lang: "es-ES", localService: false },
    { name: "local", lang: "fr-CA", localService: true },
  ]);
  const pupil = pupilAt(page, {});
  await (await openLists(page)).add("Unit 3", "la fenêtre - das Fenster");
  await page.getByLabel("Read the words aloud").selectOption("Spanish");
  await expect(page.getByText("no voice of its own")).toBeVisible();
  await page.getByLabel("Read the words aloud").selectOption("French");
  await page.getByLabel("Accents and capitals count").click();
  await page.getByLabel("both directions").click();
  await expect(page.getByLabel("both directions")).toBeChecked();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await button(page, "Listen").click();
  await expect
    .poll(() => page.evaluate(() => said))
    .toMatchObject(Array(2).fill({ voice: "local", text: "la fenêtre" }));
  await pupil.write("FENETRE");
  await expect(status(page)).toContainText("You know");
  await button(page, /, Options/).click();
  await button(page, "The other way round").click();
  await expect(page.locator(".hint")).toHaveText("la fenêtre");
  await reload(page);
  await expect(main(page)).toContainText("1 of 1 known");
  await button(page, "Continue").click();
  await pupil.write("Fenster");
  await expect(status(page)).toContainText("You know “das Fenster”");
});
