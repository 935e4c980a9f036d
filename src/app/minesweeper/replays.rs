//! Reviews have a route, so that Back and a reload work in them.

use super::learn::{TO_GAME, review};
use super::text::formats as text;
use super::{ABOUT, LEARN_ROUTE, ROUTE, exchange};
use crate::browser::files::on_drop;
use crate::browser::lifetime::detach;
use crate::browser::{navigate, route as current_route, timestamp, worker};
use crate::saving::{change, look, read};
use crate::text::common;
use crate::ui::bar::Back;
use crate::ui::notices::alert;
use crate::ui::{LinkButton, Page, awaited, fetched};
use denkpause::bytes;
use denkpause::games::minesweeper::review::{Playback, Verdict, count};
use denkpause::games::minesweeper::{Record, Recording, service};
use denkpause::lifecycle::learning::{self, LARGEST_REVIEWED_AREA};
use denkpause::lifecycle::results;
use denkpause::store::keys::{self, Key};
use denkpause::store::values::Ranked;
use leptos::prelude::*;

/// Ends the route of a review that answers "Could I have known?" at once.
const WHY: &str = "/why";

/// The last game that was reviewed from its page or from a file: its ID, the route that it was
/// opened from, and then its `Recording`. Such a game may have no place among the stored replays.
fn last_reviewed() -> Key<Ranked> {
    keys::notes(ABOUT.name, "reviewed").key(0)
}

pub fn route(id: u64) -> String {
    [ROUTE, "/replay/", &keys::hex(id)].concat()
}

pub async fn open(recording: Recording, explains_loss: bool) {
    // The new entry has to outrank the stored one.
    let _ = read(&[last_reviewed().range()]).await;
    let game = bytes::of(&recording);
    let id = bytes::fingerprint(&game);
    let from = Some(current_route()).filter(|from| !from.contains("/replay/"));
    let reviewed = [bytes::of(&(id, from.unwrap_or(ROUTE.into()))), game].concat();
    change(|store| store.replace(&last_reviewed(), reviewed, timestamp()));
    navigate(&(route(id) + if explains_loss { WHY } else { "" }));
}

/// `rest` is `replay/` and an ID.
pub fn page(rest: String) -> AnyView {
    let id = rest
        .split('/')
        .nth(1)
        .and_then(keys::parse_hex)
        .unwrap_or(0);
    let explains_loss = rest.ends_with(WHY);
    on_drop(exchange::file_opener());
    awaited(move || async move {
        let mut found = find(id);
        if found.is_none() {
            let stored = keys::replays(ABOUT.name).key(id);
            let ranges = [stored.range(), last_reviewed().range()];
            read(&ranges).await.or(Err(common::CANNOT_READ))?;
            found = find(id);
        }
        Ok(move || match found {
            Some((from, playback)) => review::page(playback, explains_loss, back_to(from)),
            None => gone(),
        })
    })
}

/// The route to go back to, and the game.
fn find(id: u64) -> Option<(String, Playback)> {
    if let Some(stored) = look(|store| learning::replay(store, id)) {
        return Some((ROUTE.into(), Playback::new(stored)?));
    }
    let last = look(|store| store.get(&last_reviewed()))?;
    let ((known, from), game): ((u64, String), _) = bytes::take(&last.bytes)?;
    let game = Some(game).filter(|_| known == id)?;
    Some((from, Playback::new(bytes::read(game)?)?))
}

fn back_to(route: String) -> Back<String> {
    match route.starts_with(LEARN_ROUTE) {
        true => Back(common::LEARN, route),
        false => Back(TO_GAME.0, route),
    }
}

fn gone() -> AnyView {
    alert(text::NO_REPLAY);
    view! {
        <Page name="minesweeper" title=ABOUT.title>
            <div class="actions"><LinkButton label=TO_GAME.0 href=ROUTE primary=true /></div>
        </Page>
    }
    .into_any()
}

/// For a game whose result has just been stored. That is safe even if the page closes before the
/// worker answers.
pub fn count_needless_guesses(id: u64, recording: Recording) {
    detach(async move {
        let count = fetched!(
            minesweeper_extras,
            ask_and_amend,
            fn(u64, Recording) -> Option<()>
        );
        count.await.and_then(|count| count(id, recording));
    });
}

fn ask_and_amend(id: u64, recording: Recording) -> Option<()> {
    let outcome = look(|store| results::outcome(store, ABOUT.name, id))?;
    let mut record: Record = bytes::read(&outcome.summary.record)?;
    if record.needless_guesses.is_none() && record.spec.grid().area() <= LARGEST_REVIEWED_AREA {
        detach(async move {
            if let Some(verdicts) = worker::try_ask(service::verdicts(&recording)).await {
                record.needless_guesses = Some(count(&verdicts, Verdict::NeedlessGuess));
                change(|store| results::amend(store, ABOUT.name, id, outcome, bytes::of(&record)));
            }
        });
    }
    Some(())
}
