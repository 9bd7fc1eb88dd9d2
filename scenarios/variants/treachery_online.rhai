// The rulings as the site treachery.online plays them. Those that are left out keep their defaults.

fn variant() {
    #{
        rulings: #{
            // Homeworlds
            occupation_expiry: "until_retaken",
            duke_tenure: "occupier_only",
            southern_spice: "none",
            threshold_timing: "before",
            low_revival_limit: "plus_one",
            ix_bonus: "per_revival",
            garrison_departure: "guild_and_ally",
            homeworld_fare: "guild",
            no_field_worlds: "allowed",
            grumman_payment: "removal_only",
            terror_stack: "any",
            tupile_disclosure: "both_counts",
            tleilax_own_revival: "unpaid",
            recruits_low_limit: "eight",
            guild_ally_world_fare: "half",
            richese_high_fare: "forces_only",

            // The base game
            ally_separation: "same_turn",
            worm_after_reshuffle: "last_blow",
            bribes_in_basic: "always",
            leader_revival_opens: "each_died_once",
            storm_split_battle: "whole_territory",
            contested_income: "neither",

            // Cards
            weather_then_atomics: "too_late",
            undialed_tokens: "in_plan",
            harass_explosion: "caught",

            // The six base factions
            karama_after_reveal: "on_attempt",
            guild_stop: "in_advance",
            cross_ship_payee: "guild",
            advisor_flight: "may_fly",

            // Expansion factions and Tech Tokens
            duke_after_revival: "ecaz_holds",
            assassinate_forfeit: "that_card",
            assassinate_captive: "safe",
            auditor_traitor: "no_audit",
            fremen_ambassador_reach: "from_anywhere",
            axlotl_timing: "after_revivals",

            // Leader Skills
            skill_shield_timing: "until_plan",
            skill_cheap_hero: "any_leader",
            skill_without_strength: "all_lost",
            bureaucrat_split: "after_split",
            sandmaster_route: "own_sector",
            sandmaster_survivor: "needed",

            // Stronghold Cards
            tabr_dial: "with_ecaz",

            // Nexus cards
            emperor_betrayal_price: "income_lost",
            ecaz_answer: "private",
            cunning_terror_move: "moving_too",

            // Discoveries
            location_capacity: "no_limit",
            fremen_to_locations: "west_and_mesa",
        },
    }
}

test("the Guild's ally invades at half price, and pays the Guild", || {
    let g = position(#{
        seats: ["harkonnen", "guild", "atreides"], alliances: [["harkonnen", "guild"]], variant: "treachery_online",
    });
    g.act("harkonnen", ship(#{ to: "caladan", forces: 4 }));
    assert_eq([g.spice.harkonnen, g.spice.guild], [10 - 4 / 2, 5 + 4 / 2]);
});
