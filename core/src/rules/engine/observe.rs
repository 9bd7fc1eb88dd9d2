//! What follows each completed group of force changes: claims are gained and lost, and cards flip.

use crate::catalog::rulings::{OccupationExpiry, OccupationRivals, OccupiedSide};
use crate::catalog::{By, Faction, Factions, Place, Rule, Set, Side, World};
use crate::rules::ruleset::Ruleset;
use crate::rules::table::Table;
use crate::rules::table::log::{Log, term, why_applied};
use crate::state::{Cause, Claim, Groups, Public, Step, Task, Transfer, What};

/// Needs only public facts, so that a quote can foresee its flips on a copy of them.
pub(crate) struct Observer<'a> {
    pub(crate) public: &'a mut Public,
    pub(crate) rules: &'a Ruleset,
    pub(crate) log: &'a Log,
}

impl Observer<'_> {
    fn table(&self) -> Table<'_> {
        Table::new(self.public, self.rules, self.log)
    }

    fn write(&self, rule: Rule, audience: Option<Factions>, what: impl FnOnce() -> What) {
        self.log.write(self.public, rule, audience, what);
    }

    /// Applies a whole group, then observes once.
    pub(crate) fn transfer(&mut self, group: impl IntoIterator<Item = Transfer>) {
        let mut touched = Set::EMPTY;
        for transfer in group.into_iter().filter(|transfer| !transfer.forces.is_empty()) {
            self.apply(transfer);
            touched = touched | transfer.from.world() | transfer.to.world();
        }
        self.observe(touched);
    }

    /// Takes some of a faction's forces out of the game, then observes once.
    pub(crate) fn remove(&mut self, faction: Faction, groups: Groups, rule: Rule) {
        for (place, forces) in groups.iter() {
            let seat = &mut self.public.seats[faction];
            seat.forces.set(place, seat.forces.at(place) - forces);
            seat.removed += forces;
            self.write(rule, None, || What::Removed { seat: faction, place, forces });
        }
        self.observe(World::among(groups.places()));
    }

    fn apply(&mut self, transfer: Transfer) {
        let Transfer { faction, from, to, forces, rule } = transfer;
        let ledger = &mut self.public.seats[faction].forces;
        assert!(ledger.at(from).covers(forces), "{rule} overdraws: {transfer}");
        ledger.set(from, ledger.at(from) - forces);
        ledger.set(to, ledger.at(to) + forces);
        self.write(rule, None, || What::Transferred(transfer));
    }

    /// A card can turn only where forces have come or gone, or where there is a claim.
    fn observe(&mut self, touched: Set<World>) {
        self.settle_bystanders();
        if !self.rules.worlds.is_empty() {
            why_applied!(self, Rule::OCCUPATION_OBSERVE, "all worlds were observed once, after the whole group");
            self.observe_worlds(touched);
        }
    }

    /// Bystanders with no company become fighters, though not until a battle or storm beside them is over.
    pub(crate) fn settle_bystanders(&mut self) {
        let seats = self.public.seats.iter();
        let standing_by: Factions =
            seats.map(|(faction, seat)| Set::of_if(faction, !seat.bystanders.is_empty())).collect();
        for faction in standing_by {
            for territory in self.public.seats[faction].bystanders {
                let present = self.public.present_in(territory.places());
                if present == faction.into() && !self.is_under_attack() {
                    self.rules.bystanders().tell_left_alone(&self.table(), faction, territory);
                } else if present.contains(faction) {
                    continue;
                }
                self.public.seats[faction].bystanders.remove(territory);
            }
        }
    }

    /// Whether a battle or a storm has yet to finish taking forces.
    fn is_under_attack(&self) -> bool {
        let is_a_storm = |step: &Step| matches!(step, Step::Do(Task::StormKills(..)));
        self.public.battle.is_some() || self.public.agenda.iter().any(is_a_storm)
    }

    /// The two observations either side of a new turn number. An occupier that stays through both loses nothing.
    pub(crate) fn roll_over(&mut self) {
        let before = self.occupiers();
        let disputed = self.disputed();
        for world in disputed {
            self.review_claims(world, Cause::TurnEnd, before[world]);
        }
        self.public.turn += 1;
        let ending = self.occupiers();
        for world in self.rules.worlds {
            if disputed.contains(world) {
                if self.rules.rulings.occupation_expiry == OccupationExpiry::RestOfTurn {
                    let absent = self.public.seated() - self.public.present_in(Place::World(world).into());
                    self.end_claims(world, absent, "the turn is over");
                    self.public.worlds.change(world, |state| state.claims.clear());
                }
                self.review_claims(world, Cause::TurnStart, ending[world]);
            }
            self.show(world, before[world]);
        }
    }

    fn occupiers(&self) -> By<World, Option<Faction>, { World::COUNT }> {
        By::from_fn(|world| self.public.occupier(world))
    }

    /// Observes as a position is laid out, when there is no earlier occupier to compare with.
    pub(crate) fn observe_position(&mut self, cause: Cause) {
        for world in self.rules.worlds {
            self.review_claims(world, cause, self.public.occupier(world));
            let side = self.table().due_side(world);
            self.public.worlds.turn_to(world, side);
        }
    }

    /// The worlds on which anyone but the native has forces or a claim.
    fn disputed(&self) -> Set<World> {
        self.table().invaded_worlds() | self.public.worlds.occupied()
    }

    fn observe_worlds(&mut self, touched: Set<World>) {
        let disputed = self.disputed();
        for world in disputed | (touched & self.rules.worlds) {
            let before = self.public.occupier(world);
            if disputed.contains(world) {
                self.review_claims(world, Cause::Sole, before);
            }
            self.show(world, before);
        }
    }

    fn review_claims(&mut self, world: World, cause: Cause, occupier: Option<Faction>) {
        let rulings = &self.rules.rulings;
        let present = self.public.present_in(Place::World(world).into());
        if (present - world.native()).is_empty() && self.public.worlds[world].claims.is_empty() {
            return;
        }
        let alone = Factions::from(present.only()) - world.native();
        let is_retaken = present == world.native().into();
        let liberated = rulings.occupied_side == OccupiedSide::HighLiberates
            && self.table().side_by_population(world) == Side::High;
        let (lasting, gaining) = match rulings.occupation_expiry {
            _ if liberated => (Factions::EMPTY, Factions::EMPTY),
            OccupationExpiry::RestOfTurn if cause != Cause::Sole => (self.public.seated(), present - world.native()),
            OccupationExpiry::RestOfTurn => (self.public.seated(), alone),
            OccupationExpiry::LastForceLeaves => (present, alone),
            OccupationExpiry::WhileAlone => (alone, alone),
            OccupationExpiry::UntilRetaken if cause != Cause::Sole || is_retaken => (alone, alone),
            OccupationExpiry::UntilRetaken => (self.public.seated(), alone),
        };
        let why = match rulings.occupation_expiry {
            _ if liberated => "the world is high",
            OccupationExpiry::UntilRetaken if is_retaken => "the natives hold the world alone",
            OccupationExpiry::WhileAlone | OccupationExpiry::UntilRetaken => "it no longer holds the world alone",
            _ => "it has no force left there",
        };
        self.end_claims(world, self.public.seated() - lasting, why);
        if gaining.len() < 2 {
            if let Some(faction) = gaining.first() {
                self.claim(world, faction, cause, 0);
            }
            return;
        }
        let mut order = self.public.storm_order();
        order.retain(|faction| gaining.contains(*faction));
        order.sort_by_key(|faction| Some(*faction) != occupier);
        for (rank, faction) in order.into_iter().enumerate() {
            self.claim(world, faction, cause, rank);
        }
    }

    /// Gives or renews a claim; `rank` is its place among those of the same observation.
    pub(crate) fn claim(&mut self, world: World, faction: Faction, cause: Cause, rank: usize) {
        let claim = Claim { faction, turn: self.public.turn, cause };
        let claims = &self.public.worlds[world].claims;
        let held = claims.iter().position(|claim| claim.faction == faction);
        let place = match self.rules.rulings.occupation_rivals {
            OccupationRivals::First => held.unwrap_or(claims.len()),
            OccupationRivals::Latest | OccupationRivals::AllPaid => rank,
        };
        // Being found alone again changes nothing that is worth a record.
        if cause == Cause::Sole && held == Some(place) {
            return;
        }
        self.public.worlds.change(world, |state| {
            state.claims.retain(|claim| claim.faction != faction);
            state.claims.insert(place, claim);
        });
        self.write(cause.rule(), None, || What::Claimed { world, seat: faction, cause });
    }

    fn end_claims(&mut self, world: World, factions: Factions, why: &str) {
        for seat in self.public.worlds[world].claimants() & factions {
            term!(self, Rule::OCCUPATION_OCCUPIER, "{seat} cannot keep its claim to {world}: {why}");
            self.public.worlds.change(world, |state| state.claims.retain(|claim| claim.faction != seat));
            self.write(Rule::OCCUPATION_OCCUPIER, None, || What::ClaimEnded { world, seat });
        }
    }

    /// Flips the card if it is due to, and announces a new occupier.
    fn show(&mut self, world: World, occupier: Option<Faction>) {
        let side = self.table().due_side(world);
        if side != self.public.worlds[world].side {
            self.public.worlds.turn_to(world, side);
            let population = self.public.population(world);
            why_applied!(self, Rule::HOMEWORLD_POPULATION, "{world} counts {population} of its native's counters");
            why_applied!(self, Rule::HOMEWORLD_FACES, "the {side} face of {world} applies from now on");
            if side != self.table().side_by_population(world) {
                term!(
                    self,
                    Rule::HOMEWORLD_FACES,
                    "under this game's ruling an occupied world is low, whatever its population"
                );
            }
            self.write(Rule::HOMEWORLD_FLIP, None, || What::Flipped { world, side, population });
        }
        let seat = self.public.occupier(world);
        if seat != occupier {
            self.public.changed_hands.insert(world);
            self.write(Rule::OCCUPATION_OCCUPIER, None, || What::Occupied { world, seat });
        }
    }
}
