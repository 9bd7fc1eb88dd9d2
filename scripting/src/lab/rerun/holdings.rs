//! The spice, the forces and the winners of one game, and how those of two games differ.

use std::hash::{Hash, Hasher};

use sandtable_core::{Faction, Journal, Listed, Location, Named, Place, Presence};
use serde::Serialize;

use crate::output::{listed, sentence};

const SPICE: &str = "spice";
const HELD_SPICE: &str = "held_spice";
const NORMAL: &str = "normal";
const ELITE: &str = "elite";

/// A faction or a place apart from its catalog, since the two games of a comparison may have different ones. Only its
/// id counts, so that a change of name is no difference.
#[derive(Clone, Copy)]
struct Nameplate {
    id: &'static str,
    name: &'static str,
    /// What goes before a place's name.
    preposition: &'static str,
}

impl Nameplate {
    fn of_faction(faction: Faction) -> Nameplate {
        Nameplate { id: faction.id(), name: faction.name(), preposition: "" }
    }

    fn of_place(id: &'static str, name: &'static str, is_a_world: bool) -> Nameplate {
        Nameplate { id, name, preposition: if is_a_world { "on" } else { "in" } }
    }

    fn whereabouts(self) -> String {
        format!("{} {}", self.preposition, self.name)
    }
}

impl PartialEq for Nameplate {
    fn eq(&self, other: &Nameplate) -> bool {
        self.id == other.id
    }
}

impl Hash for Nameplate {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// Something that can be counted: a faction's spice, the spice in a place, or one kind of a faction's forces there.
#[derive(Clone, Copy, PartialEq, Hash)]
struct CountedPile {
    faction: Option<Nameplate>,
    place: Option<Nameplate>,
    kind: &'static str,
}

#[derive(Clone, Copy, PartialEq, Hash)]
struct BattleWon {
    place: Nameplate,
    winner: Option<Nameplate>,
}

/// What is compared of a game at the end of a test.
#[derive(Hash)]
pub(super) struct GameHoldings {
    seats: Vec<Nameplate>,
    turn: u8,
    phase: &'static str,
    /// A pile that is empty is left out.
    spice: Vec<(CountedPile, u16)>,
    forces: Vec<(CountedPile, u16)>,
    winners: Vec<Nameplate>,
    last_battle: Option<BattleWon>,
}

/// A number of spice or of forces that is not the same under a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CountDifference {
    /// The id of the faction that has them. Spice on the board is nobody's.
    pub faction: Option<&'static str>,
    /// The id of the place where they are. A faction's spice is in none.
    pub place: Option<&'static str>,
    /// `spice` or `held_spice`, or a kind of force as `g.forces` names it.
    pub kind: &'static str,
    /// How many there are as written.
    pub was: u16,
    /// How many there are under the change.
    pub now: u16,
    /// `now` less `was`.
    pub by: i32,
}

/// Winners who are not the same under a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WinnersDifference {
    /// The ids of those who have won as written, if any have.
    pub was: Vec<&'static str>,
    /// The same under the change.
    pub now: Vec<&'static str>,
}

/// How one game of a test comes out under a change.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameDifference {
    /// Which game it is, counted from 1 in the order in which the test made, forked or loaded them.
    pub game: usize,
    /// Whether it was made outside the test. It is then counted among those that were.
    pub outside: bool,
    /// The factions' spice, and then that on the board.
    pub spice: Vec<CountDifference>,
    /// Each faction's forces, place by place.
    pub forces: Vec<CountDifference>,
    /// Who has won the game, if that differs.
    pub winners: Option<WinnersDifference>,
    /// Who won the latest battle, if that differs.
    pub battle_winner: Option<WinnersDifference>,
    /// All of that in sentences, and whether the game stands at another turn or phase.
    pub words: Vec<String>,
}

impl GameHoldings {
    pub(super) fn of(journal: &Journal) -> GameHoldings {
        let game = journal.game();
        let _catalog = game.catalog().in_force();
        let reader = game.read();
        let plate = |place: Place| Some(Nameplate::of_place(place.id(), place.name(), place.world().is_some()));

        let (mut spice, mut forces) = (Vec::new(), Vec::new());
        for seat in game.seats().into_iter().filter_map(|faction| reader.seat(faction)) {
            let faction = Some(Nameplate::of_faction(seat.faction));
            spice.push((CountedPile { faction, place: None, kind: SPICE }, seat.spice.unwrap_or_default()));
            spice.push((CountedPile { faction, place: None, kind: HELD_SPICE }, seat.held_spice));
            // A reader would count the forces on a world a second time, as reserves.
            let is_held = |place: &Place| game.forces(seat.faction, Location::Place(*place)).total() > 0;
            for place in Place::known().iter().filter(is_held) {
                let Presence { normal, elite, bystanders, .. } = reader.presence(seat.faction, place);
                for (kind, count) in [(NORMAL, normal), (ELITE, elite), (Presence::BYSTANDERS, bystanders)] {
                    forces.push((CountedPile { faction, place: plate(place), kind }, count.into()));
                }
            }
        }
        for place in reader.arrakis().iter() {
            spice.push((CountedPile { faction: None, place: plate(place), kind: SPICE }, reader.spice_at(place)));
        }
        for piles in [&mut spice, &mut forces] {
            piles.retain(|(_, count)| *count > 0);
            piles.shrink_to_fit();
        }

        let last_battle = journal.last_battle().map(|battle| BattleWon {
            place: Nameplate::of_place(battle.place.id(), battle.place.name(), battle.place.world().is_some()),
            winner: battle.winner.map(Nameplate::of_faction),
        });
        GameHoldings {
            seats: game.seats().into_iter().map(Nameplate::of_faction).collect(),
            turn: game.turn(),
            phase: game.phase().name(),
            spice,
            forces,
            winners: game.victory().iter().flat_map(|it| it.winners.iter()).map(Nameplate::of_faction).collect(),
            last_battle,
        }
    }

