//! The Treachery cards.

use super::arms::{Defense as D, Weapon as W};
use super::names::table;
use super::open_table::open_table;
use super::rules::{Chapter, Rule};
use super::set::Set;
use super::{Named, ensure};

table! {
    /// An expansion's cards, added to the base deck.
    #[non_exhaustive]
    pub enum CardSet("card set", u8) {
        Ix "ix" "Ixians & Tleilaxu",
        Choam "choam" "CHOAM & Richese",
        Ecaz "ecaz" "Ecaz & Moritani",
    }
}

table! {
    /// The type printed on a Treachery card.
    #[non_exhaustive]
    pub enum Class("card class", u8) {
        Weapon "weapon" "weapon",
        Defense "defense" "defense",
        Worthless "worthless" "Worthless",
        Leader "leader" "leader",
        Special "special" "special",
    }
}

#[derive(Clone, Copy)]
pub(super) struct CardFacts {
    rule: Rule,
    class: Class,
    weapon: Option<W>,
    defense: Option<D>,
    fills_slot: bool,
    one_use: bool,
    /// The printed card that an added one is like.
    like: Option<Card>,
    /// Copies in the base deck, the Ixian set, the Ecaz set and the Richese cache.
    copies: [u8; 4],
}

impl CardFacts {
    pub(super) fn base_copies(self) -> u8 {
        self.copies[0]
    }
}

const BASE: [u8; 4] = [1, 0, 0, 0];
const IX: [u8; 4] = [0, 1, 0, 0];
const ECAZ: [u8; 4] = [0, 0, 1, 0];
const CACHE: [u8; 4] = [0, 0, 0, 1];

const fn special(rule: Rule, copies: [u8; 4]) -> CardFacts {
    CardFacts {
        rule,
        class: Class::Special,
        weapon: None,
        defense: None,
        fills_slot: false,
        one_use: true,
        like: None,
        copies,
    }
}

const fn weapon(rule: Rule, copies: [u8; 4], weapon: W) -> CardFacts {
    CardFacts { class: Class::Weapon, weapon: Some(weapon), one_use: false, ..special(rule, copies) }
}

const fn defense(rule: Rule, copies: [u8; 4], defense: D) -> CardFacts {
    CardFacts { class: Class::Defense, defense: Some(defense), one_use: false, ..special(rule, copies) }
}

const fn worthless(rule: Rule, copies: [u8; 4]) -> CardFacts {
    CardFacts { class: Class::Worthless, fills_slot: true, one_use: false, ..special(rule, copies) }
}

const fn one_use(print: CardFacts) -> CardFacts {
    CardFacts { one_use: true, ..print }
}

