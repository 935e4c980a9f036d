use std::collections::BTreeSet;

use denkpause::games::hangman::ascii_art::{BANDS, Picture, convert};
use denkpause::games::hangman::drawing::{gallows, petals, typed};
use denkpause::games::hangman::{Drawing, Lives};
use denkpause::games::random::seeded;
use strum::VariantArray;

#[test]
fn each_life_is_exactly_one_stroke_or_petal() {
    for &lives in Lives::VARIANTS {
        for misses in 0..=lives.count() {
            let left = lives.count() - misses;
            assert_eq!(
                gallows(lives, misses).filter(|(_, drawn)| !drawn).count(),
                left
            );
            assert_eq!(petals(lives, misses).filter(|(_, on)| *on).count(), left);
        }
    }
    assert!(gallows(Lives::Ten, 0).all(|(_, drawn)| !drawn));
}

#[test]
fn each_life_has_a_typed_drawing_of_its_own_and_all_are_one_size() {
    for &drawing in Drawing::VARIANTS {
        for &lives in Lives::VARIANTS {
            let stages: BTreeSet<_> = (0..=lives.count())
                .map(|misses| typed(drawing, lives, misses))
                .collect();
            assert_eq!(stages.len(), lives.count() + 1);
            assert!(
                stages
                    .iter()
                    .all(|stage| stage.is_ascii() && stage.len() == 8 * 15)
            );
        }
    }
}

fn grey(darkness: impl IntoIterator<Item = u8>) -> Vec<u8> {
    darkness
        .into_iter()
        .flat_map(|d| [255 - d, 255 - d, 255 - d, 255])
        .collect()
}

#[test]
fn darkness_falls_into_eight_bands_of_random_characters() {
    let rgba = grey(0..=255);
    let art = convert(
        &Picture {
            width: 256,
            rgba: &rgba,
        },
        256,
        &mut seeded(1),
    );
    let bounds = [0, 36, 72, 108, 144, 180, 216, 252, 256];
    for (band, bounds) in BANDS.iter().zip(bounds.windows(2)) {
        assert!(
            art[bounds[0]..bounds[1]]
                .chars()
                .all(|character| band.contains(character))
        );
    }
    assert_eq!(art[144..180].chars().collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_picture_is_scaled_down_or_up_for_tall_characters() {
    let ink = |rgba: &[u8], width, columns| {
        let art = convert(&Picture { width, rgba }, columns, &mut seeded(1));
        art.replace(|character| BANDS[7].contains(character), "#")
    };
    let top_left = grey((0..64).map(|i| if i % 8 < 4 && i / 8 < 4 { 255 } else { 0 }));
    assert_eq!(ink(&top_left, 8, 4), "##  \n    \n");
    assert_eq!(ink(&grey([255, 0, 0, 0]), 2, 4), "##  \n    \n");
    assert_eq!(ink(&[0, 0, 0, 0], 1, 2), "  \n", "transparent is blank");
    assert_eq!(ink(&[], 0, 4), "");
}
