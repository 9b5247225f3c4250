//! A person's sticker book.

use leptos::prelude::*;
use protocol::Sticker;
use strum::VariantArray;

use super::{mine, page};
use crate::session::{Page, Session, voice};
use crate::text::{t, word};
use crate::widgets::{art, id, redraw, sticker};

pub(super) fn book(session: Session) -> AnyView {
    let (profile, say) = (mine::profile(session), voice().announcer());
    let look =
        move || profile.get().map(|it| (it.stickers, it.stickers_to_come)).unwrap_or_default();
    let place = move |one: Sticker, is_earned: bool, is_to_come: bool| {
        let clue = if is_to_come { &["present"] } else { rebus(one) };
        let picture = match is_earned {
            true => sticker(one, t!("sticker")),
            false => {
                view! { <span class="rebus">{clue.iter().map(|it| art(it)).collect_view()}</span> }
                    .into_any()
            }
        };
        let words = move || if is_to_come { t!("sticker-to-come") } else { word::earn(one) };
        view! {
            <li>
                <button class="place-for" class:earned=is_earned data-sticker=id(one) on:click=move |_| say(&words())>
                    {picture} <small>{words()}</small>
                </button>
            </li>
        }
    };
    let places = redraw(look, move |(earned, to_come)| {
        let all = Sticker::VARIANTS.iter();
        all.map(|&one| place(one, earned.contains(one), to_come.contains(one))).collect_view()
    });
    let count = move || t!("nearness", count = look().0.len(), of = Sticker::VARIANTS.len());
    let doors = mine::doors(session, "ladder", t!("shifts"), Page::Shifts);
    let book = view! { <b class="sticker-count">{count}</b> <ul class="sheet book">{places}</ul> };
    page(t!("stickers"), Some(doors), book, None)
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
