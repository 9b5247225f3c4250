use protocol::first_served::{Card, Event, MixUp, Win};
use protocol::{FirstServedBoard, Play, Regular, Seat, Seats};

use super::{Kit, Story, glad_if, rule};
use crate::play::{latest, name};
use crate::text::{foods, t};
use crate::widgets::{Mood, id};

pub(super) const KIT: Kit = Kit {
    house_rules: || {
        vec![
            rule("rule-open-hands", t!("open-hands"), t!("open-hands-help"), |it| {
                &mut it.open_hands
            }),
            rule("rule-spot-it-yourself", t!("spot-it"), t!("spot-it-help"), |it| {
                &mut it.spot_it_yourself
            }),
            rule("rule-quick-pass", t!("quick-pass"), t!("quick-pass-help"), |it| {
                &mut it.quick_pass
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
        let line = |&event: &Event| {
            play.own_seat.and_then(|own| tell(play, event, own)).or_else(|| describe(play, event))
        };
        latest(&self.log, count).iter().filter_map(line).collect()
    }

    /// It lasts for this turn and the next.
    fn mood(&self, play: &Play, seat: Seat) -> Option<Mood> {
        let turns = self.log.rsplit(|it| matches!(it, Event::Drew { .. })).take(2);
        let events = turns.flat_map(|turn| turn.iter().rev());
        events.copied().find_map(|event| mood(event, seat, play.players.len()))
    }

    fn prize(&self, _: Seat) -> Vec<&'static str> {
        Vec::from_iter(self.view.stage.win().map(|win| id(win.meal)))
    }

    fn awaited(&self) -> Seats {
        self.view.awaited
    }

    fn shows_a_secret(&self, play: &Play) -> Option<bool> {
        let has_secrets = self.open_hands.is_empty() || !play.options.open_hands;
        has_secrets.then(|| self.holds_a_secret() && self.showdown.is_empty())
    }
}

fn mood(event: Event, me: Seat, players: usize) -> Option<Mood> {
    match event {
        Event::Won(win) => glad_if(win.seat == me),
        Event::Skipped { seat } if seat == me => Some(Mood::Glum),
        Event::Played { seat, .. } if seat == me => Some(Mood::Glad),
        Event::Played { seat, mix_up } => {
            (victim(seat, mix_up, players) == Some(me)).then_some(Mood::Glum)
        }
        Event::CalledWrong { seat, .. } if seat == me => Some(Mood::Glum),
        _ => None,
    }
}

/// The one player whom a Mix Up hits, if there is one.
pub(crate) fn victim(by: Seat, mix_up: MixUp, players: usize) -> Option<Seat> {
    match mix_up {
        MixUp::IngredientSwap(victim) | MixUp::HealthInspection(victim) => Some(victim),
        MixUp::PlateDrop => Some(by.left(players)),
        _ => None,
    }
}

/// An event in the second person, if it is about the `reader`.
pub(crate) fn tell(play: &Play, event: Event, reader: Seat) -> Option<String> {
    let (who, what) = (|seat| name(play, seat), |card: Option<Card>| card.map(foods::card));
    Some(match event {
        Event::Drew { seat, card } if seat == reader => t!("you-drew", card = what(card)?),
        Event::Discarded { seat, card } if seat == reader => {
            t!("you-discarded", card = what(card)?)
        }
        Event::Took { seat, from, card } if seat == reader => {
            t!("you-took", card = what(card)?, name = who(from))
        }
        Event::Took { seat, from, card } if from == reader => {
            t!("you-lost", card = what(card)?, name = who(seat))
        }
        Event::Gave { seat, to, card } | Event::Passed { seat, to, card } if seat == reader => {
            t!("you-gave", card = what(card)?, name = who(to))
        }
        Event::Gave { seat, to, card } | Event::Passed { seat, to, card } if to == reader => {
            t!("you-got", card = what(card)?, name = who(seat))
        }
        Event::Dropped { seat, cards: Some([first, second]) } if seat == reader => {
            t!("you-dropped", first = foods::card(first), second = foods::card(second))
        }
        Event::Played { seat, mix_up } if seat == reader => {
            t!("you-played", card = foods::card(mix_up.card()))
        }
        Event::Played { seat, mix_up }
            if victim(seat, mix_up, play.players.len()) == Some(reader) =>
        {
            t!("you-were-hit", name = who(seat), card = foods::card(mix_up.card()))
        }
        Event::Skipped { seat } if seat == reader => t!("you-were-skipped"),
        Event::CalledWrong { seat, meal } if seat == reader => {
            t!("you-called-wrong", meal = foods::food(meal))
        }
        _ => return None,
    })
}

/// `None` for what the table need not be told.
pub(crate) fn describe(play: &Play, event: Event) -> Option<String> {
    let who = |seat| name(play, seat);
    Some(match event {
        Event::Dealt { dealer, .. } => t!("log-dealt", name = who(dealer)),
        Event::Drew { seat, card: Some(card) } => {
            t!("log-drew-card", name = who(seat), card = foods::card(card))
        }
        Event::Drew { seat, .. } => t!("log-drew-card-unseen", name = who(seat)),
        Event::Discarded { seat, card: Some(card) } => {
            t!("log-discarded", name = who(seat), card = foods::card(card))
        }
        Event::Discarded { seat, .. } => t!("log-discarded-unseen", name = who(seat)),
        Event::Took { seat, from, card: Some(card) } => {
            t!("log-stole", name = who(seat), other = who(from), card = foods::card(card))
        }
        Event::Took { seat, from, .. } => {
            t!("log-stole-unseen", name = who(seat), other = who(from))
        }
        Event::Gave { seat, to, card: Some(card) } => {
            t!("log-gave", name = who(seat), other = who(to), card = foods::card(card))
        }
        Event::Gave { seat, to, .. } => t!("log-gave-unseen", name = who(seat), other = who(to)),
        Event::Passed { seat, to, card } => {
            t!("log-passed", name = who(seat), other = who(to), card = foods::card(card?))
        }
        Event::Dropped { seat, cards: Some([first, second]) } => {
            t!(
                "log-dropped",
                name = who(seat),
                first = foods::card(first),
                second = foods::card(second)
            )
        }
        Event::Dropped { seat, cards: None } => t!("log-dropped-unseen", name = who(seat)),
        Event::Played { seat, mix_up } => match mix_up {
            MixUp::MenuSwap { off, on: Some(on) } => {
                t!("log-menu-swap", name = who(seat), off = foods::food(off), on = foods::food(on))
            }
            MixUp::MenuSwap { off: meal, on: None } | MixUp::EightySix(meal) => {
                t!("log-eighty-six", name = who(seat), meal = foods::food(meal))
            }
            MixUp::Restock(Some(meal)) => {
                t!("log-restock", name = who(seat), meal = foods::food(meal))
            }
            _ => {
                let (name, card) = (who(seat), foods::card(mix_up.card()));
                match victim(seat, mix_up, play.players.len()) {
                    Some(other) => {
                        t!("log-played-on", name = name, card = card, other = who(other))
                    }
                    None => t!("log-played", name = name, card = card),
                }
            }
        },
        Event::Reshuffled => t!("log-reshuffled"),
        Event::Skipped { seat } => t!("log-skipped", name = who(seat)),
        Event::CalledWrong { seat, meal } => {
            t!("log-called-wrong", name = who(seat), meal = foods::food(meal))
        }
        Event::Won(won) => win(play, won),
    })
}

pub(crate) fn win(play: &Play, win: Win) -> String {
    match play.own_seat == Some(win.seat) {
        true => t!("you-serve", meal = foods::food(win.meal)),
        false => t!("wins-round", name = name(play, win.seat), meal = foods::food(win.meal)),
    }
}

#[test]
fn a_player_minds_a_mix_up_for_a_turn_and_never_their_own_cards() {
    let play = crate::play::samples::find(|play| play.board.kind().has_hands());
    let protocol::Board::FirstServed(board) = &play.board else { unreachable!() };
    let (person, bot) = (Seat::FIRST, Seat::nth(2, 3));
    let drew = Event::Drew { seat: bot, card: Some(Card::SUBSTITUTE) };
    let inspected = Event::Played { seat: person, mix_up: MixUp::HealthInspection(bot) };
    let dropped = Event::Played { seat: bot, mix_up: MixUp::PlateDrop };
    let moods = [vec![drew], vec![inspected, drew], vec![inspected, drew, drew], vec![dropped]]
        .map(|log| FirstServedBoard { log, ..board.clone() }.mood(&play, bot));
    assert_eq!(moods, [None, Some(Mood::Glum), None, Some(Mood::Glad)]);
}
