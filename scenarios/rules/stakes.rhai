// What a quote says is at stake, and how a dial is itemised.

test("a quote lists what ends and begins when a world turns, and what would turn it back", || {
    let g = position(#{ seats: ["emperor", "harkonnen"], forces: #{ emperor: #{ kaitain: 7 } } });
    let quote = g.quote("emperor", ship(#{ to: "carthag", forces: 4 }));
    print(quote);
    let stakes = quote.stakes[0];
    assert_eq(stakes.population, 7 - 4);
    assert_eq(stakes.ends, ["kaitain.high"]);
    assert_eq(stakes.begins, ["kaitain.low", "homeworld.low_revival", "homeworld.low_charity"]);
    assert_eq(stakes.turns_back_at, 5);
});

test("Tupile loses a penalty and gains an advantage by turning low", || {
    let g = position(#{ seats: ["choam", "harkonnen"], forces: #{ choam: #{ tupile: 11 } } });
    let words = `${g.quote("choam", ship(#{ to: "carthag", forces: 1 }))}`;
    print(words);
    assert(words.contains("Lifted: While Tupile is high") && words.contains("Gained: While Tupile is low"));
});

test("a world that would turn high turns low again one force below its threshold", || {
    let g = position(#{ seats: ["atreides", "harkonnen"], phase: "revival", forces: #{ atreides: #{ caladan: 5 } } });
    let stakes = g.quote("atreides", revive(#{ forces: 3 })).stakes[0];
    assert_eq([stakes.population, stakes.turns_back_at], [5 + 3, 6 - 1]);
});

// Sardaukar need no spice while Salusa Secundus is high.
fn dialed(at_home, dial) {
    let g = position(#{
        seats: ["emperor", "harkonnen"], mode: "advanced", phase: "battle",
        forces: #{
            emperor: #{ carthag: #{ normal: 1, elite: 2 }, salusa_secundus: #{ elite: at_home } },
            harkonnen: #{ carthag: 1 },
        },
    });
    g.act("emperor", fight(#{ place: "carthag", against: "harkonnen" }));
    g.act("emperor", plan(#{ dial: dial, spice: 1, leader: "bashar" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
    `${g.last_battle}`
}

test("a dial is told force by force, with the rules that set their worth", || {
    let high = "2 elites at 2 each and 1 force with spice at 1 [emperor.sardaukar] [salusa_secundus.high]";
    assert(dialed(2, 2 * 2 + 1).contains(high));
    let low = "1 elite with spice at 2, 1 elite without spice at 1 and 1 force without spice at 0.5 [emperor.sardaukar]";
    assert(dialed(1, 2 + 1 + 0.5).contains(low));
});