open_table! {
    /// A Treachery card. Copies of one card are alike.
    pub enum Card("card", u128) with fn printed -> CardFacts {
        Crysknife "crysknife" "Crysknife" => weapon(Rule::CARD_CRYSKNIFE, BASE, W::Projectile),
        MaulaPistol "maula_pistol" "Maula Pistol" => weapon(Rule::CARD_MAULA_PISTOL, BASE, W::Projectile),
        SlipTip "slip_tip" "Slip Tip" => weapon(Rule::CARD_SLIP_TIP, BASE, W::Projectile),
        Stunner "stunner" "Stunner" => weapon(Rule::CARD_STUNNER, BASE, W::Projectile),
        HunterSeeker "hunter_seeker" "Hunter Seeker" => weapon(Rule::CARD_HUNTER_SEEKER, IX, W::Projectile),
        Chaumas "chaumas" "Chaumas" => weapon(Rule::CARD_CHAUMAS, BASE, W::Poison),
        Chaumurky "chaumurky" "Chaumurky" => weapon(Rule::CARD_CHAUMURKY, BASE, W::Poison),
        EllacaDrug "ellaca_drug" "Ellaca Drug" => weapon(Rule::CARD_ELLACA_DRUG, BASE, W::Poison),
        GomJabbar "gom_jabbar" "Gom Jabbar" => weapon(Rule::CARD_GOM_JABBAR, BASE, W::Poison),
        BasiliaWeapon "basilia_weapon" "Basilia Weapon" => weapon(Rule::CARD_BASILIA_WEAPON, IX, W::Poison),
        PoisonBlade "poison_blade" "Poison Blade" => weapon(Rule::CARD_POISON_BLADE, IX, W::PoisonBlade),
        Lasgun "lasgun" "Lasgun" => weapon(Rule::CARD_LASGUN, BASE, W::Lasgun),
        WeirdingWay "weirding_way" "Weirding Way" => CardFacts {
            defense: Some(D::WeirdingWay),
            ..weapon(Rule::CARD_WEIRDING_WAY, IX, W::Projectile)
        },
        PoisonTooth "poison_tooth" "Poison Tooth" => weapon(Rule::CARD_POISON_TOOTH, IX, W::PoisonTooth),
        ArtilleryStrike "artillery_strike" "Artillery Strike" =>
            one_use(weapon(Rule::CARD_ARTILLERY_STRIKE, IX, W::Artillery)),
        MirrorWeapon "mirror_weapon" "Mirror Weapon" => one_use(weapon(Rule::CARD_MIRROR_WEAPON, CACHE, W::Mirror)),
        StoneBurner "stone_burner" "Stone Burner" => one_use(weapon(Rule::CARD_STONE_BURNER, CACHE, W::StoneBurner)),
        Shield "shield" "Shield" => defense(Rule::CARD_SHIELD, [4, 1, 0, 0], D::Shield),
        Snooper "snooper" "Snooper" => defense(Rule::CARD_SNOOPER, [4, 1, 0, 0], D::Snooper),
        ShieldSnooper "shield_snooper" "Shield Snooper" => defense(Rule::CARD_SHIELD_SNOOPER, IX, D::ShieldSnooper),
        Chemistry "chemistry" "Chemistry" => CardFacts {
            weapon: Some(W::Poison),
            ..defense(Rule::CARD_CHEMISTRY, IX, D::Chemistry)
        },
        PortableSnooper "portable_snooper" "Portable Snooper" =>
            one_use(defense(Rule::CARD_PORTABLE_SNOOPER, CACHE, D::Snooper)),
        CheapHero "cheap_hero" "Cheap Hero" => CardFacts {
            class: Class::Leader,
            ..special(Rule::CARD_CHEAP_HERO, [3, 0, 0, 0])
        },
        Baliset "baliset" "Baliset" => worthless(Rule::CARD_BALISET, BASE),
        JubbaCloak "jubba_cloak" "Jubba Cloak" => worthless(Rule::CARD_JUBBA_CLOAK, BASE),
        Kulon "kulon" "Kulon" => worthless(Rule::CARD_KULON, BASE),
        LaLaLa "la_la_la" "La La La" => worthless(Rule::CARD_LA_LA_LA, BASE),
        TripToGamont "trip_to_gamont" "Trip to Gamont" => worthless(Rule::CARD_TRIP_TO_GAMONT, BASE),
        KullWahad "kull_wahad" "Kull Wahad" => worthless(Rule::CARD_KULL_WAHAD, IX),
        Reinforcements "reinforcements" "Reinforcements" => CardFacts {
            fills_slot: true,
            ..special(Rule::CARD_REINFORCEMENTS, ECAZ)
        },
        HarassAndWithdraw "harass_and_withdraw" "Harass and Withdraw" => CardFacts {
            fills_slot: true,
            ..special(Rule::CARD_HARASS_AND_WITHDRAW, ECAZ)
        },
        Karama "karama" "Karama" => special(Rule::CARD_KARAMA, [2, 0, 0, 1]),
        Truthtrance "truthtrance" "Truthtrance" => special(Rule::CARD_TRUTHTRANCE, [2, 0, 0, 0]),
        Ghola "ghola" "Tleilaxu Ghola" => special(Rule::CARD_GHOLA, BASE),
        Hajr "hajr" "Hajr" => special(Rule::CARD_HAJR, BASE),
        WeatherControl "weather_control" "Weather Control" => special(Rule::CARD_WEATHER_CONTROL, BASE),
        FamilyAtomics "family_atomics" "Family Atomics" => special(Rule::CARD_FAMILY_ATOMICS, BASE),
        Harvester "harvester" "Harvester" => special(Rule::CARD_HARVESTER, IX),
        Thumper "thumper" "Thumper" => special(Rule::CARD_THUMPER, IX),
        Amal "amal" "Amal" => special(Rule::CARD_AMAL, IX),
        Distrans "distrans" "Distrans" => special(Rule::CARD_DISTRANS, CACHE),
        JuiceOfSapho "juice_of_sapho" "Juice of Sapho" => special(Rule::CARD_JUICE_OF_SAPHO, CACHE),
        NullentropyBox "nullentropy_box" "Nullentropy Box" => special(Rule::CARD_NULLENTROPY_BOX, CACHE),
        Ornithopter "ornithopter" "Ornithopter" => special(Rule::CARD_ORNITHOPTER, CACHE),
        ResidualPoison "residual_poison" "Residual Poison" => special(Rule::CARD_RESIDUAL_POISON, CACHE),
        SemutaDrug "semuta_drug" "Semuta Drug" => special(Rule::CARD_SEMUTA_DRUG, CACHE),
        Recruits "recruits" "Recruits" => special(Rule::CARD_RECRUITS, ECAZ),
    }
    and cards [Added1 Added2 Added3 Added4 Added5 Added6 Added7 Added8 Added9 Added10 Added11 Added12 Added13
        Added14 Added15 Added16 Added17 Added18 Added19 Added20 Added21 Added22 Added23 Added24]
}

