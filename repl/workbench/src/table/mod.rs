//! Games that are played to the end, against bots or with other people.

mod id;
mod pending;
mod scene;
mod sitter;

use std::collections::BTreeMap;

use self::sitter::StopsLevel;
use crate::story::StoryLine;
pub(crate) use id::Seating;
pub use id::TableId;
use pending::PendingStore;
use sandtable_core::{Faction, Journal, Level, Named, Seed};
use sandtable_play::BotSeats;
use sandtable_scripting::{Settings, sentence};
pub(crate) use scene::TableScene;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sitter::Sitter;
pub(crate) use sitter::TableDeed;
use ts_rs::TS;

use crate::board::Livery;
use crate::id::{Id, WrittenId};
use crate::study::{Study, StudyCache, StudyStart, is_a_new_game};
use crate::vantage::Vantage;
use crate::{Answer, Shelf};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTable {
    /// A new game, or any moment of the sandbox.
    from: Study,
    bots: BTreeMap<WrittenId<Faction>, Id<Level>>,
    seating: Seating,
}

/// What the page keeps of a game, to list it.
#[derive(Serialize, TS)]
pub(crate) struct TableCard {
    id: TableId,
    seating: Seating,
    people: Vec<Id<Faction>>,
    bots: Vec<Id<Faction>>,
    /// Of the people's seats.
    liveries: Vec<Livery>,
}

impl NewTable {
    pub(crate) fn create(mut self, shelf: &mut dyn Shelf, settings: &Settings) -> Answer<TableCard> {
        if let StudyStart::Position { keys, .. } = &mut self.from.start
            && is_a_new_game(keys)
            && self.from.line.is_empty()
            && (self.seating == Seating::Apart || !keys.contains_key("seed"))
        {
            // Whoever knows the seed knows every deck, so the host of a shared game does not choose it.
            keys.insert("seed".into(), json!(shelf.random().map_err(sentence)? % Seed::MOST_EXACT));
        }
        let journal = StudyCache::default().play(&self.from, settings)?.journal().clone();
        let seats = journal.game().seats();
        let mut bots: BotSeats =
            self.bots.iter().filter_map(|(seat, Id(level))| Some((seat.read().ok()?, *level))).collect();
        bots.retain(|seat, _| seats.contains(seat));
        let (with_bots, people): (Vec<_>, Vec<_>) = seats.into_iter().map(Id).partition(|it| bots.contains_key(&it.0));
        if people.is_empty() {
            return Err("Every seat has a bot. Give at least one to a person.".into());
        }
        let id = TableId { seating: self.seating, number: shelf.random().map_err(sentence)? };
        shelf.create_table(id, journal, bots).map_err(sentence)?;
        let liveries = people.iter().map(|seat| Livery::of(seat.0)).collect();
        Ok(TableCard { id, seating: self.seating, people, bots: with_bots, liveries })
    }
}

/// A game with everyone who sits at it.
pub(crate) struct OpenTable {
    pub(crate) id: TableId,
    store: PendingStore,
    bots: BotSeats,
    /// One for each screen.
    sitters: Vec<Sitter>,
}

impl OpenTable {
    pub(crate) fn open(id: TableId, shelf: &mut dyn Shelf) -> Answer<OpenTable> {
        let shelved = shelf.open_table(id).map_err(sentence)?;
        shelved.game.journal.game().catalog().leave_in_force();
        let mut people = shelved.game.journal.game().seats();
        people.retain(|seat| !shelved.bots.contains_key(seat));
        let store = PendingStore::new(shelved.store, shelved.game);
        let screens = people.chunks(if id.is_shared() { 1 } else { people.len().max(1) });
        // Without its stops, a screen would pass a question that its player was still thinking about.
        let stops = shelf.stops(id).map_err(sentence)?.map(|text| serde_json::from_str(&text)).transpose();
        let stops: Vec<StopsLevel> =
            stops.map_err(|_| "The record of where this game stops is damaged.")?.unwrap_or_default();
        let sit = |(index, seats)| {
            Sitter::new(
                &store,
                &shelved.bots,
                seats,
                id.seating,
                stops.get::<usize>(index).copied().unwrap_or_default(),
            )
        };
        let sitters: Vec<_> = screens.enumerate().map(sit).collect();
        if sitters.is_empty() {
            return Err("This game has no seat for a person.".into());
        }
        let mut table = OpenTable { id, store, bots: shelved.bots, sitters };
        table.play_on()?;
        Ok(table)
    }

    /// After an error the table must be opened anew.
    pub(crate) fn catch_up(&mut self) -> Answer<()> {
        if self.store.catch_up().map_err(sentence)? { self.play_on() } else { Ok(()) }
    }

    /// Lets the bots act, and passes for people where they have nothing to decide, until a person is needed.
    fn play_on(&mut self) -> Answer<()> {
        loop {
            let version = self.store.version();
            self.sitters.iter_mut().for_each(Sitter::advance);
            if self.store.version() == version {
                return self.store.write_through().map_err(sentence);
            }
        }
    }

    /// `linked` is the seat whose link is being used. The host of a shared game sits nowhere.
    fn sitter_of(&self, linked: Option<&str>) -> Answer<Option<usize>> {
        match linked {
            None => Ok((!self.id.is_shared()).then_some(0)),
            Some(seat) => {
                let seat = Faction::parse(seat).map_err(sentence)?;
                let index = self.sitters.iter().position(|it| self.id.is_shared() && it.session.seats() == [seat]);
                index.map(Some).ok_or_else(|| format!("{seat} is not played by link in this game."))
            }
        }
    }

    /// The index of the screen that may do a deed.
    pub(crate) fn player(&self, linked: Option<&str>) -> Answer<usize> {
        self.sitter_of(linked)?.ok_or_else(|| "Each seat of a shared game is played from its own link.".into())
    }

    /// Returns why the deed was refused, if it was. After an error the table must be opened anew.
    pub(crate) fn carry_out(
        &mut self,
        player: usize,
        deed: TableDeed,
        shelf: &mut dyn Shelf,
    ) -> Answer<Vec<StoryLine>> {
        let sets_stops = matches!(deed, TableDeed::SetStops(_));
        let objections = self.sitters[player].carry_out(deed);
        if sets_stops {
            let stops: Vec<_> = self.sitters.iter().map(|sitter| sitter.stops).collect();
            shelf.keep_stops(self.id, &json!(stops).to_string()).map_err(sentence)?;
        }
        self.play_on()?;
        Ok(objections)
    }

    pub(crate) fn scene(&self, linked: Option<&str>) -> Answer<TableScene> {
        TableScene::of(self, self.sitter_of(linked)?.map(|index| &self.sitters[index]))
    }

    pub(crate) fn journal(&self) -> &Journal {
        self.sitters[0].session.table().journal()
    }

    pub(crate) fn vantage(&self, linked: Option<&str>) -> Answer<Vantage> {
        Ok(self.sitter_of(linked)?.map_or(Vantage::Public, |index| self.sitters[index].vantage()))
    }

    /// Whether the whole of the game may be given out, with every secret.
    pub(crate) fn is_open_to(&self, linked: Option<&str>) -> bool {
        linked.is_none() && (!self.id.is_shared() || self.journal().game().victory().is_some())
    }
}
