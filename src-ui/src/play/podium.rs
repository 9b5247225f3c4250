//! The end of a game or match: a place and an award for everyone.

use leptos::prelude::*;
use protocol::{Award, Feat, Millis, Play, Sticker};
use strum::VariantArray;

use super::victory::{afterwards, confetti, onwards};
use crate::platform::size_of;
use crate::session::Session;
use crate::text::{self, t, word};
use crate::widgets::room::Size;
use crate::widgets::{NameTag, art, id, sticker};

/// The least that a player's step needs.
const STEP: Size = (118.0, 500.0);
/// Lower than this, rows go into two columns if there is room for them.
const ROW: Size = (250.0, 76.0);

/// Steps side by side, or where they would not fit, so many columns of rows.
fn row_columns((width, height): Size, players: usize) -> Option<usize> {
    let has_steps = width >= STEP.0 * players as f64 && height >= STEP.1;
    let has_two = width >= 2.0 * ROW.0 && height * 0.6 < ROW.1 * players as f64;
    (!has_steps).then_some(1 + usize::from(has_two))
}

pub(crate) fn podium(session: Session, play: &Play, headline: String) -> AnyView {
    let (node, players) = (NodeRef::new(), play.podium.len());
    let size = size_of(node);
    let columns = Memo::new(move |_| row_columns(size.get(), players));
    let winner = play.podium.first().and_then(|award| super::colour(play, award.seat));
    let placings = (0..).zip(&play.podium).filter_map(|(rank, &award)| placing(play, rank, award));
    view! {
        <div class="victory podium" data-colour=winner node_ref=node>
            <h2 class="fit">{headline}</h2>
            <ol
                class=move || if columns.get().is_some() { "placings rows" } else { "placings steps" }
                style=("--columns", move || columns.get().unwrap_or(players).to_string())
                style=("--rows", move || players.div_ceil(columns.get().unwrap_or(players)).to_string())
            >
                {placings.collect_view()}
            </ol>
            {earned(play)}
            {afterwards(session, play, onwards(session, play))}
        </div>
        {confetti()}
    }
    .into_any()
}

/// Each new sticker, with the faces of those who have just earned it.
fn earned(play: &Play) -> Option<impl IntoView + use<>> {
    let one = |&one: &Sticker| {
        let earners = play.earned.iter().filter(|&&(_, it)| it == one);
        let faces = Vec::from_iter(earners.filter_map(|&(seat, _)| super::seat_badge(play, seat)));
        (!faces.is_empty())
            .then(|| view! { <li>{sticker(one, word::earn(one))} <span>{faces}</span></li> })
    };
    let stickers = Vec::from_iter(Sticker::VARIANTS.iter().filter_map(one));
    (!stickers.is_empty())
        .then(|| view! { <ul class="new-stickers" aria-label=t!("new-stickers")>{stickers}</ul> })
}

fn placing(play: &Play, rank: i32, award: Award) -> Option<impl IntoView + use<>> {
    let player = play.players.get(award.seat.index())?;
    let detail = match award.feat {
        Feat::FastestRing => word::feat(award.feat, text::seconds(Millis(award.count as i32))),
        _ => word::feat(award.feat, award.count),
    };
    // The winner stands in the middle, and the rest go to either side in turn.
    let from_middle = if rank % 2 == 1 { -rank } else { rank };
    Some(view! {
        <li
            class="placing"
            data-colour=id(player.colour)
            data-feat=id(award.feat)
            style=("--place", award.place.to_string())
            style=("--from-middle", from_middle.to_string())
        >
            <span class="place" role="img" aria-label=t!("place", place = award.place)>
                {if award.place == 1 { art("trophy") } else { award.place.into_any() }}
            </span>
            {super::name_tag(play, award.seat).map(NameTag::draw)}
            <span class="award">
                <span class="medal" data-art="rosette">{art(picture(award.feat))}</span>
                <span class="citation fit"><b>{word::award(award.feat)}</b> <span>{detail}</span></span>
            </span>
        </li>
    })
}

fn picture(feat: Feat) -> &'static str {
    match feat {
        Feat::Comeback => "restock",
        Feat::FastestRing | Feat::QuickestMeal => "stopwatch",
        Feat::MostInspected => "health-inspection",
        Feat::MostRaces => "face-orders-up",
        Feat::OneTileAway => "guest-check",
        Feat::OneCardAway | Feat::CardsDrawn => "card-back",
        Feat::MostMixUps => "chefs-special",
        Feat::MostPlatesDropped => "plate-drop",
        Feat::MostCardsTaken => "ingredient-swap",
        Feat::MostWilds => "special-of-the-day",
        Feat::MostTrades => "face-mix-up",
        Feat::MostFreeMeals => "face-free-meal",
        Feat::MostBreaks => "face-break",
        Feat::MostRingsWrong | Feat::SteadyHand => "bell",
        Feat::MealsServed | Feat::LastHand => "cloche",
        Feat::TilesServed => "tile-back",
        Feat::Rolls => "face-tumble",
        Feat::Company => "chair",
    }
}
