// The card of the Hidden Mobile Stronghold: when it is asked for, what it may copy, and how long the copy lasts.

const HMS = "hidden_mobile_stronghold";
const RULE = "stronghold_card.hidden_mobile_stronghold";

// The Emperor holds these cards. It has 8 forces in the Hidden Mobile Stronghold, and the Guild, the aggressor, has 8.
fn table(cards, keys) {
    let held = #{};
    for id in cards { held[id] = "emperor"; }
    position(#{
        seats: ["guild", "emperor", "ixians"], mode: "advanced", modules: ["stronghold_cards"], phase: "battle",
        forces: #{ emperor: #{ hidden_mobile_stronghold: 8 }, guild: #{ hidden_mobile_stronghold: 8 } },
        hands: #{ emperor: ["baliset", "shield"], guild: ["chaumas", "residual_poison"] }, stronghold_cards: held,
    } + keys)
}

fn battle(cards, keys) {
    let g = table(cards, keys);
    g.act(g.seats[0], fight(#{ place: global::HMS }));
    g
}

fn copy(place) { power(global::RULE, #{ place: place }) }

// The Emperor supports 4 forces, with Baliset and a Shield, against Chaumas. If its leader dies, each side totals 4.
// This gives the winner, the dead leaders and the Emperor's spice.
fn outcome(g) {
    g.act("emperor", plan(#{ dial: 4, spice: 4, leader: "caid", weapon: "baliset", defense: "shield" }));
    g.act("guild", plan(#{ dial: 3, leader: "guild_rep", weapon: "chaumas" }));
    g.settle();
    [g.last_battle.winner, g.last_battle.killed, g.spice.emperor]
}

let unaided = ["guild", ["caid"], 10 - 4];
let aided = #{
    arrakeen: ["guild", ["caid"], 10 - (4 - 2)],
    carthag: ["emperor", [], 10 - 4],
    habbanya_sietch: ["emperor", ["caid"], 10 - 4 + 3],
    tueks_sietch: ["guild", ["caid"], 10 - 4 + 2],
};
let all = aided.keys() + ["sietch_tabr", HMS];

test("only the card that is named works, and everyone sees which it is", || {
    for id in aided.keys() {
        let g = battle(all, #{});
        assert_eq(g.battle.copied_card, ());
        g.act("emperor", copy(id));
        assert_eq([g.view("guild").battle.copied_card, g.view("ixians").events(RULE).len() > 0], [id, true]);
        assert_eq(outcome(g), aided[id], id);
    }
});

test("the Sietch Tabr card can be copied too", || {
    let g = battle(all, #{});
    g.act("emperor", copy("sietch_tabr"));
    g.act("emperor", plan(#{ dial: 4, leader: "caid" }));
    g.act("guild", plan(#{ dial: 3, leader: "guild_rep" }));
    g.settle();
    assert_eq(g.spice.emperor, 10 + 3);
});

test("a single other card is named without asking", || {
    for id in aided.keys() {
        let g = battle([HMS, id], #{});
        assert(!g.quote("emperor", copy(id)).ok);
        assert_eq(outcome(g), aided[id], id);
        assert_eq(g.events(RULE).map(|event| event.seat), ["emperor"]);
    }
});

test("nothing is copied after a pass, with no other card, or without this card", || {
    for cards in [all, [HMS], aided.keys(), ["arrakeen"]] {
        let g = battle(cards, #{});
        assert_eq(g.quote("emperor", copy("arrakeen")).ok, cards == all);
        assert_eq(outcome(g), unaided);
    }
});

test("the cards of an opponent or an ally cannot be copied, and a holder that does not fight is not asked", || {
    for cards in [
        #{ hidden_mobile_stronghold: "emperor", arrakeen: "ixians", carthag: "guild" },
        #{ hidden_mobile_stronghold: "ixians", arrakeen: "ixians", carthag: "emperor" },
        #{ hidden_mobile_stronghold: "guild", arrakeen: "guild", carthag: "emperor" },
    ] {
        let g = battle([], #{ stronghold_cards: cards, alliances: [["emperor", "ixians"]] });
        assert_eq(outcome(g), unaided);
        assert_eq(g.events(RULE).len() > 0, cards[HMS] == "guild");
    }
});

test("only the holder chooses, among its other cards, and only once", || {
    let g = battle([HMS, "arrakeen", "carthag"], #{});
    assert_eq(g.actions("emperor", power(RULE)), [copy("arrakeen"), copy("carthag")]);
    for place in [HMS, "basin", "sietch_tabr"] { assert_refused(g, "emperor", copy(place), RULE); }
    assert(!g.quote("guild", copy("arrakeen")).ok);
    g.act("emperor", copy("arrakeen"));
    assert(!g.quote("emperor", copy("carthag")).ok);
});

test("the holder chooses as the aggressor too", || {
    let g = battle(all, #{ seats: ["emperor", "guild", "ixians"] });
    g.act("emperor", copy("carthag"));
    assert_eq(outcome(g), aided.carthag);
});

test("the choice comes after Residual Poison, and before a Mentat's question and Prescience", || {
    let g = battle(all, #{ modules: ["stronghold_cards", "leader_skills"], skills: #{ guild_rep: "mentat" },
        seats: ["guild", "emperor", "ixians", "atreides"], alliances: [["guild", "atreides"]] });
    g.act("guild", play("residual_poison"));
    g.act("emperor", copy("arrakeen"));
    g.act("guild", power("skill.mentat", #{ card: "lasgun" }));
    g.act("emperor", choose("baliset"));
    g.act("atreides", power("atreides.alliance", #{ ask: "weapon" }));
    assert_order(g.log, ["card.residual_poison", RULE, "skill.mentat", "atreides.alliance"]);
});

test("the copy ends with the battle: the card works at home, and nowhere else", || {
    for row in [["arrakeen", 2], ["basin", 0], ["kaitain", 0]] {
        let armies = #{ hidden_mobile_stronghold: 6 };
        armies[row[0]] = 3;
        let forces = #{ emperor: armies, guild: armies };
        let g = battle([HMS, "arrakeen"], #{ modules: ["stronghold_cards", "homeworlds"], forces: forces });
        outcome(g);
        g.act("guild", fight(#{ place: row[0] }));
        g.act("emperor", plan(#{ dial: 3, spice: 3, leader: "bashar" }));
        assert_eq(g.battle.copied_card, ());
        g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
        g.settle();
        assert_eq(g.spice.emperor, 10 - (4 - 2) - (3 - row[1]));
    }
});

test("the choice is made afresh in a second battle there", || {
    let g = table(all, #{
        seats: ["emperor", "ecaz", "ixians"], hands: #{},
        forces: #{
            emperor: #{ hidden_mobile_stronghold: 10 },
            ecaz: #{ hidden_mobile_stronghold: 2 },
            ixians: #{ hidden_mobile_stronghold: 2 },
        },
    });
    for row in [["ecaz", "arrakeen", 10 - (3 - 2)], ["ixians", "sietch_tabr", 10 - (3 - 2) - 3 + 1]] {
        g.act("emperor", fight(#{ against: row[0] }));
        g.act("emperor", copy(row[1]));
        g.act("emperor", plan(#{ dial: 3, spice: 3, leader: "hasimir_fenring" }));
        g.act(row[0], plan(#{ dial: 1, leader: g.seat(row[0]).leaders[0] }));
        g.settle();
        assert_eq(g.spice.emperor, row[2]);
    }
});

test("beside Ecaz, the holder chooses only if it is picked to fight", || {
    for fighter in ["emperor", "ecaz"] {
        let inside = #{ hidden_mobile_stronghold: 4 };
        let g = table(all, #{
            seats: ["guild", "emperor", "ixians", "ecaz"], alliances: [["emperor", "ecaz"]],
            forces: #{ guild: inside, emperor: inside, ecaz: inside },
        });
        g.act("guild", fight(#{ against: "emperor" }));
        g.act("ecaz", choose(fighter));
        assert_eq(g.quote("emperor", copy("arrakeen")).ok, fighter == "emperor");
        assert(!g.quote("ecaz", copy("arrakeen")).ok);
    }
});
