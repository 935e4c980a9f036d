//! Hangman: a teacher's own lists.

pub mod class;

use crate::text::Text;
use crate::text::daily::moment;
use denkpause::games::hangman::word_list::Skip;
use denkpause::games::hangman::word_list::preview::{
    Encoding, Preview, Reading, Refusal, Separator, Shape, Skipped,
};
use std::ops::Range;

pub const BACK_TO_GAME: Text = Text("To the game", "Zum Spiel");
pub const ALL_LISTS: Text = Text("All lists", "Alle Listen");
pub const SAVED_LISTS: Text = Text("Your lists", "Deine Listen");
pub const READING_LISTS: Text = Text("Reading your lists …", "Deine Listen werden gelesen …");
pub const GONE: Text = Text(
    "This list is not on this device. Look under “All lists”. To pass a list on, use “Copy link”.",
    "Diese Liste ist nicht auf diesem Gerät. Sieh unter „Alle Listen“ nach. Zum Weitergeben gibt es „Link kopieren“.",
);

pub fn words(count: usize) -> String {
    match count {
        1 => say!("1 word", "1 Wort"),
        _ => say!("{count} words", "{count} Wörter"),
    }
}

pub fn delete_named(name: &str) -> String {
    say!("Delete “{name}”", "„{name}“ löschen")
}

pub fn deleted(name: &str) -> String {
    say!("Deleted “{name}”.", "„{name}“ wurde gelöscht.")
}

pub const DELETED_LISTS: Text = Text("Deleted lists", "Gelöschte Listen");
pub const KEPT_30_DAYS: Text = Text(
    "A deleted list can be restored for 30 days.",
    "Eine gelöschte Liste lässt sich 30 Tage lang wiederherstellen.",
);
pub const IS_DELETED: Text = Text("This list has been deleted.", "Diese Liste wurde gelöscht.");
pub const RESTORE: Text = Text("Restore", "Wiederherstellen");

pub fn restore_named(name: &str) -> String {
    say!("Restore “{name}”", "„{name}“ wiederherstellen")
}

pub fn version_of(changed_at: u64) -> String {
    let when = moment(changed_at);
    say!(
        "Changed in two places: version of {when}",
        "An zwei Stellen geändert: Fassung vom {when}"
    )
}

pub fn one_of_several(changed_at: u64) -> String {
    let when = moment(changed_at);
    say!(
        "This list was also changed in another tab or on another device, and both versions are kept. This is the one of {when}.",
        "Diese Liste wurde auch in einem anderen Tab oder auf einem anderen Gerät geändert. Beide Fassungen bleiben erhalten; dies ist die vom {when}."
    )
}

pub fn other_version(changed_at: u64) -> String {
    let when = moment(changed_at);
    say!("Open the version of {when}", "Fassung vom {when} öffnen")
}

pub const NEW_LIST: Text = Text("New list", "Neue Liste");
pub const CHOOSE_FILE: Text = Text("Choose a file", "Datei auswählen");
pub const FILE_KINDS: Text = Text(
    "or drop it here: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, KVTML",
    "oder hierher ziehen: Word, Excel, LibreOffice, CSV, Text, Anki, Quizlet, KVTML",
);
pub const PASTE: Text = Text(
    "Or paste or type your words",
    "Oder Wörter einfügen oder eintippen",
);
pub const EXAMPLE: Text = Text(
    "hedgehog - has prickles\nrainbow\ngood morning",
    "der Igel - hat Stacheln\nder Regenbogen\nguten Morgen",
);
pub const STAYS_HERE: Text = Text(
    "Your words stay on this device until you share them.",
    "Deine Wörter bleiben auf diesem Gerät, bis du sie teilst.",
);
pub const READING: Text = Text("Reading …", "Wird gelesen …");
pub const UNREADABLE: Text = Text(
    "The file could not be opened. Choose a single file that is stored on this device.",
    "Die Datei ließ sich nicht öffnen. Wähle eine einzelne Datei, die auf diesem Gerät liegt.",
);

pub fn found(count: usize, skipped: usize) -> String {
    let found = say!("{} found.", "{} gefunden.", words(count));
    match skipped {
        0 => found,
        1 => say!("{found} 1 row skipped.", "{found} 1 Zeile ausgelassen."),
        _ => say!(
            "{found} {skipped} rows skipped.",
            "{found} {skipped} Zeilen ausgelassen."
        ),
    }
}

pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::FileTooLarge => Text(
            "This is too large: the limit is 10 MB. Copy just the words and paste them here.",
            "Das ist zu groß: Die Grenze liegt bei 10 MB. Kopiere nur die Wörter und füge sie hier ein.",
        ),
        Refusal::UnpacksTooLarge => Text(
            "This file is too large: unpacked, it is over 100 MB. Copy just the words and paste them here.",
            "Diese Datei ist zu groß: Entpackt hat sie mehr als 100 MB. Kopiere nur die Wörter und füge sie hier ein.",
        ),
        Refusal::TooManyWords => Text(
            "This list is too long: the limit is 100,000 words.",
            "Diese Liste ist zu lang: Die Grenze liegt bei 100.000 Wörtern.",
        ),
        Refusal::WordsTooLong => Text(
            "A word may have up to 60 characters, and all of these are longer. Put each word on a line of its own.",
            "Ein Wort darf höchstens 60 Zeichen haben, und hier sind alle länger. Schreib jedes Wort in eine eigene Zeile.",
        ),
        Refusal::NoWords => Text(
            "There are no words in this. A list needs at least one word with a letter to guess.",
            "Hier stehen keine Wörter. Eine Liste braucht mindestens ein Wort mit einem Buchstaben zum Raten.",
        ),
        Refusal::Document => Text(
            "Old Word files (.doc), Numbers, PDF and the like cannot be read here. Open the file, copy the words and paste them here.",
            "Alte Word-Dateien (.doc), Numbers, PDFs und Ähnliches lassen sich hier nicht lesen. Öffne die Datei, kopiere die Wörter und füge sie hier ein.",
        ),
        Refusal::AnkiPackage => Text(
            "This is an Anki package. In Anki, export the deck as “Notes in Plain Text” and choose that file.",
            "Das ist ein Anki-Paket. Exportiere den Stapel in Anki als Textdatei (.txt) und wähle diese aus.",
        ),
        Refusal::Password => Text(
            "This file has a password. Open it, copy the words and paste them here.",
            "Diese Datei hat ein Passwort. Öffne sie, kopiere die Wörter und füge sie hier ein.",
        ),
        Refusal::Damaged => Text(
            "This file is damaged. Save it again, or copy the words and paste them here.",
            "Diese Datei ist beschädigt. Speichere sie neu oder kopiere die Wörter und füge sie hier ein.",
        ),
        Refusal::NotAWordList => Text(
            "This is not a word list. Choose a Word file, a spreadsheet, a CSV or text file, or KVTML.",
            "Das ist keine Wortliste. Wähle eine Word-Datei, eine Tabelle, eine CSV- oder Textdatei oder KVTML.",
        ),
    }
}

pub const PREVIEW: Text = Text("Preview", "Vorschau");
pub const NAME: Text = Text("Name of the list", "Name der Liste");
pub const UNNAMED: Text = Text("My words", "Meine Wörter");
pub const SAVE_AND_SHARE: Text = Text("Save and share", "Speichern und teilen");
pub const WORDS: Text = Text("Words", "Wörter");
pub const WORD_HEADS: [Text; 4] = [
    Text("Article", "Artikel"),
    Text("Word", "Wort"),
    Text("Clue", "Tipp"),
    Text("Category", "Kategorie"),
];
pub const SKIPPED: Text = Text("Skipped rows", "Ausgelassene Zeilen");
pub const SKIPPED_HEADS: [Text; 3] = [
    Text("Row", "Zeile"),
    Text("Text", "Text"),
    Text("Reason", "Grund"),
];
pub const PREVIOUS_PAGE: Text = Text("Previous page", "Vorige Seite");
pub const NEXT_PAGE: Text = Text("Next page", "Nächste Seite");

pub fn page(rows: Range<usize>, count: usize) -> String {
    say!(
        "{}–{} of {count}",
        "{}–{} von {count}",
        rows.start + 1,
        rows.end
    )
}

pub fn skipped(row: &Skipped) -> Vec<String> {
    vec![
        row.row.to_string(),
        row.text.clone(),
        reason(row.reason).to_string(),
    ]
}

