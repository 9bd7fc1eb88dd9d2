//! The rules of Leader Skills, a section to a file.

mod skill_cards;
mod skill_forces;
mod skill_knowledge;
mod skill_spice;
mod skill_strength;
mod skill_use;

super::chapter! {
    LeaderSkills: skill_cards, skill_use, skill_strength, skill_spice, skill_forces, skill_knowledge
}
