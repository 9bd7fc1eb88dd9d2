//! The seats that are played from one screen.

use sandtable_core::{Faction, Prompt, Spice};
use sandtable_play::{BotSeats, PlayOptions, PlayRequest, PlaySession, PlayUpdate, SharedTable, SkipSpan, Stops};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Seating;
use super::pending::PendingStore;
use crate::id::{WrittenAction, WrittenId};
use crate::story::{StoryLine, Tone};
use crate::vantage::Vantage;

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum TableDeed {
    /// A decision of the seat that has the screen. `stamp` is that of the scene in which it was made.
    Decide {
        stamp: String,
        decision: SeatDecision,
    },
    Undo,
    SetStops(StopsLevel),
    /// Turns to another of the screen's seats.
    TurnTo(WrittenId<Faction>),
    /// That seat's player now has the screen alone.
    HandedOver(WrittenId<Faction>),
    /// Nobody who was asked aloud wants to act.
    PassRollCall {
        stamp: String,
        for_the_turn: bool,
    },
    PutAway,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeatDecision {
    Act(WrittenAction),
    /// Passes, and passes the like for the rest of the turn.
    SkipTurn,
    SkipGame,
    BidUpTo(Spice),
}

/// Where the game stops to ask.
#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StopsLevel {
    #[default]
    Chances,
    Karama,
    All,
}

impl StopsLevel {
    fn stops(self) -> Stops {
        match self {
            StopsLevel::Chances => Stops::Chances,
            StopsLevel::Karama => Stops::Karama,
            StopsLevel::All => Stops::All,
        }
    }
}

/// What a screen is waiting for.
pub(super) enum ScreenState {
    Asked,
    HandOver(Faction),
    RollCall(Vec<Prompt>),
    /// For other screens, or for nothing because the game is over.
    Waiting,
    Failed(String),
}

pub(super) struct Sitter {
    pub(super) session: PlaySession<PendingStore>,
    pub(super) state: ScreenState,
    pub(super) stops: StopsLevel,
    /// The seat that was last asked.
    seat: Faction,
    /// How many events each seat had seen when it last decided something, or when the game was opened.
    known: Vec<(Vantage, usize)>,
    /// It has asked to act out of turn, and is not to be sent away before it has.
    is_interjecting: bool,
}

impl Sitter {
    pub(super) fn new(
        store: &PendingStore,
        bots: &BotSeats,
        seats: &[Faction],
        seating: Seating,
        stops: StopsLevel,
    ) -> Sitter {
        let table = SharedTable::new(store.clone(), store.live(), bots.clone());
        let vantages = seats.iter().copied().map(Vantage::Seat).chain([Vantage::Public]);
        let known = vantages.map(|vantage| (vantage, vantage.events_seen(table.journal()))).collect();
        let options = PlayOptions { stops: stops.stops(), hands_over: seating == Seating::Passing };
        let session = PlaySession::new(table, seats, options);
        let session = if seating == Seating::Apart { session.discreet() } else { session };
        Sitter { session, state: ScreenState::Waiting, stops, seat: seats[0], known, is_interjecting: false }
    }

    /// The seat whose secrets the screen may show.
    pub(super) fn holder(&self) -> Option<Faction> {
        self.session.view(self.seat).map(|view| view.seat())
    }

    pub(super) fn vantage(&self) -> Vantage {
        self.holder().map_or(Vantage::Public, Vantage::Seat)
    }

    pub(super) fn known(&self) -> usize {
        self.known.iter().find(|(vantage, _)| *vantage == self.vantage()).map_or(0, |(_, known)| *known)
    }

    /// Changes when what the screen was asked may no longer be what it means to answer, and at no other time.
    pub(super) fn stamp(&self) -> String {
        let table = self.session.table();
        let Some(seat) = self.holder() else { return format!("table/{}", table.game().version()) };
        let prompt =
            table.game().view(seat).prompt().map(|it| format!("{:?}/{}/{:?}", it.kind, it.rule, it.advantages));
        format!("{seat}/{}/{}", self.session.news_count(seat), prompt.unwrap_or_default())
    }

