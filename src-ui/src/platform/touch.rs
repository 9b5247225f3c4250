//! Fingers on a screen: which are new, when they landed, and which of them are taps.

/// No screen is this far behind, however busy.
const IMPLAUSIBLY_OLD: f64 = 1000.0;
/// Events of one scan of the screen arrive closer together than this.
const ONE_SCAN: f64 = 150.0;
/// Fingers that land closer together than this are one slap, not a tap.
const ONE_SLAP: f64 = 80.0;
/// How far a tap may slide, in CSS pixels.
const SLIDE: i32 = 24;

/// One finger in one event, and what it first landed on.
#[derive(Clone)]
pub(crate) struct Contact<Thing> {
    pub(crate) id: i32,
    pub(crate) at: (i32, i32),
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
    is_slap: bool,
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

    /// What the fingers not seen before have landed on, and when. iOS can drop a `touchstart`, so
    /// every kind of touch event is searched.
    pub(crate) fn landings<'a, Thing>(
        &mut self,
        event: &'a Touches<Thing>,
    ) -> Vec<(&'a Thing, f64)> {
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
            is_slap,
        }));
        for finger in &mut self.down {
            finger.is_slap |= is_slap && landed - finger.landed < ONE_SLAP;
        }
        new.into_iter().map(|contact| (&contact.on, landed)).collect()
    }

    /// Forgets lifted fingers, and returns what those that landed after `not_before` have tapped.
    /// Browsers make no click while another finger rests on the screen.
    pub(crate) fn taps<'a, Thing>(
        &mut self,
        event: &'a Touches<Thing>,
        not_before: f64,
    ) -> Vec<&'a Thing> {
        let is_tap = |lifted: &&Contact<Thing>| {
            self.down.iter().find(|finger| finger.id == lifted.id).is_some_and(|finger| {
                let slid = (lifted.at.0 - finger.at.0).abs().max((lifted.at.1 - finger.at.1).abs());
                !finger.is_slap && slid <= SLIDE && finger.landed >= not_before
            })
        };
        let lifted = event.changed.iter().filter(|_| event.phase == Phase::End);
        let tapped = lifted.filter(is_tap).map(|contact| &contact.on).collect();
        self.down.retain(|finger| event.down.iter().any(|contact| contact.id == finger.id));
        tapped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each finger lands on the thing that has its number.
    fn event(phase: Phase, time: f64, changed: &[i32], down: &[i32]) -> Touches<i32> {
        let contacts =
            |ids: &[i32]| ids.iter().map(|&id| Contact { id, at: (0, 0), on: id }).collect();
        Touches {
            phase,
            changed: contacts(changed),
            down: contacts(down),
            stamp: Stamp { claimed: time, arrived: time + 5.0 },
        }
    }

    fn tapped(events: &[Touches<i32>], not_before: f64) -> Vec<i32> {
        let mut fingers = Fingers::default();
        let mut take = |event| {
            fingers.landings(event);
            fingers.taps(event, not_before)
        };
        events.iter().flat_map(&mut take).copied().collect()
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
        assert_eq!(tapped(&second_at(700.0), 0.0), [2]);
        assert_eq!(tapped(&second_at(540.0), 0.0), [0; 0]);
    }

    #[test]
    fn a_finger_that_slides_is_cancelled_or_lands_too_soon_taps_nothing() {
        let lifted = |phase, slide, not_before| {
            let mut end = event(phase, 600.0, &[1], &[]);
            end.changed[0].at = (slide, 0);
            tapped(&[event(Phase::Start, 500.0, &[1], &[1]), end], not_before).len()
        };
        assert_eq!(lifted(Phase::End, 24, 500.0), 1);
        assert_eq!(
            [
                lifted(Phase::End, 25, 0.0),
                lifted(Phase::Other, 0, 0.0),
                lifted(Phase::End, 0, 501.0)
            ],
            [0; 3]
        );
    }

    #[test]
    fn a_finger_lands_once_even_if_its_start_is_dropped_and_again_if_its_end_is() {
        let mut fingers = Fingers::default();
        assert_eq!(fingers.landings(&event(Phase::Other, 500.0, &[1], &[1])), [(&1, 500.0)]);
        assert_eq!(fingers.landings(&event(Phase::Other, 520.0, &[1], &[1])), []);
        assert_eq!(fingers.landings(&event(Phase::Start, 900.0, &[1], &[1])), [(&1, 900.0)]);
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
