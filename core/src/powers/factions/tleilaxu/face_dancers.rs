//! Face Dancers. They are held as Traitor cards are; a mark names each that has been revealed.

use serde_json::json;

use crate::catalog::Faction::Tleilaxu;
use crate::phases::{battle, returns, setup, turn};
use crate::powers::{after_battle, first_step};
use crate::rules::component_prelude::*;

/// How many they hold.
pub(crate) const HELD: u8 = 3;

points! {
    POINTS;

    /// May they reveal a Face Dancer against the winner, `against`?
    MAY_REVEAL_FACE_DANCER "may_reveal_face_dancer": Permit[TLEILAXU_FACE_DANCE] "reveal a Face Dancer"
        (faction, against) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.advantage(Tleilaxu, Rule::TLEILAXU_FACE_DANCERS)
        .amends_about(Tleilaxu, TRAITORS_DEALT, |_, dealt| dealt.number = 0)
        .amends(MAY_CALL_TRAITOR, |_, call| call.allowed &= call.faction != Tleilaxu)
        .on(|e, _: TraitorsKept| setup::draw_traitors(e, Tleilaxu, HELD, Rule::TLEILAXU_FACE_DANCERS));

    book.advantage(Tleilaxu, Rule::TLEILAXU_FACE_DANCE)
        .works(&[Rule::TLEILAXU_FACE_DANCE_EFFECT])
        .ranked(after_battle::FACE_DANCER)
        .on(offer_reveal)
        .offers(Stage::USE, reveal);

    book.module(Module::Homeworlds, Rule::HOMEWORLD_FACE_DANCER).needs(Tleilaxu).amends(
        MAY_REVEAL_FACE_DANCER,
        |t, reveal| {
            let world = t.battle.as_ref().and_then(|battle| battle.area.world());
            reveal.allowed &= world.is_none_or(|world| world.native() == Tleilaxu);
        },
    );

    let rule = Rule::TLEILAXU_FACE_DANCER_SWAP;
    book.advantage(Tleilaxu, rule)
        .stoppable(Span::Turn)
        .closes(Phase::Mentat, move |t| !t.marked(rule, Tleilaxu))
        .usable(|t, _| turn::is_end_of(t, Phase::Mentat), swap);
}

/// The Face Dancers that lie face up, spent.
pub(in crate::powers) fn revealed(p: &Public, faction: Faction) -> Set<Leader> {
    p.memos(Rule::TLEILAXU_FACE_DANCE, faction).filter_map(Memo::leader).collect()
}

fn offer_reveal(e: &mut Engine, over: BattleOver) {
    let rule = Rule::TLEILAXU_FACE_DANCE;
    let Some((battle, winner)) = e.battle.zip(over.winner.filter(|winner| *winner != Tleilaxu)) else {
        why_not!(e, rule, "no other faction won this battle");
        return;
    };
    let Some(leader) = battle.side(winner).plan.leader else {
        why_not!(e, rule, "{winner} won with no leader");
        return;
    };
    if e.table().permits(MAY_REVEAL_FACE_DANCER.of(Tleilaxu).against(winner)) {
        why_applied!(e, Rule::AFTER_BATTLE_FACE_DANCER, "a Face Dancer comes after all the winner's rewards");
        e.then(first_step(rule, Tleilaxu).faction(winner).leader(leader));
    }
}

