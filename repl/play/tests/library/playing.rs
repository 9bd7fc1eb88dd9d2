//! Playing by typed requests, as a page with buttons would.

use sandtable_core::Faction::{Atreides, Emperor, Harkonnen};
use sandtable_core::{Action, Card, Dice, Event, Faction, Journal, Level, Partial, Setup, Territory, Verb, What};
use sandtable_play::{
    BotSeats, MemoryTableStore, PlayObjection, PlayOptions, PlayRequest, PlaySession, PlayUpdate, SharedTable,
    SkipSpan, StoreError, StoredGame, TableStore,
};

use crate::{join, store_of};

type MemorySession = PlaySession<MemoryTableStore>;

/// Far more than any of these games takes.
const MOST_REQUESTS: usize = 20_000;

/// A person at one seat, who makes random legal moves and keeps all that they are told.
struct RandomPlayer {
    session: MemorySession,
    dice: Dice,
    told: Vec<Event>,
    actions: usize,
}

impl RandomPlayer {
    fn at(store: &MemoryTableStore, bots: &BotSeats, seat: Faction) -> RandomPlayer {
        let session = PlaySession::new(join(store, bots.clone()), &[seat], PlayOptions::default());
        RandomPlayer { session, dice: Dice::new(3), told: Vec::new(), actions: 0 }
    }

    /// Sends a request, keeps its events, and returns its other updates.
    fn send(&mut self, request: PlayRequest) -> Vec<PlayUpdate> {
        let mut others = Vec::new();
        for update in self.session.handle(request) {
            match update {
                PlayUpdate::Happened(events) => self.told.extend(events),
                other => others.push(other),
            }
        }
        others
    }

    /// Does whatever comes next, and says whether the game is over.
    fn step(&mut self) -> bool {
        match self.send(PlayRequest::Advance).pop().unwrap() {
            PlayUpdate::MoreToDo | PlayUpdate::Waiting(_) => {}
            PlayUpdate::Asked(seat, _) => {
                let action = self.choose(seat);
                let quoted = self.send(PlayRequest::Quote(seat, action.clone()));
                assert!(matches!(quoted[..], [PlayUpdate::Quoted(_)]), "{action}: {quoted:?}");
                let done = self.send(PlayRequest::Act(seat, action));
                assert!(matches!(done[..], [PlayUpdate::Accepted(_), PlayUpdate::MoreToDo]), "{done:?}");
                self.actions += 1;
            }
            PlayUpdate::Ended(_) => return true,
            other => panic!("{other:?}"),
        }
        false
    }

    /// Picks one of the options, and then a value for each of its keys in turn.
    fn choose(&mut self, seat: Faction) -> Action {
        let Some(PlayUpdate::Options(options)) = self.send(PlayRequest::Options(seat)).pop() else { panic!() };
        let verbs = options.iter().map(|option| option.action.verb()).filter(|verb| *verb != Verb::Bribe);
        let mut partial = Partial::from(self.dice.pick(verbs).unwrap());
        loop {
            match self.send(PlayRequest::Choices(seat, partial.clone())).pop().unwrap() {
                PlayUpdate::Choices(Some(next)) => {
                    partial = partial.with(next.key, self.dice.pick(next.values.iter()).cloned());
                }
                PlayUpdate::Choices(None) => return partial.action().clone(),
                other => panic!("{other:?}"),
            }
        }
    }

    /// Checks that the seat was told just what it saw, in order, from the start of the game's first phase.
    fn assert_was_told_its_log(&self, seat: Faction) {
        let log = self.session.table().journal().log(Some(seat));
        let seen: Vec<_> = log.skip_while(|event| **event != self.told[0]).cloned().collect();
        assert_eq!(self.told[0].turn, 1);
        assert!(self.told == seen);
    }
}

fn three_seats() -> MemoryTableStore {
    store_of(Setup::new_game_of([Atreides, Harkonnen, Emperor]).with_seed(5))
}

/// Atreides is about to ship, with 10 spice and 10 forces in reserve.
fn shipping() -> MemoryTableStore {
    store_of(Setup::position_of([Atreides, Harkonnen]).with_hand(Harkonnen, [Card::Lasgun]))
}

/// Plays on until someone is wanted, and returns the last request's updates.
fn advance<S: TableStore>(session: &mut PlaySession<S>) -> Vec<PlayUpdate> {
    loop {
        let updates = session.handle(PlayRequest::Advance);
        if !matches!(updates.last(), Some(PlayUpdate::MoreToDo)) {
            return updates;
        }
    }
}

fn ship(forces: u8) -> Action {
    Action::ship(Territory::Arrakeen, forces)
}

#[test]
fn a_whole_game_is_played_against_bots() {
    let bots = BotSeats::from([(Harkonnen, Level::Easy), (Emperor, Level::Easy)]);
    let store = three_seats();
    let mut player = RandomPlayer::at(&store, &bots, Atreides);

    assert!((0..MOST_REQUESTS).any(|_| player.step()));
    assert!(store.game().journal.game().victory().is_some());
    assert!(player.actions > 5);
    player.assert_was_told_its_log(Atreides);
}

#[test]
fn two_sessions_play_a_whole_game_at_one_table() {
    let (store, bots) = (three_seats(), BotSeats::from([(Emperor, Level::Easy)]));
    let mut atreides = RandomPlayer::at(&store, &bots, Atreides);
    let mut harkonnen = RandomPlayer::at(&store, &bots, Harkonnen);

    assert!((0..MOST_REQUESTS).any(|_| atreides.step() & harkonnen.step()));
    atreides.assert_was_told_its_log(Atreides);
    harkonnen.assert_was_told_its_log(Harkonnen);
    assert!(atreides.told != harkonnen.told);
}

