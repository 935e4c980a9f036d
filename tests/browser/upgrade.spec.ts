// A browser profile that the first release left behind opens whole. The fixture was made by playing
// that release up to the day below. Never regenerate it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inEachEngine } from "./engines";

const PROFILE = JSON.parse(readFileSync(join(import.meta.dirname, "format-1.profile.json")));
const LAST_DAY = "2026-12-20";
const SECRET_WORD = "#/hangman/1PDNGGZDBMBQOJSRPFFES3YXE4T2CYUJIF3H4YLIGAAW24BLK";
const CLASS_LINK =
  "#/hangman/1PDNALQNRBWADADAEYC4PYTGBHBEHIEILDD6FELAFRLMGTGE6XMRFFZDUJ3LH3PIG4MCC5DUR6XIPYCDTAKH6XSW23BQRVACHNZYXPLQ7CVCRE6IA";

// Runs in a blank page. Stores the profile, and stays connected as a tab of that release does.
async function standInForOldTab({ settings, entries }) {
  Object.assign(localStorage, settings);
  const connect = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("denkpause", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("entries");
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  let connection = connect();
  // Tells whether it worked. After a failure, the next write opens a new connection.
  window.write = async (change) => {
    try {
      connection ??= connect();
      const writing = (await connection).transaction("entries", "readwrite");
      change(writing.objectStore("entries"));
      await new Promise((oncomplete, onabort) => Object.assign(writing, { oncomplete, onabort }));
      return true;
    } catch {
      connection = undefined;
      return false;
    }
  };
  const bytes = (hex) => Uint8Array.from(hex.match(/../g), (byte) => Number.parseInt(byte, 16));
  await write((store) => {
    for (const [key, hex] of Object.entries(entries)) store.put(bytes(hex), key);
  });
}

// Runs in the page. The fifth write keeps its transaction open for as long as the page lives.
function stallFifthWrite() {
  let writes = 0;
  for (const method of ["add", "put"]) {
    const write = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...entry) {
      if (this.name === "kept" && ++writes === 5) {
        this.transaction.commit = () => {};
        const keepBusy = () => this.count().addEventListener("success", keepBusy);
        keepBusy();
        window.isStalled = true;
      }
      return write.apply(this, entry);
    };
  }
}

// Runs in the page. Storage is full after four writes.
function failFromFifthWrite() {
  let writes = 0;
  for (const method of ["add", "put"]) {
    const write = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...entry) {
      if (this.name === "kept" && ++writes >= 5) {
        throw new DOMException("full", "QuotaExceededError");
      }
      return write.apply(this, entry);
    };
  }
}

async function oldDevice(newDevice) {
  const device = await newDevice(LAST_DAY);
  const oldTab = await device.open("blank.html");
  await oldTab.evaluate(standInForOldTab, PROFILE);
  return { device, oldTab };
}

// The status tells the length only in passing, so each change is noted as it happens.
async function expectSimonRound(tab, length) {
  await tab.evaluate(() => {
    const status = document.querySelector("[role=status]");
    window.said = "";
    const note = () => {
      said += status.textContent;
    };
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(status, changes);
  });
  await tab.press("Show the round again");
  await tab.until(() => said).toContain(`Showing sequence with length ${length}`);
}

async function expectDailiesAndRecords(tab) {
  await tab.go("#/");
  await tab.shows("[data-theme=dark] .bar", /./);
  await tab.shows(".card .go", "Continue | Continue | Continue");
  await tab.shows("a.daily.minesweeper", /Under way.*Streak: 2 days/);
  await tab.shows("a.daily.simon", /Done.*Streak: 2 days/);
  // Lost in German, lost in English, won in English.
  await tab.shows("a.daily.hangman", /Not played yet.*Streak: 3 days/);
  await tab.go("#/records");
  await tab.shows(".panel.minesweeper .figures", /^Games 3 Win rate 33% Best time 2.68 s/);
  await tab.shows(".panel.simon .figures", "Games 2 Best 14 Average 8.00");
  await tab.shows(".panel.hangman", /Games 5 Win rate 40%.*orbit.*bead.*hedgehog/);
  await tab.shows("main", "Last backup: Dec 20, 2026");
  await tab.press("Replay");
  await tab.shows("main", /2\.68 s 3BV 16/);
}

async function expectGames(tab) {
  const goBack = async () => {
    await tab.press("Options");
    await tab.press("Back to the unfinished game");
  };
  await tab.go("#/minesweeper/daily");
  await tab.showsBoard(/^F\.{15}\/\.{16}\/\.{4}312/);
  await tab.go("#/minesweeper/4x4:0,0,u00a0");
  await tab.showsBoard("0000/1211/F.../....");
  await tab.go("#/minesweeper");
  await tab.showsBoard("F......../........./...2111../...1001../...200111/...100000/");
  // Without the noted time, the clock would go on from the last move, at 0:00.
  await tab.shows("[role=timer]", /0:[45]\d/);
  await goBack();
  await tab.showsBoard("001FF202./0013.202./110111011/.10000000/");

  await tab.go("#/simon/daily");
  await tab.shows("main", "2 of 14 steps");
  await tab.go("#/simon");
  await tab.shows("main", "Best 3");
  await expectSimonRound(tab, 3);
  await goBack();
  await expectSimonRound(tab, 2);

  await tab.go("#/hangman");
  await tab.shows("#spelled-word", /^Word: S(, blank){8}$/);
  await tab.says("8 lives left");
  await goBack();
  await tab.shows("#spelled-word", /^Word: O(, blank){4}$/);
  await tab.go("#/hangman/two-players");
  await tab.shows("#spelled-word", "Word: T, O, space, blank, blank");
  await tab.go(SECRET_WORD);
  await tab.shows("#spelled-word", "Word: blank, T, T, blank, blank");
  await tab.go(CLASS_LINK);
  await tab.press("Continue");
  await tab.shows("main", "Word 2 of 3");
  await tab.says("there is no X. 6 lives left");
}

async function expectLists(tab) {
  await tab.go("#/hangman/lists");
  await tab.shows("main li", /^Obst 2 words \| Tiere 3 words$/);
  await tab.go("#/hangman/lists/1a28df6599686d09");
  await tab.shows("main", /Tiere.*Hund.*bellt.*Katze.*miaut.*Reh.*ist scheu/);
  await tab.shows("main select", "7");
  await tab.go("#/hangman/lists/1a28df65fbbc7411");
  await tab.shows("main input", /Obst.*Apfel.*rot.*Birne.*gelb/);
}

async function expectWhole(tab) {
  await expectDailiesAndRecords(tab);
  await expectGames(tab);
  await expectLists(tab);
  await tab.expectSaved();
}

inEachEngine((test) => {
  test("a profile in format 1 opens whole, whatever an old tab writes later", async ({
    newDevice,
  }) => {
    const { device, oldTab } = await oldDevice(newDevice);
    const tab = await device.open("#/");
    await tab.shows(".card .go", "Continue");
    await oldTab.evaluate(async () => {
      for (let attempt = 0; attempt < 2; attempt++) await write((store) => store.clear());
    });
    await tab.reload();
    await expectWhole(tab);
  });

  test("an upgrade loses nothing to a reload or to a failing write", async ({ newDevice }) => {
    const { device } = await oldDevice(newDevice);
    device.runFirst(stallFifthWrite);
    const tab = await device.open("#/");
    await tab.until(() => window.isStalled).toBe(true);
    device.runFirst(failFromFifthWrite);
    await tab.reload();
    await tab.shows("[role=alert]", "cannot save");
    device.runFirst();
    await tab.reload();
    await expectWhole(tab);
  });
});
