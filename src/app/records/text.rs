//! The records page and its backup.

use crate::text::Text;
use denkpause::store::Unreadable;
use denkpause::store::backup::Refusal;

pub const RECORDS: Text = Text("Records", "Rekorde");
pub const READING: Text = Text("Reading your games …", "Deine Spiele werden gelesen …");
pub const NOTHING_YET: Text = Text("Your records start here", "Hier beginnen deine Rekorde");
pub const WHAT_COMES: Text = Text(
    "Finish a game, and this page shows your best results and how you improve.",
    "Beende ein Spiel, dann siehst du hier deine Bestleistungen und deine Fortschritte.",
);
pub const PICK_A_GAME: Text = Text("Pick a game", "Spiel aussuchen");

pub const BACKUP: Text = Text("Backup", "Sicherung");
pub const WHY_BACK_UP: Text = Text(
    "Your games, records and word lists are only in this browser, and browsers may clear their storage. One file keeps them all, or takes them to another device.",
    "Deine Spiele, Rekorde und Wortlisten liegen nur in diesem Browser, und Browser leeren ihren Speicher manchmal. Eine Datei bewahrt alles auf oder bringt es auf ein anderes Gerät.",
);
pub const BEFORE_INSTALLING: Text = Text(
    "On an iPhone or iPad the home-screen app starts empty: export a backup here, and import it there.",
    "Auf iPhone und iPad ist die App auf dem Home-Bildschirm anfangs leer: Exportiere hier eine Sicherung und importiere sie dort.",
);
pub const AFTER_INSTALLING: Text = Text(
    "Played in Safari before? Export a backup there, and import it here.",
    "Schon in Safari gespielt? Exportiere dort eine Sicherung und importiere sie hier.",
);
pub const EXPORT: Text = Text("Export everything", "Alles exportieren");
pub const IMPORT: Text = Text("Import a backup", "Sicherung importieren");
pub const EXPORTING: Text = Text("Making the backup …", "Die Sicherung wird erstellt …");
pub const IMPORTING: Text = Text("Importing the backup …", "Die Sicherung wird importiert …");
pub const NO_BACKUP_YET: Text = Text("No backup yet", "Noch keine Sicherung");
pub const HAS_IT_ARRIVED: Text = Text(
    "The page around Denkpause may block downloads. Has the backup been saved?",
    "Die Seite, in die Denkpause eingebettet ist, sperrt vielleicht Downloads. Wurde die Sicherung gespeichert?",
);
pub const IT_HAS: Text = Text("Yes, it has", "Ja");
pub const IMPORTED: Text = Text(
    "The backup has been added to what was here.",
    "Die Sicherung wurde mit deinen Daten zusammengeführt.",
);
pub const NOTHING_NEW: Text = Text(
    "Everything in this backup is here already.",
    "Alles aus dieser Sicherung ist schon da.",
);
pub const NO_STORAGE: Text = Text(
    "That did not work: this browser’s storage is full or blocked. Nothing has changed.",
    "Das hat nicht geklappt: Der Speicher dieses Browsers ist voll oder gesperrt. Es wurde nichts verändert.",
);

pub fn last_backup(date: &str) -> String {
    say!("Last backup: {date}", "Letzte Sicherung: {date}")
}

pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::NoBackup => Text(
            "This file is not a Denkpause backup. Nothing has changed.",
            "Diese Datei ist keine Denkpause-Sicherung. Es wurde nichts verändert.",
        ),
        Refusal::TooLarge => Text(
            "This file is over 200 MB, too large for a backup. Nothing has changed.",
            "Diese Datei ist mit über 200 MB zu groß für eine Sicherung. Es wurde nichts verändert.",
        ),
        Refusal::Unreadable(Unreadable::Damaged) => Text(
            "This backup is damaged or incomplete. Nothing has changed.",
            "Diese Sicherung ist beschädigt oder unvollständig. Es wurde nichts verändert.",
        ),
        Refusal::Unreadable(Unreadable::Newer) => Text(
            "This backup comes from a newer version of Denkpause. Update first. Nothing has changed.",
            "Diese Sicherung stammt aus einer neueren Version von Denkpause. Aktualisiere zuerst. Es wurde nichts verändert.",
        ),
    }
}

pub const HISTORY: Text = Text("History", "Verlauf");
pub const DATE: Text = Text("Date", "Datum");
pub const REPLAY: Text = Text("Replay", "Ansehen");
pub const SHOW_MORE: Text = Text("Show more", "Mehr zeigen");
pub const SAVE_CSV: Text = Text("Save all as CSV", "Alles als CSV");
pub const SORTING: Text = Text("Sorting …", "Wird sortiert …");
pub const NO_RESULT_YET: Text = Text(
    "No result yet. Finish a game, and it shows here.",
    "Noch kein Ergebnis. Beende ein Spiel, dann steht es hier.",
);

pub fn shown(count: usize, all: usize) -> String {
    say!("{count} of {all} games", "{count} von {all} Spielen")
}
