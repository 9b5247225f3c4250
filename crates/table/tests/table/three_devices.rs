//! Three devices play, rename, delete, copy and restore at random. No round is lost or counted
//! twice, no game is lost, and each offer is what then happens.

use std::collections::{BTreeMap, BTreeSet};

use protocol::first_served::Stage;
use protocol::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rig::*;
use serde_json::{Value, json};

/// A saved game's position and moves.
type Moment = String;
const THE_END: &str = "the end";

struct Round {
    people: Vec<PlayerId>,
    winner: PlayerId,
}

/// All that a device holds, as the test knows it.
#[derive(Clone)]
struct Holdings {
    /// Places in [`World::rounds`].
    rounds: BTreeSet<usize>,
    lobby: Lobby,
    moments: BTreeMap<GameId, Moment>,
}

struct Device {
    rig: Rig,
    rounds: BTreeSet<usize>,
}

#[derive(Default)]
struct World {
    rounds: Vec<Round>,
    /// From where to where each spell of play took its game.
    spells: Vec<(Moment, Moment)>,
    backups: Vec<(Vec<u8>, Holdings)>,
    /// The kinds of line that offers have had.
    seen: BTreeSet<&'static str>,
}

fn selves(profile: &Profile) -> Vec<PlayerId> {
    profile.merged.iter().map(|it| it.0).chain([profile.id]).collect()
}

fn everyone(lobby: &Lobby) -> impl Iterator<Item = &Profile> {
    lobby.people.iter().chain(&lobby.removed)
}

impl Device {
    fn moment(&self, id: GameId) -> Moment {
        let disk = self.rig.disk.lock();
        let file =
            ["game", "junk"].iter().find_map(|it| disk.files.get(&format!("{it}-{id}.json")));
        file.map_or(THE_END.into(), |file| {
            let save: Value = serde_json::from_slice(file).unwrap();
            json!([save["opening"], save["moves"]]).to_string()
        })
    }

    fn holdings(&self) -> Holdings {
        let lobby = self.rig.lobby().clone();
        let moments = lobby.saves.iter().map(|it| (it.id, self.moment(it.id))).collect();
        Holdings { rounds: self.rounds.clone(), lobby, moments }
    }

    fn tidy(&mut self, rng: &mut Chance) {
        let lobby = self.rig.lobby();
        let game = lobby.saves.choose(rng).map(|it| it.id);
        let title = format!("Title {}", rng.random::<u16>());
        let [person, other] = [(); 2].map(|()| lobby.people.choose(rng).map(|it| it.id));
        let removed = lobby.removed.choose(rng).map(|it| it.id);
        let request: Option<Request> = match rng.random_range(0..12) {
            0..3 => game.map(|id| SavesRequest::Rename { id, title }.into()),
            3..5 => game.map(|id| SavesRequest::Delete(id).into()),
            5 => game.map(|id| SavesRequest::Undelete(id).into()),
            6 => Some(SavesRequest::EmptyBin.into()),
            7 => lobby.replays.choose(rng).map(|it| SavesRequest::DeleteReplay(it.id).into()),
            8 => person.map(|id| PeopleRequest::Remove(id).into()),
            9 => removed.map(|id| PeopleRequest::BringBack(id).into()),
            10 => removed.map(|id| PeopleRequest::Erase(id).into()),
            _ => (person.zip(other).filter(|(from, into)| from != into))
                .map(|(from, into)| PeopleRequest::Merge { from, into }.into()),
        };
        request.into_iter().for_each(|request| self.rig.send(request));
    }
}

