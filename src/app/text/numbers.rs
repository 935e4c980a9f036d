//! Figures as each language writes them.

pub fn hundredths(value: u64) -> String {
    say!("{}.{:02}", "{},{:02}", value / 100, value % 100)
}

pub fn seconds(millis: u32) -> String {
    hundredths((u64::from(millis) + 5) / 10) + "\u{a0}s"
}

pub fn per_cent(value: u64) -> String {
    say!("{value}%", "{value}\u{a0}%")
}

pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".into())
}
