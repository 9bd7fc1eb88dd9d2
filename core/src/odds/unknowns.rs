//! All that the seat cannot see of the opposing side, and what each of those things may be.

use std::collections::BTreeMap;

use super::equivalents::Equivalents;
use super::hands::PossibleHand;
use super::query::{KnownPlan, OddsQuery, STAND_IN_KEY};
use super::runner::{BattleRunner, Party};
use super::staging::StagedBattle;
use super::{OddsResult, because};
use crate::game::Memory;
use crate::phases::battle::arsenal::{leading, support_permit};
use crate::powers::leader_skills::skills_in_play;
use crate::rules::prelude::*;

pub(super) struct Unknowns {
    pub(super) equivalents: Equivalents,
    pub(super) deal: PossibleHand,
    pub(super) hands: Vec<(Set<Card>, f64)>,
    /// The discs that the opponent may have for this battle, each with the chance that it does.
    pub(super) leader_chances: BTreeMap<Leader, f64>,
    /// One of those that it has left in front of its shield, and so cannot play.
    pub(super) kept_in_front: Set<Leader>,
    /// What is known of its plan.
    pub(super) known_plan: KnownPlan,
    /// The values that its stand-in may have, if one stands in the battle.
    pub(super) stand_ins: Vec<u8>,
    /// The Traitor cards that may be anywhere.
    pub(super) unseen_traitors: Set<Leader>,
    /// Those that the seat has seen each other faction hold.
    pub(super) seen_traitors: ByFaction<Set<Leader>>,
    /// Whether the seat knows of any discard below the top one, and of any card in the cache.
    pub(super) remembers_discards: bool,
    pub(super) remembers_cache: bool,
    /// The most spice that the opponent can spend, if that is stated or has been counted.
    pub(super) spice: Option<Spice>,
    traitors: Option<Set<Leader>>,
}

impl Unknowns {
    pub(super) fn new(v: &SeatView, staged: &StagedBattle, query: &OddsQuery) -> OddsResult<Self> {
        let foe = staged.fighters[Party::Foe];
        let is_under_way =
            v.battle.is_some_and(|it| it.field == staged.battle.field && it.fighters() == staged.fighters.into());
        let seen = v.secrets.learned.plan.filter(|(of, _)| is_under_way && *of == foe);
        let known_plan = seen.map_or(query.opponent.plan, |(_, plan)| plan.into());
        let equivalents = Equivalents::new(staged, &known_plan);
        let leader_chances = leader_chances(v, staged, query)?;
        let discs: Set<Leader> = leader_chances.keys().copied().collect();
        let terms = |leader| staged.game.view(foe).quietly(|v| v.peek(leading(foe, leader)).value);
        let kept_in_front = discs.filter(|leader| !terms(leader).allowed);
        let plays_specials = (discs - kept_in_front).iter().any(|leader| terms(leader).with_specials);
        let deal = PossibleHand::new(v, foe, query, plays_specials)?;
        let mut hands = deal.hands(&equivalents, Set::EMPTY)?;
        // A side with no leader or Cheap Hero has to say so. One with no disc that says nothing holds a Cheap Hero.
        let is_stated = query.opponent.holds_no_more || query.opponent.leaders.is_some();
        if is_under_way && !staged.picked_fighter && leader_chances.is_empty() && !is_stated {
            hands.retain(|(hand, _)| hand.contains(Card::CheapHero) != v.marked(Rule::BATTLE_NO_LEADER, foe));
        }
        // Nor may a side leave its only disc in front of the shield, unless it has a Cheap Hero.
        let is_leader_optional = || v.peek(MAY_GO_LEADERLESS.of(foe).if_granted()).allowed;
        if !discs.is_empty() && discs == kept_in_front && !is_stated && !is_leader_optional() {
            hands.retain(|(hand, _)| hand.contains(Card::CheapHero));
        }

        let state = &staged.game.state;
        let dealt: Set<Leader> = (v.seated() - v.seat).iter().map(|other| state.secrets[other].traitors).collect();
        let memory = Memory::of(v);
        let seen_traitors = ByFaction::from_fn(|faction| memory.traitors(faction));
        let shown = v.seated().iter().map(|faction| seen_traitors[faction]).collect::<Set<Leader>>()
            | v.leaders_marked(Rule::TLEILAXU_FACE_DANCE);
        let unseen_traitors = (dealt | state.hidden.traitor_deck) - shown - v.secrets.learned.returned_traitors;
        let traitors = query.opponent.traitors;
        if let Some(leader) = traitors.and_then(|traitors| (traitors & v.secrets.traitors).first()) {
            return because!("`traitors`: {} holds the Traitor card of {leader} itself", v.seat);
        }
        let stand_ins = stand_ins(v, staged, query)?;
        Ok(Self {
            equivalents,
            deal,
            hands,
            leader_chances,
            kept_in_front,
            known_plan,
            stand_ins,
            unseen_traitors,
            seen_traitors,
            remembers_discards: memory.discards().len() > 1,
            remembers_cache: !memory.cache().is_empty(),
            spice: query.opponent.spice.or_else(|| counted_spice(v, foe)),
            traitors,
        })
    }

