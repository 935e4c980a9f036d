//! Edits that are not saved yet. They outlast a reload, a closed tab and the Back button.

use crate::browser::storage::records;
use denkpause::games::hangman::word_list::WordList;

fn key(id: &str) -> String {
    ["draft/list/", id].concat()
}

pub fn keep(id: &str, edited: &WordList) {
    drop(records::put(key(id), edited));
}

pub async fn get(id: &str) -> Option<WordList> {
    records::get(&key(id)).await
}

pub fn discard(id: &str) {
    drop(records::remove(key(id)));
}
