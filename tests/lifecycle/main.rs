//! What becomes of games and lists, with a database in memory in place of the browser's.

mod backups;
mod class;
mod dailies;
mod device;
mod games;
mod learning;
mod lists;
mod model;
mod promises;
#[allow(dead_code)]
#[path = "../common/pupil.rs"]
mod pupil;
mod sittings;
mod upgrade;
