//! What a player can type at a table, besides an answer.

use std::error::Error;
use std::time::Duration;

use sandtable_core::odds::OddsQuery;
use sandtable_core::{Card, Faction, Location, PromptKind, Verb, View};
use sandtable_scripting::chances::{chances, may_pass};
use sandtable_scripting::{printable, sentence};

use super::{PlayConversation, PlayState, secrets};
use crate::play::is_routine;
use crate::text::command::{self, CommandSpec};
use crate::text::{PlayServices, why};
use crate::{PlayRequest, SkipSpan, Stops, TableStore};

#[derive(Clone, Copy)]
pub(super) enum PlayCommand {
    Board,
    Worlds,
    Mine,
    Log,
    LastBattle,
    Odds,
    Suggest,
    Why,
    Out,
    BidUpTo,
    Undo,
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
    CommandSpec::new(PlayCommand::Suggest, "suggest", "", "what a bot would do in your place, and why"),
    CommandSpec::new(PlayCommand::Why, "why", "WORDS", "why a rule, a card or a world did or did not apply"),
    CommandSpec::new(PlayCommand::Out, "out of this auction", "", ""),
    CommandSpec::new(PlayCommand::Out, "out", "", "pass until this card is sold"),
    CommandSpec::new(PlayCommand::BidUpTo, "bid up to", "N", "raise by 1 whenever you are outbid, as far as N"),
    CommandSpec::new(PlayCommand::BidUpTo, "up to", "N", ""),
    CommandSpec::new(PlayCommand::Undo, "undo", "", "take back your last answer, in a game against bots"),
    CommandSpec::new(PlayCommand::Skip, "skip", "", "pass this and the like for the rest of the turn"),
    CommandSpec::new(PlayCommand::Never, "never", "", "pass this and the like for the rest of the game"),
    CommandSpec::new(PlayCommand::Stops, "stops", "[WHERE]", "forget skip and never; `karama` or `all` asks you more"),
    CommandSpec::new(PlayCommand::Wait, "wait", "", "catch up with the table, or go back to waiting for it"),
    CommandSpec::new(PlayCommand::Save, "save", "FILE", "write a save, with everyone's secrets"),
];

/// Pointers to the commands that are of most use at the seat's present prompt.
pub(super) fn tips(view: View, is_screen_shared: bool) -> Vec<&'static str> {
    let Some(prompt) = view.prompt() else { return vec!["`wait` goes back to waiting, and `quit` leaves."] };
    let mut tips = Vec::new();
    let can_skip = !is_screen_shared && may_pass(&view) && !chances(&view).is_empty();
    if prompt.kind == PromptKind::Bid && can_skip {
        tips.push("`bid up to 5` bids for you. `out` leaves this auction, and `skip` them all.");
    } else if can_skip && !is_routine(view) {
        tips.push("`skip` passes the like for this turn, and `never` for the game.");
    }
    let holds_a_karama = view
        .read()
        .seat(view.seat())
        .and_then(|it| it.hand)
        .is_some_and(|it| it.iter().any(|card| card.works_as() == Card::Karama));
    if !is_screen_shared && (holds_a_karama || view.verbs().contains(&Verb::Play(Card::Karama))) {
        tips.push(
            "Your Karama is offered only where an advantage touches you. Type `stops karama` to be asked at every one.",
        );
    }
    tips
}

impl<S: TableStore, D: PlayServices> PlayConversation<S, D> {
    pub(super) fn obey(&mut self, seat: Faction, command: PlayCommand, argument: &str) {
        if let Err(error) = self.try_to_obey(seat, command, argument) {
            self.output.advise(sentence(error));
        }
    }

    /// Between battles a player may look around or undo. Anything else goes on.
    pub(super) fn take_line_after_battle(&mut self, line: &str) {
        use PlayCommand::{BidUpTo, Never, Out, Skip, Suggest, Wait};

        let Some(&seat) = self.session.seats().first() else { return self.go_on_after_battle() };
        match (command::find(line, PLAY_COMMANDS), line.to_lowercase().split_once(' ')) {
            (Ok(Some((Skip | Never | Out | BidUpTo | Suggest, _))), _) => {
                self.output.advise("Press Enter to go on first.")
            }
            (Ok(Some((Wait, _))), _) => self.go_on_after_battle(),
            (Ok(Some((command, argument))), _) => {
                // What waits behind the pause goes on waiting, unless an undo has done away with it.
                let backlog = std::mem::take(&mut self.backlog);
                self.obey(seat, command, argument);
                if matches!(self.state, PlayState::AfterBattle) {
                    self.backlog = backlog;
                }
            }
            (Err(usage), _) => self.output.advise(usage),
            (_, Some(("rule" | "rules", words))) => self.output.look_up(self.session.table().game(), words),
            _ if matches!(line, "help" | "?") => self.output.show(command::help(PLAY_COMMANDS)),
            _ if line == "quit" => self.leave(),
            _ => self.go_on_after_battle(),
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
                // The table may have played on behind a pause, so this is the last battle that has been told.
                let battle = self.last_battle.as_ref().or(journal.last_battle()).ok_or("no battle has been fought.")?;
                self.output.show(printable(&battle.to_string()));
            }
            PlayCommand::Odds => {
                let mut query = OddsQuery::default();
                if !argument.is_empty() {
                    query = query.at(Location::parse(argument)?);
                }
                let odds = self.driver.within_time_limit(|| game.view(seat).odds(&query))?;
                let best_play = self.driver.within_time_limit(|| game.view(seat).best_play(&query, &|| false));
                self.output.show(printable(&odds.with_best_play(best_play.as_ref())));
            }
            PlayCommand::Suggest => {
                if let PlayState::Asking(_, dialogue) = &mut self.state {
                    dialogue.suggest(game.view(seat))?;
                }
            }
            PlayCommand::Why => self.output.show(why(journal, argument, Some(seat))?),
            PlayCommand::Out => self.send(PlayRequest::BidUpTo(seat, 0)),
            PlayCommand::BidUpTo => {
                let most = argument.trim_end_matches("spice").trim().parse();
                self.send(PlayRequest::BidUpTo(seat, most.map_err(|_| "give a number, as in `bid up to 5`.")?));
            }
            PlayCommand::Undo => self.send(PlayRequest::Undo),
            PlayCommand::Skip => self.send(PlayRequest::Skip(seat, SkipSpan::Turn)),
            PlayCommand::Never => self.send(PlayRequest::Skip(seat, SkipSpan::Game)),
            PlayCommand::Stops => {
                let (stops, promise) = match argument.to_lowercase().as_str() {
                    "" | "chances" => (Stops::Chances, "You will be asked wherever a pass would lose you something."),
                    "karama" => (Stops::Karama, "You will also be asked at every advantage that you could stop."),
                    "all" => (Stops::All, "You will be asked wherever you could do anything."),
                    _ => return Err("type `stops`, `stops karama` or `stops all`.".into()),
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
