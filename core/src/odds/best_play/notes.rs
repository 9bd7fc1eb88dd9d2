//! Says in words what best play counts, what it leaves out, and what it rests on.

use super::holdings::{OpposingHand, after_sapho, stoppable};
use super::opening::counted_voice;
use super::{BattleGivens, PlayCase, is_a_plan_given};
use crate::odds::extras::{CardSupposal, QuestionSupposal};
use crate::odds::runner::Party;
use crate::odds::shields::OpenShield;
use crate::odds::staging::{COPY, power_name};
use crate::odds::{OddsResult, Percent, tidy};
use crate::rules::prelude::*;

#[derive(Default)]
pub(super) struct BestPlayNotes {
    pub(super) counted: Vec<String>,
    pub(super) uncounted: Vec<String>,
    pub(super) advice: Vec<String>,
    pub(super) assumptions: Vec<String>,
}

pub(super) fn of(facts: &BattleGivens, cases: &[PlayCase]) -> OddsResult<BestPlayNotes> {
    let mut notes = BestPlayNotes::default();
    notes.add_general(facts);
    notes.add_powers(facts);
    notes.add_shields(facts, cases);
    notes.add_answering(facts.staged.fighters[Party::Own], cases);
    for party in Party::BOTH {
        notes.add_karama(facts, party);
        notes.add_sapho(facts, party)?;
        notes.add_other_cards(facts, party);
    }
    if facts.holdings.karamas != [None; 2] {
        let [seat, foe] = facts.staged.fighters;
        notes.assumptions.push(format!(
            "A fighter plays at most one Karama, after any Voice and before any Prescience. {seat} decides before {foe}."
        ));
    }
    if is_a_plan_given(facts.query, &facts.unknowns) {
        notes.assumptions.push("Since a plan is given, no Voice, Prescience or Karama is still to come.".into());
    }
    notes.assumptions.push(
        "Nobody uses Truthtrance, Residual Poison, a special Karama power or any other card outside its plan. Nobody \
         but the two fighters plays a card."
            .into(),
    );
    Ok(notes)
}

impl BestPlayNotes {
    fn add_general(&mut self, facts: &BattleGivens) {
        let [seat, foe] = facts.staged.fighters;
        self.assumptions.push(format!(
            "In best play {foe} knows the hand, traitors, spice and forces of {seat}, and how often it makes each \
             plan, but not which plan it has made. An opponent who knows less can do no better."
        ));
        self.assumptions.push(format!(
            "In best play {seat} wants only to win, and {foe} only to stop it, if need be by an explosion. Forces, \
             spice and cards have no price. An opposing card stands for all that act like it."
        ));
        if facts.unknowns.leader_chances.values().any(|chance| *chance < 1.0) {
            self.assumptions.push(format!("In best play {foe} has every leader that it may have."));
        }
    }

    fn add_powers(&mut self, facts: &BattleGivens) {
        let question = facts.staged.question.as_ref();
        let is_asked = facts.extras.prescience != QuestionSupposal::Never;
        for &(owner, rule) in &facts.staged.declined {
            let is_counted = rule == COPY
                || counted_voice(facts) == Some((owner, rule))
                || (is_asked && question.is_some_and(|it| (it.asker, it.rule) == (Some(owner), rule)));
            self.list(is_counted).push(power_name(owner, rule));
        }
        let Some(question) = question else { return };
        if question.asker.is_none() {
            self.list(is_asked).push(format!("the answer that {} has yet to give", question.answerer));
        }
    }

    fn add_shields(&mut self, facts: &BattleGivens, cases: &[PlayCase]) {
        let [own, foe] = facts.staged.shields;
        for OpenShield { fighter, leader, .. } in [own, foe].into_iter().flatten().filter(|shield| shield.is_shown) {
            self.assumptions.push(format!(
                "In best play {fighter} chooses in the open whether {leader} goes behind the shield, and may then play \
                 another leader."
            ));
        }
        if let Some(OpenShield { fighter, leader, is_shown: false, .. }) = foe {
            self.assumptions.push(format!("In best play the place of {leader} tells nothing of the {fighter} plan."));
        }
        if let Some(OpenShield { fighter, leader, is_shown: false, is_behind: false }) = own
            && cases.iter().flat_map(|case| &case.plans).any(|part| part.plan.leader == Some(leader))
        {
            self.advice.push(format!("{fighter} takes {leader} behind its shield, whichever leader it then plays."));
        }
    }