impl World {
    fn play(&mut self, device: &mut Device, rng: &mut Chance) {
        let rig = &mut device.rig;
        let present = Vec::from_iter(rig.lobby().people.iter().flat_map(selves));
        let can_go_on = |game: &&SavedGame| {
            game.players.iter().all(|it| it.person().is_some_and(|id| present.contains(&id)))
        };
        match Vec::from_iter(rig.lobby().saves.iter().filter(can_go_on)).choose(rng) {
            Some(game) if rng.random_ratio(5, 6) => rig.send(Request::Resume(game.id)),
            _ => {
                let names = Vec::from_iter(["Ana", "Ben", "Fox"].sample(rng, 2).copied());
                let mut table = party(GameKind::FirstServed, &names);
                (table.options.target, table.options.open_hands) = (Some(2), true);
                if let Err(refusal) = rig.ask(Request::Start(table)) {
                    return assert!(matches!(refusal, Refusal::SameName(_)));
                }
            }
        }
        let id = rig.table.open_game().unwrap();
        let (from, rig) = (device.moment(id), &mut device.rig);
        if rig.play().finished.is_some() {
            rig.make(Move::NextRound);
        }
        for _ in 0..*[4, 9, 9999, 9999].choose(rng).unwrap() {
            if !rig.keen_step(rng) {
                break;
            }
        }
        while rig.cards().view.stage == Stage::Call {
            rig.keen_step(rng);
        }
        if let Some(win) = rig.cards().view.stage.win() {
            let people = Vec::from_iter(rig.play().players.iter().filter_map(|it| it.person()));
            device.rounds.insert(self.rounds.len());
            self.rounds.push(Round { winner: people[win.seat.index()], people });
            let replay = rig.play().finished.unwrap();
            rig.send(Request::Replay { id: replay, frame: 0 });
        }
        rig.send(Request::Leave);
        self.spells.push((from, device.moment(id)));
    }

    /// Whether play has taken a game from one moment to the other.
    fn leads(&self, from: &str, to: &str) -> bool {
        let is_same_round = || {
            let [from, to] =
                [from, to].map(|it| serde_json::from_str(it).unwrap_or(json!([0, []])));
            from[0] == to[0] && to[1].as_array().unwrap().starts_with(from[1].as_array().unwrap())
        };
        let mut onwards = self.spells.iter().filter(|(start, _)| start == from);
        from == to || onwards.any(|(_, end)| self.leads(end, to)) || is_same_round()
    }

    fn restore(&mut self, device: &mut Device, rng: &mut Chance) {
        let recent = &self.backups[self.backups.len().saturating_sub(4)..];
        let Some((file, theirs)) = recent.choose(rng).cloned() else { return };
        let before = device.holdings();
        let offer = device.rig.restore_answering(&file, |_| rng.random_ratio(2, 3)).unwrap();
        device.rounds.extend(&theirs.rounds);
        let after = device.holdings();

        assert!(before.moments.iter().all(|(id, it)| self.leads(it, &after.moments[id])));
        let is_kept = |moment: &&Moment| after.moments.values().any(|it| self.leads(moment, it));
        let left_out = Vec::from_iter(theirs.moments.values().filter(|it| !is_kept(it)));
        let declined = count(&offer, false, |it| matches!(it, Change::GameBack(_)));
        let unfinished = left_out.iter().filter(|it| !self.leads(it, THE_END)).count();
        assert!(unfinished <= declined && left_out.len() <= declined + offer.finished as usize);

        assert_games_are_as_offered(&offer, &before, &after);
        assert_people_are_as_offered(&offer, &before.lobby, &after.lobby);
        assert!(!offer.is_known() || before.lobby == after.lobby);
        device.rig.restore_answering(&file, |_| false).unwrap();
        assert_eq!(*device.rig.lobby(), after.lobby);

        let counts =
            [("further", offer.further), ("forked", offer.forked), ("over", offer.finished)];
        self.seen.extend(counts.iter().filter(|it| it.1 > 0).map(|it| it.0));
        self.seen.extend(offer.questions.iter().map(|question| match question.change {
            Change::Merge { .. } => "merge",
            Change::PersonBack(_) => "person",
            Change::GameBack(_) => "game",
            Change::Title { .. } => "title",
            Change::ReplaysBack(_) => "replays",
        }));
    }

    fn assert_totals(&self, device: &Device) {
        for profile in everyone(device.rig.lobby()) {
            let (selves, rounds) =
                (selves(profile), device.rounds.iter().map(|&it| &self.rounds[it]));
            let played = rounds.filter(|it| it.people.iter().any(|id| selves.contains(id)));
            let wins = played.clone().filter(|it| selves.contains(&it.winner)).count();
            assert_eq!(
                profile.score(GameKind::FirstServed),
                Score { games: played.count() as u32, wins: wins as u32 }
            );
        }
    }
}

fn count(offer: &Offer, yes: bool, is_kind: impl Fn(&Change) -> bool) -> usize {
    offer.questions.iter().filter(|it| it.yes == yes && is_kind(&it.change)).count()
}

fn agreed(offer: &Offer) -> impl Iterator<Item = &Question> {
    offer.questions.iter().filter(|it| it.yes)
}

