//! One game, seen from the shared screen and from seats of their own.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::first_served::{Action, Card, Event, MixUp, Stage};
use protocol::*;
use rand::seq::IndexedRandom;
use rig::*;

use serde_json::json;

/// A seat's own viewer, and what it last showed.
struct Phone {
    seat: Seat,
    play: Play,
    read: Vec<Event>,
}

fn board(play: &Play) -> &FirstServedBoard {
    let Board::FirstServed(board) = &play.board else { panic!("not First Served") };
    board
}

fn fresh(play: &Play) -> &[Event] {
    &board(play).log[board(play).log.len() - play.fresh..]
}

fn join<const COUNT: usize>(rig: &mut Rig, indices: [usize; COUNT]) -> [Phone; COUNT] {
    let seats = indices.map(seat);
    rig.table.seat_phones(Seats::from_iter(seats), Seats::EMPTY).unwrap();
    seats.map(|seat| Phone { seat, play: rig.table.play_for(seat, None).unwrap(), read: vec![] })
}

impl Phone {
    fn show(&mut self, rig: &mut Rig, hint: Option<Hint>) -> Result<(), Refusal> {
        self.play = rig.table.play_for(self.seat, hint)?;
        self.read.extend(fresh(&self.play));
        Ok(())
    }

    fn look(&mut self, rig: &mut Rig) -> &FirstServedBoard {
        self.show(rig, None).unwrap();
        board(&self.play)
    }

