//! What a player can type at a table, besides an answer.

use std::error::Error;
use std::time::Duration;

use sandtable_core::odds::OddsQuery;
use sandtable_core::{Faction, Location, PromptKind, Rule, View};
use sandtable_scripting::chances::{chances, may_pass};
use sandtable_scripting::{printable, sentence};

use super::{PlayConversation, PlayState, secrets};
use crate::play::is_routine;
use crate::text::PlayServices;
use crate::text::command::CommandSpec;
use crate::text::style::paragraph;
use crate::{PlayRequest, SkipSpan, Stops, TableStore};

#[derive(Clone, Copy)]
pub(super) enum PlayCommand {
    Board,
    Worlds,
    Mine,
    Log,
    LastBattle,
    Odds,
    Why,
    Skip,
    Never,
    Stops,
    Wait,
    Save,
}

pub(super) const PLAY_COMMANDS: &[CommandSpec<PlayCommand>] = &[
    CommandSpec::new(PlayCommand::Board, "board", "", "the seats, Arrakis and the Homeworlds"),
    CommandSpec::new(PlayCommand::Worlds, "worlds", "", "the Homeworlds, with the faces in force"),
    CommandSpec::new(PlayCommand::Mine, "mine", "", "your cards, leaders and traitors, and what you have seen"),
    CommandSpec::new(PlayCommand::Log, "log", "[TURN]", "this turn or that one, with every price worked out"),
    CommandSpec::new(PlayCommand::LastBattle, "last battle", "", "how the last battle came out, term by term"),
    CommandSpec::new(PlayCommand::Odds, "odds", "[PLACE]", "your chances in a battle, from what you know"),
    CommandSpec::new(PlayCommand::Why, "why", "RULE", "why a rule did or did not apply"),
    CommandSpec::new(PlayCommand::Skip, "skip", "", "pass this and the like for the rest of the turn"),
    CommandSpec::new(PlayCommand::Never, "never", "", "pass this and the like for the rest of the game"),
    CommandSpec::new(PlayCommand::Stops, "stops", "[all]", "undo skip and never; with all, stop at every window"),
    CommandSpec::new(PlayCommand::Wait, "wait", "", "catch up with the table, or go back to waiting for it"),
    CommandSpec::new(PlayCommand::Save, "save", "FILE", "write a save, with everyone's secrets"),
];

/// A pointer to the commands that are of most use at the seat's present prompt.
pub(super) fn tip(view: View, is_screen_shared: bool) -> Option<&'static str> {
    match view.prompt() {
        None => Some("`wait` goes back to waiting, and `quit` leaves."),
        Some(_) if is_screen_shared || !may_pass(&view) || chances(&view).is_empty() => None,
        Some(prompt) if prompt.kind == PromptKind::Bid => Some("`skip` passes the rest of this turn's auctions."),
        Some(_) if is_routine(view) => None,
        Some(_) => Some("`skip` passes the like for this turn, and `never` for the game."),
    }
}

impl<S: TableStore, D: PlayServices> PlayConversation<S, D> {
    pub(super) fn obey(&mut self, seat: Faction, command: PlayCommand, argument: &str) {
        if let Err(error) = self.try_to_obey(seat, command, argument) {
            self.output.advise(sentence(error));
        }
    }

    fn try_to_obey(&mut self, seat: Faction, command: PlayCommand, argument: &str) -> Result<(), Box<dyn Error>> {
        let journal = self.session.table().journal();
        let game = journal.game();
        match command {
            PlayCommand::Board => self.output.show(self.driver.board(game, seat)),
            PlayCommand::Worlds => self.output.show(self.driver.worlds(game, seat)),
            PlayCommand::Mine => self.output.show(secrets::page(game.view(seat))),
            PlayCommand::Log => {
                let turn = match argument.parse() {
                    Ok(turn) if (1..=game.turn()).contains(&turn) => turn,
                    _ if argument.is_empty() => game.turn(),
                    _ => return Err(format!("name a turn from 1 to {}.", game.turn()).into()),
                };
                self.output.narrate(journal.log(Some(seat)).filter(|event| event.turn == turn));
            }
            PlayCommand::LastBattle => {
                let battle = journal.last_battle().ok_or("no battle has been fought.")?;
                self.output.show(printable(&battle.to_string()));
            }
            PlayCommand::Odds => {
                let mut query = OddsQuery::default();
                if !argument.is_empty() {
                    query = query.at(Location::parse(argument)?);
                }
                let odds = self.driver.within_time_limit(|| game.view(seat).odds(&query))?;
                self.output.show(printable(&odds.to_string()));
            }
            PlayCommand::Why => {
                let why = journal.why(Rule::parse(argument)?, Some(seat));
                self.output.show(paragraph(&why.to_string()));
            }
            PlayCommand::Skip => self.send(PlayRequest::Skip(seat, SkipSpan::Turn)),
            PlayCommand::Never => self.send(PlayRequest::Skip(seat, SkipSpan::Game)),
            PlayCommand::Stops => {
                let (stops, promise) = match argument.to_lowercase().as_str() {
                    "" | "chances" => (Stops::Chances, "You will be asked wherever a pass would lose you something."),
                    "all" => (Stops::All, "You will be asked wherever you could do anything."),
                    _ => return Err("type `stops` or `stops all`.".into()),
                };
                self.send(PlayRequest::SetStops(seat, stops));
                self.output.show(promise);
            }
            PlayCommand::Wait => self.state = PlayState::Pausing(Duration::ZERO),
            PlayCommand::Save => self.output.show(self.driver.save(argument, journal)?),
        }
        Ok(())
    }
}