fn reason(skip: Skip) -> Text {
    match skip {
        Skip::NoWord => Text("no word", "kein Wort"),
        Skip::NoLetter => Text("no letter to guess", "kein Buchstabe zum Raten"),
        Skip::TooLong => Text("over 60 characters", "mehr als 60 Zeichen"),
        Skip::Duplicate => Text("duplicate", "doppelt"),
        Skip::Header => Text("header row", "Kopfzeile"),
        Skip::Title => Text("title", "Überschrift"),
    }
}

/// Names the columns and sheets that gave nothing. Empty if there are none.
pub fn unused(preview: &Preview) -> String {
    let columns = preview
        .unused_columns()
        .map(|cells| say!("column “{cells}”", "Spalte „{cells}“"));
    let sheets = preview
        .unused_sheets()
        .map(|name| say!("sheet “{name}”", "Blatt „{name}“"));
    match columns.chain(sheets).collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => none,
        some => say!("Not used: {some}.", "Nicht verwendet: {some}."),
    }
}

pub const ADJUST: Text = Text("Not quite right?", "Stimmt etwas nicht?");
pub const SHEET: Text = Text("Sheet", "Tabellenblatt");
pub const SEPARATOR: Text = Text("Separator", "Trennzeichen");
pub const SHAPE: Text = Text("Layout", "Anordnung");
pub const HEADER_ROW: Text = Text("Header row", "Kopfzeile");
pub const WORD_COLUMN: Text = Text("Word column", "Spalte der Wörter");
pub const CLUE_COLUMN: Text = Text("Clue column", "Spalte der Tipps");
pub const ARTICLE_COLUMN: Text = Text("Article column", "Spalte der Artikel");
pub const CATEGORY_COLUMN: Text = Text("Category column", "Spalte der Kategorien");
pub const ENCODING: Text = Text("Encoding", "Zeichensatz");
pub const NONE: Text = Text("None", "Keine");

pub fn read_as(reading: &Reading) -> String {
    let (entry, count) = (reading.example.hints(), words(reading.word_count));
    let word = entry.with_article();
    match entry.clue {
        clue if clue.is_empty() => {
            say!("Take {count} like “{word}”", "{count} wie „{word}“ nehmen")
        }
        clue => say!(
            "Take {count} like “{word}” with the clue “{clue}”",
            "{count} wie „{word}“ mit dem Tipp „{clue}“ nehmen"
        ),
    }
}

pub fn encoding(Encoding { name, example }: &Encoding) -> String {
    format!("{example} ({name})")
}

pub fn not_unicode(Encoding { name, example }: &Encoding) -> String {
    say!(
        "This file does not say how its letters are encoded. Read as {name}, it has “{example}”. If that is wrong, choose another encoding, or save the file again as “CSV UTF-8”.",
        "Diese Datei verrät ihren Zeichensatz nicht. Als {name} gelesen, enthält sie „{example}“. Stimmt das nicht, wähle einen anderen Zeichensatz oder speichere die Datei neu als „CSV UTF-8“."
    )
}

pub fn separator(separator: &Separator) -> String {
    match *separator {
        Separator::Mark('\t') => say!("Tab", "Tabulator"),
        Separator::Mark(';') => say!("Semicolon", "Semikolon"),
        Separator::Mark(',') => say!("Comma", "Komma"),
        Separator::Mark('-') => say!("Dash", "Strich"),
        Separator::Mark('=') => say!("Equals sign", "Gleichheitszeichen"),
        Separator::Mark('|') => say!("Vertical bar", "Senkrechter Strich"),
        Separator::Mark(':') => say!("Colon", "Doppelpunkt"),
        Separator::Mark('/') => say!("Slash", "Schrägstrich"),
        Separator::Mark(' ') => say!("Space", "Leerzeichen"),
        Separator::Mark(mark) => say!("The sign {mark}", "Das Zeichen {mark}"),
        Separator::Run(' ') => say!("Several spaces", "Mehrere Leerzeichen"),
        Separator::Run(mark) => say!("Several {mark}", "Mehrere {mark}"),
        Separator::None => say!("None", "Keins"),
    }
}

