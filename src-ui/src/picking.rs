//! Turns taps into one of the offered actions. Each action is a short path of things to tap.

/// The offered actions, and the taps made so far towards one of them.
#[derive(Clone, PartialEq)]
pub(crate) struct Picker<Target, Action> {
    pub(crate) paths: Vec<(Vec<Target>, Action)>,
    pub(crate) picked: Vec<Target>,
    pub(crate) hinted: Option<Action>,
}

/// How a thing that takes a tap looks. It is the value of its `data-state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum State {
    Offered,
    Hinted,
    Picked,
    /// A tap only brings the reason why not.
    Refused,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Tapped<Target, Action> {
    Chose(Action),
    Picked(Vec<Target>),
    NotOffered,
}

impl<Target: Copy + PartialEq, Action: Copy + PartialEq> Picker<Target, Action> {
    /// The actions that the taps so far may still lead to.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = &(Vec<Target>, Action)> {
        self.paths.iter().filter(|(path, _)| path.starts_with(&self.picked))
    }

    /// What may be tapped next.
    pub(crate) fn next(&self) -> impl Iterator<Item = Target> {
        self.candidates().filter_map(|(path, _)| path.get(self.picked.len()).copied())
    }

    pub(crate) fn offers(&self, target: Target) -> bool {
        self.next().any(|next| next == target)
    }

    pub(crate) fn state(&self, target: Target) -> Option<State> {
        let hinted = self.candidates().find(|(_, action)| Some(*action) == self.hinted);
        if hinted.is_some_and(|(path, _)| path.get(self.picked.len()) == Some(&target)) {
            Some(State::Hinted)
        } else if self.offers(target) {
            Some(State::Offered)
        } else {
            self.picked.contains(&target).then_some(State::Picked)
        }
    }

    /// Tapping a picked thing lets it go, and tapping the start of another path starts afresh.
    pub(crate) fn tap(&self, target: Target) -> Tapped<Target, Action> {
        let picked = if self.offers(target) {
            [self.picked.as_slice(), &[target]].concat()
        } else if let Some(place) = self.picked.iter().position(|&picked| picked == target) {
            self.picked[..place].to_vec()
        } else if self.paths.iter().any(|(path, _)| path.first() == Some(&target)) {
            vec![target]
        } else {
            return Tapped::NotOffered;
        };
        match self.paths.iter().find(|(path, _)| *path == picked) {
            Some(&(_, action)) => Tapped::Chose(action),
            None => Tapped::Picked(picked),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picker(picked: &str) -> Picker<char, u8> {
        let paths = [("ax", 1), ("ay", 2), ("bx", 3), ("c", 4)];
        let paths = paths.map(|(path, action)| (path.chars().collect(), action));
        Picker { paths: paths.into(), picked: picked.chars().collect(), hinted: Some(2) }
    }

    #[test]
    fn the_last_tap_of_a_path_chooses_its_action() {
        assert_eq!(picker("").tap('a'), Tapped::Picked(vec!['a']));
        assert_eq!(picker("a").tap('y'), Tapped::Chose(2));
        assert_eq!(
            [picker("").tap('x'), picker("b").tap('y')],
            [Tapped::NotOffered, Tapped::NotOffered]
        );
    }

    #[test]
    fn a_picked_thing_is_let_go_and_another_path_starts_afresh() {
        assert_eq!(picker("a").tap('a'), Tapped::Picked(vec![]));
        assert_eq!(picker("a").tap('b'), Tapped::Picked(vec!['b']));
        assert_eq!(picker("a").tap('c'), Tapped::Chose(4));
    }

    #[test]
    fn a_hint_points_at_its_next_tap_only_while_it_can_be_followed() {
        use State::*;
        let states = |picked| ['a', 'b', 'x', 'y'].map(|target| picker(picked).state(target));
        assert_eq!(states(""), [Some(Hinted), Some(Offered), None, None]);
        assert_eq!(states("a"), [Some(Picked), None, Some(Offered), Some(Hinted)]);
        assert_eq!(states("b"), [None, Some(Picked), Some(Offered), None]);
    }
}
