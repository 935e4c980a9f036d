//! Speech by the device's own voices. The others would send the words to a server.

use super::speech::synthesis;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// A browser may take a moment to list its voices, and one that has none never tells.
const ATTEMPTS: usize = 10;
const ATTEMPT_MS: u32 = 100;

/// `language` is a code such as `fr`.
pub async fn find(language: &str) -> Option<SpeechSynthesisVoice> {
    let speech = synthesis()?;
    for _ in 0..ATTEMPTS {
        if speech.get_voices().length() == 0 {
            TimeoutFuture::new(ATTEMPT_MS).await;
        }
    }
    let voices = speech.get_voices().into_iter().map(JsCast::unchecked_into);
    let fitting = voices.filter(|voice: &SpeechSynthesisVoice| {
        voice.local_service() && voice.lang().split(['-', '_']).next() == Some(language)
    });
    fitting.min_by_key(|voice| !voice.default())
}

/// `None` if the device has no voice for the language.
pub async fn say(words: &str, language: &str) -> Option<()> {
    let (voice, speech) = (find(language).await?, synthesis()?);
    let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&voice.lang());
    speech.cancel();
    speech.speak(&utterance);
    Some(())
}
