//! Making a battle plan: each leader, pair of cards and dial, against the plans that the opponent is guessed to have.

use super::guess::Guess;
use super::outlook::Might;
use super::player::Player;
use super::site::Survey;
use super::worth::{self, Price};
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::commitments::{self, Part};
use crate::phases::battle::plan::misfit;
use crate::rules::prelude::*;

/// More halves than any dial has.
const DIALS: usize = 64;

/// The cheapest way to make one dial.
#[derive(Clone, Copy)]
struct Stake {
    dial: Strength,
    spice: u8,
    /// What the seat comes away with if it wins, and if it loses.
    won: Price,
    lost: Price,
}

/// How two plans' leaders and cards come out against each other.
#[derive(Clone, Copy, Default)]
struct Clash {
    /// The seat's lead before the dials, in halves. A traitor or an explosion puts it beyond any dial.
    lead: i32,
    /// What the deaths of leaders are worth to it, whoever wins.
    deaths: Price,
    bounty: Price,
}

pub(super) fn explodes(one: &Plan, other: &Plan) -> bool {
    let weapons = [one, other].map(|plan| plan.weapon.and_then(Card::weapon));
    weapons
        .into_iter()
        .flatten()
        .any(|it| [one, other].into_iter().filter_map(Plan::guard).any(|guard| it.explodes_with(guard)))
}

/// The weapon as it acts against a plan.
fn weapon(plan: &Plan, against: &Plan) -> Option<Weapon> {
    let of = |plan: &Plan| plan.weapon.and_then(Card::weapon);
    if of(plan) == Some(Weapon::Mirror) { of(against) } else { of(plan) }
}

fn is_killed(plan: &Plan, by: &Plan) -> bool {
    let strikes = [weapon(by, plan), weapon(plan, by).filter(|own| own.strikes_both_leaders())];
    strikes.into_iter().flatten().any(|weapon| !plan.guard().is_some_and(|guard| weapon.is_stopped_by(guard)))
}

