//! The disputed points of the expansion factions and Tech Tokens.

super::rulings! {
    occupy_rounding: OccupyRounding "Rounding the half of Ecaz's forces that joins a battle"
        "When Ecaz has an odd number of forces beside its ally in a battle, how many does it add to the dial, and how \
        many does a win cost it?" {
        RoundUp "round_up" [Print, TreacheryOnline, QuintineDune, DuneZone, RevisedRulebook] "Beside its ally, Ecaz \
            adds half its forces to the dial, rounded up, and loses as many if they win. Of 5 forces it adds 3 and \
            loses 3.",
        RoundDown "round_down" [PrintedExample] "Beside its ally, Ecaz adds half its forces to the dial, rounded down, \
            and loses as many if they win. Of 5 forces it adds 2 and loses 2.",
        Mixed "mixed" [PrintedExample] "Beside its ally, Ecaz adds half its forces to the dial, rounded up, but loses \
            only half, rounded down, if they win. Of 5 forces it adds 3 and loses 2, and the other 3 count as \
            undialed.",
    } "The example in the Ecaz & Moritani rulebook contradicts its rule, and differs between two printings."

    duke_after_revival: DukeAfterRevival "Who has Duke Vidal once he is revived"
        "Does Ecaz have Duke Vidal after it revives him?" {
        SetAside "set_aside" [Designer] "The revived Duke Vidal is set aside, so reviving him gives him to nobody.",
        EcazHolds "ecaz_holds" [TreacheryOnline] "When Ecaz revives Duke Vidal it takes him, and keeps him until he \
            has fought one battle or another power takes him.",
    }

    assassinate_forfeit: AssassinateForfeit "What calling a traitor costs Moritani"
        "How much of its Assassinate Leaders advantage does Moritani lose by calling a traitor in the usual way?" {
        WholeGame "whole_game" [DuneZone] "Once Moritani has called a traitor, it cannot assassinate any leader for \
            the rest of the game.",
        ThatCard "that_card" [TreacheryOnline] "Moritani cannot use a Traitor card to assassinate once it has called a \
            traitor with that card. It may still use its other Traitor cards.",
    }

    assassinate_captive: AssassinateCaptive "Assassinating a leader whom the Harkonnen hold"
        "Can Moritani use Assassinate Leaders to kill a leader whom the Harkonnen hold captive?" {
        Dies "dies" [] "A leader whose Traitor card Moritani reveals for Assassinate Leaders dies even while the \
            Harkonnen hold that leader captive, and Moritani is paid as usual.",
        Safe "safe" [TreacheryOnline] "Assassinate Leaders cannot kill a leader whom the Harkonnen hold captive. If \
            Moritani reveals that leader's Traitor card, it gains no spice, and has had its one use against that \
            faction.",
    }

    auditor_traitor: AuditorTraitor "An audit by an Auditor who is called a traitor"
        "May CHOAM still audit after a battle in which its Auditor was called a traitor?" {
        Audits "audits" [] "An Auditor who is called a traitor has died like any other, so CHOAM may still audit 1 \
            card.",
        NoAudit "no_audit" [TreacheryOnline] "CHOAM may not audit after a battle in which the Auditor was called a \
            traitor.",
    }

    fremen_ambassador_reach: FremenAmbassadorReach "The Fremen Ambassador and the mobile stronghold"
        "May the Fremen Ambassador move forces from far away into the Hidden Mobile Stronghold?" {
        FromOutside "from_outside" [] "The Fremen Ambassador can move forces into the Hidden Mobile Stronghold only \
            from the territory that the stronghold points at.",
        FromAnywhere "from_anywhere" [TreacheryOnline] "The Fremen Ambassador can move forces into the Hidden Mobile \
            Stronghold from any territory.",
    }

    axlotl_timing: AxlotlTiming "When Axlotl Tanks pays"
        "Is the income from Axlotl Tanks paid before or after Ecaz places its Ambassadors at the end of the Revival \
        phase?" {
        PaidLast "paid_last" [] "Axlotl Tanks pays as the very last thing in the Revival phase, so Ecaz cannot spend \
            that spice on placing Ambassadors in the same turn.",
        AfterRevivals "after_revivals" [TreacheryOnline] "Axlotl Tanks pays as soon as every faction has had its \
            revival, before anything that is done as the phase ends. Ecaz can spend that spice on placing Ambassadors.",
    }
}
