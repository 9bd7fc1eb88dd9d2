//! Which stakes win when two plays meet. The engine fights few bouts, since three things factor:
//!
//! - Two pairs of kits that come out alike under the witness leaders do so under any. They are of one *kind*.
//! - A side's total does not depend on the other side's stake.
//! - Two totals that agree at the lowest and the highest stake agree between them. They follow one *curve*.
//!
//! The printed rules keep to all three. A variant that does not is found out where a probe or a forecast disagrees.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::bench::{Bench, Bout, Party, Until};
use super::likeness::Likeness;
use super::plays::{Kit, Lead, Play, Stake, Stakes};
use super::repertoire::Repertoire;
use super::tree::Tree;
use super::{NoOdds, Reckoned};
use crate::rules::Decision;
use crate::rules::prelude::*;

/// How one bout was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Verdict<T> {
    /// Where there are totals, the party that wins a tie. Otherwise the winner, if there is one.
    favoured: Option<Party>,
    totals: Option<[T; 2]>,
    killed: [bool; 2],
    /// The own forces that have died before the result.
    toll: u8,
}

impl Verdict<Strength> {
    fn of(bench: &Bench, Decision { public, totals }: &Decision) -> Self {
        let (battle, fighters) = (public.battle.as_ref().unwrap_or(&bench.staged.battle), bench.staged.fighters);
        let party = |fighter| if fighter == fighters[Party::Own] { Party::Own } else { Party::Foe };
        let (aggressor, seat) = (party(battle.sides[0].fighter), fighters[Party::Own]);
        Self {
            favoured: if totals.is_some() { Some(aggressor) } else { battle.winner.map(party) },
            totals: totals
                .map(|[first, second]| if aggressor == Party::Own { [first, second] } else { [second, first] }),
            killed: fighters.map(|fighter| battle.side(fighter).leader_killed),
            toll: (public.tanks(seat) - bench.game.state.public.tanks(seat)).total(),
        }
    }
}

/// A side's total at each of its stakes.
type Curve = Vec<Strength>;

/// All that is decided when two plays meet: each party's legal stakes, and verdicts whose totals name curves.
type Pattern = ([Stakes; 2], Tree<Verdict<usize>>);

/// What comes of two plays, at all their stakes.
pub(super) struct Matchup {
    /// For each opposing stake, the own stakes that beat it when both sides choose well.
    pub(super) wins: Vec<Stakes>,
    /// The same for each way that the late choices can go.
    pub(super) branches: Vec<Vec<Stakes>>,
    /// For each own stake, the share of the opposing stakes that it beats.
    pub(super) shares: Vec<f64>,
    /// The own stakes that beat them all.
    pub(super) sure: Stakes,
    /// Whether the own leader dies, whatever the seat chooses.
    pub(super) dooms_leader: bool,
    pub(super) toll: u8,
}

/// An own play against one opposing play.
#[derive(Clone)]
pub(super) struct Meeting {
    pub(super) kind: usize,
    pub(super) matchup: Rc<Matchup>,
}

/// All that tells one play from another, with its leader or without.
type PlayKey = (Lead, Kit, Stakes);
type KitKey = (bool, Kit, Stakes);

/// Whether each kit has a leader, its legal stakes, and how the two come out under each pair of witnesses.
type Testimony = ([(bool, Stakes); 2], Vec<Tree<Verdict<Strength>>>);

pub(super) struct Matchups<'a> {
    bench: &'a Bench<'a>,
    sides: [&'a Repertoire; 2],
    likeness: &'a Likeness,
    witnesses: [Vec<Lead>; 2],
    opposing: Vec<PlayKey>,
    curves: Vec<Curve>,
    curve_of: BTreeMap<(Party, Stakes, [Strength; 2]), usize>,
    /// The first pair of each kind.
    kinds: Vec<[Play; 2]>,
    by_testimony: BTreeMap<Testimony, usize>,
    kind_of: BTreeMap<[KitKey; 2], usize>,
    by_leads: BTreeMap<(usize, [Lead; 2]), Rc<Matchup>>,
    by_pattern: BTreeMap<Pattern, Rc<Matchup>>,
}

