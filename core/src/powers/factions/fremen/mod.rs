//! Fremen: at home on the planet. The worms, the storm and their victory have files of their own.

mod storm;
mod victory;
pub(in crate::powers) mod worms;

use std::sync::LazyLock;

use crate::catalog::Faction::Fremen;
use crate::phases::revival;
use crate::powers::{ELITE_STRENGTH, ally, deploy, first_step, is_dialed};
use crate::rules::prelude::*;

/// The Great Flat and every territory within two of it, counted on the map.
static SHIPMENT_AREA: LazyLock<Places> = LazyLock::new(|| {
    let widen = |places: Places| {
        let around: Places = places.iter().filter_map(Place::piece).map(Piece::neighbours).collect();
        whole_territories(places | around)
    };
    widen(widen(Territory::TheGreatFlat.places()))
});

const STARTING_FORCES: u8 = 10;

/// The free revival that they can grant their ally.
pub(in crate::powers) const ALLYS_FREE_REVIVAL: u16 = 3;

pub(super) fn write(book: &mut Book) {
    book.advantage(Fremen, Rule::FREMEN_START)
        .ranked(deploy::FREMEN)
        .on(|e, _: Deploying| e.then(first_step(Rule::FREMEN_START, Fremen)))
        .demands(Stage::USE, place_start);
    travel(book);
    worms::write(book);
    storm::write(book);
    revivals(book);
    victory::write(book);

    book.lendable(Fremen, Rule::FREMEN_FEDAYKIN).only_advanced().stoppable_for(is_dialed).amends_with_users(
        FORCE_WORTH,
        |_, users, army| {
            if users.contains(army.faction) && army.army.elite > 0 {
                army.worths.elite.full = ELITE_STRENGTH;
            }
        },
    );

    book.lendable(Fremen, Rule::FREMEN_FREE_SUPPORT).only_advanced().stoppable_for(is_dialed).amends_with_users(
        FORCE_WORTH,
        |_, users, army| {
            if users.contains(army.faction) {
                army.worths.normal.needs_spice = false;
                army.worths.elite.needs_spice = false;
            }
        },
    );
}

/// One group at a time, until all ten are placed. Without `forces`, the group is all that are left, normals first.
fn place_start(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let sietches = [Territory::SietchTabr, Territory::FalseWallSouth, Territory::FalseWallWest];
    let to: Place = f.pick(Key::To, sietches.into_iter().map(Territory::places).collect::<Places>())?;
    let reserves = v.reserves(Fremen);
    // A patch may leave them fewer forces than they start with.
    let left =
        STARTING_FORCES.saturating_sub(v.forces_in(Fremen, Place::ARRAKIS).total()).min(reserves.total().total());
    let group = f.forces_or_most(reserves, 1..=left)?;
    does!(f, "starts with {} in {to}", group.total());
    f.send(group, to, step.rule);
    if group.total().total() < left {
        f.keep_prompt();
    }
    f.done()
}

fn travel(book: &mut Book) {
    book.lendable(Fremen, Rule::FREMEN_SHIPMENT)
        .ranked(Rank::SET)
        .amends_for_users(ROUTES, |_, routes| {
            if routes.from == Area::Reserves && !routes.by_offer {
                routes.to = routes.to & (*SHIPMENT_AREA | Place::WORLDS);
            }
        })
        .amends_for_users(FARE, |t, fare| {
            if fare.route == Rule::SHIPMENT_RESERVES {
                why_applied!(t, Rule::FREMEN_SHIPMENT_AREA, "{} is within two of The Great Flat", fare.to.area());
                fare.spice = 0;
            }
        });

    book.lendable_by(Fremen, Rule::FREMEN_ON_PLANET, &[Rule::FREMEN_ON_PLANET, Rule::FREMEN_SHIPMENT])
        .amends_with_users(JOURNEY, |_, users, journey| {
            journey.off_planet &=
                !(users.contains(journey.faction) && journey.from == Area::Reserves && journey.to.piece().is_some());
        });

    book.lendable(Fremen, Rule::FREMEN_MOVEMENT).stoppable(Span::Use).amends_for_users(MOVE_RANGE, |t, range| {
        range.number = range.number.max(t.rules.figure(Figure::FremenRange));
    });
}

fn revivals(book: &mut Book) {
    book.lendable(Fremen, Rule::FREMEN_REVIVAL).amends_for_users(MAY_BUY_REVIVALS, |_, buy| buy.allowed = false);

    let rule = Rule::FREMEN_ALLIANCE_REVIVAL;
    book.lendable(Fremen, rule)
        .asked_about(Reminder::Once(Phase::Revival))
        .stoppable(Span::Turn)
        .usable(
            |t, seat| {
                t.is_between_actions()
                    && t.ally(seat).is_none_or(|ally| revival::is_still_to_revive(t, ally))
                    && t.phase == Phase::Revival
            },
            |v, f| {
                let rule = f.draft.rule;
                let ally = ally(v, f)?;
                require!(f, !v.marked(rule, ally), rule, "that is already granted");
                does!(f, "lets {ally} revive {ALLYS_FREE_REVIVAL} free");
                f.then(move |e| e.note(rule, ally, Span::Phase))
            },
        )
        .ranked(Rank::SET)
        .marked_amends(FREE_REVIVAL, move |t, free| {
            if free.faction.is_some_and(|faction| t.marked(rule, faction)) {
                free.number = free.number.max(ALLYS_FREE_REVIVAL);
            }
        });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipment_area_is_the_one_that_its_rule_lists() {
        let (_, listed) = Rule::FREMEN_SHIPMENT_AREA.text().split_once(": ").unwrap();
        let listed: Set<Territory> =
            listed.replace(" and ", ", ").split(',').map(|name| Territory::parse(name).unwrap()).collect();
        assert_eq!(Territory::holding(*SHIPMENT_AREA), listed);
    }
}
