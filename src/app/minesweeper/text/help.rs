//! How to play.

use crate::text::Text;

pub const HOW_TO_PLAY: &[Text] = &[
    Text(
        "Open every cell that hides no mine. A number tells you how many of the eight cells around it are mines. Flag the mines you are sure of. Once a number has all its flags, click it to open its other neighbours: that is a chord.",
        "Öffne alle Felder, unter denen keine Mine liegt. Eine Zahl verrät, wie viele der acht Felder ringsum Minen sind. Setz Flaggen auf die Minen, die du kennst. Hat eine Zahl alle ihre Flaggen, öffnet ein Klick auf sie die übrigen Nachbarn.",
    ),
    Text(
        "Mouse: left opens, right flags, and the middle button or both together chord. Touch: tap to open, hold to flag, or switch to flag mode. Two fingers zoom.",
        "Maus: Links öffnet, rechts setzt eine Flagge, die mittlere Taste oder beide zusammen öffnen die Nachbarn. Touch: Tippen öffnet, Halten setzt eine Flagge, oder du schaltest den Flaggenmodus ein. Mit zwei Fingern zoomst du.",
    ),
    Text(
        "Keys: arrows, Home and End move. Enter or Space opens, F flags, C chords and N reads out the neighbours. H gives a hint, O shows the odds, U undoes, P pauses, R starts again, + and − zoom.",
        "Tasten: Pfeile, Pos1 und Ende bewegen. Eingabe oder Leertaste öffnet, F setzt eine Flagge, C öffnet die Nachbarn und N liest sie vor. H gibt einen Tipp, O zeigt das Minenrisiko, U nimmt zurück, P pausiert, R startet neu, + und − zoomen.",
    ),
    Text(
        "3BV is the fewest clicks that clear a board without chords. Efficiency compares it with your clicks.",
        "3BV ist die kleinste Zahl an Klicks, mit der sich ein Brett ohne Flaggen räumen lässt. Die Effizienz vergleicht sie mit deinen Klicks.",
    ),
];
