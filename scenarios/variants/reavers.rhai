// The Reavers: raiders who ship three times a turn, land only at the rim of the map, and steal from their neighbours.

// The territories that touch the outer edge of the board.
const RIM = [
    "meridian", "cielago_south", "cielago_east", "south_mesa", "red_chasm", "pasty_mesa", "gara_kulon", "sihaya_ridge",
    "basin", "old_gap", "broken_land", "rock_outcroppings", "bight_of_the_cliff", "funeral_plain", "the_great_flat",
    "the_greater_flat", "habbanya_erg", "habbanya_ridge_flat",
];

fn variant() {
    #{
        params: #{ bounty: 1 },
        factions: #{
            reavers: #{
                name: "Reavers",
                colour: "#c9c2b4",
                spice: 5,
                free_revival: 2,
                start: #{ habbanya_sietch: 4 },
                leaders: #{
                    karr: #{ name: "Karr", strength: 5 },
                    mother_hask: #{ name: "Mother Hask", strength: 4 },
                    tollan: #{ name: "Tollan", strength: 3 },
                    vane: #{ name: "Vane", strength: 2 },
                },
                world: #{ id: "buzzell", name: "Buzzell", high_from: 4, high_battle: 2, low_battle: 2, occupied_spice: 1 },
                borrows: ["guild.half_price"],
            },
        },
        cards: #{ glass_knife: #{ name: "Glass Knife", like: "crysknife", copies: 2 } },
        rules: [
            #{
                id: "reavers.waves",
                title: "Three waves",
                text: "The Reavers may ship three times in their turn.",
                owner: "reavers",
                karama: "turn",
                on: #{ shipments: |it| if it.faction == "reavers" { it.number = 3 } },
            },
            #{
                id: "reavers.rim",
                title: "Landing at the rim",
                text: "On Arrakis the Reavers may ship only to a territory that touches the outer edge of the board.",
                owner: "reavers",
                order: "last",
                on: #{
                    shipment_access: |it, table| if it.faction == "reavers" && !may_land(table, it.to[0]) { it.to = [] },
                },
            },
            #{
                id: "reavers.raid",
                title: "Raid",
                text: `After Spice Collection the Reavers take their bounty, which is usually 1 spice, from each other faction
                    that occupies a territory next to one of theirs. They never raid their ally.`,
                owner: "reavers",
                karama: "use",
                on: #{
                    collected: |it, table| for victim in neighbours_of_reavers(table) {
                        pay(#{ from: victim, to: "reavers", spice: table.params.bounty });
                    },
                },
            },
            #{
                id: "reavers.escort",
                title: "Escort",
                text: "The ally of the Reavers may ship twice in its turn.",
                owner: "reavers",
                alliance: true,
                karama: "turn",
                on: #{ shipments: |it, table| if it.faction == table.ally("reavers") { it.number = max(it.number, 2) } },
            },
            #{
                id: "reavers.soostones",
                title: "Soostones",
                text: "While Buzzell is high, the bank pays the Reavers 1 spice in each Spice Collection.",
                face: "buzzell.high",
                on: #{ collected: |it| pay(#{ from: "bank", to: "reavers", spice: 1 }) },
            },
        ],
    }
}

fn may_land(table, place) {
    table.terrain(place) == "world" || place in global::RIM
}

fn neighbours_of_reavers(table) {
    let found = [];
    let own_side = table.alliance("reavers");
    for place in table.places("reavers") {
        for territory in table.neighbours(place) {
            for faction in table.occupants(territory) {
                if faction !in own_side && faction !in found { found.push(faction) }
            }
        }
    }
    found
}

test("they ship three times, at half price, and no more", || {
    let g = position(#{ seats: ["reavers", "emperor"], spice: #{ reavers: 10 }, variant: "reavers" });
    for place in ["basin", "red_chasm", "funeral_plain"] {
        g.act("reavers", ship(#{ to: place, forces: 2 }));
    }
    assert_eq(g.spice.reavers, 10 - 3 * (2 * 2 / 2));
    assert(!g.quote("reavers", ship(#{ to: "basin", forces: 1 })).ok);
});

test("a Karama stops the second wave", || {
    let g = position(#{ seats: ["reavers", "emperor"], hands: #{ emperor: ["karama"] }, variant: "reavers" });
    g.act("reavers", ship(#{ to: "basin", forces: 1 }));
    g.declare("reavers", ship(#{ to: "red_chasm", forces: 1 }));
    g.act("emperor", play("karama", #{ cancel: "reavers.waves" }));
    assert_eq(g.forces("reavers", "red_chasm").total, 0);
    assert_refused(g, "reavers", ship(#{ to: "red_chasm", forces: 1 }), "karama.redo");
});

test("they cannot land away from the rim", || {
    let g = position(#{ seats: ["reavers", "emperor"], variant: "reavers" });
    assert_refused(g, "reavers", ship(#{ to: "arrakeen", forces: 1 }), "reavers.rim");
});

// Old Gap borders Arrakeen, and does not border Carthag.
fn beside_arrakeen(keys) {
    position(#{
        seats: ["reavers", "atreides", "harkonnen"],
        phase: "collection",
        forces: #{ reavers: #{ "old_gap:10": 2 }, atreides: #{ arrakeen: 1 }, harkonnen: #{ carthag: 1 } },
        variant: "reavers",
    } + keys)
}

test("they raid a neighbour, and Buzzell pays 1 more", || {
    let g = beside_arrakeen(#{});
    g.skip_to("mentat");
    assert_eq(g.spice, #{ reavers: 5 + 1 + 1, atreides: 10 - 1, harkonnen: 10 });
});

test("the bounty is a parameter", || {
    let g = beside_arrakeen(#{ params: #{ bounty: 3 } });
    g.skip_to("mentat");
    assert_eq(g.spice.atreides, 10 - 3);
});

test("their ally is not raided", || {
    let g = beside_arrakeen(#{ alliances: [["reavers", "atreides"]] });
    g.skip_to("mentat");
    assert_eq(g.spice.atreides, 10);
});

test("their ally ships twice", || {
    let g = position(#{ seats: ["emperor", "reavers", "guild"], alliances: [["reavers", "emperor"]], variant: "reavers" });
    g.act("emperor", ship(#{ to: "arrakeen", forces: 1 }));
    g.act("emperor", ship(#{ to: "carthag", forces: 2 }));
    assert_eq(g.spice.emperor, 10 - 1 - 2);
});

test("a Glass Knife kills as a Crysknife does, and a Reaver can be a traitor", || {
    let g = position(#{
        seats: ["reavers", "emperor"],
        phase: "battle",
        forces: #{ reavers: #{ basin: 3 }, emperor: #{ basin: 3 } },
        hands: #{ reavers: ["glass_knife"] },
        traitors: #{ emperor: ["vane"] },
        variant: "reavers",
    });
    g.act("reavers", fight(#{ place: "basin", against: "emperor" }));
    let betrayed = g.fork();
    g.act("reavers", plan(#{ dial: 0, leader: "karr", weapon: "glass_knife" }));
    g.act("emperor", plan(#{ dial: 3, leader: "hasimir_fenring" }));
    g.settle();
    assert_eq(g.last_battle.killed, ["hasimir_fenring"]);
    assert_eq(g.last_battle.total("reavers"), 0 + 5);

    betrayed.act("reavers", plan(#{ dial: 3, leader: "vane" }));
    betrayed.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    betrayed.act("emperor", reveal_traitor());
    betrayed.settle();
    assert_eq(betrayed.last_battle.winner, "emperor");
});
