//! What each of the six Stronghold Cards does.

crate::catalog::rules::section! {
    stronghold_benefits "What each Stronghold Card does";

    STRONGHOLD_CARD_ARRAKEEN "stronghold_card.arrakeen" {
        title: "Arrakeen's Stronghold Card: the bank pays 2 of your support",
        text: "When you hold this card and fight in Arrakeen, the bank pays the first 2 spice that you commit to \
            support your forces. You may therefore commit 2 more spice than you have. You do not get any of the 2 \
            that your support does not need.",
        example: "You have 3 spice, and support 5 forces. The bank pays 2, and you pay 5 - 2 = 3. If you support only \
            1 force, the bank pays 1 and you still have 3.",
        details: [
            "The spice in your plan is the whole of your support, including the part that the bank pays.",
            "The bank pays whether you win or lose.",
        ],
        see: [COMBAT_PAY, STRONGHOLD_CARD_ARRAKEEN_CHOAM, STRONGHOLD_CARD_FREE_SUPPORT, STRONGHOLD_CARD_SCOPE],
        sources: [Card],
        keywords: "free spice, discount, subsidy, full strength",
        advanced: true,
    }

    STRONGHOLD_CARD_ARRAKEEN_CHOAM "stronghold_card.arrakeen_choam" {
        title: "CHOAM's half of the support that the bank pays in Arrakeen",
        text: "When CHOAM takes half of the spice paid for forces in a battle, the spice that the bank pays for the \
            holder of the Arrakeen card counts too. CHOAM takes half, rounded down, of the holder's whole support, \
            leaving out any that CHOAM itself paid.",
        example: "You support 6 forces. The bank pays 2, you pay 4, and CHOAM takes 6 / 2 = 3. If CHOAM is your ally \
            and pays 2 of your 4, it takes (6 - 2) / 2 = 2.",
        details: [
            "CHOAM takes nothing from its own support when it holds the card itself.",
            "The bank's part is not a payment by any faction, so it sets off nothing else that a payment would.",
            "If you are the only one to call a traitor, your support is not paid, either by you or by the bank.",
        ],
        see: [STRONGHOLD_CARD_ARRAKEEN, CHOAM_FORCE_PAYMENTS, CHOAM_ALLIANCE_SUPPORT, TRAITOR_WINNER],
        sources: [ChoamRulebook],
        keywords: "income, cut, share",
        advanced: true,
    }

    STRONGHOLD_CARD_CARTHAG "stronghold_card.carthag" {
        title: "Carthag's Stronghold Card: your Shield is also a Snooper",
        text: "When you hold this card and fight in Carthag with no poison weapon in your plan, your Shield is also a \
            Snooper. So is your Weirding Way, if you play it as your defense. It then stops poison weapons and the \
            Poison Blade as well as projectiles, but not the Poison Tooth.",
        example: "You play a Crysknife and a Shield against a Gom Jabbar, and your leader lives. Had you played \
            Chaumas instead of the Crysknife, your leader would have died.",
        details: [
            "Your Shield still explodes with a Lasgun, and still protects your leader from an Artillery Strike. \
                Weirding Way does neither.",
            "The card does nothing for an empty defense slot, or for a Worthless card, Reinforcements or Harass and \
                Withdraw in that slot.",
        ],
        see: [STRONGHOLD_CARD_CARTHAG_POISON, CARD_SHIELD, CARD_SNOOPER, MATRIX_SECOND_ROLE, STRONGHOLD_CARD_SCOPE],
        sources: [Card],
        keywords: "poison defense, protect, double defense",
        advanced: true,
    }

    STRONGHOLD_CARD_CARTHAG_POISON "stronghold_card.carthag_poison" {
        title: "Which weapons switch off Carthag's Stronghold Card",
        text: "The Carthag card does nothing if your own weapon is a poison weapon. That includes the Poison Blade, \
            the Poison Tooth even if you do not use it, Chemistry played as your weapon, and a Mirror Weapon that \
            copies any poison weapon.",
        details: [
            Reading "For the Voice, Prescience and Truthtrance, your defense is only what is printed on it. A Voice \
                that forbids a poison defense does not forbid your Shield, and one that demands a poison defense is \
                not obeyed by it.",
        ],
        see: [STRONGHOLD_CARD_CARTHAG, MATRIX_POISON, MATRIX_MIRROR_WEAPON, VOICE_KINDS],
        sources: [Card, Reading],
        keywords: "snooper, exception, condition",
        advanced: true,
    }

    STRONGHOLD_CARD_HABBANYA_SIETCH "stronghold_card.habbanya_sietch" {
        title: "Habbanya Sietch's Stronghold Card: you win ties",
        text: "When you hold this card and fight in Habbanya Sietch, you win a tie, even if your opponent is the \
            aggressor or plays Juice of Sapho.",
        example: "Your opponent is the aggressor, and you each total 6. You win. With 6 against 6.5 you lose.",
        details: [
            "You also win a tie in undialed forces when a Stone Burner decides the battle.",
            "The card does not make you the aggressor for any other purpose.",
        ],
        see: [BATTLE_TIE, CARD_JUICE_OF_SAPHO, MATRIX_STONE_BURNER_RESULT, STRONGHOLD_CARD_SCOPE],
        sources: [Card],
        keywords: "draw, equal, tiebreak, habbanya ridge sietch",
        advanced: true,
    }

    STRONGHOLD_CARD_SIETCH_TABR "stronghold_card.sietch_tabr" {
        title: "Sietch Tabr's Stronghold Card: a win pays your opponent's dial",
        text: "When you hold this card and win a battle in Sietch Tabr, you take as much spice from the bank as your \
            opponent dialed, rounded down. Only the number on the dial counts, without the leader or anything else \
            that is added to it.",
        example: "You beat an opponent who dialed 4.5 and played a leader of strength 5. You take 4 spice.",
        details: [
            "You are paid even if you won by calling a traitor, or have no forces left there.",
            "What Reinforcements or Ecaz's special Karama power adds does not count.",
            Reading "When Ecaz and its ally fight as one side, the half of Ecaz's forces that is added does not count.",
        ],
        see: [STRONGHOLD_CARD_INCOME, BATTLE_DIAL, ECAZ_OCCUPY_DIAL, STRONGHOLD_CARD_SCOPE],
        rulings: [tabr_dial],
        sources: [Card, Reading],
        keywords: "reward, collect, water, income, battle wheel",
        advanced: true,
    }

    STRONGHOLD_CARD_TUEKS_SIETCH "stronghold_card.tueks_sietch" {
        title: "Tuek's Sietch's Stronghold Card: Worthless cards pay 2 spice",
        text: "When you hold this card and fight in Tuek's Sietch, you take 2 spice from the bank for each Worthless \
            card in your own battle plan. You are paid whether you win or lose, and even if nobody wins.",
        example: "You play Baliset as your weapon and Kulon as your defense, and lose. You take 2 + 2 = 4 spice.",
        details: [
            "You are paid after a traitor is called, whoever calls it.",
            "A Worthless card that is used as a Karama, sold, or discarded for one of CHOAM's effects is not in your \
                plan, and earns nothing.",
            "CHOAM is paid even while Tupile is high.",
        ],
        see: [STRONGHOLD_CARD_INCOME, BATTLE_CARDS, TUPILE_HIGH, STRONGHOLD_CARD_SCOPE],
        rulings: [tueks_without_winner],
        sources: [Card, Reading],
        keywords: "reward, collect, junk, useless, income, explosion",
        advanced: true,
    }

    STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD "stronghold_card.hidden_mobile_stronghold" {
        title: "The Hidden Mobile Stronghold's card: copy another Stronghold Card",
        text: "When you hold this card and your battle in the Hidden Mobile Stronghold begins, you openly name one \
            other Stronghold Card that you hold. That card works for you in this battle as if you were fighting in \
            its stronghold.",
        example: "You also hold the cards of Arrakeen and Habbanya Sietch. You may have the bank pay 2 of your \
            support, or win a tie, but not both.",
        details: [
            "You name the card after any Residual Poison, and before the Voice and Prescience. You cannot change it \
                during that battle, but you choose afresh in the next.",
            "If you hold only one other card, it is named for you. If you hold none, nothing happens.",
            "The card that you copy still works in its own stronghold.",
        ],
        see: [STRONGHOLD_CARD_SCOPE, STRONGHOLD_CARD_CARDS, HMS_STRONGHOLD, BATTLE_START],
        rulings: [mobile_copy],
        sources: [Card, Reading],
        keywords: "hms, ixians, borrow, mimic, declare",
        advanced: true,
    }

    STRONGHOLD_CARD_INCOME "stronghold_card.income" {
        title: "The spice that a Stronghold Card pays",
        text: "The cards of Sietch Tabr and Tuek's Sietch pay just after both sides have paid for their support. The \
            spice goes behind your shield at once, but it comes too late to support your forces in that battle.",
        details: [
            "You can spend it in your next battle, even in the same turn.",
            "It is not part of Spice Collection, and the occupier of your Homeworld takes no share of it.",
            "You keep it if a Face Dancer then replaces your forces.",
        ],
        see: [STRONGHOLD_CARD_SIETCH_TABR, STRONGHOLD_CARD_TUEKS_SIETCH, AFTER_BATTLE_SPICE, COMBAT_PAY],
        sources: [Card, Reading],
        keywords: "timing, when paid, payout",
        advanced: true,
    }
}
