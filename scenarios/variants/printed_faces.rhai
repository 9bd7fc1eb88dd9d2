// Printed Homeworld faces, rewritten in Rhai. Each keeps its id, so the built-in face is off and this one speaks in
// its place. Under the default rulings whole games play out exactly as printed, so any of them is a place to
// start from.

fn variant() {
    #{ rules: choices() + payments() + strengths() + permissions() + limits() }
}

fn choices() {
    [
        #{
            id: "caladan.high",
            on: #{
                battle_over: |it, table| {
                    let battle = table.battle;
                    if it.winner != () && "atreides" in battle.sides[it.winner] && battle.place != "caladan" {
                        let held = table.places("atreides");
                        let place = battle.field.find(|place| place in held);
                        if place != () { offer(#{ place: place }) }
                    }
                },
            },
            choice: #{
                keys: [#{ key: "to", optional: true, values: |pick, table| clear_sectors(table, table.battle.place) }],
                run: |pick| {
                    transfer(#{ faction: "atreides", from: "reserves", to: pick.to ?? pick.about.place, forces: 1 })
                },
            },
        },
        #{
            id: "southern_hemisphere.high",
            on: #{
                revived: |it, table| {
                    let in_time = was_high(table, it, "southern_hemisphere");
                    if it.faction == "fremen" && it.forces.elite > 0 && in_time && fremen_land(table) != [] {
                        offer(#{ number: it.forces.elite })
                    }
                },
            },
            choice: #{
                keys: [
                    #{ key: "to", values: |pick, table| open_among(table, "fremen", fremen_land(table)) },
                    #{ key: "forces", only: "elite", max: |pick| pick.about.number },
                ],
                run: |pick| {
                    transfer(#{ faction: "fremen", from: "reserves", to: pick.to, forces: pick.forces });
                    let left = pick.about.number - pick.forces.total;
                    if left > 0 { offer(#{ number: left }) }
                },
            },
        },
        #{
            id: "tleilax.high",
            on: #{
                revived: |it, table| if it.faction == "tleilaxu" && was_high(table, it, "tleilax") {
                    if it.free.total > 0 { offer(#{ number: it.free.total }) }
                },
            },
            choice: #{
                keys: [
                    #{
                        key: "to",
                        values: |pick, table| {
                            table.open_places("tleilaxu").filter(|to| to !in ["tleilax", "hidden_mobile_stronghold"])
                        },
                    },
                    #{ key: "forces", min: |pick| pick.about.number, max: |pick| pick.about.number },
                ],
                run: |pick| transfer(#{ faction: "tleilaxu", from: "reserves", to: pick.to, forces: pick.forces }),
            },
        },
        #{
            id: "kaitain.high",
            choice: #{
                at_will: "phase_end",
                when: |pick, table| table.phase == "bidding" && table.seat("emperor").hand_size > 0,
                keys: [#{ key: "cards" }],
                run: |pick| {
                    pay(#{ from: "emperor", to: "bank", spice: 2 * pick.cards.len() });
                    discard(#{ faction: "emperor", cards: pick.cards });
                },
            },
        },
    ]
}

fn payments() {
    [
        #{
            id: "giedi_prime.high",
            on: #{
                collected: |it, table| {
                    let collected = table.seat("harkonnen").collected;
                    if collected.desert + collected.worlds > 0 { pay(#{ from: "bank", to: "harkonnen", spice: 2 }) }
                },
            },
        },
        #{
            id: "kaitain.low",
            on: #{ split: |it| if it.payee == "emperor" && it.due == "bidding.sale" { it.kept = (it.spice + 1) / 2 } },
        },
        the_rest_to("kaitain", "emperor", ["bidding.sale"]),
        the_rest_to("junction", "guild", ["shipment.price", "homeworld.fare"]),
    ]
}

// An occupied face: the occupier gets what the low face keeps from the native.
fn the_rest_to(world, native, dues) {
    let divert = |it, table| if it.payee == native && it.due in dues && it.kept < it.spice {
        it.rest_to = table.occupier(world)
    };
    #{ id: `${world}.occupied`, on: #{ split: divert } }
}

fn strengths() {
    [
        #{
            id: "salusa_secundus.high",
            on: #{
                force_worth: |it| if it.faction == "emperor" && it.army.elite > 0 {
                    it.worths.elite.needs_spice = false
                },
            },
        },
    ]
}

