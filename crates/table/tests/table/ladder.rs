//! The shifts, and the regulars' manners.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rig::*;

fn shift(shift: Shift, name: &str) -> Request {
    Request::Shift { shift, player: newcomer(name, 1), help: false }
}

#[test]
fn each_shift_opens_with_a_win_of_the_last_and_can_be_played_again() {
    let mut rig = Rig::on(Disk::default(), 1);
    for one in Shift::all() {
        loop {
            let next = one.next().map(|next| rig.ask(shift(next, "Dot")));
            assert!(matches!(next, None | Some(Err(Refusal::ShiftLocked))));
            if rig.play_through(shift(one, "Dot")).contains(seat(0)) {
                break;
            }
        }
        let rivals = rig.lobby().replays[0].players.iter().filter_map(|it| it.role.regular());
        assert_eq!(Vec::from_iter(rivals), one.rivals());
    }
    let person = rig.person("Dot");
    assert_eq!([person.career.won, person.career.stars], [Shift::all().collect(); 2]);
    assert!(person.stickers.or(person.stickers_to_come).contains(Sticker::EveryShift));
    assert!(rig.lobby().last_tables.is_empty());
    let prizes = person.diner.decor.things.iter().map(|&(thing, _)| thing);
    assert!(prizes.eq(Shift::all().map(Shift::prize)));

    let first = Shift::all().next().unwrap();
    rig.send(shift(first, "Dot"));
    assert_eq!(Rig::resumed(rig.disk.copy()).play().shift, Some(first));
}

/// Plays the shift with no ring and no thought, until that loses it.
fn lose(rig: &mut Rig, one: Shift) {
    let mut rng = Chance::seeded(2);
    loop {
        let before = rig.disk.copy();
        rig.send(shift(one, "Ana"));
        while let Some(mut request) = random_request(rig.play(), &mut rng) {
            if let Request::Move { r#move: Move::Bell(batch), .. } = &mut request {
                batch.presses.iter_mut().for_each(|press| press.at = Millis(4000));
                batch.until = Millis(4000);
            }
            rig.send(request);
        }
        rig.send(Request::Leave);
        if !rig.lobby().replays[0].winners.contains(seat(0)) {
            return;
        }
        *rig = Rig::at(before, rand::RngExt::random(&mut rng), rig.now + 1000);
    }
}

#[test]
fn two_losses_bring_help_which_opens_the_next_shift_but_earns_no_star() {
    let mut rig = Rig::on(Disk::default(), 1);
    for one in Shift::all().take(2) {
        let with_help = Request::Shift { shift: one, player: newcomer("Ana", 1), help: true };
        for losses in 0..=4 {
            rig.send(with_help.clone());
            let help = losses / 2;
            assert_eq!(rig.play().options.help, help);
            if let Board::OrdersUp(board) = &rig.play().board {
                let empty = [0, 1].map(|it| board.view.empty_spaces_of(seat(it)));
                assert_eq!(empty, [6 - usize::from(help), 6]);
                assert_eq!(rig.play().players[0].head_start, Millis(200 * i32::from(help)));
            } else {
                while rig.cards().view.hand.is_none() {
                    rig.step(&mut Chance::seeded(1));
                }
                let cards = &rig.cards().view.hand.as_ref().unwrap().cards;
                assert!(cards.iter().filter(|&&it| it == diner::SUBSTITUTE).count() >= help.into());
            }
            lose(&mut rig, one);
        }
        while !rig.play_through(with_help.clone()).contains(seat(0)) {}
        let career = rig.person("Ana").career;
        assert!(career.is_open(one.next().unwrap()) && !career.stars.contains(one));
        assert_eq!(career.help(one), 0);
        while !rig.play_through(shift(one, "Ana")).contains(seat(0)) {}
        assert!(rig.person("Ana").career.stars.contains(one));
    }
}

/// Shows `look` every scene of ten games against one regular.
fn watch(game: GameKind, regular: Regular, mut look: impl FnMut(&Rig)) {
    let (mut rig, mut rng) = (Rig::on(Disk::default(), 1), Chance::seeded(1));
    let mut table = party(game, &["Ana", ""]);
    table.players[1] = regular.player();
    for _ in 0..10 {
        rig.send(Request::Start(table.clone()));
        while let Some(request) = keen_request(rig.play(), &mut rng) {
            rig.send(request);
            look(&rig);
        }
    }
}

#[test]
fn pip_rings_early_and_dot_never_does() {
    let [pip, dot] = [Regular::Pip, Regular::Dot].map(|regular| {
        let mut early = 0;
        watch(OrdersUp, regular, |rig| {
            let presses = rig.tiles().bell.iter().flat_map(|plan| &plan.bot_presses);
            early += presses.filter(|press| press.at < bell::FALSE_START_LIMIT).count();
        });
        early
    });
    assert!(pip > 15 && dot == 0, "{pip} and {dot}");
}

#[test]
fn mo_plays_no_mix_up_and_fizz_keeps_them_while_jive_plays_them() {
    use first_served::Event::{Drew, Played};
    let [mo, fizz, jive] = [Regular::Mo, Regular::Fizz, Regular::Jive].map(|regular| {
        let (mut early, mut all) = (0, 0);
        watch(FirstServed, regular, |rig| {
            let log = &rig.cards().log;
            let fresh = &log[log.len().saturating_sub(rig.play().fresh)..];
            let played =
                fresh.iter().filter(|it| matches!(it, Played { seat: by, .. } if *by == seat(1)));
            let is_early = log.iter().filter(|it| matches!(it, Drew { .. })).count() <= 4;
            (early, all) =
                (early + played.clone().count() * usize::from(is_early), all + played.count());
        });
        (early, all)
    });
    assert!(mo.1 == 0 && fizz.1 > 0 && fizz.0 * 2 < jive.0, "{mo:?} {fizz:?} {jive:?}");
}
