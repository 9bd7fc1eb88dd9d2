//! Answers to the prompts of cards, advantages and faces. One that is not listed, a variant's among them, is taken up
//! at random, since a power is seldom to its owner's harm.

use super::outlook::VictoryProgress;
use super::player::ThinkingBot;
use super::site::BoardSurvey;
use super::worth::{self, Price};
use crate::powers::held_like;
use crate::rules::prelude::*;

/// Enough draws to find a legal use of a power that has one.
const DRAWS: usize = 4;

impl ThinkingBot<'_> {
    pub(super) fn use_power(&mut self, step: PowerStep) -> Option<Action> {
        let prompt = self.rules.prompt(step)?;
        let verb = match prompt.verb {
            Verb::Play(card) => Verb::Play(held_like(self, card)?),
            verb => verb,
        };
        let is_first_stage = step.stage == Stage::USE;
        let answer = |value: Value| Action::from(verb).with(Key::Value, value);
        match step.rule {
            _ if self.rules.power(step.rule)?.homebrew.is_some() => self.at_random(verb),
            Rule::ATREIDES_PRESCIENCE | Rule::ATREIDES_ALLIANCE if is_first_stage => self.foresee(verb),
            Rule::ATREIDES_PRESCIENCE | Rule::ATREIDES_ALLIANCE => self.answer_prescience(step.about.word),
            Rule::BENE_GESSERIT_VOICE | Rule::BENE_GESSERIT_ALLIANCE => self.command(verb),
            Rule::BENE_GESSERIT_PREDICTION => {
                let turn = Value::Number(2 + self.dice.below(5) as u16);
                self.view.try_random(Action::from(verb).with(Key::Turn, turn), self.dice)
            }
            Rule::BENE_GESSERIT_SPIRITUAL_ADVISOR => self.send_advisor(step),
            Rule::BENE_GESSERIT_INTRUSION => self.accept_if(self.shuns_battle(step), verb),

            Rule::BENE_GESSERIT_START_ADVISOR => self.land_best(verb.into(), Forces::normals(1), Price::MIN),
            Rule::ECAZ_START | Rule::MORITANI_START => self.land_best(verb.into(), Forces::normals(6), Price::MIN),
            Rule::FREMEN_START => self.deploy_fremen(verb),
            Rule::FREMEN_WORM_RIDE => self.land_all(verb, self.forces_in(self.seat, step.about.place.area().places())),
            Rule::AMBASSADOR_GUILD => self.land_all(verb, self.spare_reserves().first(4)),
            Rule::TERROR_SNEAK_ATTACK => self.land_all(verb, self.spare_reserves().first(5)),
            Rule::TLEILAX_HIGH if !self.spare_reserves().covers(step.about.forces) => None,
            Rule::TLEILAX_HIGH => self.land_all(verb, step.about.forces),
            Rule::SOUTHERN_HEMISPHERE_HIGH => self.land_all(verb, Forces::elites(step.about.number as u8)),
            Rule::CALADAN_HIGH => self.accept_if(!self.spare_reserves().is_empty(), verb),
            Rule::FREMEN_EXTRA_WORMS => self.send_worm(verb),
            Rule::HMS_PLACE | Rule::HMS_MOVE => self.steer_stronghold(verb),

            Rule::IXIANS_STARTING_CARD | Rule::MORITANI_ALLIANCE | Rule::MORITANI_ASSASSINATE => {
                self.most_valuable(verb)
            }
            Rule::CARD_NULLENTROPY_BOX | Rule::RICHESE_OCCUPIED | Rule::MORITANI_SPECIAL_KARAMA => {
                self.most_valuable(verb)
            }
            Rule::CARD_SEMUTA_DRUG => self.best(verb, |card| Some(worth::of_value(self, card)).filter(|it| *it > 3.0)),
            Rule::IXIANS_BIDDING | Rule::IX_OCCUPIED | Rule::HARKONNEN_SPECIAL_KARAMA => self.least_valuable(verb),
            Rule::IXIANS_TECHNOLOGY | Rule::IXIANS_ALLIANCE | Rule::AMBASSADOR_IXIANS => self.part_with(verb, 2.6),
            Rule::RICHESE_BLACK_MARKET | Rule::TERROR_SABOTAGE => self.part_with(verb, 1.5),
            Rule::AMBASSADOR_CHOAM => self.part_with(verb, 3.0),
            Rule::RICHESE_CACHE_AUCTION => self.most_valuable(Action::from(verb).with(Key::Choice, Word::OnceAround)),
            Rule::AMBASSADOR_TLEILAXU => self.revive_most(verb, 4),
            Rule::AMBASSADOR_BENE_GESSERIT => self.least(answer(Ambassador::Emperor.into())),
            Rule::AMBASSADOR_ECAZ if is_first_stage => self.least(verb),
            Rule::AMBASSADOR_ECAZ | Rule::MORITANI_ENEMY_OF_MY_ENEMY => {
                self.legal(answer(Value::Flag(self.ally(self.seat).is_none() && self.strongholds_lacking() > 1.0)))
            }
            Rule::HARKONNEN_CAPTURE if !is_first_stage => {
                let is_strong = self.rules.strength(self.secrets.sealed.captive?) > 3;
                self.legal(answer(if is_strong { Word::Keep } else { Word::Kill }.into()))
            }
            Rule::ECAZ_OCCUPY_BATTLE => self.pick_fighter(verb),
            Rule::ECAZ_SHARED_SPICE if !is_first_stage => self.legal(answer(Value::Flag(true))),
            Rule::TLEILAXU_FACE_DANCE if self.allied(self.seat, step.about.faction) => None,
            Rule::TERROR_ROBBERY => self.legal(answer(Word::Spice.into())),
            Rule::TERROR_TRIGGER if self.presence(self.seat).contains(step.about.place) => {
                self.best(verb, |token| (*token != Terror::Atomics.into()).then_some(0.0))
            }
            Rule::CARD_HAJR => self.accept_if(self.wants_to_move(), verb),
            Rule::CARD_HARVESTER => {
                self.accept_if(self.presence(self.seat).meets(step.about.place.piece()?.within(2)), verb)
            }
            Rule::CARD_PORTABLE_SNOOPER => self.accept_if(self.opponent()?.weapon == Some(Weapon::Poison), verb),
            Rule::CARD_POISON_TOOTH => self.accept_if(self.has_the_weaker_leader(), verb),
            Rule::CARD_STONE_BURNER => {
                self.legal(answer(if self.has_the_weaker_leader() { Word::Kill } else { Word::Zero }.into()))
            }

            Rule::SKILL_ASSIGN => self.assign_skill(verb),
            Rule::SKILL_SHIELD => self.take_leader_behind(),
            Rule::SKILL_BUREAUCRAT => self.accept_if(self.foes().contains(step.about.faction), verb),
            Rule::NEXUS_CARD_BENE_GESSERIT_SECRET_ALLY => self.command(verb),
            Rule::NEXUS_CARD_ATREIDES_SECRET_ALLY if is_first_stage => self.foresee(verb),
            Rule::NEXUS_CARD_ATREIDES_SECRET_ALLY | Rule::NEXUS_CARD_ATREIDES_CUNNING => {
                self.answer_prescience(step.about.word)
            }
            Rule::STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD => self.copy_stronghold_card(verb),
            Rule::DISCOVERY_MAKER_RIDE => self.land_all(verb, self.spare_reserves()),
            // A pass spares as many forces as it can, and leaves the storm alone.
            Rule::SKILL_SUK_GRADUATE | Rule::SKILL_SUK_GRADUATE_BATTLE | Rule::DISCOVERY_ECOLOGICAL_TESTING_STATION => {
                None
            }

            Rule::CHOAM_AUDIT if !is_first_stage => None,
            Rule::FREMEN_SPECIAL_KARAMA | Rule::IXIANS_SPECIAL_KARAMA | Rule::CARD_JUICE_OF_SAPHO => None,
            Rule::ECAZ_SHARED_SPICE | Rule::OCCUPATION_SHARE | Rule::TERROR_EXTORTION | Rule::AMBASSADOR_FREMEN => None,
            Rule::TLEILAXU_FACE_DANCE | Rule::IXIANS_SUBSTITUTION | Rule::AMBASSADOR_TRIGGER => self.least(verb),
            _ => self.at_random(verb),
        }
    }

    /// The least use of a power if it is wanted, and otherwise a pass.
    fn accept_if(&self, is_wanted: bool, verb: Verb) -> Option<Action> {
        if is_wanted { self.least(verb) } else { None }
    }

    /// Whether its fighters had better turn to advisors when another faction enters. They stay to deny it the game.
    fn shuns_battle(&self, step: PowerStep) -> bool {
        let (entrant, place) = (step.about.faction, step.about.place);
        let decides_game = place.is_stronghold() && VictoryProgress::of(self, entrant).shortfall(place.into()) < 1.0;
        !decides_game && self.odds_in(place) < 0.45
    }

    fn at_random(&mut self, verb: Verb) -> Option<Action> {
        (0..DRAWS).find_map(|_| self.view.try_random(verb.into(), self.dice))
    }

    /// It asks about whatever its own cards could answer.
    fn foresee(&self, verb: Verb) -> Option<Action> {
        let count = |class| self.secrets.hand.iter().filter(|card| card.class() == class).count();
        let has_cards = self.hand_size(self.opponent()?.fighter) > 0;
        let elements = match (count(Class::Weapon), count(Class::Defense)) {
            (_, 2..) if has_cards => [Word::Weapon, Word::Leader],
            (2.., _) if has_cards => [Word::Defense, Word::Leader],
            _ => [Word::Dial, Word::Weapon],
        };
        elements.into_iter().find_map(|element| self.legal(Action::from(verb).with(Key::Ask, element)))
    }

    fn answer_prescience(&mut self, element: Word) -> Option<Action> {
        let answer = |plan: &Plan| match element {
            Word::Leader => plan.leader.map(Value::from),
            Word::Weapon => plan.weapon.map(Value::from),
            Word::Defense => plan.defense.map(Value::from),
            _ => Some(Value::Dial(plan.dial)),
        };
        let choose =
            |plan: &Plan| Action::from(Verb::Choose).with(Key::Value, answer(plan).unwrap_or(Word::None.into()));
        self.plans().iter().find_map(|plan| self.legal(choose(plan)))
    }

    /// The Voice clears the way for its own weapon, or else bars the one that it has no defense against.
    fn command(&self, verb: Verb) -> Option<Action> {
        let holds = |kind: Kind| self.secrets.hand.iter().any(|card| kind.covers(*card));
        let barred = if holds(Kind::PoisonWeapon) {
            Kind::PoisonDefense
        } else if holds(Kind::ProjectileWeapon) {
            Kind::ProjectileDefense
        } else if holds(Kind::PoisonDefense) {
            Kind::ProjectileWeapon
        } else {
            Kind::PoisonWeapon
        };
        self.legal(Action::from(verb).with(Key::MustNot, barred))
    }

    /// The reserves that can leave without turning a world low that is worth keeping high.
    fn spare_reserves(&self) -> Forces {
        let (home, reserves) = (self.rules.home(self.seat), self.reserves(self.seat).total());
        let kept = home.world().filter(|world| self.is_high(*world) && worth::of_high_side(*world) > 0.0);
        reserves.first(reserves.total().saturating_sub(kept.map_or(2, |world| self.rules.world_cards[world].high_from)))
    }

    fn send_advisor(&self, step: PowerStep) -> Option<Action> {
        if self.spare_reserves().is_empty() {
            return None;
        }
        if step.about.place.is_stronghold()
            && let Some(along) = self.legal(Action::power(Rule::BENE_GESSERIT_ACCOMPANY))
        {
            return Some(along);
        }
        self.legal(Action::power(step.rule))
    }

    /// The seat's chance in a battle there, with its advisors as fighters.
    pub(super) fn odds_in(&self, place: Place) -> Price {
        let survey = BoardSurvey::new(self);
        survey.site(place).odds(self.forces_in(self.seat, place.area().places()), survey.might(self.seat))
    }

    /// Half hold the sietch, and the rest wait within a move of two more strongholds.
    fn deploy_fremen(&self, verb: Verb) -> Option<Action> {
        let elites = self.rules.elites(self.seat);
        let (to, forces) = if self.forces_in(self.seat, Place::ARRAKIS).is_empty() {
            (Territory::SietchTabr.places(), Forces::normals(5))
        } else {
            (Territory::FalseWallWest.places(), Forces::new(5 - elites, elites))
        };
        self.least(Action::from(verb).with(Key::To, to.iter().last()?.into_value()).with(Key::Forces, forces))
    }

    fn land_all(&self, verb: Verb, forces: Forces) -> Option<Action> {
        let action = Action::from(verb).with(Key::Forces, Value::Forces(Count::Typed(forces)));
        if forces.is_empty() { None } else { self.land_best(action, forces, 0.7 * Price::from(forces.total())) }
    }

    pub(super) fn send_worm(&self, verb: Verb) -> Option<Action> {
        let prey = |to: &Value| {
            let places = Area::from_value(to)?.places();
            let forces: u8 = self.foes().iter().map(|foe| self.forces_in(foe, places).total()).sum();
            let spares_ally = self.ally(self.seat).is_none_or(|ally| !self.presence(ally).meets(places));
            (forces > 0 && spares_ally).then_some(forces.into())
        };
        self.best(verb, prey)
    }

    /// Toward spice, and out of the storm's way.
    fn steer_stronghold(&self, verb: Verb) -> Option<Action> {
        let must = self.tokens.mobile_stronghold.is_none();
        let score = |to: &Value| {
            let piece = Place::from_value(to)?.piece()?;
            let is_central = piece.within(0).contains(Place::POLAR_SINK);
            let score = Price::from(self.board_spice[piece]) + if is_central { 0.5 } else { 0.0 };
            (must || score > 0.0).then_some(score)
        };
        self.best(verb, score)
    }

    /// As many of the dead as a free revival allows.
    pub(super) fn revive_most(&self, verb: Verb, most: u8) -> Option<Action> {
        let forces = self.tanks(self.seat).first(most);
        self.legal(Action::from(verb).with(Key::Forces, Value::Forces(Count::Typed(forces))))
    }

    /// Its own side's better armed faction, or the other side's worse.
    fn pick_fighter(&self, verb: Verb) -> Option<Action> {
        let score = |fighter: &Value| {
            let (fighter, survey) = (Faction::from_value(fighter)?, BoardSurvey::new(self));
            Some(survey.might(fighter).edge * if self.foes().contains(fighter) { -1.0 } else { 1.0 })
        };
        self.best(verb, score)
    }

    fn has_the_weaker_leader(&self) -> bool {
        let strength = |side: &Combatant| side.plan.leader.map_or(0, |it| self.rules.strength(it));
        self.battle.is_some_and(|battle| strength(battle.side(self.seat)) <= strength(battle.against(self.seat)))
    }

    fn strongholds_lacking(&self) -> Price {
        VictoryProgress::of(self, self.seat).shortfall(Places::EMPTY)
    }
}