fn reveal(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let winner = step.about.faction;
    let leader = step.about.leader;
    let battle = battle::current(v, f)?;
    require!(f, v.secrets.traitors.contains(leader), step.rule, "{leader} is not one of the Face Dancers");
    require!(f, !revealed(v, Tleilaxu).contains(leader), Rule::TLEILAXU_FACE_DANCER_REFRESH, "{leader} is spent");
    f.pick(Key::Leader, leader)?;

    let rule = Rule::TLEILAXU_FACE_DANCE_EFFECT;
    let leaving = battle.side(winner).members - Tleilaxu;
    let survivors = |faction| v.groups(faction, battle.field);
    let room: u8 = leaving.iter().map(|faction| survivors(faction).total().total()).sum();
    let held: Places = leaving.iter().map(|faction| survivors(faction).places()).collect();

    f.draft.rule = rule;
    let reserves = v.groups(Tleilaxu, v.rules.homes(Tleilaxu) - battle.field);
    let pool = reserves.iter().chain(v.groups(Tleilaxu, v.clear() - battle.field).iter()).collect();
    let named = f.maybe_forces(Key::Forces, pool, 0..=room, rule)?;
    let dancers = named.unwrap_or(reserves.take(Forces::normals(room)));
    require!(f, dancers.total().total() <= room, rule, "only {} survived to be replaced", Counted(room, "force"));
    let to = f.maybe(Key::To, held)?.or(held.first());
    f.draft.rule = step.rule;
    f.draft.deed = Deed::Use { by: Tleilaxu, rule: step.rule };
    if battle.area.world().is_some() {
        why_applied!(v, Rule::HOMEWORLD_FACE_DANCER, "on their own world the replacements come from Arrakis");
    }

    does!(f, "reveals {leader} as a Face Dancer, and brings {}", Counted(dancers.total().total(), "force"));
    let returning = leaving.iter().flat_map(|faction| returns::route(v, faction, survivors(faction), rule));
    let arriving = to.into_iter().flat_map(|to| dancers.sent(Tleilaxu, to, rule));
    let undecided = returns::draft(v, f, returning.chain(arriving).collect());
    f.then(move |e| {
        returns::make(e, undecided);
        if Leader::DISCS.contains(leader) && !e.is_dead(leader) {
            e.kill_leader(leader, rule);
        }
        spend(e, leader);
    })
}

/// Leaves a Face Dancer face up. Once all are, they are drawn afresh.
pub(in crate::powers) fn spend(e: &mut Engine, leader: Leader) {
    e.reveal_traitor(None, Tleilaxu, leader);
    e.remember(Rule::TLEILAXU_FACE_DANCE, Tleilaxu, Span::Game, Memo::Leader(leader));
    let rule = Rule::TLEILAXU_FACE_DANCER_REFRESH;
    let spent = revealed(e, Tleilaxu);
    if spent.len() < HELD.into() {
        why_applied!(e, rule, "{leader} stays face up: {} of {HELD} are spent", spent.len());
        return;
    }
    tell!(e, rule, Tleilaxu, "All {HELD} Face Dancers are spent, and are shuffled back");
    e.forget(Rule::TLEILAXU_FACE_DANCE, Tleilaxu);
    redraw(e, spent, rule);
}

fn redraw(e: &mut Engine, old: Set<Leader>, rule: Rule) {
    setup::put_back_traitors(e, Tleilaxu, old);
    setup::draw_traitors(e, Tleilaxu, old.len() as u8, rule);
}

fn swap(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    require!(f, !v.marked(rule, Tleilaxu), rule, "one has been swapped this turn");
    let leader: Leader = f.pick(Key::Leader, v.secrets.traitors - revealed(v, Tleilaxu))?;
    f.secret(Tleilaxu, "swaps a Face Dancer");
    does!(f, "shuffles {leader} back, for a new Face Dancer");
    f.then(move |e| {
        e.note(rule, Tleilaxu, Span::Turn);
        redraw(e, leader.into(), rule);
        turn::reopen_phase_end(e);
    })
}

/// The Face Dancers that have been revealed.
pub(in crate::powers) struct SpentFaceDancers;

impl Component for SpentFaceDancers {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "spent_face_dancers",
            title: "Face Dancers revealed",
            rule: Rule::TLEILAXU_FACE_DANCE,
            shape: KeyShape::Many(KeyNames::Leaders),
            help: "The leaders whose Face Dancers have been revealed.",
            read: |sight| json!(sight.public.leaders_marked(Rule::TLEILAXU_FACE_DANCE)),
            summary: SummaryPart::Nowhere,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage != LayoutStage::LivingLeaders {
            return;
        }
        keys.each("spent_face_dancers", |json| {
            let owner = owner_of(e, Rule::TLEILAXU_FACE_DANCE)?;
            let leader = input::named(json)?;
            if !e.state.secrets[owner].traitors.contains(leader) {
                deal_traitor(e, owner, leader)?;
            }
            e.remember(Rule::TLEILAXU_FACE_DANCE, owner, Span::Game, Memo::Leader(leader));
            Ok(())
        });
    }
}
