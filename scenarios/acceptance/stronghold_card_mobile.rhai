// The card of the Hidden Mobile Stronghold copies one other card of its holder's, which is named before the Voice.

fn on() {
    let cards = #{ hidden_mobile_stronghold: "ixians", arrakeen: "ixians", habbanya_sietch: "ixians" };
    #{ modules: ["stronghold_cards"], stronghold_cards: cards }
}

fn battle(keys) {
    let g = position(#{
        seats: ["bene_gesserit", "ixians"], mode: "advanced", modules: [], phase: "battle",
        forces: #{
            bene_gesserit: #{ hidden_mobile_stronghold: 4 }, ixians: #{ hidden_mobile_stronghold: #{ elite: 3 } },
        },
        hands: #{ bene_gesserit: ["karama"] },
    } + keys);
    g.act("bene_gesserit", fight());
    g
}

fn copy(place) { power("stronghold_card.hidden_mobile_stronghold", #{ place: place }) }

// Two supported Cyborgs and a leader of 1 meet a leader of 5. This gives the winner and the Ixians' spice.
fn tie(g) {
    g.act("ixians", plan(#{ dial: 2 * 2, spice: 2, leader: "cammar_pilru" }));
    g.act("bene_gesserit", plan(#{ dial: 0, leader: "alia" }));
    g.settle();
    assert_eq([g.last_battle.total("ixians"), g.last_battle.total("bene_gesserit")], [4 + 1, 5]);
    [g.last_battle.winner, g.spice.ixians]
}

test("naming Habbanya Sietch wins the tie, with the support paid in full", || {
    let g = battle(on());
    g.act("ixians", copy("habbanya_sietch"));
    assert_eq(tie(g), ["ixians", 10 - 2]);
});

test("naming Arrakeen saves 2 spice, and loses the tie", || {
    let g = battle(on());
    g.act("ixians", copy("arrakeen"));
    assert_eq(tie(g), ["bene_gesserit", 10 - (2 - 2)]);
});

test("a card that the Ixians do not hold is refused", || {
    assert_refused(battle(on()), "ixians", copy("carthag"), "stronghold_card.hidden_mobile_stronghold");
});

test("the choice comes before the Voice", || {
    let g = battle(on());
    let voice = power("bene_gesserit.voice", #{ must_not: "poison_weapon" });
    let late = g.fork();
    late.act("bene_gesserit", voice);
    assert(!late.quote("ixians", copy("arrakeen")).ok);
    g.act("ixians", copy("arrakeen"));
    assert(g.quote("bene_gesserit", voice).ok);
});

test("the question and its answer both survive a reload", || {
    let g = from_json(battle(on()).to_json());
    g.act("ixians", copy("habbanya_sietch"));
    g = from_json(g.to_json());
    assert_eq(g.battle.copied_card, "habbanya_sietch");
    assert_eq(tie(g), ["ixians", 10 - 2]);
});

test("with the module off there is nothing to name", || {
    let g = battle(#{});
    assert_refused(g, "ixians", copy("arrakeen"), "stronghold_card.module");
    assert_eq(tie(g), ["bene_gesserit", 10 - 2]);
});

test("a Karama cannot stop it", || {
    let g = battle(on());
    g.declare("ixians", copy("habbanya_sietch"));
    let karama = play("karama", #{ cancel: "stronghold_card.hidden_mobile_stronghold" });
    assert_refused(g, "bene_gesserit", karama, "stronghold_card.karama");
    assert_eq(tie(g), ["ixians", 10 - 2]);
});
