//! Whose secrets the screen may show. Where several people share it, it is cleared as it changes hands.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow::{Break, Continue};

use sandtable_core::{Event, Faction, What};

use super::Flow;
use crate::output::show;
use crate::play::narration::is_detail;
use crate::play::table::Table;
use crate::play::{Console, narrate};

/// Homes the cursor, and erases the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

pub(super) struct Screen {
    seats: Vec<Faction>,
    is_shared: bool,
    /// The one seat that is looking at a shared screen; with none, all are.
    holder: Option<Faction>,
    /// How many events each seat, and under `None` all of them together, have been told.
    told: BTreeMap<Option<Faction>, usize>,
}

impl Screen {
    /// The story is taken up from the start of the present phase.
    pub(super) fn new(table: &Table, seats: &[Faction], is_shared: bool) -> Screen {
        let this_phase = table.journal().events().rev().position(|event| event.what == What::Began);
        let told = this_phase.map_or(0, |events| table.event_count() - events - 1);
        let readers = seats.iter().copied().map(Some).chain([None]);
        Screen { seats: seats.to_vec(), is_shared, holder: None, told: readers.map(|reader| (reader, told)).collect() }
    }

    pub(super) fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub(super) fn holder(&self) -> Option<Faction> {
        self.holder
    }

    /// The seat, if there is only one.
    pub(super) fn sole_reader(&self) -> Option<Faction> {
        self.seats.first().copied().filter(|_| self.seats.len() == 1)
    }

    /// Tells whoever is looking what has happened since they last did.
    pub(super) fn tell(&mut self, table: &Table) {
        let seen = self.told.insert(self.holder, table.event_count()).unwrap_or_default();
        narrate(table.events_after(seen).into_iter().filter(|event| self.may_show(event) && !is_detail(event)));
    }

    fn may_show(&self, event: &Event) -> bool {
        let mut witnesses = self.seats.iter().map(|seat| event.is_for(Some(*seat)));
        match self.holder {
            Some(seat) => event.is_for(Some(seat)),
            None if self.is_shared => event.outward || witnesses.all(|saw| saw),
            // One reader of several seats is told a secret in full, and so needs no outward account of it.
            None if event.outward => witnesses.all(|saw| saw),
            None => witnesses.any(|saw| saw),
        }
    }

    /// Takes a seat's secrets off a shared screen, and brings everyone up to date.
    pub(super) fn put_away(&mut self, table: &Table) {
        if self.holder.take().is_some() && io::stdout().is_terminal() {
            // Written past `show`, which drops control sequences wherever colour is off. If the terminal has gone,
            // the next `show` says so.
            _ = writeln!(io::stdout(), "{CLEAR}");
        }
        self.tell(table);
    }

    /// Waits until a seat has a shared screen to itself.
    pub(super) fn hand_to(&mut self, seat: Faction, table: &Table, console: &mut Console) -> Flow {
        self.tell(table);
        if !self.is_shared || self.holder == Some(seat) {
            return Ok(Continue(()));
        }
        self.put_away(table);
        show("");
        if console.read(&format!("Hand the keyboard to {seat}, then press Enter > "))?.is_none_or(|it| it == "quit") {
            return Ok(Break(()));
        }
        self.holder = Some(seat);
        self.tell(table);
        Ok(Continue(()))
    }
}
