//! Using a table without sitting down at it: one look, one action, or the automatic steps. This is for programs.

use sandtable_core::{Action, Faction, Game, Journal, Watchdog};
use serde_json::{Value as Json, json};

use super::automatic;
use super::table::{Stored, Table};
use crate::Error;
use crate::board::Board;
use crate::cli::Format;
use crate::output::{self, Status, paragraph};

#[derive(clap::Args)]
#[command(next_help_heading = "Without sitting down")]
pub(super) struct Errand {
    /// Print the table's version, and the seat's view and options. It writes nothing
    #[arg(long, requires = "table", conflicts_with_all = ["submit", "carry_on"])]
    look: bool,

    /// Store one action for the seat, such as '["ship", {"to": "arrakeen", "forces": 2}]'
    #[arg(long, value_name = "JSON", requires_all = ["table", "seat", "at"], value_parser = action)]
    submit: Option<Action>,

    /// The version that the action is meant for; at any other, it does nothing
    #[arg(long, value_name = "VERSION", requires = "submit")]
    at: Option<u32>,

    /// Make the table if need be, and play the bots' turns until a person is awaited
    #[arg(long, requires = "table")]
    carry_on: bool,
}

fn action(text: &str) -> Result<Action, serde_json::Error> {
    serde_json::from_str(text)
}

impl Errand {
    pub(super) fn is_given(&self) -> bool {
        self.carry_on || self.needs_a_table()
    }

    /// Whether it makes sense only of a table that exists already.
    pub(super) fn needs_a_table(&self) -> bool {
        self.look || self.submit.is_some()
    }

    pub(super) fn run(&self, mut table: Table, seats: &[Faction], format: Format) -> Result<Status, Error> {
        let seat = match seats {
            [] | [_] => seats.first().copied(),
            _ => return Err("without sitting down, --seat takes one faction".into()),
        };
        let fault = match (&self.submit, seat) {
            (Some(action), Some(seat)) => self.submit(&mut table, seat, action)?,
            _ => None,
        };
        let mut watchdog = Watchdog::default();
        while self.carry_on && automatic::step(&mut table, &mut watchdog, |view, _| automatic::may_pass_for(view))? {
            table.refresh()?;
        }
        let status = Status::of(fault.is_none());
        fault.iter().for_each(output::complain);
        if format == Format::Text {
            let stored = if self.submit.is_some() && fault.is_none() { "Stored. " } else { "" };
            let view = seat.filter(|_| fault.is_none()).map(|seat| page(table.game(), seat)).unwrap_or_default();
            return output::conclude(
                format_args!("{stored}The table is at version {}.{view}", table.version()),
                status,
            );
        }
        let mut result = json!({ "version": table.version(), "winners": table.game().victory().map(|it| it.winners) });
        if self.submit.is_some() {
            (result["stored"], result["reason"]) = (json!(fault.is_none()), json!(fault));
        }
        if let Some(seat) = seat {
            describe(&mut result, table.journal(), seat);
        }
        output::conclude_json(&result, status)
    }

    /// Why the action was not stored, if it was not.
    fn submit(&self, table: &mut Table, seat: Faction, action: &Action) -> Result<Option<String>, Error> {
        let is_current = self.at == Some(table.version());
        match if is_current { table.store(|draft| draft.act(seat, action.clone()))? } else { Stored::Stale } {
            Stored::Done => Ok(None),
            Stored::Refused(refusal) => Ok(Some(format!("refused: {refusal}"))),
            Stored::Stale | Stored::Nothing => {
                table.refresh()?;
                Ok(Some(format!("stale: the table is not at version {}", self.at.unwrap_or_default())))
            }
        }
    }
}

fn page(game: &Game, seat: Faction) -> String {
    let options = game.view(seat).options();
    let options: String = options.iter().map(|it| format!("\n{}", paragraph(&it.to_string()))).collect();
    let can = if options.is_empty() { "can do nothing now." } else { "can:" };
    format!("\n{}\n\n{seat} {can}{options}", Board::seen_by(game, seat).whole())
}

/// Adds what a seat knows and can do.
fn describe(result: &mut Json, journal: &Journal, seat: Faction) {
    let view = journal.game().view(seat);
    let options = view.options().into_iter().map(|option| {
        json!({ "action": option.action, "keys": option.keys.iter().map(|key| key.to_json()).collect::<Json>() })
    });
    let events = journal.log(Some(seat)).map(
        |event| json!({ "turn": event.turn, "phase": event.phase, "rule": event.rule, "text": event.to_string() }),
    );
    result["seat"] = json!(seat);
    result["prompt"] = json!(view.prompt());
    result["options"] = options.collect();
    result["view"] = view.read().to_json();
    result["events"] = events.collect();
}
