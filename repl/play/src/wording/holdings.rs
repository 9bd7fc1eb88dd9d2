//! What the optional modules give a faction to hold: skills, Stronghold Cards, Nexus cards and the Ornithopter token.

use sandtable_core::{Discovery, DiscoverySite, Fact, Faction, Named, NexusCard, Reader, Rule};
use sandtable_scripting::listed;

/// One card or token that a faction holds, as far as a reader knows it.
pub struct Holding {
    /// Who holds it.
    pub faction: Faction,
    /// What sort of thing it is.
    pub title: &'static str,
    /// Which one it is.
    pub words: String,
    /// The rules that say what it does.
    pub rules: Vec<Rule>,
    /// Whether only its holder knows these words.
    pub is_secret: bool,
}

impl Holding {
    /// The holding that one of these facts tells of, if it tells of one.
    pub fn of(fact: Fact, facts: &[Fact], seats: &[Faction]) -> Option<Holding> {
        let open = |faction, title, words, rules| Holding { faction, title, words, rules, is_secret: false };
        Some(match fact {
            Fact::Skill { faction, leader, skill, behind } => {
                let is_captive = leader.faction() != Some(faction);
                let standing = match (is_captive, behind) {
                    (true, _) => "a captive",
                    (_, true) => "behind the shield",
                    _ => "in front of the shield",
                };
                // A captive's skill works only when the captive fights.
                let first = if is_captive { Rule::SKILL_CAPTURE } else { skill.passive() };
                let title = if is_captive { "Captured skill" } else { "Leader Skill" };
                open(faction, title, format!("{skill} ({leader}, {standing})"), vec![first, skill.battle()])
            }
            Fact::StrongholdCard { faction, card } => {
                open(faction, "Stronghold Cards", card.to_string(), vec![card.rule()])
            }
            Fact::OrnithopterToken { faction } => {
                open(faction, "Discovery token", "Ornithopter".into(), vec![Discovery::Ornithopter.rule()])
            }
            Fact::NexusCard { faction } => {
                let face = facts.iter().find_map(|fact| match *fact {
                    Fact::NexusFace { seat, card } if seat == faction => Some(card),
                    _ => None,
                });
                let Some(card) = face else {
                    return Some(open(faction, "Nexus card", "face down".into(), vec![Rule::NEXUS_CARD_SECRET]));
                };
                let mode = card.mode_for(faction, seats.iter().copied().collect());
                let words = format!("{} ({mode})", card.faction());
                Holding { is_secret: true, ..open(faction, "Nexus card", words, vec![card.effect(mode)]) }
            }
            _ => return None,
        })
    }

    /// Every holding that a reader knows of, seat by seat.
    pub fn all(reader: &Reader) -> Vec<Holding> {
        let (facts, seats) = (reader.facts(), reader.seats());
        let mut all: Vec<_> = facts.iter().filter_map(|fact| Holding::of(*fact, &facts, &seats)).collect();
        all.sort_by_key(|holding| seats.iter().position(|seat| *seat == holding.faction));
        all
    }
}

/// The Nexus discards, which lie face up.
pub fn nexus_discards(reader: &Reader) -> String {
    let discards = reader.get("nexus_discards").unwrap_or_default();
    let cards = discards.as_array().into_iter().flatten().filter_map(|id| NexusCard::parse(id.as_str()?).ok());
    listed(cards.map(NexusCard::faction))
}

/// Each face-down Discovery token whose face the reader knows.
pub fn known_discoveries(reader: &Reader) -> Vec<(DiscoverySite, Discovery)> {
    let faces = reader.get("discoveries").unwrap_or_default();
    let face = |site: DiscoverySite| Discovery::parse(faces.get(site.id())?.as_str()?).ok();
    DiscoverySite::ALL.iter().filter_map(|&site| Some((site, face(site)?))).collect()
}
