//! Rules of thumb for the printed cards and powers that are used unasked.
//!
//! One is listed here if no rehearsal can show what it is worth, as when it pays only once the other seats have acted.

use super::Level;
use super::advice::{Advice, Because};
use super::player::ThinkingBot;
use super::survey::BoardSurvey;
use super::worth::Price;
use crate::phases::battle::arsenal::available_leaders;
use crate::powers::card_for_special_power;
use crate::powers::leader_skills::shield;
use crate::rules::prelude::*;

const HELPS_ALLY: &str = "This helps your ally, and you can well afford it.";
const GOOD_SALE: &str = "You have no better use for these cards.";

/// A fare from which a Karama is worth playing to halve it.
const DEAR_FARE: Spice = 10;

impl ThinkingBot<'_> {
    /// Uses a printed card or power by its rule of thumb or, if it has none, weighs it.
    pub(super) fn consider(&self, question: &Question, verb: Verb, rule: Rule) -> Option<Advice> {
        let is_start_of = |phase| *question == Question::PhaseStart && self.phase == phase;
        let with = |key: Key, value: Value| self.least(Action::from(verb).with(key, value));
        if let Verb::Play(card) = verb
            && self.card_use(card).as_karama
        {
            return self.play_karama(question, card);
        }
        match (rule, verb) {
            (Rule::CARD_WEATHER_CONTROL, Verb::Play(card)) => self.steer_storm(card),
            (Rule::CARD_THUMPER, _) if self.turn > 1 && self.foes().iter().any(|foe| self.would_ally(foe)) => {
                self.least(verb).because("A worm brings a Nexus, at which you can find an ally.")
            }
            (Rule::CARD_TRUTHTRANCE, _) => self.ask_about_poison(question, verb),
            (Rule::CARD_RESIDUAL_POISON, _) if self.is_in_a_great_battle() => {
                self.least(verb).because("This kills one of their leaders before the battle.")
            }
            (Rule::CARD_JUICE_OF_SAPHO, _) if self.is_in_a_great_battle() => {
                with(Key::Choice, Word::Aggressor.into()).because("As the aggressor you win a tie.")
            }
            (Rule::ATREIDES_SPECIAL_KARAMA, _) if self.is_in_a_great_battle() => {
                self.least(verb).because("This battle matters, and with their whole plan in view you need not guess.")
            }
            (Rule::NEXUS_CARD_EMPEROR_CUNNING | Rule::NEXUS_CARD_IXIANS_CUNNING, _) if self.is_in_a_great_battle() => {
                self.least(verb).because("This makes your forces stronger in a battle that matters.")
            }
            (Rule::SKILL_SHIELD, _) if *question == Question::Plan => self.take_leader_behind(),
            (Rule::FREMEN_SPECIAL_KARAMA, _) if is_start_of(Phase::SpiceBlow) => self.send_worm(verb),
            (Rule::BENE_GESSERIT_DECLARE_BATTLE, _) if is_start_of(Phase::Shipment) => self.declare_battle(verb),
            (Rule::RICHESE_NO_FIELD_REVEAL, _) if *question == Question::Ship => {
                self.least(verb).because("Once the No-Field is revealed, you can ship one again.")
            }
            (Rule::MORITANI_ENEMY_OF_MY_ENEMY, _) if self.would_ally(self.asked_step()?.about.faction) => {
                self.least(verb).because("You gain more by this ally than by springing the token.")
            }

            (Rule::ALLIANCE_PAY | Rule::EMPEROR_ALLIANCE_GIFT, _)
                if is_start_of(Phase::Bidding) || is_start_of(Phase::Shipment) =>
            {
                self.share_spice(verb)
            }
            (Rule::FREMEN_ALLIANCE_REVIVAL | Rule::TLEILAXU_ALLIANCE, _) if is_start_of(Phase::Revival) => {
                self.least(verb).because(HELPS_ALLY)
            }
            (Rule::TLEILAXU_RAISE_LIMIT, _) if is_start_of(Phase::Revival) => {
                with(Key::Faction, self.ally(self.seat)?.into()).because(HELPS_ALLY)
            }
            (Rule::EMPEROR_ALLIANCE_REVIVAL, _) if is_start_of(Phase::Revival) && self.has_plenty() => {
                with(Key::Forces, self.tanks(self.ally(self.seat)?).first(3).into()).because(HELPS_ALLY)
            }
            (Rule::TLEILAXU_EARLY_REVIVAL, _) if is_start_of(Phase::Revival) => self.sell_revival(verb),
            (Rule::CARD_RECRUITS, _) if *question == Question::Revive && self.tanks(self.seat).total() > 3 => {
                self.least(verb).because("With so many forces in the Tanks, you gain by a doubled free revival.")
            }
            (Rule::RICHESE_ALLIANCE_NO_FIELD, _) if is_start_of(Phase::Shipment) => {
                self.least(verb).because(HELPS_ALLY)
            }
            (Rule::JUNCTION_HIGH, _) if is_start_of(Phase::Shipment) => {
                let offer = Action::from(verb).with(Key::Faction, self.ally(self.seat)?).with(Key::Price, Word::Half);
                self.least(offer).because(HELPS_ALLY)
            }

            (Rule::CHOAM_SELL_DUPLICATES, _) if self.phase <= Phase::Bidding => {
                self.part_with(verb, 3.0 * self.spice_worth()).because(GOOD_SALE)
            }
            (Rule::CHOAM_SELL_WORTHLESS, _) if self.phase <= Phase::Bidding => {
                self.part_with(verb, 2.0 * self.spice_worth()).because(GOOD_SALE)
            }
            (Rule::CHOAM_ALLIANCE_TRADE, _) if self.phase == Phase::Bidding => self.offer_spare_weapon(verb),
            (Rule::KAITAIN_HIGH, _) if self.has_plenty() => {
                self.part_with(verb, self.weights.useful_special * 0.5).because("This makes room for better cards.")
            }
            (Rule::AMBASSADOR_PLACE, _) => self.post_ambassador(verb),
            (Rule::TERROR_PLACE, _) => self.plant_terror(verb),
            (Rule::TLEILAXU_FACE_DANCER_SWAP, _) => {
                let useless = self.secrets.traitors & (Leader::of(self.seat) | self.dead);
                useless
                    .iter()
                    .find_map(|it| with(Key::Leader, it.into()))
                    .because("This leader will not fight against you.")
            }
            (Rule::CHOAM_INFLATION, _) if self.turns_left() == 1 => with(Key::Choice, Word::Double.into())
                .because("This doubles your charity, and the game ends before the token turns over."),
            (rule, _) if HAS_ITS_OWN_MOMENT.contains(&rule) => None,
            _ => self.weigh_at_its_moment(question, verb, rule),
        }
    }

    fn play_karama(&self, question: &Question, card: Card) -> Option<Advice> {
        let action = Action::play(card);
        match question {
            Question::Sale if Price::from(self.auction?.top?.1) * self.spice_worth() >= self.held_card_worth(card) => {
                self.least(action).because("The spice that this saves is worth more than the card.")
            }
            Question::Ship
                if self.secrets.spice >= DEAR_FARE && !self.is_hasty() && self.intended_fare() >= DEAR_FARE =>
            {
                self.least(action).because("This halves the fare of a large shipment.")
            }
            // A Karama itself is seldom better spent so, and `medium` does not take the time to find out.
            Question::Interrupt { .. } if card.is_worthless() || self.level >= Level::Hard => {
                self.weigh_unasked(question, Verb::Play(card))
            }
            Question::BattleWindow if self.is_in_a_great_battle() => {
                let foe = self.opponent()?.fighter;
                let advantages = [
                    Rule::BENE_GESSERIT_VOICE,
                    Rule::ATREIDES_PRESCIENCE,
                    Rule::FREMEN_FREE_SUPPORT,
                    Rule::IXIANS_CYBORG_STRENGTH,
                ];
                let is_theirs = |rule: &Rule| self.rules.users(*rule).contains(foe) && self.in_force(*rule);
                let rule = advantages.into_iter().find(is_theirs)?;
                self.least(action.with(Key::Cancel, Value::Rule(rule)))
                    .because("This takes away their chief advantage in a battle that matters.")
            }
            _ => None,
        }
    }

    fn ask_about_poison(&self, question: &Question, verb: Verb) -> Option<Advice> {
        let has_asked = self.commitments.iter().any(|commitment| commitment.rule == Rule::TRUTHTRANCE_BINDING);
        if *question != Question::BattleWindow || has_asked || !self.battle?.fighters().contains(self.seat) {
            return None;
        }
        let asking = Action::from(verb).with(Key::Faction, self.opponent()?.fighter).with(Key::Ask, Word::Plan);
        self.least(asking.with(Key::Kind, Kind::PoisonWeapon)).because("The answer tells you which defense you need.")
    }

    /// Its skilled leader goes behind the shield if no stronger leader could fight.
    pub(super) fn take_leader_behind(&self) -> Option<Advice> {
        let leaders = available_leaders(self, self.battle.as_ref()?.area);
        let own = shield::available(self, self.seat).filter(|leader| leaders.contains(*leader))?;
        let is_strongest = leaders.iter().all(|other| self.rules.strength(other) <= self.rules.strength(own));
        let is_in_front = !shield::leaders_behind(self).contains(own);
        let action = (is_strongest && is_in_front).then(|| self.legal(Action::power(Rule::SKILL_SHIELD)))?;
        action.because("Your skilled leader is your strongest, and can fight only from behind your shield.")
    }

    fn declare_battle(&self, verb: Verb) -> Option<Advice> {
        let places = self.seats[self.seat].bystanders.iter().map(Territory::first_place);
        let mut strongholds = places.filter(|place| place.is_stronghold()).peekable();
        strongholds.peek()?;
        let survey = BoardSurvey::new(self);
        let mut worthwhile = strongholds.filter(|place| self.is_worth_fighting_for(&survey, *place));
        let action = worthwhile.find_map(|place| self.least(Action::from(verb).with(Key::Place, place.into_value())));
        action.because("What is at stake in this stronghold is worth the risk to your advisors.")
    }

    pub(super) fn has_a_special_karama(&self) -> bool {
        !self.seats[self.seat].special_karama_used && card_for_special_power(self).is_some()
    }

    /// The strongest dead leader of another faction, at a price that its owner should be glad to pay.
    fn sell_revival(&self, verb: Verb) -> Option<Advice> {
        if self.marks.has_any_of(Rule::TLEILAXU_EARLY_REVIVAL) || self.seated().len() == 2 {
            return None;
        }
        let leader = (self.dead - Leader::of(self.seat)).iter().max_by_key(|leader| self.rules.strength(*leader))?;
        let price = Value::Number(self.rules.strength(leader).into());
        let action = self.least(Action::from(verb).with(Key::Leader, leader).with(Key::Spice, price));
        action.because("Its owner may pay you for this leader, whom it cannot yet revive.")
    }

    fn offer_spare_weapon(&self, verb: Verb) -> Option<Advice> {
        // Nothing shows whether its ally has just declined, so it must not offer every time.
        if self.dice.split_off().below(2) == 0 {
            return None;
        }
        let hand = &self.secrets.hand;
        let is_spare =
            |card: &&Card| card.weapon().is_some() && hand.iter().any(|it| it != *card && it.weapon() == card.weapon());
        let action = self.least(Action::from(verb).with(Key::Card, *hand.iter().find(is_spare)?));
        action.because("You have another weapon of this kind, and your ally may have none.")
    }

    pub(super) fn has_plenty(&self) -> bool {
        Price::from(self.secrets.spice) > self.weights.plenty
    }

    /// The Emperor gives what it can spare, and any other faction promises it.
    fn share_spice(&self, verb: Verb) -> Option<Advice> {
        let gives_instead = verb == Verb::Power(Rule::ALLIANCE_PAY) && self.has(Rule::EMPEROR_ALLIANCE_GIFT);
        let spare = (Price::from(self.secrets.spice) - self.weights.plenty) as Spice;
        if spare == 0 || gives_instead || self.secrets.pledged > 0 {
            return None;
        }
        self.least(Action::from(verb).with(Key::Spice, Value::Number(spare))).because(HELPS_ALLY)
    }

    /// Places a token where foes are likely to arrive: where the seat is, and they are not yet.
    fn set_trap(&self, verb: Verb, token: impl Into<Value>) -> Option<Advice> {
        let action = self.best(Action::from(verb).with(Key::Token, token), |to| {
            let places = Area::from_value(to)?.places();
            let has_foes = self.present_in(places).meets(self.foes());
            Some(Price::from(self.presence(self.seat).meets(places)) - Price::from(has_foes))
        });
        action.because("This is your most useful token, and a rival is likely to enter there.")
    }

    fn post_ambassador(&self, verb: Verb) -> Option<Advice> {
        use Ambassador::{BeneGesserit, Choam, Ecaz, Emperor, Guild, Ixians, Richese, Tleilaxu};
        if self.secrets.spice <= 5 || self.tally(Rule::AMBASSADOR_PLACE, self.seat) >= 2 {
            return None;
        }
        let supply = self.tokens.ambassadors_in(AmbassadorPlace::Supply);
        let best_first = [Emperor, BeneGesserit, Guild, Tleilaxu, Ecaz, Richese, Choam, Ixians];
        self.set_trap(verb, best_first.into_iter().find(|token| supply.contains(*token)).or(supply.first())?)
    }

    fn plant_terror(&self, verb: Verb) -> Option<Advice> {
        use Terror::{Assassination, Atomics, Extortion, Robbery, Sabotage, SneakAttack};
        let best_first = [Assassination, Robbery, Extortion, SneakAttack, Sabotage, Atomics];
        self.set_trap(verb, best_first.into_iter().find(|token| self.secrets.own.terror_supply.contains(*token))?)
    }
}

