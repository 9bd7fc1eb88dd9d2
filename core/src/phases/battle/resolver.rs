//! Who wins a battle and whose leader dies: traitors, then an explosion, then weapons and totals.
//!
//! Nothing here changes the game. The engine, the battle calculator and the bots all ask [`resolve`], and it asks the
//! hook points, so they agree under any power or variant.

use super::itemised;
use crate::rules::Log;
use crate::rules::prelude::*;

/// How a battle comes out, before any force is lost. Each pair has the aggressor first.
#[derive(Clone, Debug)]
pub(crate) struct BattleOutcome {
    pub(crate) decided_by: Decider,
    /// Nobody wins after an explosion or two traitors.
    pub(crate) winner: Option<Faction>,
    /// The rule by which each side's leader dies, if it does.
    pub(crate) leader_deaths: [Option<Rule>; 2],
    /// Whether each side's leader has added to its total.
    pub(crate) leader_counts: [bool; 2],
    /// How each total is made up, if anyone is listening.
    pub(crate) terms: [Vec<(Rule, String)>; 2],
}

/// What settles a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decider {
    Traitor,
    Explosion,
    Totals([Strength; 2]),
}

impl BattleOutcome {
    fn without_totals(decided_by: Decider, winner: Option<Faction>, leader_deaths: [Option<Rule>; 2]) -> Self {
        Self { decided_by, winner, leader_deaths, leader_counts: [false; 2], terms: Default::default() }
    }

    pub(crate) fn totals(&self) -> Option<[Strength; 2]> {
        if let Decider::Totals(totals) = self.decided_by { Some(totals) } else { None }
    }

    pub(crate) fn leaders_killed(&self) -> [bool; 2] {
        self.leader_deaths.map(|death| death.is_some())
    }

    /// The rule that settles it.
    pub(super) fn rule(&self) -> Rule {
        match (self.decided_by, self.winner) {
            (Decider::Traitor, Some(_)) => Rule::TRAITOR_WINNER,
            (Decider::Traitor, None) => Rule::TRAITOR_BOTH,
            (Decider::Explosion, _) => Rule::BATTLE_EXPLOSION,
            (Decider::Totals(_), _) => Rule::BATTLE_TOTAL,
        }
    }
}

/// The outcome of the battle on a table, from the two plans that it shows and the traitors that have been called.
///
/// Powers read the plans from the table, so plans that are only being considered need a table of their own: see
/// [`TrialBattle`](super::trial::TrialBattle).
pub(crate) fn resolve(t: &Table) -> BattleOutcome {
    let battle = super::under_way(t);
    let outcome = if battle.has_traitor() {
        by_traitor(battle)
    } else if explodes(battle) {
        why_applied!(t, Rule::MATRIX_LASGUN, "a Lasgun meets a Shield");
        BattleOutcome::without_totals(Decider::Explosion, None, [Some(Rule::EXPLOSION_RESULT); 2])
    } else {
        return by_totals(t, battle);
    };
    cite_cards(t, battle);
    outcome
}

/// Whether a Lasgun meets a Shield, in either plan or the same one.
pub(crate) fn explodes(battle: &Battle) -> bool {
    for weapon in battle.sides.iter().filter_map(|side| side.weapon) {
        if battle.sides.iter().filter_map(|side| side.plan.guard()).any(|guard| weapon.explodes_with(guard)) {
            return true;
        }
    }
    false
}

/// What a side's leader is worth in this battle; nothing if it has none.
pub(crate) fn leader_worth(t: &Table, battle: &Battle, side: &Combatant) -> u8 {
    let Some(leader) = side.plan.leader else { return 0 };
    let against = battle.against(side.fighter).plan.leader;
    t.ask(LeaderWorth { leader, against, strength: t.rules.strength(leader) }).strength
}

/// What the bank pays the winner for a side's dead leader.
pub(crate) fn bounty(t: &Table, winner: Faction, bereaved: &Combatant) -> u8 {
    let is_due = bereaved.plan.disc().is_some() && t.permits(MAY_TAKE_BOUNTY.of(winner));
    if is_due { leader_worth(t, super::under_way(t), bereaved) } else { 0 }
}

fn by_traitor(battle: &Battle) -> BattleOutcome {
    let winner = battle.sides.iter().find(|side| side.betrayed_by.is_none()).map(|side| side.fighter);
    let deaths = battle.sides.each_ref().map(|side| side.betrayed_by.map(|_| Rule::TRAITOR_LOSER));
    BattleOutcome::without_totals(Decider::Traitor, winner, deaths)
}

