//! Word lists: entries, files, exports and links.

mod entries;
