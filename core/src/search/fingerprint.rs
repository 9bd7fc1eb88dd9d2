//! Telling that a search has come to a game that it has seen before.

use std::hash::{DefaultHasher, Hash, Hasher};

/// Equal for equal values. Among a million different ones, the chance that any two share it is 1 in 30 million.
pub(super) type Fingerprint = u64;

/// Gathers a game's thousands of small fields, since hashing them in one piece is several times quicker.
#[derive(Default)]
pub(super) struct Fingerprinter(Vec<u8>);

impl Fingerprinter {
    pub(super) fn of(&mut self, value: impl Hash) -> Fingerprint {
        self.0.clear();
        value.hash(self);
        self.finish()
    }
}

impl Hasher for Fingerprinter {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        hasher.write(&self.0);
        hasher.finish()
    }
}
