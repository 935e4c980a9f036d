//! Bytes as text for an address: a version digit, then a zlib stream in base 32. Capitals and
//! digits survive every messenger, and a QR code stores them in its denser alphanumeric mode.

use std::io::{ErrorKind, Read};

use data_encoding::BASE32_NOPAD;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};

use super::link::LinkError;

/// Base 32 writes five bytes as eight characters.
const GROUP_BYTES: usize = 5;
const GROUP_CHARS: usize = 8;

pub fn write(version: u8, plain: &[u8]) -> String {
    let mut bytes = Vec::new();
    ZlibEncoder::new(plain, Compression::best())
        .read_to_end(&mut bytes)
        .expect("reading from memory");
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
    let mut plain = Vec::new();
    let mut stream = ZlibDecoder::new(&bytes[..]).take(max_bytes as u64 + 1);
    match stream.read_to_end(&mut plain) {
        Ok(0) => Err(LinkError::Incomplete),
        Ok(length) if length > max_bytes => Err(LinkError::TooLarge),
        Ok(_) => Ok((version, plain)),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(LinkError::Incomplete),
        Err(_) => Err(LinkError::Damaged),
    }
}
