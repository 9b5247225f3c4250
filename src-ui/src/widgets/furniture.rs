//! A diner's things. Their drawings are files of their own, fetched when they are first shown.

use leptos::prelude::*;
use protocol::{Decor, Kind, Spot, Thing};

use super::{id, sticker};

pub(crate) fn address(thing: Thing, is_tapped: bool) -> String {
    let has_trick = matches!(thing.kind(), Kind::Hanging | Kind::Standing);
    format!("things/{}{}.svg", id(thing), if is_tapped && has_trick { "-tapped" } else { "" })
}

pub(crate) fn thing(thing: Thing) -> AnyView {
    view! { <img class="thing" class:swatch=!thing.is_movable() draggable="false" alt="" src=address(thing, false) /> }
        .into_any()
}

pub(crate) fn size(thing: Thing) -> &'static str {
    match thing.kind() {
        Kind::Hat => "small",
        _ if thing >= Thing::FIRST_PRIZE => "grand",
        _ => "usual",
    }
}

/// For `--scale`: the fuller a room is, the smaller its things are.
pub(crate) fn scale(decor: &Decor) -> String {
    const ROOMY: f64 = 24.0;
    (ROOMY / decor.things.len() as f64).sqrt().clamp(0.55, 1.0).to_string()
}

/// It lies on a head whose box is its parent.
pub(crate) fn hat(hat: Thing) -> AnyView {
    view! { <img class="hat" draggable="false" alt="" src=address(hat, false) /> }.into_any()
}

/// Gives an element the `--wallpaper` and the `--flooring` that the style sheet paints.
pub(crate) fn papered(
    element: AnyView,
    surfaces: impl Fn() -> [Option<Thing>; 2] + Send + Sync + 'static,
) -> AnyView {
    use leptos::tachys::html::style::style;
    let surfaces = Memo::new(move |_| surfaces());
    let picture = move |which: usize| {
        move || surfaces.get()[which].map(|it| format!("url({})", address(it, false)))
    };
    element
        .add_any_attr(style(("--wallpaper", picture(0))))
        .add_any_attr(style(("--flooring", picture(1))))
        .into_any()
}

/// All that is on show, only to be looked at.
pub(crate) fn furnishings(decor: &Decor) -> AnyView {
    let at = |Spot(x, y), size, picture| {
        view! { <span class="furnishing" data-size=size style=("--x", x.to_string()) style=("--y", y.to_string())>{picture}</span> }
    };
    let things = decor.things.iter().map(|&(it, spot)| at(spot, size(it), thing(it)));
    let stickers =
        decor.stickers.iter().map(|&(it, spot)| at(spot, "small", sticker(it, String::new())));
    view! { <div class="furnishings" style=("--scale", scale(decor)) aria-hidden="true">{things.chain(stickers).collect_view()}</div> }
        .into_any()
}
