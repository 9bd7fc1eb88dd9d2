// In the Mentat Pause each Stronghold Card goes to whoever controls its stronghold, or is set aside.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ arrakeen: "emperor", habbanya_sietch: "emperor" } } }

// The storm is over Arrakeen.
fn pause(keys) {
    position(#{
        seats: ["harkonnen", "bene_gesserit", "richese", "ecaz", "emperor", "choam"],
        mode: "advanced", modules: [], phase: "mentat", storm: 10, alliances: [["ecaz", "choam"]],
        forces: #{
            harkonnen: #{ carthag: 1, arrakeen: 2 },
            bene_gesserit: #{ carthag: #{ advisors: 3 } },
            ecaz: #{ sietch_tabr: 1 },
            choam: #{ sietch_tabr: 5 },
            emperor: #{ arrakeen: 4, habbanya_sietch: 1 },
        },
        no_field: #{ place: "tueks_sietch", value: 0 },
        hands: #{ choam: ["trip_to_gamont"], emperor: ["karama"] },
    } + keys)
}

let claimed = #{ carthag: "harkonnen", tueks_sietch: "richese", sietch_tabr: "ecaz" };

test("advisors do not contest, a No-Field of 0 controls, Ecaz comes before its ally, and opponents get nothing", || {
    let g = pause(on());
    g.skip_to("storm");
    assert_eq(g.stronghold_cards, claimed + #{ habbanya_sietch: "emperor" });
});

test("Trip to Gamont on a last force sets that card aside", || {
    let g = pause(on());
    g.act("choam", play("trip_to_gamont", #{ faction: "emperor", from: "habbanya_sietch" }));
    g.skip_to("storm");
    assert_eq(g.stronghold_cards, claimed);
});

test("with the module off nobody gains a card", || {
    let g = pause(#{});
    g.skip_to("storm");
    assert_eq(g.stronghold_cards, #{});
});

test("a Karama cannot stop the cards from changing hands", || {
    let g = pause(on());
    assert_refused(g, "emperor", play("karama", #{ cancel: "stronghold_card.claim" }), "stronghold_card.karama");
});
