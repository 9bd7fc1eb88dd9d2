// A captive takes his skill to the Harkonnen, who get only its battle part.

fn table(keys) {
    position(#{
        seats: ["harkonnen", "atreides", "guild"], mode: "advanced", phase: "battle", modules: [],
        forces: #{ harkonnen: #{ basin: 3 }, atreides: #{ basin: 3 } },
    } + keys)
}

fn total_with_thufir(g) {
    g.act("harkonnen", plan(#{ dial: 1, spice: 1, leader: "thufir_hawat" }));
    g.act("atreides", plan(#{ dial: 0, leader: "duncan_idaho" }));
    g.settle();
    g.last_battle.total("harkonnen")
}

let mentat = #{ modules: ["leader_skills"], skills: #{ thufir_hawat: "mentat" } };
let captive = #{ captives: ["thufir_hawat"] };

test("a captive Mentat asks nothing for either faction, gains 2 in battle, and goes home in front", || {
    let g = table(mentat + captive);
    assert_eq(g.skills_behind, ["thufir_hawat"]);
    g.act("harkonnen", fight(#{}));
    for seat in ["harkonnen", "atreides"] { assert(!g.quote(seat, power("skill.mentat", #{ card: "lasgun" })).ok); }
    assert_eq(total_with_thufir(g), 1 + 5 + 2);
    assert_eq([g.captives, g.skills, g.skills_behind], [[], #{ thufir_hawat: "mentat" }, []]);
});

test("meanwhile an Atreides revival draws nothing", || {
    let g = table(mentat + captive + #{ dead_leaders: ["duncan_idaho"], hands: #{ atreides: ["ghola"] } });
    g.act("atreides", play("ghola", #{ leader: "duncan_idaho" }));
    assert(!g.quote("atreides", power("skill.revival")).ok);
});

// Thufir Hawat is the only leader that can be captured.
fn capture(keys, fate) {
    let g = table(keys + #{
        dead_leaders: ["lady_jessica", "gurney_halleck", "dr_wellington_yueh"], hands: #{ harkonnen: ["chaumas"] },
    });
    g.act("harkonnen", fight(#{}));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha", weapon: "chaumas" }));
    g.act("atreides", plan(#{ dial: 0, leader: "duncan_idaho" }));
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose(fate));
    g.settle();
    g
}

test("everyone sees him kept", || {
    let seen = capture(mentat, "keep").view("guild");
    assert_eq([seen.captives, seen.skills_behind], [["thufir_hawat"], ["thufir_hawat"]]);
});

test("killed for 2 spice instead, he is seen to die and his card is back in the deck", || {
    let g = capture(mentat, "kill");
    assert_eq([g.skills, g.decks.skills.len(), g.spice.harkonnen], [#{}, 14, 10 + 2 + 2]);
    assert("thufir_hawat" in g.view("guild").dead_leaders);
});

test("with the module off, a captive is secret and gains nothing", || {
    assert("thufir_hawat" !in capture(#{}, "kill").view("guild").dead_leaders);
    let g = table(captive);
    g.act("harkonnen", fight(#{}));
    assert_eq(total_with_thufir(g), 1 + 5);
});
