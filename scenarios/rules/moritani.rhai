// Moritani's start, its offer of alliance, and what it and its ally may do after a lost battle.

fn table(keys) {
    position(#{ seats: ["guild", "moritani", "emperor"], modules: [] } + keys)
}

// The first seat has shipped a force into Carthag, where Robbery lies.
fn entered(keys) {
    let g = table(#{ terror: #{ carthag: ["robbery"] } } + keys);
    g.act(g.seats[0], ship(#{ to: "carthag", forces: 1 }));
    g
}

fn offer() { power("moritani.enemy_of_my_enemy", #{ token: "robbery" }) }

fn duel(g, place, first, second) {
    g.act(first[0], fight(#{ place: place }));
    for side in [first, second] { g.act(side[0], plan(#{ dial: 0, leader: side[1] } + side[2])); }
    g
}

fn can(g, action) { g.quote("moritani", action).ok }

fn knows(g, seat, name) {
    let log = g.view(seat).log;
    log.some(|event| event.text.contains(name))
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("Moritani starts last, with 6 in a territory that holds no forces, 14 in reserve and 12 spice", || {
    let g = new_game(#{ seats: ["moritani", "fremen", "ecaz", "bene_gesserit", "guild"], modules: [] });
    while g.prompts[0].rule != "moritani.start" { g.step(); }
    assert_eq([g.forces("fremen", "reserves").total, g.forces("ecaz", "reserves").total], [10, 14]);
    for to in ["tueks_sietch", "polar_sink", "imperial_basin:9", "imperial_basin:11"] {
        assert_refused(g, "moritani", power("moritani.start", #{ to: to }), "moritani.start");
    }
    g.act("moritani", power("moritani.start", #{ to: "carthag" }));
    g.skip_to("storm");
    assert_eq(g.forces.moritani, #{ carthag: 6, reserves: 14, tanks: 0 });
    let seat = g.seat("moritani");
    assert_eq([seat.spice, seat.free_revival, seat.hand_limit], [12, 2, 4]);
});

test("an entrant that accepts the offer is allied at once, and the token returns to the supply unseen", || {
    let g = entered(#{});
    g.act("moritani", offer());
    assert_eq(g.alliances, []);
    g.act("guild", choose(true));
    assert_eq([g.seat("moritani").ally, g.terror, g.terror_spent], ["guild", #{}, []]);
    assert_eq([g.seat("moritani").terror_supply.len(), knows(g, "guild", "Robbery")], [6, false]);
});

test("both drop their present allies", || {
    let seats = ["guild", "moritani", "emperor", "harkonnen"];
    let g = entered(#{ seats: seats, alliances: [["guild", "emperor"], ["moritani", "harkonnen"]] });
    g.act("moritani", offer());
    g.act("guild", choose(true));
    assert_eq(seats.map(|faction| g.seat(faction).ally), ["moritani", "guild", (), ()]);
});

test("if the entrant refuses, the token must be revealed", || {
    let g = entered(#{});
    g.act("moritani", offer());
    g.act("guild", choose(false));
    assert_eq([g.alliances, g.terror_spent], [[], ["robbery"]]);
    g.act("moritani", choose("spice"));
    assert_eq(g.spice.moritani, 12 + (5 - 1) / 2);
});

test("there is no offer to Ecaz, or where no token could be triggered", || {
    let g = entered(#{ seats: ["ecaz", "moritani", "emperor"] });
    assert_refused(g, "moritani", offer(), "moritani.enemy_of_my_enemy");
    assert(can(g, power("terror.trigger")));
    assert(!can(entered(#{ terror: #{ arrakeen: ["robbery"] } }), offer()));
});

test("after a Karama no alliance forms, and Moritani may still reveal the token or leave it", || {
    let g = entered(#{ hands: #{ emperor: ["karama"] } });
    g.declare("moritani", offer());
    g.act("emperor", karama("moritani.enemy_of_my_enemy"));
    assert(!can(g, offer()) && can(g, power("terror.trigger")));
    g.act("moritani", pass());
    assert_eq([g.alliances, g.terror], [[], #{ carthag: ["robbery"] }]);
});

// Moritani's ally, the Emperor, has put Bashar (2) and these cards against Staban Tuek (5) and his defense.
fn ally_fights(weapon, defense, keys) {
    let g = table(#{
        phase: "battle", alliances: [["moritani", "emperor"]],
        forces: #{ guild: #{ carthag: 2 }, emperor: #{ carthag: 2 } },
        hands: #{ emperor: [weapon, defense], guild: ["shield", "karama"] },
    } + keys);
    let cards = #{ weapon: weapon, defense: defense };
    duel(g, "carthag", ["guild", "staban_tuek", #{ defense: "shield" }], ["emperor", "bashar", cards])
}

fn keep(card) { power("moritani.alliance", #{ card: card }) }

test("its ally may keep one of the cards that it played in a lost battle", || {
    let g = ally_fights("crysknife", "snooper", #{});
    let declined = g.fork();
    g.act("emperor", keep("crysknife"));
    assert(!g.quote("emperor", keep("snooper")).ok);
    g.settle();
    assert_eq([g.last_battle.winner, g.hands.emperor, g.discards], ["guild", ["crysknife"], ["snooper"]]);
    declined.settle();
    assert_eq(declined.hands.emperor, []);
});

test("it cannot keep a card that a winner would have had to discard", || {
    let g = ally_fights("artillery_strike", "snooper", #{});
    assert_refused(g, "emperor", keep("artillery_strike"), "moritani.alliance");
    assert(g.quote("emperor", keep("snooper")).ok);
});

test("a defeat by one traitor counts; two traitors or an explosion leave no winner, and do not", || {
    let g = ally_fights("crysknife", "snooper", #{ traitors: #{ guild: ["bashar"], emperor: ["staban_tuek"] } });
    g.act("guild", reveal_traitor());
    assert(g.quote("emperor", keep("snooper")).ok);
    g.act("emperor", reveal_traitor());
    assert(!g.quote("emperor", keep("snooper")).ok);
    assert(!ally_fights("lasgun", "snooper", #{}).quote("emperor", keep("snooper")).ok);
});

test("a faction that is not its ally keeps nothing", || {
    assert(!ally_fights("crysknife", "snooper", #{ alliances: [] }).quote("emperor", keep("snooper")).ok);
});

test("after a Karama the ally discards all that it played", || {
    let g = ally_fights("crysknife", "snooper", #{});
    g.declare("emperor", keep("crysknife"));
    g.act("guild", karama("moritani.alliance"));
    assert(!g.quote("emperor", keep("snooper")).ok);
    g.settle();
    assert_eq(g.hands.emperor, []);
});

// Moritani faces the Guild in Carthag and Arrakeen, and the Emperor in Sietch Tabr.
fn three_fronts(keys) {
    table(#{
        mode: "advanced", phase: "battle", traitors: #{ moritani: ["master_bewt", "esmar_tuek", "caid"] },
        forces: #{
            moritani: #{ carthag: 1, arrakeen: 1, sietch_tabr: 1 }, guild: #{ carthag: 1, arrakeen: 1 },
            emperor: #{ sietch_tabr: 1 },
        },
    } + keys)
}

// Staban Tuek (5) meets Vando Terboli (1) in Carthag, each with these cards.
fn defeat(theirs, mine, keys) {
    let forces = #{ moritani: #{ carthag: 1 }, guild: #{ carthag: 1 } };
    let g = three_fronts(#{ forces: forces, traitors: #{ moritani: ["master_bewt"] } } + keys);
    duel(g, "carthag", ["guild", "staban_tuek", theirs], ["moritani", "vando_terboli", mine])
}

fn defeat(keys) { defeat(#{}, #{}, keys) }

fn assassinate(leader) { power("moritani.assassinate", #{ leader: leader }) }

test("having lost, Moritani may kill another leader of the winner whose card it holds, and gain its strength", || {
    let g = defeat(#{});
    g.act("moritani", assassinate("master_bewt"));
    assert_eq([g.dead_leaders, g.spice.moritani, g.spice.guild], [["master_bewt"], 12 + 3, 5]);
    assert_eq(g.last_battle.winner, "guild");
});

test("a leader that is already dead may be named, and pays nothing", || {
    let g = defeat(#{ dead_leaders: ["master_bewt"] });
    g.act("moritani", assassinate("master_bewt"));
    assert_eq([g.spice.moritani, g.face_down_leaders], [12, []]);
});

test("the card must be held, and be of the winner's faction but not of the leader that fought", || {
    let g = defeat(#{ traitors: #{ moritani: ["staban_tuek", "caid", "guild_rep"] } });
    for leader in ["master_bewt", "caid", "staban_tuek"] {
        assert_refused(g, "moritani", assassinate(leader), "moritani.assassinate");
    }
});

test("there is no assassination in the Basic game, after a win, or after a traitor", || {
    assert(!can(defeat(#{ mode: "basic" }), assassinate("master_bewt")));
    let won = defeat(#{}, #{ weapon: "crysknife" }, #{ hands: #{ moritani: ["crysknife"] } });
    assert(!can(won, assassinate("master_bewt")));
    let betrayed = defeat(#{ traitors: #{ moritani: ["master_bewt"], guild: ["vando_terboli"] } });
    betrayed.act("guild", reveal_traitor());
    assert(!can(betrayed, assassinate("master_bewt")));
});

test("nor if the winner's leader died, or was a Cheap Hero", || {
    let hands = #{ moritani: ["crysknife"], guild: ["chaumas", "cheap_hero"] };
    for g in [
        defeat(#{ weapon: "chaumas" }, #{ weapon: "crysknife" }, #{ hands: hands }),
        defeat(#{ leader: "cheap_hero", weapon: "chaumas" }, #{}, #{ hands: hands }),
    ] {
        assert(!can(g, assassinate("master_bewt")));
        g.settle();
        assert_eq(g.last_battle.winner, "guild");
    }
});

test("it works once against each faction", || {
    let g = three_fronts(#{});
    duel(g, "carthag", ["guild", "staban_tuek", #{}], ["moritani", "vando_terboli", #{}]);
    g.act("moritani", assassinate("master_bewt"));
    duel(g, "arrakeen", ["guild", "soo_soo_sook", #{}], ["moritani", "trin_kronos", #{}]);
    assert(!can(g, assassinate("esmar_tuek")));
    duel(g, "sietch_tabr", ["moritani", "hiih_resser", #{}], ["emperor", "hasimir_fenring", #{}]);
    g.act("moritani", assassinate("caid"));
    assert_eq(g.spice.moritani, 12 + 3 + 3);
});

test("no Karama stops an assassination", || {
    let g = defeat(#{ hands: #{ guild: ["karama"] } });
    g.declare("moritani", assassinate("master_bewt"));
    assert_refused(g, "guild", karama("moritani.assassinate"), "karama.immune");
});

test("in the Mentat Pause the card is set aside and Moritani secretly draws another", || {
    let g = defeat(#{});
    g.act("moritani", assassinate("master_bewt"));
    g.skip_to("mentat");
    assert_eq(g.traitors.moritani, ["master_bewt"]);
    g.skip_to("storm");
    let drawn = g.traitors.moritani;
    assert_eq([drawn.len(), "master_bewt" in drawn], [1, false]);
    let told = g.view("emperor").events("moritani.assassinate_replace");
    assert(told.some(|event| event.text.contains("Master Bewt")));
    assert(!told.some(|event| event.text.contains(leader(drawn[0]).name)));
});

test("Moritani may call a traitor as usual, and then never assassinates again, against anyone", || {
    let g = three_fronts(#{});
    duel(g, "carthag", ["guild", "master_bewt", #{}], ["moritani", "vando_terboli", #{}]);
    g.act("moritani", reveal_traitor());
    g.settle();
    assert_eq(g.last_battle.winner, "moritani");
    duel(g, "arrakeen", ["guild", "staban_tuek", #{}], ["moritani", "trin_kronos", #{}]);
    assert(!can(g, assassinate("esmar_tuek")));
    duel(g, "sietch_tabr", ["moritani", "hiih_resser", #{}], ["emperor", "hasimir_fenring", #{}]);
    assert(!can(g, assassinate("caid")));
});

fn disarmed(weapon, keys) {
    let hands = #{ moritani: ["karama"], guild: [weapon, "shield", "snooper"] };
    defeat(#{ weapon: weapon, defense: "shield" }, #{}, #{ hands: hands } + keys)
}

fn special(cards) { power("moritani.special_karama", #{ cards: cards }) }

test("having lost, the special Karama decides which played cards the winner discards and which it keeps", || {
    let g = disarmed("crysknife", #{});
    assert_refused(g, "moritani", special(["snooper"]), "moritani.special_karama", "that one was not played");
    g.act("moritani", special(["crysknife"]));
    assert(!g.quote("guild", choose(["shield"])).ok);
    g.settle();
    assert_eq([g.hands.guild, g.hands.moritani], [["shield", "snooper"], []]);
});

test("it may make the winner keep everything, except a card that must always be discarded", || {
    let g = disarmed("artillery_strike", #{});
    g.act("moritani", special([]));
    assert(!g.quote("guild", choose(["shield"])).ok);
    g.settle();
    assert_eq(g.hands.guild, ["shield", "snooper"]);
});

test("the special Karama works once, in the Advanced game, and only after a defeat", || {
    assert(!can(disarmed("crysknife", #{ special_karama_used: ["moritani"] }), special(["shield"])));
    assert(!can(disarmed("crysknife", #{ mode: "basic" }), special(["shield"])));
    let hands = #{ moritani: ["karama", "chaumas"], guild: ["shield"] };
    assert(!can(defeat(#{ defense: "shield" }, #{ weapon: "chaumas" }, #{ hands: hands }), special(["shield"])));
});
