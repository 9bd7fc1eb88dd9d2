//! Plain words for actions, keys and values.

use sandtable_core::{
    Action, Card, Class, Fact, Fault, Key, KeyWording, Location, Named, Place, Refusal, Rule, StrongholdCard, Value,
    Verb, View, Word, World,
};
use sandtable_scripting::{listed, sentence};

use super::pile::piles;
use super::situation::contents;

/// An amount that is left out, and so is 0.
pub const NONE: &str = "none";

/// What is said of a key that is left out, where nothing plainer is known.
pub const BY_DEFAULT: &str = "the default";

/// A longer menu goes without notes, so that it fits in columns.
pub const MOST_NOTES: usize = 16;

/// What an action is called on a button or in a menu.
pub fn verb(view: View, verb: Verb) -> String {
    match verb {
        Verb::Charity => "Claim charity".into(),
        Verb::Plan => "Plan the battle".into(),
        Verb::Lose => "Choose the forces".into(),
        Verb::Play(card) => format!("Play {card}"),
        Verb::Choose => "Answer".into(),
        Verb::Power(rule) => view.rulebook().title(rule),
        plain => sentence(plain.name().replace('_', " ")),
    }
}

/// What a card is offered for, where its own text would not say.
pub fn gist(view: View, verb: Verb) -> String {
    match verb {
        Verb::Play(card) if card.class() == Class::Worthless => match view.choices(&verb.into()) {
            Some(choices) if choices.key == Key::Cancel => "as a Karama".into(),
            _ => effect(view, verb).map(|rule| view.rulebook().title(rule)).unwrap_or_default(),
        },
        // Only the Shrine lets a card that can ask a question be played without one, or a Karama ask one.
        Verb::Play(card) => match view.choices(&verb.into()).filter(|choices| choices.key == Key::Ask) {
            Some(choices) if card.works_as() == Card::Karama => {
                if choices.optional { "or as a Truthtrance" } else { "as a Truthtrance" }.into()
            }
            Some(choices) if choices.optional => "or as a Karama".into(),
            _ => String::new(),
        },
        _ => String::new(),
    }
}

/// The rule under which a card would be played.
pub fn effect(view: View, verb: Verb) -> Option<Rule> {
    let Verb::Play(_) = verb else { return None };
    Some(view.quote(&view.complete(&verb.into())?).ok()?.rule)
}

fn first_sentence(view: View, rule: Rule) -> String {
    view.rulebook().text(rule).split(". ").next().unwrap_or_default().trim_end_matches('.').into()
}

/// How a key is asked for.
pub fn question(view: View, action: &Action, key: Key, like: &Value) -> &'static str {
    // An answer has no rule of its own, so it is worded as a key of the power that asks for it.
    let asker = view.prompt().filter(|_| action.verb() == Verb::Choose).map(|prompt| Verb::Power(prompt.rule));
    if let Some(question) = KeyWording::of(asker.unwrap_or(action.verb()), key).and_then(|wording| wording.question) {
        return question;
    }
    let key = match (key, like) {
        (Key::Value, Value::Leader(_)) => Key::Leader,
        (Key::Value, Value::Card(_) | Value::Cards(_)) => Key::Card,
        (Key::Value, Value::Faction(_)) => Key::Faction,
        (Key::Value, Value::Dial(_)) => Key::Dial,
        (Key::Value, Value::Word(Word::None)) => return "What will your plan have?",
        (Key::Value, Value::Flag(_)) => return "Yes or no?",
        _ => key,
    };
    match (action.verb(), key) {
        (Verb::Bid, Key::Spice) => "Your bid?",
        (Verb::Plan, Key::Spice) => "How much spice supports them?",
        (Verb::Plan, Key::Dial) => "What do you dial for the forces?",
        (Verb::Dial, _) => "What do you dial?",
        (Verb::Bribe, Key::To) => "Whom?",
        (verb, Key::Leader) if verb == Verb::Revive || plays_like(verb, Card::Ghola) => "A leader, or forces?",
        (_, Key::Cancel) => "Stop which advantage?",
        (_, Key::Faction) => "Which faction?",
        (_, Key::Ask) => "Ask about what?",
        (_, Key::Token) => "Which token?",
        (_, Key::Place) => "Where?",
        (_, Key::Against) => "Against whom?",
        (_, Key::From) => "From where?",
        (_, Key::Via) => "By way of where?",
        (_, Key::To) => "To where?",
        (_, Key::Offer) => "Take the offer from Junction?",
        (_, Key::Dial) => "Which dial?",
        (_, Key::Spice) => "How much spice?",
        (_, Key::AllyPays) => "How much of that does your ally pay?",
        (_, Key::Leader) => "Which leader?",
        (_, Key::Weapon) => "Which weapon?",
        (_, Key::Defense) => "Which defense?",
        (_, Key::Card) => "Which card?",
        (_, Key::Count) => "How many?",
        (_, Key::Kind) => "Which kind of card?",
        (_, Key::Must) => "What must it play?",
        (_, Key::MustNot) => "What must it not play?",
        (_, Key::Price) => "At what price?",
        (_, Key::Sectors) => "How many sectors?",
        (_, Key::Turn) => "On which turn?",
        _ => "Which do you choose?",
    }
}

