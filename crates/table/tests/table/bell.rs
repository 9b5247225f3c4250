use bots::bell::Reflexes;
use protocol::bell::{Batch, Press};
use protocol::orders_up::{Action, Event};
use protocol::*;
use rig::*;
use serde_json::json;

fn press(index: usize, at: i32) -> Press {
    Press { seat: seat(index), at: Millis(at) }
}

fn racing(setup: Setup) -> Rig {
    let race = json!({"bell": {"face": "orders-up", "wrong": []}});
    Rig::resumed(Rig::start(setup, 1).edited(|save| save["position"]["orders-up"]["phase"] = race))
}

fn fair(people: usize) -> Setup {
    let mut setup = setup(GameKind::OrdersUp, people, 0);
    setup.options.fair_bell = true;
    setup
}

fn head_starts(rig: &Rig) -> Vec<i32> {
    rig.play().players.iter().map(|player| player.head_start.0).collect()
}

#[test]
fn a_bot_rings_when_the_plan_said_and_nobody_rings_for_it() {
    let mut rig = racing(setup(GameKind::OrdersUp, 1, 1));
    let forged = Batch { presses: vec![press(1, 5000)], until: Millis(5000) };
    assert_eq!(rig.attempt(Move::Bell(forged)), Err(Refusal::NotYourMove));

    rig.make(Move::Bell(Batch { presses: vec![], until: Millis(150) }));
    let planned = rig.tiles().bell.clone().expect("the race is still open").bot_presses[0];
    rig.make(Move::Bell(Batch {
        presses: vec![press(0, planned.at.0 + 1)],
        until: planned.at + Millis(200),
    }));
    assert!(rig.tiles().log.iter().any(|event| matches!(event, Event::RaceWon(v) if v.winner == seat(1) && v.margin == Some(Millis(1)))));
}

#[test]
fn bots_ring_around_their_levels_time_and_the_weaker_ones_sometimes_slip() {
    let mut rng = Chance::seeded(1);
    for (level, mean, slips) in
        [(Level::Trainee, 1100, true), (Level::Cook, 750, true), (Level::Chef, 500, false)]
    {
        let mut ring = |face| {
            Vec::from_iter(
                (0..2000).filter_map(|_| Reflexes::of(level).press(face, true, &mut rng)),
            )
        };
        let times = ring(orders_up::Face::OrdersUp);
        assert!((times.iter().map(|time| time.0).sum::<i32>() / 2000 - mean).abs() < 15);
        assert!(times.iter().max().unwrap().0 - times.iter().min().unwrap().0 > 300);
        assert_eq!(!ring(orders_up::Face::Break).is_empty(), slips);
    }
}

#[test]
fn a_slap_that_is_too_late_for_the_race_counts_in_the_awards() {
    let bens_award = |late_at: Option<i32>| {
        let mut rig = racing(party(GameKind::OrdersUp, &["Ana", "Ben"]));
        rig.make(Move::Bell(Batch { presses: vec![press(0, 400)], until: Millis(610) }));
        late_at.into_iter().for_each(|at| rig.send(Request::LateRing(press(1, at))));
        let mut rng = Chance::seeded(1);
        while rig.play().podium.is_empty() {
            match rig.tiles().bell.clone() {
                Some(plan) => {
                    let ringer = plan.may_ring.first().filter(|_| plan.is_race);
                    let presses = Vec::from_iter(ringer.map(|it| press(it.index(), 3000)));
                    rig.make(Move::Bell(Batch { presses, until: Millis(3210) }));
                }
                None => assert!(rig.step(&mut rng)),
            }
        }
        *rig.play().podium.iter().find(|award| award.seat == seat(1)).unwrap()
    };
    assert_ne!(bens_award(None).feat, Feat::FastestRing);
    assert!(matches!(bens_award(Some(400)), Award { feat: Feat::FastestRing, count: 400, .. }));
}

