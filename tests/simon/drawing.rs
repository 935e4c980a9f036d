use crate::{after_rounds, in_mode};
use denkpause::games::daily::Day;
use denkpause::games::simon::*;
use strum::VariantArray;

fn sequence(variant: Variant, seed: u64) -> Vec<Pad> {
    after_rounds(Puzzle::own(variant), 60, seed)
        .sequence()
        .to_vec()
}

fn has_triple(steps: &[Pad]) -> bool {
    steps.windows(3).any(|run| run[..2] == run[1..])
}

fn has_seesaw(steps: &[Pad]) -> bool {
    steps
        .windows(6)
        .any(|run| run[..4] == run[2..] && run[0] != run[1])
}

#[test]
fn dull_sequences_come_only_when_allowed() {
    for mode in [Mode::Grow, Mode::Fresh] {
        for never_dull in [true, false] {
            let variant = Variant {
                never_dull,
                ..in_mode(mode)
            };
            let drawn: Vec<_> = (0..200).map(|seed| sequence(variant, seed)).collect();
            assert_eq!(drawn.iter().any(|steps| has_triple(steps)), !never_dull);
            assert_eq!(drawn.iter().any(|steps| has_seesaw(steps)), !never_dull);
        }
    }
}

#[test]
fn each_allowed_step_is_equally_likely() {
    for &buttons in Buttons::VARIANTS {
        let count = buttons.pads().len();
        // By how many places the step after a pair, or after ABABA, is from the barred one.
        let (mut first, mut after_barred) = (vec![0; count], vec![0; count]);
        for seed in 0..4000 {
            let steps = sequence(
                Variant {
                    buttons,
                    ..Variant::CLASSIC
                },
                seed,
            );
            first[steps[0] as usize] += 1;
            for run in steps.windows(6) {
                if run[3] == run[4] || run[..3] == run[2..5] {
                    after_barred[(count + run[5] as usize - run[3] as usize) % count] += 1;
                }
            }
        }
        for tally in [&first[..], &after_barred[1..]] {
            let mean = tally.iter().sum::<i32>() as f64 / tally.len() as f64;
            let is_even = |&seen: &i32| (f64::from(seen) - mean).abs() < 4.0 * mean.sqrt();
            assert!(tally.iter().all(is_even), "{tally:?}");
        }
    }
}

#[test]
fn a_daily_sequence_depends_on_the_date_alone() {
    let digits = |day, seed| -> String {
        let game = after_rounds(Puzzle::daily(Day(day)), 14, seed);
        assert_eq!(game.status(), Status::Won);
        game.sequence()
            .iter()
            .map(|pad| pad.digit().to_string())
            .collect()
    };
    // 1 and 2 January 2027
    assert_eq!(
        [digits(20_819, 1), digits(20_820, 1)],
        ["14243431433431", "32143413211433"]
    );
    assert_eq!(digits(20_819, 1), digits(20_819, 2));
}

#[test]
fn tones_are_the_toys_and_a_minor_third_apart() {
    let toy = [Pad::Green, Pad::Red, Pad::Yellow, Pad::Blue];
    assert_eq!(toy.map(Pad::hertz), [415, 310, 252, 209]);
    let mut all: Vec<_> = Pad::VARIANTS.iter().map(|pad| pad.hertz()).collect();
    all.sort();
    assert!(
        all.windows(2)
            .all(|pair| f64::from(pair[1]) / f64::from(pair[0]) > 1.185)
    );
}
