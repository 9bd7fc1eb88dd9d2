//! The disputed points of Leader Skills.

super::rulings! {
    skill_shield_timing: SkillShieldTiming "When a skilled leader goes behind the shield"
        "When does a faction decide whether to take its skilled leader behind its shield for a battle?" {
        AfterPrescience "after_prescience" [Print, DuneBot] "Each side decides whether to take its skilled leader \
            behind its shield after Prescience and before any plan is made. The aggressor decides first, and the \
            choice is final.",
        UntilPlan "until_plan" [TreacheryOnline] "Each side may take its skilled leader behind its shield, or bring \
            that leader back in front, at any time in its battle until it has made its own plan. Nobody is asked \
            to decide. A plan that names the leader takes that leader behind the shield, for everyone to see.",
    }

    skill_cheap_hero: SkillCheapHero "Whether a Cheap Hero gets a skill's bonus"
        "Does a Cheap Hero get the bonus of 1 that a skilled leader in front of the shield gives to other leaders?" {
        DiscsOnly "discs_only" [Print, DuneBot] "Only a leader disc gets the bonus of 1 from a skilled leader in front \
            of the shield. A Cheap Hero gets none.",
        AnyLeader "any_leader" [TreacheryOnline] "A Cheap Hero gets the bonus of 1 from a skilled leader in front of \
            the shield, as any other leader does.",
    }

    skill_without_strength: SkillWithoutStrength "Skills when leaders add no strength"
        "Do a skill's bonus and the Bureaucrat's penalty count when Artillery Strike or Stone Burner keeps leaders \
        from adding their strength?" {
        BonusLost "bonus_lost" [] "Under Artillery Strike, a skill's bonus is lost along with the leader's strength, \
            but a surviving Bureaucrat still lowers the opponent's total. Under Stone Burner, neither counts.",
        AllLost "all_lost" [TreacheryOnline] "Under Artillery Strike or Stone Burner, neither a skill's bonus nor the \
            Bureaucrat's penalty counts.",
        AllKept "all_kept" [DuneBot] "A surviving leader's skill bonus and a surviving Bureaucrat's penalty both count \
            under Artillery Strike. Under Stone Burner, they change the count of undialed forces that decides the \
            battle.",
    }

    skill_shared_payment: SkillSharedPayment "Bureaucrat and Spice Banker when allies share a payment"
        "When two allies each pay part of one price, do the Bureaucrat and the Spice Banker look at the whole price or \
        at each part?" {
        Whole "whole" [TreacheryOnline] "For the Bureaucrat and the Spice Banker, the parts that two allies pay toward \
            one price are added up. If each pays 3 spice, that is a payment of 6.",
        PerPayer "per_payer" [QuintineDune] "For the Bureaucrat and the Spice Banker, one faction's own part of a \
            shared price must be large enough by itself. If two allies each pay 3 spice, neither skill applies.",
    } "DuneBot leaves this to its moderator."

    bureaucrat_split: BureaucratSplit "The Bureaucrat and a payment that a Homeworld halves"
        "When a low or occupied Homeworld lets its faction keep only half of a payment, does the Bureaucrat act before \
        or after the payment is halved?" {
        BeforeSplit "before_split" [] "The Bureaucrat acts on the whole payment, before a low or occupied Homeworld \
            halves it. Of a payment of 8 spice, 2 go to the bank, and the payee keeps 3 of the other 6.",
        AfterSplit "after_split" [TreacheryOnline] "The Bureaucrat acts after a low or occupied Homeworld has halved a \
            payment. The half that the payee keeps must be 5 or more, and the 2 spice come out of that half. Of a \
            payment of 10 spice, the payee keeps 3.",
    } "DuneBot leaves this to its moderator."

    sandmaster_route: SandmasterRoute "Which spice a Sandmaster's move can reach"
        "Must moving forces pass through the very sector in which spice lies for the Sandmaster to take 1 of it?" {
        AnySector "any_sector" [Print] "The Sandmaster takes 1 spice from each territory that the moving forces enter \
            or pass through, whichever of its sectors the spice lies in.",
        OwnSector "own_sector" [TreacheryOnline] "The Sandmaster takes 1 spice from a territory only if the moving \
            forces enter or pass through the sector in which that spice lies.",
    } "DuneBot leaves this to its moderator."

    sandmaster_survivor: SandmasterSurvivor "Whether a winning Sandmaster needs a force left"
        "Must the winner have a force left in the territory for its Sandmaster to add 3 spice there?" {
        NotNeeded "not_needed" [DuneBot] "A Sandmaster who wins in a territory with spice adds 3 spice there, even if \
            the winner has no forces left in it.",
        Needed "needed" [TreacheryOnline] "A Sandmaster who wins in a territory with spice adds 3 spice there only if \
            the winner has a force left in it after its losses.",
    }
}
