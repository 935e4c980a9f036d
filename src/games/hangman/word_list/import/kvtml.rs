//! KVTML, the vocabulary format of KHangMan and Parley, in versions 1 and 2.

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::Event;

use super::table::Table;
use crate::games::hangman::word_list::preview::Refusal;
use crate::games::hangman::word_list::tidy;

/// Deeper elements hold grammar, and no languages beyond these are offered as columns.
const MAX_DEPTH: usize = 5;
const MAX_LANGUAGES: usize = 16;

/// A row for each entry: each language's text, followed by its comment.
pub fn table(xml: &str) -> Result<Table, Refusal> {
    let mut table = Table {
        only_cards: true,
        ..Table::default()
    };
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut path, mut depth) = (Vec::<String>::new(), 0);
    let (mut number, mut language) = (0, 0);
    let mut row = vec![String::new(); 2 * MAX_LANGUAGES];
    loop {
        let text = match reader.read_event().or(Err(Refusal::Damaged))? {
            Event::Start(element) => {
                let name = element.local_name().as_ref().to_owned();
                let attribute = |name: &str| {
                    let found = element.try_get_attribute(name).ok()??;
                    Some(unescape(&found.value).ok()?.into_owned())
                };
                match (depth, name.as_str()) {
                    (0, "kvtml") => table.title = attribute("title").unwrap_or_default(),
                    // Word's and Excel's XML, and OpenDocument's flat form.
                    (0, "Workbook" | "wordDocument" | "package" | "document" | "html") => {
                        return Err(Refusal::Document);
                    }
                    (0, _) => return Err(Refusal::NotAWordList),
                    (2, "o") => language = 0,
                    (2, "t") => language += 1,
                    (3, "translation") => {
                        language = attribute("id").and_then(|id| id.parse().ok()).unwrap_or(0);
                    }
                    _ => {}
                }
                language = language.min(MAX_LANGUAGES);
                depth += 1;
                if depth <= MAX_DEPTH {
                    path.push(name);
                }
                continue;
            }
            Event::End(element) => {
                depth -= 1;
                path.truncate(depth);
                if matches!(
                    (depth, element.local_name().as_ref()),
                    (2, "entry") | (1, "e")
                ) {
                    number += 1;
                    table.push_row(number, row.iter_mut().map(std::mem::take))?;
                }
                continue;
            }
            Event::Text(text) => text.to_string(),
            Event::CData(text) => text.to_string(),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(character)) => character.to_string(),
                _ => resolve_xml_entity(&entity)
                    .ok_or(Refusal::Damaged)?
                    .to_owned(),
            },
            Event::Eof if depth > 0 => return Err(Refusal::Damaged),
            Event::Eof => break,
            _ => continue,
        };
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let target = match path[..] {
            _ if depth > MAX_DEPTH => None,
            [_, "information", "title"] => Some(&mut table.title),
            [_, "entries", "entry", "translation", "text"] | [_, "e", "o" | "t"] => {
                row.get_mut(2 * language)
            }
            [_, "entries", "entry", "translation", "comment"] => row.get_mut(2 * language + 1),
            _ => None,
        };
        if let Some(target) = target {
            target.push_str(&text);
        }
    }
    table.title = tidy(&table.title);
    Ok(table)
}
