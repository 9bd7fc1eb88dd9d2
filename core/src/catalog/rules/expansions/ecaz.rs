//! Ecaz.

crate::catalog::rules::section! {
    ecaz "Ecaz";

    ECAZ_OCCUPY "ecaz.occupy" {
        title: "Occupy: Ecaz shares territories with its ally",
        text: "Unlike other allies, Ecaz and its ally may enter the same territories and stay there together. They \
            count as one faction toward the limit of two factions in a stronghold.",
        example: "Ecaz and its ally are both in Carthag. They count as one faction, so one enemy may still ship in.",
        details: [
            "Each ally keeps its own forces.",
            "If they share Arrakeen or Carthag, each of them has ornithopters and collects up to 3 spice for each \
                force.",
            "Occupy does not apply on Homeworlds.",
            "In the Advanced game, Bene Gesserit who are allied with Ecaz may still send an advisor along with its \
                shipments, and may still flip their forces in a territory that they share with it.",
            "A Karama card cannot stop the allies from sharing territories.",
        ],
        see: [ECAZ_OCCUPY_BATTLE, ECAZ_SHARED_SPICE, ECAZ_JOINT_VICTORY, ALLIANCE_ENTRY, STRONGHOLD_LIMIT],
        sources: [EcazRulebook],
        keywords: "coexist, co-occupy, stack, same territory, share stronghold, together",
    }

    ECAZ_OCCUPY_BATTLE "ecaz.occupy_battle" {
        title: "Occupy: Ecaz and its ally fight as one side",
        text: "Where Ecaz and its ally both have forces in a territory, they fight one battle as one side. Ecaz picks \
            which of the two fights it, and that one supplies the leader, the cards, the traitors and any spice. With \
            Homeworlds, the opponent picks instead while Ecaz's world is low or occupied.",
        example: "The storm order is Ecaz, the Guild, the Harkonnen. Ecaz calls a battle against the Guild and picks \
            its ally, the Harkonnen, to fight. The Guild is earlier than the Harkonnen, so the Guild would win a \
            tie.",
        details: [
            "Storm order decides who calls the battle, as usual. The ally that fights is picked after that.",
            "A tie is settled by the place in storm order of the ally that fights, whichever ally called the battle.",
            "Bene Gesserit advisors do not count as forces for this rule, so beside allied advisors Ecaz fights \
                alone.",
            "Ecaz and its ally never fight as one side on a Homeworld.",
        ],
        see: [ECAZ_OCCUPY_DIAL, ECAZ_OCCUPY_LOSSES, ECAZ_LOW, ECAZ_OCCUPY, BATTLE_TIE],
        sources: [EcazRulebook, Card],
        keywords: "joint, combined, together, leads, commands, whose leader",
    }

    ECAZ_OCCUPY_DIAL "ecaz.occupy_dial" {
        title: "Occupy: Ecaz adds half its forces to the dial",
        text: "When Ecaz and its ally fight as one side, the number dialed is made from the ally's forces, whichever \
            of the two fights. Half of Ecaz's forces in the battle, rounded up, are always added to it, at full \
            strength and for no spice.",
        example: "Ecaz has 5 forces and its ally has 4. In the Basic game, the side may dial up to 4, and Ecaz adds 3. \
            With a dial of 2 and a surviving leader of strength 4, its total is 9.",
        details: [
            "The ally's forces follow the ally's own rules, even when Ecaz is the one that fights. Starred forces keep \
                their strength, and in the Advanced game the Fremen still need no spice for full strength.",
            Reading "A Karama card played before the Battle Plans are revealed can stop this for one battle. Whichever \
                of the two fights then dials only its own forces, and the other adds nothing and loses its forces only \
                if the side loses.",
        ],
        see: [ECAZ_OCCUPY_BATTLE, ECAZ_OCCUPY_LOSSES, BATTLE_DIAL, COMBAT_SUPPORT],
        rulings: [occupy_rounding],
        sources: [EcazRulebook, Card, Reading],
        keywords: "joint, combined strength, wheel, contribute",
    }

    ECAZ_OCCUPY_LOSSES "ecaz.occupy_losses" {
        title: "Occupy: what Ecaz and its ally lose in battle",
        text: "When Ecaz and its ally win a battle as one side, the ally loses the forces that were dialed, and Ecaz \
            loses the half of its forces that was added. If they win by calling a traitor, neither loses anything. If \
            they lose the battle, both lose all their forces there.",
        example: "In the Basic game, Ecaz has 5 forces and its ally has 4, and they win with a dial of 2. The ally \
            loses 2 and Ecaz loses 3, so each has 2 left.",
        details: [
            Reading "The half that Ecaz loses is rounded up, like the half that it adds.",
            Reading "If the forces stand in several sectors, Ecaz picks the sectors that its own losses come from. \
                Whichever ally fought picks the sectors for the dialed forces, so Ecaz picks its ally's losses too \
                when Ecaz is the one that fought.",
        ],
        see: [ECAZ_OCCUPY_DIAL, ECAZ_OCCUPY_BATTLE, BATTLE_LOSSES, TRAITOR_WINNER],
        rulings: [occupy_rounding],
        sources: [EcazRulebook, Reading],
        keywords: "casualties, joint, rounding",
    }

    ECAZ_SHARED_SPICE "ecaz.shared_spice" {
        title: "Ecaz and its ally split the spice they collect",
        text: "When Ecaz and its ally both collect spice in the same desert territory, they pool what they can pick up \
            and split it as they agree. If they do not agree, they split it evenly, and any odd spice goes to the \
            ally.",
        example: "There are 7 spice in a sector with 3 Ecaz forces and 1 of the ally's. At 2 for each force they could \
            carry 8, so they pick up all 7. Without an agreement, Ecaz gets 3 and the ally gets 4.",
        details: [
            "A Karama card cannot stop this.",
        ],
        see: [COLLECTION_RATE, ECAZ_OCCUPY, ECAZ_COLLECTION, GIEDI_PRIME_HIGH],
        sources: [EcazRulebook],
        keywords: "divide, share, harvest",
    }

    ECAZ_COLLECTION "ecaz.collection" {
        title: "Collection: Ecaz and its ally both get full income",
        text: "In the Advanced game, when Ecaz and its ally share Arrakeen, Carthag or Tuek's Sietch, each of them \
            gets that stronghold's full income in Spice Collection. That is 2 spice for Arrakeen, 2 for Carthag and 1 \
            for Tuek's Sietch.",
        example: "Ecaz and its ally share Carthag and Tuek's Sietch. Each of them takes 3 spice from the bank.",
        details: [
            "A Karama card can stop Ecaz from getting any income from shared strongholds this turn. Its ally is still \
                paid.",
        ],
        see: [COLLECTION_INCOME, ECAZ_OCCUPY, ECAZ_SHARED_SPICE],
        sources: [EcazRulebook, Card],
        keywords: "shared city, both paid",
        advanced: true,
    }

    ECAZ_JOINT_VICTORY "ecaz.joint_victory" {
        title: "Ecaz and its ally win with 3 shared strongholds",
        text: "Ecaz and its ally win with only 3 strongholds if both of them have forces in each of the 3. They can \
            also win with the usual 4, and a stronghold that they share counts only once.",
        example: "Ecaz and its ally are both in Arrakeen, Carthag and Sietch Tabr at the victory check, with no enemy \
            there, so they win. If only one of them were in Sietch Tabr, they would need a fourth stronghold.",
        details: [
            "Ecaz counts as the controller of a stronghold that it shares with its ally.",
            "The set of three Tech Tokens cannot stand in for one of the 3 shared strongholds.",
            "If Ecaz is allied with the Fremen and shares a sietch with them, it does not spoil the Fremen special \
                victory.",
            "A Karama card cannot stop this victory.",
        ],
        see: [VICTORY_ALLIANCE, ECAZ_OCCUPY, TECH_STRONGHOLD, FREMEN_VICTORY_TEST, ECAZ_HIGH],
        sources: [EcazRulebook],
        keywords: "joint, co-occupy, ecaz victory condition, three, special win",
    }

    ECAZ_REVIVAL "ecaz.revival" {
        title: "How Ecaz revives its leaders and Duke Vidal",
        text: "Ecaz may revive Duke Vidal for 5 spice, however many of its leaders are dead. It may start to revive \
            its other leaders once 5 of its leaders are in the Tanks, counting the Duke, even if one is still alive.",
        example: "The Duke and 4 of Ecaz's other 5 leaders are in the Tanks. That makes 5, so Ecaz may revive one of \
            those 4, although it still has a living leader.",
        details: [
            Reading "Reviving the Duke is Ecaz's one leader revival for the turn.",
            Reading "The revived Duke is set aside, so reviving him does not give him to Ecaz.",
            "A Karama card cannot stop this.",
        ],
        see: [DUKE_REVIVAL, REVIVAL_LEADER_OPEN, REVIVAL_LEADER],
        rulings: [duke_after_revival],
        sources: [EcazRulebook, Reading],
        keywords: "cost, price",
    }

    ECAZ_LOYALTY "ecaz.loyalty" {
        title: "Loyalty: one Ecaz leader is never a traitor",
        text: "In the Advanced game, before traitors are dealt, one Traitor card of an Ecaz leader is picked at random \
            and set aside face up for the whole game. That leader can never be a traitor or a Face Dancer.",
        details: [
            "A Karama card cannot stop this.",
        ],
        see: [SETUP_TRAITORS, EXPANSIONS_SETUP_ORDER, TLEILAXU_FACE_DANCERS],
        sources: [EcazRulebook],
        keywords: "loyal, safe, immune, trusted",
        advanced: true,
    }

    ECAZ_SPECIAL_KARAMA "ecaz.special_karama" {
        title: "Ecaz's special Karama: add the gap between leaders",
        text: "In the Advanced game, once per game, Ecaz may spend a Karama card in a battle in which its Battle Plan \
            has no weapon and no defense. It adds the difference between the strengths of the two leaders to the \
            number that it dialed.",
        example: "Ecaz dials 3 with a leader of strength 2, against a leader of strength 6. The difference is 4, so if \
            its leader survives, Ecaz has a total of 9. If it wins, it loses only the forces for the 3 that it \
            dialed.",
        details: [
            Reading "The card is played after the Battle Plans are revealed.",
            Reading "The difference is added whichever leader is the stronger, and it costs Ecaz no forces.",
            Reading "The Kwisatz Haderach is left out when the difference is worked out.",
            Reading "Nothing is added unless both plans have a leader. A Cheap Hero counts as a leader of strength \
                0.",
            Reading "A Worthless card, Reinforcements or Harass and Withdraw in Ecaz's plan does not count as a weapon \
                or a defense.",
        ],
        see: [EXPANSIONS_SPECIAL_KARAMA, AFTER_BATTLE_REVEAL, BATTLE_TOTAL],
        sources: [EcazRulebook, Reading],
        keywords: "difference, bonus, unarmed",
        advanced: true,
    }
}
