//! The printed numbers that a game or a variant can patch.

use std::ops::RangeInclusive;

use super::{Card, CardSet, Faction, LAST_TURN, Leader, MOST_TURNS, Named, Rule, Set, SpiceCard, Territory, World};

macro_rules! figures {
    ($($name:ident: $rule:ident $key:literal = $printed:expr, $range:expr, $words:literal;)*) => {
        /// A number in the text of one rule.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Figure { $($name,)* }

        impl Figure {
            const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) const fn printed(self) -> u8 {
                match self { $(Self::$name => $printed,)* }
            }

            fn words(self) -> &'static str {
                match self { $(Self::$name => $words,)* }
            }

            fn listing(self) -> (Rule, &'static str, RangeInclusive<u8>) {
                match self { $(Self::$name => (Rule::$rule, $key, $range),)* }
            }
        }
    };
}

figures! {
    Turns: GAME_LENGTH "turns" = LAST_TURN, 1..=MOST_TURNS, "the number of turns";
    SoloStrongholds: VICTORY_SOLO "strongholds" = 3, 1..=7, "the number of strongholds needed";
    AllianceStrongholds: VICTORY_ALLIANCE "strongholds" = 4, 1..=7, "the number of strongholds needed";
    TwoPlayerStrongholds: PLAYERS_TWO "strongholds" = 4, 1..=7, "the number of strongholds needed";
    HandLimit: BIDDING_HAND_LIMIT "cards" = 4, 1..=10, "the hand limit";
    RevivalLimit: REVIVAL_LIMIT "forces" = 3, 0..=20, "the limit";
    RevivalPrice: REVIVAL_PRICE "spice" = 2, 0..=20, "the price of a force";
    StrongholdFare: SHIPMENT_PRICE "stronghold" = 1, 0..=20, "the price of a force to a stronghold";
    OtherFare: SHIPMENT_PRICE "elsewhere" = 2, 0..=20, "the price of a force to any other territory";
    Range: MOVEMENT_RANGE "territories" = 1, 1..=6, "the range";
    OrnithopterRange: MOVEMENT_ORNITHOPTERS "territories" = 3, 1..=6, "the range";
    Harvest: COLLECTION_RATE "spice" = 2, 0..=20, "the usual rate";
    CityHarvest: COLLECTION_RATE "with_city" = 3, 0..=20, "the rate with Arrakeen or Carthag";
    KwisatzLosses: ATREIDES_KWISATZ_WAKE "forces" = 7, 1..=99, "the number of losses needed";
    HarkonnenHand: HARKONNEN_HAND "cards" = 8, 1..=12, "the hand limit";
    CaptiveBounty: HARKONNEN_CAPTURE_KILL "spice" = 2, 0..=20, "the spice for the captive";
    FremenRange: FREMEN_MOVEMENT "territories" = 2, 1..=6, "the range";
    CyborgPrice: IXIANS_CYBORG_REVIVAL "spice" = 3, 0..=20, "the price of a Cyborg";
    CyborgHarvest: IXIANS_CYBORG_COLLECTION "spice" = 3, 3..=20, "the rate of a Cyborg";
    RaisedLimit: TLEILAXU_RAISE_LIMIT "forces" = 5, 1..=20, "the raised limit";
    ChoamIncome: CHOAM_CHARITY "spice" = 2, 0..=20, "the spice for each faction";
    DuplicatePrice: CHOAM_SELL_DUPLICATES "spice" = 3, 0..=20, "the spice for each card";
    WorthlessPrice: CHOAM_SELL_WORTHLESS "spice" = 2, 0..=20, "the spice for each card";
    SharedStrongholds: ECAZ_JOINT_VICTORY "strongholds" = 3, 1..=6, "the number of strongholds needed";
    Extortion: TERROR_EXTORTION "spice" = 5, 0..=20, "the spice that Moritani gains";
    Ransom: TERROR_EXTORTION "ransom" = 3, 0..=20, "the price of removing the token";
    SneakAttackers: TERROR_SNEAK_ATTACK "forces" = 5, 1..=20, "the most forces that are sent";
    GholaForces: CARD_GHOLA "forces" = 5, 1..=20, "the most forces that are revived";
    GiediBonus: GIEDI_PRIME_HIGH "spice" = 2, 0..=20, "the extra spice";
    WallachAdvisors: WALLACH_IX_HIGH "forces" = 2, 1..=20, "the number of advisors";
    KaitainPrice: KAITAIN_HIGH "spice" = 2, 0..=20, "the price of each discard";
    IxSuboids: IX_HIGH "forces" = 2, 0..=10, "the number of free Suboids";
    PoisonBounty: ECAZ_HIGH "spice" = 3, 0..=20, "the spice for each poison weapon";
    EcazWorlds: ECAZ_HIGH "worlds" = 2, 1..=5, "the number of worlds needed";
    GrummanReward: GRUMMAN_HIGH "spice" = 4, 0..=20, "the spice that Moritani gains";
    GrummanEntry: GRUMMAN_LOW "forces" = 3, 1..=21, "the number of forces that must enter";
    ArrakeenSupport: STRONGHOLD_CARD_ARRAKEEN "spice" = 2, 0..=20, "the support that the bank pays";
    TueksWorthless: STRONGHOLD_CARD_TUEKS_SIETCH "spice" = 2, 0..=20, "the spice for each Worthless card";
    SpiceStash: DISCOVERY_SPICE_STASH "spice" = 7, 0..=99, "the spice in the stash";
    CisternIncome: DISCOVERY_CISTERN "spice" = 2, 0..=20, "the income";
}

