use protocol::Play;
use protocol::first_served::{Event, MixUp, Win};

use crate::play::name;
use crate::text::{t, word};

/// `None` for what the table need not be told.
pub(crate) fn describe(play: &Play, event: Event) -> Option<String> {
    let who = |seat| name(play, seat);
    Some(match event {
        Event::Dealt { dealer, .. } => t!("log-dealt", name = who(dealer)),
        Event::Drew { seat, card: Some(card) } => {
            t!("log-drew-card", name = who(seat), card = word::card(card))
        }
        Event::Drew { seat, .. } => t!("log-drew-card-unseen", name = who(seat)),
        Event::Discarded { seat, card: Some(card) } => {
            t!("log-discarded", name = who(seat), card = word::card(card))
        }
        Event::Discarded { seat, .. } => t!("log-discarded-unseen", name = who(seat)),
        Event::Took { seat, from, card: Some(card) } => {
            t!("log-stole", name = who(seat), other = who(from), card = word::card(card))
        }
        Event::Took { seat, from, .. } => {
            t!("log-stole-unseen", name = who(seat), other = who(from))
        }
        Event::Gave { seat, to, card: Some(card) } => {
            t!("log-gave", name = who(seat), other = who(to), card = word::card(card))
        }
        Event::Gave { seat, to, .. } => t!("log-gave-unseen", name = who(seat), other = who(to)),
        Event::Passed { seat, to, card } => {
            t!("log-passed", name = who(seat), other = who(to), card = word::card(card?))
        }
        Event::Dropped { seat, cards: Some([first, second]) } => {
            t!(
                "log-dropped",
                name = who(seat),
                first = word::card(first),
                second = word::card(second)
            )
        }
        Event::Dropped { seat, cards: None } => t!("log-dropped-unseen", name = who(seat)),
        Event::Played { seat, mix_up } => match mix_up {
            MixUp::MenuSwap { off, on: Some(on) } => {
                t!("log-menu-swap", name = who(seat), off = word::meal(off), on = word::meal(on))
            }
            MixUp::MenuSwap { off: meal, on: None } | MixUp::EightySix(meal) => {
                t!("log-eighty-six", name = who(seat), meal = word::meal(meal))
            }
            MixUp::Restock(Some(meal)) => {
                t!("log-restock", name = who(seat), meal = word::meal(meal))
            }
            MixUp::IngredientSwap(other) | MixUp::HealthInspection(other) => {
                t!(
                    "log-played-on",
                    name = who(seat),
                    card = word::card(mix_up.card()),
                    other = who(other)
                )
            }
            _ => t!("log-played", name = who(seat), card = word::card(mix_up.card())),
        },
        Event::Reshuffled => t!("log-reshuffled"),
        Event::Skipped { seat } => t!("log-skipped", name = who(seat)),
        Event::CalledWrong { seat, meal } => {
            t!("log-called-wrong", name = who(seat), meal = word::meal(meal))
        }
        Event::Won(won) => win(play, won),
    })
}

pub(crate) fn win(play: &Play, win: Win) -> String {
    t!("wins-round", name = name(play, win.seat), meal = word::meal(win.meal))
}
