//! Completes the page with its scripts and its content security policy: for a host, or as one file.

use crate::folder::{Files, integrity};
use crate::parts::Parents;
use crate::script;
use anyhow::Result;
use data_encoding::BASE64;
use serde_json::json;

pub const ICON: &str = "icon-64.png";
/// These share one scope.
const SCRIPTS: [&str; 8] = [
    include_str!("../../public/database.js"),
    include_str!("../../public/files.js"),
    include_str!("../../public/parts.js"),
    include_str!("../../public/words.js"),
    include_str!("../../public/workers.js"),
    include_str!("../../public/updates.js"),
    include_str!("../../public/translation.js"),
    include_str!("../../public/load.js"),
];
const HOSTED_SOURCES: &str =
    "img-src 'self' data:; connect-src 'self'; worker-src 'self' blob:; manifest-src 'self'";
const ONE_FILE_SOURCES: &str = "img-src data:; connect-src data:; worker-src blob:";

pub struct Page {
    html: String,
    scripts: String,
}

impl Page {
    pub fn new(staged: &str, parents: &Parents) -> Result<Self> {
        let mut html = staged.replace("</style><style>", "");
        // Trunk leaves these behind when it adds no scripts of its own.
        take_links(&mut html, "rust");
        let loader = format!("const PARTS = {};\n{}", json!(parents), SCRIPTS.concat());
        let scripts = format!(
            "<script>{}</script><script>{}</script>",
            script::for_old_browsers(include_str!("../../public/boot.js"))?,
            script::classic(&loader)?,
        );
        Ok(Self { html, scripts })
    }

    /// The page for a host, with the packed files in the folder `build`.
    pub fn hosted(&self, build: &str) -> String {
        self.complete(build, HOSTED_SOURCES, " 'self'")
    }

    /// The page with everything inside. It can reach no other file and no host.
    pub fn one_file(&self, packed: &Files, icon: &[u8]) -> String {
        let mut html = self.complete("inside", ONE_FILE_SOURCES, "");
        for rel in ["manifest", "icon", "apple-touch-icon"] {
            take_links(&mut html, rel);
        }
        let icon = BASE64.encode(icon);
        let icon = format!("<link rel=icon href=\"data:image/png;base64,{icon}\">");
        let element = |(name, bytes): (&String, &Vec<u8>)| {
            let text = BASE64.encode(bytes);
            format!("<script type=text/plain id={name}>{text}</script>")
        };
        let files = String::from_iter(packed.iter().map(element));
        for (end, content) in [("</head>", icon), ("</body>", files)] {
            // The last one, since a script may name the tag too.
            html.insert_str(html.rfind(end).unwrap_or(html.len()), &content);
        }
        html
    }

    /// Packed scripts run from `blob:` addresses, which only a script that runs already can make.
    fn complete(&self, build: &str, sources: &str, style_source: &str) -> String {
        let policy = format!(
            "default-src 'none'; script-src blob: 'wasm-unsafe-eval'{}; style-src{style_source}{}; \
             {sources}; base-uri 'none'; form-action 'none'",
            hashes(&self.scripts, "script"),
            hashes(&self.html, "style"),
        );
        let head = format!(
            "</title><meta http-equiv=Content-Security-Policy content=\"{policy}\">{}",
            self.scripts
        );
        let html = self.html.replace("__BUILD__", build);
        html.replacen("</title>", &head, 1)
    }
}

/// Takes the `link` elements of one kind out of `html`.
pub fn take_links(html: &mut String, rel: &str) -> Vec<String> {
    let is_wanted =
        |tag: &&str| tag.trim().starts_with("<link") && attribute(tag, "rel") == Some(rel);
    let (taken, kept): (Vec<_>, Vec<_>) = html.split_inclusive('>').partition(is_wanted);
    let taken = taken.into_iter().map(String::from).collect();
    *html = kept.concat();
    taken
}

/// For values without spaces.
pub fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let value = |word: &'a str| word.strip_prefix(name)?.strip_prefix('=');
    let found = tag.split_whitespace().find_map(value)?;
    Some(found.trim_end_matches(['/', '>']).trim_matches('"'))
}

/// A hash source for the content of each `tag` element.
fn hashes(html: &str, tag: &str) -> String {
    let end = format!("</{tag}>");
    html.split(&format!("<{tag}"))
        .skip(1)
        .filter_map(|element| Some(element.split_once('>')?.1.split_once(&end)?.0))
        .map(|content| format!(" '{}'", integrity(content.as_bytes())))
        .collect()
}
