use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A type with at most 32 values, which a [`Set`] can hold.
pub trait Member: Copy {
    fn bit(self) -> u8;
    fn from_bit(bit: u8) -> Option<Self>;
}

/// Makes an enum with `#[repr(u8)]` and `FromRepr` a [`Member`].
macro_rules! member {
    ($name:ident) => {
        impl $crate::Member for $name {
            fn bit(self) -> u8 {
                self as u8
            }

            fn from_bit(bit: u8) -> Option<Self> {
                Self::from_repr(bit)
            }
        }
    };
}
pub(crate) use member;

/// A small set, held in one word and written as a list. It iterates in a fixed order.
///
/// ```
/// use protocol::{Set, Sticker};
///
/// let earned = Set::from_iter([Sticker::Nap, Sticker::Wild]).without(Sticker::Nap);
/// assert_eq!(Vec::from_iter(earned), [Sticker::Wild]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T>(u32, PhantomData<T>);

impl<T: Member> Set<T> {
    pub const EMPTY: Self = Set(0, PhantomData);

    pub fn of(member: T) -> Self {
        Set(1 << member.bit(), PhantomData)
    }

    pub fn contains(self, member: T) -> bool {
        !self.and(Self::of(member)).is_empty()
    }

    pub fn with(self, member: T) -> Self {
        self.or(Self::of(member))
    }

    pub fn without(self, member: T) -> Self {
        self.minus(Self::of(member))
    }

    pub fn and(self, other: Self) -> Self {
        Set(self.0 & other.0, PhantomData)
    }

    pub fn or(self, other: Self) -> Self {
        Set(self.0 | other.0, PhantomData)
    }

    pub fn minus(self, other: Self) -> Self {
        Set(self.0 & !other.0, PhantomData)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    pub fn iter(self) -> Members<T> {
        Members(self)
    }
}

#[derive(Clone)]
pub struct Members<T>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let bits = &mut self.0.0;
        let lowest = std::num::NonZero::new(*bits)?.trailing_zeros();
        *bits &= *bits - 1;
        T::from_bit(lowest as u8)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Member + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Member + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<T>::deserialize(deserializer).map(Self::from_iter)
    }
}
