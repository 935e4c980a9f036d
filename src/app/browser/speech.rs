//! Speech by whichever voice the browser picks. `voices.rs` keeps to the device's own voices.

use leptos::prelude::window;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance};

/// `None` in a browser that cannot speak.
pub(super) fn synthesis() -> Option<SpeechSynthesis> {
    let speech = window().speech_synthesis().ok()?;
    (!speech.is_undefined()).then_some(speech)
}

/// Says `words`. `None` if this browser cannot speak.
pub fn speak(words: &str, language: &str) -> Option<()> {
    let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
    utterance.set_lang(language);
    synthesis()?.speak(&utterance);
    Some(())
}

pub fn hush() {
    if let Some(speech) = synthesis() {
        speech.cancel();
    }
}
