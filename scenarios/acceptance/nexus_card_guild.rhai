// The Guild's Nexus card takes a fare, gives a second shipment, or lends the Guild's prices and routes.

const WORLDS = #{ modules: ["nexus_cards", "homeworlds"] };

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

fn walk(from, to, forces) { move(#{ from: from, to: to, forces: forces }) }

// Each seating opens one effect of the card and refuses the other two. With the module off, all three are refused.
fn assert_modes(card) {
    let others = ["guild", "emperor", "atreides"].filter(|seat| seat != card);
    let seatings = #{ cunning: [card, others[0]], betrayal: [others[0], card], secret_ally: others.extract(0, 2) };
    for open in seatings.keys() {
        let seats = seatings[open];
        let cards = #{};
        cards[seats[0]] = card;
        let g = table(seats, cards, #{ mode: "advanced" });
        for mode in seatings.keys() {
            if mode != open { assert_refused(g, seats[0], nexus(card + "_" + mode), "nexus_card.modes"); }
        }
        assert_refused(position(#{ seats: seats }), seats[0], nexus(card + "_" + open), "nexus_card.module");
    }
}

test("the betrayer takes the whole fare, even with Junction occupied", || {
    for keys in [#{}, WORLDS + #{ forces: #{ guild: #{ junction: 0 }, atreides: #{ junction: 1 } } }] {
        let g = table(["harkonnen", "guild", "emperor", "atreides"], #{ emperor: "guild" }, keys);
        g.declare("harkonnen", send("polar_sink", 4));
        g.act("emperor", nexus("guild_betrayal"));
        assert_eq(g.spice, #{ harkonnen: 10 - 4 * 2, emperor: 10 + 4 * 2, guild: 5, atreides: 10 });
        assert_eq(count(g, "harkonnen", "polar_sink"), 4);
    }
});

test("Cunning gives a second shipment after the move, and only Hajr moves after that", || {
    let g = table(["guild", "emperor"], #{ guild: "guild" }, #{ hands: #{ guild: ["hajr"] } });
    g.act("guild", send("carthag", 4));
    g.act("guild", walk("carthag", "arrakeen", 1));
    assert(!can(g, "guild", send("basin", 3)));
    g.act("guild", nexus("guild_cunning"));
    g.act("guild", send("basin", 3));
    assert_eq([g.spice.guild, count(g, "guild", "basin")], [5 - 4 / 2 - 3 * 2 / 2, 3]);
    assert(!can(g, "guild", walk("basin", "sihaya_ridge", 3)));
    g.act("guild", play("hajr", #{ from: "basin", to: "sihaya_ridge", forces: 3 }));
    assert_eq(count(g, "guild", "sihaya_ridge"), 3);
});

test("the Secret Ally ships at half price, or back to its reserves", || {
    let g = table(["harkonnen", "emperor"], #{ harkonnen: "guild" }, #{ forces: #{ harkonnen: #{ basin: 3 } } });
    let back = ship(#{ from: "basin", to: "reserves", forces: 3 });
    assert(!can(g, "harkonnen", back));
    g.act("harkonnen", nexus("guild_secret_ally"));
    assert_eq(g.quote("harkonnen", send("polar_sink", 5)).cost, 5 * 2 / 2);
    g.act("harkonnen", back);
    assert_eq([g.spice.harkonnen, count(g, "harkonnen", "reserves")], [10 - (3 + 1) / 2, 20]);
});

test("each effect needs its own seating", || assert_modes("guild"));
