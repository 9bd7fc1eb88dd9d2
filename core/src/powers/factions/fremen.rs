//! Fremen: at home on the planet, with its worms and its storm.

use std::sync::LazyLock;

use crate::catalog::Faction::{self, Fremen};
use crate::phases::{arrival, casualties, revival, spice_blow, turn};
use crate::powers::{ally, deploy, during, first_step, is_dialed};
use crate::rules::prelude::*;

/// The Great Flat and every territory within two of it, counted on the map.
static SHIPMENT_AREA: LazyLock<Places> = LazyLock::new(|| {
    let widen = |places: Places| {
        let around: Places = places.iter().filter_map(Place::piece).map(Piece::neighbours).collect();
        Territory::holding(places | around).iter().map(Territory::places).collect()
    };
    widen(widen(Territory::TheGreatFlat.places()))
});

const STARTING_FORCES: u8 = 10;

pub(super) fn write(book: &mut Book) {
    book.advantage(Fremen, Rule::FREMEN_START)
        .ranked(deploy::FREMEN)
        .on(|e, _: Deploying| e.then(first_step(Rule::FREMEN_START, Fremen)))
        .demands(Stage::USE, place_start);
    travel(book);
    worms(book);
    storm(book);
    revivals(book);
    victory(book);

    book.advanced(Fremen, Rule::FREMEN_FEDAYKIN).stoppable_in(|_, battle| is_dialed(battle, Fremen)).amends(
        |_, army: &mut ForceWorth| {
            if army.faction == Fremen && army.army.elite > 0 {
                army.worths.elite.full = Strength::whole(2);
            }
        },
    );

    book.advanced(Fremen, Rule::FREMEN_FREE_SUPPORT).stoppable_in(|_, battle| is_dialed(battle, Fremen)).amends(
        |_, army: &mut ForceWorth| {
            if army.faction == Fremen {
                (army.worths.normal.needs_spice, army.worths.elite.needs_spice) = (false, false);
            }
        },
    );
}

/// One group at a time, until all ten are placed. Without `forces`, the group is all that are left, normals first.
fn place_start(v: &View, f: &mut Form, step: PowerStep) -> Quoted {
    let sietches = [Territory::SietchTabr, Territory::FalseWallSouth, Territory::FalseWallWest];
    let to: Place = f.pick(Key::To, sietches.into_iter().map(Territory::places).collect::<Places>())?;
    let (left, reserves) = (STARTING_FORCES - v.forces_in(Fremen, Place::ARRAKIS).total(), v.reserves(Fremen));
    let group = f.forces_or_most(reserves, 1..=left)?;
    does!(f, "starts with {} in {to}", group.total());
    f.send(group, to, step.rule);
    if group.total().total() < left {
        f.keep_prompt();
    }
    f.done()
}

fn travel(book: &mut Book) {
    book.advantage(Fremen, Rule::FREMEN_SHIPMENT)
        .ranked(Rank::SET)
        .amends(|_, routes: &mut Routes| {
            if routes.faction == Fremen && routes.from == Area::Reserves && !routes.by_offer {
                routes.to = routes.to & (*SHIPMENT_AREA | Place::WORLDS);
            }
        })
        .amends(|t, fare: &mut Fare| {
            if fare.faction == Fremen && fare.route == Rule::SHIPMENT_RESERVES {
                cite!(t, Rule::FREMEN_SHIPMENT_AREA, "{} is within two of The Great Flat", fare.to.area());
                fare.spice = 0;
            }
        });

    book.advantage(Fremen, Rule::FREMEN_ON_PLANET).amends(|_, journey: &mut Journey| {
        journey.off_planet &=
            !(journey.faction == Fremen && journey.from == Area::Reserves && journey.to.piece().is_some());
    });

    book.advantage(Fremen, Rule::FREMEN_MOVEMENT).stoppable(Span::Use).amends_of(
        Rule::MOVEMENT_RANGE,
        |t, range: &mut Quantity| {
            if range.is_for(Fremen) {
                range.number = range.number.max(t.rules.figure(Figure::FremenRange));
            }
        },
    );
}

