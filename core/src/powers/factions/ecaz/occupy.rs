//! Occupy: Ecaz shares territories with its ally, and they fight, collect and win there as one.

use crate::catalog::Faction::Ecaz;
use crate::catalog::rulings::OccupyRounding;
use crate::phases::battle::{self, dialed, losses, sparing};
use crate::phases::collection;
use crate::phases::skimming::Skimming;
use crate::powers::{before_plans, first_step, on_reveal};
use crate::rules::prelude::*;

const AGREE: Stage = Stage::named("agree");

points! {
    POINTS;

    /// Who picks whether Ecaz or its ally fights their battle?
    FIGHTER_PICKER "fighter_picker": Who[ECAZ_OCCUPY_BATTLE] "who picks the fighter" () -> (seats), None;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.advantage(Ecaz, Rule::ECAZ_OCCUPY)
        .works(&[Rule::ECAZ_OCCUPY_BATTLE, Rule::ECAZ_COLLECTION])
        .amends(PARTNERS, |t, sharers| {
            if sharers.faction.is_some_and(|faction| t.alliance(Ecaz).contains(faction)) {
                sharers.seats = t.alliance(Ecaz);
            }
        })
        .on(|e, Entered { faction, place, .. }| {
            if e.alliance(Ecaz).contains(faction) && is_shared(e, place.area().places()) {
                term!(e, Rule::ECAZ_OCCUPY, "{} share {}", e.alliance(Ecaz), place.area());
            }
        });

    battles(book);
    spice(book);

    book.advantage(Ecaz, Rule::ECAZ_JOINT_VICTORY).amends(STANDING, |t, standing| {
        let shared = joint_strongholds(t, standing.side).len();
        let needed: usize = t.rules.figure(Figure::SharedStrongholds);
        standing.wins |= shared >= needed;
        if shared >= needed {
            term!(t, Rule::ECAZ_JOINT_VICTORY, "{} share {shared} strongholds", standing.side);
        } else if standing.side.contains(Ecaz) {
            why_not!(t, Rule::ECAZ_JOINT_VICTORY, "it shares {shared} of the {needed} strongholds needed");
        }
    });
}

/// Whether Ecaz and its ally both occupy some of `places`.
fn is_shared(p: &Public, places: Places) -> bool {
    p.ally(Ecaz).is_some() && p.alliance(Ecaz).iter().all(|faction| p.occupied_by(faction).meets(places))
}

/// The strongholds that Ecaz and its ally hold together, uncontested, if they are `side`.
pub(in crate::powers) fn joint_strongholds(p: &Public, side: Factions) -> Places {
    if !side.contains(Ecaz) || side.len() != 2 {
        return Places::EMPTY;
    }
    (p.strongholds() & p.presence(Ecaz)).filter(|place| p.occupants(place.into()) == side)
}

/// The side on which Ecaz stands beside its ally.
fn joint_side(battle: &Battle) -> Option<&Combatant> {
    battle.sides.iter().find(|side| side.members.len() > 1)
}

/// How many of its forces Ecaz puts into the battle, and loses by winning.
fn half(t: &Table, forces: Forces) -> u8 {
    match t.rules.rulings.occupy_rounding {
        OccupyRounding::RoundUp => forces.total().div_ceil(2),
        OccupyRounding::RoundDown | OccupyRounding::Mixed => forces.total() / 2,
    }
}

/// Whether Ecaz adds 1 more to the dial than it puts in. The reveal leaves a mark, since its forces may then withdraw.
fn adds_the_odd_force(t: &Table, battle: &Battle) -> bool {
    t.rules.rulings.occupy_rounding == OccupyRounding::Mixed
        && match t.mark(Rule::ECAZ_OCCUPY_DIAL) {
            Some(mark) => mark.memo.number() > 0,
            None => t.forces_in(Ecaz, battle.field).total() % 2 == 1,
        }
}

