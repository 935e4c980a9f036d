//! A list inside the page, run by a learning platform through SCORM 1.2. The platform keeps the
//! progress, so pupils who share a device never see each other's.

use super::Class;
use super::pupil::Pupil;
use crate::browser::fresh_seed;
use crate::hangman::text::practice as text;
use crate::ui::notices::{alert, clear_alert};
use denkpause::games::hangman::practice::{Practice, Progress};
use denkpause::games::hangman::scorm;
use gloo_events::EventListener;
use js_sys::{Array, Function, Reflect};
use leptos::prelude::*;
use std::cell::OnceCell;
use wasm_bindgen::{JsCast, JsValue};

/// How many frames deep the platform is looked for.
const MAX_DEPTH: usize = 20;

/// A platform takes one session for each time that the page is loaded.
struct Session {
    api: JsValue,
    /// How long the pupil had practised when this session began.
    start_ms: OnceCell<u64>,
}

thread_local! {
    static SESSION: Option<Session> = Session::begin();
}

/// Without a platform the device keeps the progress.
pub fn page(class: Class) -> AnyView {
    let resume = |session: &Session| {
        let data = session.call("LMSGetValue", &["cmi.suspend_data"]);
        let progress = scorm::resume(&data, &class.assignment);
        let progress = progress.unwrap_or_else(|| Progress::new(fresh_seed()));
        session.start_ms.get_or_init(|| progress.practised_ms);
        progress
    };
    let Some(progress) = SESSION.with(|session| session.as_ref().map(resume)) else {
        return super::page(class);
    };
    let screen = super::screen(Pupil::new(class, progress, Some(report)));
    view! { <div class="contents on-platform">{screen}</div> }.into_any()
}

fn report(practice: &Practice) {
    SESSION.with(|session| session.iter().for_each(|own| own.report(practice)));
}

impl Session {
    fn begin() -> Option<Self> {
        let own = JsValue::from(window());
        let top = Reflect::get(&own, &"top".into()).ok()?;
        let opener = Reflect::get(&top, &"opener".into()).ok();
        let session = Self {
            api: find_api(own).or_else(|| find_api(opener?))?,
            start_ms: OnceCell::new(),
        };
        if session.call("LMSInitialize", &[""]) != "true" {
            alert(text::PLATFORM_FAILED);
        }
        let finish = |_: &web_sys::Event| {
            SESSION.with(|session| session.as_ref().map(|own| own.call("LMSFinish", &[""])));
        };
        EventListener::once(&window(), "pagehide", finish).forget();
        // Without this, a visit with no word answered would end the attempt and its progress.
        session.call("LMSSetValue", &["cmi.core.exit", "suspend"]);
        Some(session)
    }

    /// Empty if the call fails. Some platforms answer with a boolean or a number.
    fn call(&self, name: &str, arguments: &[&str]) -> String {
        let arguments: Array = arguments.iter().map(|&text| JsValue::from(text)).collect();
        let function = Reflect::get(&self.api, &name.into()).unwrap_or_default();
        let reply = function
            .unchecked_ref::<Function>()
            .apply(&self.api, &arguments);
        Array::of1(&reply.unwrap_or_default()).join("").into()
    }

    /// Browsers block a platform's requests while the page closes, so each word is committed.
    fn report(&self, practice: &Practice) {
        let count = self.call("LMSGetValue", &["cmi.interactions._count"]);
        // Interactions are optional, so a platform may refuse them.
        for (name, value) in scorm::interaction(practice, count.parse().unwrap_or(0)) {
            self.call("LMSSetValue", &[&name, &value]);
        }
        let start_ms = self.start_ms.get().copied().unwrap_or(0);
        let session_ms = practice.progress().practised_ms.saturating_sub(start_ms);
        let mut is_kept = true;
        for (name, value) in scorm::report(practice, session_ms) {
            is_kept &= self.call("LMSSetValue", &[&name, &value]) == "true";
        }
        match self.call("LMSCommit", &[""]) == "true" && is_kept {
            true => clear_alert(),
            false => alert(text::PLATFORM_FAILED),
        }
    }
}

/// In `window` or a window around it. One of another origin refuses to be read.
fn find_api(window: JsValue) -> Option<JsValue> {
    let parent = |window: &JsValue| Reflect::get(window, &"parent".into()).ok();
    let api = |window: JsValue| Reflect::get(&window, &"API".into()).ok();
    let windows = std::iter::successors(Some(window), parent).take(MAX_DEPTH);
    windows.filter_map(api).find(JsValue::is_object)
}