/// How a question that begins "How many forces" ends, where they do not simply go somewhere.
pub fn purpose_of_forces(verb: Verb) -> &'static str {
    match verb {
        Verb::Plan => " does the dial stand for",
        Verb::Power(Rule::SKILL_SUK_GRADUATE | Rule::SKILL_SUK_GRADUATE_BATTLE) => " are saved",
        Verb::Power(Rule::SKILL_DIPLOMAT_BATTLE) => " retreat",
        Verb::Power(Rule::NEXUS_CARD_EMPEROR_SECRET_ALLY | Rule::NEXUS_CARD_TLEILAXU_SECRET_ALLY) => " are revived",
        _ => "",
    }
}

/// What it means to leave a key out.
pub fn left_out(view: View, action: &Action, key: Key) -> String {
    if let Some(wording) = KeyWording::of(action.verb(), key) {
        return wording.if_left_out.into();
    }
    // In the Shrine a Karama and a Truthtrance each serve as either, and it is the question that makes a Truthtrance.
    let is_truthtrance = matches!(action.verb(), Verb::Play(_)) && action.get(Key::Ask).is_some();
    let words = match (action.verb(), key) {
        (Verb::Plan, Key::Leader) => "no leader",
        (Verb::Plan | Verb::Move, _) | (_, Key::AllyPays | Key::MustNot) => NONE,
        (Verb::Ship, Key::From) => return reserves(view),
        (verb, Key::From) if plays_like(verb, Card::Hajr) => "play it, then choose the move",
        (Verb::Play(_), Key::Ask) => "play it as a Karama",
        (_, Key::To) if is_truthtrance => "any territory",
        (_, Key::Count) if is_truthtrance => "any number",
        _ if is_truthtrance => "something else",
        (Verb::Power(Rule::NEXUS_CARD_CHOAM_CUNNING), Key::Forces) => "an ordinary force, if there is one",
        (_, Key::Leader) => "forces",
        (_, Key::Cancel) => "pay with it instead",
        (_, Key::Must) => "forbid a card instead",
        (_, Key::Faction) => "yourself",
        (_, Key::Offer) => "whichever is cheaper",
        (_, Key::Via) => "the way with most spice",
        (_, Key::Count | Key::Spice) => "as many as allowed",
        _ => BY_DEFAULT,
    };
    words.into()
}

/// The seat's worlds, if the module is on.
pub fn homes(view: View) -> Vec<World> {
    view.read().worlds().into_iter().filter(|world| world.native == view.seat()).map(|world| world.id).collect()
}

/// "reserves (Junction)", so that either name picks them.
pub fn reserves(view: View) -> String {
    let homes = homes(view);
    if homes.is_empty() { "reserves".into() } else { format!("reserves ({})", listed(homes)) }
}

/// A place's name, with its sector only if its territory has several.
pub fn location(location: Location) -> &'static str {
    match location {
        Location::Place(place) if place.area().places().len() > 1 => place.name(),
        whole => whole.area().name(),
    }
}

/// The number of a place's sector, if it is on the map and has one.
pub fn sector_number(place: Place) -> Option<u8> {
    Some(place.piece()?.sector()?.number())
}

/// What a value is called among the choices.
pub fn value(view: View, value: &Value) -> String {
    match value {
        Value::Flag(yes) => if *yes { "Yes" } else { "No" }.into(),
        Value::Place(place) => sentence(location(*place)),
        Value::Faction(faction) => faction.to_string(),
        Value::Card(card) => card.to_string(),
        Value::Cards(cards) => listed(cards.iter()),
        Value::Leader(leader) => leader.to_string(),
        Value::Skill(skill) => skill.to_string(),
        Value::List(values) => listed(values.iter().map(|member| self::value(view, &member.value()))),
        Value::Rule(rule) => view.rulebook().title(*rule),
        Value::Kind(kind) => sentence(kind),
        Value::Word(word) => sentence(word),
        Value::Token(token) => sentence(token),
        // A bare number would be taken for a choice's own.
        Value::Dial(dial) => format!("Dial {dial}"),
        other => other.to_string(),
    }
}

