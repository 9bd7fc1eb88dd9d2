//! What is said on sitting down and on leaving.

use std::io;
use std::io::IsTerminal;

use sandtable_core::{Faction, Named, Phase};
use sandtable_scripting::{listed, printable};

use super::Sitting;
use crate::board::Board;
use crate::output::{BOLD, paragraph, show};

impl Sitting {
    pub(super) fn welcome(&mut self) {
        let player = |seat: Faction| match self.table.seating().get(&seat) {
            Some(level) => format!("{seat} ({level} bot)"),
            None if self.seats.contains_key(&seat) => format!("{seat} (here)"),
            None => format!("{seat} (another terminal)"),
        };
        let game = self.table.game();
        show(format_args!("{BOLD}At the table{BOLD:#}\n{}", paragraph(&listed(game.seats().into_iter().map(player)))));
        let others: Vec<_> = self.table.people().into_iter().filter(|seat| !self.seats.contains_key(seat)).collect();
        if let (Some(path), Some(other)) = (self.path(), others.first()) {
            show(format_args!("The others join as in: sandtable play --table {path} --seat {}", other.id()));
            show("Whoever can read that file can read every secret in it.");
        } else if let Some(path) = self.path() {
            show(format_args!("The game is kept in {path}"));
        }
        if self.screen.is_shared() && !io::stdout().is_terminal() {
            anstream::eprintln!(
                "The output is not going to a terminal, so the screen cannot be cleared between seats. Whoever \
                 reads it sees the secrets of them all. If that is meant, --no-handover leaves out this warning."
            );
        }
        show("Type `help` at any question.");
        if let Some(seat) =
            self.screen.sole_reader().filter(|_| game.phase() != Phase::Setup && game.victory().is_none())
        {
            show(Board::seen_by(game, seat).whole());
            let turn = (game.phase() == Phase::Shipment).then_some(game.turn());
            self.seats.entry(seat).and_modify(|player| player.surveyed = turn);
        }
    }

    pub(super) fn farewell(&mut self) {
        self.screen.put_away(&self.table);
        let game = self.table.game();
        match (game.victory(), self.screen.sole_reader()) {
            (Some(_), Some(seat)) => show(Board::seen_by(game, seat).whole()),
            (Some(victory), None) => show(format_args!("\n{BOLD}The game is won by {}{BOLD:#}.", victory.winners)),
            (None, _) => {}
        }
        let seats = self.seats.keys().map(|seat| seat.id()).collect::<Vec<_>>().join(",");
        match (self.path(), game.victory()) {
            (Some(path), Some(_)) => show(format_args!("To look back over it: sandtable report {path} -o game.html")),
            (Some(path), None) => show(format_args!("To go on: sandtable play --table {path} --seat {seats}")),
            (None, _) => {}
        }
    }

    /// The table's path, as a shell takes it.
    fn path(&self) -> Option<String> {
        let path = printable(&self.table.path()?.to_string_lossy());
        let is_plain = path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
        Some(if is_plain { path } else { format!("'{}'", path.replace('\'', r"'\''")) })
    }
}
