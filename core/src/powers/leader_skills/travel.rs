//! The Planetologist, the Sandmaster and the Smuggler: on the way to a territory, and with the spice that lies there.

use super::{battle_user, passive_user, skill_power};
use crate::catalog::rulings::{SandmasterRoute, SandmasterSurvivor};
use crate::phases::battle::{resolver, under_way};
use crate::phases::fares;
use crate::powers::factions::richese::no_field::NO_FIELD_SHIPMENT;
use crate::powers::on_result;
use crate::rules::prelude::*;

const PLANETOLOGIST: Rule = Rule::SKILL_PLANETOLOGIST;
/// The Planetologist lengthens no move beyond this.
const LONGEST_RANGE: u16 = 3;
/// What a winning Sandmaster adds to the spice in the territory.
const SANDMASTERS_BLOW: Spice = 3;

pub(super) fn write(book: &mut Book) {
    planetologist(book);
    sandmaster(book);
    smuggler(book);
}

fn planetologist(book: &mut Book) {
    skill_power(book, PLANETOLOGIST)
        .works(&[Rule::SKILL_TWO_ORIGINS])
        .ranked(Rank::ON_TOP)
        .amends(MOVE_RANGE, |t, range| {
            let is_from_two_territories = range.under == PLANETOLOGIST;
            if range.faction != passive_user(t, Skill::Planetologist) {
                return;
            }
            if !is_from_two_territories && range.number < LONGEST_RANGE {
                range.number += 1;
            }
        })
        .amends(MAY_GATHER, |t, gather| {
            let flies_far = t.remembers(Rule::CARD_ORNITHOPTER, gather.faction, Memo::Word(Word::Far));
            if passive_user(t, Skill::Planetologist) == Some(gather.faction) && !flies_far {
                why_applied!(t, Rule::SKILL_TWO_ORIGINS, "it is one move, and neither group has a longer range");
                gather.allowed = true;
            }
        })
        .explains(|v, f, denial| {
            let is_tried = denial == Denial::TwoOrigins && v.rules.modules.contains(Module::LeaderSkills);
            check!(
                f,
                !is_tried,
                PLANETOLOGIST,
                "only a Planetologist's faction gathers two groups, and not on a far flight"
            );
        });
}

fn sandmaster(book: &mut Book) {
    let rule = Rule::SKILL_SANDMASTER;
    skill_power(book, rule)
        .amends(GLEANING, |t, terms| {
            if passive_user(t, Skill::Sandmaster) == Some(terms.faction) {
                terms.spice += 1;
                terms.any_sector = t.rules.rulings.sandmaster_route == SandmasterRoute::AnySector;
            }
        })
        .explains(|v, f, denial| {
            let is_tried = denial == Denial::Gleaning && v.rules.modules.contains(Module::LeaderSkills);
            check!(
                f,
                !is_tried,
                Rule::SKILL_SANDMASTER,
                "only the fighters of a Sandmaster's faction take spice as they move"
            );
        });
    skill_power(book, Rule::SKILL_SANDMASTER_BATTLE)
        .ranked(on_result::SANDMASTER)
        .on(|e, _: BattleDecided| {
            if e.rules.rulings.sandmaster_survivor == SandmasterSurvivor::NotNeeded {
                add_spice(e, true);
            }
        })
        .on(|e, CardsKept { winner }| {
            if e.rules.rulings.sandmaster_survivor == SandmasterSurvivor::Needed {
                add_spice(e, e.presence(winner).meets(under_way(e).field));
            }
        });
}

/// The piles of spice in the territory of the battle, that of the lowest sector first.
fn piles(p: &Public) -> Vec<Piece> {
    let mut piles: Vec<_> =
        Piece::among(under_way(p).area.places()).iter().filter(|it| p.board_spice[*it] > 0).collect();
    piles.sort_by_key(|piece| piece.sector().map(Sector::number));
    piles
}

fn add_spice(e: &mut Engine, has_survivors: bool) {
    let rule = Rule::SKILL_SANDMASTER_BATTLE;
    let Some(user) = battle_user(e, Skill::Sandmaster) else { return };
    let Battle { area, winner, .. } = *under_way(e);
    match piles(e).first() {
        _ if winner != Some(user) => why_not!(e, rule, "{user} did not win"),
        _ if !has_survivors => why_not!(e, rule, "under this game's ruling {user} needs a force left in {area}"),
        None => why_not!(e, rule, "there is no spice in {area}"),
        Some(pile) => e.pay(Purse::Bank, Purse::Board(*pile), SANDMASTERS_BLOW, rule),
    }
}

/// Whether a faction's shipment is one in which a force travels free. One whose reserves are on the planet has none.
fn smuggles(t: &Table, faction: Faction, from: Area, to: Place) -> bool {
    if passive_user(t, Skill::Smuggler) != Some(faction) {
        return false;
    }
    let is_off_planet = [from, Area::Reserves].into_iter().all(|from| t.quiet().is_off_planet(faction, from, to));
    let smuggles = is_off_planet && to.piece().is_some() && t.present_in(to.area().places()).is_empty();
    if !smuggles {
        why_not!(t, Rule::SKILL_SMUGGLER, "it is only for a shipment from off-planet to an empty territory");
    }
    smuggles
}

fn smuggler(book: &mut Book) {
    skill_power(book, Rule::SKILL_SMUGGLER)
        .amends(FARE, |t, fare| {
            if smuggles(t, fare.faction, fare.from, fare.to) && fare.count > 1 {
                if t.is_listening()
                    && t.peek(SHIPMENT_SIZE.of(fare.faction, Faction::FORCES).at(fare.to.area())).count()
                        < Faction::FORCES
                {
                    why_applied!(
                        t,
                        Rule::SKILL_OTHER_MODULES,
                        "the Smuggler's force comes on top of the shipment's limit"
                    );
                }
                fare.spice = fare.spice.saturating_sub(fares::rate(t, fare.to));
            }
        })
        .amends(NO_FIELD_SHIPMENT, |t, token| {
            token.escort += u8::from(smuggles(t, token.faction, Area::Reserves, token.to))
        })
        .ranked(Rank::LAST)
        .amends(SHIPMENT_SIZE, |t, size| {
            let (Some(faction), Some(to)) = (size.faction, size.place.and_then(|area| area.places().first())) else {
                return;
            };
            if size.number < Faction::FORCES.into() && smuggles(t, faction, Area::Reserves, to) {
                size.number += 1;
            }
        });
    skill_power(book, Rule::SKILL_SMUGGLER_BATTLE).ranked(on_result::SMUGGLER).on(|e, _: BattleDecided| take_spice(e));
}

fn take_spice(e: &mut Engine) {
    let rule = Rule::SKILL_SMUGGLER_BATTLE;
    let Some(user) = battle_user(e, Skill::Smuggler) else { return };
    let battle = under_way(e);
    let mut wanted = Spice::from(resolver::leader_worth(&e.table().quiet(), battle, battle.side(user)));
    let piles = piles(e);
    if piles.is_empty() {
        return why_not!(e, rule, "there is no spice in {}", battle.area);
    }
    term!(e, Rule::SKILL_DISC_STRENGTH, "the Smuggler can take up to its own strength of {wanted}");
    why_applied!(e, Rule::SKILL_NOT_COLLECTION, "what the Smuggler takes is not collected");
    for pile in piles {
        let spice = e.board_spice[pile].min(wanted);
        wanted -= spice;
        e.pay(Purse::Board(pile), user, spice, rule);
    }
}
