//! The message catalogues.

use std::cell::{Cell, LazyCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use protocol::Language;

/// Each language's tag and catalogue. The first stands in for languages that we lack.
pub(crate) const CATALOGUES: [(&str, &str); 3] = [
    ("en", include_str!("../locales/en.ftl")),
    ("es", include_str!("../locales/es.ftl")),
    ("de", include_str!("../locales/de.ftl")),
];

thread_local! {
    static CURRENT: Cell<usize> = const { Cell::new(0) };
    static BUNDLES: LazyCell<[FluentBundle<FluentResource>; CATALOGUES.len()]> =
        LazyCell::new(|| CATALOGUES.map(|(tag, source)| bundle(tag, source)));
}

fn bundle(tag: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(usable, _)| usable);
    bundle.add_resource_overriding(resource);
    bundle
}

/// Switches to `language`, or to the first of the `system`'s that we have, and returns its tag.
pub(crate) fn choose(language: Language, system: &[String]) -> &'static str {
    let find = |wanted: &str| {
        CATALOGUES.iter().position(|(tag, _)| wanted.split(['-', '_']).next() == Some(tag))
    };
    let chosen = find(language.into()).or_else(|| system.iter().find_map(|tag| find(tag)));
    CURRENT.set(chosen.unwrap_or(0));
    tag()
}

pub(crate) fn tag() -> &'static str {
    CATALOGUES[CURRENT.get()].0
}

pub(crate) fn message(id: &str, arguments: &FluentArgs) -> String {
    BUNDLES.with(|bundles| {
        let bundle = &bundles[CURRENT.get()];
        match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
            }
            None => format!("⟦{id}⟧"),
        }
    })
}

/// A message by its id: `t!("won", name = "Ana")`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $crate::text::message(&$id, &arguments)
    }};
}
pub(crate) use t;

/// The message for an enum's value: `word("card", Card::Bun)` is the message `card-bun`.
pub(crate) fn word(kind: &str, value: impl Into<&'static str>) -> String {
    t!(format!("{kind}-{}", value.into()))
}

/// "Ana, Ben and Cy".
pub(crate) fn list(mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => t!("list", rest = items.join(", "), last = last),
        last => last.unwrap_or_default(),
    }
}
