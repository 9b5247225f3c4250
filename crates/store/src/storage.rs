use std::io;

/// A flat folder of files, which the host provides.
pub trait Storage: Send {
    fn names(&self) -> io::Result<Vec<String>>;

    /// At most the first `limit` bytes of a file.
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// Writes a JSON object, and returns once it would survive a power cut. It need not be atomic.
    fn write(&mut self, name: &str, object: &serde_json::Value) -> io::Result<()>;

    /// Replaces `to`, if there is one. It should need no free room.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Returns once renames and removals would survive a power cut.
    fn sync(&mut self) -> io::Result<()>;
}
