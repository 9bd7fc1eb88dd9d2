// The Fremen, written again as a new faction. Whole games play out exactly as with the printed one, so this is a place to
// start from for a version of your own.

const US = "desert_fremen";
const SIETCHES = ["sietch_tabr", "habbanya_sietch"];

fn variant() {
    #{
        factions: #{
            desert_fremen: #{
                name: "Desert Fremen",
                replaces: "fremen",
                elites: 3,
                spice: 3,
                free_revival: 3,
                leaders: #{
                    naib_stilgar: #{ strength: 7 },
                    sayyadina_chani: #{ strength: 6 },
                    fedaykin_otheym: #{ strength: 5 },
                    mapes: #{ strength: 3 },
                    proud_jamis: #{ strength: 2 },
                },
                world: #{ id: "palmaries", high_from: 3, high_battle: 2, low_battle: 2, occupied_spice: 2 },
            },
        },
        slots: #{
            granted_revival: "phase",
            shielded: "phase",
            landed_safely: #{ lasts: "phase", of: "table" },
            blows: #{ lasts: "phase", of: "table" },
            given_away: #{ lasts: "phase", of: "table" },
            called_worm: #{ lasts: "phase", of: "table", holds: "place" },
            blows_are_over: #{ lasts: "phase", of: "table" },
        },
        rules: (travel() + worms() + called_worm() + storm() + revival() + battle() + victory()).map(|rule| owned(rule))
            + [start()] + faces(),
    }
}

fn owned(rule) {
    rule + #{ owner: global::US }
}

fn start() {
    #{
        id: "desert_fremen.start",
        text: `The Desert Fremen have 20 forces, 3 of them elite, and 3 spice. They revive 3 free. They start with 10 forces,
            divided as they like among Sietch Tabr, False Wall South and False Wall West.`,
        order: "fremen.start",
        on: #{ deploying: |it| offer(#{ number: 10 }) },
        choice: #{
            compulsory: true,
            keys: [
                #{ key: "to", values: |pick, table| sectors(table, ["sietch_tabr", "false_wall_south", "false_wall_west"]) },
                #{ key: "forces", optional: true, max: |pick| pick.about.number },
            ],
            run: |pick| {
                transfer(#{ faction: global::US, from: "reserves", to: pick.to, forces: pick.forces ?? pick.about.number });
                let left = pick.about.number - (pick.forces?.total ?? pick.about.number);
                if left > 0 { offer(#{ number: left }) }
            },
        },
    }
}

fn travel() {
    [
        #{
            id: "desert_fremen.shipment",
            text: "The Desert Fremen ship free, but on Arrakis only to the Great Flat or within two territories of it.",
            order: "first",
            on: #{
                routes: |it, table| if it.faction == global::US && it.from == "reserves" && !it.by_offer {
                    let worlds = it.to.filter(|place| table.terrain(place) == "world");
                    it.to = worlds + table.within("the_great_flat", 2).filter(|near| near != "hidden_mobile_stronghold");
                },
                fare: |it| if it.faction == global::US && it.route == "shipment.reserves" { it.spice = 0 },
            },
        },
        #{
            id: "desert_fremen.on_planet",
            text: "Their shipment from reserves to Arrakis is not from off-planet.",
            on: #{
                journey: |it, table| if it.faction == global::US && it.from == "reserves" && table.terrain(it.to) != "world" {
                    it.off_planet = false
                },
            },
        },
        #{
            id: "desert_fremen.movement",
            text: "They may move 2 territories.",
            karama: "use",
            on: #{ range: |it| if it.faction == global::US { it.number = max(it.number, 2) } },
        },
    ]
}

