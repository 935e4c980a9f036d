//! Trunk's last step: turns the staged files into a site that is safe to cache and to update.

mod policy;

use anyhow::{Context, Result};
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};

fn main() -> Result<()> {
    let site = PathBuf::from(std::env::var("TRUNK_STAGING_DIR").context("Trunk runs this step")?);
    let build = gather_code(&site)?;
    let index = site.join("index.html");
    let page = fs::read_to_string(&index)?.replace("__BUILD__", &build);
    fs::write(&index, policy::insert(&page))?;
    Ok(())
}

/// Moves scripts and wasm into a folder named after their content, so that no cache can mix the
/// files of two builds. Returns that name.
fn gather_code(site: &Path) -> Result<String> {
    let mut code = Vec::new();
    for entry in fs::read_dir(site)? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|kind| kind == "js" || kind == "wasm")
        {
            code.push(path);
        }
    }
    code.sort();
    let mut hash = Sha256::new();
    for path in &code {
        hash.update(fs::read(path)?);
    }
    let build = format!("build-{}", HEXLOWER.encode(&hash.finalize()[..6]));
    fs::create_dir(site.join(&build))?;
    for path in &code {
        fs::rename(path, site.join(&build).join(path.strip_prefix(site)?))?;
    }
    Ok(build)
}
