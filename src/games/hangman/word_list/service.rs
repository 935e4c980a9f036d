//! What the page asks of the reader worker.

use super::SavedList;
use super::preview::{Choices, Preview, Refusal, Source};
use super::share::Shared;
use crate::games::hangman::link::Link;
use crate::service::service;

service! { #[cfg(feature = "reader")] "reader":
    fn read(source: Source, choices: Choices) -> Result<Preview, Refusal> {
        super::import::read(&source, choices)
    }
    /// Excel expects semicolons where the comma is the decimal mark.
    fn export(list: SavedList, decimal_comma: bool) -> String {
        super::export::csv(&list, decimal_comma)
    }
    /// `address` is the site's address up to and including `#/hangman/`.
    fn share(link: Link, address: String) -> Shared { super::share::share(link, &address) }
}
