//! The rules of Nexus Cards, a section to a file.

mod nexus_base_factions;
mod nexus_combined;
mod nexus_drawing;
mod nexus_expansion_factions;
mod nexus_playing;

super::chapter! {
    NexusCards: nexus_drawing, nexus_playing, nexus_base_factions, nexus_expansion_factions, nexus_combined
}
