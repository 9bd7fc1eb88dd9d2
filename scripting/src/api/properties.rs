//! The help for each reader of a game that takes no argument.

/// A reader's name and its summary.
pub(super) type PropertyHelp = (&'static str, &'static str);

/// The keys of `new_game` and `position`. A game gives each back in the shape in which it is taken.
pub(super) const KEYS: &[PropertyHelp] = &[
    ("seats", "2 to 6 factions, on the player circles in order from sector 2. It is the one key that must be given."),
    ("mode", "`\"basic\"` (the default) or `\"advanced\"`."),
    ("modules", "Any of `\"homeworlds\"` and `\"tech_tokens\"`. The default is `[\"homeworlds\"]`."),
    (
        "card_sets",
        "Any of `\"ix\"`, `\"choam\"` and `\"ecaz\"`, whose cards join the base deck. The default is all three.",
    ),
    ("seed", "The number that decides every shuffle and draw. The default is 0."),
    ("rulings", "Ruling to option: `#{ duke_tenure: \"until_used\" }`. Each that is left out has its default."),
    (
        "patch",
        "Other numbers for Homeworld cards: `#{ tupile: #{ high_from: 8 } }`. Also `high_battle`, `low_battle` \
         and `occupied_spice`.",
    ),
    ("variant", "The name of a variant: a file in the script's folder, or a bundled one."),
    ("turn", "The turn, from 1 to 10. A position's default is 2."),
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
         the seed shuffles the rest.",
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
    ("spent_face_dancers", "The leaders whose Face Dancers have been revealed."),
    ("dead_leaders", "The leaders in the Tanks."),
    ("face_down_leaders", "Those in the Tanks that have died more than once."),
    ("leader_revival_open", "The factions that may revive leaders. A position adds those whose dead leaders allow it."),
    ("captives", "The leaders that Harkonnen has captured."),
    ("gholas", "The leaders of other factions that the Tleilaxu have revived for themselves."),
    ("duke", "The faction that has Duke Vidal."),
    ("kwisatz_haderach", "`true` once the Kwisatz Haderach is awake."),
    ("battle_losses", "The forces that Atreides has lost in battle, which count toward waking him."),
    ("prediction", "The Bene Gesserit prediction: `#{ faction, turn }`."),
    ("special_karama_used", "The factions that have used their special Karama power."),
    (
        "mobile_stronghold",
        "The place that the Hidden Mobile Stronghold points at. A position's default is `\"polar_sink\"`.",
    ),
    ("tech_tokens", "Tech Token to its holder. The default is as at setup."),
    (
        "no_field",
        "`#{ place, value, last }`: where the No-Field is, what it is worth, and the value of the one used \
         before it.",
    ),
    ("terror", "Stronghold to its Terror tokens: `#{ carthag: [\"robbery\"] }`."),
    ("terror_spent", "The Terror tokens that have been revealed."),
    ("terror_removed", "The Terror tokens that have left the game unseen."),
    ("aftermath", "The stronghold that has the Atomics Aftermath token."),
    ("ambassadors", "Stronghold to its Ambassador: `#{ arrakeen: \"guild\" }`."),
    (
        "ambassador_supply",
        "The Ambassadors that Ecaz can place. The default is its own and five others, counting those placed.",
    ),
    ("ambassadors_aside", "The Ambassadors that have been used and set aside."),
    ("ambassadors_removed", "The Ambassadors that are out of the game."),
    ("inflation", "CHOAM's Inflation token: `#{ side, flipped }`, where the side is `\"double\"` or `\"cancel\"`."),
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
        "The battle under way, or `()`: its `.place`, `.aggressor` and `.defender`, their `.plans`, and whether \
         those are `.revealed`. For its result, see `g.last_battle`.",
    ),
    (
        "commitments",
        "What the Voice, Prescience and Truthtrance hold factions to, each with `.rule`, `.faction` and `.text`.",
    ),
    ("stopped", "The ids of the advantages that a Karama has stopped for now."),
    ("slots", "The numbers that the game's variant keeps, by name and then by faction."),
    ("winners", "The factions that won; empty until the game is over."),
    ("victory", "The id of the rule by which the game was won, or `()`."),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use sandtable_core::{Reader, Setup};

    use super::{KEYS, OTHERS, PropertyHelp};

    #[test]
    fn every_key_and_reader_has_its_help() {
        let names = |properties: &[PropertyHelp]| properties.iter().map(|(name, _)| *name).collect::<BTreeSet<_>>();
        let keys: BTreeSet<_> = Setup::GAME_KEYS.iter().chain(Setup::position_keys()).copied().collect();
        assert_eq!(names(KEYS), keys);
        assert_eq!(names(OTHERS), Reader::names().iter().copied().filter(|name| !keys.contains(name)).collect());
    }
}
