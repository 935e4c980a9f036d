// What is stored comes back, in every engine: their IndexedDBs differ in how they refuse a write.
import { expect } from "@playwright/test";
import { inEachEngine } from "./engines";

const COVERED = '[role=gridcell][aria-label*="covered"]';

// Too large to be won by the first click.
async function beginMinesweeper(tab) {
  await tab.go("#/minesweeper");
  for (const name of ["Options", "Intermediate", "Close"]) await tab.press(name);
  await tab.showsBoard(/^\.{16}\//);
  await tab.click(COVERED);
  await tab.showsBoard(/^0/);
  return tab.board();
}

async function flag(tab, places) {
  await tab.press("Flag mode");
  await tab.evaluate(
    ([selector, places]) => {
      const covered = document.querySelectorAll(selector);
      for (const place of places) covered[place].click();
    },
    [COVERED, places],
  );
  await tab.showsBoard(RegExp(`(F.*){${places.length}}`));
  await tab.expectSaved();
  return tab.board();
}

async function guess(tab, letters) {
  await tab.go("#/hangman");
  await tab.says("Welcome!");
  await tab.type(letters);
}

inEachEngine((test) => {
  test("each game goes on after a reload", async ({ newDevice }) => {
    const device = await newDevice();
    device.host.replaced["words/en.csv"] = "word,article,category,clue\nbanana";
    const tab = await device.open("#/");
    await guess(tab, "ax");
    await tab.says("9 lives left");
    await tab.go("#/simon");
    await tab.press("Start");
    await tab.says("Your turn");
    await beginMinesweeper(tab);
    const board = await flag(tab, [0]);

    await tab.reload();
    await tab.showsBoard(board);
    await tab.go("#/simon");
    await tab.press("Show the round again");
    await tab.says("Your turn");
    await tab.go("#/hangman");
    await tab.says("9 lives left");
    await tab.type("bn");
    await tab.says("You won");
    await tab.expectSaved();
  });

  test("two tabs that play on in one game each keep their moves", async ({ newDevice }) => {
    const device = await newDevice();
    const first = await device.open("#/");
    const begun = await beginMinesweeper(first);
    await first.expectSaved();
    const second = await device.open("#/minesweeper");
    await second.showsBoard(begun);
    const boards = [await flag(first, [0]), await flag(second, [1, 2])];

    await first.reload();
    await first.showsBoard("F");
    const shown = await first.board();
    expect(boards).toContain(shown);
    await first.press("Options");
    await first.press("Back to the unfinished game");
    await first.showsBoard(boards.find((board) => board !== shown));
    await second.expectSaved();
  });

  test("a daily that is played twice counts once", async ({ newDevice }) => {
    const tab = await (await newDevice("2027-01-01")).open("#/simon/daily");
    for (const begin of ["Start", "Again"]) {
      await tab.press(begin);
      await tab.says("Your turn");
      // That day's sequence starts with red.
      await tab.press("Blue");
      await tab.says("Game over");
      await tab.shows("main", begin === "Start" ? "0 of 14" : "Your first attempt: 0 of 14");
      await tab.expectSaved();
    }
    await tab.go("#/records");
    await tab.reload();
    await tab.shows(".panel.simon .figures", /^Games 1 /);
    await tab.go("#/");
    await tab.shows("a.daily.simon", /Done.*Streak: 1 day/);
  });

  test("a backup takes games and results to another device", async ({ newDevice }) => {
    const here = await (await newDevice()).open("#/");
    await guess(here, "qzxjvkwybfgpmhdculnsrtoiae");
    await here.says(/You won|Game over/);
    const board = await beginMinesweeper(here);
    await here.go("#/records");
    await here.press("Export everything");
    await here.shows("main", "Last backup");
    const bytes = await here.evaluate(async () => [
      ...new Uint8Array(await downloaded.arrayBuffer()),
    ]);

    const there = await (await newDevice()).open("#/records");
    await there.shows("main", "No backup yet");
    for (const answer of ["has been added", "is here already"]) {
      await there.evaluate((bytes) => {
        const picked = new DataTransfer();
        picked.items.add(new File([new Uint8Array(bytes)], "a.backup"));
        const field = document.querySelector("input[type=file]");
        field.files = picked.files;
        field.dispatchEvent(new Event("change", { bubbles: true }));
      }, bytes);
      await there.shows("body", answer);
    }
    await there.expectSaved();
    await there.reload();
    await there.shows(".panel.hangman .figures", /^Games 1 /);
    await there.go("#/minesweeper");
    await there.showsBoard(board);
  });
});