    /// How the same game stands under a change.
    pub(super) fn difference(&self, changed: &GameHoldings, game: usize, outside: bool) -> GameDifference {
        let mut words = Vec::new();
        if self.seats != changed.seats {
            words.push(format!("The seats are {}, not {}.", names(&changed.seats), names(&self.seats)));
        }
        let winners = WinnersDifference::of(&self.winners, &changed.winners);
        if winners.is_some() {
            words.push(format!("The game is won by {} (as written, by {}).", by(&changed.winners), by(&self.winners)));
        }
        if (self.turn, self.phase) != (changed.turn, changed.phase) {
            let [was, now] = [self, changed].map(|it| format!("turn {}, {}", it.turn, it.phase));
            words.push(format!("The game is at {now} (as written, at {was})."));
        }
        let [was, now] = [self, changed].map(|it| it.last_battle.and_then(|battle| battle.winner));
        let battle_winner = WinnersDifference::of(was.as_slice(), now.as_slice());
        words.extend(battle_in_words(self.last_battle, changed.last_battle));

        let mut counts = |was: &[(CountedPile, u16)], now: &[(CountedPile, u16)]| {
            let mut differences = Vec::new();
            for pile in changed.piles_among(was, now).into_iter().filter(|pile| self.could_have(pile)) {
                let (was, now) = (count(was, pile), count(now, pile));
                if was != now {
                    let has_elites =
                        [self, changed].iter().any(|it| count(&it.forces, CountedPile { kind: ELITE, ..pile }) > 0);
                    words.push(pile.in_words(was, now, has_elites));
                    differences.push(pile.difference(was, now));
                }
            }
            differences
        };
        let spice = counts(&self.spice, &changed.spice);
        let forces = counts(&self.forces, &changed.forces);
        GameDifference { game, outside, spice, forces, winners, battle_winner, words }
    }

    fn could_have(&self, pile: &CountedPile) -> bool {
        pile.faction.is_none_or(|faction| self.seats.contains(&faction))
    }

    /// The piles of two lists that this game could have, each once, seat by seat and under this game's names.
    fn piles_among(&self, was: &[(CountedPile, u16)], now: &[(CountedPile, u16)]) -> Vec<CountedPile> {
        let gone = was.iter().filter(|(pile, _)| count(now, *pile) == 0);
        let mut piles = Vec::new();
        for faction in self.seats.iter().copied().map(Some).chain([None]) {
            let theirs = now.iter().chain(gone.clone()).filter(|(pile, _)| pile.faction == faction);
            piles.extend(theirs.map(|(pile, _)| CountedPile { faction, ..*pile }));
        }
        piles
    }
}

impl CountedPile {
    fn difference(self, was: u16, now: u16) -> CountDifference {
        let [faction, place] = [self.faction, self.place].map(|plate| plate.map(|it| it.id));
        CountDifference { faction, place, kind: self.kind, was, now, by: i32::from(now) - i32::from(was) }
    }

    /// Beside starred forces, the others are called ordinary, so that their number is not taken for the total.
    fn in_words(self, was: u16, now: u16, has_elites: bool) -> String {
        let gap = was.abs_diff(now);
        let (less, things) = match self.kind {
            SPICE => ("less", "spice"),
            HELD_SPICE => ("less", "spice in front of its shield"),
            NORMAL if has_elites => ("fewer", "ordinary forces"),
            NORMAL => ("fewer", "forces"),
            ELITE => ("fewer", "starred forces"),
            other => ("fewer", other),
        };
        let things = if gap == 1 { things.trim_end_matches('s') } else { things };
        let amount = format!("{gap} {} {things}", if now > was { "more" } else { less });
        let place = self.place.map(|place| format!(" {}", place.whereabouts())).unwrap_or_default();
        match self.faction {
            Some(faction) => sentence(format_args!("{} has {amount}{place} ({now}, not {was}).", faction.name)),
            None => format!("There is {amount}{place} ({now}, not {was})."),
        }
    }
}

impl WinnersDifference {
    fn of(was: &[Nameplate], now: &[Nameplate]) -> Option<WinnersDifference> {
        let ids = |winners: &[Nameplate]| winners.iter().map(|it| it.id).collect();
        (was != now).then(|| WinnersDifference { was: ids(was), now: ids(now) })
    }
}

fn count(piles: &[(CountedPile, u16)], wanted: CountedPile) -> u16 {
    piles.iter().find(|(pile, _)| *pile == wanted).map_or(0, |(_, count)| *count)
}

fn names(factions: &[Nameplate]) -> String {
    listed(factions.iter().map(|it| it.name))
}

fn by(winners: &[Nameplate]) -> String {
    if winners.is_empty() { "nobody".into() } else { Listed(winners.iter().map(|it| it.name)).to_string() }
}

fn battle_in_words(was: Option<BattleWon>, now: Option<BattleWon>) -> Option<String> {
    let result = |it: BattleWon| format!("{}, was won by {}", it.place.whereabouts(), by(it.winner.as_slice()));
    let as_written = match (was, now) {
        _ if was == now => return None,
        (Some(was), Some(now)) if was.place == now.place => format!("by {}", by(was.winner.as_slice())),
        (Some(was), _) => format!("the last, {}", result(was)),
        (None, _) => "none has been decided".into(),
    };
    let changed = now.map_or("No battle has been decided".into(), |now| format!("The last battle, {}", result(now)));
    Some(format!("{changed} (as written, {as_written})."))
}
