//! Turns taps into one of the offered actions. Each action is a short path of things to tap.

/// The offered actions, and the taps made so far towards one of them.
#[derive(Clone, PartialEq)]
pub(crate) struct Picker<Target, Action> {
    pub(crate) paths: Vec<(Vec<Target>, Action)>,
    pub(crate) picked: Vec<Target>,
    pub(crate) hinted: Option<Action>,
}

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

    /// How `target` should look, as the value of its `data-state`.
    pub(crate) fn state(&self, target: Target) -> Option<&'static str> {
        let hinted = self.candidates().find(|(_, action)| Some(*action) == self.hinted);
        if hinted.is_some_and(|(path, _)| path.get(self.picked.len()) == Some(&target)) {
            Some("hinted")
        } else if self.offers(target) {
            Some("offered")
        } else {
            self.picked.contains(&target).then_some("picked")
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
