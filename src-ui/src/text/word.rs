//! Messages whose ids are built from a value: `word::card(Card::Bun)` is `card-bun`.

use fluent_bundle::FluentValue;
use protocol::bell::Mistake;
use protocol::first_served::{Card, Meal};
use protocol::orders_up::{Face, Tile};
use protocol::{
    Advice, BackupFault, Colour, Cue, Document, Farewell, Feat, Flaw, GameKind, Hindrance, Layout,
    Length, Level, Pace, Portrait, Reaction, Refusal, Regular, Sticker, Theme,
};

/// Makes each family's function, and a test of all its values. After `for` come the only values
/// that it may be given.
macro_rules! families {
    ($($name:ident($type:ty $(, $variable:ident)*) = $prefix:literal $(for $values:expr)?;)*) => {
        $(pub(crate) fn $name(value: $type $(, $variable: impl Into<FluentValue<'static>>)*) -> String {
            let id = [$prefix, "-", value.into()].concat();
            super::format(&id, vec![$((stringify!($variable), $variable.into())),*])
        })*

        #[test]
        fn every_value_of_every_family_has_its_message() {
            use strum::{IntoEnumIterator, VariantArray};
            $(for value in families!(@values $type $(, $values)?) {
                let text = $name(value $(, stringify!($variable))*);
                assert!(!text.contains('⟦'), "{text}");
            })*
        }
    };
    (@values $type:ty) => { <$type>::VARIANTS.iter().copied() };
    (@values $type:ty, $values:expr) => { $values };
}

families! {
    advice(Advice, meal) = "advice";
    award(Feat) = "award";
    backup_fault(BackupFault, size, games, people) = "backup" for BackupFault::iter();
    card(Card) = "card";
    colour(Colour) = "colour";
    cue(Cue) = "cue";
    document(Document) = "document";
    earn(Sticker) = "earn";
    face(Face) = "face";
    farewell(Farewell) = "farewell";
    feat(Feat, count) = "feat";
    flaw(Flaw) = "flaw";
    game(GameKind) = "game";
    help_card(Card) = "help-card" for Card::VARIANTS.iter().copied().filter(|&card| card >= Card::Substitute);
    help_face(Face) = "help-face";
    help_tile(Tile) = "help-tile" for Tile::VARIANTS.iter().copied().filter(|tile| tile.is_wild());
    layout(Layout) = "layout";
    length(Length) = "length";
    level(Level) = "level";
    log_mistake(Mistake, name) = "log";
    manner(Regular) = "manner";
    meal(Meal) = "meal";
    mistake(Mistake) = "mistake";
    pace(Pace) = "pace";
    portrait(Portrait) = "portrait";
    reaction(Reaction) = "reaction";
    refusal(Refusal, text, min, max) = "refusal" for Refusal::iter();
    rule_face(Face) = "rule-face";
    ruling(Card) = "ruling" for Card::VARIANTS.iter().copied().filter(|card| card.is_mix_up());
    tagline(GameKind) = "tagline";
    theme(Theme) = "theme";
    tile(Tile) = "tile";
    who_starts(GameKind) = "who-starts";
    why(Hindrance, tile) = "why";
}

#[test]
fn the_table_knows_every_languages_names_for_somebody_who_typed_none() {
    use strum::VariantArray;
    for (tag, _) in super::languages() {
        super::switch_by_file(tag);
        for name in Portrait::VARIANTS.iter().map(|&it| portrait(it)) {
            assert!(protocol::is_stock_name(&name), "add {name} to stock-names.txt");
        }
    }
}
