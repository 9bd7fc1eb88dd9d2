// Atreides, written again as a new faction. Whole games play out exactly as with the printed one, so this is a place to
// start from for a version of your own.

const US = "house_atreides";

fn variant() {
    #{
        factions: #{
            house_atreides: #{
                name: "House Atreides",
                replaces: "atreides",
                spice: 10,
                free_revival: 2,
                start: #{ arrakeen: 10 },
                leaders: #{
                    hawat: #{ strength: 5 },
                    jessica: #{ strength: 5 },
                    gurney: #{ strength: 4 },
                    duncan: #{ strength: 2 },
                    yueh: #{ strength: 1 },
                },
                world: #{ id: "castle_caladan", high_from: 6, high_battle: 2, low_battle: 2, occupied_spice: 2 },
            },
        },
        slots: #{ losses: #{ secret: true } },
        rules: foresight() + prescience() + kwisatz_haderach() + faces(),
    }
}

fn foresight() {
    [
        #{
            id: "house_atreides.bidding",
            title: "Seeing each card at auction",
            text: "House Atreides sees each Treachery card that is auctioned face down.",
            owner: global::US,
            karama: "use",
            order: "first",
            on: #{ card_offered: |it, table| if is_face_down(table) { look(#{ faction: global::US, at: "auction" }) } },
        },
        #{
            id: "house_atreides.spice_foresight",
            title: "Seeing the next Spice card",
            text: "As Shipment and Movement begins, House Atreides sees the top card of the Spice deck.",
            owner: global::US,
            karama: "turn",
            order: "first",
            on: #{
                phase_began: |it, table| if it.phase == "shipment" && !shows(table, "castle_caladan.low") {
                    look(#{ faction: global::US, at: "spice_card" })
                },
            },
        },
        #{
            id: "house_atreides.special_karama",
            title: "Seeing a whole plan",
            text: "Once in a game, House Atreides may play a Karama to see one fighter's whole battle plan first.",
            owner: global::US,
            special_karama: true,
            choice: #{
                at_will: "any_time",
                when: |pick, table| table.battle != () && !table.battle.revealed,
                keys: [#{ key: "faction", values: |pick, table| table.battle.sides.keys().filter(|it| it != global::US) }],
                run: |pick| see_plan(#{ faction: global::US, of: pick.faction }),
            },
        },
    ]
}

fn prescience() {
    let choice = #{
        between_actions: true,
        keys: [#{ key: "ask", values: ["leader", "weapon", "defense", "dial"] }],
        run: |pick| ask_plan(#{ faction: global::US, of: pick.about.faction, element: pick.ask }),
    };
    let both = #{ owner: global::US, karama: "battle", order: "atreides.prescience", choice: choice };
    [
        both + #{
            id: "house_atreides.prescience",
            title: "Prescience",
            text: "In its own battle, House Atreides may have its opponent tell one element of its plan, and keep to it.",
            in_battle: |it, table| opponent_of(table, global::US) != (),
            on: #{ battle_began: |it, table| offer_against(opponent_of(table, global::US)) },
        },
        both + #{
            id: "house_atreides.alliance",
            title: "Prescience for an ally",
            text: "House Atreides may use Prescience in its ally's battle too.",
            alliance: true,
            in_battle: |it, table| opponent_of(table, table.ally(global::US)) != (),
            on: #{ battle_began: |it, table| offer_against(opponent_of(table, table.ally(global::US))) },
        },
    ]
}

fn kwisatz_haderach() {
    [
        #{
            id: "house_atreides.kwisatz",
            title: "The Kwisatz Haderach",
            text: `Once he is awake, the Kwisatz Haderach may join a leader in one territory each turn. He adds 2, and that
                leader cannot be called a traitor.`,
            owner: global::US,
            advanced: true,
            karama: "battle",
            order: "atreides.kwisatz",
            in_battle: |it, table| global::US in table.battle.sides && table.leader("kwisatz_haderach").holder != (),
            on: #{
                may_add_kwisatz_haderach: |it, table| {
                    let disc = table.leader("kwisatz_haderach");
                    if disc.holder == it.faction && (disc.fought_in ?? it.place) == it.place { it.allowed = true }
                },
                total: |it, table| if it.leader_counts && has_joined(table, it.faction) {
                    it.total += table.leader("kwisatz_haderach").strength
                },
                may_call_traitor: |it, table| if has_joined(table, it.against) { it.allowed = false },
            },
        },
        #{
            id: "house_atreides.kwisatz_wake",
            title: "Waking the Kwisatz Haderach",
            text: "House Atreides counts in secret the forces that it loses in battle. At 7 the Kwisatz Haderach wakes.",
            owner: global::US,
            advanced: true,
            referee: true,
            order: "atreides.kwisatz_wake",
            on: #{
                battle_over: |it, table| if global::US in table.battle.losses {
                    let before = table.slot("losses", global::US);
                    let now = before + table.battle.losses[global::US];
                    set_slot("losses", global::US, now);
                    if before < 7 && now >= 7 { wake(global::US) }
                },
            },
        },
    ]
}

