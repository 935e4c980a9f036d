//! The site as one zip file.

use crate::folder;
use anyhow::Result;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use zip::{ZipWriter, write::SimpleFileOptions};

pub fn write(site: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(archive)?);
    for file in folder::files(site)? {
        zip.start_file(&file, SimpleFileOptions::default().unix_permissions(0o644))?;
        zip.write_all(&fs::read(site.join(&file))?)?;
    }
    zip.finish()?;
    println!("Wrote {}", archive.display());
    Ok(())
}
