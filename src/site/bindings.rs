//! Joins the app's wasm to the script that wasm-bindgen writes for a bundler.
//!
//! They know each other's functions by names with hashes in them, which do not compress. Short names
//! on both sides save each page 10 kB.

use crate::code::{self, FOR_SIZE};
use crate::folder::Files;
use crate::script;
use crate::tools::Profile;
use anyhow::Result;
use std::fmt::Write;
use std::fs;
use std::path::Path;

/// Takes wasm-bindgen's output folder. The script exports `instantiate`, for `public/load.js`.
pub fn app(folder: &Path, profile: Profile) -> Result<Files> {
    let file = folder.join("app_bg.wasm");
    let (functions, source) = script::unexported(&fs::read_to_string(folder.join("app_bg.js"))?)?;
    let (imported_from, names): (_, Vec<_>) = match profile {
        Profile::Debug => (
            "./app_bg.js",
            functions.iter().cloned().zip(functions.clone()).collect(),
        ),
        Profile::Release => {
            fs::write(&file, code::optimise("app", &fs::read(&file)?, FOR_SIZE)?)?;
            let report = code::wasm_opt(&file, "--minify-imports-and-exports-and-modules")?;
            let renamed = report.lines().filter_map(|line| line.split_once(" => "));
            (
                "a",
                renamed.map(|(old, new)| (old.into(), new.into())).collect(),
            )
        }
    };
    let (mut imports, mut exports) = (String::new(), String::new());
    for (old, new) in names {
        if let Some(part) = old.strip_prefix("__wasm_split_load_") {
            write!(imports, "{new:?}: partLoader({part:?}),")?;
        } else if functions.contains(&old) {
            write!(imports, "{new:?}: {old},")?;
        } else {
            write!(exports, "{old:?}: exports[{new:?}],")?;
        }
    }
    let source = format!(
        "{source}
        export async function instantiate(module, partLoader) {{
            const imports = {{ {imported_from:?}: {{ {imports} }} }};
            const {{ exports }} = await WebAssembly.instantiate(module, imports);
            const app = {{ ...exports, {exports} }};
            __wbg_set_wasm(app);
            return app;
        }}"
    );
    let script = match profile {
        Profile::Debug => source,
        // With this line Chromium compiles the script's many small functions off the main thread.
        Profile::Release => format!("//# allFunctionsCalledOnLoad\n{}", script::module(&source)?),
    };
    Ok(Files::from([
        ("app.js".into(), script.into_bytes()),
        ("app.wasm".into(), fs::read(file)?),
    ]))
}
