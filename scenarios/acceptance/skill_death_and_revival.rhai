// A faction whose skilled leader has died may draw a new skill for the next of its own leaders that it revives.

fn table(seats, keys) {
    position(#{ seats: seats, modules: ["leader_skills"] } + keys)
}

let draw = power("skill.revival");
let ghola = play("ghola", #{ leader: "bashar" });
let with_ghola = #{ hands: #{ emperor: ["ghola"], guild: ["chaumas"] }, dead_leaders: ["bashar"] };
let skilled = #{ skills: #{ caid: "warmaster" } };

test("after the skilled leader dies, any revived leader draws 2 of the 14 cards and keeps 1", || {
    let forces = #{ emperor: #{ basin: 2 }, guild: #{ basin: 2 } };
    let g = table(["emperor", "guild"], with_ghola + skilled + #{ phase: "battle", forces: forces });
    g.act("emperor", fight(#{}));
    g.act("emperor", power("skill.shield"));
    g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", weapon: "chaumas" }));
    g.settle();
    assert_eq(g.decks.skills.len(), 14);

    g.act("emperor", ghola);
    g.act("emperor", draw);
    let offered = g.seat("emperor").skills_offered;
    assert_eq([offered.len(), g.decks.skills.len()], [2, 14 - 2]);
    g.act("emperor", power("skill.assign", #{ choice: offered[1] }));
    assert_eq([g.skills, g.decks.skills.len()], [#{ bashar: offered[1] }, 14 - 1]);
});

test("with a living skilled leader there is no draw", || {
    let g = table(["emperor", "guild"], with_ghola + skilled);
    g.act("emperor", ghola);
    assert(!g.quote("emperor", draw).ok);
});

test("nobody draws for a ghola", || {
    let g = table(["tleilaxu", "emperor"], #{ mode: "advanced", phase: "revival", dead_leaders: ["bashar", "blin"] });
    g.act("tleilaxu", revive(#{ leader: "bashar" }));
    assert_eq(g.gholas, ["bashar"]);
    for seat in g.seats { assert(!g.quote(seat, draw).ok); }
    g.act("tleilaxu", revive(#{ leader: "blin" }));
    assert(g.quote("tleilaxu", draw).ok, "but the Tleilaxu do for a leader of their own");
});

test("with the module off, there is no draw", || {
    let g = table(["emperor", "guild"], with_ghola + #{ modules: [] });
    g.act("emperor", ghola);
    assert_refused(g, "emperor", draw, "skill.module");
});