#[test]
fn a_late_slap_is_timed_once_scores_nothing_and_its_head_start_is_remembered() {
    let mut rig = racing(fair(2));
    rig.make(Move::Bell(Batch { presses: vec![press(0, 400)], until: Millis(610) }));
    let before = rig.play().clone();
    rig.send(Request::LateRing(press(1, 1200)));
    assert_eq!(
        (rig.play().step, &rig.play().board, head_starts(&rig)),
        (before.step, &before.board, vec![0, 600])
    );
    assert_eq!(rig.ask(Request::LateRing(press(1, 1300))), Err(Refusal::Stale));

    let mut next_week = Rig::on(rig.disk.copy(), 2);
    assert_eq!(next_week.lobby().people[1].best_ring, Some(Millis(1200)));
    next_week.send(Request::Start(fair(2)));
    assert_eq!(head_starts(&next_week), [0, 600]);
    next_week.send(Request::Start(Setup { players: next_week.play().players.clone(), ..fair(2) }));
    assert_eq!(next_week.save()["advances"][1], json!({"held": {"amount": 520, "top": 600}}));
}

#[test]
fn a_head_start_that_was_set_by_hand_is_remembered_without_a_race() {
    let mut by_hand = fair(2);
    by_hand.players[1].head_start = Millis(500);
    let mut next_week = Rig::on(Rig::start(by_hand, 1).disk.copy(), 2);
    next_week.send(Request::Start(next_week.lobby().last_tables[0].clone()));
    assert_eq!(head_starts(&next_week), [0, 500]);
}

#[test]
fn a_race_that_is_cut_short_while_a_head_start_could_win_is_run_again() {
    for (until, is_run_again) in [(899, true), (900, false)] {
        let mut setup = setup(GameKind::OrdersUp, 3, 0);
        setup.players[1].head_start = Millis(500);
        let mut rig = racing(setup);
        let presses = vec![press(0, 400), press(2, -50)];
        rig.make(Move::Bell(Batch { presses, until: Millis(until) }));
        let may_ring = rig.tiles().bell.as_ref().map(|plan| plan.may_ring);
        assert_eq!(may_ring, is_run_again.then(|| Seats::from_iter([seat(0), seat(1)])));
    }
}

#[test]
fn a_stand_in_races_without_the_persons_head_start_and_leaves_it_as_it_was() {
    let mut setup = fair(2);
    setup.players[1].head_start = MAX_HEAD_START;
    let mut rig = racing(setup);
    rig.make(Move::StandIn { seat: seat(1), level: Some(Level::Chef) });
    assert_eq!(rig.tiles().bell.as_ref().unwrap().head_starts, [Millis::ZERO; 2]);
    rig.make(Move::Bell(Batch { presses: vec![press(0, 1500)], until: Millis(1530) }));
    assert_eq!((rig.tiles().view.awaited, head_starts(&rig)[1]), (Some(seat(1)), 900));
    rig.send(Request::Leave);
    assert_eq!(rig.lobby().people[1].fair_head_start, MAX_HEAD_START);
}

#[test]
fn a_set_head_start_decides_a_race_and_stays_as_it_is_without_fair_bell() {
    let mut setup = setup(GameKind::OrdersUp, 2, 0);
    setup.players[1].head_start = Millis(300);
    let mut rig = racing(setup);
    rig.make(Move::Bell(Batch { presses: vec![press(0, 400), press(1, 650)], until: Millis(700) }));
    assert_eq!((rig.play().actor, head_starts(&rig)), (Some(seat(1)), vec![0, 300]));
}

fn with_head_start(head_start: i32) -> Setup {
    let mut setup = fair(2);
    setup.players[1].head_start = Millis(head_start);
    setup
}

#[test]
fn an_older_game_goes_on_from_a_persons_newer_head_start() {
    let mut rig = racing(with_head_start(100));
    let older = rig.table.open_game().unwrap();
    rig.send(Request::Start(with_head_start(700)));
    rig.send(Request::Resume(older));
    assert_eq!(rig.tiles().bell.as_ref().unwrap().head_starts, [Millis(0), Millis(700)]);
    let presses = vec![press(0, 400), press(1, 1150)];
    rig.make(Move::Bell(Batch { presses, until: Millis(1200) }));
    rig.send(Request::Start(fair(2)));
    assert_eq!(head_starts(&rig), [0, 780]);
}

#[test]
fn a_restore_leaves_a_head_start_that_was_set_here_by_hand() {
    let mut here = racing(fair(2));
    let mut there = Rig::resumed(here.disk.copy());
    there.make(Move::Bell(Batch {
        presses: vec![press(0, 400), press(1, 500)],
        until: Millis(600),
    }));
    here.send(Request::Start(with_head_start(700)));
    here.send(Request::Leave);
    here.restore(&there.back_up()).unwrap();
    assert_eq!(here.person("P1").fair_head_start, Millis(700));
}

