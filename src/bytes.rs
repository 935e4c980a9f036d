//! Values as postcard bytes, for the store and the workers.

use serde::{Serialize, de::DeserializeOwned};

pub fn of<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    let Ok(bytes) = postcard::to_allocvec(value) else {
        unreachable!("only sequences of unknown length fail, and no type here has one")
    };
    bytes
}

/// `None` unless the bytes are exactly one `T`.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    take(bytes).and_then(|(value, rest)| rest.is_empty().then_some(value))
}

/// The first value, and the bytes after it.
pub fn take<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, &[u8])> {
    postcard::take_from_bytes(bytes).ok()
}

/// FNV-1a. Stored keys hold these, and the standard library's hashers may change between releases.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