    pub(super) fn leaders(&self) -> Set<Leader> {
        self.leader_chances.keys().copied().collect()
    }

    /// The hand among `hands` that makes the same plans as one in which some `others` are told apart.
    pub(super) fn for_plans(&self, hand: Set<Card>, others: Set<Card>) -> Set<Card> {
        if !self.deal.plays_specials {
            return hand - others;
        }
        let fillers = self.equivalents.fillers;
        let example = self.deal.held.iter().chain(&self.deal.unseen).copied().find(|card| fillers.contains(*card));
        (hand - fillers) | example.filter(|_| hand.meets(fillers))
    }

    /// The battle under each guess that changes the board, all equally likely.
    pub(super) fn runners<'a>(&self, staged: &'a StagedBattle) -> Vec<BattleRunner<'a>> {
        let (mut game, [seat, foe]) = (staged.game.clone(), staged.fighters);
        let State { public, secrets, .. } = &mut game.state;
        let opponent = &mut secrets[foe];
        // Nobody can spend more than this on one battle, and a variant may charge as much again.
        opponent.spice = self.spice.unwrap_or(2 * Spice::from(Faction::FORCES));
        (opponent.hand, opponent.promised) = (Cards::new(), 0);
        opponent.leaders.captives = self.leaders() - public.seats[foe].leaders;
        opponent.leaders.missing = (public.seats[foe].leaders & Leader::DISCS) - self.leaders();
        // The engine lowers this count when a missing leader turns up, so it has to match.
        public.seats[foe].leaders_missing = opponent.leaders.missing.len() as u8;
        let captives = opponent.leaders.captives;
        for other in public.seated() - foe - seat {
            secrets[other].leaders.missing |= captives & public.seats[other].leaders;
            public.seats[other].leaders_missing = secrets[other].leaders.missing.len() as u8;
        }

        if self.stand_ins.is_empty() {
            return vec![BattleRunner::new(staged, game)];
        }
        let (army, mut runners) = (staged.battle.side(foe).army, Vec::new());
        for &value in &self.stand_ins {
            game.state.secrets[army].own.stand_in = Some(value);
            game.state.secrets[foe].learned.stand_in = Some(value);
            runners.push(BattleRunner::new(staged, game.clone()));
        }
        runners
    }

    /// The chance that one of the `callers` holds a leader's Traitor card.
    pub(super) fn betrayal(&self, staged: &StagedBattle, callers: Factions, leader: Leader) -> f64 {
        match self.traitors {
            Some(traitors) => f64::from(traitors.contains(leader) && !callers.is_empty()),
            None if self.seen_with(callers).contains(leader) => 1.0,
            None if !self.unseen_traitors.contains(leader) => 0.0,
            None => (self.unseen_with(staged, callers) as f64 / self.unseen_traitors.len() as f64).min(1.0),
        }
    }

    /// The Traitor cards that some factions have been seen to hold.
    pub(super) fn seen_with(&self, factions: Factions) -> Set<Leader> {
        factions.iter().map(|faction| self.seen_traitors[faction]).collect()
    }

    /// How many more they hold, by the rules of setup.
    pub(super) fn unseen_with(&self, staged: &StagedBattle, factions: Factions) -> usize {
        let held: Set<Leader> = factions.iter().map(|faction| staged.game.state.secrets[faction].traitors).collect();
        (held - self.seen_with(factions)).len()
    }
}

