//! Whose secrets the screen may show, and how much of the game each of its readers has been told.

use std::collections::BTreeMap;

use sandtable_core::{Event, Faction, What};

use super::PlayUpdate;
use crate::table::{SharedTable, TableStore};

pub(super) struct Screen {
    seats: Vec<Faction>,
    /// Whether different people play those seats, and take turns to look.
    is_shared: bool,
    /// The one seat that is looking at a shared screen. With none, they all are.
    holder: Option<Faction>,
    /// How many events each holder has been told. `None` is all the seats together.
    told: BTreeMap<Option<Faction>, usize>,
}

impl Screen {
    /// The telling starts from the beginning of the present phase.
    pub(super) fn new(table: &SharedTable<impl TableStore>, seats: &[Faction], is_shared: bool) -> Screen {
        let start = match table.journal().events().rev().position(|event| event.what == What::Began) {
            Some(later_events) => table.event_count() - later_events - 1,
            None => 0,
        };
        let mut told = BTreeMap::from([(None, start)]);
        told.extend(seats.iter().map(|&seat| (Some(seat), start)));
        Screen { seats: seats.to_vec(), is_shared, holder: None, told }
    }

    pub(super) fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub(super) fn holder(&self) -> Option<Faction> {
        self.holder
    }

    /// Whether this seat's secrets may be shown now.
    pub(super) fn is_private_to(&self, seat: Faction) -> bool {
        !self.is_shared || self.holder == Some(seat)
    }

    /// Tells whoever is looking what has happened since they last looked.
    pub(super) fn tell(&mut self, table: &SharedTable<impl TableStore>, updates: &mut Vec<PlayUpdate>) {
        let seen = self.told.insert(self.holder, table.event_count()).unwrap_or_default();
        let events: Vec<_> = table.events_after(seen).into_iter().filter(|it| self.may_show(it)).cloned().collect();
        if !events.is_empty() {
            updates.push(PlayUpdate::Happened(events));
        }
    }

    /// Goes on telling from where an undo has left the game.
    pub(super) fn forget_news(&mut self, table: &SharedTable<impl TableStore>) {
        for told in self.told.values_mut() {
            *told = table.event_count();
        }
    }

    /// Takes a seat's secrets off a shared screen, and brings everyone up to date.
    pub(super) fn put_away(&mut self, table: &SharedTable<impl TableStore>, updates: &mut Vec<PlayUpdate>) {
        if self.holder.take().is_some() {
            updates.push(PlayUpdate::HideSecrets);
        }
        self.tell(table, updates);
    }

    /// Gives one seat a shared screen to itself.
    pub(super) fn hand_to(&mut self, seat: Faction, updates: &mut Vec<PlayUpdate>) {
        if self.is_shared && self.holder.replace(seat).is_some_and(|earlier| earlier != seat) {
            updates.push(PlayUpdate::HideSecrets);
        }
    }

    fn may_show(&self, event: &Event) -> bool {
        let has_seen = |seat: &Faction| event.is_for(Some(*seat));
        match self.holder {
            Some(seat) => has_seen(&seat),
            None if self.is_shared => event.outward || self.seats.iter().all(has_seen),
            // One person who plays several seats is told a secret in full, and so needs no outward account of it.
            None if event.outward => self.seats.iter().all(has_seen),
            None => self.seats.iter().any(has_seen),
        }
    }
}
