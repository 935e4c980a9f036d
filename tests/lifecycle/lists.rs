use crate::device::{DAY_MS, Device};
use denkpause::games::hangman::Lives;
use denkpause::games::hangman::word_list::{SavedList, WordList};
use denkpause::lifecycle::lists::{self, Draft, Version};
use denkpause::store::Store;

const ADDRESS: u64 = 0x1a2d;

pub fn named(name: &str) -> WordList {
    WordList {
        name: name.into(),
        entries: Vec::new(),
    }
}

fn draft(from: &str, to: &str) -> Draft {
    Draft {
        address: ADDRESS,
        base: lists::words_id(&named(from)),
        list: named(to),
    }
}

fn with_list() -> Device {
    let (mut device, mut store) = (Device::new(), Store::new());
    let saved = SavedList {
        list: named("first"),
        ..SavedList::default()
    };
    lists::add(&mut store, Version::new(saved, device.millis, ADDRESS));
    device.write(&mut store);
    device
}

fn edit(device: &mut Device, from: &str, to: &str) {
    device.change(|store, now| {
        let shown = lists::find(store, ADDRESS).unwrap();
        lists::save_draft(store, &shown, draft(from, to), now)
    });
}

/// The name of each list that is not deleted, with `@` if it has the address.
fn names(device: &Device) -> Vec<String> {
    let all = lists::all(&device.all())
        .into_iter()
        .filter(|list| list.version.deleted_at.is_none());
    let mut names: Vec<_> = all
        .map(|list| list.version.saved.list.name + if list.address == ADDRESS { "@" } else { "" })
        .collect();
    names.sort();
    names
}

#[test]
fn a_list_keeps_its_address_and_an_older_backup_does_not_double_it() {
    let mut device = with_list();
    let older = device.export();
    edit(&mut device, "first", "second");
    assert!(!device.import(&older));
    assert_eq!(names(&device), ["second@"]);
}

#[test]
fn a_setting_and_an_edit_combine() {
    let mut device = with_list();
    device.change(|store, now| {
        lists::change(store, ADDRESS, now, |version| {
            version.saved.settings.lives = Lives::Six
        })
    });
    edit(&mut device, "first", "second");
    assert_eq!(names(&device), ["second@"]);
    assert_eq!(
        lists::all(&device.all())[0].version.saved.settings.lives,
        Lives::Six
    );
}

#[test]
fn two_different_edits_both_stay_and_two_equal_ones_are_one() {
    for (theirs, expected) in [("theirs", &["ours@", "theirs"][..]), ("ours", &["ours@"])] {
        let (mut device, mut other) = (with_list(), with_list());
        edit(&mut device, "first", "ours");
        let mut same_device = device.clone();
        edit(&mut same_device, "first", theirs);
        other.millis += DAY_MS;
        edit(&mut other, "first", theirs);
        device.import(&other.export());
        assert_eq!([names(&device), names(&same_device)], [expected, expected]);
        device.millis += 2 * DAY_MS;
        edit(&mut device, "ours", "later");
        assert_eq!(names(&device)[0], "later@");
        assert_eq!(
            lists::find(&device.all(), ADDRESS).unwrap().rivals.len(),
            expected.len() - 1
        );
    }
}

#[test]
fn a_deleted_list_and_its_draft_can_be_restored_for_30_days() {
    for (days, is_kept) in [(29, true), (31, false)] {
        let mut device = with_list();
        device.change(|store, now| lists::keep_draft(store, 1, &draft("first", "typed"), now));
        let older = device.export();
        device.change(|store, now| lists::set_deleted(store, ADDRESS, true, now));
        device.millis += days * DAY_MS;
        device.change(lists::purge);
        device.import(&older);
        assert_eq!(names(&device), [""; 0]);
        device.change(|store, now| lists::set_deleted(store, ADDRESS, false, now));
        assert_eq!(names(&device) == ["first@"], is_kept);
        assert_eq!(lists::draft(&device.all(), ADDRESS).is_some(), is_kept);
    }
}

/// Two tabs have changed the list to "ours" and "theirs". Also gives the address of "theirs".
fn with_rival() -> (Device, u64) {
    let mut device = with_list();
    edit(&mut device, "first", "ours");
    edit(&mut device, "first", "theirs");
    let rival = lists::find(&device.all(), ADDRESS).unwrap().rivals[0];
    (device, rival)
}

#[test]
fn a_list_can_be_given_the_words_of_its_deleted_rival() {
    let (mut device, rival) = with_rival();
    device.change(|store, now| lists::set_deleted(store, rival, true, now));
    edit(&mut device, "ours", "theirs");
    assert_eq!(names(&device), ["theirs@"]);
}

#[test]
fn a_draft_stays_with_a_list_that_takes_over_the_address_of_its_rival() {
    let (mut device, address) = with_rival();
    let typed = Draft {
        address,
        ..draft("theirs", "typed")
    };
    device.change(|store, now| lists::keep_draft(store, 1, &typed, now));
    device.change(|store, now| lists::set_deleted(store, ADDRESS, true, now));
    let (_, found) = lists::draft(&device.all(), ADDRESS).unwrap();
    let shown = lists::find(&device.all(), ADDRESS).unwrap();
    device.change(|store, now| lists::save_draft(store, &shown, found, now));
    assert_eq!(names(&device), ["typed@"]);
}
