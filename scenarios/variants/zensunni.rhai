// The Zensunni: half an army of hardy wanderers, with a stronghold of their own.

fn variant() {
    #{
        factions: #{
            zensunni: #{
                name: "Zensunni",
                forces: 10,
                elites: 2,
                spice: 4,
                free_revival: 2,
                start: #{ red_wall: 4 },
                leaders: #{
                    naib_orso: #{ name: "Naib Orso", strength: 6 },
                    sayyadina_ilu: #{ name: "Sayyadina Ilu", strength: 4 },
                    old_marek: #{ name: "Old Marek", strength: 3 },
                },
                world: #{ id: "poritrin", name: "Poritrin", high_from: 3, high_battle: 3, low_battle: 1, occupied_spice: 1 },
                borrows: ["fremen.worm_safe", "fremen.movement"],
            },
        },
        places: #{
            red_wall: #{ name: "Red Wall Sietch", inside: "pasty_mesa:7", stronghold: true, income: 1, faction: "zensunni" },
        },
        rules: [
            #{
                id: "zensunni.hardy",
                title: "Few but hardy",
                text: "In battle an ordinary Zensunni force dials 2, and an elite dials 3.",
                owner: "zensunni",
                karama: "battle",
                in_battle: |it, table| "zensunni" in table.battle.armies,
                on: #{
                    force_worth: |it| if it.faction == "zensunni" {
                        it.worths.normal.full = 2;
                        it.worths.elite.full = 3;
                    },
                },
            },
            #{
                id: "zensunni.guides",
                title: "Desert guides",
                text: "The ally of the Zensunni may move 2 territories.",
                owner: "zensunni",
                alliance: true,
                karama: "use",
                on: #{ range: |it, table| if it.faction == table.ally("zensunni") { it.number = max(it.number, 2) } },
            },
            #{
                id: "zensunni.homecoming",
                title: "Homecoming",
                text: `Once in a game, in Shipment and Movement, the Zensunni may play a Karama to move any of their forces
                    in one territory to Red Wall Sietch.`,
                owner: "zensunni",
                special_karama: true,
                choice: #{
                    at_will: "any_time",
                    when: |pick, table| table.phase == "shipment",
                    keys: [
                        #{ key: "from", values: |pick, table| away_from_home(table) },
                        #{ key: "forces", from: |pick| pick.from },
                    ],
                    run: |pick| move(#{ faction: "zensunni", from: pick.from, to: "red_wall", forces: pick.forces }),
                },
            },
            #{
                id: "poritrin.low",
                text: "While Poritrin is low or occupied, Red Wall Sietch pays the Zensunni no income.",
                on: #{ stronghold_income: |it| if it.faction == "zensunni" && it.place == "red_wall" { it.number = 0 } },
            },
        ],
    }
}

fn away_from_home(table) {
    let territories = [];
    for place in table.places("zensunni") {
        if table.terrain(place) !in ["world", ()] && place != "red_wall" { territories.push(table.territory(place)) }
    }
    territories
}

test("they start with 4 of their 10 forces in their own stronghold", || {
    let g = new_game(#{ seats: ["zensunni", "guild"], variant: "zensunni" });
    g.skip_to("storm");
    assert_eq(g.forces("zensunni", "red_wall").total, 4);
    assert_eq(g.world("poritrin").population, 10 - 4);
    assert_eq(g.spice.zensunni, 4);
});

test("Red Wall Sietch is a stronghold: the lower fare, an income, and a part in a win", || {
    let g = position(#{
        seats: ["zensunni", "guild", "emperor"],
        mode: "advanced",
        forces: #{ zensunni: #{ sietch_tabr: 1, habbanya_sietch: 1 } },
        variant: "zensunni",
    });
    g.act("zensunni", ship(#{ to: "red_wall", forces: 2 }));
    g.skip_to("storm");
    assert_eq(g.spice.zensunni, 4 - 2 * 1 + 1);
    assert_eq(g.winners, ["zensunni"]);
});

test("it is not on the board without them", || {
    let g = position(#{ seats: ["guild", "emperor"], variant: "zensunni" });
    assert(!g.quote("guild", ship(#{ to: "red_wall", forces: 1 })).ok);
});

test("low Poritrin stops that income, and adds a free revival as every low world does", || {
    let g = position(#{
        seats: ["zensunni", "guild"],
        mode: "advanced",
        phase: "revival",
        forces: #{ zensunni: #{ red_wall: 3, poritrin: #{ elite: 2 }, tanks: 5 } },
        variant: "zensunni",
    });
    assert_eq(g.quote("zensunni", revive(#{ forces: 2 + 1 })).cost, 0);
    g.skip_to("mentat");
    assert_eq(g.spice.zensunni, 4);
});

test("3 forces dial 6", || {
    let g = position(#{
        seats: ["zensunni", "guild"],
        phase: "battle",
        forces: #{ zensunni: #{ red_wall: 3 }, guild: #{ red_wall: 5 } },
        variant: "zensunni",
    });
    g.act("zensunni", fight(#{ place: "red_wall", against: "guild" }));
    g.act("zensunni", plan(#{ dial: 3 * 2, leader: "old_marek" }));
    g.act("guild", plan(#{ dial: 5, leader: "master_bewt" }));
    g.settle();
    assert_eq(g.last_battle.total("zensunni"), 3 * 2 + 3);
    assert_eq(g.last_battle.winner, "zensunni");
});

test("their ally moves 2 territories", || {
    let g = position(#{
        seats: ["guild", "zensunni", "emperor"],
        alliances: [["guild", "zensunni"]],
        forces: #{ guild: #{ polar_sink: 2 } },
        variant: "zensunni",
    });
    g.act("guild", move(#{ from: "polar_sink", to: "arrakeen", forces: 2 }));
    assert_eq(g.forces("guild", "arrakeen").total, 2);
});

test("Homecoming costs a Karama, and is a real entry that sets off Terror", || {
    let g = position(#{
        seats: ["zensunni", "moritani"],
        mode: "advanced",
        forces: #{ zensunni: #{ carthag: 3 } },
        hands: #{ zensunni: ["karama"] },
        terror: #{ red_wall: ["extortion"] },
        variant: "zensunni",
    });
    g.act("zensunni", power("zensunni.homecoming", #{ from: "carthag", forces: 3 }));
    assert_eq(g.forces("zensunni", "red_wall").total, 3);
    assert_eq(g.hands.zensunni, []);
    assert_eq(g.prompts[0].seat, "moritani");
});
