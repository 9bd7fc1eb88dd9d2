// Discoveries adds seven Spice cards and eight tokens, and each blow puts its spice and its token where the card says.

const TABLE = #{ seats: ["fremen", "guild", "emperor"], modules: ["discoveries"], phase: "spice_blow", storm: 18 };
const TOKENS = #{
    hiereg: ["cistern", "ecological_testing_station", "jacurutu_sietch", "shrine"],
    smuggler: ["ornithopter_token", "orgiz_processing_station", "spice_stash", "treachery_card_stash"],
};

test("the Spice deck gains 7 cards, the supplies have 4 tokens each, and no token is on the board", || {
    let g = new_game(#{ seats: TABLE.seats, modules: ["discoveries"] });
    g.skip_to("storm");
    assert_eq(g.decks.spice.len(), 15 + 6 + 1 + 7);
    assert_eq([g.discoveries, g.locations], [#{}, #{}]);
    for kind in TOKENS.keys() {
        assert_eq(g.decks[kind].len(), 4);
        for token in TOKENS[kind] { assert(token in g.decks[kind]); }
    }
    assert_eq(position(TABLE + #{ card_sets: [] }).decks.spice.len(), 15 + 6 + 7);
    assert_eq(position(TABLE + #{ modules: [] }).decks.spice.len(), 15 + 6 + 1);
});

for blow in [
    ["sihaya_ridge", 9, "hiereg", "cielago_east"], ["rock_outcroppings", 14, "hiereg", "meridian"],
    ["hagga_basin", 13, "hiereg", "gara_kulon"], ["funeral_plain", 15, "smuggler", "pasty_mesa"],
    ["wind_pass_north", 17, "smuggler", "plastic_basin"], ["old_gap", 10, "smuggler", "false_wall_west"],
] {
    let kind = blow[2];
    let parent = blow[3];
    test(`the blow in ${blow[0]} places 6 spice, and a ${kind} token in ${parent} that one faction knows`, || {
        let g = position(TABLE + #{ decks: #{ spice: [`${blow[0]}_discovery`] } });
        let top = g.decks[kind][0];
        g.skip_to("charity");
        assert_eq(g.spice_at(`${blow[0]}:${blow[1]}`), 6);
        assert_eq([g.discoveries.keys(), g.discoveries[parent]], [[parent], top]);
        assert_eq([g.decks[kind].len(), g.decks.hiereg.len() + g.decks.smuggler.len()], [4 - 1, 8 - 1]);
        let knower = if kind == "hiereg" { "fremen" } else { "guild" };
        for seat in TABLE.seats {
            assert_eq(g.view(seat).discoveries[parent], if seat == knower { top } else { () }, seat);
        }
    });
}

test("a game that is saved and loaded at every step of the blow draws only one token", || {
    let g = position(TABLE + #{ decks: #{ spice: ["old_gap_discovery"], smuggler: ["spice_stash"] } });
    while g.phase == "spice_blow" {
        g.step();
        g = from_json(g.to_json());
    }
    assert_eq([g.discoveries, g.decks.smuggler.len()], [#{ false_wall_west: "spice_stash" }, 4 - 1]);
});
