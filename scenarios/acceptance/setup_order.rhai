// Setup runs from the prediction to the starting cards, and fills the seated factions' worlds exactly once.

const SEATS = ["moritani", "bene_gesserit", "fremen", "atreides"];

// The prompts that Advanced setup makes, in order, with an answer to each. `()` is the default answer.
const ANSWERS = [
    ["bene_gesserit.prediction", #{ faction: "fremen", turn: 4 }],
    ["setup.traitors", ()],
    ["fremen.start", #{ to: "sietch_tabr", forces: #{ normal: 5, elite: 1 } }],
    ["fremen.start", #{ to: "false_wall_west:17", forces: 4 }],
    ["bene_gesserit.start_advisor", #{ to: "arrakeen" }],
    ["moritani.start", #{ to: "carthag" }],
];

fn start() {
    new_game(#{ seats: global::SEATS, mode: "advanced" })
}

fn answer(g, row) {
    let prompt = g.prompts[0];
    assert_eq(prompt.rule, row[0]);
    if row[1] != () {
        g.act(prompt.seat, power(row[0], row[1]));
    }
    while row[1] == () && g.prompts[0].rule == row[0] {
        g.step();
    }
}

test("prediction, traitors, fixed forces, the Fremen, Bene Gesserit and Moritani, and then starting cards", || {
    let g = start();
    for (row, i) in ANSWERS {
        assert_eq(g.seat("atreides").traitors.len(), [0, 4, 1, 1, 1, 1][i], "dealt after the prediction");
        assert_eq(g.forces("atreides", "arrakeen").total, if i < 2 { 0 } else { 10 }, "placed after traitors");
        assert_eq(g.seat("atreides").hand, [], "cards come last");
        answer(g, row);
    }
    assert_eq([g.turn, g.phase], [1, "storm"]);
    for seat in SEATS {
        assert_eq(g.seat(seat).hand.len(), 1);
    }
    assert_order(g.log, ["setup.traitors", "homeworld.setup", "atreides.start", "fremen.start", "setup.cards"]);
});

test("only seated factions have worlds, and all thirteen start high and unclaimed", || {
    let tables = [
        #{ caladan: 10, giedi_prime: 10, southern_hemisphere: 10, junction: 15, wallach_ix: 19, kaitain: 20 },
        #{ ix: 14, tleilax: 20, tupile: 20, richese: 20, ecaz: 14, grumman: 14 },
        #{ kaitain: 15, salusa_secundus: 5, tleilax: 20 },
    ];
    for populations in tables {
        let seats = populations.keys().filter(|id| id != "salusa_secundus").map(|id| world_card(id).native);
        let g = new_game(#{ seats: seats, mode: if "salusa_secundus" in populations { "advanced" } else { "basic" } });
        g.skip_to("storm");
        assert_eq(g.worlds.keys(), populations.keys());
        for it in g.worlds.values() {
            assert_eq([it.population, it.side, it.occupier, it.claims], [populations[it.id], "high", (), []], it.id);
        }
    }
});

test("a reload at each prompt refills and duplicates nothing", || {
    let g = start();
    let straight = g.fork();
    for row in ANSWERS {
        g = from_json(g.to_json());
        answer(g, row);
    }
    assert_eq(g.events("homeworld.setup").len(), 1);
    assert_eq(g.forces.fremen.southern_hemisphere, #{ normal: 17 - 5 - 4, elite: 3 - 1 });
    assert_eq([g.world("wallach_ix").population, g.world("grumman").population], [20 - 1, 20 - 6]);
    assert_eq(g.spice, #{ moritani: 12, bene_gesserit: 5, fremen: 3, atreides: 10 });

    for row in ANSWERS {
        answer(straight, row);
    }
    assert(g.to_json() == straight.to_json(), "the same game as without reloads");
});
