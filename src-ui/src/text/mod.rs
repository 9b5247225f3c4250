//! The message catalogues. An id is either a literal, which the build checks, or one of the
//! families in [`word`], which a test checks.

mod checks;
pub(crate) mod word;

use std::cell::{Cell, OnceCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use protocol::Millis;

use crate::platform::intl;
pub(crate) use checks::Id;

struct Catalogue {
    tag: &'static str,
    name: &'static str,
    source: &'static str,
}

// `CATALOGUES` from `locales`, English first, and `MESSAGES`: each id, in order, with its variables.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

thread_local! {
    static CURRENT: Cell<usize> = const { Cell::new(0) };
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; CATALOGUES.len()] =
        const { [const { OnceCell::new() }; CATALOGUES.len()] };
}

impl Catalogue {
    fn bundle(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(convert_vec_str_to_langids_lossy([self.tag]));
        let resource =
            FluentResource::try_new(self.source.to_owned()).unwrap_or_else(|(usable, _)| usable);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

/// Each language's tag, and its name in itself.
pub(crate) fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    CATALOGUES.iter().map(|catalogue| (catalogue.tag, catalogue.name))
}

/// Switches to the `chosen` language, or the first of the `system`'s that we have. Returns its tag.
pub(crate) fn choose(chosen: Option<&str>, system: &[String]) -> &'static str {
    let wanted = convert_vec_str_to_langids_lossy(
        chosen.into_iter().chain(system.iter().map(String::as_str)),
    );
    let ours = convert_vec_str_to_langids_lossy(languages().map(|(tag, _)| tag));
    let best = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Lookup);
    CURRENT.set(ours.iter().position(|tag| best.first() == Some(&tag)).unwrap_or(0));
    tag()
}

pub(crate) fn tag() -> &'static str {
    CATALOGUES[CURRENT.get()].tag
}

/// A message by its id: `t!("won", name = "Ana")`. It does not compile unless the catalogues have
/// the message, and all its variables are given.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const ID: $crate::text::Id = $crate::text::Id::checked($id, &[$(stringify!($name)),*]);
        ID.format(vec![$((stringify!($name), $value.into())),*])
    }};
}
pub(crate) use t;

type Variables<'a> = Vec<(&'static str, FluentValue<'a>)>;

fn format(id: &str, variables: Variables) -> String {
    BUNDLES.with(|bundles| {
        let bundle = bundles[CURRENT.get()].get_or_init(|| CATALOGUES[CURRENT.get()].bundle());
        let (arguments, mut errors) = (FluentArgs::from_iter(variables), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        text.filter(|_| errors.is_empty()).map(String::from).unwrap_or_else(|| {
            // Tests look for these brackets, in the console and in what the wording returns.
            leptos::logging::error!("⟦{id}⟧ is missing or could not be formatted");
            format!("⟦{id}⟧")
        })
    })
}

/// To the hundredth, unless that would show nothing.
pub(crate) fn seconds(Millis(ms): Millis) -> String {
    let ms = ms.unsigned_abs();
    t!("seconds", number = intl::decimal(tag(), f64::from(ms) / 1000.0, 2 + u8::from(ms < 10)))
}

/// "Ana, Ben and Cy".
pub(crate) fn list(items: Vec<String>) -> String {
    intl::list(tag(), items)
}

/// Without the marks that isolate names within a message, and with plain spaces.
pub(crate) fn plain(text: impl AsRef<str>) -> String {
    text.as_ref().replace(['\u{2068}', '\u{2069}'], "").replace('\u{a0}', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_formats_in_every_language() {
        for (tag, _) in languages() {
            assert_eq!(choose(Some(tag), &[]), tag);
            for (id, variables) in MESSAGES {
                for count in [0, 1, 2, 5] {
                    let text =
                        format(id, variables.iter().map(|&name| (name, count.into())).collect());
                    assert!(!text.contains('⟦'), "{id} in {tag}");
                }
            }
        }
    }

    #[test]
    fn a_missing_message_or_variable_shows() {
        assert_eq!([format("nothing", vec![]), format("rings", vec![])], ["⟦nothing⟧", "⟦rings⟧"]);
    }

    #[test]
    fn the_systems_first_known_language_is_used_unless_one_is_chosen() {
        let system = ["xx-YY", "de-AT", "en"].map(String::from);
        assert_eq!(choose(None, &system), "de");
        assert_eq!(choose(Some("es"), &system), "es");
        assert_eq!(choose(Some("xx"), &system), "de");
        assert_eq!(choose(None, &system[..1]), "en");
    }

    #[test]
    fn plurals_follow_the_count() {
        assert_eq!([1, 2].map(|count| plain(t!("rings", count = count))), ["1 ring", "2 rings"]);
    }
}
