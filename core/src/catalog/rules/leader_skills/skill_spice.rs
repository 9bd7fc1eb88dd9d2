//! The skills that take, add or divert spice.

crate::catalog::rules::section! {
    skill_spice "Bureaucrat, Spice Banker, Sandmaster and Smuggler";

    SKILL_PAYMENT "skill.payment" {
        title: "What Bureaucrat and Spice Banker count as a payment",
        text: "For the Bureaucrat and the Spice Banker, a payment is the price of one thing, such as a card, a \
            shipment or a bribe. An ally's share is part of the same payment. Spice that the skill's own faction pays \
            is left out, and so is spice that a faction pays to itself.",
        example: "Two allies each pay 3 spice for one card. That is one payment of 6. A faction that buys two cards \
            for 3 each has made two payments of 3.",
        details: [
            "One revival, one side's support in a battle, one Ambassador placed and one use of a high Kaitain are each \
                a payment too.",
            "A bribe is a payment when it is made, and not when it is collected.",
            "When CHOAM takes half of a side's support, that half is paid to CHOAM and only the rest is paid to the \
                bank.",
            Reading "A gift between allies is not a payment, and neither is spice that an occupier shares with its \
                ally. Nor is spice lost to Amal, to Robbery, to the Orgiz Processing Station or to the occupier of \
                Southern Hemisphere.",
        ],
        see: [SKILL_BUREAUCRAT, SKILL_SPICE_BANKER, ALLIANCE_PAY, CHOAM_FORCE_PAYMENTS],
        rulings: [skill_shared_payment],
        sources: [Card, ChoamRulebook, Reading],
        keywords: "transaction",
    }

    SKILL_BUREAUCRAT "skill.bureaucrat" {
        title: "Bureaucrat: diverting a payment",
        text: "Once per phase, when another faction is about to pay 5 or more spice to a third faction, your \
            Bureaucrat may send 2 of that spice to the bank instead. The payer pays the same amount.",
        example: "The Atreides buy a card for 6 spice, and the Guild uses its Bureaucrat. The Atreides pay 6, the \
            Emperor receives 4, and 2 go to the bank.",
        details: [
            "If you decline, you keep the chance for a later payment in that phase.",
            "You decide after any Karama card is played against that income. If the income is stopped, there is \
                nothing to divert.",
            "If a low or occupied Homeworld lets the payee keep only half, the 2 spice are taken off before the \
                payment is halved.",
        ],
        see: [SKILL_PAYMENT, SKILL_BUREAUCRAT_BATTLE, SKILL_PASSIVE, OCCUPATION_SPLIT],
        rulings: [skill_shared_payment, bureaucrat_split],
        sources: [Card],
        keywords: "leader skill, tax, redirect",
    }

    SKILL_BUREAUCRAT_BATTLE "skill.bureaucrat_battle" {
        title: "Bureaucrat in battle",
        text: "When your Bureaucrat fights and survives, your opponent's total drops by 1 for each stronghold that the \
            opponent occupies as the plans are revealed.",
        example: "Your opponent has forces in Arrakeen, where you are fighting, and in Carthag. It dials 3 with a \
            leader of strength 4, so its total is 3 + 4 - 2 = 5.",
        details: [
            "The stronghold being fought over counts, and so does any other that is contested. The Hidden Mobile \
                Stronghold and Jacurutu Sietch count too.",
            "A No-Field token occupies a stronghold. Advisors, the forces of the opponent's ally, Homeworlds and Tech \
                Tokens do not count.",
            "The total can fall below 0.",
            Reading "The penalty applies under Artillery Strike, but does not change the count of undialed forces \
                under Stone Burner.",
        ],
        see: [SKILL_BUREAUCRAT, SKILL_SURVIVE, BATTLE_TOTAL, GAME_OCCUPY],
        rulings: [skill_without_strength],
        sources: [Card, Reading],
        keywords: "leader skill, penalty, minus, reduce",
    }

    SKILL_SPICE_BANKER "skill.spice_banker" {
        title: "Spice Banker: earning from payments to the bank",
        text: "The first time in each phase that 4 or more spice of another faction's payment goes to the bank, your \
            Spice Banker gains you 1 spice from the bank. That spice waits in front of your shield, and you cannot \
            spend it until the Mentat Pause.",
        example: "The Guild is not playing. Three other factions pay 3, 4 and 6 spice for their shipments. You gain 1 \
            spice for the second shipment, and nothing for the third.",
        details: [
            "It does not matter why the spice goes to the bank. Payments for revival count.",
            "The skill works in the Basic game too.",
            Reading "Spice that you have gained stays yours, even if the leader is lost before you collect it.",
        ],
        see: [SKILL_PAYMENT, SKILL_SPICE_BANKER_BATTLE, SKILL_PASSIVE, MENTAT_BRIBES],
        rulings: [skill_shared_payment],
        sources: [Card, ChoamRulebook, Reading],
        keywords: "leader skill, interest, income",
    }

    SKILL_SPICE_BANKER_BATTLE "skill.spice_banker_battle" {
        title: "Spice Banker in battle",
        text: "When your Spice Banker fights, your plan may commit 1 to 3 of your own spice, besides any spice that \
            supports forces. If the leader survives, the leader gains that much strength. The spice goes to the bank \
            whether you win or lose.",
        example: "You dial 1 and commit 3 spice to your Spice Banker, whose strength is 3. Your total is 1 + 3 + 3 = \
            7, or 1 if the leader is killed. You pay the 3 spice either way.",
        details: [
            "The skill works in the Basic game too.",
            "You keep the spice only if you call a traitor and your opponent does not.",
            "CHOAM takes no half of this spice, and neither an ally nor a Stronghold Card can pay it.",
            "Prescience does not show this spice, but the Atreides' special Karama power does.",
        ],
        see: [SKILL_SPICE_BANKER, SKILL_BONUS, SKILL_SURVIVE, COMBAT_PAY],
        rulings: [skill_without_strength],
        sources: [Card],
        keywords: "leader skill, buy strength",
    }

    SKILL_SANDMASTER "skill.sandmaster" {
        title: "Sandmaster: gathering spice on the move",
        text: "Whenever you move forces, your Sandmaster lets you take 1 spice from each territory with spice that \
            they enter or pass through. The territory in which they start gives none.",
        example: "You move from Arrakeen through Old Gap, which has 6 spice, to Broken Land, which has 8. You take 2 \
            spice, and leave 5 and 7.",
        details: [
            "Each territory gives spice only once in a move.",
            "You may take any legal route, and not only the shortest. The spice may lie in any sector of the \
                territory.",
            Reading "Shipments, worm rides, retreats and groups of advisors take no spice.",
        ],
        see: [SKILL_SANDMASTER_BATTLE, SKILL_NOT_COLLECTION, SKILL_PASSIVE, MOVEMENT_RANGE],
        rulings: [sandmaster_route],
        sources: [Card, Reading],
        keywords: "leader skill, sand master, pick up, harvest",
    }

    SKILL_SANDMASTER_BATTLE "skill.sandmaster_battle" {
        title: "Sandmaster in battle",
        text: "When your Sandmaster fights, survives and wins in a territory that has spice, 3 spice from the bank are \
            added to the spice there.",
        example: "Your Sandmaster wins in a territory with 6 spice. It now has 9.",
        details: [
            "You do not need to have any forces left there.",
            "If the territory has spice in several sectors, the 3 are added in the one with the lowest number.",
            "An opposing Smuggler takes spice first. If that leaves none, nothing is added.",
        ],
        see: [SKILL_SANDMASTER, SKILL_SMUGGLER_BATTLE, SKILL_SURVIVE],
        rulings: [sandmaster_survivor],
        sources: [Card],
        keywords: "leader skill, sand master",
    }

    SKILL_SMUGGLER "skill.smuggler" {
        title: "Smuggler: one force ships free",
        text: "When you ship 2 or more forces from off-planet to a territory that holds no forces at all, your \
            Smuggler lets one of them travel free.",
        example: "You ship 5 forces to an empty Polar Sink and pay for 4 of them, which is 8 spice. The Guild would \
            pay half of that, which is 4.",
        details: [
            "The shipment is priced as one force fewer, and any half price is applied afterwards.",
            "When you ship a No-Field token, one force may go openly beside it at no cost.",
            "The skill never helps the Fremen, whose reserves are on the planet.",
            "It does not apply to a shipment from one territory to another, to a shipment to a Homeworld, to a force \
                that the Bene Gesserit send along with another faction's shipment, or to Ecaz's Guild Ambassador.",
        ],
        see: [SKILL_SMUGGLER_BATTLE, SKILL_PASSIVE, SHIPMENT_PRICE, RICHESE_NO_FIELD_SHIP],
        sources: [Card, ChoamRulebook],
        keywords: "leader skill, discount, extra force, cheaper",
    }

    SKILL_SMUGGLER_BATTLE "skill.smuggler_battle" {
        title: "Smuggler in battle",
        text: "When your Smuggler fights and survives, you take spice from the territory of the battle, up to the \
            leader's printed strength. You take it whether you win or lose.",
        example: "Your Smuggler, of strength 6, loses but survives in a territory with 8 spice. You take 6, and 2 are \
            left.",
        details: [
            "If the territory has spice in several sectors, you take from the one with the lowest number first.",
            "The card has you take the spice when the plans are revealed. Since the leader must survive, you receive \
                it only once that is known, and it cannot pay for that battle's plan.",
        ],
        see: [SKILL_SMUGGLER, SKILL_DISC_STRENGTH, SKILL_NOT_COLLECTION, SKILL_SURVIVE],
        sources: [Card],
        keywords: "leader skill, steal, loot",
    }

    SKILL_NOT_COLLECTION "skill.not_collection" {
        title: "Spice taken by a skill is not collected",
        text: "The spice that a Sandmaster or a Smuggler takes from the board does not count as Spice Collection. No \
            Homeworld and no discovered location reacts to it.",
        see: [SKILL_SANDMASTER, SKILL_SMUGGLER_BATTLE, GIEDI_PRIME_HIGH, SOUTHERN_HEMISPHERE_OCCUPIED],
        sources: [Reading],
    }
}
