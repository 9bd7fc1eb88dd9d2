//! The rules of Discoveries, a section to a file.

mod discovery_blows;
mod discovery_five;
mod discovery_locations;
mod discovery_maker;
mod discovery_others;
mod discovery_tokens;

super::chapter! {
    Discoveries: discovery_blows, discovery_maker, discovery_tokens, discovery_locations, discovery_five,
    discovery_others
}
