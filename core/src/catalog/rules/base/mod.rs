//! The base rules, a section to a file.

mod alliances;
mod battle;
mod bidding;
mod collection;
mod combat;
mod game;
mod players;
mod revival;
mod secrecy;
mod setup;
mod shipment;
mod spice_blow;
mod storm;
mod traitors;
mod victory;

super::chapter! {
    Base: game, setup, storm, spice_blow, bidding, revival, shipment, battle, traitors, combat, collection, victory,
    alliances, secrecy, players
}
