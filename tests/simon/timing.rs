use denkpause::games::random::seeded;
use denkpause::games::simon::*;
use rand::RngExt;
use strum::VariantArray;

/// When the lamp goes on and off if each timer fires as late as `delay` says.
fn run(tempo: Tempo, length: usize, mut delay: impl FnMut() -> u32) -> Vec<(u32, u32)> {
    let mut playback = Playback::new(&vec![Pad::Red; length], tempo);
    let flashes = playback.flashes.clone();
    let times = |flash| {
        let on = playback.due_on(flash) + delay();
        playback.lit_at(on);
        let off = playback.due_off(flash) + delay();
        playback.dark_at(off);
        (on, off)
    };
    flashes.into_iter().map(times).collect()
}

#[test]
fn the_levels_have_their_tempos() {
    let tempo = |speed, length| {
        let Tempo { lit, dark } = Tempo::of(speed, length, Narration::Off);
        (lit, dark)
    };
    let lengths = [1, 5, 6, 13, 14, 99];
    assert_eq!(
        lengths.map(|length| tempo(Level::Easy, length)),
        [(600, 200); 6]
    );
    assert_eq!(
        lengths.map(|length| tempo(Level::Normal, length)),
        [
            (420, 100),
            (420, 100),
            (320, 100),
            (320, 100),
            (220, 120),
            (220, 120)
        ]
    );
    assert_eq!(
        lengths.map(|length| tempo(Level::Hard, length)),
        [(220, 120); 6]
    );
}

#[test]
fn every_speed_and_length_keeps_to_three_flashes_a_second() {
    for &speed in Level::VARIANTS {
        for &narration in Narration::VARIANTS {
            for length in 1..=200 {
                let tempo = Tempo::of(speed, length, narration);
                for pair in run(tempo, length, || 0).windows(2) {
                    assert!(pair[1].0 - pair[0].0 >= 340 && pair[1].0 - pair[0].1 >= 100);
                }
            }
        }
    }
}

#[test]
fn stalled_timers_never_bunch_the_flashes() {
    let mut random = seeded(1);
    for &speed in Level::VARIANTS {
        for length in 1..=200 {
            let tempo = Tempo::of(speed, length, Narration::Off);
            let stall = || random.random_range(0..1500) * u32::from(random.random_ratio(1, 6));
            let times = run(tempo, length, stall);
            assert!(times.windows(4).all(|four| four[3].0 - four[0].0 > 1000));
            assert!(times.windows(2).all(|pair| pair[1].0 - pair[0].1 >= 100));
            assert!(times.iter().all(|(on, off)| off - on >= 200));
        }
    }
}

#[test]
fn late_timers_do_not_add_up() {
    for &speed in Level::VARIANTS {
        for length in [5, 13, 200] {
            let tempo = Tempo::of(speed, length, Narration::Off);
            for (step, (on, _)) in (0..).zip(run(tempo, length, || 4)) {
                assert!(on - step * (tempo.lit + tempo.dark) <= 8);
            }
        }
    }
}

#[test]
fn a_named_step_has_over_a_second_at_any_speed() {
    for narration in [Narration::Announced, Narration::Spoken] {
        let tempo = Tempo::of(Level::Hard, 31, narration);
        assert!(tempo.lit + tempo.dark > 1000);
    }
}
