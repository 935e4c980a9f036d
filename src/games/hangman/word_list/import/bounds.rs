//! Measures a spreadsheet before calamine opens it, since a few bytes can describe gigabytes.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;
use zip::result::ZipError;

use super::table::CELL_BYTES;
use crate::games::hangman::word_list::MAX_UNPACKED_BYTES;
use crate::games::hangman::word_list::preview::Refusal;

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// calamine builds every cell of an ods row but the empty ones of its last element. This leaves room
/// for thousands of rows that are formatted across 1,024 columns.
const MAX_ODS_CELLS: u64 = 8_000_000;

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
    for index in 0..zip.len() {
        let part = zip.by_index(index).or(Err(Refusal::Damaged))?;
        // calamine finds this part in any folder and letter case.
        let name = part.name_raw().to_ascii_lowercase();
        if name.ends_with(b"sharedstrings.xml") {
            check_strings(part)?;
        }
    }
    Ok(())
}

/// calamine reserves room for as many strings as the file claims to have.
fn check_strings(part: impl Read) -> Result<(), Refusal> {
    let (mut reader, mut buffer) = (Reader::from_reader(BufReader::new(part)), Vec::new());
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(table) | Event::Empty(table))
                if table.local_name().as_ref() == "sst" =>
            {
                return Budget::default().spend(count(&table, "uniqueCount")?, CELL_BYTES as u64);
            }
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => buffer.clear(),
            Err(_) => return Err(Refusal::Damaged),
        }
    }
}

/// Rows, cells and spaces each come with a number of repeats. Empty ones at the end cost nothing.
pub fn check_ods(zip: &mut Zip) -> Result<(), Refusal> {
    let content = zip.by_name("content.xml").or(Err(Refusal::Damaged))?;
    let mut reader = Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut budget, mut buffer) = (Budget::default(), Vec::new());
    let (mut row, mut column, mut row_repeats) = (0u64, 0u64, 1);
    let (mut rows, mut columns, mut built) = (0, 0, 0u64);
    // The depth of the open cell, and how often its content is there.
    let (mut cell_depth, mut repeats) = (None, 1);
    // The empty cells that are built if another follows in their row.
    let mut gap = 0;
    let mut depth = 0;
    loop {
        let event = reader
            .read_event_into(&mut buffer)
            .or(Err(Refusal::Damaged))?;
        depth +=
            i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        match event {
            Event::Start(element) => match element.name().as_ref() {
                // calamine would take these for the cell's content, and so count differently.
                "table:table"
                | "table:table-row"
                | "table:table-cell"
                | "table:covered-table-cell"
                    if cell_depth.is_some() =>
                {
                    return Err(Refusal::Damaged);
                }
                "table:table-row" => {
                    row_repeats = count(&element, "table:number-rows-repeated")?;
                    (row, column, gap) = (row.saturating_add(row_repeats), 0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let across = count(&element, "table:number-columns-repeated")?;
                    (cell_depth, column) = (Some(depth), column.saturating_add(across));
                    built = built.saturating_add(std::mem::replace(&mut gap, across));
                    if built > MAX_ODS_CELLS {
                        return Err(Refusal::UnpacksTooLarge);
                    }
                    if has_value(&element)? {
                        (rows, columns) = (row, column.max(columns));
                        repeats = across.saturating_mul(row_repeats);
                    }
                }
                "text:s" => budget.spend(repeats, count(&element, "text:c")?)?,
                _ => {}
            },
            Event::End(_) if cell_depth > Some(depth) => (cell_depth, repeats) = (None, 1),
            Event::End(element) if element.name().as_ref() == "table:table" => {
                budget.spend_on_sheet(rows, columns)?;
                (row, rows, columns) = (0, 0, 0);
            }
            // calamine would wait for the end of an open table for ever.
            Event::Eof if depth > 0 => return Err(Refusal::Damaged),
            Event::Eof => break,
            _ => {}
        }
        // Whatever a cell holds, its text is no longer than its XML.
        budget.spend(repeats - 1, buffer.len() as u64)?;
        buffer.clear();
    }
    Ok(())
}

fn has_value(cell: &BytesStart) -> Result<bool, Refusal> {
    cell.attributes().try_fold(false, |found, attribute| {
        let key = attribute.or(Err(Refusal::Damaged))?.key;
        Ok(found || key.as_ref().contains("value") || key.as_ref() == "table:formula")
    })
}

/// 1 where there is no number. Its digits may be written as entities.
fn count(element: &BytesStart, attribute: &str) -> Result<u64, Refusal> {
    let attribute = element.try_get_attribute(attribute);
    let attribute = attribute.or(Err(Refusal::Damaged))?;
    let count = attribute.and_then(|count| unescape(&count.value).ok()?.parse().ok());
    Ok(count.unwrap_or(1).max(1))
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
