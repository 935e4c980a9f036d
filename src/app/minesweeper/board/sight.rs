//! The part of a board that its frame shows.

use super::drawing::Drawing;
use denkpause::games::minesweeper::Cell;
use std::ops::Range;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

/// Some columns and rows, as shown.
#[derive(Clone, Default)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Area {
    pub fn covers(&self, other: &Self) -> bool {
        let covers = |outer: &Range<usize>, inner: &Range<usize>| {
            outer.start <= inner.start && inner.end <= outer.end
        };
        covers(&self.columns, &other.columns) && covers(&self.rows, &other.rows)
    }
}

/// Less than this beyond an edge is rounding, or the gap around a cell.
const SLACK_PX: i32 = 2;

impl Drawing {
    pub fn cell_size(&self) -> f64 {
        self.grid.get_bounding_client_rect().width() / self.shown.columns_and_rows().0 as f64
    }

    /// The cells in the frame, and `margin` more on each side.
    pub fn in_sight(&self, margin: usize) -> Area {
        let (columns, rows) = self.shown.columns_and_rows();
        let grid = self.grid.get_bounding_client_rect();
        let frame = self.frame.get_bounding_client_rect();
        let size = self.cell_size().max(1.0);
        let span = |from: f64, length: f64, count: usize| {
            let (first, last) = ((from / size) as usize, ((from + length) / size) as usize);
            first.saturating_sub(margin)..count.min(last + 1 + margin)
        };
        Area {
            columns: span(frame.x() - grid.x(), frame.width(), columns),
            rows: span(frame.y() - grid.y(), frame.height(), rows),
        }
    }

    /// Tells the style sheet on which sides the board goes on.
    pub fn mark_hidden_sides(&self) -> Option<()> {
        let frame = &self.frame;
        let (left, top) = (frame.scroll_left(), frame.scroll_top());
        let hidden = [
            ("left ", left),
            ("top ", top),
            ("right ", frame.scroll_width() - frame.client_width() - left),
            (
                "bottom",
                frame.scroll_height() - frame.client_height() - top,
            ),
        ];
        let sides = hidden.map(|(side, pixels)| if pixels > SLACK_PX { side } else { "" });
        let signs = frame.next_element_sibling()?;
        signs.set_attribute("data-sides", &sides.concat()).ok()
    }

    /// Scrolls just far enough to show the cell. `None` for a cell that is not drawn.
    pub fn scroll_to(&self, cell: Cell) -> Option<()> {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        self.element(cell)?
            .scroll_into_view_with_scroll_into_view_options(&options);
        Some(())
    }

    /// Centres a cell in the frame as far as that goes, and leaves the page where it is.
    pub fn pan_to(&self, cell: Cell) {
        let (column, row) = self.shown.column_and_row(cell);
        let (grid, size) = (self.grid.get_bounding_client_rect(), self.cell_size());
        let frame = self.frame.get_bounding_client_rect();
        self.frame.scroll_by_with_x_and_y(
            grid.x() + (column as f64 + 0.5) * size - frame.x() - frame.width() / 2.0,
            grid.y() + (row as f64 + 0.5) * size - frame.y() - frame.height() / 2.0,
        );
    }
}