impl<'a> Matchups<'a> {
    pub(super) fn new(bench: &'a Bench, sides: [&'a Repertoire; 2], likeness: &'a Likeness) -> Self {
        Self {
            bench,
            sides,
            likeness,
            witnesses: sides.map(|side| likeness.witnesses(side.plays.iter().map(|play| play.lead))),
            opposing: sides[Party::Foe].plays.iter().map(|play| key(likeness, play)).collect(),
            curves: Vec::new(),
            curve_of: BTreeMap::new(),
            kinds: Vec::new(),
            by_testimony: BTreeMap::new(),
            kind_of: BTreeMap::new(),
            by_leads: BTreeMap::new(),
            by_pattern: BTreeMap::new(),
        }
    }

    /// An own play against each of the opponent's. The seat calls a traitor if it can, and the opponent does not.
    pub(super) fn row(&mut self, own: &Play) -> Reckoned<Vec<Meeting>> {
        let (own_key, foes) = (key(self.likeness, own), self.sides[Party::Foe]);
        let meet = |(index, foe): (usize, &Play)| {
            let (keys, plays) = ([own_key, self.opposing[index]], [*own, *foe]);
            let kind = self.kind(keys.map(|(lead, kit, stakes)| (lead.leader.is_some(), kit, stakes)), plays)?;
            Ok(Meeting { kind, matchup: self.matchup(kind, keys.map(|(lead, ..)| lead), plays)? })
        };
        foes.plays.iter().enumerate().map(meet).collect()
    }

    fn kind(&mut self, key: [KitKey; 2], plays: [Play; 2]) -> Reckoned<usize> {
        if let Some(kind) = self.kind_of.get(&key) {
            return Ok(*kind);
        }
        let led_by = |party: Party, turn: usize| match (&self.witnesses[party], plays[party]) {
            (witnesses, play) if play.lead.leader.is_some() => Play { lead: witnesses[turn % witnesses.len()], ..play },
            (_, unled) => unled,
        };
        // The weakest witnesses fight at the lowest stakes, and the rest at the highest.
        let testify = |turn: usize| {
            let at = plays.map(|play| if turn == 0 { play.stakes.lowest() } else { play.stakes.highest() });
            self.fight(Party::BOTH.map(|party| led_by(party, turn)), at, Factions::EMPTY)
        };
        let verdicts =
            (0..self.witnesses.iter().map(Vec::len).fold(2, usize::max)).map(testify).collect::<Reckoned<_>>()?;
        let testimony = (key.map(|(is_led, _, stakes)| (is_led, stakes)), verdicts);
        let kind = *self.by_testimony.entry(testimony).or_insert_with(|| {
            self.kinds.push(plays);
            self.kinds.len() - 1
        });
        self.kind_of.insert(key, kind);
        Ok(kind)
    }

    fn matchup(&mut self, kind: usize, key: [Lead; 2], plays: [Play; 2]) -> Reckoned<Rc<Matchup>> {
        if let Some(matchup) = self.by_leads.get(&(kind, key)) {
            return Ok(Rc::clone(matchup));
        }
        let plays = Party::BOTH.map(|party| Play { lead: plays[party].lead, ..self.kinds[kind][party] });
        let pattern = self.pattern(plays, self.bench.staged.fighters[Party::Own].into())?;
        let sizes = self.sides.map(|side| side.stakes.len());
        let matchup =
            self.by_pattern.entry(pattern).or_insert_with_key(|it| Matchup::new(it, &self.curves, sizes).into());
        self.by_leads.insert((kind, key), Rc::clone(matchup));
        Ok(Rc::clone(matchup))
    }

    fn fight(&self, plays: [Play; 2], at: [usize; 2], callers: Factions) -> Reckoned<Tree<Verdict<Strength>>> {
        let stakes: [Stake; 2] = Party::BOTH.map(|party| self.sides[party].stakes[at[party]]);
        self.bench.fight(&Bout { plays, stakes, callers }, Until::Decided, |_, it| Verdict::of(self.bench, it))
    }

    /// Fights at the lowest stakes and at the highest.
    fn pattern(&mut self, plays: [Play; 2], callers: Factions) -> Reckoned<Pattern> {
        let stakes = plays.map(|play| play.stakes);
        let low = self.fight(plays, stakes.map(Stakes::lowest), callers)?;
        let high = self.fight(plays, stakes.map(Stakes::highest), callers)?;
        let mut highs = high.leaves().into_iter().enumerate();
        let tree = low.try_map(&mut |low| {
            let is_like = |(_, high): &(usize, &Verdict<Strength>)| high.favoured == low.favoured;
            let (branch, high) = highs.next().filter(is_like).ok_or(NoOdds::Entangled)?;
            let mut curve = |party: Party, ends: [[Strength; 2]; 2]| {
                self.curve(plays, callers, branch, party, ends.map(|totals| totals[party]))
            };
            let totals = match (low.totals, high.totals) {
                (Some(low), Some(high)) => Some([curve(Party::Own, [low, high])?, curve(Party::Foe, [low, high])?]),
                (None, None) => None,
                _ => return Err(NoOdds::Entangled),
            };
            Ok(Verdict { favoured: low.favoured, totals, killed: low.killed, toll: low.toll })
        })?;
        if highs.next().is_some() { Err(NoOdds::Entangled) } else { Ok((stakes, tree)) }
    }

    /// The curve with these ends. A new one is traced by fighting at each of the party's stakes.
    fn curve(
        &mut self,
        plays: [Play; 2],
        callers: Factions,
        branch: usize,
        party: Party,
        ends: [Strength; 2],
    ) -> Reckoned<usize> {
        let stakes = plays[party].stakes;
        if let Some(curve) = self.curve_of.get(&(party, stakes, ends)) {
            return Ok(*curve);
        }
        let mut curve = vec![Strength::ZERO; self.sides[party].stakes.len()];
        let mut opposing = None;
        for stake in stakes.iter() {
            let mut at = plays.map(|play| play.stakes.lowest());
            at[party] = stake;
            let totals = self.fight(plays, at, callers)?.leaves().get(branch).and_then(|verdict| verdict.totals);
            let is_unmoved =
                |totals: &[Strength; 2]| *opposing.get_or_insert(totals[party.other()]) == totals[party.other()];
            curve[stake] = totals.filter(is_unmoved).ok_or(NoOdds::Entangled)?[party];
        }
        if curve[stakes.highest()] != ends[1] {
            return Err(NoOdds::Entangled);
        }
        self.curve_of.insert((party, stakes, ends), self.curves.len());
        self.curves.push(curve);
        Ok(self.curves.len() - 1)
    }
}

