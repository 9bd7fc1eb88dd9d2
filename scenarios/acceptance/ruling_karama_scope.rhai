// A Karama stops one use of an advantage, or every use in the phase.

fn karama(advantage) { play("karama", #{ cancel: advantage }) }

fn table(option, more) {
    position(#{ seats: ["emperor", "harkonnen", "guild"], rulings: #{ karama_scope: option } } + more)
}

// The Emperor stops the Guild's income from its own shipment of 2. Harkonnen then ships 3.
fn two_shipments(option) {
    let g = table(option, #{ hands: #{ emperor: ["karama"] } });
    g.declare("emperor", ship(#{ to: "arrakeen", forces: 2 }));
    g.act("emperor", karama("guild.income"));
    g.act("harkonnen", ship(#{ to: "carthag", forces: 3 }));
    g
}

test("one_use: the Guild is paid for the second shipment", || {
    assert_eq(two_shipments("one_use").spice.guild, 5 + 3);
});

test("whole_phase: it is paid for neither, and the stop ends with the phase", || {
    let g = two_shipments("whole_phase");
    assert_eq(g.spice.guild, 5);
    g.skip_to("battle");
    assert_eq(g.stopped, []);
});

// Ecaz leads both battles for itself and the Guild. Harkonnen stops Occupy in the first.
fn second_battle(option) {
    let both = |count| #{ carthag: count, arrakeen: count };
    let g = table(option, #{
        seats: ["harkonnen", "ecaz", "guild"], phase: "battle", alliances: [["ecaz", "guild"]],
        forces: #{ harkonnen: both.call(1), ecaz: both.call(4), guild: both.call(1) },
        hands: #{ harkonnen: ["karama"] },
    });
    g.act("harkonnen", fight(#{ place: "carthag", against: "ecaz" }));
    g.act("ecaz", choose("ecaz"));
    g.act("harkonnen", karama("ecaz.occupy_dial"));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.act("ecaz", plan(#{ dial: 0, leader: "ilesa_ecaz" }));
    g.settle();
    g.act("harkonnen", fight(#{ place: "arrakeen", against: "ecaz" }));
    g.act("ecaz", choose("ecaz"));
    g
}

test("an advantage that is stopped in one battle is back for the next under one_use, but not under whole_phase", || {
    let its_own_four = plan(#{ dial: 4, leader: "sanya_ecaz" });
    assert_refused(second_battle("one_use"), "ecaz", its_own_four, "battle.dial");
    assert(second_battle("whole_phase").quote("ecaz", its_own_four).ok);
});

test("whole_phase: a stop that a position states lasts the phase too", || {
    let g = table("whole_phase", #{ past: #{ stopped: ["guild.income"] } });
    g.act("emperor", ship(#{ to: "arrakeen", forces: 2 }));
    g.act("harkonnen", ship(#{ to: "carthag", forces: 3 }));
    assert_eq(g.spice.guild, 5);
});
