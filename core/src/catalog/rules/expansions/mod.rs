//! The rules of the expansion factions and Tech Tokens, a section to a file.

mod ambassadors;
mod choam;
mod duke;
mod ecaz;
mod ixians;
mod moritani;
mod reactions;
mod richese;
mod start;
mod tech;
mod tleilaxu;

super::chapter! {
    Expansions: start, ixians, tleilaxu, choam, richese, ambassadors, ecaz, duke, moritani, tech, reactions
}
