//! How likely each of the opponent's plays is: over the hands that it may hold, the plays that each allows.

use std::collections::BTreeMap;

use super::OddsResult;
use super::equivalents::{Equivalents, printed_like};
use super::hands::fits_a_plan;
use super::legal_plans::{LegalPlans, Obligations, kits};
use super::plays::{CardKit, DialStake, Leadership, SideStakes, UndialedPlan};
use super::runner::{BattleRunner, Party};
use super::unknowns::Unknowns;
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::commitments::PlanPart;
use crate::rules::prelude::*;

/// The one card that can join a plan after the reveal.
pub(super) const SPARE: Card = Card::PortableSnooper;

/// Every play that some hand of the opponent's allows, whatever it has been told or has said of its cards.
pub(super) struct OpposingCandidates {
    pub(super) legal_plans: LegalPlans,
    arsenal: Arsenal,
    on_dial: Obligations,
}

pub(super) struct OpposingPlays {
    /// Only what it has some chance of playing.
    pub(super) legal_plans: LegalPlans,
    /// The chance of each play.
    pub(super) chances: Vec<f64>,
    /// The answers that it has given and, as things are assumed, cannot keep.
    pub(super) lapsed: Vec<Commitment>,
    groups: Vec<HandGroup>,
}

/// Hands that leave the opponent with the same obligations, and the plays that those allow.
struct HandGroup {
    obligations: Obligations,
    plays: Vec<PlayNeeds>,
    hands: Vec<(Set<Card>, f64)>,
}

/// What it takes to make one play.
#[derive(Clone, Copy)]
struct PlayNeeds {
    /// Its index among the plays.
    play: usize,
    held: Set<Card>,
    /// With one of these in hand, the same plan counts as another play.
    not_held: Set<Card>,
    /// Plays that are printed alike share one number, and count as one choice.
    choice: usize,
    /// The chance that the opponent has its leader.
    leader_chance: f64,
}

impl PlayNeeds {
    fn fits(&self, hand: Set<Card>) -> bool {
        hand & (self.held | self.not_held) == self.held
    }
}

impl OpposingCandidates {
    pub(super) fn new(runner: &BattleRunner, unknowns: &Unknowns) -> OddsResult<Self> {
        let (foe, battle) = (runner.staged.fighters[Party::Foe], &runner.staged.battle);
        let game = runner.bound(|commitment| PlanPart::of(commitment) == PlanPart::Dial);
        let arsenal = game.view(foe).quietly(|v| Arsenal::of(v, battle));
        let on_dial = game.view(foe).quietly(|v| Obligations::of(v, &arsenal));
        let allows = |stake: &DialStake, _| on_dial.allows_dial(stake.dial) && unknowns.known_plan.allows_stake(stake);
        let stakes = game.view(foe).quietly(|v| SideStakes::new(v, &arsenal, allows))?;

        let cards: Set<Card> = unknowns.hands.iter().map(|(hand, _)| *hand).collect();
        let leaders = unknowns.leaders() | Leader::CheapHero;
        let kits = example_kits(cards - Card::CheapHero, &unknowns.equivalents);
        let legal_plans = LegalPlans::legal(runner, Party::Foe, leaders, &kits, stakes)?;
        Ok(Self { legal_plans, arsenal, on_dial })
    }

    /// The different obligations that its hand can leave it with, and the index of each hand's.
    pub(super) fn obligations(&self, runner: &BattleRunner, unknowns: &Unknowns) -> (Vec<Obligations>, Vec<usize>) {
        let weapons: Set<Card> = self.legal_plans.plays.iter().map(|play| play.kit.weapon).collect();
        let defenses: Set<Card> = self.legal_plans.plays.iter().map(|play| play.kit.defense).collect();
        let game = runner.bound(|commitment| PlanPart::of(commitment) == PlanPart::Cards);
        let view = game.view(runner.staged.fighters[Party::Foe]);
        let discs = unknowns.leaders() - unknowns.kept_in_front;
        let specials = if self.arsenal.leaders_with_specials.is_empty() { Set::EMPTY } else { weapons };
        let (mut different, mut of_hand) = (Vec::new(), Vec::new());
        for &(hand, _) in &unknowns.hands {
            let leaders = discs | hand.contains(Card::CheapHero).then_some(Leader::CheapHero);
            let specials = (specials & hand).filter(|card| card.class() == Class::Special);
            let (weapons, defenses) = ((weapons & hand).filter(fits_a_plan), defenses & hand);
            let arsenal = Arsenal { leaders, weapons, defenses, specials, ..self.arsenal };
            let obligations = view.quietly(|v| Obligations::of(v, &arsenal));
            let index = different.iter().position(|it| *it == obligations).unwrap_or(different.len());
            if index == different.len() {
                different.push(obligations);
            }
            of_hand.push(index);
        }
        (different, of_hand)
    }

