//! Answers to the prompts of cards, advantages and faces.
//!
//! Any that is not listed here is weighed by trying it out. A printed one is listed if no rehearsal can show what it is
//! worth, or if it comes so often that a rule of thumb must do.

use super::Level;
use super::advice::{Advice, Because};
use super::player::ThinkingBot;
use super::survey::BoardSurvey;
use super::worth::Price;
use crate::powers::held_like;
use crate::rules::prelude::*;

/// The turns that a prediction names. Each is there about as often as games of bots end in it. A game of two
/// seats is short, and has only the first five.
const LIKELY_ENDS: [u16; 16] = [2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 10];

const BEST_PLACE: &str = "These forces do most for you there.";
const BEST_CARD: &str = "This is the most valuable of those on offer.";
const WORST_CARD: &str = "This is the one that you will miss least.";
const GOOD_TRADE: &str = "What you get should be worth more than what you give up.";

impl ThinkingBot<'_> {
    pub(super) fn use_power(&mut self, step: PowerStep) -> Option<Advice> {
        let verb = match self.rules.prompt(step)?.verb {
            Verb::Play(card) => Verb::Play(held_like(self, card)?),
            verb => verb,
        };
        let is_first_stage = step.stage == Stage::USE;
        let answer = |value: Value| Action::from(verb).with(Key::Value, value);
        match step.rule {
            _ if self.rules.homebrew_of(step.rule).is_some() => self.weigh_homebrew_prompt(step, verb),
            Rule::ATREIDES_PRESCIENCE | Rule::ATREIDES_ALLIANCE | Rule::NEXUS_CARD_ATREIDES_SECRET_ALLY
                if is_first_stage =>
            {
                self.foresee(verb)
            }
            Rule::NEXUS_CARD_ATREIDES_CUNNING if is_first_stage => {
                self.least(verb).because("It shows more of their plan.")
            }
            Rule::ATREIDES_PRESCIENCE
            | Rule::ATREIDES_ALLIANCE
            | Rule::NEXUS_CARD_ATREIDES_SECRET_ALLY
            | Rule::NEXUS_CARD_ATREIDES_CUNNING => self.answer_prescience(step.about.word),
            Rule::BENE_GESSERIT_VOICE | Rule::BENE_GESSERIT_ALLIANCE | Rule::NEXUS_CARD_BENE_GESSERIT_SECRET_ALLY => {
                self.command(verb)
            }
            Rule::CARD_TRUTHTRANCE if self.is_planning() && step.about.clause.is_some() => self.answer_about_plan(step),
            Rule::CARD_TRUTHTRANCE => {
                self.least(verb).because("You must answer, and this is the answer that promises least.")
            }
            Rule::ECAZ_OCCUPY_BATTLE => self.pick_fighter(verb),
            Rule::BENE_GESSERIT_PREDICTION => self.predict(verb),
            Rule::BENE_GESSERIT_SPIRITUAL_ADVISOR => self.send_advisor(step),
            Rule::BENE_GESSERIT_INTRUSION if self.is_worth_fighting_for(&BoardSurvey::new(self), step.about.place) => {
                None
            }
            Rule::BENE_GESSERIT_INTRUSION => {
                self.least(verb).because("This battle is not worth the risk to your forces.")
            }

            Rule::BENE_GESSERIT_START_ADVISOR => {
                self.land_best(verb.into(), Forces::normals(1), Price::MIN).because(BEST_PLACE)
            }
            Rule::ECAZ_START | Rule::MORITANI_START => {
                self.land_best(verb.into(), Forces::normals(6), Price::MIN).because(BEST_PLACE)
            }
            Rule::FREMEN_START => self.deploy_fremen(verb),
            Rule::FREMEN_WORM_RIDE => self.land_all(verb, self.forces_in(self.seat, step.about.place.area().places())),
            Rule::AMBASSADOR_GUILD => self.land_all(verb, self.spare_reserves().first(4)),
            Rule::DISCOVERY_MAKER_RIDE => self.land_all(verb, self.spare_reserves()),
            Rule::TLEILAX_HIGH if !self.spare_reserves().covers(step.about.forces) => None,
            Rule::TLEILAX_HIGH => self.land_all(verb, step.about.forces),
            Rule::SOUTHERN_HEMISPHERE_HIGH => self.land_all(verb, Forces::elites(step.about.number as u8)),
            Rule::CALADAN_HIGH if self.spare_reserves().is_empty() => None,
            Rule::CALADAN_HIGH => self.least(verb).because("This brings a force that Caladan can spare, with no fare."),
            Rule::FREMEN_EXTRA_WORMS => self.send_worm(verb),
            Rule::HMS_PLACE | Rule::HMS_MOVE => self.steer_stronghold(verb),

            Rule::IXIANS_STARTING_CARD
            | Rule::MORITANI_ALLIANCE
            | Rule::MORITANI_ASSASSINATE
            | Rule::CARD_NULLENTROPY_BOX
            | Rule::RICHESE_OCCUPIED => self.most_valuable(verb).because(BEST_CARD),
            Rule::CARD_SEMUTA_DRUG => self
                .best(verb, |it| Some(self.value_worth(it)).filter(|it| *it > self.weights.useful_special))
                .because(GOOD_TRADE),
            Rule::IXIANS_BIDDING | Rule::IX_OCCUPIED | Rule::HARKONNEN_SPECIAL_KARAMA => {
                self.least_valuable(verb).because(WORST_CARD)
            }
            Rule::IXIANS_TECHNOLOGY | Rule::IXIANS_ALLIANCE | Rule::AMBASSADOR_IXIANS => {
                self.part_with(verb, 0.5 * self.weights.unseen_card).because(GOOD_TRADE)
            }
            Rule::RICHESE_BLACK_MARKET | Rule::TERROR_SABOTAGE => {
                self.part_with(verb, self.weights.useful_special * 0.6).because(GOOD_TRADE)
            }
            Rule::RICHESE_CACHE_AUCTION => {
                let auction = Action::from(verb).with(Key::Choice, Word::OnceAround);
                if self.seated().len() == 2 {
                    let action = self.least_valuable(auction).or_else(|| self.least(verb));
                    return action
                        .because("Only your opponent can pay you for a card, so offer the one that helps least.");
                }
                let action = self.most_valuable(auction).or_else(|| self.least(verb));
                action.because("Your best card should fetch the most.")
            }
            Rule::AMBASSADOR_ECAZ if is_first_stage => {
                self.least(verb).because("The Duke is a strong leader, and costs you nothing.")
            }
            Rule::AMBASSADOR_ECAZ | Rule::MORITANI_ENEMY_OF_MY_ENEMY => {
                let accepts =
                    self.rules.owner(step.rule).is_some_and(|owner| owner != self.seat && self.would_ally(owner));
                let reason = if accepts {
                    "You stand a better chance with this ally."
                } else {
                    "You are better off as you are."
                };
                self.legal(answer(Value::Flag(accepts))).because(reason)
            }
            Rule::HARKONNEN_CAPTURE if is_first_stage => {
                self.least(verb).because("A captive fights for you, or is worth 2 spice.")
            }
            Rule::HARKONNEN_CAPTURE if self.rules.strength(self.secrets.sealed.captive?) > 3 => {
                self.legal(answer(Word::Keep.into())).because("This leader is strong enough to win you a battle.")
            }
            Rule::HARKONNEN_CAPTURE => {
                self.legal(answer(Word::Kill.into())).because("The spice is worth more than so weak a leader.")
            }
            Rule::ECAZ_SHARED_SPICE if !is_first_stage => {
                self.legal(answer(Value::Flag(true))).because("The spice stays in your alliance either way.")
            }
            Rule::ECAZ_SHARED_SPICE | Rule::OCCUPATION_SHARE => None,
            Rule::CARD_HAJR if self.best_move_gain() < 2.0 * self.weights.useful_special => None,
            Rule::CARD_HAJR => self.least(verb).because("A second move gains more than this card is worth."),
            Rule::CARD_HARVESTER if !self.presence(self.seat).meets(step.about.place.piece()?.within(2)) => None,
            Rule::CARD_HARVESTER => self.least(verb).because("Your forces are near enough to collect the extra spice."),
            Rule::TLEILAXU_FACE_DANCE
                if !self.battle?.sides.iter().any(|it| self.secrets.traitors.meets(it.plan.leader.into())) =>
            {
                None
            }
            Rule::TERROR_EXTORTION if self.level == Level::Medium && !self.has_plenty() => None,
            Rule::AMBASSADOR_TRIGGER => self.least(verb).because("The Ambassador's effect costs you nothing more."),
            Rule::RICHESE_BIDDING_ORDER => self
                .legal(answer(Word::First.into()))
                .because("Your card should fetch most before the others have spent their spice."),
            Rule::TECH_CAPTURE => self.least(verb).because("Any of these tokens counts alike toward a set."),
            Rule::SKILL_ASSIGN => self.assign_skill(verb),
            Rule::SKILL_SHIELD => self.take_leader_behind(),
            _ if self.is_hasty() => self.answer_offhand(step.rule, verb),
            _ => self.weigh_answer(verb),
        }
    }

    fn weigh_homebrew_prompt(&mut self, step: PowerStep, verb: Verb) -> Option<Advice> {
        if self.is_hasty() {
            return None;
        }
        // A variant's rule may ask about a plan, as Prescience does.
        let told = (step.stage != Stage::USE && self.is_planning()).then(|| self.answer_prescience(step.about.word));
        told.flatten().or_else(|| self.weigh_answer(verb))
    }

    /// In an imagined game, it makes the least use of a power unless that is apt to cost something.
    fn answer_offhand(&self, rule: Rule, verb: Verb) -> Option<Advice> {
        let costs = matches!(verb, Verb::Play(_) | Verb::Choose)
            || self.rules.power(rule).is_some_and(|power| power.is_special_karama)
            || matches!(rule, Rule::TERROR_EXTORTION | Rule::AMBASSADOR_FREMEN | Rule::AMBASSADOR_CHOAM);
        if costs { None } else { self.least(verb).because("") }
    }

    fn predict(&mut self, verb: Verb) -> Option<Advice> {
        let ends = if self.seated().len() == 2 { &LIKELY_ENDS[..5] } else { &LIKELY_ENDS };
        let turn = (*self.dice.pick(ends.iter())?).min(self.rules.last_turn().into());
        let action = self.view.try_random(Action::from(verb).with(Key::Turn, Value::Number(turn)), self.dice);
        action.because("Games often end in this turn, and a faction picked at random is hard to guess.")
    }

    /// The reserves that can leave without turning a world low that is worth keeping high.
    fn spare_reserves(&self) -> Forces {
        let (home, reserves) = (self.rules.home(self.seat), self.reserves(self.seat).total());
        let kept = home.world().filter(|world| self.is_high(*world) && self.high_side_worth(*world) > 0.0);
        reserves.first(reserves.total().saturating_sub(kept.map_or(2, |world| self.rules.world_cards[world].high_from)))
    }

    fn send_advisor(&self, step: PowerStep) -> Option<Advice> {
        if self.spare_reserves().is_empty() {
            return None;
        }
        let along = step.about.place.is_stronghold().then(|| self.legal(Action::power(Rule::BENE_GESSERIT_ACCOMPANY)));
        let along = along.flatten().filter(|action| !self.is_punished(action));
        along.because("This puts an advisor in a stronghold, with no fare.").or_else(|| {
            self.legal(Action::power(step.rule))
                .because("This brings a force that you can spare to Arrakis, with no fare.")
        })
    }

    /// Half hold the sietch, and the rest wait within a move of two more strongholds.
    fn deploy_fremen(&self, verb: Verb) -> Option<Advice> {
        let elites = self.rules.elites(self.seat).min(5);
        let (to, forces) = if self.forces_in(self.seat, Place::ARRAKIS).is_empty() {
            (Territory::SietchTabr.places(), Forces::normals(5))
        } else {
            (Territory::FalseWallWest.places(), Forces::new(5 - elites, elites))
        };
        let action =
            self.least(Action::from(verb).with(Key::To, to.iter().last()?.into_value()).with(Key::Forces, forces));
        action.because("Half of your forces hold Sietch Tabr, and the rest wait within a move of Habbanya Sietch.")
    }

    fn land_all(&self, verb: Verb, forces: Forces) -> Option<Advice> {
        let action = Action::from(verb).with(Key::Forces, Value::Forces(Count::Typed(forces)));
        if forces.is_empty() {
            return None;
        }
        self.land_best(action, forces, 0.7 * Price::from(forces.total())).because(BEST_PLACE)
    }

    pub(super) fn send_worm(&self, verb: Verb) -> Option<Advice> {
        let prey = |to: &Value| {
            let places = Area::from_value(to)?.places();
            let forces: u8 = self.foes().iter().map(|foe| self.forces_in(foe, places).total()).sum();
            let spares_ally = self.ally(self.seat).is_none_or(|ally| !self.presence(ally).meets(places));
            (forces > 0 && spares_ally).then_some(forces.into())
        };
        self.best(verb, prey).because("The worm devours most of your rivals' forces there.")
    }

    /// Toward spice, and out of the storm's way.
    fn steer_stronghold(&self, verb: Verb) -> Option<Advice> {
        let must = self.tokens.mobile_stronghold.is_none();
        let score = |to: &Value| {
            let piece = Place::from_value(to)?.piece()?;
            let is_central = piece.within(0).contains(Place::POLAR_SINK);
            let score = Price::from(self.board_spice[piece]) + if is_central { 0.5 } else { 0.0 };
            (must || score > 0.0).then_some(score)
        };
        self.best(verb, score)
            .because("The stronghold does best on spice or, failing that, in the middle of the board.")
    }

    /// The skill goes to its strongest leader, who fights most often. After a revival it has no such choice.
    fn assign_skill(&mut self, verb: Verb) -> Option<Advice> {
        let strongest = Leader::regulars(self.seat).iter().max_by_key(|leader| self.rules.strength(*leader))?;
        let to_strongest = self.view.try_random(Action::from(verb).with(Key::Leader, strongest), self.dice);
        to_strongest
            .because("Your strongest leader fights most often, so a skill does most there.")
            .or_else(|| self.view.try_random(verb.into(), self.dice).because("Either skill is better than none."))
    }
}
