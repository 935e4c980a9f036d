//! The articles of German, English, French, Spanish and Italian, and English "to".

const GERMAN: &str = "der die das ein eine";
/// These start many phrases too, so like the German ones they lead one word only.
const AMBIGUOUS: &str = "a an i lo";
const OTHERS: &str = "the to le la les l' un une des el los las una unos unas il gli uno un'";
/// After these, what looks like an article is part of a phrase: "die out", "a lot", "lo siento".
const NO_NOUNS: &str = "out off down away of lot few peu poco po' siento bisschen paar sich ist";

/// Whether `text`, in any letter case, is one of the space-separated `names`.
pub(super) fn is_among(names: &str, text: &str) -> bool {
    let plain = |character| if character == '’' { '\'' } else { character };
    let lower = || text.chars().map(plain).flat_map(char::to_lowercase);
    names.split(' ').any(|name| name.chars().eq(lower()))
}

pub(super) fn is_german_article(text: &str) -> bool {
    text.split('/').all(|one| is_among(GERMAN, one))
}

/// Also "le/la" and "(to)".
pub(super) fn is_article(text: &str) -> bool {
    let is_known = |one| {
        [GERMAN, AMBIGUOUS, OTHERS]
            .iter()
            .any(|all| is_among(all, one))
    };
    text != "I" && text.trim_matches(['(', ')']).split('/').all(is_known)
}

/// The article, which may be empty, and what follows it. Sentences and names such as "La Paz" have none.
pub(super) fn split_article(text: &str) -> (&str, &str) {
    let end = text.char_indices().find(|(_, c)| " '’".contains(*c));
    let Some((first, rest)) = end.map(|(at, c)| text.split_at(at + c.len_utf8())) else {
        return ("", text);
    };
    let (first, rest) = (first.trim_end(), rest.trim_start());
    let is_german = is_german_article(first);
    let is_in_capitals = !text.contains(char::is_lowercase);
    let is_name = [first, rest]
        .iter()
        .all(|word| word.starts_with(char::is_uppercase));
    let leads = is_article(first)
        && rest.starts_with(char::is_alphabetic)
        && !rest.ends_with(['.', '!', '?'])
        && !is_among(NO_NOUNS, rest.split(' ').next().unwrap_or(rest))
        && !(rest.contains(' ') && (is_german || is_among(AMBIGUOUS, first)))
        && (is_german || is_in_capitals || !is_name);
    if leads {
        (first.trim_matches(['(', ')']), rest)
    } else {
        ("", text)
    }
}

/// "der Fuß", "l’eau", or the word alone.
pub(super) fn with_article(article: &str, word: &str) -> String {
    let is_joined = article.is_empty() || article.ends_with(['\'', '’']);
    [article, word].join(if is_joined { "" } else { " " })
}