fn worms(book: &mut Book) {
    book.advantage(Fremen, Rule::FREMEN_WORM_SAFE)
        .stoppable(Span::Use)
        .amends_of(Rule::WORM_DEVOUR, |_, devoured: &mut Permit| devoured.allowed &= devoured.faction != Fremen);

    let rule = Rule::FREMEN_ALLIANCE_WORM;
    book.advantage(Fremen, rule)
        .stoppable(Span::Use)
        .on(move |e, worm: WormComing| {
            let Some(ally) = e.ally(Fremen) else { return };
            e.forget(rule, ally);
            if e.presence(ally).meets(worm.territory.places()) {
                e.then(first_step(rule, Fremen));
            }
        })
        .offers(Stage::USE, |v, f, step| {
            let ally = ally(v, f)?;
            does!(f, "shields {ally} from the worm");
            f.then(move |e| e.note(step.rule, ally, Span::Phase))
        })
        .amends_of(Rule::WORM_DEVOUR, move |t, devoured: &mut Permit| {
            devoured.allowed &= !(t.allied(Fremen, devoured.faction) && t.marked(rule, devoured.faction));
        });

    book.advantage(Fremen, Rule::FREMEN_WORM_RIDE)
        .stoppable(Span::Use)
        .on(|e, worm: WormWaiting| match (e.presence(Fremen) & worm.territory.places() & e.clear()).first() {
            Some(place) => e.then(first_step(Rule::FREMEN_WORM_RIDE, Fremen).place(place)),
            None => skip!(e, Rule::FREMEN_WORM_RIDE, "no Fremen are in {} and out of the storm", worm.territory),
        })
        .offers(Stage::USE, ride)
        .if_stopped(|e, step| e.kill(Fremen, e.groups(Fremen, step.about.place.area().places()), Rule::WORM_DEVOUR));

    book.advanced(Fremen, Rule::FREMEN_EXTRA_WORMS)
        .stoppable(Span::Use)
        .on(|e, worm: ExtraWorm| {
            e.then(first_step(Rule::FREMEN_EXTRA_WORMS, Fremen).number(u8::from(worm.territory.is_some())))
        })
        .offers(Stage::USE, |_, f, step| {
            let territory = f.territory(Terrain::Sand.places())?;
            does!(f, "sends the worm to {territory}");
            f.then(move |e| {
                // Its ride goes with it.
                let rides = e.blow.rides.len().saturating_sub(step.about.number.into());
                e.blow.rides.truncate(rides);
                spice_blow::allow_ride(e, territory);
                spice_blow::rise(e, territory);
            })
        });

    let rule = Rule::FREMEN_SPECIAL_KARAMA;
    book.special_karama(Fremen, rule)
        .usable(|t, _| during(t, Phase::SpiceBlow) && !turn::is_phase_end(t), call_worm)
        .on(move |e, _: PhaseEnding| {
            if let Some(Memo::Place(place)) = e.memo(rule, Fremen) {
                place.territory().into_iter().for_each(|territory| spice_blow::allow_ride(e, territory));
                e.then(Task::Nexus);
                e.then(Task::Rides);
            }
        });
}

fn call_worm(v: &View, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    require!(f, v.turn > 1, rule, "no worm comes on turn 1");
    let territory = f.territory(Terrain::Sand.places())?;
    does!(f, "calls a worm to {territory}");
    f.then(move |e| {
        e.remember(rule, Fremen, Span::Phase, Memo::Place(territory.places().first().unwrap_or_default()));
        spice_blow::rise(e, territory);
    })
}

fn ride(v: &View, f: &mut Form, step: PowerStep) -> Quoted {
    let from = step.about.place.area();
    let limits = |halt: Halt| {
        halt.citing(Rule::FREMEN_RIDE_LIMITS, "a ride ends in a territory, within storm, stronghold and ally limits")
    };
    let to = arrival::landing(v, f, v.arrakis() - from.places()).map_err(limits)?;
    let riders = f.forces(v.groups(Fremen, from.places() & v.clear()), 1..=Faction::FORCES)?;
    cite!(v, Rule::FREMEN_RIDE_LIMITS, "the ride starts and ends out of the storm");
    does!(f, "rides the worm from {from} to {to} with {}", riders.total());
    f.send(riders, to, step.rule);
    f.then(move |e| arrival::enter(e, Fremen, to, riders.total().total(), false))
}

