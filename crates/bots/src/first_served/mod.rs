//! How bots choose in First Served.

mod cards;
mod chef;
mod cook;
mod memory;

use protocol::first_served::{Action, Event, MixUp, View};
use protocol::kitchen::Deck;
use protocol::{Advice, Level};
use rand::{Rng, RngExt};

use crate::{Choice, best};
use cards::Cards;
use chef::Chef;

/// How often a trainee looks no further than its best meal's spare cards.
const TRAINEE_DAYDREAMS: f32 = 0.8;

/// Picks one of `actions`, the legal ones for the hand in `view`. `events` are those of this
/// round, as that seat saw them. A bot never calls wrong, so it may have nothing to choose.
pub fn choose(
    level: Level,
    kitchen: &Deck,
    view: &View,
    events: &[Event],
    actions: &[Action],
    rng: &mut impl Rng,
) -> Option<Choice<Action>> {
    let hand = view.hand.as_ref()?;
    let cards = Cards::new(kitchen, &hand.cards);
    let (calls, others): (Vec<Action>, Vec<Action>) =
        actions.iter().partition(|action| matches!(action, Action::Call(_)));
    if let Some(meal) = view
        .menu
        .on
        .iter()
        .find(|&meal| cards.missing(meal) == 0 && calls.contains(&Action::Call(meal)))
    {
        return Some(Choice { action: Action::Call(meal), advice: Advice::Wins, meal: Some(meal) });
    }

    let (action, meal) = match level {
        Level::Chef => {
            let chef = Chef::new(hand.seat, cards, view, events);
            let action = best(&others, rng, |action| chef.score(action))?;
            (action, chef.aim_after(action))
        }
        Level::Trainee if rng.random::<f32>() < TRAINEE_DAYDREAMS => {
            (best(&others, rng, |action| cook::careless_score(cards, view.menu.on, action))?, None)
        }
        Level::Trainee | Level::Cook => {
            (best(&others, rng, |action| cook::score(cards, view.menu.on, action))?, None)
        }
    };
    let advice = match action {
        _ if others.len() == 1 => Advice::OnlyMove,
        Action::Play(MixUp::Restock(Some(_)) | MixUp::MenuSwap { on: Some(_), .. }) => {
            Advice::ImprovesMenu
        }
        Action::Play(MixUp::IngredientSwap(_) | MixUp::ChefsSpecial) => Advice::ExtraCard,
        Action::Play(MixUp::Restock(None)) => Advice::LeastUseful,
        Action::Play(_) => Advice::HindersOthers,
        Action::Discard(_) | Action::Give(_) | Action::Drop(..) | Action::Pass(_) => {
            Advice::LeastUseful
        }
        Action::Deal(_) | Action::Draw | Action::Pick(_) | Action::Call(_) => Advice::AnyWillDo,
    };
    Some(Choice { action, advice, meal })
}
