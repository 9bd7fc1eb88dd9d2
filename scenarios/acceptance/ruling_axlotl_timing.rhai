// Axlotl Tanks pays after Ambassadors are placed, or in time to pay for one.

// Ecaz holds the token, has no spice, and has a force in the Tanks.
fn revival(option, more) {
    position(#{
        seats: ["ecaz", "guild"], phase: "revival", modules: ["tech_tokens"], rulings: #{ axlotl_timing: option },
        tech_tokens: #{ axlotl_tanks: "ecaz", heighliners: "guild", spice_production: "guild" },
        spice: #{ ecaz: 0 }, forces: #{ ecaz: #{ tanks: 1 } },
    } + more)
}

fn place() { power("ambassador.place", #{ token: "ecaz", to: "carthag" }) }

test("paid_last: Ecaz cannot pay for an Ambassador, and has its 1 spice afterwards", || {
    let g = revival("paid_last", #{});
    g.act("ecaz", revive(#{ forces: 1 }));
    assert(!g.quote("ecaz", place()).ok);
    g.skip_to("shipment");
    assert_eq(g.spice.ecaz, 1);
});

test("after_revivals: the 1 spice pays for an Ambassador, and is not paid again", || {
    let g = revival("after_revivals", #{});
    g.act("ecaz", revive(#{ forces: 1 }));
    g.act("ecaz", place());
    g.skip_to("shipment");
    assert_eq([g.ambassadors.carthag, g.spice.ecaz], ["ecaz", 1 - 1]);
});

test("after_revivals: a token that Recruits lets fire as the phase ends still pays", || {
    let g = revival("after_revivals", #{ hands: #{ ecaz: ["recruits"] } });
    while g.prompts[0].kind != "phase_end" { g.step(); }
    g.act("ecaz", play("recruits"));
    g.act("ecaz", revive(#{ forces: 1 }));
    g.skip_to("shipment");
    assert_eq(g.spice.ecaz, 1);
});
