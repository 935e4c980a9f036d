// Replays as other programs write them.

/** `picture` has rows joined by `/` and `*` for a mine. A click is seconds, button, column and row. */
export function rawvf(picture: string, clicks: [number, "l" | "m" | "r", number, number][]) {
  const rows = picture.replace(/[^*/]/g, "0").split("/");
  const events = clicks.flatMap(([time, button, column, row]) =>
    ["c", "r"].map(
      (way) =>
        `${time.toFixed(3)} ${button}${way} ${column} ${row} (${16 * column - 8} ${16 * row - 8})`,
    ),
  );
  const size = `Width: ${rows[0].length}\nHeight: ${rows.length}`;
  const head = `RawVF_Version: Rev6\n${size}\nMines: ${picture.split("*").length - 1}`;
  return [head, "Board:", ...rows, "Events:", ...events, ""].join("\n");
}

const EVF_EVENTS = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

const bigEndian = (value: number, bytes: number) =>
  Array.from({ length: bytes }, (_, index) => (value >> (8 * (bytes - 1 - index))) & 255);

/** The same game in version 3 of EVF, with so many mouse movements before each event. */
export function asEvf(rawvf: string, movements = 0) {
  const rows = rawvf.match(/^[*0]+$/gm);
  const cells = rows.join("");
  const board = cells
    .match(/.{1,8}/g)
    .map((eight) => Number(`0b${eight.padEnd(8, "0").replaceAll("*", "1")}`));
  const events = [...rawvf.matchAll(/^([\d.]+) (\w+) .*\((\d+) (\d+)\)$/gm)].flatMap(
    ([, time, name, x, y]) =>
      [...Array(movements).fill("mv"), name].flatMap((name) => [
        EVF_EVENTS.indexOf(name) + 1,
        ...bigEndian(Math.round(Number(time) * 1000), 3),
        ...bigEndian(Number(x), 2),
        ...bigEndian(Number(y), 2),
      ]),
  );
  const mines = bigEndian(cells.split("*").length - 1, 2);
  // After the cell size come the mode, 3BV and time, and then eight names and dates.
  const head = [3, 0, 0, rows.length, rows[0].length, ...mines, 16, ...Array(7).fill(0)];
  return Buffer.from([...head, ...Buffer.from("Test".padEnd(12, "\0")), ...board, ...events, 255]);
}

/**
 * A won game with two planted pauses: 6 s in front of a 1-2-2-1, and later 3 s before a plain chord.
 * One click is wasted, and the last flag serves nothing.
 */
export const PAUSED_GAME = rawvf("*......./*..**..*/......../........", [
  [0, "l", 1, 4],
  [6, "l", 3, 2],
  [6.3, "l", 6, 2],
  [6.6, "l", 6, 2],
  [6.9, "r", 4, 2],
  [9.9, "m", 3, 2],
  [10.2, "r", 1, 2],
  [10.5, "l", 6, 1],
  [10.8, "l", 5, 1],
  [11.1, "l", 7, 2],
  [11.4, "l", 7, 1],
  [11.7, "l", 8, 1],
]);

export async function drop(page, name: string, content: Buffer | string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(content), (sign) => sign.charCodeAt(0));
      data.items.add(new File([bytes], name));
      return data;
    },
    [name, Buffer.from(content).toString("base64")],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}
