// The Bureaucrat diverts 2 of a payment of 5 or more, and the Spice Banker earns 1 from a payment of 4 to the bank.

fn auction(keys) {
    position(#{ seats: ["atreides", "harkonnen", "emperor", "guild"], phase: "bidding", modules: [] } + keys)
}

let bureaucrat = #{ modules: ["leader_skills"], skills: #{ guild_rep: "bureaucrat" } };
let divert = power("skill.bureaucrat");

test("of a sale of 6 the Emperor gets 4, and a second sale in that phase is not offered", || {
    let g = auction(bureaucrat);
    g.act("atreides", bid(6));
    g.act("guild", divert);
    assert_eq([g.spice.atreides, g.spice.emperor, g.spice.guild], [10 - 6, 10 + 6 - 2, 5]);
    g.act("harkonnen", bid(5));
    assert(!g.quote("guild", divert).ok);
    g.settle();
    assert_eq(g.spice.emperor, 10 + 6 - 2 + 5);
});

test("a sale of 4 is never offered", || {
    let g = auction(bureaucrat);
    g.act("atreides", bid(4));
    assert(!g.quote("guild", divert).ok);
});

test("with Kaitain low, the Emperor keeps half of what is left", || {
    let g = auction(bureaucrat + #{ modules: ["leader_skills", "homeworlds"], forces: #{ emperor: #{ kaitain: 4 } } });
    g.act("atreides", bid(8));
    g.act("guild", divert);
    assert_eq([g.spice.atreides, g.spice.emperor], [10 - 8, 10 + (8 - 2) / 2]);
});

// Three factions pay the bank 3, 4 and 6. The result is what Harkonnen has in front of its shield after each.
fn earnings(g) {
    [["atreides", "arrakeen", 3], ["emperor", "carthag", 4], ["ecaz", "sietch_tabr", 6]].map(|row| {
        g.act(row[0], ship(#{ to: row[1], forces: row[2] }));
        g.held_spice.harkonnen
    })
}

let shippers = #{ seats: ["atreides", "emperor", "ecaz", "harkonnen"], spice: #{ harkonnen: 0 }, modules: [] };

test("the Spice Banker earns 1 in all, which cannot be spent until the Mentat Pause", || {
    let g = position(shippers + #{ modules: ["leader_skills"], skills: #{ umman_kudu: "spice_banker" } });
    assert_eq(earnings(g), [0, 1, 1]);
    assert(!g.quote("harkonnen", ship(#{ to: "tueks_sietch", forces: 1 })).ok);
    g.skip_to("mentat");
    assert_eq(g.spice.harkonnen, 0);
    g.skip_to("storm");
    assert_eq([g.spice.harkonnen, g.held_spice.harkonnen], [1, 0]);
});

test("with the module off, nothing is diverted or earned", || {
    let g = auction(#{});
    g.act("atreides", bid(6));
    assert_refused(g, "guild", divert, "skill.module");
    assert_eq(earnings(position(shippers)), [0, 0, 0]);
});
