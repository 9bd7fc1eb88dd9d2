//! Traitors and explosions.

crate::catalog::rules::section! {
    traitors "Traitors and explosions";

    TRAITOR_CALL "traitor.call" {
        title: "Calling a traitor",
        text: "If your opponent in a battle plays a leader whose Traitor card you hold, you may show the card once the \
            plans are revealed and call that leader a traitor. You then win the battle, unless your opponent calls a \
            traitor too. You never have to call one, and on a Homeworld you may do so only if it is your own.",
        details: [
            "You keep the Traitor card, and it works again if that leader is revived.",
            "The Harkonnen may also call their traitors against their ally's opponent.",
            "In the Advanced game, a leader that the Kwisatz Haderach has joined cannot be called a traitor.",
            "On a Homeworld, only the faction that owns the world may call a traitor, and only in its own battle.",
        ],
        see: [TRAITOR_WINNER, TRAITOR_LOSER, TRAITOR_BOTH, HARKONNEN_ALLIANCE, HOMEWORLD_TRAITOR],
        sources: [Rulebook],
        keywords: "betray, treachery, optional, reuse, traitors work, use traitor card, reveal, declare, spy, twice",
    }

    TRAITOR_WINNER "traitor.winner" {
        title: "What you gain by calling a traitor",
        text: "If you call a traitor and your opponent does not, you win the battle whatever was played, even a Lasgun \
            and a Shield. You lose no forces, your leader survives, and you may keep the cards that you played. The \
            bank pays you the traitor's strength in spice.",
        example: "You dial 5, and call Feyd Rautha, whose strength is 6, a traitor. You win, lose none of your forces \
            and take 6 spice.",
        details: [
            "In the Advanced game, you also keep the spice that you committed to support your forces.",
            Reading "You may keep even the cards that are usually discarded after one use, such as a Cheap Hero.",
            Reading "Your leader counts as unused, and so may still fight in another territory this turn. The Kwisatz \
                Haderach and a leader that the Harkonnen have captured count as unused too.",
        ],
        see: [TRAITOR_CALL, TRAITOR_LOSER, TRAITOR_BOTH],
        rulings: [traitor_plan_spent],
        sources: [Rulebook, Reading],
        keywords: "reward, payout, automatic win, no losses, benefit, traitor beats lasgun, successful",
    }

    TRAITOR_LOSER "traitor.loser" {
        title: "When your leader turns out to be a traitor",
        text: "If your leader is called a traitor, that leader goes to the Tanks. You lose all your forces in the \
            battle and discard the cards that you played. In the Advanced game, you also pay the spice that you \
            committed to support your forces.",
        details: [
            "If you are Moritani's ally and the battle has a winner, you may keep 1 of your played cards that you \
                could have kept by winning.",
        ],
        see: [TRAITOR_WINNER, TRAITOR_BOTH, MORITANI_ALLIANCE],
        sources: [Rulebook],
        keywords: "betrayed, my leader, victim, against me, penalty, defects, traitored, consequences",
    }

    TRAITOR_BOTH "traitor.both" {
        title: "When both leaders are traitors",
        text: "If both sides of a battle call a traitor, both leaders go to the Tanks, and both sides lose all their \
            forces in the battle and the cards that they played. Nobody wins, and nobody is paid for the leaders.",
        details: [
            "In the Advanced game, both sides also pay the spice that they committed to support their forces.",
            "Other factions' forces in the territory are unharmed, and any spice there stays.",
        ],
        see: [TRAITOR_LOSER, TRAITOR_CALL],
        sources: [Rulebook],
        keywords: "double traitor, mutual, two traitors, each other, both players, simultaneous, same time",
    }

    EXPLOSION_RESULT "explosion.result" {
        title: "What a Lasgun and Shield explosion destroys",
        text: "When a Lasgun and a Shield explode, both leaders die, every force in the territory goes to the Tanks, \
            and any spice there goes to the bank. Both sides discard the cards that they played. Nobody wins, and \
            nobody is paid for the leaders.",
        details: [
            "The explosion kills the forces of factions that were not in the battle too, and even Bene Gesserit \
                advisors.",
            Reading "Undialed forces that leave with the Harass and Withdraw card escape the explosion.",
            "In the Advanced game, both sides still pay the spice that they committed to support their forces, and the \
                Kwisatz Haderach dies if it was in the battle.",
            "On a Homeworld, the faction that owns the world loses only as many forces as the world's battle number.",
        ],
        see: [BATTLE_EXPLOSION, EXPLOSION_EARLIER_LEADERS, HOMEWORLD_EXPLOSION, ATREIDES_KWISATZ_DEATH],
        sources: [Rulebook, Reading],
        keywords: "blast, aftermath, everyone dies, wiped out, bystanders, third party, survives, damage, result",
    }

    EXPLOSION_EARLIER_LEADERS "explosion.earlier_leaders" {
        title: "An explosion spares leaders from earlier battles",
        text: "A Lasgun and Shield explosion kills only the leaders in that battle. A leader that only fought an \
            earlier battle in the same territory survives.",
        details: [
            Reading "This follows an answer from a designer of the game, which is not in the FAQ.",
        ],
        see: [EXPLOSION_RESULT, BATTLE_LEADER_TERRITORY],
        sources: [Reading],
        keywords: "previous fight, other leaders, already used",
    }
}
