//! Office files: xlsx, xls and ods are read here, and docx is passed on to [`docx`].

use std::collections::HashSet;
use std::io::{self, Cursor};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsx};
use cfb::CompoundFile;
use zip::ZipArchive;

use super::headings::FORM_WORDS;
use super::table::{Row, Table};
use super::{bounds, docx, layout, text};
use crate::games::hangman::word_list::article::is_among;
use crate::games::hangman::word_list::preview::{Choices, Preview, Refusal};
use crate::games::hangman::word_list::{Entry, Skip};

/// Merged cells are looked for only up to this many rows. That means reading an xlsx sheet twice,
/// and a longer list is unlikely to have any.
const MAX_LAID_OUT_ROWS: usize = 5_000;

const COVER_NAMES: &str = "anleitung deckblatt info infos hinweise inhalt übersicht \
    instructions cover readme about contents overview";

struct Workbook<'a>(Sheets<Cursor<&'a [u8]>>);

/// `None` if the bytes are in neither of the two containers that office programs use.
pub fn read(bytes: &[u8], choices: Choices) -> Option<Result<layout::Ranked, Refusal>> {
    let file = Cursor::new(bytes);
    match bytes {
        [b'P', b'K', 3, 4, ..] => Some(read_zip(file, choices)),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            Some(open_compound(file).and_then(|sheets| Workbook(sheets).preview(choices)))
        }
        _ => None,
    }
}

fn read_zip(file: Cursor<&[u8]>, choices: Choices) -> Result<layout::Ranked, Refusal> {
    let mut zip = ZipArchive::new(file.clone()).or(Err(Refusal::Damaged))?;
    bounds::check_zip(&mut zip)?;
    if let Ok(document) = zip.by_name("word/document.xml") {
        let xml = io::read_to_string(document).or(Err(Refusal::Damaged))?;
        return layout::preview(docx::table(&xml, choices.separator)?, choices);
    }
    let has = |start: &str| {
        zip.file_names_raw()
            .any(|name| name.starts_with(start.as_bytes()))
    };
    let sheets = if has("xl/workbook.xml") {
        Xlsx::new(file).map(Sheets::Xlsx).or(Err(Refusal::Damaged))
    } else if has("content.xml") {
        let mut says = |part: &str, word: &str| {
            let text = zip.by_name(part).map(io::read_to_string);
            matches!(text, Ok(Ok(text)) if text.contains(word))
        };
        if !says("mimetype", "spreadsheet") {
            return Err(Refusal::Document);
        }
        if says("META-INF/manifest.xml", "encryption-data") {
            return Err(Refusal::Password);
        }
        bounds::check_ods(&mut zip)?;
        Ods::new(file).map(Sheets::Ods).or(Err(Refusal::Damaged))
    } else if ["word/", "ppt/", "xl/", "Index/", "Index.zip", "index.xml"]
        .into_iter()
        .any(has)
    {
        Err(Refusal::Document)
    } else if has("collection.anki") {
        Err(Refusal::AnkiPackage)
    } else if has("encrypted-package") {
        Err(Refusal::Password)
    } else {
        Err(Refusal::NotAWordList)
    };
    Workbook(sheets?).preview(choices)
}

fn open_compound(file: Cursor<&[u8]>) -> Result<Sheets<Cursor<&[u8]>>, Refusal> {
    let mut compound = CompoundFile::open(file.clone()).or(Err(Refusal::Damaged))?;
    if compound.exists("EncryptedPackage") {
        return Err(Refusal::Password);
    }
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| compound.exists(name));
    let stream = compound.open_stream(name.ok_or(Refusal::Document)?);
    bounds::check_xls(stream.or(Err(Refusal::Damaged))?)?;
    Xls::new(file)
        .map(Sheets::Xls)
        .map_err(|error| match error {
            XlsError::Password => Refusal::Password,
            _ => Refusal::Damaged,
        })
}

