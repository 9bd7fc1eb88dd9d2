//! Ecaz, home of the faction of that name.

use crate::catalog::Leader::DukePradVidal as Duke;
use crate::catalog::World::Ecaz;
use crate::catalog::rulings::DukeTenure;
use crate::powers::factions::duke;
use crate::powers::factions::duke::{MAY_GAIN_DUKE, MAY_LOSE_DUKE};
use crate::powers::factions::ecaz::occupy;
use crate::powers::factions::ecaz::occupy::FIGHTER_PICKER;
use crate::powers::{ally, any_time};
use crate::rules::prelude::*;

const OCCUPIED: Rule = Rule::ECAZ_OCCUPIED;

/// Marks the occupier to which this face gave the Duke.
const GRANTED: Memo = Memo::Done;
/// Marks that occupier for as long as it may still pass him to its ally.
const UNUSED: Memo = Memo::Word(Word::Use);

pub(super) fn write(book: &mut Book) {
    book.face(Ecaz, Face::High)
        .on(|e, discarded: Discarded| match discarded.poison_weapons {
            0 => why_not!(e, Rule::ECAZ_HIGH, "none of {} is a poison weapon", Listed(discarded.cards)),
            count => {
                let bounty = e.rules.figure::<Spice>(Figure::PoisonBounty) * Spice::from(count);
                e.pay(Purse::Bank, Ecaz.native(), bounty, Rule::ECAZ_HIGH);
            }
        })
        .amends(STANDING, |t, standing| standing.wins |= has_conquered(t, standing.side));

    book.face(Ecaz, Face::Low).amends(FIGHTER_PICKER, |t, chooser| {
        chooser.seats = t.battle.as_ref().map(|battle| battle.against(Ecaz.native()).fighter).into();
    });

    let forbid = |_: &Table, gain: &mut Permit| gain.allowed = false;
    book.face(Ecaz, Face::Occupied)
        .asked_about(Reminder::Never)
        .amends(MAY_GAIN_DUKE, forbid)
        .amends(LEADER_REVIVAL, |t, terms| {
            if terms.leader == Duke && !terms.allowed && t.occupying_side(Ecaz).contains(terms.faction) {
                terms.allowed = true;
                terms.spice = duke::PRICE;
            }
        })
        .usable(any_time, pass_to_ally)
        .on(|e, _: AllianceChanged| review_later(e))
        .on(|e, _: TurnBegan| review_later(e))
        .on(|e, _: PlansRevealed| {
            if e.battle.iter().flat_map(|battle| battle.sides).any(|side| side.plan.leader == Some(Duke)) {
                e.marks.retain(|mark| (mark.rule, mark.memo) != (OCCUPIED, UNUSED));
            }
        })
        .whatever_side()
        .on(|e, _: LeadersChanged| {
            if !is_settled(e) {
                review_later(e);
            }
        })
        .on(|e, OccupierChanged { world }| {
            if world == Ecaz {
                review(e);
            }
        })
        .amends(MAY_LOSE_DUKE, tenure);
}

fn has_conquered(t: &Table, side: Factions) -> bool {
    if !side.contains(Ecaz.native()) {
        return false;
    }
    let is_held =
        |world: World| t.present_in(Place::World(world).into()).meets(side) && t.worlds[world].claimants().meets(side);
    let natives: Factions = t.rules.worlds.filter(is_held).iter().map(World::native).collect();
    let conquests = (natives - side).len();
    let shared = occupy::joint_strongholds(t, side).len();
    let needed: usize = t.rules.figure(Figure::EcazWorlds);
    let wins = shared > 0 && conquests >= needed;
    if wins {
        term!(t, Rule::ECAZ_HIGH, "{side} share a stronghold, and hold the worlds of {}", natives - side);
    } else {
        let shared = Counted(shared, "stronghold");
        why_not!(
            t,
            Rule::ECAZ_HIGH,
            "{side}: {shared} shared, and the worlds of {conquests} of the {needed} factions needed"
        );
    }
    wins
}

