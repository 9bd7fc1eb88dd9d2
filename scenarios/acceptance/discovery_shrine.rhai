// The occupant of the Shrine may play a Truthtrance as a Karama, and a Karama as a Truthtrance.

const AS_KARAMA = play("truthtrance", #{ cancel: "guild.half_price" });
const AS_TRUTHTRANCE = play("karama", #{ faction: "guild", ask: "spice", spice: 5 });

fn table(forces) {
    position(#{
        seats: ["emperor", "harkonnen", "guild"], modules: ["discoveries"], locations: #{ gara_kulon: "shrine" },
        forces: forces, hands: #{ emperor: ["truthtrance", "karama"] }, alliances: [["emperor", "harkonnen"]],
    })
}

fn guild_ships(g) { g.declare("guild", ship(#{ to: "basin", forces: 2 })); }

test("the occupant's Truthtrance cancels the Guild's half price, and is discarded as a Truthtrance", || {
    let g = table(#{ emperor: #{ shrine: 1 } });
    guild_ships(g);
    g.act("emperor", AS_KARAMA);
    assert_eq(g.quote("guild", ship(#{ to: "basin", forces: 2 })).cost, 2 * 2);
    assert_eq([g.hands.emperor, g.discards], [["karama"], ["truthtrance"]]);
});

test("its Karama asks a question, and is discarded as a Karama", || {
    let g = table(#{ emperor: #{ shrine: 1 } });
    g.act("emperor", AS_TRUTHTRANCE);
    assert(g.events("card.truthtrance").some(|event| event.text.to_lower().contains("yes")));
    assert_eq([g.hands.emperor, g.discards], [["truthtrance"], ["karama"]]);
});

test("both are refused from the territory around it, for the occupant's ally, and once it has left", || {
    let left = table(#{ emperor: #{ shrine: 1 } });
    left.act("emperor", move(#{ from: "shrine", to: "gara_kulon", forces: 1 }));
    for g in [table(#{ emperor: #{ gara_kulon: 1 } }), table(#{ harkonnen: #{ shrine: 1 } }), left] {
        assert(!g.quote("emperor", AS_TRUTHTRANCE).ok);
        guild_ships(g);
        assert(!g.quote("emperor", AS_KARAMA).ok);
    }
});
