//! Which stakes win when two plays meet. Few battles have to be played, on three assumptions:
//!
//! - Two pairs of kits that come out alike under some sample leaders do so under any of the same classes. They are
//!   of one *kind*. A skilled leader is in a class of his own.
//! - A side's total does not depend on the other side's stake, and who wins a tie depends on neither.
//! - Two totals that agree at the lowest and the highest stake agree between them. They follow one *curve*.
//!
//! The printed rules keep to all three. A variant that does not is found out where a probe or a forecast disagrees.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::equivalents::{Equivalents, LeadClass};
use super::legal_plans::LegalPlans;
use super::plays::{CardKit, Leadership, StakeSet, UndialedPlan};
use super::runner::{BattleRunner, Party, PartyOutcome, PlanPair};
use super::tree::ChoiceTree;
use super::{NoOdds, OddsResult};
use crate::rules::prelude::*;

/// A side's total at each of its stakes.
type TotalCurve = Vec<Strength>;

/// How two plays come out at all their stakes, once the choices after the reveal are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct StakesOutcome {
    /// Where there are totals, the party that wins a tie. Otherwise the winner, if there is one.
    favoured: Option<Party>,
    /// The index of each side's curve. There are none after a traitor or an explosion.
    curves: Option<[usize; 2]>,
    leaders_killed: [bool; 2],
    extra_losses: u8,
}

fn favoured(outcome: &PartyOutcome) -> Option<Party> {
    if outcome.totals.is_some() { outcome.wins_ties } else { outcome.winner }
}

/// All that is decided when two plays meet: each party's legal stakes, and the outcomes.
type MatchupPattern = ([StakeSet; 2], ChoiceTree<StakesOutcome>);

/// What comes of two plays, at all their stakes.
pub(super) struct Matchup {
    /// For each opposing stake, the own stakes that beat it when both sides choose well.
    pub(super) wins: Vec<StakeSet>,
    /// The same for each way that the late choices can go.
    pub(super) branches: Vec<Vec<StakeSet>>,
    /// For each own stake, the share of the opposing stakes that it beats.
    pub(super) shares: Vec<f64>,
    /// The own stakes that beat them all.
    pub(super) sure: StakeSet,
    /// Whether the opponent's highest stake does as well for it as any.
    pub(super) favours_highest: bool,
    /// Whether the own leader dies, whatever the seat chooses.
    pub(super) dooms_leader: bool,
    /// The most own forces that die before the result.
    pub(super) extra_losses: u8,
    /// Whether each party wins a tie in any of its outcomes.
    pub(super) wins_ties: [bool; 2],
}

/// An own play against one opposing play.
#[derive(Clone)]
pub(super) struct Pairing {
    /// The index of their kits' kind.
    pub(super) kind: usize,
    pub(super) matchup: Rc<Matchup>,
}

/// Plays that act alike have the same key.
pub(super) type PlayKey = (Leadership, CardKit, StakeSet);
/// The same, with only the class of its leader.
type KitKey = (LeadClass, CardKit, StakeSet);

/// What tells one kind from another: the class of each kit's leader, its legal stakes, and the outcomes under each
/// pair of sample leaders.
type SampleOutcomes = ([(LeadClass, StakeSet); 2], Vec<ChoiceTree<PartyOutcome>>);

/// Works out matchups, and remembers each step so that no battle is played twice.
pub(super) struct Matchups<'a> {
    runner: &'a BattleRunner<'a>,
    sides: [&'a LegalPlans; 2],
    equivalents: &'a Equivalents,
    sample_leaders: [BTreeMap<LeadClass, Vec<Leadership>>; 2],
    opposing_keys: Vec<PlayKey>,
    curves: Vec<TotalCurve>,
    curve_by_ends: BTreeMap<(Party, StakeSet, [Strength; 2]), usize>,
    /// The first pair of each kind.
    kinds: Vec<[UndialedPlan; 2]>,
    kind_by_samples: BTreeMap<SampleOutcomes, usize>,
    kind_by_kits: BTreeMap<[KitKey; 2], usize>,
    by_kind_and_leaders: BTreeMap<(usize, [Leadership; 2]), Rc<Matchup>>,
    by_pattern: BTreeMap<MatchupPattern, Rc<Matchup>>,
}

