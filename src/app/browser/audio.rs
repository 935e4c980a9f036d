//! One tone at a time, through Web Audio. Where there is no sound, all of this does nothing.

use js_sys::Reflect;
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, GainNode, OscillatorNode, OscillatorType};

const VOLUME: f32 = 0.22;
/// Phone speakers give nothing below about 500 Hz, so a low tone is carried by its overtones.
/// Those above this would only make it shrill.
const CUT_OFF_HERTZ: f32 = 2_000.0;
/// Time constants, in seconds, of the fades that keep a tone's edges from clicking.
const ATTACK: f64 = 0.003;
const RELEASE: f64 = 0.012;
/// The briefest tap still has a pitch.
const SHORTEST: f64 = 0.07;

struct Tone {
    oscillator: OscillatorNode,
    envelope: GainNode,
    since: f64,
}

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static SOUNDING: RefCell<Option<Tone>> = const { RefCell::new(None) };
}

/// Call this from taps and keys: browsers start sound only then.
/// Sound that `is_essential` plays through an iPhone's silent switch, and stops other apps' music.
pub fn wake(is_essential: bool) {
    set_session(if is_essential { "playback" } else { "auto" });
    CONTEXT.with_borrow_mut(|context| match context.as_ref().map(AudioContext::state) {
        None | Some(AudioContextState::Closed) => *context = AudioContext::new().ok(),
        Some(AudioContextState::Running) => (),
        Some(_) => drop(context.as_ref().map(AudioContext::resume)),
    });
}

/// The next [`wake`] starts afresh. After an app switch, iOS may call a context "running" that
/// will never sound again.
pub fn release() {
    silence();
    if let Some(context) = CONTEXT.take() {
        let _ = context.close();
    }
    set_session("auto");
}

/// Only Safari has `navigator.audioSession`.
fn set_session(kind: &str) {
    let session = Reflect::get(&window().navigator(), &"audioSession".into());
    if let Some(session) = session.ok().filter(JsValue::is_object) {
        let _ = Reflect::set(&session, &"type".into(), &kind.into());
    }
}

/// Sounds until the next tone or [`silence`].
pub fn sound(hertz: u16, wave: OscillatorType) {
    silence();
    SOUNDING.set(CONTEXT.with_borrow(|context| begin(context.as_ref()?, hertz, wave).ok()));
}

pub fn silence() {
    if let Some(tone) = SOUNDING.take() {
        let now = tone.envelope.context().current_time();
        let end = now.max(tone.since + SHORTEST);
        let _ = tone.envelope.gain().set_target_at_time(0.0, end, RELEASE);
        let _ = tone.oscillator.stop_with_when(end + 10.0 * RELEASE);
    }
}

fn begin(context: &AudioContext, hertz: u16, wave: OscillatorType) -> Result<Tone, JsValue> {
    let since = context.current_time();
    let oscillator = context.create_oscillator()?;
    oscillator.set_type(wave);
    oscillator.frequency().set_value(hertz.into());
    let low_pass = context.create_biquad_filter()?;
    low_pass.frequency().set_value(CUT_OFF_HERTZ);
    let envelope = context.create_gain()?;
    envelope.gain().set_value(0.0);
    envelope.gain().set_target_at_time(VOLUME, since, ATTACK)?;
    oscillator
        .connect_with_audio_node(&low_pass)?
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start()?;
    Ok(Tone {
        oscillator,
        envelope,
        since,
    })
}
