//! What the bots make of the kitchen, in pictures and plain words, and Balance it.

use leptos::prelude::*;
use protocol::first_served::MEALS;
use protocol::kitchen::{Balancing, Ease, Plan, Tally, Trial};
use protocol::{GameKind, Length, Regular, Role};

use super::editor::Editor;
use super::{all, group, header, marked, thing, words};
use crate::lobby::page;
use crate::session::Corner;
use crate::text::{self, foods, t, word};
use crate::widgets::{Mood, art, button, id, portrait, redraw};

/// With no last table to go by.
const USUAL_PLAYERS: usize = 4;
/// The kitchen should close in fewer games of a hundred.
const CLOSES_OFTEN: f32 = 10.0;

/// What has been found out so far.
#[derive(Clone, PartialEq)]
pub(super) struct Verdict {
    is_settled: bool,
    minutes: (u32, u32),
    pace: Ease,
    /// By their places in the plan, with their percentages.
    pub(super) meals: Vec<(Ease, u32)>,
    places: Vec<u32>,
    favoured: Option<usize>,
    closes_often: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Finding {
    Unplayable,
    Waiting,
    /// In hundredths of the longest that it can take.
    Balancing(u32),
    Verdict(Verdict),
}

impl Verdict {
    fn of(&Trial { game, players, ref tally, .. }: &Trial) -> Verdict {
        let meal =
            |place| (tally.ease(place), tally.percent(tally.meals[place] as f32).round() as u32);
        Verdict {
            is_settled: tally.is_settled(),
            minutes: Length::minutes_tasted(game, tally),
            pace: if game.has_rounds() { tally.pace() } else { Ease::Fair },
            meals: (0..MEALS).filter(|_| game.has_rounds()).map(meal).collect(),
            places: tally
                .places
                .iter()
                .take(players)
                .map(|&it| tally.percent(it).round() as u32)
                .collect(),
            favoured: tally.favoured(players),
            closes_often: tally.percent(tally.closed as f32) > CLOSES_OFTEN,
        }
    }

    fn complaints(&self, plan: &Plan) -> Vec<String> {
        let those = |wanted| {
            let meals =
                plan.deck.meals.iter().zip(&self.meals).filter(|(_, (ease, _))| *ease == wanted);
            Some(Vec::from_iter(meals.map(|(it, _)| foods::food(it.meal))))
                .filter(|it| !it.is_empty())
        };
        let complaints = [
            those(Ease::TooEasy).map(|meals| t!("taste-too-easy", meals = text::list(meals))),
            those(Ease::TooHard).map(|meals| t!("taste-too-hard", meals = text::list(meals))),
            (self.pace == Ease::TooEasy).then(|| t!("taste-too-short")),
            (self.pace == Ease::TooHard).then(|| t!("taste-too-long")),
            self.closes_often.then(|| t!("taste-closes")),
            self.favoured.map(|place| t!("taste-favoured", place = place + 1)),
        ];
        complaints.into_iter().flatten().collect()
    }

