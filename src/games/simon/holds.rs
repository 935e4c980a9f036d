//! Turns buttons going down and up into presses.
//!
//! Fast players push the next button before they let go of the last. So presses may overlap, and
//! count in the order in which they went down.

use super::Pad;

/// A finger that lands this soon after another may be a slip or a very quick press.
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
    may_be_slip: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Holds(Vec<Hold>);

impl Holds {
    pub fn push(&mut self, source: Source, pad: Pad, at_ms: f64) {
        // Its last release may have gone unreported.
        self.cancel(source);
        let mut may_be_slip = false;
        for hold in &self.0 {
            let apart_ms = match (hold.source, source) {
                (None, _) => continue,
                (Some(Source::Pointer(_)), Source::Pointer(_)) => at_ms - hold.since_ms,
                _ => TOGETHER_MS,
            };
            // Fingers that land at the same instant have no order.
            if hold.pad == pad || apart_ms == 0.0 {
                return;
            }
            may_be_slip |= apart_ms < TOGETHER_MS;
        }
        self.0.push(Hold {
            source: Some(source),
            pad,
            since_ms: at_ms,
            may_be_slip,
        });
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
            may_be_slip: false,
        });
    }

    /// Forgets what is still down.
    pub fn cancel_all(&mut self) {
        self.0.retain(|hold| hold.source.is_none());
    }

    /// The next press to judge. One that may be a slip is passed over unless it `is_right`.
    pub fn take_press(&mut self, is_right: impl Fn(Pad) -> bool) -> Option<Pad> {
        while self.0.first()?.source.is_none() {
            let hold = self.0.remove(0);
            if !hold.may_be_slip || is_right(hold.pad) {
                return Some(hold.pad);
            }
        }
        None
    }

    /// The button that lights the lamp: the last to go down of those still held.
    pub fn held(&self) -> Option<Pad> {
        Some(self.0.iter().rfind(|hold| hold.source.is_some())?.pad)
    }
}
