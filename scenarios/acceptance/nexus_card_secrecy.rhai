// Nothing that the other seats see depends on which Nexus card is held, and a faction that allies loses its card.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

fn sorted(list) {
    list.sort();
    list
}

// A worm is about to strike the Red Chasm, and the next blow is in the Old Gap.
fn worm(seats, cards, keys) {
    table(seats, cards, #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
    } + keys)
}

// Who is awaited, and what the Atreides see, at each prompt of a turn with a worm, an auction, a shipment and a battle.
fn turn(held, drawn) {
    let g = table(["atreides", "harkonnen", "emperor", "guild"], #{ guild: held }, #{
        phase: "storm", next_storm: 1, last_blows: ["red_chasm"], alliances: [["harkonnen", "emperor"]],
        decks: #{ spice: ["shai_hulud", "old_gap"], nexus: drawn },
        forces: #{ guild: #{ red_chasm: 1, carthag: 3, tanks: 2 }, atreides: #{ carthag: 3 } },
    });
    let wishes = #{
        atreides: [fight(#{ place: "carthag" }), power("atreides.prescience", #{ ask: "weapon" }),
            plan(#{ dial: 0, leader: "duncan_idaho" })],
        harkonnen: [bid(2), send("arrakeen", 2)],
        emperor: [],
        guild: [fight(#{ place: "carthag" }), plan(#{ dial: 1, leader: "staban_tuek" })],
    };
    if drawn != [] { wishes.guild.push(nexus("draw")); }
    let seen = [];
    while g.turn == 2 {
        g = from_json(g.to_json());
        g.strict = true;
        seen.push([g.prompts.to_string(), g.view("atreides").to_json()]);
        let seat = g.prompts[0].seat;
        let ready = wishes[seat].filter(|wish| can(g, seat, wish));
        if ready == [] { g.step(); } else { g.act(seat, ready[0]); }
    }
    assert_eq(g.last_battle.winner, "guild");
    seen
}

test("a whole turn looks the same to the others whichever card is held", || {
    assert(turn("fremen", []) == turn("atreides", []));
});

test("and whichever card is drawn, the faction's own included", || {
    assert(turn("choam", ["guild"]) == turn("choam", ["harkonnen"]));
});

test("all can see who holds a card, and only its holder which", || {
    let g = table(["guild", "emperor"], #{ guild: "fremen" }, #{});
    let seen = g.view("emperor").seat("guild");
    assert_eq([seen.has_nexus_card, seen.nexus_card], [true, ()]);
    assert_eq(g.view("guild").seat("guild").nexus_card, "fremen");
    assert_eq([g.seat("emperor").has_nexus_card, g.seat("emperor").nexus_card], [false, ()]);
    assert_eq(g.view("emperor").nexus_cards, #{ guild: () });
});

test("a faction with a full hand can draw", || {
    let g = worm(["guild", "emperor", "atreides"], #{}, #{
        alliances: [["emperor", "atreides"]], hands: #{ guild: ["baliset", "kulon", "shield", "snooper"] },
    });
    g.act("guild", nexus("draw"));
    assert_eq([g.seat("guild").has_nexus_card, g.seat("guild").hand_size], [true, 4]);
});

test("allying at a Nexus discards both cards, and an offer alone does not", || {
    let g = worm(["guild", "emperor", "atreides"], #{ guild: "choam", emperor: "ecaz", atreides: "ixians" }, #{});
    g.act("guild", ally("emperor"));
    assert_eq(g.nexus_discards, []);
    g.act("emperor", ally("guild"));
    assert_eq([g.nexus_cards, sorted(g.nexus_discards)], [#{ atreides: "ixians" }, ["choam", "ecaz"]]);
});

test("so does allying by the Ecaz Ambassador, unless the offer is refused", || {
    for accepted in [true, false] {
        let g = table(["guild", "ecaz", "emperor"], #{ guild: "choam", ecaz: "ixians" }, #{
            ambassadors: #{ carthag: "ecaz" },
        });
        g.act("guild", send("carthag", 2));
        g.act("ecaz", power("ambassador.trigger"));
        g.act("ecaz", power("ambassador.ecaz", #{ choice: "alliance" }));
        g.act("guild", choose(accepted));
        assert_eq(g.nexus_cards.len(), if accepted { 0 } else { 2 });
    }
});

test("and by Enemy of My Enemy", || {
    for accepted in [true, false] {
        let g = table(["guild", "moritani", "emperor"], #{ guild: "choam", moritani: "ixians" }, #{
            terror: #{ carthag: ["extortion"] },
        });
        g.act("guild", send("carthag", 2));
        g.act("moritani", power("moritani.enemy_of_my_enemy", #{ token: "extortion" }));
        g.act("guild", choose(accepted));
        assert_eq(g.nexus_cards.len(), if accepted { 0 } else { 2 });
    }
});
