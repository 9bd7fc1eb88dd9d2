// What each set puts in the Treachery, Spice and Traitor decks.

fn table(keys) {
    position(#{ seats: ["emperor", "guild"], modules: [] } + keys)
}

// How many of each card there are.
fn census(cards) {
    let counts = #{};
    for card in cards { counts[card] = (counts.get(card) ?? 0) + 1; }
    counts
}

fn deck(sets) { table(#{ card_sets: sets }).decks.treachery }

let base = census([
    "crysknife", "maula_pistol", "slip_tip", "stunner", "chaumas", "chaumurky", "ellaca_drug", "gom_jabbar", "lasgun",
    "baliset", "jubba_cloak", "kulon", "la_la_la", "trip_to_gamont", "ghola", "hajr", "weather_control",
    "family_atomics",
]) + #{ shield: 4, snooper: 4, cheap_hero: 3, karama: 2, truthtrance: 2 };

let ix = census([
    "hunter_seeker", "basilia_weapon", "poison_blade", "weirding_way", "poison_tooth", "artillery_strike",
    "shield_snooper", "chemistry", "kull_wahad", "harvester", "thumper", "amal",
]) + #{ shield: 4 + 1, snooper: 4 + 1 };

let cache = [
    "mirror_weapon", "stone_burner", "portable_snooper", "karama", "distrans", "juice_of_sapho", "nullentropy_box",
    "ornithopter", "residual_poison", "semuta_drug",
];

test("the base deck has 33 cards, the Ixian set adds 14 and the Ecaz set 3", || {
    assert_eq(census(deck([])), base);
    assert_eq(census(deck(["ix"])), base + ix);
    assert_eq(census(deck(["ecaz"])), base + census(["reinforcements", "harass_and_withdraw", "recruits"]));
    assert_eq(deck(["ix", "ecaz"]).len(), 33 + 14 + 3);
});

test("the CHOAM reprints replace cards, and add two only without the Ixian set", || {
    assert_eq(census(deck(["ix", "choam"])), base + ix);
    assert_eq(census(deck(["choam"])), base + #{ poison_tooth: 1, artillery_strike: 1 });
});

test("with Richese come ten cache cards, outside the deck and its hand", || {
    let g = new_game(#{ seats: ["richese", "guild"], modules: [] });
    g.skip_to("storm");
    assert_eq(census(g.cache), census(cache));
    assert_eq([g.hands.richese.len(), g.decks.treachery.len()], [1, 50 - 2]);
});

test("a discarded cache card joins the ordinary discards, and is reshuffled with them", || {
    let g = table(#{
        seats: ["guild", "richese"], card_sets: [], phase: "charity",
        discards: deck([]).filter(|card| card != "kulon"), hands: #{ guild: ["distrans", "kulon"] },
    });
    g.act("guild", play("distrans", #{ faction: "richese", card: "kulon" }));
    assert("distrans" in g.discards);
    g.skip_to("revival");
    assert("distrans" in g.decks.treachery);
});

test("the Cheap Hero Traitor card comes with the Ixian set", || {
    let holding = #{ traitors: #{ guild: ["cheap_hero"] } };
    assert_eq(table(holding + #{ card_sets: ["ix"] }).traitors.guild, ["cheap_hero"]);
    assert_error(|| { table(holding + #{ card_sets: [] }); }, "not in this game");
});

test("the Spice deck has 15 territories and 6 Shai-Hulud, and the Ixian set adds a Sandtrout", || {
    let plain = census(table(#{ card_sets: ["ecaz"] }).decks.spice);
    assert_eq([plain.len(), plain.shai_hulud], [15 + 1, 6]);
    assert_eq(census(table(#{ card_sets: ["ix"] }).decks.spice), plain + #{ sandtrout: 1 });
});
