use protocol::first_served::{Event, MixUp, Win};
use protocol::{FirstServedBoard, Play, Regular, Seat, Seats};

use super::{Kit, Story, glad_if, rule};
use crate::play::{latest, name};
use crate::text::{t, word};
use crate::widgets::Mood;

pub(super) const KIT: Kit = Kit {
    house_rules: || {
        vec![
            rule("rule-open-hands", t!("open-hands"), t!("open-hands-help"), |it| {
                &mut it.open_hands
            }),
            rule("rule-spot-it-yourself", t!("spot-it"), t!("spot-it-help"), |it| {
                &mut it.spot_it_yourself
            }),
        ]
    },
    length: |it| t!("target", count = it.target),
    starter: "card-back",
    first_rivals: &[Regular::Mo, Regular::Robi],
    first_seat: 2,
};

impl Story for FirstServedBoard {
    fn lines(&self, play: &Play, count: usize) -> Vec<String> {
        latest(&self.log, count).iter().filter_map(|&event| describe(play, event)).collect()
    }

    /// It lasts for this turn and the next.
    fn mood(&self, play: &Play, seat: Seat) -> Option<Mood> {
        let turns = self.log.rsplit(|it| matches!(it, Event::Drew { .. })).take(2);
        let events = turns.flat_map(|turn| turn.iter().rev());
        events.copied().find_map(|event| mood(event, seat, play.players.len()))
    }

    fn awaited(&self) -> Seats {
        self.view.awaited
    }

    fn shows_a_secret(&self) -> Option<bool> {
        self.open_hands.is_empty().then(|| self.view.hand.is_some() && self.showdown.is_empty())
    }
}

fn mood(event: Event, me: Seat, players: usize) -> Option<Mood> {
    match event {
        Event::Won(win) => glad_if(win.seat == me),
        Event::Skipped { seat } if seat == me => Some(Mood::Glum),
        Event::Played { seat, .. } if seat == me => Some(Mood::Glad),
        Event::Played { seat, mix_up } => match mix_up {
            MixUp::IngredientSwap(victim) | MixUp::HealthInspection(victim) => Some(victim),
            MixUp::PlateDrop => Some(seat.left(players)),
            _ => None,
        }
        .and_then(|victim| (victim == me).then_some(Mood::Glum)),
        _ => None,
    }
}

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

#[test]
fn a_bot_minds_a_mix_up_for_a_turn_and_never_its_own_cards() {
    let play = crate::play::samples::find(|play| play.board.kind().has_hands());
    let protocol::Board::FirstServed(board) = &play.board else { unreachable!() };
    let (person, bot) = (Seat::FIRST, Seat::nth(2, 3));
    let drew = Event::Drew { seat: bot, card: Some(protocol::first_served::Card::Substitute) };
    let inspected = Event::Played { seat: person, mix_up: MixUp::HealthInspection(bot) };
    let dropped = Event::Played { seat: bot, mix_up: MixUp::PlateDrop };
    let moods = [vec![drew], vec![inspected, drew], vec![inspected, drew, drew], vec![dropped]]
        .map(|log| FirstServedBoard { log, ..board.clone() }.mood(&play, bot));
    assert_eq!(moods, [None, Some(Mood::Glum), None, Some(Mood::Glad)]);
}
