//! The content security policy: only this site's own files, and the inline code that was built.

use data_encoding::BASE64;
use sha2::{Digest, Sha256};

pub fn insert(page: &str) -> String {
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; \
         img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'",
        hashes(page, "script"),
        hashes(page, "style"),
    );
    page.replace("__POLICY__;", &policy)
}

/// A hash source for the content of each `tag` element.
fn hashes(page: &str, tag: &str) -> String {
    let end = format!("</{tag}>");
    page.split(&format!("<{tag}"))
        .skip(1)
        .filter_map(|element| Some(element.split_once('>')?.1.split_once(&end)?.0))
        .map(|content| format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(content))))
        .collect()
}
