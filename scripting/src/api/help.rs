//! The help for actions, keys and readers, which follows what the core has. Other help stands beside its function.

use sandtable_core::Setup;

/// A reader's name and its summary.
pub(super) type PropertyHelp = (&'static str, &'static str);

/// Each action's usage and its summary.
pub(super) const ACTIONS: &[(&str, &str)] = &[
    (
        "ship(#{ to, forces, from })",
        "Ships forces; without `from`, from reserves. Several sources go in `from`, with no `forces`: `from: #{ \
         kaitain: 2, salusa_secundus: #{ elite: 1 } }`. `no_field` ships the No-Field of that value. `offer` \
         says whether to use Junction's offer, which is otherwise used if it is needed or cheaper. `ally_pays` \
         is the ally's part of the price.",
    ),
    (
        "move(#{ from, to, forces })",
        "Moves one group, or the Emperor's forces between its two worlds. `no_field: true` takes the No-Field \
         along, and `choice: \"fighters\"` flips advisors. With Leader Skills, a Planetologist can name a second \
         territory with `also_from`, and a Sandmaster its way with `via` and the `spice` that it takes.",
    ),
    (
        "revive(#{ forces, free, leader })",
        "Revives `forces` or a `leader`, and can be repeated until the seat passes. `free` names which of the \
         forces are the free ones, if not the cheapest choice.",
    ),
    ("dial(sectors)", "Dials for the storm."),
    ("charity()", "Claims CHOAM Charity."),
    ("bid(spice, [#{ ally_pays }])", "Bids for the card on offer. `ally_pays` is the ally's part of the price."),
    ("ally(faction)", "Offers or accepts an alliance at a Nexus."),
    ("break_alliance()", "Leaves an alliance at a Nexus."),
    (
        "bribe(#{ to, spice, text })",
        "Pays a faction a bribe, which it collects in the Mentat Pause. By default only the Advanced game has bribes. \
         Any terms in `text` are recorded, not enforced.",
    ),
    ("fight(#{ place, against })", "Names the aggressor's next battle, which it must do even for its only one."),
    (
        "plan(#{ dial, spice, leader, weapon, defense, kwisatz_haderach })",
        "Seals a battle plan; either side may go first. `dial` counts forces only, and the engine adds the \
         bonuses. `spice` supports forces in the Advanced game, with `ally_pays` as the ally's part. \
         `kwisatz_haderach: true` adds him to the leader, and `skill_spice` adds to a Spice Banker's strength.",
    ),
    ("reveal_traitor()", "Calls the opposing leader a traitor, once the plans are shown."),
    ("lose(forces)", "Answers a choice of casualties: forces, or a map of place to forces."),
    (
        "play(card, [#{ ... }])",
        "Plays a Treachery card outside a plan: `play(\"karama\", #{ cancel: \"emperor.sardaukar\" })`.",
    ),
    (
        "power(rule, [#{ ... }])",
        "Uses an advantage or a Homeworld face, by its rule's id: `power(\"kaitain.high\", #{ cards: \
         [\"baliset\"] })`.",
    ),
    ("choose(value)", "Answers any other prompt, such as which traitor to keep. `g.options(seat)` lists the values."),
    ("pass()", "Declines an optional prompt, or lets a window go by."),
];

pub(super) const FORCES: &str = "\
    The faction's counters there: `.normal`, `.elite`, `.advisors` and `.total`. A territory adds up its \
    sectors, and `\"reserves\"` the faction's own worlds.";

pub(super) const SEAT: &str = "\
    One `.faction`. What it has: `.spice`, `.held_spice`, `.promised` (by its ally), `.hand`, `.hand_size`, \
    `.hand_limit`, `.traitors`, `.leaders`, `.dead_leaders`, `.leaders_missing` (how many were taken \
    unseen), `.ally`, `.free_revival`, `.tech_tokens`, `.terror_supply`, `.stronghold_cards`, `.nexus_card` \
    and `.has_nexus_card`. What it knows: `.skills_offered`, `.traitors_shown` (to a Rihani Decipherer), \
    `.returned_traitors`, the cards `.shown` to it to choose among, and its sealed `.storm_dial`. What it \
    has done: `.special_karama_used` and, this turn, `.shipped`, `.moved`, `.revived` and `.collected` \
    (from `.desert`, `.strongholds` and `.worlds`).";

