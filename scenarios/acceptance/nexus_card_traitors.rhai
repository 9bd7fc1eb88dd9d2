// Nexus cards that void, exchange or ask about Traitor cards and Face Dancers.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn sorted(list) {
    list.sort();
    list
}

fn knows(g, seat, words) { g.view(seat).log.some(|event| event.text.contains(words)) }

// The first two seats fight in the Basin, with 6 forces each unless the keys say otherwise.
fn battle(seats, cards, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 6 }; }
    let g = table(seats, cards, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "basin", against: seats[1] }));
    g
}

// Seals both plans, the aggressor's first.
fn plans(g, first, second) {
    let sides = g.battle;
    g.act(sides.aggressor, plan(first));
    g.act(sides.defender, plan(second));
}

// Each seating opens one effect of the card and refuses the other two. With the module off, all three are refused.
fn assert_modes(card) {
    let others = ["guild", "emperor", "atreides"].filter(|seat| seat != card);
    let seatings = #{ cunning: [card, others[0]], betrayal: [others[0], card], secret_ally: others.extract(0, 2) };
    for open in seatings.keys() {
        let seats = seatings[open];
        let cards = #{};
        cards[seats[0]] = card;
        let g = table(seats, cards, #{ mode: "advanced" });
        for mode in seatings.keys() {
            if mode != open { assert_refused(g, seats[0], nexus(card + "_" + mode), "nexus_card.modes"); }
        }
        assert_refused(position(#{ seats: seats }), seats[0], nexus(card + "_" + open), "nexus_card.module");
    }
}

const HELD = ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook"];

test("after a betrayed call the totals decide, and Harkonnen gets a new traitor in the Mentat Pause", || {
    let g = battle(["harkonnen", "guild"], #{ guild: "harkonnen" }, #{ traitors: #{ harkonnen: HELD } });
    plans(g, #{ dial: 1, leader: "umman_kudu" }, #{ dial: 2, leader: "staban_tuek" });
    g.declare("harkonnen", reveal_traitor());
    g.act("guild", nexus("harkonnen_betrayal"));
    g.skip_to("mentat");
    assert_eq([g.last_battle.winner, g.last_battle.total("guild"), g.dead_leaders], ["guild", 2 + 5, []]);
    assert_eq(sorted(g.traitors.harkonnen), ["esmar_tuek", "master_bewt", "soo_soo_sook"]);
    g.skip_to("storm");
    assert_eq(g.traitors.harkonnen.len(), 4 - 1 + 1);
    g.skip_to("storm", 4);
    assert_eq(g.traitors.harkonnen.len(), 4, "the card is replaced only once");
});

test("Cunning draws one and gives one back", || {
    let g = table(["harkonnen", "guild"], #{ harkonnen: "harkonnen" }, #{ traitors: #{ harkonnen: HELD } });
    g.act("harkonnen", nexus("harkonnen_cunning"));
    g.act("harkonnen", choose("staban_tuek"));
    assert_eq(g.traitors.harkonnen.len(), 4 + 1 - 1);
    assert("staban_tuek" !in g.traitors.harkonnen);
    assert(!knows(g, "guild", "Staban"));
});

test("the Secret Ally draws two and gives two back", || {
    let g = table(["guild", "emperor"], #{ guild: "harkonnen" }, #{ phase: "mentat", traitors: #{ guild: ["caid"] } });
    g.act("guild", nexus("harkonnen_secret_ally"));
    let drawn = g.traitors.guild.filter(|name| name != "caid");
    assert(!can(g, "guild", choose(["caid"])));
    g.act("guild", choose(["caid", drawn[0]]));
    assert_eq(g.traitors.guild, [drawn[1]]);
});

test("a betrayed Face Dancer is spent, and leaves the winner in place", || {
    let g = battle(["guild", "emperor", "tleilaxu"], #{ emperor: "tleilaxu" }, #{
        traitors: #{ tleilaxu: ["staban_tuek", "caid", "burseg"] },
    });
    plans(g, #{ dial: 1, leader: "staban_tuek" }, #{ dial: 0, leader: "bashar" });
    g.declare("tleilaxu", power("tleilaxu.face_dance"));
    g.act("emperor", nexus("tleilaxu_betrayal"));
    g.settle();
    assert_eq([count(g, "guild", "basin"), count(g, "tleilaxu", "basin")], [6 - 1, 0]);
    assert_eq([g.dead_leaders, g.spent_face_dancers], [[], ["staban_tuek"]]);
});

fn asked(traitors) {
    let g = table(["guild", "harkonnen", "emperor"], #{ guild: "ecaz" }, #{
        traitors: #{ harkonnen: traitors }, dead_leaders: ["guild_rep"],
    });
    g.act("guild", nexus("ecaz_secret_ally", #{ faction: "harkonnen" }));
    g.view("guild").events("nexus_card.ecaz_secret_ally").map(|event| event.text)
}

test("the Ecaz Secret Ally learns yes or no, and never which leader or how many", || {
    let yes = asked(["staban_tuek", "caid"]);
    assert(asked(["burseg", "caid"]) != yes);
    assert_eq(asked(["master_bewt", "esmar_tuek"]), yes);
    assert_eq(asked(["caid", "guild_rep"]), yes, "a dead leader counts");
});

test("each effect needs its own seating", || {
    for card in ["harkonnen", "tleilaxu", "ecaz"] { assert_modes(card); }
});
