//! Hangman: how a class practises a list, and the results that come back.

use crate::text::Text;
use crate::text::daily::moment;
use denkpause::games::hangman::{Spelling, WordLanguage};

pub const SETTINGS: Text = Text("How the class plays", "So spielt die Klasse");
pub const UMLAUTS: &[((WordLanguage, Spelling), Text)] = &[
    (
        (WordLanguage::German, Spelling::AsWritten),
        Text("Ä Ö Ü ß", "Ä Ö Ü ß"),
    ),
    (
        (WordLanguage::German, Spelling::AToZ),
        Text("AE OE UE SS", "AE OE UE SS"),
    ),
    (
        (WordLanguage::English, Spelling::AsWritten),
        Text("A finds Ä", "A findet Ä"),
    ),
];

pub const ROUND_SIZE: Text = Text("Words in a round", "Wörter pro Runde");
pub const WHOLE_LIST: Text = Text("All", "Alle");
pub const STRICT: Text = Text(
    "Accents and capitals count",
    "Akzente und Großschreibung zählen",
);
pub const BOTH_DIRECTIONS: Text = Text(
    "The clues are translations: allow both directions",
    "Die Tipps sind Übersetzungen: beide Richtungen erlauben",
);
pub const ORIGINAL_CASE: Text = Text(
    "Small and capital letters, as written",
    "Groß- und Kleinbuchstaben wie in der Liste",
);
pub const READ_ALOUD: Text = Text("Read the words aloud", "Wörter vorlesen");
pub const OFF: Text = Text("Off", "Aus");
pub const VOICES: &[(&str, Text)] = &[
    ("de", Text("German", "Deutsch")),
    ("en", Text("English", "Englisch")),
    ("fr", Text("French", "Französisch")),
    ("es", Text("Spanish", "Spanisch")),
    ("it", Text("Italian", "Italienisch")),
    ("nl", Text("Dutch", "Niederländisch")),
    ("pt", Text("Portuguese", "Portugiesisch")),
    ("sv", Text("Swedish", "Schwedisch")),
    ("pl", Text("Polish", "Polnisch")),
    ("ru", Text("Russian", "Russisch")),
    ("uk", Text("Ukrainian", "Ukrainisch")),
    ("el", Text("Greek", "Griechisch")),
    ("tr", Text("Turkish", "Türkisch")),
    ("ar", Text("Arabic", "Arabisch")),
    ("he", Text("Hebrew", "Hebräisch")),
    ("zh", Text("Chinese", "Chinesisch")),
    ("ja", Text("Japanese", "Japanisch")),
];
pub const NO_VOICE_HERE: Text = Text(
    "This device has no voice of its own for that language. Try it on a pupil’s device.",
    "Dieses Gerät hat keine eigene Stimme für diese Sprache. Probier es auf einem Gerät der Klasse aus.",
);

pub fn without_clue(count: usize) -> String {
    say!(
        "Words without a clue: {count}. Pupils can only guess those, unless they are read aloud.",
        "Wörter ohne Tipp: {count}. Ohne Vorlesen lassen sie sich nur raten."
    )
}

pub const SCORM: Text = Text("Save for Moodle (SCORM)", "Für Moodle speichern (SCORM)");
pub const ONE_FILE: Text = Text("Save as a web page", "Als Webseite speichern");
pub const NO_HOST_NEEDED: Text = Text(
    "Both hold the game and the list, and need no web space. The package reports scores to any platform that takes SCORM 1.2.",
    "In beiden stecken Spiel und Liste, ganz ohne Webspace. Das Paket meldet die Punkte an jede Lernplattform mit SCORM 1.2.",
);
pub const NO_ONE_FILE: Text = Text(
    "This needs the file denkpause.html, which could not be loaded. Check your connection, or ask whoever runs this site to upload it.",
    "Die dafür nötige Datei denkpause.html ließ sich nicht laden. Prüfe deine Verbindung oder bitte die Verantwortlichen dieser Website, sie hochzuladen.",
);