pub(super) const ODDS: &str = "\
    Weighs each of a seat's battle plans against all that the opponent may make, from what that seat knows, \
    and prints as a table, with the battle's value in best play. `place` and `against` name the battle. `voice` is \
    `#{ must }` or `#{ must_not }`. `plan` weighs only that one, `budget` caps the spice, and `count` is the number \
    of rows. `elsewhere` lists cards that the opponent does not have, and `opponent` is what you know of it: `#{ \
    hand, holds, lacks, spice, traitors, leaders, no_field, plan }`. Best play leaves out each of `voice`, \
    `prescience`, `karama` and `sapho` that is `false`. `prescience` may also be the element to ask for, and the \
    last two may name a fighter that is to hold that card. `copy` is the stronghold whose Stronghold Card the \
    mobile stronghold's card copies.";

/// The keys of `new_game` and `position`. A game gives each back in the shape in which it is taken.
pub(super) fn keys() -> Vec<PropertyHelp> {
    let of_components: Vec<_> = Setup::component_keys().map(|key| (key.name, key.help)).collect();
    [GENERAL_KEYS, &of_components, KEYS_OF_A_PLAYED_GAME].concat()
}

const GENERAL_KEYS: &[PropertyHelp] = &[
    ("seats", "2 to 6 factions, on the player circles in order from sector 2. It is the one key that must be given."),
    ("mode", "`\"basic\"` (the default) or `\"advanced\"`."),
    (
        "modules",
        "Any of `\"homeworlds\"`, `\"tech_tokens\"`, `\"leader_skills\"`, `\"stronghold_cards\"` (Advanced only), \
         `\"nexus_cards\"` and `\"discoveries\"`. The default is `[\"homeworlds\"]`.",
    ),
    (
        "card_sets",
        "Any of `\"ix\"`, `\"choam\"` and `\"ecaz\"`, whose cards join the base deck. The default is all three.",
    ),
    ("seed", "The number that decides every shuffle and draw. The default is 0."),
    ("rulings", "Ruling to option: `#{ duke_tenure: \"until_used\" }`. Each that is left out has its default."),
    (
        "patch",
        "Other numbers and names, as in `#{ tupile: #{ high_from: 8 }, fremen: #{ forces: 15 } }`. It takes all that \
         a variant's `patch` does.",
    ),
    (
        "variant",
        "The name of a variant, or a list of several to stack. Each is a file in the script's folder, or a bundled one.",
    ),
    (
        "params",
        "Values for the variant's parameters, as in `#{ bounty: 2 }`. Each that is left out has the variant's own.",
    ),
    ("turn", "The turn, from 1 to 10, or up to 15 in a game that a patch makes longer. A position's default is 2."),
    ("phase", "The phase. A position's default is `\"shipment\"`."),
    ("storm", "The storm's sector, from 1 to 18. A position's default is 1."),
    ("next_storm", "How far the next storm moves, whatever the dials or the storm card would say."),
    ("dialers", "The two factions that dial the next storm. A position's default is the first and the last seat."),
    ("shield_wall_destroyed", "`true` once Family Atomics has been played."),
    (
        "forces",
        "Faction to place to forces: `#{ atreides: #{ caladan: 7, arrakeen: 10 } }`. In a position, Arrakis is \
         otherwise empty.",
    ),
    ("removed_forces", "Faction to its forces that a variant has taken out of the game."),
    ("spice", "Faction to the spice behind its shield. The default is its starting spice."),
    ("held_spice", "Faction to the spice in front of its shield, such as bribes."),
    ("board_spice", "Place to the spice that lies there."),
    ("alliances", "An array of pairs of factions."),
    (
        "occupiers",
        "World to its occupier. In a position this is a claim gained earlier in the turn; a faction that is \
         alone on a foreign world has one anyway.",
    ),
    (
        "hands",
        "Faction to its Treachery cards. Naming a card of the Richese cache without Richese brings that one card \
         into the game.",
    ),
    (
        "decks",
        "`#{ treachery: [...], spice: [...] }`, the top card first. A position need name only the top of each; \
         the seed shuffles the rest. Their modules add `skills`, `nexus`, `hiereg` and `smuggler`.",
    ),
    ("discards", "The Treachery discards, the top card last. A view shows only that one."),
    ("removed_cards", "The Treachery cards that are out of the game."),
    (
        "last_blows",
        "The territory of the last blow on each pile of Spice discards, where the next worm strikes. The \
         Advanced game has two piles.",
    ),
    ("sandtrout", "`true` while the Sandtrout waits for the next worm."),
    ("traitors", "Faction to the leaders whose Traitor cards it holds. For the Tleilaxu these are Face Dancers."),
    ("dead_leaders", "The leaders in the Tanks."),
    ("face_down_leaders", "Those in the Tanks that have died more than once."),
    ("leader_revival_open", "The factions that may revive leaders. A position adds those whose dead leaders allow it."),
];

