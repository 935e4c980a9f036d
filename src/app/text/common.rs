//! The start page, and words that all games share.

use super::Text;

pub const HEADLINE: Text = Text("Take a break and think.", "Zeit für eine Denkpause.");
pub const TAGLINE: Text = Text(
    "Three classic games. No account, no ads, no tracking.",
    "Drei Klassiker. Ohne Konto, ohne Werbung, ohne Tracking.",
);
pub const PLAY: Text = Text("Play", "Spielen");
pub const CONTINUE: Text = Text("Continue", "Weiterspielen");

pub const RECORDS: Text = Text("Records and backup", "Rekorde und Sicherung");
pub const ONE_FILE: Text = Text(
    "Download as one file, to play without a network",
    "Als Datei herunterladen und ohne Netz spielen",
);
pub const LICENCES: Text = Text("Licences", "Lizenzen");

pub const START_PAGE: Text = Text("All games", "Alle Spiele");
pub const LEARN: Text = Text("Learn", "Lernen");
pub const MENU: Text = Text("Menu", "Menü");
pub const LANGUAGE: Text = Text("Language", "Sprache");
pub const THEME: Text = Text("Theme", "Design");
pub const THEME_SYSTEM: Text = Text("Automatic", "Automatisch");
pub const THEME_LIGHT: Text = Text("Light", "Hell");
pub const THEME_DARK: Text = Text("Dark", "Dunkel");
pub const THEME_CONSOLE: Text = Text("Console", "Konsole");

pub const NEW_GAME: Text = Text("New game", "Neues Spiel");
pub const AGAIN: Text = Text("Again", "Noch mal");
pub const OPTIONS: Text = Text("Options", "Optionen");
pub const MORE: Text = Text("More", "Mehr");
pub const UNDO: Text = Text("Undo", "Rückgängig");
pub const HOW_TO_PLAY: Text = Text("How to play", "So geht’s");
pub const CLOSE: Text = Text("Close", "Schließen");
pub const CANCEL: Text = Text("Cancel", "Abbrechen");
pub const DISMISS: Text = Text("Dismiss", "Ausblenden");
pub const RESULT: Text = Text("Result", "Ergebnis");
pub const SHARE: Text = Text("Share", "Teilen");
pub const COPIED: Text = Text("Copied to the clipboard.", "In die Zwischenablage kopiert.");
pub const COPY_THIS: Text = Text(
    "Copy this to pass it on",
    "Kopiere das, um es weiterzugeben",
);

pub const GAME_REPLACED: Text = Text(
    "Your last game was not over.",
    "Dein letztes Spiel lief noch.",
);
pub const BACK_TO_GAME: Text = Text("Back to that game", "Zurück zum Spiel");
pub const BACK_TO_UNFINISHED: Text = Text(
    "Back to the unfinished game",
    "Zurück zum angefangenen Spiel",
);

pub const UNKNOWN_ADDRESS: Text = Text(
    "There is no page at this address. Perhaps the link was cut short.",
    "Unter dieser Adresse gibt es keine Seite. Vielleicht ist der Link unvollständig.",
);
pub const CANNOT_SAVE: Text = Text(
    "Denkpause cannot save: this browser’s storage is full or blocked. You can play on, and it keeps trying. A reload would lose what is not saved.",
    "Denkpause kann nicht speichern: Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen, Denkpause versucht es erneut. Beim Neuladen ginge Ungespeichertes verloren.",
);
pub const CANNOT_READ: Text = Text(
    "What is saved in this browser cannot be read just now. Nothing has been deleted.",
    "Was in diesem Browser gespeichert ist, lässt sich gerade nicht lesen. Es wurde nichts gelöscht.",
);
pub const DAMAGED_DATA: Text = Text(
    "A saved entry was damaged and has been set aside. Everything else is still here.",
    "Ein gespeicherter Eintrag war beschädigt und wurde beiseitegelegt. Alles andere ist noch da.",
);
pub const NEWER_DATA: Text = Text(
    "Something here was saved by a newer version of Denkpause and is left untouched. Update to open it.",
    "Hier hat eine neuere Version von Denkpause etwas gespeichert. Es bleibt unverändert und lässt sich nach einem Update öffnen.",
);
pub const WORKER_DIED: Text = Text(
    "A background task stopped and will be restarted. Please try again.",
    "Eine Hintergrundaufgabe wurde abgebrochen und wird neu gestartet. Bitte versuch es noch einmal.",
);
pub const MAKING_FILE: Text = Text("Making the file …", "Die Datei wird erstellt …");
pub const LOADING: Text = Text("Loading …", "Wird geladen …");
pub const STILL_LOADING: Text = Text(
    "This is taking a long time.",
    "Das dauert ungewöhnlich lange.",
);
pub const TRY_AGAIN: Text = Text("Try again", "Noch mal versuchen");
pub const PART_UNREACHABLE: Text = Text(
    "This part of Denkpause could not be loaded. Check your connection.",
    "Dieser Teil von Denkpause ließ sich nicht laden. Prüfe deine Verbindung.",
);

pub const NEW_VERSION: Text = Text(
    "A new version is ready. Your games are kept.",
    "Eine neue Version ist da. Deine Spiele bleiben erhalten.",
);
pub const UPDATE: Text = Text("Update", "Aktualisieren");
pub const LOAD_NEW_VERSION: Text = Text("Load the new version", "Neue Version laden");
