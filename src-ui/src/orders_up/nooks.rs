//! Seen from above there is no wall, so the diner's things stand wherever the table has room.

use leptos::prelude::*;
use protocol::Play;

use super::layout::Layout;
use super::place::Place;
use super::placed;
use crate::widgets::furniture::thing;
use crate::widgets::redraw;

const SIZE: f64 = 54.0;
const STEP: usize = 6;

/// Along the rim, clear of all that is played with. Each faces its side of the table.
fn free_places(layout: &Layout) -> Vec<Place> {
    let (width, height, edge) = (layout.width, layout.height, SIZE / 2.0);
    let along =
        |length: f64| (0..(length - SIZE) as usize).step_by(STEP).map(move |it| edge + it as f64);
    let turn = |degrees| if layout.upright { 0 } else { degrees };
    let at = |x, y, degrees| Place { x, y, width: SIZE, height: SIZE, degrees: turn(degrees) };
    let sides = along(width).flat_map(|x| [at(x, edge, 180), at(x, height - edge, 0)]);
    let ends = along(height).flat_map(|y| [at(edge, y, 90), at(width - edge, y, 270)]);
    let used = layout.seats.iter().chain(&layout.strips).map(|&(_, place)| place);
    let mut taken = Vec::from_iter(used.chain([layout.counter]));
    let in_play = taken.len();
    for place in sides.chain(ends) {
        if !taken.iter().any(|&other| place.overlaps(other)) {
            taken.push(place);
        }
    }
    taken.split_off(in_play)
}

pub(super) fn nooks(play: Memo<Play>, layout: Memo<Layout>) -> AnyView {
    let places = Memo::new(move |_| {
        layout.with(|it| it.wall.map_or_else(|| free_places(it), |_| Vec::new()))
    });
    let look = move || {
        let play = play.read();
        let latest = play.decor.iter().flat_map(|it| it.things.iter().rev()).map(|&(it, _)| it);
        Vec::from_iter(latest.zip(places.get()))
    };
    redraw(look, |things| {
        things
            .into_iter()
            .map(|(it, place)| placed("nook", move || place, thing(it)))
            .collect_view()
    })
}