fn faces() {
    [
        #{
            id: "castle_caladan.high",
            text: "When House Atreides wins a battle elsewhere and has a force left there, it may add 1 from its reserves.",
            order: "caladan.high",
            on: #{
                battle_over: |it, table| {
                    let battle = table.battle;
                    if it.winner != () && global::US in battle.sides[it.winner] && battle.place != "castle_caladan" {
                        let held = table.places(global::US);
                        let place = battle.field.find(|place| place in held);
                        if place != () { offer(#{ place: place }) }
                    }
                },
            },
            choice: #{
                keys: [#{ key: "to", optional: true, values: |pick, table| clear_sectors(table, table.battle.place) }],
                run: |pick| transfer(#{ faction: global::US, from: "reserves", to: pick.to ?? pick.about.place, forces: 1 }),
            },
        },
        #{
            id: "castle_caladan.low",
            text: "House Atreides does not see the next Spice card.",
            on: #{ phase_began: |it| if it.phase == "shipment" { tell("House Atreides does not see the next Spice card.") } },
        },
        #{
            id: "castle_caladan.occupied",
            text: "The occupier also sees each Treachery card that is auctioned face down.",
            on: #{
                card_offered: |it, table| if is_face_down(table) {
                    look(#{ faction: table.occupier("castle_caladan"), at: "auction" })
                },
            },
        },
    ]
}

fn is_face_down(table) {
    table.auction != () && table.auction.card == ()
}

fn shows(table, face) {
    "homeworlds" in table.modules && face in table.world("castle_caladan").faces
}

fn opponent_of(table, fighter) {
    let battle = table.battle;
    if fighter == battle.aggressor { battle.defender } else if fighter == battle.defender { battle.aggressor }
}

fn offer_against(opponent) {
    if opponent != () { offer(#{ faction: opponent }) }
}

fn has_joined(table, fighter) {
    table.battle.plans[fighter]?.kwisatz_haderach == true
}

fn clear_sectors(table, territory) {
    let stormbound = table.stormbound;
    table.sectors(territory).filter(|sector| sector !in stormbound)
}

test("Prescience in Rhai binds the opposing plan", || {
    let g = position(#{
        seats: ["house_atreides", "harkonnen"],
        phase: "battle",
        forces: #{ house_atreides: #{ carthag: 3 }, harkonnen: #{ carthag: 3 } },
        variant: "house_atreides",
    });
    g.act("house_atreides", fight(#{ place: "carthag", against: "harkonnen" }));
    g.act("house_atreides", power("house_atreides.prescience", #{ ask: "dial" }));
    g.act("harkonnen", choose(2));
    assert_refused(g, "harkonnen", plan(#{ dial: 3, leader: "feyd_rautha" }), "house_atreides.prescience");
});

test("the Kwisatz Haderach wakes at 7 losses", || {
    let g = position(#{
        seats: ["house_atreides", "harkonnen"],
        mode: "advanced",
        phase: "battle",
        forces: #{ house_atreides: #{ carthag: 2 }, harkonnen: #{ carthag: 3 } },
        slots: #{ losses: #{ house_atreides: 5 } },
        variant: "house_atreides",
    });
    g.act("house_atreides", fight(#{ place: "carthag", against: "harkonnen" }));
    g.act("house_atreides", plan(#{ dial: 0, leader: "yueh" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.settle();
    assert_eq(g.slots.losses.house_atreides, 5 + 2);
    assert(g.kwisatz_haderach);
});
