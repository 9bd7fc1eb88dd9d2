//! One terminal's time at a table: telling what happens, asking its seats, and waiting for everyone else.

mod commands;
mod greetings;
mod roll_call;
mod screen;
mod secrets;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::thread;
use std::time::Duration;

use sandtable_core::{Action, Event, Faction, Phase, Prompt, Verb, View, Watchdog, What};
use sandtable_scripting::{Interrupt, listed, sentence};

use super::attention::{Attention, Stops};
use super::table::{Stored, Table};
use super::{Console, Dialogue, Reply, automatic, style};
use crate::Error;
use crate::board::Board;
use crate::interrupt::on_ctrl_c;
use crate::output::show;
use crate::storage::Force;

use commands::{COMMANDS, Next};
use screen::Screen;

/// How often the table is read while others are awaited.
const POLL: Duration = Duration::from_millis(50);

/// A shorter wait is only another terminal passing a window, and goes unmentioned.
const QUIET_POLLS: u32 = 10;

/// Breaks when the user leaves.
type Flow = Result<ControlFlow<()>, Error>;

pub(super) struct Sitting {
    table: Table,
    console: Console,
    screen: Screen,
    /// This terminal's seats.
    seats: BTreeMap<Faction, Player>,
    /// What those at a shared keyboard have agreed to let go by.
    shared: Attention,
    /// The last notice of whom the table waits for.
    waiting_for: String,
    /// Whether any of its seats has answered a question.
    has_played: bool,
    watchdog: Watchdog,
    manner: Manner,
}

/// What the command line says of how to play.
pub(super) struct Manner {
    pub(super) stops: Stops,
    /// Whether the screen is cleared between this terminal's seats.
    pub(super) hands_over: bool,
    pub(super) force: Force,
    /// The longest time for working out odds.
    pub(super) seconds: u64,
    /// Raised by Ctrl-C while no question is being asked.
    pub(super) interrupt: Interrupt,
}

struct Player {
    attention: Attention,
    /// The last turn in which it was shown the board before shipping.
    surveyed: Option<u8>,
    /// The advice that it has had, and in which turns.
    advised: BTreeSet<(&'static str, u8)>,
    /// An action that it had confirmed when the table moved on.
    unsent: Option<Action>,
}

impl Sitting {
    pub(super) fn new(table: Table, seats: Vec<Faction>, console: Console, manner: Manner) -> Sitting {
        let (screen, stops) = (Screen::new(&table, &seats, manner.hands_over && seats.len() > 1), manner.stops);
        let player = |seat| {
            (seat, Player { attention: Attention::new(stops), surveyed: None, advised: BTreeSet::new(), unsent: None })
        };
        let seats = seats.into_iter().map(player).collect();
        Sitting {
            table,
            console,
            screen,
            seats,
            shared: Attention::new(stops),
            waiting_for: String::new(),
            has_played: false,
            watchdog: Watchdog::default(),
            manner,
        }
    }

    /// Plays until the game ends or the user leaves. A table that `is_unnamed` is not kept if only bots have moved.
    pub(super) fn play(mut self, is_unnamed: bool) -> Result<(), Error> {
        if io::stdin().is_terminal() {
            on_ctrl_c(&self.manner.interrupt)?;
        }
        self.welcome();
        while self.go_on()?.is_continue() {}
        self.table.refresh()?;
        let is_untouched = !self.has_played && !self.table.has_company() && self.table.game().victory().is_none();
        if is_unnamed && is_untouched && self.table.path().is_some() {
            self.screen.put_away(&self.table);
            show("You made no move, so the game is not kept.");
            return self.table.remove();
        }
        self.farewell();
        Ok(())
    }

    fn go_on(&mut self) -> Flow {
        self.table.refresh()?;
        // A declaration that nobody answers is told once, as done.
        if !self.table.game().is_at_window() {
            self.screen.tell(&self.table);
        }
        if self.table.game().victory().is_some() {
            return Ok(Break(()));
        }
        if self.manner.interrupt.clear() {
            return self.interject();
        }
        let passes = |view: View, turn| match self.seats.get(&view.seat()) {
            None => automatic::may_pass_for(view),
            Some(_) if self.screen.is_shared() => roll_call::goes_by(view, &self.shared, turn),
            Some(player) => player.attention.passes(view, turn),
        };
        if automatic::step(&mut self.table, &mut self.watchdog, passes)? {
            return Ok(Continue(()));
        }
        let mut prompts = self.table.game().prompts();
        prompts.retain(|prompt| self.seats.contains_key(&prompt.seat));
        // Whoever has the keyboard goes first.
        prompts.sort_by_key(|prompt| Some(prompt.seat) != self.screen.holder());
        match prompts.first() {
            None => self.wait(),
            Some(prompt) if self.screen.is_shared() && prompt.is_veiled() => self.roll_call(&prompts),
            Some(prompt) => self.ask(prompt.seat),
        }
    }

