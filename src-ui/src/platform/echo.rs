//! Tells the second half of a double tap from a tap that was meant.

/// A touch that lands this soon after a tap has lifted, in milliseconds, is its echo.
const DOUBLE_TAP: f64 = 450.0;
/// Each echo starts the wait again, so that drumming does no more than one tap, but only for so long.
const DRUMMING: f64 = 900.0;
/// A tap that is still being carried out has shown nothing yet, so its echo may come this late.
const UNANSWERED: f64 = 3000.0;
/// In CSS pixels: less than the way from one target's middle to the next.
const SAME_SPOT: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    At(i32, i32),
    Keyboard,
}

impl Spot {
    fn is_near(self, other: Spot) -> bool {
        match (self, other) {
            (Spot::At(x, y), Spot::At(other_x, other_y)) => {
                f64::from(x - other_x).hypot(f64::from(y - other_y)) <= SAME_SPOT.into()
            }
            _ => self == other,
        }
    }
}

struct Tap<Thing> {
    spot: Spot,
    on: Thing,
    time: f64,
    last_echo: f64,
}

/// The latest taps. There may be several, since several people share the screen.
pub(crate) struct Echoes<Thing>(Vec<Tap<Thing>>);

impl<Thing> Default for Echoes<Thing> {
    fn default() -> Self {
        Echoes(Vec::new())
    }
}

impl<Thing> Echoes<Thing> {
    pub(crate) fn note_tap(&mut self, spot: Spot, on: Thing, time: f64) {
        self.0.retain(|tap| time - tap.time < UNANSWERED && !tap.spot.is_near(spot));
        self.0.push(Tap { spot, on, time, last_echo: time });
    }

    /// Another key has shown that the next Enter is a new press.
    pub(crate) fn forget_keyboard(&mut self) {
        self.0.retain(|tap| tap.spot != Spot::Keyboard);
    }

    /// `is_meant` is given the earlier tap's spot and thing, and may let the new touch through.
    pub(crate) fn is_echo(
        &mut self,
        spot: Spot,
        time: f64,
        is_unanswered: bool,
        is_meant: impl Fn(Spot, &Thing) -> bool,
    ) -> bool {
        let is_recent = |tap: &Tap<Thing>| match is_unanswered {
            true => time - tap.time < UNANSWERED,
            false => time - tap.last_echo < DOUBLE_TAP && time - tap.time < DRUMMING,
        };
        let mut near = self.0.iter_mut().filter(|tap| tap.spot.is_near(spot));
        let echoed = near.find(|tap| is_recent(tap) && !is_meant(tap.spot, &tap.on));
        echoed.map(|tap| tap.last_echo = time).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Spot = Spot::At(100, 100);

    fn after_a_tap() -> Echoes<&'static str> {
        let mut echoes = Echoes::default();
        echoes.note_tap(HERE, "once", 0.0);
        echoes
    }

    fn is_echo(echoes: &mut Echoes<&str>, spot: Spot, time: f64) -> bool {
        echoes.is_echo(spot, time, false, |_, &thing| thing == "repeats")
    }

    #[test]
    fn a_touch_is_an_echo_only_if_it_is_both_soon_and_near() {
        let touches = [(100, 60.0), (140, 300.0), (100, 450.0), (144, 60.0)];
        let echoes = touches.map(|(x, time)| is_echo(&mut after_a_tap(), Spot::At(x, 100), time));
        assert_eq!(echoes, [true, true, false, false]);
    }

    #[test]
    fn drumming_is_one_tap_until_it_is_plainly_meant() {
        let mut echoes = after_a_tap();
        let drummed = [290.0, 580.0, 870.0, 1160.0].map(|time| is_echo(&mut echoes, HERE, time));
        assert_eq!(drummed, [true, true, true, false]);
    }

    #[test]
    fn another_players_tap_in_between_changes_nothing() {
        let mut echoes = after_a_tap();
        echoes.note_tap(Spot::At(600, 100), "repeats", 50.0);
        assert!(is_echo(&mut echoes, HERE, 100.0));
        assert!(!is_echo(&mut echoes, Spot::At(600, 100), 110.0));
    }

    #[test]
    fn a_slow_answer_keeps_the_spot_closed() {
        assert!(after_a_tap().is_echo(HERE, 2000.0, true, |_, _| false));
    }

    #[test]
    fn enter_echoes_until_another_key_is_pressed() {
        let mut echoes = after_a_tap();
        assert!(!is_echo(&mut echoes, Spot::Keyboard, 10.0));
        echoes.note_tap(Spot::Keyboard, "once", 10.0);
        assert!(is_echo(&mut echoes, Spot::Keyboard, 100.0));
        echoes.forget_keyboard();
        assert!(!is_echo(&mut echoes, Spot::Keyboard, 110.0));
    }
}
