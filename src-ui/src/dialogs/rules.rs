//! The illustrated rules.

use leptos::prelude::*;
use protocol::GameKind;
use protocol::first_served::{Card, Meal};
use protocol::orders_up::{Face, Tile};
use strum::VariantArray;

use crate::text::{t, word};
use crate::widgets::{art, art_name};

pub(super) fn rules(game: GameKind) -> AnyView {
    let sections = match game {
        GameKind::OrdersUp => vec![
            section("guest-check", "checks", Vec::new()),
            section("face-tumble", "turn", Face::VARIANTS.iter().map(|&one| face(one)).collect()),
            section("tile-back", "take", Vec::new()),
            section("bell", "bell", Vec::new()),
            section(
                "special-of-the-day",
                "wilds",
                Tile::VARIANTS.iter().filter_map(|&tile| wild(tile)).collect(),
            ),
            section("trophy", "check-please", Vec::new()),
        ],
        GameKind::FirstServed => vec![
            section("pizza", "meals", Meal::all().iter().map(recipe).collect()),
            section("card-back", "deal", Vec::new()),
            section("cloche", "draw", Vec::new()),
            section(
                "plate-drop",
                "mix-ups",
                Card::VARIANTS.iter().filter_map(|&card| special(card)).collect(),
            ),
            section("trophy", "order-up", Vec::new()),
        ],
    };
    view! { <div class="rules">{sections} <p><small>{t!("ours-explained")}</small></p></div> }
        .into_any()
}

fn section(picture: &str, id: &str, pieces: Vec<AnyView>) -> AnyView {
    view! {
        <section>
            <h3>{art(picture)} {t!(format!("rules-{id}-title"))}</h3>
            <p>{t!(format!("rules-{id}"))}</p>
            {(!pieces.is_empty()).then(|| view! { <ul>{pieces}</ul> })}
            {ours(t!(format!("rules-{id}-ours")))}
        </section>
    }
    .into_any()
}

fn ours(ruling: String) -> impl IntoView {
    view! { <details class="ours"><summary><b>{t!("ours")}</b></summary> <p>{ruling}</p></details> }
}

fn piece(picture: &str, name: String, about: impl IntoView + 'static) -> AnyView {
    view! { <li>{art(picture)} <div><b>{name}</b> {about}</div></li> }.into_any()
}

fn pictures(pictures: impl Iterator<Item = (&'static str, String)>) -> impl IntoView {
    let pictures = pictures.map(|(picture, name)| view! { <span>{art(picture)} {name}</span> });
    view! { <p class="pictures">{pictures.collect_view()}</p> }
}

fn face(face: Face) -> AnyView {
    piece(&art_name("face-", face), word("face", face), view! { <p>{word("rule-face", face)}</p> })
}

fn wild(tile: Tile) -> Option<AnyView> {
    let dishes = Tile::VARIANTS.iter().filter(move |&&dish| tile.fits(dish));
    let dishes = pictures(dishes.map(|&dish| (dish.into(), word("tile", dish))));
    tile.is_wild().then(|| piece(tile.into(), word("tile", tile), dishes))
}

fn recipe(meal: Meal) -> AnyView {
    piece(
        meal.into(),
        word("meal", meal),
        pictures(meal.recipe().into_iter().map(|card| (card.into(), word("card", card)))),
    )
}

fn special(card: Card) -> Option<AnyView> {
    let about = || view! { <p>{word("help-card", card)}</p> {ours(word("ruling", card))} };
    card.is_mix_up().then(|| piece(card.into(), word("card", card), about()))
}
