//! Reading a game. A secret that the reader may not know is absent.

mod by_name;
mod contests;
mod subjects;

pub use contests::{AuctionFacts, BattleFacts, BattleSideFacts, CommitmentFacts};
pub use subjects::{CollectedSpice, SeatFacts, WorldFacts};

use super::Prompt;
use crate::powers::components;
use crate::rules::prelude::*;
use crate::rules::{Fact, KeyWording, SeatNote, ShownPiece, Sight};

/// Room for the facts of six seats late in a game.
const USUAL_MOST_FACTS: usize = 160;

/// Reads a game with everything, with one seat's secrets, or with only the public facts.
///
/// ```
/// use sandtable_core::{Card, Faction, Game, Setup};
///
/// let setup = Setup::position_of([Faction::Atreides, Faction::Harkonnen]).with_hand(Faction::Harkonnen, [Card::Lasgun]);
/// let game = Game::start(&setup)?;
///
/// let to_all = game.read().seat(Faction::Harkonnen).unwrap();
/// assert_eq!(to_all.hand, Some(vec![Card::Lasgun]));
/// let to_atreides = game.view(Faction::Atreides).read().seat(Faction::Harkonnen).unwrap();
/// assert_eq!((to_atreides.hand, to_atreides.hand_size), (None, 1));
/// # Ok::<(), sandtable_core::SetupFaults>(())
/// ```
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub(super) sight: Sight<'a>,
}

