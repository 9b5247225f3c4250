//! What a food is known by, and how it is shown.

mod pantry;

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::limits::kitchen::MAX_OWN_FOODS;
use pantry::{FIRST_DISH, PANTRY};

const FIRST_OWN: u8 = 128;
/// The pieces that are no food are numbered from here.
pub(crate) const FIRST_SPECIAL: u8 = 240;

/// One from the pantry, such as `rice`, or a kitchen's own, such as `own-1`, which has a [`Label`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Food(pub(crate) u8);

impl Food {
    /// ```
    /// # use protocol::kitchen::Food;
    /// assert!(Food::stock("rice").is_some() && Food::stock("gravel").is_none());
    /// ```
    pub const fn stock(name: &str) -> Option<Food> {
        let mut index = 0;
        while index < PANTRY.len() {
            if PANTRY[index].eq_ignore_ascii_case(name) {
                return Some(Food(index as u8));
            }
            index += 1;
        }
        None
    }

    pub fn pantry() -> impl Iterator<Item = Food> + Clone {
        (0..PANTRY.len() as u8).map(Food)
    }

    /// Every number that a kitchen may give to a food of its own.
    pub fn own() -> impl Iterator<Item = Food> {
        (FIRST_OWN..).take(MAX_OWN_FOODS).map(Food)
    }

    pub fn is_own(self) -> bool {
        self.0 >= FIRST_OWN
    }

    /// Only its shelf in the pantry depends on this.
    pub fn is_a_dish(self) -> bool {
        !self.is_own() && Some(self) >= Food::stock(FIRST_DISH)
    }

    pub fn named(name: &str) -> Option<Food> {
        Food::stock(name).or_else(|| Food::own().find(|&food| <&str>::from(food) == name))
    }
}

impl From<Food> for &'static str {
    fn from(Food(number): Food) -> &'static str {
        static OWN: LazyLock<Vec<String>> =
            LazyLock::new(|| (1..=MAX_OWN_FOODS).map(|number| format!("own-{number}")).collect());
        match number.checked_sub(FIRST_OWN) {
            Some(own) => &OWN[usize::from(own)],
            None => PANTRY[usize::from(number)],
        }
    }
}

/// Spells a type by its `named` and its `Into<&str>`, in JSON and for `Debug`.
macro_rules! spelt {
    ($name:ident) => {
        impl std::fmt::Debug for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str((*self).into())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str((*self).into())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<$name, D::Error> {
                let name = <String as serde::Deserialize>::deserialize(from)?;
                $name::named(&name).ok_or_else(|| serde::de::Error::unknown_variant(&name, &[]))
            }
        }
    };
}
pub(crate) use spelt;
spelt!(Food);

/// Declares a piece that is either a food, or one of a few whose powers are rules. Those sort last.
macro_rules! piece {
    ($(#[$doc:meta])* $name:ident, $all:ident: $($special:ident = $number:literal $spelling:literal),* $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            $(pub const $special: $name = $name($crate::food::FIRST_SPECIAL + $number);)*
            pub const $all: &[$name] = &[$($name::$special),*];

            pub const fn of(food: $crate::food::Food) -> $name {
                $name(food.0)
            }

            pub fn food(self) -> Option<$crate::food::Food> {
                (self.0 < $crate::food::FIRST_SPECIAL).then_some($crate::food::Food(self.0))
            }

            /// Each kind has its own, for tables of [`KINDS`](crate::kitchen::KINDS) entries.
            pub fn index(self) -> usize {
                self.0.into()
            }

            pub fn named(name: &str) -> Option<$name> {
                match name {
                    $($spelling => Some($name::$special),)*
                    _ => $crate::food::Food::named(name).map($name::of),
                }
            }
        }

        impl From<$name> for &'static str {
            fn from(piece: $name) -> &'static str {
                match piece {
                    $($name::$special => $spelling,)*
                    _ => $crate::food::Food(piece.0).into(),
                }
            }
        }

        $crate::food::spelt!($name);
    };
}
pub(crate) use piece;

/// Names a painting or a photograph by its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PictureId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Picture {
    /// That of a food in the pantry.
    Drawing(Food),
    Own(PictureId),
}

impl fmt::Display for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Picture::Drawing(food) => formatter.write_str(food.into()),
            Picture::Own(PictureId(id)) => write!(formatter, "picture-{id}"),
        }
    }
}

impl FromStr for Picture {
    type Err = String;

    fn from_str(name: &str) -> Result<Picture, String> {
        let own = || Some(Picture::Own(PictureId(name.strip_prefix("picture-")?.parse().ok()?)));
        let picture = Food::stock(name).map(Picture::Drawing).or_else(own);
        picture.ok_or_else(|| format!("there is no picture `{name}`"))
    }
}

/// How a food or a kitchen is shown. It is written as one word, `beef` or `beef:Mince`, since the
/// records count meals by it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Label {
    pub picture: Picture,
    /// If it is empty, the screen finds one in the players' language.
    pub name: String,
}

impl Label {
    pub fn of(picture: Picture) -> Label {
        Label { picture, name: String::new() }
    }

    pub fn own_picture(&self) -> Option<PictureId> {
        let Picture::Own(id) = self.picture else { return None };
        Some(id)
    }
}

impl Default for Label {
    fn default() -> Label {
        Label::of(Picture::Drawing(Food::default()))
    }
}

impl From<Label> for String {
    fn from(Label { picture, name }: Label) -> String {
        if name.is_empty() { picture.to_string() } else { format!("{picture}:{name}") }
    }
}

impl TryFrom<String> for Label {
    type Error = String;

    fn try_from(text: String) -> Result<Label, String> {
        let (picture, name) = text.split_once(':').unwrap_or((&text, ""));
        Ok(Label { picture: picture.parse()?, name: name.to_owned() })
    }
}

/// The labels of a kitchen's own foods, in the order in which they were made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Labels(pub Vec<(Food, Label)>);

impl Labels {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` for an own food that is not among these.
    pub fn get(&self, food: Food) -> Option<Label> {
        match food.is_own() {
            true => self.0.iter().find(|(own, _)| *own == food).map(|(_, label)| label.clone()),
            false => Some(Label::of(Picture::Drawing(food))),
        }
    }

    pub fn pictures(&self) -> impl Iterator<Item = PictureId> {
        self.0.iter().filter_map(|(_, label)| label.own_picture())
    }

    /// Whether these are fit to show, and each of `foods` has its own.
    pub fn cover(&self, foods: impl IntoIterator<Item = Food>) -> bool {
        self.0.len() <= MAX_OWN_FOODS
            && self.0.iter().all(|(food, it)| food.is_own() && crate::tidy_name(&it.name).is_ok())
            && foods.into_iter().all(|food| self.get(food).is_some())
    }
}
