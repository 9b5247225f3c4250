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

    /// Whether some action's path begins with these taps.
    pub(crate) fn can_begin(&self, taps: &[Target]) -> bool {
        self.paths.iter().any(|(path, _)| path.starts_with(taps))
    }

    /// Tapping a picked thing lets it go, and one too many lets the oldest go. Failing that,
    /// tapping the start of another path starts afresh.
    pub(crate) fn tap(&self, target: Target) -> Tapped<Target, Action> {
        let choices = match self.picked.iter().position(|&picked| picked == target) {
            Some(place) => {
                let (before, after) = (&self.picked[..place], &self.picked[place + 1..]);
                vec![[before, after].concat(), before.to_vec()]
            }
            None => {
                let keeping = |oldest| [&self.picked[oldest..], &[target]].concat();
                (0..=self.picked.len()).map(keeping).collect()
            }
        };
        let Some(picked) = choices.into_iter().find(|taps| self.can_begin(taps)) else {
            return Tapped::NotOffered;
        };
        match self.paths.iter().find(|(path, _)| *path == picked) {
            Some(&(_, action)) => Tapped::Chose(action),
            None => Tapped::Picked(picked),
        }
    }

    /// Goes on from `picked` for as long as there is only one thing to tap next.
    pub(crate) fn follow_through(&self, mut picked: Vec<Target>) -> Tapped<Target, Action> {
        loop {
            if let Some(&(_, action)) = self.paths.iter().find(|(path, _)| *path == picked) {
                return Tapped::Chose(action);
            }
            let left = self.paths.iter().filter(|(path, _)| path.starts_with(&picked));
            let mut next = left.map(|(path, _)| path[picked.len()]);
            match next.next().filter(|&first| next.all(|other| other == first)) {
                Some(only) => picked.push(only),
                None => return Tapped::Picked(picked),
            }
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
    fn a_tap_with_no_alternative_is_made_for_the_player() {
        let followed = ['a', 'b'].map(|first| picker("").follow_through(vec![first]));
        assert_eq!(followed, [Tapped::Picked(vec!['a']), Tapped::Chose(3)]);
    }

    #[test]
    fn of_two_things_a_third_replaces_the_older_and_either_can_be_let_go() {
        let paths =
            ["ab!", "ba!", "ac!", "ca!", "bc!", "cb!"].map(|path| (path.chars().collect(), 0));
        let both = Picker { paths: paths.into(), picked: vec!['a', 'b'], hinted: None };
        let picks = [vec!['b'], vec!['a'], vec!['b', 'c']].map(Tapped::Picked);
        assert_eq!(['a', 'b', 'c'].map(|card| both.tap(card)), picks);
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