impl Reader<'_> {
    /// The factions, in the order of their circles.
    pub fn seats(&self) -> Vec<Faction> {
        self.sight.public.seats.order().to_vec()
    }

    /// The factions, cards and places that the game knows.
    pub fn catalog(&self) -> &Catalog {
        &self.sight.rules.catalog
    }

    /// The strongholds that this game has.
    pub fn strongholds(&self) -> Places {
        self.sight.with_table(|t| t.strongholds())
    }

    /// Which rulebook is played.
    pub fn mode(&self) -> Mode {
        self.sight.rules.mode
    }

    /// The modules that are on.
    pub fn modules(&self) -> Set<Module> {
        self.sight.rules.modules
    }

    /// The sets of Treachery cards that are added to the base deck.
    pub fn card_sets(&self) -> Set<CardSet> {
        self.sight.rules.card_sets
    }

    /// Each number or name that the game's `patch` sets, after the id of what has it and its key there.
    pub fn patched(&self) -> Vec<(&str, &'static str, serde_json::Value)> {
        let _catalog = self.catalog().in_force();
        self.sight.rules.patch.entries().collect()
    }

    /// The number of the game's last turn.
    pub fn last_turn(&self) -> u8 {
        self.sight.rules.last_turn()
    }

    /// The option of each ruling.
    pub fn rulings(&self) -> Rulings {
        self.sight.rules.rulings
    }

    /// The turn, from 1.
    pub fn turn(&self) -> u8 {
        self.sight.public.turn
    }

    /// The phase.
    pub fn phase(&self) -> Phase {
        self.sight.public.phase
    }

    /// The storm's sector, once the first storm has come.
    pub fn storm(&self) -> Option<Sector> {
        self.sight.public.storm
    }

    /// The factions from the first player on.
    pub fn storm_order(&self) -> Vec<Faction> {
        self.sight.public.storm_order().to_vec()
    }

    /// How far the next storm moves, if the reader knows.
    pub fn next_storm(&self) -> Option<u8> {
        let drawn = match self.sight.hidden() {
            Some(hidden) => hidden.next_storm,
            None => self.sight.find(|secrets| secrets.learned.next_storm),
        };
        self.sight.public.storm_distance.or(drawn)
    }

    /// The top card of the Spice deck, if the reader knows.
    pub fn next_spice_card(&self) -> Option<SpiceCard> {
        match self.sight.hidden() {
            Some(hidden) => hidden.spice_deck.last().copied(),
            None => self.sight.find(|secrets| secrets.learned.next_spice_card),
        }
    }

    /// Whether Family Atomics has been played.
    pub fn is_shield_wall_destroyed(&self) -> bool {
        self.sight.public.shield_wall_destroyed
    }

    /// A faction's counters that a variant has taken out of the game.
    pub fn removed_forces(&self, faction: Faction) -> Forces {
        self.sight.public.seats[faction].removed
    }

    /// A faction's ally.
    pub fn ally(&self, faction: Faction) -> Option<Faction> {
        self.sight.public.ally(faction)
    }

    /// Each alliance, once.
    pub fn alliances(&self) -> Vec<[Faction; 2]> {
        let pair = |one: Faction| self.ally(one).filter(|other| one < *other).map(|other| [one, other]);
        self.sight.public.seated().iter().filter_map(pair).collect()
    }

    /// The leaders that the reader knows to be in the Tanks.
    pub fn dead_leaders(&self) -> Set<Leader> {
        self.sight.dead()
    }

    /// The Treachery discards that the reader knows, the top card last. A seat knows only that one.
    pub fn discards(&self) -> Vec<Card> {
        match self.sight.hidden() {
            Some(hidden) => hidden.discards.to_vec(),
            None => self.sight.public.top_discard.into_iter().collect(),
        }
    }

    /// The places of Arrakis that this game has.
    pub fn arrakis(&self) -> Places {
        self.sight.public.arrakis()
    }

    /// The advantages that a Karama has stopped.
    pub fn stopped(&self) -> Vec<Rule> {
        self.sight.public.stops.iter().map(|stop| stop.rule).collect()
    }

    /// Who is awaited, in storm order. Other seats are left out wherever to name one would show what it holds.
    pub fn prompts(&self) -> Vec<Prompt> {
        let Some((question, waiting)) = self.sight.public.prompt() else { return Vec::new() };
        let mut prompts = Vec::new();
        for seat in self.sight.public.storm_order().into_iter().filter(|seat| waiting.contains(*seat)) {
            let prompt = self.sight.with_table(|t| Prompt::new(t, question, seat));
            if !prompt.is_veiled() || self.sight.secrets(seat).is_some() {
                prompts.push(prompt);
            }
        }
        prompts
    }

    /// Who won, once the game is over.
    pub fn victory(&self) -> Option<Victory> {
        self.sight.public.victory
    }

    /// Every fact that the reader may know, each once, in a fixed order.
    pub fn facts(&self) -> Vec<Fact> {
        let (mut facts, _catalog) = (Vec::with_capacity(USUAL_MOST_FACTS), self.catalog().in_force());
        Fact::add_general(&self.sight, &mut facts);
        for component in components() {
            component.facts(&self.sight, &mut facts);
        }
        facts
    }

    /// The pieces on the board other than forces and spice.
    pub fn pieces(&self) -> Vec<ShownPiece> {
        let _catalog = self.catalog().in_force();
        ShownPiece::among(&self.facts())
    }

    /// The secrets that only this faction has, if the reader may know them.
    pub fn notes(&self, faction: Faction) -> Vec<SeatNote> {
        let (mut notes, _catalog) = (Vec::new(), self.catalog().in_force());
        if let Some(secrets) = self.sight.secrets(faction) {
            for component in components() {
                component.notes(&self.sight, secrets, &mut notes);
            }
        }
        notes
    }

    /// The secrecy rules by which this reader shows or withholds something of the game as it stands.
    #[doc(hidden)]
    pub fn secrecy_rules(&self) -> Vec<Rule> {
        if self.sight.hidden().is_some() {
            return Vec::new();
        }
        let p = self.sight.public;
        let is_sealing = p.battle.is_some_and(|it| !it.is_revealed()) || p.question() == Some(&Question::StormDial);
        let general = [
            (Rule::SECRECY_BOARD, true),
            (Rule::SECRECY_EVENTS, true),
            (Rule::HOMEWORLD_PUBLIC, self.sight.rules.has_homeworlds()),
            (Rule::SECRECY_SPICE, true),
            (Rule::SECRECY_DECKS, true),
            (Rule::SECRECY_TRAITORS, true),
            (Rule::SECRECY_HAND, !p.card_holders().is_empty()),
            (Rule::SECRECY_HAND_SIZE, !p.card_holders().is_empty()),
            (Rule::SECRECY_SEALED, is_sealing),
            (Rule::SECRECY_AUCTION, p.auction.is_some()),
            (Rule::SECRECY_DISCARDS, p.top_discard.is_some()),
            (Rule::SECRECY_LEADERS, p.seats.iter().any(|(_, seat)| seat.leaders_missing > 0)),
        ];
        let mut rules: Vec<Rule> = general.into_iter().filter(|(_, applies)| *applies).map(|(rule, _)| rule).collect();
        for component in components() {
            rules.extend(self.sight.with_table(|t| component.secrecy_rule(t)));
        }
        rules
    }
}

impl ShownPiece {
    /// The pieces that some facts put on the board, such as those that hold after a [`Frame`](super::Frame).
    pub fn among(facts: &[Fact]) -> Vec<Self> {
        let mut pieces = Vec::new();
        for component in components() {
            component.show(facts, &mut pieces);
        }
        pieces
    }
}

impl KeyWording {
    /// How to ask for a key of an action, if it belongs to one faction's piece.
    pub fn of(verb: Verb, key: Key) -> Option<Self> {
        // The modules come after the factions, and may use a faction's key in a sense of their own.
        components().filter_map(|component| component.wording(verb, key)).last()
    }
}