    fn length(&self, game: GameKind) -> String {
        let (from, to) = self.minutes;
        if game.has_rounds() {
            t!("taste-round", from = from, to = to)
        } else {
            t!("taste-game", from = from, to = to)
        }
    }
}

/// Has the bots play the kitchen for as long as the calling page is open.
pub(super) fn taste(editor: Editor) -> Memo<Finding> {
    let taster = editor.taster;
    let wanted = Memo::new(move |_| {
        let (game, plan) = (editor.game.get(), editor.plan.read());
        // A new name changes nothing for the bots.
        let pieces = Plan { deck: plan.deck.clone(), tiles: plan.tiles.clone(), ..Plan::default() };
        editor.faults.read().is_empty().then(|| Trial::new(pieces, game, players(editor, game)))
    });
    Effect::new(move || taster.start(wanted.get(), u32::MAX));
    on_cleanup(move || taster.start(None, 0));
    Effect::new(move |was_balancing: Option<bool>| {
        let trial = taster.trial.read();
        let is_balancing = trial.as_ref().is_some_and(|it| it.balancing.is_some());
        // A trial that was stopped, or overtaken by an edit, has the editor's own counts.
        if let Some(Trial { plan, .. }) =
            trial.as_ref().filter(|_| was_balancing == Some(true) && !is_balancing)
        {
            editor.change(|ours| (ours.deck, ours.tiles) = (plan.deck.clone(), plan.tiles.clone()));
        }
        is_balancing
    });
    Memo::new(move |_| match &*taster.trial.read() {
        _ if wanted.read().is_none() => Finding::Unplayable,
        Some(Trial { balancing: Some(Balancing { tries, .. }), tally, .. }) => {
            Finding::Balancing(progress(*tries, tally))
        }
        Some(trial) if trial.tally.games > 0 => Finding::Verdict(Verdict::of(trial)),
        _ => Finding::Waiting,
    })
}

/// As many as played last.
fn players(editor: Editor, game: GameKind) -> usize {
    let scene = editor.session.scene.read_untracked();
    let last =
        scene.lobby.iter().flat_map(|lobby| &lobby.last_tables).map(|it| it.players.len()).next();
    last.unwrap_or(USUAL_PLAYERS).min(*game.players().end())
}

/// Most decks need few tries, so the first count for most.
fn progress(tries: u32, tally: &Tally) -> u32 {
    let done = tries as f32 + tally.games as f32 / 3000.0;
    (100.0 * done / (done + 1.5)) as u32
}

/// The chef, with what she has to say.
pub(super) fn chef(editor: Editor, finding: Memo<Finding>) -> AnyView {
    let said = move || {
        let (mood, state, words) = match finding.get() {
            Finding::Unplayable => (Some(Mood::Glum), "unplayable", t!("taste-unplayable")),
            Finding::Waiting => (None, "waiting", t!("taste-waiting")),
            Finding::Balancing(_) => (None, "balancing", t!("balancing")),
            Finding::Verdict(verdict) => {
                let complaint = verdict.complaints(&editor.plan.read()).into_iter().next();
                let mood = (complaint.is_none() && verdict.is_settled).then_some(Mood::Glad);
                let opinion = complaint.unwrap_or_else(|| {
                    if verdict.is_settled { t!("taste-good") } else { t!("taste-waiting") }
                });
                let state = if verdict.is_settled { "settled" } else { "first" };
                (mood, state, format!("{opinion} {}", verdict.length(editor.game.get())))
            }
        };
        (mood, state, words)
    };
    let said = Memo::new(move |_| said());
    let progress = move || {
        if let Finding::Balancing(done) = finding.get() { Some(format!("{done}%")) } else { None }
    };
    view! {
        <button class="chef" data-taste=move || said.read().1 disabled=move || progress().is_some() on:click=move |_| editor.go(Corner::Tasting)>
            <i data-art=move || portrait(Role::Regular(Regular::Bruna), said.read().0) />
            <span class="says" style=("--progress", progress)>{redraw(move || said.get().2, |it| words("fit", it))}</span>
        </button>
    }
    .into_any()
}

pub(super) fn balance(editor: Editor, finding: Memo<Finding>) -> AnyView {
    let restart = move |balancing: Option<Balancing>| {
        let Some(Trial { game, players, .. }) = editor.taster.trial.get_untracked() else { return };
        let trial = Trial { balancing, ..Trial::new(editor.plan.get_untracked(), game, players) };
        editor.taster.start(Some(trial), u32::MAX);
    };
    let state = move || {
        finding.with(|it| (matches!(it, Finding::Balancing(_)), *it == Finding::Unplayable))
    };
    redraw(state, move |state| match state {
        (true, _) => button("balance", "icon-close", t!("stop"), move || restart(None)),
        (_, true) => {
            button("balance", "scales", t!("balance-it"), move || editor.change(Plan::mend))
        }
        _ => button("balance", "scales", t!("balance-it"), move || {
            restart(Some(Balancing::default()))
        }),
    })
}

pub(super) fn badge(ease: Ease) -> Option<AnyView> {
    (ease != Ease::Fair).then(|| marked(group("ease", [art(id(ease))]), "title", word::ease(ease)))
}

pub(super) fn tasting(editor: Editor) -> AnyView {
    let finding = taste(editor);
    let report = move |finding| match finding {
        Finding::Verdict(verdict) => report(editor, &verdict),
        Finding::Unplayable => thing(
            "button",
            t!("copy-our-box"),
            all([art("game-box"), words("", t!("copy-our-box"))]),
            move || editor.go(Corner::Counts),
        ),
        Finding::Waiting | Finding::Balancing(_) => group("stirring", [art("tasting")]),
    };
    let content =
        all([header::games(editor), group("findings", [redraw(move || finding.get(), report)])]);
    page(
        t!("taste-test"),
        Some(header::undoing(editor)),
        content,
        Some(group("pass", [chef(editor, finding), balance(editor, finding)])),
    )
}

fn report(editor: Editor, verdict: &Verdict) -> AnyView {
    let (plan, game) = (editor.plan.read_untracked(), editor.game.get_untracked());
    let stack = |top: AnyView, percent: u32, par: usize, name: String| {
        let height = format!("{}", f64::from(percent) * par as f64 / 100.0);
        let pile = view! { <i class="pile-of-plates" style=("--height", height) /> }.into_any();
        group(
            "share",
            [top, pile, words("", t!("percent", number = percent)), words("name fit", name)],
        )
    };
    let meals = plan.deck.meals.iter().zip(&verdict.meals).map(|(it, &(ease, percent))| {
        stack(
            group("on-top", [art(id(it.meal))].into_iter().chain(badge(ease))),
            percent,
            MEALS,
            foods::food(it.meal),
        )
    });
    let places = verdict.places.iter().enumerate().map(|(place, &percent)| {
        let top = art(if verdict.favoured == Some(place) { "trophy" } else { "chair" });
        stack(
            group("on-top", [top]),
            percent,
            verdict.places.len(),
            t!("seat-number", place = place + 1),
        )
    });
    let section = |heading: String, content: AnyView| {
        view! { <section class="sheet"><h2>{heading}</h2> {content}</section> }.into_any()
    };
    let complaints = verdict.complaints(&plan);
    let lines = [verdict.length(game), t!("taste-players", count = verdict.places.len())]
        .into_iter()
        .chain(complaints.is_empty().then(|| t!("taste-good")))
        .chain(complaints)
        .chain(verdict.favoured.is_none().then(|| t!("taste-seats-fair")));
    let summary =
        group("summary", [art("stopwatch"), group("lines", lines.map(|line| words("", line)))]);
    all([
        Some(section(t!("taste-verdict"), summary)),
        game.has_rounds().then(|| section(t!("taste-meals"), group("shares", meals))),
        Some(section(t!("taste-seats"), group("shares", places))),
    ]
    .into_iter()
    .flatten())
}