impl Card {
    /// The rule that gives its text. An added card that is like one with rules of its own has that card's rule.
    pub fn rule(self) -> Rule {
        self.printed().rule
    }

    /// The printed card that it works as: the one that an added card is like, or else itself.
    #[inline]
    pub fn works_as(self) -> Self {
        if self.index() < Self::PRINTED { self } else { self.printed().like.unwrap_or(self) }
    }

    /// It and each added card that is like it.
    #[inline]
    pub(crate) fn with_likes(self) -> Set<Self> {
        Set::added().filter(|added: Self| added.works_as() == self) | self
    }

    /// Whether there is more to it than the matrix of weapons and defenses says.
    pub(crate) fn has_rules_of_its_own(self) -> bool {
        self.class() == Class::Special
            || self == Self::PortableSnooper
            || matches!(self.weapon(), Some(W::PoisonTooth | W::Artillery | W::Mirror | W::StoneBurner))
    }

    /// Its printed type.
    pub fn class(self) -> Class {
        self.printed().class
    }

    pub(crate) fn is_worthless(self) -> bool {
        self.class() == Class::Worthless
    }

    /// What it does in the weapon slot.
    pub(crate) fn weapon(self) -> Option<W> {
        self.printed().weapon
    }

    /// What it does in the defense slot.
    pub(crate) fn defense(self) -> Option<D> {
        self.printed().defense
    }

    /// Whether it may take either slot of a plan, as neither weapon nor defense.
    pub(crate) fn fills_slot(self) -> bool {
        self.printed().fills_slot
    }

    /// Whether even a battle's winner must discard it.
    pub fn is_one_use(self) -> bool {
        self.printed().one_use
    }

    /// How many the Treachery deck holds with these sets.
    pub fn copies(self, sets: Set<CardSet>) -> u8 {
        let [base, ix, ecaz, _] = self.printed().copies;
        let reprinted = matches!(self, Self::PoisonTooth | Self::ArtilleryStrike) && sets.contains(CardSet::Choam);
        base + ix * u8::from(sets.contains(CardSet::Ix) || reprinted) + ecaz * u8::from(sets.contains(CardSet::Ecaz))
    }

    /// The card that a rule describes, if it describes one.
    pub(crate) fn of_rule(rule: Rule) -> Option<Self> {
        let may_be = matches!(rule.chapter(), Chapter::Cards | Chapter::Homebrew);
        if may_be { Self::known().iter().find(|card| card.rule() == rule) } else { None }
    }

    /// The print of an added card in the base deck, which is like a printed one or else is special.
    pub(super) fn added_print(like: Option<Self>, rule: Rule, copies: u8) -> CardFacts {
        let copies = [copies, 0, 0, 0];
        like.map_or(special(rule, copies), |like| CardFacts { rule, copies, like: Some(like), ..like.printed() })
    }

    /// Refuses it as the card that an added one is like.
    pub(crate) fn check_as_a_model(self) -> Result<(), String> {
        ensure!(Self::ALL.contains(&self), "it can be like only a printed card");
        // A plan names a Cheap Hero as its leader, and has no room to say which card stood for him.
        ensure!(
            self.class() != Class::Leader,
            "it cannot be like {self}, which is played as a leader. For more of those, patch the `copies` of {}",
            self.id()
        );
        Ok(())
    }

    /// Whether the Richese cache starts with one.
    pub fn in_cache(self) -> bool {
        self.printed().copies[3] > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_decks_have_their_printed_sizes() {
        let size = |sets: Set<CardSet>| Card::known().iter().map(|card| card.copies(sets)).sum::<u8>();
        assert_eq!(size(Set::EMPTY), 33);
        assert_eq!(size(CardSet::Choam.into()), 33 + 2);
        assert_eq!(size(Set::all()), 33 + 14 + 3);
        assert_eq!(Card::known().iter().filter(|card| card.in_cache()).count(), 10);
    }
}
