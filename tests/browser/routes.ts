// Every page that has an address of its own.
export const ROUTES = [
  "#/",
  "#/records",
  "#/minesweeper",
  "#/minesweeper/daily",
  "#/minesweeper/practice",
  "#/minesweeper/analyse",
  "#/minesweeper/9x9:7,8,u24001100200082a008000",
  "#/simon",
  "#/simon/daily",
  "#/hangman",
  "#/hangman/daily",
  "#/hangman/two-players",
  "#/hangman/lists",
];
