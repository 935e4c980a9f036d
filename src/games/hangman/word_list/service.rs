//! What the page asks of the reader worker.

use serde::{Deserialize, Serialize};

use super::WordList;
use super::preview::{Choices, Preview, Refusal, Source};
use super::share::Shared;
use crate::games::hangman::link::Link;

/// Each request is answered by the [`Reply`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Read(Source, Choices),
    /// Excel expects semicolons where the comma is the decimal mark.
    Export {
        list: WordList,
        decimal_comma: bool,
    },
    /// `address` is the site's address up to and including `#/hangman/`.
    Share {
        link: Link,
        address: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Read(Result<Preview, Refusal>),
    Export(String),
    Share(Shared),
}

#[cfg(feature = "reader")]
pub fn answer(request: Request) -> Reply {
    use super::{export, import, share};

    match request {
        Request::Read(source, choices) => Reply::Read(import::read(&source, choices)),
        Request::Export {
            list,
            decimal_comma,
        } => Reply::Export(export::csv(&list, decimal_comma)),
        Request::Share { link, address } => Reply::Share(share::share(link, &address)),
    }
}
