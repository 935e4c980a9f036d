//! Bytes as text for an address: a version digit, then a zlib stream in base 32. Capitals and
//! digits survive every messenger, and a QR code stores them in its denser alphanumeric mode.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::link::LinkError;

/// Base 32 writes five bytes as eight characters.
const GROUP_BYTES: usize = 5;
const GROUP_CHARS: usize = 8;
const BEST_LEVEL: u8 = 9;

pub fn write(version: u8, plain: &[u8]) -> String {
    let mut bytes = compress_to_vec_zlib(plain, BEST_LEVEL);
    bytes.resize(bytes.len().next_multiple_of(GROUP_BYTES), 0);
    format!("{version}{}", BASE32_NOPAD.encode(&bytes))
}

/// The version, from 1 to `newest`, and the bytes.
pub fn read(text: &str, newest: u8, max_bytes: usize) -> Result<(u8, Vec<u8>), LinkError> {
    // Messengers append a full stop, a bracket or an ellipsis.
    let characters = text.bytes().take_while(u8::is_ascii_alphanumeric);
    let characters: Vec<u8> = characters.map(|c| c.to_ascii_uppercase()).collect();
    let (version, rest) = match &characters[..] {
        [digit @ b'1'..=b'9', rest @ ..] if digit - b'0' <= newest => (digit - b'0', rest),
        [b'1'..=b'9', ..] => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    };
    let whole = &rest[..rest.len() - rest.len() % GROUP_CHARS];
    let bytes = BASE32_NOPAD.decode(whole).or(Err(LinkError::Damaged))?;
    match decompress_to_vec_zlib_with_limit(&bytes, max_bytes).map_err(|error| error.status) {
        Ok(plain) => Ok((version, plain)),
        Err(TINFLStatus::FailedCannotMakeProgress) => Err(LinkError::Incomplete),
        Err(TINFLStatus::HasMoreOutput) => Err(LinkError::TooLarge),
        Err(_) => Err(LinkError::Damaged),
    }
}
