//! Everything about files: their names and shapes, and the one safe way in which they are written.
//! It knows no game's rules.

pub mod archive;
mod backlog;
mod file;
mod format;
mod incoming;
mod mark;
pub mod older;
pub mod parcel;
mod picture;
mod settings;
pub mod shapes;
mod single;
mod storage;
mod vault;

pub use file::File;
pub use format::{MAX_BYTES, Object, Stored, encode, read};
pub use mark::Mark;
pub use picture::StoredPicture;
pub use settings::StoredSettings;
pub use single::Single;
pub use storage::Storage;
pub use vault::{Vault, is_out_of_room};
