//! The Console theme's drawing, and the ASCII art of the start and the end.

use super::Board;
use crate::browser::fresh_seed;
use crate::browser::lifetime::spawn;
use crate::hangman::text;
use crate::text::Text;
use crate::ui::When;
use denkpause::games::hangman::Game;
use denkpause::games::hangman::ascii_art::{Picture, convert};
use denkpause::games::hangman::drawing::typed;
use denkpause::games::random::seeded;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

const ART_COLUMNS: usize = 40;
const START: &str = include_str!("../pictures/start.svg");
const WON: &str = include_str!("../pictures/won.svg");
const LOST: &str = include_str!("../pictures/lost.svg");

pub fn view(board: Board) -> AnyView {
    let drawing =
        move |game: &Game| typed(board.drawing(game), game.settings().lives, game.misses());
    let label = move || board.ask(|game| text::drawing(board.drawing(game), game));
    let is_start = move || board.ask(|game| game.guesses().is_empty());
    view! {
        <div class="ascii">
            <When test=is_start>{art(START, text::START_ART)}</When>
            <When test=move || !is_start()>
                <pre translate="no" role="img" aria-label=label>{move || board.ask(drawing)}</pre>
            </When>
        </div>
    }
    .into_any()
}

pub fn end_art(won: bool) -> AnyView {
    match won {
        true => art(WON, text::WON_ART),
        false => art(LOST, text::LOST_ART),
    }
}

fn art(svg: &'static str, alternative: Text) -> AnyView {
    let lines = RwSignal::new(String::new());
    spawn(async move { lines.set(converted(svg).await.unwrap_or_default()) });
    view! { <pre class="art" translate="no" role="img" aria-label=alternative>{move || lines.get()}</pre> }
        .into_any()
}

async fn converted(svg: &str) -> Option<String> {
    let image = HtmlImageElement::new().ok()?;
    let encoded = String::from(js_sys::encode_uri_component(svg));
    image.set_src(&["data:image/svg+xml,", &encoded].concat());
    JsFuture::from(image.decode()).await.ok()?;
    let (width, height) = (image.natural_width(), image.natural_height());
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element(&image, 0.0, 0.0)
        .ok()?;
    let pixels = context
        .get_image_data(0.0, 0.0, width.into(), height.into())
        .ok()?;
    let picture = Picture {
        width: width as usize,
        rgba: &pixels.data(),
    };
    Some(convert(&picture, ART_COLUMNS, &mut seeded(fresh_seed())))
}
