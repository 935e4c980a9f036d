//! Splits the app at its `lazily!` calls, so that a page downloads only its own code.
//!
//! The splitter makes one module for each set of parts that shares code, which comes to hundreds
//! of tiny files. So each part is served as one bundle of all the modules that it needs.

use crate::page::without_comments;
use anyhow::{Result, ensure};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use wasm_encoder::{CustomSection, Module};
use wasm_split_cli_support::{Options, transform};

/// Replaces the app that Trunk staged. Returns the names of the parts.
pub fn split(site: &Path) -> Result<Vec<String>> {
    // This program is `debug/site` in Cargo's target folder, wherever that is.
    let target = env::current_exe()?.with_file_name("..");
    let whole = fs::read(target.join("wasm32-unknown-unknown/release/app.wasm"))?;
    let work = target.join("parts");
    let main = work.join("app.wasm");
    let mut options = Options::new(&whole);
    options.output_dir = &work;
    options.main_out_path = &main;
    options.link_name = "./parts.js";
    let split = transform(options).map_err(|error| anyhow::anyhow!("{error:?}"))?;

    run(Command::new("wasm-bindgen")
        .args(["--target", "web", "--no-typescript", "--no-demangle"])
        .args(["--keep-lld-exports", "--out-dir"])
        .args([site, &main]))?;
    let glue = site.join("app.js");
    fs::write(&glue, without_comments(&fs::read_to_string(&glue)?))?;
    optimise(&site.join("app_bg.wasm"))?;
    for module in &split.split_modules {
        optimise(module)?;
    }

    let mut parts = Vec::from_iter(split.prefetch_map);
    parts.sort();
    let mut loader = without_comments(include_str!("../../public/parts.js"));
    for (part, modules) in &parts {
        fs::write(
            site.join(format!("{part}.part.wasm")),
            bundle(&work, modules)?,
        )?;
        write!(
            loader,
            "\nexport const __wasm_split_load_{part} = loader({part:?});"
        )?;
    }
    fs::write(site.join("parts.js"), loader)?;
    Ok(parts.into_iter().map(|(part, _)| part).collect())
}

/// A wasm module with no code of its own: each of `modules` is a pair of custom sections.
fn bundle(work: &Path, modules: &[String]) -> Result<Vec<u8>> {
    let mut bundle = Module::new();
    for module in modules {
        let code = fs::read(work.join(module).with_extension("wasm"))?;
        for (name, data) in [("id", module.as_bytes()), ("code", &code)] {
            bundle.section(&CustomSection {
                name: name.into(),
                data: data.into(),
            });
        }
    }
    Ok(bundle.finish())
}

fn optimise(module: &Path) -> Result<()> {
    run(Command::new("wasm-opt")
        .args([
            "-Oz",
            "--strip-debug",
            "--strip-producers",
            "--strip-target-features",
        ])
        .args(["--enable-bulk-memory", "--enable-nontrapping-float-to-int"])
        .args(["--enable-reference-types", "--enable-multivalue"])
        .args([module, Path::new("-o"), module]))
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed: {complaint}");
    Ok(())
}
