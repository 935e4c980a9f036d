// What the build adds to the page's scripts: each part, with the part that it builds on.
declare const PARTS: Record<string, string | null>;

// What load.js gives to the app.
declare var denkpauseSite: object;

// What database.js gives to load.js and the app.
declare var denkpauseDatabase: {
  connect(): Promise<IDBDatabase>;
  forget(): void;
  /** For each range the names and then the bytes of its rows. Those of format 1 come last. */
  read(starts: string[], withOld: boolean): Promise<unknown[]>;
  /** Whether each of `checks` starts the name of a row. */
  write(
    removals: string[],
    names: string[],
    values: Uint8Array[],
    checks: string[],
  ): Promise<boolean>;
  clearOld(): Promise<unknown>;
};