/// The Duke changes hands only once no battle, auction or arrival is under way, as after a change of occupier.
fn review_later(e: &mut Engine) {
    e.changed_hands.insert(Ecaz);
}

fn grantee(p: &Public) -> Option<Faction> {
    p.mark(OCCUPIED).map(|mark| mark.faction)
}

/// Whether the Duke is where the face left him, or the face has no say.
fn is_settled(p: &Public) -> bool {
    let served = |holder: Faction| p.alliance(holder).meets(grantee(p).into());
    match p.occupier(Ecaz) {
        Some(occupier) => grantee(p) == Some(occupier) && p.holder_of(Duke).is_some_and(served),
        None => grantee(p).is_none() || p.holder_of(Duke) == grantee(p),
    }
}

fn review(e: &mut Engine) {
    if let Some(rule) = duke::kept_by(&e.table()) {
        return why_not!(e, OCCUPIED, "{} keeps the Duke where he is", e.rules.named(rule));
    }
    let tenure = e.rules.rulings.duke_tenure;
    let holder = e.holder_of(Duke);
    let grantee = grantee(e);
    let is_out_of_reach = e.dead.contains(Duke) || duke::is_captive(e);
    if e.occupier(Ecaz).is_some() && is_settled(e) && !is_out_of_reach {
        return;
    }
    e.marks.clear_of(OCCUPIED);
    let has_served = tenure == DukeTenure::OneBattleATurn && e.mark(Rule::DUKE_RELEASE).is_some();
    match (e.occupier(Ecaz), holder) {
        _ if is_out_of_reach => why_not!(e, OCCUPIED, "the Duke is dead or a captive"),
        (Some(_), None) if has_served => why_not!(e, OCCUPIED, "the Duke has served this turn"),
        (Some(occupier), _) => {
            e.remember(OCCUPIED, occupier, Span::Game, GRANTED);
            e.remember(OCCUPIED, occupier, Span::Game, UNUSED);
            // A position may start with him already on the occupier's side.
            let is_with_ally = grantee.is_none() && holder == e.ally(occupier) && holder.is_some();
            let stays = holder == Some(occupier) || (is_with_ally && tenure != DukeTenure::OccupierOnly);
            if !stays {
                duke::give(e, occupier, OCCUPIED);
            }
        }
        (None, Some(holder)) if grantee.is_some_and(|grantee| e.alliance(grantee).contains(holder)) => match tenure {
            DukeTenure::UntilUsed => e.remember(OCCUPIED, holder, Span::Game, GRANTED),
            _ => e.move_leader(Duke, LeaderPlace::SetAside, OCCUPIED),
        },
        (None, _) => {}
    }
}

/// Whether his holder gives him up: after his battle if the count is 1, and else as the turn ends.
fn tenure(t: &Table, release: &mut Permit) {
    let is_occupier = t.occupying_side(Ecaz).contains(release.faction);
    release.allowed = match t.rules.rulings.duke_tenure {
        DukeTenure::OneBattleATurn => release.allowed || is_occupier,
        _ if is_occupier => false,
        DukeTenure::UntilUsed => release.allowed && (release.count > 0 || grantee(t) != Some(release.faction)),
        DukeTenure::WhileOccupier | DukeTenure::OccupierOnly => release.allowed,
    };
}

fn pass_to_ally(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let may_pass = v.rules.rulings.duke_tenure != DukeTenure::OccupierOnly;
    require!(f, may_pass, OCCUPIED, "in this game the occupier cannot give the Duke to its ally");
    let is_new = v.remembers(OCCUPIED, v.seat, UNUSED) && v.battle.is_none();
    require!(f, is_new && v.holder_of(Duke) == Some(seat), OCCUPIED, "{seat} has not just been given the Duke");
    let ally = ally(v, f)?;
    does!(f, "passes the Duke to {ally}");
    f.then(move |e| duke::give(e, ally, OCCUPIED))
}
