//! The end of a game or match: the winner with what they served, and a place and an award for
//! everyone.

use leptos::prelude::*;
use protocol::{Award, Feat, Millis, Play, Profile, Seat, Sticker};

use super::backdrop::surfaces;
use super::games::story;
use super::victory::{afterwards, confetti, onwards};
use super::{colour, name_tag};
use crate::platform::timer::Timer;
use crate::session::{Dialog, Session};
use crate::text::{self, t, word};
use crate::widgets::furniture::{furnishings, papered};
use crate::widgets::{Mood, NameTag, art, badge, id, portrait, redraw, sticker};

/// How long each new sticker is held up.
const STICKER_MS: f64 = 2600.0;

pub(crate) fn podium(session: Session, play: &Play, headline: String) -> AnyView {
    if play.own_seat.is_none() {
        Effect::new(move || session.is_at_podium.set(true));
        on_cleanup(move || session.is_at_podium.set(false));
    }
    let shown = RwSignal::new(0);
    let (winners, others) = play.podium.split_at(play.podium.partition_point(|it| it.place == 1));
    let list = |class: &'static str, awards: &[Award]| {
        let placings = awards.iter().filter_map(|&award| placing(play, award, shown));
        view! { <ol class=class style=("--count", awards.len().to_string())>{placings.collect_view()}</ol> }
    };
    let stage = view! { <div class="on-stage" class:room=play.decor.is_some()>{play.decor.as_ref().map(furnishings)} {list("winners", winners)}</div> };
    let surfaces = surfaces(play);
    view! {
        <div class="victory podium" data-colour=winners.first().and_then(|it| colour(play, it.seat))>
            <h2 class="fit">{headline}</h2>
            <div class="placings" data-crowded={others.len() > 3} data-tied={others.iter().all(|it| it.place == others[0].place)}>
                {papered(stage.into_any(), move || surfaces)}
                {(!others.is_empty()).then(|| list("runners-up", others))}
            </div>
            <div class="rewards">{presentation(session, play, shown)} {presents(session, play)}</div>
            {afterwards(session, play, onwards(session, play))}
        </div>
        {confetti()}
    }
    .into_any()
}

/// Holds up each new sticker in turn. `shown` counts those before it, and a tap brings the next.
fn presentation(session: Session, play: &Play, shown: RwSignal<usize>) -> Option<AnyView> {
    let count = Some(play.earned.len()).filter(|&count| count > 0)?;
    let timer = Timer::new();
    Effect::new(move || match shown.get() + 1 < count && !session.is_paused() {
        true => timer.start(STICKER_MS, move || *shown.write() += 1),
        false => timer.stop(),
    });
    let play = play.clone();
    let draw = move |index: usize| {
        let (seat, earned) = play.earned[index];
        let NameTag(player, _) = name_tag(&play, seat)?;
        Some(view! {
            {sticker(earned, String::new())}
            <span class="fit"><b>{t!("sticker-for", name = player.name)}</b> " " <span>{word::earn(earned)}</span></span>
            {art(&portrait(player.role, Some(Mood::Glad)))}
        })
    };
    let button = view! {
        <button class="new-sticker" aria-live="polite" data-repeats="" on:click=move |_| *shown.write() += 1>
            {redraw(move || shown.get() % count, draw)}
        </button>
    };
    Some(button.into_any())
}

/// A way into each person's diner, which is wrapped up while they have a thing to choose.
fn presents(session: Session, play: &Play) -> AnyView {
    let one = |profile: &Profile| {
        let (id, player) = (profile.id, profile.player());
        let is_wrapped = move || session.profile(id).is_some_and(|it| it.diner.presents > 0);
        redraw(is_wrapped, move |is_wrapped| {
            let (name, open) = (player.name.clone(), Dialog::Diner(player.clone()));
            let label = if is_wrapped {
                t!("present-for", name = name)
            } else {
                t!("diner-of", name = name)
            };
            view! {
                <button class="present" class:wrapped=is_wrapped aria-label=label on:click=move |_| session.open(open.clone())>
                    {art(if is_wrapped { "present" } else { "my-diner" })} {badge(&player)}
                </button>
            }
        })
    };
    view! { <div class="presents">{play.profiles.iter().map(one).collect_view()}</div> }.into_any()
}

/// Those of `seat` that have been held up so far.
fn stickers_of(play: &Play, seat: Seat, shown: RwSignal<usize>) -> impl IntoView + use<> {
    let one = |(index, &(owner, earned)): (usize, &(Seat, Sticker))| {
        (owner == seat)
            .then_some(move || (index <= shown.get()).then(|| sticker(earned, word::earn(earned))))
    };
    view! { <span class="new-stickers">{play.earned.iter().enumerate().filter_map(one).collect_view()}</span> }
}

fn placing(play: &Play, award: Award, shown: RwSignal<usize>) -> Option<AnyView> {
    let (player, has_won) = (play.players.get(award.seat.index())?, award.place == 1);
    let detail = match award.feat {
        Feat::FastestRing => word::feat(award.feat, text::stopwatch(Millis(award.count as i32))),
        _ => word::feat(award.feat, award.count),
    };
    let prize = has_won.then(|| {
        let dishes = story(play).prize(award.seat);
        view! { <span class="prize">{dishes.into_iter().map(art).collect_view()}</span> }
    });
    let placing = view! {
        <li class="placing" data-colour=id(player.colour) data-feat=id(award.feat)>
            <span class="place" role="img" aria-label=t!("place", place = award.place)>
                {if has_won { art("trophy") } else { award.place.into_any() }}
            </span>
            <i class="head" data-art=portrait(player.role, has_won.then_some(Mood::Glad)) />
            {prize}
            <bdi class="name fit">{player.name.clone()}</bdi>
            <span class="award">
                <span class="medal" data-art="rosette">{art(picture(award.feat))}</span>
                <span class="citation fit"><b>{word::award(award.feat)}</b> <span>{detail}</span></span>
            </span>
            {stickers_of(play, award.seat, shown)}
        </li>
    };
    Some(placing.into_any())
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
