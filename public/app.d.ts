// What the build adds to the page's scripts: each part, with the part that it builds on.
declare const PARTS: Record<string, string | null>;

// What load.js gives to the app.
declare var denkpauseSite: object;

// What database.js gives to load.js and the app.
declare var denkpauseDatabase: { connect(): Promise<IDBDatabase>; forget(): void };
