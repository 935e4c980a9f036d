//! Asking the solver what the player is waiting to know.

use super::text::learn::THINKING;
use crate::browser::worker;
use crate::ui::busy;
use denkpause::service::Request;
use serde::de::DeserializeOwned;

/// Like [`worker::ask`], and says so if the answer takes long.
pub async fn think<Reply: DeserializeOwned>(request: Request<Reply>) -> Option<Reply> {
    busy::waiting(THINKING, worker::ask(request)).await
}
