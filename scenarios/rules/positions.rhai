// A position reads back as it was given, cannot be edited afterwards, and refuses what it would otherwise drop.

fn table(keys) { position(#{ seats: ["atreides", "harkonnen"] } + keys) }

test("the seed can be read, but not through a view", || {
    let g = table(#{ seed: 4 });
    assert_eq([g.seed, g.view("atreides").seed, g.variant], [4, (), ()]);
});

test("writing through a reader is an error, and reading through one is not", || {
    let g = table(#{ hands: #{ atreides: ["shield"] } });
    assert_error(|| g.spice.atreides = 5, "can only be read");
    assert_error(|| g.hands.atreides.push("lasgun"), "can only be read");
    assert_eq([g.spice.atreides, g.hands.atreides.len()], [10, 1]);
});

test("a fault in the claims or the hands is reported beside any other", || {
    assert_error(|| table(#{ turn: 0, occupiers: #{ caladan: "harkonen" } }), "harkonen");
    let hand = ["shield", "shield", "snooper", "snooper", "hajr"];
    assert_error(|| table(#{ turn: 0, hands: #{ atreides: hand } }), "hand limit of 4");
});

test("a faction under two spellings is refused", || {
    assert_error(|| table(#{ spice: #{ atreides: 1, "Atreides": 4 } }), "also given as");
});

test("the Kwisatz Haderach can be dead only in an Advanced game with Atreides", || {
    let dead = #{ dead_leaders: ["kwisatz_haderach"] };
    assert_eq(table(dead + #{ mode: "advanced" }).dead_leaders, ["kwisatz_haderach"]);
    assert_error(|| table(dead), "in this game");
    assert_error(|| table(dead + #{ mode: "advanced", seats: ["guild", "harkonnen"] }), "in this game");
});

test("the first storm has no sector to start from but the first", || {
    assert_error(|| table(#{ turn: 1, phase: "storm", storm: 5 }), "starts from sector 1");
});

test("each ruling has its default", || {
    let defaults = #{
        occupation_expiry: "rest_of_turn",
        occupation_rivals: "latest",
        occupied_side: "both",
        duke_tenure: "while_occupier",
        split_rounding: "per_payment",
        southern_spice: "two",
        salusa_at_two: "high",
        threshold_timing: "after",
        low_revival_limit: "at_least_free",
        emperor_returns: "by_type",
        ix_bonus: "per_elite",
        garrison_departure: "guild_only",
        homeworld_fare: "bank",
        no_field_worlds: "arrakis_only",
        battle_order: "storm_order",
        caladan_number: "card_two",
        giedi_shared_lot: "own_share",
        grumman_payment: "either_operation",
        grumman_removed_token: "supply",
        terror_stack: "one",
        tupile_disclosure: "choam_picks",
        tleilax_own_revival: "paid",
        recruits_low_limit: "seven",
        guild_ally_world_fare: "full",
        richese_high_fare: "with_token",
        ally_separation: "next_turn",
        worm_after_reshuffle: "no_target",
        bribes_in_basic: "advanced_only",
        leader_revival_opens: "none_left",
        storm_split_battle: "connected",
        traitor_plan_spent: "nothing",
        contested_income: "both",
        karama_scope: "one_use",
        weather_then_atomics: "before_move",
        undialed_tokens: "after_reveal",
        harass_explosion: "withdraws",
        karama_after_reveal: "split",
        guild_stop: "on_declaration",
        cross_ship_payee: "bank",
        advisor_flight: "on_foot",
        occupy_rounding: "round_up",
        duke_after_revival: "set_aside",
        assassinate_forfeit: "whole_game",
        assassinate_captive: "dies",
        auditor_traitor: "audits",
        fremen_ambassador_reach: "from_outside",
        axlotl_timing: "paid_last",
    };
    let played = table(#{}).rulings;
    for ruling in defaults.keys() { assert_eq(played[ruling], defaults[ruling]); }
});

test("a patch of no numbers is no patch, and the position can be written down", || {
    let g = table(#{ patch: #{ tleilax: #{} } });
    assert_eq(g.to_script(), table(#{}).to_script());
});

test("a purse that has grown past what a position can state is saved and loaded", || {
    let g = position(#{
        seats: ["emperor", "guild"], phase: "bidding", spice: #{ emperor: 9999, guild: 9999 },
    });
    g.act("guild", bid(9999));
    g.skip_to("revival");
    assert_eq(from_json(g.to_json()).spice.emperor, 9999 + 9999);
});

test("a world that is not in the game says why not", || {
    assert_error(|| position(#{ seats: ["ecaz", "guild"], modules: [] }).world("ecaz"), "Homeworlds module is off");
    assert_error(|| position(#{ seats: ["fremen", "guild"] }).world("caladan"), "Atreides is not playing");
});
