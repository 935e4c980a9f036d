//! The zip that a teacher uploads: one page and its manifest.

use std::io::{Cursor, Write};

use quick_xml::escape::escape;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::games::hangman::word_list::tidy;

const PAGE: &str = "index.html";
/// The schema's limit.
const MAX_TITLE_CHARS: usize = 200;

/// `assignment` names the package, so that a platform keeps its pupils' progress when it is replaced.
pub fn package(title: &str, assignment: u64, page: &[u8]) -> Vec<u8> {
    let manifest = manifest(title, assignment);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [("imsmanifest.xml", manifest.as_bytes()), (PAGE, page)] {
        zip.start_file(name, SimpleFileOptions::default())
            .expect("writing to memory");
        zip.write_all(bytes).expect("writing to memory");
    }
    zip.finish().expect("writing to memory").into_inner()
}

fn manifest(title: &str, assignment: u64) -> String {
    let title = tidy(title).replace(['\u{fffe}', '\u{ffff}'], "");
    let title = escape(title.chars().take(MAX_TITLE_CHARS).collect::<String>());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="denkpause-{assignment:016x}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="list">
    <organization identifier="list">
      <title>{title}</title>
      <item identifier="practice" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
