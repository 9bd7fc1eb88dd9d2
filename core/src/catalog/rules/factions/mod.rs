//! The rules of the six base factions, a section to a file.

mod advisors;
mod atreides;
mod bene_gesserit;
mod emperor;
mod fremen;
mod guild;
mod harkonnen;
mod start;

super::chapter! {
    Factions: start, atreides, harkonnen, fremen, emperor, guild, bene_gesserit, advisors
}
