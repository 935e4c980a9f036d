//! The files of the built site.

use anyhow::Result;
use data_encoding::{BASE64, HEXLOWER};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Contents by name.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Paths from `site`, as they stand in an address, in a fixed order.
pub fn paths(site: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            paths.push(entry.path().strip_prefix(site)?.display().to_string());
        }
    }
    Ok(paths)
}

/// The files that a host may replace with its own.
pub fn word_lists(site: &Path) -> Result<Vec<String>> {
    let mut paths = paths(site)?;
    paths.retain(|path| path.starts_with("words/"));
    Ok(paths)
}

/// Reads a file and removes it.
pub fn take(file: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(file)?;
    fs::remove_file(file)?;
    Ok(bytes)
}

pub fn fingerprint<'a>(contents: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hash = contents
        .into_iter()
        .fold(Sha256::new(), Sha256::chain_update);
    HEXLOWER.encode(&hash.finalize()[..6])
}

/// A hash as a content security policy and `fetch` take it.
pub fn integrity(content: &[u8]) -> String {
    format!("sha256-{}", BASE64.encode(&Sha256::digest(content)))
}
