//! The licence notices of everything that is compiled into the site.

use anyhow::{Result, ensure};
use cargo_metadata::{CargoOpt, MetadataCommand, Package};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::process::Command;

const TARGET: &str = "wasm32-unknown-unknown";
const FEATURES: &str = "app,reader,replays,worker";
const NOTICE_FILES: [&str; 6] = [
    "LICENSE",
    "LICENCE",
    "COPYING",
    "COPYRIGHT",
    "NOTICE",
    "UNLICENSE",
];

pub fn notices() -> Result<String> {
    let mut list = String::new();
    let mut users_by_text = BTreeMap::<String, Vec<String>>::new();
    for package in bundled()? {
        let name = format!("{} {}", package.name, package.version);
        let licence = package.license.as_deref().unwrap_or("see its notice");
        let source = package.repository.as_deref().unwrap_or_default();
        writeln!(list, "{name} ({licence}) {source}")?;
        for entry in fs::read_dir(package.manifest_path.with_file_name(""))? {
            let entry = entry?;
            let file = entry.file_name().to_string_lossy().to_uppercase();
            if NOTICE_FILES.iter().any(|start| file.starts_with(start)) && entry.path().is_file() {
                let text = fs::read_to_string(entry.path())?.trim().to_owned();
                users_by_text.entry(text).or_default().push(name.clone());
            }
        }
    }
    // The byte order mark tells a browser the encoding where the host does not.
    let mut notices = format!(
        "\u{feff}Denkpause\n\n{}\nThe site is built with Rust's standard library (MIT OR Apache-2.0, \
         copyright The Rust Project Developers) and these libraries:\n\n{list}",
        include_str!("../../LICENSE")
    );
    for (text, users) in users_by_text {
        write!(
            notices,
            "\n{}\n{}\n\n{text}\n",
            "=".repeat(80),
            users.join(", ")
        )?;
    }
    Ok(notices)
}

/// `cargo metadata` knows where a package lies, but only `cargo tree` follows features exactly.
fn bundled() -> Result<Vec<Package>> {
    let tree = Command::new("cargo")
        .args([
            "tree",
            "--locked",
            "--prefix",
            "none",
            "--edges",
            "normal,no-proc-macro",
        ])
        .args(["--target", TARGET, "--features", FEATURES])
        .output()?;
    ensure!(
        tree.status.success(),
        "{}",
        String::from_utf8_lossy(&tree.stderr)
    );
    let tree = String::from_utf8(tree.stdout)?;
    let mut packages = MetadataCommand::new()
        .features(CargoOpt::SomeFeatures(vec![FEATURES.into()]))
        .other_options(["--filter-platform".into(), TARGET.into()])
        .exec()?
        .packages;
    packages.retain(|package| {
        let line = format!("\n{} v{}", package.name, package.version);
        tree.contains(&line)
    });
    Ok(packages)
}
