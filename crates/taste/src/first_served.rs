use std::sync::Arc;

use engine::first_served::Happening;
use engine::{Chance, FirstServed, Rules};
use protocol::first_served::Action;
use protocol::kitchen::Deck;
use protocol::{Level, Options, Refusal, Regular, Seat, Seats};

use crate::play::{Played, Players, TURN_LIMIT};

/// Plays one round, or with a target a match, in which `first` draws first. A turn is one draw.
pub(crate) fn play(
    kitchen: &Arc<Deck>,
    lineup: &mut impl Players,
    first: Seat,
    options: Options,
    chance: Chance,
) -> Result<Played, Refusal> {
    let players = lineup.count();
    let dealer = Seat::nth(first.index() + players - 1, players);
    let mut game = FirstServed::new(
        kitchen.clone(),
        players,
        lineup.helpers(),
        Some(dealer),
        options,
        chance,
    )?;
    let (mut actions, mut history) = (Vec::new(), Vec::new());
    let mut played = Played::default();
    while let Some(seat) = game.awaited().first().filter(|_| played.turns <= TURN_LIMIT) {
        actions.clear();
        game.legal(seat, &mut actions);
        let action = lineup.choose(seat, &actions, |bot, chance| {
            // The others never look back, and are spared the copying.
            let looks_back = bot.level() == Level::Chef || bot == Regular::Fizz;
            let remembered = if looks_back { history.as_slice() } else { &[] };
            let seen = remembered.iter().map(|&event| Happening::seen_by(event, Seats::of(seat)));
            let seen: Vec<_> = seen.collect();
            bots::cast::first_served(bot, kitchen, &game.view(Some(seat)), &seen, &actions, chance)
                .map(|it| it.action)
        });
        let action = action.ok_or(Refusal::Illegal)?;
        game.apply(seat, action, &mut history)?;
        played.turns += u32::from(action == Action::Draw);
        played.actions += 1;
        if options.target.is_some() && game.next_round().is_ok() {
            history.clear();
        }
    }
    if let Some(win) = game.win() {
        played.winners = Seats::of(win.seat);
        played.meal = Some(win.meal);
    }
    Ok(played)
}