/// The powers that are used only where [`ThinkingBot::consider`] says so.
const HAS_ITS_OWN_MOMENT: &[Rule] = &[
    Rule::ALLIANCE_PAY,
    Rule::ATREIDES_SPECIAL_KARAMA,
    Rule::BENE_GESSERIT_ACCOMPANY,
    Rule::BENE_GESSERIT_DECLARE_BATTLE,
    Rule::BENE_GESSERIT_WORTHLESS_KARAMA,
    Rule::CARD_JUICE_OF_SAPHO,
    Rule::CARD_RECRUITS,
    Rule::CARD_RESIDUAL_POISON,
    Rule::CARD_THUMPER,
    Rule::CHOAM_ALLIANCE_TRADE,
    Rule::CHOAM_INFLATION,
    Rule::CHOAM_SELL_DUPLICATES,
    Rule::CHOAM_SELL_WORTHLESS,
    Rule::EMPEROR_ALLIANCE_GIFT,
    Rule::EMPEROR_ALLIANCE_REVIVAL,
    Rule::FREMEN_SPECIAL_KARAMA,
    Rule::KAITAIN_HIGH,
    Rule::MORITANI_ENEMY_OF_MY_ENEMY,
    Rule::NEXUS_CARD_EMPEROR_CUNNING,
    Rule::NEXUS_CARD_IXIANS_CUNNING,
    Rule::RICHESE_NO_FIELD_REVEAL,
    Rule::SKILL_SHIELD,
    Rule::TLEILAXU_EARLY_REVIVAL,
];
