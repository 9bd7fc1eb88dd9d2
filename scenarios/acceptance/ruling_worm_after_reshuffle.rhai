// A worm that is the first card of a reshuffled Spice deck devours nothing, or the territory that blew last.

// The deck is empty, and Red Chasm blew last. The seed is the first that shuffles a worm to the top.
fn after_the_worm(option) {
    let discards = [
        "broken_land", "cielago_north", "cielago_south", "funeral_plain", "habbanya_erg", "habbanya_ridge_flat",
        "hagga_basin", "old_gap", "rock_outcroppings", "sihaya_ridge", "south_mesa", "the_great_flat",
        "the_minor_erg", "wind_pass_north", "red_chasm",
    ];
    discards.pad(15 + 6, "shai_hulud");
    for seed in 0..50 {
        let g = position(#{
            seats: ["guild", "emperor"],
            phase: "spice_blow",
            card_sets: [],
            seed: seed,
            rulings: #{ worm_after_reshuffle: option },
            last_blows: ["red_chasm"],
            forces: #{ guild: #{ red_chasm: 5 } },
            past: #{ spice_discards: discards },
        });
        g.skip_to("charity");
        if !g.events("spice.shai_hulud").is_empty() {
            return g;
        }
    }
    throw "no seed draws a worm first";
}

test("no_target: the worm devours nothing, and still brings a Nexus", || {
    let g = after_the_worm("no_target");
    assert_eq(g.forces("guild", "red_chasm").total, 5);
    assert(!g.events("alliance.nexus").is_empty());
});

test("last_blow: the worm strikes the territory that blew last", || {
    let g = after_the_worm("last_blow");
    assert_eq([g.forces("guild", "red_chasm").total, g.forces("guild", "tanks").total], [0, 5]);
});
