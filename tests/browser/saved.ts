// Waits for what the page has written so far. Its writes start at once, and a transaction that may
// write waits for all earlier ones.
export function saved(page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open("denkpause");
    await new Promise((done, fail) => Object.assign(opening, { onsuccess: done, onerror: fail }));
    const waiting = opening.result.transaction(opening.result.objectStoreNames, "readwrite");
    await new Promise((done, fail) => Object.assign(waiting, { oncomplete: done, onabort: fail }));
    opening.result.close();
  });
}