    /// Sorts the hands by what the engine holds the opponent to when it has them.
    fn group_hands(&self, runner: &BattleRunner, unknowns: &Unknowns) -> Vec<HandGroup> {
        let (different, of_hand) = self.obligations(runner, unknowns);
        let group = |obligations| HandGroup { obligations, plays: Vec::new(), hands: Vec::new() };
        let mut groups: Vec<HandGroup> = different.into_iter().map(group).collect();
        for (hand, index) in unknowns.hands.iter().zip(of_hand) {
            groups[index].hands.push(*hand);
        }
        groups
    }
}

impl OpposingPlays {
    /// There are none if nothing that it can play fits what is stated.
    pub(super) fn new(runner: &BattleRunner, unknowns: &Unknowns) -> OddsResult<Option<Self>> {
        let foe = runner.staged.fighters[Party::Foe];
        let candidates = OpposingCandidates::new(runner, unknowns)?;
        let groups = candidates.group_hands(runner, unknowns);
        let OpposingCandidates { legal_plans, on_dial, .. } = candidates;

        let mut opposing = Self { legal_plans, chances: Vec::new(), lapsed: Vec::new(), groups };
        for answer in &runner.staged.commitments {
            if answer.faction == foe && answer.rule != Rule::VOICE_OBEY && !on_dial.binding.contains(answer) {
                opposing.believe(answer);
            }
        }
        if opposing.groups.is_empty() {
            return Ok(None);
        }
        opposing.find_allowed_plays(unknowns);
        opposing.find_chances();
        opposing.drop_impossible_plays();
        Ok((!opposing.chances.is_empty()).then_some(opposing))
    }

    /// An answer was true when it was given, so it rules out the hands that could not keep it.
    fn believe(&mut self, answer: &Commitment) {
        let keeps = |group: &HandGroup| group.obligations.binding.contains(answer);
        if self.groups.iter().any(keeps) { self.groups.retain(keeps) } else { self.lapsed.push(*answer) }
    }

    /// Gives each group its plays, and drops the hands that have none.
    fn find_allowed_plays(&mut self, unknowns: &Unknowns) {
        let plays = &self.legal_plans.plays;
        let needs = needs_of(plays, unknowns);
        for group in &mut self.groups {
            for (play, needs) in plays.iter().zip(&needs) {
                if group.obligations.allows_play(play) && unknowns.known_plan.allows_play(&play.undialed()) {
                    group.plays.push(*needs);
                }
            }
            group.hands.retain(|(hand, _)| group.plays.iter().any(|needs| needs.fits(*hand)));
        }
    }

    fn find_chances(&mut self) {
        let whole: f64 = self.groups.iter().flat_map(|group| &group.hands).map(|(_, chance)| chance).sum();
        self.chances = vec![0.0; self.legal_plans.plays.len()];
        for group in &mut self.groups {
            for (_, chance) in &mut group.hands {
                *chance /= whole;
            }
            group.share_out(&mut self.chances);
        }
    }

    fn drop_impossible_plays(&mut self) {
        let possible: Vec<usize> = (0..self.chances.len()).filter(|index| self.chances[*index] > 0.0).collect();
        for group in &mut self.groups {
            for needs in std::mem::take(&mut group.plays) {
                if let Ok(play) = possible.binary_search(&needs.play) {
                    group.plays.push(PlayNeeds { play, ..needs });
                }
            }
        }
        self.legal_plans.plays = possible.iter().map(|index| self.legal_plans.plays[*index]).collect();
        self.chances = possible.iter().map(|index| self.chances[*index]).collect();
    }

