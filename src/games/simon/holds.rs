//! Turns buttons going down and up into presses.
//!
//! Fast players push the next button before they let go of the last. So whatever lit the lamp
//! counts, in the order in which it went down, and what will not count never lights it.

use super::Pad;

/// Two fingers that land closer together than this are one clumsy press.
const TOGETHER_MS: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A finger, pen or mouse, by the browser's number for it.
    Pointer(i32),
    /// A key, by its code.
    Key(u32),
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    /// `None` once it is released.
    source: Option<Source>,
    pad: Pad,
    since_ms: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Holds(Vec<Hold>);

impl Holds {
    pub fn push(&mut self, source: Source, pad: Pad, at_ms: f64) {
        // Its last release may have gone unreported.
        self.cancel(source);
        let is_slip = |hold: &Hold| match (hold.source, source) {
            (None, _) => false,
            _ if hold.pad == pad => true,
            (Some(Source::Pointer(_)), Source::Pointer(_)) => at_ms - hold.since_ms < TOGETHER_MS,
            _ => false,
        };
        if !self.0.iter().any(is_slip) {
            self.0.push(Hold {
                source: Some(source),
                pad,
                since_ms: at_ms,
            });
        }
    }

    /// A key is released wherever it is, and a pointer only over the button that it holds.
    pub fn release(&mut self, source: Source, over: Option<Pad>) {
        for hold in &mut self.0 {
            let is_inside = matches!(source, Source::Key(_)) || over == Some(hold.pad);
            if hold.source == Some(source) && is_inside {
                hold.source = None;
            }
        }
        self.cancel(source);
    }

    fn cancel(&mut self, source: Source) {
        self.0.retain(|hold| hold.source != Some(source));
    }

    /// A whole press at once, as assistive technology sends it.
    pub fn click(&mut self, pad: Pad) {
        self.0.push(Hold {
            source: None,
            pad,
            since_ms: 0.0,
        });
    }

    /// Forgets what is still down.
    pub fn cancel_all(&mut self) {
        self.0.retain(|hold| hold.source.is_none());
    }

    /// The next press to judge.
    pub fn take_press(&mut self) -> Option<Pad> {
        let is_released = self.0.first()?.source.is_none();
        is_released.then(|| self.0.remove(0).pad)
    }

    /// The button that lights the lamp: the last to go down of those still held.
    pub fn held(&self) -> Option<Pad> {
        Some(self.0.iter().rfind(|hold| hold.source.is_some())?.pad)
    }
}
