//! Where a skit or the finish line goes: as large as it can be, but over nothing that is to be tapped.

use protocol::orders_up::Stage;

use super::middle::Panel;
use super::situation::Situation;
use super::targets::Target;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Spot {
    ServingArea,
    DieAndStacks,
    Die,
    /// In place of the news.
    Strips,
}

/// There is none while the die is to be watched.
pub(super) fn spot(now: &Situation, panel: Panel) -> Option<Spot> {
    let may_draw = now
        .picker
        .paths
        .iter()
        .any(|(path, _)| matches!(path[..], [Target::Stack(_) | Target::Lapse]));
    match (now.board.view.stage, panel) {
        (Stage::Bell | Stage::Place(_), _) => None,
        (_, Panel::CloseUp(_)) => Some(Spot::Strips),
        (Stage::Roll, _) => Some(Spot::ServingArea),
        _ if may_draw || now.is_searching => Some(Spot::Die),
        _ => Some(Spot::DieAndStacks),
    }
}