fn worms() {
    [
        #{
            id: "desert_fremen.worm_safe",
            text: "A worm does not devour them.",
            karama: "use",
            on: #{ may_be_devoured: |it| if it.faction == global::US { it.allowed = false } },
        },
        #{
            id: "desert_fremen.alliance_worm",
            text: "They may shield their ally from a worm.",
            alliance: true,
            karama: "use",
            on: #{
                worm_coming: |it, table| {
                    let ally = table.ally(global::US);
                    if table.slot("shielded", ally) > 0 { set_slot("shielded", ally, 0) }
                    if it.territory in table.places(ally) { offer() }
                },
                may_be_devoured: |it, table| if it.faction == table.ally(global::US) && table.slot("shielded", it.faction) > 0 {
                    it.allowed = false
                },
            },
            choice: #{ run: |pick, table| set_slot("shielded", table.ally(global::US), 1) },
        },
        #{
            id: "desert_fremen.worm_ride",
            text: `After a Nexus, their forces in a worm's territory may ride it to any other territory. If a Karama stops
                the ride, the worm devours them all.`,
            karama: "use",
            on: #{
                worm_waiting: |it, table| if riders(table, it.territory) != [] { offer(#{ place: it.territory }) },
            },
            choice: #{
                between_actions: true,
                keys: [
                    #{ key: "to", values: |pick, table| landings(table, table.territory(pick.about.place)) },
                    #{ key: "forces", from: |pick, table| riders(table, pick.about.place) },
                ],
                run: |pick, table| {
                    move(#{ faction: global::US, from: table.territory(pick.about.place), to: pick.to, forces: pick.forces })
                },
                if_stopped: |pick, table| kill(#{ faction: global::US, place: table.territory(pick.about.place), forces: 20 }),
            },
        },
        #{
            id: "desert_fremen.extra_worms",
            text: "They may send each worm after the first of a blow to any sand territory.",
            advanced: true,
            karama: "use",
            on: #{ extra_worm: |it| offer(#{ place: it.territory }) },
            choice: #{
                keys: [#{ key: "to", values: |pick, table| sand(table) }],
                run: |pick| send_worm(#{ from: if pick.about.place != "reserves" { pick.about.place }, to: pick.to }),
            },
        },
    ]
}

// No prompt comes between the two blows, so there is a window after each. The called worm's Nexus follows the last.
fn called_worm() {
    [
        #{
            id: "desert_fremen.special_karama",
            text: "Once in a game, in a Spice Blow after turn 1, they may play a Karama to call a worm to any sand territory.",
            special_karama: true,
            order: "fremen.special_karama",
            on: #{
                blown: |it, table| {
                    set_slot("blows", table.slot("blows") + 1);
                    if table.slot("blows") == 0 { offer_a_worm(table) }
                },
                phase_ending: |it, table| if it.phase == "spice_blow" { offer_a_worm(table) },
            },
            choice: #{
                at_will: "any_time",
                window: true,
                when: |pick, table| table.phase == "spice_blow",
                keys: [#{ key: "to", values: |pick, table| sand(table) }],
                run: |pick, table| {
                    if table.turn == 1 { refuse("no worm comes on turn 1") }
                    call_worm(pick.to);
                    if table.slot("blows_are_over") > 0 { hold_nexus(pick.to) } else { set_slot("called_worm", pick.to) }
                },
            },
        },
        #{
            id: "desert_fremen.called_nexus",
            text: "A worm that they have called brings a Nexus once the blows are over, and can then be ridden.",
            advanced: true,
            order: "fremen.special_karama",
            on: #{
                phase_ending: |it, table| if it.phase == "spice_blow" {
                    set_slot("blows_are_over", 1);
                    if table.slot("called_worm") != () { hold_nexus(table.slot("called_worm")) }
                },
            },
        },
    ]
}

