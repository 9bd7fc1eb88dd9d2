//! `:help`.

use sandtable_scripting::Entry;

pub(super) fn contents(reference: &[Entry]) -> String {
    reference.iter().map(|entry| format!("{}\n    {}\n", entry.usage, entry.summary)).collect()
}
