//! Fingers on a screen: which are new, when they landed, and which of them are taps.

/// No screen is this far behind, however busy.
const IMPLAUSIBLY_OLD: f64 = 1000.0;
/// Events of one scan of the screen arrive closer together than this.
const ONE_SCAN: f64 = 150.0;
/// Fingers that land closer together than this are one slap, not a tap.
const ONE_SLAP: f64 = 80.0;
/// How far a tap may slide, in CSS pixels.
pub(super) const SLIDE: i32 = 24;
/// A touch that stays down longer than this was resting.
const LONGEST_TAP: f64 = 800.0;
/// The radius of a flat thumb, in CSS pixels. Anything wider is a palm.
pub(super) const THUMB: i32 = 42;

/// One finger in one event, and what it first landed on.
#[derive(Clone)]
pub(crate) struct Contact<Thing> {
    pub(crate) id: i32,
    pub(crate) at: (i32, i32),
    pub(crate) radius: i32,
    pub(crate) on: Thing,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Phase {
    Start,
    End,
    /// A move or a cancellation.
    Other,
}

pub(crate) struct Touches<Thing> {
    pub(crate) phase: Phase,
    pub(crate) changed: Vec<Contact<Thing>>,
    pub(crate) down: Vec<Contact<Thing>>,
    pub(crate) stamp: Stamp,
}

/// When an event says that it happened, and when it came.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stamp {
    pub(crate) claimed: f64,
    pub(crate) arrived: f64,
}

#[derive(Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
    last_landing: f64,
    last_stamp: Stamp,
    last_time: f64,
}

struct Finger {
    id: i32,
    landed: f64,
    at: (i32, i32),
    may_tap: bool,
}

impl Fingers {
    /// When an event happened. iOS may stamp it with the time of a finger that was already
    /// resting; then its arrival is the best that is known.
    pub(crate) fn time_of(&mut self, stamp: Stamp) -> f64 {
        let (Stamp { claimed, arrived }, last) = (stamp, self.last_stamp);
        let same_scan = arrived - last.arrived < ONE_SCAN;
        self.last_stamp = stamp;
        self.last_time = if claimed == last.claimed && same_scan {
            self.last_time
        } else if arrived - claimed > IMPLAUSIBLY_OLD || (claimed <= last.claimed && !same_scan) {
            arrived
        } else {
            claimed
        };
        self.last_time
    }

