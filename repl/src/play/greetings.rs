//! What the terminal says on sitting down and on leaving: who plays where, and how to come back.

use std::io::{self, IsTerminal};
use std::path::Path;

use sandtable_core::{Faction, Named};
use sandtable_play::{PlaySession, TableStore};
use sandtable_scripting::{listed, printable};

use crate::output::{BOLD, paragraph, show};

pub(super) fn welcome(session: &PlaySession<impl TableStore>, path: Option<&Path>) {
    let table = session.table();
    let own_seats = session.seats();
    let player = |seat: Faction| match table.bots().get(&seat) {
        Some(level) => format!("{seat} ({level} bot)"),
        None if own_seats.contains(&seat) => format!("{seat} (here)"),
        None => format!("{seat} (another terminal)"),
    };
    let players = listed(table.game().seats().into_iter().map(player));
    show(format_args!("{BOLD}At the table{BOLD:#}\n{}", paragraph(&players)));

    if let Some(path) = path.map(for_a_shell) {
        match table.people().into_iter().find(|seat| !own_seats.contains(seat)) {
            Some(other) => {
                show(format_args!("The others join as in:\nsandtable play --table {path} --seat {}", other.id()));
                show("Whoever can read that file can read every secret in it.");
            }
            None => show(format_args!("The game is kept in {path}")),
        }
    }
    if session.is_screen_shared() && !io::stdout().is_terminal() {
        anstream::eprintln!(
            "The output is not going to a terminal, so the screen cannot be cleared between seats. Whoever reads it \
             sees the secrets of them all. If that is meant, --no-handover leaves out this warning."
        );
    }
}

pub(super) fn farewell(session: &PlaySession<impl TableStore>, path: &Path) {
    let path = for_a_shell(path);
    if session.table().game().victory().is_some() {
        show(format_args!("To look back over it:\nsandtable report {path} -o game.html"));
    } else {
        let seats: Vec<_> = session.seats().into_iter().map(Faction::id).collect();
        show(format_args!("To go on: sandtable play --table {path} --seat {}", seats.join(",")));
    }
}

fn for_a_shell(path: &Path) -> String {
    let path = printable(&path.to_string_lossy());
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain { path } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
