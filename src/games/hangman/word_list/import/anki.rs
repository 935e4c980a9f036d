//! Anki's "Notes in Plain Text": lines such as `#html:true`, then CSV.

use crate::games::hangman::word_list::preview::Separator;

#[derive(Default)]
pub struct Anki {
    pub separator: Option<Separator>,
    html: bool,
    /// The columns of IDs, note types, decks and tags, counted from 1.
    bookkeeping: Vec<usize>,
}

impl Anki {
    /// The preamble, if there is one, and the text below it.
    pub fn read_preamble(mut text: &str) -> (Option<Self>, &str) {
        let mut anki: Option<Self> = None;
        while let Some((line, below)) = text.split_once('\n')
            && let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
        {
            // A spreadsheet pads short lines with separators.
            let padded = value.trim().to_ascii_lowercase();
            let value = match padded.trim_end_matches([',', ';']) {
                "" => &padded,
                value => value,
            };
            match key {
                "separator" => anki.get_or_insert_default().separator = separator_named(value),
                "html" => anki.get_or_insert_default().html = value == "true",
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    let bookkeeping = &mut anki.get_or_insert_default().bookkeeping;
                    bookkeeping.extend(value.parse::<usize>());
                    bookkeeping.truncate(4);
                }
                "columns" | "deck" | "notetype" | "tags" | "if matches" => {
                    anki.get_or_insert_default();
                }
                _ => break,
            }
            text = below;
        }
        (anki, text)
    }

    /// Older versions write no preamble, and are known by the markup that their editor leaves.
    pub fn without_preamble(text: &str, separator: Separator) -> Option<Self> {
        let marks = ["[sound:", "{{c1::", "<br>", "<br />", "<div>", "&nbsp;"];
        let is_anki =
            separator == Separator::Mark('\t') && marks.iter().any(|mark| text.contains(mark));
        is_anki.then(|| Self {
            html: true,
            ..Self::default()
        })
    }

    /// The fields of a note as plain text.
    pub fn fields<'a>(&self, cells: impl Iterator<Item = &'a str>) -> impl Iterator<Item = String> {
        let fields = (1..)
            .zip(cells)
            .filter(|(column, _)| !self.bookkeeping.contains(column));
        fields.map(|(_, field)| {
            let field = replace_between(field, "[sound:", "]", |_| "");
            let field = replace_between(&field, "{{c", "}}", |cloze| {
                cloze.split("::").nth(1).unwrap_or("")
            });
            if self.html {
                without_markup(&field)
            } else {
                field
            }
        })
    }
}

fn separator_named(name: &str) -> Option<Separator> {
    Some(Separator::Mark(match name {
        "tab" => '\t',
        "semicolon" => ';',
        "comma" => ',',
        "pipe" => '|',
        "colon" => ':',
        "space" => ' ',
        mark => mark.parse().ok()?,
    }))
}

fn without_markup(html: &str) -> String {
    let text = replace_between(html, "<", ">", |tag| {
        let name = tag.split(['/', ' ']).find(|part| !part.is_empty());
        // A tag within a word, as in "Fen<b>s</b>ter", must not split it.
        if matches!(name, Some("br" | "div" | "p" | "li" | "td" | "hr")) {
            " "
        } else {
            ""
        }
    });
    html_escape::decode_html_entities(&text).into_owned()
}

fn replace_between(mut text: &str, open: &str, close: &str, with: fn(&str) -> &str) -> String {
    let mut replaced = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        replaced.extend([before, with(inside)]);
        text = after;
    }
    replaced + text
}
