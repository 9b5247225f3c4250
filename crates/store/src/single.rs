//! A file that there is one of, and that play cannot wait for.

use std::io;

use crate::file::File;
use crate::format::Stored;
use crate::vault::Vault;

type Change<T> = Box<dyn Fn(&mut T) + Send>;

pub struct Single<T> {
    file: File,
    value: T,
    /// Until the file has been read, changes are made to a blank and kept here to be made again.
    before_reading: Option<Vec<Change<T>>>,
}

impl<T: Stored + Default + 'static> Single<T> {
    pub fn unread(file: File) -> Single<T> {
        Single { file, value: T::default(), before_reading: Some(Vec::new()) }
    }

    pub fn read(&mut self, vault: &mut Vault) -> io::Result<()> {
        self.value = vault.load(self.file)?.unwrap_or_default();
        for change in self.before_reading.take().into_iter().flatten() {
            self.change(vault, change);
        }
        Ok(())
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// The value, if it is the stored one and no blank.
    pub fn known(&mut self) -> Option<&mut T> {
        self.before_reading.is_none().then_some(&mut self.value)
    }

    pub fn change(&mut self, vault: &mut Vault, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        match &mut self.before_reading {
            Some(changes) => changes.push(Box::new(change)),
            None => vault.store(self.file, &self.value),
        }
    }

    pub fn unsaved(&self) -> Option<String> {
        let is_waiting = self.before_reading.as_ref().is_some_and(|changes| !changes.is_empty());
        is_waiting.then(|| format!("{} cannot be read", self.file))
    }
}