/// The most that a fighter can spend, with its ally's spice if that may help, as far as the seat has counted them.
fn counted_spice(v: &SeatView, fighter: Faction) -> Option<Spice> {
    let memory = Memory::of(v);
    let own = memory.spice(fighter).most()?;
    match v.ally(fighter) {
        Some(ally) if v.permits(support_permit(fighter)) => Some(own.saturating_add(memory.spice(ally).most()?)),
        _ => Some(own),
    }
}

/// A leader taken unseen may be any of its faction's, and its captor may still have it.
fn leader_chances(v: &SeatView, staged: &StagedBattle, query: &OddsQuery) -> OddsResult<BTreeMap<Leader, f64>> {
    let (foe, known) = (staged.fighters[Party::Foe], v.secrets.leaders);
    let is_captor = v.rules.owner(Rule::HARKONNEN_CAPTURE) == Some(foe);
    // A skilled leader is never captured unseen.
    let skilled: Set<Leader> = skills_in_play(v).map(|(_, leader)| leader).collect();
    let missing = known.missing | v.modules.open_captives();
    let mut leader_chances = BTreeMap::new();
    for (faction, seat) in v.seats.iter().filter(|(faction, _)| *faction == foe || is_captor) {
        let (discs, gone) = (seat.leaders & Leader::DISCS, known.captives | missing | known.buried);
        let doubtful = (discs - gone - skilled).filter(Leader::is_regular);
        let taken = usize::from(seat.leaders_missing).saturating_sub((discs & gone).len());
        for leader in discs - known.buried - known.captives {
            let is_taken = match doubtful.contains(leader) {
                true => taken as f64 / doubtful.len() as f64,
                false => f64::from(missing.contains(leader)),
            };
            leader_chances.insert(leader, if faction == foe { 1.0 - is_taken } else { is_taken });
        }
    }
    let elsewhere = staged.game.state.public.fought_outside(staged.battle.area);
    leader_chances.retain(|leader, chance| *chance > 0.0 && !elsewhere.contains(*leader));
    let Some(stated) = query.opponent.leaders else { return Ok(leader_chances) };
    match stated.iter().find(|leader| !leader_chances.contains_key(leader)) {
        Some(leader) => because!("`leaders`: {foe} cannot have {leader} as a leader disc for this battle"),
        None => Ok(stated.iter().map(|leader| (leader, 1.0)).collect()),
    }
}

/// The values that the opposing stand-in may have. There are none if it has no stand-in in the battle.
fn stand_ins(v: &SeatView, staged: &StagedBattle, query: &OddsQuery) -> OddsResult<Vec<u8>> {
    let [own, foe] = staged.fighters.map(|fighter| staged.battle.side(fighter).army);
    let (name, conceals) = (v.rules.stand_in().name(), |army| v.conceals_in(army, staged.battle.field));
    if conceals(own) && v.secrets.own.stand_in.or(v.secrets.learned.stand_in).is_none() {
        return because!("{} learns the value of its ally's {name} only when it is picked to fight", v.seat);
    }
    match query.opponent.stand_in {
        Some(_) if !conceals(foe) => because!("`{STAND_IN_KEY}`: {foe} has no {name} in this battle"),
        Some(value) if Some(value) == v.tokens.last_stand_in => {
            because!("`{STAND_IN_KEY}`: the {value} was the last used")
        }
        Some(value) => Ok(vec![value]),
        None if conceals(foe) => Ok(v.possible_stand_ins().collect()),
        None => Ok(Vec::new()),
    }
}