fn join_the_dial(e: &mut Engine) {
    let Some(battle) = e.battle.filter(|battle| joint_side(battle).is_some()) else { return };
    let (rule, rounding) = (Rule::ECAZ_OCCUPY_DIAL, e.rules.rulings.occupy_rounding);
    let added = half(&e.table(), e.forces_in(Ecaz, battle.field));
    let odd = u8::from(adds_the_odd_force(&e.table(), &battle));
    if rounding == OccupyRounding::Mixed {
        e.remember(rule, Ecaz, Span::Battle, Memo::Number(odd.into()));
    }
    let way = if rounding == OccupyRounding::RoundDown { "down" } else { "up" };
    term!(e, rule, "half of the Ecaz forces, rounded {way}, join the dial: {}", added + odd);
    battle::update(e, |battle| battle.side_mut(Ecaz).added = added);
}

fn battles(book: &mut Book) {
    let rule = Rule::ECAZ_OCCUPY_BATTLE;
    book.advantage(Ecaz, rule)
        .fixed()
        .ranked(before_plans::FIGHTER)
        .on(move |e, _: BattleBegan| {
            if e.battle.as_ref().and_then(joint_side).is_some() {
                let chooser = e.table().who(FIGHTER_PICKER.of(Ecaz));
                e.then(first_step(rule, chooser.first().unwrap_or(Ecaz)));
            }
        })
        .asks(Stage::USE, pick_fighter);

    let rule = Rule::ECAZ_OCCUPY_DIAL;
    book.advantage(Ecaz, rule)
        .on(move |e, Stopped { advantage }| {
            if advantage == rule {
                battle::update(e, |battle| battle.side_mut(Ecaz).army = battle.side(Ecaz).fighter);
            }
        })
        .stoppable_in(|_, battle| joint_side(battle).is_some())
        .ranked(on_reveal::OCCUPY)
        .on(|e, _: PlansRevealed| join_the_dial(e))
        .amends(FORCES_ADDED, |t, added| added.number = half(t, added.forces).into())
        .amends(BATTLE_TOTAL, |t, total| {
            let Some(battle) = &t.battle else { return };
            let side = battle.side(total.faction);
            total.total +=
                Strength::whole(side.added + u8::from(side.members.len() > 1 && adds_the_odd_force(t, battle)));
        });

    let rule = Rule::ECAZ_OCCUPY_LOSSES;
    book.advantage(Ecaz, rule)
        .ranked(Rank::SET)
        .on(move |e, LossesTaken { winner }| {
            if e.battle.is_none_or(|battle| battle.side(winner).added == 0) {
                return;
            }
            if winner == Ecaz && sparing::spares_any(&e.table(), Ecaz) {
                e.then(Task::NameLosses(rule));
            } else {
                dialed::ask_sectors(e, Ecaz, rule);
                e.then(first_step(rule, Ecaz));
            }
        })
        .runs(Stage::USE, |e, step| {
            let Some(fallen) = e.battle.map(|battle| dialed::groups(e, &battle, Ecaz)) else { return };
            losses::fall(e, &fallen.sent(Ecaz, Place::Tanks, step.rule).collect::<Vec<_>>());
        });
}

fn pick_fighter(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let fighter = f.pick(Key::Value, v.alliance(Ecaz))?;
    // A Karama from an earlier battle may still hold.
    let army = if v.is_stopped(Rule::ECAZ_OCCUPY_DIAL) { fighter } else { v.ally(Ecaz).unwrap_or(Ecaz) };
    does!(f, "decides that {fighter} leads the battle for {}", v.alliance(Ecaz));
    f.then(move |e| {
        battle::update(e, |battle| {
            battle.side_mut(Ecaz).fighter = fighter;
            battle.side_mut(Ecaz).army = army;
        });
        if let Some(battle) = e.battle
            && let Some(first) = e.table().first_of(battle.fighters())
            && battle.sides[0].fighter != first
        {
            term!(e, step.rule, "{first} is the earlier fighter in storm order, so it wins a tie");
            battle::make_aggressor(e, first);
        }
        battle::sealing::announce_missing_leaders(e);
        if fighter != army {
            e.rules.stand_in().show_to_fighter(e, fighter, army);
        }
    })
}

/// The sectors of a territory that have spice in them.
fn piles(p: &Public, area: Area) -> Places {
    area.places().filter(|place| place.piece().is_some_and(|piece| p.board_spice[piece] > 0))
}

