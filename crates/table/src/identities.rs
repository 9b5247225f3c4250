//! Identities for the seats of a stored table.

use protocol::{Identity, PersonId, Player, name_key};

/// Format 1 knew people only by name. Its records and its games both come to this id, and so stay
/// together whatever the person is called later.
pub(crate) fn id_from_name(name: &str) -> PersonId {
    PersonId(crc32fast::hash(name_key(name).as_bytes()).into())
}

/// One for each player, keeping those `given` that fit their seats.
pub(crate) fn fitting(players: &[Player], given: &[Identity]) -> Vec<Identity> {
    let fits = |player: &Player, identity: &&Identity| {
        identity.regular().map(|regular| regular.level()) == player.bot
    };
    let one = |(seat, player)| {
        given.get(seat).filter(|it| fits(player, it)).map_or(Identity::assumed(player), |&it| it)
    };
    players.iter().enumerate().map(one).collect()
}

/// As [`fitting`], but with no newcomer left.
pub(crate) fn stored(players: &[Player], given: &[Identity]) -> Vec<Identity> {
    let settle = |(identity, player): (Identity, &Player)| match identity {
        Identity::Newcomer(portrait) => Identity::Person(id_from_name(&player.name), portrait),
        other => other,
    };
    fitting(players, given).into_iter().zip(players).map(settle).collect()
}
