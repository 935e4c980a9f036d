//! What counts as a letter, its capital, and the plain letter under an accent.

/// Each row is a plain capital followed by its accented forms. Unicode's own decomposition tables
/// would be a third of the page's download.
const ACCENTED: &[&str] = &[
    "AÀÁÂÃÄÅĀĂĄǍǞǠǺȀȂȦḀẠẢẤẦẨẪẬẮẰẲẴẶ",
    "BḂḄḆ",
    "CÇĆĈĊČḈ",
    "DĎḊḌḎḐḒĐ",
    "EÈÉÊËĒĔĖĘĚȄȆȨḔḖḘḚḜẸẺẼẾỀỂỄỆ",
    "FḞ",
    "GĜĞĠĢǦǴḠ",
    "HĤȞḢḤḦḨḪẖĦ",
    "IÌÍÎÏĨĪĬĮİǏȈȊḬḮỈỊ",
    "JĴǰ",
    "KĶǨḰḲḴ",
    "LĹĻĽḶḸḺḼŁ",
    "MḾṀṂ",
    "NÑŃŅŇǸṄṆṈṊ",
    "OÒÓÔÕÖŌŎŐƠǑǪǬȌȎȪȬȮȰṌṎṐṒỌỎỐỒỔỖỘỚỜỞỠỢØ",
    "PṔṖ",
    "RŔŖŘȐȒṘṚṜṞ",
    "SŚŜŞŠȘṠṢṤṦṨ",
    "TŢŤȚṪṬṮṰẗŦ",
    "UÙÚÛÜŨŪŬŮŰŲƯǓǕǗǙǛȔȖṲṴṶṸṺỤỦỨỪỬỮỰ",
    "VṼṾ",
    "WŴẀẂẄẆẈẘ",
    "XẊẌ",
    "YÝŶŸȲẎẙỲỴỶỸ",
    "ZŹŻŽẐẒẔ",
    "ΑΆἈἉἊἋἌἍἎἏᾀᾁᾂᾃᾄᾅᾆᾇᾈᾉᾊᾋᾌᾍᾎᾏᾲᾳᾴᾶᾷᾸᾹᾺᾼ",
    "ΕΈἘἙἚἛἜἝῈ",
    "ΗΉἨἩἪἫἬἭἮἯᾐᾑᾒᾓᾔᾕᾖᾗᾘᾙᾚᾛᾜᾝᾞᾟῂῃῄῆῇῊῌ",
    "ΙΊΐΪἸἹἺἻἼἽἾἿῒῖῗῘῙῚ",
    "ΟΌὈὉὊὋὌὍῸ",
    "ΡῤῬ",
    "ΥΎΫΰὐὒὔὖὙὛὝὟῢῦῧῨῩῪ",
    "ΩΏὨὩὪὫὬὭὮὯᾠᾡᾢᾣᾤᾥᾦᾧᾨᾩᾪᾫᾬᾭᾮᾯῲῳῴῶῷῺῼ",
    "ЕЀ",
    "ИЍ",
];

/// The capital of a letter. One letter stays one letter, so ß becomes ẞ and not SS.
pub fn capital(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    match (letter, upper.next(), upper.next()) {
        ('ß', ..) => 'ẞ',
        (_, Some(single), None) => single,
        _ => letter,
    }
}

/// ```
/// assert_eq!(denkpause::games::hangman::capitals("Größe"), "GRÖẞE");
/// ```
pub fn capitals(text: &str) -> String {
    text.chars().map(capital).collect()
}

/// Whether a character is guessed. Everything else is shown from the start.
pub fn is_letter(character: char) -> bool {
    // Unicode calls ordinal signs and apostrophe-like modifiers letters; players do not.
    character.is_alphabetic()
        && !matches!(character, 'ª' | 'º' | '\u{2B0}'..='\u{2FF}')
        && !is_loose_accent(character)
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(is_letter)
}

/// An accent that has no composed form with its letter, such as a Russian stress mark or a Hebrew
/// or Arabic vowel mark.
pub(super) fn is_loose_accent(character: char) -> bool {
    matches!(
        character,
        '\u{300}'..='\u{36F}' | '\u{591}'..='\u{5BD}' | '\u{5BF}' | '\u{5C1}'..='\u{5C2}'
            | '\u{5C4}'..='\u{5C5}' | '\u{5C7}' | '\u{64B}'..='\u{65F}' | '\u{670}'
    )
}

/// E for É. A capital without an accent is its own base.
pub fn base_letter(capital: char) -> char {
    if capital.is_ascii() {
        return capital;
    }
    let row = ACCENTED.iter().find(|row| row.contains(capital));
    row.and_then(|row| row.chars().next()).unwrap_or(capital)
}
