// While Ecaz is high, it and its ally win with a shared stronghold and the worlds of two other factions.

// The allies share Carthag. Ecaz is alone on Junction and Harkonnen on Kaitain. Ecaz is high from 7.
fn on_the_brink() {
    #{
        seats: ["ecaz", "harkonnen", "guild", "emperor"], phase: "mentat", alliances: [["ecaz", "harkonnen"]],
        forces: #{
            ecaz: #{ carthag: 1, junction: 1, ecaz: 7 }, harkonnen: #{ carthag: 1, kaitain: 1 },
            guild: #{ junction: 0 }, emperor: #{ kaitain: 0 },
        },
    }
}

fn winners(setup) {
    let g = position(setup);
    g.skip_to("storm");
    g.winners
}

// Bene Gesserit joins that table with a prediction.
fn foretold(faction, turn) {
    let setup = on_the_brink();
    setup.seats.push("bene_gesserit");
    setup.prediction = #{ faction: faction, turn: turn };
    setup
}

test("a shared stronghold and two other factions' worlds win at the victory check", || {
    let g = position(on_the_brink());
    assert_eq(g.winners, []);
    g.skip_to("storm");
    assert_eq([g.winners, g.victory, g.turn], [["harkonnen", "ecaz"], "ecaz.high", 2]);
});

test("one ally may hold both worlds", || {
    let setup = on_the_brink();
    setup.forces.ecaz.remove("junction");
    setup.forces.harkonnen.junction = 1;
    assert_eq(winners(setup), ["harkonnen", "ecaz"]);
});

test("there is no such win while Ecaz is low", || {
    let setup = on_the_brink();
    setup.forces.ecaz.ecaz = 6;
    assert_eq(winners(setup), []);
});

test("a stronghold each is not a shared one", || {
    let setup = on_the_brink();
    setup.forces.harkonnen = #{ arrakeen: 1, kaitain: 1 };
    assert_eq(winners(setup), []);
});

test("a claim without a garrison does not count", || {
    let setup = on_the_brink();
    setup.forces.harkonnen.remove("kaitain");
    setup.occupiers = #{ kaitain: "harkonnen" };
    assert_eq(winners(setup), []);
});

test("nor does a garrison without a claim, for the turn-end claim comes after the check", || {
    let setup = on_the_brink();
    setup.forces.emperor.kaitain = 1;
    assert_eq(winners(setup), []);
});

test("the Emperor's two worlds count once", || {
    let setup = on_the_brink() + #{ mode: "advanced" };
    setup.forces.emperor.salusa_secundus = 0;
    setup.forces.ecaz = #{ carthag: 1, salusa_secundus: 1 };
    assert_eq(winners(setup), []);

    setup.forces.harkonnen = #{ carthag: 1, junction: 1 };
    assert_eq(winners(setup), ["harkonnen", "ecaz"], "Salusa Secundus alone does stand for the Emperor");
});

test("a correct prediction of either ally takes the win, and a wrong one does not", || {
    assert_eq(winners(foretold("ecaz", 2)), ["bene_gesserit"]);
    assert_eq(winners(foretold("harkonnen", 2)), ["bene_gesserit"]);
    assert_eq(winners(foretold("ecaz", 3)), ["harkonnen", "ecaz"]);
});

test("the prediction is secret until it takes the win", || {
    let wrong = position(foretold("guild", 7));
    let g = position(foretold("ecaz", 2));
    assert_eq(g.view("bene_gesserit").prediction, #{ faction: "ecaz", turn: 2 });
    assert_eq(g.view("ecaz").prediction, ());
    assert_eq(g.view("ecaz").to_json(), wrong.view("ecaz").to_json());

    g.skip_to("storm");
    assert_eq([g.view("ecaz").winners, g.view("ecaz").victory], [["bene_gesserit"], "victory.prediction"]);
});
