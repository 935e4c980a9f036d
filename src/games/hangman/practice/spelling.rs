//! Whether an answer is the word, and where a near miss differs.

use crate::games::hangman::letters::{base_letter, capital, is_loose_accent};
use crate::games::hangman::settings::GERMAN_LETTERS;
use crate::games::hangman::word_list::{Entry, MAX_WORD_CHARS, tidy};

/// No more of a text is compared.
const MAX_CHARS: usize = 2 * MAX_WORD_CHARS;

/// One place of an answer. None of these tells the right letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Right(char),
    WrongCase(char),
    WrongAccent(char),
    Wrong(char),
    Extra(char),
    Missing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Near(Vec<Typed>),
    Wrong,
}

/// The article may be typed or left out. With `a_to_z`, "ae" stands for "ä" even if `strict`.
pub fn judge(entry: &Entry, answer: &str, strict: bool, a_to_z: bool) -> Verdict {
    let answer = plain(answer);
    let forms = [plain(&entry.word), plain(&entry.with_article())];
    // A list in capitals does not say which letters are capitals.
    let minds_case = strict && entry.word.chars().any(char::is_lowercase);
    let fold = |text: &str| -> String {
        let cased = text
            .chars()
            .map(|c| if minds_case { c } else { capital(c) });
        cased
            .map(|c| if strict { c } else { base_letter(c) })
            .collect()
    };
    let is_right = |form: &String| {
        fold(form) == fold(&answer)
            || (a_to_z || !strict) && fold(&spelled_out(form)) == fold(&answer)
    };
    if forms.iter().any(is_right) {
        return Verdict::Right;
    }
    let [bare, whole] = forms;
    let word = if distance(&whole, &answer) < distance(&bare, &answer) {
        whole
    } else {
        bare
    };
    if distance(&word, &answer) > (word.chars().count() + 1) / 4 {
        return Verdict::Wrong;
    }
    let forgiven = |place| match place {
        Typed::WrongCase(typed) if !minds_case => Typed::Right(typed),
        Typed::WrongAccent(typed) if !strict => Typed::Right(typed),
        other => other,
    };
    Verdict::Near(align(&word, &answer).into_iter().map(forgiven).collect())
}

/// With one kind of apostrophe, and without loose accents or punctuation at either end. None of
/// these should make an answer wrong.
fn plain(text: &str) -> String {
    let text = tidy(text).replace(['’', '‘', '´', '`'], "'");
    let text = text.trim_matches(['.', '!', '?', '¿', '¡', '…', ' ']);
    text.chars()
        .filter(|&c| !is_loose_accent(c))
        .take(MAX_CHARS)
        .collect()
}

fn spelled_out(word: &str) -> String {
    let pairs = GERMAN_LETTERS.iter().chain(&[('Œ', "OE"), ('Æ', "AE")]);
    pairs.fold(word.to_owned(), |word, &(letter, pair)| {
        let small = pair.to_ascii_lowercase();
        let word = word.replace(letter, &[&pair[..1], &small[1..]].concat());
        word.replace(|other| capital(other) == letter, &small)
    })
}

/// How many letters must be added, dropped or changed. Accents and capitals cost nothing.
pub(in crate::games::hangman) fn distance(word: &str, answer: &str) -> usize {
    let is_edit =
        |place: &&Typed| matches!(place, Typed::Wrong(_) | Typed::Extra(_) | Typed::Missing);
    align(word, answer).iter().filter(is_edit).count()
}

fn align(word: &str, answer: &str) -> Vec<Typed> {
    let letters = |text: &str| -> Vec<(char, char)> {
        text.chars()
            .take(MAX_CHARS)
            .map(|c| (c, base_letter(capital(c))))
            .collect()
    };
    let (word, answer) = (letters(word), letters(answer));
    // The edits between the rest of the word from `w` and the rest of the answer from `a`.
    let mut edits = vec![vec![0; answer.len() + 1]; word.len() + 1];
    let change = |w: usize, a: usize| usize::from(word[w].1 != answer[a].1);
    for w in (0..=word.len()).rev() {
        for a in (0..=answer.len()).rev() {
            edits[w][a] = if w == word.len() || a == answer.len() {
                word.len() - w + answer.len() - a
            } else {
                (edits[w + 1][a + 1] + change(w, a)).min(edits[w + 1][a].min(edits[w][a + 1]) + 1)
            };
        }
    }
    let (mut places, mut w, mut a) = (Vec::new(), 0, 0);
    while w < word.len() || a < answer.len() {
        if w < word.len() && a < answer.len() && edits[w][a] == edits[w + 1][a + 1] + change(w, a) {
            let (right, typed) = (word[w].0, answer[a].0);
            places.push(match () {
                () if right == typed => Typed::Right(typed),
                () if capital(right) == capital(typed) => Typed::WrongCase(typed),
                () if change(w, a) == 0 => Typed::WrongAccent(typed),
                () => Typed::Wrong(typed),
            });
            (w, a) = (w + 1, a + 1);
        } else if w < word.len() && edits[w][a] == edits[w + 1][a] + 1 {
            places.push(Typed::Missing);
            w += 1;
        } else {
            places.push(Typed::Extra(answer[a].0));
            a += 1;
        }
    }
    places
}
