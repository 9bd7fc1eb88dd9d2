//! The player of every seat in a random game: the easy bot, pushed toward what it seldom does.

use sandtable_core::{
    Action, Bot, Dice, Game, Key, Level, Location, Named, Partial, Phase, Place, Rule, Territory, Value, Verb, View,
    World,
};

use super::{Draw, Favourites, PlayedMove};

/// Chooses the next move of a game, whoever is to make it.
pub struct RandomMover {
    bot: Bot,
    dice: Dice,
    /// It aims one shipment in so many at a world.
    invades: usize,
    /// At one moment in so many, any seat does any kind of thing that it can.
    meddles: usize,
    /// It aims half of its other shipments and moves at these.
    targets: Vec<Territory>,
}

impl RandomMover {
    /// One with habits that the dice decide.
    pub fn new(dice: &mut Dice) -> Self {
        Self {
            bot: Bot::new(Level::Easy, dice.seed()),
            dice: Dice::new(dice.seed()),
            invades: dice.one_of(&[1, 3, 100]),
            meddles: dice.one_of(&[3, 12, 100]),
            targets: Vec::new(),
        }
    }

    /// The same, often making for some favourite territories.
    #[must_use]
    pub(in crate::lab::check) fn leaning_to(self, favourites: &Favourites) -> Self {
        Self { targets: favourites.territories.clone(), ..self }
    }

    /// Nothing once the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<PlayedMove> {
        let prompt = game.prompts().into_iter().next()?;
        let odds = if prompt.advantages.is_empty() { self.meddles } else { self.meddles.min(4) };
        if self.dice.one_in(odds) {
            let seat = self.dice.one_of(&game.seats());
            if let Some(action) = self.meddle(&game.view(seat)) {
                return Some(PlayedMove { seat, action });
            }
        }
        let view = game.view(prompt.seat);
        let aimed = if game.phase() != Phase::Shipment || prompt.window {
            None
        } else if self.dice.one_in(self.invades) {
            self.invade(game, &view).or_else(|| self.make_for_a_target(&view))
        } else {
            self.make_for_a_target(&view)
        };
        Some(PlayedMove { seat: prompt.seat, action: aimed.unwrap_or_else(|| self.bot.choose(&view)) })
    }

    fn make_for_a_target(&mut self, view: &View) -> Option<Action> {
        if self.targets.is_empty() || self.dice.one_in(2) {
            return None;
        }
        let territory = self.dice.one_of(&self.targets);
        let place = Value::Place(Location::Place(self.dice.pick(territory.places().iter())?));
        let mut tries = [Verb::Ship, Verb::Move].into_iter().cycle().take(6);
        tries.find_map(|verb| view.try_random(Action::from(verb).with(Key::To, place.clone()), &mut self.dice))
    }

    fn meddle(&mut self, view: &View) -> Option<Action> {
        // These are nearly always legal, and the bot does enough of them.
        let is_dull = |verb: &Verb| matches!(verb, Verb::Pass | Verb::Bribe);
        let verb = self.dice.pick(view.verbs().into_iter().filter(|verb| !is_dull(verb)))?;
        let is_pledge = verb == Verb::Power(Rule::ALLIANCE_PAY);
        (!is_pledge || self.dice.one_in(3)).then(|| any_form(view, verb, &mut self.dice))?
    }

    fn invade(&mut self, game: &Game, view: &View) -> Option<Action> {
        let foreign = |world: &World| game.side(*world).is_some() && world.native() != view.seat();
        let world = Place::World(self.dice.pick(World::known().iter().filter(foreign))?);
        let shipment = Action::from(Verb::Ship).with(Key::To, Value::Place(Location::Place(world)));
        (0..8).find_map(|_| view.try_random(shipment.clone(), &mut self.dice))
    }
}

/// A legal action of this kind, if there is one. Where quick draws miss, it asks the options.
pub fn any_form(view: &View, verb: Verb, dice: &mut Dice) -> Option<Action> {
    (0..4).find_map(|_| view.try_random(verb.into(), dice)).or_else(|| view.complete(&walk(view, verb, dice)))
}

/// Settles each key in turn with one of the values listed for it.
pub fn walk(view: &View, verb: Verb, dice: &mut Dice) -> Partial {
    let mut partial = Partial::from(verb);
    while let Some(choices) = view.choices(&partial) {
        let leaves_out = choices.optional && dice.one_in(2);
        partial = partial.with(choices.key, dice.pick(choices.values.into_iter()).filter(|_| !leaves_out));
    }
    partial
}
