//! Values that many steps of a replay share.

use std::collections::{BTreeMap, HashMap};

use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

/// A list in which each value is stored once, so that the page can refer to it by its index.
#[derive(Default)]
pub(super) struct SharedValues(HashMap<Json, usize>);

impl SharedValues {
    /// The value's index. It is added if it is new.
    pub(super) fn index(&mut self, value: impl Serialize) -> usize {
        let next = self.0.len();
        *self.0.entry(json!(value)).or_insert(next)
    }
}

impl Serialize for SharedValues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let in_order: BTreeMap<_, _> = self.0.iter().map(|(value, index)| (index, value)).collect();
        serializer.collect_seq(in_order.values())
    }
}
