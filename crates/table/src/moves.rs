//! The one way in which a move is made, by the shared screen or by a phone, and then stored.

use protocol::bell::Press;
use protocol::{Hint, Move, Refusal, Step};

use crate::audience::Who;
use crate::{Showing, Table};

impl Table {
    /// Returns the hint, if one was asked for.
    pub(crate) fn make_move(
        &mut self,
        who: Who,
        step: Step,
        r#move: &Move,
        now: u64,
    ) -> Result<Option<Hint>, Refusal> {
        let audience = self.audience_mut()?;
        audience.check_move(who, step, r#move)?;
        let good_rings = match r#move {
            Move::Hint => return audience.hint(who).map(Some).ok_or(Refusal::NoHint),
            Move::Arrange(cards) => audience.arrange(who, cards).map(|()| Vec::new())?,
            &Move::SetAside(card) => audience.set_aside(who, card).map(|()| Vec::new())?,
            _ if audience.hold_call(who, r#move)? => return Ok(None),
            _ => {
                // Calls that are held came first, and may make this move stale.
                self.settle_calls(now);
                self.audience_mut()?.make_move(who, step, r#move)?
            }
        };
        self.store_match(good_rings, now);
        Ok(None)
    }

    /// Whether a call under Spot it yourself is waiting for any that may cross it. That happens
    /// only while a seat is on a phone, and the host then owes a [`Table::settle_calls`].
    pub fn holds_calls(&self) -> bool {
        self.audience().is_some_and(|audience| audience.holds_calls())
    }

    /// Makes the calls that are held, and saves what comes of them.
    pub fn settle_calls(&mut self, now: u64) {
        if let Some(audience) = self.audience_mut().ok().filter(|audience| audience.holds_calls()) {
            audience.settle_calls();
            self.store_match(Vec::new(), now);
            self.library.flush();
        }
    }

    pub(crate) fn store_match(&mut self, good_rings: Vec<Press>, now: u64) {
        let Showing::Match { id: Some(id), audience, .. } = &mut self.showing else { return };
        let save = audience.save();
        self.library.keep_played(*id, save, now);
        if good_rings.iter().any(|ring| save.people().contains(ring.seat)) {
            let (players, advances) = (save.players.clone(), save.advances.clone());
            self.library.change_family(move |family| family.time(&players, &advances, &good_rings));
        }
    }
}
