//! Playing by typed lines.

mod briefing;
mod commands;
mod forces;
mod roll_call;
mod secrets;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use sandtable_core::{Action, BattleReport, Event, Faction, Phase, Prompt, PromptKind, Verb, What};
use sandtable_scripting::listed;

use super::dialogue::{ActionDialogue, AlreadySaid, DialogueOutcome, threats};
use super::menu::ChoiceMenu;
use super::style::{self, BOLD};
use super::{Conversation, PlayServices, TextOutput, TextReply, TextRequest, TextUpdate, TextWait};
use crate::{PlayRequest, PlaySession, PlayUpdate, TableError, TableStore};

use briefing::{Briefing, is_a_fight};
use commands::{PLAY_COMMANDS, PlayCommand};

/// How often the table is read while others are awaited.
const POLL: Duration = Duration::from_millis(50);

/// A shorter wait is only another session passing a window, and is not mentioned.
const QUIET_POLLS: u32 = 10;

/// A [`PlaySession`] that is driven by typed lines.
///
/// ```
/// use sandtable_core::{Faction, Game, Journal, Setup};
/// use sandtable_play::text::{Conversation, PlayConversation, PlayServices, ReferencePages, TextRequest, TextWait};
/// use sandtable_play::{BotSeats, MemoryTableStore, PlayOptions, PlaySession, SharedTable};
///
/// struct Bare;
///
/// impl ReferencePages for Bare {
///     fn board(&self, game: &Game, _: Faction) -> String { format!("Turn {}", game.turn()) }
///     fn worlds(&self, _: &Game, _: Faction) -> String { String::new() }
/// }
///
/// impl PlayServices for Bare {
///     fn save(&mut self, _: &str, _: &Journal) -> Result<String, String> { Err("no files".into()) }
///     fn within_time_limit<T>(&mut self, work: impl FnOnce() -> T) -> T { work() }
/// }
///
/// let setup = Setup::position_of([Faction::Atreides, Faction::Harkonnen]);
/// let store = MemoryTableStore::new(Journal::start(&setup)?);
/// let table = SharedTable::new(store.clone(), store.game(), BotSeats::new());
/// let session = PlaySession::new(table, &[Faction::Atreides, Faction::Harkonnen], PlayOptions::default());
/// let mut conversation = PlayConversation::new(session, Bare);
///
/// while let TextWait::Pause(_) = conversation.handle(TextRequest::Continue).wait {}
/// let reply = conversation.handle(TextRequest::Line("ship arrakeen 2".into()));
/// assert!(matches!(reply.wait, TextWait::Line(prompt) if prompt == "[Enter: do it] > "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PlayConversation<S, D> {
    session: PlaySession<S>,
    driver: D,
    state: PlayState,
    seat_notes: BTreeMap<Faction, SeatNotes>,
    briefing: Briefing,
    /// The battle that has been told and not yet paused after.
    last_battle: Option<BattleReport>,
    /// The updates that wait behind a pause.
    backlog: VecDeque<PlayUpdate>,
    /// The table's version when others were last awaited.
    polled_version: u32,
    /// For how many polls the table has stood at that version.
    idle_polls: u32,
    /// Whom the player was last told that the table waits for.
    waiting_notice: Option<String>,
    failure: Option<TableError>,
    output: TextOutput,
}

/// What the conversation is waiting for.
enum PlayState {
    NotBegun,
    /// The next look at the table, after this pause.
    Pausing(Duration),
    /// Enter, once the result of a battle has been read.
    AfterBattle,
    /// The choice of which seat interjects.
    ChoosingSeat(ChoiceMenu<Faction>),
    HandingOver(Faction),
    /// The choice of which seat wants the keyboard, if any does.
    RollCall(ChoiceMenu<Option<Faction>>),
    Asking(Faction, ActionDialogue<PlayCommand>),
    Finished,
}

/// What is remembered of one seat between its questions.
#[derive(Default)]
struct SeatNotes {
    /// The last turn in which it was shown the board before shipping.
    board_shown_in: Option<u8>,
    said: AlreadySaid,
    /// An action that it had confirmed when the table moved on.
    unsent: Option<Action>,
}

