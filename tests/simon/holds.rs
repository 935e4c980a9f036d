use denkpause::games::simon::Pad::{Blue, Red};
use denkpause::games::simon::{Holds, Pad, Source};

const THUMB: Source = Source::Pointer(1);
const FINGER: Source = Source::Pointer(2);

fn presses(holds: &mut Holds) -> Vec<Pad> {
    std::iter::from_fn(|| holds.take_press(|_| false)).collect()
}

fn red_held() -> Holds {
    let mut holds = Holds::default();
    holds.push(THUMB, Red, 0.0);
    holds
}

#[test]
fn a_press_counts_on_release() {
    let mut holds = red_held();
    assert_eq!((holds.held(), presses(&mut holds)), (Some(Red), vec![]));
    holds.release(THUMB, Some(Red));
    assert_eq!((holds.held(), presses(&mut holds)), (None, vec![Red]));
}

#[test]
fn a_release_elsewhere_or_a_lost_focus_cancels() {
    let cancellations: [fn(&mut Holds); 3] = [
        |holds| holds.release(THUMB, None),
        |holds| holds.release(THUMB, Some(Blue)),
        Holds::cancel_all,
    ];
    for cancel in cancellations {
        let mut holds = red_held();
        cancel(&mut holds);
        holds.release(THUMB, Some(Red));
        assert_eq!((holds.held(), presses(&mut holds)), (None, vec![]));
    }
}

#[test]
fn overlapping_presses_count_in_the_order_they_began() {
    for releases in [
        [(THUMB, Red), (FINGER, Blue)],
        [(FINGER, Blue), (THUMB, Red)],
    ] {
        let mut holds = red_held();
        holds.push(FINGER, Blue, 80.0);
        assert_eq!(holds.held(), Some(Blue));
        let mut judged = Vec::new();
        for (source, pad) in releases {
            holds.release(source, Some(pad));
            judged.extend(presses(&mut holds));
        }
        assert_eq!((holds.held(), judged), (None, vec![Red, Blue]));
    }
}

#[test]
fn two_fingers_at_once_or_on_one_button_are_one_press() {
    for (pad, at_ms) in [(Blue, 0.0), (Red, 300.0)] {
        let mut holds = red_held();
        holds.push(FINGER, pad, at_ms);
        assert_eq!(holds.held(), Some(Red));
        holds.release(FINGER, Some(pad));
        holds.release(THUMB, Some(Red));
        assert_eq!(presses(&mut holds), [Red]);
    }
}

#[test]
fn a_finger_just_after_another_counts_only_if_it_is_right() {
    for (right, second) in [(Blue, Some(Blue)), (Red, None)] {
        let mut holds = red_held();
        holds.push(FINGER, Blue, 10.0);
        holds.release(THUMB, Some(Red));
        holds.release(FINGER, Some(Blue));
        assert_eq!(holds.take_press(|_| false), Some(Red));
        assert_eq!(holds.take_press(|pad| pad == right), second);
        assert_eq!(holds.take_press(|_| true), None);
    }
}

#[test]
fn keys_may_follow_at_any_speed() {
    let mut holds = Holds::default();
    holds.push(Source::Key(1), Red, 0.0);
    holds.push(Source::Key(4), Blue, 1.0);
    holds.release(Source::Key(1), None);
    holds.release(Source::Key(4), None);
    assert_eq!(presses(&mut holds), [Red, Blue]);
}
