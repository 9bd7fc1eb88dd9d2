// Leader Skills: what the Mentat and the Rihani Decipherer are shown.

// The first seat attacks the second. Unless `keys` says otherwise, each has 8 forces in the Red Chasm.
fn battle(seats, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ red_chasm: 8 }; }
    let g = position(#{ seats: seats, modules: ["leader_skills"], phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{}));
    g
}

// Makes both plans, after taking any skilled leader that they name behind the shield.
fn reveal(g, one, other) {
    let sides = [[g.battle.aggressor, one], [g.battle.defender, other]];
    for side in sides {
        let leader = side[1].leader;
        if leader in g.skills && leader !in g.skills_behind { g.act(side[0], power("skill.shield")); }
    }
    for side in sides { g.act(side[0], plan(#{ dial: 0 } + side[1])); }
}

fn resolve(g, one, other) {
    reveal(g, one, other);
    g.settle();
    g.last_battle
}

let duel = ["emperor", "guild"];
let mentat = #{ skills: #{ caid: "mentat" }, hands: #{ guild: ["shield", "stunner"] } };
let question = power("skill.mentat", #{ card: "lasgun" });
let rep = #{ leader: "guild_rep" };

test("the Mentat names only a card that is printed as a weapon, and everyone hears it", || {
    let g = battle(duel + ["fremen"], mentat);
    for id in ["chemistry", "shield", "baliset", "karama"] {
        assert_refused(g, "emperor", power("skill.mentat", #{ card: id }), "skill.mentat");
    }
    g.act("emperor", power("skill.mentat", #{ card: "weirding_way" }));
    assert(g.view("fremen").events("skill.mentat")[0].text.contains("Weirding Way"));
});

test("the opponent must show a card that it holds, keeps it, and need not play it", || {
    let g = battle(duel, mentat);
    g.act("emperor", question);
    for answer in [pass(), choose("lasgun")] { assert(!g.quote("guild", answer).ok); }
    g.act("guild", choose("stunner"));
    assert(!g.quote("emperor", question).ok, "once in a battle");
    assert_eq(resolve(g, #{ leader: "caid" }, rep).total("emperor"), 3 + 2, "he may still go behind");
    assert_eq(g.hands.guild.len(), 2);
});

test("an opponent with one card is asked all the same, and one with none is not", || {
    for hand in [["lasgun"], []] {
        let g = battle(duel, mentat + #{ hands: #{ guild: hand } });
        g.act("emperor", question);
        assert_eq(g.prompts.some(|prompt| prompt.rule == "skill.mentat"), hand != []);
    }
});

test("a defender's Mentat asks before the Voice, and a Mentat outside the battle does not ask", || {
    let g = battle(["bene_gesserit", "emperor"], #{ skills: #{ caid: "mentat" } });
    let voice = power("bene_gesserit.voice", #{ must_not: "lasgun" });
    let late = g.fork();
    late.act("bene_gesserit", voice);
    assert(!late.quote("emperor", question).ok);
    g.act("emperor", question);
    assert(g.quote("bene_gesserit", voice).ok);

    let g = battle(["fremen", "guild", "emperor"], mentat + #{ alliances: [["fremen", "emperor"]] });
    for seat in g.seats { assert(!g.quote(seat, question).ok); }
});

test("he asks again in the next battle, even after fighting in the first", || {
    let forces = #{ basin: 2, carthag: 2 };
    let g = position(mentat + #{
        seats: duel, modules: ["leader_skills"], phase: "battle", forces: #{ emperor: forces, guild: forces },
    });
    for row in [["basin", "caid", "guild_rep"], ["carthag", "bashar", "esmar_tuek"]] {
        g.act("emperor", fight(#{ place: row[0] }));
        g.act("emperor", question);
        g.act("guild", choose("shield"));
        assert_eq(resolve(g, #{ dial: 2, leader: row[1] }, #{ leader: row[2] }).winner, "emperor");
    }
});

let decipherer = #{
    skills: #{ caid: "rihani_decipherer" }, traitors: #{ emperor: ["staban_tuek"], guild: ["burseg"] },
};

// Steps until the Emperor is shown Traitor cards or the battle is over.
fn shown(g) {
    while g.battle != () && g.seat("emperor").traitors_shown == [] { g.step(); }
    g.seat("emperor").traitors_shown
}

fn looks(g) {
    g.settle();
    g.events("skill.rihani_decipherer").len() > 0
}

fn keep(leader) {
    power("skill.rihani_decipherer_battle", #{ leader: leader })
}

test("in front, the Decipherer shows a winner 2 cards of the deck in secret, and cannot keep one", || {
    let g = battle(duel, decipherer + #{ hands: #{ guild: ["chaumas"] } });
    reveal(g, #{ dial: 5, leader: "bashar" }, rep + #{ weapon: "chaumas" });
    for id in ["hasimir_fenring", "captain_aramsham", "caid", "bashar"] + g.seat("guild").leaders {
        assert(!g.quote("emperor", keep(id)).ok);
    }
    g.settle();
    let named = |seat| {
        let text = `${g.view(seat).events("skill.rihani_decipherer").map(|event| event.text)}`;
        let all = g.seat("emperor").leaders + g.seat("guild").leaders + ["bashar"];
        let deck = all.filter(|id| id !in ["staban_tuek", "burseg"]).map(|id| leader(id).name) + ["Cheap Hero"];
        deck.filter(|name| text.contains(name)).len()
    };
    assert_eq([named.call("emperor"), named.call("guild")], [2, 0]);
    assert_eq([g.traitors.emperor, g.seat("emperor").traitors_shown], [["staban_tuek"], []]);
});

test("he shows nothing after a defeat, when he is killed, or when he hides", || {
    for row in [
        [false, #{ leader: "bashar" }, #{ dial: 5 }],
        [true, #{ dial: 5, leader: "caid" }, #{ weapon: "chaumas" }],
        [true, #{ dial: 5, leader: "bashar" }, #{}],
    ] {
        let g = battle(duel, decipherer + #{ hands: #{ guild: ["chaumas"] } });
        if row[0] { g.act("emperor", power("skill.shield")); }
        reveal(g, row[1], rep + row[2]);
        assert(!looks(g));
    }
});

test("a win by a traitor counts, but uses up that card, so he only looks", || {
    let g = battle(duel, decipherer);
    reveal(g, #{ leader: "caid" }, #{ leader: "staban_tuek" });
    g.act("emperor", reveal_traitor());
    for id in ["hasimir_fenring", "captain_aramsham", "caid", "bashar"] + g.seat("guild").leaders {
        assert(!g.quote("emperor", keep(id)).ok);
    }
    assert(looks(g));
    assert_eq(g.view("guild").used_traitors, ["staban_tuek"]);
});

fn won(keys) {
    let g = battle(["emperor", "guild"], keys);
    reveal(g, #{ leader: "caid" }, #{ leader: "guild_rep" });
    g
}

test("with one unused card, keeping either card that he was shown gives that one up at once", || {
    for index in [0, 1] {
        let g = won(decipherer);
        let cards = shown(g);
        assert_eq(cards.len(), 2);
        assert_refused(g, "emperor", keep("burseg"), "skill.rihani_decipherer_battle");
        let g = from_json(g.to_json());
        g.act("emperor", keep(cards[index]));
        assert_eq([g.traitors.emperor, g.battle, g.seat("emperor").traitors_shown], [[cards[index]], (), []]);
    }
});

test("he may decline, and the two cards are picked at random", || {
    let seen = [1, 2, 3].map(|seed| {
        let g = won(decipherer + #{ seed: seed });
        let cards = shown(g);
        g.act("emperor", pass());
        assert_eq(g.traitors.emperor, ["staban_tuek"]);
        cards
    });
    assert(seen[0] != seen[1] || seen[0] != seen[2]);
});

test("he sees fewer cards if the deck has fewer", || {
    let others = ["hasimir_fenring", "captain_aramsham", "caid", "burseg", "master_bewt", "esmar_tuek", "soo_soo_sook"];
    for row in [[["guild_rep"], ["bashar"]], [["guild_rep", "bashar"], []]] {
        let traitors = #{ emperor: ["staban_tuek"], guild: others + row[0] };
        assert_eq(shown(won(decipherer + #{ card_sets: [], traitors: traitors })), row[1]);
    }
});

test("a card that Harkonnen calls for its ally is used", || {
    let g = battle(duel + ["harkonnen"], #{
        alliances: [["emperor", "harkonnen"]], traitors: #{ harkonnen: ["guild_rep"] },
    });
    reveal(g, #{ leader: "caid" }, rep);
    g.act("harkonnen", reveal_traitor());
    g.settle();
    assert_eq(g.used_traitors, ["guild_rep"]);
});

test("beside Ecaz only the fighter's Mentat asks, and an opposing Mentat asks the fighter", || {
    for row in [["emperor", "caid", true], ["ecaz", "caid", false], ["emperor", "guild_rep", true]] {
        let skills = #{};
        skills[row[1]] = "mentat";
        let g = battle(["guild", "ecaz", "emperor"], #{
            skills: skills, alliances: [["ecaz", "emperor"]], hands: #{ emperor: ["shield"], guild: ["snooper"] },
            forces: #{ ecaz: #{ basin: 2 }, emperor: #{ basin: 2 }, guild: #{ basin: 2 } },
        });
        g.act("ecaz", choose(row[0]));
        let asker = leader(row[1]).faction;
        assert_eq(g.quote(asker, question).ok, row[2]);
        if asker == "guild" {
            g.act(asker, question);
            assert_eq(g.prompts[0].seat, "emperor");
        }
    }
});

test("the card that was just kept cannot be the one given up", || {
    let g = won(decipherer + #{ traitors: #{ emperor: ["staban_tuek", "esmar_tuek"] } });
    let found = shown(g)[0];
    g.act("emperor", keep(found));
    for answer in [choose(found), pass()] { assert(!g.quote("emperor", answer).ok); }
});

test("a used card is unused again once it is back in the deck, and the others stay used", || {
    let g = position(#{
        seats: ["harkonnen", "guild"], modules: ["leader_skills", "nexus_cards"],
        nexus_cards: #{ harkonnen: "harkonnen" }, used_traitors: ["guild_rep", "esmar_tuek", "umman_kudu"],
        traitors: #{ harkonnen: ["guild_rep", "esmar_tuek"], guild: ["umman_kudu"] },
    });
    g.act("harkonnen", power("nexus_card.harkonnen_cunning"));
    g.act("harkonnen", choose("guild_rep"));
    assert_eq(["guild_rep", "esmar_tuek", "umman_kudu"].map(|id| id in g.used_traitors), [false, true, true]);
});

test("a Mentat who is poisoned at his own prompt asks nothing", || {
    let g = battle(duel, mentat + #{
        dead_leaders: ["hasimir_fenring", "captain_aramsham", "burseg", "bashar"],
        hands: #{ guild: ["residual_poison", "lasgun"] },
    });
    while g.prompts[0].rule != "skill.mentat" { g.step(); }
    g.act("guild", play("residual_poison"));
    assert_refused(g, "emperor", question, "skill.mentat");
});
