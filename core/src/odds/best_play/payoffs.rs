//! Who wins when any two plans meet, whatever binds their cards. It is worked out once for all the openings that
//! differ only in that.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::BattleGivens;
use super::betrayals::TraitorRisks;
use super::holdings::after_sapho;
use crate::odds::hands::fits_a_plan;
use crate::odds::legal_plans::LegalPlans;
use crate::odds::matchups::{Matchups, Pairing, key};
use crate::odds::opponent::{OpposingCandidates, SPARE};
use crate::odds::plays::{Leadership, StakeSet, UndialedPlan};
use crate::odds::ranking::callers;
use crate::odds::runner::Party;
use crate::odds::staging::{COPY, StagedBattle, binding_power};
use crate::odds::{OddsResult, because};
use crate::phases::battle::commitments::{PlanPart, is_kept};
use crate::rules::prelude::*;

#[derive(Default)]
pub(super) struct PayoffStore {
    known: Vec<(PayoffKey, Rc<Payoffs>)>,
    pub(super) risks: TraitorRisks,
}

/// All that an opening can change about the result of two plans, or about the dials.
#[derive(PartialEq)]
struct PayoffKey {
    stopped: Vec<Rule>,
    /// The commitments about a dial, or about a card that may be added after the reveal.
    commitments: Vec<Commitment>,
    own_cards: Set<Card>,
    /// The Stronghold Card that has been copied.
    copy: Option<Memo>,
    /// A homebrew rule may read anything on the table.
    table: Option<Public>,
}

pub(super) struct Payoffs {
    pub(super) own: LegalPlans,
    /// For each own play, the index of those that act like it.
    pub(super) alike: Vec<usize>,
    /// For each own play, the bit of its leader's risk. There is none if the leader is sure to be a traitor.
    pub(super) risks: Vec<Option<u64>>,
    pub(super) boards: Vec<BoardPayoffs>,
    /// A leader that does as well as any with the same cards, and is no likelier to be a traitor, with its risk.
    pub(super) best_lead: Option<(Leadership, u64)>,
}

/// The results under one guess at the board, for each set of own plays that act alike and each opposing play.
pub(super) struct BoardPayoffs {
    pub(super) foe: OpposingCandidates,
    results: Vec<Vec<Pairing>>,
    /// The same after Juice of Sapho. It is empty if nobody can play that.
    after_sapho: Vec<Vec<Pairing>>,
}

impl PayoffStore {
    pub(super) fn of(&mut self, facts: &BattleGivens, staged: &StagedBattle) -> OddsResult<Rc<Payoffs>> {
        let key = PayoffKey::new(facts, staged);
        if let Some((_, payoffs)) = self.known.iter().find(|(known, _)| *known == key) {
            return Ok(Rc::clone(payoffs));
        }
        let payoffs = Rc::new(Payoffs::new(facts, staged, &mut self.risks)?);
        self.known.push((key, Rc::clone(&payoffs)));
        Ok(payoffs)
    }
}

impl PayoffKey {
    fn new(facts: &BattleGivens, staged: &StagedBattle) -> Self {
        let (State { public, secrets, .. }, seat) = (&staged.game.state, staged.fighters[Party::Own]);
        let plays_specials = !facts.unknowns.equivalents.fillers.is_empty();
        let own_cards: Set<Card> =
            secrets[seat].hand.into_iter().filter(|card| plays_specials || fits_a_plan(*card)).collect();
        let with_spare = Plan { defense: Some(SPARE), ..Plan::default() };
        let changes_results = |it: &&Commitment| {
            let cards = if it.faction == seat { own_cards } else { facts.unknowns.deal.cards() };
            let has_spare = cards.iter().any(|card| card.works_as() == SPARE);
            let bars_spare = has_spare && is_kept(it, &Plan::default()) && !is_kept(it, &with_spare);
            bars_spare || PlanPart::of(it) == PlanPart::Dial
        };
        Self {
            stopped: public.stops.iter().map(|stop| stop.rule).filter(|rule| binding_power(*rule).is_none()).collect(),
            commitments: staged.commitments.iter().filter(changes_results).copied().collect(),
            own_cards,
            copy: public.mark(COPY).map(|mark| mark.memo),
            table: staged.game.variant.as_ref().map(|_| public.clone()),
        }
    }
}