#[test]
fn an_action_is_quoted_or_refused_without_being_stored() {
    let store = shipping();
    let mut session = PlaySession::new(join(&store, BotSeats::new()), &[Atreides, Harkonnen], PlayOptions::default());
    assert!(matches!(advance(&mut session).last(), Some(PlayUpdate::Asked(Atreides, Some(_)))));
    let version = store.game().version;

    // A stronghold costs 1 a force.
    let quoted = session.handle(PlayRequest::Quote(Atreides, ship(3)));
    assert!(matches!(&quoted[..], [PlayUpdate::Quoted(quote)] if quote.cost == 3));
    let refused = session.handle(PlayRequest::Act(Atreides, ship(11)));
    assert!(matches!(refused[..], [PlayUpdate::Refused(_), PlayUpdate::MoreToDo]));
    assert_eq!(store.game().version, version);

    session.handle(PlayRequest::Act(Atreides, ship(3)));
    assert_eq!(store.game().version, version + 1);
    assert_eq!(store.game().journal.game().spice(Atreides), 10 - 3);
}

#[test]
fn a_session_can_neither_act_nor_look_for_another_seat() {
    let store = shipping();
    let mut session = PlaySession::new(join(&store, BotSeats::new()), &[Atreides], PlayOptions::default());
    let requests = [
        PlayRequest::Act(Harkonnen, Action::pass()),
        PlayRequest::Quote(Harkonnen, Action::pass()),
        PlayRequest::Options(Harkonnen),
        PlayRequest::Choices(Harkonnen, Verb::Ship.into()),
        PlayRequest::Skip(Harkonnen, SkipSpan::Turn),
        PlayRequest::Interject(Harkonnen),
        PlayRequest::HandedOver(Harkonnen),
    ];
    for request in requests {
        let updates = session.handle(request);
        assert!(matches!(updates[..], [PlayUpdate::Declined(PlayObjection::NotPlayedHere(Harkonnen))]));
    }
    assert!(session.view(Harkonnen).is_none());
    assert_eq!(store.game().version, 0);
}

#[test]
fn an_action_is_not_done_twice_by_two_sessions_of_one_seat() {
    let store = shipping();
    let sit = || PlaySession::new(join(&store, BotSeats::new()), &[Atreides, Harkonnen], PlayOptions::default());
    let (mut first, mut second) = (sit(), sit());
    advance(&mut first);
    advance(&mut second);

    first.handle(PlayRequest::Act(Atreides, ship(3)));
    let updates = second.handle(PlayRequest::Act(Atreides, ship(3)));
    assert!(matches!(updates[0], PlayUpdate::MovedOn(Atreides, _)));
    assert_eq!(second.table().game().spice(Atreides), 10 - 3);
}

#[test]
fn a_shared_screen_shows_a_seat_nothing_until_it_is_handed_over() {
    let options = PlayOptions { hands_over: true, ..PlayOptions::default() };
    let mut session = PlaySession::new(join(&shipping(), BotSeats::new()), &[Atreides, Harkonnen], options);
    let mut roll_calls = 0;
    while let Some(PlayUpdate::RollCall(_)) = advance(&mut session).last() {
        session.handle(PlayRequest::PassRollCall(None));
        roll_calls += 1;
    }
    assert!(roll_calls > 0);
    assert!(matches!(advance(&mut session).last(), Some(PlayUpdate::HandOver(Atreides))));
    let early = session.handle(PlayRequest::Options(Atreides));
    assert!(matches!(early[..], [PlayUpdate::Declined(PlayObjection::NotHandedOver(Atreides))]));

    assert!(matches!(session.handle(PlayRequest::HandedOver(Atreides)).last(), Some(PlayUpdate::Asked(Atreides, _))));
    assert!(session.view(Atreides).is_some() && session.view(Harkonnen).is_none());

    let updates = session.handle(PlayRequest::Interject(Harkonnen));
    assert!(matches!(updates[0], PlayUpdate::HideSecrets));
    assert!(matches!(updates.last(), Some(PlayUpdate::HandOver(Harkonnen))));
    assert!(session.view(Atreides).is_none());
}

/// A store that can be read and not written.
struct FullDisk;

impl TableStore for FullDisk {
    fn read_newer(&mut self, _: &StoredGame) -> Result<Option<StoredGame>, StoreError> {
        Ok(None)
    }

    fn append(&mut self, _: u32, _: &Journal, _: &[(Faction, Action)]) -> Result<Option<u32>, StoreError> {
        Err("the disk is full".into())
    }

    fn rewind(&mut self, _: u32, _: &Journal, _: usize) -> Result<Option<u32>, StoreError> {
        Err("the disk is full".into())
    }
}

#[test]
fn what_cannot_be_stored_is_not_done() {
    let table = SharedTable::new(FullDisk, shipping().game(), BotSeats::new());
    let mut session = PlaySession::new(table, &[Atreides], PlayOptions::default());

    let updates = session.handle(PlayRequest::Act(Atreides, Action::pass()));
    assert!(matches!(&updates[..], [PlayUpdate::Failed(error)] if error.to_string() == "the disk is full"));
    assert!(!session.table().journal().events().any(|event| matches!(event.what, What::Passed { .. })));
}

#[test]
fn a_session_can_move_between_threads() {
    let mut session =
        PlaySession::new(join(&shipping(), BotSeats::new()), &[Atreides, Harkonnen], PlayOptions::default());
    let updates = std::thread::spawn(move || advance(&mut session)).join().unwrap();
    assert!(matches!(updates.last(), Some(PlayUpdate::Asked(Atreides, _))));
}
