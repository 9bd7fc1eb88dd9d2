// A variant with three mistakes that were made on purpose. Its own test passes, and `sandtable check three_mistakes`
// finds all three.

fn variant() {
    #{
        slots: #{ favours: "game" },
        rules: [
            #{
                id: "house.rally",
                text: "Whoever loses a battle brings 1 force back from the Tanks to its reserves.",
                on: #{ battle_lost: |it| transfer(#{ faction: it.loser, from: "tanks", to: "reserves", forces: 1 }) },
            },
            #{
                id: "house.free_ports",
                text: "A shipment to Arrakeen or Carthag is free.",
                on: #{ fare: |it| if it.to == "arrakeen" && it.to == "carthag" { it.spice = 0 } },
            },
            #{
                id: "house.favours",
                text: "A faction earns a favour for each stronghold that it enters, and can hold 2.",
                on: #{
                    entered: |it, table| if table.terrain(it.place) == "stronghold" {
                        let held = table.slot("favours", it.faction);
                        if held <= 2 { set_slot("favours", it.faction, held + 1) }
                    },
                },
            },
        ],
    }
}

fn invariants() {
    #{ "nobody holds more than 2 favours": |g| g.slots.favours.values().all(|held| held <= 2) }
}

test("entering Carthag earns a favour", || {
    let g = position(#{ seats: ["emperor", "guild"], variant: "three_mistakes" });
    g.act("emperor", ship(#{ to: "carthag", forces: 1 }));
    assert_eq(g.slots.favours.emperor, 1);
});