    /// The hands that fit all that it has said, and all that is stated.
    pub(super) fn hands(&self) -> impl Iterator<Item = Set<Card>> {
        self.groups.iter().flat_map(|group| &group.hands).map(|(hand, _)| *hand)
    }

    /// The chance that its hand allows none of the plays that are `feared`, by their index.
    pub(super) fn chance_of_none(&self, feared: impl Fn(usize) -> bool) -> f64 {
        let mut harmless = 0.0;
        for group in &self.groups {
            // Those that need the fewest cards come first, since a hand most often fits them.
            let mut threats: Vec<&PlayNeeds> = group.plays.iter().filter(|needs| feared(needs.play)).collect();
            threats.sort_by_key(|needs| (needs.held.len(), needs.held.bits(), needs.not_held.bits()));
            threats.dedup_by_key(|needs| (needs.held, needs.not_held));
            for &(hand, chance) in &group.hands {
                if !threats.iter().any(|needs| needs.fits(hand)) {
                    harmless += chance;
                }
            }
        }
        harmless
    }
}

impl HandGroup {
    /// Shares out each hand's chance evenly among the choices that it allows.
    fn share_out(&self, chances: &mut [f64]) {
        let mut fitting: Vec<&PlayNeeds> = Vec::new();
        let mut plays_per_choice = vec![0.0; chances.len()];
        for &(hand, chance) in &self.hands {
            fitting.clear();
            fitting.extend(self.plays.iter().filter(|needs| needs.fits(hand)));
            for needs in &fitting {
                plays_per_choice[needs.choice] += 1.0;
            }
            let share = |needs: &PlayNeeds| needs.leader_chance / plays_per_choice[needs.choice];
            let whole: f64 = fitting.iter().map(|needs| share(needs)).sum();
            for needs in &fitting {
                chances[needs.play] += chance * share(needs) / whole;
            }
            for needs in &fitting {
                plays_per_choice[needs.choice] = 0.0;
            }
        }
    }
}

/// The kits that example cards make. Of two examples that act alike, the second is only played beside the first.
fn example_kits(cards: Set<Card>, equivalents: &Equivalents) -> Vec<CardKit> {
    let first_like = |card: Card| cards.iter().find(|other| equivalents.card(*other) == equivalents.card(card));
    let firsts = cards.filter(|card| first_like(card) == Some(card));
    let is_needed = |kit: &CardKit| kit.defense.is_none_or(|it| firsts.contains(it) || first_like(it) == kit.weapon);
    let mut kits: Vec<CardKit> = kits(firsts, cards).filter(is_needed).collect();
    if cards.contains(SPARE) {
        for kit in kits.clone().into_iter().filter(has_room_for_spare) {
            kits.push(CardKit { spare: Some(SPARE), ..kit });
        }
    }
    kits
}

fn has_room_for_spare(kit: &CardKit) -> bool {
    kit.weapon != Some(SPARE) && kit.defense.and_then(Card::defense).is_none()
}

fn needs_of(plays: &[UndialedPlan], unknowns: &Unknowns) -> Vec<PlayNeeds> {
    let (mut choices, mut needs) = (BTreeMap::new(), Vec::new());
    for (index, play) in plays.iter().enumerate() {
        let (CardKit { weapon, defense, spare }, leader) = (play.kit, play.lead.leader);
        let as_printed = (Leadership { backing: 0, ..play.lead }, weapon.map(printed_like), defense.map(printed_like));
        let could_add_spare = spare.is_none() && leader.is_some() && has_room_for_spare(&play.kit);
        needs.push(PlayNeeds {
            play: index,
            held: play.cards().into_iter().collect(),
            not_held: could_add_spare.then_some(SPARE).into(),
            choice: *choices.entry(as_printed).or_insert(index),
            leader_chance: leader.and_then(|leader| unknowns.leader_chances.get(&leader)).copied().unwrap_or(1.0),
        });
    }
    needs
}
