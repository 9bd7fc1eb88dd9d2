// A game that is saved and reloaded at every prompt of an invasion tells the same story as one that never is.

// Plays each [seat, action] at its first chance, one prompt or window at a time, until Mentat Pause.
fn play_out(setup, script, reloading) {
    let g = position(setup);
    while g.phase != "mentat" {
        if reloading {
            g = from_json(g.to_json());
        }
        g.strict = true;
        if !script.is_empty() && g.quote(script[0][0], script[0][1]).ok {
            let next = script.shift();
            g.act(next[0], next[1]);
        } else {
            g.step();
        }
    }
    assert_eq(script, []);
    g
}

// Returns the game that was reloaded.
fn assert_reloads_change_nothing(setup, script) {
    let straight = play_out(setup, script, false);
    let reloaded = play_out(setup, script, true);
    assert_eq(reloaded.log.map(|event| event.text), straight.log.map(|event| event.text));
    assert_eq(reloaded.to_json(), straight.to_json());
    reloaded
}

test("reloads from the fare to the random capture and the occupier's income change nothing", || {
    let g = assert_reloads_change_nothing(
        #{
            seats: ["harkonnen", "bene_gesserit"], mode: "advanced",
            forces: #{ bene_gesserit: #{ wallach_ix: 3 } },
            hands: #{ harkonnen: ["chaumas", "shield"], bene_gesserit: ["snooper"] },
        },
        [
            ["harkonnen", ship(#{ to: "wallach_ix", forces: 5 })],
            ["harkonnen", fight(#{ place: "wallach_ix" })],
            ["bene_gesserit", power("bene_gesserit.voice", #{ must: "poison_weapon" })],
            ["harkonnen", plan(#{ dial: 3, spice: 2, leader: "feyd_rautha", weapon: "chaumas", defense: "shield" })],
            ["bene_gesserit", plan(#{ dial: 1, spice: 1, leader: "alia", defense: "snooper" })],
            ["harkonnen", choose(["shield"])],
            ["harkonnen", power("harkonnen.capture")],
            ["harkonnen", choose("kill")],
        ],
    );
    // The fare, the support, the captive, Wallach IX's 1 and high Giedi Prime's 2.
    assert_eq(g.seat("harkonnen").spice, 10 - 5 - 2 + 2 + 1 + 2);
    assert_eq(g.forces("harkonnen", "wallach_ix").total, 5 - 4, "2 supported and 2 unsupported make 3");
    assert_eq(g.world("wallach_ix").claims.len(), 1);
});

test("nor do reloads around a foreseen plan, a Karama and the native's choice of losses in an explosion", || {
    let g = assert_reloads_change_nothing(
        #{
            seats: ["atreides", "emperor"], mode: "advanced",
            forces: #{ emperor: #{ kaitain: #{ normal: 4, elite: 2 } } },
            hands: #{ atreides: ["lasgun", "karama"], emperor: ["shield"] },
        },
        [
            ["atreides", ship(#{ to: "kaitain", forces: 1 })],
            ["atreides", fight(#{ place: "kaitain" })],
            ["atreides", power("atreides.prescience", #{ ask: "defense" })],
            ["emperor", choose("shield")],
            ["emperor", plan(#{ dial: 0, leader: "caid", defense: "shield" })],
            ["atreides", play("karama", #{ cancel: "emperor.sardaukar" })],
            ["atreides", plan(#{ dial: 0, leader: "duncan_idaho", weapon: "lasgun" })],
            ["emperor", lose(#{ normal: 1, elite: 1 })],
        ],
    );
    assert_eq(g.world("kaitain").population, 6 - 2);
    assert_eq(g.seat("atreides").spice, 10 - 1);
});

test("nor do reloads around an Ixian substitution, an audit and the choice of a Tech Token", || {
    let g = assert_reloads_change_nothing(
        #{
            seats: ["ixians", "choam"], mode: "advanced", modules: ["homeworlds", "tech_tokens"],
            forces: #{ choam: #{ tupile: 2 } }, hands: #{ ixians: ["baliset", "kulon", "shield"] },
            tech_tokens: #{ heighliners: "ixians", axlotl_tanks: "choam", spice_production: "choam" },
        },
        [
            ["ixians", ship(#{ to: "tupile", forces: #{ normal: 2, elite: 1 } })],
            ["ixians", fight(#{ place: "tupile" })],
            ["ixians", plan(#{ dial: 2, spice: 1, leader: "ctair_pilru" })],
            ["choam", plan(#{ dial: 0, leader: "auditor" })],
            ["ixians", power("ixians.substitution", #{ forces: 1 })],
            ["choam", power("choam.audit")],
            ["ixians", choose("axlotl_tanks")],
        ],
    );
    // The fare, Heighliners for one token, the support and Tupile's 2.
    assert_eq(g.seat("ixians").spice, 10 - 3 + 1 - 1 + 2);
    assert_eq(g.forces("ixians", "tupile"), #{ normal: 1, elite: 1, advisors: 0, total: 2 });
});