/// The same, where the action gives the value a meaning of its own.
pub fn value_under(view: View, action: &Action, chosen: &Value) -> String {
    match (action.verb(), chosen) {
        (Verb::Power(Rule::DISCOVERY_ECOLOGICAL_TESTING_STATION), Value::Negative(_)) => "Shorter by one sector".into(),
        (Verb::Power(Rule::DISCOVERY_ECOLOGICAL_TESTING_STATION), _) => "Longer by one sector".into(),
        (Verb::Power(Rule::SKILL_SUK_GRADUATE_BATTLE), Value::Word(Word::Normal)) => "An ordinary force".into(),
        (Verb::Power(Rule::SKILL_SUK_GRADUATE_BATTLE), Value::Word(Word::Elite)) => "A starred force".into(),
        _ => value(view, chosen),
    }
}

/// The name or number of each key that is settled, for those that have one.
pub fn settled(view: View, action: &Action) -> Vec<(Key, String)> {
    let mut settled = Vec::new();
    for (key, chosen) in action.args() {
        let name = match chosen {
            Value::Forces(_) | Value::ByPlace(_) => {
                piles(chosen).iter().map(|(_, count)| count).sum::<u8>().to_string()
            }
            Value::Dial(dial) => dial.to_string(),
            Value::Text(_) | Value::Flag(_) => continue,
            _ => value_under(view, action, chosen),
        };
        settled.push((key, name));
    }
    settled
}

/// What a player would want to know of a value before choosing it.
pub fn note(view: View, value: &Value) -> String {
    match value {
        Value::Card(card) if card.class() == Class::Worthless => card.class().to_string(),
        Value::Card(card) if card.class() == Class::Special => first_sentence(view, card.rule()),
        Value::Card(card) => {
            let sentence = first_sentence(view, card.rule());
            let what_it_is = sentence.split_once(" is ").map_or(sentence.as_str(), |(_, what_it_is)| what_it_is);
            what_it_is.trim_start_matches("a ").split([',', ':']).next().unwrap_or_default().to_owned()
        }
        Value::Leader(leader) => {
            let strength = view.rulebook().strength(*leader);
            let faction = leader.faction().filter(|faction| *faction != view.seat());
            let skill = view.read().facts().into_iter().find_map(|fact| match fact {
                Fact::Skill { leader: skilled, skill, .. } if skilled == *leader => Some(skill.to_string()),
                _ => None,
            });
            listed([format!("strength {strength}")].into_iter().chain(faction.map(|it| it.to_string())).chain(skill))
        }
        Value::Token(token) => token.rule().map(|rule| first_sentence(view, rule)).unwrap_or_default(),
        Value::Place(place) => contents(view, *place),
        Value::Skill(skill) => [skill.passive(), skill.battle()].map(|rule| view.rulebook().text(rule)).join(" "),
        _ => String::new(),
    }
}

/// The same, where the value stands for a rule that the key borrows.
pub fn note_under(view: View, action: &Action, key: Key, chosen: &Value) -> String {
    let rule = chosen.id().and_then(|id| match (action.verb(), key) {
        (Verb::Power(Rule::NEXUS_CARD_CHOAM_CUNNING), Key::Choice) => Rule::parse(&format!("choam.{id}")).ok(),
        (Verb::Power(Rule::STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD), Key::Place) => {
            StrongholdCard::parse(id).ok().map(StrongholdCard::rule)
        }
        _ => None,
    });
    rule.map_or_else(|| note(view, chosen), |rule| first_sentence(view, rule))
}

/// The faults of a refusal. That it is out of turn is left out where another rule says why its moment never comes.
pub fn telling_faults(refusal: &Refusal) -> impl Iterator<Item = &Fault> {
    refusal.faults().iter().filter(|fault| fault.rule != Rule::GAME_NOT_NOW || refusal.rules().len() == 1)
}

/// Whether it plays a printed card, or an added one that is like it.
fn plays_like(verb: Verb, printed: Card) -> bool {
    matches!(verb, Verb::Play(card) if card.works_as() == printed)
}
