//! The steps of the site's build that Trunk does not have.
//!
//! - `site finish` is Trunk's `post_build` hook, and works on the staged files.
//! - `site package FOLDER ZIP` zips a built site.

mod bindings;
mod code;
mod folder;
mod licences;
mod offline;
mod pack;
mod package;
mod page;
mod parts;
mod script;
mod styles;
mod tools;

use anyhow::{Result, bail};
use std::path::Path;
use std::{env, fs};
use tools::Profile;

const PAGE: &str = "index.html";
const ONE_FILE: &str = "denkpause.html";
const LICENCES: &str = "licences.txt";
/// A first visit draws its word from every so many rows of a list, the header among them.
const SAMPLE_STEP: usize = 16;

fn main() -> Result<()> {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [step] if step == "finish" => finish(Path::new(&env::var("TRUNK_STAGING_DIR")?)),
        [step, site, zip] if step == "package" => package::write(Path::new(site), Path::new(zip)),
        _ => bail!("usage: site finish | site package FOLDER ZIP"),
    }
}

fn finish(site: &Path) -> Result<()> {
    let profile = match env::var("TRUNK_PROFILE")?.as_str() {
        "release" => Profile::Release,
        _ => Profile::Debug,
    };
    let mut html = fs::read_to_string(site.join(PAGE))?;
    let (mut files, parents) = match profile {
        Profile::Release => parts::split(&styles::take(site, &mut html)?)?,
        Profile::Debug => {
            // Trunk does not stage the script that wasm-bindgen writes for a bundler.
            let whole = bindings::app(&tools::in_target("wasm-bindgen/debug")?, profile)?;
            (whole, parts::Parents::new())
        }
    };
    files.extend(code::take_workers(site, profile)?);
    for list in folder::word_lists(site)? {
        let (name, rows) = (
            list.replace("words/", ""),
            fs::read_to_string(site.join(list))?,
        );
        let sample = String::from_iter(rows.split_inclusive('\n').step_by(SAMPLE_STEP));
        files.insert(name.replace(".csv", "-sample.csv"), sample.into());
        files.insert(name, rows.into());
    }
    let mut packed = pack::all(files, profile)?;

    let page = page::Page::new(&html, &parents)?;
    let contents = packed.values().map(Vec::as_slice);
    let build = format!(
        "build-{}",
        folder::fingerprint(contents.chain([page.hosted("").as_bytes()]))
    );
    fs::create_dir(site.join(&build))?;
    for (name, bytes) in &packed {
        // Some hosts would take `.gz` as a reason to have the browser unpack the file itself.
        fs::write(site.join(&build).join(format!("{name}.bin")), bytes)?;
    }
    fs::write(site.join(PAGE), page.hosted(&build))?;

    if profile == Profile::Release {
        let notices = licences::notices()?.into_bytes();
        fs::write(site.join(LICENCES), &notices)?;
        packed.extend(pack::all([(LICENCES.into(), notices)].into(), profile)?);
        let icon = fs::read(site.join(page::ICON))?;
        fs::write(site.join(ONE_FILE), page.one_file(&packed, &icon))?;
    }
    Ok(fs::write(
        site.join("sw.js"),
        offline::worker(site, &build)?,
    )?)
}
