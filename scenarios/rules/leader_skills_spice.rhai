// Leader Skills: the payments that Bureaucrat and Spice Banker watch, and the Smuggler's and Sandmaster's spice.

fn table(seats, keys) {
    position(#{ seats: seats, modules: ["leader_skills"] } + keys)
}

// The first seat attacks the second. Unless `keys` says otherwise, each has 8 forces in the Red Chasm.
fn battle(seats, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ red_chasm: 8 }; }
    let g = position(#{ seats: seats, modules: ["leader_skills"], phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{}));
    g
}

// Makes both plans, after taking any skilled leader that they name behind the shield.
fn reveal(g, one, other) {
    let sides = [[g.battle.aggressor, one], [g.battle.defender, other]];
    for side in sides {
        let leader = side[1].leader;
        if leader in g.skills && leader !in g.skills_behind { g.act(side[0], power("skill.shield")); }
    }
    for side in sides { g.act(side[0], plan(#{ dial: 0 } + side[1])); }
}

fn resolve(g, one, other) {
    reveal(g, one, other);
    g.settle();
    g.last_battle
}

let duel = ["emperor", "guild"];
let rep = #{ leader: "guild_rep" };
let divert = power("skill.bureaucrat");
let bureaucrat = #{ skills: #{ jamis: "bureaucrat" }, spice: #{ atreides: 20, fremen: 20 } };
let banker = #{ skills: #{ jamis: "spice_banker" }, spice: #{ atreides: 20, fremen: 20 } };
let worlds = #{ modules: ["leader_skills", "homeworlds"] };

fn landing(count) {
    ship(#{ to: "arrakeen", forces: count })
}

test("declining keeps the Bureaucrat's chance for a later payment, and each phase gives a new one", || {
    let g = table(["atreides", "emperor", "guild", "fremen"], bureaucrat + #{ phase: "bidding" });
    g.act("atreides", bid(5));
    while g.prompts[0].rule != "skill.bureaucrat" { g.step(); }
    g.act("fremen", pass());
    g.act("guild", bid(5));
    g.act("fremen", divert);
    assert_eq(g.spice.emperor, 10 + 5 + 5 - 2);
    g.skip_to("shipment");
    g.act("atreides", landing(5));
    let g = from_json(g.to_json());
    g.act("fremen", divert);
    assert_eq([g.spice.guild, g.forces("atreides", "arrakeen").total], [5 - 5 + 5 - 2, 5]);
});

test("he cannot divert what his own faction pays or is paid, or what goes to the bank", || {
    for row in [[#{ duncan_idaho: "bureaucrat" }, "guild"], [#{ guild_rep: "bureaucrat" }, "guild"],
        [#{ jamis: "bureaucrat" }, "emperor"]] {
        let g = table(["atreides", row[1], "fremen"], #{ skills: row[0] });
        g.act("atreides", landing(6));
        for seat in g.seats { assert(!g.quote(seat, divert).ok); }
    }
});

test("his own share of an ally's payment is left out, and so is a share that the payee pays to itself", || {
    for ally in ["fremen", "emperor"] {
        for share in [1, 2] {
            let keys = #{ phase: "bidding", alliances: [["atreides", ally]] };
            let g = table(["atreides", "emperor", "fremen"], bureaucrat + keys);
            g.act("atreides", bid(6, #{ ally_pays: share }));
            assert_eq(g.quote("fremen", divert).ok, 6 - share >= 5);
        }
    }
});

test("he is asked after any Karama on the income, and never about income that was stopped", || {
    let g = table(["atreides", "guild", "fremen"], bureaucrat + #{ hands: #{ atreides: ["karama"] } });
    g.declare("atreides", landing(6));
    let diverted = g.fork();
    g.act("atreides", play("karama", #{ cancel: "guild.income" }));
    assert_eq([g.quote("fremen", divert).ok, g.spice.guild], [false, 5]);
    diverted.act("fremen", divert);
    assert_eq(diverted.spice.guild, 5 + 6 - 2);
});

test("a bribe and a revival are payments, and a gift is not", || {
    let g = table(["atreides", "tleilaxu", "emperor", "fremen"], bureaucrat + #{
        mode: "advanced", phase: "revival", forces: #{ emperor: #{ tanks: #{ normal: 5 } } },
        alliances: [["atreides", "emperor"]],
    });
    let gift = g.fork();
    gift.act("emperor", power("emperor.alliance_gift", #{ spice: 6 }));
    assert(!gift.quote("fremen", divert).ok);
    let bribed = g.fork();
    bribed.act("atreides", bribe(#{ to: "tleilaxu", spice: 5 }));
    bribed.act("fremen", divert);
    assert_eq([bribed.spice.atreides, bribed.held_spice.tleilaxu], [20 - 5, 5 - 2]);
    g.act("emperor", revive(#{ forces: 3, free: 0 }));
    g.act("fremen", divert);
    assert_eq([g.spice.emperor, g.spice.tleilaxu], [10 - 3 * 2, 5 + 3 * 2 - 2]);
});

// Atreides supports some of its 12 forces in a battle against the Guild.
fn supported(spice, keys, seats) {
    let g = battle(["atreides", "guild", "fremen"] + seats, keys + #{
        mode: "advanced", forces: #{ atreides: #{ basin: 12 }, guild: #{ basin: 1 } },
    });
    reveal(g, #{ dial: spice, spice: spice, leader: "duncan_idaho" }, #{ leader: "guild_rep" });
    g
}

test("of a side's support, only CHOAM's half is paid to a faction", || {
    assert(!supported(9, bureaucrat, ["choam"]).quote("fremen", divert).ok);
    let g = supported(10, bureaucrat, ["choam"]);
    g.act("fremen", divert);
    g.settle();
    assert_eq([g.spice.atreides, g.spice.choam], [20 - 10, 2 + 10 / 2 - 2]);
});

test("and only the rest is paid to the bank", || {
    for row in [[3, [], 0], [4, [], 1], [6, ["choam"], 0], [7, ["choam"], 1]] {
        let g = supported(row[0], banker, row[1]);
        g.settle();
        assert_eq(g.held_spice.fremen, row[2]);
    }
});

test("a Spice Banker in the battle earns from the opponent's support unless he hides or dies", || {
    for row in [[false, "chani", #{}, 1], [true, "jamis", #{}, 1], [true, "chani", #{}, 0],
        [true, "jamis", #{ weapon: "chaumas" }, 0]] {
        let g = battle(["atreides", "fremen"], banker + #{ mode: "advanced", hands: #{ atreides: ["chaumas"] } });
        if row[0] { g.act("fremen", power("skill.shield")); }
        resolve(g, #{ dial: 4, spice: 4, leader: "duncan_idaho" } + row[2], #{ leader: row[1] });
        assert_eq(g.held_spice.fremen, row[3]);
    }
});

test("he earns once in each phase, from a card, a revival and a shipment", || {
    let g = table(["atreides", "fremen"], banker + #{ phase: "bidding", forces: #{ atreides: #{ tanks: 3 } } });
    g.act("atreides", bid(4));
    g.skip_to("revival");
    g.act("atreides", revive(#{ forces: 2, free: 0 }));
    g.skip_to("shipment");
    g.act("atreides", landing(4));
    assert_eq([g.view("atreides").held_spice.fremen, g.spice.fremen], [1 + 1 + 1, 20]);
});

test("he earns nothing from his own faction's payment or share, from two small payments, or from Amal", || {
    let g = table(["atreides", "fremen"], banker + #{
        phase: "bidding", alliances: [["atreides", "fremen"]], hands: #{ atreides: ["amal"] },
    });
    g.act("atreides", play("amal"));
    g.act("atreides", bid(4, #{ ally_pays: 1 }));
    g.act("fremen", bid(5));
    g.skip_to("shipment");
    g.act("atreides", landing(3));
    assert_eq(g.held_spice.fremen, 0);
});

test("what counts is the spice that reaches the bank, for whatever reason", || {
    let low = worlds + #{ forces: #{ guild: #{ junction: 4 } } };
    for row in [[#{}, 8, 0], [low, 7, 0], [low, 8, 1]] {
        let g = table(["atreides", "guild", "fremen"], banker + row[0]);
        g.act("atreides", landing(row[1]));
        assert_eq(g.held_spice.fremen, row[2]);
    }
    let stopped = table(["atreides", "guild", "fremen"], banker + #{ hands: #{ fremen: ["karama"] } });
    stopped.declare("atreides", landing(4));
    stopped.act("fremen", play("karama", #{ cancel: "guild.income" }));
    assert_eq(stopped.held_spice.fremen, 1);
});

test("the Bureaucrat's 2 count toward the Spice Banker's 4", || {
    let g = table(["atreides", "guild", "fremen", "emperor"], worlds + #{
        skills: #{ jamis: "bureaucrat", caid: "spice_banker" }, forces: #{ guild: #{ junction: 4 } },
    });
    g.act("atreides", landing(6));
    g.act("fremen", divert);
    assert_eq([g.spice.guild, g.held_spice.emperor], [5 + (6 - 2) / 2, 1]);
});

test("one use of Kaitain is one payment, and each Ambassador is its own", || {
    let g = table(["emperor", "fremen"], banker + worlds + #{
        phase: "bidding", spice: #{}, hands: #{ emperor: ["baliset", "kulon"] },
    });
    g.act("emperor", power("kaitain.high", #{ cards: ["baliset", "kulon"] }));
    assert_eq(g.held_spice.fremen, 1);

    let tokens = ["ecaz", "atreides", "choam", "emperor", "fremen", "guild"];
    let g = table(["ecaz", "fremen"], banker + #{ phase: "revival", spice: #{}, ambassador_supply: tokens });
    for (to, i) in ["arrakeen", "carthag", "sietch_tabr", "tueks_sietch"] {
        assert_eq(g.held_spice.fremen, 0);
        g.act("ecaz", power("ambassador.place", #{ token: tokens[i], to: to }));
    }
    assert_eq(g.held_spice.fremen, 1);
});

test("Robbery is no payment, and spice already earned outlives the leader", || {
    let g = table(["atreides", "moritani", "fremen"], bureaucrat + #{ terror: #{ arrakeen: ["robbery"] } });
    g.act("atreides", landing(1));
    g.act("moritani", power("terror.trigger", #{ token: "robbery" }));
    g.act("moritani", choose("spice"));
    assert(!g.quote("fremen", divert).ok);

    let g = table(["atreides", "fremen"], banker + #{
        forces: #{ fremen: #{ arrakeen: 1 } }, hands: #{ atreides: ["chaumas"] },
    });
    g.act("atreides", landing(4));
    g.skip_to("battle");
    g.act("atreides", fight(#{}));
    resolve(g, #{ leader: "duncan_idaho", weapon: "chaumas" }, #{ leader: "jamis" });
    g.skip_to("storm");
    assert_eq([g.skills, g.spice.fremen], [#{}, 20 + 1]);
});

let smuggler = #{ skills: #{ caid: "smuggler" } };

test("the Smuggler's free force really arrives, and need not be affordable", || {
    let g = table(duel, smuggler + #{ spice: #{ emperor: 1 } });
    assert(!g.quote("emperor", landing(3)).ok);
    g.act("emperor", landing(2));
    assert_eq([g.forces("emperor", "arrakeen").total, g.spice.emperor, g.spice.guild], [2, 1 - 1, 5 + 1]);
});

test("every half price comes after the free force, and an ally has no free force", || {
    let g = table(duel, smuggler + #{ alliances: [duel] });
    assert_eq(duel.map(|seat| g.quote(seat, landing(5)).cost), [(5 - 1) / 2, (5 + 1) / 2]);
    let g = table(duel, smuggler + #{ hands: #{ emperor: ["karama"] } });
    g.act("emperor", play("karama"));
    assert_eq(g.quote("emperor", landing(5)).cost, (5 - 1) / 2);
});

test("a force in another sector, an advisor or a No-Field makes the territory not empty", || {
    for keys in [
        #{ forces: #{ richese: #{ "old_gap:9": 1 } } }, #{ no_field: #{ place: "old_gap:9", value: 0 } },
        #{ forces: #{ bene_gesserit: #{ "old_gap:9": #{ advisors: 1 } } } },
    ] {
        let g = table(["emperor", "richese", "bene_gesserit"], smuggler + keys + #{ mode: "advanced" });
        assert_eq(g.quote("emperor", ship(#{ to: "old_gap:11", forces: 3 })).cost, 3 * 2);
    }
});

test("no force is free in a cross-shipment, to a world, or for the Fremen", || {
    let g = table(["guild", "fremen"], worlds + #{
        skills: #{ guild_rep: "smuggler" }, forces: #{ guild: #{ carthag: 5 }, fremen: #{ southern_hemisphere: 0 } },
    });
    assert_eq(g.quote("guild", ship(#{ from: "carthag", to: "basin", forces: 3 })).cost, 3 * 2 / 2);
    assert_eq(g.quote("guild", ship(#{ to: "southern_hemisphere", forces: 3 })).cost, (3 + 1) / 2);
    let g = table(["fremen", "guild"], #{ skills: #{ jamis: "smuggler" }, alliances: [["fremen", "guild"]] });
    assert_eq(g.quote("fremen", ship(#{ to: "basin", forces: 3 })).cost, 3 * 2 / 2);
});

test("one force goes beside a No-Field, and more only while Richese is high", || {
    let beside = |count| ship(#{ to: "carthag", no_field: 3, forces: count });
    let skilled = #{ skills: #{ talis_balt: "smuggler" } };
    let g = table(["richese", "guild"], skilled);
    assert(!g.quote("richese", beside.call(2)).ok);
    assert_eq(g.quote("richese", ship(#{ to: "carthag", no_field: 3 })).cost, 1);
    g.act("richese", beside.call(1));
    assert_eq([g.forces("richese", "reserves").total, g.no_field.value], [20 - 1, 3]);
    assert_eq(table(["richese", "guild"], skilled + worlds).quote("richese", beside.call(3)).cost, 3 + 1 - 1);
    let g = table(["richese", "guild"], skilled + #{ forces: #{ guild: #{ carthag: 1 } } });
    assert(!g.quote("richese", beside.call(1)).ok);
});

test("a homebrew faction smuggles into a homebrew place", || {
    let g = table(["zensunni", "guild"], #{ variant: "zensunni", skills: #{ old_marek: "smuggler" } });
    assert_eq(g.quote("zensunni", ship(#{ to: "red_wall", forces: 3 })).cost, 3 - 1);
});

// Caid has a skill in a battle for Old Gap. The result is the Emperor's gain, and the spice left in sectors 9 and 10.
fn looted(skill, piles, own, other) {
    let g = battle(["emperor", "guild"], #{
        skills: #{ caid: skill }, board_spice: piles, hands: #{ guild: ["chaumas"] },
        forces: #{ emperor: #{ "old_gap:11": 8 }, guild: #{ "old_gap:11": 8 } },
    });
    resolve(g, #{ leader: "caid" } + own, #{ leader: "guild_rep" } + other);
    [g.spice.emperor - 10, g.spice_at("old_gap:9"), g.spice_at("old_gap:10")]
}

let piles = #{ "old_gap:9": 2, "old_gap:10": 6, red_chasm: 8 };

test("the fighting Smuggler takes up to his strength, from the lowest sector first", || {
    assert_eq(looted("smuggler", piles, #{}, #{}), [3, 2 - 2, 6 - 1]);
    assert_eq(looted("smuggler", #{ "old_gap:10": 2 }, #{}, #{}), [2, 0, 0]);
    assert_eq(looted("smuggler", #{}, #{}, #{}), [0, 0, 0]);
});

test("the Sandmaster adds to the lowest sector that has spice, and only if he wins", || {
    assert_eq(looted("sandmaster", piles, #{}, #{}), [0, 2 + 3, 6]);
    assert_eq(looted("sandmaster", #{ "old_gap:10": 6 }, #{}, #{}), [0, 0, 6 + 3]);
    assert_eq(looted("sandmaster", #{ red_chasm: 8 }, #{}, #{}), [0, 0, 0]);
    assert_eq(looted("sandmaster", piles, #{}, #{ dial: 8 }), [0, 2, 6]);
});

test("neither does anything from in front, or when he is killed in a battle that his side wins", || {
    for skill in ["smuggler", "sandmaster"] {
        assert_eq(looted(skill, piles, #{ leader: "bashar" }, #{}), [0, 2, 6]);
        assert_eq(looted(skill, piles, #{ dial: 8 }, #{ weapon: "chaumas" }), [3, 2, 6], "3 is the bounty");
    }
});

test("the Smuggler takes spice after his own traitor call, and none when he is the traitor", || {
    for row in [["emperor", 10 + 1 + 3], ["guild", 10]] {
        let g = battle(duel, smuggler + #{
            board_spice: piles, traitors: #{ emperor: ["guild_rep"], guild: ["caid"] },
        });
        reveal(g, #{ leader: "caid" }, rep);
        g.act(row[0], reveal_traitor());
        g.settle();
        assert_eq(g.spice.emperor, row[1]);
    }
});

test("he uses the printed strength, without the Kwisatz Haderach, and Zoal uses the strength that he copies", || {
    let g = battle(["atreides", "guild"], #{
        mode: "advanced", kwisatz_haderach: true, skills: #{ duncan_idaho: "smuggler" }, board_spice: piles,
    });
    resolve(g, #{ leader: "duncan_idaho", kwisatz_haderach: true }, rep);
    assert_eq(g.spice.atreides, 10 + 2);
    let g = battle(["tleilaxu", "guild"], #{ skills: #{ zoal: "smuggler" }, board_spice: piles });
    resolve(g, #{ leader: "zoal" }, #{ leader: "staban_tuek" });
    assert_eq(g.spice.tleilaxu, 5 + 5);
});

test("what the two take is not collected, so a high Giedi Prime adds nothing", || {
    let g = battle(["harkonnen", "guild"], worlds + #{ skills: #{ feyd_rautha: "smuggler" }, board_spice: piles });
    resolve(g, #{ dial: 8, leader: "feyd_rautha" }, rep);
    let h = table(["harkonnen", "guild"], worlds + #{
        skills: #{ feyd_rautha: "sandmaster" }, board_spice: piles, forces: #{ harkonnen: #{ "tsimpo:11": 1 } },
    });
    h.act("harkonnen", move(#{ from: "tsimpo:11", to: "old_gap:11", forces: 1 }));
    for game in [g, h] { game.skip_to("mentat"); }
    assert_eq([g.spice.harkonnen, h.spice.harkonnen, h.spice_at("old_gap")], [10 + 6, 10 + 1, 2 + 6 - 1]);
});

test("on a world there is no spice to take or add to", || {
    let g = battle(duel, worlds + #{
        skills: #{ caid: "sandmaster", guild_rep: "smuggler" }, forces: #{ emperor: #{ junction: 5 } },
    });
    assert_eq(resolve(g, #{ dial: 4, leader: "caid" }, rep).winner, "emperor");
    assert_eq([g.board_spice, g.spice.guild], [#{}, 5]);
});

test("a garrison that lands on Arrakis comes from off-planet, so one of its forces is free", || {
    let g = table(duel, smuggler + worlds + #{
        rulings: #{ garrison_departure: "anyone" }, forces: #{ emperor: #{ junction: 4 }, guild: #{ junction: 0 } },
    });
    assert_eq(g.quote("emperor", ship(#{ from: "junction", to: "basin", forces: 3 })).cost, (3 - 1) * 2);
});

test("the Guild Ambassador ships no fifth force for a Smuggler", || {
    let g = table(["emperor", "ecaz"], #{ skills: #{ sanya_ecaz: "smuggler" }, ambassadors: #{ carthag: "guild" } });
    g.act("emperor", ship(#{ to: "carthag", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    let allowed = |count| g.quote("ecaz", power("ambassador.guild", #{ to: "basin", forces: count })).ok;
    assert_eq([4, 5].map(allowed), [true, false]);
});

test("the price of a leader is a payment, whether it is paid to the bank or agreed with the Tleilaxu", || {
    let dead = ["thufir_hawat", "lady_jessica", "gurney_halleck", "duncan_idaho", "dr_wellington_yueh"];
    let g = table(["atreides", "fremen"], banker + #{ phase: "revival", dead_leaders: dead });
    g.act("atreides", revive(#{ leader: "gurney_halleck" }));
    g.settle();
    assert_eq(g.held_spice.fremen, 1);

    let g = table(["tleilaxu", "atreides", "fremen"], bureaucrat + #{ phase: "revival", dead_leaders: [dead[3]] });
    g.act("tleilaxu", power("tleilaxu.early_revival", #{ leader: "duncan_idaho", spice: 5 }));
    g.act("atreides", revive(#{ leader: "duncan_idaho" }));
    g.act("fremen", divert);
    assert_eq(g.spice.tleilaxu, 5 + 5 - 2);
});

test("a Richese card is a payment to Richese, and Richese's share of its ally's bid is one to the Emperor", || {
    for row in [[0, "richese", 5 + 6 - 2], [5, "emperor", 10 + 5 - 2]] {
        let g = table(["atreides", "richese", "emperor", "fremen"], bureaucrat + #{
            phase: "bidding", alliances: [["atreides", "richese"]],
        });
        g.act("richese", choose("first"));
        g.act("richese", power("richese.cache_auction", #{ card: "distrans", choice: "once_around" }));
        g.act("atreides", bid(6, #{ ally_pays: row[0] }));
        g.act("fremen", divert);
        assert_eq(g.spice[row[1]], row[2]);
    }
});

test("the 2 may come from both allies' shares", || {
    let g = table(["atreides", "emperor", "guild", "fremen"], bureaucrat + #{ alliances: [["atreides", "emperor"]] });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 5, ally_pays: 4 }));
    g.act("fremen", divert);
    assert_eq([g.spice.atreides, g.spice.emperor, g.spice.guild], [20 - 1, 10 - 4, 5 + 5 - 2]);
});

test("an occupier shares only what the Bureaucrat has left it, and that is no payment", || {
    let g = table(["atreides", "guild", "harkonnen", "emperor", "fremen"], bureaucrat + worlds + #{
        forces: #{ guild: #{ junction: 0 }, harkonnen: #{ junction: 1 } }, alliances: [["harkonnen", "emperor"]],
    });
    g.act("atreides", landing(12));
    let kept = g.fork();
    g.act("fremen", divert);
    let allowed = |spice| g.quote("harkonnen", power("occupation.share", #{ spice: spice })).ok;
    assert_eq([(12 - 2) / 2, 12 / 2].map(allowed), [true, false]);
    kept.act("harkonnen", power("occupation.share", #{ spice: 12 / 2 }));
    assert(!kept.quote("fremen", divert).ok);
});

test("a shipment of 1 force is paid for, and a Smuggler's faction can ship all 20", || {
    let g = table(duel, smuggler + #{ spice: #{ emperor: 20 } });
    assert_eq([1, 2, 20].map(|count| g.quote("emperor", landing(count)).cost), [1, 2 - 1, 20 - 1]);
});

test("with Junction low, the Bureaucrat's 2 come off an odd fare before it is halved", || {
    let g = table(["atreides", "guild", "fremen"], bureaucrat + worlds + #{ forces: #{ guild: #{ junction: 4 } } });
    g.act("atreides", landing(7));
    g.act("fremen", divert);
    assert_eq([g.spice.atreides, g.spice.guild], [20 - 7, 5 + (7 - 2 + 1) / 2]);
});

test("of a halved fare of 5 that is diverted, only 2 + 1 reach the bank, and the Spice Banker earns nothing", || {
    let g = table(["atreides", "guild", "fremen", "emperor"], worlds + #{
        skills: #{ jamis: "bureaucrat", caid: "spice_banker" }, forces: #{ guild: #{ junction: 4 } },
    });
    g.act("atreides", landing(5));
    g.act("fremen", divert);
    assert_eq(g.held_spice.emperor, 0);
});

test("what a low Kaitain keeps from the Emperor is no part of a payment to Richese", || {
    let sold_for = |price| {
        let g = table(["atreides", "richese", "emperor", "fremen"], bureaucrat + worlds + #{
            phase: "bidding", alliances: [["atreides", "richese"]], forces: #{ emperor: #{ kaitain: 1 } },
        });
        g.act("richese", choose("first"));
        g.act("richese", power("richese.cache_auction", #{ card: "distrans", choice: "once_around" }));
        g.act("atreides", bid(price, #{ ally_pays: 2 }));
        g
    };
    // Richese's own 2 are due to the Emperor, so Richese is paid the price less 2.
    let g = sold_for.call(6);
    assert(!g.quote("fremen", divert).ok);
    let g = sold_for.call(8);
    g.act("fremen", divert);
    assert_eq(g.spice.richese, 5 - 2 + (8 - 2) - 2);
});

test("a buyer that occupies Kaitain owes the Emperor the whole price, and splits what the Bureaucrat leaves", || {
    let g = table(["atreides", "emperor", "fremen"], bureaucrat + worlds + #{
        phase: "bidding", forces: #{ atreides: #{ kaitain: 1 }, emperor: #{ kaitain: 0, basin: 15 } },
    });
    g.act("atreides", bid(8));
    g.act("fremen", divert);
    assert_eq([g.spice.atreides, g.spice.emperor], [20 - 8 + (8 - 2) / 2, 10 + (8 - 2) / 2]);
});
