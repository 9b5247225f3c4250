//! Edits to a table that is being set up.

use protocol::{Colour, Level, Millis, Player, Seat, Setup, Symbol, tidy_name};
use strum::VariantArray;

use crate::text::{self, t};

/// Whether what has been typed is plainly `name`. Only labels and default names hang on this, so
/// the UI is spared the Unicode tables of [`protocol::same_name`].
pub(crate) fn is_called(player: &Player, name: &str) -> bool {
    tidy_name(&player.name).is_ok_and(|typed| typed.to_lowercase() == name.to_lowercase())
}

/// Whether this is a name that [`named`] gives, such as "Player 2".
pub(crate) fn is_default(name: &str) -> bool {
    name.rsplit_once(' ').is_some_and(|(stem, number)| {
        number.parse::<u8>().is_ok()
            && ["default-name", "default-bot"].iter().any(|id| text::is_in_any_language(id, stem))
    })
}

pub(crate) fn add_player(draft: &mut Setup, bot: Option<Level>) {
    let (name, colour, symbol) = (String::new(), Colour::Red, Symbol::Star);
    seat(draft, Player { name, colour, symbol, bot, stand_in: None, head_start: Millis::ZERO });
}

/// The player keeps their colour and symbol if nobody else has them.
pub(crate) fn seat(draft: &mut Setup, player: Player) {
    fn free<T: Copy + PartialEq + VariantArray>(wanted: T, taken: Vec<T>) -> Option<T> {
        [wanted].iter().chain(T::VARIANTS).find(|value| !taken.contains(value)).copied()
    }
    let colour = free(player.colour, draft.players.iter().map(|other| other.colour).collect());
    let symbol = free(player.symbol, draft.players.iter().map(|other| other.symbol).collect());
    if let (Some(colour), Some(symbol)) = (colour, symbol) {
        draft.players.push(Player { colour, symbol, ..player });
    }
}

/// Gives each blank name a default in the players' language.
pub(crate) fn named(mut draft: Setup) -> Setup {
    for index in 0..draft.players.len() {
        if tidy_name(&draft.players[index].name).is_ok_and(|name| name.is_empty()) {
            let (stem, first) = match draft.players[index].bot {
                Some(_) => (t!("default-bot"), 1),
                None => (t!("default-name"), index + 1),
            };
            let mut names = (first..).map(|number| format!("{stem} {number}"));
            let free =
                names.find(|name| !draft.players.iter().any(|player| is_called(player, name)));
            draft.players[index].name = free.unwrap_or_default();
        }
    }
    draft
}

/// Moves a player on to the next colour or symbol that is free, or at a full table swaps for it.
pub(crate) fn cycle<T: Copy + PartialEq + VariantArray>(
    players: &mut [Player],
    index: usize,
    field: fn(&mut Player) -> &mut T,
) {
    let taken: Vec<T> = players.iter_mut().map(|player| *field(player)).collect();
    let Some(&old) = taken.get(index) else { return };
    let later = || {
        T::VARIANTS
            .iter()
            .cycle()
            .skip_while(|&&value| value != old)
            .take(T::VARIANTS.len())
            .skip(1)
    };
    let Some(&new) = later().find(|value| !taken.contains(value)).or(later().next()) else {
        return;
    };
    if let Some(holder) = taken.iter().position(|&value| value == new) {
        *field(&mut players[holder]) = old;
    }
    *field(&mut players[index]) = new;
}

pub(crate) fn move_up(draft: &mut Setup, index: usize) {
    let players = draft.players.len();
    if (1..players).contains(&index) {
        draft.players.swap(index - 1, index);
        draft.first = draft.first.map(|first| match first.index() {
            seat if seat == index => Seat::nth(index - 1, players),
            seat if seat == index - 1 => Seat::nth(index, players),
            _ => first,
        });
    }
}

pub(crate) fn remove(draft: &mut Setup, index: usize) -> Option<Player> {
    let player = (index < draft.players.len()).then(|| draft.players.remove(index))?;
    let first = draft.first.map(Seat::index).filter(|&first| first != index);
    draft.first =
        first.map(|first| Seat::nth(first - usize::from(first > index), draft.players.len()));
    Some(player)
}

#[cfg(test)]
mod tests {
    use protocol::GameKind;

    use super::*;

    fn first_draft(game: GameKind) -> Setup {
        let mut draft = Setup { game, players: vec![], first: None, options: Default::default() };
        let players = if game == GameKind::OrdersUp { 2 } else { 3 };
        (0..players).for_each(|_| add_player(&mut draft, None));
        draft
    }

    fn names(draft: &Setup) -> Vec<&str> {
        draft.players.iter().map(|player| player.name.as_str()).collect()
    }

    #[test]
    fn a_default_name_is_one_that_the_table_will_not_find_taken() {
        let mut draft = first_draft(GameKind::FirstServed);
        draft.players[0].name = " player  2".into();
        draft.players[2].name = "\u{200b}".into();
        assert_eq!(names(&named(draft)), [" player  2", "Player 3", "Player 4"]);
    }

    #[test]
    fn whoever_starts_still_does_after_others_move_or_leave() {
        let mut draft = named(first_draft(GameKind::FirstServed));
        draft.first = Some(Seat::nth(2, 3));
        move_up(&mut draft, 2);
        remove(&mut draft, 0);
        assert_eq!((names(&draft), draft.first), (vec!["Player 3", "Player 2"], Some(Seat::FIRST)));
    }

    #[test]
    fn a_colour_moves_on_to_one_that_is_free() {
        let mut draft = first_draft(GameKind::OrdersUp);
        cycle(&mut draft.players, 0, |player| &mut player.colour);
        assert_eq!(
            [draft.players[0].colour, draft.players[1].colour],
            [Colour::Green, Colour::Blue]
        );
    }
}
