//! The order of reactions.

crate::catalog::rules::section! {
    reactions "The order of reactions";

    ENTRY_DEFINITION "entry.definition" {
        title: "What counts as entering a territory",
        text: "You enter a territory when your forces arrive there from outside it at the end of a shipment, a move, a \
            worm ride, an Ambassador's effect or a Sneak Attack, even if you already had forces there. Entering is \
            what can trigger an Ambassador or a Terror token.",
        example: "The Harkonnen ship into a stronghold that has Bene Gesserit fighters, an Ambassador and a Terror \
            token, in the Advanced game. After they pay and land, the Bene Gesserit may flip to advisors. Then Ecaz \
            may trigger its Ambassador, then Moritani may reveal its token, and last the Bene Gesserit may send a \
            force along.",
        details: [
            "Revealing a No-Field token does not trigger a Terror token, and neither does replacing forces with a Face \
                Dancer.",
            Reading "Revealing a No-Field token and replacing forces with a Face Dancer do not count as entering for \
                any other purpose either.",
            Reading "You do not enter a territory by passing through it, by changing sector inside it or by flipping \
                advisors there.",
            Reading "Forces that are placed by the high side of Caladan, Southern Hemisphere or Tleilax do not count \
                as entering.",
            Reading "Apart from what is official about No-Fields and Face Dancers against Terror, this definition of \
                entering is our own.",
            Reading "Whether each reaction to an entry is possible is checked when its turn comes. If a reaction \
                brings forces into a territory, all the reactions to that new entry are settled first.",
        ],
        see: [AMBASSADOR_TRIGGER, TERROR_TRIGGER, BENE_GESSERIT_INTRUSION, HOMEWORLD_PLACEMENT, ENTRY_PREVENT],
        sources: [EcazRulebook, Reading],
        keywords: "entry, meaning, passing through triggers, order of reactions",
    }

    ENTRY_PREVENT "entry.prevent" {
        title: "Entering a territory: stopping it comes first",
        text: "After a shipment or move is announced, and before any spice is paid or any forces arrive, other players \
            have their chance to stop it. A Karama card can cancel an advantage that it uses, CHOAM's Baliset can stop \
            a move, and in the Advanced game the Guild's special Karama can stop a shipment from off-planet. If the \
            shipment or move is stopped, nothing is paid.",
        details: [
            "Forces that are stopped have not entered, so they trigger no Ambassador or Terror token.",
        ],
        see: [ENTRY_ARRIVE, KARAMA_CANCEL, CHOAM_BALISET, GUILD_SPECIAL_KARAMA, ENTRY_DEFINITION],
        sources: [Reading],
        keywords: "order, timing, refund",
    }

    ENTRY_ARRIVE "entry.arrive" {
        title: "Entering a territory: pay and place the forces",
        text: "When you enter a territory, you pay any cost and place your forces, and Fremen who arrive in the storm \
            take their losses. That comes after the chance to stop the shipment or move, and before the Bene Gesserit \
            may flip to advisors or any Ambassador or Terror token is triggered.",
        example: "You have 10 spice and ship 4 forces to a stronghold for 4 spice. If Moritani then reveals Robbery, \
            it can take half of the 6 that you have left, which is 3.",
        see: [ENTRY_PREVENT, ENTRY_INTRUSION, SHIPMENT_PRICE, FREMEN_STORM_SHIPMENT, ENTRY_DEFINITION],
        sources: [Reading],
        keywords: "order, timing",
    }

    ENTRY_INTRUSION "entry.intrusion" {
        title: "Entering a territory: the Bene Gesserit may flip",
        text: "In the Advanced game, when an enemy enters a territory where the Bene Gesserit have fighters, they may \
            flip those fighters to advisors. They decide after the entering forces have been paid for and placed, and \
            before Ecaz may trigger an Ambassador or Moritani may reveal a Terror token.",
        details: [
            Reading "No official order exists for the reactions to an entry. We play the Bene Gesserit flip first, \
                then the Ambassador, then Terror, and last the force that the Bene Gesserit send along.",
        ],
        see: [BENE_GESSERIT_INTRUSION, ENTRY_ARRIVE, ENTRY_AMBASSADOR, ENTRY_DEFINITION],
        sources: [Reading],
        keywords: "order, timing, intrusion",
    }

    ENTRY_AMBASSADOR "entry.ambassador" {
        title: "Entering a territory: Ambassador before Terror",
        text: "When a faction enters a stronghold that has an Ambassador, Ecaz decides whether to trigger it after the \
            forces have arrived and the Bene Gesserit have had any chance to flip to advisors. The Ambassador is \
            settled before Moritani may reveal a Terror token there.",
        details: [
            Reading "No official order exists for an Ambassador and a Terror token in the same stronghold. We put the \
                Ambassador first, since only it is officially said to interrupt the turn.",
        ],
        see: [AMBASSADOR_TRIGGER, ENTRY_INTRUSION, ENTRY_TERROR, ENTRY_DEFINITION],
        sources: [Reading],
        keywords: "order, timing, both, first",
    }

    ENTRY_TERROR "entry.terror" {
        title: "Entering a territory: when Moritani uses Terror",
        text: "When a faction enters a stronghold and could trigger a Terror token, Moritani may offer it an alliance, \
            reveal the token or do nothing. Moritani decides after any Ambassador there has been settled, and before \
            the Bene Gesserit may send a force along with the shipment.",
        details: [
            "Moritani cannot offer an alliance to Ecaz in this way.",
            Reading "No official order exists for the reactions to an entry. We play the Bene Gesserit flip first, \
                then the Ambassador, then Terror, and last the force that the Bene Gesserit send along.",
        ],
        see: [TERROR_TRIGGER, MORITANI_ENEMY_OF_MY_ENEMY, ENTRY_AMBASSADOR, ENTRY_ACCOMPANY],
        sources: [Reading],
        keywords: "order, timing",
    }

    ENTRY_ACCOMPANY "entry.accompany" {
        title: "Entering a territory: the Bene Gesserit follow last",
        text: "When another faction ships onto Arrakis from off-planet, the Bene Gesserit may send a force along as \
            the last reaction. They decide after any Ambassador and Terror token have been settled, and before the \
            faction that shipped goes on with its turn. Their force makes a new entry, which can itself trigger a \
            Terror token.",
        details: [
            "The force goes to the Polar Sink. In the Advanced game it may instead go as an advisor to the territory \
                that was shipped to, which is how it can meet a Terror token.",
            "An advisor never triggers an Ambassador.",
            "While Wallach IX is low or occupied, the Bene Gesserit cannot send a force along.",
            Reading "No official order exists for the reactions to an entry. We play the Bene Gesserit flip first, \
                then the Ambassador, then Terror, and last the force that the Bene Gesserit send along.",
        ],
        see: [BENE_GESSERIT_SPIRITUAL_ADVISOR, BENE_GESSERIT_ACCOMPANY, ENTRY_TERROR, TERROR_TRIGGER, WALLACH_IX_LOW],
        sources: [Reading],
        keywords: "order, timing, accompany, spiritual",
    }

    AFTER_BATTLE_REVEAL "after_battle.reveal" {
        title: "Settling a battle: choices made on the reveal",
        text: "Right after the Battle Plans are revealed, and before anyone calls a traitor, any No-Field token in the \
            battle is revealed and the players make the choices that their cards leave until then. In the Advanced \
            game, Ecaz may then use its special Karama.",
        details: [
            Reading "The choices for cards are made in this order: what the Stone Burner does, whether to use the \
                Poison Tooth, and whether to add the Portable Snooper.",
        ],
        see: [BATTLE_LATE_CHOICES, RICHESE_NO_FIELD_BATTLE, ECAZ_SPECIAL_KARAMA, AFTER_BATTLE_TRAITORS],
        sources: [Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_TRAITORS "after_battle.traitors" {
        title: "Settling a battle: when traitors are called",
        text: "Traitors are called after the Battle Plans are revealed and any choices that follow the reveal are \
            made, and before the weapons act or the winner is found. The Harkonnen call a traitor for their ally at \
            this same moment.",
        see: [BATTLE_TRAITOR_CALL, TRAITOR_CALL, HARKONNEN_ALLIANCE, AFTER_BATTLE_REVEAL, AFTER_BATTLE_RESULT],
        sources: [Rulebook, Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_RESULT "after_battle.result" {
        title: "Settling a battle: weapons and the winner",
        text: "A battle's result is worked out after the chance to call traitors, and before spice is paid for forces \
            or the loser's forces die. First the Reinforcements card and the Harass and Withdraw card move their \
            forces, then any explosion or the weapons take effect, and the winner is found. Dead leaders then go to \
            the Tanks, and the winner is paid for them.",
        details: [
            "If a traitor was called, the traitor decides the result, and there is no explosion and no weapon acts.",
            "After an explosion, or when both sides call a traitor, there is no winner and nobody is paid for the \
                leaders.",
        ],
        see: [BATTLE_WEAPONS, BATTLE_TOTAL, BATTLE_BOUNTY, AFTER_BATTLE_TRAITORS, AFTER_BATTLE_SPICE],
        sources: [Rulebook, Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_SPICE "after_battle.spice" {
        title: "Settling a battle: when spice for forces is paid",
        text: "In the Advanced game, the spice that each side committed to its forces is paid after the battle's \
            winner is found and paid for dead leaders, and before the loser's forces die. If CHOAM is playing, it \
            takes its half of the other players' payments at this moment.",
        details: [
            "The spice that the winner gains for dead leaders cannot fund this payment.",
            "A side that wins by calling a traitor pays nothing, and CHOAM takes nothing from a battle in which a \
                traitor is revealed.",
        ],
        see: [COMBAT_PAY, CHOAM_FORCE_PAYMENTS, AFTER_BATTLE_RESULT, AFTER_BATTLE_LOSER],
        sources: [Reading],
        keywords: "order, timing, sequence, support",
    }

    AFTER_BATTLE_LOSER "after_battle.loser" {
        title: "Settling a battle: the loser's forces and cards",
        text: "The loser of a battle loses all its forces there and then discards the cards that it played, though \
            Moritani's ally may keep one. That comes after the winner is found and any spice for forces is paid, and \
            before the winner loses its own forces.",
        details: [
            "If Ecaz and its ally lost as one side, the forces of both die at this moment.",
            "The card that Moritani's ally keeps must be one that it could have kept by winning.",
        ],
        see: [BATTLE_LOSSES, MORITANI_ALLIANCE, ECAZ_OCCUPY_LOSSES, AFTER_BATTLE_SPICE, AFTER_BATTLE_WINNER_LOSSES],
        sources: [Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_WINNER_LOSSES "after_battle.winner_losses" {
        title: "Settling a battle: the winner's losses",
        text: "After the loser of a battle has lost its forces and cards, and before the winner keeps or discards its \
            own cards, the winner loses the forces that it dialed. Right after those losses, Ixians who won may give \
            up surviving Suboids to save Cyborgs that they lost.",
        details: [
            "If Ecaz and its ally won as one side, the half of Ecaz's forces that was added to the dial dies at this \
                moment too, before any Suboids are exchanged.",
            "A side that wins by calling a traitor loses no forces.",
        ],
        see: [BATTLE_LOSSES, IXIANS_SUBSTITUTION, ECAZ_OCCUPY_LOSSES, AFTER_BATTLE_LOSER, AFTER_BATTLE_WINNER_CARDS],
        sources: [Reading],
        keywords: "order, timing, sequence, substitution",
    }

    AFTER_BATTLE_WINNER_CARDS "after_battle.winner_cards" {
        title: "Settling a battle: the winner's cards",
        text: "After a battle's winner has taken its losses, and before any audit by CHOAM, assassination by Moritani \
            or taking of a Tech Token, the winner deals with the cards that it played. It first discards those that \
            must be discarded. In the Advanced game, Moritani may then use its special Karama if it lost, and last the \
            winner keeps or discards each remaining card as it likes.",
        details: [
            Reading "A side that wins by calling a traitor may keep even the cards that are usually discarded after \
                one use.",
        ],
        see: [BATTLE_DISCARD, MORITANI_SPECIAL_KARAMA, TRAITOR_WINNER, AFTER_BATTLE_WINNER_LOSSES, AFTER_BATTLE_AUDIT],
        sources: [Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_AUDIT "after_battle.audit" {
        title: "After a battle: when CHOAM audits",
        text: "In the Advanced game, if CHOAM's Auditor led in a battle, CHOAM may audit its opponent's hand after the \
            winner has kept or discarded the cards that it played. The audit comes before any assassination by \
            Moritani, and before the winner takes a Tech Token.",
        see: [CHOAM_AUDIT, AFTER_BATTLE_WINNER_CARDS, AFTER_BATTLE_ASSASSINATE],
        sources: [Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_ASSASSINATE "after_battle.assassinate" {
        title: "After a battle: when Moritani assassinates",
        text: "In the Advanced game, Moritani's chance to use Assassinate Leaders in a battle that it lost comes after \
            the winner has kept or discarded its cards and after any audit by CHOAM. It comes before the winner takes \
            a Tech Token, and before any capture by the Harkonnen.",
        see: [MORITANI_ASSASSINATE, AFTER_BATTLE_AUDIT, AFTER_BATTLE_TECH],
        sources: [Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_TECH "after_battle.tech" {
        title: "After a battle: when a Tech Token is taken",
        text: "If the loser of a battle holds any Tech Tokens, the winner takes one after the played cards are kept or \
            discarded, and after any audit by CHOAM or assassination by Moritani. It takes the token before any \
            capture by the Harkonnen, and before a Face Dancer can be revealed.",
        see: [TECH_CAPTURE, AFTER_BATTLE_ASSASSINATE, AFTER_BATTLE_CAPTURE],
        sources: [Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_CAPTURE "after_battle.capture" {
        title: "After a battle: when the Harkonnen capture",
        text: "In the Advanced game, the Harkonnen first return a surviving captive that they used in the battle and \
            then, if they won, may capture a leader. Both come after the played cards are kept or discarded and any \
            Tech Token is taken, and before high Caladan adds a force or a Face Dancer is revealed.",
        details: [
            Reading "If the Harkonnen won by calling a traitor, their captive counts as unused and stays with them.",
        ],
        see: [HARKONNEN_CAPTURE, HARKONNEN_CAPTURE_KEEP, AFTER_BATTLE_TECH, AFTER_BATTLE_CALADAN],
        sources: [Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_CALADAN "after_battle.caladan" {
        title: "After a battle: when high Caladan adds a force",
        text: "While Caladan is high, Atreides who win a battle and still have a force there may add 1 force from \
            their reserves. That comes after the losses, the discards and any taking of a Tech Token or capture of a \
            leader, and before the Tleilaxu may reveal a Face Dancer.",
        details: [
            "This happens only in a game with Homeworlds, and never after a battle on Caladan itself.",
            "What counts is whether Caladan is high at this moment.",
        ],
        see: [CALADAN_HIGH, AFTER_BATTLE_CAPTURE, AFTER_BATTLE_FACE_DANCER, HOMEWORLD_BATTLE_STEPS],
        sources: [Card, Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_FACE_DANCER "after_battle.face_dancer" {
        title: "After a battle: when a Face Dancer is revealed",
        text: "When another faction wins a battle, the Tleilaxu may reveal a Face Dancer only after the winner has had \
            all its rewards, including any Tech Token, captured leader or force from high Caladan. They do so before \
            Duke Vidal is set aside, and before advisors left alone become fighters.",
        see: [TLEILAXU_FACE_DANCE, TLEILAXU_FACE_DANCE_EFFECT, AFTER_BATTLE_CALADAN, AFTER_BATTLE_CLEANUP],
        sources: [IxRulebook, Reading],
        keywords: "order, timing, sequence",
    }

    AFTER_BATTLE_CLEANUP "after_battle.cleanup" {
        title: "After a battle: the Duke leaves and advisors flip",
        text: "The last step of a battle comes after the chance to reveal a Face Dancer, and before the next battle \
            begins. Duke Vidal is usually set aside if he fought and was neither killed nor captured. In the Advanced \
            game, Bene Gesserit advisors that are left alone in the territory then become fighters.",
        details: [
            "A faction that holds the Duke through the occupation of Ecaz's Homeworld keeps him.",
            Reading "If the Duke's side won by calling a traitor, he counts as unused and is not set aside.",
        ],
        see: [DUKE_RELEASE, ADVISOR_ALONE, AFTER_BATTLE_FACE_DANCER],
        rulings: [duke_tenure],
        sources: [Reading],
        keywords: "order, timing, sequence, cleanup, end",
    }
}
