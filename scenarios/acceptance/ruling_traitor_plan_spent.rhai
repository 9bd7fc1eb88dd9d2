// A win by a traitor uses up nothing, or spares only the cards.

// Harkonnen wins in Carthag by a traitor, and has a second battle in Arrakeen.
fn betrayal(option, own_plan, more) {
    let g = position(#{
        seats: ["harkonnen", "guild", "emperor"], mode: "advanced", phase: "battle",
        rulings: #{ traitor_plan_spent: option },
        forces: #{ harkonnen: #{ carthag: 2, arrakeen: 2 }, guild: #{ carthag: 1, arrakeen: 1 } },
        traitors: #{ harkonnen: ["guild_rep"] },
    } + more);
    g.act("harkonnen", fight(#{ place: "carthag", against: "guild" }));
    g.act("harkonnen", plan(#{ dial: 0 } + own_plan));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("harkonnen", reveal_traitor());
    g.settle();
    g.act("harkonnen", fight(#{ place: "arrakeen", against: "guild" }));
    g
}

fn feyd() { plan(#{ dial: 0, leader: "feyd_rautha" }) }

test("nothing: the caller's leader may fight again in another territory", || {
    assert(betrayal("nothing", #{ leader: "feyd_rautha" }, #{}).quote("harkonnen", feyd()).ok);
});

test("cards_kept: that leader has fought, and is tied to its territory", || {
    let g = betrayal("cards_kept", #{ leader: "feyd_rautha" }, #{});
    assert_refused(g, "harkonnen", feyd(), "battle.leader_territory");
});

test("a captive stays with Harkonnen under nothing, and goes home under cards_kept", || {
    let captives = |option| betrayal(option, #{ leader: "caid" }, #{ captives: ["caid"] }).captives;
    assert_eq([captives.call("nothing"), captives.call("cards_kept")], [["caid"], []]);
});

test("under either option the caller keeps a one-use card and its forces", || {
    for option in ["nothing", "cards_kept"] {
        let g = betrayal(option, #{ leader: "cheap_hero", dial: 1 }, #{ hands: #{ harkonnen: ["cheap_hero"] } });
        assert_eq([g.hands.harkonnen, g.forces("harkonnen", "carthag").total], [["cheap_hero"], 2]);
    }
});
