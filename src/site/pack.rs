//! Compresses the build's files, since many hosts do not. `public/files.js` unpacks them.

use crate::folder::Files;
use crate::tools::{Profile, cached};
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use rayon::prelude::*;
use std::fs;
use std::io::Write;
use std::num::NonZero;
use zopfli::{Format, Options};

/// Zopfli's usual fifteen take longer, and gain only a thousandth.
const ROUNDS: NonZero<u64> = NonZero::new(3).unwrap();

pub fn all(files: Files, profile: Profile) -> Result<Files> {
    let pack = |(name, bytes): (String, Vec<u8>)| {
        let packed = match profile {
            Profile::Release => smallest(&name, &bytes)?,
            Profile::Debug => quickest(&bytes)?,
        };
        Ok((name, packed))
    };
    files.into_par_iter().map(pack).collect()
}

fn smallest(name: &str, bytes: &[u8]) -> Result<Vec<u8>> {
    let options = Options {
        iteration_count: ROUNDS,
        ..Options::default()
    };
    let inputs = [bytes, &ROUNDS.get().to_le_bytes()];
    cached(&format!("{name}.gz"), &inputs, |file| {
        let mut packed = Vec::new();
        zopfli::compress(options, Format::Gzip, bytes, &mut packed)?;
        Ok(fs::write(file, packed)?)
    })
}

fn quickest(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::none());
    packed.write_all(bytes)?;
    Ok(packed.finish()?)
}