    fn wait(&mut self) -> Flow {
        let prompts = self.table.game().prompts();
        // To name who is left in a window would tell who holds a card for it.
        let notice = match prompts.iter().any(Prompt::is_veiled) {
            true => "the table".into(),
            false => listed(prompts.iter().map(|prompt| prompt.seat)),
        };
        let version = self.table.version();
        for _ in 0..QUIET_POLLS {
            thread::sleep(POLL);
            self.table.refresh()?;
            if self.table.version() != version || self.manner.interrupt.is_raised() {
                return Ok(Continue(()));
            }
        }
        self.screen.put_away(&self.table);
        if notice != self.waiting_for {
            show(style::aside(&format!("Waiting for {notice}. Ctrl-C lets you look around, interject or leave.")));
            self.waiting_for = notice;
        }
        Ok(Continue(()))
    }

    /// Lets a seat act out of turn.
    fn interject(&mut self) -> Flow {
        let seats: Vec<_> = self.seats.keys().copied().collect();
        if let [only] = seats[..] {
            return self.ask(only);
        }
        self.screen.put_away(&self.table);
        self.console.choose("Which seat?", &seats)?.map_or(Ok(Break(())), |index| self.ask(seats[index]))
    }

    fn ask(&mut self, seat: Faction) -> Flow {
        self.waiting_for.clear();
        if self.screen.hand_to(seat, &self.table, &mut self.console)?.is_break() {
            return Ok(Break(()));
        }
        let game = self.table.game().clone();
        let (view, player) = (game.view(seat), self.seats.get_mut(&seat).ok_or("that seat is not played here")?);
        let ships =
            game.phase() == Phase::Shipment && view.prompt().is_some_and(|it| matches!(it.kind, "ship" | "move"));
        if ships && player.surveyed.replace(game.turn()) != Some(game.turn()) {
            show(Board::seen_by(&game, seat).whole());
        }
        let mut dialogue = Dialogue::new(view, COMMANDS);
        if let Some(action) = player.unsent.take() {
            dialogue = dialogue.proposing(&action);
        }
        if let Some(advice) = commands::advice(view, self.screen.is_shared())
            && (player.advised.insert((advice, game.turn())) || view.prompt().is_none())
        {
            dialogue = dialogue.advising(advice);
        }
        loop {
            let next = match dialogue.ask(&mut self.console)? {
                Reply::Action(action) => Next::Act(action),
                Reply::Command(command, argument) => self.obey(command, &argument, view).unwrap_or_else(|error| {
                    show(style::advice(&sentence(error)));
                    Next::AskAgain
                }),
                Reply::Quit => return Ok(Break(())),
            };
            match next {
                Next::AskAgain => {}
                Next::GoOn => return Ok(Continue(())),
                Next::Act(action) => return self.submit(seat, action).map(|_| Continue(())),
            }
        }
    }

    /// Stores a seat's action, and says whether it did. Others may have passed or sealed their own answers
    /// meanwhile; if anything else has happened, the seat is told and asked again.
    fn submit(&mut self, seat: Faction, action: Action) -> Result<bool, Error> {
        self.has_played = true;
        loop {
            match self.table.store(|draft| draft.act(seat, action.clone()))? {
                Stored::Done | Stored::Nothing => return Ok(true),
                Stored::Refused(refusal) => {
                    show(style::advice(&format!("That was refused: {refusal}")));
                    return Ok(false);
                }
                Stored::Stale => {}
            }
            let (prompt, seen) = (self.table.game().view(seat).prompt(), self.table.event_count());
            self.table.refresh()?;
            let mut news = self.table.events_after(seen).into_iter().filter(|event| event.is_for(Some(seat)));
            let has_news = news.any(|event| !says_nothing(event) || event.seat() == Some(seat));
            if has_news || prompt.is_none() || prompt != self.table.game().view(seat).prompt() {
                show(style::advice("The table moved on while you chose, so that has not been done."));
                let unsent = Some(action).filter(|action| action.verb() != Verb::Pass);
                self.seats.entry(seat).and_modify(|player| player.unsent = unsent);
                return Ok(false);
            }
        }
    }
}

/// Whether an event is only a pass, or word that a secret answer has been given.
fn says_nothing(event: &Event) -> bool {
    matches!(event.what, What::Passed { .. }) || (event.outward && matches!(event.what, What::Told { .. }))
}
