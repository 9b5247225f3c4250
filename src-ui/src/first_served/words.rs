//! What the table says.

use protocol::first_served::{Card, Stage};
use protocol::{FirstServedBoard, Handover, Play, Seat};

use super::situation::Situation;
use super::targets::{Target, Verb};
use crate::play::{name, names, people};
use crate::text::t;

/// Whose move it is, and what to do.
pub(super) fn prompt(now: &Situation) -> String {
    let Situation { play, board, picker, .. } = now;
    if let Some(at) = play.replay {
        let whose = now.hand.map(|hand| t!("hand-of", name = name(play, hand.seat)));
        let position = t!("replay-position", frame = at.frame, last = at.last);
        return Vec::from_iter([position].into_iter().chain(whose)).join(" · ");
    }
    let is_reader = play.own_seat == Some(now.active());
    let (view, who) = (&board.view, name(play, now.active()));
    match (view.stage, picker.picked.as_slice()) {
        (Stage::RoundOver(_), _) if is_reader => t!("you-win-round", round = view.round),
        (Stage::MatchOver(_), _) if is_reader => t!("you-win-match"),
        (Stage::RoundOver(_), _) => t!("prompt-round-over", name = who, round = view.round),
        (Stage::MatchOver(_), _) => t!("prompt-match-over", name = who),
        (_, [Target::Button(Verb::Call), ..]) => match picker.next().next() {
            Some(Target::Seat(_)) => t!("prompt-name-caller"),
            _ => t!("prompt-name-meal"),
        },
        _ if now.must_hide() => t!("prompt-hide", name = who, next = wanted(now)),
        _ if board.handover.is_some() && view.hand.is_some() => {
            t!("prompt-looking", name = who, other = now.hand.map(|hand| name(play, hand.seat)))
        }
        (Stage::Drop | Stage::Pass | Stage::Call, _) if board.handover.is_some() => wanted(now),
        _ if board.handover.is_some() && now.sharers().len() == 1 => t!("prompt-lift", name = who),
        (Stage::Draw, _) if board.handover.is_some() => t!("prompt-hand-over", name = who),
        _ if board.handover.is_some() => wanted(now),
        _ if play.actor != Some(now.active()) => waiting(play, board, now.active()),
        (Stage::Deal, _) => {
            t!("prompt-deal", name = who, count = now.smallest_menu().unwrap_or_default().len())
        }
        (Stage::Draw, _) => t!("prompt-draw-card", name = who),
        (Stage::Discard, [.., Target::Meal(_)]) => t!("prompt-meal-on", name = who),
        (Stage::Discard, &[played, _]) => match now.card(played) {
            Some(Card::RESTOCK) => t!("prompt-meal-back", name = who),
            Some(Card::INGREDIENT_SWAP | Card::HEALTH_INSPECTION) => {
                t!("prompt-player", name = who)
            }
            _ => t!("prompt-meal-off", name = who),
        },
        (Stage::Discard, _) if is_reader => t!("prompt-your-turn", name = who),
        (Stage::Discard, _) => t!("prompt-discard", name = who),
        (Stage::Pick(other), _) => t!("prompt-pick", name = who, other = name(play, other)),
        (Stage::Give(other), _) => t!("prompt-give", name = who, other = name(play, other)),
        (Stage::Drop, _) => t!("prompt-drop", name = who),
        (Stage::Pass, _) => t!("prompt-pass", name = who),
        (Stage::Call, _) => t!("prompt-call", name = who),
    }
}

/// What goes on while the move is not this screen's to make.
fn waiting(play: &Play, board: &FirstServedBoard, active: Seat) -> String {
    let choosing = board.view.awaited.and(people(play));
    match board.view.stage {
        _ if choosing.and(play.away).contains(active) => {
            t!("phone-away", name = name(play, active))
        }
        Stage::Pass if !choosing.is_empty() => t!("prompt-waiting", names = names(play, choosing)),
        _ if play.own_seat == Some(active) => t!("you-have-a-stand-in"),
        _ => t!("prompt-bot", name = name(play, active)),
    }
}

/// Who is to take the screen, and what for.
fn wanted(now: &Situation) -> String {
    let Some(Handover { to, .. }) = now.board.handover else {
        return waiting(now.play, now.board, now.active());
    };
    let (view, name) = (&now.board.view, name(now.play, to));
    match view.stage {
        _ if !view.awaited.contains(to) => t!("wanted-covered", name = name),
        Stage::Deal | Stage::Draw => t!("wanted-next", name = name),
        Stage::Discard | Stage::Pick(_) | Stage::Give(_) => t!("wanted-in-turn", name = name),
        Stage::Drop => t!("wanted-to-drop", name = name),
        Stage::Pass => t!("wanted-to-pass", name = name),
        _ => t!("wanted-to-call", name = name),
    }
}

#[cfg(test)]
mod tests {
    use protocol::{Board, Level, Seats};

    use super::super::situation::sample;
    use super::*;
    use crate::text::plain;

    fn is_discarding(board: &FirstServedBoard) -> bool {
        board.view.stage == Stage::Discard && !board.actions.is_empty()
    }

    #[test]
    fn the_prompt_says_to_hide_a_hand_before_it_says_to_pass_the_screen() {
        let prompt = |is_showing: bool| {
            let hand_over = |play: &mut Play| {
                let Board::FirstServed(board) = &mut play.board else { unreachable!() };
                let to = play.actor.take().unwrap().left(2);
                (board.handover, board.actions) =
                    (Some(Handover { to, uncovered_before: false }), vec![]);
                (board.view.stage, board.view.awaited) = (Stage::Draw, Seats::of(to));
                board.view.hand.take_if(|_| !is_showing);
            };
            plain(sample(is_discarding, hand_over, prompt))
        };
        assert!(prompt(true).contains(", hide your cards. P"));
        assert!(prompt(false).starts_with("Pass the screen to P"));
    }

    #[test]
    fn the_cover_says_what_its_player_is_wanted_for() {
        let said = |stage, is_awaited: bool| {
            let change = |play: &mut Play| {
                let Board::FirstServed(board) = &mut play.board else { unreachable!() };
                board.handover = Some(Handover { to: Seat::FIRST, uncovered_before: false });
                (board.view.stage, board.view.hand) = (stage, None);
                board.view.awaited = Seats::of(Seat::nth(usize::from(!is_awaited), 2));
                (play.actor, play.players[1].stand_in) = (None, Some(Level::Cook));
            };
            sample(is_discarding, change, |now| [wanted(now), prompt(now)].map(plain))
        };
        assert_eq!(
            said(Stage::Draw, false),
            ["P0’s cards are covered", "P0, lift the lid to play on."]
        );
        let titles =
            [Stage::Draw, Stage::Pass, Stage::Call].map(|stage| said(stage, true)[0].clone());
        assert_eq!(titles, ["P0 is next", "P0 has a card to pass", "P0 is needed"]);
    }

    #[test]
    fn the_dealer_is_told_the_smallest_menu_that_is_offered() {
        let dealing = sample(
            |board| board.view.stage == Stage::Deal && !board.actions.is_empty(),
            |_| {},
            prompt,
        );
        assert_eq!(plain(dealing), "P0, pick at least 3 meals for the menu, then deal.");
    }
}
