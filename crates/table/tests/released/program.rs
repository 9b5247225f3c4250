//! A caller of version 0.1's crates.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use bots::bell::Reflexes;
use engine::first_served::Happening;
use engine::orders_up::{FALSE_START_LIMIT, Race};
use engine::{Chance, FirstServed, OrdersUp, Rules};
use protocol::bell::{Batch, Press};
use protocol::*;
use table::{Storage, Table};

#[derive(Default)]
pub(crate) struct Folder(BTreeMap<String, Vec<u8>>);

impl Storage for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.keys().cloned().collect())
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        Ok(self.0.get(name).ok_or(ErrorKind::NotFound)?.iter().copied().take(limit).collect())
    }

    fn write(&mut self, name: &str, object: &serde_json::Value) -> io::Result<()> {
        self.0.insert(name.to_owned(), object.to_string().into_bytes());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.remove(from).ok_or(ErrorKind::NotFound)?;
        self.0.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }
}

const OPTIONS: Options = Options {
    checks: Some(1),
    gentle_mix_up: true,
    fair_bell: false,
    target: Some(2),
    spot_it_yourself: false,
    open_hands: false,
};

#[test]
fn a_host_plays_a_roll_at_a_table() -> Result<(), Refusal> {
    let player = |name: &str, colour, symbol, bot| Player {
        name: name.to_owned(),
        colour,
        symbol,
        bot,
        stand_in: None,
        head_start: Millis::ZERO,
    };
    let players = vec![
        player("Ana", Colour::Red, Symbol::Star, None),
        player("Robi", Colour::Blue, Symbol::Moon, Some(Level::Chef)),
    ];
    let setup =
        Setup { game: GameKind::OrdersUp, players, first: Some(Seat::FIRST), options: OPTIONS };
    let settings = Settings {
        sound: false,
        haptics: true,
        motion: true,
        large_text: false,
        language: Language::De,
        layout: Layout::Upright,
        pace: Pace::Quick,
    };

    let mut table = Table::open(Box::new(Folder::default()), [1; 32], 0);
    assert_eq!(table.handle(Request::Settings(settings), 0)?.settings, settings);
    let Play { step, actor, .. } = table.handle(Request::Start(setup), 0)?.play.unwrap();
    assert_eq!((actor, table.open_game()), (Some(Seat::FIRST), Some(GameId(0))));
    let roll = Request::Move { step, r#move: Move::OrdersUp(orders_up::Action::Roll) };
    let Scene { play, cue, .. } = table.handle(roll.clone(), 0)?;
    assert_eq!((cue, table.handle(roll, 0)), (Some(Cue::Roll), Err(Refusal::Stale)));

    let presses = vec![Press { seat: Seat::FIRST, at: Millis(300) }];
    let r#move = Move::Bell(Batch { presses, until: Millis(1000) });
    let play = table.handle(Request::Move { step: play.unwrap().step, r#move }, 0)?.play.unwrap();
    let Board::OrdersUp(OrdersUpBoard { bell, log, .. }) = play.board else { panic!() };
    assert!(bell.is_none() && log.iter().any(|event| matches!(event, orders_up::Event::Rang(_))));
    match table.handle_json("\"leave\"", 0) {
        Reply::Scene(scene) => assert_eq!(scene.lobby.unwrap().saves.len(), 1),
        Reply::Refused { reason, message } => panic!("{reason}: {message}"),
    }
    Ok(())
}

#[test]
fn bots_play_orders_up_on_the_engine() -> Result<(), Refusal> {
    let (mut rng, mut events) = (Chance::from_seed([2; 32]), Vec::new());
    let mut game = OrdersUp::new(2, None, OPTIONS, rng.fork())?;
    let quick = Reflexes { mean: 300.0, spread: 10.0, slip: 0.0 };
    assert!(quick.reaction(&mut rng) > FALSE_START_LIMIT);
    while game.outcome().is_none() {
        if let Some(face) = game.face_to_judge() {
            let press = |seat| {
                let at = Reflexes::of(Level::Cook).press(face, true, &mut rng)?;
                Some(Press { seat, at })
            };
            let presses = game.may_ring().iter().filter_map(press).collect();
            game.judge(&Race { presses, head_starts: vec![], face_unseen: false }, &mut events)?;
        } else {
            let seat = game.awaited().first().unwrap();
            let (view, actions) = (game.view(Some(seat)), game.actions(seat));
            let choice = bots::orders_up::choose(Level::Chef, seat, &view, &actions, &mut rng);
            game.apply(seat, choice.unwrap().action, &mut events)?;
        }
    }
    assert_eq!((game.validate(), game.players()), (Ok(()), 2));
    Ok(())
}

#[test]
fn bots_play_first_served_on_the_engine() -> Result<(), Refusal> {
    let (mut rng, mut events) = (Chance::seeded(3).branch(1), Vec::<Happening>::new());
    let mut game = FirstServed::new(3, Some(Seat::nth(1, 3)), OPTIONS, rng.fork())?;
    while let Some(seat) = game.awaited().first() {
        let seen = Vec::from_iter(events.iter().map(|event| event.seen_by(Seats::of(seat))));
        let (view, mut actions) = (game.view(Some(seat)), Vec::new());
        game.legal(seat, &mut actions);
        let bots::Choice { action, advice: _, meal: _ } =
            bots::first_served::choose(Level::Cook, &view, &seen, &actions, &mut rng).unwrap();
        game.apply(seat, action, &mut events)?;
    }
    assert!(game.win().is_some() && !game.match_is_over());
    game.next_round()?;
    assert_eq!(game.redeal(), Err(Refusal::Illegal));
    Ok(())
}

#[test]
fn the_helpers_of_the_protocol_answer_as_they_did() {
    use first_served::{Card, HAND_SIZE, Meal, Meals, Menu, MixUp, Stage};
    use orders_up::{SPACES_ON_A_CHECK, Tile, allowed_checks, usual_checks};

    let seats: Seats = Seat::all(3).collect();
    let second = Seat::FIRST.left(3);
    assert_eq!(Vec::from_iter(second.leftwards(3).map(Seat::index)), [1, 2, 0]);
    assert_eq!((Seat::from_bit(second.bit()), Seat::try_from(1)), (Some(second), Ok(second)));
    assert_eq!(seats.without(second).or(Set::of(second)).and(seats).minus(Set::EMPTY), seats);
    assert!(seats.with(second).contains(second) && seats.len() == 3 && !seats.is_empty());
    assert_eq!((Seat::LIMIT, HAND_SIZE, SPACES_ON_A_CHECK), (8, 5, 6));
    assert_eq!((MAX_NAME_LENGTH, MAX_HEAD_START + Millis(1) - Millis(1)), (20, Millis(900)));
    assert_eq!((usual_checks(2), allowed_checks(4)), (2, 1..=2));
    assert_eq!(GameKind::OrdersUp.players(), 2..=6);
    assert!(GameKind::OrdersUp.check_player_count(7).is_err());
    assert!(Tile::FreeDessert.is_wild() && Tile::FreeDessert.fits(Tile::Pie));
    assert!(MixUp::PlateDrop.card().is_mix_up() && Card::Bun.copies() == 3);
    assert!(Meal::Taco.recipe().contains(&Card::Beef) && Stage::Deal.win().is_none());
    assert_eq!(Menu::default().unused(), Meals::from_iter(Meal::all()));
    assert_eq!((Flaw::Seat.unless(false), Step::default()), (Err(Flaw::Seat), Step(0)));
}

#[allow(dead_code, reason = "it has only to compile")]
struct OwnGame;

impl Rules for OwnGame {
    type Action = ();
    type Event = ();
    type View = ();

    fn players(&self) -> usize {
        1
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn legal(&self, _: Seat, _: &mut Vec<()>) {}

    fn apply(&mut self, _: Seat, (): (), _: &mut Vec<()>) -> Result<(), Refusal> {
        Ok(())
    }

    fn view(&self, _: Option<Seat>) {}

    fn validate(&self) -> Result<(), Flaw> {
        Ok(())
    }
}
