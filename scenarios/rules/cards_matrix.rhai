// Every weapon against every kind of defense, and what becomes of the leaders.
//
// The transcript is long, so each pairing is fought with as little as possible.

// The Emperor's Caid (3) holds the weapon, and the Guild's Staban Tuek (5) the defense. Both dial 0.
fn clash(weapon, defense) {
    let attack = #{ dial: 0, leader: "caid", weapon: weapon };
    let guard = #{ dial: 0, leader: "staban_tuek" };
    if defense != "none" { guard.defense = defense; }
    // A second role needs a real card beside it. The Emperor's Snooper does for both.
    if weapon == "chemistry" || defense == "weirding_way" { attack.defense = "snooper"; }
    if defense == "weirding_way" { guard.weapon = "gom_jabbar"; }

    let held = |plan| [plan.get("weapon"), plan.get("defense")].filter(|card| card != ());
    let cache = weapon == "stone_burner" || defense == "portable_snooper";
    let g = position(#{
        seats: if cache { ["emperor", "guild", "richese"] } else { ["emperor", "guild"] },
        modules: [], phase: "battle", forces: #{ emperor: #{ carthag: 1 }, guild: #{ carthag: 1 } },
        hands: #{ emperor: held.call(attack), guild: held.call(guard) },
    });
    g.act("emperor", fight(#{ place: "carthag" }));
    g.act("emperor", plan(attack));
    g.act("guild", plan(guard));
    if weapon == "poison_tooth" { g.act("emperor", choose("use")); }
    if weapon == "stone_burner" { g.act("emperor", choose("kill")); }
    g.settle();
    g.last_battle
}

fn fate(battle) {
    if battle.explosion { "explosion" } else if "staban_tuek" in battle.killed { "dies" } else { "lives" }
}

let defenses = ["none", "shield", "snooper", "shield_snooper", "weirding_way", "chemistry"];
let matrix = [
    ["crysknife",        "dies", "lives",     "dies",  "lives",     "lives", "dies"],
    ["chaumas",          "dies", "dies",      "lives", "lives",     "dies",  "lives"],
    ["poison_blade",     "dies", "dies",      "dies",  "lives",     "dies",  "dies"],
    ["lasgun",           "dies", "explosion", "dies",  "explosion", "dies",  "dies"],
    ["poison_tooth",     "dies", "dies",      "dies",  "dies",      "dies",  "lives"],
    ["artillery_strike", "dies", "lives",     "dies",  "lives",     "dies",  "dies"],
    ["stone_burner",     "dies", "dies",      "dies",  "dies",      "dies",  "dies"],
];

for row in matrix {
    test(`${card(row[0]).name} meets each defense as the matrix says`, || {
        for (defense, column) in defenses {
            assert_eq(fate(clash(row[0], defense)), row[1 + column], defense);
        }
    });
}

for weapon in ["maula_pistol", "slip_tip", "stunner", "hunter_seeker", "weirding_way"] {
    test(`${card(weapon).name} is a projectile weapon`, || {
        assert_eq([fate(clash(weapon, "shield")), fate(clash(weapon, "snooper"))], ["lives", "dies"]);
    });
}

for weapon in ["chaumurky", "ellaca_drug", "gom_jabbar", "basilia_weapon", "chemistry"] {
    test(`${card(weapon).name} is a poison weapon in the weapon slot`, || {
        assert_eq([fate(clash(weapon, "shield")), fate(clash(weapon, "snooper"))], ["dies", "lives"]);
    });
}

test("a Portable Snooper stops poison, but neither a projectile nor the Poison Tooth", || {
    let fates = ["chaumas", "crysknife", "poison_tooth"].map(|weapon| fate(clash(weapon, "portable_snooper")));
    assert_eq(fates, ["lives", "dies", "dies"]);
});

for worthless in ["baliset", "jubba_cloak", "kulon", "la_la_la", "trip_to_gamont", "kull_wahad"] {
    test(`${card(worthless).name} fills either slot and does nothing`, || {
        assert_eq([fate(clash(worthless, "none")), fate(clash("crysknife", worthless))], ["lives", "dies"]);
    });
}

for special in ["reinforcements", "harass_and_withdraw"] {
    test(`${card(special).name} fills either slot, and is neither weapon nor defense`, || {
        assert_eq([fate(clash(special, "none")), fate(clash("crysknife", special))], ["lives", "dies"]);
    });
}