fn storm() {
    [
        #{
            id: "desert_fremen.storm_cards",
            text: "After the first storm, a card from 1 to 6 is drawn for each storm, and nobody dials.",
            advanced: true,
            referee: true,
            order: "first",
            on: #{
                storm_moved: |it| set_next_storm(random(1, 6)),
                phase_began: |it, table| if it.phase == "storm" && table.storm != () && table.next_storm == () {
                    set_next_storm(random(1, 6))
                },
            },
        },
        #{
            id: "desert_fremen.storm_foresight",
            text: "They see that card as it is drawn.",
            advanced: true,
            karama: "use",
            order: "first",
            on: #{ storm_moved: |it| look(#{ faction: global::US, at: "storm_card" }) },
        },
        #{
            id: "desert_fremen.storm_losses",
            text: "The storm kills only half of their forces, rounded up.",
            advanced: true,
            karama: "use",
            order: "first",
            on: #{
                storm_losses: |it| if it.faction == global::US { it.number = (it.number + 1) / 2 },
                shipped: |it, table| if lands_in_storm(it, table) && it.forces.total > 1 {
                    set_slot("landed_safely", 1);
                    lose(#{ faction: global::US, place: it.to, among: it.forces, count: (it.forces.total + 1) / 2 });
                },
            },
        },
        #{
            id: "desert_fremen.storm_shipment",
            text: "They may ship from their reserves into the storm, which then strikes those who land.",
            advanced: true,
            order: "first",
            on: #{
                storm_access: |it, table| if it.faction == global::US && it.from_reserves { it.to += table.stormbound },
                shipped: |it, table| if lands_in_storm(it, table) && table.slot("landed_safely") == 0 {
                    kill(#{ faction: global::US, place: it.to, forces: it.forces })
                },
            },
        },
    ]
}

fn revival() {
    [
        #{
            id: "desert_fremen.revival",
            text: "They may not pay to revive more forces than the free ones.",
            order: "first",
            on: #{ may_buy_revivals: |it| if it.faction == global::US { it.allowed = false } },
        },
        #{
            id: "desert_fremen.alliance_revival",
            text: "They may let their ally revive 3 forces free.",
            karama: "turn",
            order: "first",
            on: #{ free_revival: |it, table| if table.slot("granted_revival", it.faction) > 0 { it.number = max(it.number, 3) } },
            choice: #{
                at_will: "any_time",
                when: |pick, table| {
                    let ally = table.ally(global::US);
                    table.phase == "revival" && (ally == () || table.seat(ally).still_to_revive)
                },
                run: |pick, table| {
                    let ally = table.ally(global::US);
                    if ally == () { return refuse("the Desert Fremen have no ally"); }
                    if table.slot("granted_revival", ally) > 0 { refuse("that is already granted") }
                    set_slot("granted_revival", ally, 1);
                },
            },
        },
    ]
}

fn battle() {
    let both = #{ advanced: true, karama: "battle", in_battle: |it, table| global::US in table.battle.armies };
    [
        both + #{
            id: "desert_fremen.fedaykin",
            text: "Each of their elites dials 2.",
            on: #{ force_worth: |it| if it.faction == global::US && it.army.elite > 0 { it.worths.elite.full = 2 } },
        },
        both + #{
            id: "desert_fremen.free_support",
            text: "Their forces dial at full strength without spice.",
            on: #{
                force_worth: |it| if it.faction == global::US {
                    it.worths.normal.needs_spice = false;
                    it.worths.elite.needs_spice = false;
                },
            },
        },
    ]
}

fn victory() {
    [
        #{
            id: "desert_fremen.victory",
            text: `If nobody has won after the last turn, they win with their ally, provided that no other faction holds Sietch
                Tabr or Habbanya Sietch, and that Atreides, Harkonnen, the Emperor and the Richese are not in Tuek's Sietch.`,
            predictable: false,
            order: "first",
            on: #{ last_turn_winners: |it, table| if holds_the_sietches(table) { it.seats = table.alliance(global::US) } },
        },
        #{
            id: "desert_fremen.victory_default",
            text: "If nobody wins after the last turn in any other way, they win with their ally.",
            predictable: false,
            order: "last",
            on: #{ last_turn_winners: |it, table| if it.seats == [] { it.seats = table.alliance(global::US) } },
        },
    ]
}

