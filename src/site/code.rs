//! Optimises wasm, and finishes the workers.

use crate::folder::{self, Files};
use crate::script;
use crate::tools::{Profile, cached, run};
use anyhow::Result;
use rayon::prelude::*;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Compressed, this is as small as `-Oz`, with a quarter fewer functions for a browser to compile.
/// `--low-memory-unused` lets wasm-opt fold offsets into loads. It holds because the lowest
/// addresses are the far end of the stack.
pub const FOR_SIZE: &str = "-Os --always-inline-max-function-size 6 --low-memory-unused";
/// Calls that the compiler has left stay calls. Merged into a caller that runs for seconds, their
/// code would never be swapped for the browser's optimised version.
const FOR_SPEED: &str = "-O3 --one-caller-inline-max-function-size 0";
const ALWAYS: &str = "--strip-debug --strip-producers --strip-target-features --enable-bulk-memory \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-multivalue";

/// Takes all code out of the staged site, and returns that of the workers.
pub fn take_workers(site: &Path, profile: Profile) -> Result<Files> {
    let mut workers = Vec::new();
    for path in folder::paths(site)? {
        if let Some(name) = path.strip_suffix("_bg.wasm") {
            let bindings = String::from_utf8(folder::take(&site.join(format!("{name}.js")))?)?;
            let module = folder::take(&site.join(&path))?;
            workers.extend((name != "app").then(|| (name.to_owned(), bindings, module)));
        }
    }
    let finish = |(name, bindings, module): (String, String, Vec<u8>)| {
        let module = match (profile, name.as_str()) {
            (Profile::Debug, _) => module,
            // The solver has to be fast. For the other workers the download's size matters more.
            (Profile::Release, "solver") => optimise(&name, &module, FOR_SPEED)?,
            (Profile::Release, _) => optimise(&name, &module, "-Oz")?,
        };
        let script = script::classic(&(bindings + include_str!("../../public/worker.js")))?;
        Ok([
            (format!("{name}.js"), script.into_bytes()),
            (format!("{name}.wasm"), module),
        ])
    };
    let finished: Result<Vec<_>> = workers.into_par_iter().map(finish).collect();
    Ok(finished?.into_iter().flatten().collect())
}

pub fn optimise(name: &str, module: &[u8], aim: &str) -> Result<Vec<u8>> {
    cached(name, &[module, aim.as_bytes(), ALWAYS.as_bytes()], |file| {
        fs::write(file, module)?;
        wasm_opt(file, aim).map(drop)
    })
}

/// Changes `file`, and returns what wasm-opt prints.
pub fn wasm_opt(file: &Path, options: &str) -> Result<String> {
    run(Command::new("wasm-opt")
        .args(options.split(' ').chain(ALWAYS.split(' ')))
        .args([file, Path::new("-o"), file]))
}
