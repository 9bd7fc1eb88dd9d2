// A variant whose games rest on each kind of homebrew step, with each kind of effect waiting behind a choice.

fn variant() {
    let ask = |it, table| offer(#{ seat: table.seats[0] });
    let everything = |it, table| {
        let one = table.seats[0];
        let other = table.seats[1];
        offer(#{ seat: one });
        pay(#{ from: "bank", to: one, spice: 1 });
        transfer(#{ faction: one, from: "reserves", to: "polar_sink", forces: 1 });
        draw(#{ faction: one, count: 1 });
        discard(#{ faction: other, count: 1 });
        give_card(#{ from: one, to: other });
        show_hand(#{ faction: one, to: other });
        for leader in table.seat(other).leaders.extract(0, 1) {
            kill_leader(leader);
            revive_leader(leader);
        }
        set_slot("deeds", one, 1);
    };
    #{
        slots: #{ deeds: "game" },
        rules: [
            #{
                id: "house.first",
                text: "Much follows a shipment, and a choice follows a few other things.",
                on: #{
                    shipped: everything,
                    leader_killed: ask,
                    occupier_changed: ask,
                    phase_began: |it, table| if it.phase == "collection" { offer(#{ seat: table.seats[0] }) },
                },
                choice: #{ run: |pick, table| set_slot("deeds", pick.seat, 2) },
            },
            #{
                id: "house.second",
                text: "The Guild gains 1 spice after it, unless a Karama stops that.",
                owner: "guild",
                karama: "use",
                on: #{ shipped: |it, table| pay(#{ from: "bank", to: "guild", spice: 1 }) },
            },
            #{
                id: "house.last",
                text: "A faction may speak as a phase ends, and the first time is asked again.",
                choice: #{
                    at_will: "phase_end",
                    run: |pick, table| if table.slot("deeds", pick.seat) < 3 {
                        set_slot("deeds", pick.seat, 3);
                        offer(#{ seat: pick.seat });
                    },
                },
            },
        ],
    }
}
