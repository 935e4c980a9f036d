//! The solver's view of a grid: rows with a margin, so that a neighbour is one addition away.

use super::super::grid::DIRECTIONS;
use super::super::{Cell, Grid};

/// An index into a [`Layout`].
pub type Site = usize;

/// A set of one site's neighbours, a bit for each of the grid's directions.
pub type Around = u8;

/// A set of sites near a centre, as 8 rows of 8 bits. It lets two clues compare their cells.
pub type Window = u64;

/// Clues that share a cell are at most this far apart.
const MARGIN: usize = 2;
const WINDOW_CENTRE: isize = 3 * 8 + 3;

/// The centre of a window.
pub const CENTRE: Window = 1 << WINDOW_CENTRE;

const WINDOWS: [Window; 256] = {
    let mut windows = [0; 256];
    let mut around: usize = 1;
    while around < 256 {
        let (right, down) = DIRECTIONS[around.trailing_zeros() as usize];
        windows[around] = windows[around & (around - 1)] | 1 << (WINDOW_CENTRE + down * 8 + right);
        around += 1;
    }
    windows
};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    grid: Grid,
    stride: usize,
    offsets: [isize; 8],
}

impl Layout {
    pub fn new(grid: Grid) -> Self {
        let stride = grid.width() + MARGIN;
        let offsets = DIRECTIONS.map(|(right, down)| down * stride as isize + right);
        Self {
            grid,
            stride,
            offsets,
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of sites, margin included.
    pub fn size(&self) -> usize {
        (self.grid.height() + 2 * MARGIN) * self.stride + MARGIN
    }

    pub fn site(&self, cell: Cell) -> Site {
        let (column, row) = self.grid.column_and_row(cell);
        (row + MARGIN) * self.stride + column + MARGIN
    }

    pub fn cell(&self, site: Site) -> Cell {
        (site / self.stride - MARGIN) * self.grid.width() + site % self.stride - MARGIN
    }

    /// The sites of all cells, in the cells' order.
    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        let (first, stride, width) = (self.site(0), self.stride, self.grid.width());
        let rows = (0..self.grid.height()).map(move |row| first + row * stride);
        rows.flat_map(move |start| start..start + width)
    }

    /// The sites of the margin that touch a cell, and a few more.
    pub fn rim(&self) -> impl Iterator<Item = Site> + use<> {
        let (stride, width, height) = (self.stride, self.grid.width(), self.grid.height());
        let corner = self.site(0) - stride - 1;
        let below = corner + (height + 1) * stride;
        let sides = (1..=height).flat_map(move |row| [0, width + 1].map(|x| row * stride + x));
        (corner..corner + stride)
            .chain(below..below + stride)
            .chain(sides.map(move |offset| corner + offset))
    }

    /// All eight neighbours, be they cells or margin, in the order of the bits of an [`Around`].
    pub fn neighbours(&self, site: Site) -> [Site; 8] {
        self.offsets.map(|offset| site.wrapping_add_signed(offset))
    }

    pub fn members(&self, site: Site, around: Around) -> impl Iterator<Item = Site> + use<> {
        let offsets = self.offsets;
        bits(around.into()).map(move |bit| site.wrapping_add_signed(offsets[bit & 7]))
    }

    pub fn moved(&self, site: Site, right: isize, down: isize) -> Site {
        site.wrapping_add_signed(down * self.stride as isize + right)
    }

    /// The site that a bit of a window stands for.
    pub fn in_window(&self, centre: Site, bit: usize) -> Site {
        centre + (bit / 8) * self.stride + bit % 8 - 3 * self.stride - 3
    }

    /// The square of the distance between two sites.
    pub fn distance(&self, a: Site, b: Site) -> usize {
        let across = (a % self.stride).abs_diff(b % self.stride);
        let down = (a / self.stride).abs_diff(b / self.stride);
        across * across + down * down
    }
}

/// How a site's neighbour in `direction` sees the site. Reading order is point-symmetric.
pub const fn seen_from(direction: usize) -> Around {
    0x80 >> direction
}

/// The neighbours of a window's centre.
pub fn window(around: Around) -> Window {
    WINDOWS[usize::from(around)]
}

/// The neighbours of the site that `bit` stands for.
pub fn window_at(bit: usize, around: Around) -> Window {
    window(around).rotate_left((bit as isize - WINDOW_CENTRE) as u32)
}

/// The neighbours of the centre's neighbour in `direction`.
pub fn window_at_neighbour(direction: usize, around: Around) -> Window {
    window_at(window(1 << direction).trailing_zeros() as usize, around)
}

/// All sites that touch one of `window`'s.
pub fn widened(window: Window) -> Window {
    let turns = DIRECTIONS.map(|(right, down)| (down * 8 + right) as u32);
    turns
        .iter()
        .fold(0, |wide, &turn| wide | window.rotate_left(turn))
}

/// The numbers of the bits that are set, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}
