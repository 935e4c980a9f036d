//! Writes the service worker.

use crate::{ONE_FILE, PAGE, folder, script};
use anyhow::Result;
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Browsers update a service worker only when its bytes change, so it holds the hashes of the
/// site's files.
pub fn worker(site: &Path, build: &str) -> Result<String> {
    let word_lists = folder::word_lists(site)?;
    let mut hashes = BTreeMap::new();
    for path in folder::paths(site)? {
        if ![PAGE, ONE_FILE].contains(&path.as_str()) && !word_lists.contains(&path) {
            let hash = folder::integrity(&fs::read(site.join(&path))?);
            hashes.insert(path, hash);
        }
    }
    let (hashes, word_lists) = (json!(hashes).to_string(), json!(word_lists));
    let version = folder::fingerprint([hashes.as_bytes()]);
    Ok(format!(
        "const VERSION = {version:?};\nconst BUILD = {build:?};\nconst HASHES = {hashes};\n\
         const WORD_LISTS = {word_lists};\n{}",
        script::classic(include_str!("../../public/sw.js"))?
    ))
}