pub const RESULTS: Text = Text("Results", "Ergebnisse");
pub const PUPILS: Text = Text("Pupils", "Abgaben");
pub const PUPIL_HEADS: [Text; 3] = [
    Text("Name", "Name"),
    Text("Known", "Gelernt"),
    Text("Handed in", "Abgegeben"),
];
pub const HARDEST_WORDS: Text = Text("Hardest words", "Die schwersten Wörter");
pub const HARDEST_HEADS: [Text; 4] = [
    Text("Missed by", "Fehler bei"),
    Text("Word", "Wort"),
    Text("Clue", "Tipp"),
    Text("Still open", "Noch offen"),
];
pub const CSV_HEADS: [Text; 5] = [
    Text("Name", "Name"),
    Text("Handed in", "Abgegeben"),
    Text("Minutes", "Minuten"),
    Text("Known", "Gelernt"),
    Text("Tried", "Versucht"),
];
pub const MAKE_LIST: Text = Text("Make a list of these words", "Daraus eine Liste machen");
pub const EXPORT: Text = Text("Export results", "Ergebnisse als CSV");
pub const DELETE_ALL: Text = Text("Delete all results", "Alle Ergebnisse löschen");
pub const PASTE_LINKS: Text = Text(
    "Paste your pupils’ links, or a whole chat",
    "Links der Klasse oder einen ganzen Chat einfügen",
);
pub const READING_LINKS: Text = Text("Reading the links …", "Die Links werden gelesen …");
pub const CAN_BE_FORGED: Text = Text(
    "Names stay on this device. This is for practice, not for marks: results can be forged.",
    "Die Namen bleiben auf diesem Gerät. Das ist zum Üben gedacht, nicht für Noten: Ergebnisse lassen sich fälschen.",
);
pub const HOW_TO_BRING_THE_LIST: Text = Text(
    "Pupils: send this link to your teacher. Teachers: open it where you keep the list. Or open your class’s link here, choose “Save as my own list” in its options, and then open this link again.",
    "Wenn du geübt hast: Schick diesen Link deiner Lehrkraft. Als Lehrkraft: Öffne ihn dort, wo deine Liste liegt. Oder öffne hier den Link der Klasse, wähle in den Optionen „Als eigene Liste speichern“ und öffne dann diesen Link noch einmal.",
);

pub fn handed_in(count: usize) -> String {
    match count {
        0 => say!(
            "No results yet. Pupils press “Hand in”, and you open their link or scan their code.",
            "Noch keine Ergebnisse. Wer auf „Abgeben“ drückt, bekommt einen Link und einen Code für dich."
        ),
        1 => say!("1 pupil has handed in.", "1 Person hat abgegeben."),
        _ => say!(
            "{count} pupils have handed in.",
            "{count} Personen haben abgegeben."
        ),
    }
}

/// How many links of each kind a text held.
#[derive(Clone, Copy, Default)]
pub struct Pasted {
    pub own: usize,
    /// For the device's other lists.
    pub other: usize,
    /// For lists that the device does not have.
    pub unknown: usize,
    pub broken: usize,
}

pub fn pasted(
    Pasted {
        own,
        other,
        unknown,
        broken,
    }: Pasted,
) -> String {
    let rest = [
        (
            other,
            Text(
                "Added to your other lists",
                "Deinen anderen Listen zugeordnet",
            ),
        ),
        (
            unknown,
            Text(
                "For lists that are not on this device",
                "Für Listen, die nicht auf diesem Gerät sind",
            ),
        ),
        (
            broken,
            Text("Cut short or damaged", "Abgeschnitten oder beschädigt"),
        ),
    ];
    let rest = rest.iter().filter(|(count, _)| *count > 0);
    let rest: String = rest
        .map(|(count, what)| format!(" {what}: {count}."))
        .collect();
    say!(
        "Links for this list: {own}.{rest}",
        "Links für diese Liste: {own}.{rest}"
    )
}

pub fn received(name: &str) -> String {
    say!("{name} has handed in.", "{name} hat abgegeben.")
}

pub fn list_elsewhere(name: &str) -> String {
    say!(
        "This is a result from {name}, for a list that is not on this device.",
        "Das ist ein Ergebnis von {name}, aber die Liste dazu ist nicht auf diesem Gerät."
    )
}

pub fn deleted(count: usize) -> String {
    match count {
        1 => say!("1 result deleted.", "1 Ergebnis gelöscht."),
        _ => say!("{count} results deleted.", "{count} Ergebnisse gelöscht."),
    }
}

pub fn out_of(some: usize, all: usize) -> String {
    say!("{some}\u{a0}of\u{a0}{all}", "{some}\u{a0}von\u{a0}{all}")
}

pub fn when(at_ms: u64, practised_ms: u64) -> String {
    let (when, minutes) = (moment(at_ms), practised_ms.div_ceil(60_000));
    say!(
        "{when}, after {minutes}\u{a0}min",
        "{when}, nach {minutes}\u{a0}Min."
    )
}

pub fn hardest_of(name: &str) -> String {
    say!("{name}: hardest words", "{name}: die schwersten Wörter")
}

pub fn results_of(name: &str) -> String {
    say!("{name} (results)", "{name} (Ergebnisse)")
}