#[test]
fn somebody_whom_an_older_format_stored_gets_a_newcomers_advance() {
    let newcomer = racing(fair(2));
    let person = |name| {
        json!({"name": name, "colour": "red", "symbol": "star", "games": 3, "wins": 0,
            "latest-rings": [900], "fair-head-start": 0, "meals": {}})
    };
    let format_1 = json!({"version": 1, "people": [person("P0"), person("P1")], "counted": {}});
    let format_2 = String::from_utf8(newcomer.disk.lock().files["players.json"].clone()).unwrap();
    let format_2 =
        format_2.replace(r#""due""#, r#""never""#).replace("rings\":[]", "rings\":[900]");
    for players in [format_1.to_string(), format_2] {
        let disk = newcomer.disk.copy();
        disk.lock().files.insert("players.json".into(), players.into_bytes());
        let mut rig = Rig::resumed(disk);
        rig.make(Move::Bell(Batch { presses: vec![press(0, 400)], until: Millis(610) }));
        rig.send(Request::LateRing(press(1, 1200)));
        assert_eq!(head_starts(&rig), [0, 600]);
    }
}

#[test]
fn a_win_with_no_rival_in_the_race_costs_no_head_start() {
    let rig = racing(with_head_start(510));
    let on_break = rig.edited(|save| {
        let game = &mut save["position"]["orders-up"];
        (game["on-break"], game["roller"]) = (json!([0]), json!(1));
    });
    for (disk, slip) in [(on_break, None), (rig.disk.copy(), Some(press(0, -50)))] {
        let mut rig = Rig::resumed(disk);
        let presses = slip.into_iter().chain([press(1, 900)]).collect();
        rig.make(Move::Bell(Batch { presses, until: Millis(1110) }));
        let has_won = |event: &Event| matches!(event, Event::RaceWon(it) if it.winner == seat(1));
        assert!(rig.tiles().log.iter().any(has_won));
        assert_eq!(head_starts(&rig), [0, 510]);
    }
}

#[test]
fn a_replay_shows_the_head_starts_as_they_were() {
    let (mut rig, mut rng) = (Rig::start(with_head_start(300), 1), Chance::seeded(1));
    let mut live = vec![head_starts(&rig)];
    while rig.step(&mut rng) {
        live.push(head_starts(&rig));
    }
    let id = rig.play().finished.unwrap();
    rig.send(Request::Replay { id, frame: 0 });
    let mut replayed = Vec::from_iter((0..=rig.play().replay.unwrap().last).map(|frame| {
        rig.send(Request::Replay { id, frame });
        head_starts(&rig)
    }));
    live.dedup();
    replayed.dedup();
    assert!(live.len() > 5);
    assert_eq!(replayed, live);
}

/// Forgets what it is given, so that a thousand runs spend their time on the races.
struct Nowhere;

impl table::Storage for Nowhere {
    fn names(&self) -> std::io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &str, _: usize) -> std::io::Result<Vec<u8>> {
        Err(std::io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, _: &str, _: &serde_json::Value) -> std::io::Result<()> {
        Ok(())
    }

    fn rename(&mut self, _: &str, _: &str) -> std::io::Result<()> {
        Ok(())
    }

    fn remove(&mut self, _: &str) -> std::io::Result<()> {
        Ok(())
    }

    fn sync(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Plays real games under Fair bell until there have been `races` that both could ring in, and
/// says of each whether seat 0 won. A ring that misses the window comes as a late slap.
fn seat_zero_wins(
    races: usize,
    rng: &mut Chance,
    mut times: impl FnMut(usize, &mut Chance) -> [Millis; 2],
) -> Vec<bool> {
    let mut table = table::Table::open(Box::new(Nowhere), rand::RngExt::random(rng));
    let mut send = |request| table.handle(request, 0).unwrap().play.unwrap();
    let (mut play, mut wins) = (send(Request::Start(fair(2))), Vec::new());
    while wins.len() < races {
        let Board::OrdersUp(board) = play.board.clone() else { unreachable!() };
        let step = play.step;
        let Some(plan) = board.bell else {
            play = send(match board.actions.first() {
                None | Some(Action::CheckPlease) => Request::Start(fair(2)),
                Some(&action) => Request::Move { step, r#move: Move::OrdersUp(action) },
            });
            continue;
        };
        assert!(
            plan.head_starts.iter().all(|start| (Millis::ZERO..=MAX_HEAD_START).contains(start))
        );
        let rings = times(wins.len(), rng);
        let presses = plan
            .may_ring
            .iter()
            .filter(|_| plan.is_race)
            .map(|seat| Press { seat, at: rings[seat.index()] });
        let until = plan.closes_at(&Vec::from_iter(presses.clone())).unwrap();
        let (in_time, late): (Vec<_>, Vec<_>) = presses.partition(|press| press.at <= until);
        let batch = Batch { presses: in_time, until };
        play = send(Request::Move { step, r#move: Move::Bell(batch.clone()) });
        if plan.is_race && plan.may_ring.len() == 2 {
            wins.push(play.actor == Some(seat(0)));
        }
        for press in late.into_iter().filter(|press| press.at < batch.late_until()) {
            play = send(Request::LateRing(press));
        }
    }
    wins
}

fn reflexes(mean: f32, spread: f32) -> Reflexes {
    Reflexes { mean, spread, slip: 0.0 }
}

/// `cargo xtask bench` makes this 1,000.
fn runs() -> usize {
    std::env::var("FAIR_BELL_RUNS").map_or(40, |runs| runs.parse().unwrap())
}

#[test]
fn under_fair_bell_a_slow_player_wins_about_half_of_races_11_to_40() {
    let mut rng = Chance::seeded(1);
    for child in [reflexes(600.0, 120.0), reflexes(1000.0, 200.0)] {
        let times =
            |_, rng: &mut Chance| [child.reaction(rng), reflexes(400.0, 60.0).reaction(rng)];
        let won: usize = (0..runs())
            .map(|_| seat_zero_wins(40, &mut rng, times)[10..].iter().filter(|&&won| won).count())
            .sum();
        let share = won as f64 / (30 * runs()) as f64;
        println!(
            "{} ms against 400 ms wins {:.1}% over {} runs",
            child.mean,
            100.0 * share,
            runs()
        );
        assert!((0.4..=0.6).contains(&share));
    }
}

#[test]
fn under_fair_bell_a_newcomer_half_a_second_slower_has_a_fair_race_by_the_fourth() {
    let mut rng = Chance::seeded(3);
    let times = |_, rng: &mut Chance| {
        [reflexes(900.0, 150.0), reflexes(400.0, 60.0)].map(|player| player.reaction(rng))
    };
    let games = Vec::from_iter((0..5 * runs()).map(|_| seat_zero_wins(7, &mut rng, times)));
    let share = |races: std::ops::Range<usize>| {
        let won = games.iter().flat_map(|wins| &wins[races.clone()]).filter(|&&won| won).count();
        won as f64 / (games.len() * races.len()) as f64
    };
    let shut_out = games.iter().filter(|wins| !wins.contains(&true)).count();
    println!(
        "a newcomer wins {:.1}% of races 4 to 7, and none of 7 in {shut_out} of {} games",
        100.0 * share(3..7),
        games.len()
    );
    assert!((0.35..=0.6).contains(&share(3..7)) && shut_out * 50 < games.len());
}

#[test]
fn ringing_slowly_on_purpose_does_not_pay() {
    let wins = |dawdle: fn(usize) -> i32| -> usize {
        let mut rng = Chance::seeded(2);
        let times = |race, rng: &mut Chance| {
            [dawdle(race), 0].map(|extra| reflexes(450.0, 70.0).reaction(rng) + Millis(extra))
        };
        (0..8).map(|_| seat_zero_wins(40, &mut rng, times).iter().filter(|&&won| won).count()).sum()
    };
    // Honest play wins half of the 320 races, give or take one a run.
    let honest = wins(|_| 0);
    assert!((152..=168).contains(&honest));
    let ruses: [fn(usize) -> i32; 6] = [
        |race| if race == 0 { 1200 } else { 0 },
        |race| if race < 3 { 1200 } else { (450 - race as i32 * 50).max(0) },
        |race| if race < 10 { 1200 } else { 0 },
        |race| (race % 2) as i32 * 900,
        |race| (race / 5 % 2) as i32 * 250,
        |race| 400 - race as i32 * 10,
    ];
    for ruse in ruses {
        assert!(wins(ruse) <= honest, "{} against {honest}", wins(ruse));
    }
}
