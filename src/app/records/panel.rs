//! One game's panel: a menu of the variants played, and what is known of the chosen one.

use super::table::{GameTable, Line, replay_link};
use super::{csv, text as page};
use crate::about::About;
use crate::text::common;
use crate::text::{Text, live, records as text};
use crate::ui::busy;
use crate::ui::{Button, Choice, Figure, icons, redrawn};
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::sync::Arc;

/// Games that compare with each other. Its functions run again when the language changes.
pub struct Variant {
    pub(super) name: TextProp,
    pub(super) table: GameTable,
    summary: Box<dyn Fn() -> Summary + Send + Sync>,
}

/// How a game's results are shown.
pub struct Layout<Game> {
    pub name: fn(&Game) -> String,
    pub summary: fn(&[Game]) -> Summary,
    pub columns: &'static [Text],
    pub line: fn(&Game) -> Line,
}

impl<Game: Send + Sync + 'static> Layout<Game> {
    /// `groups` are as `history::by_variant` makes them.
    pub fn variants(self, groups: Vec<Vec<Game>>) -> Vec<Variant> {
        let Self {
            name,
            summary,
            columns,
            line,
        } = self;
        let variant = |games: Vec<Game>| {
            let games = Arc::new(games);
            let (named, listed) = (games.clone(), games.clone());
            Variant {
                name: (move || name(&named[0])).into(),
                table: GameTable {
                    columns,
                    len: games.len(),
                    line: Arc::new(move |index| line(&listed[index])),
                },
                summary: Box::new(move || summary(&games)),
            }
        };
        groups.into_iter().map(variant).collect()
    }
}

pub struct Summary {
    pub figures: Vec<(Text, String)>,
    pub charts: Vec<Option<AnyView>>,
    pub lists: Vec<Option<AnyView>>,
}

pub fn panel(game: &About, variants: Vec<Variant>) -> AnyView {
    let &About { name, title, .. } = game;
    let chosen = RwSignal::new(0usize);
    let names: Vec<_> = variants
        .iter()
        .map(|variant| variant.name.clone())
        .collect();
    let menu = match &names[..] {
        [only] => view! { <p class="soft">{live(only.clone())}</p> }.into_any(),
        _ => {
            // Not a `select`, which would cut the long names.
            let on_pick = Callback::new(move |index| chosen.set(index));
            let options = names.clone();
            view! {
                <details class="variants">
                    <summary>{move || names[chosen.get()].get().into_owned()}</summary>
                    <Choice label=text::VARIANT options selected=chosen.into() on_pick />
                </details>
            }
            .into_any()
        }
    };
    let variants = StoredValue::new(variants);
    let save = busy::making_file(common::MAKING_FILE, move || {
        csv::save(name, csv::rows(&variants.read_value()))
    });
    let shown = move || summary((variants.read_value()[chosen.get()].summary)());
    let table = move || {
        variants.read_value()[chosen.get()]
            .table
            .clone()
            .view(title)
    };
    view! {
        <section class=["panel ", name].concat()>
            <div class="records-head"><h2>{title}</h2>{menu}</div>
            {redrawn(shown)}
            <div class="records-head">
                <h3>{page::HISTORY}</h3>
                <Button label=page::SAVE_CSV icon=icons::DOWNLOAD on_press=save />
            </div>
            {redrawn(table)}
        </section>
    }
    .into_any()
}

fn summary(
    Summary {
        figures,
        charts,
        lists,
    }: Summary,
) -> AnyView {
    let figure = |(label, value): (Text, String)| view! { <Figure label value /> }.into_any();
    let blocks: Vec<_> = charts.into_iter().chain(lists).flatten().collect();
    view! {
        <dl class="figures">{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl>
        <div class="records-blocks">{blocks}</div>
    }
    .into_any()
}

/// One line of a list: what it is about, a detail, and perhaps the route of a replay.
pub struct Row(pub String, pub String, pub Option<String>);

/// `None` if there are no rows.
pub fn list(title: Text, rows: Vec<Row>) -> Option<AnyView> {
    let row = |Row(what, detail, link)| {
        let link = link.map(replay_link);
        view! { <li><b>{what}</b>" "<span class="soft">{detail}</span>" "{link}</li> }.into_any()
    };
    let rows: Vec<_> = rows.into_iter().map(row).collect();
    (!rows.is_empty()).then(|| view! { <div><h3>{title}</h3><ol>{rows}</ol></div> }.into_any())
}