fn faces() {
    [
        #{
            id: "palmaries.high",
            text: "When they revive elites, they may place them in a territory where they have forces.",
            on: #{
                revived: |it, table| {
                    let in_time = table.rulings.threshold_timing == "after" || "palmaries" in it.high_before;
                    if it.faction == global::US && it.forces.elite > 0 && in_time && own_land(table) != [] {
                        offer(#{ number: it.forces.elite })
                    }
                },
            },
            choice: #{
                keys: [
                    #{ key: "to", values: |pick, table| open_among(table, own_land(table)) },
                    #{ key: "forces", only: "elite", max: |pick| pick.about.number },
                ],
                run: |pick| {
                    transfer(#{ faction: global::US, from: "reserves", to: pick.to, forces: pick.forces });
                    let left = pick.about.number - pick.forces.total;
                    if left > 0 { offer(#{ number: left }) }
                },
            },
        },
        #{
            id: "palmaries.occupied",
            text: "After Spice Collection the occupier takes half of what they collected and kept, rounded down.",
            order: "southern_hemisphere.occupied",
            on: #{
                paid: |it, table| if it.rule == "occupation.share" && it.from == global::US {
                    set_slot("given_away", table.slot("given_away") + it.spice)
                },
                collected: |it, table| {
                    let got = table.seat(global::US).collected;
                    let kept = max(got.desert + got.strongholds + got.worlds - table.slot("given_away"), 0);
                    pay(#{ from: global::US, to: table.occupier("palmaries"), spice: kept / 2 });
                },
            },
        },
    ]
}

fn sectors(table, territories) {
    territories.reduce(|all, territory| all + table.sectors(territory), [])
}

fn sand(table) {
    let territories = table.territories;
    territories.filter(|territory| table.terrain(territory) == "sand")
}

// The sectors of a territory that hold their forces and are clear of the storm.
fn riders(table, place) {
    let held = table.places(global::US);
    let stormbound = table.stormbound;
    table.sectors(place).filter(|sector| sector in held && sector !in stormbound)
}

fn landings(table, from) {
    let open = table.open_places(global::US);
    open.filter(|place| place != from && table.terrain(place) != "world")
}

fn own_land(table) {
    let held = table.places(global::US);
    held.filter(|place| table.terrain(place) !in ["world", ()]).map(|place| table.territory(place))
}

fn open_among(table, territories) {
    table.open_places(global::US).filter(|place| place in territories)
}

fn offer_a_worm(table) {
    let seat = table.seat(global::US);
    if table.turn > 1 && seat.hand_size > 0 && !seat.special_karama_used { offer() }
}

fn lands_in_storm(shipped, table) {
    shipped.faction == global::US && table.in_storm(shipped.to)
}

// Ecaz may share a sietch with them, if it is their ally.
fn holds_the_sietches(table) {
    let allies_with_ecaz = table.ally(global::US) == "ecaz";
    for sietch in global::SIETCHES {
        let there = table.occupants(sietch);
        let may_stay = if allies_with_ecaz && global::US in there { [global::US, "ecaz"] } else { [global::US] };
        if there.some(|faction| faction !in may_stay) { return false; }
    }
    !table.occupants("tueks_sietch").some(|it| it in ["atreides", "house_atreides", "harkonnen", "emperor", "richese"])
}

test("they ship free within two of the Great Flat, and nowhere else", || {
    let g = position(#{ seats: ["desert_fremen", "guild"], variant: "desert_fremen" });
    assert_eq(g.quote("desert_fremen", ship(#{ to: "sietch_tabr", forces: 5 })).cost, 0);
    assert_refused(g, "desert_fremen", ship(#{ to: "arrakeen", forces: 1 }), "desert_fremen.shipment");
});

test("half of those who land in the storm die, rounded up", || {
    let g = position(#{ seats: ["desert_fremen", "guild"], mode: "advanced", storm: 15, variant: "desert_fremen" });
    g.act("desert_fremen", ship(#{ to: "the_great_flat", forces: 5 }));
    assert_eq(g.forces("desert_fremen", "the_great_flat").total, 5 - 3);
});
