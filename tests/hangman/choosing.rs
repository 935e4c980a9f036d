use std::collections::BTreeSet;

use denkpause::games::hangman::Settings;
use denkpause::games::hangman::deck::{Deck, categories, daily_word, select};
use denkpause::games::hangman::difficulty::{Difficulty, Guesser};
use denkpause::games::hangman::word_list::{Entry, read_shipped};
use denkpause::games::random::seeded;

use crate::list;

const WORDS: &str = "tree,street,letter,rest,tent,nest,test,jazz,jukebox";

fn words(entries: &[&Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.word.clone()).collect()
}

#[test]
fn rare_letters_make_a_word_hard_whatever_its_length() {
    let guesser = Guesser::new(&list(WORDS), Settings::default());
    assert!(guesser.hardness("tree") < guesser.hardness("jazz"));
    assert!(guesser.hardness("street") < guesser.hardness("jazz"));
    assert!(guesser.hardness("tree") < guesser.hardness("jukebox"));
}

#[test]
fn the_difficulties_split_a_selection_into_thirds() {
    let list = list(WORDS);
    let thirds = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
        .map(|difficulty| words(&select(&list, "", difficulty, Settings::default())));
    assert!(thirds.iter().all(|third| third.len() == 3));
    assert_eq!(thirds.iter().flatten().collect::<BTreeSet<_>>().len(), 9);
    assert!(thirds[2].contains(&"jazz".into()) && thirds[2].contains(&"jukebox".into()));
}

#[test]
fn a_category_narrows_the_choice_unless_the_list_lacks_it() {
    let list = read_shipped("word,article,category,clue\ncat,,Pets,\nfig,,Fruit,\ndog,,Pets,\n");
    assert_eq!(categories(&list), ["Pets", "Fruit"]);
    let chosen =
        |category, difficulty| words(&select(&list, category, difficulty, Settings::default()));
    assert_eq!(chosen("Pets", Difficulty::Mixed), ["cat", "dog"]);
    assert_eq!(chosen("Fruit", Difficulty::Hard), ["fig"]);
    assert_eq!(chosen("Gone", Difficulty::Mixed).len(), 3);
}

#[test]
fn no_word_repeats_until_the_selection_is_used_up_and_never_twice_running() {
    let list = list(WORDS);
    let all: Vec<&Entry> = list.iter().collect();
    let mut firsts = BTreeSet::new();
    for seed in 0..100 {
        let (mut deck, mut random) = (Deck::default(), seeded(seed));
        let drawn: Vec<_> = (0..36)
            .map(|_| &deck.draw(&all, &mut random).unwrap().word)
            .collect();
        assert!(
            drawn
                .chunks(9)
                .all(|round| round.iter().collect::<BTreeSet<_>>().len() == 9)
        );
        assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
        firsts.insert(drawn[0]);
    }
    assert_eq!(firsts.len(), 9);
}

#[test]
fn using_up_one_selection_keeps_the_memory_of_another() {
    let list = list("a,b,c");
    for seed in 0..20 {
        let (mut deck, mut random) = (Deck::default(), seeded(seed));
        let first = deck.draw(&[&list[0], &list[1]], &mut random);
        for _ in 0..3 {
            assert_eq!(deck.draw(&[&list[2]], &mut random), Some(&list[2]));
        }
        assert_ne!(deck.draw(&[&list[0], &list[1]], &mut random), first);
        assert_eq!(deck.draw(&[], &mut random), None);
    }
}

#[test]
fn the_days_go_through_the_whole_list_in_a_pinned_order() {
    let list = list(WORDS);
    let round: Vec<_> = (9000..9009)
        .map(|day| daily_word(&list, day).unwrap())
        .collect();
    assert_eq!(
        words(&round).join(","),
        "street,rest,tree,letter,jazz,jukebox,test,nest,tent"
    );
    assert_eq!(daily_word(&[], 9000), None);
}
