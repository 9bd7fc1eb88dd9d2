//! The Tleilaxu Nexus card: a Face Dancer foiled or replaced, and cheap revivals.

use super::{effect, might_use, play};
use crate::catalog::Faction::Tleilaxu;
use crate::phases::{battle, revival, setup};
use crate::powers::during;
use crate::powers::factions::tleilaxu::face_dancers;
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_TLEILAXU_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_TLEILAXU_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_TLEILAXU_SECRET_ALLY;
const FACE_DANCE: Deed = Deed::Use { by: Tleilaxu, rule: Rule::TLEILAXU_FACE_DANCE };
/// The most forces that the Secret Ally revives, and the price of each.
const MOST_REVIVED: u8 = 5;
const PRICE: Spice = 1;

pub(super) fn write(book: &mut Book) {
    effect(book, BETRAYAL)
        .amends(INTERRUPTERS, |t, window| {
            if window.deed == FACE_DANCE {
                window.seats |= might_use(t, BETRAYAL);
            }
        })
        .usable(|t, seat| might_use(t, BETRAYAL).contains(seat) && t.declared_deed() == Some(FACE_DANCE), foil);

    effect(book, CUNNING)
        .asked_about(Reminder::Never)
        .usable(|t, seat| might_use(t, CUNNING).contains(seat) && t.is_between_actions(), replace_revealed);

    effect(book, SECRET_ALLY)
        .asked_about(Reminder::Once(Phase::Revival))
        .usable(|t, seat| might_use(t, SECRET_ALLY).contains(seat) && during(t, Phase::Revival), revive);
}

fn foil(v: &SeatView, f: &mut Form) -> Quoted {
    let battle = battle::current(v, f)?;
    let leader = battle.winner.and_then(|winner| battle.side(winner).plan.leader).unwrap_or_default();
    does!(f, "keeps the Face Dancer of {leader} from having any effect");
    play(f, move |e| {
        e.abandon_declared();
        face_dancers::spend(e, leader);
    })
}

fn replace_revealed(v: &SeatView, f: &mut Form) -> Quoted {
    let revealed = face_dancers::revealed(v, Tleilaxu);
    require!(f, !revealed.is_empty(), CUNNING, "no Face Dancer has been revealed");
    does!(f, "draws a new Face Dancer for each that is revealed, and shuffles {revealed} into the deck");
    play(f, move |e| {
        // With too few cards in the deck, some of those that go back must be drawn again.
        let at_once = revealed.len().min(e.state.hidden.traitor_deck.len()) as u8;
        setup::draw_traitors(e, Tleilaxu, at_once, CUNNING);
        e.forget(Rule::TLEILAXU_FACE_DANCE, Tleilaxu);
        setup::put_back_traitors(e, Tleilaxu, revealed);
        setup::draw_traitors(e, Tleilaxu, revealed.len() as u8 - at_once, CUNNING);
    })
}

fn revive(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    revival::check_open(v, f, seat)?;
    let leader = revival::read_free_leader(v, f)?;
    let dead = v.groups(seat, Place::Tanks.into());
    let forces = f.maybe_forces(Key::Forces, dead, 1..=MOST_REVIVED, SECRET_ALLY)?.unwrap_or_default().total();
    require!(f, forces.total() <= MOST_REVIVED, SECRET_ALLY, "it revives at most {MOST_REVIVED} forces");
    require!(f, leader.is_some() || !forces.is_empty(), SECRET_ALLY, "name a `leader`, some `forces` or both");
    revival::check_elites(v, f, seat, forces);

    let spice = PRICE * Spice::from(forces.total());
    f.afford(spice, SECRET_ALLY);
    f.pay_all(v.settle(Bill { due: SECRET_ALLY, by_way_of: SECRET_ALLY, ..Bill::new(REVIVAL_PAYEE, seat, spice) }));
    let mut revived = revival::bring_back(v, f, seat, forces, SECRET_ALLY);
    let bonus = revival::add_bonus(v, f, &mut revived, forces, Faction::FORCES);
    if leader.is_some() {
        why_applied!(v, Rule::NEXUS_CARD_OTHER_MODULES, "the leader is revived as by any other means");
    }
    let forces_named = (!forces.is_empty()).then(|| f.words(|| forces.to_string()));
    does!(f, "revives {}", Listed(leader.map(|leader| leader.to_string()).into_iter().chain(forces_named)));
    play(f, move |e| {
        if let Some(leader) = leader {
            revival::restore(e, seat, leader, SECRET_ALLY);
        }
        if let Some(rule) = bonus.by {
            e.note(rule, seat, Span::Turn);
        }
        if !forces.is_empty() {
            revival::finish(e, revived);
        }
    })
}