/// What the two allies can pick up together from one pile.
fn pooled(t: &Table, pile: Place) -> Spice {
    let carried: Spice = t.alliance(Ecaz).iter().map(|faction| collection::haul(&t.quiet(), faction, pile).spice).sum();
    carried.min(pile.piece().map_or(0, |piece| t.board_spice[piece]))
}

/// What the two allies get from each pile of a territory, once any that a power takes of it is gone.
fn lots(t: &Table, area: Area) -> (Vec<(Piece, Spice)>, Option<Skimming>) {
    let mut lots: Vec<_> = Piece::among(piles(t, area)).iter().map(|pile| (pile, pooled(t, pile.into()))).collect();
    let skimming = lots.iter_mut().find_map(|(pile, spice)| {
        Skimming::of(t, t.alliance(Ecaz), *pile, *spice).inspect(|skimming| *spice = skimming.left)
    });
    (lots, skimming)
}

fn spice(book: &mut Book) {
    let rule = Rule::ECAZ_SHARED_SPICE;
    book.advantage(Ecaz, rule)
        .amends(MAY_COLLECT, |t, alone| {
            let shares = |area| t.alliance(Ecaz).contains(alone.faction) && is_shared(t, piles(t, area));
            alone.allowed &= !alone.place.is_some_and(shares);
        })
        .on(move |e, _: Gathered| {
            let occupied = Area::holding(e.occupied_by(Ecaz) & Place::ARRAKIS);
            for area in occupied.filter(|area| is_shared(e, piles(e, area))) {
                let (lots, skimming) = lots(&e.table(), area);
                let lot: Spice = lots.iter().map(|(_, spice)| spice).sum();
                let after = if skimming.is_some() { ", after what is to be taken from them" } else { "" };
                term!(e, rule, "{} can pick up {lot} together in {area}{after}", e.alliance(Ecaz));
                e.then(first_step(rule, Ecaz).place(area.places().first().unwrap_or_default()).number(lot));
            }
        })
        .offers(Stage::USE, |v, f, step| {
            let ally = crate::powers::ally(v, f)?;
            let share = f.number(Key::Spice, 0..=step.about.number)?;
            does!(f, "proposes {share} for itself and {} for {ally}", step.about.number - share);
            f.then(move |e| e.then(step.at(AGREE).by(ally).number(share)))
        })
        .between_actions()
        .if_declined(|e, step| divide(e, step.about.place.area(), None))
        .proposes(
            AGREE,
            |_, f, step| {
                does!(f, "agrees");
                f.then(move |e| divide(e, step.about.place.area(), Some(step.about.number)))
            },
            |e, step| divide(e, step.about.place.area(), None),
        );

    let rule = Rule::ECAZ_COLLECTION;
    let is_joint = |t: &Table, income: &Quantity| {
        income.faction == Some(Ecaz) && income.place.is_some_and(|it| is_shared(t, it.places()))
    };
    book.advanced(Ecaz, rule)
        .fixed()
        .stoppable(Span::Turn)
        .amends(STRONGHOLD_INCOME, move |t, income| {
            if is_joint(t, income) {
                term!(t, rule, "each ally gets the full income of {}", income.place.unwrap_or_default());
                t.uses(rule);
            }
        })
        .stopped_amends(STRONGHOLD_INCOME, move |t, income| {
            if is_joint(t, income) {
                income.number = 0;
            }
        });
}

/// Pays out a shared lot: as agreed, or else evenly with the odd spice to the ally.
fn divide(e: &mut Engine, area: Area, agreed: Option<Spice>) {
    let rule = Rule::ECAZ_SHARED_SPICE;
    let Some(ally) = e.ally(Ecaz) else { return };
    let (lots, skimming) = lots(&e.table(), area);
    if let Some(skimming) = skimming {
        skimming.make(e);
    }
    let mut due = agreed.unwrap_or(lots.iter().map(|(_, spice)| spice).sum::<Spice>() / 2);
    for (piece, spice) in lots {
        let own = spice.min(due);
        due -= own;
        collection::collect(e, Ecaz, piece, own, rule);
        collection::collect(e, ally, piece, spice - own, rule);
    }
    e.note(rule, ally, Span::Phase);
}
