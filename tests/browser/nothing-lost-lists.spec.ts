// Ways in which a word list or its edits were once lost.
import { closeConnections, fillStorage, watchConnections } from "./device";
import { expect, test } from "./fixtures";
import { reload } from "./hangman-helpers";
import { openLists } from "./lists-teacher";
import { saved } from "./saved";

const clue = (page) => page.getByLabel("Clue, row 1");

async function editWithoutSaving(page) {
  await page.getByRole("button", { name: "Edit" }).click();
  await clue(page).fill("bellt");
  await saved(page);
}

test("a list's address that is cut short opens no list and harms none", async ({ page }) => {
  for (const name of ["Tiere", "Obst", "Farben"]) await (await openLists(page)).add(name, "Kiwi");
  await page.goto(page.url().replace(/(lists\/\w{4})\w+$/, "$1"));
  await expect(page.getByRole("alert")).toContainText("not on this device");
  await expect(page.getByLabel("Words in a round")).toBeHidden();
  await openLists(page);
  await expect(page.getByRole("listitem")).toHaveCount(3);
});

test("edits that are saved while storage is full outlast a reload", async ({ page }) => {
  const teacher = await openLists(page);
  await teacher.add("Tiere", "Hund");
  await editWithoutSaving(page);
  await fillStorage(page);
  await teacher.button("Save").click();
  await expect(teacher.alert).toContainText("cannot save");
  await reload(page);
  await expect(clue(page)).toHaveValue("bellt");
});

test("an edit in one tab and a setting in another combine", async ({ page, context }) => {
  const teacher = await openLists(page);
  await teacher.add("Tiere", "Hund");
  const address = page.url();
  await saved(page);
  const other = await context.newPage();
  await other.goto(address);
  await expect(other.getByLabel("Words in a round")).toBeVisible();
  await editWithoutSaving(page);
  await teacher.setLives("7", other);
  await saved(other);

  await page.reload();
  await expect(clue(page)).toHaveValue("bellt");
  await teacher.button("Save").click();
  await page.getByText("1 word").click();
  await teacher.expectRows(["Hund|bellt"]);
  await expect(page.getByLabel("Lives").locator(":checked")).toHaveText("7");
  await expect(page).toHaveURL(address);
  await teacher.allLists();
  await expect(page.getByRole("listitem")).toHaveText(["Tiere 1 word"]);
});

test("the lists show after the connection was closed", async ({ page }) => {
  await watchConnections(page);
  const teacher = await openLists(page);
  await teacher.add("Tiere", "Hund");
  await closeConnections(page);
  await teacher.allLists();
  await expect(page.getByRole("listitem")).toHaveText(["Tiere 1 word"]);
  await expect(teacher.alert).toBeEmpty();
});
