//! How one game has come to differ from another, in short sentences.

use sandtable_core::{Fact, Forces, Game, Named, Place, Presence, Rule, ShownPiece};
use serde_json::Value as Json;

use crate::output::sentence;

/// One thing that is so. Two remarks on one subject have the same `otherwise`.
#[derive(PartialEq)]
struct Remark {
    words: String,
    /// What to say once nothing on this subject is so.
    otherwise: String,
}

/// What lies on the table of one game, secrets included.
pub(super) struct TableFacts {
    facts: Vec<Fact>,
    /// On the pieces, the slots and the stopped advantages, which are not facts one for one.
    remarks: Vec<Remark>,
}

impl TableFacts {
    pub(super) fn of(game: &Game) -> TableFacts {
        let _catalog = game.catalog().in_force();
        let reader = game.read();
        let facts = reader.facts();
        let mut remarks: Vec<_> = ShownPiece::among(&facts).iter().map(on_a_piece).collect();
        remarks.extend(reader.stopped().into_iter().map(|rule| on_a_stop(game, rule)));
        for (name, value) in reader.get("slots").unwrap_or_default().as_object().into_iter().flatten() {
            match value {
                Json::Object(each) => {
                    remarks.extend(each.iter().map(|(of, it)| on_a_slot(&format!("{name} of {of}"), it)))
                }
                value => remarks.push(on_a_slot(name, value)),
            }
        }
        TableFacts { facts, remarks }
    }

    /// What is so in `later` and not here, and then what is so no longer.
    pub(super) fn changes_in(&self, later: &Game) -> Vec<String> {
        let _catalog = later.catalog().in_force();
        let later = TableFacts::of(later);
        let only_in = |one: &TableFacts, other: &TableFacts| -> Vec<Remark> {
            one.facts.iter().filter(|fact| !other.facts.contains(fact)).flat_map(|fact| on_a_fact(*fact)).collect()
        };
        let (gone, new) = (only_in(self, &later), only_in(&later, self));
        let was: Vec<_> = gone.iter().chain(&self.remarks).collect();
        let now: Vec<_> = new.iter().chain(&later.remarks).collect();

        let begun = now.iter().filter(|remark| !was.contains(remark)).map(|remark| remark.words.clone());
        let ended = was.iter().filter(|remark| now.iter().all(|other| other.otherwise != remark.otherwise));
        begun.chain(ended.map(|remark| remark.otherwise.clone())).collect()
    }
}

/// Some changes as one sentence.
pub(super) fn in_words(changes: &[impl AsRef<str>]) -> String {
    let changes: Vec<_> = changes.iter().map(AsRef::as_ref).collect();
    if changes.is_empty() { "Nothing on the table has changed.".into() } else { sentence(changes.join("; ") + ".") }
}

fn remark(words: String, otherwise: String) -> Remark {
    Remark { words, otherwise }
}

fn at(place: Place) -> String {
    format!("{} {place}", place.area().preposition())
}

fn on_a_piece(piece: &ShownPiece) -> Remark {
    let owner = piece.owner.map(|owner| format!(" of {owner}")).unwrap_or_default();
    let name = format!("{}{owner}", piece.to_string().trim_start_matches("the "));
    remark(format!("the {name} is {}", at(piece.place)), format!("the {name} has left {}", piece.place))
}

fn on_a_stop(game: &Game, rule: Rule) -> Remark {
    let title = game.rulebook().title(rule);
    remark(format!("a Karama has stopped \"{title}\""), format!("\"{title}\" is no longer stopped"))
}

fn on_a_slot(name: &str, value: &Json) -> Remark {
    let empty = format!("the slot {name} is empty");
    match value {
        Json::Null => remark(empty.clone(), empty),
        Json::String(id) => remark(format!("the slot {name} is {id}"), empty),
        other => remark(format!("the slot {name} is {other}"), empty),
    }
}

fn on_a_fact(fact: Fact) -> Vec<Remark> {
    let (words, otherwise) = match fact {
        Fact::World { world, side, occupier, .. } => {
            let side = remark(format!("{world} is {}", side.id()), format!("{world} has no side"));
            let occupied =
                occupier.map(|by| remark(format!("{by} occupies {world}"), format!("nobody occupies {world}")));
            return [side].into_iter().chain(occupied).collect();
        }
        Fact::Forces { faction, place, normal, elite, bystanders } => {
            let presence = Presence::new(Forces::new(normal, elite), bystanders);
            (format!("{faction} has {presence} {}", at(place)), format!("{faction} has none {}", at(place)))
        }
        Fact::Removed { faction, normal, elite } => {
            let presence = Presence::new(Forces::new(normal, elite), false);
            (format!("{faction} has {presence} out of the game"), format!("{faction} has none out of the game"))
        }
        Fact::Storm { sector } => (format!("the storm is in sector {}", sector.number()), "there is no storm".into()),
        Fact::ShieldWallDestroyed => ("the Shield Wall is destroyed".into(), "the Shield Wall stands".into()),
        Fact::BoardSpice { place, spice } => {
            (format!("{spice} spice lies in {place}"), format!("{place} has no spice"))
        }
        Fact::MobileStronghold { place } => {
            (format!("the mobile stronghold points at {place}"), "the mobile stronghold is off the board".into())
        }
        Fact::Spice { seat, spice } => (format!("{seat} has {spice} spice"), format!("{seat} has no spice")),
        Fact::HeldSpice { faction, spice } => (
            format!("{faction} has {spice} spice in front of its shield"),
            format!("{faction} has no spice in front of its shield"),
        ),
        Fact::Ally { faction, ally } => (format!("{faction} is allied with {ally}"), format!("{faction} has no ally")),
        Fact::TechToken { faction, token } => (format!("{faction} holds {token}"), format!("nobody holds {token}")),
        Fact::Skill { leader, skill, .. } => (format!("{leader} has {skill}"), format!("{leader} has no skill")),
        Fact::StrongholdCard { faction, card } => {
            (format!("{faction} holds the {card} card"), format!("nobody holds the {card} card"))
        }
        Fact::NexusFace { seat, card } => (format!("{seat} holds {card}"), format!("{seat} has no Nexus card")),
        Fact::OrnithopterToken { faction } => {
            (format!("{faction} has the Ornithopter token"), "the Ornithopter token is spent".into())
        }
        Fact::Card { seat, card, copies: 1 } => (format!("{seat} holds {card}"), format!("{seat} has no {card}")),
        Fact::Card { seat, card, copies } => {
            (format!("{seat} holds {copies} of {card}"), format!("{seat} has no {card}"))
        }
        Fact::Dead { leader } => (format!("{leader} is dead"), format!("{leader} is alive")),
        Fact::Buried { leader, .. } => {
            (format!("{leader} lies face down in the Tanks"), format!("{leader} is unburied"))
        }
        Fact::ExtraLeader { faction, leader } => {
            (format!("{faction} has {leader}"), format!("{faction} has lost {leader}"))
        }
        Fact::Captive { seat, leader } => (format!("{seat} holds {leader} captive"), format!("{leader} is no captive")),
        Fact::Traitor { seat, leader } => (
            format!("{seat} has the Traitor card of {leader}"),
            format!("{seat} has given up the Traitor card of {leader}"),
        ),
        Fact::Prediction { seat, faction, turn } => {
            (format!("{seat} predicts {faction} on turn {turn}"), format!("{seat} has no prediction"))
        }
        Fact::Winner { faction } => (format!("{faction} has won"), format!("{faction} has not won")),
        // The rest are pieces, or follow from those above.
        _ => return Vec::new(),
    };
    vec![remark(words, otherwise)]
}
