use denkpause::games::minesweeper::course::Topic;
use denkpause::lifecycle::learning::*;
use denkpause::store::Store;
use strum::VariantArray;

fn pass(store: &mut Store, topic: Topic) {
    for _ in 0..ANSWERS_TO_PASS {
        assert!(!is_done(store, topic));
        count_right_answer(store, topic);
    }
}

#[test]
fn the_course_leads_on_and_then_back_to_what_was_skipped() {
    let mut store = Store::new();
    for &topic in &Topic::VARIANTS[1..] {
        assert_eq!(next_topic(&store, Topic::OneOne), Some(topic));
        pass(&mut store, topic);
    }
    assert_eq!(next_topic(&store, Topic::Guess), Some(Topic::OneNumber));
    pass(&mut store, Topic::OneNumber);
    assert_eq!(next_topic(&store, Topic::Guess), None);
}

#[test]
fn of_two_devices_the_better_figures_stand() {
    let (mut phone, mut laptop) = (Store::new(), Store::new());
    pass(&mut phone, Topic::OneTwo);
    note_time(&mut phone, Topic::OneTwo, 30_000);
    count_right_answer(&mut laptop, Topic::OneTwo);
    note_time(&mut laptop, Topic::OneTwo, 20_000);
    note_time(&mut laptop, Topic::OneTwo, 25_000);
    laptop.absorb(&phone);
    phone.absorb(&laptop);
    for store in [&phone, &laptop] {
        assert!(is_done(store, Topic::OneTwo));
        assert_eq!(best_time(store, Topic::OneTwo), Some(20_000));
        assert_eq!(best_time(store, Topic::OneOne), None);
    }
}
