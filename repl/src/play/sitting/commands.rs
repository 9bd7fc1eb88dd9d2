//! What a player can type at a table, besides an answer.

use clap::ValueEnum;
use sandtable_core::odds::Query;
use sandtable_core::{Action, Rule, Verb, View};
use sandtable_scripting::chances::{chances, may_pass};
use sandtable_scripting::printable;
use serde_json::json;

use super::{Sitting, secrets};
use crate::board::Board;
use crate::output::{paragraph, show};
use crate::play::attention::{Attention, Stops};
use crate::play::{Command, narrate};
use crate::{Error, saving};

#[derive(Clone, Copy)]
pub(super) enum Wish {
    Board,
    Worlds,
    Hand,
    Log,
    Battle,
    Odds,
    Why,
    Skip,
    Never,
    Stops,
    Wait,
    Save,
}

pub(super) const COMMANDS: &[Command<Wish>] = &[
    Command::new(Wish::Board, "board", "", "the seats, Arrakis and the Homeworlds"),
    Command::new(Wish::Worlds, "worlds", "", "the Homeworlds, with the faces in force"),
    Command::new(Wish::Hand, "mine", "", "your cards, leaders and traitors, and what you have seen"),
    Command::new(Wish::Log, "log", "[TURN]", "this turn or that one, with every price worked out"),
    Command::new(Wish::Battle, "last battle", "", "how the last battle came out, term by term"),
    Command::new(Wish::Odds, "odds", "[PLACE]", "your chances in a battle, from what you know"),
    Command::new(Wish::Why, "why", "RULE", "why a rule did or did not apply"),
    Command::new(Wish::Skip, "skip", "", "pass this and the like for the rest of the turn"),
    Command::new(Wish::Never, "never", "", "pass this and the like for the rest of the game"),
    Command::new(Wish::Stops, "stops", "[all]", "undo skip and never; with all, stop at every window"),
    Command::new(Wish::Wait, "wait", "", "catch up with the table, or go back to waiting for it"),
    Command::new(Wish::Save, "save", "FILE", "write a save, with everyone's secrets"),
];

/// What follows a command.
pub(super) enum Next {
    AskAgain,
    /// Leaves the question, and looks at the table afresh.
    GoOn,
    Act(Action),
}

/// Which of the commands is worth pointing out at this prompt.
pub(super) fn advice(view: View, is_shared: bool) -> Option<&'static str> {
    match view.prompt() {
        None => Some("`wait` goes back to waiting, and `quit` leaves."),
        Some(_) if is_shared || !may_pass(&view) || chances(&view).is_empty() => None,
        Some(prompt) if prompt.kind == "bid" => Some("`skip` passes the rest of this turn's auctions."),
        Some(_) if is_routine(view) => None,
        Some(_) => Some("`skip` passes the like for this turn, and `never` for the game."),
    }
}

/// Whether it is one of the prompts that a turn is made of, which nobody means to give up for good.
fn is_routine(view: View) -> bool {
    let is_routine = |kind| matches!(kind, "bid" | "revive" | "ship" | "move" | "cut_in" | "traitor" | "discard");
    view.prompt().is_some_and(|prompt| is_routine(prompt.kind))
}

impl Sitting {
    pub(super) fn obey(&mut self, wish: Wish, argument: &str, view: View) -> Result<Next, Error> {
        let (journal, game, seat) = (self.table.journal(), self.table.game(), view.seat());
        let attention = &mut self.seats.get_mut(&seat).ok_or("that seat is not played here")?.attention;
        match wish {
            Wish::Board => show(Board::seen_by(game, seat).whole()),
            Wish::Worlds => show(Board::seen_by(game, seat).worlds_and_faces()),
            Wish::Hand => show(secrets::page(view)),
            Wish::Log => {
                let turn = if argument.is_empty() { Some(game.turn()) } else { argument.parse().ok() };
                let turn = turn.filter(|turn| (1..=game.turn()).contains(turn));
                let turn = turn.ok_or_else(|| format!("name a turn from 1 to {}.", game.turn()))?;
                narrate(journal.log(Some(seat)).filter(|event| event.turn == turn));
            }
            Wish::Battle => show(printable(&journal.last_battle().ok_or("no battle has been fought.")?.to_string())),
            Wish::Odds => {
                let query = Query::parse(&json!({ "place": Some(argument).filter(|place| !place.is_empty()) }))?;
                let odds = self.manner.interrupt.over(Some(self.manner.seconds), || view.odds(&query));
                self.manner.interrupt.clear();
                show(printable(&odds?.to_string()));
            }
            Wish::Why => show(paragraph(&journal.why(Rule::parse(argument)?, Some(seat)).to_string())),
            Wish::Skip | Wish::Never if self.screen.is_shared() => {
                return Err("at a shared keyboard, that is agreed by all when they are asked aloud.".into());
            }
            Wish::Skip | Wish::Never if !may_pass(&view) => return Err("you cannot pass now.".into()),
            Wish::Never if is_routine(view) => {
                return Err("that would sit out the game; `skip` sits out a turn.".into());
            }
            Wish::Skip | Wish::Never => {
                attention.mute(&chances(&view), matches!(wish, Wish::Skip).then_some(game.turn()));
                return Ok(Next::Act(Verb::Pass.into()));
            }
            Wish::Stops => {
                let stops = if argument.is_empty() { Ok(Stops::Chances) } else { Stops::from_str(argument, true) };
                let stops = stops.map_err(|_| "type `stops` or `stops all`.")?;
                (*attention, self.shared) = (Attention::new(stops), Attention::new(stops));
                show(match stops {
                    Stops::Chances => "You will be asked wherever a pass would lose you something.",
                    Stops::All => "You will be asked wherever you could do anything.",
                });
            }
            Wish::Wait => return Ok(Next::GoOn),
            Wish::Save => show(saving::save(argument, journal, self.manner.force)?),
        }
        Ok(Next::AskAgain)
    }
}
