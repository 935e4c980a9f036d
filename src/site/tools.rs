//! Running other programs, and sparing the slow steps where their input has not changed.

use crate::folder::fingerprint;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A debug build stays in one part, and skips what only slows the next try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
}

/// A path in Cargo's target folder, wherever that is. This program is `debug/site` there.
pub fn in_target(path: &str) -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name("..").join(path))
}

/// Returns what the program prints.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed: {complaint}");
    Ok(String::from_utf8(output.stdout)?)
}

/// What `make` writes to the path that it is given. The last result of each name is kept.
pub fn cached(
    name: &str,
    inputs: &[&[u8]],
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<Vec<u8>> {
    let folder = in_target("site/cache")?.join(name);
    let result = folder.join(fingerprint(inputs.iter().copied()));
    if !result.exists() {
        empty(&folder)?;
        // An interrupted build must leave no half result under the final name.
        let draft = folder.join("draft");
        make(&draft)?;
        fs::rename(draft, &result)?;
    }
    Ok(fs::read(result)?)
}

pub fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}
