// A leader whom Harkonnen holds captive can be assassinated, or is safe.

// Moritani loses to the Guild, and shows the Traitor card of Master Bewt.
fn shown(option, captives) {
    let g = position(#{
        seats: ["moritani", "guild", "harkonnen"], mode: "advanced", phase: "battle",
        rulings: #{ assassinate_captive: option },
        forces: #{ moritani: #{ carthag: 1 }, guild: #{ carthag: 1 } },
        traitors: #{ moritani: ["master_bewt"] }, captives: captives,
    });
    g.act("moritani", fight(#{ place: "carthag", against: "guild" }));
    g.act("moritani", plan(#{ dial: 0, leader: "vando_terboli" }));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.act("moritani", power("moritani.assassinate", #{ leader: "master_bewt" }));
    [g.dead_leaders, g.captives, g.spice.moritani]
}

test("dies: the captive dies, and Moritani is paid", || {
    assert_eq(shown("dies", ["master_bewt"]), [["master_bewt"], [], 12 + 3]);
});

test("safe: he stays a captive, and Moritani gains nothing", || {
    assert_eq(shown("safe", ["master_bewt"]), [[], ["master_bewt"], 12]);
});

test("safe: he dies as usual if the captive is another leader", || {
    assert_eq(shown("safe", ["guild_rep"]), [["master_bewt"], ["guild_rep"], 12 + 3]);
});
