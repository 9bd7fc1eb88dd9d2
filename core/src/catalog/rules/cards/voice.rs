//! The Voice.

crate::catalog::rules::section! {
    voice "The Voice";

    VOICE_COMMAND "voice.command" {
        title: "What the Voice can command",
        text: "With the Voice, the Bene Gesserit give one order, either to play or not to play one kind of card. They \
            may name a projectile weapon, a poison weapon, a projectile defense, a poison defense, a Worthless card or \
            a Cheap Hero, or one special weapon or defense by its name.",
        details: [
            "The Voice can never command a dial, a leader or the Kwisatz Haderach.",
            "An ordinary card such as the Crysknife cannot be named by itself.",
            "The cards that this program lets you name are the Lasgun, the Poison Tooth, Artillery Strike, the Mirror \
                Weapon and the Stone Burner. It lets you command a defense only by its kind.",
        ],
        see: [BENE_GESSERIT_VOICE, VOICE_OBEY, VOICE_KINDS, VOICE_SECOND_ROLE],
        sources: [Rulebook, Reading],
        keywords: "options, allowed orders, demand, forbid, name specific card, voice a leader, valid, categories",
    }

    VOICE_OBEY "voice.obey" {
        title: "Obeying the Voice",
        text: "You must obey the Voice if you can. If you are told to play a kind of card and hold several that match, \
            you choose which to play, and one is enough. If you cannot obey, you make your Battle Plan freely and need \
            not say so.",
        example: "You are told to play a poison weapon. If you hold Chaumas and the Gom Jabbar, you must play one of \
            them. If your only weapon is a Crysknife, you may play it or not, as you like.",
        details: [
            "If you have neither a leader nor a Cheap Hero to play, you can play no cards, so the Voice cannot make \
                you play one.",
        ],
        see: [VOICE_COMMAND, VOICE_KINDS, BENE_GESSERIT_VOICE, BATTLE_NO_LEADER],
        sources: [Rulebook],
        keywords: "comply, ignore, disobey, refuse, voiced, lack card, missing, not have, resist",
    }

    VOICE_KINDS "voice.kinds" {
        title: "Which cards a Voice command covers",
        text: "When the Voice names a kind of card, the order covers every card of that kind, including the Poison \
            Blade, the Poison Tooth and the Shield Snooper. No kind covers the Lasgun, Artillery Strike, the Mirror \
            Weapon or the Stone Burner, so each of those must be named.",
        example: "You are told not to play a poison weapon. You cannot play Chaumas, the Poison Blade or the Poison \
            Tooth, but you may play a Crysknife or the Lasgun.",
        details: [
            Faq "The Poison Blade counts as both a projectile weapon and a poison weapon, and the Poison Tooth counts \
                as a poison weapon. The Shield Snooper counts as both a projectile defense and a poison defense.",
            "The Portable Snooper counts as a poison defense.",
            Reading "The Mirror Weapon and the Stone Burner must be named, just as the Lasgun and Artillery Strike \
                must.",
        ],
        see: [VOICE_COMMAND, VOICE_SECOND_ROLE, VOICE_OBEY],
        sources: [Rulebook, Faq, Reading],
        keywords: "category, special weapons, includes, voice lasgun",
    }

    VOICE_SECOND_ROLE "voice.second_role" {
        title: "The Voice against Weirding Way and Chemistry",
        text: "The Voice can force you to play Weirding Way only as a weapon, and Chemistry only as a defense. When \
            the Voice forbids a kind of card, you cannot play either card as that kind, but you may still play it in \
            its other role.",
        example: "You hold Weirding Way and Chaumas. An order to play a projectile defense does not bind you. Under an \
            order not to play a projectile weapon, you may still play Chaumas with Weirding Way as your defense.",
        details: [
            Faq "An order not to play a projectile defense bars Weirding Way as a defense, and an order not to play a \
                poison weapon bars Chemistry as a weapon. Their usual roles can be forbidden in the same way.",
        ],
        see: [MATRIX_SECOND_ROLE, VOICE_KINDS, CARD_WEIRDING_WAY, CARD_CHEMISTRY],
        sources: [Faq],
        keywords: "dual use, voiced",
    }
}
