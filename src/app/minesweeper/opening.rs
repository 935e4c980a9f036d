//! Opening a file that the player picked or dropped.

use super::text::formats as text;
use super::{ROUTE, replays};
use crate::browser::{files, navigate, worker};
use crate::ui::busy;
use crate::ui::notices::alert;
use denkpause::games::minesweeper::formats::{
    self, BinaryFormat, FormatError, MAX_FILE_BYTES, Read, Source,
};
use denkpause::games::minesweeper::service;
use futures::future::{Either, LocalBoxFuture, select};
use gloo_timers::future::TimeoutFuture;
use std::pin::pin;
use web_sys::File;

/// A damaged file can keep the replay reader busy for ever, so it is stopped after this long.
const PATIENCE_MS: u32 = 15_000;

pub fn open(file: File) -> LocalBoxFuture<'static, Option<()>> {
    Box::pin(busy::waiting(text::OPENING, async move {
        let name = file.name();
        match read(&file).await? {
            Ok(Read::Board(id)) => {
                let id = worker::ask(service::mask(&id)).await?;
                navigate(&[ROUTE, "/", &id].concat());
            }
            Ok(Read::Replay(recording)) => replays::open(recording, false).await,
            Err(error) => alert(move || text::bad_file(&name, error)),
        }
        Some(())
    }))
}

/// `None` after a failure that has been told.
async fn read(file: &File) -> Option<Result<Read, FormatError>> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Some(Err(FormatError::TooLarge));
    }
    // Most of these formats have no signature, so the file's name decides.
    let name = file.name().to_ascii_lowercase();
    if let Some(format) = BinaryFormat::of_file(&name) {
        return read_binary(format, or_tell(file, files::read(file).await)?).await;
    }
    let source = match name.ends_with(".mbf") || name.ends_with(".abf") {
        true => files::read(file).await.map(Source::Mbf),
        false => files::read_text(file).await.map(Source::Rawvf),
    };
    worker::ask(service::read(&or_tell(file, source)?)).await
}

fn or_tell<T>(file: &File, content: Option<T>) -> Option<T> {
    if content.is_none() {
        let name = file.name();
        alert(move || text::unreadable(&name));
    }
    content
}

async fn read_binary(format: BinaryFormat, bytes: Vec<u8>) -> Option<Result<Read, FormatError>> {
    worker::ask(formats::service::is_ready()).await?;
    let reading = pin!(worker::ask(formats::service::read(&format, &bytes)));
    let reply = match select(reading, TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((reply, _)) => reply,
        Either::Right(_) => {
            worker::restart(formats::service::WORKER);
            None
        }
    };
    let reply = reply.unwrap_or(Err(FormatError::ReaderFailed(format)));
    Some(reply.map(Read::Replay))
}
