// The Sietch Tabr card pays for the opponent's dial alone, or also for the forces that Ecaz adds to it.

// The Guild holds the card, and beats a dial of 2.5 to which Ecaz adds 3 of its 5 forces, unless a Karama stops that.
fn earned(option, fighter, stopped) {
    let g = position(#{
        seats: ["guild", "ecaz", "emperor"], mode: "advanced", modules: ["stronghold_cards"], phase: "battle",
        rulings: #{ tabr_dial: option }, stronghold_cards: #{ sietch_tabr: "guild" },
        forces: #{ guild: #{ sietch_tabr: 16 }, ecaz: #{ sietch_tabr: 5 }, emperor: #{ sietch_tabr: 6 } },
        alliances: [["ecaz", "emperor"]], hands: #{ guild: ["karama"] },
    });
    g.act("guild", fight(#{ against: "ecaz" }));
    g.act("ecaz", choose(fighter));
    if stopped { g.act("guild", play("karama", #{ cancel: "ecaz.occupy_dial" })); }
    g.act("guild", plan(#{ dial: 8, leader: "staban_tuek" }));
    g.act(fighter, plan(#{ dial: 2.5, leader: g.seat(fighter).leaders[0] }));
    g.settle();
    g.spice.guild - 5
}

test("plan_only: it pays 2, whichever ally fights", || {
    for fighter in ["ecaz", "emperor"] { assert_eq(earned("plan_only", fighter, false), 2); }
});

test("with_ecaz: it pays 3 more", || {
    for fighter in ["ecaz", "emperor"] { assert_eq(earned("with_ecaz", fighter, false), 2 + 3); }
});

test("with_ecaz: after a Karama nothing is added, and nothing more is paid", || {
    assert_eq(earned("with_ecaz", "emperor", true), 2);
});
