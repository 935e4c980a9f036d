//! The files of the built site.

use anyhow::Result;
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Paths from `site`, as they stand in an address, in a fixed order.
pub fn files(site: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(site)?.display().to_string());
        }
    }
    Ok(files)
}

pub fn fingerprint(site: &Path, files: &[String]) -> Result<String> {
    let mut hash = Sha256::new();
    for file in files {
        hash.update(fs::read(site.join(file))?);
    }
    Ok(HEXLOWER.encode(&hash.finalize()[..6]))
}

/// Moves scripts and wasm into a folder named after their content, so that no cache can mix the
/// files of two builds. Returns that name.
pub fn gather_code(site: &Path) -> Result<String> {
    let mut code = files(site)?;
    code.retain(|file| file.ends_with(".js") || file.ends_with(".wasm"));
    let build = format!("build-{}", fingerprint(site, &code)?);
    fs::create_dir(site.join(&build))?;
    for file in &code {
        fs::rename(site.join(file), site.join(&build).join(file))?;
    }
    Ok(build)
}