impl Player<'_> {
    pub(super) fn plan(&mut self) -> Option<Action> {
        self.plans().iter().find_map(|plan| self.legal(plan.action()))
    }

    /// The best dial for each leader and pair of cards that it could play, the best plan first.
    pub(super) fn plans(&mut self) -> Vec<Plan> {
        let Some(battle) = self.v.table.public.battle.as_ref() else { return Vec::new() };
        let (arsenal, foe) = (Arsenal::of(self, battle), battle.against(self.seat));
        let binding = commitments::binding(self, &arsenal);
        let mut stakes = self.stakes(battle, &arsenal);
        stakes.retain(|stake| commitments::allow_dial(&binding, stake.dial));
        let (guesses, head_start) = (self.guesses(battle, foe), self.head_start(battle));

        let kits =
            self.kits(battle, &arsenal).into_iter().filter(|kit| commitments::keeps_all(&binding, kit, Part::Cards));
        let mut plans: Vec<_> = kits.filter_map(|kit| self.best_dial(kit, &stakes, &guesses, head_start)).collect();
        plans.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        plans.into_iter().map(|(_, plan)| plan).collect()
    }

    /// The seat's lead in halves before any plan, with one more if it wins a tie.
    fn head_start(&self, battle: &Battle) -> i32 {
        let bonus = |side: &Combatant| {
            let beside =
                (side.members - side.army).iter().map(|it| self.forces_in(it, battle.field).total().div_ceil(2));
            2 * i32::from(self.home_advantage(side.fighter, battle.area) + beside.sum::<u8>())
        };
        bonus(battle.side(self.seat)) - bonus(battle.against(self.seat))
            + i32::from(battle.sides[0].fighter == self.seat)
    }

    fn stakes(&self, battle: &Battle, arsenal: &Arsenal) -> Vec<Stake> {
        let survey = Survey::new(self);
        let piles = battle.field.filter(|place| place.piece().is_some_and(|piece| self.board_spice[piece] > 0));
        let site = survey.site(piles.first().or(battle.field.first()).unwrap_or_default());
        let might = Might { spice: 3.0, ..*survey.might(self.seat) };
        let other_battles = crate::phases::battle::choice::contested(self, self.seat).len().saturating_sub(1);
        let spice_worth = worth::of_spice(self) + if other_battles > 0 && self.secrets.spice < 12 { 0.6 } else { 0.0 };
        let Arsenal { army, worths, funds, .. } = *arsenal;

        let mut cheapest = [None::<Stake>; DIALS];
        for set in army.parts() {
            let won = site.after_victory(army - set, &might) - worth::of_forces(set);
            for spice in 0..=funds.min(worths.supportable(set)) {
                let paid = spice_worth * Price::from(spice);
                // Spice does the most on elites.
                let Some(dial) = worths.dials(set, spice).last() else { continue };
                let stake = Stake { dial, spice, won: won - paid, lost: -worth::of_forces(army) - paid };
                let best = &mut cheapest[usize::from(dial.halves()).min(DIALS - 1)];
                *best = best.filter(|best| best.won >= stake.won).or(Some(stake));
            }
        }
        cheapest.into_iter().flatten().collect()
    }

    /// Its three strongest leaders and its weakest, each with every pair of unlike cards that fit.
    fn kits(&self, battle: &Battle, arsenal: &Arsenal) -> Vec<Plan> {
        let mut leaders: Vec<_> = arsenal.leaders.iter().map(Some).collect();
        leaders.sort_by_key(|leader| std::cmp::Reverse(leader.map(|it| self.rules.strength(it))));
        let told = self
            .secrets
            .learned
            .foresight
            .and_then(|it| if let Clause::Leader(leader) = it.clause { leader } else { None });
        let weakest = leaders.last().copied().flatten();
        let mut rank = 0;
        leaders.retain(|leader| (rank += 1, rank <= 3 || [weakest, told].contains(leader)).1);
        leaders.extend(leaders.iter().all(|leader| *leader == Some(Leader::CheapHero)).then_some(None));

        let joins = self.peek(MAY_ADD_COMPANION.of(self.seat).at(battle.area).if_granted()).allowed;
        let slot = |cards: Set<Card>| (cards - Card::HarassAndWithdraw).iter().map(Some).chain([None]);
        let mut kits = Vec::new();
        for leader in leaders {
            for (weapon, defense) in
                slot(arsenal.weapons).flat_map(|it| slot(arsenal.defenses).map(move |other| (it, other)))
            {
                let kit =
                    Plan { leader, weapon, defense, kwisatz_haderach: joins && leader.is_some(), ..Plan::default() };
                kits.extend(misfit(&kit).is_none().then_some(kit));
            }
        }
        kits
    }

    fn clash(&self, own: &Plan, theirs: &Plan) -> Clash {
        let worth = |plan: &Plan| plan.disc().map_or(0.0, |it| worth::of_leader(self, it));
        let on_foreign_world =
            self.battle.and_then(|it| it.area.world()).is_some_and(|world| world.native() != self.seat);
        let may_call = !on_foreign_world && self.rules.owner(Rule::TLEILAXU_FACE_DANCERS) != Some(self.seat);
        if may_call && theirs.leader.is_some_and(|leader| self.secrets.traitors.contains(leader)) {
            return Clash { lead: 2 * DIALS as i32, ..Clash::default() };
        }
        if explodes(own, theirs) {
            return Clash {
                lead: -2 * DIALS as i32,
                deaths: worth::spite(self) * worth(theirs) - worth(own),
                bounty: 0.0,
            };
        }
        let spares_none =
            [own, theirs].iter().any(|plan| matches!(plan.weapon, Some(Card::ArtilleryStrike | Card::StoneBurner)));
        let outcome = |plan: &Plan, other: &Plan| {
            let against = other.leader;
            let strength = plan.leader.map_or(0, |leader| match leader {
                Leader::Zoal => against.map_or(0, |it| self.rules.strength(it)),
                _ => self.rules.strength(leader),
            });
            let (killed, extra) = (is_killed(plan, other), 2 * u8::from(plan.plays(Card::Reinforcements)));
            let adds = if killed || spares_none { 0 } else { strength + 2 * u8::from(plan.kwisatz_haderach) };
            (2 * i32::from(adds + extra), if killed { worth(plan) } else { 0.0 })
        };
        let ((own, own_death), (theirs, their_death)) = (outcome(own, theirs), outcome(theirs, own));
        let deaths = worth::spite(self) * their_death - own_death;
        Clash { lead: own - theirs, deaths, bounty: 0.6 * (own_death + their_death) }
    }

    /// The plan that does best with this leader and these cards, and what it can expect.
    fn best_dial(&self, kit: Plan, stakes: &[Stake], guesses: &[Guess], head_start: i32) -> Option<(Price, Plan)> {
        // The chance that each dial is the least that wins, and the bounty that would come with it.
        let mut needed = [(0.0, 0.0); DIALS + 1];
        let (mut deaths, mut clash, mut last) = (0.0, Clash::default(), None);
        for Guess { plan, chance } in guesses {
            let cards = Some((plan.leader, plan.weapon, plan.defense, plan.kwisatz_haderach));
            if cards != last {
                (clash, last) = (self.clash(&kit, plan), cards);
            }
            let least = i32::from(plan.dial.halves()) + 1 - clash.lead - head_start;
            let (wins, bounty) = &mut needed[least.clamp(0, DIALS as i32) as usize];
            (*wins, *bounty, deaths) =
                (*wins + chance, *bounty + chance * clash.bounty, deaths + chance * clash.deaths);
        }
        (1..DIALS)
            .for_each(|dial| needed[dial] = (needed[dial].0 + needed[dial - 1].0, needed[dial].1 + needed[dial - 1].1));

        let (kept, spent) = self.cards_at_risk(&kit);
        let expected = |stake: &Stake| {
            let (wins, bounty) = needed[usize::from(stake.dial.halves()).min(DIALS - 1)];
            let worth = wins * stake.won + (1.0 - wins) * (stake.lost - kept) + bounty + deaths - spent;
            (worth, Plan { dial: stake.dial, spice: stake.spice, ..kit })
        };
        stakes.iter().map(expected).max_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// What a plan's cards cost if it loses, and what they cost whatever happens. Being rid of a Worthless card
    /// is a gain.
    fn cards_at_risk(&self, kit: &Plan) -> (Price, Price) {
        let (mut kept, mut spent) = (0.0, 0.0);
        for card in kit.cards() {
            let worth = 0.6 * worth::of_held_card(self, card);
            match card {
                Card::Reinforcements => spent += worth::of_forces(Forces::normals(3)),
                _ if card.is_worthless() => spent -= 1.0,
                _ if card.is_one_use() => spent += worth,
                // A defense is played even when no weapon is expected.
                _ if card.class() == Class::Defense => (kept, spent) = (kept + worth, spent - 0.5),
                _ => kept += worth,
            }
        }
        (kept, spent)
    }

    pub(super) fn shed_worthless_cards(&self) -> Option<Action> {
        let played = self.battle?.side(self.seat).on_table;
        let worthless: Cards = played.into_iter().filter(|card| card.is_worthless()).collect();
        self.legal(
            Action::from(Verb::Choose).with(Key::Value, Value::cards(Some(worthless).filter(|it| !it.is_empty())?)),
        )
    }

    pub(super) fn keep_traitor(&self) -> Option<Action> {
        let is_foreign = |value: &Value| Leader::from_value(value).and_then(Leader::faction) != Some(self.seat);
        self.best(Verb::Choose, |value| Some(worth::of_value(self, value) * if is_foreign(value) { 1.0 } else { 0.2 }))
    }
}