impl<'a> Matchups<'a> {
    pub(super) fn new(runner: &'a BattleRunner, sides: [&'a LegalPlans; 2], equivalents: &'a Equivalents) -> Self {
        Self {
            runner,
            sides,
            equivalents,
            sample_leaders: sides.map(|side| samples_by_class(equivalents, side)),
            opposing_keys: sides[Party::Foe].plays.iter().map(|play| key(equivalents, play)).collect(),
            curves: Vec::new(),
            curve_by_ends: BTreeMap::new(),
            kinds: Vec::new(),
            kind_by_samples: BTreeMap::new(),
            kind_by_kits: BTreeMap::new(),
            by_kind_and_leaders: BTreeMap::new(),
            by_pattern: BTreeMap::new(),
        }
    }

    /// An own play against each of the opponent's. The seat calls a traitor if it can, and the opponent does not.
    pub(super) fn row(&mut self, own: &UndialedPlan) -> OddsResult<Vec<Pairing>> {
        let own_key = key(self.equivalents, own);
        let mut row = Vec::new();
        for (index, foe) in self.sides[Party::Foe].plays.iter().enumerate() {
            let (keys, plays) = ([own_key, self.opposing_keys[index]], [*own, *foe]);
            let kind = self.kind(keys.map(|(lead, kit, stakes)| (self.equivalents.class(lead), kit, stakes)), plays)?;
            row.push(Pairing { kind, matchup: self.matchup(kind, keys.map(|(lead, ..)| lead), plays)? });
        }
        Ok(row)
    }

    fn kind(&mut self, key: [KitKey; 2], plays: [UndialedPlan; 2]) -> OddsResult<usize> {
        if let Some(kind) = self.kind_by_kits.get(&key) {
            return Ok(*kind);
        }
        let mut outcomes = Vec::new();
        let samples = Party::BOTH.map(|party| &self.sample_leaders[party][&key[party].0]);
        for sample in 0..samples.iter().map(|leaders| leaders.len()).fold(2, usize::max) {
            // The weakest leaders fight at the lowest stakes, and the rest at the highest.
            let stakes = plays.map(|play| if sample == 0 { play.stakes.lowest() } else { play.stakes.highest() });
            let plays = Party::BOTH.map(|party| under_sample_leader(plays[party], samples[party], sample));
            outcomes.push(self.fight(plays, stakes, Factions::EMPTY)?);
        }
        let samples = (key.map(|(class, _, stakes)| (class, stakes)), outcomes);
        let kind = *self.kind_by_samples.entry(samples).or_insert(self.kinds.len());
        if kind == self.kinds.len() {
            self.kinds.push(plays);
        }
        self.kind_by_kits.insert(key, kind);
        Ok(kind)
    }

    fn matchup(&mut self, kind: usize, key: [Leadership; 2], plays: [UndialedPlan; 2]) -> OddsResult<Rc<Matchup>> {
        if let Some(matchup) = self.by_kind_and_leaders.get(&(kind, key)) {
            return Ok(Rc::clone(matchup));
        }
        let plays = Party::BOTH.map(|party| UndialedPlan { lead: plays[party].lead, ..self.kinds[kind][party] });
        let pattern = self.pattern(plays)?;
        let sizes = self.sides.map(|side| side.stakes.len());
        let matchup =
            self.by_pattern.entry(pattern).or_insert_with_key(|it| Matchup::new(it, &self.curves, sizes).into());
        self.by_kind_and_leaders.insert((kind, key), Rc::clone(matchup));
        Ok(Rc::clone(matchup))
    }

    fn fight(
        &self,
        plays: [UndialedPlan; 2],
        stakes: [usize; 2],
        callers: Factions,
    ) -> OddsResult<ChoiceTree<PartyOutcome>> {
        let stakes = Party::BOTH.map(|party| self.sides[party].stakes[stakes[party]]);
        self.runner.outcomes(&PlanPair { plays, stakes, callers })
    }

    /// The same, with the seat calling a traitor if it can.
    fn fight_calling(&self, plays: [UndialedPlan; 2], stakes: [usize; 2]) -> OddsResult<ChoiceTree<PartyOutcome>> {
        self.fight(plays, stakes, self.runner.staged.fighters[Party::Own].into())
    }

    /// Fights at the lowest stakes and at the highest, which must differ in nothing but their totals.
    fn pattern(&mut self, plays: [UndialedPlan; 2]) -> OddsResult<MatchupPattern> {
        let stakes = plays.map(|play| play.stakes);
        let lowest = self.fight_calling(plays, stakes.map(StakeSet::lowest))?;
        let highest = self.fight_calling(plays, stakes.map(StakeSet::highest))?;
        let (lows, highs) = (lowest.leaves(), highest.leaves());
        if lows.len() != highs.len() {
            return Err(NoOdds::Entangled);
        }
        let mut outcomes = Vec::new();
        for (branch, (low, high)) in lows.into_iter().zip(highs).enumerate() {
            let curves = match (low.totals, high.totals) {
                _ if favoured(low) != favoured(high) => return Err(NoOdds::Entangled),
                (Some(low), Some(high)) => Some([
                    self.curve(plays, branch, Party::Own, [low[Party::Own], high[Party::Own]])?,
                    self.curve(plays, branch, Party::Foe, [low[Party::Foe], high[Party::Foe]])?,
                ]),
                (None, None) => None,
                _ => return Err(NoOdds::Entangled),
            };
            let PartyOutcome { leaders_killed, extra_losses, .. } = *low;
            outcomes.push(StakesOutcome { favoured: favoured(low), curves, leaders_killed, extra_losses });
        }
        Ok((stakes, lowest.with_leaves(&mut outcomes.into_iter())))
    }

    /// The index of the curve with these ends. A new one is traced by fighting at each of the party's stakes.
    fn curve(
        &mut self,
        plays: [UndialedPlan; 2],
        branch: usize,
        party: Party,
        ends: [Strength; 2],
    ) -> OddsResult<usize> {
        let stakes = plays[party].stakes;
        if let Some(curve) = self.curve_by_ends.get(&(party, stakes, ends)) {
            return Ok(*curve);
        }
        let mut curve = vec![Strength::ZERO; self.sides[party].stakes.len()];
        let mut unmoved = None;
        for stake in stakes.iter() {
            let mut at = plays.map(|play| play.stakes.lowest());
            at[party] = stake;
            let outcome = self.fight_calling(plays, at)?.leaves().get(branch).map(|outcome| **outcome);
            let Some(PartyOutcome { totals: Some(totals), wins_ties, .. }) = outcome else {
                return Err(NoOdds::Entangled);
            };
            let beyond_its_stake = (totals[party.other()], wins_ties);
            if *unmoved.get_or_insert(beyond_its_stake) != beyond_its_stake {
                return Err(NoOdds::Entangled);
            }
            curve[stake] = totals[party];
        }
        if curve[stakes.highest()] != ends[1] {
            return Err(NoOdds::Entangled);
        }
        self.curve_by_ends.insert((party, stakes, ends), self.curves.len());
        self.curves.push(curve);
        Ok(self.curves.len() - 1)
    }
}

