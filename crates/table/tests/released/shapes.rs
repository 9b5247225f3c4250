//! Version 0.1's types, taken apart. This stops compiling if an enum gains or loses a variant, or
//! a field goes or changes its type. Only refusals may gain variants, and only replies fields.

use std::collections::BTreeMap;

use protocol::bell::{Batch, Press};
use protocol::first_served::{Hand, Meal};
use protocol::*;

macro_rules! variants {
    ($name:ty: $($variant:ident $({ $($field:tt: $type:ty),+ })?),+) => {
        const _: fn($name) = |value| {
            type This = $name;
            match value {
                $(This::$variant { $($($field: _),+)? } => {})+
            }
            $($($(if let This::$variant { $field: field, .. } = &value {
                let _: &$type = field;
            })+)?)+
        };
    };
}

macro_rules! fields {
    ($name:ty: $($field:ident: $type:ty),+) => {
        const _: fn($name) = |value| {
            $(let _: &$type = &value.$field;)+
        };
    };
}

variants!(Cue: Card, Tile, Roll, MixUp, Ring, Penalty, Win);
fields!(Lobby: saves: Vec<SavedGame>, replays: Vec<FinishedGame>, records: Vec<Record>,
    last_setup: Option<Setup>);
fields!(SavedGame: id: GameId, game: GameKind, title: String, players: Vec<Player>,
    scores: Vec<u16>, goal: Option<u16>, round: u16, last_played: u64, deleted: bool);
fields!(FinishedGame: id: GameId, game: GameKind, players: Vec<Player>, winners: Seats, round: u16,
    finished: u64);
fields!(Record: name: String, colour: Colour, symbol: Symbol, games: u32, wins: u32,
    best_ring: Option<Millis>, typical_ring: Option<Millis>, fair_head_start: Millis,
    meals: BTreeMap<Meal, u32>);
variants!(Notice: Damaged { document: Document, file: String, damage: Damage, recovered: bool },
    Newer { document: Document, file: String }, Unreadable { document: Document, file: String,
    cause: String });
variants!(Document: Game, Replay, Players, Settings);
variants!(Damage: Empty, TooLarge, TooDeep, Malformed { 0: String }, Illegal { 0: Flaw });
variants!(Flaw: Players, Seat, Tiles, Checks, Cards, HandSize, Menu, Tally, Phase);
fields!(Play: step: Step, players: Vec<Player>, options: Options, board: Board, fresh: usize,
    actor: Option<Seat>, can_take_back: bool, can_hint: bool, hint: Option<Hint>,
    wake_in: Option<Millis>, tutorial: bool, finished: Option<GameId>,
    replay: Option<ReplayPosition>);
variants!(Board: OrdersUp { 0: OrdersUpBoard }, FirstServed { 0: FirstServedBoard });
fields!(OrdersUpBoard: view: orders_up::View, actions: Vec<orders_up::Action>,
    log: Vec<orders_up::Event>, bell: Option<bell::Plan>);
fields!(FirstServedBoard: view: first_served::View, actions: Vec<first_served::Action>,
    log: Vec<first_served::Event>, news: usize, open_hands: Vec<Hand>, handover: Option<Handover>,
    uncovered_before: bool);