    /// A Karama may stop the question, in every case that comes about or only in some.
    fn add_answering(&mut self, seat: Faction, cases: &[PlayCase]) {
        let likely = || cases.iter().filter(|case| case.chance > 0.0);
        if likely().any(|case| case.is_seat_asked) {
            let condition = if likely().all(|case| case.is_seat_asked) { "" } else { "If it has to answer, " };
            self.advice.push(format!("{condition}{seat} picks its plan first, and answers from that."));
        }
    }

    fn list(&mut self, is_counted: bool) -> &mut Vec<String> {
        if is_counted { &mut self.counted } else { &mut self.uncounted }
    }

    fn add_karama(&mut self, facts: &BattleGivens, party: Party) {
        let (fighter, supposal) = (facts.staged.fighters[party], facts.query.extras.karama);
        let is_supposed = supposal.holders().contains(fighter);
        if facts.holdings.karamas[party].is_some() {
            self.counted.push(holding(facts, party, "a Karama", supposal, |hand| hand.has_karama));
        } else if stoppable(&facts.staged, party, Card::Karama).is_empty() {
            if is_supposed {
                self.assumptions.push(format!("{fighter} has nothing to stop with a Karama in this battle."));
            }
        } else if is_supposed || may_hold(facts, party, |v, card| v.card_use(card).as_karama) {
            self.uncounted.push(format!("any Karama that {fighter} holds"));
        }
    }

    fn add_sapho(&mut self, facts: &BattleGivens, party: Party) -> OddsResult<()> {
        let (fighter, supposal, card) = (facts.staged.fighters[party], facts.query.extras.sapho, Card::JuiceOfSapho);
        let is_supposed = supposal.holders().contains(fighter);
        if facts.holdings.sapho.is_some_and(|(holder, _)| holder == party) {
            self.counted.push(holding(facts, party, &card.to_string(), supposal, |hand| hand.has_sapho));
            if party == Party::Own {
                self.advice.push(format!("{fighter} plays {card} after the reveal, if that wins it the battle."));
            }
        } else if after_sapho(&facts.staged, party, card)?.is_none() {
            if is_supposed {
                self.assumptions.push(format!("{fighter} has no use for {card} in this battle."));
            }
        } else if may_hold(facts, party, |_, held| held.works_as() == card) {
            self.uncounted.push(format!("any {card} that {fighter} holds"));
        }
        Ok(())
    }

    /// Whatever else the engine would let a fighter do now with a card that it is known to hold.
    fn add_other_cards(&mut self, facts: &BattleGivens, party: Party) {
        let (staged, fighter) = (&facts.staged, facts.staged.fighters[party]);
        let held = if party == Party::Own { staged.game.state.secrets[fighter].hand } else { facts.unknowns.deal.held };
        for card in held {
            let game = staged.dealing(party, card);
            let view = game.view(fighter);
            let is_weighed = card.works_as() == Card::JuiceOfSapho || view.quietly(|v| v.card_use(card).as_karama);
            for verb in view.verbs() {
                let words = match verb {
                    Verb::Play(played) if played == card && !is_weighed => format!("the {fighter} {card}"),
                    Verb::Power(rule) if game.rules.power(rule).is_some_and(|power| power.is_special_karama) => {
                        format!("the {fighter} special Karama power")
                    }
                    _ => continue,
                };
                if !self.uncounted.contains(&words) {
                    self.uncounted.push(words);
                }
            }
        }
    }
}

fn may_hold(facts: &BattleGivens, party: Party, test: impl Fn(&SeatView, Card) -> bool) -> bool {
    facts.staged.game.view(facts.staged.fighters[party]).quietly(|v| {
        let cards = if party == Party::Own { v.hand() } else { facts.unknowns.deal.cards() };
        cards.iter().any(|card| test(v, card))
    })
}

/// A card with how sure it is that a party has it.
fn holding(
    facts: &BattleGivens,
    party: Party,
    card: &str,
    supposal: CardSupposal,
    has: fn(&OpposingHand) -> bool,
) -> String {
    let fighter = facts.staged.fighters[party];
    let chance = if party == Party::Own { 1.0 } else { tidy(facts.holdings.chance_of(has)) };
    if supposal.holders().contains(fighter) {
        format!("{card} that {fighter} is supposed to hold")
    } else if chance < 1.0 {
        format!("the {} chance that {fighter} holds {card}", Percent(chance))
    } else {
        format!("{card} that {fighter} holds")
    }
}
