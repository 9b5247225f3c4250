use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use protocol::first_served::{Card, Meal};
use protocol::orders_up::{Face, Tile};
use protocol::{Advice, Colour, Flaw, GameKind, Language, Layout, Level, Pace, Symbol};
use strum::VariantArray;

use crate::text::{CATALOGUES, choose, t, word};

/// Each message's id, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).map(|rest| rest.split([' ', '}']).next().unwrap());
        messages.entry(id).or_default().extend(variables);
    }
    messages
}

#[test]
fn every_catalogue_parses_and_has_the_same_messages_and_variables() {
    for (tag, source) in CATALOGUES {
        assert!(FluentResource::try_new(source.to_owned()).is_ok(), "{tag} does not parse");
        assert_eq!(messages(source), messages(CATALOGUES[0].1), "{tag}");
    }
}

#[test]
fn every_piece_and_option_has_a_name() {
    fn named<T: Copy + VariantArray + Into<&'static str>>(kind: &str) {
        for &value in T::VARIANTS {
            assert!(!word(kind, value).contains('⟦'), "{}", word(kind, value));
        }
    }
    named::<Tile>("tile");
    named::<Card>("card");
    named::<Meal>("meal");
    ["face", "help-face", "rule-face"].into_iter().for_each(named::<Face>);
    ["game", "tagline", "who-starts"].into_iter().for_each(named::<GameKind>);
    named::<Advice>("advice");
    named::<Colour>("colour");
    named::<Symbol>("symbol");
    named::<Flaw>("flaw");
    named::<Level>("level");
    named::<Pace>("pace");
    named::<Layout>("layout");
    named::<Language>("language");
}

#[test]
fn the_systems_first_known_language_is_used_unless_one_is_chosen() {
    let system = ["fr-FR", "de-AT", "en"].map(String::from);
    assert_eq!(choose(Language::System, &system), "de");
    assert_eq!(choose(Language::Es, &system), "es");
    assert_eq!(choose(Language::System, &system[..1]), "en");
}

#[test]
fn plurals_follow_the_count() {
    assert_eq!(t!("rings", count = 1).replace(['\u{2068}', '\u{2069}'], ""), "1 ring");
    assert_eq!(t!("rings", count = 2).replace(['\u{2068}', '\u{2069}'], ""), "2 rings");
}
