//! The Atreides.

crate::catalog::rules::section! {
    atreides "The Atreides";

    ATREIDES_BIDDING "atreides.bidding" {
        title: "The Atreides see each card up for auction",
        text: "The Atreides may look at each Treachery card as it comes up for auction, before anyone bids on it.",
        details: [
            "The Atreides do not see the cards that are still waiting to be auctioned, or the bonus card that the \
                Harkonnen draw.",
            "A Karama card can stop the Atreides from seeing one card. They still see the cards that come up after \
                it.",
        ],
        see: [SECRECY_AUCTION, BIDDING_DEAL, HARKONNEN_BONUS_CARD, CALADAN_OCCUPIED],
        sources: [Rulebook, Card],
        keywords: "peek, bidding, know cards for sale, preview, auction prescience, foresight",
    }

    ATREIDES_SPICE_FORESIGHT "atreides.spice_foresight" {
        title: "The Atreides see the next Spice card",
        text: "At the start of the Shipment and Movement phase, the Atreides may look at the top card of the Spice \
            deck.",
        details: [
            Faq "The Atreides see only 1 card, even in the Advanced game, which has two spice blows each turn.",
            "A Karama card can stop the Atreides from looking for that turn.",
            "With Homeworlds, the Atreides do not get this look while Caladan is low or occupied.",
        ],
        see: [CALADAN_LOW, SECRECY_DECKS, BLOW_DOUBLE],
        sources: [Rulebook, Faq, Card],
        keywords: "peek, foresight, next blow, upcoming spice, know in advance, preview, worm coming",
    }

    ATREIDES_PRESCIENCE "atreides.prescience" {
        title: "Prescience: the Atreides see part of a plan",
        text: "In their own battle, the Atreides may use Prescience to make their opponent decide and show them one \
            part of its Battle Plan in advance. They choose which part: the leader, the weapon, the defense or the \
            number dialed.",
        details: [
            "Prescience comes after any use of the Voice.",
            "The opponent must then play what it has shown.",
            "The Atreides cannot ask for the number dialed when their opponent has a No-Field token in the battle.",
            "A Karama card can stop Prescience for one battle, and the Atreides then ask no question in it.",
        ],
        see: [ATREIDES_PRESCIENCE_NONE, ATREIDES_PRESCIENCE_SCOPE, ATREIDES_PRESCIENCE_BINDING, BATTLE_PRESCIENCE,
            ATREIDES_ALLIANCE],
        sources: [Rulebook, Card, ChoamRulebook],
        keywords: "atreides battle power, ask question, element, spy, peek, foresee, reveal weapon, combat ability",
    }

    ATREIDES_ALLIANCE "atreides.alliance" {
        title: "The Atreides may use Prescience for their ally",
        text: "When their ally fights a battle, the Atreides may use Prescience to make the ally's opponent show one \
            part of its Battle Plan in advance. The ally sees the answer too.",
        details: [
            "A Karama card can stop this for one battle, and the Atreides then ask no question in it.",
        ],
        see: [ATREIDES_PRESCIENCE],
        sources: [Rulebook, Card],
        keywords: "alliance advantage, ally benefit, allying with atreides, bonus, help, gets",
    }

    ATREIDES_KWISATZ "atreides.kwisatz" {
        title: "The Kwisatz Haderach adds 2 to an Atreides leader",
        text: "In the Advanced game, once the Kwisatz Haderach is awake, the Atreides may add it to a leader or Cheap \
            Hero in their battles in one territory each turn. It adds 2 to their total if that leader survives, and \
            that leader cannot be called a traitor.",
        example: "The Atreides dial 3 and play Gurney Halleck, of strength 4, with the Kwisatz Haderach. Their total \
            is 9 if Gurney survives, and only 3 if he is killed.",
        details: [
            "The Kwisatz Haderach wakes when the Atreides have lost 7 forces in battles.",
            "A Karama card can keep the Kwisatz Haderach out of one battle, but cannot stop it from waking.",
        ],
        see: [ATREIDES_KWISATZ_WAKE, ATREIDES_KWISATZ_DEATH, ATREIDES_KWISATZ_REVIVAL, MATRIX_LEADER_BONUS],
        sources: [Rulebook, Card],
        keywords: "paul, plus two, bonus, boost, token, traitor proof, messiah",
        advanced: true,
    }

    ATREIDES_SPECIAL_KARAMA "atreides.special_karama" {
        title: "Atreides special Karama: see a whole Battle Plan",
        text: "In the Advanced game, once per game, the Atreides may spend a Karama card in the Battle phase to see \
            one faction's whole Battle Plan before the plans are revealed. They may do this in any battle, even one \
            that they are not fighting.",
        details: [
            Reading "The chosen faction makes its Battle Plan first, and cannot change it afterward.",
            "Another Karama card cannot stop this power.",
        ],
        see: [FACTION_SPECIAL_KARAMA, ATREIDES_PRESCIENCE, BATTLE_COMMIT],
        sources: [Rulebook, Card, Reading],
        keywords: "entire plan, full plan, complete, everything, peek, once per game",
        advanced: true,
    }

    ATREIDES_PRESCIENCE_NONE "atreides.prescience_none" {
        title: "Prescience: no weapon or no defense is an answer",
        text: "If the Atreides use Prescience to ask for a weapon or a defense and their opponent is playing none, \
            saying so is a full answer. The Atreides do not get a second question.",
        see: [ATREIDES_PRESCIENCE, ATREIDES_PRESCIENCE_SCOPE],
        sources: [Rulebook],
        keywords: "ask again, nothing, another question, not playing weapon, none, empty",
    }

    ATREIDES_PRESCIENCE_SCOPE "atreides.prescience_scope" {
        title: "Prescience: what the answer shows",
        text: "When the Atreides use Prescience to ask for a weapon or a defense, the opponent shows the card that it \
            will play in that part of its Battle Plan. Asking for the dial shows only the number, and asking for the \
            leader shows only the leader.",
        example: "An opponent will play Weirding Way as its defense, beside a Crysknife. If it is asked for its \
            weapon, it shows the Crysknife. If it is asked for its defense, it shows Weirding Way.",
        details: [
            Faq "A card that can be either a weapon or a defense is shown only for the role in which it is being \
                played.",
            Reading "A Worthless card that is played in place of the weapon or defense asked about is shown as the \
                answer.",
            Reading "An answer about the dial does not include the spice that supports the forces.",
            Reading "An answer about the leader does not include the Kwisatz Haderach.",
            "Reinforcements and Harass and Withdraw are neither weapons nor defenses, so an opponent that plays one in \
                the place asked about answers that it has none.",
        ],
        see: [ATREIDES_PRESCIENCE, ATREIDES_PRESCIENCE_NONE, MATRIX_SLOT_SPECIALS, MATRIX_SECOND_ROLE],
        sources: [Rulebook, Faq, Reading],
        keywords: "exact card or type, specific, name, worthless answer, detail",
    }

    ATREIDES_PRESCIENCE_BINDING "atreides.prescience_binding" {
        title: "Prescience: the answer is binding",
        text: "When you answer the Atreides' Prescience, your Battle Plan must match your answer. If a later effect \
            makes that impossible, you answer the same question again before the plans are revealed.",
        see: [ATREIDES_PRESCIENCE, BATTLE_COMMIT],
        sources: [Rulebook, Reading],
        keywords: "change mind, lie, switch after answering, bluff, truthful, stick",
    }

    ATREIDES_KWISATZ_WAKE "atreides.kwisatz_wake" {
        title: "The Kwisatz Haderach wakes after 7 battle losses",
        text: "In the Advanced game, the Kwisatz Haderach wakes once the Atreides have lost a total of 7 forces in \
            battles. It then stays awake for the rest of the game.",
        example: "The Atreides lose 4 forces in a battle and then 5 to the storm, so their count is 4. When they lose \
            3 more in another battle, the count reaches 7 and the Kwisatz Haderach wakes.",
        details: [
            "Forces lost to the storm or to a worm do not count.",
            Faq "The Atreides may use the Kwisatz Haderach in their very next battle, even in the same turn.",
        ],
        see: [ATREIDES_KWISATZ, SECRECY_KWISATZ],
        sources: [Rulebook, Faq],
        keywords: "activate, unlock, seven, available, get, awaken, trigger, casualties needed",
        advanced: true,
    }

    ATREIDES_KWISATZ_DEATH "atreides.kwisatz_death" {
        title: "Only an explosion kills the Kwisatz Haderach",
        text: "In the Advanced game, the Kwisatz Haderach never fights without a leader or Cheap Hero. It dies only if \
            a Lasgun and a Shield explode in a battle in which it is played.",
        details: [
            "The Kwisatz Haderach survives if a weapon kills the leader that it has joined.",
            Reading "The winner of a battle is paid spice for killed leaders, but never for the Kwisatz Haderach.",
        ],
        see: [ATREIDES_KWISATZ, ATREIDES_KWISATZ_REVIVAL, EXPLOSION_RESULT, BATTLE_BOUNTY],
        sources: [Rulebook, Reading],
        keywords: "alone, bounty, killed, die, dies with leader",
        advanced: true,
    }

    ATREIDES_KWISATZ_REVIVAL "atreides.kwisatz_revival" {
        title: "Reviving the Kwisatz Haderach",
        text: "In the Advanced game, the Atreides revive a dead Kwisatz Haderach in the same way as a leader. It costs \
            2 spice and counts as their one leader revival for the turn. The Tleilaxu Ghola card can also bring it \
            back.",
        details: [
            "As with a leader, the Atreides can pay to revive the Kwisatz Haderach in the ordinary way only while \
                their leader revival is open, which begins when they have none of their own leaders left to use.",
            "The Kwisatz Haderach is ignored in deciding whether leader revival is open, so a living one does not keep \
                the Atreides from reviving their leaders.",
        ],
        see: [REVIVAL_LEADER_OPEN, REVIVAL_LEADER, CARD_GHOLA, ATREIDES_KWISATZ_DEATH],
        sources: [Rulebook, Card],
        keywords: "cost, bring back, dead, return",
        advanced: true,
    }
}
