//! What the page asks of a worker. A request and its reply travel as postcard bytes.

use serde::{Serialize, de::DeserializeOwned};
use std::marker::PhantomData;

/// A call that a worker answers with a `Reply`.
pub struct Request<Reply> {
    /// The worker's binary.
    pub worker: &'static str,
    pub bytes: Vec<u8>,
    reply: PhantomData<fn() -> Reply>,
}

impl<Reply: DeserializeOwned> Request<Reply> {
    pub(crate) fn new(worker: &'static str, call: &impl Serialize) -> Self {
        Self {
            worker,
            bytes: crate::bytes::of(call),
            reply: PhantomData,
        }
    }

    pub fn reply(&self, bytes: &[u8]) -> Option<Reply> {
        crate::bytes::read(bytes)
    }
}

/// Each `fn` becomes a function that makes a [`Request`], and its body an arm of the worker's
/// `answer`. Attributes before the worker's name go to `answer`.
macro_rules! service {
    (
        $(#[$gate:meta])* $worker:literal:
        $($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $reply:ty $body:block)*
    ) => {
        pub const WORKER: &str = $worker;

        $($(#[$doc])* pub fn $name($($argument: &$kind),*) -> $crate::service::Request<$reply> {
            $crate::service::Request::new(WORKER, &(stringify!($name), $($argument),*))
        })*

        /// `None` for bytes that are no request to this worker.
        $(#[$gate])*
        pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
            let (name, arguments): (&str, _) = postcard::take_from_bytes(request).ok()?;
            match name {
                $(stringify!($name) => {
                    let ($($argument,)*): ($($kind,)*) = $crate::bytes::read(arguments)?;
                    let reply: $reply = $body;
                    Some($crate::bytes::of(&reply))
                })*
                _ => None,
            }
        }
    };
}
pub(crate) use service;