impl Workbook<'_> {
    /// The chosen sheet, or else the first that is more than a cover. Hidden ones come last.
    fn preview(mut self, choices: Choices) -> Result<layout::Ranked, Refusal> {
        let mut sheets = self.0.sheets_metadata().to_vec();
        sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
        sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
        let names: Vec<String> = sheets.into_iter().map(|sheet| sheet.name).collect();

        let mut best: Option<layout::Ranked> = None;
        for (index, name) in names.iter().enumerate() {
            if choices.sheet.is_some_and(|chosen| chosen != index) {
                continue;
            }
            let table = text::split_sheet(self.table(name)?, choices.separator)?;
            let sheet = Some(index);
            let read = layout::preview(table, Choices { sheet, ..choices })?;
            if !is_among(COVER_NAMES, name) && !is_cover(&read.0) {
                best = Some(read);
                break;
            }
            best = best
                .filter(|best| !best.0.list.entries.is_empty())
                .or(Some(read));
        }
        let mut best = best.unwrap_or_default();
        best.0.sheets = names;
        Ok(best)
    }

    fn table(&mut self, name: &str) -> Result<Table, Refusal> {
        let mut table = Table::default();
        if let Sheets::Xlsx(xlsx) = &mut self.0 {
            // Cell by cell: a range would fill the whole rectangle up to one stray cell far away.
            let mut cells = xlsx
                .worksheet_cells_reader(name)
                .or(Err(Refusal::Damaged))?;
            while let Some(cell) = cells.next_cell().or(Err(Refusal::Damaged))? {
                let (row, column) = cell.get_position();
                let text = shown(&cell.get_value().clone().into());
                table.set((row as usize).saturating_add(1), column as usize, &text)?;
            }
        } else {
            let range = self.0.worksheet_range(name).or(Err(Refusal::Damaged))?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                let (number, column) = (top as usize + row + 1, left as usize + column);
                table.set(number, column, &shown(value))?;
            }
        }
        if table.rows.len() <= MAX_LAID_OUT_ROWS {
            self.mark_merged(name, &mut table.rows);
        }
        Ok(table)
    }

    /// A lone cell that is merged across columns is a heading, unless the words are set that way.
    fn mark_merged(&mut self, name: &str, rows: &mut [Row]) {
        let merged = match &mut self.0 {
            Sheets::Xlsx(xlsx) => xlsx.merge_cells_by_sheet_name(name).ok(),
            Sheets::Xls(xls) => xls.merge_cells_by_sheet_name(name).ok(),
            _ => None,
        };
        let mut areas = merged.unwrap_or_default();
        areas.retain(|area| area.end.1 > area.start.1);
        let starts: HashSet<_> = areas.iter().map(|area| area.start).collect();
        let is_wide =
            |row: &Row| starts.contains(&((row.number - 1) as u32, row.first_column() as u32));
        if rows.iter().filter(|row| is_wide(row)).count() * 2 < rows.len() {
            for row in rows {
                row.is_marked = row.is_lone() && is_wide(row);
            }
        }
    }
}

/// A sheet with nothing on it but a few notes.
fn is_cover(preview: &Preview) -> bool {
    let entries = &preview.list.entries;
    let has_header = preview.skipped.iter().any(|row| row.reason == Skip::Header);
    let is_note = |Entry { word, clue, .. }: &&Entry| {
        word.contains(':')
            || word.contains(' ') && clue.is_empty()
            || is_among(FORM_WORDS, word) && !clue.is_empty()
    };
    let notes = entries.iter().filter(is_note).count();
    entries.is_empty() || !has_header && entries.len() <= 4 && notes * 2 >= entries.len()
}

fn shown(value: &Data) -> String {
    match value {
        Data::Error(_) => String::new(),
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        Data::DateTimeIso(time) => time.split('T').next().unwrap_or(time).to_owned(),
        _ => value.to_string(),
    }
}
