//! Cards and powers that are used unasked, each at the one moment that a bot thinks of it.

use super::outlook::Progress;
use super::player::Player;
use super::worth::{self, Price};
use crate::phases::revival;
use crate::rules::prelude::*;

/// With more spice than this, a seat lets its ally draw on the rest.
const PLENTY: Spice = 12;

impl Player<'_> {
    pub(super) fn interject(&self, question: &Question) -> Option<Action> {
        self.rules.homebrew.is_some().then(|| self.try_homebrew()).flatten().or_else(|| self.use_printed(question))
    }

    /// It cannot tell what a variant's power is for, so now and then it just uses one. Thinking of that draws nothing
    /// from the stream of the decision itself, which is therefore the same as without the variant.
    fn try_homebrew(&self) -> Option<Action> {
        let dice = &mut self.dice.aside();
        let is_homebrew = |verb: &Verb| matches!(verb, Verb::Power(rule) if rule.is_homebrew());
        let verbs = (dice.below(4) == 0).then(|| self.view.interjection_verbs())?;
        let verb = dice.pick(verbs.into_iter().filter(is_homebrew))?;
        self.view.try_random(verb.into(), dice)
    }

    fn use_printed(&self, question: &Question) -> Option<Action> {
        match (question, self.phase) {
            (Question::PhaseStart, Phase::SpiceBlow) => self.before_the_blow(),
            (Question::PhaseStart, Phase::Bidding) => self.before_bidding(),
            (Question::PhaseStart, Phase::Revival) => self.before_revival(),
            (Question::PhaseStart, Phase::Shipment) => self.before_shipment(),
            (Question::PhaseEnd, _) => self.at_phase_end(),
            (Question::StormWindow, _) => self.steer_storm(),
            (Question::Sale, _) if self.auction?.top?.1 >= 4 => self.play(Card::Karama, |karama| karama),
            (Question::Revive, _) => self.before_reviving(),
            (Question::Ship, _) if self.stand_in_of(self.seat).is_some() => self.invoke(Rule::RICHESE_NO_FIELD_REVEAL),
            (Question::Move, _) if !self.occupies_a_city(self.seat) => {
                self.play(Card::Ornithopter, |it| it.with(Key::Choice, Word::Far))
            }
            (Question::BattleWindow, _) => self.before_battle(),
            _ => None,
        }
    }

    /// Plays a card if it holds it, with the least of any key that `keys` leaves out.
    fn play(&self, card: Card, keys: impl FnOnce(Action) -> Action) -> Option<Action> {
        self.secrets.hand.contains(&card).then(|| self.least(keys(Verb::Play(card).into())))?
    }

    /// Uses a power if it is the seat's, in the same way.
    fn invoke_with(&self, rule: Rule, keys: impl FnOnce(Action) -> Action) -> Option<Action> {
        self.has(rule).then(|| self.least(keys(Verb::Power(rule).into())))?
    }

    fn invoke(&self, rule: Rule) -> Option<Action> {
        self.invoke_with(rule, |action| action)
    }

    fn has_special_karama(&self, rule: Rule) -> bool {
        self.secrets.hand.contains(&Card::Karama) && self.has(rule) && !self.seats[self.seat].special_karama_used
    }

    fn before_the_blow(&self) -> Option<Action> {
        let wants_a_nexus = self.turn > 1 && self.ally(self.seat).is_none();
        let worm = || {
            self.has_special_karama(Rule::FREMEN_SPECIAL_KARAMA)
                .then(|| self.send_worm(Verb::Power(Rule::FREMEN_SPECIAL_KARAMA)))?
        };
        wants_a_nexus.then(|| self.play(Card::Thumper, |thumper| thumper)).flatten().or_else(worm)
    }

    fn before_bidding(&self) -> Option<Action> {
        let spice = self.secrets.spice;
        let sell = |rule| self.has_special_karama(rule).then(|| self.part_with(Verb::Power(rule), 1.5))?;
        let swap = |rule| {
            self.has_special_karama(rule)
                .then(|| self.part_with(Verb::Power(rule), 0.5).or_else(|| self.least(Verb::Power(rule))))?
        };
        let unload = || {
            let junk = (self.hand() - Card::Distrans).iter().find(|card| worth::of_held_card(self, *card) < 1.5)?;
            self.foes()
                .iter()
                .find_map(|foe| self.play(Card::Distrans, |it| it.with(Key::Faction, foe).with(Key::Card, junk)))
        };
        (spice < 3)
            .then(|| self.play(Card::Amal, |amal| amal))
            .flatten()
            .or_else(|| (spice > 5).then(|| self.play(Card::NullentropyBox, |it| it))?)
            .or_else(|| self.secrets.hand.contains(&Card::Distrans).then(unload)?)
            .or_else(|| sell(Rule::CHOAM_SPECIAL_KARAMA))
            .or_else(|| swap(Rule::HARKONNEN_SPECIAL_KARAMA))
            .or_else(|| self.help_ally())
    }

    /// The Emperor gives, and any other faction promises.
    fn help_ally(&self) -> Option<Action> {
        let spare = Value::Number(self.ally(self.seat).and(self.secrets.spice.checked_sub(PLENTY + 1))? + 1);
        let pledge = || self.legal(Action::from(Verb::Power(Rule::ALLIANCE_PAY)).with(Key::Spice, spare.clone()));
        self.invoke_with(Rule::EMPEROR_ALLIANCE_GIFT, |gift| gift.with(Key::Spice, spare.clone()))
            .or_else(|| (self.secrets.pledged == 0).then(pledge)?)
    }

    fn before_revival(&self) -> Option<Action> {
        let ally = self.ally(self.seat).filter(|ally| !self.tanks(*ally).is_empty())?;
        let pay =
            || self.invoke_with(Rule::EMPEROR_ALLIANCE_REVIVAL, |it| it.with(Key::Forces, self.tanks(ally).first(3)));
        self.invoke(Rule::FREMEN_ALLIANCE_REVIVAL)
            .or_else(|| self.invoke(Rule::TLEILAXU_ALLIANCE))
            .or_else(|| self.invoke_with(Rule::TLEILAXU_RAISE_LIMIT, |raise| raise.with(Key::Faction, ally)))
            .or_else(|| (self.secrets.spice > PLENTY).then(pay)?)
    }

    fn before_reviving(&self) -> Option<Action> {
        let dead = self.tanks(self.seat).total();
        let leader =
            (self.known_dead() & Leader::regulars(self.seat)).iter().max_by_key(|leader| self.rules.strength(*leader));
        let ghola = || match leader.filter(|leader| self.rules.strength(*leader) > 4 && dead < 8) {
            Some(leader) => self.play(Card::Ghola, |ghola| ghola.with(Key::Leader, leader)),
            None => (dead > 4).then(|| self.revive_most(Verb::Play(Card::Ghola), 5))?,
        };
        let special = Rule::EMPEROR_SPECIAL_KARAMA;
        self.secrets
            .hand
            .contains(&Card::Ghola)
            .then(ghola)
            .flatten()
            .or_else(|| {
                (dead > 2 && self.has_special_karama(special)).then(|| self.revive_most(Verb::Power(special), 3))?
            })
            .or_else(|| {
                (dead > 3 && revival::free_rate(self, self.seat) > 0).then(|| self.play(Card::Recruits, |it| it))?
            })
    }

    fn before_shipment(&self) -> Option<Action> {
        let rise = |territory: Territory| {
            let place = territory.places().first().filter(|place| place.is_stronghold())?;
            let is_desperate =
                self.occupants(place.into()).iter().any(|it| Progress::of(self, it).shortfall(place.into()) < 1.0);
            (is_desperate || self.odds_in(place) > 0.55).then_some(())?;
            self.invoke_with(Rule::BENE_GESSERIT_DECLARE_BATTLE, |it| it.with(Key::Place, place.into_value()))
        };
        let junction =
            |ally| self.invoke_with(Rule::JUNCTION_HIGH, |it| it.with(Key::Faction, ally).with(Key::Price, Word::Half));
        self.seats[self.seat]
            .bystanders
            .iter()
            .find_map(rise)
            .or_else(|| junction(self.ally(self.seat)?))
            .or_else(|| self.ally(self.seat).and_then(|_| self.invoke(Rule::RICHESE_ALLIANCE_NO_FIELD)))
            .or_else(|| self.help_ally())
    }

    fn at_phase_end(&self) -> Option<Action> {
        let sell = |rule, each: Price| self.has(rule).then(|| self.part_with(Verb::Power(rule), each))?;
        let token = match self.phase {
            Phase::Bidding if self.secrets.spice > PLENTY => sell(Rule::KAITAIN_HIGH, 1.2),
            Phase::Revival if self.secrets.spice > 5 && self.tally(Rule::AMBASSADOR_PLACE, self.seat) < 2 => {
                self.post_ambassador()
            }
            Phase::Mentat => self.at_the_pause(),
            _ => None,
        };
        // Cards sold before the Bidding phase make room in it.
        let sells = matches!(self.phase, Phase::Charity | Phase::Bidding);
        token.or_else(|| {
            sells.then(|| sell(Rule::CHOAM_SELL_DUPLICATES, 3.0).or_else(|| sell(Rule::CHOAM_SELL_WORTHLESS, 2.0)))?
        })
    }

    /// A token is sprung where foes arrive, which is seldom where they already are.
    fn lure(&self, to: &Value) -> Option<Price> {
        let places = Area::from_value(to)?.places();
        Some(
            Price::from(self.presence(self.seat).meets(places))
                - Price::from(self.present_in(places).meets(self.foes())),
        )
    }

    fn post_ambassador(&self) -> Option<Action> {
        use Ambassador::{BeneGesserit, Choam, Ecaz, Emperor, Guild, Ixians, Richese, Tleilaxu};
        let supply = self.tokens.ambassadors_in(Posting::Supply);
        let useful = [Emperor, BeneGesserit, Guild, Tleilaxu, Ecaz, Richese, Choam, Ixians];
        let token = useful
            .into_iter()
            .chain(supply)
            .find(|token| supply.contains(*token) && self.has(Rule::AMBASSADOR_PLACE))?;
        self.best(Action::from(Verb::Power(Rule::AMBASSADOR_PLACE)).with(Key::Token, token), |to| self.lure(to))
    }

    fn at_the_pause(&self) -> Option<Action> {
        use Terror::{Assassination, Atomics, Extortion, Robbery, Sabotage, SneakAttack};
        let mut tokens = [Robbery, Extortion, Assassination, SneakAttack, Sabotage, Atomics].into_iter();
        let plant = |token| {
            self.best(Action::from(Verb::Power(Rule::TERROR_PLACE)).with(Key::Token, token), |to| self.lure(to))
        };
        let useless = self.secrets.traitors & (Leader::of(self.seat) | self.dead);
        let swap = |leader| self.invoke_with(Rule::TLEILAXU_FACE_DANCER_SWAP, |it| it.with(Key::Leader, leader));
        tokens
            .find(|token| self.secrets.own.terror_supply.contains(*token))
            .and_then(plant)
            .or_else(|| useless.iter().find_map(swap))
            .or_else(|| {
                (worth::turns_left(self) == 1)
                    .then(|| self.invoke_with(Rule::CHOAM_INFLATION, |it| it.with(Key::Choice, Word::Double)))?
            })
    }

    /// Weather Control, if some other distance would kill more of the foes' forces and fewer of its own side's.
    fn steer_storm(&self) -> Option<Action> {
        let (storm, due) =
            self.storm.zip(self.storm_distance).filter(|_| self.secrets.hand.contains(&Card::WeatherControl))?;
        let toll = |distance: u8| {
            let swept: Places = (1..=distance).map(|step| storm.after(step).places()).collect();
            let exposed = swept.filter(|place| place.territory().is_some_and(|territory| !self.shelters(territory)));
            let dead =
                |side: Factions| side.iter().map(|it| i16::from(self.forces_in(it, exposed).total())).sum::<i16>();
            dead(self.foes()) - 2 * dead(self.alliance(self.seat))
        };
        let sectors = (0..=10).max_by_key(|distance| toll(*distance)).filter(|best| toll(*best) >= toll(due) + 3)?;
        self.play(Card::WeatherControl, |it| it.with(Key::Sectors, Value::Number(sectors.into())))
    }

    fn before_battle(&self) -> Option<Action> {
        let battle = self.battle.as_ref().filter(|battle| battle.fighters().contains(self.seat))?;
        let foe = battle.against(self.seat).fighter;
        let is_grave =
            battle.field.meets(self.strongholds()) && self.forces_in(self.seat, battle.field).total() > 2;
        let advantages = [
            Rule::BENE_GESSERIT_VOICE,
            Rule::ATREIDES_PRESCIENCE,
            Rule::FREMEN_FREE_SUPPORT,
            Rule::IXIANS_CYBORG_STRENGTH,
        ];
        let advantage =
            advantages.into_iter().find(|rule| self.rules.owner(*rule) == Some(foe) && self.in_force(*rule));
        let question =
            |it: Action| it.with(Key::Faction, foe).with(Key::Ask, Word::Plan).with(Key::Kind, Kind::PoisonWeapon);
        let has_asked = self.commitments.iter().any(|it| it.rule == Rule::TRUTHTRANCE_BINDING);
        let see_plan = || {
            self.has_special_karama(Rule::ATREIDES_SPECIAL_KARAMA)
                .then(|| self.invoke(Rule::ATREIDES_SPECIAL_KARAMA))?
        };
        self.play(Card::ResidualPoison, |it| it)
            .or_else(|| self.play(Card::JuiceOfSapho, |it| it.with(Key::Choice, Word::Aggressor)))
            .or_else(|| (!has_asked).then(|| self.play(Card::Truthtrance, question))?)
            .or_else(|| is_grave.then(see_plan)?)
            .or_else(|| {
                advantage
                    .filter(|_| is_grave)
                    .and_then(|rule| self.play(Card::Karama, |it| it.with(Key::Cancel, Value::Rule(rule))))
            })
    }
}
