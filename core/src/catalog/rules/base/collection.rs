//! Spice Collection.

crate::catalog::rules::section! {
    collection "Spice Collection";

    COLLECTION_RATE "collection.rate" {
        title: "Collecting spice from the board",
        text: "In Spice Collection, each of your forces collects up to 2 spice from the sector that it stands in, or \
            up to 3 if you occupy Arrakeen or Carthag. Any spice that is not collected stays on the board.",
        example: "You have 3 forces in a sector with 10 spice. They collect 6 and leave 4. If you occupy Carthag, they \
            collect 9 and leave 1.",
        details: [
            Faq "Your forces cannot collect spice that lies in another sector of the same territory.",
            "An Ixian Cyborg collects 3, with or without a city.",
            "Bene Gesserit advisors collect nothing.",
        ],
        see: [COLLECTION_INCOME, MOVEMENT_SECTOR, IXIANS_CYBORG_COLLECTION, ECAZ_SHARED_SPICE],
        rulings: [contested_income],
        sources: [Rulebook, Faq],
        keywords: "harvest, gather, pick up, rate, much per troop, carry, get spice, earn, leftover, collection \
            phase",
    }

    COLLECTION_INCOME "collection.income" {
        title: "Income from strongholds",
        text: "In the Advanced game, the bank pays you in each Spice Collection for the strongholds that you occupy at \
            that moment: 2 spice for Arrakeen, 2 for Carthag and 1 for Tuek's Sietch.",
        example: "You occupy Arrakeen and Tuek's Sietch. The amounts add up, so you take 3 spice.",
        details: [
            "The other strongholds pay nothing, and Bene Gesserit advisors earn no income.",
            Reading "If two opponents share one of these strongholds because the storm kept them from fighting, both \
                are paid. If it is Arrakeen or Carthag, both also collect 3 spice for each force instead of 2.",
        ],
        see: [COLLECTION_RATE, GAME_OCCUPY, ECAZ_COLLECTION, OCCUPATION_INCOME],
        rulings: [contested_income],
        sources: [Rulebook, Reading],
        keywords: "city bonus, revenue, tax, rent, passive income, holding stronghold pays, produce, every turn",
        advanced: true,
    }
}