fn storm(book: &mut Book) {
    book.advanced(Fremen, Rule::STORM_CARDS)
        .on(|e, _: StormMoved| {
            draw_storm_card(e);
            if e.table().in_force(Rule::FREMEN_STORM_FORESIGHT) {
                e.attempt(first_step(Rule::FREMEN_STORM_FORESIGHT, Fremen));
            }
        })
        // A position starts with no card drawn.
        .on(|e, began: PhaseBegan| {
            if began.phase == Phase::Storm && e.storm.is_some() && e.state.hidden.next_storm.is_none() {
                draw_storm_card(e);
            }
        });

    book.advanced(Fremen, Rule::FREMEN_STORM_FORESIGHT).stoppable(Span::Use).runs(Stage::USE, |e, step| {
        let sectors = e.state.hidden.next_storm;
        e.secrets(Fremen).learned.next_storm = sectors;
        whisper!(e, step.rule, Fremen, "Fremen sees that the next storm card is {}", sectors.unwrap_or_default());
    });

    book.advanced(Fremen, Rule::FREMEN_STORM_LOSSES).stoppable(Span::Use).amends_of(
        Rule::STORM_DAMAGE,
        |_, losses: &mut Quantity| {
            if losses.is_for(Fremen) {
                losses.number = losses.number.div_ceil(2);
            }
        },
    );

    book.advanced(Fremen, Rule::FREMEN_STORM_SHIPMENT)
        .stoppable(Span::Turn)
        .amends_of(Rule::SHIPMENT_STORM, |t, access: &mut Access| {
            if access.faction == Fremen {
                access.to |= t.stormbound();
            }
        })
        .ranked(Rank::SET)
        .on(|e, Shipped { faction, to, forces, .. }| {
            if faction == Fremen && e.stormbound().contains(to) {
                let forces = forces.within(e.forces(Fremen, to));
                casualties::take(e, Fremen, to, forces, forces.total().div_ceil(2), Rule::FREMEN_STORM_SHIPMENT);
            }
        });
}

fn draw_storm_card(e: &mut Engine) {
    e.hidden().next_storm = Some(1 + e.roll(|dice| dice.below(6)) as u8);
}

fn revivals(book: &mut Book) {
    book.advantage(Fremen, Rule::FREMEN_REVIVAL)
        .amends_of(Rule::REVIVAL_PRICE, |_, buy: &mut Permit| buy.allowed &= buy.faction != Fremen);

    let rule = Rule::FREMEN_ALLIANCE_REVIVAL;
    book.advantage(Fremen, rule)
        .stoppable(Span::Turn)
        .usable(
            |t, seat| {
                t.is_between_actions()
                    && t.ally(seat).is_none_or(|ally| revival::is_still_to_revive(t, ally))
                    && t.phase == Phase::Revival
            },
            |v, f| {
                let (rule, ally) = (f.draft.rule, ally(v, f)?);
                require!(f, !v.marked(rule, ally), rule, "that is already granted");
                does!(f, "lets {ally} revive 3 free");
                f.then(move |e| e.note(rule, ally, Span::Phase))
            },
        )
        .ranked(Rank::SET)
        .amends_of(Rule::REVIVAL_PRICE, move |t, free: &mut Quantity| {
            if free.faction.is_some_and(|faction| t.marked(rule, faction)) {
                free.number = free.number.max(3);
            }
        });
}

fn victory(book: &mut Book) {
    book.advantage(Fremen, Rule::VICTORY_FREMEN).ranked(Rank::SET).amends_of(
        Rule::VICTORY_LAST_TURN,
        |t, end: &mut Who| {
            let sietches = t.occupants(Territory::SietchTabr.places() | Territory::HabbanyaSietch.places());
            let shares = |faction| Some(faction) == t.partner(Fremen) && shares_each_sietch(t, faction);
            let houses = Factions::from([Faction::Atreides, Faction::Harkonnen, Faction::Emperor, Faction::Richese]);
            let at_tueks = t.occupants(Territory::TueksSietch.places()) & houses;
            let spoilers = (sietches - Fremen).filter(|faction| !shares(faction)) | at_tueks;
            if at_tueks.contains(Faction::Richese) {
                cite!(t, Rule::RICHESE_FREMEN_VICTORY, "Richese is in Tuek's Sietch");
            }
            if spoilers.is_empty() {
                term!(t, Rule::FREMEN_VICTORY_TEST, "nobody holds a sietch against the Fremen");
                cite!(t, Rule::FREMEN_VICTORY, "the test is met");
                end.seats = t.alliance(Fremen);
            } else {
                skip!(t, Rule::FREMEN_VICTORY_TEST, "{spoilers} in a sietch spoils it");
            }
        },
    );

    book.advantage(Fremen, Rule::VICTORY_FREMEN_DEFAULT).ranked(Rank::LAST).amends_of(
        Rule::VICTORY_LAST_TURN,
        |t, end: &mut Who| {
            if end.seats.is_empty() {
                end.seats = t.alliance(Fremen);
            }
        },
    );
}

/// Whether the Fremen are beside `partner` in each sietch that it is in.
fn shares_each_sietch(t: &Table, partner: Faction) -> bool {
    [Territory::SietchTabr, Territory::HabbanyaSietch]
        .into_iter()
        .all(|it| !t.occupies(partner, it) || t.occupies(Fremen, it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipment_area_is_the_one_that_its_rule_lists() {
        let (_, listed) = Rule::FREMEN_SHIPMENT_AREA.text().split_once(": ").unwrap();
        let listed: Set<Territory> = listed.split(',').map(|name| Territory::parse(name).unwrap()).collect();
        assert_eq!(Territory::holding(*SHIPMENT_AREA), listed);
    }
}
