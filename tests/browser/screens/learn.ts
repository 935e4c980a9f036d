export const PAGES = {
  "#/minesweeper/practice": "[role=gridcell]",
  "#/minesweeper/analyse": "[role=gridcell]",
};

export const JOURNEYS = {};
