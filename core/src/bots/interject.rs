//! Cards and powers that are used unasked, each at the one moment that a bot thinks of it.
//!
//! At each moment a bot has a list of ideas, and does the first that is worth doing and legal.

use super::outlook::VictoryProgress;
use super::player::ThinkingBot;
use super::worth::{self, Price};
use crate::phases::revival;
use crate::powers::held_like;
use crate::rules::prelude::*;

/// With more spice than this, a seat lets its ally draw on the rest.
const PLENTY: Spice = 12;

/// Something that a bot may want to do.
type Interjector<'a> = fn(&ThinkingBot<'a>) -> Option<Action>;

impl<'a> ThinkingBot<'a> {
    pub(super) fn interject(&self, question: &Question) -> Option<Action> {
        if self.rules.homebrew.is_some()
            && let Some(action) = self.try_homebrew()
        {
            return Some(action);
        }
        self.ideas(question).iter().find_map(|idea| idea(self))
    }

    fn ideas(&self, question: &Question) -> &'a [Interjector<'a>] {
        match (question, self.phase) {
            (Question::PhaseStart, Phase::SpiceBlow) => &[Self::call_a_nexus, Self::call_a_worm],
            (Question::PhaseStart, Phase::Bidding) => &[
                Self::halve_the_purses,
                Self::search_the_discards,
                Self::unload_a_card,
                Self::sell_cards_by_karama,
                Self::swap_cards_by_karama,
                Self::help_ally,
            ],
            (Question::PhaseStart, Phase::Revival) => &[Self::help_ally_revive],
            (Question::PhaseStart, Phase::Shipment) => &[Self::declare_battle, Self::help_ally_ship, Self::help_ally],
            // Cards sold before the Bidding phase make room in it.
            (Question::PhaseEnd, Phase::Charity) => &[Self::sell_spare_cards],
            (Question::PhaseEnd, Phase::Bidding) => &[Self::pay_to_discard, Self::sell_spare_cards],
            (Question::PhaseEnd, Phase::Revival) => &[Self::post_ambassador],
            (Question::PhaseEnd, Phase::Mentat) => &[Self::plant_terror, Self::swap_face_dancer, Self::inflate],
            (Question::StormWindow, _) => &[Self::steer_storm],
            (Question::Sale, _) => &[Self::buy_with_karama],
            (Question::Revive, _) => {
                &[Self::play_ghola, Self::revive_by_karama, Self::play_recruits, Self::revive_by_nexus_card]
            }
            (Question::Ship, _) => &[Self::reveal_no_field],
            (Question::Move, _) => &[Self::fly],
            (Question::Plan, _) => &[Self::strengthen_by_nexus_card, Self::take_leader_behind],
            (Question::BattleWindow, _) => &[Self::prepare_for_battle],
            _ => &[],
        }
    }

    /// It cannot tell what a variant's power is for, so now and then it just uses one. That draws nothing from the
    /// stream of the decision itself, which is therefore the same as without the variant.
    fn try_homebrew(&self) -> Option<Action> {
        let dice = &mut self.dice.split_off();
        if dice.below(4) != 0 {
            return None;
        }
        let is_homebrew = |verb: &Verb| matches!(verb, Verb::Power(rule) if rule.is_homebrew());
        let verb = dice.pick(self.view.interjection_verbs().iter().copied().filter(is_homebrew))?;
        self.view.try_random(verb.into(), dice)
    }

    fn has_card(&self, card: Card) -> bool {
        held_like(self, card).is_some()
    }

    /// Plays a card if it holds it or one like it, with the least of each key.
    fn play(&self, card: Card) -> Option<Action> {
        self.play_with(card, &[])
    }

    /// The same, with some keys given.
    fn play_with(&self, card: Card, keys: &[(Key, Value)]) -> Option<Action> {
        self.least_with(Action::play(held_like(self, card)?), keys)
    }

    /// Uses a power if it is the seat's, with the least of each key.
    fn invoke(&self, rule: Rule) -> Option<Action> {
        self.invoke_with(rule, &[])
    }

    /// The same, with some keys given.
    fn invoke_with(&self, rule: Rule, keys: &[(Key, Value)]) -> Option<Action> {
        if self.has(rule) { self.least_with(Action::power(rule), keys) } else { None }
    }

    fn least_with(&self, mut action: Action, keys: &[(Key, Value)]) -> Option<Action> {
        for (key, value) in keys {
            action = action.with(*key, value.clone());
        }
        self.least(action)
    }

    /// The verb of a special Karama power, if the seat can use it.
    fn special_karama(&self, rule: Rule) -> Option<Verb> {
        let is_usable = self.has_card(Card::Karama) && self.has(rule) && !self.seats[self.seat].special_karama_used;
        is_usable.then_some(Verb::Power(rule))
    }

    fn call_a_nexus(&self) -> Option<Action> {
        if self.turn > 1 && self.ally(self.seat).is_none() { self.play(Card::Thumper) } else { None }
    }

    fn call_a_worm(&self) -> Option<Action> {
        self.send_worm(self.special_karama(Rule::FREMEN_SPECIAL_KARAMA)?)
    }

    fn halve_the_purses(&self) -> Option<Action> {
        if self.secrets.spice < 3 { self.play(Card::Amal) } else { None }
    }

    fn search_the_discards(&self) -> Option<Action> {
        if self.secrets.spice > 5 { self.play(Card::NullentropyBox) } else { None }
    }

    fn unload_a_card(&self) -> Option<Action> {
        if !self.has_card(Card::Distrans) {
            return None;
        }
        let junk = (self.hand() - held_like(self, Card::Distrans))
            .iter()
            .find(|card| worth::of_held_card(self, *card) < 1.5)?;
        let give_to =
            |foe: Faction| self.play_with(Card::Distrans, &[(Key::Faction, foe.into()), (Key::Card, junk.into())]);
        self.foes().iter().find_map(give_to)
    }

    fn sell_cards_by_karama(&self) -> Option<Action> {
        self.part_with(self.special_karama(Rule::CHOAM_SPECIAL_KARAMA)?, 1.5)
    }

    fn swap_cards_by_karama(&self) -> Option<Action> {
        let verb = self.special_karama(Rule::HARKONNEN_SPECIAL_KARAMA)?;
        self.part_with(verb, 0.5).or_else(|| self.least(verb))
    }

    /// The Emperor gives what it can spare, and any other faction promises it.
    fn help_ally(&self) -> Option<Action> {
        if self.ally(self.seat).is_none() || self.secrets.spice <= PLENTY {
            return None;
        }
        let spare = Value::Number(self.secrets.spice - PLENTY);
        let gift = self.invoke_with(Rule::EMPEROR_ALLIANCE_GIFT, &[(Key::Spice, spare.clone())]);
        if gift.is_some() || self.secrets.pledged > 0 {
            return gift;
        }
        self.legal(Action::power(Rule::ALLIANCE_PAY).with(Key::Spice, spare))
    }

    fn help_ally_revive(&self) -> Option<Action> {
        let ally = self.ally(self.seat).filter(|ally| !self.tanks(*ally).is_empty())?;
        let free_help = self
            .invoke(Rule::FREMEN_ALLIANCE_REVIVAL)
            .or_else(|| self.invoke(Rule::TLEILAXU_ALLIANCE))
            .or_else(|| self.invoke_with(Rule::TLEILAXU_RAISE_LIMIT, &[(Key::Faction, ally.into())]));
        if free_help.is_some() || self.secrets.spice <= PLENTY {
            return free_help;
        }
        self.invoke_with(Rule::EMPEROR_ALLIANCE_REVIVAL, &[(Key::Forces, self.tanks(ally).first(3).into())])
    }

    fn help_ally_ship(&self) -> Option<Action> {
        let ally = self.ally(self.seat)?;
        self.invoke_with(Rule::JUNCTION_HIGH, &[(Key::Faction, ally.into()), (Key::Price, Word::Half.into())])
            .or_else(|| self.invoke(Rule::RICHESE_ALLIANCE_NO_FIELD))
    }

    /// Advisors in a stronghold rise if they are likely to win it, or if it would give its holder the game.
    fn declare_battle(&self) -> Option<Action> {
        for territory in self.seats[self.seat].bystanders {
            let Some(place) = territory.places().first().filter(|place| place.is_stronghold()) else { continue };
            let would_win_game = |holder| VictoryProgress::of(self, holder).shortfall(place.into()) < 1.0;
            if (self.occupants(place.into()).iter().any(would_win_game) || self.odds_in(place) > 0.55)
                && let Some(action) =
                    self.invoke_with(Rule::BENE_GESSERIT_DECLARE_BATTLE, &[(Key::Place, place.into_value())])
            {
                return Some(action);
            }
        }
        None
    }

    fn buy_with_karama(&self) -> Option<Action> {
        let (_, price) = self.auction.as_ref()?.top?;
        if price >= 4 { self.play(Card::Karama) } else { None }
    }

    /// For a strong leader or, with many forces dead, for those.
    fn play_ghola(&self) -> Option<Action> {
        if !self.has_card(Card::Ghola) {
            return None;
        }
        let dead_forces = self.tanks(self.seat).total();
        let dead_leaders = self.known_dead() & Leader::regulars(self.seat);
        match dead_leaders.iter().max_by_key(|leader| self.rules.strength(*leader)) {
            Some(leader) if self.rules.strength(leader) > 4 && dead_forces < 8 => {
                self.play_with(Card::Ghola, &[(Key::Leader, leader.into())])
            }
            _ if dead_forces > 4 => self.revive_most(Verb::Play(held_like(self, Card::Ghola)?), 5),
            _ => None,
        }
    }

    fn revive_by_karama(&self) -> Option<Action> {
        let verb = self.special_karama(Rule::EMPEROR_SPECIAL_KARAMA)?;
        if self.tanks(self.seat).total() > 2 { self.revive_most(verb, 3) } else { None }
    }

    fn play_recruits(&self) -> Option<Action> {
        let is_worth_it = self.has_card(Card::Recruits)
            && self.tanks(self.seat).total() > 3
            && revival::free_rate(self, self.seat) > 0;
        if is_worth_it { self.play(Card::Recruits) } else { None }
    }

    /// So that the token can be shipped again.
    fn reveal_no_field(&self) -> Option<Action> {
        if self.stand_in_of(self.seat).is_some() { self.invoke(Rule::RICHESE_NO_FIELD_REVEAL) } else { None }
    }

    fn fly(&self) -> Option<Action> {
        if !self.has_card(Card::Ornithopter) || self.occupies_a_city(self.seat) {
            return None;
        }
        self.play_with(Card::Ornithopter, &[(Key::Choice, Word::Far.into())])
    }

    /// Uses a power to be rid of the cards that are worth less than `each`.
    fn dispose_of_cards(&self, rule: Rule, each: Price) -> Option<Action> {
        if self.has(rule) { self.part_with(Verb::Power(rule), each) } else { None }
    }

    fn pay_to_discard(&self) -> Option<Action> {
        if self.secrets.spice > PLENTY { self.dispose_of_cards(Rule::KAITAIN_HIGH, 1.2) } else { None }
    }

    fn sell_spare_cards(&self) -> Option<Action> {
        self.dispose_of_cards(Rule::CHOAM_SELL_DUPLICATES, 3.0)
            .or_else(|| self.dispose_of_cards(Rule::CHOAM_SELL_WORTHLESS, 2.0))
    }

    /// Places a token where foes are likely to arrive: where the seat is, and they are not yet.
    fn set_trap(&self, rule: Rule, token: impl Into<Value>) -> Option<Action> {
        self.best(Action::power(rule).with(Key::Token, token), |to| {
            let places = Area::from_value(to)?.places();
            let has_foes = self.present_in(places).meets(self.foes());
            Some(Price::from(self.presence(self.seat).meets(places)) - Price::from(has_foes))
        })
    }

    fn post_ambassador(&self) -> Option<Action> {
        use Ambassador::{BeneGesserit, Choam, Ecaz, Emperor, Guild, Ixians, Richese, Tleilaxu};
        let rule = Rule::AMBASSADOR_PLACE;
        if !self.has(rule) || self.secrets.spice <= 5 || self.tally(rule, self.seat) >= 2 {
            return None;
        }
        let supply = self.tokens.ambassadors_in(AmbassadorPlace::Supply);
        let best_first = [Emperor, BeneGesserit, Guild, Tleilaxu, Ecaz, Richese, Choam, Ixians];
        self.set_trap(rule, best_first.into_iter().find(|token| supply.contains(*token)).or(supply.first())?)
    }

    fn plant_terror(&self) -> Option<Action> {
        use Terror::{Assassination, Atomics, Extortion, Robbery, Sabotage, SneakAttack};
        let best_first = [Robbery, Extortion, Assassination, SneakAttack, Sabotage, Atomics];
        let token = best_first.into_iter().find(|token| self.secrets.own.terror_supply.contains(*token))?;
        self.set_trap(Rule::TERROR_PLACE, token)
    }

    fn swap_face_dancer(&self) -> Option<Action> {
        let useless = self.secrets.traitors & (Leader::of(self.seat) | self.dead);
        let swap = |leader: Leader| self.invoke_with(Rule::TLEILAXU_FACE_DANCER_SWAP, &[(Key::Leader, leader.into())]);
        useless.iter().find_map(swap)
    }

    /// Only for the last turn, so that the token never turns to its other side.
    fn inflate(&self) -> Option<Action> {
        if worth::turns_left(self) != 1 {
            return None;
        }
        self.invoke_with(Rule::CHOAM_INFLATION, &[(Key::Choice, Word::Double.into())])
    }

    /// Weather Control, if some other distance would kill more of the foes' forces and fewer of its own side's.
    fn steer_storm(&self) -> Option<Action> {
        if !self.has_card(Card::WeatherControl) {
            return None;
        }
        let (storm, due) = self.storm.zip(self.storm_distance)?;
        let gain = |distance: u8| {
            let swept: Places = (1..=distance).map(|step| storm.after(step).places()).collect();
            let exposed = swept.filter(|place| place.territory().is_some_and(|territory| !self.shelters(territory)));
            let dead =
                |side: Factions| side.iter().map(|it| i16::from(self.forces_in(it, exposed).total())).sum::<i16>();
            dead(self.foes()) - 2 * dead(self.alliance(self.seat))
        };
        let sectors = (0..=10).max_by_key(|distance| gain(*distance)).filter(|best| gain(*best) >= gain(due) + 3)?;
        self.play_with(Card::WeatherControl, &[(Key::Sectors, Value::Number(sectors.into()))])
    }

    fn prepare_for_battle(&self) -> Option<Action> {
        let battle = self.battle.as_ref().filter(|battle| battle.fighters().contains(self.seat))?;
        let foe = battle.against(self.seat).fighter;
        let card = self
            .play(Card::ResidualPoison)
            .or_else(|| self.play_with(Card::JuiceOfSapho, &[(Key::Choice, Word::Aggressor.into())]))
            .or_else(|| self.ask_about_poison(foe));
        let is_worth_a_karama =
            battle.field.meets(self.strongholds()) && self.forces_in(self.seat, battle.field).total() > 2;
        if card.is_some() || !is_worth_a_karama {
            return card;
        }
        let see_plan = self.special_karama(Rule::ATREIDES_SPECIAL_KARAMA).and_then(|verb| self.least(verb));
        see_plan.or_else(|| self.stop_advantage(foe))
    }

    fn ask_about_poison(&self, foe: Faction) -> Option<Action> {
        if self.commitments.iter().any(|commitment| commitment.rule == Rule::TRUTHTRANCE_BINDING) {
            return None;
        }
        let keys = [(Key::Faction, foe.into()), (Key::Ask, Word::Plan.into()), (Key::Kind, Kind::PoisonWeapon.into())];
        self.play_with(Card::Truthtrance, &keys)
    }

    fn stop_advantage(&self, foe: Faction) -> Option<Action> {
        let advantages = [
            Rule::BENE_GESSERIT_VOICE,
            Rule::ATREIDES_PRESCIENCE,
            Rule::FREMEN_FREE_SUPPORT,
            Rule::IXIANS_CYBORG_STRENGTH,
        ];
        let rule = advantages.into_iter().find(|rule| self.rules.users(*rule).contains(foe) && self.in_force(*rule))?;
        self.play_with(Card::Karama, &[(Key::Cancel, Value::Rule(rule))])
    }
}