pub(super) fn key(likeness: &Likeness, play: &Play) -> PlayKey {
    (likeness.lead(play.lead), likeness.kit(play.kit), play.stakes)
}

impl Matchup {
    fn new((stakes, tree): &Pattern, curves: &[Curve], sizes: [usize; 2]) -> Self {
        let beating = |verdict: &Verdict<usize>, foe: usize| {
            let is_favoured = verdict.favoured == Some(Party::Own);
            let totals = |own: usize| verdict.totals.map(|[ours, theirs]| (curves[ours][own], curves[theirs][foe]));
            let wins = |own: &usize| totals(*own).map_or(is_favoured, |(a, b)| a > b || (a == b && is_favoured));
            stakes[Party::Own].iter().filter(wins).collect::<Stakes>()
        };
        // The seat needs one answer that wins, and has to beat all the opponent's.
        let either = |party, one: Stakes, other: Stakes| match party {
            Party::Own => Stakes(one.0 | other.0),
            Party::Foe => Stakes(one.0 & other.0),
        };
        let each_foe = || 0..sizes[Party::Foe];
        let wins: Vec<Stakes> = each_foe().map(|foe| tree.solve(&|verdict| beating(verdict, foe), &either)).collect();
        let beaten = |own| stakes[Party::Foe].iter().filter(|foe| wins[*foe].contains(own)).count();
        let dooms = |party, one, other| if party == Party::Own { one && other } else { one || other };
        Self {
            branches: tree.leaves().into_iter().map(|it| each_foe().map(|foe| beating(it, foe)).collect()).collect(),
            shares: (0..sizes[Party::Own]).map(|own| beaten(own) as f64 / stakes[Party::Foe].len() as f64).collect(),
            sure: stakes[Party::Own].iter().filter(|own| beaten(*own) == stakes[Party::Foe].len()).collect(),
            dooms_leader: tree.solve(&|verdict| verdict.killed[Party::Own], &dooms),
            toll: tree.leaves().iter().map(|verdict| verdict.toll).max().unwrap_or(0),
            wins,
        }
    }
}
