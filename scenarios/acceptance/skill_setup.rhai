// Skills are chosen after the starting cards and before the traitors, in secret until the last faction has chosen.

const SEATS = ["bene_gesserit", "ixians", "harkonnen", "choam"];
const LEADERS = #{ bene_gesserit: "alia", ixians: "ctair_pilru", harkonnen: "feyd_rautha", choam: "lady_jalma" };

fn start(modules) {
    new_game(#{ seats: global::SEATS, mode: "advanced", modules: modules })
}

fn dealt() {
    let g = start(["leader_skills"]);
    while g.prompts[0].rule != "skill.assign" { g.step(); }
    g
}

fn keep(g, seat, index) {
    g.act(seat, power("skill.assign", #{ choice: g.seat(seat).skills_offered[index], leader: global::LEADERS[seat] }));
}

test("the prediction, starting cards, skills, traitors and forces come in that order", || {
    let g = dealt();
    assert_eq(SEATS.map(|seat| g.hands[seat].len()), [1, 1, 2, 1]);
    assert_eq([g.traitors.harkonnen, g.forces("harkonnen", "carthag").total], [[], 0]);
    g.skip_to("storm");
    assert_order(g.log, [
        "bene_gesserit.prediction", "ixians.starting_card", "skill.assign", "setup.traitors", "harkonnen.start",
    ]);
    assert_eq(SEATS.map(|seat| g.hands[seat].len()), [1, 1, 2, 1], "the cards are not dealt again");
});

test("each faction is offered 2 and keeps 1, in any order", || {
    let g = dealt();
    let kept = #{};
    assert_eq(g.decks.skills.len(), 14 - 4 * 2);
    for seat in ["choam", "bene_gesserit", "harkonnen", "ixians"] {
        assert_eq(g.seat(seat).skills_offered.len(), 2);
        kept[LEADERS[seat]] = g.seat(seat).skills_offered[1];
        keep(g, seat, 1);
    }
    assert_eq([g.skills, g.view("choam").skills, g.skills_behind], [kept, kept, []]);
    assert_eq(g.decks.skills.len(), 14 - 4);
    assert(kept.values().all(|skill| skill !in g.decks.skills));
    assert_eq(g.seat("choam").skills_offered, []);
});

test("the Auditor, another faction's leader, a card that was not dealt and a pass are refused", || {
    let g = dealt();
    let own = g.seat("choam").skills_offered[0];
    for leader in ["auditor", "alia"] {
        assert_refused(g, "choam", power("skill.assign", #{ choice: own, leader: leader }), "skill.eligible");
    }
    let other = g.seat("ixians").skills_offered[0];
    assert_refused(g, "choam", power("skill.assign", #{ choice: other, leader: "lady_jalma" }), "skill.assign");
    assert(!g.quote("choam", pass()).ok);
});

test("no view shows a choice before the last is made", || {
    let seen = [0, 1].map(|index| {
        let g = dealt();
        for seat in ["bene_gesserit", "ixians", "harkonnen"] { keep(g, seat, index); }
        assert_eq([g.view("choam").skills, g.view("choam").seat("ixians").skills_offered], [#{}, ()]);
        g.view("choam").to_json()
    });
    assert_eq(seen[0], seen[1]);
});

test("a reload at each prompt deals nothing twice", || {
    let g = start(["leader_skills"]);
    let straight = g.fork();
    while g.phase == "setup" {
        g = from_json(g.to_json());
        g.step();
        straight.step();
    }
    assert_eq([g.skills.len(), g.decks.skills.len()], [4, 14 - 4]);
    assert(g.to_json() == straight.to_json());
});

test("with the module off, no skill is dealt and the starting cards come last", || {
    let g = start([]);
    g.skip_to("storm");
    assert_eq(g.events("skill.assign"), []);
    assert_order(g.log, ["setup.traitors", "harkonnen.start", "ixians.starting_card"]);
});
