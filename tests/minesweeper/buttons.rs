use denkpause::games::minesweeper::{Button, Buttons, Gesture, Gesture::*};

/// A capital presses a button and a small letter releases it, each on the cell that is its index.
fn gestures(script: &str) -> Vec<Gesture> {
    let mut buttons = Buttons::default();
    let step = |(cell, letter): (usize, char)| {
        let button = match letter.to_ascii_lowercase() {
            'l' => Button::Left,
            's' => Button::ShiftLeft,
            'm' => Button::Middle,
            _ => Button::Right,
        };
        let event = if letter.is_uppercase() {
            Buttons::press
        } else {
            Buttons::release
        };
        event(&mut buttons, button, Some(cell))
    };
    script.chars().enumerate().filter_map(step).collect()
}

#[test]
fn left_opens_on_release_and_right_flags_on_press() {
    assert_eq!(gestures("LlRr"), [Open(1), Flag(2)]);
    assert_eq!(gestures("lrm"), []);
}

#[test]
fn the_first_release_chords_and_the_second_does_nothing() {
    assert_eq!(gestures("LRlr"), [Chord(2)]);
    assert_eq!(gestures("LRrlLl"), [Chord(2), Open(5)]);
    assert_eq!(gestures("MmSl"), [Chord(1), Chord(3)]);
}

#[test]
fn the_right_button_can_stay_down_after_flagging() {
    assert_eq!(gestures("RLlLlr"), [Flag(0), Chord(2), Chord(4)]);
}

#[test]
fn only_a_release_off_the_board_cancels() {
    let mut buttons = Buttons::default();
    buttons.press(Button::Left, Some(0));
    assert_eq!(buttons.preview(None), None);
    assert_eq!(buttons.preview(Some(5)), Some(Open(5)));
    assert_eq!(buttons.release(Button::Left, None), None);
    assert_eq!(buttons.preview(Some(5)), None);
}
