//! Splits the app at its `lazily!` calls, so that a page downloads only its own code.
//!
//! The splitter makes a base, and one module for each set of parts that shares code. A part's file
//! is a line of JSON with its styles and the lengths of its modules, and then those modules.
//! `public/parts.js` reads it.

use crate::bindings;
use crate::code::{FOR_SIZE, optimise};
use crate::folder::Files;
use crate::styles::Styles;
use crate::tools::{Profile, empty, in_target, run};
use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;
use wasm_split_cli_support::{Options, transform};

/// Each part, with the one that is loaded before it: `hangman` for `hangman_lists`.
pub type Parents = BTreeMap<String, Option<String>>;

/// Returns the app's base, its script and its parts.
pub fn split(styles: &Styles) -> Result<(Files, Parents)> {
    let whole = fs::read(in_target("wasm32-unknown-unknown/release/app.wasm")?)?;
    let work = in_target("site/parts")?;
    empty(&work)?;
    let base = work.join("app.wasm");
    let mut options = Options::new(&whole);
    options.output_dir = &work;
    options.main_out_path = &base;
    let split = transform(options).map_err(|error| anyhow!("{error:?}"))?;
    let needs = split.prefetch_map;
    for part in styles.keys() {
        ensure!(
            needs.contains_key(part),
            "index.html has a style sheet for `{part}`, but no `lazily!` names such a part"
        );
    }

    let names = Vec::from_iter(BTreeSet::from_iter(needs.values().flatten()));
    let optimised = |name: &&String| {
        let module = fs::read(work.join(format!("{name}.wasm")))?;
        optimise(&format!("modules/{name}"), &module, FOR_SIZE)
    };
    let modules: Vec<_> = names.par_iter().map(optimised).collect::<Result<_>>()?;

    let (mut files, mut parents) = (bind(&base, &work)?, Parents::new());
    for (part, needed) in &needs {
        let parent = part.split_once('_').map(|(start, _)| start);
        let parent = parent.filter(|&parent| needs.contains_key(parent));
        let loaded = parent.map_or(&[][..], |parent| &needs[parent]);
        let is_own = |name: &String| needed.contains(name) && !loaded.contains(name);
        let own = (0..names.len()).filter(|&number| is_own(names[number]));
        let file = part_file(styles.get(part), &Vec::from_iter(own), &modules);
        files.insert(format!("{part}.part"), file);
        parents.insert(part.clone(), parent.map(String::from));
    }
    Ok((files, parents))
}

fn part_file(style: Option<&String>, numbers: &[usize], modules: &[Vec<u8>]) -> Vec<u8> {
    let lengths = Vec::from_iter(
        numbers
            .iter()
            .map(|&number| [number, modules[number].len()]),
    );
    let head = json!({ "style": style.map_or("", String::as_str), "lengths": lengths });
    let mut file = format!("{head}\n").into_bytes();
    for &number in numbers {
        file.extend(&modules[number]);
    }
    file
}

fn bind(base: &Path, work: &Path) -> Result<Files> {
    run(Command::new("wasm-bindgen")
        .args(["--target", "bundler", "--no-typescript", "--no-demangle"])
        .args(["--keep-lld-exports", "--out-dir"])
        .args([work, base]))?;
    bindings::app(work, Profile::Release)
}