fn assert_games_are_as_offered(offer: &Offer, before: &Holdings, after: &Holdings) {
    let comes_back = |id| agreed(offer).any(|it| it.topic == Topic::Game(id));
    let (mut added, mut further) = ([0, 0], 0);
    for game in &after.lobby.saves {
        let Some(old) = before.lobby.saves.iter().find(|it| it.id == game.id) else {
            added[usize::from(game.deleted)] += u32::from(!comes_back(game.id));
            continue;
        };
        let title = agreed(offer).find_map(|question| match &question.change {
            Change::Title { game: old, title } if old.id == game.id => Some(title),
            _ => None,
        });
        assert_eq!(game.title, *title.unwrap_or(&old.title));
        assert_eq!(game.deleted, old.deleted && !comes_back(game.id));
        further += u32::from(before.moments[&game.id] != after.moments[&game.id]);
    }
    assert_eq!((added, further), ([offer.saves + offer.forked, offer.binned], offer.further));

    let mut replays = before.lobby.replays.len() as u32 + offer.replays;
    for question in agreed(offer) {
        match &question.change {
            Change::ReplaysBack(count) => replays += count,
            Change::GameBack(game) => assert!(after.moments.contains_key(&game.id)),
            _ => {}
        }
    }
    assert_eq!(after.lobby.replays.len() as u32, replays);
}

fn assert_people_are_as_offered(offer: &Offer, before: &Lobby, after: &Lobby) {
    let head = |lobby, id| everyone(lobby).find(|it| selves(it).contains(&id));
    let is_present = |lobby: &Lobby, id| lobby.people.iter().any(|it| selves(it).contains(&id));
    let mut back = Vec::new();
    for question in &offer.questions {
        match question.topic {
            Topic::Merge(from, into) if question.yes => {
                assert_eq!(head(after, from), head(after, into))
            }
            Topic::Person(id) if question.yes => back.push(head(after, id).map(|_| id).unwrap()),
            Topic::Person(id) => assert!(!is_present(after, id)),
            _ => {}
        }
    }
    let new = |people: &[Profile]| {
        let new =
            people.iter().filter(|it| head(before, it.id).is_none() && !back.contains(&it.id));
        BTreeSet::from_iter(new.map(|it| it.likeness.name.clone()))
    };
    assert_eq!(new(&after.people), BTreeSet::from_iter(offer.people.clone()));
    assert_eq!(new(&after.removed), BTreeSet::from_iter(offer.removed.clone()));

    let merged_away = everyone(before).filter(|it| head(after, it.id).unwrap().id != it.id);
    let is_agreed =
        |id| agreed(offer).any(|it| matches!(it.topic, Topic::Merge(from, _) if from == id));
    let merged_away = Vec::from_iter(merged_away.map(|it| it.id));
    assert!(merged_away.iter().copied().all(is_agreed));
    let mut returned = before.removed.iter().filter(|it| is_present(after, it.id));
    assert!(returned.all(|it| agreed(offer).any(|asked| asked.topic == Topic::Person(it.id))));
    if merged_away.is_empty() {
        let sums = |lobby| {
            let each = everyone(lobby).map(|it| (it.total().games, it.stickers.len() as u32));
            each.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1))
        };
        let (games, stickers) = sums(before);
        assert_eq!(sums(after), (games + offer.results, stickers + offer.stickers));
    }
}

/// `RESTORE_SEEDS` searches further.
#[test]
fn no_round_is_lost_or_counted_twice_and_every_offer_is_true() {
    let mut seen = BTreeSet::new();
    for seed in 0..std::env::var("RESTORE_SEEDS").map_or(8, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let (mut world, mut rng) = (World::default(), Chance::seeded(seed));
        let mut devices =
            [1, 2, 3].map(|it| Device { rig: Rig::tablet(it), rounds: BTreeSet::new() });
        for turn in 0..90 {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..3));
            let (folder, rounds) = (devices[other].rig.disk.copy(), devices[other].rounds.clone());
            let device = &mut devices[one];
            device.rig.now += 60_000;
            match rng.random_range(0..20) {
                0..6 => world.play(device, &mut rng),
                6..11 => device.tidy(&mut rng),
                11..14 => world.backups.push((device.rig.back_up(), device.holdings())),
                14..19 => world.restore(device, &mut rng),
                _ => *device = Device { rig: Rig::at(folder, 10 + turn, device.rig.now), rounds },
            }
            assert_eq!(device.rig.scene.notices, []);
            world.assert_totals(device);
        }
        seen.extend(world.seen);
    }
    assert_eq!(seen.len(), 8, "the offers had only {seen:?}");
}
