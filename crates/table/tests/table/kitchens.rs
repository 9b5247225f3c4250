//! A family's kitchens: playing in them, keeping them and their pictures, and backing them up.

use protocol::first_served::Card;
use protocol::kitchen::limits::{MAX_KITCHENS, MAX_PICTURES};
use protocol::kitchen::{
    BuiltIn, Food, KitchenId, KitchenRequest, Label, Picture, PictureId, Plan, Slip,
};
use protocol::*;
use rig::pictures::png;
use rig::*;
use strum::VariantArray;

/// Every meal and one ingredient have the same painting.
pub(crate) fn painted(rig: &mut Rig) -> (Plan, PictureId) {
    let (picture, _) = rig.add_picture(png(8, b"nonna", ""));
    let mut plan = BuiltIn::Diner.plan().clone();
    let foods = plan.deck.meals.map(|it| it.meal).into_iter().chain(diner::BEEF.food());
    for (number, food) in foods.enumerate() {
        plan.relabel(
            food,
            Label { picture: Picture::Own(picture), name: format!("Nonna’s {number}") },
        )
        .unwrap();
    }
    (plan, picture)
}

fn files(rig: &Rig, prefix: &str) -> usize {
    rig.disk
        .lock()
        .files
        .keys()
        .filter(|it| it.starts_with(prefix) && it.ends_with(".json"))
        .count()
}

fn own_kitchens(rig: &mut Rig) -> Vec<String> {
    rig.send(KitchenRequest::Open(KitchenId(0)));
    rig.lobby().kitchens[BuiltIn::COUNT..].iter().map(|it| it.sign.name.clone()).collect()
}

fn named(name: &str) -> Plan {
    let mut plan = BuiltIn::Garden.plan().clone();
    plan.sign.name = name.into();
    plan
}

fn slip(result: Result<(), Refusal>) -> Slip {
    let Err(Refusal::Kitchen(mistake)) = result else { panic!("{result:?}") };
    mistake.slip
}

#[test]
fn both_games_are_played_with_hints_resumed_and_replayed_in_random_kitchens() {
    for (seed, &game) in (0..12).zip(GameKind::VARIANTS.iter().cycle()) {
        let (mut rig, mut rng) = (Rig::tablet(seed), Chance::seeded(seed.into()));
        let plan = random_kitchen(&mut rng);
        rig.keep(&plan);
        rig.start_in_our_kitchen(setup(game, 1, 2));
        for _ in 0..10 {
            rig.keen_step(&mut rng);
            if rig.play().can_hint {
                rig.make(Move::Hint);
                assert!(rig.play().hint.is_some());
            }
        }
        let mut rig = Rig::resumed(rig.disk.copy());
        assert_eq!(rig.play().labels, plan.labels(game));
        rig.finish();
        rig.send(Request::Replay { id: rig.play().finished.unwrap(), frame: 3 });
        assert_eq!((&rig.play().labels, &rig.scene.notices), (&plan.labels(game), &vec![]));
    }
}

#[test]
fn f14_a_recipe_that_wants_two_eggs_is_not_made_with_one() {
    let [egg, cheese, mushroom, tomato] = ["egg", "cheese", "mushroom", "tomato"];
    let covered = |hand: [&str; 5]| {
        let mut rig = Rig::tablet(1);
        rig.keep(BuiltIn::Breakfast.plan());
        rig.start_in_our_kitchen(setup(GameKind::FirstServed, 2, 0));
        let mut rig = Rig::resumed(rig.edited(|save| {
            let game = &mut save["position"]["first-served"];
            let mut deck = game["deck"].as_array().unwrap().clone();
            let mut take = |name: &str| deck.remove(deck.iter().position(|it| it == name).unwrap());
            game["hands"] =
                [hand, ["restock"; 5]].map(|it| it.map(&mut take).to_vec()).to_vec().into();
            (game["deck"], game["menu"]["on"]) =
                (deck.into(), ["omelette", "fry-up", "waffles"].into());
            (game["turn"], game["phase"]) = (0.into(), "draw".into());
        }));
        rig.table.seat_phones(Seats::of(seat(0)), Seats::EMPTY).unwrap();
        let Board::FirstServed(board) = rig.table.play_for(seat(0), None).unwrap().board else {
            panic!()
        };
        let near = board
            .view
            .hand
            .unwrap()
            .nearness
            .into_iter()
            .find(|it| Some(it.meal) == Food::stock("omelette"));
        near.map(|it| (it.covered, it.held[1]))
    };
    assert_eq!(covered([egg, cheese, mushroom, tomato, tomato]), Some((4, None)));
    assert_eq!(covered([egg, egg, egg, cheese, mushroom]), Some((4, Card::named(egg))));
}

