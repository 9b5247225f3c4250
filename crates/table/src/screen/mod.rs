//! What belongs to the shared screen alone.

mod bell;
mod covers;

pub(crate) use bell::Bell;
pub(crate) use covers::Covers;
