//! What a bot decides about battles, other than its plan.

use super::advice::{Advice, Because};
use super::hands::HandGuess;
use super::player::ThinkingBot;
use super::survey::BoardSurvey;
use super::worth::Price;
use crate::phases::battle::choice::contested;
use crate::rules::prelude::*;

impl ThinkingBot<'_> {
    /// A leader that has fought elsewhere is not free again, so the battle that matters most comes first.
    pub(super) fn pick_battle(&self) -> Option<Advice> {
        if contested(self, self.seat).len() < 2 {
            return self.least(Verb::Fight).because("You have a battle in only this one place.");
        }
        let survey = BoardSurvey::new(self);
        let stake = |place: &Value| {
            let site = survey.site(place.location()?.places().first()?);
            Some(site.after_victory(site.own, survey.own_might()) + self.forces_worth(site.own))
        };
        self.best(Verb::Fight, stake)
            .because("This battle matters most, so fight it while you have all your leaders, cards and spice.")
    }

    pub(super) fn call_traitor(&self) -> Option<Advice> {
        self.legal(Verb::RevealTraitor.into()).because("A traitor wins the battle at no cost to your side.")
    }

    pub(super) fn keep_traitor(&self) -> Option<Advice> {
        let is_foreign = |value: &Value| Leader::from_value(value).and_then(Leader::faction) != Some(self.seat);
        let action = self.best(Verb::Choose, |it| Some(self.value_worth(it) * if is_foreign(it) { 1.0 } else { 0.2 }));
        action.because("Of these leaders, this is the one that a rival is likeliest to play against you.")
    }

    pub(super) fn shed_worthless_cards(&self) -> Option<Advice> {
        let played = self.battle.as_ref()?.side(self.seat).on_table;
        let worthless: Cards = played.into_iter().filter(|card| card.is_worthless()).collect();
        if worthless.is_empty() {
            return None;
        }
        let action = self.legal(Action::from(Verb::Choose).with(Key::Value, Value::cards(worthless)));
        action.because("A Worthless card only takes up room in your hand.")
    }

    /// It asks about whatever its own cards could answer.
    pub(super) fn foresee(&self, verb: Verb) -> Option<Advice> {
        let count = |class| self.secrets.hand.iter().filter(|card| card.class() == class).count();
        let theirs = HandGuess::of(self, self.opponent()?.fighter);
        let may_choose = |kinds: [Kind; 2]| kinds.into_iter().all(|kind| theirs.chance_of(kind) > 0.2);
        let elements = match (count(Class::Weapon), count(Class::Defense)) {
            (_, 2..) if may_choose([Kind::PoisonWeapon, Kind::ProjectileWeapon]) => [Word::Weapon, Word::Leader],
            (2.., _) if may_choose([Kind::PoisonDefense, Kind::ProjectileDefense]) => [Word::Defense, Word::Leader],
            _ => [Word::Dial, Word::Weapon],
        };
        let action = elements.into_iter().find_map(|element| self.legal(Action::from(verb).with(Key::Ask, element)));
        action.because("With your hand, this is the part of their plan that you can best answer.")
    }

    /// The Voice clears the way for its own weapon, or bars one that it has no defense against, whichever is likelier
    /// to decide a leader's fate.
    pub(super) fn command(&self, verb: Verb) -> Option<Advice> {
        const CLEARS: &str = "This leaves their leader without the defense against a weapon that you hold.";
        const GUARDS: &str = "This bars a kind of weapon that you have no defense against.";
        let foe = self.opponent()?.fighter;
        let holds = |kind: Kind| Price::from(self.secrets.hand.iter().any(|card| kind.covers(*card)));
        let theirs = HandGuess::of(self, foe);
        let pairs = [(Kind::PoisonWeapon, Kind::PoisonDefense), (Kind::ProjectileWeapon, Kind::ProjectileDefense)];
        let mut commands = Vec::new();
        for ((weapon, defense), (other_weapon, other_defense)) in pairs.into_iter().zip(pairs.into_iter().rev()) {
            let kills_anyway = holds(other_weapon) * (1.0 - theirs.chance_of(other_defense));
            commands.push((holds(weapon) * theirs.chance_of(defense) * (1.0 - kills_anyway), defense, CLEARS));
            let dies_anyway = theirs.chance_of(other_weapon) * (1.0 - holds(other_defense));
            commands.push(((1.0 - holds(defense)) * theirs.chance_of(weapon) * (1.0 - dies_anyway), weapon, GUARDS));
        }
        let (gain, barred, reason) = commands.into_iter().max_by(|one, other| one.0.total_cmp(&other.0))?;
        let action = (gain > 0.0).then(|| self.legal(Action::from(verb).with(Key::MustNot, barred)))?;
        action.because(reason)
    }

    /// Its own side's better armed faction, or the other side's worse.
    pub(super) fn pick_fighter(&self, verb: Verb) -> Option<Advice> {
        let survey = BoardSurvey::new(self);
        let score = |fighter: &Value| {
            let fighter = Faction::from_value(fighter)?;
            Some(survey.might(fighter).edge * if self.foes().contains(fighter) { -1.0 } else { 1.0 })
        };
        self.best(verb, score)
            .because("By the leaders and cards of the two, this choice gives your side the better chance.")
    }

    /// Whether bystanders in a place had better fight for it, which they do to deny a rival the game too.
    pub(super) fn is_worth_fighting_for(&self, survey: &BoardSurvey, place: Place) -> bool {
        let forces = self.forces_in(self.seat, place.area().places());
        survey.site(place).worth(forces, survey.own_might()) > self.weights.garrison * Price::from(forces.total())
    }

    /// Whether a battle of its own is under way, and matters enough to spend a good card on.
    pub(super) fn is_in_a_great_battle(&self) -> bool {
        let Some(battle) = self.battle.as_ref().filter(|it| it.fighters().contains(self.seat)) else { return false };
        battle.field.meets(self.strongholds()) && self.forces_in(self.seat, battle.field).total() > 2
    }
}
