// Answering the course's questions on one number, as a player does.
import { expect } from "./fixtures";
import { cell, picture, says } from "./minesweeper-board";

/** Presses a cell that one number shows to be what is asked for, or else asks for the solution. */
export async function answer(page, right: boolean) {
  await says(page, "Find a");
  if (!right) return page.getByRole("button", { name: "Show me" }).click();
  const wantsMine = (await page.getByRole("status").textContent()).includes("Find a mine");
  const rows = (await picture(page)).split("/");
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      const around = (wanted: string) =>
        [-1, 0, 1]
          .flatMap((down) => [-1, 0, 1].map((right) => [x + right, y + down]))
          .filter(([x, y]) => rows[y]?.[x] === wanted);
      const [covered, missing] = [around("."), Number(sign) - around("F").length];
      if (covered.length && missing === (wantsMine ? covered.length : 0)) {
        return cell(page, covered[0][0] + 1, covered[0][1] + 1).click();
      }
    }
  }
  throw new Error(`One number settles nothing in ${rows.join("/")}`);
}

export async function answerAndGoOn(page, right: boolean) {
  await answer(page, right);
  await says(page, right ? "Right!" : "Here is the solution");
  const card = page.getByRole("region", { name: "Explanation" });
  await expect(card).toBeVisible();
  const nextStep = card.getByRole("button", { name: "Next step" });
  while (await nextStep.isVisible()) await nextStep.click();
  await card.getByRole("button", { name: /Next position|Finish/ }).click();
}
