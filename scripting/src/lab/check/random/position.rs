//! Random positions, crowded with what play from setup seldom reaches: invasions, low worlds and full hands.

use std::collections::BTreeMap;
use std::iter;

use sandtable_core::Faction::{Atreides, BeneGesserit, Choam, Ecaz, Harkonnen, Ixians, Moritani, Richese, Tleilaxu};
use sandtable_core::{
    Ambassador, Card, Dice, DiscoverySite, Faction, Forces, Game, Leader, Location, Mode, Module, Named, Phase, Piece,
    Place, SpiceCard, TechToken, Territory, Terror, World,
};
use serde_json::{Value as Json, json};

use super::start::RandomSeating;
use super::{Draw, Favourites, modules};

/// Adds the keys of a position to those of a new game.
pub(super) fn draw(game: &Game, favourites: &Favourites, keys: &mut Json, dice: &mut Dice) {
    let table = &RandomSeating::of(game);
    let alliances = alliances(table, dice);
    let mut fronts = fronts(game, favourites, dice);
    fronts.extend(modules::discoveries(table, keys, dice));
    modules::cards(table, &alliances, keys, dice);
    let mut board = RandomBoard { fronts, game, table, alliances, keys, dice };
    board.clock();
    board.forces();
    board.spice();
    board.claims();
    board.hands();
    board.leaders();
    board.tokens();
    board.keys["alliances"] = json!(board.alliances);
}

struct RandomBoard<'a> {
    /// The new game, which has the numbers that a variant or a patch may have changed.
    game: &'a Game,
    table: &'a RandomSeating,
    alliances: Vec<[Faction; 2]>,
    /// The few territories that most forces are in, so that they meet.
    fronts: Vec<Territory>,
    keys: &'a mut Json,
    dice: &'a mut Dice,
}

fn alliances(table: &RandomSeating, dice: &mut Dice) -> Vec<[Faction; 2]> {
    let seats = dice.shuffled(table.seats.iter().copied());
    dice.some_of(seats.as_chunks().0.iter().copied(), if seats.len() == 2 { 8 } else { 2 })
}

/// The territories of the printed map. Those that follow in the table lie inside another.
fn fixed_territories() -> impl Iterator<Item = Territory> + Clone {
    Territory::ALL.iter().copied().filter(|territory| *territory < Territory::HiddenMobileStronghold)
}

fn strongholds() -> impl Iterator<Item = Territory> + Clone {
    fixed_territories().filter(|territory| territory.is_stronghold())
}

/// The territory cards that every Spice deck has.
fn territory_cards() -> impl Iterator<Item = SpiceCard> + Clone {
    SpiceCard::ALL.iter().copied().filter(|card| card.blow().is_some() && DiscoverySite::of_card(*card).is_none())
}

fn blows() -> impl Iterator<Item = Piece> + Clone {
    territory_cards().filter_map(|card| Some(card.blow()?.0))
}

fn fronts(game: &Game, favourites: &Favourites, dice: &mut Dice) -> Vec<Territory> {
    let mut fronts = dice.some_of(strongholds(), 2);
    fronts.extend(dice.pick(blows()).map(Piece::territory));
    fronts.extend(dice.pick(blows()).map(Piece::territory));
    fronts.extend(dice.pick(fixed_territories()));
    let is_on_the_board = |it: &Territory| it.places().iter().any(|place| game.read().arrakis().contains(place));
    let named: Vec<_> = favourites.territories.iter().copied().filter(is_on_the_board).collect();
    fronts.extend(dice.some_of(named.iter().copied(), named.len().div_ceil(2).max(2)));
    fronts
}

fn id(place: impl Into<Place>) -> &'static str {
    Location::Place(place.into()).id()
}