    /// The fingers not seen before, and when they landed. iOS can drop a `touchstart`, so
    /// every kind of touch event is searched.
    pub(crate) fn landings<'a, Thing>(
        &mut self,
        event: &'a Touches<Thing>,
    ) -> Vec<(&'a Contact<Thing>, f64)> {
        // A finger whose element left the page ends unheard, and its identifier is used again.
        if event.phase == Phase::Start {
            self.down.retain(|finger| event.changed.iter().all(|new| new.id != finger.id));
        }
        let is_new =
            |contact: &&Contact<Thing>| self.down.iter().all(|finger| finger.id != contact.id);
        let new: Vec<_> = event.down.iter().filter(is_new).collect();
        if new.is_empty() {
            return Vec::new();
        }
        let landed = self.time_of(event.stamp);
        let is_slap =
            new.len() > 1 || landed - self.last_landing < ONE_SLAP && !self.down.is_empty();
        self.last_landing = landed;
        self.down.extend(new.iter().map(|&&Contact { id, at, .. }| Finger {
            id,
            landed,
            at,
            may_tap: true,
        }));
        for finger in &mut self.down {
            finger.may_tap &= !is_slap || landed - finger.landed >= ONE_SLAP;
        }
        new.into_iter().map(|contact| (contact, landed)).collect()
    }

    /// Keeps a finger that is down from tapping when it lifts.
    pub(crate) fn disarm(&mut self, id: i32) {
        for finger in &mut self.down {
            finger.may_tap &= finger.id != id;
        }
    }

    /// Forgets lifted fingers, and returns the one that has tapped, if any.
    pub(crate) fn tap<'a, Thing>(
        &mut self,
        event: &'a Touches<Thing>,
    ) -> Option<&'a Contact<Thing>> {
        for palm in event.changed.iter().filter(|contact| contact.radius > THUMB) {
            self.disarm(palm.id);
        }
        let is_tap = |lifted: &&Contact<Thing>| {
            self.down.iter().find(|finger| finger.id == lifted.id).is_some_and(|finger| {
                let slid = (lifted.at.0 - finger.at.0).abs().max((lifted.at.1 - finger.at.1).abs());
                finger.may_tap
                    && slid <= SLIDE
                    && event.stamp.claimed - finger.landed <= LONGEST_TAP
            })
        };
        let tap = event.changed.iter().filter(|_| event.phase == Phase::End).find(is_tap);
        self.down.retain(|finger| event.down.iter().any(|contact| contact.id == finger.id));
        tap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each finger lands on the thing that has its number.
    fn event(phase: Phase, time: f64, changed: &[i32], down: &[i32]) -> Touches<i32> {
        let contacts = |ids: &[i32]| {
            ids.iter().map(|&id| Contact { id, at: (0, 0), radius: 10, on: id }).collect()
        };
        Touches {
            phase,
            changed: contacts(changed),
            down: contacts(down),
            stamp: Stamp { claimed: time, arrived: time + 5.0 },
        }
    }

    fn tapped(events: &[Touches<i32>]) -> Vec<i32> {
        let mut fingers = Fingers::default();
        let take = |event| {
            fingers.landings(event);
            fingers.tap(event).map(|contact| contact.on)
        };
        events.iter().filter_map(take).collect()
    }

    #[test]
    fn a_tap_counts_beside_a_resting_finger_but_not_as_part_of_a_slap() {
        let second_at = |time| {
            [
                event(Phase::Start, 500.0, &[1], &[1]),
                event(Phase::Start, time, &[2], &[1, 2]),
                event(Phase::End, 900.0, &[2], &[1]),
            ]
        };
        assert_eq!(tapped(&second_at(700.0)), [2]);
        assert_eq!(tapped(&second_at(540.0)), [0; 0]);
    }

    #[test]
    fn a_finger_that_slides_rests_or_is_cancelled_taps_nothing_and_nor_does_a_palm() {
        let lifted = |phase, slide, time, radius| {
            let (mut start, mut end) =
                (event(Phase::Start, 500.0, &[1], &[1]), event(phase, time, &[1], &[]));
            (start.changed[0].radius, end.changed[0].at) = (radius, (slide, 0));
            tapped(&[start, end]).len()
        };
        assert_eq!(lifted(Phase::End, 24, 1300.0, 42), 1);
        assert_eq!(lifted(Phase::End, 25, 600.0, 10), 0);
        assert_eq!(lifted(Phase::End, 0, 1301.0, 10), 0);
        assert_eq!(lifted(Phase::Other, 0, 600.0, 10), 0);
        assert_eq!(lifted(Phase::End, 0, 600.0, 43), 0);
    }

    #[test]
    fn a_finger_lands_once_even_if_its_start_is_dropped_and_again_if_its_end_is() {
        let mut fingers = Fingers::default();
        let events = [(Phase::Other, 500.0), (Phase::Other, 520.0), (Phase::Start, 900.0)];
        let landed = events.map(|(phase, time)| {
            fingers.landings(&event(phase, time, &[1], &[1])).first().map(|&(_, time)| time)
        });
        assert_eq!(landed, [Some(500.0), None, Some(900.0)]);
    }

    #[test]
    fn a_stale_stamp_gives_way_to_the_time_of_arrival() {
        let mut fingers = Fingers::default();
        let stamps =
            [(500.0, 510.0), (500.0, 520.0), (500.0, 900.0), (500.0, 905.0), (950.0, 2000.0)];
        let times = stamps.map(|(claimed, arrived)| fingers.time_of(Stamp { claimed, arrived }));
        assert_eq!(times, [500.0, 500.0, 900.0, 900.0, 2000.0]);
    }
}
