//! Using a table without sitting down at it: one look, one action, or the automatic steps. This is for programs.

use sandtable_core::{Action, Choices, Faction, Factions, Game, Journal, Prompt};
use sandtable_play::Submission;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::TerminalTable;
use crate::Error;
use crate::board::BoardPage;
use crate::cli::Format;
use crate::output::{self, Status, paragraph};

#[derive(clap::Args)]
#[command(next_help_heading = "Without sitting down")]
pub(super) struct UnattendedArgs {
    /// Print the table's version, and the seat's view and options. It writes nothing
    #[arg(long, requires = "table", conflicts_with_all = ["submit", "carry_on"])]
    look: bool,

    /// Store one action for the seat, such as '["ship", {"to": "arrakeen", "forces": 2}]'
    #[arg(long, value_name = "JSON", requires_all = ["table", "seat", "at"], value_parser = json_of)]
    submit: Option<Json>,

    /// The version that the action is meant for; at any other, it does nothing
    #[arg(long, value_name = "VERSION", requires = "submit")]
    at: Option<u32>,

    /// Make the table if need be, and play the bots' turns until a person is awaited
    #[arg(long, requires = "table")]
    carry_on: bool,
}

/// It may name what only the table's game has, so it is not read as an action until that is open.
fn json_of(text: &str) -> Result<Json, serde_json::Error> {
    serde_json::from_str(text)
}

impl UnattendedArgs {
    pub(super) fn is_given(&self) -> bool {
        self.carry_on || self.needs_a_table()
    }

    /// Whether it makes sense only of a table that exists already.
    pub(super) fn needs_a_table(&self) -> bool {
        self.look || self.submit.is_some()
    }

    pub(super) fn run(&self, mut table: TerminalTable, seats: &[Faction], format: Format) -> Result<Status, Error> {
        if seats.len() > 1 {
            return Err("without sitting down, --seat takes one faction".into());
        }
        let seat = seats.first().copied();
        let mut submitted = None;
        if let (Some(action), Some(seat)) = (&self.submit, seat) {
            let action = Action::deserialize(action).map_err(|fault| format!("--submit has no action: {fault}"))?;
            submitted = Some(self.submit(&mut table, seat, &action)?);
        }
        if self.carry_on {
            table.carry_on()?;
        }
        let fault = submitted.as_ref().and_then(|submitted| submitted.reason.as_ref());
        if let Some(fault) = fault {
            output::complain(fault);
        }
        let status = Status::of(fault.is_none());

        if format == Format::Json {
            let winners = table.game().victory().map(|victory| victory.winners);
            let seat = seat.map(|seat| SeatReport::of(table.journal(), seat));
            return output::conclude_json(&TableReport { version: table.version(), winners, submitted, seat }, status);
        }
        let stored = if submitted.is_some() && fault.is_none() { "Stored. " } else { "" };
        let view = match seat {
            Some(seat) if fault.is_none() => page(table.game(), seat),
            _ => String::new(),
        };
        output::conclude(format_args!("{stored}The table is at version {}.{view}", table.version()), status)
    }

    fn submit(&self, table: &mut TerminalTable, seat: Faction, action: &Action) -> Result<SubmissionReport, Error> {
        let is_current = self.at == Some(table.version());
        let submission = if is_current { table.submit(seat, action)? } else { Submission::Stale };
        let reason = match submission {
            Submission::Stored => None,
            Submission::Refused(refusal) => Some(format!("refused: {refusal}")),
            Submission::Stale => {
                table.refresh()?;
                Some(format!("stale: the table is not at version {}", self.at.unwrap_or_default()))
            }
        };
        Ok(SubmissionReport { stored: reason.is_none(), reason })
    }
}

fn page(game: &Game, seat: Faction) -> String {
    let options = game.view(seat).options();
    let options: String = options.iter().map(|it| format!("\n{}", paragraph(&it.to_string()))).collect();
    let can = if options.is_empty() { "can do nothing now." } else { "can:" };
    format!("\n{}\n\n{seat} {can}{options}", BoardPage::seen_by(game, seat).whole())
}

/// What `--format json` prints.
#[derive(Serialize)]
struct TableReport {
    version: u32,
    winners: Option<Factions>,
    #[serde(flatten)]
    submitted: Option<SubmissionReport>,
    #[serde(flatten)]
    seat: Option<SeatReport>,
}

#[derive(Serialize)]
struct SubmissionReport {
    stored: bool,
    /// Why it was not stored.
    reason: Option<String>,
}

/// What a seat knows and can do.
#[derive(Serialize)]
struct SeatReport {
    seat: Faction,
    prompt: Option<Prompt>,
    options: Vec<Json>,
    view: Json,
    events: Vec<Json>,
}

impl SeatReport {
    fn of(journal: &Journal, seat: Faction) -> SeatReport {
        let view = journal.game().view(seat);
        let mut options = Vec::new();
        for option in view.options() {
            let keys: Vec<_> = option.keys.iter().map(Choices::to_json).collect();
            options.push(json!({ "action": option.action, "keys": keys }));
        }
        let mut events = Vec::new();
        for event in journal.log(Some(seat)) {
            let text = event.to_string();
            events.push(json!({ "turn": event.turn, "phase": event.phase, "rule": event.rule, "text": text }));
        }
        SeatReport { seat, prompt: view.prompt(), options, view: view.read().to_json(), events }
    }
}