    fn make(&mut self, rig: &mut Rig, r#move: Move) -> Result<(), Refusal> {
        let hint = rig.table.move_for(self.seat, self.play.step, &r#move, NOW)?;
        self.show(rig, hint)
    }

    fn act(&mut self, rig: &mut Rig, action: Action) -> Result<(), Refusal> {
        self.make(rig, Move::FirstServed(action))
    }
}

#[test]
fn all_answer_a_chefs_special_at_once_and_each_reads_its_own_events() {
    let mut rig = Rig::holding(setup(FirstServed, 3, 0), Card::CHEFS_SPECIAL);
    let [mut ben, mut cleo] = join(&mut rig, [1, 2]);
    rig.card(Action::Play(MixUp::ChefsSpecial));
    ben.look(&mut rig);
    cleo.look(&mut rig);

    // Nobody looks again before answering.
    ben.act(&mut rig, Action::Pass(diner::ONION)).unwrap();
    rig.card(Action::Pass(diner::BEEF));
    cleo.act(&mut rig, Action::Pass(diner::OLIVES)).unwrap();

    ben.look(&mut rig);
    rig.send(Request::Look);
    let passed = |cards: [Option<Card>; 3]| {
        Vec::from_iter(Seat::all(3).zip(cards).map(|(seat, card)| Event::Passed {
            seat,
            to: seat.left(3),
            card,
        }))
    };
    let [beef, onion, olives] = [diner::BEEF, diner::ONION, diner::OLIVES].map(Some);
    let played = vec![Event::Played { seat: seat(0), mix_up: MixUp::ChefsSpecial }];
    assert_eq!(fresh(rig.play()), passed([None; 3]));
    assert_eq!(ben.read, [played.clone(), passed([beef, onion, None])].concat());
    assert_eq!(cleo.read, [played, passed([None, onion, olives])].concat());

    for phone in [&mut ben, &mut cleo] {
        phone.look(&mut rig);
        phone.make(&mut rig, Move::Wake).unwrap();
        phone.act(&mut rig, Action::Discard(diner::CHEESE)).unwrap();
    }
    rig.send(Request::Look);
    rig.make(Move::Lift(seat(0)));
    assert!(rig.cards().log.windows(3).any(|it| it == passed([beef, None, olives])));
}

#[test]
fn no_viewer_sees_makes_or_takes_back_anothers_move() {
    let mut rig = Rig::holding(setup(FirstServed, 3, 0), diner::RICE);
    let [mut ana, mut ben] = join(&mut rig, [0, 1]);
    let discard = Action::Discard(diner::BEEF);
    assert_eq!(rig.attempt(Move::FirstServed(discard)), Err(Refusal::Stale));
    rig.send(Request::Look);
    assert_eq!((&rig.cards().view.hand, rig.cards().handover), (&None, None));
    assert_eq!(rig.attempt(Move::Lift(seat(0))), Err(Refusal::NotYourMove));
    assert_eq!(rig.attempt(Move::FirstServed(discard)), Err(Refusal::NotYourMove));
    assert_eq!(ben.act(&mut rig, discard), Err(Refusal::NotYourMove));
    assert_eq!(ben.make(&mut rig, Move::Hint), Err(Refusal::NoHint));

    let (step, again) = (ana.play.step, Move::FirstServed(discard));
    ana.act(&mut rig, discard).unwrap();
    assert_eq!(rig.table.move_for(seat(0), step, &again, NOW), Err(Refusal::Stale));
    assert_eq!(ben.look(&mut rig).view.hand.as_ref().unwrap().seat, seat(1));
    rig.send(Request::Hello);
    let unseen = [Event::Discarded { seat: seat(0), card: None }];
    assert!(ben.read == unseen && fresh(rig.play()) == unseen);
    assert!(!ben.play.can_take_back && !rig.play().can_take_back);
    assert_eq!(ben.make(&mut rig, Move::TakeBack), Err(Refusal::NothingToTakeBack));
    assert_eq!(rig.attempt(Move::TakeBack), Err(Refusal::NothingToTakeBack));

    ana.make(&mut rig, Move::TakeBack).unwrap();
    assert_eq!(ben.act(&mut rig, Action::Draw), Err(Refusal::Stale));
    assert_eq!(rig.save()["position"]["first-served"]["phase"], "discard");
}

#[test]
fn looking_changes_nothing_for_anyone_else() {
    let mut rig = Rig::holding(setup(FirstServed, 2, 0), Card::CHEFS_SPECIAL);
    let [mut ben] = join(&mut rig, [1]);
    rig.card(Action::Play(MixUp::ChefsSpecial));
    let before = Play { fresh: 0, ..rig.play().clone() };
    ben.look(&mut rig);
    ben.make(&mut rig, Move::Hint).unwrap();
    assert_eq!(ben.make(&mut rig, Move::TakeBack), Err(Refusal::NothingToTakeBack));
    rig.send(Request::Look);
    assert!(rig.play() == &before && before.can_take_back && board(&before).view.hand.is_some());

    rig.send(Request::Hello);
    ben.act(&mut rig, Action::Pass(diner::BEEF)).unwrap();
}

#[test]
fn a_seat_that_is_reclaimed_or_left_tells_its_viewer_nothing_more() {
    let mut rig = Rig::holding(setup(FirstServed, 2, 1), diner::RICE);
    let [mut ana] = join(&mut rig, [0]);
    assert_eq!(rig.table.seat_phones(Seats::of(seat(2)), Seats::EMPTY), Err(Refusal::Illegal));
    assert_eq!(rig.table.seat_phones(Seats::of(seat(3)), Seats::EMPTY), Err(Refusal::NoSuchSeat));
    rig.table.seat_phones(Seats::EMPTY, Seats::EMPTY).unwrap();
    assert_eq!(ana.show(&mut rig, None), Err(Refusal::NotHandedOut));
    rig.send(Request::Look);
    assert_eq!((&rig.cards().view.hand, rig.cards().handover.unwrap().to), (&None, seat(0)));

    let [mut ana] = join(&mut rig, [0]);
    rig.send(Request::Start(setup(OrdersUp, 2, 0)));
    assert_eq!(ana.show(&mut rig, None), Err(Refusal::NotHandedOut));
    assert_eq!(rig.table.seat_phones(Seats::of(seat(0)), Seats::EMPTY), Err(Refusal::Illegal));
}

#[test]
fn a_viewer_that_looks_seldom_misses_no_event_and_sees_no_other_hand() {
    let (mut rng, mut longest) = (Chance::seeded(1), 0);
    for seed in 0..6 {
        let mut rig = Rig::start(setup(FirstServed, 3, 1), seed);
        let mut phones = join(&mut rig, [0, 1]);
        let mut onlooker = Vec::<Event>::new();
        rig.send(Request::Look);
        while rig.cards().view.stage.win().is_none() {
            let awaited = rig.cards().view.awaited;
            if let Some(phone) = phones.iter_mut().find(|phone| awaited.contains(phone.seat)) {
                let action = *phone.look(&mut rig).actions.choose(&mut rng).unwrap();
                phone.act(&mut rig, action).unwrap();
                assert!(board(&phone.play).view.hand.iter().all(|hand| hand.seat == phone.seat));
                rig.send(Request::Look);
            } else {
                rig.send(random_request(rig.play(), &mut rng).unwrap());
            }
            assert!(rig.cards().view.hand.iter().all(|hand| hand.seat == seat(2)));
            onlooker.extend(fresh(rig.play()));
        }
        for phone in &mut phones {
            assert!(matches!(phone.look(&mut rig).view.stage, Stage::RoundOver(_)));
            let kinds =
                |events: &[Event]| Vec::from_iter(events.iter().map(std::mem::discriminant));
            assert_eq!(kinds(&phone.read), kinds(&onlooker));
        }
        longest = longest.max(onlooker.len());
    }
    assert!(longest > 80, "no round outgrew the log");
}

#[test]
fn a_viewer_that_is_away_for_longer_than_the_log_still_reads_everything() {
    let mut rig = Rig::holding(setup(FirstServed, 3, 0), diner::RICE);
    let ([mut away], mut events, mut rng) = (join(&mut rig, [2]), 0, Chance::seeded(1));
    rig.make(Move::StandIn { seat: seat(2), level: Some(Level::Trainee) });
    while events < 90 && rig.step(&mut rng) {
        events += rig.play().fresh;
    }
    away.look(&mut rig);
    assert!(events >= 90 && away.read.len() == events, "{events}");
}

/// Seat 0 is to discard, and holds a pizza. So does seat 2, but not seat 1.
fn spotting(open_hands: bool) -> (Rig, [Phone; 2]) {
    let options = Options { spot_it_yourself: true, open_hands, ..Options::default() };
    let rig = Rig::holding(Setup { options, ..setup(FirstServed, 3, 0) }, diner::RICE);
    let mut rig = Rig::resumed(rig.edited(|save| {
        let game = &mut save["position"]["first-served"];
        let mut deck = game["deck"].as_array().unwrap().clone();
        for seat in [0, 2] {
            let hand = game["hands"][seat].as_array_mut().unwrap();
            for (card, wanted) in
                hand.iter_mut().zip(["dough", "cheese", "tomato", "mushroom", "olives"])
            {
                std::mem::swap(card, deck.iter_mut().find(|it| **it == json!(wanted)).unwrap());
            }
        }
        game["deck"] = deck.into();
    }));
    let phones = join(&mut rig, [1, 2]);
    rig.send(Request::Look);
    rig.make(Move::Lift(seat(0)));
    (rig, phones)
}

#[test]
fn f25_calls_that_cross_go_by_the_order_of_f16_and_not_of_arrival() {
    let (call, winner) = (Action::Call(diner::PIZZA), |phone: &Phone| {
        board(&phone.play).view.stage.win().map(|win| win.seat.index())
    });
    for (turn_calls_too, wins) in [(true, 0), (false, 2)] {
        let (mut rig, [mut ben, mut cleo]) = spotting(false);
        cleo.act(&mut rig, call).unwrap();
        assert_eq!(cleo.act(&mut rig, call), Err(Refusal::Stale));
        ben.act(&mut rig, call).unwrap();
        if turn_calls_too {
            rig.make(Move::FirstServed(call));
        }
        assert!(rig.table.holds_calls() && winner(&ben).is_none());
        rig.table.settle_calls(NOW);
        ben.look(&mut rig);
        assert_eq!(winner(&ben), Some(wins));
        let was_wrong = Event::CalledWrong { seat: seat(1), meal: diner::PIZZA };
        assert_eq!(ben.read.contains(&was_wrong), !turn_calls_too);
        assert_eq!(rig.save()["position"]["first-served"]["wins"][wins], 1);
    }
}

#[test]
fn f25_a_call_is_made_before_any_move_that_follows_it() {
    let (mut rig, [_, mut cleo]) = spotting(false);
    cleo.act(&mut rig, Action::Call(diner::PIZZA)).unwrap();
    assert_eq!(rig.attempt(Move::FirstServed(Action::Discard(diner::DOUGH))), Err(Refusal::Stale));
    assert_eq!(cleo.look(&mut rig).view.stage.win().unwrap().seat, seat(2));
}

#[test]
fn f24_a_hand_on_a_phone_does_not_lie_open() {
    let (mut rig, [mut ben, _]) = spotting(true);
    rig.card(Action::Discard(diner::DOUGH));
    ben.look(&mut rig);
    ben.make(&mut rig, Move::Wake).unwrap();
    rig.send(Request::Look);
    assert_eq!(Vec::from_iter(rig.cards().open_hands.iter().map(|hand| hand.seat)), [seat(0)]);
    assert_eq!(rig.cards().log.last(), Some(&Event::Drew { seat: seat(1), card: None }));
}

#[test]
fn a_phone_goes_on_for_its_own_seat_and_wakes_no_bot() {
    let mut rig = Rig::holding(setup(FirstServed, 2, 1), diner::RICE);
    let [mut ana, mut ben] = join(&mut rig, [0, 1]);
    let go_on = |phone: &mut Phone, rig: &mut Rig| {
        phone.look(rig);
        (phone.play.goes_on_in.is_some(), phone.make(rig, Move::Wake))
    };
    ana.act(&mut rig, Action::Discard(diner::RICE)).unwrap();
    assert_eq!(go_on(&mut ana, &mut rig), (false, Err(Refusal::NotYourMove)));
    assert_eq!(go_on(&mut ben, &mut rig), (true, Ok(())));
    ben.act(&mut rig, Action::Discard(diner::BEEF)).unwrap();
    assert_eq!(go_on(&mut ben, &mut rig), (false, Err(Refusal::NotYourMove)));
    rig.send(Request::Look);
    assert!(rig.play().goes_on_in.is_some());
    assert_eq!(rig.ask(HostingRequest::Open), Err(Refusal::CannotHost));
}

#[test]
fn a_phone_does_not_run_the_table() {
    let (mut rig, [mut ben, _]) = spotting(true);
    let before = rig.save();
    for r#move in [
        Move::Lift(seat(0)),
        Move::Redeal,
        Move::NextRound,
        Move::CallFor { seat: seat(2), meal: diner::PIZZA },
        Move::StandIn { seat: seat(0), level: Some(Level::Cook) },
        Move::StandIn { seat: seat(1), level: Some(Level::Cook) },
        Move::StandIn { seat: seat(2), level: None },
        Move::Bell(bell::Batch { presses: Vec::new(), until: Millis(900) }),
    ] {
        assert_eq!(ben.make(&mut rig, r#move), Err(Refusal::NotYourMove));
    }
    assert_eq!(rig.save(), before);
}