impl RandomBoard<'_> {
    fn seats(&self, faction: Faction) -> bool {
        self.table.seats.contains(&faction)
    }

    fn seats_in_advanced(&self, faction: Faction) -> bool {
        self.seats(faction) && self.table.mode == Mode::Advanced
    }

    fn any_seat(&mut self) -> Faction {
        self.dice.one_of(&self.table.seats)
    }

    fn worlds(&self) -> impl Iterator<Item = World> + Clone {
        let in_play = |world: &World| {
            self.table.modules.contains(Module::Homeworlds)
                && if world.card().elites_only {
                    self.seats_in_advanced(world.native())
                } else {
                    self.seats(world.native())
                }
        };
        World::known().iter().filter(in_play)
    }

    fn may_invade(&self, faction: Faction, world: World) -> bool {
        let native = world.native();
        faction != native && !self.alliances.iter().any(|pair| pair.contains(&faction) && pair.contains(&native))
    }

    fn clock(&mut self) {
        self.keys["turn"] = json!(1 + self.dice.up_to(self.game.read().last_turn() - 1));
        let phase = self.dice.one_of(&Phase::ALL[1..]);
        self.keys["phase"] = json!(self.dice.one_of(&[phase, phase, phase, Phase::Shipment, Phase::Battle]));
        self.keys["storm"] = json!(1 + self.dice.up_to(17));
        self.keys["shield_wall_destroyed"] = json!(self.dice.one_in(6));
    }

    fn army(&self, faction: Faction) -> Forces {
        Place::known().iter().map(|place| self.game.forces(faction, Location::Place(place))).sum()
    }

    fn forces(&mut self) {
        for &faction in &self.table.seats {
            let army = self.army(faction);
            let elites = army.elite;
            let mut counters = self.dice.shuffled((0..army.total()).map(|index| index < elites));
            // Those kept back stand at home: often none, so that an invader is alone there.
            let most_at_home = self.dice.one_of(&[0, 4, 10, 16]);
            counters.truncate(army.total().saturating_sub(self.dice.up_to(most_at_home)).into());
            let (places, mut groups) = (self.places_for(faction), BTreeMap::<Place, Forces>::new());
            for is_elite in counters {
                let counter = if is_elite { Forces::new(0, 1) } else { Forces::new(1, 0) };
                *groups.entry(self.dice.one_of(&places)).or_default() += counter;
            }
            let may_advise = faction == BeneGesserit && self.table.mode == Mode::Advanced;
            let advising = self.dice.some_of(self.fronts.iter().copied().filter(|_| may_advise), 2);
            for (place, forces) in groups {
                self.keys["forces"][faction.id()][id(place)] = match place.territory() {
                    Some(territory) if advising.contains(&territory) => json!({ "advisors": forces.normal }),
                    _ if elites == 0 => json!(forces.normal),
                    _ => json!(forces),
                };
            }
        }
    }

    /// Where a faction's counters are when they are not at home.
    fn places_for(&mut self, faction: Faction) -> Vec<Place> {
        let mut territories = self.dice.some_of(self.fronts.iter().copied(), 3);
        territories.extend(self.dice.pick(fixed_territories()));
        let mut places: Vec<_> = territories.iter().filter_map(|it| self.dice.pick(it.places().iter())).collect();
        let foreign: Vec<_> = self.worlds().filter(|world| self.may_invade(faction, *world)).collect();
        places.extend(self.dice.some_of(foreign.iter().copied().map(Place::World), foreign.len() + 1));
        places.push(Place::Tanks);
        places
    }

    fn spice(&mut self) {
        for faction in &self.table.seats {
            let most = self.dice.one_of(&[2, 15, 40]);
            self.keys["spice"][faction.id()] = json!(self.dice.up_to(most));
        }
        for piece in blows().filter(|piece| self.fronts.contains(&piece.territory())) {
            self.keys["board_spice"][id(piece)] = json!(1 + self.dice.up_to(11));
        }
        self.keys["last_blows"] = json!([self.dice.pick(territory_cards())]);
    }

    /// Under the other rulings a claim needs forces to match, which few draws would have.
    fn claims(&mut self) {
        let is_default = |ruling, default| self.game.rulings().chosen().any(|chosen| chosen == (ruling, default));
        if is_default("occupation_expiry", "rest_of_turn") && is_default("occupied_side", "both") {
            for world in self.worlds().collect::<Vec<_>>() {
                let faction = self.any_seat();
                if self.may_invade(faction, world) && self.dice.one_in(3) {
                    self.keys["occupiers"][world.id()] = json!(faction);
                }
            }
        }
    }

    fn hands(&mut self) {
        let copies = |card: Card| card.copies(self.table.card_sets) + u8::from(card.in_cache() && self.seats(Richese));
        let cards: Vec<_> = Card::known().iter().flat_map(|card| iter::repeat_n(card, copies(card).into())).collect();
        let mut deck = self.dice.shuffled(cards);
        if self.dice.one_in(3) {
            // Every advantage has a Karama's branch, and there are only two in the deck.
            deck.sort_by_key(|card| *card == Card::Karama);
        }
        for faction in self.dice.shuffled(self.table.seats.iter().copied()) {
            let limit = match faction {
                Harkonnen => 8,
                Choam => 5,
                _ => 4,
            };
            let size = if self.dice.one_in(2) { limit } else { self.dice.up_to(limit) };
            self.keys["hands"][faction.id()] = json!(deck.split_off(deck.len() - usize::from(size)));
        }
        let odds = self.dice.one_of(&[1, 4, 20]);
        self.keys["discards"] = json!(self.dice.some_of(deck.into_iter().filter(|card| !card.in_cache()), odds));
    }

    fn leaders(&mut self) {
        let is_seated = |leader: &Leader| leader.is_regular() && leader.faction().is_some_and(|it| self.seats(it));
        let leaders: Vec<_> = Leader::known().iter().filter(is_seated).collect();
        let mut traitors = self.dice.shuffled(leaders.iter().copied());
        for &faction in &self.table.seats {
            let count = match faction {
                Harkonnen => 4,
                Tleilaxu => 3,
                _ => 1,
            };
            self.keys["traitors"][faction.id()] = json!(traitors.split_off(traitors.len() - count));
        }
        let odds = self.dice.one_of(&[1, 2, 2, 4, 4, 20, 20]);
        let (dead, living): (Vec<_>, Vec<_>) = leaders.into_iter().partition(|_| self.dice.one_in(odds));
        self.keys["dead_leaders"] = json!(dead);
        let mut living = self.dice.shuffled(living);
        for (key, taker) in [("captives", Harkonnen), ("gholas", Tleilaxu)] {
            let taken = living.pop().filter(|leader| leader.faction() != Some(taker) && self.seats_in_advanced(taker));
            self.keys[key] = json!(self.dice.some_of(taken, 3));
        }
        modules::skills(self.table, &living, self.keys, self.dice);
        self.keys["kwisatz_haderach"] = json!(self.seats_in_advanced(Atreides) && self.dice.one_in(2));
        let holders = [Ecaz, Moritani].into_iter().filter(|faction| self.table.seats.contains(faction));
        self.keys["duke"] = json!(self.dice.some_of(holders, 3).first());
    }

    fn tokens(&mut self) {
        let foretold = self.any_seat();
        if self.seats(BeneGesserit) && foretold != BeneGesserit {
            self.keys["prediction"] =
                json!({ "faction": foretold, "turn": 1 + self.dice.up_to(self.game.read().last_turn() - 1) });
        }
        if self.table.modules.contains(Module::TechTokens) && self.dice.one_in(2) {
            self.keys["tech_tokens"] = TechToken::ALL.iter().map(|token| (token.id(), self.any_seat().id())).collect();
        }
        if self.seats(Ixians) {
            let outside = fixed_territories().filter(|it| !it.is_stronghold()).flat_map(Territory::places);
            self.keys["mobile_stronghold"] = json!(self.dice.pick(outside).map(id));
        }
        if self.seats(Richese) && self.dice.one_in(2) {
            let place = self.dice.pick(self.fronts.iter().flat_map(|territory| territory.places())).map(id);
            self.keys["no_field"] = json!({ "place": place, "value": self.dice.one_of(&[0, 3, 5]) });
        }
        if self.seats(Moritani) {
            let mut supply = self.dice.shuffled(Terror::ALL);
            for stronghold in self.dice.some_of(strongholds(), 2) {
                let stack = if self.table.modules.contains(Module::Homeworlds) && self.dice.one_in(4) { 2 } else { 1 };
                self.keys["terror"][stronghold.id()] = json!(supply.split_off(supply.len().saturating_sub(stack)));
            }
        }
        if self.seats(Ecaz) {
            let tokens = self.dice.shuffled(Ambassador::ALL);
            let posts = self.dice.some_of(strongholds().zip(tokens), 2);
            self.keys["ambassadors"] =
                posts.into_iter().map(|(stronghold, token)| (stronghold.id(), token.id())).collect();
        }
    }
}
