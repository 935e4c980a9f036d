//! Measures a spreadsheet before calamine opens it, since a few bytes can describe gigabytes.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;
use zip::result::ZipError;

use super::table::CELL_BYTES;
use crate::games::hangman::word_list::MAX_UNPACKED_BYTES;
use crate::games::hangman::word_list::preview::Refusal;

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Bytes spent so far.
#[derive(Default)]
struct Budget(u64);

impl Budget {
    fn spend(&mut self, count: u64, bytes_each: u64) -> Result<(), Refusal> {
        self.0 = self.0.saturating_add(count.saturating_mul(bytes_each));
        if self.0 > MAX_UNPACKED_BYTES as u64 {
            return Err(Refusal::UnpacksTooLarge);
        }
        Ok(())
    }

    /// calamine holds an ods or xls sheet as a full rectangle.
    fn spend_on_sheet(&mut self, rows: u64, columns: u64) -> Result<(), Refusal> {
        self.spend(rows.saturating_mul(columns), CELL_BYTES as u64)
    }
}

/// Believes the stated sizes only when they are too large, and otherwise unpacks and counts.
pub fn check_zip(zip: &mut Zip) -> Result<(), Refusal> {
    let (mut stated, mut counted) = (Budget::default(), Budget::default());
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Refusal::Password,
            _ => Refusal::Damaged,
        })?;
        stated.spend(1, part.size())?;
        let size = io::copy(
            &mut part.take(MAX_UNPACKED_BYTES as u64 + 1),
            &mut io::sink(),
        );
        counted.spend(1, size.or(Err(Refusal::Damaged))?)?;
    }
    if let Ok(strings) = zip.by_name("xl/sharedStrings.xml") {
        // calamine reserves room for as many strings as the file claims to have.
        let mut reader = Reader::from_reader(BufReader::new(strings));
        let mut buffer = Vec::new();
        loop {
            match reader.read_event_into(&mut buffer) {
                Ok(Event::Start(table)) => {
                    return Budget::default()
                        .spend(count(&table, "uniqueCount"), CELL_BYTES as u64);
                }
                Ok(Event::Eof) | Err(_) => break,
                Ok(_) => {}
            }
        }
    }
    Ok(())
}

/// Rows, cells and spaces each come with a number of repeats. Empty ones at the end cost nothing.
pub fn check_ods(zip: &mut Zip) -> Result<(), Refusal> {
    let content = zip.by_name("content.xml").or(Err(Refusal::Damaged))?;
    let mut reader = Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut budget, mut buffer) = (Budget::default(), Vec::new());
    let (mut row, mut column, mut row_repeats, mut repeats) = (0u64, 0u64, 1, 1);
    let (mut rows, mut columns) = (0, 0);
    let mut depth = 0;
    loop {
        let event = reader
            .read_event_into(&mut buffer)
            .or(Err(Refusal::Damaged))?;
        depth +=
            i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        match event {
            Event::Start(element) => match element.name().as_ref() {
                "table:table-row" => {
                    row_repeats = count(&element, "table:number-rows-repeated");
                    (row, column) = (row.saturating_add(row_repeats), 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let across = count(&element, "table:number-columns-repeated");
                    column = column.saturating_add(across);
                    repeats = across.saturating_mul(row_repeats);
                    let mut keys = element
                        .attributes()
                        .flatten()
                        .map(|attribute| attribute.key);
                    if keys.any(|key| {
                        key.as_ref().contains("value") || key.as_ref() == "table:formula"
                    }) {
                        (rows, columns) = (row, column.max(columns));
                        budget.spend(repeats - 1, element.len() as u64)?;
                    }
                }
                "text:s" => budget.spend(repeats, count(&element, "text:c"))?,
                _ => {}
            },
            Event::Text(text) => budget.spend(repeats, text.trim().len() as u64)?,
            Event::End(element) if element.name().as_ref() == "table:table" => {
                budget.spend_on_sheet(rows, columns)?;
                (row, rows, columns, repeats) = (0, 0, 0, 1);
            }
            // calamine would wait for the end of an open table for ever.
            Event::Eof if depth > 0 => return Err(Refusal::Damaged),
            Event::Eof => break,
            _ => {}
        }
        buffer.clear();
    }
    Ok(())
}

fn count(element: &BytesStart, attribute: &str) -> u64 {
    let attribute = element.try_get_attribute(attribute).ok().flatten();
    attribute
        .and_then(|count| count.value.parse().ok())
        .unwrap_or(1)
        .max(1)
}

/// Walks the records of the workbook's stream: a type, a length, then the data.
pub fn check_xls(mut stream: impl Read) -> Result<(), Refusal> {
    const END: u64 = 0x0A;
    const ENCRYPTED: u64 = 0x2F;
    const DIMENSIONS: u64 = 0x200;
    /// The records that start with a cell's row and column.
    const CELLS: [u64; 8] = [0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E];

    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).or(Err(Refusal::Damaged))?;
    let number = |bytes: &[u8]| {
        bytes
            .iter()
            .rfold(0, |high, &low| high << 8 | u64::from(low))
    };
    let (mut budget, mut rest) = (Budget::default(), &bytes[..]);
    let (mut rows, mut columns) = (0, 0);
    while let Some((head, tail)) = rest.split_at_checked(4)
        && let Some((data, tail)) = tail.split_at_checked(number(&head[2..]) as usize)
    {
        let extent = match (number(&head[..2]), data.len()) {
            (ENCRYPTED, _) => return Err(Refusal::Password),
            (END, _) => {
                budget.spend_on_sheet(rows, columns)?;
                (rows, columns) = (0, 0);
                (0, 0)
            }
            (DIMENSIONS, 10) => (number(&data[2..4]), number(&data[6..8])),
            (DIMENSIONS, 14) => (number(&data[4..8]), number(&data[10..12])),
            (kind, 4..) if CELLS.contains(&kind) => {
                (number(&data[..2]) + 1, number(&data[2..4]) + 1)
            }
            _ => (0, 0),
        };
        (rows, columns) = (rows.max(extent.0), columns.max(extent.1));
        rest = tail;
    }
    budget.spend_on_sheet(rows, columns)
}