fn samples_by_class(equivalents: &Equivalents, side: &LegalPlans) -> BTreeMap<LeadClass, Vec<Leadership>> {
    let mut by_class: BTreeMap<LeadClass, Vec<Leadership>> = BTreeMap::new();
    for play in &side.plays {
        by_class.entry(equivalents.class(play.lead)).or_default().push(play.lead);
    }
    by_class.into_iter().map(|(class, leads)| (class, equivalents.sample_leaders(leads.into_iter()))).collect()
}

fn under_sample_leader(play: UndialedPlan, leaders: &[Leadership], sample: usize) -> UndialedPlan {
    if play.lead.leader.is_some() { UndialedPlan { lead: leaders[sample % leaders.len()], ..play } } else { play }
}

pub(super) fn key(equivalents: &Equivalents, play: &UndialedPlan) -> PlayKey {
    (equivalents.lead(play.lead), equivalents.kit(play.kit), play.stakes)
}

impl StakesOutcome {
    /// Those of the own stakes that beat one opposing stake.
    fn beating(&self, foe: usize, own_stakes: StakeSet, curves: &[TotalCurve]) -> StakeSet {
        let is_favoured = self.favoured == Some(Party::Own);
        let Some([ours, theirs]) = self.curves else {
            return if is_favoured { own_stakes } else { StakeSet::default() };
        };
        let to_beat = curves[theirs][foe];
        let wins = |total: Strength| total > to_beat || (total == to_beat && is_favoured);
        own_stakes.iter().filter(|own| wins(curves[ours][*own])).collect()
    }
}

impl Matchup {
    fn new((stakes, tree): &MatchupPattern, curves: &[TotalCurve], sizes: [usize; 2]) -> Self {
        let [own_stakes, foe_stakes] = *stakes;
        // The seat needs one answer that wins, and has to beat all the opponent's.
        let either = |party, one: StakeSet, other: StakeSet| match party {
            Party::Own => StakeSet(one.0 | other.0),
            Party::Foe => StakeSet(one.0 & other.0),
        };
        let leaves = tree.leaves();
        let (mut wins, mut branches) = (Vec::new(), vec![Vec::new(); leaves.len()]);
        for foe in 0..sizes[Party::Foe] {
            wins.push(tree.solve(&|outcome| outcome.beating(foe, own_stakes, curves), &either));
            for (branch, outcome) in branches.iter_mut().zip(&leaves) {
                branch.push(outcome.beating(foe, own_stakes, curves));
            }
        }
        let beaten = |own| foe_stakes.iter().filter(|foe| wins[*foe].contains(own)).count();
        let dooms = |party, one, other| if party == Party::Own { one && other } else { one || other };
        Self {
            branches,
            shares: (0..sizes[Party::Own]).map(|own| beaten(own) as f64 / foe_stakes.len() as f64).collect(),
            sure: own_stakes.iter().filter(|own| beaten(*own) == foe_stakes.len()).collect(),
            favours_highest: foe_stakes.iter().all(|foe| wins[foe].includes(wins[foe_stakes.highest()])),
            dooms_leader: tree.solve(&|outcome| outcome.leaders_killed[Party::Own], &dooms),
            extra_losses: leaves.iter().map(|outcome| outcome.extra_losses).max().unwrap_or(0),
            wins_ties: Party::BOTH
                .map(|party| leaves.iter().any(|it| it.curves.is_some() && it.favoured == Some(party))),
            wins,
        }
    }
}
