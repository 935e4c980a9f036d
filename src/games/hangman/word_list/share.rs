//! A link as an address and as a QR code.

use serde::{Deserialize, Serialize};

#[cfg(feature = "reader")]
pub use encoding::{share, share_assignment, share_hand_in};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shared {
    /// `None` if it is longer than browsers open.
    pub url: Option<String>,
    /// `None` if the list does not fit.
    pub qr: Option<Qr>,
    /// Only where `qr` is `None`, and the list fits without its clues.
    pub qr_without_clues: Option<Qr>,
}

/// Google Classroom refuses a longer link.
const SAFE_LINK_CHARS: usize = 2_000;

impl Shared {
    pub fn is_long(&self) -> bool {
        self.url
            .as_ref()
            .is_some_and(|url| url.len() > SAFE_LINK_CHARS)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Qr {
    /// The side in modules, with the quiet zone.
    pub side: usize,
    /// The dark modules as an SVG path, one unit a module.
    pub path: String,
}

#[cfg(feature = "reader")]
mod encoding {
    use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

    use super::{Qr, Shared};
    use crate::games::hangman::assignment::Assignment;
    use crate::games::hangman::hand_in::{HandIn, ROUTE};
    use crate::games::hangman::link::{Link, pack, pack_assignment};

    /// Firefox opens no address over 1 MiB.
    const MAX_URL_BYTES: usize = 1_000_000;
    /// The densest code that still has four pixels a module on a 1024×768 projector.
    const MAX_VERSION: u8 = 32;
    const QUIET_ZONE: i32 = 4;

    pub fn share(link: Link, address: &str) -> Shared {
        share_as(link, address, &pack)
    }

    pub fn share_assignment(link: Link, assignment: &Assignment, address: &str) -> Shared {
        share_as(link, address, &|link| pack_assignment(link, assignment))
    }

    pub fn share_hand_in(hand_in: &HandIn, address: &str) -> Shared {
        let (address, packed) = ([address, ROUTE].concat(), hand_in.pack());
        Shared {
            qr: encode(&address, &packed),
            url: Some(address + &packed),
            qr_without_clues: None,
        }
    }

    fn share_as(mut link: Link, address: &str, pack: &dyn Fn(&Link) -> String) -> Shared {
        let packed = pack(&link);
        let url = Some(format!("{address}{packed}")).filter(|url| url.len() <= MAX_URL_BYTES);
        let qr = encode(address, &packed);
        let mut qr_without_clues = None;
        if qr.is_none() {
            for entry in &mut link.list.entries {
                entry.clue.clear();
            }
            qr_without_clues = encode(address, &pack(&link));
        }
        Shared {
            url,
            qr,
            qr_without_clues,
        }
    }

    fn encode(address: &str, packed: &str) -> Option<Qr> {
        let segments = [
            QrSegment::make_bytes(address.as_bytes()),
            QrSegment::make_alphanumeric(packed),
        ];
        let (level, first, last) = (QrCodeEcc::Low, Version::MIN, Version::new(MAX_VERSION));
        let code =
            QrCode::encode_segments_advanced(&segments, level, first, last, None, true).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
            let mut x = QUIET_ZONE as usize;
            for run in row.chunk_by(bool::eq) {
                let width = run.len();
                if run[0] {
                    path += &format!("M{x} {}h{width}v1h-{width}z", y + QUIET_ZONE);
                }
                x += width;
            }
        }
        let side = (code.size() + 2 * QUIET_ZONE) as usize;
        Some(Qr { side, path })
    }
}
