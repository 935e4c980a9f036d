//! What the page asks of the worker that reads binary replays. Its library is large and panics on
//! some files, so it has a worker to itself.

use super::{BinaryFormat, FormatError};
use crate::games::minesweeper::Recording;
use crate::service::service;

service! { #[cfg(feature = "replays")] "replays":
    /// Answers once the worker is there. A failure after that lies with the file.
    fn is_ready() -> bool { true }
    fn read(format: BinaryFormat, bytes: Vec<u8>) -> Result<Recording, FormatError> {
        super::binary::read(format, bytes)
    }
}
