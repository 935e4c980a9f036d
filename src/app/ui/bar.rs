//! The one bar at the top of every page.

use super::menu::menu;
use super::{Icon, icons};
use crate::text::{Text, common};
use leptos::prelude::*;

/// Where the bar's arrow leads, and what that is called.
#[derive(Clone, Copy)]
pub struct Back<Route = &'static str>(pub Text, pub Route);

impl From<Back> for Back<String> {
    fn from(Back(label, route): Back) -> Self {
        Self(label, route.into())
    }
}

pub const TO_START_PAGE: Back = Back(common::START_PAGE, "#/");

/// `tools` stand before the menu.
pub fn bar(back: Option<Back<String>>, heading: AnyView, tools: AnyView) -> AnyView {
    let (menu_button, menu) = menu();
    view! {
        <header class="bar">
            {back.map(|Back(label, route)| link_tool(label, icons::BACK, route))}
            {heading}
            <div class="tools">{tools}{menu_button}</div>
        </header>
        {menu}
    }
    .into_any()
}

/// A link that shows only its icon.
pub fn link_tool(label: Text, icon: &'static str, href: String) -> AnyView {
    view! { <a class="tool" href=href aria-label=label title=label><Icon path=icon /></a> }
        .into_any()
}
