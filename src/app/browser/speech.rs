//! Speech by the device's own voices. The others would send the words to a server.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

const ATTEMPTS: usize = 10;
const ATTEMPT_MS: u32 = 100;

/// `None` in a browser that cannot speak.
fn synthesis() -> Option<SpeechSynthesis> {
    let speech = window().speech_synthesis().ok()?;
    (!speech.is_undefined()).then_some(speech)
}

/// A browser may take a moment to list its voices, and one that has none never tells.
pub async fn voices_listed() {
    for _ in 0..ATTEMPTS {
        if synthesis().is_some_and(|speech| speech.get_voices().length() == 0) {
            TimeoutFuture::new(ATTEMPT_MS).await;
        }
    }
}

/// `language` is a code such as `fr`.
pub fn voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?
        .get_voices()
        .into_iter()
        .map(JsCast::unchecked_into);
    let fitting = voices.filter(|voice: &SpeechSynthesisVoice| {
        voice.local_service() && voice.lang().split(['-', '_']).next() == Some(language)
    });
    fitting.min_by_key(|voice| !voice.default())
}

/// Says `words` after what is being said. `None` if the device has no voice for the language.
pub fn speak(words: &str, language: &str) -> Option<()> {
    let voice = voice(language)?;
    let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&voice.lang());
    synthesis()?.speak(&utterance);
    Some(())
}

pub fn hush() {
    if let Some(speech) = synthesis() {
        speech.cancel();
    }
}
