// Tleilax: high places free revivals, low earns nothing from others' free ones, and its occupier foils Face Dancers.

// Tleilaxu revive first. Each faction has forces in the Tanks.
fn revival(reserves, more) {
    position(#{
        seats: ["tleilaxu", "harkonnen"],
        phase: "revival",
        forces: #{ tleilaxu: #{ reserves: reserves }, harkonnen: #{ reserves: 10 } },
    } + more)
}

fn send(to) {
    power("tleilax.high", #{ to: to })
}

test("high: the free forces may go straight to a territory, at no cost and with no shipment used", || {
    let g = revival(9, #{});
    g.act("tleilaxu", revive(#{ forces: 2 }));
    g.act("tleilaxu", send("red_chasm"));
    assert_eq(g.forces("tleilaxu", "red_chasm").total, 2);
    assert_eq(g.world("tleilax").population, 9);
    assert_eq(g.seat("tleilaxu").spice, 5 + 1);     // the fee for its own free revival
    assert(!g.seat("tleilaxu").shipped);
});

test("high: or to a foreign world", || {
    let g = revival(9, #{});
    g.act("tleilaxu", revive(#{ forces: 2 }));
    g.act("tleilaxu", send("giedi_prime"));
    assert_eq(g.forces("tleilaxu", "giedi_prime").total, 2);
});

test("high: all of them go, or none", || {
    let g = revival(9, #{});
    g.act("tleilaxu", revive(#{ forces: 2 }));
    assert(!g.quote("tleilaxu", power("tleilax.high", #{ to: "red_chasm", forces: 1 })).ok);
    g.settle();
    assert_eq(g.world("tleilax").population, 9 + 2);
});

test("high: paid forces stay at home, revived with the free ones or after them", || {
    let g = revival(9, #{});
    g.act("tleilaxu", revive(#{ forces: 4 }));
    g.act("tleilaxu", send("red_chasm"));
    assert_eq(g.forces("tleilaxu", "red_chasm").total, 2);
    g.act("tleilaxu", revive(#{ forces: 2 }));
    assert_refused(g, "tleilaxu", send("red_chasm"), "game.not_now");
});

test("high: forces revived by a Ghola stay at home", || {
    let g = revival(9, #{ hands: #{ tleilaxu: ["ghola"] } });
    g.act("tleilaxu", play("ghola", #{ forces: 2 }));
    assert_refused(g, "tleilaxu", send("red_chasm"), "game.not_now");
});

test("high: the mobile stronghold, the storm, a full stronghold and an ally's ground are closed", || {
    let g = revival(9, #{
        seats: ["tleilaxu", "harkonnen", "ixians", "guild"],
        storm: 7,
        alliances: [["tleilaxu", "guild"]],
        forces: #{
            tleilaxu: #{ tleilax: 9 },
            harkonnen: #{ carthag: 1 },
            ixians: #{ carthag: 1 },
            guild: #{ tueks_sietch: 1 },
        },
    });
    g.act("tleilaxu", revive(#{ forces: 2 }));
    assert_refused(g, "tleilaxu", send("hidden_mobile_stronghold"), "tleilax.high");
    assert_refused(g, "tleilaxu", send("red_chasm"), "storm.block");
    assert_refused(g, "tleilaxu", send("carthag"), "stronghold.limit");
    assert_refused(g, "tleilaxu", send("tueks_sietch"), "alliance.entry");
    assert_refused(g, "tleilaxu", send("junction"), "homeworld.alliance");
});

test("high: the placement is no entry, so no Ambassador, Terror, intrusion or advisor answers it", || {
    let g = revival(9, #{
        seats: ["tleilaxu", "ecaz", "moritani", "bene_gesserit"],
        mode: "advanced",
        forces: #{ tleilaxu: #{ tleilax: 9 }, bene_gesserit: #{ carthag: 1 } },
        ambassadors: #{ carthag: "emperor" },
        terror: #{ carthag: ["robbery"] },
    });
    g.act("tleilaxu", revive(#{ forces: 2 }));
    g.act("tleilaxu", send("carthag"));
    assert_eq(g.prompts.map(|prompt| prompt.kind), ["revive"]);
});

test("high: a revival that leaves 8 on Tleilax sends nothing", || {
    let g = revival(5, #{});
    g.act("tleilaxu", revive(#{ forces: 3 }));
    assert_refused(g, "tleilaxu", send("red_chasm"), "tleilax.high");
});

test("high: with the module off the free forces stay in reserves", || {
    let g = revival(9, #{ modules: [] });
    g.act("tleilaxu", revive(#{ forces: 2 }));
    assert_refused(g, "tleilaxu", send("red_chasm"), "homeworld.module");
});

test("high: no Karama stops the placement", || {
    let g = revival(9, #{ hands: #{ harkonnen: ["karama"] } });
    g.act("tleilaxu", revive(#{ forces: 2 }));
    g.declare("tleilaxu", send("red_chasm"));
    assert_eq(g.forces("tleilaxu", "red_chasm").total, 2, "they arrived with no window for a response");
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "tleilax.high" }), "homeworld.karama");
});

// What Tleilaxu gain from one action.
fn fee(g, seat, action) {
    let before = g.seat("tleilaxu").spice;
    g.act(seat, action);
    g.seat("tleilaxu").spice - before
}

const TWO_FREE = revive(#{ forces: 2 });

test("low: with 8 on Tleilax another faction's free revival earns nothing", || {
    assert_eq(fee(revival(8, #{}), "harkonnen", TWO_FREE), 0);
});

test("low: its own free revival still earns 1, but turning high by it is too late for the others'", || {
    let g = revival(8, #{});
    assert_eq(fee(g, "tleilaxu", TWO_FREE), 1);
    assert_eq(g.world("tleilax").side, "high");
    assert_eq(fee(g, "harkonnen", TWO_FREE), 0);
});

test("low: payments and a Ghola earn as usual", || {
    let g = revival(8, #{ hands: #{ harkonnen: ["ghola"] } });
    assert_eq(fee(g, "harkonnen", revive(#{ forces: 3 })), 2);
    assert_eq(fee(g, "harkonnen", play("ghola", #{ forces: 1 })), 1);
});

test("low: the face also applies while a high Tleilax is occupied", || {
    assert_eq(fee(revival(9, #{ occupiers: #{ tleilax: "harkonnen" } }), "harkonnen", TWO_FREE), 0);
});

test("low: with 9 on Tleilax, or with the module off, a free revival earns 1", || {
    assert_eq(fee(revival(9, #{}), "harkonnen", TWO_FREE), 1);
    assert_eq(fee(revival(8, #{ modules: [] }), "harkonnen", TWO_FREE), 1);
});

test("low: no Karama restores the fee", || {
    let g = revival(8, #{ hands: #{ tleilaxu: ["karama"] } });
    assert_refused(g, "tleilaxu", play("karama", #{ cancel: "tleilax.low" }), "homeworld.karama");
    assert_eq(fee(g, "harkonnen", TWO_FREE), 0);
});

// Harkonnen beats the Guild in Carthag, and its leader is a Face Dancer.
fn victory(more) {
    let g = position(#{
        seats: ["harkonnen", "guild", "emperor", "tleilaxu"],
        phase: "battle",
        forces: #{ harkonnen: #{ carthag: 3 }, guild: #{ carthag: 1 } },
        traitors: #{ tleilaxu: ["feyd_rautha"] },
    } + more);
    g.act("harkonnen", fight(#{ place: "carthag", against: "guild" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g
}

const FACE_DANCE = power("tleilaxu.face_dance");

fn assert_protected(g) {
    assert_refused(g, "tleilaxu", global::FACE_DANCE, "tleilax.occupied");
    g.settle();
    assert(g.events("tleilax.occupied").len() > 0, "the face applied");
}

test("occupied: no Face Dancer is revealed when the occupier wins", || {
    assert_protected(victory(#{ occupiers: #{ tleilax: "harkonnen" } }));
});

test("occupied: nor when its ally wins", || {
    let g = victory(#{ occupiers: #{ tleilax: "emperor" }, alliances: [["harkonnen", "emperor"]] });
    assert_protected(g);
});

test("occupied: an invader that wins Tleilax is its occupier in time to be safe", || {
    let g = position(#{
        seats: ["harkonnen", "tleilaxu"],
        phase: "battle",
        forces: #{ harkonnen: #{ tleilax: 3 } },
        traitors: #{ tleilaxu: ["feyd_rautha"] },
    });
    g.act("harkonnen", fight(#{ place: "tleilax", against: "tleilaxu" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "blin" }));
    assert_protected(g);
});

test("occupied: a winner that is neither is Face Danced, and so is anyone with the module off", || {
    for more in [#{ occupiers: #{ tleilax: "guild" } }, #{ modules: [] }] {
        let g = victory(more);
        g.act("tleilaxu", FACE_DANCE);
        assert_eq(g.forces("tleilaxu", "carthag").total, 3);
    }
});

test("occupied: no Karama lifts the protection", || {
    let g = victory(#{ occupiers: #{ tleilax: "harkonnen" }, hands: #{ tleilaxu: ["karama"] } });
    assert_protected(g);
    assert_refused(g, "tleilaxu", play("karama", #{ cancel: "tleilax.occupied" }), "homeworld.karama");
});