    pub(super) fn advance(&mut self) {
        while !self.is_interjecting && self.send(PlayRequest::Advance).1 {}
    }

    /// Returns why it was not done, if it was not.
    pub(super) fn carry_out(&mut self, deed: TableDeed) -> Vec<StoryLine> {
        let seat = self.seat;
        if let TableDeed::Decide { stamp, .. } | TableDeed::PassRollCall { stamp, .. } = &deed {
            if *stamp != self.stamp() {
                return vec![warning("The game moved on before that arrived, so it was not done.")];
            }
            let (vantage, journal) = (self.vantage(), self.session.table().journal());
            for (of, known) in self.known.iter_mut().filter(|(of, _)| *of == vantage) {
                *known = of.events_seen(journal);
            }
        }
        self.is_interjecting =
            matches!(deed, TableDeed::TurnTo(_) | TableDeed::HandedOver(_)) && self.session.seats().len() > 1;
        let request = match deed {
            TableDeed::Decide { decision: SeatDecision::Act(action), .. } => match action.read() {
                Ok(action) => PlayRequest::Act(seat, action),
                Err(reason) => return vec![warning(&reason)],
            },
            TableDeed::Decide { decision: SeatDecision::SkipTurn, .. } => PlayRequest::Skip(seat, SkipSpan::Turn),
            TableDeed::Decide { decision: SeatDecision::SkipGame, .. } => PlayRequest::Skip(seat, SkipSpan::Game),
            TableDeed::Decide { decision: SeatDecision::BidUpTo(most), .. } => PlayRequest::BidUpTo(seat, most),
            TableDeed::Undo => PlayRequest::Undo,
            TableDeed::SetStops(level) => {
                self.set_stops(level);
                return Vec::new();
            }
            TableDeed::TurnTo(seat) if let Ok(seat) = seat.read() => PlayRequest::Interject(seat),
            TableDeed::HandedOver(seat) if let Ok(seat) = seat.read() => PlayRequest::HandedOver(seat),
            TableDeed::TurnTo(_) | TableDeed::HandedOver(_) => {
                self.is_interjecting = false;
                return vec![warning("This game has no such seat.")];
            }
            TableDeed::PassRollCall { for_the_turn, .. } => {
                PlayRequest::PassRollCall(for_the_turn.then_some(SkipSpan::Turn))
            }
            TableDeed::PutAway => PlayRequest::PutAway,
        };
        self.send(request).0
    }

    /// For every seat of the screen.
    fn set_stops(&mut self, level: StopsLevel) {
        self.stops = level;
        for seat in self.session.seats().to_vec() {
            self.send(PlayRequest::SetStops(seat, level.stops()));
        }
    }

    /// Returns the objections, and whether there is more to do.
    fn send(&mut self, request: PlayRequest) -> (Vec<StoryLine>, bool) {
        let (mut objections, mut has_more) = (Vec::new(), false);
        for update in self.session.handle(request) {
            match update {
                PlayUpdate::MoreToDo => has_more = true,
                PlayUpdate::Refused(refusal) => objections.extend(StoryLine::of_refusal(&refusal)),
                PlayUpdate::Declined(objection) => objections.push(warning(&objection.to_string())),
                PlayUpdate::Asked(seat, _) => (self.seat, self.state) = (seat, ScreenState::Asked),
                PlayUpdate::HandOver(seat) => self.state = ScreenState::HandOver(seat),
                PlayUpdate::RollCall(prompts) => self.state = ScreenState::RollCall(prompts),
                PlayUpdate::Waiting(_) | PlayUpdate::Ended(_) => self.state = ScreenState::Waiting,
                PlayUpdate::Failed(error) => self.state = ScreenState::Failed(error.to_string()),
                _ => {}
            }
        }
        (objections, has_more)
    }
}

fn warning(text: &str) -> StoryLine {
    StoryLine::new(Tone::Warning, text, [])
}
