// The Mentat is shown a card in secret, and the Rihani Decipherer swaps an unused Traitor card for one that he sees.

// The first seat attacks the second. Unless `keys` says otherwise, each has 8 forces in the Red Chasm.
fn battle(seats, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ red_chasm: 8 }; }
    let g = position(#{ seats: seats, modules: ["leader_skills"], phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{}));
    g
}

let question = power("skill.mentat", #{ card: "lasgun" });

fn asked(hand) {
    let g = battle(["emperor", "guild", "fremen"], #{ skills: #{ caid: "mentat" }, hands: #{ guild: hand } });
    g.act("emperor", power("skill.mentat", #{ card: "lasgun" }));
    g
}

test("a holder of the named card can show only that, and anyone else may show any card", || {
    assert_refused(asked(["lasgun", "baliset"]), "guild", choose("baliset"), "skill.mentat");
    for card in ["shield", "baliset"] { assert(asked(["shield", "baliset"]).quote("guild", choose(card)).ok); }
});

test("only the Mentat's faction sees the card, and a third faction's view is the same either way", || {
    let seen = ["lasgun", "shield"].map(|id| {
        let g = asked([id, "baliset"]);
        let before = g.view("fremen").to_json();
        g.act("guild", choose(id));
        assert(g.view("emperor").events("skill.mentat")[-1].text.contains(card(id).name));
        [before, g.view("fremen").to_json()]
    });
    assert_eq(seen[0], seen[1]);
});

// The first seat's Decipherer wins, and is shown two cards.
fn deciphered(seat, leader, keys) {
    let skills = #{};
    skills[leader] = "rihani_decipherer";
    let g = battle([seat, "guild", "fremen"], #{ skills: skills } + keys);
    g.act(seat, power("skill.shield"));
    g.act(seat, plan(#{ dial: 3, leader: leader }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    while g.seat(seat).traitors_shown == [] { g.step(); }
    g
}

fn keep(leader) {
    power("skill.rihani_decipherer_battle", #{ leader: leader })
}

test("the fighting Decipherer gives up an unused card, which all see, and never a used one", || {
    let g = deciphered("harkonnen", "feyd_rautha", #{
        traitors: #{ harkonnen: ["stilgar", "chani", "jamis"] }, used_traitors: ["stilgar"],
    });
    let found = g.seat("harkonnen").traitors_shown[1];
    assert_eq(g.view("guild").seat("harkonnen").traitors_shown, ());
    g.act("harkonnen", keep(found));
    assert_refused(g, "harkonnen", choose("stilgar"), "skill.unused_traitor");
    g.act("harkonnen", choose("chani"));
    assert_eq(["stilgar", "chani", "jamis", found].map(|id| id in g.traitors.harkonnen), [true, false, true, true]);
    let told = g.view("fremen").events("skill.rihani_decipherer_battle").map(|event| event.text);
    assert(told.some(|text| text.contains("Chani")));
    assert(told.all(|text| !text.contains(leader(found).name)));
});

test("the Tleilaxu cannot give up a revealed Face Dancer", || {
    let g = deciphered("tleilaxu", "wykk", #{
        traitors: #{ tleilaxu: ["stilgar", "chani", "jamis"] }, spent_face_dancers: ["stilgar"],
    });
    let found = g.seat("tleilaxu").traitors_shown[0];
    g.act("tleilaxu", keep(found));
    assert_refused(g, "tleilaxu", choose("stilgar"), "skill.unused_traitor");
    g.act("tleilaxu", choose("jamis"));
    assert_eq([found in g.traitors.tleilaxu, g.traitors.tleilaxu.len(), g.spent_face_dancers], [true, 3, ["stilgar"]]);
});

test("with the module off, there is no question and no swap", || {
    let g = battle(["emperor", "guild"], #{ modules: [] });
    assert_refused(g, "emperor", question, "skill.module");
    assert_refused(g, "emperor", keep("guild_rep"), "skill.module");
});