#[test]
fn editing_or_deleting_a_kitchen_changes_no_game_replay_or_record() {
    let mut rig = Rig::tablet(1);
    let (plan, picture) = painted(&mut rig);
    rig.keep(&plan);
    rig.start_in_our_kitchen(party(GameKind::FirstServed, &["Ana", "Ben"]));
    rig.finish();
    rig.start_in_our_kitchen(party(GameKind::FirstServed, &["Ana", "Ben"]));
    rig.send(Request::Leave);
    let (save, replay) = (rig.lobby().saves[0].id, rig.lobby().replays[0].id);
    assert_eq!(rig.lobby().last_tables[0].options.kitchen, OUR_KITCHEN);
    let shown = |rig: &mut Rig| {
        [Request::Resume(save), Request::Replay { id: replay, frame: 999 }].map(|request| {
            rig.send(request);
            (rig.play().board.clone(), rig.play().labels.clone())
        })
    };
    let before = shown(&mut rig);

    rig.keep(&named("Other"));
    assert_eq!(shown(&mut rig), before);
    for request in [KitchenRequest::Delete(OUR_KITCHEN), KitchenRequest::Erase(OUR_KITCHEN)] {
        rig.send(request);
    }
    let mut rig = Rig::on(rig.disk.copy(), 2);
    assert_eq!(rig.lobby().last_tables[0].options.kitchen, BuiltIn::Diner.id());
    let served = Vec::from_iter(rig.lobby().people.iter().flat_map(|it| it.meals.keys().cloned()));
    assert!(
        matches!(&served[..], [meal] if meal.name.starts_with("Nonna") && meal.own_picture() == Some(picture))
    );
    assert_eq!((own_kitchens(&mut rig), files(&rig, "picture-")), (vec![], 1));
    assert_eq!(shown(&mut rig), before);
}

#[test]
fn a_half_made_kitchen_is_kept_but_cannot_be_started_and_a_shift_is_in_the_diner() {
    let (mut rig, mut plan) = (Rig::tablet(1), named("Ours"));
    plan.take_off(2, 0);
    rig.keep(&plan);
    let mut rig = Rig::on(rig.disk.copy(), 1);
    rig.send(KitchenRequest::Open(OUR_KITCHEN));
    assert_eq!((&rig.lobby().kitchen.plan, rig.lobby().kitchens[3].is_playable), (&plan, false));
    let start = |rig: &mut Rig, kitchen| {
        let options = Options { kitchen, ..Options::default() };
        rig.ask(Request::Start(Setup { options, ..setup(GameKind::FirstServed, 2, 0) }))
    };
    assert_eq!(start(&mut rig, OUR_KITCHEN), Err(Refusal::Unplayable));
    assert_eq!(start(&mut rig, KitchenId(7)), Err(Refusal::NoSuchKitchen));
    assert_eq!(
        rig.ask(KitchenRequest::Keep(BuiltIn::Diner.id(), plan.into())),
        Err(Refusal::Illegal)
    );
    rig.send(Request::Shift {
        shift: Shift::all().next().unwrap(),
        player: newcomer("Ana", 0),
        help: false,
    });
    assert_eq!(rig.tiles().dishes, BuiltIn::Diner.plan().tiles.dishes);
}

