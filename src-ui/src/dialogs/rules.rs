//! The illustrated rules.

use leptos::prelude::*;
use protocol::first_served::{Card, Recipe};
use protocol::kitchen::Food;
use protocol::orders_up::{Course, Face, Tile};
use protocol::{Board, GameKind, Scene};
use strum::VariantArray;

use crate::session::voice;
use crate::text::{self, foods, t, word};
use crate::widgets::{art, art_name, icon_button};

/// With the foods of the game on the table, or else of the kitchen that is open.
pub(super) fn of(game: GameKind, scene: &Scene) -> AnyView {
    let plan = scene.lobby.as_ref().map(|lobby| &lobby.kitchen.plan);
    match (game, scene.play.as_ref().map(|play| &play.board)) {
        (GameKind::OrdersUp, Some(Board::OrdersUp(board))) => orders_up(&board.dishes),
        (GameKind::OrdersUp, _) => orders_up(plan.map_or(&[], |plan| &plan.tiles.dishes)),
        (GameKind::FirstServed, Some(_)) => first_served(scene),
        (GameKind::FirstServed, None) => {
            let meals = plan.into_iter().flat_map(|plan| plan.deck.meals);
            with_recipes(
                meals
                    .map(|it| recipe(it.meal, &Vec::from_iter(it.recipe.into_iter().map(Card::of))))
                    .collect(),
            )
        }
    }
}

fn orders_up(dishes: &[(Food, Course)]) -> AnyView {
    pages(vec![
        section(
            "guest-check",
            [t!("rules-checks-title"), t!("rules-checks"), t!("rules-checks-ours")],
            Vec::new(),
        ),
        section(
            "face-tumble",
            [t!("rules-turn-title"), t!("rules-turn"), t!("rules-turn-ours")],
            Face::VARIANTS.iter().map(|&one| face(one)).collect(),
        ),
        section(
            "tile-back",
            [t!("rules-take-title"), t!("rules-take"), t!("rules-take-ours")],
            Vec::new(),
        ),
        section(
            "bell",
            [t!("rules-bell-title"), t!("rules-bell"), t!("rules-bell-ours")],
            Vec::new(),
        ),
        section(
            "special-of-the-day",
            [t!("rules-wilds-title"), t!("rules-wilds"), t!("rules-wilds-ours")],
            Tile::WILDS.iter().map(|&tile| wild(tile, dishes)).collect(),
        ),
        section(
            "trophy",
            [
                t!("rules-check-please-title"),
                t!("rules-check-please"),
                t!("rules-check-please-ours"),
            ],
            Vec::new(),
        ),
        helper(GameKind::OrdersUp),
    ])
}

fn helper(game: GameKind) -> AnyView {
    section("little-helper", [t!("helper"), t!("rules-helper"), word::helper(game)], Vec::new())
}

pub(super) fn first_served(scene: &Scene) -> AnyView {
    let recipes = match scene.play.as_ref().map(|play| &play.board) {
        Some(Board::FirstServed(board)) => &board.view.recipes[..],
        _ => &[],
    };
    with_recipes(recipes.iter().map(|Recipe { meal, cards }| recipe(*meal, cards)).collect())
}

fn with_recipes(recipes: Vec<AnyView>) -> AnyView {
    pages(vec![
        section(
            "pizza",
            [t!("rules-meals-title"), t!("rules-meals"), t!("rules-meals-ours")],
            recipes,
        ),
        section(
            "card-back",
            [t!("rules-deal-title"), t!("rules-deal"), t!("rules-deal-ours")],
            Vec::new(),
        ),
        section(
            "cloche",
            [t!("rules-draw-title"), t!("rules-draw"), t!("rules-draw-ours")],
            Vec::new(),
        ),
        section(
            "plate-drop",
            [t!("rules-mix-ups-title"), t!("rules-mix-ups"), t!("rules-mix-ups-ours")],
            Card::SPECIALS.iter().filter_map(|&card| special(card)).collect(),
        ),
        section(
            "trophy",
            [t!("rules-order-up-title"), t!("rules-order-up"), t!("rules-order-up-ours")],
            Vec::new(),
        ),
        helper(GameKind::FirstServed),
    ])
}

fn pages(sections: Vec<AnyView>) -> AnyView {
    view! { <div class="rules">{sections} <p><small>{t!("ours-explained")}</small></p></div> }
        .into_any()
}

/// A button that reads `words` aloud. It is there where there is a voice.
fn read_out(title: &str, words: &str) -> AnyView {
    let voice = voice();
    let (say, words) = (voice.speaker(), format!("{title}. {words}"));
    let (label, read) = (t!("read-this", title = title), move || say(&words));
    let button = move || icon_button("icon-speak", label.clone(), true, read.clone());
    (move || (voice.exists.get() == Some(true)).then(&button)).into_any()
}

fn section(picture: &str, [title, text, ruling]: [String; 3], pieces: Vec<AnyView>) -> AnyView {
    let read = read_out(&title, &text);
    view! {
        <section>
            <h3>{art(picture)} <span>{title}</span> {read}</h3>
            <p>{text}</p>
            {(!pieces.is_empty()).then(|| view! { <ul>{pieces}</ul> })}
            {ours(ruling)}
        </section>
    }
    .into_any()
}

fn ours(ruling: String) -> impl IntoView {
    let read = read_out(&t!("ours"), &ruling);
    view! { <details class="ours"><summary><b>{t!("ours")}</b></summary> <p><span>{ruling}</span> {read}</p></details> }
}

fn piece(picture: &str, name: String, words: &str, about: impl IntoView + 'static) -> AnyView {
    let read = read_out(&name, words);
    view! { <li>{art(picture)} <div><b>{name}</b> {about}</div> {read}</li> }.into_any()
}

fn pictures(pictures: impl Iterator<Item = (&'static str, String)>) -> AnyView {
    let pictures = pictures.map(|(picture, name)| view! { <span>{art(picture)} {name}</span> });
    view! { <p class="pictures">{pictures.collect_view()}</p> }.into_any()
}

fn face(face: Face) -> AnyView {
    piece(
        &art_name("face-", face),
        word::face(face),
        &word::rule_face(face),
        view! { <p>{word::rule_face(face)}</p> },
    )
}

fn wild(tile: Tile, dishes: &[(Food, Course)]) -> AnyView {
    let fits = |(_, course): &&(Food, Course)| {
        tile == Tile::SPECIAL_OF_THE_DAY || course.wild() == Some(tile)
    };
    let dishes =
        pictures(dishes.iter().filter(fits).map(|&(dish, _)| (dish.into(), foods::food(dish))));
    piece(tile.into(), foods::tile(tile), &word::help_tile(tile), dishes)
}

fn recipe(meal: Food, cards: &[Card]) -> AnyView {
    piece(
        meal.into(),
        foods::food(meal),
        &text::list(cards.iter().copied().map(foods::card).collect()),
        pictures(cards.iter().map(|&card| (card.into(), foods::card(card)))),
    )
}

fn special(card: Card) -> Option<AnyView> {
    let about = || view! { <p>{word::help_card(card)}</p> {ours(word::ruling(card))} };
    card.is_mix_up().then(|| piece(card.into(), foods::card(card), &word::help_card(card), about()))
}
