//! What a viewer may see and do. Nothing here changes anything.

use game::Sight;
use protocol::{Cue, Hint, Seat, Seats};

use super::{Audience, Who};

impl Audience {
    /// The people whose moves a viewer makes.
    pub(crate) fn seats_of(&self, who: Who) -> Seats {
        match who {
            Who::Screen => self.covers.sharers(&self.r#match),
            Who::Phone(seat) => self.r#match.save().people().and(Seats::of(seat)),
        }
    }

    /// The person whose actions a viewer is offered.
    pub(crate) fn actor(&self, who: Who) -> Option<Seat> {
        match who {
            Who::Screen => self.covers.actor(&self.r#match),
            Who::Phone(_) => self.seats_of(who).first(),
        }
    }

    pub(crate) fn sight(&self, who: Who) -> Sight {
        let (r#match, covers, actor) = (&self.r#match, &self.covers, self.actor(who));
        let holder = who.seat().or(covers.holder());
        let own = Sight {
            actor,
            holder,
            grip: holder.map(|seat| r#match.grip(seat)).unwrap_or_default(),
            can_set_aside: actor.is_some_and(|seat| r#match.can_set_aside(seat)),
            unread: self.unread(who),
            // A hand on a phone does not lie open (F24).
            open: covers.sharers(r#match).and(r#match.save().open_seats()),
            ..Sight::default()
        };
        let Who::Screen = who else { return own };
        Sight {
            bell: self.bell.plan(r#match),
            handover: covers.handover(r#match),
            uncovered_before: covers.was_uncovered_before(),
            callers: covers.callers(r#match),
            ..own
        }
    }

    /// What a viewer's move answers. Somebody else's move makes it stale only by changing this.
    /// Take back is left out, or one player's pick in a Chef's Special would spoil another's.
    pub(super) fn choices(&self, who: Who) -> impl PartialEq + use<> {
        let (game, actor) = (self.r#match.game(), self.actor(who));
        let hand = who.seat().or(self.covers.holder()).and_then(|seat| game.hand(seat));
        let table = (who == Who::Screen).then(|| {
            (
                self.covers.handover(&self.r#match),
                self.bot_to_wake(who).is_some(),
                game.turn().is_some(),
            )
        });
        (actor.map(|seat| game.moves(seat)).unwrap_or_default(), hand, table)
    }

    pub(crate) fn hint(&self, who: Who) -> Option<Hint> {
        self.r#match.hint(self.actor(who)?)
    }

    pub(crate) fn cue(&self, who: Who) -> Option<Cue> {
        self.r#match.game().cue(self.viewer(who).read)
    }

    pub(crate) fn unread(&self, who: Who) -> usize {
        self.r#match.game().events() - self.viewer(who).read
    }
}
