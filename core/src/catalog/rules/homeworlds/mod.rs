//! The rules of the Homeworlds module, a section to a file.

mod base_worlds;
mod battle;
mod bookkeeping;
mod expansion_worlds;
mod limits;
mod manifest;
mod occupation;
mod population;
mod transport;

super::chapter! {
    Homeworlds: manifest, population, transport, battle, occupation, limits, base_worlds, expansion_worlds, bookkeeping
}
