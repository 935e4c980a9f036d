//! Speech by whichever voice the browser picks. `voices.rs` keeps to the device's own voices.

use leptos::prelude::window;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance};

fn voice() -> Option<SpeechSynthesis> {
    let voice = window().speech_synthesis().ok()?;
    (!voice.is_undefined()).then_some(voice)
}

/// Says `words`. `None` if this browser cannot speak.
pub fn speak(words: &str, language: &str) -> Option<()> {
    let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
    utterance.set_lang(language);
    voice()?.speak(&utterance);
    Some(())
}

pub fn hush() {
    if let Some(voice) = voice() {
        voice.cancel();
    }
}