/// One printed number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Printed {
    HighFrom(World),
    HighBattle(World),
    LowBattle(World),
    OccupiedSpice(World),
    StartingSpice(Faction),
    FreeRevival(Faction),
    Forces(Faction),
    Elites(Faction),
    Strength(Leader),
    Copies(Card),
    Income(Territory),
    Blow(SpiceCard),
    Figure(Figure),
}

/// How a patch names a printed number, and what it may be.
pub(crate) struct PatchListing {
    /// The id of what it is printed on.
    pub(crate) subject: &'static str,
    pub(crate) key: &'static str,
    pub(crate) range: RangeInclusive<u8>,
    /// The rule that it belongs to.
    pub(crate) rule: Rule,
}

impl Printed {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let of_world =
            |world| [Self::HighFrom, Self::HighBattle, Self::LowBattle, Self::OccupiedSpice].map(|of| of(world));
        let of_faction =
            |faction| [Self::StartingSpice, Self::FreeRevival, Self::Forces, Self::Elites].map(|of| of(faction));
        // Zoal has no strength of his own.
        let leaders = (Set::all() - Leader::Zoal).iter().map(Self::Strength);
        let cards = Card::known().iter().filter(|card| card.copies(Set::<CardSet>::all()) > 0);
        (World::known().iter().flat_map(of_world))
            .chain(Faction::known().iter().flat_map(of_faction))
            .chain(leaders)
            .chain(cards.map(Self::Copies))
            .chain(Territory::known().filter(Territory::is_stronghold).iter().map(Self::Income))
            .chain(SpiceCard::known().iter().filter(|card| card.blow().is_some()).map(Self::Blow))
            .chain(Figure::ALL.iter().copied().map(Self::Figure))
    }

    /// What the number is, as the subject of a sentence.
    pub(crate) fn in_words(self) -> String {
        match self {
            Self::HighFrom(world) => format!("the population from which {world} is high"),
            Self::HighBattle(world) => format!("the battle number of high {world}"),
            Self::LowBattle(world) => format!("the battle number of low {world}"),
            Self::OccupiedSpice(world) => format!("the spice that {world} pays its occupier"),
            Self::StartingSpice(faction) => format!("the starting spice of {faction}"),
            Self::FreeRevival(faction) => format!("the free revival of {faction}"),
            Self::Forces(faction) => format!("the number of {faction} forces"),
            Self::Elites(faction) => format!("the number of {faction} elites"),
            Self::Strength(leader) => format!("the strength of {leader}"),
            Self::Copies(card) => format!("the number of copies of {card}"),
            Self::Income(territory) => format!("the income of {territory}"),
            Self::Blow(card) => format!("the blow in {card}"),
            Self::Figure(figure) => figure.words().into(),
        }
    }

    pub(crate) fn listing(self) -> PatchListing {
        let (subject, key, range, rule) = match self {
            Self::HighFrom(world) => (world.id(), "high_from", 0..=21, Rule::HOMEWORLD_FLIP),
            Self::HighBattle(world) => (world.id(), "high_battle", 0..=21, Rule::HOMEWORLD_BATTLE_BONUS),
            Self::LowBattle(world) => (world.id(), "low_battle", 0..=21, Rule::HOMEWORLD_BATTLE_BONUS),
            Self::OccupiedSpice(world) => (world.id(), "occupied_spice", 0..=21, Rule::OCCUPATION_INCOME),
            Self::StartingSpice(faction) => (faction.id(), "spice", 0..=99, faction.start_rule()),
            Self::FreeRevival(faction) => (faction.id(), "free_revival", 0..=20, faction.start_rule()),
            Self::Forces(faction) => (faction.id(), "forces", 1..=Faction::FORCES, faction.start_rule()),
            Self::Elites(faction) => (faction.id(), "elites", 0..=Faction::FORCES, faction.start_rule()),
            Self::Strength(leader) => (leader.id(), "strength", 0..=20, Rule::BATTLE_LEADER),
            Self::Copies(card) => (card.id(), "copies", 0..=8, card.rule()),
            Self::Income(territory) => (territory.id(), "income", 0..=20, Rule::COLLECTION_INCOME),
            Self::Blow(card) => (card.id(), "blow", 0..=99, Rule::BLOW_TERRITORY),
            Self::Figure(figure) => {
                let (rule, key, range) = figure.listing();
                (rule.id(), key, range, rule)
            }
        };
        PatchListing { subject, key, range, rule }
    }
}

/// Changes to printed numbers. Of two for one number, the first holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Numbers(pub(crate) Vec<(Printed, u8)>);

impl Numbers {
    /// These, and those of `others` that these leave alone.
    pub(crate) fn over(&self, others: &Self) -> Self {
        let left_alone = others.0.iter().filter(|(printed, _)| self.get(*printed).is_none());
        Self(self.0.iter().chain(left_alone).copied().collect())
    }

    /// Each that belongs to a rule, in words.
    pub(crate) fn of_rule(&self, rule: Rule) -> Vec<String> {
        let own = self.0.iter().filter(|(printed, _)| printed.listing().rule == rule);
        own.map(|(printed, number)| format!("{} is {number}", printed.in_words())).collect()
    }

    /// What stands in place of a printed number, if anything does.
    #[inline]
    pub(crate) fn get(&self, printed: Printed) -> Option<u8> {
        if self.0.is_empty() { None } else { self.find(printed) }
    }

    /// Most games patch nothing, so the search is kept out of the many places where a number is read.
    #[cold]
    #[inline(never)]
    fn find(&self, printed: Printed) -> Option<u8> {
        self.0.iter().find(|(patched, _)| *patched == printed).map(|(_, number)| *number)
    }
}
