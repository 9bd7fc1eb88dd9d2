//! One screen's time at a table: telling what happens, asking its seats, and waiting for everyone else.

mod attention;
mod concern;
mod objections;
mod protocol;
mod screen;

use std::collections::BTreeMap;

use sandtable_core::{Action, Event, Faction, Journal, Prompt, PromptKind, View, Watchdog, What};
use sandtable_scripting::chances::chances;

use crate::table::{SharedTable, Submission, TableError, TableStore, may_pass_for};

pub(crate) use attention::is_routine;
use attention::{Attention, roll_call_subjects};
pub use attention::{SkipSpan, Stops};
pub use protocol::{PlayObjection, PlayRequest, PlayUpdate};
use screen::Screen;

/// How the people in one session want to play.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayOptions {
    /// Where the game stops to ask them.
    pub stops: Stops,
    /// Whether each of the session's seats is a different person's, so that the screen is handed between them.
    pub hands_over: bool,
}

/// The seats that are played at one screen, as a state machine. Bots and other sessions play the rest of the table.
///
/// ```
/// use sandtable_core::{Faction, Journal, Level, Setup};
/// use sandtable_play::{BotSeats, MemoryTableStore, PlayOptions, PlayRequest, PlaySession, PlayUpdate, SharedTable};
///
/// let setup = Setup::new_game_of([Faction::Atreides, Faction::Harkonnen]).with_seed(1);
/// let store = MemoryTableStore::new(Journal::start(&setup)?);
/// let bots = BotSeats::from([(Faction::Harkonnen, Level::Easy)]);
/// let table = SharedTable::new(store.clone(), store.game(), bots);
/// let mut session = PlaySession::new(table, &[Faction::Atreides], PlayOptions::default());
///
/// // Play on until Atreides is asked something.
/// let seat = loop {
///     match session.handle(PlayRequest::Advance).pop() {
///         Some(PlayUpdate::MoreToDo) => {}
///         Some(PlayUpdate::Asked(seat, _)) => break seat,
///         other => panic!("{other:?}"),
///     }
/// };
/// let action = session.view(seat).and_then(|view| view.default_answer()).unwrap();
/// let updates = session.handle(PlayRequest::Act(seat, action));
/// assert!(matches!(updates[0], PlayUpdate::Accepted(Faction::Atreides)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PlaySession<S> {
    table: SharedTable<S>,
    screen: Screen,
    /// This session's seats.
    seats: BTreeMap<Faction, Attention>,
    /// What those at a shared screen have agreed to pass.
    agreed: Attention,
    watchdog: Watchdog,
    has_played: bool,
    is_discreet: bool,
    /// The answers that can be taken back, the latest last.
    decisions: Vec<Decision>,
    /// The updates for the request in hand.
    updates: Vec<PlayUpdate>,
}

/// An answer that a person gave, with what it takes to go back to before it.
struct Decision {
    seat: Faction,
    action: Action,
    /// How many steps the journal had.
    steps: usize,
    attention: BTreeMap<Faction, Attention>,
}

impl<S: TableStore> PlaySession<S> {
    /// Sits down at `seats`. Any that a bot plays, or that is not in the game, is left out.
    pub fn new(table: SharedTable<S>, seats: &[Faction], options: PlayOptions) -> Self {
        let mut own_seats = table.people();
        own_seats.retain(|seat| seats.contains(seat));
        PlaySession {
            screen: Screen::new(&table, &own_seats, options.hands_over && own_seats.len() > 1),
            seats: own_seats.into_iter().map(|seat| (seat, Attention::new(options.stops))).collect(),
            agreed: Attention::new(options.stops),
            table,
            watchdog: Watchdog::default(),
            has_played: false,
            is_discreet: false,
            decisions: Vec::new(),
            updates: Vec::new(),
        }
    }

    /// The table, with every seat's secrets.
    pub fn table(&self) -> &SharedTable<S> {
        &self.table
    }

    /// The seats that are played here.
    pub fn seats(&self) -> Vec<Faction> {
        self.seats.keys().copied().collect()
    }

    /// Makes it ask at every turn that the others can see, even if a pass is the only answer. A pass that came at once
    /// would tell them, for instance, that the seat has no spice to bid with.
    #[doc(hidden)]
    #[must_use]
    pub fn discreet(self) -> Self {
        PlaySession { is_discreet: true, ..self }
    }

    /// Why it would decline a request, so that a driver can leave the button out.
    #[doc(hidden)]
    pub fn would_decline(&self, request: &PlayRequest) -> bool {
        self.objection_to(request).is_some()
    }

    /// How many events so far could change what a seat wants to do. While it stays the same, its choice is not stale.
    #[doc(hidden)]
    pub fn news_count(&self, seat: Faction) -> usize {
        self.table.journal().events().filter(|event| is_news_to(seat, event)).count()
    }

