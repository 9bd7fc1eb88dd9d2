// The moments at which the holder of a Nexus card may play each effect, and who is asked at a window.

const UNTIL_SHIPMENTS = ["storm", "spice_blow", "charity", "bidding", "revival", "shipment"];
const PHASES = UNTIL_SHIPMENTS + ["battle", "collection", "mentat"];
const UNTIL_SHOWN = ["planning", "sealed"];
const ANY_TIME = PHASES + UNTIL_SHOWN;

// Among the start of each phase and three moments of a battle. Every other effect answers something, or needs a turn.
const TIMES = #{
    atreides_betrayal: UNTIL_SHOWN, atreides_cunning: ["planning"], atreides_secret_ally: ["planning"],
    bene_gesserit_betrayal: UNTIL_SHOWN, bene_gesserit_secret_ally: ["planning"],
    choam_betrayal: ANY_TIME, choam_cunning: ["revival", "shipment", "mentat"], choam_secret_ally: ["collection"],
    ecaz_betrayal: UNTIL_SHIPMENTS, ecaz_cunning: ANY_TIME, ecaz_secret_ally: ANY_TIME,
    emperor_betrayal: UNTIL_SHOWN, emperor_cunning: ["planning"], emperor_secret_ally: ["revival"],
    fremen_betrayal: ["spice_blow"], fremen_secret_ally: ["revival"],
    harkonnen_cunning: ANY_TIME + ["shown"], harkonnen_secret_ally: ["mentat"],
    ixians_cunning: ["planning"], moritani_betrayal: ANY_TIME,
    tleilaxu_cunning: ANY_TIME, tleilaxu_secret_ally: ["revival"],
};

fn table(seats, cards, keys) {
    position(#{ seats: seats, mode: "advanced", modules: ["nexus_cards"], nexus_cards: cards } + keys)
}

fn nexus(id) { power("nexus_card." + id) }

fn is_timely(g, seat, id) { "game.not_now" !in g.quote(seat, nexus(id)).rules }

fn asked(g) { g.prompts.map(|prompt| prompt.seat) }

// The first seat holds the card, and the seating opens that effect of it.
fn moments(card, mode) {
    let others = ["guild", "harkonnen", "emperor"].filter(|seat| seat != card);
    let seats = #{ cunning: [card, others[0]], betrayal: [others[0], card], secret_ally: others.extract(0, 2) }[mode];
    let cards = #{};
    cards[seats[0]] = card;
    let forces = #{};
    for seat in seats { forces[seat] = #{ basin: 2 }; }

    let id = `${card}_${mode}`;
    let found = [];
    for phase in global::PHASES {
        let g = table(seats, cards, #{ phase: phase, forces: forces });
        g.strict = true;
        if is_timely(g, seats[0], id) { found.push(phase); }
    }
    let g = table(seats, cards, #{ phase: "battle", forces: forces });
    g.act(g.storm_order[0], fight());
    if is_timely(g, seats[0], id) { found.push("planning"); }
    for i in 0..2 {
        g.declare(seats[i], plan(#{ dial: 0, leader: g.seat(seats[i]).leaders[0] }));
        if is_timely(g, seats[0], id) { found.push(["sealed", "shown"][i]); }
    }
    found
}

for card in [
    "atreides", "bene_gesserit", "choam", "ecaz", "emperor", "fremen", "guild", "harkonnen", "ixians", "moritani",
    "richese", "tleilaxu",
] {
    test(`each effect of the ${card} card is timely when its rule says, and at no other moment`, || {
        for mode in ["betrayal", "cunning", "secret_ally"] {
            assert_eq(moments(card, mode), TIMES.get(`${card}_${mode}`) ?? [], mode);
        }
    });
}

test("a Betrayal of an advantage in battle is untimely where its faction is not fighting", || {
    for card in ["atreides", "bene_gesserit", "emperor"] {
        let g = table(["guild", "harkonnen", card], #{ guild: card }, #{
            phase: "battle", forces: #{ guild: #{ basin: 2 }, harkonnen: #{ basin: 2 } },
        });
        g.act(g.storm_order.find(|seat| seat != card), fight());
        assert(!is_timely(g, "guild", card + "_betrayal"), card);
    }
});

test("the Fremen Betrayal opens no window on a Karama", || {
    let g = table(["guild", "fremen", "emperor"], #{ guild: "fremen" }, #{ hands: #{ emperor: ["karama"] } });
    g.declare("emperor", play("karama"));
    assert_eq(g.discards, ["karama"]);
});

test("CHOAM is asked about a Karama for its Cunning only if it has a card to discard", || {
    let g = table(["choam", "guild"], #{ choam: "choam" }, #{ hands: #{ guild: ["karama"] } });
    g.declare("guild", play("karama"));
    assert_eq(g.discards, ["karama"]);
    let g = table(["choam", "guild", "emperor"], #{ choam: "choam" }, #{
        hands: #{ guild: ["karama"], choam: ["ghola"], emperor: ["shield"] },
    });
    g.declare("guild", play("karama"));
    assert_eq([g.discards, asked(g)], [[], ["choam"]]);
});

test("the Tleilaxu Secret Ally's revivals are paid for under its own rule", || {
    let g = table(["guild", "emperor"], #{ guild: "tleilaxu" }, #{
        phase: "revival", forces: #{ guild: #{ tanks: 3 } },
    });
    let rule = "nexus_card.tleilaxu_secret_ally";
    let payments = g.quote("guild", power(rule, #{ forces: 3 })).payments;
    assert_eq(payments.map(|paid| [paid.to, paid.spice, paid.rule]), [["bank", 3 * 1, rule]]);
});

test("why speaks of Terror outside a stronghold only where forces enter such a territory with a token", || {
    for row in [["basin", true], ["carthag", false], ["red_chasm", false]] {
        let g = table(["guild", "moritani"], #{}, #{ terror: #{ basin: ["robbery"], carthag: ["sabotage"] } });
        g.act("guild", ship(#{ to: row[0], forces: 1 }));
        assert_eq(g.why("nexus_card.terror_anywhere").applied, row[1], row[0]);
    }
});

test("an effect for any time waits while a Truthtrance is being answered", || {
    for row in [["harkonnen", "harkonnen_cunning"], ["ecaz", "ecaz_cunning"], ["tleilaxu", "tleilaxu_cunning"]] {
        let cards = #{};
        cards[row[0]] = row[0];
        let g = table(["guild", row[0]], cards, #{ hands: #{ guild: ["truthtrance"] } });
        g.act("guild", play("truthtrance", #{ faction: row[0], text: "Will you attack me?" }));
        assert_eq([asked(g), is_timely(g, row[0], row[1])], [[row[0]], false]);
    }
});
