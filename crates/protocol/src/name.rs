//! What counts as a name, and as the same name.

use unicode_segmentation::UnicodeSegmentation;

use crate::{MAX_NAME_LENGTH, Refusal};

/// Room for twenty of the longest characters in use, but not for endless accents.
const MAX_NAME_BYTES: usize = 40 * MAX_NAME_LENGTH;

/// A player's name or a game's title as it is kept. One that shows nothing comes back empty.
///
/// # Errors
/// [`Refusal::NameTooLong`] and [`Refusal::NameUnprintable`].
///
/// ```
/// assert_eq!(protocol::tidy_name(" Ana  Maria ").unwrap(), "Ana Maria");
/// ```
pub fn tidy_name(name: &str) -> Result<String, Refusal> {
    let mut name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().any(|letter| letter.is_control() || overrides_direction(letter)) {
        return Err(Refusal::NameUnprintable);
    }
    if name.len() > MAX_NAME_BYTES || name.graphemes(true).count() > MAX_NAME_LENGTH {
        return Err(Refusal::NameTooLong);
    }
    if name.chars().all(is_invisible) {
        name.clear();
    }
    Ok(name)
}

/// Whether two tidy names are one person's.
pub fn same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// These would turn round the sentence that the name stands in.
fn overrides_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}')
}
