//! Reading a shipment or a move that is typed as a sentence, in any order: `ship 3 to arrakeen`.

use sandtable_core::{
    Action, Area, Count, Discovery, Forces, Key, Location, Module, Named, Partial, Place, Reason, Territory, Value,
    Verb, View,
};

use super::line::{self, FollowedLine};
use super::question::DialogueQuestion;
use super::stage::ActionStage;
use super::why_not::refused;
use crate::text::menu::ChoiceMenu;
use crate::wording::actions::sector_number;

/// No place has a longer name.
const LONGEST_NAME: usize = 4;

const ORDINARY: [&str; 10] =
    ["force", "forces", "troop", "troops", "normal", "normals", "ordinary", "suboid", "suboids", "units"];
const STARRED: [&str; 8] = ["elite", "elites", "starred", "sardaukar", "fedaykin", "cyborg", "cyborgs", "stars"];
const PADDING: [&str; 8] = ["and", "with", "my", "of", "in", "the", "at", "please"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum TravelWord {
    From,
    To,
    Number(u8),
    /// A number after the word "sector".
    Sector(u8),
    Ordinary,
    Starred,
    Area(Area),
}

/// A territory or a world, with the sector if one is named.
#[derive(Clone, Copy)]
struct TravelEnd {
    area: Area,
    sector: Option<u8>,
}

#[derive(Default)]
struct TypedTravel {
    from: Option<TravelEnd>,
    to: Option<TravelEnd>,
    normal: Option<u8>,
    elite: Option<u8>,
}

/// Follows a line that begins with "ship" or "move", and says how many go where. Any other is left to be read answer by
/// answer.
pub(super) fn follow(view: View, first: &DialogueQuestion, line: &str) -> Option<FollowedLine> {
    let line = line.to_lowercase().replace([':', ','], " ");
    let words: Vec<&str> = line.split_whitespace().collect();
    let (name, rest) = words.split_first()?;
    let verb = [Verb::Ship, Verb::Move].into_iter().find(|verb| verb.name() == *name)?;
    let travel = TypedTravel::read(verb, &read_words(view, rest)?)?;
    let to = travel.to?;
    let forces = match (travel.normal, travel.elite) {
        (None, None) => return None,
        (Some(count), None) => Count::Number(count),
        (normal, Some(elite)) => Count::Typed(Forces::new(normal.unwrap_or(0), elite)),
    };
    let from = match travel.from {
        Some(from) => Some(Value::Place(from.location()?)),
        None if verb == Verb::Move && view.choices(&verb.into()).is_some_and(|it| it.values.len() > 1) => {
            return Some(stopped(format!("Say from where, too: move {} from PLACE to {}.", total(forces), to.area)));
        }
        None => None,
    };
    let follow_with = |forces: Count| {
        let partial =
            Partial::from(Action::from(verb).with(Key::Forces, Value::Forces(forces))).with(Key::AlsoFrom, None);
        let is_left_open = verb == Verb::Move && from.is_none();
        lead_to(view, first, &if is_left_open { partial } else { partial.with(Key::From, from.clone()) }, to)
    };
    let followed = follow_with(forces);
    // A bare number takes the ordinary forces first, and then the starred ones.
    let source = travel.from.map(|from| from.area).or((verb == Verb::Ship).then_some(Area::Reserves));
    let ordinary = source.map(|area| view.read().presence(view.seat(), area).normal);
    if let (Err(_), Count::Number(count), Some(ordinary)) = (&followed.end, forces, ordinary) {
        let with_starred = follow_with(Count::Typed(Forces::new(ordinary.min(count), count.saturating_sub(ordinary))));
        if with_starred.end.is_ok() {
            return Some(with_starred);
        }
    }
    Some(followed)
}

fn total(forces: Count) -> u8 {
    match forces {
        Count::Number(count) => count,
        Count::Typed(forces) => forces.total(),
    }
}

fn stopped(advice: String) -> FollowedLine {
    FollowedLine { questions: Vec::new(), held: String::new(), end: Err(advice) }
}

/// The next question about an action that has all but its destination, or the rule that forbids it.
fn lead_to(view: View, first: &DialogueQuestion, partial: &Partial, to: TravelEnd) -> FollowedLine {
    let going_to = |place: Place| partial.with(Key::To, Some(Value::Place(Location::Place(place))));
    let places = to.places();
    let legal: Vec<Partial> =
        places.iter().map(|place| going_to(*place)).filter(|it| view.complete(it).is_some()).collect();
    let (stage, rest) = match (legal.as_slice(), places.first()) {
        (_, None) => return stopped(format!("{} is not in that sector.", to.area)),
        ([], Some(place)) => return stopped(refusal(view, going_to(*place).action())),
        ([only], _) => (ActionStage::Key(only.clone()), ""),
        // The dialogue asks for the sector once it is given the territory.
        _ => (ActionStage::Key(partial.clone()), to.area.name()),
    };
    match stage.question(view) {
        Ok(question) if rest.is_empty() => {
            FollowedLine { questions: vec![question], held: String::new(), end: Ok(None) }
        }
        Ok(question) => line::follow(view, first, &question, rest, ""),
        Err(ending) => FollowedLine { questions: Vec::new(), held: String::new(), end: ending.map(Some) },
    }
}

fn refusal(view: View, action: &Action) -> String {
    match view.quote(action) {
        Err(refusal) if refusal.faults().iter().any(|it| !matches!(it.reason, Reason::Missing { .. })) => {
            refused(&refusal)
        }
        _ => format!("That cannot be done. Type `{}` alone to see what can.", action.verb().name()),
    }
}

/// Each word that means something, or nothing if one is not understood.
fn read_words(view: View, mut words: &[&str]) -> Option<Vec<TravelWord>> {
    let mut areas = ChoiceMenu::default();
    // In a game without the locations, their names would only get in the way of the others.
    let has_locations = view.read().modules().contains(Module::Discoveries);
    let locations = Discovery::territories();
    for area in Area::known().iter().filter(|area| has_locations || !locations.iter().any(|it| *area == it.into())) {
        areas.add(area.name(), "", area);
    }
    areas.add("HMS", "", Territory::HiddenMobileStronghold.into());
    let mut read = Vec::new();
    while let Some(&word) = words.first() {
        let names = || (1..=LONGEST_NAME.min(words.len())).rev().map(|length| (length, words[..length].join(" ")));
        let whole_name = names().find_map(|(length, name)| Some((length, *areas.named(&name)?)));
        let (length, meaning) = match word {
            _ if let Some((length, area)) = whole_name => (length, Some(TravelWord::Area(area))),
            "sector" => (2, Some(TravelWord::Sector(words.get(1)?.parse().ok()?))),
            "from" => (1, Some(TravelWord::From)),
            "to" | "into" | "onto" => (1, Some(TravelWord::To)),
            _ if let Ok(number) = word.parse() => (1, Some(TravelWord::Number(number))),
            _ if ORDINARY.contains(&word) => (1, Some(TravelWord::Ordinary)),
            _ if STARRED.contains(&word) => (1, Some(TravelWord::Starred)),
            _ if PADDING.contains(&word) => (1, None),
            _ => names()
                .find_map(|(length, name)| Some((length, Some(TravelWord::Area(*areas.partial(&name).ok()?)))))?,
        };
        read.extend(meaning);
        words = &words[length..];
    }
    // "sardaukar 2" means "2 sardaukar", and "sector 9 of Imperial Basin" means "Imperial Basin sector 9".
    for index in 1..read.len() {
        let before = index.checked_sub(2).map(|at| read[at]);
        match (before, read[index - 1], read[index]) {
            (Some(TravelWord::Number(_)), TravelWord::Starred, _)
            | (Some(TravelWord::Area(_)), TravelWord::Sector(_), _) => {}
            (_, TravelWord::Starred, TravelWord::Number(_)) | (_, TravelWord::Sector(_), TravelWord::Area(_)) => {
                read.swap(index - 1, index);
            }
            _ => {}
        }
    }
    Some(read)
}

impl TypedTravel {
    /// Nothing if the words give any part twice.
    fn read(verb: Verb, words: &[TravelWord]) -> Option<TypedTravel> {
        let mut travel = TypedTravel::default();
        let mut unmarked = Vec::new();
        let mut numbers = words.iter().filter(|word| matches!(word, TravelWord::Number(_))).count();
        let mut index = 0;
        while index < words.len() {
            let is_a_count = |at: usize| matches!(words.get(at), Some(TravelWord::Ordinary | TravelWord::Starred));
            match (words[index], words.get(index + 1)) {
                (TravelWord::Area(area), next) => {
                    let before = index.checked_sub(1).map(|at| words[at]);
                    let mut end = TravelEnd { area, sector: None };
                    // A bare number after a territory is its sector, if it has several or another number is left.
                    if let Some(&TravelWord::Sector(number)) = next {
                        end.sector = Some(number);
                        index += 1;
                    } else if let Some(&TravelWord::Number(number)) = next
                        && !is_a_count(index + 2)
                        && area.places().iter().any(|place| sector_number(place) == Some(number))
                        && (numbers > 1 || area.places().len() > 1)
                    {
                        end.sector = Some(number);
                        numbers -= 1;
                        index += 1;
                    }
                    match before {
                        Some(TravelWord::From) => fill(&mut travel.from, end)?,
                        Some(TravelWord::To) => fill(&mut travel.to, end)?,
                        _ => unmarked.push(end),
                    }
                }
                (TravelWord::Sector(_), _) => return None,
                (TravelWord::Starred, _) if travel.elite.is_none() => return None,
                (TravelWord::Number(count), Some(TravelWord::Starred)) => fill(&mut travel.elite, count)?,
                (TravelWord::Number(count), _) => fill(&mut travel.normal, count)?,
                _ => {}
            }
            index += 1;
        }
        // Of two places the first is the origin. One alone is where a shipment goes, or where a move begins.
        if travel.to.is_none() && (verb == Verb::Ship || travel.from.is_some() || unmarked.len() > 1) {
            travel.to = unmarked.pop();
        }
        for end in unmarked {
            fill(&mut travel.from, end)?;
        }
        Some(travel)
    }
}

fn fill<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

impl TravelEnd {
    fn places(self) -> Vec<Place> {
        self.area
            .places()
            .iter()
            .filter(|place| self.sector.is_none() || sector_number(*place) == self.sector)
            .collect()
    }

    fn location(self) -> Option<Location> {
        if self.sector.is_none() { Some(self.area.into()) } else { self.places().first().copied().map(Location::Place) }
    }
}