fn permissions() {
    [
        #{ id: "caladan.low", on: #{ may_see_spice_card: |it| it.allowed = false } },
        #{ id: "wallach_ix.low", on: #{ may_send_advisor: |it| it.allowed = false } },
        #{
            id: "wallach_ix.occupied",
            on: #{ may_use_voice: |it, table| if occupies(table, it.against, "wallach_ix") { it.allowed = false } },
        },
        #{
            id: "salusa_secundus.low",
            on: #{ may_revive_elite_free: |it| if it.faction == "emperor" { it.allowed = false } },
        },
        #{ id: "ix.low", on: #{ may_move_stronghold: |it| it.allowed = false } },
        #{
            id: "tleilax.occupied",
            on: #{
                may_reveal_face_dancer: |it, table| if occupies(table, it.against, "tleilax") { it.allowed = false },
            },
        },
        #{ id: "tupile.high", on: #{ may_sell_worthless: |it| if it.faction == "choam" { it.allowed = false } } },
        #{ id: "richese.high", on: #{ no_field: |it| if it.faction == "richese" { it.with_forces = true } } },
        #{ id: "richese.low", on: #{ may_move_no_field: |it| it.allowed = false } },
    ]
}

fn limits() {
    [
        #{ id: "wallach_ix.high", on: #{ advisors_sent: |it| it.number = 2 } },
        #{
            id: "ix.high",
            on: #{ revival_bonus: |it| if it.faction == "ixians" { it.normals = min(2 * it.paid.elite, it.in_tanks) } },
        },
        #{
            id: "tupile.occupied",
            on: #{
                may_spy: |it| it.allowed = false,
                hand_limit: |it, table| if occupies(table, it.faction, "tupile") { it.number += 1 },
            },
        },
    ]
}

// Whether a faction is the occupier of a world, or its ally.
fn occupies(table, faction, world) {
    faction in table.alliance(table.occupier(world))
}

// The face is up now, or it would not be asked. One ruling wants it to have been up before the revival too.
fn was_high(table, revival, world) {
    table.rulings.threshold_timing == "after" || world in revival.high_before
}

fn clear_sectors(table, territory) {
    let sectors = table.sectors(territory);
    sectors.filter(|sector| !table.in_storm(sector))
}

// Every sector of the territories that hold Fremen forces.
fn fremen_land(table) {
    let land = [];
    for place in table.places("fremen") {
        if table.terrain(place) !in [(), "world"] && place != "hidden_mobile_stronghold" {
            land += table.sectors(place);
        }
    }
    land
}

fn open_among(table, faction, places) {
    table.open_places(faction).filter(|place| place in places)
}

test("Caladan in Rhai offers its force after a win, with a quote, and a save keeps the offer", || {
    let g = position(#{
        seats: ["atreides", "harkonnen"],
        phase: "battle",
        forces: #{ atreides: #{ arrakeen: 6 }, harkonnen: #{ arrakeen: 2 } },
        variant: "printed_faces",
    });
    g.act("atreides", fight(#{ place: "arrakeen", against: "harkonnen" }));
    g.act("atreides", plan(#{ dial: 2, leader: "thufir_hawat" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.act("atreides", pass());
    g.act("harkonnen", pass());
    assert_eq(g.prompts[0].rule, "caladan.high");

    let g = from_json(g.to_json());
    assert_eq(g.quote("atreides", power("caladan.high")).transfers.len(), 1);
    assert_refused(g, "atreides", power("caladan.high", #{ to: "carthag" }), "caladan.high");
    g.act("atreides", power("caladan.high"));
    assert_eq(g.forces("atreides", "arrakeen").total, 6 - 2 + 1);
    assert_eq(g.world("caladan").population, 14 - 1);
});

test("Kaitain in Rhai charges 2 a card as Bidding ends, and no Karama stops it", || {
    let g = position(#{
        seats: ["emperor", "atreides"],
        phase: "bidding",
        spice: #{ emperor: 5 },
        hands: #{ emperor: ["baliset", "kulon", "la_la_la"], atreides: ["karama"] },
        variant: "printed_faces",
    });
    assert_refused(g, "emperor", power("kaitain.high", #{ cards: ["baliset", "kulon", "la_la_la"] }), "kaitain.high");
    assert_refused(g, "atreides", play("karama", #{ cancel: "kaitain.high" }), "homeworld.karama");
    g.act("emperor", power("kaitain.high", #{ cards: ["baliset", "kulon"] }));
    assert_eq(g.spice.emperor, 5 - 2 * 2);
    assert_eq(g.hands.emperor, ["la_la_la"]);
});