impl<S: TableStore, D: PlayServices> Conversation for PlayConversation<S, D> {
    fn handle(&mut self, request: TextRequest) -> TextReply {
        self.session.table().game().catalog().leave_in_force();
        match (request, &self.state) {
            (_, PlayState::Finished) => {}
            (TextRequest::Leave, _) => self.leave(),
            (_, PlayState::NotBegun) => self.welcome(),
            (TextRequest::Continue, PlayState::Pausing(_)) => self.send(PlayRequest::Advance),
            (TextRequest::Interrupt, PlayState::Pausing(_)) => self.interject(),
            (TextRequest::Line(line), _) => self.take_line(line.trim()),
            (TextRequest::Continue | TextRequest::Interrupt, _) => {}
        }
        let wait = match &mut self.state {
            PlayState::NotBegun => TextWait::Pause(Duration::ZERO),
            PlayState::Pausing(pause) => TextWait::Pause(*pause),
            PlayState::AfterBattle => TextWait::Line("[Enter: go on; `last battle`: the sums] > ".into()),
            PlayState::ChoosingSeat(_) => TextWait::Line("> ".into()),
            PlayState::HandingOver(seat) => TextWait::Line(format!("Hand the keyboard to {seat}, then press Enter > ")),
            PlayState::RollCall(_) => TextWait::Line("[Enter: nobody] > ".into()),
            PlayState::Asking(_, dialogue) => TextWait::Line(dialogue.ask(&mut self.output)),
            PlayState::Finished => self.failure.take().map_or(TextWait::Finished, TextWait::Failed),
        };
        TextReply { updates: self.output.take(), wait }
    }
}

impl<S: TableStore, D: PlayServices> PlayConversation<S, D> {
    /// A conversation that has not yet begun.
    pub fn new(session: PlaySession<S>, driver: D) -> Self {
        PlayConversation {
            session,
            driver,
            state: PlayState::NotBegun,
            seat_notes: BTreeMap::new(),
            briefing: Briefing::default(),
            last_battle: None,
            backlog: VecDeque::new(),
            polled_version: 0,
            idle_polls: 0,
            waiting_notice: None,
            failure: None,
            output: TextOutput::default(),
        }
    }

    /// The session that it drives.
    pub fn session(&self) -> &PlaySession<S> {
        &self.session
    }

    /// Sends a request to the session, and puts each update into words.
    fn send(&mut self, request: PlayRequest) {
        self.backlog.extend(self.session.handle(request));
        self.present_backlog();
    }

    fn present_backlog(&mut self) {
        while let Some(update) = self.backlog.pop_front() {
            if !matches!(update, PlayUpdate::Happened(_) | PlayUpdate::MoreToDo | PlayUpdate::Accepted(_)) {
                self.briefing.finish(&mut self.output);
            }
            match update {
                PlayUpdate::Happened(events) => {
                    if self.tell_up_to_a_pause(events) {
                        self.state = PlayState::AfterBattle;
                        return;
                    }
                    self.warn_of_a_win();
                }
                PlayUpdate::HideSecrets => {
                    self.seat_notes.values_mut().for_each(|notes| notes.said.forget_situation());
                    self.output.push(TextUpdate::ClearScreen);
                }
                PlayUpdate::TakenBack(seat, action) => self.tell_of_undo(seat, &action),
                PlayUpdate::Refused(refusal) => self.output.advise(format_args!("That was refused: {refusal}")),
                PlayUpdate::MovedOn(seat, action) => {
                    self.output.advise("The table moved on while you chose, so that has not been done.");
                    self.seat_notes.entry(seat).or_default().unsent = (action.verb() != Verb::Pass).then_some(action);
                }
                PlayUpdate::Declined(objection) => self.output.advise(objection),
                PlayUpdate::MoreToDo => self.state = PlayState::Pausing(Duration::ZERO),
                PlayUpdate::Asked(seat, prompt) => self.ask(seat, prompt),
                PlayUpdate::HandOver(seat) => {
                    self.output.show("");
                    self.state = PlayState::HandingOver(seat);
                }
                PlayUpdate::RollCall(prompts) => self.call_roll(&prompts),
                PlayUpdate::Waiting(awaited) => self.wait_for(awaited),
                PlayUpdate::Ended(_) => self.finish(),
                PlayUpdate::Failed(error) => {
                    self.failure = Some(error);
                    self.state = PlayState::Finished;
                }
                // A dialogue reads quotes and choices from the view, and an accepted action is told by its events.
                PlayUpdate::Quoted(_) | PlayUpdate::Options(_) | PlayUpdate::Choices(_) | PlayUpdate::Accepted(_) => {}
            }
        }
    }

