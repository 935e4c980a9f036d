// IndexedDB, for `src/app/browser/database.rs`: one table of named rows of bytes.
// Every page waits for what is stored, so this opens while the app is still loading.

const TABLE = "kept";
// Only a profile from storage format 1 has this table. It is emptied once its entries are upgraded.
const OLD_TABLE = "entries";
const BLOCKED_PATIENCE_MS = 3000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    // The higher version shuts out tabs of the release that wrote format 1.
    const request = indexedDB.open("denkpause", 2);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onerror = reject;
    request.onblocked = () => setTimeout(reject, BLOCKED_PATIENCE_MS);
    request.onsuccess = () => {
      // An open connection would hold up a later release's upgrade in another tab.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

function connect() {
  connection ??= openDatabase();
  return connection;
}

/**
 * Runs the requests that `issue` makes, all or none, and gives their results.
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore, oldTable?: IDBObjectStore) => IDBRequest[]} issue
 */
async function transact(mode, issue) {
  const attempt = async () => {
    const database = await connect();
    const names = [TABLE, OLD_TABLE].filter((name) => database.objectStoreNames.contains(name));
    const transaction = database.transaction(names, mode);
    const [table, oldTable] = names.map((name) => transaction.objectStore(name));
    try {
      const requests = issue(table, oldTable);
      // Committing at once lets a move outlive a page that is closed straight after it.
      transaction.commit();
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(requests.map((request) => request.result));
        transaction.onabort = reject;
      });
    } catch (error) {
      transaction.abort();
      throw error;
    }
  };
  // A browser may close the connection at any time, so try once more with a new one. All of our
  // transactions are safe to repeat.
  return attempt().catch(() => {
    connection = undefined;
    return attempt();
  });
}

/** @param {string} start */
const startingWith = (start) => IDBKeyRange.bound(start, `${start}\uffff`);

/**
 * @param {IDBObjectStore | undefined} table
 * @param {string[]} starts
 */
function namesAndBytes(table, starts) {
  const ranges = starts.map(startingWith);
  return table ? ranges.flatMap((range) => [table.getAllKeys(range), table.getAll(range)]) : [];
}

window.denkpauseDatabase = {
  connect,
  forget() {
    connection = undefined;
  },
  read: (starts, withOld) =>
    transact("readonly", (table, oldTable) => [
      ...namesAndBytes(table, starts),
      ...namesAndBytes(oldTable, withOld ? [""] : []),
    ]),
  write: (removals, names, values, checks) =>
    transact("readwrite", (table) => {
      for (const start of removals) table.delete(startingWith(start));
      for (const [index, name] of names.entries()) table.put(values[index], name);
      return checks.map((start) => table.count(startingWith(start)));
    }).then((counts) => counts.every(Boolean)),
  clearOld: () => transact("readwrite", (_, oldTable) => (oldTable ? [oldTable.clear()] : [])),
};
