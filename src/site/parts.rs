//! Splits the app at its `lazily!` calls, so that a page downloads only its own code.
//!
//! The splitter makes one module for each set of parts that shares code, which comes to hundreds
//! of tiny files. So each part is served as one bundle of all the modules that it needs.

use crate::page::without_comments;
use crate::styles;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use wasm_encoder::{CustomSection, EntityType, ImportSection, Module, RawSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Parser, Payload};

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
    options.link_name = "./app.js";
    let split = transform(options).map_err(|error| anyhow::anyhow!("{error:?}"))?;

    run(Command::new("wasm-bindgen")
        .args(["--target", "web", "--no-typescript", "--no-demangle"])
        .args(["--keep-lld-exports", "--out-dir"])
        .args([site, &main]))?;
    let (app, script) = (site.join("app_bg.wasm"), site.join("app.js"));
    optimise(&app)?;
    shorten_imports(&app, &script)?;
    for module in &split.split_modules {
        optimise(module)?;
    }

    let parts = BTreeMap::from_iter(split.prefetch_map);
    let mut loader = fs::read_to_string(&script)? + "\n";
    loader += &without_comments(include_str!("../../public/parts.js"));
    for (part, modules) in &parts {
        // The code of `hangman_lists` is only ever called from `hangman`, which is loaded by then.
        let parent = part.split_once('_').and_then(|(page, _)| parts.get(page));
        let mut modules = modules.clone();
        modules.retain(|module| parent.is_none_or(|known| !known.contains(module)));
        fs::write(
            site.join(format!("{part}.part.wasm")),
            bundle(&work, &modules, &styles::take(site, part)?)?,
        )?;
        write!(
            loader,
            "\nexport const __wasm_split_load_{part} = loader({part:?});"
        )?;
    }
    fs::write(script, loader)?;
    Ok(parts.into_keys().collect())
}

/// A wasm module with no code of its own: the styles and each of `modules` are custom sections.
fn bundle(work: &Path, modules: &[String], styles: &str) -> Result<Vec<u8>> {
    let mut bundle = Module::new();
    let mut add = |name: &str, data: &[u8]| {
        let (name, data) = (name.into(), data.into());
        bundle.section(&CustomSection { name, data });
    };
    add("style", styles.as_bytes());
    for module in modules {
        add("id", module.as_bytes());
        add("code", &fs::read(work.join(module).with_extension("wasm"))?);
    }
    Ok(bundle.finish())
}

/// The names by which the wasm calls its script hold hashes, which do not compress. Numbers on
/// both sides save 8 kB.
fn shorten_imports(module: &Path, script: &Path) -> Result<()> {
    let mut code = without_comments(&fs::read_to_string(script)?);
    let original = fs::read(module)?;
    let mut shortened = Module::new();
    for payload in Parser::new(0).parse_all(&original) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for import in imports.into_imports() {
                let import = import?;
                let mut name = import.name.to_owned();
                if name.starts_with("__wbg_") {
                    name = format!("_{}", section.len());
                    code = code.replace(import.name, &name);
                }
                section.import(import.module, &name, EntityType::try_from(import.ty)?);
            }
            shortened.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            let data = &original[range.start as usize..range.end as usize];
            shortened.section(&RawSection { id, data });
        }
    }
    fs::write(module, shortened.finish())?;
    Ok(fs::write(script, code)?)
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
