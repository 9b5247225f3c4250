//! Pull up a chair: who joins and who leaves, before the next round or game.

use leptos::prelude::*;
use protocol::{GameId, Length, Play, Request, Setup};

use super::banners;
use crate::platform::memory::{recall, remember};
use crate::play::draft::{Benched, draft, is_stranger};
use crate::play::seating;
use crate::play::victory::same_table;
use crate::session::{Session, older};
use crate::text::t;

/// It outlasts Back and a reload, for as long as the same round is the last.
const KEPT: &str = "chairs";

pub(super) fn chairs(session: Session) -> AnyView {
    let Some(play) = session.scene.get_untracked().play else { return ().into_any() };
    let draft = draft();
    if draft.follows.get_value() != play.finished {
        let kept: Option<(Option<GameId>, Setup)> =
            recall(KEPT).or_else(|| older::chairs(recall(KEPT)?, &play));
        let setup = kept
            .filter(|(after, _)| *after == play.finished)
            .map_or_else(|| same_table(&play), |(_, it)| it);
        let guests = play.players.iter().chain(&play.bench).filter(|it| is_stranger(it));
        let away = guests.filter(|guest| setup.players.iter().all(|it| it.id != guest.id)).cloned();
        draft.bench.set(away.map(|player| Benched { player, was_crowded_out: false }).collect());
        draft.follows.set_value(play.finished);
        draft.setup.set(setup);
    }
    let after = play.finished;
    Effect::new(move || remember(KEPT, &(after, &*draft.setup.read())));

    let is_between_rounds = play.podium.is_empty();
    let help = if is_between_rounds { t!("chairs-help-round") } else { t!("chairs-help-game") };
    let label = if is_between_rounds { t!("next-round") } else { t!("play-again") };
    let go = move || {
        // An edit to a person may have moved the step on.
        let play = session.scene.get_untracked().play;
        play.inspect(|play| session.send(request(play, untrack(|| draft.named()))));
    };
    view! {
        <p>{help}</p>
        {banners::in_pause(session)}
        <div class="seating">{seating::table(session, draft, label, go)} {seating::tray(draft)}</div>
    }
    .into_any()
}

/// A game with no rounds is as long as the last, whatever that takes at its size of table.
fn request(play: &Play, mut setup: Setup) -> Request {
    if play.podium.is_empty() {
        return Request::Reseat { step: play.step, players: setup.players };
    }
    let length = Length::of(&same_table(play)).filter(|_| !setup.game.has_rounds());
    length.inspect(|length| length.apply(&mut setup));
    Request::Start(setup)
}

#[test]
fn a_change_of_seats_from_version_0_1_opens_and_its_guest_keeps_their_id() {
    use protocol::{PlayerId, Portrait, Role};
    let old = r#"[6088494335696809,{"setup":{"game":"first-served","players":[{"name":"Ana","colour":"red","symbol":"star","bot":null,"stand-in":null,"head-start":0},{"name":"Gus","colour":"blue","symbol":"moon","bot":null,"stand-in":null,"head-start":0},{"name":"","colour":"green","symbol":"flower","bot":null,"stand-in":null,"head-start":0}],"first":null,"options":{"checks":null,"gentle-mix-up":false,"fair-bell":false,"target":2,"spot-it-yourself":false,"open-hands":true}},"more":{"on-the-house":false,"find-it-yourself":false},"identities":[{"person":[2581401092693430,"fox"]},{"guest":"owl"},{"newcomer":"rabbit"}]}]"#;
    let mut play = crate::play::samples::find(|_| true);
    (play.players[1].name, play.players[1].role) = ("Gus".into(), Role::Guest(Portrait::Owl));
    let (after, setup): (GameId, Setup) = older::chairs(old.parse().unwrap(), &play).unwrap();
    let [ana, gus, newcomer] = &setup.players[..] else { panic!("three were seated") };
    assert_eq!((after, setup.options.open_hands), (GameId(6088494335696809), true));
    assert_eq!([ana.id, gus.id], [PlayerId(2581401092693430), play.players[1].id]);
    assert_eq!(
        [ana.role, newcomer.role],
        [Role::Person(Portrait::Fox), Role::Newcomer(Portrait::Rabbit)]
    );
}
