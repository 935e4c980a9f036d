//! What Simon sounds like.

use super::settings::{MUTED, NARRATION};
use crate::browser::{audio, speech};
use crate::simon::text;
use crate::text::language;
use crate::ui::notices;
use denkpause::games::simon::{Cue, Narration, Pad};
use gloo_timers::future::TimeoutFuture;
use web_sys::OscillatorType;

const BUZZ_HERTZ: u16 = 84;
const BUZZ_MS: u32 = 700;
/// A rising major chord, as pitches and their lengths.
const FANFARE: [(u16, u32); 4] = [(415, 120), (523, 120), (622, 120), (830, 420)];

/// Lets later tones sound. It works only while a tap or key is being handled.
pub fn wake(cue: Cue) {
    if !MUTED.get() {
        audio::wake(cue == Cue::Tones || NARRATION.get() != Narration::Off);
    }
}

fn play(hertz: u16, wave: OscillatorType) {
    if !MUTED.get() {
        audio::sound(hertz, wave);
    }
}

pub fn follow_lamp(lit: Option<Pad>) {
    match lit {
        Some(pad) => play(pad.hertz(), OscillatorType::Square),
        None => audio::silence(),
    }
}

pub async fn buzz() {
    play(BUZZ_HERTZ, OscillatorType::Sawtooth);
    TimeoutFuture::new(BUZZ_MS).await;
    audio::silence();
}

pub async fn fanfare() {
    for (hertz, ms) in FANFARE {
        play(hertz, OscillatorType::Square);
        TimeoutFuture::new(ms).await;
    }
    audio::silence();
}

/// With tones only, a name would give the step away.
pub fn narration(cue: Cue) -> Narration {
    match NARRATION.get() {
        chosen if chosen.names_steps() && cue == Cue::Tones => Narration::Tones,
        Narration::Spoken if MUTED.get() => Narration::Announced,
        chosen => chosen,
    }
}

/// iOS speaks later only if it has once spoken during a tap.
pub fn wake_voice() {
    if NARRATION.get() == Narration::Spoken {
        speak("");
    }
}

pub fn name_step(pad: Pad, cue: Cue) {
    let (narration, name) = (narration(cue), text::pad(pad, cue));
    let is_spoken = narration == Narration::Spoken && speak(&name).is_some();
    if narration.names_steps() && !is_spoken {
        notices::announce(name);
    }
}

pub fn stop() {
    audio::silence();
    if NARRATION.get() == Narration::Spoken {
        speech::hush();
    }
}

/// For when the page is hidden or left.
pub fn release() {
    stop();
    audio::release();
}

fn speak(words: &str) -> Option<()> {
    speech::speak(words, &language().to_string())
}
