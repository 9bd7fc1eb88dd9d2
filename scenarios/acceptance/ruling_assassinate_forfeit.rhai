// Calling a traitor costs Moritani its Assassinate Leaders for the whole game, or only the use of that card.

// Moritani wins in Carthag by calling Master Bewt a traitor, and then loses in Arrakeen to Staban Tuek.
fn beaten(option) {
    let g = position(#{
        seats: ["moritani", "guild"], mode: "advanced", phase: "battle", rulings: #{ assassinate_forfeit: option },
        forces: #{ moritani: #{ carthag: 1, arrakeen: 1 }, guild: #{ carthag: 1, arrakeen: 1 } },
        traitors: #{ moritani: ["master_bewt", "soo_soo_sook"] },
    });
    for battle in [["carthag", "master_bewt"], ["arrakeen", "staban_tuek"]] {
        g.settle();
        g.act("moritani", fight(#{ place: battle[0], against: "guild" }));
        g.act("moritani", plan(#{ dial: 0, leader: "vando_terboli" }));
        g.act("guild", plan(#{ dial: 0, leader: battle[1] }));
        if battle[0] == "carthag" { g.act("moritani", reveal_traitor()); }
    }
    g
}

fn assassinate(leader) { power("moritani.assassinate", #{ leader: leader }) }

test("whole_game: it cannot assassinate with another card", || {
    assert(!beaten("whole_game").quote("moritani", assassinate("soo_soo_sook")).ok);
});

test("that_card: it may use another card, but not the one that it called", || {
    let g = beaten("that_card");
    assert_refused(g, "moritani", assassinate("master_bewt"), "moritani.assassinate_forfeit");
    g.act("moritani", assassinate("soo_soo_sook"));
    assert("soo_soo_sook" in g.dead_leaders);
    assert_eq(g.spice.moritani, 12 + 3 + 2);    // the traitor's strength, and the victim's
});
