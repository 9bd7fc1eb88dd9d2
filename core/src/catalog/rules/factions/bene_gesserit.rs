//! The Bene Gesserit.

crate::catalog::rules::section! {
    bene_gesserit "The Bene Gesserit";

    BENE_GESSERIT_PREDICTION "bene_gesserit.prediction" {
        title: "Prediction: the Bene Gesserit name a winner and a turn",
        text: "In setup, the Bene Gesserit secretly predict one other faction and one turn. If that faction wins on \
            that turn, alone or in an alliance, the Bene Gesserit win alone instead. The special victories of the \
            Fremen and the Guild do not count for this.",
        example: "The Bene Gesserit predict the Harkonnen on turn 4. If the Harkonnen and their ally win on turn 4, \
            the Bene Gesserit alone win the game. If they win on turn 5, the prediction does nothing.",
        details: [
            "The prediction is made after the factions have taken their seats and before the Traitor cards are \
                dealt.",
            "The Bene Gesserit win alone even if they are the predicted faction's ally.",
            "The Bene Gesserit can also win in the usual ways.",
            Reading "The prediction can take a win that goes to whoever has the most strongholds after the last turn. \
                It cannot take the win that the Fremen get by default when the Guild is not playing.",
            "A Karama card cannot stop the prediction.",
        ],
        see: [VICTORY_PREDICTION, SECRECY_PREDICTION, VICTORY_LAST_TURN],
        sources: [Rulebook, Card, Reading],
        keywords: "steal win, guess, prophecy, foretell, bet, write down, special victory condition, predict \
            themselves",
    }

    BENE_GESSERIT_SPIRITUAL_ADVISOR "bene_gesserit.spiritual_advisor" {
        title: "Spiritual advisors: a free Bene Gesserit force",
        text: "Each time another faction ships forces onto Arrakis from off-planet, the Bene Gesserit may put 1 force \
            from their reserves in the Polar Sink for free. This does not use up their own shipment.",
        details: [
            "A cross-shipment from one territory to another does not count, and neither does a shipment of Fremen \
                reserves.",
            "In the Advanced game, the free force may go to the territory that the other faction shipped to instead.",
            "A Karama card can stop the free force for one shipment.",
            "With Homeworlds, the Bene Gesserit may send 2 forces to the Polar Sink while Wallach IX is high, and can \
                send none while it is low or occupied.",
        ],
        see: [BENE_GESSERIT_ACCOMPANY, FREMEN_ON_PLANET, WALLACH_IX_HIGH, WALLACH_IX_LOW],
        sources: [Rulebook, Card],
        keywords: "free troop, piggyback, tag along, someone else ships, polar sink, hitchhike, free shipment",
    }

    BENE_GESSERIT_VOICE "bene_gesserit.voice" {
        title: "The Voice: the Bene Gesserit command an opponent",
        text: "In their own battle, the Bene Gesserit may use the Voice to order their opponent to play, or not to \
            play, one kind of card, such as a poison weapon. The opponent must obey if it can.",
        details: [
            "The Voice is used before Prescience and before the Battle Plans are made.",
            "A Karama card can stop the Voice for one battle.",
            "With Homeworlds, the Voice cannot be used on the occupier of Wallach IX or on its ally.",
        ],
        see: [VOICE_COMMAND, VOICE_OBEY, VOICE_KINDS, VOICE_SECOND_ROLE, BENE_GESSERIT_ALLIANCE, WALLACH_IX_OCCUPIED],
        sources: [Rulebook, Card],
        keywords: "force opponent, forbid, compel, mind control, ban card, battle power, combat ability",
    }

    BENE_GESSERIT_ALLIANCE "bene_gesserit.alliance" {
        title: "The Bene Gesserit may use the Voice for their ally",
        text: "When their ally fights a battle, the Bene Gesserit may use the Voice to order the ally's opponent to \
            play, or not to play, one kind of card.",
        details: [
            "A Karama card can stop this for one battle, and there is then no Voice in it.",
        ],
        see: [BENE_GESSERIT_VOICE, VOICE_COMMAND, WALLACH_IX_OCCUPIED],
        sources: [Rulebook, Card],
        keywords: "alliance advantage, ally benefit, allying with bene gesserit, bonus, help, gets",
    }

    BENE_GESSERIT_START_ADVISOR "bene_gesserit.start_advisor" {
        title: "The Bene Gesserit start with an advisor anywhere",
        text: "In the Advanced game, the Bene Gesserit place their 1 starting force as an advisor in any territory, \
            after the Fremen have placed their forces. If it is alone there, it becomes a fighter.",
        details: [
            "A Karama card cannot stop this.",
        ],
        see: [BENE_GESSERIT_START, ADVISOR_ALONE, ADVISOR_SIDES, SETUP_FORCES],
        sources: [Rulebook, Card],
        keywords: "setup, initial placement, first token",
        advanced: true,
    }

    BENE_GESSERIT_CHARITY "bene_gesserit.charity" {
        title: "The Bene Gesserit always receive charity",
        text: "In the Advanced game, the Bene Gesserit take 2 spice of CHOAM Charity every turn, however much spice \
            they already hold.",
        example: "With 7 spice, the Bene Gesserit take 2 and then hold 9. With 1 spice, they take 2 and then hold 3.",
        details: [
            "A Karama card can stop this for one turn. The Bene Gesserit then get only ordinary charity, which brings \
                them up to 2 spice if they hold 0 or 1.",
        ],
        see: [CHARITY_CLAIM, HOMEWORLD_LOW_CHARITY, CHOAM_INFLATION_EFFECT],
        sources: [Rulebook, Card],
        keywords: "even when rich, regardless, automatic, every turn, income, free spice",
        advanced: true,
    }

    BENE_GESSERIT_WORTHLESS_KARAMA "bene_gesserit.worthless_karama" {
        title: "The Bene Gesserit may use Worthless cards as Karama",
        text: "In the Advanced game, the Bene Gesserit may play any Worthless card as if it were a Karama card. They \
            may do so any number of times in a game.",
        details: [
            "The Bene Gesserit have no special Karama power of the kind that other factions use once per game.",
            "A Karama card can stop a Worthless card that is used in this way. The Worthless card then has no effect, \
                and is still discarded.",
        ],
        see: [CARD_KARAMA, KARAMA_IMMUNE, FACTION_SPECIAL_KARAMA],
        sources: [Rulebook, Card],
        keywords: "junk as karama, convert, substitute, useless cards, wild",
        advanced: true,
    }

    BENE_GESSERIT_ACCOMPANY "bene_gesserit.accompany" {
        title: "A Bene Gesserit advisor may accompany a shipment",
        text: "In the Advanced game, when another faction ships onto Arrakis from off-planet, the Bene Gesserit may \
            send their 1 free force to that same territory as an advisor, instead of to the Polar Sink. They cannot do \
            so where they have fighters or where their ally has forces.",
        details: [
            Reading "The advisor goes to the same sector as the shipment.",
            Reading "The advisor cannot accompany a shipment to a territory where the Bene Gesserit's ally is, so it \
                cannot follow the ally's own shipment there. The Polar Sink is still open to it.",
            "If their ally is Ecaz, the Bene Gesserit may accompany a shipment to a territory where Ecaz has forces.",
            "A Karama card can stop the free force for one shipment.",
            "With Homeworlds, no advisor can accompany a shipment while Wallach IX is low or occupied.",
        ],
        see: [BENE_GESSERIT_SPIRITUAL_ADVISOR, ADVISOR_FRESH, ADVISOR_ENTRY, ADVISOR_ALLY, WALLACH_IX_LOW],
        sources: [Rulebook, Card, EcazRulebook, Reading],
        keywords: "follow, tag along, piggyback, hitch ride, same territory, join shipment",
        advanced: true,
    }

    BENE_GESSERIT_INTRUSION "bene_gesserit.intrusion" {
        title: "Intrusion: Bene Gesserit fighters may become advisors",
        text: "In the Advanced game, when a faction that is not their ally ships, moves or rides a worm into a \
            territory where the Bene Gesserit have fighters, they may at once flip all of those fighters to \
            advisors.",
        example: "The Harkonnen ship into Arrakeen, where the Bene Gesserit have 3 fighters. The Bene Gesserit flip \
            all 3 to advisors, and may then send a fourth advisor along with that shipment.",
        details: [
            "The Bene Gesserit may flip even if the arriving faction already had forces in the territory.",
            "The Bene Gesserit decide whether to flip before they decide whether to send an advisor along with the \
                shipment.",
            "The Bene Gesserit may also flip when an allied Ecaz enters the territory.",
            "A Karama card can stop one flip, and the forces then stay fighters.",
        ],
        see: [ADVISOR_SIDES, BENE_GESSERIT_ACCOMPANY, ENTRY_INTRUSION, ECAZ_OCCUPY],
        sources: [Rulebook, Card, EcazRulebook],
        keywords: "avoid battle, enemy enters, go peaceful, flip back, dodge, coexist",
        advanced: true,
    }

    BENE_GESSERIT_DECLARE_BATTLE "bene_gesserit.declare_battle" {
        title: "Bene Gesserit advisors may flip to fight a battle",
        text: "In the Advanced game, the Bene Gesserit may openly flip their advisors to fighters after the Spice Blow \
            and Nexus phase and before the turn's first shipment. They choose the territories, and all of their \
            advisors in each chosen territory flip.",
        details: [
            "Advisors cannot flip while they are in the storm, in a territory with an ally other than Ecaz, or in a \
                stronghold that two other factions occupy.",
            "A Karama card can stop the flip in one territory, and the advisors there stay advisors for that turn.",
        ],
        see: [ADVISOR_NO_FLIP, ADVISOR_FRESH, ADVISOR_SIDES, BENE_GESSERIT_FLIP_ON_MOVE],
        sources: [Rulebook, Card, Faq, EcazRulebook],
        keywords: "declare, announce, attack, advisors become fighters, convert, hostile, timing",
        advanced: true,
    }

    BENE_GESSERIT_FLIP_ON_MOVE "bene_gesserit.flip_on_move" {
        title: "Bene Gesserit advisors may become fighters as they move",
        text: "In the Advanced game, when advisors move into a territory that holds another faction's forces and no \
            Bene Gesserit forces, the Bene Gesserit choose whether they stay advisors or become fighters.",
        details: [
            "Advisors that move into a stronghold which two other factions occupy must stay advisors.",
            "A Karama card can stop the flip for one move, and the forces then stay advisors.",
        ],
        see: [ADVISOR_SIDES, ADVISOR_NO_FLIP, ADVISOR_ALONE, BENE_GESSERIT_DECLARE_BATTLE],
        sources: [Rulebook, Card],
        keywords: "moving advisors, flip on arrival, convert, enter occupied territory",
        advanced: true,
    }
}
