use crate::device::*;
use denkpause::games::random::seeded;
use denkpause::lifecycle::{Phase, Playable, Slot, Source, minesweeper, upgrade};
use denkpause::store::backup::{Backup, Refusal};
use denkpause::store::values::{Chunk, Outcome};
use denkpause::store::{Store, Unreadable, keys};
use rand::RngExt;
use sha1_smol::Sha1;

#[test]
fn a_finish_outranks_an_abandonment_in_either_order() {
    let (mut home, mut tab) = playing(1, &[5]);
    let mut away = Device::new();
    away.import(&home.export());
    away.open(Source::Own).play(&mut away, &[WIN]);
    home.millis += DAY_MS;
    tab.begin(&mut home, 2);
    let (from_home, from_away) = (home.export(), away.export());
    home.import(&from_away);
    away.import(&from_home);
    assert_eq!(
        [home.records(), away.records()],
        [[(1, vec![5, WIN])], [(1, vec![5, WIN])]]
    );
}

#[test]
fn a_fresh_game_does_not_hide_an_imported_one() {
    let (old, _) = playing(1, &[5]);
    let mut new = Device::new();
    new.millis += DAY_MS;
    new.open(Source::Own).begin(&mut new, 2);
    assert!(new.import(&old.export()));
    assert!(!new.import(&old.export()));
    assert_eq!(new.open(Source::Own).seen(), Some((1, vec![5])));
}

#[test]
fn an_older_backup_does_not_revive_a_finished_game() {
    for source in [Source::Own, Source::Shared(7)] {
        let mut device = Device::new();
        let mut tab = device.open(source);
        tab.begin(&mut device, 1);
        tab.play(&mut device, &[5]);
        let older = device.export();
        tab.play(&mut device, &[WIN]);
        tab.begin(&mut device, 2);
        device.import(&older);
        let tab = device.open(source);
        assert_eq!(
            (tab.state().phase, tab.life.has_way_back(&tab.store)),
            (Phase::Fresh, false)
        );
    }
}

const HEAD: usize = "Denkpause backup\n".len();
const CONTENT: usize = HEAD + sha1_smol::DIGEST_LENGTH;

/// The file with a checksum that fits its changed content.
pub fn signed(mut file: Vec<u8>) -> Vec<u8> {
    let digest = Sha1::from(&file[CONTENT..]).digest().bytes();
    file[HEAD..CONTENT].copy_from_slice(&digest);
    file
}

pub fn mutated(file: &[u8], seed: u64) -> Vec<u8> {
    let (mut file, mut random) = (file.to_vec(), seeded(seed));
    let at = random.random_range(CONTENT + 1..file.len());
    file[at] = random.random();
    signed(file)
}

#[test]
fn any_cut_or_changed_byte_is_noticed() {
    let file = playing(1, &[5, WIN]).0.export();
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 4;
        assert!(Backup::from_file(&changed).is_err() && Backup::from_file(&file[..at]).is_err());
    }
    assert_eq!(Backup::from_file(b"word,clue"), Err(Refusal::NoBackup));
    let mut newer = file;
    newer[CONTENT] += 1;
    assert_eq!(
        Backup::from_file(&signed(newer)),
        Err(Refusal::Unreadable(Unreadable::Newer))
    );
}

#[test]
fn mutated_content_under_a_right_checksum_does_no_harm() {
    let (file, (device, _)) = (playing(1, &[5, WIN]).0.export(), playing(2, &[6]));
    let files = (0..2000).map(|seed| mutated(&file, seed));
    let accepted = files
        .filter(|file| upgrade::read_backup(file).is_ok())
        .inspect(|file| {
            let mut device = device.clone();
            device.import(file);
            assert_eq!(device.open(Source::Own).seen(), Some((2, vec![6])));
        });
    assert!(accepted.count() > 100);
}

/// Opening a slot removes each game that cannot be replayed, and would never get rid of one whose
/// key is spelled differently.
#[test]
fn a_number_in_a_key_has_one_spelling() {
    for spelling in ["00000000000000AB", "+0000000000000ab"] {
        let (mut store, mut device) = (Store::new(), Device::new());
        let chunks = Slot::new(Toy::NAME, Source::Own).chunks();
        let without_puzzle = Chunk {
            game: 0xab,
            ..Chunk::default()
        };
        store.put(&chunks.key(0xab), &without_puzzle);
        let row = store.rows().remove(0);
        let name = row.name.replace(&keys::hex(0xab), spelling);
        device.rows.insert(name, row.bytes);
        assert_eq!(device.all().list(&chunks), []);
        assert_eq!(device.open(Source::Own).seen(), None);
    }
}

#[test]
fn a_forged_count_of_pauses_does_not_stop_the_clock() {
    let (_, mut tab) = playing(1, &[5]);
    let chunks = tab.life.slot().chunks();
    for (id, mut chunk) in tab.store.list(&chunks) {
        chunk.clock.switches = u32::MAX;
        tab.store.put(&chunks.key(id), &chunk);
    }
    tab.life.set_clock(&mut tab.store, 900, false);
    assert_eq!(tab.state().clock.millis, 900);
}

#[test]
fn a_forged_score_is_no_best_time() {
    for (score, millis) in [(-900, Some(900)), (1, None), (i64::MIN, None)] {
        let (mut store, mut outcome) = (Store::new(), Outcome::default());
        outcome.summary.score = Some(score);
        store.put(&keys::outcomes("minesweeper").key(1), &outcome);
        store.put(&keys::highlights("minesweeper").key(1), &outcome);
        assert_eq!(minesweeper::best_millis(&store, 1), millis);
    }
}