    /// Tells events as far as the end of a battle, and says whether it has stopped there. Other people would have to
    /// wait through a pause, so only someone who plays alone gets one.
    fn tell_up_to_a_pause(&mut self, mut events: Vec<Event>) -> bool {
        let pauses = self.session.is_alone() && !matches!(self.state, PlayState::Finished);
        let pause = events.iter().position(|event| {
            if let What::Fought(report) = &event.what {
                self.last_battle = pauses.then(|| BattleReport::clone(report));
            }
            self.last_battle.is_some() && (event.what == What::Began || is_a_fight(event))
        });
        if let Some(index) = pause {
            self.backlog.push_front(PlayUpdate::Happened(events.split_off(index)));
        }
        let own = self.session.seats().into_iter().collect();
        self.briefing.tell(&events, own, self.session.table().game().rulebook(), &mut self.output);
        if pause.is_some() {
            self.briefing.finish(&mut self.output);
        }
        pause.is_some()
    }

    /// Warns as soon as a win is in sight, since the player may not be asked again before the Mentat Pause.
    fn warn_of_a_win(&mut self) {
        let game = self.session.table().game();
        let Some(&seat) = self.session.seats().first().filter(|_| game.phase() >= Phase::Shipment) else { return };
        if let Some(warning) = threats(game.view(seat), None, &mut self.seat_notes.entry(seat).or_default().said) {
            self.briefing.finish(&mut self.output);
            self.output.show(warning);
        }
    }

    fn tell_of_undo(&mut self, seat: Faction, action: &Action) {
        (self.briefing, self.last_battle) = (Briefing::default(), None);
        let notes = self.seat_notes.entry(seat).or_default();
        notes.said.forget_situation();
        notes.board_shown_in = None;
        let game = self.session.table().game();
        // A player who set a limit never typed the bid that was made for them.
        let quote = game.quote(seat, action).ok().filter(|_| action.verb() != Verb::Bid);
        let deed = quote.map_or("bids".into(), |quote| quote.summary);
        self.output.advise(format_args!(
            "Taken back to {} on turn {}, before {seat} {deed}.",
            game.phase(),
            game.turn()
        ));
    }

    fn go_on_after_battle(&mut self) {
        self.last_battle = None;
        self.state = PlayState::Pausing(Duration::ZERO);
        self.present_backlog();
    }

    fn welcome(&mut self) {
        self.output.show("Type `help` at any question.");
        let game = self.session.table().game();
        if let [seat] = self.session.seats()[..]
            && game.phase() != Phase::Setup
            && game.victory().is_none()
        {
            self.output.show(self.driver.board(game, seat));
            if game.phase() == Phase::Shipment {
                self.seat_notes.entry(seat).or_default().board_shown_in = Some(game.turn());
            }
        }
        self.state = PlayState::Pausing(Duration::ZERO);
    }

    fn take_line(&mut self, line: &str) {
        match &mut self.state {
            PlayState::ChoosingSeat(_) | PlayState::HandingOver(_) if line == "quit" => self.leave(),
            PlayState::AfterBattle => self.take_line_after_battle(line),
            PlayState::ChoosingSeat(menu) => match menu.pick(line).copied() {
                Ok(seat) => self.send(PlayRequest::Interject(seat)),
                Err(advice) => self.output.show(advice),
            },
            &mut PlayState::HandingOver(seat) => self.send(PlayRequest::HandedOver(seat)),
            PlayState::RollCall(menu) => match roll_call::read(menu, line) {
                Ok(Some(request)) => self.send(request),
                Ok(None) => self.leave(),
                Err(advice) => self.output.advise(advice),
            },
            PlayState::Asking(seat, dialogue) => {
                let seat = *seat;
                let view = self.session.table().game().view(seat);
                match dialogue.take_line(view, line, &mut self.output) {
                    Some(DialogueOutcome::LookUp(words)) => self.output.look_up(self.session.table().game(), &words),
                    Some(DialogueOutcome::Action(action)) => self.send(PlayRequest::Act(seat, action)),
                    Some(DialogueOutcome::Command(command, argument)) => self.obey(seat, command, &argument),
                    Some(DialogueOutcome::Quit) => self.leave(),
                    None => {}
                }
            }
            PlayState::NotBegun | PlayState::Pausing(_) | PlayState::Finished => {}
        }
    }