fn by_totals(t: &Table, battle: &Battle) -> BattleOutcome {
    let [aggressor, defender] = &battle.sides;
    why_applied!(t, Rule::BATTLE_WEAPONS, "both weapons act at once");
    let killed = [is_leader_killed(t, aggressor, defender), is_leader_killed(t, defender, aggressor)];
    cite_cards(t, battle);

    let (attack, attack_terms) = itemised_total(t, aggressor, killed);
    let (defense, defense_terms) = itemised_total(t, defender, [killed[1], killed[0]]);
    let winner = if attack.total == defense.total {
        tie_winner(t, aggressor.fighter, defender.fighter)
    } else {
        why_not!(t, Rule::BATTLE_TIE, "the totals are {} and {}", attack.total, defense.total);
        if attack.total > defense.total { aggressor.fighter } else { defender.fighter }
    };
    why_not!(t, Rule::BATTLE_EXPLOSION, "no Lasgun met a Shield");
    why_not!(t, Rule::TRAITOR_CALL, "nobody called a traitor");
    BattleOutcome {
        decided_by: Decider::Totals([attack.total, defense.total]),
        winner: Some(winner),
        leader_deaths: killed.map(|killed| killed.then_some(Rule::BATTLE_WEAPONS)),
        leader_counts: [attack.leader_counts, defense.leader_counts],
        terms: [attack_terms, defense_terms],
    }
}

fn tie_winner(t: &Table, aggressor: Faction, defender: Faction) -> Faction {
    let tie = t.ask(Tie { aggressor, defender, winner: aggressor });
    match tie.by {
        None => term!(t, Rule::BATTLE_TIE, as Citation, "a tie goes to the aggressor, {aggressor}"),
        Some(rule) if ![aggressor, defender].contains(&tie.winner) => {
            t.log.fail(rule, format!("a tie goes to {aggressor} or {defender}, and not to {}", tie.winner));
        }
        Some(_) => {}
    }
    if tie.winner == defender { defender } else { aggressor }
}

fn cite_cards(t: &Table, battle: &Battle) {
    if !t.is_listening() {
        return;
    }
    for card in battle.sides.iter().flat_map(|side| side.plan.cards()) {
        why_applied!(t, card.rule(), "it was played in {}", battle.area);
    }
}

/// Whether the other side's weapon, or one of its own that strikes both leaders, kills a side's leader.
fn is_leader_killed(t: &Table, side: &Combatant, other: &Combatant) -> bool {
    let Some(leader) = side.plan.leader else { return false };
    let own_weapon = side.weapon.filter(|weapon| weapon.strikes_both_leaders());
    let mut is_killed = false;
    for (weapon, card) in [(other.weapon, other.plan.weapon), (own_weapon, side.plan.weapon)] {
        let (Some(weapon), Some(card)) = (weapon, card) else { continue };
        let saves = |defense: Card| {
            let saved = defense.defense().is_some_and(|guard| weapon.is_stopped_by(guard));
            t.ask(Rescue { faction: side.fighter, defense, weapon, saved }).saved
        };
        match side.defense() {
            Some(defense) if saves(defense) => term!(t, weapon.rule(), "{defense} saves {leader} from {card}"),
            _ => {
                term!(t, weapon.rule(), "{card} kills {leader}");
                why_applied!(t, Rule::MATRIX_ANY_KILL, "one weapon is enough to kill {leader}");
                is_killed = true;
            }
        }
    }
    is_killed
}

/// A side's total, with the terms that were logged on the way to it.
fn itemised_total(t: &Table, side: &Combatant, killed: [bool; 2]) -> (Total, Vec<(Rule, String)>) {
    if !t.is_listening() {
        return (total(t, side, killed), Vec::new());
    }
    let log = Log::new(true);
    let total = total(&Table::new(t.public, t.rules, &log), side, killed);
    t.log.adopt_fault(&log);
    let written = log.take_events();
    let terms = written.iter().filter(|event| matches!(event.what, What::Term { .. }));
    let terms = terms.map(|event| (event.rule, event.to_string())).collect();
    t.log.extend(written);
    (total, terms)
}

/// It is told whether its own leader has been killed, and then whether the opposing one has.
fn total(t: &Table, side: &Combatant, [leader_killed, opposing_leader_killed]: [bool; 2]) -> Total {
    let battle = super::under_way(t);
    let faction = side.fighter;
    let mut total = side.plan.dial;
    let mut leader_counts = false;
    term!(t, Rule::BATTLE_DIAL, "{faction} dialed {total}{}", itemised::revealed(t, battle, side));
    if let Some(leader) = side.plan.leader {
        if leader_killed {
            term!(t, Rule::BATTLE_TOTAL, "{leader} is dead, and adds nothing");
        } else if t.permits(MAY_ADD_LEADER.of(faction)) {
            let strength = leader_worth(t, battle, side);
            total += Strength::whole(strength);
            leader_counts = true;
            term!(t, Rule::BATTLE_LEADER, "{leader} adds {strength}, making {total}");
            let spice = side.plan.skill_spice;
            if spice > 0 {
                total += Strength::whole(spice);
                let rule = super::plan::backing_rule(t, faction, &side.plan);
                term!(t, rule, "the {spice} spice that backs {leader} adds {spice}, making {total}");
            }
        }
    }
    let area = battle.area;
    let number = side.battle_number;
    if number > 0 {
        total += Strength::whole(number);
        term!(t, Rule::HOMEWORLD_BATTLE_BONUS, "the battle number of {area} adds {number}, making {total}");
    }
    t.ask(Total { faction, leader_counts, leader_killed, opposing_leader_killed, total }).value
}
