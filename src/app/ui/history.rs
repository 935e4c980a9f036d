//! One game's panel: a menu of the variants played, and what is known of the chosen one.

use crate::text::{Text, live, records as text};
use crate::ui::{Figure, Select, redrawn};
use leptos::prelude::*;
use leptos::text_prop::TextProp;

pub struct Variant {
    pub name: TextProp,
    /// Runs again when the language changes.
    pub summary: Box<dyn Fn() -> Summary + Send + Sync>,
}

pub struct Summary {
    pub figures: Vec<(Text, String)>,
    pub charts: Vec<Option<AnyView>>,
    pub lists: Vec<Option<AnyView>>,
}

/// `game` is the class that gives the accent colour.
pub fn panel(game: &str, title: Text, variants: Vec<Variant>) -> AnyView {
    let chosen = RwSignal::new(0usize);
    let names: Vec<_> = variants
        .iter()
        .map(|variant| variant.name.clone())
        .collect();
    let menu = match &names[..] {
        [only] => view! { <p class="soft">{live(only.clone())}</p> }.into_any(),
        _ => {
            let on_pick = Callback::new(move |index| chosen.set(index));
            view! { <Select label=text::VARIANT options=names selected=chosen.into() on_pick /> }
                .into_any()
        }
    };
    let class = ["panel ", game].concat();
    view! {
        <section class=class>
            <div class="records-head"><h2>{title}</h2>{menu}</div>
            {redrawn(move || summary((variants[chosen.get()].summary)()))}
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

/// One line of a list: what it is about, a detail, and perhaps a link's text and route.
pub struct Row(pub String, pub String, pub Option<(Text, String)>);

/// `None` if there are no rows.
pub fn list(title: Text, rows: Vec<Row>) -> Option<AnyView> {
    let row = |Row(what, detail, link)| {
        let link = link.map(|(label, href)| view! { <a href=href>{label}</a> }.into_any());
        view! { <li><b>{what}</b>" "<span class="soft">{detail}</span>" "{link}</li> }.into_any()
    };
    let rows: Vec<_> = rows.into_iter().map(row).collect();
    (!rows.is_empty()).then(|| view! { <div><h3>{title}</h3><ol>{rows}</ol></div> }.into_any())
}
