//! Actions to try on a game without playing them. Most are a step away from legal, which is where mistakes hide.

use sandtable_core::{
    Action, Ambassador, Card, Dice, Faction, Game, Key, Kind, Leader, Location, Named, Place, Rule, Terror, Variant,
    Verb, Word, World,
};
use sandtable_scripting::lab::hunting::{Draw, PlayedMove, any_form};
use serde_json::{Map, Value as Json, json};

/// What to try at one moment.
#[derive(Clone, Debug, Default)]
pub struct Probe {
    /// The seats to look through: one that is awaited, and one at random.
    pub seats: Vec<Faction>,
    /// Actions of those seats: legal ones, altered ones, and ones from earlier in the game.
    pub moves: Vec<PlayedMove>,
    /// For any other choice that a property makes.
    pub seed: u64,
}

/// How many altered forms each action is tried in, and how many are borrowed.
const TRIES: usize = 3;

impl Probe {
    pub(crate) fn draw(game: &Game, past: &[PlayedMove], dice: &mut Dice) -> Self {
        let mut seats: Vec<_> =
            dice.pick(game.awaited().iter()).into_iter().chain([dice.one_of(&game.seats())]).collect();
        seats.dedup();
        let past: Vec<_> = past.iter().map(|it| &it.action).filter(|action| action.verb() != Verb::Pass).collect();
        let mut moves = Vec::new();
        for &seat in &seats {
            moves.extend(actions(game, seat, &past, dice).into_iter().map(|action| PlayedMove { seat, action }));
        }
        Self { seats, moves, seed: dice.seed() }
    }

    /// The actions of one seat.
    pub fn moves_of(&self, seat: Faction) -> impl Iterator<Item = &PlayedMove> {
        self.moves.iter().filter(move |it| it.seat == seat)
    }
}

fn actions(game: &Game, seat: Faction, past: &[&Action], dice: &mut Dice) -> Vec<Action> {
    let view = game.view(seat);
    let mut actions: Vec<_> = view.verbs().into_iter().filter_map(|verb| any_form(&view, verb, dice)).collect();
    actions.extend((0..TRIES).filter_map(|_| dice.pick(past.iter()).map(|action| (*action).clone())));
    for index in 0..actions.len() * TRIES {
        actions.extend(altered(&actions[index / TRIES], dice));
    }
    // Whatever options might overlook altogether.
    let hand = game.read().get("hands").unwrap_or_default()[seat.id()].take();
    let cards = serde_json::from_value::<Vec<Card>>(hand).unwrap_or_default();
    let mut rules = dice.some_of(Rule::all(), 50);
    rules.extend(dice.some_of(game.variant().into_iter().flat_map(Variant::rules), 3));
    for verb in cards.into_iter().map(Verb::Play).chain(rules.into_iter().map(Verb::Power)).chain([Verb::Pass]) {
        actions.push(view.try_random(verb.into(), dice).unwrap_or_else(|| verb.into()));
    }
    actions
}

/// Alters the arguments and not the action, so that the result is something that a script could say.
fn altered(action: &Action, dice: &mut Dice) -> Option<Action> {
    let mut arguments = action.arguments();
    let names_its_kind = usize::from(matches!(action.verb(), Verb::Play(_) | Verb::Power(_)));
    if arguments.len() == names_its_kind {
        arguments.push(json!({}));
    }
    let index = names_its_kind + dice.below(arguments.len() - names_its_kind);
    alter(&mut arguments[index], dice);
    Action::parse(action.verb().name(), &arguments).ok().or_else(|| {
        let widened = action.clone().with(dice.one_of(Key::ALL), dice.shuffled(action.args()).pop()?.1.clone());
        Action::parse(action.verb().name(), &widened.arguments()).ok()
    })
}

fn alter(json: &mut Json, dice: &mut Dice) {
    match json {
        Json::Object(map) => alter_map(map, dice),
        Json::Array(cards) if dice.one_in(2) => cards.push(any::<Card>(dice)),
        Json::Array(cards) => drop(cards.pop()),
        Json::Bool(flag) => *flag = !*flag,
        Json::String(id) => *json = sibling(id, dice),
        Json::Number(number) => {
            let number = number.as_f64().unwrap_or_default();
            let other = number + dice.one_of(&[-number, -1.0, -1.0, 0.5, 1.0, 1.0, 2.0, 5.0]);
            *json = match other.fract() == 0.0 {
                true if dice.one_in(8) => json!({ "normal": (other - 1.0) as u64, "elite": 1 }),
                true => json!(other as u64),
                false => json!(other),
            };
        }
        Json::Null => *json = json!(dice.up_to(3)),
    }
}

fn alter_map(map: &mut Map<String, Json>, dice: &mut Dice) {
    match (dice.pick(map.keys()).cloned(), dice.below(5)) {
        (None, _) | (_, 0) => {
            let (key, value) = extra_key(dice);
            map.insert(key.id().into(), value);
        }
        (Some(key), 1) => drop(map.shift_remove(&key)),
        (Some(key), _) => alter(&mut map[&key], dice),
    }
}

/// One of the keys that actions most often leave out.
fn extra_key(dice: &mut Dice) -> (Key, Json) {
    match dice.below(7) {
        0 => (dice.one_of(&[Key::Spice, Key::AllyPays, Key::Free, Key::Forces, Key::NoField]), json!(dice.up_to(3))),
        1 => (dice.one_of(&[Key::Weapon, Key::Defense, Key::Card]), any::<Card>(dice)),
        2 => (dice.one_of(&[Key::Offer, Key::KwisatzHaderach, Key::NoField]), json!(dice.one_in(2))),
        3 => (dice.one_of(&[Key::From, Key::To]), any_place(dice)),
        4 => (Key::Leader, any::<Leader>(dice)),
        5 => (Key::Cancel, json!(dice.pick(Rule::all().collect::<Vec<_>>().into_iter()))),
        _ => (Key::Faction, any::<Faction>(dice)),
    }
}

fn any<T: Named>(dice: &mut Dice) -> Json {
    json!(dice.pick(T::known().iter()).map(T::id))
}

fn any_place(dice: &mut Dice) -> Json {
    let place = dice.pick(Place::known().iter()).unwrap_or_default();
    match dice.below(3) {
        0 => any::<World>(dice),
        1 => place.area().id().into(),
        _ => Location::Place(place).id().into(),
    }
}

/// Another id of the same table.
fn sibling(id: &str, dice: &mut Dice) -> Json {
    fn like<T: Named>(id: &str, dice: &mut Dice) -> Option<Json> {
        T::known().iter().any(|value| value.id() == id).then(|| any::<T>(dice))
    }
    let tables =
        [like::<Faction>, like::<Card>, like::<Leader>, like::<Kind>, like::<Word>, like::<Terror>, like::<Ambassador>];
    tables.into_iter().find_map(|table| table(id, dice)).unwrap_or_else(|| any_place(dice))
}