    fn ask(&mut self, seat: Faction, prompt: Option<Prompt>) {
        self.waiting_notice = None;
        self.briefing.finish_with_heading(&mut self.output);
        let game = self.session.table().game();
        let view = game.view(seat);
        let turn = game.turn();
        if game.read().battle().is_none() {
            // A question is a pause in itself.
            self.last_battle = None;
        }
        let notes = self.seat_notes.entry(seat).or_default();
        let ships_or_moves =
            prompt.as_ref().is_some_and(|prompt| matches!(prompt.kind, PromptKind::Ship | PromptKind::Move));
        if game.phase() == Phase::Shipment && ships_or_moves && notes.board_shown_in != Some(turn) {
            notes.board_shown_in = Some(turn);
            self.output.show(forces::page(view));
        }
        let mut dialogue = ActionDialogue::new(view, PLAY_COMMANDS, &mut notes.said);
        if let Some(action) = notes.unsent.take() {
            dialogue.propose(view, action);
        }
        for tip in commands::tips(view, self.session.is_screen_shared()) {
            if notes.said.is_new_tip(tip) || prompt.is_none() {
                dialogue.add_tip(tip);
            }
        }
        self.state = PlayState::Asking(seat, dialogue);
    }

    fn call_roll(&mut self, prompts: &[Prompt]) {
        self.briefing.finish_with_heading(&mut self.output);
        let menu = roll_call::show(prompts, self.session.table().game(), &mut self.output);
        self.state = PlayState::RollCall(menu);
    }

    fn wait_for(&mut self, awaited: Option<Vec<Faction>>) {
        self.state = PlayState::Pausing(POLL);
        let version = self.session.table().version();
        self.idle_polls = if self.polled_version == version { self.idle_polls.saturating_add(1) } else { 0 };
        self.polled_version = version;
        if self.idle_polls < QUIET_POLLS {
            return;
        }
        self.send(PlayRequest::PutAway);
        let notice = awaited.map_or("the table".into(), listed);
        if self.waiting_notice.as_ref() != Some(&notice) {
            let tip = format!("Waiting for {notice}. Ctrl-C lets you look around, interject or leave.");
            self.output.show(style::tip(&tip));
            self.waiting_notice = Some(notice);
        }
    }

    /// Lets a seat act out of turn.
    fn interject(&mut self) {
        self.send(PlayRequest::CatchUp);
        if matches!(self.state, PlayState::AfterBattle)
            || self.failure.is_some()
            || self.session.table().game().victory().is_some()
        {
            return;
        }
        let seats = self.session.seats();
        if let [only] = seats[..] {
            return self.send(PlayRequest::Interject(only));
        }
        self.send(PlayRequest::PutAway);
        let mut menu = ChoiceMenu::default();
        for seat in seats {
            menu.add(seat.to_string(), "", seat);
        }
        self.output.show(format_args!("{BOLD}Which seat?{BOLD:#}\n{menu}"));
        self.state = PlayState::ChoosingSeat(menu);
    }

    fn leave(&mut self) {
        // Of what waits behind a pause, only the news is still wanted.
        self.backlog.retain(|update| matches!(update, PlayUpdate::Happened(_)));
        (self.state, self.last_battle) = (PlayState::Finished, None);
        self.send(PlayRequest::CatchUp);
        self.send(PlayRequest::PutAway);
        self.finish();
    }

    fn finish(&mut self) {
        self.briefing.finish(&mut self.output);
        self.state = PlayState::Finished;
        let game = self.session.table().game();
        let Some(victory) = game.victory() else { return };
        match self.session.seats()[..] {
            [seat] => self.output.show(self.driver.board(game, seat)),
            _ => self.output.show(format_args!("\n{BOLD}The game is won by {}{BOLD:#}.", victory.winners)),
        }
    }
}
