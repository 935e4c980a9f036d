//! Our icons: each one path, stroked on a 24×24 grid.

pub const BACK: &str = "M14.5 5.5 8 12l6.5 6.5";
pub const BIN: &str = "M4.5 7h15M9.5 7V4.5h5V7m-8 0 1 13h9l1-13M10 11v5m4-5v5";
pub const BOOK: &str =
    "M12 6.5C10 5 7 4.7 4 5v13c3-.3 6 0 8 1.5 2-1.5 5-1.8 8-1.5V5c-3-.3-6 0-8 1.5zm0 0v13";
pub const BULB: &str = "M9.5 18h5m-4 3h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z";
pub const CHART: &str = "M6 19v-6m6 6V5m6 14v-9";
pub const CHECK: &str = "m5 12.5 4.5 4.5L19 7.5";
pub const CLOSE: &str = "m6 6 12 12M18 6 6 18";
pub const DOWN: &str = "m7 10 5 5 5-5";
pub const DOWNLOAD: &str = "M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 19.5h14";
pub const FLAG: &str = "M7 21V4l11 4.5L7 13";
pub const FORWARD: &str = "M9.5 5.5 16 12l-6.5 6.5";
pub const LIST: &str = "M9 7h11M9 12h11M9 17h11M4.5 7h.01m-.01 5h.01m-.01 5h.01";
pub const MENU: &str = "M4.5 7h15m-15 5h15m-15 5h15";
pub const MINE: &str = "M12 6.5a5.5 5.5 0 1 0 .01 0zm-1.8 1.5a2.2 2.2 0 1 1-.01 0zM12 3v3m0 12v3M3 12h3m12 0h3M6 6l2 2m8 8 2 2m0-12-2 2m-8 8-2 2";
pub const PAUSE: &str = "M9 6v12m6-12v12";
pub const PENCIL: &str = "m4 20 1-4.5L16 4.5 19.5 8l-11 11zm10-13.5 3.5 3.5";
pub const PEOPLE: &str = "M9 5a3 3 0 1 0 .01 0zM3 19c0-7 12-7 12 0m0-14a3 3 0 0 1 0 6m2 3q4 1 4 5";
pub const PERCENT: &str = "M18 5.5 6 18.5M7.5 5a2.5 2.5 0 1 0 .01 0zm9 9a2.5 2.5 0 1 0 .01 0z";
pub const PLAY: &str = "M8 5.5v13L18.5 12z";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const QR: &str = "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h3v3h3v3m-6 0h.01M20 14h.01";
pub const RESTART: &str = "M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9m0-4.5V9H15";
pub const SHARE: &str = "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8";
pub const SOUND_OFF: &str = "M4 9.5v5h3.5L12 19V5L7.5 9.5zm12 0 5 5m0-5-5 5";
pub const SOUND_ON: &str = "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12";
pub const UNDO: &str = "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10";
pub const UPLOAD: &str = "M12 16V5M7.5 9 12 4.5 16.5 9M5 19.5h14";
