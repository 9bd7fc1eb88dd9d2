//! Actions on their way into a table.

use sandtable_core::{Action, Faction, Game, Refusal};

use super::{SharedTable, TableError, TableStore};

/// Actions that have been done to a table's game and are not yet stored. Dropping this takes them back.
pub(super) struct UnstoredActions<'a, S: TableStore> {
    table: &'a mut SharedTable<S>,
    actions: Vec<(Faction, Action)>,
    event_count: usize,
}

impl<'a, S: TableStore> UnstoredActions<'a, S> {
    pub(super) fn on(table: &'a mut SharedTable<S>) -> Self {
        // A store writes the actions by their ids.
        table.game().catalog().leave_in_force();
        UnstoredActions { table, actions: Vec::new(), event_count: 0 }
    }

    pub(super) fn table(&self) -> &SharedTable<S> {
        self.table
    }

    pub(super) fn game(&self) -> &Game {
        self.table.game()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    pub(super) fn act(&mut self, seat: Faction, action: Action) -> Result<(), Refusal> {
        self.event_count += self.table.known.journal.act(seat, &action)?.len();
        self.actions.push((seat, action));
        Ok(())
    }

    /// Stores them all and returns true or, if another session has stored something first, stores none.
    pub(super) fn store(mut self) -> Result<bool, TableError> {
        let table = &mut *self.table;
        let appended = table.store.append(table.known.version, &table.known.journal, &self.actions);
        let Some(version) = appended.map_err(TableError::Store)? else { return Ok(false) };
        table.known.version = version;
        table.event_count += self.event_count;
        self.actions.clear();
        Ok(true)
    }
}

impl<S: TableStore> Drop for UnstoredActions<'_, S> {
    fn drop(&mut self) {
        for _ in &self.actions {
            self.table.known.journal.undo();
        }
    }
}