const KEYS_OF_A_PLAYED_GAME: &[PropertyHelp] = &[
    ("marks", "Whatever else powers remember. Copy it from a game; do not write it by hand."),
    ("past", "What a played game remembers that no other key shows, as `g.to_script()` writes it."),
];

/// What can only be read.
pub(super) const OTHERS: &[PropertyHelp] = &[
    (
        "prompts",
        "Who is awaited. Each has `.seat`, the `.kind` of question, such as `\"bid\"`, its `.rule`, whether it \
         is `.optional` or only a `.window`, and the `.advantages` that a Karama could stop there. A view \
         leaves out the other seats wherever to name one would show what it holds, as at a window.",
    ),
    ("storm_order", "The factions in this turn's storm order."),
    ("worlds", "Each Homeworld in play, by its id, as `g.world` gives it."),
    (
        "auction",
        "The auction under way, or `()`: its `.number`, `.rule`, kind of `.bidding`, `.seller` and `.card`, the \
         top `.bid` and `.bidder`, and the number of `.cards_waiting`.",
    ),
    ("row", "The Treachery cards dealt for this Bidding phase that are still unsold."),
    ("cache", "The cards in the Richese cache, or `()`."),
    (
        "battle",
        "The battle under way, or `()`: its `.place`, `.aggressor` and `.defender`, their `.plans`, whether \
         those are `.revealed`, and any Stronghold Card that is the `.copied_card`. For its result, see `g.last_battle`.",
    ),
    (
        "commitments",
        "What the Voice, Prescience and Truthtrance hold factions to, each with `.rule`, `.faction` and `.text`.",
    ),
    ("skills_behind", "The skilled leaders that are behind a shield."),
    ("stopped", "The ids of the advantages that a Karama has stopped for now."),
    ("winners", "The factions that won; empty until the game is over."),
    ("victory", "The id of the rule by which the game was won, or `()`."),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use sandtable_core::{Reader, Setup};

    use super::{OTHERS, PropertyHelp};

    #[test]
    fn every_key_and_reader_has_its_help() {
        let names = |properties: &[PropertyHelp]| properties.iter().map(|(name, _)| *name).collect::<BTreeSet<_>>();
        let keys: BTreeSet<_> = Setup::GAME_KEYS.iter().chain(Setup::position_keys()).copied().collect();
        assert_eq!((names(&super::keys()), super::keys().len()), (keys.clone(), keys.len()));
        assert_eq!(names(OTHERS), Reader::names().iter().copied().filter(|name| !keys.contains(name)).collect());
    }
}
