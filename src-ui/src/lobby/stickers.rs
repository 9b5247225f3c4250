//! A person's sticker book.

use leptos::prelude::*;
use protocol::{Lobby, Sticker};
use strum::VariantArray;

use super::chooser::chooser;
use super::page;
use crate::session::voice;
use crate::text::{t, word};
use crate::widgets::{art, id, redraw, sticker};

pub(super) fn book(lobby: Memo<Lobby>) -> AnyView {
    let (chosen, faces) = chooser(lobby);
    let earned = move || chosen.read().as_ref().map(|it| it.stickers).unwrap_or_default();
    let say = voice().speaker();
    let place = move |one: Sticker, is_earned: bool| {
        let picture = match is_earned {
            true => sticker(one, t!("sticker")),
            false => view! { <span class="rebus">{rebus(one).iter().map(|it| art(it)).collect_view()}</span> }.into_any(),
        };
        view! {
            <li>
                <button class="place-for" class:earned=is_earned data-sticker=id(one) on:click=move |_| say(&word::earn(one))>
                    {picture} <small>{word::earn(one)}</small>
                </button>
            </li>
        }
    };
    let places = redraw(earned, move |earned| {
        Sticker::VARIANTS.iter().map(|&one| place(one, earned.contains(one))).collect_view()
    });
    let count = move || t!("nearness", count = earned().len(), of = Sticker::VARIANTS.len());
    let count = view! { <b class="sticker-count">{count}</b> }.into_any();
    page(t!("stickers"), Some(count), view! { {faces} <ul class="sheet book">{places}</ul> }, None)
}

/// How to earn it, in pictures that the games have taught.
fn rebus(sticker: Sticker) -> &'static [&'static str] {
    use Sticker::*;
    match sticker {
        FirstCheck => &["game-orders-up", "tick"],
        CheckPlease => &["game-orders-up", "trophy"],
        FirstRing => &["bell", "hand"],
        HatTrick => &["bell", "bell", "bell"],
        Lightning => &["bell", "stopwatch"],
        PhotoFinish => &["bell", "camera"],
        SteadyHand => &["bell", "tick", "trophy"],
        Oops => &["bell", "strike"],
        Wild => &["special-of-the-day", "guest-check"],
        Swap => &["face-tumble", "face-mix-up"],
        Nap => &["face-tumble", "face-break"],
        FreeLunch => &["face-tumble", "face-free-meal"],
        Comeback => &["guest-check", "head-start", "trophy"],
        FirstHand => &["game-first-served", "tick"],
        Cheeseburger => &["cheeseburger", "trophy"],
        Taco => &["taco", "trophy"],
        Pizza => &["pizza", "trophy"],
        ChickenSalad => &["chicken-salad", "trophy"],
        StirFry => &["stir-fry", "trophy"],
        FullMenu => &["cheeseburger", "taco", "pizza", "chicken-salad", "stir-fry", "trophy"],
        Substitute => &["substitute", "trophy"],
        QuickMeal => &["card-back", "stopwatch", "trophy"],
        Inspector => &["card-back", "health-inspection"],
        Butterfingers => &["card-back", "plate-drop"],
        Mixer => &["ingredient-swap", "chefs-special", "menu-swap"],
        TenGames => &["tick"; 10],
        FullTable => &["portrait-pigtails", "portrait-cap", "portrait-granny", "portrait-beard"],
        BeatTheChef => &["cast-bruna-glum", "trophy"],
        FirstShift => &["ladder", "tick"],
        EveryShift => &["ladder", "trophy"],
    }
}
