// A variant that does its worst within the limits. The test adds `fn hooks()`, which calls `answer` and `wreak`.

fn variant() {
    #{
        slots: #{ deeds: "game", lately: "phase", grudge: #{ holds: "faction", secret: true } },
        tokens: #{ cairn: #{} },
        rules: [
            #{
                id: "havoc.hooks",
                text: "Anything may happen.",
                referee: true,
                on: hooks(),
                choice: #{
                    compulsory: true,
                    keys: [#{ key: "faction" }, #{ key: "forces", min: 0 }, #{ key: "cards", min: 0 }],
                    run: |pick, table| {
                        kill(#{ faction: pick.seat, place: "reserves", forces: min(pick.forces.total, 2) });
                        discard(#{ faction: pick.seat, cards: pick.cards });
                    },
                },
            },
            #{
                id: "havoc.at_will",
                text: "Anyone may make it happen.",
                choice: #{ at_will: "any_time", run: |pick, table| wreak(table) },
            },
            #{
                id: "havoc.stoppable",
                text: "A Karama can stop it.",
                owner: "atreides",
                karama: "use",
                on: #{ discarded: |it, table| wreak(table), shipped: |it, table| wreak(table) },
            },
        ],
    }
}

// A number that looks random, and depends only on the table.
fn roll(table, salt, below) {
    let seed = table.turn * 31 + table.phase.len() * 7 + table.slot("deeds", table.seats[0]) * 131 + salt * 1009;
    (seed * seed / 7 + seed) % 10007 % below
}

fn any(table, salt, items) {
    items[roll(table, salt, items.len())]
}

fn answer(it, table, fields, most, only_forbids) {
    for (field, salt) in fields {
        let faction = any(table, salt, table.seats);
        let extreme = any(table, salt + 1, [0, most, most]);
        it[field] = switch field {
            "order" => { let order = it.order; order.reverse(); order }
            "seats" => any(table, salt, [[], [faction], table.seats]),
            "payee" | "rest_to" | "payer" | "taker" => any(table, salt, [faction, "bank"]),
            "to" => any(table, salt, [[], table.open_places(faction) + ["tanks", "reserves", "caladan"]]),
            "worths" => {
                let needs_spice = table.mode == "advanced";
                #{ normal: #{ full: extreme, needs_spice: needs_spice }, elite: #{ full: 0.5, needs_spice: false } }
            }
            "wins" => table.turn > 8,
            "winner" => any(table, salt, [it.aggressor, it.defender]),
            "places" => any(table, salt, [[], table.stormbound, table.territories]),
            "lasts" => any(table, salt, ["use", "battle", "phase", "turn"]),
            _ => if type_of(it[field]) == "bool" { !only_forbids && !it[field] } else { extreme },
        };
    }
}

fn wreak(table) {
    let first = table.seats[0];
    if table.slot("lately", first) >= 8 {
        return;
    }
    set_slot("lately", first, table.slot("lately", first) + 1);
    set_slot("deeds", first, table.slot("deeds", first) + 1);
    for salt in [10, 20] {
        let fighters = if table.battle == () { table.seats } else { table.battle.sides.keys() };
        let faction = any(table, salt, fighters);
        let other = any(table, salt + 1, table.seats);
        let from = any(table, salt + 2, table.places(faction) + ["tanks", "tanks"]);
        let to = any(table, salt + 3, table.places(other) + ["reserves", "arrakeen"]);
        let leaders = table.seat(faction).leaders + table.dead_leaders.filter(|it| it != "kwisatz_haderach");
        switch roll(table, salt + 4, 26) {
            0 => pay(#{ from: faction, to: other, spice: 999 }),
            1 => pay(#{ from: "bank", to: any(table, salt, [faction, "polar_sink"]), spice: 20 }),
            2 | 3 => transfer(#{ faction: faction, from: from, to: to, forces: 1 + roll(table, salt, 20) }),
            4 => kill(#{ faction: faction, place: from, forces: 20 }),
            5 => draw(#{ faction: faction, count: 16 }),
            6 => discard(#{ faction: faction, count: 16 }),
            7 => give_card(#{ from: faction, to: other }),
            8 => if leaders != [] { kill_leader(any(table, salt, leaders)) },
            9 => if leaders != [] { revive_leader(leaders[-1]) },
            10 => show_hand(#{ faction: faction, to: other }),
            11 => ship(#{ faction: faction, to: any(table, salt, table.strongholds), forces: 3 }),
            12 => { try { move(#{ faction: faction, from: from, to: to, forces: 20 }) } catch {} }
            13 => { try { lose(#{ faction: faction, place: from, count: 2 }) } catch {} }
            14 => remove_forces(#{ faction: faction, place: from, forces: 2 }),
            15 => if faction != other { ally(faction, other) },
            16 => break_alliance(faction),
            17 => draw_traitor(#{ faction: faction, count: 2 }),
            18 => { try { return_traitor(#{ faction: faction, leader: table.traitors(faction)[0] }) } catch {} }
            19 => look(#{ faction: faction, at: any(table, salt, ["auction", "spice_card", "storm_card"]) }),
            20 => if faction != other { ask_plan(#{ faction: other, of: faction, element: "dial" }) },
            21 => if faction != other { see_plan(#{ faction: other, of: faction }) },
            22 => if salt == 10 { call_worm("the_great_flat") } else { hold_nexus() },
            23 => { set_next_storm(roll(table, salt, 20)); set_slot("grudge", faction, other) }
            24 => {
                take_token(#{ token: "cairn", place: "carthag" });
                put_token(#{ token: "cairn", place: "carthag", faction: faction, number: 2, face_down: true });
            }
            _ => { try { offer(#{ seat: faction }) } catch {} }
        }
    }
}
