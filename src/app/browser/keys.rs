//! Shortcuts that work wherever the focus is, and on any keyboard layout.

use super::closest;
use web_sys::KeyboardEvent;

/// The key in lower case, such as `p` or `f2`. On a layout without Latin letters it is the letter
/// that a US keyboard has in that place. `None` in a field or a dialog, with Alt, and for a repeat.
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    let is_typing = closest(event, "input:not([type=range]), select, textarea, dialog").is_some();
    if is_typing || event.alt_key() || event.repeat() {
        return None;
    }
    let (key, code) = (event.key(), event.code());
    let place = code.strip_prefix("Key").filter(|_| !key.is_ascii());
    Some(place.unwrap_or(&key).to_ascii_lowercase())
}
