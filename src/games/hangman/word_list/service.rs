//! What the page asks of the reader worker.

use serde_bytes::ByteBuf;

use super::SavedList;
use super::preview::{Choices, Preview, Refusal, Source};
use super::share::Shared;
use crate::games::hangman::assignment::{Assignment, PracticeOptions};
use crate::games::hangman::hand_in::HandIn;
use crate::games::hangman::link::Link;
use crate::service::service;

service! { #[cfg(feature = "reader")] "reader":
    fn read(source: Source, choices: Choices) -> Result<Preview, Refusal> {
        super::import::read(&source, choices)
    }
    /// `address` is the site's address up to and including `#/hangman/`.
    fn share(link: Link, address: String) -> Shared { super::share::share(link, &address) }
    fn share_assignment(link: Link, assignment: Assignment, address: String) -> Shared {
        super::share::share_assignment(link, &assignment, &address)
    }
    fn share_hand_in(hand_in: HandIn, address: String) -> Shared {
        super::share::share_hand_in(&hand_in, &address)
    }
    /// Excel expects semicolons where the comma is the decimal mark.
    fn export(list: SavedList, options: PracticeOptions, decimal_comma: bool) -> String {
        super::export::csv(&list, Some(&options), decimal_comma)
    }
    fn export_rows(rows: Vec<Vec<String>>, decimal_comma: bool) -> String {
        super::export::rows_as_csv(&rows, decimal_comma)
    }
    /// `page` is the single file with the list inside.
    fn scorm_package(title: String, assignment: u64, page: ByteBuf) -> ByteBuf {
        crate::games::hangman::scorm::package(&title, assignment, &page).into()
    }
}