#[test]
fn a_deleted_kitchen_comes_back_and_a_picture_goes_once_nothing_shows_it() {
    let mut rig = Rig::tablet(1);
    let (plan, _) = painted(&mut rig);
    assert_eq!((painted(&mut rig).0, files(&rig, "picture-")), (plan.clone(), 1));
    rig.keep(&plan);
    assert_eq!(rig.ask(KitchenRequest::Erase(OUR_KITCHEN)), Err(Refusal::NoSuchKitchen));
    rig.send(KitchenRequest::Delete(OUR_KITCHEN));
    let mut rig = Rig::on(rig.disk.copy(), 1);
    for request in [KitchenRequest::Undelete(OUR_KITCHEN), KitchenRequest::Open(OUR_KITCHEN)] {
        rig.send(request);
    }
    assert_eq!((&rig.lobby().kitchen.plan, files(&rig, "picture-")), (&plan, 1));

    rig.keep(&named("Plain"));
    rig.send(KitchenRequest::Open(OUR_KITCHEN));
    assert_eq!(files(&rig, "picture-"), 1, "Undo may want it");
    let mut rig = Rig::on(rig.disk.copy(), 1);
    assert_eq!((own_kitchens(&mut rig), files(&rig, "picture-")), (vec!["Plain".into()], 0));
}

#[test]
fn the_launch_and_a_move_read_no_kitchen_and_no_picture() {
    let mut rig = Rig::tablet(1);
    let (plan, _) = painted(&mut rig);
    rig.keep(&plan);
    rig.start_in_our_kitchen(setup(GameKind::FirstServed, 1, 1));
    let disk = rig.disk.copy();
    let is_theirs = |name: &String| name.starts_with("kitchen-") || name.starts_with("picture-");
    disk.lock()
        .files
        .iter_mut()
        .filter(|(name, _)| is_theirs(name))
        .for_each(|(_, it)| *it = b"{".to_vec());
    let mut rig = Rig::resumed(disk);
    rig.finish();
    assert_eq!(rig.scene.notices, []);
    rig.send(KitchenRequest::Open(OUR_KITCHEN));
    assert!(matches!(rig.scene.notices[..], [Notice::Damaged { document: Document::Kitchen, .. }]));
}

#[test]
fn a_restore_brings_kitchens_and_pictures_once_and_overwrites_no_change() {
    let (mut home, mut away) = (Rig::tablet(1), Rig::tablet(2));
    let (mut plan, _) = painted(&mut home);
    let mut rename = |rig: &mut Rig, name: &str| {
        plan.sign.name = name.into();
        rig.send(KitchenRequest::Open(OUR_KITCHEN));
        rig.keep(&plan);
        rig.back_up()
    };
    let first = rename(&mut home, "First");
    assert_eq!(away.restore(&first).unwrap().kitchens, 1);
    assert_eq!((own_kitchens(&mut away), files(&away, "picture-")), (vec!["First".into()], 1));

    away.restore(&rename(&mut home, "Later")).unwrap();
    assert!(away.offer(&first).unwrap().is_known());
    assert_eq!(own_kitchens(&mut away), ["Later"]);

    rename(&mut away, "Theirs");
    let ours = rename(&mut home, "Ours");
    away.restore(&ours).unwrap();
    assert!(away.offer(&ours).unwrap().is_known());
    assert_eq!(own_kitchens(&mut away), ["Theirs", "Ours"]);
}

#[test]
fn what_is_past_a_limit_is_refused_and_changes_nothing() {
    let mut rig = Rig::tablet(1);
    let keep =
        |rig: &mut Rig, id, plan: Plan| rig.ask(KitchenRequest::Keep(KitchenId(id), plan.into()));
    let mut plan = named("Ours");
    plan.deck.cards.insert(Card::SUBSTITUTE, 21);
    assert_eq!(slip(keep(&mut rig, 1000, plan)), Slip::BadCount);
    assert_eq!(slip(keep(&mut rig, 1000, named(&"long".repeat(6)))), Slip::BadName);
    for id in 0..MAX_KITCHENS as u64 {
        keep(&mut rig, 1000 + id, named("Ours")).unwrap();
    }
    assert_eq!(slip(keep(&mut rig, 5000, named("Ours"))), Slip::ManyKitchens);
    for number in 0..MAX_PICTURES {
        rig.table
            .handle(KitchenRequest::AddPicture(png(8, &number.to_le_bytes(), "")).into(), 0)
            .unwrap();
    }
    assert_eq!(slip(rig.ask(KitchenRequest::AddPicture(png(8, b"more", "")))), Slip::ManyPictures);
    assert_eq!([files(&rig, "kitchen-"), files(&rig, "picture-")], [MAX_KITCHENS, MAX_PICTURES]);
}
