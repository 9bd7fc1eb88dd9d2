// At each kind of moment, exactly which of the 36 effects its holder can play, and who is asked.

const CARDS = [
    "atreides", "bene_gesserit", "choam", "ecaz", "emperor", "fremen", "guild", "harkonnen", "ixians", "moritani",
    "richese", "tleilaxu",
];

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

fn walk(from, to, forces) { move(#{ from: from, to: to, forces: forces }) }

fn sorted(list) {
    list.sort();
    list
}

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

// The seat bids, and the auction stops just after the last pass, before anyone pays.
fn win(g, seat, offer) {
    g.declare(seat, offer);
    while g.prompts[0].kind == "bid" { g.declare(g.prompts[0].seat, pass()); }
}

// A worm is about to strike the Red Chasm, and the next blow is in the Old Gap.
fn worm(seats, cards, keys) {
    table(seats, cards, #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
    } + keys)
}

const ANY_TIME = [
    "choam_betrayal", "ecaz_cunning", "ecaz_secret_ally", "harkonnen_cunning", "moritani_betrayal", "tleilaxu_cunning",
];

// The effects whose moment it is, once `reach` has moved a strict game on. The first seat holds the card, and in a
// Betrayal the second seat is the faction betrayed. Both have forces in the Basin.
fn timely(phase, reach) {
    let found = [];
    for card in global::CARDS {
        let others = ["atreides", "emperor", "harkonnen"].filter(|seat| seat != card);
        let seatings = #{ cunning: [card, others[0]], betrayal: [others[0], card], secret_ally: others.extract(0, 2) };
        for mode in seatings.keys() {
            let seats = seatings[mode];
            let cards = #{};
            cards[seats[0]] = card;
            let forces = #{};
            for seat in seats { forces[seat] = #{ basin: 2 }; }
            let g = table(seats, cards, #{ mode: "advanced", phase: phase, forces: forces });
            reach.call(g, seats);
            g.strict = true;
            let quote = g.quote(seats[0], nexus(card + "_" + mode));
            if quote.ok || "not the moment" !in quote.reason { found.push(card + "_" + mode); }
        }
    }
    sorted(found)
}

fn at_start(phase) { timely(phase, |g, seats| ()) }

fn step_to(g, kind) { while g.prompts[0].kind != kind { g.step(); } }

fn planning(g, seats) {
    g.act(seats[0], fight(#{ place: "basin" }));
    step_to(g, "plan");
}

fn awaited(g) { g.prompts.map(|prompt| prompt.seat) }

test("as Spice Blow and Nexus begins", || {
    assert_eq(at_start("spice_blow"), sorted(ANY_TIME + ["ecaz_betrayal", "fremen_betrayal"]));
});

test("as Revival begins", || {
    let revivals = ["emperor_secret_ally", "fremen_secret_ally", "tleilaxu_secret_ally"];
    assert_eq(at_start("revival"), sorted(ANY_TIME + revivals + ["choam_cunning", "ecaz_betrayal"]));
});

test("when the holder is asked for its shipment", || {
    let own = ["bene_gesserit_cunning", "choam_cunning", "guild_secret_ally", "richese_cunning", "richese_secret_ally"];
    let found = timely("shipment", |g, seats| step_to(g, "ship"));
    assert_eq(found.filter(|effect| effect != "ecaz_betrayal"), sorted(ANY_TIME + own));
});

test("when the plans of its battle are awaited", || {
    let own = ["atreides_betrayal", "atreides_cunning", "bene_gesserit_betrayal", "emperor_betrayal"];
    let found = timely("battle", |g, seats| planning(g, seats));
    assert_eq(found, sorted(ANY_TIME + own + ["emperor_cunning", "ixians_cunning"]));
});

test("between the reveal and the traitor calls", || {
    let found = timely("battle", |g, seats| {
        planning(g, seats);
        for seat in seats { g.act(seat, plan(#{ dial: 0, leader: g.seat(seat).leaders[0] })); }
        step_to(g, "traitor");
    });
    assert_eq(found, ["harkonnen_cunning"]);
});

test("as Spice Collection begins", || assert_eq(at_start("collection"), sorted(ANY_TIME + ["choam_secret_ally"])));

test("as the Mentat Pause begins", || {
    assert_eq(at_start("mentat"), sorted(ANY_TIME + ["choam_cunning", "harkonnen_secret_ally"]));
});

test("no card for any time can be played while a shipment is only declared", || {
    for effect in ANY_TIME + ["ecaz_betrayal"] {
        let card = effect.split("_")[0];
        let holder = if "cunning" in effect { card } else { "emperor" };
        let cards = #{};
        cards[holder] = card;
        let seats = ["guild", holder, if "betrayal" in effect { card } else { "atreides" }];
        let g = table(seats, cards, #{});
        g.declare("guild", send("basin", 1));
        g.strict = true;
        assert("not the moment" in g.quote(holder, nexus(effect)).reason, effect);
    }
});

test("another faction's shipment or move is no ride to betray", || {
    let g = table(["guild", "fremen", "emperor"], #{ emperor: "fremen" }, #{});
    g.declare("guild", send("basin", 1));
    g.strict = true;
    assert("not the moment" in g.quote("emperor", nexus("fremen_betrayal")).reason);
    let g = table(["emperor", "fremen", "atreides"], #{ atreides: "fremen" }, #{ forces: #{ emperor: #{ basin: 1 } } });
    g.declare("emperor", walk("basin", "sihaya_ridge", 1));
    assert_eq(count(g, "emperor", "sihaya_ridge"), 1);
});

test("CHOAM is asked about another's Karama only if it has a Nexus card and a card to spend", || {
    for hand in [[], ["shield"]] {
        let g = table(["emperor", "choam", "atreides"], #{ choam: "ecaz" }, #{
            hands: #{ emperor: ["karama"], choam: hand },
        });
        g.declare("emperor", play("karama"));
        assert_eq(g.discards, if hand == [] { ["karama"] } else { [] });
    }
});

test("at a declared ride, Face Dance or Technology, just the holders who could betray it are awaited", || {
    let g = worm(["fremen", "guild", "emperor"], #{ fremen: "ecaz", guild: "choam" }, #{
        forces: #{ fremen: #{ red_chasm: 1 } },
    });
    g.declare("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 1 }));
    assert_eq(awaited(g), ["guild"]);

    let g = battle(["guild", "emperor", "tleilaxu"], #{ tleilaxu: "ecaz", emperor: "choam" }, #{
        traitors: #{ tleilaxu: ["staban_tuek"] },
    });
    plans(g, #{ dial: 1, leader: "staban_tuek" }, #{ dial: 0, leader: "bashar" });
    g.declare("tleilaxu", power("tleilaxu.face_dance"));
    assert_eq(awaited(g), ["emperor"]);

    let g = table(["ixians", "guild", "emperor"], #{ ixians: "ecaz", guild: "choam" }, #{
        mode: "advanced", phase: "bidding", hands: #{ ixians: ["shield"] }, decks: #{ treachery: ["lasgun"] },
    });
    g.act("ixians", power("ixians.bidding", #{ card: "lasgun", choice: "bottom" }));
    g.declare("ixians", power("ixians.technology", #{ card: "shield" }));
    assert_eq(awaited(g), ["guild"]);
    assert_refused(g, "guild", nexus("ixians_betrayal"), "nexus_card.modes");
});

test("each option of the Richese Secret Ally closes the other's moment", || {
    for option in ["five_for_one", "swap_card"] {
        let g = table(["guild", "emperor"], #{ guild: "richese" }, #{
            phase: "bidding", rulings: #{ richese_secret_ally: option },
        });
        win(g, "guild", bid(1));
        assert_eq(can(g, "guild", nexus("richese_secret_ally")), option == "swap_card");
        g.skip_to("shipment");
        assert_eq(can(g, "guild", nexus("richese_secret_ally")), option == "five_for_one");
    }
});

test("the payments that a card causes have its rule and the right payee", || {
    let g = table(["guild", "emperor"], #{ guild: "tleilaxu" }, #{
        phase: "revival", forces: #{ guild: #{ tanks: 2 } },
    });
    let paid = g.quote("guild", nexus("tleilaxu_secret_ally", #{ forces: 2 })).payments;
    assert_eq(paid.map(|it| [it.to, it.spice, it.rule]), [["bank", 2, "nexus_card.tleilaxu_secret_ally"]]);

    let g = table(["atreides", "emperor", "guild"], #{ guild: "emperor" }, #{
        phase: "bidding", alliances: [["atreides", "emperor"]], rulings: #{ emperor_betrayal_price: "income_lost" },
    });
    win(g, "atreides", bid(4));
    g.act("guild", nexus("emperor_betrayal"));
    assert_eq([g.spice.emperor, g.spice.atreides], [10, 10 - 4]);
});

test("why tells of Terror outside a stronghold only where such a token lies", || {
    for to in ["basin", "carthag", "red_chasm"] {
        let g = table(["guild", "moritani"], #{}, #{ terror: #{ basin: ["robbery"], carthag: ["atomics"] } });
        g.act("guild", send(to, 1));
        assert_eq(g.why("nexus_card.terror_anywhere").applied, to == "basin");
    }
});
