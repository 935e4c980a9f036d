//! A lesson that the first release left under way becomes a pupil's first round.

use super::Class;
use crate::browser::fresh_seed;
use crate::saving::{change, now};
use denkpause::games::hangman::old_lesson::OldLesson;
use denkpause::games::hangman::practice::Progress;
use denkpause::lifecycle::hangman::shared;
use denkpause::lifecycle::{Lifecycle, pupils};

pub fn take_over(class: &Class) {
    change(|store| {
        let (shown, _) = Lifecycle::<OldLesson>::new(shared(&class.link)).open(store, now());
        let mut practice = class.practice(Progress::new(fresh_seed()))?;
        practice.take_over(&shown?.game, now().day)?;
        for &word in class.assignment.word_ids() {
            pupils::keep_card(store, &practice, word, now().millis);
        }
        pupils::keep_seat(store, &practice, "", now().millis);
        Some(())
    });
}
