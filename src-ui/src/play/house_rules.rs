//! The house rules, each with its picture.

use protocol::{GameKind, MoreOptions, Options};

use crate::text::t;

pub(crate) struct HouseRule {
    pub(crate) picture: &'static str,
    pub(crate) name: String,
    pub(crate) help: String,
    pub(crate) field: for<'a> fn(&'a mut Options, &'a mut MoreOptions) -> &'a mut bool,
}

impl HouseRule {
    pub(crate) fn is_on(&self, mut options: Options, mut more: MoreOptions) -> bool {
        *(self.field)(&mut options, &mut more)
    }
}

pub(crate) fn house_rules(game: GameKind) -> Vec<HouseRule> {
    let rule = |picture, name, help, field| HouseRule { picture, name, help, field };
    match game {
        GameKind::OrdersUp => vec![
            rule("rule-find-it-yourself", t!("find-it"), t!("find-it-help"), |_, it| {
                &mut it.find_it_yourself
            }),
            rule("rule-fair-bell", t!("fair-bell"), t!("fair-bell-help"), |it, _| {
                &mut it.fair_bell
            }),
            rule("rule-gentle-mix-up", t!("gentle-mix-up"), t!("gentle-mix-up-help"), |it, _| {
                &mut it.gentle_mix_up
            }),
        ],
        GameKind::FirstServed => vec![
            rule("rule-open-hands", t!("open-hands"), t!("open-hands-help"), |it, _| {
                &mut it.open_hands
            }),
            rule("rule-spot-it-yourself", t!("spot-it"), t!("spot-it-help"), |it, _| {
                &mut it.spot_it_yourself
            }),
        ],
    }
}

pub(crate) fn in_force(game: GameKind, options: Options, more: MoreOptions) -> Vec<HouseRule> {
    house_rules(game).into_iter().filter(|rule| rule.is_on(options, more)).collect()
}
