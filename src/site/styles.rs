//! A page's CSS travels with its part, so that no page waits for another's.

use crate::folder;
use crate::page::{attribute, take_links};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;

/// CSS by part.
pub type Styles = BTreeMap<String, String>;

/// Takes the linked style sheets out of the staged site and its page.
pub fn take(site: &Path, html: &mut String) -> Result<Styles> {
    let mut styles = Styles::new();
    for link in take_links(html, "stylesheet") {
        let file = attribute(&link, "href").context("a style sheet has no address")?;
        let parts = attribute(&link, "data-part")
            .with_context(|| format!("index.html gives {file} no `data-part`"))?;
        let sheet = String::from_utf8(folder::take(&site.join(file))?)?;
        for part in parts.split(',') {
            *styles.entry(part.into()).or_default() += &sheet;
        }
    }
    Ok(styles)
}