pub fn shape(shape: Shape) -> Text {
    match shape {
        Shape::WordPerRow => Text("One word per row", "Ein Wort pro Zeile"),
        Shape::WordPerColumn => Text("One word per column", "Ein Wort pro Spalte"),
        Shape::WordPerCell => Text("Only words, no clues", "Nur Wörter, keine Tipps"),
    }
}

pub const EDIT: Text = Text("Edit", "Bearbeiten");
pub const EDITS_KEPT: Text = Text(
    "Your unsaved changes are still here.",
    "Deine ungespeicherten Änderungen sind noch da.",
);
pub const DISCARDED: Text = Text(
    "The new list was discarded.",
    "Die neue Liste wurde verworfen.",
);
pub const EDITS_DISCARDED: Text = Text(
    "Your changes were discarded.",
    "Deine Änderungen wurden verworfen.",
);
pub const SAVE: Text = Text("Save", "Speichern");
pub const SAVING: Text = Text("Saving the list …", "Die Liste wird gespeichert …");
pub const CHANGES_SAVED: Text = Text("Changes saved.", "Änderungen gespeichert.");
pub const ADD_WORD: Text = Text("Add a word", "Wort hinzufügen");
pub const REMOVE: Text = Text("Remove", "Entfernen");

pub fn removed(word: &str, row: usize) -> String {
    say!("Row {row} removed. {word}", "Zeile {row} entfernt. {word}")
}

pub fn in_row(what: Text, row: usize) -> String {
    say!("{what}, row {row}", "{what}, Zeile {row}")
}

pub fn not_saved(
    Skipped {
        row,
        text,
        reason: skip,
    }: &Skipped,
) -> String {
    say!(
        "Not saved yet. Change or remove row {row} (“{text}”): {}.",
        "Noch nicht gespeichert. Ändere oder entferne Zeile {row} („{text}“): {}.",
        reason(*skip)
    )
}

pub const SHARE: Text = Text("Share with your class", "Mit der Klasse teilen");
pub const SHOW_QR: Text = Text("Show QR code", "QR-Code zeigen");
pub const QR_WITHOUT_CLUES: Text = Text("Show QR code without clues", "QR-Code ohne Tipps zeigen");
pub const COPY_LINK: Text = Text("Copy link", "Link kopieren");
pub const DOWNLOAD: Text = Text("Download CSV", "CSV herunterladen");
pub const SCAN: Text = Text("Scan and play", "Scannen und losspielen");
pub const QR_CODE: Text = Text("QR code", "QR-Code");
pub const KEEP_A_COPY: Text = Text(
    "Browsers may clear what they store. Keep the file or the link: each holds the whole list.",
    "Browser leeren manchmal ihren Speicher. Heb die Datei oder den Link auf: In beiden steckt die ganze Liste.",
);
pub const NO_LINKS: Text = Text(
    "Denkpause is running from a file, so it cannot make links or QR codes. Give your class the package or the web page below.",
    "Denkpause läuft gerade aus einer Datei und kann deshalb keine Links oder QR-Codes erstellen. Speichere unten das Paket oder die Webseite für deine Klasse.",
);
pub const FITS_WITHOUT_CLUES: Text = Text(
    "With its clues this list does not fit a QR code. The link and the file include them.",
    "Mit den Tipps passt diese Liste nicht in einen QR-Code. Im Link und in der Datei bleiben sie erhalten.",
);
pub const TOO_LONG_FOR_QR: Text = Text(
    "This list does not fit a QR code. Share the link or the file.",
    "Diese Liste passt nicht in einen QR-Code. Teile den Link oder die Datei.",
);
pub const TOO_LONG_FOR_LINK: Text = Text(
    "This list fits neither a QR code nor a link. Share the file.",
    "Diese Liste passt weder in einen QR-Code noch in einen Link. Teile die Datei.",
);
pub const LONG_LINK: Text = Text(
    "The link has over 2,000 characters: Google Classroom refuses it, and some messengers cut it.",
    "Der Link hat über 2.000 Zeichen: Google Classroom lehnt ihn ab, und manche Messenger kürzen ihn.",
);
pub const LOOPBACK: Text = Text(
    "Other devices cannot open this link, because Denkpause is running on this computer only. Make the link on a Denkpause website instead.",
    "Andere Geräte können diesen Link nicht öffnen, weil Denkpause nur auf diesem Computer läuft. Erstelle ihn lieber auf einer Denkpause-Website.",
);
