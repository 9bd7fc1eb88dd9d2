//! Spice Collection: from the board, from strongholds, and from occupied worlds.

use super::skimming::Skimming;
use crate::catalog::rulings::{ContestedIncome, OccupationRivals};
use crate::rules::prelude::*;

/// How much a faction's forces in one place can carry.
pub(crate) fn haul(t: &Table, faction: Faction, place: Place) -> Haul {
    let token = Forces::normals(u8::from(t.stand_in_of(faction) == Some(place)));
    let forces = if t.occupied_by(faction).contains(place) { t.forces(faction, place) + token } else { Forces::NONE };
    let rate = rate(t, faction);
    t.ask(Haul { faction, place, forces, rate, spice: rate * Spice::from(forces.total()) }).value
}

/// What each of a faction's forces usually carries.
pub(crate) fn rate(t: &Table, faction: Faction) -> Spice {
    t.rules.figure(if has_city_rate(t, faction) { Figure::CityHarvest } else { Figure::Harvest })
}

fn has_city_rate(t: &Table, faction: Faction) -> bool {
    match t.rules.rulings.contested_income {
        ContestedIncome::Both => t.occupies_a_city(faction),
        ContestedIncome::Neither => {
            Territory::CITIES.into_iter().any(|city| t.occupies(faction, city) && !is_contested(t, faction, city))
        }
    }
}

/// Whether an opponent of a faction occupies a territory.
fn is_contested(t: &Table, faction: Faction, territory: Territory) -> bool {
    !(t.occupants(territory.places()) - t.alliance(faction)).is_empty()
}

pub(crate) fn collect(e: &mut Engine, faction: Faction, piece: Piece, spice: Spice, rule: Rule) {
    e.pay(Purse::Board(piece), faction, spice, rule);
    let gathered = &mut e.seats[faction].this_turn.gathered;
    *gathered = gathered.saturating_add(spice);
}

fn haul_in_words(Haul { forces, rate, spice, .. }: Haul, there: Spice) -> String {
    let is_usual = spice == rate * Spice::from(forces.total());
    let rate = if is_usual { format!("{rate} each") } else { format!("a usual rate of {rate}") };
    format!("{forces} at {rate} can carry {spice}, and {there} is there")
}

pub(super) fn gather(e: &mut Engine) {
    for faction in e.storm_order() {
        for piece in Piece::among(e.presence(faction)) {
            let there = e.board_spice[piece];
            let territory = piece.territory();
            let may_collect = MAY_COLLECT.of(faction).at(territory.into());
            if there == 0 || !e.table().quiet().permits(may_collect) {
                continue;
            }
            if e.has_bystanders_in(faction, territory.into()) {
                let bystanders = e.rules.bystanders();
                why_applied!(
                    e,
                    bystanders.rule_of_peace(),
                    "the {}s in {territory} collect nothing",
                    bystanders.name()
                );
                continue;
            }
            let haul = haul(&e.table(), faction, piece.into());
            let mut spice = haul.spice.min(there);
            match Skimming::of(&e.table(), faction.into(), piece, spice) {
                None => term!(e, Rule::COLLECTION_RATE, as Sum(spice), "{}", haul_in_words(haul, there)),
                // The haul is then the sum of two payments, and so explains neither.
                Some(skimming) => {
                    term!(e, Rule::COLLECTION_RATE, "{}", haul_in_words(haul, there));
                    spice = skimming.left;
                    skimming.make(e);
                }
            }
            collect(e, faction, piece, spice, Rule::COLLECTION_RATE);
        }
    }
    e.announce(Gathered {});
    if e.rules.is_advanced() {
        e.then(Task::ClaimIncome);
    }
    e.then(Task::OccupationIncome);
    e.announce(Collected {});
}

fn incomes(t: &Table) -> tinyvec::TinyVec<[(Faction, Territory, Spice); CIRCLES]> {
    let paying = Territory::holding(t.strongholds()).filter(|territory| t.rules.income(territory) > 0);
    let mut incomes = tinyvec::TinyVec::new();
    for territory in paying {
        for faction in t.occupants(territory.places()) {
            if t.rules.rulings.contested_income == ContestedIncome::Neither && is_contested(t, faction, territory) {
                why_not!(t, Rule::COLLECTION_INCOME, "{faction} shares {territory} with an opponent");
                continue;
            }
            let printed = STRONGHOLD_INCOME.of(faction, t.rules.income(territory));
            incomes.push((faction, territory, t.ask(printed.at(territory.into())).number));
        }
    }
    incomes
}

pub(super) fn claim_income(e: &mut Engine) {
    e.after_rehearsal(|t| _ = incomes(t), Task::StrongholdIncome);
}

pub(super) fn stronghold_income(e: &mut Engine) {
    for (faction, territory, spice) in incomes(&e.table()) {
        term!(e, Rule::COLLECTION_INCOME, as Sum(spice), "the income from {territory}");
        e.pay(Purse::Bank, faction, spice, Rule::COLLECTION_INCOME);
        e.seats[faction].this_turn.stronghold_income += spice;
    }
}

pub(super) fn occupation_income(e: &mut Engine) {
    let all_paid = e.rules.rulings.occupation_rivals == OccupationRivals::AllPaid;
    for world in e.rules.catalog.in_order(e.rules.worlds, World::native) {
        let claims = e.worlds[world].claims;
        let spice = Spice::from(e.rules.world_cards[world].occupied_spice);
        for Claim { faction, .. } in claims.into_iter().take(if all_paid { CIRCLES } else { 1 }) {
            why_applied!(e, Rule::HOMEWORLD_COLLECTION_ORDER, "occupation income follows ordinary collection");
            why_applied!(e, Rule::HOMEWORLD_ONCE, "{world} pays {faction} once this turn");
            let holds = if e.occupier(world) == Some(faction) { "occupying" } else { "a claim to" };
            term!(e, Rule::OCCUPATION_OCCUPIER, as Sum(spice), "the income from {holds} {world}");
            e.pay(Purse::Bank, faction, spice, Rule::OCCUPATION_INCOME);
            e.seats[faction].this_turn.occupation_income += spice;
            e.announce(TributeTaken { faction, spice });
        }
    }
}