impl Payoffs {
    fn new(facts: &BattleGivens, staged: &StagedBattle, known_risks: &mut TraitorRisks) -> OddsResult<Self> {
        let BattleGivens { unknowns, holdings, .. } = facts;
        let runners = unknowns.runners(staged);
        let own = LegalPlans::own_with_any_cards(&runners[0], facts.query)?;
        // A card that fills a slot of the plan cannot be played after the reveal too.
        let own_sapho = holdings.sapho.filter(|(party, _)| *party == Party::Own).map(|(_, card)| card);
        let spends_sapho = |play: &UndialedPlan| own_sapho.is_some() && play.kit.weapon == own_sapho;
        let (mut by_key, mut examples, mut alike) = (BTreeMap::new(), Vec::new(), Vec::new());
        for play in &own.plays {
            let index = *by_key.entry((key(&unknowns.equivalents, play), spends_sapho(play))).or_insert(examples.len());
            if index == examples.len() {
                examples.push(*play);
            }
            alike.push(index);
        }

        let with_sapho = holdings.sapho.map(|(party, card)| after_sapho(staged, party, card)).transpose()?.flatten();
        let sapho_runners = with_sapho.as_ref().map(|staged| unknowns.runners(staged)).unwrap_or_default();
        let mut boards = Vec::new();
        for &guess in &holdings.boards {
            let foe = OpposingCandidates::new(&runners[guess], unknowns)?;
            if foe.legal_plans.plays.is_empty() {
                return because!("{} can be left with no plan to make", staged.fighters[Party::Foe]);
            }
            let sides = [&own, &foe.legal_plans];
            let mut matchups = Matchups::new(&runners[guess], sides, &unknowns.equivalents);
            let results = examples.iter().map(|play| matchups.row(play)).collect::<OddsResult<Vec<_>>>()?;
            let mut after_sapho = Vec::new();
            if let Some(runner) = sapho_runners.get(guess) {
                let mut matchups = Matchups::new(runner, sides, &unknowns.equivalents);
                for (play, before) in examples.iter().zip(&results) {
                    after_sapho.push(if spends_sapho(play) { before.clone() } else { matchups.row(play)? });
                }
            }
            boards.push(BoardPayoffs { foe, results, after_sapho });
        }

        let (mut risks, mut chances) = (Vec::new(), Vec::new());
        for play in &own.plays {
            let callers = callers(&runners[holdings.boards[0]], [&own, &boards[0].foe.legal_plans], play)?;
            let chance = play.lead.leader.map_or(0.0, |leader| unknowns.betrayal(&facts.staged, callers, leader));
            chances.push(chance);
            risks.push(match play.lead.leader {
                _ if chance >= 1.0 => None,
                Some(leader) if chance > 0.0 => Some(known_risks.bit(leader, callers)?),
                _ => Some(0),
            });
        }
        let mut payoffs = Self { own, alike, risks, boards, best_lead: None };
        let least = chances.iter().copied().fold(1.0, f64::min);
        let safest = (0..chances.len()).rev().filter(|play| chances[*play] == least);
        let strongest = safest.max_by_key(|play| unknowns.equivalents.strength(payoffs.own.plays[*play].lead));
        let candidate = strongest.and_then(|play| Some((payoffs.own.plays[play].lead, payoffs.risks[play]?)));
        let shows_shield = staged.shields[Party::Own].is_some_and(|shield| shield.is_shown);
        payoffs.best_lead =
            candidate.filter(|(lead, risk)| *risk != 0 && !shows_shield && payoffs.is_best(*lead, *risk));
        Ok(payoffs)
    }

    /// The index of the play that has the cards of another under some leader.
    pub(super) fn led_by(&self, lead: Leadership, play: &UndialedPlan) -> Option<usize> {
        self.own.plays.iter().position(|other| *other == UndialedPlan { lead, ..*play })
    }

    fn is_best(&self, lead: Leadership, risk: u64) -> bool {
        let is_as_good = |best: &Vec<Pairing>, other: &Vec<Pairing>| {
            let mut matchups = best.iter().zip(other).map(|(best, other)| (&best.matchup, &other.matchup));
            matchups.all(|(best, other)| best.wins.iter().zip(&other.wins).all(|(best, other)| best.includes(*other)))
        };
        self.own.plays.iter().zip(&self.alike).all(|(play, other)| {
            let Some(best) = self.led_by(lead, play).filter(|best| self.risks[*best] == Some(risk)) else {
                return false;
            };
            let mut tables = self.boards.iter().flat_map(|board| [&board.results, &board.after_sapho]);
            tables.all(|table| table.is_empty() || is_as_good(&table[self.alike[best]], &table[*other]))
        })
    }
}

impl BoardPayoffs {
    pub(super) fn plays(&self) -> &[UndialedPlan] {
        &self.foe.legal_plans.plays
    }

    /// Whether an opposing play does as well at its highest stake as at any.
    pub(super) fn favours_highest(&self, play: usize) -> bool {
        self.results.iter().chain(&self.after_sapho).all(|row| row[play].matchup.favours_highest)
    }

    /// The own stakes that beat an opposing plan, for each set of own plays. Juice of Sapho can wait for the reveal,
    /// so the party that has it takes the better of two results.
    pub(super) fn beating(&self, play: usize, stake: usize, sapho: Option<Party>) -> Vec<StakeSet> {
        let mut wins: Vec<StakeSet> = self.results.iter().map(|row| row[play].matchup.wins[stake]).collect();
        for (wins, row) in wins.iter_mut().zip(&self.after_sapho) {
            match sapho {
                Some(Party::Own) => wins.0 |= row[play].matchup.wins[stake].0,
                Some(Party::Foe) => wins.0 &= row[play].matchup.wins[stake].0,
                None => {}
            }
        }
        wins
    }
}