    /// The game as a seat knows it, if that seat is played here and the screen may show its secrets now.
    pub fn view(&self, seat: Faction) -> Option<View<'_>> {
        (self.seats.contains_key(&seat) && self.screen.is_private_to(seat)).then(|| self.table.game().view(seat))
    }

    /// Whether several people take turns at the screen.
    pub fn is_screen_shared(&self) -> bool {
        self.screen.is_shared()
    }

    /// Whether one person plays every seat that a bot does not.
    pub fn is_alone(&self) -> bool {
        !self.screen.is_shared() && !self.table.has_company() && self.table.people().len() == self.seats.len()
    }

    /// Whether any of its seats has answered a question.
    pub fn has_played(&self) -> bool {
        self.has_played
    }

    /// Does what is asked, and returns what the driver should show and do, in order. The game's catalog is left in
    /// force, so that the driver can put that into words.
    pub fn handle(&mut self, request: PlayRequest) -> Vec<PlayUpdate> {
        self.table.game().catalog().leave_in_force();
        if let Some(objection) = self.objection_to(&request) {
            return vec![PlayUpdate::Declined(objection)];
        }
        if let Err(error) = self.carry_out(request) {
            self.updates.push(PlayUpdate::Failed(error));
        }
        std::mem::take(&mut self.updates)
    }

    fn carry_out(&mut self, request: PlayRequest) -> Result<(), TableError> {
        let game = self.table.game();
        match request {
            PlayRequest::Advance => self.advance()?,
            PlayRequest::CatchUp => {
                self.table.refresh()?;
                self.tell_news();
            }
            PlayRequest::Act(seat, action) => self.decide(seat, action, None)?,
            PlayRequest::Quote(seat, action) => self.updates.push(match game.view(seat).quote(&action) {
                Ok(quote) => PlayUpdate::Quoted(Box::new(quote)),
                Err(refusal) => PlayUpdate::Refused(refusal),
            }),
            PlayRequest::Options(seat) => self.updates.push(PlayUpdate::Options(game.view(seat).options())),
            PlayRequest::Choices(seat, partial) => {
                self.updates.push(PlayUpdate::Choices(game.view(seat).choices(&partial)));
            }
            PlayRequest::Skip(seat, span) => {
                let mut attention = self.seats[&seat].clone();
                attention.skip(&chances(&game.view(seat)), span, game.turn());
                self.decide(seat, Action::pass(), Some(attention))?;
            }
            PlayRequest::BidUpTo(seat, most) => {
                let mut attention = self.seats[&seat].clone();
                attention.bid_up_to(game.view(seat), most);
                let action = attention.standing_bid(game.view(seat)).unwrap_or_else(Action::pass);
                self.decide(seat, action, Some(attention))?;
            }
            PlayRequest::Undo => self.undo()?,
            PlayRequest::SetStops(seat, stops) => {
                // An undo takes back answers, and not this.
                for seats in self.decisions.iter_mut().map(|it| &mut it.attention).chain([&mut self.seats]) {
                    seats.insert(seat, Attention::new(stops));
                }
                self.agreed = Attention::new(stops);
            }
            PlayRequest::Interject(seat) => self.ask(seat),
            PlayRequest::HandedOver(seat) => {
                self.screen.hand_to(seat, &mut self.updates);
                self.ask(seat);
            }
            PlayRequest::PassRollCall(span) => self.pass_roll_call(span)?,
            PlayRequest::PutAway => self.screen.put_away(&self.table, &mut self.updates),
        }
        Ok(())
    }

    /// Stores a person's answer, with any change to what they are asked from now on.
    fn decide(&mut self, seat: Faction, action: Action, attention: Option<Attention>) -> Result<(), TableError> {
        let decision = Decision { seat, action, steps: self.table.journal().steps(), attention: self.seats.clone() };
        self.seats.extend(attention.map(|attention| (seat, attention)));
        if self.submit(seat, decision.action.clone())? && self.is_alone() {
            self.decisions.push(decision);
        }
        self.go_on();
        Ok(())
    }

    fn undo(&mut self) -> Result<(), TableError> {
        let Some(Decision { seat, action, steps, attention }) = self.decisions.pop() else { return Ok(()) };
        if self.table.take_back(steps)? {
            self.seats = attention;
            self.watchdog = Watchdog::default();
            self.screen.forget_news(&self.table);
            self.updates.push(PlayUpdate::TakenBack(seat, action));
        } else {
            self.updates.push(PlayUpdate::Declined(PlayObjection::UndoInCompany));
        }
        self.go_on();
        Ok(())
    }

    fn advance(&mut self) -> Result<(), TableError> {
        self.table.refresh()?;
        self.tell_news();
        if let Some(victory) = self.table.game().victory() {
            self.screen.put_away(&self.table, &mut self.updates);
            self.updates.push(PlayUpdate::Ended(victory));
            return Ok(());
        }
        let answer = |view: View, journal: &Journal| {
            let attention = self.seats.get(&view.seat());
            let passes = || match attention {
                None => may_pass_for(view),
                Some(_) if self.screen.is_shared() => self.agreed.passes_roll_call(view, journal.game().turn()),
                Some(_) if self.is_discreet && is_in_the_open(view) && chances(&view).is_empty() => false,
                Some(attention) => attention.passes(view, journal),
            };
            attention.and_then(|attention| attention.standing_bid(view)).or_else(|| passes().then(Action::pass))
        };
        if self.table.answer_automatically(&mut self.watchdog, answer)? {
            self.go_on();
            return Ok(());
        }
        let prompts = self.own_prompts();
        if self.is_roll_call(&prompts) {
            self.screen.put_away(&self.table, &mut self.updates);
            self.updates.push(PlayUpdate::RollCall(prompts));
        } else if let Some(prompt) = prompts.first() {
            self.ask(prompt.seat);
        } else {
            self.wait();
        }
        Ok(())
    }

    /// Nothing is told while a window is open, so that a declaration which nobody answers is told once, as done.
    fn tell_news(&mut self) {
        if !self.table.game().is_at_window() {
            self.screen.tell(&self.table, &mut self.updates);
        }
    }

    fn go_on(&mut self) {
        self.tell_news();
        self.updates.push(PlayUpdate::MoreToDo);
    }

    /// The prompts of this session's seats. Whoever has the screen comes first.
    fn own_prompts(&self) -> Vec<Prompt> {
        let mut prompts = self.table.game().prompts();
        prompts.retain(|prompt| self.seats.contains_key(&prompt.seat));
        prompts.sort_by_key(|prompt| Some(prompt.seat) != self.screen.holder());
        prompts
    }

    fn is_roll_call(&self, prompts: &[Prompt]) -> bool {
        self.screen.is_shared() && prompts.first().is_some_and(Prompt::is_veiled)
    }

    fn ask(&mut self, seat: Faction) {
        self.screen.tell(&self.table, &mut self.updates);
        if self.screen.is_private_to(seat) {
            self.updates.push(PlayUpdate::Asked(seat, self.table.game().view(seat).prompt()));
        } else {
            self.screen.put_away(&self.table, &mut self.updates);
            self.updates.push(PlayUpdate::HandOver(seat));
        }
    }

    fn wait(&mut self) {
        let prompts = self.table.game().prompts();
        let may_name = !prompts.iter().any(Prompt::is_veiled);
        let awaited = may_name.then(|| prompts.iter().map(|prompt| prompt.seat).collect());
        self.updates.push(PlayUpdate::Waiting(awaited));
    }

    fn pass_roll_call(&mut self, span: Option<SkipSpan>) -> Result<(), TableError> {
        let prompts = self.own_prompts();
        if let (Some(span), Some(prompt)) = (span, prompts.first()) {
            self.agreed.skip(&roll_call_subjects(prompt), span, self.table.game().turn());
        }
        for prompt in prompts {
            if !self.submit(prompt.seat, Action::pass())? {
                break;
            }
        }
        self.go_on();
        Ok(())
    }

    /// Stores a seat's action, and says whether it did.
    ///
    /// Others may have passed or sealed their own answers while the seat chose. If anything else has happened, the seat
    /// might now choose differently, so the action is not done.
    fn submit(&mut self, seat: Faction, action: Action) -> Result<bool, TableError> {
        self.has_played = true;
        loop {
            match self.table.submit(seat, &action)? {
                Submission::Stored => {
                    self.updates.push(PlayUpdate::Accepted(seat));
                    return Ok(true);
                }
                Submission::Refused(refusal) => {
                    self.updates.push(PlayUpdate::Refused(refusal));
                    return Ok(false);
                }
                Submission::Stale => {}
            }
            let earlier_prompt = self.table.game().view(seat).prompt();
            let seen = self.table.event_count();
            self.table.refresh()?;
            let has_news = self.table.events_after(seen).into_iter().any(|event| is_news_to(seat, event));
            if has_news || earlier_prompt.is_none() || earlier_prompt != self.table.game().view(seat).prompt() {
                self.updates.push(PlayUpdate::MovedOn(seat, action));
                return Ok(false);
            }
        }
    }
}

/// Whether a seat sees more in an event than that another seat has passed or has given a secret answer.
fn is_news_to(seat: Faction, event: &Event) -> bool {
    let says_nothing =
        matches!(event.what, What::Passed { .. }) || (event.outward && matches!(event.what, What::Told { .. }));
    event.is_for(Some(seat)) && (!says_nothing || event.seat() == Some(seat))
}

fn is_in_the_open(view: View) -> bool {
    use PromptKind::{Bid, Power, Revive, Ship};
    view.prompt().is_some_and(|prompt| !prompt.is_veiled() && matches!(prompt.kind, Bid | Power | Revive | Ship))
}
