//! The site as one zip file.

use crate::folder;
use anyhow::Result;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use zip::{DateTime, ZipWriter, write::SimpleFileOptions};

pub fn write(site: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(archive)?);
    // The files get the time of packing. Hosts tell a changed file by its date and length, and a
    // new page is as long as the old one.
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::default_for_write())
        .unix_permissions(0o644);
    // Unpacking must not overwrite a host's own lists. The built-in ones are in the build's folder.
    let word_lists = folder::word_lists(site)?;
    let mut files = folder::paths(site)?;
    files.retain(|file| !word_lists.contains(file));
    for file in files {
        zip.start_file(&file, options)?;
        zip.write_all(&fs::read(site.join(&file))?)?;
    }
    zip.finish()?;
    println!("Wrote {}", archive.display());
    Ok(())
}
