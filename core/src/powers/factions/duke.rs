//! Duke Vidal, whom Ecaz and Moritani compete for.

use serde_json::json;

use crate::catalog::Faction::{Ecaz, Harkonnen, Moritani};
use crate::catalog::Leader::DukePradVidal as Duke;
use crate::phases::battle::{self, choice};
use crate::powers::{after_battle, first_step};
use crate::rules::component_prelude::*;

/// What it costs to revive him.
pub(in crate::powers) const PRICE: Spice = 5;

const BATTLES_TO_GAIN: usize = 2;

points! {
    POINTS;

    /// May a faction gain Duke Vidal by an Ecaz or Moritani advantage?
    MAY_GAIN_DUKE "may_gain_duke": Permit[DUKE_ECAZ, DUKE_MORITANI] "gain the Duke" (faction) -> (allowed), Forbids;
    /// May he be taken from the faction that has him?
    MAY_TAKE_DUKE_FROM "may_take_duke_from": Permit[DUKE_DISC] "be made to give up the Duke" (faction) -> (allowed), Forbids;
    /// May a faction lose him? `count` is 1 after his battle, and 0 as the turn ends.
    MAY_LOSE_DUKE "may_lose_duke": Permit[DUKE_RELEASE] "lose the Duke after his battle"
        (faction, count) -> (allowed), None;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.advantage(Moritani, Rule::DUKE_MORITANI)
        .stoppable(Span::Use)
        .during(Phase::Shipment, |e, _: PhaseEnded| summon(e))
        .runs(Stage::USE, |e, step| give(e, Moritani, step.rule));

    book.rule(Rule::DUKE_DISC)
        .fixed()
        .needs_either(Ecaz, Moritani)
        .on(|e, _: Seated| {
            why_applied!(e, Rule::DUKE_DISC, "{Duke} starts set aside");
        })
        .ranked(Rank::SET)
        .explains(|v, f, denial| match denial {
            Denial::Revival(Duke) => fault!(f, Rule::DUKE_REVIVAL, "{} cannot revive {Duke}", v.seat),
            Denial::FreeRevival(Duke) => fault!(f, Rule::DUKE_REVIVAL, "only Ecaz can revive {Duke}"),
            _ => {}
        });

    book.rule(Rule::DUKE_RELEASE)
        .needs_either(Ecaz, Moritani)
        .ranked(after_battle::CLEANUP)
        .on(|e, _: BattleOver| release_after_battle(e))
        .during(Phase::Mentat, |e, _: PhaseEnded| {
            let Some(holder) = e.holder_of(Duke) else { return };
            if is_captive(e) {
                return;
            }
            let permit = MAY_LOSE_DUKE.of(holder).worded("lose the Duke as the turn ends");
            let keeps_him = holder == Ecaz || e.marked(Rule::DUKE_ECAZ, holder);
            if e.table().quiet().permits(permit.allowed_if(!keeps_him)) {
                release(e, holder);
            }
        });
}

pub(in crate::powers) fn is_captive(p: &Public) -> bool {
    p.holder_of(Duke) == Some(Harkonnen) && p.marked(Rule::HARKONNEN_CAPTURE_KEEP, Harkonnen)
}

/// The rule by which nobody can take him from his holder, if one does.
pub(in crate::powers) fn kept_by(t: &Table) -> Option<Rule> {
    t.quiet().forbidder(MAY_TAKE_DUKE_FROM.of(t.holder_of(Duke)?))
}

/// The rule that keeps a faction from gaining him under `rule`, and the reason in words.
pub(super) fn obstacle(t: &Table, rule: Rule, faction: Faction) -> Option<(Rule, &'static str)> {
    if t.dead.contains(Duke) {
        Some((rule, "the Duke is dead"))
    } else if is_captive(t) {
        Some((rule, "the Duke is a captive"))
    } else if let Some(rule) = kept_by(t).filter(|_| t.holder_of(Duke) != Some(faction)) {
        Some((rule, "the Duke cannot be taken from the faction that has him"))
    } else {
        t.forbidder(MAY_GAIN_DUKE.of(faction).under(rule)).map(|rule| (rule, "the Duke serves the occupier of Ecaz"))
    }
}

/// Forgets how his last holder came by him.
fn clear_tenure(e: &mut Engine) {
    e.forget(Rule::HARKONNEN_CAPTURE_KEEP, Harkonnen);
    e.marks.clear_of(Rule::DUKE_ECAZ);
}

/// An ally that takes him by the Ecaz Ambassador's effect is marked, since it keeps him as Ecaz would.
pub(in crate::powers) fn give(e: &mut Engine, faction: Faction, rule: Rule) {
    clear_tenure(e);
    if rule == Rule::DUKE_ECAZ && faction != Ecaz {
        e.note(rule, faction, Span::Game);
    }
    e.move_leader(Duke, LeaderPlace::With(faction), rule);
}

fn summon(e: &mut Engine) {
    let rule = Rule::DUKE_MORITANI;
    let counts = |area: Area| area.territory().is_some_and(Territory::is_stronghold) && !e.occupies(Ecaz, area);
    let battles = choice::contested(&e.table(), Moritani).filter(counts).len();
    if battles < BATTLES_TO_GAIN {
        why_not!(
            e,
            rule,
            "Moritani faces battles without Ecaz in {battles} of the {BATTLES_TO_GAIN} strongholds needed"
        );
    } else if let Some((_, why)) = obstacle(&e.table(), rule, Moritani) {
        why_not!(e, rule, "{why}");
    } else if e.holder_of(Duke) != Some(Moritani) {
        e.attempt(first_step(rule, Moritani));
    }
}

fn release_after_battle(e: &mut Engine) {
    let Some((battle, holder)) = e.battle.as_ref().zip(e.holder_of(Duke)) else { return };
    let led = battle.sides.iter().any(|side| side.fighter == holder && side.plan.leader == Some(Duke));
    // A count of 1 means that this is after his battle, and not the end of the turn.
    let permit = MAY_LOSE_DUKE.of(holder).with(1);
    if led && battle::has_used_its_leader(e.rules, battle, holder) && (is_captive(e) || e.table().permits(permit)) {
        release(e, holder);
    }
}

/// Sets him aside, and leaves a mark to say that he has served this turn.
fn release(e: &mut Engine, holder: Faction) {
    clear_tenure(e);
    e.note(Rule::DUKE_RELEASE, holder, Span::Turn);
    e.move_leader(Duke, LeaderPlace::SetAside, Rule::DUKE_RELEASE);
}

pub(in crate::powers) struct DukeDisc;

impl Component for DukeDisc {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "duke",
            title: "Duke Vidal is with",
            rule: Rule::DUKE_DISC,
            shape: KeyShape::One(KeyNames::Seats),
            help: "The faction that has Duke Vidal.",
            read: |sight| json!(sight.public.holder_of(Duke)),
            summary: SummaryPart::WithLeaders,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        match stage {
            LayoutStage::LivingLeaders => {
                keys.one("duke", |json| {
                    let holder = playing(e, input::named(json)?)?;
                    e.move_leader(in_game(e, Duke)?, LeaderPlace::With(holder), Rule::DUKE_DISC);
                    Ok(())
                });
            }
            // He counts toward the dead leaders that open revival for Ecaz.
            LayoutStage::Supplies => super::ecaz::review_revival(e),
            _ => {}
        }
    }
}
