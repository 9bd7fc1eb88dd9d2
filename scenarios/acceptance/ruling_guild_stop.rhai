// The Guild's special Karama stops a shipment that has been announced, or bars a faction beforehand.

fn table(option, more) {
    position(#{
        seats: ["emperor", "fremen", "guild"], mode: "advanced", rulings: #{ guild_stop: option },
        forces: #{ emperor: #{ basin: 1 } }, hands: #{ guild: ["karama"] },
    } + more)
}

fn stop(faction) { power("guild.special_karama", #{ faction: faction }) }

fn landing() { ship(#{ to: "carthag", forces: 2 }) }

test("on_declaration: the Guild waits for the shipment, and the Emperor keeps its spice", || {
    let g = table("on_declaration", #{});
    assert(!g.quote("guild", stop("emperor")).ok);
    g.declare("emperor", landing());
    g.act("guild", stop("emperor"));
    assert_eq([g.forces("emperor", "carthag").total, g.spice.emperor], [0, 10]);
});

test("in_advance: the named faction cannot ship to Arrakis or to a world, but may move", || {
    let g = table("in_advance", #{});
    g.act("guild", stop("emperor"));
    assert_eq([g.hands.guild, g.special_karama_used], [[], ["guild"]]);
    assert_refused(g, "emperor", landing(), "guild.special_karama");
    assert_refused(g, "emperor", ship(#{ to: "junction", forces: 1 }), "guild.special_karama");
    g.act("emperor", move(#{ from: "basin", to: "sihaya_ridge", forces: 1 }));
    assert(g.quote("fremen", ship(#{ to: "junction", forces: 1 })).ok);
});

test("in_advance: it is too late once the shipment has been announced", || {
    let g = table("in_advance", #{});
    g.declare("emperor", landing());
    assert(!g.quote("guild", stop("emperor")).ok);
    g.settle();
    assert_eq(g.forces("emperor", "carthag").total, 2);
});

test("in_advance: the Fremen's arrival and an ally's cross-shipment are not from off-planet, and go on", || {
    let g = table("in_advance", #{});
    g.act("guild", stop("fremen"));
    assert(g.quote("fremen", ship(#{ to: "sietch_tabr", forces: 2 })).ok);

    g = table("in_advance", #{ alliances: [["emperor", "guild"]] });
    g.act("guild", stop("emperor"));
    assert(g.quote("emperor", ship(#{ from: "basin", to: "carthag", forces: 1 })).ok);
});

test("in_advance: the bar ends with the phase", || {
    let g = table("in_advance", #{ decks: #{ spice: ["red_chasm", "south_mesa"] }, next_storm: 1 });
    g.act("guild", stop("emperor"));
    g.skip_to("shipment", 3);
    assert(g.quote("emperor", landing()).ok);
});
