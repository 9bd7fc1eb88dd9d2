// Each step after a battle sees the state that the one before it left, and no step is repeated or skipped.
//
// While Ecaz is high (from 7), each poison weapon that is discarded pays it 3 spice.

// The Guild attacks 7 natives on Ecaz with Chaumas. Their Poison Tooth kills both leaders, and so must be discarded.
fn poisoned(guild_dial, ecaz_dial) {
    let g = position(#{
        seats: ["guild", "ecaz"], phase: "battle",
        forces: #{ guild: #{ ecaz: 5 }, ecaz: #{ ecaz: 7 } }, hands: #{ guild: ["chaumas"], ecaz: ["poison_tooth"] },
    });
    g.act("guild", fight(#{ place: "ecaz" }));
    g.act("guild", plan(#{ dial: guild_dial, leader: "guild_rep", weapon: "chaumas" }));
    g.act("ecaz", plan(#{ dial: ecaz_dial, leader: "bindikk_narvi", weapon: "poison_tooth" }));
    g.act("ecaz", choose("use"));
    g.settle();
    g
}

// Ixians win on Junction with a dial of 4, which is 2 Cyborgs, or 1 Cyborg and 4 Suboids. They must choose.
fn at_casualties() {
    let g = position(#{
        seats: ["ixians", "guild"], phase: "battle", hands: #{ ixians: ["artillery_strike"], guild: ["karama"] },
        forces: #{ ixians: #{ junction: #{ normal: 6, elite: 2 } }, guild: #{ junction: 3 } },
    });
    g.act("ixians", fight(#{ place: "junction" }));
    g.act("ixians", plan(#{ dial: 4, leader: "cammar_pilru", weapon: "artillery_strike" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("ixians", pass());
    g.act("guild", pass());
    g
}

// Goes on to the substitution prompt, with a reload at each of the two.
fn at_substitution() {
    let g = from_json(at_casualties().to_json());
    g.act("ixians", lose(#{ elite: 2 }));
    from_json(g.to_json())
}

fn assert_settled_once(g) {
    assert_eq([g.forces("ixians", "tanks").total, g.forces("guild", "tanks").total], [2, 17 + 3]);
    assert_eq(g.events("occupation.sole").len(), 1);
    assert_eq(g.world("junction").claims.len(), 1);
    assert_eq(g.seat("ixians").hand, []);
}

test("the loser's poison pays before the winner's losses turn Ecaz low, and the winner's pays nothing after", || {
    let g = poisoned(1, 1);
    assert_eq(g.world("ecaz").side, "low");
    assert_eq(g.discards.len(), 2);
    assert_eq(g.seat("ecaz").spice, 12 + (1 + 2) + 3, "the bounty on both leaders, and one poison");
    assert_order(g.log, ["ecaz.high", "homeworld.flip", "deck.discard"]);
});

test("both pay when the winner's losses leave Ecaz high", || {
    assert_eq(poisoned(1, 0).seat("ecaz").spice, 12 + (1 + 2) + 3 + 3);
});

test("when Ecaz loses there, its forces die before its poison is discarded, so that pays nothing", || {
    let g = poisoned(5, 0);
    assert_eq(g.last_battle.winner, "guild");
    assert_eq(g.discards, ["poison_tooth"]);
    assert_eq(g.seat("ecaz").spice, 12);
});

test("the occupier changes at once, but the Duke goes to it only when the battle is over", || {
    let g = poisoned(5, 0);
    assert_eq(g.duke, "guild");
    assert_order(g.log, ["occupation.occupier", "battle.losses", "battle.discard", "ecaz.occupied"]);
});

test("an Ixian substitution repeats no claim or loss, across reloads at both prompts", || {
    let g = at_substitution();
    g.act("ixians", power("ixians.substitution", #{ forces: 2 }));
    g.settle();
    assert_eq(g.forces("ixians", "junction"), #{ normal: 6 - 2, elite: 2, advisors: 0, total: 6 });
    assert_eq(g.world("ix").population, 20 - 8, "the Cyborgs come back to the battle, not to Ix");
    assert_settled_once(g);
});

test("nor does one that a Karama cancels", || {
    let g = at_substitution();
    g.declare("ixians", power("ixians.substitution", #{ forces: 2 }));
    g = from_json(g.to_json());
    g.act("guild", play("karama", #{ cancel: "ixians.substitution" }));
    g.settle();
    assert_eq(g.forces("ixians", "junction"), #{ normal: 6, elite: 0, advisors: 0, total: 6 });
    assert_settled_once(g);
});

test("a save that has lost the card of the winner's pending forced discard is refused", || {
    let save = at_casualties().to_json();
    assert(save.contains(`"on_table":["artillery_strike"]`));
    save.replace(`"on_table":["artillery_strike"]`, `"on_table":[]`);
    assert_error(|| from_json(save), "Artillery Strike");
});

test("so is one that has skipped the step of that discard", || {
    let save = at_casualties().to_json();
    assert(save.contains(`"stage":"winner_cards"`));
    save.replace(`"stage":"winner_cards"`, `"stage":"winner_keeps"`);
    assert_error(|| from_json(save), "cannot be loaded");
});

test("and so is one that has lost the rest of the battle", || {
    let save = at_casualties().to_json();
    assert(save.contains(`{"do":"battle"},`));
    save.replace(`{"do":"battle"},`, "");
    assert_error(|| from_json(save), "cannot be loaded");
});
