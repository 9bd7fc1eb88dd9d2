//! Says in words what the chances rest on.

use super::board::BoardGuess;
use super::plays::most_backing;
use super::query::{KnownPlan, OddsQuery};
use super::runner::{Party, tie_winner};
use super::shields::SHIELD;
use super::staging::{StagedBattle, power_name};
use super::unknowns::Unknowns;
use crate::powers::leader_skills::skills_in_play;
use crate::rules::prelude::*;

pub(super) struct Assumptions<'a> {
    pub(super) staged: &'a StagedBattle,
    pub(super) query: &'a OddsQuery,
    pub(super) unknowns: &'a Unknowns,
    pub(super) boards: &'a [BoardGuess<'a>],
    /// Whoever could call some own leader a traitor.
    pub(super) callers: Factions,
}

impl Assumptions<'_> {
    fn foe(&self) -> Faction {
        self.staged.fighters[Party::Foe]
    }

    /// Who meets whom, with what, and where.
    pub(super) fn heading(&self) -> String {
        let (Battle { area, field, .. }, game) = (self.staged.battle, &self.staged.game);
        let public = &game.state.public;
        let member = |faction: Faction| {
            let (forces, mut parts) = (public.forces_in(faction, field), Vec::new());
            if !forces.is_empty() {
                parts.push(forces.to_string());
            }
            if public.conceals_in(faction, field) {
                parts.push(format!("a {}", game.rules.stand_in().name()));
            }
            if let Some(world) = area.world().filter(|world| world.native() == faction) {
                parts.push(format!("battle number {}", game.view(faction).quietly(|v| v.battle_number(world))));
            }
            format!("{faction} ({})", parts.join(", "))
        };
        let [own, foe] = self.staged.fighters.map(|fighter| {
            let partners = self.staged.battle.side(fighter).members - fighter;
            [fighter].into_iter().chain(partners).map(member).collect::<Vec<_>>().join(" with ")
        });
        format!("{own} against {foe} {} {area}; {}.", area.preposition(), self.ties())
    }

    fn ties(&self) -> String {
        let pairings = || self.boards.iter().flat_map(|board| &board.rows).flat_map(|row| &row.pairings);
        let [seat, foe] = self.staged.fighters;
        let winner = match Party::BOTH.map(|party| pairings().any(|pairing| pairing.matchup.wins_ties[party])) {
            [true, true] => return "who wins a tie depends on the plans".into(),
            [true, false] => seat,
            [false, true] => foe,
            [false, false] => self.staged.game.view(seat).quietly(|v| tie_winner(v, &self.staged.battle)),
        };
        format!("{winner} wins a tie")
    }

    /// One or two sentences on each matter that has a part in this battle.
    pub(super) fn sentences(&self) -> Vec<String> {
        let first = [self.fighters(), self.hand(), self.leaders(), self.stand_in(), self.spice(), self.plan()];
        let modules = self.shields().chain(self.retreat()).chain(self.copied_card()).chain(self.nexus_cards());
        let last =
            [self.choosing(), self.traitors(), self.late_choices(), self.budget(), self.guessed(), self.left_out()];
        first.into_iter().flatten().chain(self.commitments()).chain(modules).chain(last.into_iter().flatten()).collect()
    }

    /// What a sure win is sure against: the words after "every plan that it can make".
    pub(super) fn range(&self) -> String {
        let deal = &self.unknowns.deal;
        let drawn = format!("any {} of the {} cards unseen", deal.unknown, deal.unseen.len());
        let cards = match (deal.held.len(), deal.unknown) {
            (0, 0) => "no cards".into(),
            (_, 0) => Listed(deal.held).to_string(),
            (0, _) => drawn,
            _ => format!("{}, and {drawn}", Listed(deal.held)),
        };
        let stated = &self.query.opponent;
        let is_bound = self.staged.commitments.iter().any(|it| it.faction == self.foe())
            || self.unknowns.known_plan != KnownPlan::default()
            || stated.spice.is_some()
            || (self.unknowns.spice.is_some() && (self.staged.game.rules.is_advanced() || self.backs_leader()))
            || !self.unknowns.kept_in_front.is_empty()
            || stated.leaders.is_some()
            || stated.stand_in.is_some();
        format!("with {cards}{}", if is_bound { ", within the limits below" } else { "" })
    }

    /// The powers that could still change the battle before the plans, and that are not counted.
    pub(super) fn unused_powers(&self) -> Vec<String> {
        self.staged.declined.iter().map(|(owner, rule)| power_name(*owner, *rule)).collect()
    }

    fn fighters(&self) -> Option<String> {
        let [seat, foe] = self.staged.fighters;
        self.staged.picked_fighter.then(|| format!("{seat} and {foe} are the two that make the plans."))
    }

    fn hand(&self) -> Option<String> {
        let (foe, deal, stated) = (self.foe(), &self.unknowns.deal, &self.query.opponent);
        let source = match (stated.holds.is_empty(), deal.remembered.is_empty()) {
            (true, false) => "as seen",
            (false, false) => "as stated or seen",
            (_, true) => "as stated",
        };
        if deal.unknown == 0 {
            let held = if deal.held.is_empty() { "no cards".into() } else { Listed(deal.held).to_string() };
            let has_source = stated.holds_no_more || !deal.remembered.is_empty();
            return Some(if has_source {
                format!("{foe} holds {held}, {source}.")
            } else {
                format!("{foe} holds {held}.")
            });
        }
        let known = if deal.held.is_empty() { String::new() } else { format!("{}, {source}, and ", Listed(deal.held)) };
        let mut words = format!(
            "{foe} holds {known}{} out of {} unseen, every such hand being as likely.",
            Counted(deal.unknown, if known.is_empty() { "card" } else { "more card" }),
            deal.unseen.len()
        );
        if !stated.lacks.is_empty() {
            words += &format!(" It lacks {}, as stated.", stated.lacks);
        }
        let in_cache = |card| card != Card::Karama && deal.unseen.contains(&card);
        let lost_cache = !self.unknowns.remembers_cache && self.staged.game.rules.cache_cards.iter().any(in_cache);
        if self.unknowns.remembers_discards {
            words += " The discards that were seen to go are not among them.";
        } else if self.query.elsewhere.is_empty() {
            let cache = if lost_cache { ", and the Richese cache," } else { "" };
            words += &format!(" Discards below the top one{cache} count as unseen.");
        }
        Some(words)
    }

    fn leaders(&self) -> Option<String> {
        let (foe, leaders) = (self.foe(), self.unknowns.leaders());
        let doubtful = leaders.filter(|leader| self.unknowns.leader_chances[&leader] < 1.0);
        match self.query.opponent.leaders {
            Some(_) => Some(format!("The leaders that {foe} has are {leaders}, as stated.")),
            None if doubtful.is_empty() => None,
            None => Some(format!("A leader was captured unseen, so {foe} may or may not have each of {doubtful}.")),
        }
    }

    fn stand_in(&self) -> Option<String> {
        let army = self.staged.battle.side(self.foe()).army;
        let value = |board: &BoardGuess| board.runner.game.state.secrets[army].own.stand_in;
        let values: Vec<u8> = self.boards.iter().filter_map(value).collect();
        let name = self.staged.game.rules.stand_in().name();
        match values.as_slice() {
            _ if self.unknowns.stand_ins.is_empty() => None,
            [value] => Some(format!("The {name} is a {value}.")),
            values => Some(format!("The {name} is one of {}, each being as likely.", Listed(values))),
        }
    }

    /// Whether the opponent has a leader to whose strength spice can add.
    fn backs_leader(&self) -> bool {
        let leaders = self.unknowns.leaders() - self.unknowns.kept_in_front;
        self.staged.game.view(self.foe()).quietly(|v| leaders.iter().any(|leader| most_backing(v, leader) > 0))
    }

    fn spice(&self) -> Option<String> {
        let foe = self.foe();
        let spends =
            self.boards.iter().flat_map(|board| &board.opponent.legal_plans.stakes).any(|stake| stake.spice > 0);
        match (self.query.opponent.spice, self.unknowns.spice) {
            (Some(spice), _) => Some(format!("{foe} has {spice} spice, as stated.")),
            (None, Some(most)) if self.staged.game.rules.is_advanced() || self.backs_leader() => {
                Some(format!("{foe} can spend at most {most} spice, by the payments seen."))
            }
            (None, _) if self.backs_leader() => {
                Some(format!("{foe} has spice enough for any plan, and for all that its Spice Banker may add."))
            }
            (None, _) => spends.then(|| format!("{foe} has spice enough to support all its forces.")),
        }
    }

    fn plan(&self) -> Option<String> {
        let KnownPlan { dial, spice, leader, weapon, defense, companion, skill_spice, forces } =
            self.unknowns.known_plan;
        let clauses = [
            dial.map(Clause::Dial),
            leader.map(Clause::Leader),
            weapon.map(Clause::Weapon),
            defense.map(Clause::Defense),
        ];
        let mut parts: Vec<String> = clauses.iter().flatten().map(Clause::to_string).collect();
        if let Some(spice) = spice.filter(|_| self.staged.game.rules.is_advanced()) {
            parts.push(format!("spend {spice} spice"));
        }
        if let Some(forces) = forces {
            parts.push(format!("make its dial of {forces}"));
        }
        if let Some(spice @ 1..) = skill_spice {
            parts.push(format!("back its leader with {spice} spice"));
        }
        if let Some(Some(companion)) = companion {
            parts.push(format!("add the {companion}"));
        }
        let source = if self.unknowns.known_plan == self.query.opponent.plan { "as stated" } else { "as seen" };
        (!parts.is_empty()).then(|| format!("{} will {}, {source}.", self.foe(), Listed(&parts)))
    }

    fn commitments(&self) -> impl Iterator<Item = String> {
        self.staged.commitments.iter().map(|it| match it.rule {
            Rule::VOICE_OBEY => format!("By the Voice {it}, if it can comply."),
            _ if self.boards[0].opponent.lapsed.contains(it) => {
                format!("By its answer {it}, but it cannot, and so is free.")
            }
            _ => format!("By its answer {it}."),
        })
    }

    /// Where each fighter's skilled leader stands.
    fn shields(&self) -> impl Iterator<Item = String> {
        let public = &self.staged.game.state.public;
        let absent = public.dead | public.modules.open_captives();
        Party::BOTH.into_iter().filter_map(move |party| {
            let fighter = self.staged.fighters[party];
            let is_own = |leader: Leader| leader.faction() == Some(fighter) && !absent.contains(leader);
            let (skill, leader) = skills_in_play(public).find(|(_, leader)| is_own(*leader))?;
            let place = match (self.staged.shields[party], public.leaders_marked(SHIELD).contains(leader)) {
                (Some(_), _) => "goes behind the shield to lead a plan, and otherwise stays in front",
                (None, true) => "is behind the shield, and helps no other leader",
                (None, false) => "is in front of the shield, and does not fight",
            };
            Some(format!("{leader}, the {fighter} {skill}, {place}."))
        })
    }

    fn retreat(&self) -> Option<String> {
        let diplomat = self.staged.game.state.public.modules.skills[Skill::Diplomat]?;
        let own = self.staged.game.view(self.staged.fighters[Party::Own]).quietly(|v| v.leaders());
        let is_here = (own | self.unknowns.leaders()).contains(diplomat);
        is_here.then(|| "No forces retreat with the Diplomat, so a side that loses under that leader loses all.".into())
    }

    fn copied_card(&self) -> Option<String> {
        self.query
            .copy
            .map(|stronghold| format!("The mobile stronghold's card copies that of {stronghold}, as stated."))
    }

    fn nexus_cards(&self) -> Option<String> {
        let holders = self.staged.nexus_holders;
        (!holders.is_empty()).then(|| format!("For \"Wins\" and \"Worst\" no Nexus card is played by {holders}."))
    }

    fn choosing(&self) -> Option<String> {
        Some(format!(
            "For \"Wins\" and the losses, {} picks evenly among its different choices of leader and cards, and then \
             among its dials. For \"Worst\" it sees the plan, and beats it whenever its hand can.",
            self.foe()
        ))
    }

    fn traitors(&self) -> Option<String> {
        let (callers, seat) = (self.callers, self.staged.fighters[Party::Own]);
        let theirs = match self.query.opponent.traitors {
            _ if callers.is_empty() => format!("Nobody can call a traitor against {seat} here."),
            Some(traitors) if traitors.is_empty() => format!("{callers} can call no traitor, as stated."),
            Some(traitors) => format!("{callers} can call {traitors} as a traitor, as stated, and will."),
            None => {
                let (seen, more) = (self.unknowns.seen_with(callers), self.unknowns.unseen_with(self.staged, callers));
                let drawn = format!("any {more} of the {} Traitor cards unseen", self.unknowns.unseen_traitors.len());
                let holding = match (seen.is_empty(), more) {
                    (true, _) => drawn,
                    (false, 0) => format!("{seen}, as seen"),
                    (false, _) => format!("{seen}, as seen, and {drawn}"),
                };
                format!("{callers} will call a traitor if possible, holding {holding}.")
            }
        };
        let known = self.staged.game.state.secrets[seat].traitors & (self.unknowns.leaders() | Leader::CheapHero);
        let own = (!known.is_empty()).then(|| format!(" {seat} calls {known} if the rules let it."));
        Some(theirs + &own.unwrap_or_default())
    }

    fn late_choices(&self) -> Option<String> {
        let mut pairings = self.boards[0].rows.iter().flat_map(|row| &row.pairings);
        pairings.any(|pairing| pairing.matchup.branches.len() > 1).then(|| {
            let has_diplomat = self.retreat().is_some();
            let examples = if has_diplomat {
                "the Diplomat's copy of a defense"
            } else {
                "the Poison Tooth's or the Stone Burner's"
            };
            format!("A choice after the reveal, such as {examples}, is made to win if it can.")
        })
    }

    fn budget(&self) -> Option<String> {
        let budget = self.query.budget.filter(|_| self.query.plan.is_none())?;
        Some(format!("{} spends at most {budget} spice.", self.staged.fighters[Party::Own]))
    }

    /// A variant's secrets and dice are dealt once, with the imagined game, and are not weighed as a hand is.
    fn guessed(&self) -> Option<String> {
        let (game, seat) = (&self.staged.game, self.staged.fighters[Party::Own]);
        let has_secrets = game.rules.variant_slots().iter().any(|slot| slot.is_secret)
            || game.state.public.kept.iter().any(|kept| kept.place.is_some() && kept.memo.is_none());
        let has_dice = game.variant.as_ref()?.source().contains("random(");
        (has_secrets || has_dice).then(|| {
            format!(
                "If the variant lets a random number or a secret that {seat} does not know bear on this battle, one \
                 guess at it stands for all."
            )
        })
    }

    fn left_out(&self) -> Option<String> {
        Some(
            "A dial is made of the fewest counters. For \"Wins\" and \"Worst\" nobody uses a Karama or anything else \
             outside its plan. Nobody uses an optional power after the result, such as a capture or a Face Dancer."
                .into(),
        )
    }
}
