fn caladan_with(natives) {
    position(#{
        seats: ["harkonnen", "atreides"], spice: #{ harkonnen: 5 },
        forces: #{ harkonnen: #{ giedi_prime: 12, carthag: 8 }, atreides: #{ caladan: natives, arrakeen: 14 } },
    })
}

fn land(g, forces) {
    g.act("harkonnen", ship(#{ to: "caladan", forces: forces }));
    g.world("caladan").occupier
}

lesson("Occupation", || {
    scene(caladan_with(1), "harkonnen", `
        To land on a world is not yet to occupy it. You become its occupier the moment that yours are the only forces
        there, or by being there as one turn ends and the next begins. The occupier collects spice from the world, and
        most cards give it a power too.
    `);
    guess("You ship 5 forces to Caladan, where 1 Atreides force remains. Who occupies it now?", #{
        answer: |g| land(g, 5),
        expect: (),
        choices: ["harkonnen", ()],
        why: "caladan.occupied",
        because: "One native is enough to keep you from being alone. You would have to win the battle first.",
    });

    let g = caladan_with(0);
    scene(g, "harkonnen", "This time the Atreides have left nobody at home.");
    guess("You ship a single force to Caladan. Who occupies it now?", #{
        answer: |g| land(g, 1),
        expect: "harkonnen",
        choices: ["harkonnen", ()],
        because: `No battle is needed, and one force will do. You will now see each card up for auction, as the
            Atreides do.`,
    });

    g.skip_to("revival");
    scene(g, "harkonnen", `
        It is the next turn, and you are still there. The Atreides are not out of the game: their revived forces come
        home to Caladan, invaders or no.
    `);
    guess("The Atreides revive 3 forces, and outnumber you. Who occupies Caladan now?", #{
        answer: |g| {
            g.act("atreides", revive(#{ forces: 3 }));
            g.world("caladan").occupier
        },
        expect: "harkonnen",
        choices: ["harkonnen", ()],
        why: "caladan.occupied",
        because: `You were there as the turn began [occupation.turn_start], and that lasts for the whole turn, even if
            your garrison dies. Some tables end an occupation sooner: "rule how long a claim lasts" gives the readings.`,
    });

    scene(caladan_with(2), "harkonnen", `
        Now take it by force. The 2 defenders will both be dialed, with Thufir Hawat (strength 5) and no cards. You are
        the aggressor, so a tie is yours, and your best leader is Feyd Rautha (6).
    `);
    goal("Occupy Caladan this turn, with a garrison left to hold it.", #{
        needs: #{
            "You occupy Caladan": |g| g.world("caladan").occupier == "harkonnen",
            "You still have a force there": |g| g.forces("harkonnen", "caladan").total > 0,
        },
        deadline: "collection",
        others: #{ atreides: plan(#{ dial: 2, leader: "thufir_hawat" }) },
        solution: [ship(#{ to: "caladan", forces: 4 }), plan(#{ dial: 3, leader: "feyd_rautha" })],
        mistakes: [[ship(#{ to: "caladan", forces: 3 }), plan(#{ dial: 3, leader: "feyd_rautha" })]],
        hints: [
            "Remember Caladan's battle number: their total will be 2 + 5 + 2.",
            "With Feyd Rautha you need to dial 3, and those 3 will die. Ship more than that.",
        ],
        missed: "Their total is 9 with the battle number. Ship enough to dial for that and have one to spare.",
        because: "You were alone the moment that the defenders fell. The next lesson shows what that is worth.",
    });
});
