//! When an effect has to wait, because something under way rests on what it would change.

use crate::rules::prelude::*;

/// How much of the game an alteration can upset.
#[derive(Clone, Copy, PartialEq)]
enum Upset {
    Forces,
    /// Forces, in a way to which powers react with prompts and losses of their own.
    Ground,
    CardsOrLeaders,
    Alliances,
}

fn upset_by(alteration: Alteration) -> Option<Upset> {
    use Alteration::*;
    match alteration {
        Transfer(ForceTransfer { travel: None, .. }) | Remove { .. } | Lose { .. } => Some(Upset::Forces),
        Transfer(_) | CallWorm(_) | SendWorm { .. } => Some(Upset::Ground),
        Draw { .. } | Discard { .. } | DiscardAtRandom { .. } | GiveCard { .. } | KillLeader(_) | ReviveLeader(_) => {
            Some(Upset::CardsOrLeaders)
        }
        Ally(..) | BreakAlliance(_) | Nexus(_) => Some(Upset::Alliances),
        Pay { .. }
        | ShowHand { .. }
        | SetSlot { .. }
        | Offer { .. }
        | Arrive { .. }
        | Look { .. }
        | AskPlan { .. }
        | SeePlan { .. }
        | Wake(_)
        | SetWinners(_) => None,
    }
}

/// Whether an added faction is placing its own starting forces, which no printed rule counts on.
fn is_deployment(t: &Table, alteration: Alteration) -> bool {
    let Alteration::Transfer(ForceTransfer { faction, travel: None, .. }) = alteration else { return false };
    !Faction::ALL.contains(&faction) && !t.agenda.contains(&Task::Deploy.into())
}

/// The index of the lowest step of the agenda that counts on something that this alteration could change. The
/// alteration has to wait until that step is done.
pub(super) fn blocker(t: &Table, alteration: Alteration) -> Option<usize> {
    let upset = upset_by(alteration)?;
    let waits_out_a_battle = matches!(upset, Upset::Ground | Upset::Alliances);
    t.agenda.iter().position(|step| match *step {
        Step::Do(Task::DealCards) => !is_deployment(t, alteration),
        Step::Do(Task::Battle) => {
            waits_out_a_battle || t.battle.is_some_and(|it| it.is_revealed() && it.stage != BattleStage::Close)
        }
        // An ally's spice may stand behind a bid.
        Step::Do(Task::CloseAuction | Task::NextLot) => upset == Upset::Alliances && t.auction.is_some(),
        Step::Ask { question: Question::Casualties { .. } | Question::Return | Question::HandLimit(_), .. } => true,
        Step::Do(Task::Power(step)) | Step::Ask { question: Question::Power(step), .. } => {
            let between_actions = t.rules.prompt(step).is_some_and(|prompt| prompt.between_actions);
            let moves_forces = matches!(upset, Upset::Forces | Upset::Ground);
            !moves_forces && !between_actions && t.rules.homebrew_of(step.rule).is_none()
        }
        _ => false,
    })
}

/// Puts a step back beneath its [`blocker`], if it has one, after any that wait there already.
pub(in crate::game) fn postpone(e: &mut Engine, rule: Rule, work: Work) -> bool {
    let Work::Make(alteration) = work else { return false };
    let Some(blocker) = blocker(&e.table(), alteration) else { return false };
    let waits = |step: &&Step| matches!(step, Step::Do(Task::Homebrew { work: Work::Make(_), .. }));
    let index = blocker - e.agenda[..blocker].iter().rev().take_while(waits).count();
    e.insert_step(index, Task::Homebrew { rule, work }.into());
    true
}
