//! Moritani.

crate::catalog::rules::section! {
    moritani "Moritani";

    TERROR_SUPPLY "terror.supply" {
        title: "Moritani's six Terror tokens",
        text: "Moritani starts with 6 Terror tokens in its supply: Assassination, Atomics, Extortion, Robbery, \
            Sabotage and Sneak Attack. Everyone can see where a token has been placed, but only Moritani knows which \
            one it is.",
        details: [
            "Neither the storm nor an explosion removes a Terror token from the board.",
        ],
        see: [TERROR_PLACE, TERROR_TRIGGER],
        sources: [EcazRulebook],
        keywords: "many, secret, hidden, list, types, traps, overview",
    }

    TERROR_PLACE "terror.place" {
        title: "Moritani places or moves a Terror token",
        text: "Once in each Mentat Pause, Moritani may either place a Terror token from its supply or move one that is \
            already on the board, for free. The token goes face down in a stronghold that has no Terror token, other \
            than the Hidden Mobile Stronghold.",
        details: [
            "The stronghold may be in the storm.",
            "A Terror token can never go on a Homeworld.",
            "A Karama card can stop Moritani from placing or moving a token in this turn's Mentat Pause.",
            "While Grumman is high, Moritani has a separate chance in Spice Collection to add a token to a stronghold \
                that already has one.",
        ],
        see: [TERROR_TRIGGER, TERROR_SUPPLY, GRUMMAN_HIGH],
        sources: [EcazRulebook, Card],
        keywords: "put, relocate, plant, set trap, cost, timing, placement",
    }

    TERROR_TRIGGER "terror.trigger" {
        title: "Moritani reveals a Terror token",
        text: "When a faction other than Moritani or its ally enters a stronghold that has a Terror token, Moritani \
            may reveal the token and use it against that faction, or leave it hidden. A revealed token leaves the \
            game, although Extortion can come back. With Homeworlds, while Grumman is low, a token can be revealed \
            only if at least 3 forces enter together.",
        details: [
            "Bene Gesserit advisors and Richese's No-Field tokens can trigger a Terror token when they enter.",
            "While Grumman is occupied, no token can be revealed against the occupier or its ally, and one can be \
                revealed against anyone else only if at least 3 forces enter together.",
            Reading "If the stronghold has several Terror tokens, Moritani may reveal only one of them for each \
                entry.",
            "A Karama card cannot stop a Terror token from being revealed, or stop its effect.",
        ],
        see: [ENTRY_DEFINITION, MORITANI_ENEMY_OF_MY_ENEMY, ENTRY_TERROR, TERROR_EXTORTION, GRUMMAN_LOW,
            GRUMMAN_OCCUPIED],
        rulings: [terror_stack],
        sources: [EcazRulebook, Card, Reading],
        keywords: "activate, set off, flip, optional, spring trap, terror works, walk into",
    }

    TERROR_ASSASSINATION "terror.assassination" {
        title: "Terror: Assassination",
        text: "When Moritani reveals the Assassination token, one living leader of the faction that entered is picked \
            at random and goes to the Tanks. Moritani takes that leader's strength in spice from the bank.",
        example: "The Harkonnen enter, and Beast Rabban is picked. His strength is 4, so Moritani takes 4 spice.",
        details: [
            Reading "Any leader that the faction now controls can be picked, including a captive, a ghola or Duke \
                Vidal.",
            "If the leader is Zoal, Moritani takes 3 spice.",
        ],
        see: [TERROR_TRIGGER, TLEILAXU_ZOAL, MORITANI_ASSASSINATE],
        sources: [EcazRulebook, Reading],
        keywords: "kill random leader, murder, assassin token",
    }

    TERROR_ATOMICS "terror.atomics" {
        title: "Terror: Atomics",
        text: "When Moritani reveals the Atomics token, every force in that territory goes to the Tanks, whoever owns \
            it. The Aftermath token is put there, which bars shipping in. For the rest of the game, Moritani and its \
            ally each have a hand limit that is 1 lower.",
        example: "Moritani holds 4 Treachery cards when it reveals Atomics. Its limit drops from 4 to 3, so it \
            discards 1 card at random.",
        details: [
            "An Ambassador in the territory returns to Ecaz's supply.",
            "A faction that holds more cards than its lowered limit discards at random to get down to it.",
            Reading "The lower limit applies to whoever is Moritani's ally at the time. A later ally has it too, and a \
                former ally gets its usual limit back.",
        ],
        see: [TERROR_AFTERMATH, TERROR_TRIGGER, AMBASSADOR_DESTROYED, BIDDING_HAND_LIMIT],
        sources: [EcazRulebook, Reading],
        keywords: "nuke, bomb, moritani atomics, wipe stronghold, smaller hand",
    }

    TERROR_AFTERMATH "terror.aftermath" {
        title: "The Aftermath token: no shipping in after Atomics",
        text: "Moritani's Atomics token leaves the Aftermath token in its territory, and nobody may ship into that \
            territory for the rest of the game. Forces may still move in.",
        details: [
            "The ban covers the Fremen bringing in their reserves, and shipments from one territory to another.",
            Reading "The Bene Gesserit cannot send an advisor there along with a shipment, even the one that set off \
                Atomics.",
            "Moritani's Sneak Attack token can still put forces there.",
        ],
        see: [TERROR_ATOMICS, TERROR_SNEAK_ATTACK, BENE_GESSERIT_ACCOMPANY],
        sources: [EcazRulebook, Reading],
        keywords: "fallout, radiation, nuked, contaminated",
    }

    TERROR_EXTORTION "terror.extortion" {
        title: "Terror: Extortion",
        text: "When Moritani reveals the Extortion token, 5 spice from the bank wait in front of its shield until it \
            collects them in the Mentat Pause. Each other player, in storm order, may then pay Moritani 3 spice. The \
            first payment removes the token from the game, and if nobody pays, it returns to Moritani's supply.",
        example: "Moritani collects its 5 spice. The first player to be asked declines, and the second pays 3, so \
            nobody else is asked. Moritani has gained 8 spice, and the token is gone.",
        details: [
            "Moritani cannot spend the 5 spice before the Mentat Pause.",
            Reading "If nobody pays, the token is back in time for Moritani to place it in the same Mentat Pause.",
        ],
        see: [TERROR_TRIGGER, TERROR_PLACE],
        sources: [EcazRulebook, Reading],
        keywords: "ransom, blackmail, pay off",
    }

    TERROR_ROBBERY "terror.robbery" {
        title: "Terror: Robbery",
        text: "When Moritani reveals the Robbery token, it either takes half the spice of the faction that entered, \
            rounded up, or draws the top card of the Treachery deck. Moritani chooses which.",
        example: "A faction has 7 spice left after paying for its shipment. Moritani takes 4 and leaves it 3.",
        details: [
            "Moritani may draw the card even with a full hand. If it is then over its hand limit, it discards any one \
                card of its choice.",
        ],
        see: [TERROR_TRIGGER, ENTRY_ARRIVE],
        sources: [EcazRulebook],
        keywords: "steal, rob, theft, half money",
    }

    TERROR_SABOTAGE "terror.sabotage" {
        title: "Terror: Sabotage",
        text: "When Moritani reveals the Sabotage token, the faction that entered discards one Treachery card at \
            random, if it has any. Moritani may then give that faction one card from its own hand.",
        details: [
            "Moritani may give a card even if the faction had none to discard.",
        ],
        see: [TERROR_TRIGGER],
        sources: [EcazRulebook],
        keywords: "lose random card, destroy, forced discard",
    }

    TERROR_SNEAK_ATTACK "terror.sneak_attack" {
        title: "Terror: Sneak Attack",
        text: "When Moritani reveals the Sneak Attack token, it may put up to 5 forces from its reserves into that \
            territory for free. The storm and the usual limits on who may be in a territory still apply.",
        details: [
            "The forces cannot go into the storm, or into a stronghold that two other factions occupy.",
            "The forces may come in even if the Aftermath token is there.",
            Reading "A Sneak Attack counts as entering the territory, so it can trigger an Ambassador. It does not \
                count as a shipment.",
        ],
        see: [TERROR_TRIGGER, ENTRY_DEFINITION, STRONGHOLD_LIMIT, TERROR_AFTERMATH],
        sources: [EcazRulebook, Reading],
        keywords: "ambush, surprise, free troops",
    }

    MORITANI_ENEMY_OF_MY_ENEMY "moritani.enemy_of_my_enemy" {
        title: "Enemy of My Enemy: Moritani offers an alliance",
        text: "When Moritani could reveal a Terror token against any faction but Ecaz, it may first offer that faction \
            an alliance. If the faction accepts, both leave any allies that they have and are allied at once, and the \
            token returns to Moritani's supply unseen. If it refuses, Moritani must reveal the token.",
        details: [
            "A Karama card can stop the alliance from forming. Moritani may then still reveal the token or leave it \
                hidden.",
            "No offer can be made when Grumman, being low or occupied, keeps the token from being revealed.",
            "With Homeworlds, the two factions cannot ally while either has forces on the other's world or still has a \
                claim to occupy it.",
        ],
        see: [TERROR_TRIGGER, ENTRY_TERROR, ALLIANCE_NEXUS, HOMEWORLD_ALLIANCE, GRUMMAN_LOW],
        sources: [EcazRulebook, Card],
        keywords: "ally without nexus, switch, instead of terror, propose",
    }

    MORITANI_ALLIANCE "moritani.alliance" {
        title: "Moritani's ally keeps a card after losing a battle",
        text: "When Moritani's ally loses a battle that has a winner, the ally may keep one Treachery card that it \
            played. The card must be one that it could have kept by winning.",
        example: "Moritani's ally loses with a Crysknife and a Shield in its Battle Plan. It keeps the Shield and \
            discards the Crysknife.",
        details: [
            "Losing because the opponent called a traitor counts. After an explosion, or when both sides call a \
                traitor, there is no winner and the ally keeps nothing.",
            "A Karama card can stop this, and the ally then discards all the cards that it played.",
        ],
        see: [AFTER_BATTLE_LOSER, BATTLE_DISCARD, DECK_DISCARD],
        sources: [EcazRulebook, Card],
        keywords: "alliance advantage, ally benefit, retain, save weapon, defense",
    }

    MORITANI_ASSASSINATE "moritani.assassinate" {
        title: "Assassinate Leaders: Moritani kills after a defeat",
        text: "In the Advanced game, when Moritani loses a battle in which no traitor was called and the winner's \
            leader survived, it may reveal a Traitor card that it holds for a different leader of the winner's \
            faction. That leader dies, and Moritani takes its strength in spice from the bank. Moritani may do this \
            once per game against each faction.",
        example: "Moritani loses to Feyd Rautha, who survives. It reveals the Traitor card of Beast Rabban, who goes \
            to the Tanks, and takes 4 spice for him.",
        details: [
            "The winner must have played a leader disc. A Cheap Hero does not count.",
            "Moritani may reveal the card of a leader who is already dead, but it gains no spice for that.",
            "Moritani loses this advantage if it calls a traitor in the usual way.",
            "A Karama card cannot stop this.",
        ],
        see: [MORITANI_ASSASSINATE_REPLACE, MORITANI_ASSASSINATE_FORFEIT, AFTER_BATTLE_ASSASSINATE,
            TERROR_ASSASSINATION],
        rulings: [assassinate_forfeit, assassinate_captive],
        sources: [EcazRulebook],
        keywords: "revenge, kill leader after losing, assassin, retaliate, murder",
        advanced: true,
    }

    MORITANI_ASSASSINATE_REPLACE "moritani.assassinate_replace" {
        title: "Moritani draws a new traitor after assassinating",
        text: "In the Advanced game, when Moritani has revealed a Traitor card for Assassinate Leaders, it sets that \
            card aside face up in the same turn's Mentat Pause. It then secretly draws a new Traitor card.",
        details: [
            "The face-up card marks a faction against which Moritani cannot use Assassinate Leaders again.",
        ],
        see: [MORITANI_ASSASSINATE, MORITANI_ASSASSINATE_FORFEIT],
        sources: [EcazRulebook],
        keywords: "replace, replacement",
        advanced: true,
    }

    MORITANI_ASSASSINATE_FORFEIT "moritani.assassinate_forfeit" {
        title: "Calling a traitor costs Moritani Assassinate Leaders",
        text: "In the Advanced game, Moritani may call a traitor in the usual way, but if it does, it loses its \
            Assassinate Leaders advantage for the rest of the game.",
        details: [
            Reading "The loss lasts for the whole game, and it applies against every faction and to every Traitor \
                card.",
        ],
        see: [MORITANI_ASSASSINATE, TRAITOR_CALL],
        rulings: [assassinate_forfeit],
        sources: [EcazRulebook, Reading],
        keywords: "forfeit, give up, normal traitor",
        advanced: true,
    }

    MORITANI_SPECIAL_KARAMA "moritani.special_karama" {
        title: "Moritani's special Karama: control the winner's cards",
        text: "In the Advanced game, once per game, Moritani may spend a Karama card after losing a battle. For any or \
            all of the Treachery cards that the winner played, it decides whether each is kept or discarded.",
        example: "The winner played a Lasgun and a Worthless card. Moritani makes it discard the Lasgun and keep the \
            Worthless card.",
        details: [
            Reading "A card that must always be discarded after use is still discarded, and Moritani cannot make the \
                winner keep it.",
            "In this program, Moritani decides for all of the cards at once. It names those to be discarded, and the \
                winner must keep the rest.",
        ],
        see: [EXPANSIONS_SPECIAL_KARAMA, AFTER_BATTLE_WINNER_CARDS, BATTLE_DISCARD],
        sources: [EcazRulebook, Reading],
        keywords: "force discard, force keep",
        advanced: true,
    }
}
