//! What both workers share: a request's bytes in, the reply's bytes out.

use denkpause::stored;
use serde::{Serialize, de::DeserializeOwned};

pub fn serve<Request: DeserializeOwned, Reply: Serialize>(
    request: &[u8],
    answer: fn(Request) -> Reply,
) -> Vec<u8> {
    let Ok((request, _)) = stored::take(request) else {
        unreachable!("the page and its workers come from one build")
    };
    let mut reply = Vec::new();
    stored::append(&mut reply, &answer(request));
    reply
}