fields!(Handover: to: Seat, uncovered_before: bool);
fields!(ReplayPosition: id: GameId, frame: usize, last: usize);
fields!(Hint: r#move: Move, advice: Advice, meal: Option<Meal>);
variants!(Advice: OnlyMove, Wins, AnyWillDo, Scarcest, FreesWild, BestTrade, EasiestToReplace,
    LeastUseful, ImprovesMenu, HindersOthers, ExtraCard);
fields!(Player: name: String, colour: Colour, symbol: Symbol, bot: Option<Level>,
    stand_in: Option<Level>, head_start: Millis);
variants!(Level: Trainee, Cook, Chef);
variants!(Colour: Red, Blue, Green, Purple, Orange, Teal, Pink, Brown);
variants!(Symbol: Star, Moon, Flower, Crown, Bolt, Rocket, Heart, Note);
variants!(Reply: Scene { 0: Box<Scene> }, Refused { reason: Refusal, message: String });
fields!(Scene: lobby: Option<Lobby>, play: Option<Play>, settings: Settings, notices: Vec<Notice>,
    unsaved: Option<String>, cue: Option<Cue>);
variants!(Request: Hello, Start { 0: Setup }, Tutorial { 0: GameKind }, Resume { 0: GameId }, Leave,
    Rename { id: GameId, title: String }, Delete { 0: GameId }, Restore { 0: GameId },
    Replay { id: GameId, frame: usize }, Forget { 0: String }, Settings { 0: Settings },
    DismissNotices, Cover, LateRing { 0: Press }, Move { step: Step, r#move: Move });
variants!(Move: OrdersUp { 0: orders_up::Action }, FirstServed { 0: first_served::Action },
    Bell { 0: Batch }, Lift { 0: Seat }, Wake, TakeBack, Hint, NextRound, Redeal,
    StandIn { seat: Seat, level: Option<Level> });
fields!(Settings: sound: bool, haptics: bool, motion: bool, large_text: bool, language: Language,
    layout: Layout, pace: Pace);
variants!(Language: System, En, Es, De);
variants!(Layout: Automatic, Table, Upright);
variants!(Pace: Slow, Steady, Quick);
variants!(GameKind: OrdersUp, FirstServed);
fields!(Options: checks: Option<u8>, gentle_mix_up: bool, fair_bell: bool, target: Option<u8>,
    spot_it_yourself: bool, open_hands: bool);
fields!(Setup: game: GameKind, players: Vec<Player>, first: Option<Seat>, options: Options);

mod of_bell {
    use protocol::bell::*;
    use protocol::*;

    fields!(Press: seat: Seat, at: Millis);
    fields!(Batch: presses: Vec<Press>, until: Millis);
    fields!(Plan: is_race: bool, may_ring: Seats, false_start_limit: Millis,
        head_starts: Vec<Millis>, bot_presses: Vec<Press>);
    variants!(Mistake: FalseStart, OnBreak, WrongFace);
    fields!(Ring: seat: Seat, at: Millis, head_start: Millis, mistake: Option<Mistake>);
    fields!(Verdict: winner: Seat, fastest: Seats, margin: Option<Millis>);
}

mod of_first_served {
    use protocol::first_served::*;
    use protocol::*;

    variants!(Card: Bun, Tortilla, Dough, Croutons, Rice, Beef, Chicken, Cheese, Lettuce, Tomato,
        Avocado, Onion, Pepper, Mushroom, Olives, Substitute, MenuSwap, EightySix, Restock,
        IngredientSwap, PlateDrop, ChefsSpecial, HealthInspection);
    variants!(Meal: Cheeseburger, Taco, Pizza, ChickenSalad, StirFry);
    variants!(MixUp: MenuSwap { off: Meal, on: Option<Meal> }, EightySix { 0: Meal },
        Restock { 0: Option<Meal> }, IngredientSwap { 0: Seat }, PlateDrop, ChefsSpecial,
        HealthInspection { 0: Seat });
    variants!(Action: Deal { 0: Meals }, Draw, Discard { 0: Card }, Play { 0: MixUp },
        Pick { 0: u8 }, Give { 0: Card }, Drop { 0: Card, 1: Card }, Pass { 0: Card },
        Call { 0: Meal });
    variants!(Event: Dealt { dealer: Seat, menu: Meals }, Drew { seat: Seat, card: Option<Card> },
        Discarded { seat: Seat, card: Option<Card> }, Played { seat: Seat, mix_up: MixUp },
        Took { seat: Seat, from: Seat, card: Option<Card> }, Gave { seat: Seat, to: Seat,
        card: Option<Card> }, Dropped { seat: Seat, cards: Option<[Card; 2]> }, Passed { seat: Seat,
        to: Seat, card: Option<Card> }, Reshuffled, Skipped { seat: Seat },
        CalledWrong { seat: Seat, meal: Meal }, Won { 0: Win });
    fields!(Win: seat: Seat, meal: Meal, cards: [Card; HAND_SIZE]);
    variants!(Stage: Deal, Draw, Discard, Pick { 0: Seat }, Give { 0: Seat }, Drop, Pass, Call,
        RoundOver { 0: Win }, MatchOver { 0: Win });
    fields!(Menu: on: Meals, eighty_sixed: Meals, swapped_out: Meals);
    fields!(Nearness: meal: Meal, held: Set<Card>, covered: u8);
    fields!(Hand: seat: Seat, cards: Vec<Card>, nearness: Vec<Nearness>);
    fields!(View: hand: Option<Hand>, hand_sizes: Vec<u8>, menu: Menu, deck: u8, discards: u8,
        dealer: Seat, turn: Seat, skipped: Seats, stage: Stage, awaited: Seats, round: u16,
        wins: Vec<u16>, target: Option<u8>, spot_it_yourself: bool);
}

mod of_orders_up {
    use protocol::bell::{Ring, Verdict};
    use protocol::orders_up::*;
    use protocol::*;

    variants!(Tile: Burger, HotDog, Sandwich, Pancakes, Fries, Salad, Soup, OnionRings, Coffee,
        Soda, Milkshake, Pie, Sundae, Donut, FreeEntree, FreeRefills, FreeDessert, SpecialOfTheDay);
    variants!(Face: OrdersUp, FreeMeal, AddTwo, MixUp, Break);
    fields!(Space: check: CheckId, index: u8);
    variants!(Action: Roll, Take { tile: Tile, to: Space }, MoveWild { from: Space, to: Space },
        Draw { stack: u8 }, Place { to: Space }, Lapse, Trade { mine: CheckId, theirs: CheckId },
        GiveBack { from: Space }, CheckPlease);
    variants!(Event: Served { tile: Tile, stack: u8 }, Rolled { seat: Seat }, Landed { seat: Seat,
        face: Face }, Rang { 0: Ring }, RaceWon { 0: Verdict }, RaceVoid, Took { seat: Seat,
        tile: Tile, to: Space }, MovedWild { seat: Seat, wild: Tile, from: Space, to: Space },
        Drew { seat: Seat, tile: Tile, stack: u8, fits: bool }, Placed { seat: Seat, tile: Tile,
        to: Space }, Lapsed { seat: Seat }, Traded { seat: Seat, with: Seat, gave: CheckId,
        got: CheckId }, NoTrade { seat: Seat }, GaveBack { seat: Seat, tile: Tile, from: Space },
        Ended { 0: Outcome });
    fields!(Outcome: winners: Seats, kitchen_closed: bool);
    variants!(Stage: Roll, Bell, GiveBack, Take, Place { 0: Tile }, Trade, CheckPlease,
        Over { 0: Outcome });
    fields!(Check: id: CheckId, owner: Seat, dishes: [Tile; SPACES_ON_A_CHECK],
        tiles: [Option<Tile>; SPACES_ON_A_CHECK]);
    fields!(View: checks: Vec<Check>, serving: Vec<(Tile, u8)>, stacks: [u8; 4], roller: Seat,
        on_break: Seats, face: Option<Face>, stage: Stage, awaited: Option<Seat>,
        gentle_mix_up: bool);
}
