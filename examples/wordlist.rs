//! Reads a word file as the page's preview does.
//!
//! `wordlist [--encoding NAME] FILE` prints the headword in capitals, the article and the clue with
//! its notes, separated by tabs.
//! Skipped rows go to standard error. A refusal exits with 1.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use denkpause::games::hangman::capitals;
use denkpause::games::hangman::word_list::preview::{Choices, Encoding, Preview, Refusal, Source};
use denkpause::games::hangman::word_list::{MAX_FILE_BYTES, Skip, import};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (path, encoding) = match &arguments[..] {
        [path] if path != "--help" && path != "-h" => (Path::new(path), None),
        [option, name, path] if option == "--encoding" => (Path::new(path), Some(name.as_os_str())),
        _ => {
            eprintln!("usage: wordlist [--encoding NAME] FILE");
            return ExitCode::from(2);
        }
    };
    // calamine panics on some damaged spreadsheets.
    let name = path.display().to_string();
    std::panic::set_hook(Box::new(move |_| {
        eprintln!("{name}: {}", refused(Refusal::Damaged));
        std::process::exit(1);
    }));
    match run(path, encoding) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}

fn run(path: &Path, encoding: Option<&OsStr>) -> io::Result<()> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    let source = Source::Bytes(bytes);
    let read = |encoding| {
        let choices = Choices {
            encoding,
            ..Choices::default()
        };
        import::read(&source, choices).map_err(|refusal| io::Error::other(refused(refusal)))
    };
    let preview = read(None)?;
    let Some(wanted) = encoding.filter(|_| preview.encoding().is_some()) else {
        return print(&preview);
    };
    let names: Vec<&str> = preview
        .encodings
        .iter()
        .map(|one| one.name.as_str())
        .collect();
    match names
        .iter()
        .position(|name| wanted.eq_ignore_ascii_case(name))
    {
        None => Err(io::Error::other(format!(
            "unknown encoding; choose from {}",
            names.join(", ")
        ))),
        place => print(&read(place)?),
    }
}

fn print(preview: &Preview) -> io::Result<()> {
    let mut notes = BufWriter::new(io::stderr().lock());
    if let Some(Encoding { name, example }) = preview.encoding() {
        writeln!(
            notes,
            "not Unicode: read as {name}, which gives \"{example}\"; if that is wrong, save the file as \"CSV UTF-8\" or use --encoding"
        )?;
    }
    for sheet in preview.unused_sheets() {
        writeln!(notes, "sheet not used: {sheet}")?;
    }
    for cells in preview.unused_columns() {
        writeln!(notes, "column not used: {cells}")?;
    }
    for row in &preview.skipped {
        writeln!(
            notes,
            "row {} skipped ({}): {}",
            row.row,
            skipped(row.reason),
            row.text
        )?;
    }
    notes.flush()?;
    let mut out = BufWriter::new(io::stdout().lock());
    for entry in &preview.list.entries {
        writeln!(
            out,
            "{}\t{}\t{}",
            capitals(&entry.word),
            entry.article,
            entry.clue
        )?;
    }
    out.flush()
}

fn skipped(reason: Skip) -> &'static str {
    match reason {
        Skip::NoWord => "no word",
        Skip::NoLetter => "no letter to guess",
        Skip::TooLong => "over 60 characters",
        Skip::Duplicate => "duplicate",
        Skip::Header => "header",
        Skip::Title => "title",
    }
}

fn refused(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::FileTooLarge => "the file is over 10 MB",
        Refusal::UnpacksTooLarge => {
            "the file is over 100 MB once unpacked; copy the words into a new sheet"
        }
        Refusal::TooManyWords => "the list has over 100,000 words",
        Refusal::WordsTooLong => "no word has 60 characters or fewer",
        Refusal::NoWords => "the file has no words",
        Refusal::Document => {
            "this is a document (.doc, Numbers, PDF or the like); copy the words and paste them into a text file"
        }
        Refusal::AnkiPackage => {
            "this is an Anki package; export the deck as \"Notes in Plain Text\""
        }
        Refusal::Password => "the file has a password; save a copy without one",
        Refusal::Damaged => "the file is damaged; save it again",
        Refusal::NotAWordList => {
            "this is not a word list; use text, CSV, xlsx, xls, ods, docx or KVTML"
        }
    }
}
